//! Statements, and the blocks of structured control flow.

use glsl_ir::edit::ends_in_jump;
use glsl_ir::{Case, Component, ExprId, ExprKind, Hint, LoopHints, Promise, Stmt, StmtKind};
use spirv::{LoopControl, Op, SelectionControl};

use super::Writer;
use super::code::{Arm, Id, Slot};
use super::locals::{Carried, Join};
use super::operand::{self, Operand, Operands};

/// What the current block is to the constructs around it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Plain,
    /// It will hold an `OpLoopMerge`, so it cannot start a selection or leave the function.
    LoopHeader,
    /// It ends a construct, so it cannot be a continue target.
    Merge,
    /// It is where this block, which could be a continue target, goes if it does not jump.
    After(Id),
    /// It has its terminator: what follows is unreachable.
    Ended,
}

#[derive(Default)]
pub(super) struct Flow {
    role: Role,
    /// The joins of the statements that enclose the current one.
    joins: Vec<Join>,
    /// Where in `joins` a `break` and a `continue` go.
    break_to: usize,
    continue_to: usize,
    /// Whether the innermost loop or switch is a switch.
    is_in_switch: bool,
    /// How many `continuing` blocks enclose the current statement.
    continuing_depth: u32,
}

impl Flow {
    /// Makes it as new, and keeps its memory.
    pub fn clear(&mut self) {
        debug_assert!(self.joins.is_empty(), "every statement has been ended");
        *self = Self { joins: std::mem::take(&mut self.joins), ..Self::default() };
    }
}

/// A `bool`, or its opposite.
#[derive(Clone, Copy)]
struct Condition {
    value: Id,
    is_negated: bool,
}

impl Condition {
    fn negated(self) -> Self {
        Self { is_negated: !self.is_negated, ..self }
    }

    /// The operands of a branch on it.
    fn choose(self, if_true: Id, if_false: Id) -> [Operand; 3] {
        let (first, second) = if self.is_negated { (if_false, if_true) } else { (if_true, if_false) };
        *operands![self.value, first, second]
    }
}

/// A loop whose body is being written.
struct OpenLoop {
    entry: Id,
    header: Id,
    carried: Vec<Carried>,
    outer_floor: u32,
    outer_targets: (usize, usize),
}

fn selection_control(hint: Option<Hint>) -> SelectionControl {
    match hint {
        Some(Hint::Flatten) => SelectionControl::FLATTEN,
        Some(Hint::DontFlatten) => SelectionControl::DONT_FLATTEN,
        Some(Hint::Unroll | Hint::DontUnroll | Hint::Inline | Hint::DontInline) | None => SelectionControl::NONE,
    }
}

/// The mask of a promise, and the minor version of SPIR-V that brought it.
fn promise_control(promise: Promise) -> (LoopControl, u8) {
    match promise {
        Promise::DependencyInfinite => (LoopControl::DEPENDENCY_INFINITE, 1),
        Promise::DependencyLength => (LoopControl::DEPENDENCY_LENGTH, 1),
        Promise::MinIterations => (LoopControl::MIN_ITERATIONS, 4),
        Promise::MaxIterations => (LoopControl::MAX_ITERATIONS, 4),
        Promise::IterationMultiple => (LoopControl::ITERATION_MULTIPLE, 4),
        Promise::PeelCount => (LoopControl::PEEL_COUNT, 4),
        Promise::PartialCount => (LoopControl::PARTIAL_COUNT, 4),
    }
}

