//! One pass over the trees that notes what each function does, and how each variable is used.

use glsl_ir::edit::{Branching, Observer, Position, Usage, Usages, Write, find_crowded_locals, own_qualifiers, survey};
use glsl_ir::{
    Effects, Expr, ExprId, ExprKind, FunctionId, Module, SideTable, StmtKind, StorageTraits, VarId, Variable,
};
use smallvec::SmallVec;

/// About how many instructions a loop's control takes: its header, its test and the branches between them.
const LOOP_WORK: u32 = 6;
/// About how many a side of an `if` or a case takes: its label and its branch.
const BLOCK_WORK: u32 = 2;

#[derive(Clone, Copy)]
pub(crate) struct CallSite {
    pub function: FunctionId,
    pub depth: u16,
}

/// One of the things that a function does, in order, before it may have returned or discarded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Opening {
    /// Reads a uniform block, whatever the way that control takes.
    Reads(VarId),
    Calls(FunctionId),
    /// Calls a function under some condition.
    MayCall(FunctionId),
}

/// `size`, `work`, `depth`, `has_effects`, `may_vary`, `discards`, `derives` and `pins_code` come to cover the function's
/// callees too.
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
    /// How many of those pass arguments, and only constants.
    pub constant_callers: u32,
    /// The globals that it mentions, but for those that never change or that other invocations write.
    pub globals: SmallVec<[VarId; 4]>,
    pub opening: SmallVec<[Opening; 2]>,
    pub branching: Branching,
    pub returns_early: bool,
    /// Whether it has a loop or mentions a global, so that constant arguments may not fold it.
    is_open_ended: bool,
    /// Whether it does more than give its result and `out` parameters. To read what another invocation may be about to
    /// write counts, since the function or its caller may be waiting for that.
    pub has_effects: bool,
    /// Whether its result may depend on more than its arguments, private variables and what never changes.
    pub may_vary: bool,
    /// Whether it may end the invocation.
    pub discards: bool,
    /// Whether it takes a derivative.
    pub derives: bool,
    /// Whether it has an intrinsic that no computation may move across.
    pub pins_code: bool,
    pub is_called_when_continuing: bool,
    /// Whether an intrinsic calls it, so that it must stay a function.
    pub is_passed: bool,
    pub is_inlined: bool,
}

impl FunctionSummary {
    /// Whether it computes its result from its arguments and constants alone, without a loop or a call.
    pub fn is_arithmetic(&self) -> bool {
        !(self.has_effects || self.may_vary || self.is_open_ended) && self.calls.is_empty()
    }
}

pub(super) type FunctionSummaries = SideTable<FunctionId, FunctionSummary>;

/// Summarizes `functions`, of which callees come first.
pub(super) fn summarize(module: &Module, functions: &[FunctionId]) -> (FunctionSummaries, Usages) {
    let mut summaries = module.functions.side_table(FunctionSummary::default());
    let mut usages = module.variables.side_table(Usage::default());
    // Callers first, so that a function's summary can take over what they have noted in it.
    for &id in functions.iter().rev() {
        let summary = FunctionSummary { has_effects: !module[id].is_defined, ..std::mem::take(&mut summaries[id]) };
        let mut scan = Scan { module, summary, callees: &mut summaries, reach: Reach::Always };
        scan.summary.branching = survey(module, &module[id].body, &mut usages, &mut scan);
        find_crowded_locals(module, &module[id].body, scan.summary.branching, &mut usages);
        summaries[id] = scan.summary;
    }
    (summaries, usages)
}

struct Scan<'a> {
    module: &'a Module,
    summary: FunctionSummary,
    callees: &'a mut FunctionSummaries,
    reach: Reach,
}

/// Whether a call of the function gets to the statement, as far as its own jumps go.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Always,
    /// Always, and it is a loop, so the next statement is its first and is reached too.
    AlwaysIntoLoop,
    Sometimes,
    /// It may return or discard, so nothing from here on is sure to run.
    PastExit,
}

impl Reach {
    /// That of `statement`, which is the next one.
    fn next(self, statement: &StmtKind, depth: u16) -> Self {
        let is_inner_exit = depth > 0 && (matches!(statement, StmtKind::Return(_)) || statement.ends_invocation());
        if self == Self::PastExit || is_inner_exit {
            Self::PastExit
        } else if depth > 0 && (self != Self::AlwaysIntoLoop || matches!(statement, StmtKind::Break)) {
            Self::Sometimes
        } else if matches!(statement, StmtKind::Loop { .. }) {
            Self::AlwaysIntoLoop
        } else {
            Self::Always
        }
    }
}

