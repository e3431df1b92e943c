//! Brings each loop into one of the two shapes that GLSL has, which [`Shape::of`] then recognizes.
//!
//! A loop of the IR has a continuing block, and a `for` has room there for one assignment. The rest of that block is
//! copied in front of each `continue` (tail duplication). If that is too much, or if the invocations must meet again
//! before it, as for a barrier, it runs at the start of the next round.

mod counters;
mod exits;
mod order;

use std::mem::take;

use glsl_dialect::feature;
use glsl_ir::edit::ends_in_jump;
use glsl_ir::{
    Block, ExprId, ExprKind, Flags, FunctionId, Module, Op, Operands, Span, Stmt, StmtKind, Storage, Type, VarId,
};
use smallvec::SmallVec;

pub(super) use self::counters::Counters;
use super::trees::{Mentions, as_variable, is_convergent, mentions, negate, operands_of, whole_assignment};

/// How many statements may be copied in front of a loop's `continue`s, in all.
const MAX_COPIES: usize = 256;
/// How many statements a counter's first value or its step may be moved across.
const MAX_DISTANCE: usize = 64;

/// A loop that has been shaped.
#[derive(Clone, Copy)]
pub(super) struct Shape<'a> {
    /// What must hold for a round to start.
    pub condition: Option<ExprId>,
    /// The assignment in the header of a `for`.
    pub step: Option<&'a Stmt>,
    /// Whether it is a `do` loop, which tests `condition` after each round.
    pub tests_last: bool,
    pub body: &'a [Stmt],
}

impl<'a> Shape<'a> {
    /// The shape of the loop that has these parts.
    pub fn of(module: &Module, body: &'a [Stmt], continuing: &'a [Stmt], break_if: Option<ExprId>) -> Self {
        // Shaping has left each exit that belongs in the header as the `not` of the condition for going on.
        let condition_of = |exit: ExprId| operands_of(module, exit, Op::Not).map(|[condition]| condition);
        let step = continuing.first();
        if let Some(exit) = break_if {
            return Self { condition: condition_of(exit), step, tests_last: true, body };
        }
        let condition = body.first().and_then(exit_condition).and_then(condition_of);
        let body = if condition.is_some() { &body[1..] } else { body };
        Self { condition, step, tests_last: false, body }
    }
}

/// The `c` of `if (c) break;`.
fn exit_condition(statement: &Stmt) -> Option<ExprId> {
    match &statement.kind {
        StmtKind::If { condition, then, otherwise, .. } if is_break(then) && otherwise.is_empty() => Some(*condition),
        _ => None,
    }
}

fn is_break(block: &[Stmt]) -> bool {
    block.len() == 1 && ends_in(block, &StmtKind::Break)
}

/// The condition of the `if` that a loop's body starts with, if one side leaves the loop.
fn test_of(body: &[Stmt]) -> Option<ExprId> {
    let StmtKind::If { condition, then, otherwise, .. } = &body.first()?.kind else { return None };
    [then, otherwise].iter().any(|side| ends_in(side, &StmtKind::Break)).then_some(*condition)
}

/// Whether `statement` is an `if` that does nothing but leave the loop, after any number of assignments.
fn is_bare_exit(statement: &Stmt) -> bool {
    let StmtKind::If { then, otherwise, .. } = &statement.kind else { return false };
    otherwise.is_empty() && ends_in(then, &StmtKind::Break) && then[..then.len() - 1].iter().all(is_assignment)
}

fn is_assignment(statement: &Stmt) -> bool {
    matches!(statement.kind, StmtKind::Assign { .. })
}

fn ends_in(block: &[Stmt], jump: &StmtKind) -> bool {
    block.last().is_some_and(|last| last.kind == *jump)
}

/// Whether a `jump` inside `statement` belongs to the statement itself.
fn catches(statement: &Stmt, jump: &StmtKind) -> bool {
    match statement.kind {
        StmtKind::Loop { .. } => true,
        StmtKind::Switch { .. } => *jump == StmtKind::Break,
        _ => false,
    }
}

fn has_continue(statement: &Stmt) -> bool {
    statement.kind == StmtKind::Continue
        || !catches(statement, &StmtKind::Continue) && statement.kind.blocks().flatten().any(has_continue)
}

/// Calls `visit` on each block that ends in a `jump` of the loop whose body is `block`.
fn visit_jumps(block: &mut Block, jump: &StmtKind, visit: &mut impl FnMut(&mut Block)) {
    for statement in block.iter_mut().filter(|statement| !catches(statement, jump)) {
        statement.kind.blocks_mut().for_each(|inner| visit_jumps(inner, jump, visit));
    }
    if ends_in(block, jump) {
        visit(block);
    }
}

