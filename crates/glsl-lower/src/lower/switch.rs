//! Turns a `switch` into a row of `if`s.
//!
//! A flag says whether control is in the switch: a case's labels set it, and `break` clears it. No two cases have the
//! same label, so after a `break` no later case is entered.

use glsl_ir::edit::{Builder, Taken, Temporaries, ends_in_jump, remove_breaks};
use glsl_ir::{Block, Case, Component, ExprId, Flags, Module, Op, StmtKind, Type};

/// Leaves no `switch` in or below `block`. Says whether there was one.
pub(super) fn remove_switches(builder: &mut Builder<'_>, block: &mut Block) -> bool {
    let mut changed = false;
    for inner in block.iter_mut().flat_map(|statement| statement.kind.blocks_mut()) {
        changed |= remove_switches(builder, inner);
    }
    if !block.iter().any(|statement| matches!(statement.kind, StmtKind::Switch { .. })) {
        return changed;
    }
    for statement in std::mem::take(block) {
        match statement.kind {
            StmtKind::Switch { selector, cases, .. } => {
                builder.span = statement.span;
                add_branches(builder, selector, cases, block);
            }
            _ => block.push(statement),
        }
    }
    true
}

fn add_branches(builder: &mut Builder<'_>, selector: ExprId, cases: Vec<Case>, output: &mut Block) {
    let selector = builder.save(selector);
    output.append(&mut builder.prelude);
    let running = builder.temporary(Type::BOOL, Flags::empty());
    let other_cases = cases.iter().filter(|case| !case.is_default);
    let other_labels: Vec<u64> = other_cases.flat_map(|case| case.labels.iter().copied()).collect();
    let mut falls_in = false;
    for Case { labels, is_default, mut body } in cases {
        let module = &mut *builder.module;
        let mut enters = match is_default {
            true => compare_with_all(module, selector, &other_labels, Op::NotEqual),
            false => compare_with_all(module, selector, &labels, Op::Equal),
        };
        if falls_in {
            enters = module.operation(Op::Or, &[running, enters]);
        }
        let taken = remove_breaks(builder, &mut body, running);
        falls_in = taken != Taken::Always && !ends_in_jump(&body);
        output.push(builder.assign(running, enters));
        output.push(StmtKind::branch(running, body, Block::new()).at(builder.span));
    }
}

/// Whether `selector` is `Equal` to any of `labels`, or `NotEqual` to all. The tree is balanced, to stay shallow.
fn compare_with_all(module: &mut Module, selector: ExprId, labels: &[u64], comparison: Op) -> ExprId {
    match *labels {
        [] => module.constant(comparison == Op::NotEqual),
        [bits] => {
            let label = module.constant(Component { scalar: module.ty(selector).scalar(), bits });
            module.operation(comparison, &[selector, label])
        }
        _ => {
            let (first, second) = labels.split_at(labels.len() / 2);
            let halves = [first, second].map(|half| compare_with_all(module, selector, half, comparison));
            module.operation(if comparison == Op::Equal { Op::Or } else { Op::And }, &halves)
        }
    }
}
