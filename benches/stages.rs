//! The time of each stage and of the whole, on the examples and on large shaders: `cargo bench -p glsl-opt-benches`.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput};
use glsl_dialect::Api;
use glsl_opt::{
    Backend, Comparison, Compiler, DrawState, FileIncluder, FromOpenGl, LinkOptions, Options, PreshaderHome, Program,
    Shader, Source, Target,
};
use glsl_syntax::NoIncludes;

/// A shader with its one `#include` pasted in, so that no stage waits for a disk.
macro_rules! shader {
    ($name:literal) => {{
        let scene = include_str!("../examples/shaders/scene.glsl");
        ($name, include_str!(concat!("../examples/shaders/", $name)).replace("#include \"scene.glsl\"", scene))
    }};
}

/// An über-shader's worth of conditionals and nested macro calls, with little code left after them.
fn macro_heavy() -> (&'static str, String) {
    let mut text = "#version 450\nlayout(location = 0) in vec4 v;\nlayout(location = 0) out vec4 color;\n".to_owned();
    text += "#define BLEND(a, b) mix(a, b, v.w)\n#define LAYER(n, x) BLEND(x, BLEND(v.yzwx, WEIGHT_##n * v))\n";
    text.extend((0..200).map(|n| format!("#define WEIGHT_{n} {n}.5\n#define HAS_{n} ({n} % 4 == 0)\n")));
    text += "void main() {\nvec4 sum = v;\n";
    text.extend((0..200).map(|n| format!("#if defined(HAS_{n}) && HAS_{n}\nsum = LAYER({n}, sum);\n#endif\n")));
    ("macros.frag", text + "color = sum;\n}\n")
}

fn stages(criterion: &mut Criterion) {
    let compiler = Compiler::default();
    let parser_options = glsl_syntax::Options { api: Api::Vulkan, ..Default::default() };
    let shaders = [
        shader!("mesh.vert"),
        shader!("mesh.frag"),
        shader!("particles.comp"),
        macro_heavy(),
        ("canyon.frag", include_str!("shaders/canyon.frag").into()),
        ("tiled-lighting.comp", include_str!("shaders/tiled-lighting.comp").into()),
    ];
    for (name, text) in &shaders {
        let source = Source::new(name, text);
        let parse = || glsl_syntax::parse(name, black_box(text.as_bytes()), &parser_options, &NoIncludes);
        let parsed = parse().value.expect("the shader is valid");
        let object = compiler.check(&source).expect("the shader is valid");
        let whole = object.clone().into_shader().expect("the shader is whole");
        let optimized = compiler.compile(&source).expect("the shader is valid");
        let (stage, checker_options) = (object.stage(), glsl_front::Options::default());

        let mut group = criterion.benchmark_group(*name);
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function("parse", |bencher| bencher.iter(parse));
        group.bench_function("check", |bencher| {
            bencher.iter(|| glsl_front::compile(&parsed, stage.internal(), &checker_options))
        });
        group.bench_function("link", |bencher| {
            bencher.iter_batched(|| object.clone(), |object| object.into_shader(), BatchSize::SmallInput);
        });
        group.bench_function("optimize", |bencher| {
            bencher.iter_batched_ref(|| whole.clone(), Shader::optimize, BatchSize::SmallInput);
        });
        group.bench_function("write SPIR-V", |bencher| bencher.iter(|| optimized.to_spirv().expect("it is written")));
        group.bench_function("write GLSL", |bencher| bencher.iter(|| optimized.to_glsl().expect("it is written")));
        group.bench_function("whole", |bencher| {
            bencher.iter(|| compiler.compile(&source).and_then(|shader| shader.to_spirv()).expect("it compiles"));
        });
        group.finish();
    }
}

/// What an OpenGL driver does for one program, from two strings to the code for its device.
fn programs(criterion: &mut Criterion) {
    let sources = [shader!("water.vert"), shader!("water.frag")];
    let mut group = criterion.benchmark_group("water program");
    for backend in [Backend::Spirv, Backend::Tgsi] {
        let mut options = Options::default();
        (options.target, options.backend) = (Target::OpenGl, backend);
        let compiler = Compiler::new(options);
        let write = |shader: &Shader| match backend {
            Backend::Tgsi => shader.to_tgsi().map(|text| text.len()),
            _ => shader.to_spirv().map(|words| words.len()),
        };
        let compile = || {
            let objects = sources.iter().map(|(name, text)| compiler.check(&Source::new(name, text)));
            let mut program = compiler.link(objects.collect::<Result<Vec<_>, _>>()?, &LinkOptions::default())?;
            program.optimize();
            program.shaders().iter().map(write).sum::<Result<usize, _>>()
        };
        group.bench_function(format!("{backend:?}"), |bencher| bencher.iter(|| compile().expect("it compiles")));
    }
    group.finish();
}

