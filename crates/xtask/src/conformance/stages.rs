//! Runs on lavapipe what the generated compute shaders cannot reach: buffer references, geometry shaders and
//! tessellation.

use anyhow::{Context, Result, ensure};
use ash::vk;
use glsl_opt::{Compiler, Optimization, Options, Source, Stage, Target};

use super::own;
use super::validate::validate;
use crate::lavapipe::{Buffer, Draw, Job, Lavapipe};

const SIZE: u32 = 8;

type Check = fn(&Lavapipe, &Compiler) -> Result<()>;

const CHECKS: [(&str, Check); 3] =
    [("buffer references", buffer_references), ("geometry", geometry), ("tessellation", tessellation)];

pub fn run() -> Result<String> {
    let lavapipe = Lavapipe::new()?;
    for (name, check) in CHECKS {
        for optimization in [Optimization::None, Optimization::Speed] {
            let mut options = Options::default();
            (options.target, options.optimization) = (Target::Vulkan1_2, optimization);
            check(&lavapipe, &Compiler::new(options))
                .with_context(|| format!("{name}, optimized for {optimization:?}"))?;
        }
    }
    Ok(format!("{} programs compute what they should, optimized and not", CHECKS.len()))
}

pub(super) fn stage_flag(stage: Stage) -> vk::ShaderStageFlags {
    // Vulkan numbers the stages in the same order.
    vk::ShaderStageFlags::from_raw(1 << stage as u32)
}

fn compile(compiler: &Compiler, name: &str) -> Result<(vk::ShaderStageFlags, Vec<u32>)> {
    let text = std::fs::read(own("conformance/stages").join(name))?;
    let shader = compiler.compile(&Source::new(name, &text))?;
    let module = shader.to_spirv()?;
    validate(&module, "vulkan1.2", false)?;
    Ok((stage_flag(shader.stage()), module))
}

/// Three nodes, each an address and a value, in a list that the shader sums and doubles.
fn buffer_references(lavapipe: &Lavapipe, compiler: &Compiler) -> Result<()> {
    let node = |binding: u32, value: u32, next: Option<usize>| Buffer {
        binding,
        is_uniform: false,
        bytes: [0, 0, value, 0].iter().flat_map(|word| word.to_le_bytes()).collect(),
        addresses: next.map(|next| (0, next)).into_iter().collect(),
    };
    let (stage, module) = compile(compiler, "list.comp")?;
    let buffers = vec![node(0, 0, Some(2)), node(1, 500, None), node(2, 7, Some(3)), node(3, 30, Some(1))];
    let results = lavapipe.run(&Job { stages: vec![(stage, &module)], buffers, ..Job::default() })?;
    let values: Vec<u32> = results.buffers.iter().map(|bytes| u32::from_le_bytes(bytes.as_chunks().0[2])).collect();
    ensure!(values == [537, 1000, 14, 60], "the buffers hold {values:?}");
    Ok(())
}

/// One point, of which two invocations each make half of the picture.
fn geometry(lavapipe: &Lavapipe, compiler: &Compiler) -> Result<()> {
    let names = ["point.vert", "halves.geom", "color.frag"];
    let pixels = draw(lavapipe, compiler, &names, vk::PrimitiveTopology::POINT_LIST, 1)?;
    compare(&pixels, |x, y| [x, y, if x < 0.5 { 0.0 } else { 1.0 }, 3.0])
}

/// One patch, whose control points trade values, divided into quads that cover the picture.
fn tessellation(lavapipe: &Lavapipe, compiler: &Compiler) -> Result<()> {
    let names = ["point.vert", "exchange.tesc", "quads.tese", "color.frag"];
    let pixels = draw(lavapipe, compiler, &names, vk::PrimitiveTopology::PATCH_LIST, 3)?;
    compare(&pixels, |x, y| [x, y, 6.0 + 8.0 + 10.0, 8.0])
}

fn draw(
    lavapipe: &Lavapipe,
    compiler: &Compiler,
    names: &[&str],
    topology: vk::PrimitiveTopology,
    vertex_count: u32,
) -> Result<Vec<[f32; 4]>> {
    let modules = names.iter().map(|name| compile(compiler, name)).collect::<Result<Vec<_>>>()?;
    let stages = modules.iter().map(|(stage, module)| (*stage, &module[..])).collect();
    let draw = Draw { size: SIZE, topology, vertex_count, attributes: Vec::new() };
    Ok(lavapipe.run(&Job { stages, draw: Some(draw), ..Job::default() })?.pixels)
}

/// `expected` takes the centre of a pixel, from 0 to 1 on each axis.
fn compare(pixels: &[[f32; 4]], expected: fn(f32, f32) -> [f32; 4]) -> Result<()> {
    ensure!(pixels.len() == (SIZE * SIZE) as usize, "there are {} pixels", pixels.len());
    for (at, pixel) in (0..).zip(pixels) {
        let [x, y] = [at % SIZE, at / SIZE];
        let wanted = expected((x as f32 + 0.5) / SIZE as f32, (y as f32 + 0.5) / SIZE as f32);
        let is_close = pixel.iter().zip(wanted).all(|(got, wanted)| (got - wanted).abs() < 1e-3);
        ensure!(is_close, "pixel ({x}, {y}) is {pixel:?} and should be {wanted:?}");
    }
    Ok(())
}
