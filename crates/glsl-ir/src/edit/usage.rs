//! How each variable is used, which decides where it can live: as an SSA value, in a register, or in memory.
//!
//! The one walk here gives each local a *home*: a block that holds all its mentions, and outside which it is dead.
//! That stands in for liveness analysis, so that a merge or a loop outside the home needs no phi for it (pruned SSA).

use smallvec::SmallVec;

use super::{Access, Branching, Extent, Write, visit_accesses};
use crate::{ExprId, ExprKind, Module, SideTable, Stmt, StmtKind, Storage, VarId};

/// What is done with one variable.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// How many blocks are around its home, the function's body aside. 0 for all but a [`Storage::Local`].
    pub home_depth: u16,
    /// Whether it is a local whose first mention overwrites it, in a block that holds all its other mentions.
    pub is_defined_first: bool,
    /// How many statements write it, saturating.
    pub writes: u8,
    /// Whether a member, element, column or indexed lane is stored on its own.
    pub has_partial_store: bool,
    /// Whether an array or matrix in it is stored at an index that is no constant.
    pub has_indexed_store: bool,
    /// Whether an array or matrix in it is read or stored at an index that is no constant.
    pub is_indexed: bool,
    /// Whether it would take [too many phis](super::find_crowded_locals) as an SSA value. [`survey`] leaves this alone.
    pub is_crowded: bool,
    /// The number of the block, counting from 1 as they begin, in which it was first mentioned.
    first_block: u32,
    /// The depth outside all loops around that mention.
    depth_outside_loops: u16,
}

impl Usage {
    /// Whether it is a local that only names one value: its one store dominates all its reads.
    pub fn is_single_value(self) -> bool {
        self.is_defined_first && self.writes == 1 && !self.is_indexed
    }
}

/// The [`Usage`] of each variable.
pub type Usages = SideTable<VarId, Usage>;

/// Where a statement stands in its function.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// How many blocks are around it, the function's body aside.
    pub depth: u16,
    /// Whether one of them is a loop's `continuing` block.
    pub is_continuing: bool,
}

/// Sees what [`survey`] walks over, for a caller that would otherwise walk the function again. `()` sees nothing.
pub trait Observer {
    /// Each statement, before its trees and blocks.
    fn statement(&mut self, _statement: &StmtKind, _position: Position) {}
    /// Each node of each tree that is read.
    fn read(&mut self, _node: &ExprKind) {}
    /// Each store.
    fn write(&mut self, _write: Write) {}
}

impl Observer for () {}

/// Adds what a function's `body` does to `usages`.
pub fn survey(module: &Module, body: &[Stmt], usages: &mut Usages, observer: &mut impl Observer) -> Branching {
    let (open_blocks, branching) = Default::default();
    let mut survey = Survey {
        module,
        usages,
        observer,
        open_blocks,
        block_count: 0,
        outermost_loop: None,
        is_continuing: false,
        branching,
    };
    survey.block(body, None);
    survey.branching
}

struct Survey<'a, O> {
    module: &'a Module,
    usages: &'a mut Usages,
    observer: &'a mut O,
    /// The numbers of the blocks around the statement.
    open_blocks: SmallVec<[u32; 16]>,
    block_count: u32,
    /// The depth of the outermost loop around the statement.
    outermost_loop: Option<u16>,
    is_continuing: bool,
    branching: Branching,
}