/// What a driver over Vulkan does at `glLinkProgram`, at `glProgramBinary`, and at a draw whose state is new.
fn variants(criterion: &mut Criterion) {
    let sources = [shader!("water.vert"), shader!("water.frag")];
    let mut options = Options::default();
    options.from_opengl = Some(FromOpenGl::default());
    let compiler = Compiler::new(options);
    let check = || sources.iter().map(|(name, text)| compiler.check(&Source::new(name, text)).expect("it is valid"));
    let write = |program: Program| program.shaders().iter().map(Shader::to_spirv).collect::<Result<Vec<_>, _>>();
    let link_object = || compiler.link_object(check(), &LinkOptions::default()).expect("it links");
    let (object, mut state) = (link_object(), DrawState::default());
    (state.window, state.alpha_test, state.clip_planes) = (true, Comparison::Greater, 1);
    let binary = object.to_binary();

    let mut group = criterion.benchmark_group("water variants");
    group.bench_function("compile and link, to SPIR-V", |bencher| {
        bencher.iter(|| {
            let mut program = compiler.link(check(), &LinkOptions::default()).expect("it links");
            program.optimize();
            write(program).expect("it is written")
        });
    });
    group.bench_function("compile and link, to a program object", |bencher| bencher.iter(link_object));
    group.bench_function("variant", |bencher| bencher.iter(|| object.variant(&state).expect("it has one")));
    group.bench_function("variant, to SPIR-V", |bencher| {
        bencher.iter(|| object.variant(&state).and_then(write).expect("it is written"));
    });
    group.bench_function("load a binary", |bencher| bencher.iter(|| compiler.load_binary(&binary).expect("it loads")));
    group.finish();
}

/// What a driver does at a draw whose uniforms have changed.
fn preshaders(criterion: &mut Criterion) {
    let mut options = Options::default();
    options.preshader = Some(PreshaderHome::Block { set: 0, binding: 1 });
    let (name, text) = shader!("lit.vert");
    let shader = Compiler::new(options).compile(&Source::new(name, &text)).expect("it compiles");
    let preshader = shader.preshader().expect("it has one");
    let uniforms = Vec::from_iter((0..64u8).flat_map(|word| f32::from(word).sin().to_ne_bytes()));
    let mut results = vec![0; preshader.layout().results.size as usize];
    criterion.bench_function("lit.vert/run the preshader", |bencher| {
        bencher.iter(|| preshader.run(black_box(&[&uniforms]), black_box(&mut results)).expect("the buffers fit"));
    });
}

/// The options of `surface.frag`, each with its number of values.
const SURFACE_OPTIONS: [(&str, u32); 4] = [("ALBEDO_FORMAT", 6), ("MODEL", 4), ("SHADOWS", 4), ("TIER", 2)];

/// What a build does with a shader that has long headers: all its variants, from files to SPIR-V.
fn builds(criterion: &mut Criterion) {
    let mut variants = vec![Options::default()];
    for (name, count) in SURFACE_OPTIONS {
        let with_value = |mut options: Options, value: u32| {
            options.define(name, value.to_string());
            options
        };
        variants = variants.iter().flat_map(|it| (0..count).map(move |value| with_value(it.clone(), value))).collect();
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/surface/surface.frag");
    let source = Source::new(path, include_str!("shaders/surface/surface.frag"));
    let build = |compiler_for: &dyn Fn(Options) -> Compiler| {
        for options in &variants {
            let shader = compiler_for(options.clone()).compile(&source).expect("it compiles");
            black_box(shader.to_spirv().expect("it is written"));
        }
    };

    let mut group = criterion.benchmark_group("surface build");
    group.throughput(Throughput::Elements(variants.len() as u64)).sample_size(20);
    group.bench_function("a fresh compiler for each", |bencher| {
        bencher.iter(|| build(&|options| Compiler::new(options).with_includer(FileIncluder::default())));
    });
    group.bench_function("one kept compiler", |bencher| {
        bencher.iter(|| {
            let kept = Compiler::default().with_includer(FileIncluder::default().with_cache(1 << 20));
            build(&|options| kept.with_options(options));
        });
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    stages(&mut criterion);
    programs(&mut criterion);
    variants(&mut criterion);
    preshaders(&mut criterion);
    builds(&mut criterion);
    criterion.final_summary();
}
