//! One pass over the trees that notes how each function and variable is used.

use glsl_ir::edit::{Access, Extent, Write, visit_accesses};
use glsl_ir::{Effects, ExprId, ExprKind, FunctionId, Module, Stmt, StmtKind, Storage, VarId};
use smallvec::SmallVec;

use super::Plan;

#[derive(Clone, Copy)]
pub(crate) struct CallSite {
    pub function: FunctionId,
    pub depth: u16,
}

/// `size`, `work`, `depth`, `has_effects`, `may_vary` and `discards` come to cover the function's callees too.
#[derive(Clone, Default)]
pub(crate) struct FunctionSummary {
    /// Its statements and expression nodes.
    pub size: u32,
    /// About how many instructions it takes.
    pub work: u32,
    /// How deep its blocks nest.
    pub depth: u16,
    pub calls: SmallVec<[CallSite; 2]>,
    /// How many calls of it there are.
    pub callers: u32,
    /// The private and output variables that it mentions.
    pub globals: SmallVec<[VarId; 4]>,
    pub returns_early: bool,
    /// Whether it does more than give its result and `out` parameters.
    pub has_effects: bool,
    /// Whether its result may depend on more than its arguments, private variables and what never changes.
    pub may_vary: bool,
    pub discards: bool,
    pub is_called_when_continuing: bool,
    pub is_inlined: bool,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct VariableSummary {
    /// A local's value is dead outside the block of this depth that holds its mentions.
    pub home_depth: u16,
    pub is_stored: bool,
    /// Whether it is a private variable that holds its initializer throughout.
    pub is_constant: bool,
    pub has_partial_store: bool,
    /// Whether an array's element or a matrix's column is stored at an index that is no constant.
    pub has_indexed_store: bool,
    /// Whether it is a global that the entry point does not have to itself.
    pub is_shared: bool,
    /// Whether nothing but indexed stores keeps it from being a value.
    pub is_splittable: bool,
    /// The number of the block, counting from 1 as they begin, in which it was first mentioned.
    first_block: u32,
    /// The depth outside all loops around that mention.
    depth_outside_loops: u16,
}

impl VariableSummary {
    /// Whether the walk tracks what it holds. If not, it is loaded and stored.
    #[inline]
    pub fn is_value(&self) -> bool {
        self.is_splittable && !self.has_indexed_store
    }
}

pub(super) fn summarize(module: &Module, functions: &[FunctionId]) -> Plan {
    let plan = Plan {
        functions: module.functions.side_table(FunctionSummary::default()),
        variables: module.variables.side_table(VariableSummary::default()),
        size: 0,
    };
    let summary = FunctionSummary::default();
    let mut scan =
        Scan { module, plan, summary, blocks: SmallVec::new(), block_count: 0, loop_start: None, continuing: 0 };
    // Callers first, so that a function's summary can take over what they have noted in it.
    for &id in functions.iter().rev() {
        scan.summary = std::mem::take(&mut scan.plan.functions[id]);
        scan.summary.has_effects = !module[id].is_defined;
        scan.continuing = scan.summary.is_called_when_continuing.into();
        scan.block(&module[id].body, None);
        scan.plan.functions[id] = std::mem::take(&mut scan.summary);
    }
    scan.plan
}

struct Scan<'a> {
    module: &'a Module,
    plan: Plan,
    summary: FunctionSummary,
    /// The numbers of the blocks around the statement.
    blocks: SmallVec<[u32; 16]>,
    block_count: u32,
    /// The depth of the outermost loop around the statement.
    loop_start: Option<u16>,
    /// How many continuing blocks are around the statement.
    continuing: u32,
}

