//! Fixing uniforms and specialization constants.

use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Error, ErrorKind, LinkOptions, Options, Shader, Source, Stage, Target};

fn compiler() -> Compiler {
    let mut options = Options::default();
    options.target = Target::Detect;
    Compiler::new(options)
}

fn shader(declarations: &str, value: &str) -> Shader {
    let text =
        format!("#version 450\n{declarations}\nlayout(location = 0) out float x;\nvoid main() {{ x = {value}; }}");
    compiler().check(&Source::new("a.frag", &text)).and_then(|object| object.into_shader()).unwrap()
}

/// Declarations, a value that reads them, a name, its components, and what the value folds to.
const FOLDED: [(&str, &str, &str, &str, f32); 11] = [
    ("uniform float a = 7.0;", "a * 2.0", "a", "1.5", 3.0),
    ("uniform bool a; uniform float b;", "a ? b : 4.0", "a", "false", 4.0),
    ("uniform mat2 a;", "a[1].x", "a", "1, 2, 3, 4", 3.0),
    ("uniform int a[3];", "a[a[0]]", "a", "2, 5, 6", 6.0),
    ("struct S { uint n; vec2 v; }; uniform S a;", "a.v[a.n]", "a", "1, 8, 9", 9.0),
    ("uniform B { float b; vec2 a; };", "a.y", "a", "1,2", 2.0),
    ("uniform B { float b; float a; } it;", "it.a", "it.a", "-1", -1.0),
    ("layout(push_constant) uniform B { int a; } it;", "it.a", "it.a", "3", 3.0),
    ("layout(constant_id = 1) const int a = 2;", "a", "a", "5", 5.0),
    ("layout(constant_id = 1) const int a = 2; const int b = a * 3;", "b", "a", "5", 15.0),
    ("layout(constant_id = 1) const int a = 2; float b[a + 1];", "b.length()", "a", "5", 6.0),
];

#[test]
fn fixed_values_are_folded() {
    for (declarations, value, name, components, result) in FOLDED {
        let mut shader = shader(declarations, value);
        assert_eq!(shader.set(name, components), Ok(true), "{declarations}");
        shader.optimize();
        assert!(shader.to_ir_text().contains(&format!("(assign x {result:?})")), "{}", shader.to_ir_text());
        assert_eq!(shader.reflect().unwrap().stages["frag"].specialization_constants, [], "{declarations}");
        shader.to_spirv().unwrap();
    }
}

#[test]
fn what_is_not_fixed_stays_open() {
    let declarations = "layout(constant_id = 1) const int a = 2; layout(constant_id = 2) const int b = 3;
        const int sum = a + b; layout(binding = 0) uniform B { float first; float second; };";
    let mut shader = shader(declarations, "float(sum) * first + second");
    assert_eq!((shader.set("a", "10"), shader.set("first", "2")), (Ok(true), Ok(true)));
    shader.optimize();
    let outcome = shader.run(Inputs::default().set("b", 4).set("first", 100.0).set("second", 0.5)).unwrap();
    assert_eq!(outcome.value("x"), Some(vec![Some(28.5.into())]));
    let stage = &shader.reflect().unwrap().stages["frag"];
    assert_eq!(stage.specialization_constants.iter().map(|it| it.id).collect::<Vec<_>>(), [2]);
    assert_eq!(stage.blocks[0].members[1].offset, 4);
}

#[test]
fn a_workgroup_size_can_be_fixed() {
    let text = "#version 450\nlayout(constant_id = 3) const uint width = 1; layout(local_size_x_id = 3) in;
        layout(binding = 0) buffer B { uint n; }; void main() { n = gl_WorkGroupSize.x; }";
    let mut shader = compiler().check(&Source::new("a.comp", text)).unwrap().into_shader().unwrap();
    assert_eq!(shader.set("width", "64"), Ok(true));
    shader.optimize();
    let stage = &shader.reflect().unwrap().stages["comp"];
    assert_eq!((stage.workgroup_size, stage.workgroup_size_ids), (Some([64, 1, 1]), [None; 3]));
    assert_eq!(shader.run(&Inputs::default()).unwrap().value("n"), Some(vec![Some(64u32.into())]));
}

#[test]
fn wrong_names_and_numbers_change_nothing() {
    let mut shader = shader("uniform ivec2 a; uniform sampler2D s; in float v;", "a.x + v + texture(s, vec2(0)).x");
    let before = shader.to_ir_text();
    for name in ["b", "v", "x", "a.x", ""] {
        assert_eq!(shader.set(name, "1"), Ok(false), "{name}");
    }
    for (name, components) in [("a", "1"), ("a", "1, 2, 3"), ("a", "1, 0.5"), ("a", ""), ("s", "0")] {
        assert_eq!(shader.set(name, components).map_err(|error| error.kind()), Err(ErrorKind::Request), "{components}");
    }
    assert_eq!(shader.to_ir_text(), before);
}

