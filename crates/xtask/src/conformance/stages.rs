//! Runs programs on lavapipe whose right results are worked out here, with no help from the compiler's interpreter.

use anyhow::{Context, Result, ensure};
use ash::vk;
use glsl_opt::{Compiler, Optimization, Options, Source, Target};

use super::own;
use super::validate::validate;
use crate::lavapipe::{Attribute, Buffer, Components, Draw, Job, Lavapipe, Results, Texel, Work, stage_flag};

const SIZE: u32 = 8;

type Check = fn(&Lavapipe, &Compiler) -> Result<()>;

const CHECKS: [(&str, Check); 7] = [
    ("buffer references", buffer_references),
    ("geometry", geometry),
    ("tessellation", tessellation),
    ("derivatives", derivatives),
    ("comparisons with NaN", comparisons),
    ("arrays of buffers", buffer_arrays),
    ("subgroups", subgroups),
];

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

fn compile(compiler: &Compiler, name: &str) -> Result<(vk::ShaderStageFlags, Vec<u32>)> {
    let text = std::fs::read(own("conformance/stages").join(name))?;
    let shader = compiler.compile(&Source::new(name, &text))?;
    let module = shader.to_spirv()?;
    validate(&module, "vulkan1.2", "")?;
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
    let buffers = vec![node(0, 0, Some(2)), node(1, 500, None), node(2, 7, Some(3)), node(3, 30, Some(1))];
    let results = run_stages(lavapipe, compiler, &["list.comp"], buffers, None)?;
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

/// Each kind of derivative, of a function whose slope differs between the axes, and between the rows and columns.
fn derivatives(lavapipe: &Lavapipe, compiler: &Compiler) -> Result<()> {
    let draw = Draw { attachments: vec![Components::Float; 3], ..covering(Vec::new()) };
    let results = run_stages(lavapipe, compiler, &["cover.vert", "derivatives.frag"], Vec::new(), Some(draw))?;
    // The function is x * y + 100 * x - 1000 * y.
    let slopes = |x: u32, y: u32| (y as f32 + 0.5 + 100.0, x as f32 + 0.5 - 1000.0);
    for (location, kind) in ["plain", "fine", "coarse"].into_iter().enumerate() {
        for (at, [along_x, along_y, width, _]) in (0..).zip(results.colors(location)) {
            let [x, y] = [at % SIZE, at / SIZE];
            // Only a fine derivative must come from the pixel's own row and column of its quad.
            let quad = [(x, y), (x ^ 1, y), (x, y ^ 1), (x ^ 1, y ^ 1)].map(|(x, y)| slopes(x, y));
            let allowed = if kind == "fine" { &quad[..1] } else { &quad };
            ensure!(
                allowed.contains(&(along_x, along_y)) && width == along_x.abs() + along_y.abs(),
                "the {kind} derivatives at ({x}, {y}) are {along_x} and {along_y}, with a width of {width}"
            );
        }
    }
    Ok(())
}

/// Each comparison of floats, and its negation, of each pair of some numbers. Only `!=` holds for a NaN.
fn comparisons(lavapipe: &Lavapipe, compiler: &Compiler) -> Result<()> {
    const NUMBERS: [f32; SIZE as usize] = [f32::NAN, f32::NEG_INFINITY, -1.0, -0.0, 0.0, 1.0, 2.0, f32::INFINITY];
    let mut options = compiler.options().clone();
    options.strict_float = true;
    let numbers = Buffer { bytes: NUMBERS.iter().flat_map(|each| each.to_le_bytes()).collect(), ..Buffer::default() };
    let draw = Draw { attachments: vec![Components::Uint; 3], ..covering(Vec::new()) };
    let names = ["cover.vert", "comparisons.frag"];
    let results = run_stages(lavapipe, &Compiler::new(options), &names, vec![numbers], Some(draw))?;
    let bits = |truths: &[bool]| truths.iter().rev().fold(0, |bits, &truth| bits << 1 | u32::from(truth));
    for (pixels, ty) in results.attachments.iter().zip(["float", "double", "float16_t"]) {
        for (at, pixel) in pixels.iter().enumerate() {
            let (a, b) = (NUMBERS[at % NUMBERS.len()], NUMBERS[at / NUMBERS.len()]);
            let truths = [a < b, a <= b, a > b, a >= b, a == b, a != b];
            let wholes = [a == b, a != b, a == b, a != b, a.is_nan(), a.is_infinite()];
            let wanted = [bits(&truths), bits(&truths.map(|truth| !truth)), bits(&truths), bits(&wholes)];
            ensure!(*pixel == wanted, "comparing the {ty}s {a} and {b} gives {pixel:?}, and should give {wanted:?}");
        }
    }
    Ok(())
}

/// Integer attributes pick an element of an array of uniform buffers, and one of storage buffers.
fn buffer_arrays(lavapipe: &Lavapipe, compiler: &Compiler) -> Result<()> {
    let buffer = |(binding, value): (u32, i32)| Buffer {
        binding,
        is_uniform: binding == 0,
        bytes: value.to_le_bytes().repeat(4),
        addresses: Vec::new(),
    };
    let buffers = [(0, 10), (0, 20), (0, 30), (1, -100), (1, -200)].map(buffer).into();
    let signed = |values: [i32; 4]| -> Texel { values.map(i32::cast_unsigned) };
    let picks = Attribute { location: 1, components: Components::Int, values: vec![signed([2, 1, -7, 0]); 3] };
    let draw = Draw { attachments: vec![Components::Int], ..covering(vec![picks]) };
    let results = run_stages(lavapipe, compiler, &["picks.vert", "picks.frag"], buffers, Some(draw))?;
    let pixels = &results.attachments[0];
    ensure!(*pixels == [signed([30, -200, -7, 20]); (SIZE * SIZE) as usize], "the pixels are {pixels:?}");
    Ok(())
}

/// Each invocation of a workgroup adds up the numbers of those in its subgroup, up to itself.
fn subgroups(lavapipe: &Lavapipe, compiler: &Compiler) -> Result<()> {
    const INVOCATIONS: u32 = 32;
    let offered = lavapipe.subgroups;
    let can_add = offered.stages.contains(vk::ShaderStageFlags::COMPUTE)
        && offered.operations.contains(vk::SubgroupFeatureFlags::ARITHMETIC);
    ensure!(can_add, "lavapipe has only {offered:?}");
    let sums = Buffer { bytes: vec![0; 4 * INVOCATIONS as usize], ..Buffer::default() };
    let results = run_stages(lavapipe, compiler, &["scan.comp"], vec![sums], None)?;
    let sums: Vec<u32> = results.buffers[0].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    let wanted: Vec<u32> = (0..INVOCATIONS).map(|own| (own - own % offered.size..=own).sum()).collect();
    ensure!(sums == wanted, "the sums are {sums:?} and should be {wanted:?}");
    Ok(())
}

/// A triangle over the whole picture, whose positions are at location 0.
fn covering(mut attributes: Vec<Attribute>) -> Draw {
    attributes.push(Attribute::floats(0, &Draw::COVERING_TRIANGLE));
    Draw { attributes, ..Draw::triangle(SIZE) }
}

fn run_stages(
    lavapipe: &Lavapipe,
    compiler: &Compiler,
    names: &[&str],
    buffers: Vec<Buffer>,
    draw: Option<Draw>,
) -> Result<Results> {
    let modules = names.iter().map(|name| compile(compiler, name)).collect::<Result<Vec<_>>>()?;
    let stages = modules.iter().map(|(stage, module)| (*stage, &module[..])).collect();
    lavapipe.run(&Job { stages, buffers, work: draw.map_or(Work::Dispatch, Work::Draw), ..Job::default() })
}

fn draw(
    lavapipe: &Lavapipe,
    compiler: &Compiler,
    names: &[&str],
    topology: vk::PrimitiveTopology,
    vertex_count: u32,
) -> Result<Vec<[f32; 4]>> {
    let draw = Draw { topology, vertex_count, ..Draw::triangle(SIZE) };
    Ok(run_stages(lavapipe, compiler, names, Vec::new(), Some(draw))?.colors(0))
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
