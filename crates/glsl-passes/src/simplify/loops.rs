//! Loops: fully unrolled if that turns out small, and else given a phi for each variable that they write.
//!
//! There is no analysis of trip counts. Unrolling is a [trial](super::targets) that walks round after round, and
//! succeeds if constant folding makes an exit certain.

use glsl_ir::edit::visit_writes;
use glsl_ir::{
    Effects, ExprId, ExprKind, Flags, Hint, LoopHints, Op, Span, Stmt, StmtKind, Type, VarId, visit_statements,
};
use smallvec::{SmallVec, smallvec};

use super::targets::{JumpKind, TargetKind};
use super::{Flow, Simplifier, Walked};
use crate::build::Motion;
use crate::graph::{Action, Kind, Merge, MergeId, ValueId, Values};
use crate::{Budget, Level, Transformations};

/// About how many instructions a loop's control takes.
const LOOP_COST: u32 = 10;
/// How many more instructions `-O` spends to be rid of a loop.
const UNROLL_GROWTH: u32 = 16;
/// How many it spends if the elements of a local array may then become values.
const ARRAY_UNROLL_GROWTH: u32 = 128;
/// The most that it spends on copies of loops that stay. The driver sees `[[unroll]]` too, and can unroll the whole nest
/// once it knows the specialization constants.
const NEST_UNROLL_GROWTH: u32 = 128;
const MAX_UNROLLED_ROUNDS: u32 = 256;
/// An aggregate with no more components gets a phi for each of its parts.
const MAX_SPLIT_PHI: u32 = 256;

pub(super) struct Loop<'a> {
    pub body: &'a [Stmt],
    pub continuing: &'a [Stmt],
    pub break_if: Option<ExprId>,
    pub hints: LoopHints,
}

/// What the statements of a loop may write.
#[derive(Default)]
struct Writes {
    /// Those that live on from one round to the next.
    values: SmallVec<[VarId; 8]>,
    memory: bool,
    /// Whether that includes an array that is in memory only because of its indices.
    indexed_array: bool,
    statements: usize,
}

/// The variables that go round a loop, each with its value at the start of a round.
type Carried = Vec<(VarId, ValueId)>;

/// Whose statements are searched for writes.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Loop,
    /// An inlined callee's, whose locals start afresh with each call.
    Callee,
}

