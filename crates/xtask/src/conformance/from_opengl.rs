//! Draws OpenGL programs on lavapipe, as `--from-opengl` translates them, and has llvmpipe confirm each pixel.

use std::fmt::Write;

use anyhow::{Context, Result, anyhow, bail};
use glsl_opt::reflect::{Block, BlockMember, DEFAULT_BLOCK, FRAMEBUFFER_HEIGHT, Number, Reflection};
use glsl_opt::{Compiler, FromOpenGl, Options, Stage};

use super::script::{Script, lines};
use super::stages::stage_flag;
use super::validate::validate;
use super::{files_below, own};
use crate::lavapipe::{Attribute, Buffer, Draw, Job, Lavapipe, Texture, Work};

const SIZE: u32 = 16;
/// piglit's `rgbw` texture, at 2 by 2, which stands in for any texture.
const TEXELS: [[f32; 4]; 4] = [[1.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0], [0.0, 0.0, 1.0, 1.0], [1.0; 4]];
/// What a program that shader_runner has given no matrices sees.
const IDENTITY: &str = "uniform mat4 gl_ModelViewProjectionMatrix 1 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1";

pub fn run() -> Result<String> {
    let lavapipe = Lavapipe::new()?;
    let files = files_below(&own("conformance/from-opengl"))?;
    for file in &files {
        let script = Script::parse(&std::fs::read_to_string(file)?).context("a test has no GLSL")?;
        for (preset, fix_ups) in [("texture", FromOpenGl::TEXTURE), ("window", FromOpenGl::WINDOW)] {
            let outcome = draw(&lavapipe, &script, fix_ups).and_then(|pixels| confirm(&script, &pixels));
            outcome.with_context(|| format!("{}, with the fix-ups for a {preset}", file.display()))?;
        }
    }
    Ok(format!("{} programs draw the same picture, with both sets of fix-ups", files.len()))
}

/// The pixels that Vulkan draws, in OpenGL's order.
fn draw(lavapipe: &Lavapipe, script: &Script, fix_ups: FromOpenGl) -> Result<Vec<[f32; 4]>> {
    let mut options = Options::default();
    options.from_opengl = Some(fix_ups);
    let program = script.link(&Compiler::new(options))?;
    let modules = program.shaders().iter().map(|shader| Ok((stage_flag(shader.stage()), shader.to_spirv()?)));
    let modules = modules.collect::<Result<Vec<_>>>()?;
    modules.iter().try_for_each(|(_, module)| validate(module, "vulkan1.0", ""))?;

    let reflection = program.reflect()?;
    let inputs = &reflection.stage(Stage::Vertex).context("there is no vertex shader")?.inputs;
    let attributes =
        inputs.iter().filter_map(|input| Some(Attribute::floats(input.location?, &Draw::COVERING_TRIANGLE))).collect();
    let samplers = reflection.stages.values().flat_map(|stage| &stage.uniforms).filter_map(|uniform| uniform.binding);
    let job = Job {
        stages: modules.iter().map(|(stage, module)| (*stage, &module[..])).collect(),
        buffers: uniform_buffer(&reflection, script)?.into_iter().collect(),
        textures: samplers.map(|binding| Texture { binding, width: 2, texels: TEXELS.to_vec() }).collect(),
        work: Work::Draw(Draw { attributes, ..Draw::triangle(SIZE) }),
        ..Job::default()
    };
    let pixels = lavapipe.run(&job)?.colors(0);
    Ok(if fix_ups.flip_y { pixels.rchunks(SIZE as usize).flatten().copied().collect() } else { pixels })
}

/// The block of loose uniforms, with their initializers and then the test's values.
fn uniform_buffer(reflection: &Reflection, script: &Script) -> Result<Option<Buffer>> {
    let blocks = reflection.stages.values().flat_map(|stage| &stage.blocks);
    let blocks: Vec<&Block> = blocks.filter(|block| block.name == DEFAULT_BLOCK).collect();
    let Some(largest) = blocks.iter().max_by_key(|block| block.size) else { return Ok(None) };
    let mut bytes = vec![0; largest.size as usize];
    let height = format!("uniform float {FRAMEBUFFER_HEIGHT} {SIZE}");
    for member in blocks.iter().flat_map(|block| &block.members) {
        let initial = member.initializer.iter().flatten().map(|number| match *number {
            Number::Float(value) => Ok(value as f32),
            _ => bail!("the initializer of {} is no float", member.name),
        });
        store(&mut bytes, member, 0, &initial.collect::<Result<Vec<_>>>()?);
        for command in lines(&script.test).chain([IDENTITY, &height]) {
            let ["uniform", _, name, ref values @ ..] = command.split_whitespace().collect::<Vec<_>>()[..] else {
                continue;
            };
            let element = match name.strip_prefix(&member.name) {
                Some("") => Some(0),
                index => index.and_then(|index| index.strip_prefix('[')?.strip_suffix(']')?.parse().ok()),
            };
            let values = values.iter().map(|value| value.parse()).collect::<Result<Vec<f32>, _>>()?;
            element.into_iter().for_each(|element| store(&mut bytes, member, element, &values));
        }
    }
    let binding = largest.binding.context("the block has no binding")?;
    Ok(Some(Buffer { binding, is_uniform: true, bytes, ..Buffer::default() }))
}

/// Writes one element of a member that is a scalar, a vector or a square matrix.
fn store(bytes: &mut [u8], member: &BlockMember, element: u32, values: &[f32]) {
    let is_float = ["float", "vec", "mat"].iter().any(|start| member.ty.starts_with(start));
    let rows = if member.matrix_stride.is_some() { values.len().isqrt() as u32 } else { 4 };
    let start = member.offset + element * member.array_stride.unwrap_or(0);
    for (at, &value) in (0..).zip(values) {
        let offset = start + at / rows * member.matrix_stride.unwrap_or(0) + at % rows * 4;
        let word = if is_float { value.to_le_bytes() } else { (value as i32).to_le_bytes() };
        bytes[offset as usize..][..4].copy_from_slice(&word);
    }
}

/// Draws the unchanged program on llvmpipe, and probes it for `pixels`.
fn confirm(script: &Script, pixels: &[[f32; 4]]) -> Result<()> {
    let mut script = script.clone();
    writeln!(script.require, "SIZE {SIZE} {SIZE}")?;
    script.vertex_data += "position/float/4\n";
    for [x, y, z, w] in Draw::COVERING_TRIANGLE {
        writeln!(script.vertex_data, "{x} {y} {z} {w}")?;
    }
    script.test += "clear color 0 0 0 0\nclear\ndraw arrays GL_TRIANGLES 0 3\n";
    for (at, pixel) in (0..).zip(pixels) {
        let [r, g, b, a] = pixel.map(|channel| channel.clamp(0.0, 1.0));
        writeln!(script.test, "probe rgba {} {} {r} {g} {b} {a}", at % SIZE, at / SIZE)?;
    }
    let first_lines = |said: String| said.lines().take(4).collect::<Vec<_>>().join("\n");
    script.run()?.map_err(|said| anyhow!("lavapipe's is the expected pixel: {}", first_lines(said)))
}
