//! Turns `continue` into `if`, for a driver: it counts the rounds of a loop, and unrolls it, only if the body has one end.

use glsl_ir::edit::{Builder, remove_continues};
use glsl_ir::{Module, Stmt, StmtKind, visit_statements};

use super::MAX_INLINED_DEPTH;

pub(super) fn remove_all(module: &mut Module) {
    for id in module.functions.ids() {
        let mut continues = 0;
        visit_statements(&module[id].body, &mut |it| continues += usize::from(matches!(it.kind, StmtKind::Continue)));
        // Each may move the rest of its loop into an `else`, and guards at most double the depth.
        if continues > 0 && 2 * (depth(&module[id].body) + continues) <= MAX_INLINED_DEPTH.into() {
            let mut body = std::mem::take(&mut module.functions[id].body);
            remove_continues(&mut Builder::new(module, id), &mut body);
            module.functions[id].body = body;
        }
    }
}

/// How deep the blocks in `block` nest.
fn depth(block: &[Stmt]) -> usize {
    block.iter().flat_map(|statement| statement.kind.blocks()).map(|inner| 1 + depth(inner)).max().unwrap_or(0)
}
