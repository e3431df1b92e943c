//! Copy coalescing: merges the variables on both sides of a copy when they do not interfere, and drops the copy.
//!
//! A backward liveness analysis builds the interference graph. SPIR-V has no copies, so this is for the targets that
//! have variables or registers.

use glsl_ir::edit::{Access, Extent, visit_accesses, visit_variables, visit_writes};
use glsl_ir::{Block, ExprId, ExprKind, Id, Module, Op, Stmt, StmtKind, VarId, visit_statements};
use smallvec::{SmallVec, smallvec};

use crate::Options;

/// Interference takes quadratic room, so only so many variables of a function take part.
const MAX_CANDIDATES: usize = 1024;

/// A set of candidates.
#[derive(Clone)]
struct Set(SmallVec<[u64; 2]>);

impl Set {
    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(word, other)| word & other != 0)
    }
}

/// `locals` is sorted. Those in `in_memory` are left alone, and all expressions of the others are from `first_expr` on.
pub(super) fn coalesce(
    module: &mut Module,
    body: &mut Block,
    locals: &mut Vec<VarId>,
    in_memory: &[VarId],
    first_expr: ExprId,
    options: &Options,
) {
    let counters = if options.isolate_loop_counters { find_counters(module, body) } else { Vec::new() };
    let coordinates = find_coordinates(module, body);
    let is_eligible = |id| {
        locals.binary_search(&id).is_ok()
            && in_memory.binary_search(&id).is_err()
            && counters.binary_search(&id).is_err()
            && coordinates.binary_search(&id).is_err()
    };
    let copies = find_copies(module, body, is_eligible);
    let mut candidates: Vec<VarId> = copies.iter().flatten().copied().collect();
    candidates.sort_unstable();
    candidates.dedup();
    candidates.truncate(MAX_CANDIDATES);
    if candidates.is_empty() {
        return;
    }
    let none = Set(smallvec![0; candidates.len().div_ceil(64)]);
    let mut liveness =
        Liveness { module, candidates: &candidates, conflicts: vec![none.clone(); candidates.len()], none: &none };
    liveness.block(body, &mut none.clone(), Exits { after_break: &none, after_continue: &none, pass: Pass::Record });
    let leaders = liveness.merge(&copies);
    let renamed = |id: VarId| candidates.binary_search(&id).map_or(id, |index| candidates[leaders[index]]);
    for &id in &candidates {
        if module[renamed(id)].name.is_empty() {
            module.variables[renamed(id)].name = module[id].name;
        }
    }
    for expr in &mut module.exprs.items_mut()[first_expr.index()..] {
        if let ExprKind::Variable(id) = &mut expr.kind {
            *id = renamed(*id);
        }
    }
    locals.retain(|&id| renamed(id) == id);
    drop_idle_copies(module, body, &renamed);
}

fn as_copy(module: &Module, statement: &StmtKind) -> Option<[VarId; 2]> {
    let StmtKind::Assign { target, mask: None, value } = *statement else { return None };
    let (ExprKind::Variable(target), ExprKind::Variable(source)) = (module[target].kind, module[value].kind) else {
        return None;
    };
    Some([target, source])
}

/// The copies between eligible variables of the same precision, as pairs of a target and a source.
fn find_copies(module: &Module, body: &[Stmt], is_eligible: impl Fn(VarId) -> bool) -> Vec<[VarId; 2]> {
    let precision = |id: VarId| module[id].decorations.flags.precision();
    let mut copies = Vec::new();
    visit_statements(body, &mut |statement| {
        if let Some([target, source]) = as_copy(module, &statement.kind)
            && is_eligible(target)
            && is_eligible(source)
            && precision(target) == precision(source)
        {
            copies.push([target, source]);
        }
    });
    copies
}

/// The variables that some statement steps by a constant, sorted.
fn find_counters(module: &Module, body: &[Stmt]) -> Vec<VarId> {
    let mut counters = Vec::new();
    visit_statements(body, &mut |statement| {
        if let StmtKind::Assign { target, value, .. } = statement.kind
            && let ExprKind::Operation(Op::Add | Op::Sub, operands) = module[value].kind
            && operands[0] == target
            && module.as_constant(operands[1]).is_some()
        {
            counters.extend(module.root_variable(target));
        }
    });
    counters.sort_unstable();
    counters
}

/// The variables that derivatives inside branches and loops are taken of, sorted. They are live in the invocations that
/// are elsewhere too, which the liveness analysis does not see.
fn find_coordinates(module: &Module, body: &[Stmt]) -> Vec<VarId> {
    let mut coordinates = Vec::new();
    let mut note = |node: ExprId| {
        if module.takes_derivative(&module[node].kind) {
            visit_variables(module, node, |id| coordinates.push(id));
        }
    };
    if module.has_quads() {
        for block in body.iter().flat_map(|statement| statement.kind.blocks()) {
            visit_statements(block, &mut |statement| {
                module.visit_roots(&statement.kind, |root| module.visit_tree(root, &mut note));
            });
        }
    }
    coordinates.sort_unstable();
    coordinates
}

/// What is live where the jumps lead.
#[derive(Clone, Copy)]
struct Exits<'a> {
    after_break: &'a Set,
    after_continue: &'a Set,
    pass: Pass,
}

