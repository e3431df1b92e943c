//! Unary and binary operators.

use glsl_ir::{ExprId, Intrinsic, Op, Scalar, Type};
use glsl_syntax::ast::{self, BinaryOp, ExprKind as Syntax, UnaryOp};
use glsl_syntax::{Diagnostic, Span};

use crate::check::{Checked, Checker, Reported, feature};

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn unary(&mut self, op: UnaryOp, source: ast::ExprId, span: Span) -> Checked<ExprId> {
        if !matches!(op, UnaryOp::Plus | UnaryOp::Minus | UnaryOp::Not | UnaryOp::BitNot) {
            return self.step(op, source, span, true);
        }
        let operand = self.value(source)?;
        let ty = self.module.ty(operand);
        self.require_if(op == UnaryOp::BitNot, &feature::INTEGER_OPERATORS, span)?;
        let result = match op {
            UnaryOp::Minus if ty.is_cooperative() => self.matrix_arithmetic(Intrinsic::MatrixNegate, &[operand]),
            // These have no arithmetic, but their literals need a sign.
            UnaryOp::Minus if ty.scalar().is_narrow_float() && self.module.as_constant(operand).is_some() => {
                let wide = self.module.convert(operand, Scalar::F32);
                self.apply(Op::Neg, &[wide]).map(|negated| self.module.convert(negated, ty.scalar()))
            }
            UnaryOp::Minus => self.apply(Op::Neg, &[operand]),
            UnaryOp::BitNot => self.apply(Op::BitNot, &[operand]),
            UnaryOp::Not if ty == Type::BOOL => self.apply(Op::Not, &[operand]),
            UnaryOp::Plus if ty.is_float() || ty.is_integer() => Some(operand),
            _ => None,
        };
        result.ok_or_else(|| error!(self, span, "`{}` cannot be applied to `{}`", op.text(), self.type_name(ty)))
    }

    /// A binary operator, and all those down its left side: such a chain may be of any length.
    #[inline(never)]
    pub(super) fn binary_chain(&mut self, mut link: ast::ExprId) -> Checked<ExprId> {
        let outer = self.operators.len();
        let first = loop {
            let Syntax::Binary(_, left, _) = self.ast[link].kind else { unreachable!("each link is an operator") };
            if !matches!(self.ast[left].kind, Syntax::Binary(..)) {
                break left;
            }
            self.operators.push(std::mem::replace(&mut link, left));
        };
        let mut result = self.value(first);
        loop {
            result = self.link_of_chain(result, link);
            if self.operators.len() == outer {
                return result;
            }
            link = self.operators.pop().expect("some are left");
        }
    }

    /// The operator `link`, whose `left` operand has been evaluated.
    #[inline]
    fn link_of_chain(&mut self, left: Checked<ExprId>, link: ast::ExprId) -> Checked<ExprId> {
        let ast::Expr { kind: Syntax::Binary(op, left_source, right), ref span } = self.ast[link] else {
            unreachable!("each link is an operator")
        };
        let Ok(left) = left else { return self.value(right).and(Err(Reported)) };
        let value = if matches!(op, BinaryOp::And | BinaryOp::Or) {
            self.short_circuit(op, (left, left_source), right)?
        } else {
            let mut operands = [self.operand(left, left_source)];
            let unifies = !matches!(op, BinaryOp::Shl | BinaryOp::Shr | BinaryOp::Xor);
            let right = self.value_for(if unifies { self.module.ty(left) } else { Type::VOID }, right)?;
            self.preserve(&mut operands);
            self.binary(op, operands[0].expr, right, *span)?
        };
        Ok(self.keep_shallow(value))
    }

    /// An operator other than `&&` and `||` on operands that have been evaluated.
    #[inline]
    pub(super) fn binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Checked<ExprId> {
        self.plain_binary(op, left, right).map_or_else(|| self.any_binary(op, left, right, span), Ok)
    }

    /// Most operators are just their operation, with nothing to convert, fold or report.
    #[inline(never)]
    fn plain_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId) -> Option<ExprId> {
        use BinaryOp::*;
        let are_scalars = || self.module.ty(left).is_scalar() && self.module.ty(right).is_scalar();
        let operands = match op {
            Add | Sub | Mul | Div => [left, right],
            Rem | Shl | Shr | BitAnd | BitXor | BitOr if self.has(&feature::INTEGER_OPERATORS) => [left, right],
            Less | LessEqual if are_scalars() => [left, right],
            Greater | GreaterEqual if are_scalars() => [right, left],
            _ => return None,
        };
        self.module.plain_binop(lanewise_operation(op), operands)
    }

    #[inline(never)]
    fn any_binary(&mut self, op: BinaryOp, left: ExprId, right: ExprId, span: Span) -> Checked<ExprId> {
        let types = [self.module.ty(left), self.module.ty(right)];
        let operation = operation_of(op, types);
        let is_arithmetic = matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul | BinaryOp::Div);
        if is_arithmetic && types.iter().all(|ty| ty.is_numeric()) {
            let result = self.unify(left, right).and_then(|operands| self.apply(operation, &operands));
            return result.ok_or_else(|| self.report_operands(op, types, span));
        }
        self.other_binary(op, operation, [left, right], span)
    }

    #[inline(never)]
    fn other_binary(&mut self, op: BinaryOp, operation: Op, [left, right]: [ExprId; 2], span: Span) -> Checked<ExprId> {
        let types = [self.module.ty(left), self.module.ty(right)];
        let needs_integers = matches!(operation, Op::Rem | Op::Shl | Op::Shr | Op::BitAnd | Op::BitOr | Op::BitXor);
        self.require_if(needs_integers, &feature::INTEGER_OPERATORS, span)?;
        let result = match op {
            _ if types.iter().any(|ty| ty.is_cooperative()) => self.matrix_operator(op, left, right),
            BinaryOp::Shl | BinaryOp::Shr => self.apply(operation, &[left, right]),
            BinaryOp::Equal | BinaryOp::NotEqual => match self.unify(left, right) {
                Some([left, right]) if self.module.ty(left) == self.module.ty(right) => {
                    Some(self.comparison(operation, left, right, span)?)
                }
                _ => None,
            },
            BinaryOp::Xor if types != [Type::BOOL; 2] => None,
            _ if matches!(operation, Op::Less | Op::LessEqual) && !types.iter().all(|ty| ty.is_scalar()) => None,
            BinaryOp::Add | BinaryOp::Sub if types.iter().any(|ty| ty.is_reference()) => {
                self.reference_arithmetic(operation, left, right, span)?
            }
            _ => {
                let is_reversed = matches!(op, BinaryOp::Greater | BinaryOp::GreaterEqual);
                let (first, second) = if is_reversed { (right, left) } else { (left, right) };
                self.unify(first, second).and_then(|operands| self.apply(operation, &operands))
            }
        };
        result.ok_or_else(|| self.report_operands(op, types, span))
    }

    #[cold]
    fn report_operands(&mut self, op: BinaryOp, types: [Type; 2], span: Span) -> Reported {
        let [left, right] = types.map(|ty| self.type_name(ty));
        let message = format!("`{}` cannot be applied to `{left}` and `{right}`", op.text());
        self.report(Diagnostic::error(span, message).with_notes(self.advice_on_operands(op, types)))
    }
}

