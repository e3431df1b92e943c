//! Puts `gl_InvocationID` back for the temporaries that hold it: a control shader may index its outputs by nothing else.

use std::mem::take;

use glsl_ir::edit::{rename_variables, visit_written_variables};
use glsl_ir::{Block, BuiltIn, Module, StmtKind, Storage, VarId, visit_statements};
use hashbrown::HashMap;

use super::trees::{as_variable, negate, whole_assignment};

pub(super) fn restore_invocation_id(module: &mut Module, body: &mut Block) {
    let is_wanted = |&id: &VarId| module[id].decorations.built_in == Some(BuiltIn::InvocationId);
    let Some(invocation) = module.globals.iter().copied().find(is_wanted) else { return };
    let mut holds_it = HashMap::new();
    visit_statements(body, &mut |statement| {
        let source = whole_assignment(module, statement).and_then(|(_, value)| as_variable(module, value));
        visit_written_variables(module, &statement.kind, |variable| {
            let is_copy = source == Some(invocation) && module[variable].storage == Storage::Local;
            *holds_it.entry(variable).or_insert(true) &= is_copy;
        });
    });
    rename_variables(module, body, &|variable| {
        if holds_it.get(&variable) == Some(&true) { invocation } else { variable }
    });
    remove_copies(module, body);
}

/// Removes the assignments of a variable to itself.
fn remove_copies(module: &mut Module, block: &mut Block) {
    block.retain_mut(|statement| {
        statement.kind.blocks_mut().for_each(|inner| remove_copies(module, inner));
        if let StmtKind::If { condition, then, otherwise, .. } = &mut statement.kind
            && then.is_empty()
        {
            (*condition, *then) = (negate(module, *condition), take(otherwise));
        }
        whole_assignment(module, statement).is_none_or(|(target, value)| as_variable(module, value) != Some(target))
    });
}
