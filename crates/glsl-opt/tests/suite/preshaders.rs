//! Preshaders in the library: their buffers, linked stages, variants, and positions that must agree.

use glsl_opt::ir::{Constant, Inputs};
use glsl_opt::reflect::{BlockMember, Reflection};
use glsl_opt::{
    Comparison, Compiler, DrawState, ErrorKind, FromOpenGl, LinkOptions, Options, PreshaderHome, Program, Shader,
    Source,
};

const BLOCK: PreshaderHome = PreshaderHome::Block { set: 0, binding: 9 };

fn compiler(home: PreshaderHome, limit: u32) -> Compiler {
    let mut options = Options::default();
    (options.preshader, options.limits.preshader_bytes) = (Some(home), limit);
    options.from_opengl = (home == PreshaderHome::LooseUniforms).then(FromOpenGl::default);
    Compiler::new(options)
}

/// Floats that round in every product.
fn uniforms() -> Vec<u8> {
    (1..=80u8).flat_map(|word| (f32::from(word % 7) + 1.0 / f32::from(word)).to_ne_bytes()).collect()
}

fn vertex_shader(body: &str) -> String {
    format!(
        "#version 450
        layout(binding = 0) uniform Scene {{ mat4 p, v, m, other; vec4 light; float time; }};
        layout(location = 0) in vec4 point;
        layout(location = 0) out vec4 color;
        void main() {{ {body} }}"
    )
}

/// Runs a shader whose preshader reads only binding 0.
fn output(shader: &Shader, name: &str) -> Vec<Option<Constant>> {
    let mut inputs = Inputs::default();
    inputs.set_buffer(0, 0, uniforms()).set("point", [0.1, 0.7, -1.3, 1.9]);
    if let Some(preshader) = shader.preshader() {
        let results = &preshader.layout().results;
        let mut bytes = vec![0; (results.offset + results.size) as usize];
        preshader.run(&[&uniforms()], &mut bytes[results.offset as usize..]).unwrap();
        inputs.set_buffer(0, 9, bytes);
    }
    shader.run(&inputs).unwrap().value(name).unwrap()
}

#[test]
fn a_position_is_computed_alike_whatever_else_the_shader_has() {
    let positions = [
        "p * v * m * point",
        "p * (v * m) * point",
        "p * v * (m * point + light * time)",
        "p * inverse(v) * m * (point * sin(time) * cos(time))",
        "point * (light * time)",
    ];
    let others = [
        "color = v * m * point;",
        "color = p * v * light + light * time;",
        "color = inverse(other * other) * inverse(p * other) * point + tan(light);",
        "color = point; for (int i = 0; i < int(point.x); i++) color = inverse(v) * other * color;",
    ];
    for (position, limit) in positions.iter().flat_map(|it| [0, 32, 64, 80, 1024].map(|limit| (it, limit))) {
        let position_beside = |other: &str| {
            let text = vertex_shader(&format!("{other} gl_Position = {position};"));
            output(&compiler(BLOCK, limit).compile(&Source::new("a.vert", &text)).unwrap(), "gl_Position")
        };
        let alone = position_beside("");
        others.iter().for_each(|other| assert_eq!(position_beside(other), alone, "{position}, {other}, {limit}"));
    }
}

#[test]
fn a_subnormal_result_becomes_zero() {
    let text = vertex_shader("color = exp2(-100.0 * light) * exp2(-30.0 * light.yzwx);");
    let shader = compiler(BLOCK, 1024).compile(&Source::new("a.vert", &text)).unwrap();
    let mut results = [1; 16];
    shader.preshader().unwrap().run(&[&1f32.to_ne_bytes().repeat(80)], &mut results).unwrap();
    assert_eq!(results, [0; 16]);
}

#[test]
fn short_and_missing_buffers_are_errors() {
    let text = vertex_shader("gl_Position = v * m * point;");
    let shader = compiler(BLOCK, 1024).compile(&Source::new("a.vert", &text)).unwrap();
    let (preshader, bytes, mut results) = (shader.preshader().unwrap(), uniforms(), [0; 64]);
    let read = &preshader.layout().reads[0];
    assert_eq!((read.offset, read.size, preshader.layout().results.size), (64, 128, 64));
    for buffers in [&[][..], &[&bytes[..191]], &[&bytes, &bytes]] {
        assert_eq!(preshader.run(buffers, &mut results).unwrap_err().kind(), ErrorKind::Request);
    }
    assert!(preshader.run(&[&bytes], &mut results[..63]).is_err() && results == [0; 64]);
    preshader.run(&[&bytes[..192]], &mut results).unwrap();
    let reflection = shader.reflect().unwrap();
    assert_eq!(Reflection::from_json(&reflection.to_json()), Ok(reflection));
}

