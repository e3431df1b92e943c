//! Takes out of a loop what it does when its test fails, so that the test can go in its header.
//!
//! The optimizer assigns a value that leaves a loop on each way out: `if (!(i < n)) { found = false; break; }`.

use glsl_ir::{Block, ExprId, ExprKind, Module, Stmt, StmtKind, Storage, VarId, visit_statements};
use hashbrown::HashMap;

use super::{Parts, Shaper, visit_jumps};
use crate::glsl::trees::{any_node, as_variable, result_of, visit_writes, whole_assignment};

impl Shaper<'_> {
    /// Leaves a bare `break` in the loop's first statement if it can. Gives what must follow the loop.
    pub(super) fn clear_exit(&mut self, parts: &mut Parts<'_>, before: &mut Block) -> Block {
        let Some(Stmt { kind: StmtKind::If { then, otherwise, .. }, .. }) = parts.body.first_mut() else {
            return Block::new();
        };
        let is_assignment = |statement: &Stmt| matches!(statement.kind, StmtKind::Assign { .. });
        let is_exit =
            matches!(&then[..], [exit @ .., Stmt { kind: StmtKind::Break, .. }] if exit.iter().all(is_assignment));
        if !is_exit || then.len() == 1 || !otherwise.is_empty() || parts.break_if.is_some() {
            return Block::new();
        }
        let mut exit: Block = then.drain(..then.len() - 1).collect();
        let mut breaks = 0;
        visit_jumps(parts.body, &StmtKind::Break, &mut |_| breaks += 1);
        if breaks == 1 {
            return exit;
        }
        if can_come_first(self.module, &exit, parts, breaks - 1) {
            before.append(&mut exit);
        } else if self.obeys_appendix_a {
            return self.run_if_finished(parts, before, exit);
        } else if let StmtKind::If { then, .. } = &mut parts.body[0].kind {
            then.splice(0..0, exit);
        }
        Block::new()
    }

    /// Runs `exit` after the loop, unless another `break` has left it.
    fn run_if_finished(&mut self, parts: &mut Parts<'_>, before: &mut Block, exit: Block) -> Block {
        let (finished, span) = (self.flag("finished"), parts.span);
        let [set, clear] = [true, false].map(|value| StmtKind::assign(finished, self.module.constant(value)).at(span));
        before.push(set);
        let test = parts.body.remove(0);
        visit_jumps(parts.body, &StmtKind::Break, &mut |block| block.insert(block.len() - 1, clear.clone()));
        parts.body.insert(0, test);
        vec![StmtKind::branch(finished, exit, Block::new()).at(span)]
    }
}

/// How a loop uses a variable.
#[derive(Default)]
struct Uses {
    mentions: usize,
    is_written: bool,
    /// How many `break`s come right after an assignment to it.
    on_the_way_out: usize,
}

/// Whether `exit` may run before the loop: its values do not change there, and the loop names its variables only to
/// assign them before each of its `other_breaks`.
fn can_come_first(module: &Module, exit: &[Stmt], parts: &mut Parts<'_>, other_breaks: usize) -> bool {
    let mut uses = HashMap::<VarId, Uses>::new();
    for block in [&*parts.body, &*parts.continuing] {
        visit_statements(block, &mut |statement| {
            visit_writes(module, statement, |variable| uses.entry(variable).or_default().is_written = true);
            let mut mention =
                |variable: Option<VarId>| variable.into_iter().for_each(|id| uses.entry(id).or_default().mentions += 1);
            mention(result_of(statement));
            module.visit_roots(&statement.kind, |root| {
                module.visit_tree(root, &mut |node| mention(as_variable(module, node)))
            });
        });
    }
    visit_jumps(parts.body, &StmtKind::Break, &mut |block| {
        let mut assigned: Vec<_> =
            block.iter().rev().skip(1).map_while(|each| Some(whole_assignment(module, each)?.0)).collect();
        assigned.sort_unstable();
        assigned.dedup();
        assigned.into_iter().for_each(|variable| uses.entry(variable).or_default().on_the_way_out += 1);
    });
    let may_change = |kind: &ExprKind| match *kind {
        ExprKind::Variable(id) if module[id].storage.is_local() => uses.get(&id).is_some_and(|each| each.is_written),
        ExprKind::Variable(id) => !module[id].storage.is_read_only(),
        _ => false,
    };
    let is_movable = |(target, value): (VarId, ExprId)| {
        module[target].storage == Storage::Local
            && uses.get(&target).is_some_and(|each| [each.mentions, each.on_the_way_out] == [other_breaks; 2])
            && module.is_safe_to_speculate(value)
            && !any_node(module, value, may_change)
    };
    exit.iter().all(|statement| whole_assignment(module, statement).is_some_and(is_movable))
}
