//! Gives locals that are copies of each other one variable, where they are never needed at once.
//!
//! The optimizer has a variable for each merge of a value. This turns `if (c) b = x; else b = a;` back into
//! `if (c) a = x;`.

use std::mem::take;

use glsl_ir::{Block, BuiltIn, ExprId, Module, SideTable, Stmt, StmtKind, Storage, VarId, visit_statements};
use hashbrown::HashMap;

use super::loops::tested_locals;
use super::trees::{as_variable, negate, rename, result_of, visit_writes, whole_assignment};

/// A set of candidates, by their slots. A function's other locals stay as they are.
type Set = u128;

/// Rewrites the functions of one module, one after the other.
pub(super) struct Coalescer {
    slots: SideTable<VarId, Option<u8>>,
    candidates: Vec<VarId>,
    /// By slot: the candidates that are needed later where this one is written.
    conflicts: Vec<Set>,
    /// What is needed at the start of a round, for each loop in the order of the walk.
    rounds: Vec<Set>,
    next_loop: usize,
}

/// What is needed where the jumps go.
#[derive(Clone, Copy, Default)]
struct Targets {
    after_break: Set,
    after_continue: Set,
}

impl Coalescer {
    pub fn new(module: &Module) -> Self {
        let slots = module.variables.side_table(None);
        Self { slots, candidates: Vec::new(), conflicts: Vec::new(), rounds: Vec::new(), next_loop: 0 }
    }

    pub fn merge_copies(&mut self, module: &mut Module, body: &mut Block) {
        // Restoring a loop may have added temporaries.
        self.slots.grow_like(&module.variables, None);
        let copies = self.find_copies(module, body);
        if copies.is_empty() {
            return;
        }
        self.conflicts = vec![0; self.candidates.len()];
        self.rounds.clear();
        loop {
            let before = self.rounds.clone();
            self.next_loop = 0;
            self.block(module, body, 0, Targets::default());
            if self.rounds == before {
                break;
            }
        }
        let mut groups: Vec<Set> = (0..self.candidates.len()).map(|slot| 1 << slot).collect();
        for pair in copies {
            let joined = groups[pair[0]] | groups[pair[1]];
            if members(joined).all(|slot| self.conflicts[slot] & joined == 0) {
                members(joined).for_each(|slot| groups[slot] = joined);
            }
        }
        let best_name = |&group: &Set| {
            let variables = members(group).map(|slot| self.candidates[slot]);
            variables.min_by_key(|&variable| (module[variable].name.is_empty(), variable))
        };
        let survivors: Vec<VarId> = groups.iter().filter_map(best_name).collect();
        rename(module, body, &|variable| self.slots[variable].map_or(variable, |slot| survivors[usize::from(slot)]));
        remove_copies(module, body);
    }

    /// The slots of the two sides of each copy. A loop's counter keeps its own variable, for the header of a `for`.
    fn find_copies(&mut self, module: &Module, body: &[Stmt]) -> Vec<[usize; 2]> {
        let (mut copies, mut tested) = (Vec::new(), Vec::new());
        visit_statements(body, &mut |statement| {
            tested.extend(tested_locals(module, statement));
            let pair =
                whole_assignment(module, statement).and_then(|(to, value)| Some([as_variable(module, value)?, to]));
            let traits = |id: VarId| (module[id].storage, module[id].ty, module[id].decorations.flags);
            copies
                .extend(pair.filter(|&[from, to]| module[to].storage == Storage::Local && traits(from) == traits(to)));
        });
        tested.sort_unstable();
        copies.retain(|pair| pair.iter().all(|variable| tested.binary_search(variable).is_err()));
        self.candidates.clear();
        copies.into_iter().filter_map(|[from, to]| Some([self.enrol(from)?, self.enrol(to)?])).collect()
    }

    fn enrol(&mut self, variable: VarId) -> Option<usize> {
        if self.slots[variable].is_none() && self.candidates.len() < Set::BITS as usize {
            self.slots[variable] = Some(self.candidates.len() as u8);
            self.candidates.push(variable);
        }
        self.slots[variable].map(usize::from)
    }

