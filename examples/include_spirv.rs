//! A game's program holds its shaders, with no build script.

use glsl_opt_macros::include_spirv;

const VERTEX_SHADER: &[u32] = include_spirv!("shaders/mesh.vert");
const FRAGMENT_SHADER: &[u32] = include_spirv!("shaders/mesh.frag", target = "vulkan1.2", strip = true);

fn main() {
    println!("{} and {} words of SPIR-V", VERTEX_SHADER.len(), FRAGMENT_SHADER.len());
}
