//! Moves up the temporaries that give a derivative's operand its precision.
//!
//! The whole quad must assign one, also the invocations that skip the branch or have left the loop. So it goes where the
//! source had its variable at the latest: just after what it copies is known.

use std::slice;

use glsl_ir::edit::{rewrite_block, visit_written_variables};
use glsl_ir::{Block, ExprId, ExprKind, Module, Stmt, VarId, visit_statements};

use crate::glsl::trees::{any_node, mentions, whole_assignment};

/// How many of a function's temporaries are moved. Each may take a walk of the function.
const MAX_MOVED: usize = 64;

pub(super) fn hoist_copies(module: &Module, body: &mut Block, temporaries: &[VarId]) {
    for &temporary in temporaries.iter().take(MAX_MOVED) {
        let copied = |statement: &Stmt| {
            let (target, value) = whole_assignment(module, statement)?;
            (target == temporary && is_mere_copy(module, value)).then_some(value)
        };
        // Inner blocks come first, so a copy leaves one construct after another.
        rewrite_block(body, &mut |mut statement, block| {
            let first = statement.kind.blocks().enumerate().find_map(|(at, inner)| Some((at, copied(inner.first()?)?)));
            if let Some(value) = copied(&statement) {
                return insert_early(module, block, statement, value);
            }
            if let Some((at, value)) = first.filter(|&(_, value)| !changes(module, &statement, value)) {
                let copy = statement.kind.blocks_mut().nth(at).expect("it was found there").remove(0);
                insert_early(module, block, copy, value);
            }
            block.push(statement);
        });
    }
}

/// Whether `value` computes nothing, and only assignments in its function can change it.
fn is_mere_copy(module: &Module, value: ExprId) -> bool {
    let is_more = |node: &ExprKind| match *node {
        ExprKind::Variable(id) => !module[id].storage.is_local() && !module.never_changes(id),
        ExprKind::Operation(..) => true,
        _ => false,
    };
    module.is_safe_to_speculate(value) && !any_node(module, value, is_more)
}

fn changes(module: &Module, statement: &Stmt, value: ExprId) -> bool {
    let mut changes = false;
    visit_statements(slice::from_ref(statement), &mut |each| {
        visit_written_variables(module, &each.kind, |id| changes |= mentions(module, value, id));
    });
    changes
}

/// Puts `copy` after the last statement that changes the `value` that it copies.
fn insert_early(module: &Module, block: &mut Block, copy: Stmt, value: ExprId) {
    let last_change = block.iter().rposition(|earlier| changes(module, earlier, value));
    block.insert(last_change.map_or(0, |at| at + 1), copy);
}