/// What a walk over statements is for.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Only to find what is live at the start of a loop.
    Probe,
    /// Also to record conflicts.
    Record,
}

struct Liveness<'a> {
    module: &'a Module,
    candidates: &'a [VarId],
    /// For each candidate, those that are live when it is assigned.
    conflicts: Vec<Set>,
    none: &'a Set,
}

impl Liveness<'_> {
    fn index(&self, id: VarId) -> Option<usize> {
        self.candidates.binary_search(&id).ok()
    }

    /// Turns what is live after `block` into what is live before it.
    fn block(&mut self, block: &[Stmt], live: &mut Set, exits: Exits<'_>) {
        for statement in block.iter().rev() {
            match &statement.kind {
                StmtKind::If { then, otherwise, .. } => {
                    let mut other = live.clone();
                    self.block(then, live, exits);
                    self.block(otherwise, &mut other, exits);
                    live.add_all(&other);
                    self.read(&statement.kind, live);
                }
                StmtKind::Loop { .. } => {
                    // Liveness in a loop reaches its fixed point in one round, which finds what is live at the start.
                    // A second round begins with that, and so sees every conflict.
                    let after = std::mem::replace(live, self.none.clone());
                    self.round(&statement.kind, live, &after, Pass::Probe);
                    if exits.pass == Pass::Record {
                        self.round(&statement.kind, live, &after, Pass::Record);
                    }
                }
                StmtKind::Switch { cases, .. } => {
                    let after = live.clone();
                    let mut falling = after.clone();
                    if cases.iter().any(|case| case.is_default) {
                        live.clone_from(self.none);
                    }
                    for case in cases.iter().rev() {
                        self.block(&case.body, &mut falling, Exits { after_break: &after, ..exits });
                        live.add_all(&falling);
                    }
                    self.read(&statement.kind, live);
                }
                simple => self.simple(simple, live, exits),
            }
        }
    }

    /// Turns what is live at the start of a loop's next round into what is live at the start of this one.
    fn round(&mut self, statement: &StmtKind, live: &mut Set, after: &Set, pass: Pass) {
        let StmtKind::Loop { body, continuing, break_if, .. } = statement else {
            unreachable!("only loops have rounds")
        };
        if break_if.is_some() {
            live.add_all(after);
            self.read(statement, live);
        }
        self.block(continuing, live, Exits { after_break: after, after_continue: after, pass });
        let after_continue = live.clone();
        self.block(body, live, Exits { after_break: after, after_continue: &after_continue, pass });
    }

    #[inline(never)]
    fn simple(&mut self, statement: &StmtKind, live: &mut Set, exits: Exits<'_>) {
        match statement {
            StmtKind::Break => live.clone_from(exits.after_break),
            StmtKind::Continue => live.clone_from(exits.after_continue),
            _ if statement.is_jump() => live.clone_from(self.none),
            _ => {}
        }
        visit_writes(self.module, statement, |write| {
            let Some(written) = write.variable.and_then(|id| self.index(id)) else { return };
            debug_assert_eq!(write.extent, Extent::Whole, "what is written in part is in memory");
            live.remove(written);
            if exits.pass == Pass::Record {
                // A copy's source may live on, for both hold the same.
                if let Some(source) = as_copy(self.module, statement).and_then(|[_, source]| self.index(source)) {
                    live.remove(source);
                }
                self.conflicts[written].add_all(live);
            }
        });
        self.read(statement, live);
    }

    fn read(&self, statement: &StmtKind, live: &mut Set) {
        visit_accesses(self.module, statement, |access| {
            let Access::Read(root) = access else { return };
            visit_variables(self.module, root, |id| {
                if let Some(index) = self.index(id) {
                    live.insert(index);
                }
            });
        });
    }

    /// For each candidate, the first of those that it is merged with.
    fn merge(mut self, copies: &[[VarId; 2]]) -> Vec<usize> {
        let mut leaders: Vec<usize> = (0..self.candidates.len()).collect();
        let mut members = vec![self.none.clone(); leaders.len()];
        members.iter_mut().enumerate().for_each(|(index, set)| set.insert(index));
        for &[target, source] in copies {
            let Some((target, source)) = self.index(target).zip(self.index(source)) else { continue };
            let (first, second) = (leaders[target].min(leaders[source]), leaders[target].max(leaders[source]));
            if first != second
                && !self.conflicts[first].meets(&members[second])
                && !self.conflicts[second].meets(&members[first])
            {
                let (conflicts, joining) = (self.conflicts[second].clone(), members[second].clone());
                self.conflicts[first].add_all(&conflicts);
                members[first].add_all(&joining);
                for (index, leader) in leaders.iter_mut().enumerate() {
                    if joining.contains(index) {
                        *leader = first;
                    }
                }
            }
        }
        leaders
    }
}

fn drop_idle_copies(module: &mut Module, block: &mut Block, renamed: &impl Fn(VarId) -> VarId) {
    block.retain_mut(|statement| {
        statement.kind.blocks_mut().for_each(|inner| drop_idle_copies(module, inner, renamed));
        if let Some(result) = statement.kind.result_mut() {
            *result = renamed(*result);
        }
        if let StmtKind::If { .. } = statement.kind {
            return super::tidy_if(module, &mut statement.kind);
        }
        as_copy(module, &statement.kind).is_none_or(|[target, source]| target != source)
    });
}