fn operation_of(op: BinaryOp, [left, right]: [Type; 2]) -> Op {
    if (left.is_matrix() || right.is_matrix()) && op == BinaryOp::Mul && !left.is_scalar() && !right.is_scalar() {
        return Op::Product;
    }
    lanewise_operation(op)
}

/// `>` and `>=` take their operands the other way round.
fn lanewise_operation(op: BinaryOp) -> Op {
    match op {
        BinaryOp::Mul => Op::Mul,
        BinaryOp::Div => Op::Div,
        BinaryOp::Rem => Op::Rem,
        BinaryOp::Add => Op::Add,
        BinaryOp::Sub => Op::Sub,
        BinaryOp::Shl => Op::Shl,
        BinaryOp::Shr => Op::Shr,
        BinaryOp::Less | BinaryOp::Greater => Op::Less,
        BinaryOp::LessEqual | BinaryOp::GreaterEqual => Op::LessEqual,
        BinaryOp::Equal => Op::Equal,
        BinaryOp::NotEqual | BinaryOp::Xor => Op::NotEqual,
        BinaryOp::BitAnd => Op::BitAnd,
        BinaryOp::BitXor => Op::BitXor,
        BinaryOp::BitOr => Op::BitOr,
        BinaryOp::And => Op::And,
        BinaryOp::Or => Op::Or,
    }
}