impl Scan<'_> {
    fn depth(&self) -> u16 {
        self.blocks.len() as u16 - 1
    }

    fn block(&mut self, block: &[Stmt], then_read: Option<ExprId>) {
        self.block_count += 1;
        self.blocks.push(self.block_count);
        self.summary.depth = self.summary.depth.max(self.depth());
        block.iter().for_each(|statement| self.statement(&statement.kind));
        then_read.into_iter().for_each(|expr| self.read(expr));
        self.blocks.pop();
    }

    fn statement(&mut self, statement: &StmtKind) {
        self.summary.size += 1;
        match statement {
            StmtKind::Loop { body, continuing, break_if, .. } => {
                self.summary.work += 6;
                let outer = self.loop_start;
                self.loop_start = outer.or(Some(self.depth()));
                self.block(body, None);
                self.continuing += 1;
                self.block(continuing, *break_if);
                self.continuing -= 1;
                self.loop_start = outer;
            }
            _ => {
                visit_accesses(self.module, statement, |access| match access {
                    Access::Read(root) => self.read(root),
                    Access::Write(write) => self.write(write),
                });
                self.effects(statement);
                for block in statement.blocks() {
                    self.summary.work += 2;
                    self.block(block, None);
                }
            }
        }
    }

    fn effects(&mut self, statement: &StmtKind) {
        match *statement {
            StmtKind::Return(_) => self.summary.returns_early |= self.depth() > 0,
            StmtKind::Discard | StmtKind::Terminate => (self.summary.discards, self.summary.has_effects) = (true, true),
            StmtKind::Call { function, .. } => {
                self.summary.work += 1;
                self.summary.calls.push(CallSite { function, depth: self.depth() });
                let callee = &mut self.plan.functions[function];
                callee.callers += 1;
                callee.is_called_when_continuing |= self.continuing > 0;
            }
            StmtKind::Intrinsic { intrinsic, .. } => {
                self.summary.work += 1;
                self.summary.may_vary = true;
                self.summary.has_effects |= intrinsic.effects().contains(Effects::OBSERVABLE);
            }
            _ => {}
        }
    }

    fn read(&mut self, expr: ExprId) {
        self.summary.size += 1;
        match &self.module[expr].kind {
            ExprKind::Constant(_) => {}
            ExprKind::Variable(variable) => self.mention(*variable, false),
            kind => {
                self.summary.work += 1;
                self.summary.may_vary |= matches!(kind, ExprKind::Deref(_));
                self.module.visit_operands(kind, |operand| self.read(operand));
            }
        }
    }

    fn write(&mut self, write: Write) {
        let Some(variable) = write.variable else {
            // The dereference counts as a node.
            self.summary.size += 1;
            self.summary.work += 1;
            self.summary.has_effects = true;
            return;
        };
        self.mention(variable, write.extent == Extent::Whole);
        self.summary.has_effects |= !self.module[variable].storage.is_local();
        let summary = &mut self.plan.variables[variable];
        summary.is_stored = true;
        if let Extent::Part(place) = write.extent {
            summary.has_partial_store = true;
            summary.has_indexed_store |= is_indexed(self.module, place);
        }
    }

    fn mention(&mut self, variable: VarId, overwrites: bool) {
        let depth = self.depth();
        let summary = &mut self.plan.variables[variable];
        let storage = self.module[variable].storage;
        self.summary.may_vary |= !(storage.is_local() || storage.is_read_only() || storage == Storage::Private);
        match storage {
            Storage::Local if summary.first_block == 0 => {
                summary.first_block = self.block_count;
                summary.depth_outside_loops = self.loop_start.unwrap_or(depth);
                // Unless it is overwritten first, it may carry a value from one round of a loop to the next.
                summary.home_depth = if overwrites { depth } else { summary.depth_outside_loops };
            }
            Storage::Local => {
                let is_open =
                    |depth: u16| self.blocks.get(usize::from(depth)).is_some_and(|&n| n <= summary.first_block);
                while !is_open(summary.home_depth) {
                    summary.home_depth = (summary.home_depth - 1).min(summary.depth_outside_loops);
                }
            }
            Storage::Private | Storage::Output if self.summary.globals.last() != Some(&variable) => {
                self.summary.globals.push(variable);
            }
            _ => {}
        }
    }
}

fn is_indexed(module: &Module, place: ExprId) -> bool {
    match module[place].kind {
        ExprKind::Element(base, index) if !module.ty(base).has_lanes() && module.as_constant(index).is_none() => true,
        ExprKind::Element(base, _) | ExprKind::Member(base, _) => is_indexed(module, base),
        _ => false,
    }
}