impl Observer for Scan<'_> {
    #[inline]
    fn statement(&mut self, statement: &StmtKind, Position { depth, is_continuing }: Position) {
        self.reach = self.reach.next(statement, depth);
        let summary = &mut self.summary;
        summary.size += 1;
        match *statement {
            StmtKind::Assign { .. } | StmtKind::Break | StmtKind::Continue => {}
            StmtKind::If { .. } | StmtKind::Switch { .. } => {
                for _ in statement.blocks() {
                    summary.work += BLOCK_WORK;
                    summary.depth = summary.depth.max(depth + 1);
                }
            }
            StmtKind::Loop { .. } => {
                summary.work += LOOP_WORK;
                summary.is_open_ended = true;
                summary.depth = summary.depth.max(depth + 1);
            }
            StmtKind::Return(_) => summary.returns_early |= depth > 0,
            StmtKind::Discard => (summary.discards, summary.has_effects) = (true, true),
            StmtKind::Call { function, arguments, .. } => {
                summary.work += 1;
                summary.calls.push(CallSite { function, depth });
                match self.reach {
                    Reach::Always | Reach::AlwaysIntoLoop => summary.opening.push(Opening::Calls(function)),
                    Reach::Sometimes => summary.opening.push(Opening::MayCall(function)),
                    Reach::PastExit => {}
                }
                let callee = &mut self.callees[function];
                let is_constant = |&argument: &ExprId| matches!(self.module[argument].kind, ExprKind::Constant(_));
                callee.callers += 1;
                callee.constant_callers +=
                    u32::from(!arguments.is_empty() && self.module[arguments].iter().all(is_constant));
                callee.is_called_when_continuing |= is_continuing || summary.is_called_when_continuing;
            }
            StmtKind::Intrinsic { intrinsic, .. } => {
                summary.work += 1;
                self.module.visit_callees(statement, |function| {
                    summary.calls.push(CallSite { function, depth });
                    self.callees[function].is_passed = true;
                });
                summary.may_vary |= !intrinsic.is_pure();
                summary.discards |= statement.ends_invocation();
                summary.pins_code |= intrinsic.effects().contains(Effects::PINS_CODE);
                summary.has_effects |= intrinsic.effects().contains(Effects::OBSERVABLE);
            }
        }
    }

    #[inline(always)]
    fn read(&mut self, Expr { kind: node, .. }: &Expr, _: Option<&Expr>) {
        let (module, summary) = (self.module, &mut self.summary);
        summary.size += 1;
        summary.work += u32::from(!matches!(node, ExprKind::Constant(_) | ExprKind::Variable(_)));
        match *node {
            ExprKind::Variable(variable) => {
                summary.has_effects |= !own_qualifiers(module, node).is_empty();
                self.mention(variable);
            }
            ExprKind::Member(..) => {
                summary.has_effects = summary.has_effects || !own_qualifiers(module, node).is_empty()
            }
            ExprKind::Deref(_) => summary.may_vary = true,
            ExprKind::Operation(..) | ExprKind::Texture(_) => summary.derives |= module.takes_derivative(node),
            ExprKind::Constant(_) | ExprKind::Element(..) | ExprKind::Swizzle(..) | ExprKind::Construct(_) => {}
        }
    }

    #[inline(always)]
    fn write(&mut self, write: Write) {
        match write.variable {
            Some(variable) => {
                self.mention(variable);
                let Variable { storage, ty, .. } = self.module[variable];
                self.summary.has_effects =
                    self.summary.has_effects || !storage.is_local() || self.module.types.has_object(ty);
            }
            None => {
                // The dereference counts as a node.
                self.summary.size += 1;
                self.summary.work += 1;
                self.summary.has_effects = true;
            }
        }
    }
}

impl Scan<'_> {
    #[inline(always)]
    fn mention(&mut self, variable: VarId) {
        if !self.module[variable].storage.is_local() {
            self.mention_global(variable);
        }
    }

    #[inline(never)]
    fn mention_global(&mut self, variable: VarId) {
        let declared = &self.module[variable];
        self.summary.is_open_ended = true;
        if self.module.never_changes(variable) {
            let read = Opening::Reads(variable);
            if self.reach == Reach::Always
                && self.summary.opening.last() != Some(&read)
                && self.module.is_bound_block(variable)
            {
                self.summary.opening.push(read);
            }
            return;
        }
        self.summary.may_vary |= !declared.storage.has(StorageTraits::PER_INVOCATION);
        self.summary.has_effects |= declared.storage.has(StorageTraits::COHERENT);
        if !declared.storage.has(StorageTraits::SHARED) && self.summary.globals.last() != Some(&variable) {
            self.summary.globals.push(variable);
        }
    }
}
