//! The SPIR-V writer, on IR that no shader gives.

#[test]
fn ir_that_no_linker_has_completed_is_refused() {
    for (text, missing) in [
        ("(glsl-ir 1) (stage geom) (function main ())", "its input primitive"),
        ("(glsl-ir 1) (output float depth) (function main () (assign depth 1.0))", "without a location"),
    ] {
        let shader = glsl_opt::Compiler::default().parse_ir(&glsl_opt::Source::new("a.ir", text)).unwrap();
        assert!(shader.to_spirv().unwrap_err().to_string().contains(missing));
    }
}
