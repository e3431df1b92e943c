//! The writers, on valid IR that no shader gives.

use glsl_opt::{Compiler, ErrorKind, Shader, Source};

fn parse(declarations: &str) -> Shader {
    let text = format!("(glsl-ir 1) {declarations} (function main ())");
    Compiler::default().parse_ir(&Source::new("a.ir", &text)).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn declarations_that_spirv_lacks_are_refused_by_name() {
    for (declarations, named) in [
        ("(stage geom)", "its input primitive"),
        ("(stage tese) (modes (input_primitive lines))", "this input primitive"),
        ("(stage comp) (modes (local_size 1 0 1))", "this workgroup size"),
        ("(output float depth)", "without a location"),
        ("(output bool is_lit (location 0))", "input or output of type `bool`"),
        ("(struct S (int n)) (input S s (location 0))", "`int` that is not `flat`"),
        ("(input float x (location 0) patch)", "`patch` in this stage"),
        ("(input float x (location 0) (index 1))", "`index`"),
        ("(stage tesc) (output float x (location 0))", "no array of vertices"),
        ("(stage tesc) (output (array float 1) gl_TessLevelInner built_in)", "of this length"),
        ("(stage vert) (block B (vec4 gl_Position built_in)) (output (array B 2) b)", "such a block of built-ins"),
        ("(block B (float gl_FragDepth built_in)) (output B b)", "such a block of built-ins"),
        ("(output float gl_FragDepth built_in) (output float z (built_in gl_FragDepth))", "second `gl_FragDepth`"),
        ("(spec_constant vec2 v (constant_id 0) (init (vec2 1.0)))", "`constant_id` on a `vec2`"),
        ("(block B (float x)) (push_constant B a) (push_constant B b)", "second block of push constants"),
        ("(block B (float x (location 1)) (float y)) (input B b (location 0))", "only some members"),
        ("(language 450 vulkan) (input mat2 m (location 0)) (input float x (location 1))", "share location 1"),
        ("(output vec4 gl_FragColor built_in) (output vec4 own (location 0))", "beside `gl_FragColor`"),
        ("(private (array float) open)", "array without a length"),
        ("(block B ((array float) open) (int last)) (buffer B b)", "array without a length"),
        ("(block B (sampler2D image)) (uniform B b)", "block that holds a `sampler2D`"),
        ("(block B (vec4 v) (float x (offset 4))) (uniform B b)", "the offset that `x` has"),
        ("(block B (float x)) (push_constant (array B 2) b)", "array of push constant blocks"),
        ("(uniform dimage2D image)", "`dimage2D`"),
        ("(uniform iimage2D image rgba8)", "of this format"),
        ("(language 450 vulkan) (uniform subpassInput image)", "subpass input"),
    ] {
        let error = parse(declarations).to_spirv().unwrap_err();
        assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains(named), "{error}");
    }
}

#[test]
fn a_constant_may_be_an_array_of_empty_structs() {
    let text = "(glsl-ir 1) (struct E) (struct S (float f) ((array E 2) e))
        (input int i (location 0) flat) (output float c (location 0))
        (function main () (assign c (member (element (constant (array S 2) 1.0 2.0) i) f)))";
    let listing = Compiler::default().parse_ir(&Source::new("a.ir", text)).unwrap().to_spirv_assembly().unwrap();
    // The empty struct, its array, the two elements and theirs.
    assert_eq!(listing.matches("OpConstantComposite").count(), 5, "{listing}");
}
