//! Finds the variables that are better kept in memory than in SSA form, whose size can be quadratic.
//!
//! A variable that a loop, a switch or an `if` writes gets a phi there, with an operand for each edge. So a thousand
//! variables in a loop with a thousand `break`s take a million operands. Such variables are *crowded*.

use hashbrown::HashMap;

use super::{Usage, Usages, visit_written_variables};
use crate::{Module, Stmt, StmtKind, Storage, StorageTraits, VarId};

/// The phi operands that any function may have.
const FREE_OPERANDS: u64 = 1 << 14;
/// The further ones that each store pays for.
const OPERANDS_PER_STORE: u64 = 32;
/// The most that the globals may take. Their estimate is coarse, so this is generous.
const FREE_OPERANDS_OF_GLOBALS: u64 = 1 << 16;

/// What [`survey`](super::survey) counts of a function, to bound the size of its phis.
#[derive(Clone, Copy, Debug, Default)]
pub struct Branching {
    pub(super) stores: u64,
    /// Its jumps and cases.
    pub(super) jumps: u64,
    pub(super) returns: u64,
    pub(super) depth: u16,
}

impl Branching {
    /// The most phi operands that one store can bring about.
    pub fn edges(self) -> u64 {
        self.jumps + 2 * u64::from(self.depth)
    }

    /// Whether some local may be crowded. For most functions this settles it without a walk.
    pub fn may_crowd(self) -> bool {
        self.stores * self.edges() > self.budget()
    }

    fn budget(self) -> u64 {
        FREE_OPERANDS + OPERANDS_PER_STORE * self.stores
    }
}

/// Sets [`Usage::is_crowded`] for the locals and parameters of a function that has just been surveyed.
pub fn find_crowded_locals(module: &Module, body: &[Stmt], branching: Branching, usages: &mut Usages) {
    if !branching.may_crowd() {
        return;
    }
    let (open, tallies) = (vec![Construct { stores_before: 0, edges: 0 }], HashMap::new());
    let mut estimate = Estimate { module, usages, returns: branching.returns, open, stores: 0, tallies };
    estimate.block(body);
    let mut tallies = estimate.tallies;
    // Each part of an aggregate that is stored on its own may get its own phis.
    for (&variable, tally) in tallies.iter_mut().filter(|&(&variable, _)| usages[variable].has_partial_store) {
        tally.operands *= tally.stores.min(module.types.components(module[variable].ty).into());
    }
    if tallies.values().map(|tally| tally.operands).sum::<u64>() > branching.budget() {
        for (variable, tally) in tallies {
            usages[variable].is_crowded = tally.operands > OPERANDS_PER_STORE * tally.stores;
        }
    }
}

/// Sets [`Usage::is_crowded`] for the outputs and private variables, given the most [edges](Branching::edges) of any
/// function. Inlining may bring any store into any function, and each `return` of `main` stores each output.
pub fn find_crowded_globals(module: &Module, edges: u64, usages: &mut Usages) {
    let takes_operands = |id: VarId, usage: Usage| {
        let storage = module[id].storage;
        storage == Storage::Output || storage.has(StorageTraits::PER_INVOCATION) && usage.writes > 0
    };
    if module.globals.iter().filter(|&&id| takes_operands(id, usages[id])).count() as u64 * edges
        > FREE_OPERANDS_OF_GLOBALS
    {
        for &id in &module.globals {
            let usage = usages[id];
            usages[id].is_crowded = takes_operands(id, usage) && edges > OPERANDS_PER_STORE * u64::from(usage.writes);
        }
    }
}

/// A loop, switch or `if` around the statement.
struct Construct {
    stores_before: u64,
    /// The edges into its merges, and into those of the constructs around it.
    edges: u64,
}

#[derive(Default)]
struct Tally {
    stores: u64,
    /// The number of its last store among all, counting from 1.
    last_store: u64,
    operands: u64,
}

struct Estimate<'a> {
    module: &'a Module,
    usages: &'a Usages,
    returns: u64,
    /// By the depth of their blocks. The first stands for the function.
    open: Vec<Construct>,
    stores: u64,
    tallies: HashMap<VarId, Tally>,
}

impl Estimate<'_> {
    fn block(&mut self, block: &[Stmt]) {
        for Stmt { kind, .. } in block {
            visit_written_variables(self.module, kind, |variable| self.store(variable));
            let own_edges = match kind {
                StmtKind::If { .. } => 2,
                StmtKind::Loop { body, .. } => 2 + jumps(body, Counted::All),
                StmtKind::Switch { cases, .. } => cases.iter().map(|case| 1 + jumps(&case.body, Counted::All)).sum(),
                _ => continue,
            };
            self.open.push(Construct { stores_before: self.stores, edges: self.edges() + own_edges });
            kind.blocks().for_each(|inner| self.block(inner));
            self.open.pop();
        }
    }

    fn edges(&self) -> u64 {
        self.open[self.open.len() - 1].edges
    }

    /// Charges a variable for the constructs inside its home that have not stored it yet.
    fn store(&mut self, variable: VarId) {
        let (storage, edges) = (self.module[variable].storage, self.edges());
        if !storage.is_local() {
            return;
        }
        let tally = self.tallies.entry(variable).or_default();
        if tally.stores == 0 && storage.has(StorageTraits::WRITTEN_BACK) {
            tally.operands = self.returns;
        }
        let charged = self.open[1..].partition_point(|construct| construct.stores_before < tally.last_store);
        tally.operands += edges - self.open[charged.max(self.usages[variable].home_depth.into())].edges;
        self.stores += 1;
        (tally.stores, tally.last_store) = (tally.stores + 1, self.stores);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Counted {
    All,
    /// Inside a switch of the block, which takes the `break`s.
    AllButBreaks,
}

/// How many jumps leave `block`. A `return` counts, since inlining makes it a `break` out of each loop and switch.
fn jumps(block: &[Stmt], counted: Counted) -> u64 {
    let count = |statement: &Stmt| match &statement.kind {
        StmtKind::Break => u64::from(counted == Counted::All),
        StmtKind::Continue | StmtKind::Return(_) => 1,
        StmtKind::Loop { .. } => 0,
        StmtKind::Switch { cases, .. } => cases.iter().map(|case| jumps(&case.body, Counted::AllButBreaks)).sum(),
        other => other.blocks().map(|inner| jumps(inner, counted)).sum(),
    };
    block.iter().map(count).sum()
}