/// The locals that the test of a loop compares, if `statement` is a loop.
fn tested_locals(module: &Module, statement: &Stmt) -> SmallVec<[VarId; 4]> {
    let mut locals = SmallVec::new();
    if let StmtKind::Loop { body, .. } = &statement.kind
        && let Some(test) = test_of(body)
    {
        module.visit_tree(test, &mut |node| {
            locals.extend(as_variable(module, node).filter(|&id| module[id].storage == Storage::Local))
        });
    }
    locals
}

/// The constant that `value` adds to or takes from `counter`.
fn stride(module: &Module, counter: VarId, value: ExprId) -> Option<ExprId> {
    let [left, right] = operands_of(module, value, Op::Add).or(operands_of(module, value, Op::Sub))?;
    let is_counter = |side: ExprId| as_variable(module, side) == Some(counter);
    let amount = if is_counter(left) { right } else { is_counter(right).then_some(left)? };
    module.as_constant(amount).is_some().then_some(amount)
}

/// Whether a counted loop must stay a `for`, and its indices formulas, at any price.
fn obeys_appendix_a(module: &Module) -> bool {
    !module.language.allows(&feature::ANY_INDEX)
}

/// Shapes the loops in the `body` of `function`.
pub(super) fn shape(module: &mut Module, function: FunctionId, body: &mut Block) {
    Shaper { module, function }.block(body);
}

struct Shaper<'a> {
    module: &'a mut Module,
    function: FunctionId,
}

/// The parts of a loop, while it is being shaped.
struct Parts<'a> {
    body: &'a mut Block,
    continuing: &'a mut Block,
    break_if: &'a mut Option<ExprId>,
    span: Span,
}

