//! A game's program holds its shaders, and needs no compiler when it runs.

const VERTEX_SHADER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/mesh.vert.spv"));
const FRAGMENT_SHADER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/mesh.frag.spv"));

fn main() {
    println!("{} and {} bytes of SPIR-V", VERTEX_SHADER.len(), FRAGMENT_SHADER.len());
}
