//! `&&`, `||` and `?:`, which evaluate an operand only on a condition.
//!
//! They become operations where evaluating it regardless is cheap and harmless, and branches elsewhere.

use glsl_ir::edit::Temporaries;
use glsl_ir::{Block, ExprId, Flags, Op, StmtKind, Type};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, BinaryOp};

use crate::check::{Checked, Checker};

/// The deepest operand that is evaluated regardless of its condition.
const MAX_SPECULATED_DEPTH: u8 = 5;

/// An operand, with the statements that it needs.
struct Guarded {
    statements: Block,
    value: ExprId,
}

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn short_circuit(
        &mut self,
        op: BinaryOp,
        (left, left_source): (ExprId, ast::ExprId),
        right_source: ast::ExprId,
    ) -> Checked<ExprId> {
        let left = self.check_condition(left, left_source);
        let right = self.guarded(right_source)?;
        self.check_condition(right.value, right_source)?;
        let left = left?;
        if self.may_speculate(&right) {
            return Ok(self.module.operation(if op == BinaryOp::And { Op::And } else { Op::Or }, &[left, right.value]));
        }
        let skipped = Guarded { statements: Block::new(), value: self.module.constant(op == BinaryOp::Or) };
        Ok(self.branch(left, if op == BinaryOp::And { [right, skipped] } else { [skipped, right] }))
    }

    #[inline(never)]
    pub(super) fn conditional(
        &mut self,
        condition: ast::ExprId,
        arms: [ast::ExprId; 2],
        span: Span,
    ) -> Checked<ExprId> {
        let condition = self.condition(condition);
        let (then, otherwise) = (self.guarded(arms[0]), self.guarded(arms[1]));
        self.choose(condition?, [then?, otherwise?], span)
    }

    #[inline(never)]
    fn choose(&mut self, condition: ExprId, mut arms: [Guarded; 2], span: Span) -> Checked<ExprId> {
        let unified = self.unify(arms[0].value, arms[1].value);
        let Some(values) = unified.filter(|&[then, otherwise]| self.module.ty(then) == self.module.ty(otherwise))
        else {
            let [then, otherwise] = arms.map(|arm| self.type_name_of(arm.value));
            bail!(self, span, "the two results of `?:` differ in type: `{then}` and `{otherwise}`");
        };
        [arms[0].value, arms[1].value] = values;
        self.check_portable_operand(values[0], span)?;
        let ty = self.module.ty(values[0]);
        if ty == Type::VOID {
            let [then, otherwise] = arms.map(|arm| arm.statements);
            self.emit(StmtKind::branch(condition, then, otherwise));
            return Ok(values[0]);
        }
        ensure!(self, !self.is_yuv_standard(ty), span, "`{}` cannot be a result of `?:`", self.type_name(ty));
        self.check_whole_value(ty, "a result of `?:`", span)?;
        if let Some(known) = self.module.as_constant(condition)
            && arms.iter().all(|arm| arm.statements.is_empty() && self.module.as_constant(arm.value).is_some())
        {
            let precision = (self.module[values[0]].flags | self.module[values[1]].flags).precision();
            return Ok(self.with_flags(values[usize::from(!known.component(0).is_true())], precision));
        }
        if ty.has_lanes() && arms.iter().all(|arm| self.may_speculate(arm)) {
            let chosen = self.module.operation(Op::Csel, &[condition, values[0], values[1]]);
            self.inherit_flags(chosen, &values);
            return Ok(chosen);
        }
        Ok(self.branch(condition, arms))
    }

    fn guarded(&mut self, source: ast::ExprId) -> Checked<Guarded> {
        let start = self.block.len();
        let value = self.nested(self.span_of(source), |this| this.value(source))?;
        Ok(Guarded { statements: self.take_expression_block(start, self.span_of(source))?, value })
    }

    fn may_speculate(&self, Guarded { statements, value }: &Guarded) -> bool {
        let is_cheap = || self.module[*value].depth <= MAX_SPECULATED_DEPTH && self.module.is_safe_to_speculate(*value);
        // A specialization constant has no branches, so it may even divide on both sides.
        statements.is_empty() && (is_cheap() || self.is_specialized(*value))
    }

    fn branch(&mut self, condition: ExprId, arms: [Guarded; 2]) -> ExprId {
        let flags = self.module[arms[0].value].flags | self.module[arms[1].value].flags;
        let result = self.add_temporary(self.module.ty(arms[0].value), flags.precision() | (flags & Flags::NONUNIFORM));
        let result = self.module.variable(result);
        let [then, otherwise] = arms.map(|Guarded { mut statements, value }| {
            statements.push(StmtKind::assign(result, value).at(self.span));
            statements
        });
        self.emit(StmtKind::branch(condition, then, otherwise));
        result
    }
}