impl Shaper<'_> {
    fn block(&mut self, block: &mut Block) {
        for mut statement in take(block) {
            statement.kind.blocks_mut().for_each(|inner| self.block(inner));
            let mut after = Block::new();
            if let StmtKind::Loop { body, continuing, break_if, .. } = &mut statement.kind {
                let mut parts = Parts { body, continuing, break_if, span: statement.span };
                self.expose_guard(parts.body);
                after = self.clear_exit(&mut parts, block);
                self.shape_loop(parts, block);
            }
            block.push(statement);
            block.append(&mut after);
        }
    }

    /// `before` holds the statements that precede the loop.
    #[inline(never)]
    fn shape_loop(&mut self, mut parts: Parts<'_>, before: &mut Block) {
        if ends_in(parts.body, &StmtKind::Continue) {
            parts.body.pop();
        }
        let mut continues = 0;
        visit_jumps(parts.body, &StmtKind::Continue, &mut |_| continues += 1);
        if continues == 0 {
            self.join_continuing(&mut parts);
        }
        let guard = parts.body.first().and_then(exit_condition).filter(|_| parts.break_if.is_none());
        let test = test_of(parts.body);
        let tail = if continues == 0 { &mut *parts.body } else { &mut *parts.continuing };
        let step = if parts.break_if.is_none() { self.take_step(tail, test) } else { None };

        let is_simple = parts.continuing.iter().all(|statement| statement.kind.blocks().next().is_none());
        if !is_simple || parts.continuing.len() * continues > MAX_COPIES || is_convergent(self.module, parts.continuing)
        {
            parts.continuing.extend(step);
            return self.run_continuing_first(parts, before);
        }
        let copied = take(parts.continuing);
        visit_jumps(parts.body, &StmtKind::Continue, &mut |block| {
            let jump = block.len() - 1;
            block.splice(jump..jump, copied.clone());
        });
        if !ends_in_jump(parts.body) {
            parts.body.extend(copied);
        }

        let counter = step.as_ref().and_then(|step| whole_assignment(self.module, step));
        let is_counted = counter.is_some_and(|(counter, step)| self.move_start_last(before, counter, step));
        parts.continuing.extend(step);
        match (parts.break_if, parts.body.first_mut().map(|first| &mut first.kind)) {
            (Some(exit), _) => {
                let goes_on = negate(self.module, *exit);
                *exit = self.exit_unless(goes_on);
            }
            (None, Some(StmtKind::If { condition, .. })) if guard.is_some() => {
                let counter = counter.filter(|_| is_counted).map(|(counter, _)| counter);
                let reversed = counter.and_then(|counter| self.reverse_comparison(*condition, counter));
                let goes_on = reversed.unwrap_or_else(|| negate(self.module, *condition));
                *condition = self.exit_unless(goes_on);
            }
            _ => {}
        }
    }

    /// Turns a first `if (c) { ... } else break;` into `if (!c) break; ...`.
    fn expose_guard(&mut self, body: &mut Block) {
        let Some(Stmt { kind: StmtKind::If { condition, then, otherwise, .. }, .. }) = body.first_mut() else { return };
        if ends_in(otherwise, &StmtKind::Break) && !ends_in(then, &StmtKind::Break) {
            *condition = negate(self.module, *condition);
            std::mem::swap(then, otherwise);
        }
        if ends_in(then, &StmtKind::Break) {
            let inner = take(otherwise);
            if ends_in_jump(&inner) {
                body.truncate(1);
            }
            body.splice(1..1, inner);
        }
    }

    /// Without a `continue`, the continuing block is just the end of the body.
    fn join_continuing(&mut self, parts: &mut Parts<'_>) {
        if ends_in_jump(parts.body) {
            parts.continuing.clear();
            *parts.break_if = None;
        }
        parts.body.append(parts.continuing);
        if parts.break_if.is_none() && parts.body.len() > 1 && exit_condition(&parts.body[0]).is_none() {
            *parts.break_if = parts.body.last().and_then(exit_condition);
            if parts.break_if.is_some() {
                parts.body.pop();
            }
        }
    }

    /// Takes out of `tail` the assignment that steps the counter, if it can be the last of a round.
    fn take_step(&self, tail: &mut Block, test: Option<ExprId>) -> Option<Stmt> {
        let module = &*self.module;
        let is_step = |at: usize| {
            let Some((counter, value)) = whole_assignment(module, &tail[at]) else { return false };
            let later = &tail[at + 1..];
            test.is_some_and(|test| mentions(module, test, counter))
                && mentions(module, value, counter)
                && match stride(self.module, counter, value) {
                    Some(_) => self.commutes(counter, later),
                    None => later.is_empty() && module[counter].storage.is_local() && !module[counter].ty.is_float(),
                }
        };
        let at = (0..tail.len()).rev().take(MAX_DISTANCE).find(|&at| is_step(at))?;
        Some(tail.remove(at))
    }

    /// Whether an assignment to `counter` that reads nothing else may change places with `others`.
    fn commutes(&self, counter: VarId, others: &[Stmt]) -> bool {
        self.module[counter].storage.is_local()
            && others.iter().all(is_assignment)
            && Mentions::of(self.module, &[others]).count(counter) == 0
    }

    /// Moves the assignment of a constant to `counter` to the end of `before`, where a `for` can take it in. Tells
    /// whether both it and the stride are finite constants.
    fn move_start_last(&self, before: &mut Block, counter: VarId, step: ExprId) -> bool {
        let start = |at: usize| whole_assignment(self.module, &before[at]).filter(|&(target, _)| target == counter);
        let mut candidates = (0..before.len()).rev().take(MAX_DISTANCE);
        let Some((at, (_, value))) = candidates.find_map(|at| Some((at, start(at)?))) else { return false };
        if self.module.as_constant(value).is_none() || !self.commutes(counter, &before[at + 1..]) {
            return false;
        }
        before[at..].rotate_left(1);
        self.is_finite(value) && stride(self.module, counter, step).is_some_and(|stride| self.is_finite(stride))
    }

    fn is_finite(&self, expr: ExprId) -> bool {
        self.module.as_constant(expr).is_some_and(|value| value.components().all(|each| each.float().is_finite()))
    }

    /// `a < b` for an `exit` of `b <= a`, and the like, if it compares the finite `counter` with a finite constant. With
    /// a NaN that would not be its opposite.
    fn reverse_comparison(&mut self, exit: ExprId, counter: VarId) -> Option<ExprId> {
        let ExprKind::Operation(op @ (Op::Less | Op::LessEqual), operands) = self.module[exit].kind else {
            return None;
        };
        if !operands.iter().all(|&side| as_variable(self.module, side) == Some(counter) || self.is_finite(side)) {
            return None;
        }
        let opposite = if op == Op::Less { Op::LessEqual } else { Op::Less };
        Some(self.module.operation(opposite, &[operands[1], operands[0]]))
    }

    /// The exit that [`Shape::of`] takes for the condition `goes_on`: its `not`, unfolded.
    fn exit_unless(&mut self, goes_on: ExprId) -> ExprId {
        self.module.add_expr(ExprKind::Operation(Op::Not, Operands::new(&[goes_on])), Type::BOOL, Flags::empty())
    }

    fn flag(&mut self, name: &str) -> ExprId {
        let flag = self.module.add_temporary(self.function, Type::BOOL, Flags::empty());
        self.module.variables[flag].name = self.module.add_name(name);
        self.module.variable(flag)
    }

    /// The shape for any loop: each round but the first starts with the continuing block.
    fn run_continuing_first(&mut self, Parts { body, continuing, break_if, span }: Parts<'_>, before: &mut Block) {
        let started = self.flag("started");
        let mut between = take(continuing);
        let leave = |exit| StmtKind::branch(exit, vec![StmtKind::Break.at(span)], Vec::new()).at(span);
        between.extend(break_if.take().map(leave));
        before.push(StmtKind::assign(started, self.module.constant(false)).at(span));
        let start = StmtKind::assign(started, self.module.constant(true)).at(span);
        body.splice(0..0, [StmtKind::branch(started, between, Vec::new()).at(span), start]);
    }
}
