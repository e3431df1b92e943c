//! Builds IR by hand, has it validated, and folds `fma`, `lrp` and `bfi`.

use glsl_opt::ir::{Constant, Module, Op, Statement, StatementKind, Storage, Type, Variable};
use glsl_opt::{Compiler, Error, Stage};

/// Adds an output, and gives the statement that sets it to `op` of three constants.
fn store(module: &mut Module, op: Op, [a, b, c]: [impl Into<Constant>; 3]) -> Result<Statement, Error> {
    let operands = [module.constant(a)?, module.constant(b)?, module.constant(c)?];
    let value = module.operation(op, &operands)?;
    let name = format!("{}_result", op.name());
    let output = module.add_global(Variable::new(name, module.type_of(value), Storage::Output));
    Ok(StatementKind::Assign { target: module.read(output), mask: None, value }.into())
}

fn main() -> Result<(), Error> {
    let mut module = Module::new(Stage::Fragment);
    let main = module.add_function("main", Type::VOID);
    module.set_entry(main);
    let body = vec![
        store(&mut module, Op::Fma, [2.0, 3.0, 1.0])?,
        store(&mut module, Op::Lrp, [10.0, 20.0, 0.25])?,
        store(&mut module, Op::Bfi, [0xf0u32, 0x5, 0x0a])?,
    ];
    module.set_body(main, body);

    // The builder checks operand types, and `load_ir` all else.
    let refusal = store(&mut module, Op::Lrp, [1, 2, 3]).expect_err("`lrp` takes floats");
    println!("{refusal}");

    let mut shader = Compiler::default().load_ir(module)?;
    shader.optimize();
    let text = shader.to_ir_text();
    println!("{text}");
    assert!(["7.0", "12.5", "90u"].iter().all(|folded| text.contains(folded)));
    Ok(())
}
