//! Turns `continue` into `if`, for a driver: it counts the rounds of a loop, and unrolls it, only if the body has one end.

use glsl_ir::edit::{Builder, remove_continues};
use glsl_ir::{Module, Stmt, StmtKind};

use super::MAX_INLINED_DEPTH;

pub(super) fn remove_all(module: &mut Module) {
    for id in module.functions.ids() {
        let mut continues = 0;
        let depth = measure(&module[id].body, &mut continues);
        // Each may move the rest of its loop into an `else`, and guards at most double the depth.
        if continues > 0 && 2 * (depth + continues) <= MAX_INLINED_DEPTH.into() {
            let mut body = std::mem::take(&mut module.functions[id].body);
            remove_continues(&mut Builder::new(module, id), &mut body);
            module.functions[id].body = body;
        }
    }
}

/// Gives how deep the blocks in `block` nest, and counts its `continue`s.
fn measure(block: &[Stmt], continues: &mut usize) -> usize {
    let mut depth = 0;
    for statement in block {
        *continues += usize::from(matches!(statement.kind, StmtKind::Continue));
        depth = statement.kind.blocks().fold(depth, |depth, inner| depth.max(1 + measure(inner, continues)));
    }
    depth
}
