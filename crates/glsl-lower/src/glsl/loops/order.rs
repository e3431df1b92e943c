//! Puts a loop's test first in its round, and its counter's step last.
//!
//! The optimizer may compute a value before the test, or step the counter as soon as its old value is not needed.

use glsl_ir::edit::{rename_variables, visit_written_variables};
use glsl_ir::{Block, FunctionId, Module, Stmt, StmtKind, Storage, VarId, visit_statements};

use super::{MAX_DISTANCE, has_continue, is_bare_exit, obeys_appendix_a, stride, test_of};
use crate::glsl::trees::{Mentions, any_node_in, is_convergent, is_volatile, mentions, whole_assignment};

/// Straightens the loops in `block`. `everywhere` holds the mentions in the whole of `function`.
pub(super) fn straighten(module: &mut Module, function: FunctionId, block: &mut Block, everywhere: &mut Mentions) {
    for at in 0..block.len() {
        let (before, rest) = block.split_at_mut(at);
        let statement = &mut rest[0];
        statement.kind.blocks_mut().for_each(|inner| straighten(module, function, inner, everywhere));
        if let StmtKind::Loop { body, continuing, break_if: None, .. } = &mut statement.kind {
            put_test_first(module, body, continuing, everywhere);
            if let Some(step) = early_step(module, before, [body, continuing], everywhere) {
                everywhere.add(module, &[body, continuing], -1);
                put_step_last(module, function, body, continuing, step);
                everywhere.add(module, &[body, continuing], 1);
            }
        }
    }
}

fn assigned_local(module: &Module, statement: &Stmt) -> Option<VarId> {
    Some(whole_assignment(module, statement)?.0).filter(|&variable| module[variable].storage == Storage::Local)
}

/// Moves the test before the temporaries that only the rest of a round reads.
#[inline(never)]
fn put_test_first(module: &Module, body: &mut [Stmt], continuing: &[Stmt], everywhere: &Mentions) {
    let temporaries: Vec<VarId> =
        body.iter().take(MAX_DISTANCE).map_while(|each| assigned_local(module, each)).collect();
    let (leading @ [_, ..], [test, rest @ ..]) = body.split_at(temporaries.len()) else { return };
    let in_round = Mentions::of(module, &[leading, rest, continuing]);
    let is_private = |&temporary: &VarId| in_round.count(temporary) == everywhere.count(temporary);
    // One that reads a temporary from the round before would miss a round each time that the loop is entered again.
    let mut values = leading.iter().filter_map(|each| whole_assignment(module, each)).enumerate();
    let is_carried =
        values.any(|(at, (_, value))| temporaries[at..].iter().any(|&later| mentions(module, value, later)));
    // Those that leave the loop must still compute what their neighbours take a derivative of.
    let may_be_coordinates =
        || !obeys_appendix_a(module) && any_node_in(module, rest, |node| module.takes_derivative(node));
    let must_come_first = || {
        is_convergent(module, leading)
            || may_be_coordinates()
            || any_node_in(module, leading, |node| is_volatile(module, node))
    };
    if is_bare_exit(test) && temporaries.iter().all(is_private) && !is_carried && !must_come_first() {
        body[..=temporaries.len()].rotate_right(1);
    }
}

/// Turns an early `i = i + 1` into `next = i + 1`, with `i = next` at the end of the round.
#[inline(never)]
fn put_step_last(
    module: &mut Module,
    function: FunctionId,
    body: &mut Block,
    continuing: &mut Block,
    (at, counter): (usize, VarId),
) {
    let next = module.add_temporary(function, module[counter].ty, module[counter].decorations.flags);
    let successor = |variable| if variable == counter { next } else { variable };
    rename_variables(module, &mut body[at + 1..], &successor);
    rename_variables(module, continuing, &successor);
    if let StmtKind::Assign { target, .. } = &mut body[at].kind {
        let old = std::mem::replace(target, module.variable(next));
        continuing.push(StmtKind::assign(old, *target).at(body[at].span));
    }
}

/// The position of the only write to the loop's counter, if every round runs it, and something after it names the
/// counter. Outside the loop, only its start in `before` may.
#[inline(never)]
fn early_step(
    module: &Module,
    before: &[Stmt],
    [body, continuing]: [&[Stmt]; 2],
    everywhere: &Mentions,
) -> Option<(usize, VarId)> {
    let test = test_of(body)?;
    let (at, counter) = body.iter().take_while(|each| !has_continue(each)).enumerate().find_map(|(at, each)| {
        let (counter, (_, value)) = (assigned_local(module, each)?, whole_assignment(module, each)?);
        (stride(module, counter, value).is_some() && mentions(module, test, counter)).then_some((at, counter))
    })?;
    let mut writes = 0;
    for block in [body, continuing] {
        visit_statements(block, &mut |each| {
            visit_written_variables(module, &each.kind, |variable| writes += usize::from(variable == counter))
        });
    }
    let early = Mentions::of(module, &[&body[..=at]]).count(counter);
    let late = Mentions::of(module, &[&body[at + 1..], continuing]).count(counter);
    let is_started = before.iter().rev().take(MAX_DISTANCE).any(|each| assigned_local(module, each) == Some(counter));
    let is_only_started_outside = is_started && everywhere.count(counter) == early + late + 1;
    (writes == 1 && late > 0 && is_only_started_outside).then_some((at, counter))
}
