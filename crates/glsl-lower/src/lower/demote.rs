//! Does the work of `demote` with a flag and a `discard` at the end of `main`.
//!
//! Once the flag is set the invocation counts as a helper, and writes no buffer or image.

use glsl_ir::edit::{Builder, Passing, Temporaries, append, arguments, rewrite_expressions, rewrite_statements};
use glsl_ir::{
    Block, BuiltIn, Effects, ExprId, ExprKind, Intrinsic, Module, Op, Span, StageTraits, Stmt, StmtKind, Storage,
    StorageTraits, Type, Variable, visit_statements,
};

pub(super) fn is_demote(statement: &StmtKind) -> bool {
    matches!(statement, StmtKind::Intrinsic { intrinsic: Intrinsic::Demote, .. })
}

/// Leaves no `demote` in a shader that has a `main`. Says whether there was one.
pub(super) fn remove_demotes(module: &mut Module) -> bool {
    let Some(main) = module.entry.filter(|_| module.stage.has(StageTraits::FRAGMENTS)) else { return false };
    let mut found = false;
    for (_, function) in module.functions.iter() {
        visit_statements(&function.body, &mut |statement| found |= is_demote(&statement.kind));
    }
    if !found {
        return false;
    }
    let mut flag = Variable::new(module.add_name("demoted"), Type::BOOL, Storage::Private);
    flag.initializer = Some(module.constant(false));
    let flag = module.add_global(flag);
    let demoted = module.variable(flag);

    rewrite_expressions(module, |module, node| {
        let ExprKind::Variable(id) = module[node].kind else { return None };
        (module[id].decorations.built_in == Some(BuiltIn::HelperInvocation))
            .then(|| module.operation(Op::Or, &[node, demoted]))
    });
    let discard = |span: Span| StmtKind::branch(demoted, vec![StmtKind::Discard.at(span)], Block::new()).at(span);
    rewrite_statements(module, |module, function, statement, block| {
        let builder = &mut Builder { span: statement.span, ..Builder::new(module, function) };
        match statement.kind {
            StmtKind::Return(_) if function == main => block.extend([discard(statement.span), statement]),
            StmtKind::Intrinsic { intrinsic: Intrinsic::Demote, .. } => {
                let yes = builder.module.constant(true);
                block.push(builder.assign(demoted, yes));
            }
            StmtKind::Intrinsic { intrinsic: Intrinsic::IsHelperInvocation, result: Some(result), .. } => {
                let result = builder.module.variable(result);
                let is_helper = builder.module.operation(Op::Or, &[result, demoted]);
                block.extend([statement, builder.assign(result, is_helper)]);
            }
            _ if writes_memory(builder.module, &statement.kind) => guard(builder, statement, demoted, block),
            _ => block.push(statement),
        }
    });
    let main = &mut module.functions[main];
    append(&mut main.body, [discard(main.span)]);
    true
}

fn writes_memory(module: &Module, statement: &StmtKind) -> bool {
    match *statement {
        StmtKind::Assign { target, .. } => {
            module.storage_of(target).is_some_and(|storage| storage.has(StorageTraits::SHARED))
        }
        // A barrier names no memory.
        StmtKind::Intrinsic { intrinsic, arguments, .. } => {
            intrinsic.effects().contains(Effects::ORDERS_MEMORY) && !arguments.is_empty()
        }
        _ => false,
    }
}

/// Adds `statement` to `block`, to run unless `demoted`. Its operands come before that test, for they may take derivatives.
fn guard(builder: &mut Builder<'_>, mut statement: Stmt, demoted: ExprId, block: &mut Block) {
    let operands: Vec<(ExprId, Passing)> = arguments(builder.module, &statement.kind).collect();
    match &mut statement.kind {
        StmtKind::Assign { target, value, .. } => (*value, *target) = (builder.snapshot(*value), builder.pin(*target)),
        StmtKind::Intrinsic { arguments, .. } => {
            let evaluate = |(operand, passing): (ExprId, Passing)| {
                if passing.is_place() { builder.pin(operand) } else { builder.snapshot(operand) }
            };
            let operands: Vec<ExprId> = operands.into_iter().map(evaluate).collect();
            *arguments = builder.module.add_list(&operands);
        }
        _ => unreachable!("only assignments and intrinsics write memory"),
    }
    block.append(&mut builder.prelude);
    let is_alive = builder.module.operation(Op::Not, &[demoted]);
    block.push(StmtKind::branch(is_alive, vec![statement], Block::new()).at(builder.span));
}
