//! Step 2: one forward walk over a function, which tracks what each variable holds and builds the graph in SSA form
//! (mem2reg). Copies and constants propagate because a variable is only a name for a value.
//!
//! Inlined calls, pruned branches and unrolled rounds of a loop are just more statements for the same walk.

mod branches;
mod calls;
mod debug;
mod exprs;
mod flatten;
mod loops;
mod memory;
mod merge;
mod state;
mod targets;

use std::collections::BTreeSet;

use debug::Frame;
use glsl_ir::debug::DebugInfo;
use glsl_ir::{FunctionId, Module, SideTable, Stmt, StmtKind, VarId};
use memory::Memory;
use state::State;
use targets::{Jump, JumpKind, Target};

use crate::build::{Builder, Tables};
use crate::graph::{Action, ValueId};
use crate::prepare::Plan;
use crate::{Budget, Options};

/// The fuel of any module, however small. A statement costs [`FUEL_PER_STATEMENT`], and a merged variable 1 an edge.
const BASE_FUEL: u64 = 4_000_000;
/// The fuel that each node of the module adds, which keeps the optimizer's time linear.
const FUEL_PER_NODE: u64 = 64;
const FUEL_PER_STATEMENT: usize = 4;
/// How much of the fuel trials may burn, in the same two parts.
const BASE_TRIAL_FUEL: u64 = 50_000;
const TRIAL_FUEL_PER_NODE: u64 = 4;

/// The walk has used up [`Budget::Fuel`].
#[derive(Debug)]
pub(crate) struct OutOfFuel;

/// What the walks of all functions of a module share. Its memory serves one module after another.
#[derive(Default)]
pub(crate) struct Walk {
    /// They hold the graph of the last function.
    pub tables: Tables,
    state: State,
    memory: Memory,
    /// The loops and switches around the statement.
    targets: Vec<Target>,
    /// The jumps to them so far.
    jumps: Vec<Jump>,
    /// The conditions of the branches around the statement, each with the side that was taken.
    conditions: Vec<(ValueId, bool)>,
    /// The outputs or `out` parameters that are tracked as values, and so stored when the function returns.
    results: Vec<VarId>,
    /// The work that is left before the optimizer gives up.
    fuel: u64,
    /// The work that is left for unrolling and pruning that may be taken back.
    trial_fuel: u64,
    /// The budgets whose end has kept a loop or switch as it is.
    pub exhausted: BTreeSet<Budget>,
    /// How many loops have stayed loops, in trials too.
    kept_loops: u64,
    accesses: SideTable<VarId, Accesses>,
}

bitflags::bitflags! {
    /// What the walk has done with an array which was to stay in memory only because of its indices.
    #[derive(Clone, Copy)]
    struct Accesses: u8 {
        const CONSTANT_INDEX_STORE = 1 << 0;
        const UNKNOWN_INDEX_STORE = 1 << 1;
        const CONSTANT_INDEX_LOAD = 1 << 2;
        const UNKNOWN_INDEX_LOAD = 1 << 3;
        /// A stored value is no constant.
        const UNKNOWN_VALUE = 1 << 4;
    }
}

impl Accesses {
    /// Whether its elements can now become values, with something to gain.
    fn free_the_array(self) -> bool {
        // Such a one would only be put together again in memory: no load gets a value, and it is no constant table.
        let is_buffer =
            self.contains(Self::UNKNOWN_INDEX_LOAD | Self::UNKNOWN_VALUE) && !self.contains(Self::CONSTANT_INDEX_LOAD);
        self.contains(Self::CONSTANT_INDEX_STORE) && !self.contains(Self::UNKNOWN_INDEX_STORE) && !is_buffer
    }
}

impl Walk {
    /// Makes it ready for the functions of a module.
    pub fn start(&mut self, module: &Module, plan: &Plan) {
        self.state.start(module);
        self.fuel = BASE_FUEL + FUEL_PER_NODE * plan.size;
        self.trial_fuel = BASE_TRIAL_FUEL + TRIAL_FUEL_PER_NODE * plan.size;
        self.kept_loops = 0;
        self.accesses.truncate(0);
        self.accesses.grow_like(&module.variables, Accesses::empty());
    }

