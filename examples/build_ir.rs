//! Builds IR by hand, has it validated, and folds `fma`, `lrp` and `bfi`.

use glsl_opt::Compiler;
use glsl_opt::ir::{Constant, Function, FunctionId, Module, Op, Span, Stage, StmtKind, Storage, Type, Variable};

/// Adds an output, and a statement that gives it `op` of three constants.
fn write_output(module: &mut Module, main: FunctionId, op: Op, operands: [impl Into<Constant>; 3]) {
    let operands = operands.map(|operand| module.constant(operand));
    let value = module.operation(op, &operands);
    let name = module.add_name(&format!("{}_result", op.name()));
    let output = module.add_global(Variable::new(name, module.ty(value), Storage::Output));
    let target = module.variable(output);
    module.functions[main].body.push(StmtKind::assign(target, value).at(Span::default()));
}

fn main() -> Result<(), glsl_opt::Error> {
    let mut module = Module::new(Stage::Fragment);
    let name = module.add_name("main");
    let main = module.functions.add(Function::new(name, Type::VOID));
    module.entry = Some(main);
    write_output(&mut module, main, Op::Fma, [2.0f32, 3.0, 1.0]);
    write_output(&mut module, main, Op::Lrp, [10.0f32, 20.0, 0.25]);
    write_output(&mut module, main, Op::Bfi, [0xf0u32, 0x5, 0x0a]);

    // The builder checks operand types, and `load_ir` all else.
    let integer = module.constant(1);
    if let Err(error) = module.try_operation(Op::Lrp, &[integer; 3], None) {
        println!("refused: {error}");
    }
    let mut shader = Compiler::default().load_ir(module)?;
    shader.optimize();
    let text = shader.to_ir_text();
    println!("{text}");
    assert!(["7.0", "12.5", "90u"].iter().all(|folded| text.contains(folded)));
    Ok(())
}
