//! The GLSL writer, on more constants than a file could hold.

use glsl_opt::ir::{Expression, Module, StatementKind, Storage, Type, Variable};
use glsl_opt::{Backend, Compiler, Optimization, Options, Source, Stage, Target};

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
    let mut options = Options::default();
    (options.target, options.optimization, options.backend) = (Target::Detect, Optimization::None, Backend::Glsl);
    let compiler = Compiler::new(options);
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