#[test]
fn a_uniform_that_is_set_after_optimizing_is_fixed_in_the_preshader_too() {
    let text = vertex_shader("gl_Position = p * v * point; color = point * exp2(time) * sin(light.x) * cos(light.y);");
    let mut early = compiler(BLOCK, 1024).check(&Source::new("a.vert", &text)).unwrap().into_shader().unwrap();
    let mut late = early.clone();
    late.optimize();
    for shader in [&mut early, &mut late] {
        assert!(shader.set("time", "3").unwrap() && shader.set("light", "0, 0, 0, 0").unwrap());
        shader.optimize();
        assert_eq!(shader.preshader().unwrap().layout().reads[0].size, 128);
        assert_eq!(output(shader, "color"), vec![Some(0.0.into()); 4]);
    }
    assert!(late.transform(|_| Ok(())).unwrap().set("p", &["1"; 16].join(",")).is_err());
}

const OPENGL_STAGES: [(&str, &str); 2] = [
    ("a.vert", "uniform mat4 p, v; void main() { gl_Position = p * v * gl_Vertex; gl_ClipVertex = gl_Vertex; }"),
    ("a.frag", "uniform vec4 tint, unused; void main() { gl_FragColor = exp(tint) * gl_FragCoord; }"),
];

/// The start and the end of each stage's results.
fn ranges(shaders: &[Shader]) -> Vec<(u32, u32)> {
    let results = shaders.iter().map(|shader| &shader.preshader().unwrap().layout().results);
    results.map(|range| (range.offset, range.offset + range.size)).collect()
}

#[test]
fn linked_stages_have_results_apart_from_each_other_and_from_the_uniforms() {
    let compiler = compiler(PreshaderHome::LooseUniforms, 1024);
    let objects = OPENGL_STAGES.map(|(name, text)| compiler.check(&Source::new(name, text)).unwrap());
    let mut program = compiler.link(objects, &LinkOptions::default()).unwrap();
    let mut one_by_one = program.clone().into_shaders();
    one_by_one.iter_mut().for_each(Shader::optimize);
    assert_eq!(ranges(&one_by_one), [(160, 224), (1184, 1200)]);
    for _ in 0..2 {
        program.optimize();
        assert_eq!(ranges(program.shaders()), [(160, 224), (224, 240)]);
    }
}

#[test]
fn a_variant_keeps_the_offsets_of_its_uniforms_and_of_every_state() {
    let mut plain = Options::default();
    plain.from_opengl = Some(FromOpenGl::default());
    let (plain, hoisting) = (Compiler::new(plain), compiler(PreshaderHome::LooseUniforms, 1024));
    let link = |compiler: &Compiler| {
        let objects = OPENGL_STAGES.map(|(name, text)| compiler.check(&Source::new(name, text)).unwrap());
        compiler.link_object(objects, &LinkOptions::default()).unwrap()
    };
    let members = |variant: &Program| -> Vec<BlockMember> {
        let blocks = variant.reflect().unwrap().stages.into_values().flat_map(|stage| stage.blocks);
        blocks.flat_map(|block| block.members).filter(|member| !member.name.starts_with("gl_preshaded")).collect()
    };
    let mut busy = DrawState::default();
    (busy.window, busy.alpha_test, busy.clip_planes) = (true, Comparison::Greater, 0xFF);
    for object in [link(&hoisting), hoisting.load_binary(&link(&hoisting).to_binary()).unwrap()] {
        for state in [DrawState::default(), busy] {
            let variant = object.variant(&state).unwrap();
            assert_eq!(members(&variant), members(&link(&plain).variant(&state).unwrap()));
            assert_eq!(ranges(variant.shaders())[0].0, 288);
            assert_eq!(ranges(variant.shaders())[0].1, ranges(variant.shaders())[1].0);
            assert!(variant.places().unwrap().iter().any(|place| place.name == "gl_preshaded_frag"));
        }
    }
}