    /// Builds a function in the empty graph of `tables`. `finish` may go on building it.
    pub fn simplify(
        &mut self,
        module: &mut Module,
        id: FunctionId,
        plan: &Plan,
        options: &Options,
        finish: impl FnOnce(&mut Builder<'_>),
    ) -> Result<(), OutOfFuel> {
        let mut constants = std::mem::take(&mut module.constants);
        let mut debug = module.debug.take();
        // A guess that spares the tables most of their growing: three values for four nodes.
        let expected_values = plan.functions[id].size as usize * 3 / 4 + 8;
        let mut simplifier = Simplifier {
            build: Builder::new(module, &mut constants, options, std::mem::take(&mut self.tables), expected_values),
            module,
            plan,
            walk: self,
            returned: None,
            depth: 0,
            inlining: 0,
            debug: debug.as_deref_mut(),
            frame: Frame::Own,
        };
        simplifier.build.traces = simplifier.debug.is_some();
        let result = match simplifier.function(id) {
            Ok(()) => {
                finish(&mut simplifier.build);
                Ok(())
            }
            Err(Stop::OutOfFuel) => Err(OutOfFuel),
            Err(Stop::TakeBack(_)) => unreachable!("each trial catches its own failure"),
        };
        self.tables = simplifier.build.finish();
        (module.constants, module.debug) = (constants, debug);
        self.memory.clear();
        self.targets.clear();
        self.jumps.clear();
        self.conditions.clear();
        self.results.clear();
        result
    }

    pub fn freed_an_array(&self) -> bool {
        self.accesses.iter().any(|(_, accesses)| accesses.free_the_array())
    }
}

/// Whether control comes out at the end of what was walked.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    Continues,
    Jumped,
}

/// Why the walk cannot go on.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    OutOfFuel,
    /// The trial of the target at this position has failed.
    TakeBack(usize),
}

type Walked<T = Flow> = Result<T, Stop>;

struct Simplifier<'a> {
    build: Builder<'a>,
    module: &'a Module,
    plan: &'a Plan,
    walk: &'a mut Walk,
    /// The result of the call that was last inlined.
    returned: Option<ValueId>,
    /// How many blocks of the source, and inlined calls, are around the statement.
    depth: u16,
    /// How many inlined calls are.
    inlining: u16,
    /// The module's, on loan.
    debug: Option<&'a mut DebugInfo>,
    frame: Frame,
}

impl Simplifier<'_> {
    fn spend(&mut self, work: usize) -> Walked<()> {
        self.walk.fuel = self.walk.fuel.checked_sub(work as u64).ok_or(Stop::OutOfFuel)?;
        Ok(())
    }

    /// Walks a block that is one level deeper in the source.
    fn nested(&mut self, block: &[Stmt]) -> Walked {
        self.depth += 1;
        let flow = self.statements(block);
        self.depth -= 1;
        flow
    }

    fn statements(&mut self, block: &[Stmt]) -> Walked {
        self.spend(FUEL_PER_STATEMENT * block.len() + 1)?;
        for statement in block {
            self.move_to(statement.span);
            let flow = match &statement.kind {
                StmtKind::Assign { target, mask, value } => self.assign(*target, *mask, *value),
                StmtKind::If { condition, then, otherwise, hint } => self.branch(*condition, then, otherwise, *hint)?,
                StmtKind::Loop { body, continuing, break_if, hints } => {
                    self.repeat(&loops::Loop { body, continuing, break_if: *break_if, hints: *hints })?
                }
                StmtKind::Switch { selector, cases, hint } => self.switch(*selector, cases, *hint)?,
                StmtKind::Break => self.jump(JumpKind::Break)?,
                StmtKind::Continue => self.jump(JumpKind::Continue)?,
                StmtKind::Return(value) => self.leave_function(*value),
                StmtKind::Discard => {
                    self.build.step(Action::Discard);
                    Flow::Jumped
                }
                call @ StmtKind::Call { function, .. } => self.call(*function, call)?,
                call @ StmtKind::Intrinsic { intrinsic, .. } => self.intrinsic(*intrinsic, call),
            };
            if flow == Flow::Jumped {
                return Ok(flow);
            }
        }
        Ok(Flow::Continues)
    }
}
