//! How each variable is used, which decides where it can live: as an SSA value, in a register, or in memory.
//!
//! The one walk here gives each local a *home*: a block that holds all its mentions, and outside which it is dead.
//! That stands in for liveness analysis, so that a merge or a loop outside the home needs no phi for it (pruned SSA).

use std::slice::from_ref;

use smallvec::SmallVec;

use super::{Access, Branching, Extent, Write, visit_accesses};
use crate::{Expr, ExprId, ExprKind, Module, SideTable, Stmt, StmtKind, Storage, Texture, VarId};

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
    /// Each node of each tree that is read, after the `user` whose operand it is. A root has none.
    fn read(&mut self, _node: &Expr, _user: Option<&Expr>) {}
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
        depth: 0,
        innermost_block: 0,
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
    /// The position of the last of those, and its number.
    depth: u16,
    innermost_block: u32,
    block_count: u32,
    /// The depth of the outermost loop around the statement.
    outermost_loop: Option<u16>,
    is_continuing: bool,
    branching: Branching,
}

impl<'a, O: Observer> Survey<'a, O> {
    /// `break_if` counts as the end of the `continuing` block.
    fn block(&mut self, block: &[Stmt], break_if: Option<ExprId>) {
        let outer = (self.depth, self.innermost_block);
        self.block_count += 1;
        (self.depth, self.innermost_block) = (self.open_blocks.len() as u16, self.block_count);
        self.open_blocks.push(self.block_count);
        self.branching.depth = self.branching.depth.max(self.depth);
        for statement in block {
            self.statement(&statement.kind);
        }
        if let Some(condition) = break_if {
            self.read_tree(condition);
        }
        self.open_blocks.pop();
        (self.depth, self.innermost_block) = outer;
    }

    #[inline]
    fn statement(&mut self, statement: &StmtKind) {
        self.observer.statement(statement, Position { depth: self.depth, is_continuing: self.is_continuing });
        match *statement {
            // The commonest statement by far.
            StmtKind::Assign { target, mask, value } if let ExprKind::Variable(id) = self.module[target].kind => {
                self.read_tree(value);
                self.write(Write { variable: Some(id), extent: mask.map_or(Extent::Whole, Extent::Lanes) });
            }
            StmtKind::Assign { .. } | StmtKind::Call { .. } | StmtKind::Intrinsic { .. } => self.accesses(statement),
            StmtKind::If { condition, ref then, ref otherwise, .. } => {
                self.read_tree(condition);
                self.block(then, None);
                if !otherwise.is_empty() {
                    self.block(otherwise, None);
                }
            }
            StmtKind::Loop { ref body, ref continuing, break_if, .. } => {
                let outer = (self.outermost_loop, self.is_continuing);
                self.outermost_loop.get_or_insert(self.depth);
                self.block(body, None);
                self.is_continuing = true;
                self.block(continuing, break_if);
                (self.outermost_loop, self.is_continuing) = outer;
            }
            StmtKind::Switch { selector, ref cases, .. } => {
                self.read_tree(selector);
                self.branching.jumps += cases.len() as u64;
                cases.iter().for_each(|case| self.block(&case.body, None));
            }
            StmtKind::Break | StmtKind::Continue => self.branching.jumps += 1,
            StmtKind::Return(value) => {
                value.into_iter().for_each(|value| self.read_tree(value));
                self.branching.jumps += 1;
                self.branching.returns += 1;
            }
            StmtKind::Discard => {}
        }
    }

    #[inline(never)]
    fn accesses(&mut self, statement: &StmtKind) {
        visit_accesses(self.module, statement, |access| match access {
            Access::Read(root) => self.read_tree(root),
            Access::Write(write) => self.write(write),
        });
    }

    #[inline]
    fn read_tree(&mut self, root: ExprId) {
        self.read(&[root], None);
    }

    /// Reads `trees`, which are the operands of `user`. It goes on with those of the last one in place of a call.
    fn read<'t>(&mut self, mut trees: &'t [ExprId], mut user: Option<&'t Expr>)
    where
        'a: 't,
    {
        let module = self.module;
        while let [first, rest @ ..] = trees {
            let node = &module[*first];
            self.observer.read(node, user);
            trees = rest;
            let operands = match &node.kind {
                ExprKind::Constant(_) => continue,
                ExprKind::Variable(variable) => {
                    self.mention(*variable, Mention::Uses);
                    continue;
                }
                ExprKind::Operation(_, operands) => operands,
                ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) | ExprKind::Deref(base) => from_ref(base),
                ExprKind::Construct(list) | ExprKind::Texture(Texture { operands: list, .. }) => &module[*list],
                ExprKind::Element(base, index) => {
                    if is_dynamic_index(module, &node.kind)
                        && let Some(variable) = module.root_variable(*base)
                    {
                        self.usages[variable].is_indexed = true;
                    }
                    self.read(from_ref(base), Some(node));
                    from_ref(index)
                }
            };
            if rest.is_empty() {
                (trees, user) = (operands, Some(node));
            } else {
                self.read(operands, Some(node));
            }
        }
    }

    #[inline(always)]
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

    #[inline(always)]
    fn mention(&mut self, variable: VarId, mention: Mention) {
        let (usage, depth) = (&mut self.usages[variable], self.depth);
        // Most locals are mentioned again in the block of their first mention, which is in their home.
        let is_at_home = usage.first_block >= self.innermost_block && usage.home_depth <= depth;
        if is_at_home || self.module[variable].storage != Storage::Local {
            return;
        }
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