    fn set_of(&self, variable: Option<VarId>) -> Set {
        variable.and_then(|variable| self.slots[variable]).map_or(0, |slot| 1 << slot)
    }

    fn read_by(&self, module: &Module, root: ExprId) -> Set {
        let mut read = 0;
        module.visit_tree(root, &mut |node| read |= self.set_of(as_variable(module, node)));
        read
    }

    /// What is needed before `block`, given what is needed after it.
    fn block(&mut self, module: &Module, block: &[Stmt], after: Set, targets: Targets) -> Set {
        block.iter().rev().fold(after, |needed, statement| self.statement(module, statement, needed, targets))
    }

    fn statement(&mut self, module: &Module, statement: &Stmt, after: Set, targets: Targets) -> Set {
        match &statement.kind {
            StmtKind::If { condition, then, otherwise, .. } => {
                let sides = self.block(module, then, after, targets) | self.block(module, otherwise, after, targets);
                sides | self.read_by(module, *condition)
            }
            StmtKind::Loop { body, continuing, break_if, .. } => {
                let at = self.next_loop;
                self.next_loop += 1;
                self.rounds.resize(self.rounds.len().max(at + 1), 0);
                let at_end = self.rounds[at] | break_if.map_or(0, |exit| after | self.read_by(module, exit));
                let after_continue = self.block(module, continuing, at_end, targets);
                self.rounds[at] =
                    self.block(module, body, after_continue, Targets { after_break: after, after_continue });
                self.rounds[at]
            }
            StmtKind::Switch { selector, cases, .. } => {
                let (mut next, mut any) = (after, after);
                for case in cases.iter().rev() {
                    next = self.block(module, &case.body, next, Targets { after_break: after, ..targets });
                    any |= next;
                }
                any | self.read_by(module, *selector)
            }
            StmtKind::Break => targets.after_break,
            StmtKind::Continue => targets.after_continue,
            StmtKind::Return(_) | StmtKind::Discard | StmtKind::Terminate => self.simple(module, statement, 0),
            _ => self.simple(module, statement, after),
        }
    }

    #[inline(never)]
    fn simple(&mut self, module: &Module, statement: &Stmt, after: Set) -> Set {
        let (mut read, mut written) = (0, 0);
        visit_writes(module, statement, |variable| written |= self.set_of(Some(variable)));
        let assignment = whole_assignment(module, statement);
        match assignment {
            Some((_, value)) => read = self.read_by(module, value),
            None => module.visit_roots(&statement.kind, |root| read |= self.read_by(module, root)),
        }
        // A copy leaves both sides equal. A call may write one argument before it has read another.
        let source = self.set_of(assignment.and_then(|(_, value)| as_variable(module, value)));
        let others =
            if matches!(statement.kind, StmtKind::Call { .. }) { after | read | written } else { after & !source };
        members(written).for_each(|slot| self.conflicts[slot] |= others & !(1 << slot));
        after & !self.set_of(assignment.map(|(target, _)| target).or(result_of(statement))) | read
    }
}

/// Puts `gl_InvocationID` back for the temporaries that hold it: a control shader may index its outputs by nothing else.
pub(super) fn restore_invocation_id(module: &mut Module, body: &mut Block) {
    let is_wanted = |&id: &VarId| module[id].decorations.built_in == Some(BuiltIn::InvocationId);
    let Some(invocation) = module.globals.iter().copied().find(is_wanted) else { return };
    let mut holds_it = HashMap::new();
    visit_statements(body, &mut |statement| {
        let source = whole_assignment(module, statement).and_then(|(_, value)| as_variable(module, value));
        visit_writes(module, statement, |variable| {
            let is_copy = source == Some(invocation) && module[variable].storage == Storage::Local;
            *holds_it.entry(variable).or_insert(true) &= is_copy;
        });
    });
    rename(module, body, &|variable| if holds_it.get(&variable) == Some(&true) { invocation } else { variable });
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

fn members(set: Set) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
