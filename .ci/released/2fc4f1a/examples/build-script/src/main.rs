//! A game's program holds its shaders, and needs no compiler when it runs.

const VERTEX_SHADER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/mesh.vert.spv"));
const FRAGMENT_SHADER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/mesh.frag.spv"));

fn main() {
    println!("{} and {} bytes of SPIR-V", VERTEX_SHADER.len(), FRAGMENT_SHADER.len());
}

#[test]
fn both_are_spirv() {
    for shader in [VERTEX_SHADER, FRAGMENT_SHADER] {
        assert!(shader.starts_with(&0x0723_0203_u32.to_le_bytes()));
    }
}