impl Simplifier<'_> {
    #[inline(never)]
    pub(super) fn repeat(&mut self, source: &Loop<'_>) -> Walked {
        let mut writes = Writes::default();
        self.find_writes(source.body, Owner::Loop, &mut writes);
        self.find_writes(source.continuing, Owner::Loop, &mut writes);
        self.spend(writes.statements)?;
        let span = self.build.span;
        if let Some(growth) = self.allowed_growth(source.hints.unrolling, &writes)
            && !self.has_unknown_bound(source)
            && let Some(flow) = self.on_trial(TargetKind::Loop, |this| this.unroll(source, growth))?
        {
            return Ok(flow);
        }
        self.build.span = span;
        self.keep_loop(source, &mut writes)
    }

    fn allowed_growth(&self, hint: Option<Hint>, writes: &Writes) -> Option<u32> {
        let options = self.build.options;
        match (hint, options.level) {
            _ if !options.allows(Transformations::UNROLL) => None,
            (Some(Hint::DontUnroll), _) => None,
            (_, Level::Size) => Some(0),
            (Some(Hint::Unroll), _) => Some(options.max_unroll_growth),
            _ => Some(options.max_unroll_growth.min(if writes.indexed_array {
                ARRAY_UNROLL_GROWTH
            } else {
                UNROLL_GROWTH
            })),
        }
    }

    /// Whether the loop begins by comparing with what is no constant. Even if `0u <= n` lets the first round through,
    /// a trial would only walk that round in vain.
    fn has_unknown_bound(&mut self, source: &Loop<'_>) -> bool {
        let module = self.module;
        let Some(StmtKind::If { condition, then, .. }) = source.body.first().map(|first| &first.kind) else {
            return false;
        };
        let test = match module[*condition].kind {
            ExprKind::Operation(Op::Not, operands) => operands[0],
            _ => *condition,
        };
        let ExprKind::Operation(Op::Less | Op::LessEqual, operands) = &module[test].kind else { return false };
        matches!(then[..], [Stmt { kind: StmtKind::Break, .. }])
            && self.exprs(operands).iter().any(|&operand| self.build.as_constant(operand).is_none())
    }

    fn unroll(&mut self, source: &Loop<'_>, mut growth: u32) -> Walked {
        let earlier_loops = self.walk.kept_loops;
        let (start, mut dearest_round) = (self.build.cost, 0);
        for _ in 0..MAX_UNROLLED_ROUNDS {
            let round_start = self.build.cost;
            let mut flow = self.nested(source.body)?;
            let mut jump = self.take_certain_jump();
            if flow == Flow::Continues || jump == Some(JumpKind::Continue) {
                flow = self.end_of_round(source)?;
                jump = self.take_certain_jump();
            }
            if self.walk.kept_loops > earlier_loops && !self.build.options.free_operands {
                growth = growth.min(NEST_UNROLL_GROWTH);
            }
            dearest_round = dearest_round.max(self.build.cost - round_start);
            if self.build.cost - start > growth.saturating_add(dearest_round + LOOP_COST) {
                break;
            }
            if flow == Flow::Jumped {
                return Ok(if jump.is_some() { Flow::Continues } else { Flow::Jumped });
            }
        }
        if growth == self.build.options.max_unroll_growth {
            self.walk.exhausted.insert(Budget::Unrolling);
        }
        self.give_up()
    }

    /// Walks the continuing block and the test after it as if they ended the body.
    fn end_of_round(&mut self, source: &Loop<'_>) -> Walked {
        match (self.nested(source.continuing)?, source.break_if) {
            (Flow::Continues, Some(condition)) => {
                self.branch(condition, &[StmtKind::Break.at(Span { call: None, ..self.build.span })], &[], None)
            }
            (flow, _) => Ok(flow),
        }
    }

    fn find_writes(&self, block: &[Stmt], owner: Owner, writes: &mut Writes) {
        let module = self.module;
        visit_statements(block, &mut |statement| {
            writes.statements += 1;
            match statement.kind {
                StmtKind::Assign { target, .. } => self.note_write(module.root_variable(target), owner, writes),
                StmtKind::Call { .. } | StmtKind::Intrinsic { .. } => self.note_call(&statement.kind, owner, writes),
                _ => {}
            }
        });
    }

    #[inline(never)]
    fn note_call(&self, call: &StmtKind, owner: Owner, writes: &mut Writes) {
        visit_writes(self.module, call, |write| self.note_write(write.variable, owner, writes));
        match *call {
            StmtKind::Intrinsic { intrinsic, .. } => writes.memory |= intrinsic.effects().contains(Effects::OBSERVABLE),
            StmtKind::Call { function, .. } => {
                // Even a call without effects passes its arguments through memory.
                writes.memory = true;
                if self.plan.functions[function].is_inlined && self.plan.functions[function].has_effects {
                    self.find_writes(&self.module[function].body, Owner::Callee, writes);
                }
            }
            _ => unreachable!("it is a call or an intrinsic"),
        }
    }

    #[inline]
    fn note_write(&self, variable: Option<VarId>, owner: Owner, writes: &mut Writes) {
        match variable {
            // An opaque parameter stands for an object in memory.
            Some(id) if self.plan.variables[id].is_value() && !self.module.types.has_object(self.module[id].ty) => {
                let may_go_round = owner == Owner::Loop || !self.module[id].storage.is_local();
                if may_go_round && self.walk.state.is_alive_at(id, self.depth) {
                    writes.values.push(id);
                }
            }
            _ => {
                writes.memory = true;
                writes.indexed_array |= variable.is_some_and(|id| self.plan.variables[id].is_splittable);
            }
        }
    }

    fn keep_loop(&mut self, source: &Loop<'_>, writes: &mut Writes) -> Walked {
        if writes.memory {
            self.walk.memory.forget_all();
        } else {
            self.forget_shared_variables();
        }
        self.walk.kept_loops += 1;
        let earlier_loads = self.walk.memory.shared_loads;
        let (span, entry) = (self.build.span, self.build.step(Action::edge()));
        let header = self.build.graph.merges.add(Merge { edges: smallvec![entry] });
        let start = self.walk.state.checkpoint();
        let scope = self.build.open_loop_scope();
        let carried = self.carry(writes, header);
        let first_jump = self.enter_target(TargetKind::Loop, start);
        let body = self.build.open_region();
        let mut flow = self.nested(source.body)?;

        let mut continues = self.take_jumps(first_jump, JumpKind::Continue);
        let (mut continuing, mut last_test) = (None, None);
        if !continues.edges.is_empty() {
            if flow == Flow::Continues {
                continues.edges.push(self.edge(start, self.depth)?);
            }
            self.build.close_region();
            self.build.step(Action::Nothing);
            continuing = Some(self.build.open_region());
            self.walk.state.restart(start);
            self.merge(&continues.edges)?;
            flow = self.nested(source.continuing)?;
            if let Some(condition) = source.break_if.filter(|_| flow == Flow::Continues) {
                last_test = Some((self.expr(condition), self.edge(start, self.depth)?));
            }
        } else if flow == Flow::Continues {
            flow = self.end_of_round(source)?;
        }
        self.build.span = span;
        let break_if = self.go_round(header, &carried, flow, last_test.as_ref().map(|(condition, _)| *condition));
        self.build.close_region();
        self.build.step(Action::Nothing);
        self.build.close_region();
        self.walk.state.undo(start);

        let mut exits = self.take_jumps(first_jump, JumpKind::Break);
        self.walk.targets.pop();
        exits.edges.extend(last_test.map(|(_, edge)| edge));
        exits.sites.append(&mut continues.sites);
        let (hints, may_wait) = (source.hints, self.walk.memory.shared_loads > earlier_loads);
        self.build.step(Action::Loop { scope, body, continuing, break_if, jumps: exits.sites, hints, may_wait });
        self.merge(&exits.edges)?;
        Ok(if exits.edges.is_empty() { Flow::Jumped } else { Flow::Continues })
    }

    /// Gives phis to the variables that the loop writes.
    #[inline(never)]
    fn carry(&mut self, writes: &mut Writes, header: MergeId) -> Carried {
        writes.values.sort_unstable();
        writes.values.dedup();
        let carry_one = |&variable: &VarId| {
            let initial = self.variable(variable);
            let value = self.header_phis(initial, self.module[variable].decorations.flags.precision(), header);
            self.write_variable(variable, value);
            (variable, value)
        };
        writes.values.iter().map(carry_one).collect()
    }

    fn header_phis(&mut self, initial: ValueId, precision: Flags, header: MergeId) -> ValueId {
        let (ty, types) = (self.build.ty(initial), &self.module.types);
        if !ty.is_aggregate() || types.components(ty) > MAX_SPLIT_PHI {
            return self.build.unique(Kind::Phi(header), &[initial], ty, precision, Motion::Guarded);
        }
        let parts = self.build.parts(initial).into_iter().enumerate();
        let phis: Values = parts
            .map(|(at, part)| {
                let member = types.members(ty).get(at);
                self.header_phis(part, member.map_or(precision, |member| member.decorations.flags.precision()), header)
            })
            .collect();
        self.build.compose(ty, &phis, precision)
    }

    /// Adds the edge back to the start. Gives a value that keeps `last_test` from before the phis change.
    #[inline(never)]
    fn go_round(
        &mut self,
        header: MergeId,
        carried: &Carried,
        flow: Flow,
        last_test: Option<ValueId>,
    ) -> Option<ValueId> {
        let mut phis = Vec::new();
        for &(variable, first) in carried {
            let next = if flow == Flow::Continues { self.variable(variable) } else { first };
            self.pair_up(first, next, &mut phis);
        }
        let entry = self.build.graph[header].edges[0];
        let back = (flow == Flow::Continues).then(|| self.build.step(Action::edge()));
        self.build.graph[header].edges.extend(back);
        for (phi, next) in phis {
            match back.filter(|_| next != phi) {
                Some(back) => {
                    self.build.graph[phi].operands.push(next);
                    self.copy_on_edge(entry, phi, self.build.graph[phi].operands[0]);
                    self.copy_on_edge(back, phi, next);
                }
                None => self.build.graph[phi].kind = Kind::Copy,
            }
        }
        let (condition, back) = last_test.zip(back)?;
        let merge = self.build.graph.merges.add(Merge { edges: smallvec![back] });
        let kept = self.build.unique(Kind::Phi(merge), &[condition], Type::BOOL, Flags::empty(), Motion::Guarded);
        self.copy_on_edge(back, kept, condition);
        Some(kept)
    }

    /// Lists each phi in `first` with the part of `next` that takes its place.
    fn pair_up(&mut self, first: ValueId, next: ValueId, phis: &mut Vec<(ValueId, ValueId)>) {
        if self.build.kind(first) != Kind::Compose {
            return phis.push((first, next));
        }
        for (index, part) in (0..).zip(self.build.graph[first].operands.clone()) {
            let next = self.build.part(next, index);
            self.pair_up(part, next, phis);
        }
    }
}