impl Writer<'_> {
    pub(super) fn statements(&mut self, block: &[Stmt]) {
        for statement in block {
            if !self.is_reachable() {
                break;
            }
            self.move_to(statement.span);
            self.paths.clear();
            if self.options.source_debug.is_some() {
                self.declare_locals_up_to(statement);
            }
            match &statement.kind {
                StmtKind::If { condition, then, otherwise, hint } => self.branch(*condition, then, otherwise, *hint),
                StmtKind::Loop { body, continuing, break_if, hints } => self.repeat(body, continuing, *break_if, hints),
                StmtKind::Switch { selector, cases, hint } => self.switch(*selector, cases, *hint),
                &StmtKind::Assign { target, mask, value } => self.assign(target, mask, value),
                simple => self.simple_statement(simple),
            }
        }
    }

    /// Apart from [`statements`](Self::statements), to keep the frames of nested blocks small.
    #[inline(never)]
    fn simple_statement(&mut self, statement: &StmtKind) {
        match *statement {
            StmtKind::Break => self.jump(self.flow.break_to),
            StmtKind::Continue => self.jump(self.flow.continue_to),
            StmtKind::Return(value) => self.leave_function(value),
            StmtKind::Discard if !self.is_at_least(6) => self.end_block(Op::Kill, &[]),
            StmtKind::Discard => self.end_block(Op::TerminateInvocation, &[]),
            StmtKind::Call { function, arguments, result } => self.call(function, &self.module[arguments], result),
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                self.intrinsic(intrinsic, &self.module[arguments], result);
            }
            StmtKind::Assign { .. } | StmtKind::If { .. } | StmtKind::Loop { .. } | StmtKind::Switch { .. } => {
                unreachable!("the caller has matched it")
            }
        }
    }

    pub(super) fn is_reachable(&self) -> bool {
        self.flow.role != Role::Ended
    }

    pub(super) fn begin_function_body(&mut self) -> Id {
        let label = self.code.reserve(Op::Label);
        self.begin_block(label, Role::Plain);
        label
    }

    fn begin_block(&mut self, label: Id, role: Role) {
        self.code.begin_block(label);
        self.flow.role = role;
    }

    pub(super) fn end_block(&mut self, op: Op, operands: &[Operand]) {
        if self.flow.role == Role::LoopHeader && !matches!(op, Op::Branch | Op::BranchConditional) {
            self.next_block(Role::Plain);
        }
        self.add_to(self.code.block, Slot::Exit, op, operands);
        self.flow.role = Role::Ended;
    }

    fn add_to(&mut self, label: Id, slot: Slot, op: Op, operands: &[Operand]) {
        self.code.state(self.code[label].place.slot(slot), op, operands);
    }

    /// Ends the block with a branch to a new one.
    fn next_block(&mut self, role: Role) -> Id {
        let label = self.code.reserve(Op::Label);
        self.end_block(Op::Branch, operands![label]);
        self.begin_block(label, role);
        label
    }

    fn push_join(&mut self) -> usize {
        let label = self.code.reserve(Op::Label);
        self.flow.joins.push(self.variables.join(label));
        self.flow.joins.len() - 1
    }

    /// Records an edge from the current block to a join, and gives its label.
    fn edge_to(&mut self, join: usize) -> Id {
        self.variables.add_edge(&mut self.flow.joins[join], self.code.block);
        self.flow.joins[join].label
    }

    fn jump(&mut self, join: usize) {
        if self.is_reachable() {
            let label = self.edge_to(join);
            self.end_block(Op::Branch, operands![label]);
        }
    }

    /// Goes on in the block of the innermost join, and says whether any edge leads there.
    #[inline(never)]
    fn begin_join(&mut self, role: Role) -> bool {
        let Some(join) = self.flow.joins.pop() else { return false };
        self.begin_block(join.label, role);
        self.merge(&join);
        let is_reached = join.is_reached();
        self.variables.recycle(join);
        is_reached
    }

    fn begin_merge(&mut self) {
        // A loop must have its back edge, even behind a loop that never ends.
        if !self.begin_join(Role::Merge) && self.flow.continuing_depth == 0 {
            self.end_block(Op::Unreachable, &[]);
        }
    }

    #[inline(never)]
    fn condition(&mut self, mut expr: ExprId) -> Condition {
        let mut is_negated = false;
        while let ExprKind::Operation(glsl_ir::Op::Not, operands) = self.module[expr].kind {
            (expr, is_negated) = (operands[0], !is_negated);
        }
        Condition { value: self.value(expr), is_negated }
    }

    /// Makes the current block the header of a selection, and gives the join that ends it.
    #[inline(never)]
    fn begin_selection(&mut self, hint: Option<Hint>) -> usize {
        if self.flow.role == Role::LoopHeader {
            self.next_block(Role::Plain);
        }
        let join = self.push_join();
        let operands = operands![self.flow.joins[join].label, selection_control(hint)];
        self.add_to(self.code.block, Slot::Merge, Op::SelectionMerge, operands);
        join
    }

    fn branch(&mut self, condition: ExprId, then: &[Stmt], otherwise: &[Stmt], hint: Option<Hint>) {
        let condition = self.condition(condition);
        let swap = then.is_empty() || ends_in_jump(otherwise) && self.lone_jump(then).is_none();
        let (condition, first, second) =
            if swap { (condition.negated(), otherwise, then) } else { (condition, then, otherwise) };
        if first.is_empty() {
            return;
        }
        // After an arm that jumps away, the other needs no block of its own.
        let (second, rest) = if ends_in_jump(first) { (&[][..], second) } else { (second, &[][..]) };
        // Without a selection around a jump, naga takes the case that holds it to fall through.
        match self.lone_jump(first).filter(|_| hint.is_none() && !self.flow.is_in_switch) {
            Some(join) => self.jump_if(condition, &first[..first.len() - 1], join),
            None => {
                let join = self.begin_selection(hint);
                let header = self.code.block;
                let labels = self.fork(condition, join, second.is_empty());
                self.arm(labels[0], header, first, join);
                if !second.is_empty() {
                    self.arm(labels[1], header, second, join);
                }
                self.begin_merge();
            }
        }
        self.variables.depth += 1;
        self.statements(rest);
        self.variables.depth -= 1;
    }

    /// Ends the header of an `if`, and gives the labels of its arms.
    #[inline(never)]
    fn fork(&mut self, condition: Condition, join: usize, has_one_arm: bool) -> [Id; 2] {
        let first = self.code.reserve(Op::Label);
        let second = if has_one_arm { self.edge_to(join) } else { self.code.reserve(Op::Label) };
        self.end_block(Op::BranchConditional, &condition.choose(first, second));
        [first, second]
    }

    fn arm(&mut self, label: Id, header: Id, block: &[Stmt], join: usize) {
        self.code.arms.push(Arm { label, predecessor: header, only_to: None });
        self.begin_block(label, Role::Plain);
        self.code.open_scope(header);
        let outer_floor = self.variables.enter();
        self.statements(block);
        self.jump(join);
        self.variables.leave(outer_floor);
        self.code.close_scope();
    }

    /// The join that `block` goes to, if it is a `break` or `continue` after assignments that take no instruction.
    fn lone_jump(&self, block: &[Stmt]) -> Option<usize> {
        let (last, rest) = block.split_last()?;
        let join = match last.kind {
            StmtKind::Break => self.flow.break_to,
            StmtKind::Continue => self.flow.continue_to,
            _ => return None,
        };
        let is_free = |expr: ExprId| match self.module[expr].kind {
            ExprKind::Variable(variable) => self.variables.address(variable).is_none(),
            ExprKind::Constant(_) => true,
            _ => false,
        };
        let is_copy = |statement: &Stmt| matches!(statement.kind, StmtKind::Assign { target, mask: None, value } if is_free(target) && is_free(value));
        rest.iter().all(is_copy).then_some(join)
    }

    /// A branch that leaves a construct needs no selection around it.
    #[inline(never)]
    fn jump_if(&mut self, condition: Condition, copies: &[Stmt], join: usize) {
        let outer_floor = self.variables.enter();
        self.statements(copies);
        let target = self.edge_to(join);
        self.variables.leave(outer_floor);
        let (label, predecessor, role) = (self.code.reserve(Op::Label), self.code.block, self.flow.role);
        self.end_block(Op::BranchConditional, &condition.choose(target, label));
        self.begin_block(label, if role == Role::Merge { Role::Plain } else { Role::After(predecessor) });
        if role == Role::LoopHeader {
            self.code.arms.push(Arm { label, predecessor, only_to: None });
        }
    }

    fn repeat(&mut self, body: &[Stmt], continuing: &[Stmt], break_if: Option<ExprId>, hints: &LoopHints) {
        let span = self.span;
        let was_in_switch = std::mem::take(&mut self.flow.is_in_switch);
        let open = self.begin_loop(body, continuing);
        self.statements(body);
        let (continue_target, is_reached) = self.begin_continuing(&open, continuing);
        if is_reached {
            self.flow.continuing_depth += 1;
            self.statements(continuing);
            self.flow.continuing_depth -= 1;
        }
        self.move_to(span);
        self.end_loop(&open, continue_target, break_if.filter(|_| is_reached), hints);
        self.flow.is_in_switch = was_in_switch;
    }

    #[inline(never)]
    fn begin_loop(&mut self, body: &[Stmt], continuing: &[Stmt]) -> Box<OpenLoop> {
        let entry = self.code.block;
        let header = self.next_block(Role::LoopHeader);
        self.code.open_scope(entry);
        let carried = self.open_phis([body, continuing]);
        let outer_targets = (self.flow.break_to, self.flow.continue_to);
        (self.flow.break_to, self.flow.continue_to) = (self.push_join(), self.push_join());
        Box::new(OpenLoop { entry, header, carried, outer_floor: self.variables.enter(), outer_targets })
    }

    /// Gives the continue target, and says whether it is reached. It is the body's last block if that will do.
    #[inline(never)]
    fn begin_continuing(&mut self, open: &OpenLoop, continuing: &[Stmt]) -> (Id, bool) {
        if self.flow.joins[self.flow.continue_to].is_reached() || !self.is_reachable() {
            self.jump(self.flow.continue_to);
            self.variables.leave(open.outer_floor);
            self.variables.enter();
            self.code.close_scope();
            self.code.open_scope(open.entry);
            let is_reached = self.begin_join(Role::Plain);
            return (self.code.block, is_reached);
        }
        self.flow.joins.pop();
        let is_straight = continuing.iter().all(|statement| statement.kind.blocks().next().is_none());
        match self.flow.role {
            role if role == Role::Merge || !is_straight => _ = self.next_block(Role::Plain),
            Role::After(predecessor) => self.code.arms.push(Arm { label: self.code.block, predecessor, only_to: None }),
            _ => {}
        }
        (self.code.block, true)
    }

    /// The mask and its numbers. A promise that the target lacks is left out, which is always safe.
    fn loop_control(&self, hints: &LoopHints) -> Operands {
        let mut mask = match hints.unrolling {
            Some(Hint::Unroll) => LoopControl::UNROLL,
            Some(Hint::DontUnroll) => LoopControl::DONT_UNROLL,
            Some(Hint::Flatten | Hint::DontFlatten | Hint::Inline | Hint::DontInline) | None => LoopControl::NONE,
        };
        let mut operands = Operands::new();
        for (promise, number) in hints.promises() {
            let (bit, since) = promise_control(promise);
            // A loop that is not to be unrolled cannot say how.
            let is_contradicted = mask.contains(LoopControl::DONT_UNROLL)
                && matches!(promise, Promise::PeelCount | Promise::PartialCount);
            if self.is_at_least(since) && !is_contradicted {
                mask |= bit;
                operands.extend(number.map(Operand::from));
            }
        }
        operands.insert(0, mask.into());
        operands
    }

    #[inline(never)]
    fn end_loop(&mut self, open: &OpenLoop, continue_target: Id, break_if: Option<ExprId>, hints: &LoopHints) {
        let merge = self.flow.joins[self.flow.break_to].label;
        if let Some(condition) = break_if {
            let condition = self.condition(condition);
            self.edge_to(self.flow.break_to);
            self.end_block(Op::BranchConditional, &condition.choose(merge, open.header));
        } else {
            self.end_block(Op::Branch, operands![open.header]);
        }
        self.close_phis(&open.carried, open.entry, self.code.block);
        let mut operands = self.loop_control(hints);
        operands.insert_from_slice(0, operands![merge, continue_target]);
        self.add_to(open.header, Slot::Merge, Op::LoopMerge, &operands);
        self.variables.leave(open.outer_floor);
        self.code.close_scope();
        (self.flow.break_to, self.flow.continue_to) = open.outer_targets;
        self.begin_merge();
    }

    fn switch(&mut self, selector: ExprId, cases: &[Case], hint: Option<Hint>) {
        let outer_break = self.flow.break_to;
        let was_in_switch = std::mem::replace(&mut self.flow.is_in_switch, true);
        let header = self.begin_switch(selector, cases, hint);
        let only_to = Some(self.flow.joins[self.flow.break_to].label);
        let mut is_fallen_into = false;
        for case in cases {
            let outer_floor = self.variables.enter();
            self.code.open_scope(header);
            self.begin_join(Role::Plain);
            if !is_fallen_into {
                self.code.arms.push(Arm { label: self.code.block, predecessor: header, only_to });
            }
            self.statements(&case.body);
            is_fallen_into = self.is_reachable();
            self.jump(self.flow.joins.len() - 1);
            self.code.close_scope();
            self.variables.leave(outer_floor);
        }
        (self.flow.break_to, self.flow.is_in_switch) = (outer_break, was_in_switch);
        self.begin_merge();
    }

    /// Ends the header of a `switch`, and gives its label. Leaves the joins of the merge and of each case, the first
    /// case's innermost.
    #[inline(never)]
    fn begin_switch(&mut self, selector: ExprId, cases: &[Case], hint: Option<Hint>) -> Id {
        let (scalar, selector) = (self.module.ty(selector).scalar(), self.value(selector));
        let merge = self.begin_selection(hint);
        self.flow.break_to = merge;
        let joins = merge + 1..merge + 1 + cases.len();
        joins.clone().for_each(|_| _ = self.push_join());
        let mut operands = Operands::from_slice(operands![selector, Id::NONE]);
        for (case, join) in cases.iter().zip(joins.rev()) {
            let label = self.edge_to(join);
            if case.is_default {
                operands[1] = label.into();
                continue;
            }
            for &bits in &case.labels {
                operands.extend(operand::literal(Component { scalar, bits }).chain([label.into()]));
            }
        }
        if operands[1] == Id::NONE.into() {
            operands[1] = self.edge_to(merge).into();
        }
        self.end_block(Op::Switch, &operands);
        self.code.block
    }
}
