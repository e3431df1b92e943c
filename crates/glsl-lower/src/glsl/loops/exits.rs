//! Takes out of a loop what it does when its test fails, so that the test can go in its header.
//!
//! The optimizer assigns a value that leaves a loop on each way out: `if (!(i < n)) { found = false; break; }`.

use glsl_ir::edit::visit_written_variables;
use glsl_ir::{Block, ExprId, ExprKind, Module, Stmt, StmtKind, Storage, VarId, visit_statements};
use hashbrown::{HashMap, HashSet};

use super::{Parts, Shaper, exit_condition, is_bare_exit, obeys_appendix_a, visit_jumps};
use crate::glsl::trees::{Mentions, any_node, is_convergent, whole_assignment};

impl Shaper<'_> {
    /// Leaves a bare `break` in the loop's first statement if it can. Gives what must follow the loop.
    pub(super) fn clear_exit(&mut self, parts: &mut Parts<'_>, before: &mut Block) -> Block {
        let test = parts.body.first_mut().filter(|first| is_bare_exit(first) && parts.break_if.is_none());
        let Some(Stmt { kind: StmtKind::If { then, .. }, .. }) = test.filter(|test| exit_condition(test).is_none())
        else {
            return Block::new();
        };
        // After the loop, those that left it in different rounds would take a derivative together.
        if is_convergent(self.module, then) {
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
        } else if obeys_appendix_a(self.module) {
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

/// Whether `exit` may run before the loop: its values do not change there, and the loop names its variables only to
/// assign them before each of its `other_breaks`.
fn can_come_first(module: &Module, exit: &[Stmt], parts: &mut Parts<'_>, other_breaks: usize) -> bool {
    let mentions = Mentions::of(module, &[parts.body, parts.continuing]);
    let mut written = HashSet::new();
    for block in [&*parts.body, &*parts.continuing] {
        visit_statements(block, &mut |statement| {
            visit_written_variables(module, &statement.kind, |variable| _ = written.insert(variable))
        });
    }
    // How many `break`s come right after an assignment to each variable.
    let mut on_the_way_out = HashMap::<VarId, usize>::new();
    visit_jumps(parts.body, &StmtKind::Break, &mut |block| {
        let assigned: HashSet<VarId> =
            block.iter().rev().skip(1).map_while(|each| Some(whole_assignment(module, each)?.0)).collect();
        assigned.into_iter().for_each(|variable| *on_the_way_out.entry(variable).or_default() += 1);
    });
    let may_change = |kind: &ExprKind| match *kind {
        ExprKind::Variable(id) if module[id].storage.is_local() => written.contains(&id),
        ExprKind::Variable(id) => !module.never_changes(id),
        _ => false,
    };
    let is_movable = |(target, value): (VarId, ExprId)| {
        module[target].storage == Storage::Local
            && mentions.count(target) == other_breaks
            && on_the_way_out.get(&target) == Some(&other_breaks)
            && module.is_safe_to_speculate(value)
            && !any_node(module, value, may_change)
    };
    exit.iter().all(|statement| whole_assignment(module, statement).is_some_and(is_movable))
}