#[test]
fn a_value_is_folded_across_stages() {
    let compiler = compiler();
    let vertex = "uniform float a; varying float v; void main() { v = a * 2.0; gl_Position = gl_Vertex; }";
    let fragment = "uniform float a; varying float v; void main() { gl_FragColor = vec4(v + a); }";
    let objects = [("a.vert", vertex), ("a.frag", fragment)].map(|(name, text)| Source::new(name, text));
    let objects = objects.map(|source| compiler.check(&source).unwrap());
    let mut program = compiler.link(objects, &LinkOptions::default()).unwrap();
    program.optimize();
    let mut typed = program.clone();
    assert_eq!((program.set("a", "1"), typed.set_value("a", 1.0)), (Ok(true), Ok(true)));
    assert!(program.shaders().iter().zip(typed.shaders()).all(|(a, b)| a.to_ir_text() == b.to_ir_text()));
    program.optimize();
    assert!(program.shader(Stage::Fragment).unwrap().to_glsl().unwrap().contains("gl_FragColor = vec4(3.0)"));
}

type Setter = fn(&mut Shader) -> Result<bool, Error>;

#[test]
fn a_typed_value_does_what_its_text_does() {
    let cases: [(&str, &str, Setter, &str); 9] = [
        ("uniform bool a;", "float(a)", |it| it.set_value("a", true), "true"),
        ("uniform int a;", "a", |it| it.set_value("a", -3i8), "-3"),
        ("uniform uint a;", "a", |it| it.set_value("a", 4_000_000_000u64), "4000000000"),
        ("uniform float a;", "a", |it| it.set_value("a", 0.1), "0.1"),
        ("uniform double a;", "float(a)", |it| it.set_value("a", 0.1), "0.1"),
        ("uniform mat2 a;", "a[1].x", |it| it.set_value("a", [[1f32, 2.0], [3.0, 4.0]]), "1, 2, 3, 4"),
        ("uniform int a[3];", "a[2]", |it| it.set_value("a", &[9, 2, 5, 6][1..]), "2, 5, 6"),
        ("uniform bvec2 a[1];", "float(a[0].y)", |it| it.set_value("a", vec![[false, true]]), "false, true"),
        ("layout(constant_id = 1) const int a = 2; float b[a];", "b.length()", |it| it.set_value("a", 5), "5"),
    ];
    for (declarations, value, set, text) in cases {
        let (mut typed, mut spelled) = (shader(declarations, value), shader(declarations, value));
        assert_eq!((set(&mut typed), spelled.set("a", text)), (Ok(true), Ok(true)), "{declarations}");
        assert_eq!(typed.to_ir_text(), spelled.to_ir_text());
    }
}

#[test]
fn a_typed_float_keeps_its_bits() {
    // A negative zero, the least subnormal, and two NaNs with payloads.
    for bits in [0x8000_0000, 1, 0x7FC1_2345, 0xFF81_2345] {
        let mut shader = shader("uniform float a;", "a");
        assert_eq!(shader.set_value("a", f32::from_bits(bits)), Ok(true));
        shader.optimize();
        let is_the_constant = |words: &[u32]| words[0] == 4 << 16 | 43 && words[3] == bits;
        assert!(shader.to_spirv().unwrap().windows(4).any(is_the_constant), "{bits:x}");
    }
}

#[test]
fn a_typed_value_that_does_not_fit_changes_nothing() {
    let declarations = "layout(binding = 0) uniform B { uvec2 a; }; layout(binding = 1) uniform sampler2D s;
        layout(constant_id = 1) const int n = 2; float b[n];";
    let mut shader = shader(declarations, "a.x + b.length() + texture(s, vec2(0)).x");
    let before = shader.to_ir_text();
    let cases: [(Setter, &str); 7] = [
        (|it| it.set_value("a", 1), "`a` is `uvec2`, which does not have 1 components"),
        (|it| it.set_value("a", [1.0f32, 2.0]), "takes no `float` for a `uint`"),
        (|it| it.set_value("a", [true, false]), "takes no `bool` for a `uint`"),
        (|it| it.set_value("a", [1, -1]), "cannot hold -1 in a `uint`"),
        (|it| it.set_value("a", [1, 1u64 << 32]), "cannot hold 4294967296"),
        (|it| it.set_value("s", 0), "cannot be given a value"),
        (|it| it.set_value("n", 0), "leaves an array in `b` without elements"),
    ];
    for (set, message) in cases {
        let error = set(&mut shader).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!((shader.set_value("none", 1), shader.to_ir_text()), (Ok(false), before));
}
