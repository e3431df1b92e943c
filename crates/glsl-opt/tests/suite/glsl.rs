//! The GLSL writer.

use glsl_opt::ir::{Expression, Module, StatementKind, Storage, Type, Variable};
use glsl_opt::{Backend, Compiler, Optimization, Options, Source, Stage, Target};

use crate::golden::check_outputs;

/// `optimize` is a file's setting of that name.
fn compiler(optimize: Option<&str>) -> Compiler {
    let mut options = Options::default();
    options.target = Target::Detect;
    options.optimization = if optimize.is_some() { Optimization::Speed } else { Optimization::None };
    options.backend = if optimize == Some("for SPIR-V") { Backend::Spirv } else { Backend::Glsl };
    Compiler::new(options)
}

/// A file is GLSL or IR, and is optimized only if it has an `// optimize:` line. Its output must compile again.
#[test]
fn golden_files() {
    check_outputs("glsl", |case| {
        let compiler = compiler(case.setting("optimize"));
        let source = case.source();
        let shader = if case.name.ends_with(".ir") { compiler.parse_ir(&source) } else { compiler.compile(&source) };
        let shader = shader.unwrap_or_else(|error| panic!("{error}"));
        let text = match shader.to_glsl() {
            Ok(text) => text,
            Err(error) => return format!("error: {}\n", error.diagnostics()[0].message),
        };
        if let Err(error) = compiler.compile(&Source::new(&case.name, &text).with_stage(shader.stage())) {
            panic!("the output does not compile: {error}\n{text}");
        }
        text
    });
}

/// A shader that stores the float with these bits.
fn storing(bits: u32) -> Module {
    let mut module = Module::new(Stage::Fragment);
    let main = module.add_function("main", Type::VOID);
    let output = module.add_global(Variable::new("value", Type::FLOAT, Storage::Output));
    let (target, value) = (module.read(output), module.constant(f32::from_bits(bits)).unwrap());
    module.set_body(main, vec![StatementKind::Assign { target, mask: None, value }.into()]);
    module.set_entry(main);
    module
}

#[test]
fn floats_read_back_to_the_same_bits() {
    let compiler = compiler(None);
    let edges = [0x8000_0000, 1, 0x007F_FFFF, 0x7F7F_FFFF, 0x7F80_0000, 0xFF80_0000, 0x7FC0_0001, 0x15AE_43FD];
    for bits in (0..=u32::MAX).step_by(8_589_869).chain(edges) {
        let text = compiler.load_ir(storing(bits)).unwrap().to_glsl().unwrap();
        let module = compiler.compile(&Source::new("again.frag", &text)).unwrap().into_ir();
        let StatementKind::Assign { value, .. } = module.body(module.entry().unwrap())[0].kind else {
            panic!("{text}")
        };
        assert_eq!(module.expression(value), Expression::Constant(f32::from_bits(bits).into()), "{text}");
    }
}