impl<O: Observer> Survey<'_, O> {
    fn depth(&self) -> u16 {
        self.open_blocks.len() as u16 - 1
    }

    /// `break_if` counts as the end of the `continuing` block.
    fn block(&mut self, block: &[Stmt], break_if: Option<ExprId>) {
        self.block_count += 1;
        self.open_blocks.push(self.block_count);
        self.branching.depth = self.branching.depth.max(self.depth());
        for statement in block {
            self.statement(&statement.kind);
        }
        if let Some(condition) = break_if {
            self.read(condition);
        }
        self.open_blocks.pop();
    }

    fn statement(&mut self, statement: &StmtKind) {
        self.observer.statement(statement, Position { depth: self.depth(), is_continuing: self.is_continuing });
        if let StmtKind::Loop { body, continuing, break_if, .. } = statement {
            let outer = (self.outermost_loop, self.is_continuing);
            self.outermost_loop.get_or_insert(self.open_blocks.len() as u16 - 1);
            self.block(body, None);
            self.is_continuing = true;
            self.block(continuing, *break_if);
            (self.outermost_loop, self.is_continuing) = outer;
            return;
        }
        visit_accesses(self.module, statement, |access| match access {
            Access::Read(root) => self.read(root),
            Access::Write(write) => self.write(write),
        });
        match statement {
            StmtKind::If { .. } => statement.blocks().for_each(|block| self.block(block, None)),
            StmtKind::Switch { cases, .. } => {
                self.branching.jumps += cases.len() as u64;
                cases.iter().for_each(|case| self.block(&case.body, None));
            }
            StmtKind::Break | StmtKind::Continue => self.branching.jumps += 1,
            StmtKind::Return(_) => {
                self.branching.jumps += 1;
                self.branching.returns += 1;
            }
            _ => {}
        }
    }

    /// Half of all nodes are leaves, which need no call.
    #[inline(always)]
    fn read(&mut self, expr: ExprId) {
        let kind = &self.module[expr].kind;
        self.observer.read(kind);
        match *kind {
            ExprKind::Constant(_) => {}
            ExprKind::Variable(variable) => self.mention(variable, Mention::Uses),
            _ => self.read_operands(kind),
        }
    }

    fn read_operands(&mut self, kind: &ExprKind) {
        let module = self.module;
        if let ExprKind::Element(base, _) = *kind
            && is_dynamic_index(module, kind)
            && let Some(variable) = module.root_variable(base)
        {
            self.usages[variable].is_indexed = true;
        }
        module.visit_operands(kind, |operand| self.read(operand));
    }

    #[inline]
    fn write(&mut self, write: Write) {
        self.observer.write(write);
        self.branching.stores += 1;
        let Some(variable) = write.variable else { return };
        self.mention(variable, if write.extent == Extent::Whole { Mention::Overwrites } else { Mention::Uses });
        let usage = &mut self.usages[variable];
        usage.writes = usage.writes.saturating_add(1);
        let Extent::Part(mut place) = write.extent else { return };
        usage.has_partial_store = true;
        while let kind @ (ExprKind::Element(base, _) | ExprKind::Member(base, _)) = &self.module[place].kind {
            // Only a device knows how many components a cooperative matrix has, so no store splits one.
            usage.has_indexed_store |= is_dynamic_index(self.module, kind) || self.module.ty(*base).is_cooperative();
            place = *base;
        }
        usage.is_indexed |= usage.has_indexed_store;
    }

    #[inline]
    fn mention(&mut self, variable: VarId, mention: Mention) {
        if self.module[variable].storage != Storage::Local {
            return;
        }
        let depth = self.depth();
        let usage = &mut self.usages[variable];
        if usage.first_block == 0 {
            usage.first_block = self.block_count;
            usage.depth_outside_loops = self.outermost_loop.unwrap_or(depth);
            usage.is_defined_first = mention == Mention::Overwrites;
            // Unless it is overwritten first, it may carry a value from one round of a loop to the next.
            usage.home_depth = if usage.is_defined_first { depth } else { usage.depth_outside_loops };
            return;
        }
        // Its home grows until it is an open block that had begun at the first mention.
        while self.open_blocks.get(usize::from(usage.home_depth)).is_none_or(|&number| number > usage.first_block) {
            usage.home_depth = (usage.home_depth - 1).min(usage.depth_outside_loops);
            usage.is_defined_first = false;
        }
    }
}

/// Whether what a variable held before a mention may still matter.
#[derive(Clone, Copy, PartialEq)]
enum Mention {
    Overwrites,
    Uses,
}

/// Whether `node` takes an element or column at an index that is no constant. Any lane can be picked from a value.
#[inline]
fn is_dynamic_index(module: &Module, node: &ExprKind) -> bool {
    matches!(*node, ExprKind::Element(base, index) if module.as_constant(index).is_none() && !module.ty(base).has_lanes())
}
