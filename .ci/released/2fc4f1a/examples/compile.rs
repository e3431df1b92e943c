//! Compiles a string to SPIR-V words, and asks what the shader needs from the application.

use glsl_opt::{Compiler, Error, Source};

const SHADER: &str = "#version 450
layout(set = 0, binding = 0) uniform sampler2D image;
layout(set = 0, binding = 1) uniform Grading { vec3 tint; float exposure; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

vec3 tone_map(vec3 light) { return light / (1.0 + light); }

void main() {
    color = vec4(tone_map(texture(image, uv).rgb * tint * exposure), 1.0);
}";

fn main() -> Result<(), Error> {
    let shader = Compiler::default().compile(&Source::new("grade.frag", SHADER))?;
    let words = shader.to_spirv()?;
    println!("{} words of SPIR-V", words.len());

    for stage in shader.reflect()?.stages.values() {
        for uniform in &stage.uniforms {
            println!("{} {} at binding {:?}", uniform.ty, uniform.name, uniform.binding);
        }
        for block in &stage.blocks {
            println!("{} of {} bytes at binding {:?}", block.name, block.size, block.binding);
            block.members.iter().for_each(|member| println!("  {} at offset {}", member.name, member.offset));
        }
    }
    Ok(())
}
