//! Sequentializes a parallel copy: orders the assignments to phis on one edge, which in the graph all happen at once.

use glsl_ir::{ExprId, ExprKind, Span, StmtKind};
use smallvec::SmallVec;

use super::Grafter;
use crate::graph::ValueId;

struct Copy {
    target: ExprId,
    value: ExprId,
    /// The positions of the other copies whose targets `value` reads.
    reads: SmallVec<[usize; 2]>,
    /// How many times the copies that are still to come read `target`.
    readers: usize,
    is_done: bool,
}

impl Grafter<'_> {
    pub(super) fn copies(&mut self, pairs: &[(ValueId, ValueId)], span: Span) {
        let start = self.statements.len();
        for &(phi, value) in pairs.iter().filter(|&&(phi, _)| self.demand[phi] != 0) {
            let (target, value) = (self.expr(phi), self.expr(value));
            if target != value {
                self.push(StmtKind::assign(target, value), span);
            }
        }
        if self.statements.len() > start + 1 {
            self.sequentialize(start, span);
        }
    }

    /// Reorders the assignments from `start` on, so that none overwrites what a later one reads.
    #[inline(never)]
    fn sequentialize(&mut self, start: usize, span: Span) {
        let mut copies = SmallVec::<[Copy; 4]>::with_capacity(self.statements.len() - start);
        for statement in &self.statements[start..] {
            let StmtKind::Assign { target, value, .. } = statement.kind else { unreachable!("a copy assigns") };
            copies.push(Copy { target, value, reads: SmallVec::new(), readers: 0, is_done: false });
        }
        self.find_readers(&mut copies);
        if copies.iter().all(|copy| copy.readers == 0) {
            return;
        }
        self.statements.truncate(start);
        let mut ready: SmallVec<[usize; 8]> = (0..copies.len()).rev().filter(|&at| copies[at].readers == 0).collect();
        for waiting in (0..copies.len()).rev() {
            while let Some(at) = ready.pop() {
                copies[at].is_done = true;
                self.push(StmtKind::assign(copies[at].target, copies[at].value), span);
                release(&mut copies, at, &mut ready);
            }
            // What is left forms cycles, which a temporary breaks.
            if !copies[waiting].is_done && !copies[waiting].reads.is_empty() {
                let value = self.module[copies[waiting].value];
                let temporary = self.new_local(None, value.ty, self.module[copies[waiting].target].flags);
                let saved = self.module.variable(temporary);
                self.push(StmtKind::assign(saved, std::mem::replace(&mut copies[waiting].value, saved)), span);
                release(&mut copies, waiting, &mut ready);
            }
        }
        let rest = copies.iter().filter(|copy| !copy.is_done);
        self.statements.extend(rest.map(|copy| StmtKind::assign(copy.target, copy.value).at(span)));
    }

    fn find_readers(&self, copies: &mut [Copy]) {
        let variable = |(at, copy): (usize, &Copy)| Some((self.module.root_variable(copy.target)?, at));
        let mut targets: SmallVec<[_; 8]> = copies.iter().enumerate().filter_map(variable).collect();
        targets.sort_unstable();
        for reader in 0..copies.len() {
            self.module.visit_tree(copies[reader].value, &mut |expr| {
                if let ExprKind::Variable(read) = self.module[expr].kind
                    && let Ok(found) = targets.binary_search_by_key(&read, |&(variable, _)| variable)
                    && targets[found].1 != reader
                {
                    copies[reader].reads.push(targets[found].1);
                    copies[targets[found].1].readers += 1;
                }
            });
        }
    }
}

/// Notes that the value of copy `at` has been evaluated.
fn release(copies: &mut [Copy], at: usize, ready: &mut SmallVec<[usize; 8]>) {
    for read in std::mem::take(&mut copies[at].reads) {
        copies[read].readers -= 1;
        if copies[read].readers == 0 {
            ready.push(read);
        }
    }
}
