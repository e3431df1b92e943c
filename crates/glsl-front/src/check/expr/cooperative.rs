//! Cooperative matrices and tensors, where the language has more than calls for them.

use glsl_ir::{Constant, ExprId, Flags, Intrinsic, Special, Type};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, BinaryOp, ExprKind as Syntax, List, Name};

use crate::check::emit::Operand;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, feature};

impl Checker<'_> {
    /// An operator on a cooperative matrix, if it takes those operands.
    #[cold]
    pub(super) fn matrix_operator(&mut self, op: BinaryOp, left: ExprId, right: ExprId) -> Option<ExprId> {
        let (matrix, mut other) = if self.module.ty(left).is_cooperative() { (left, right) } else { (right, left) };
        let (ty, other_type) = (self.module.ty(matrix), self.module.ty(other));
        let scalar = self.module.types.scalar(ty);
        let intrinsic = match op {
            BinaryOp::Mul if self.converts(other_type, scalar.into()) => {
                other = self.cast(other, scalar);
                Intrinsic::MatrixScale
            }
            _ if other_type != ty => return None,
            BinaryOp::Add => Intrinsic::MatrixAdd,
            BinaryOp::Sub => Intrinsic::MatrixSubtract,
            BinaryOp::Mul => Intrinsic::MatrixMultiply,
            BinaryOp::Div => Intrinsic::MatrixDivide,
            _ => return None,
        };
        self.matrix_arithmetic(intrinsic, &[matrix, other])
    }

    #[cold]
    pub(super) fn matrix_arithmetic(&mut self, intrinsic: Intrinsic, operands: &[ExprId]) -> Option<ExprId> {
        let ty = self.module.ty(operands[0]);
        intrinsic.check(&self.module, operands, ty).ok().map(|()| self.compute(intrinsic, operands, ty))
    }

    /// A matrix that is filled with a scalar, or converted from another.
    #[cold]
    pub(super) fn construct_matrix(&mut self, ty: Type, arguments: &[Operand], span: Span) -> Checked<ExprId> {
        let [Operand { expr: value, .. }] = *arguments else {
            bail!(self, span, "a `coopmat` is constructed from one value")
        };
        let (found, types) = (self.module.ty(value), &self.module.types);
        let Some((from, to)) = types.cooperative_matrix(found).zip(types.cooperative_matrix(ty)) else {
            let scalar = types.scalar(ty);
            ensure!(
                self,
                found.is_scalar(),
                span,
                "a `coopmat` cannot be constructed from `{}`",
                self.type_name(found)
            );
            let component = self.construct_numeric(scalar.into(), arguments, span)?;
            let matrix = self.module.construct(ty, &[component]);
            return Ok(self.with_flags(matrix, Flags::empty()));
        };
        if found == ty {
            return Ok(value);
        }
        let changes_use = from.usage.number().zip(to.usage.number()).is_some_and(|(from, to)| from != to);
        self.require_if(changes_use, &feature::MATRIX_CONVERSIONS, span)?;
        if let Err(rule) = Intrinsic::MatrixConvert.check(&self.module, &[value], ty) {
            bail!(self, span, "a conversion of a `coopmat` {rule}");
        }
        Ok(self.compute(Intrinsic::MatrixConvert, &[value], ty))
    }

    /// The components that one invocation holds, which depend on the type alone.
    #[cold]
    pub(super) fn matrix_length(&mut self, ty: Type) -> ExprId {
        let any = self.module.constant(Constant { ty, bits: [0][..].into() });
        self.compute(Intrinsic::MatrixLength, &[any], Type::INT)
    }

    /// `createTensorLayoutNV` or `createTensorViewNV`, whose arguments are the parameters of its type.
    #[cold]
    pub(super) fn create_tensor(
        &mut self,
        intrinsic: Intrinsic,
        arguments: List<ast::ExprId>,
        span: Span,
    ) -> Checked<ExprId> {
        let kind = if intrinsic == Intrinsic::CreateTensorView { Special::TensorView } else { Special::TensorLayout };
        let ty = self.generic_type(kind, arguments, span)?;
        Ok(self.compute(intrinsic, &[], ty))
    }

    /// An argument of a built-in, which may be the name of a function for it to call.
    pub(super) fn access_or_function(&mut self, source: ast::ExprId) -> Checked<ExprId> {
        let ast::Expr { kind: Syntax::Name(symbol), span } = self.ast[source] else { return self.access(source) };
        if self.resolve(Name { symbol, span })? != Binding::Function {
            return self.access(source);
        }
        let overloads: Vec<_> =
            self.functions.named(symbol).filter(|&id| self.functions.instruction(id).is_none()).collect();
        let [function] = overloads[..] else {
            bail!(self, span, "a function that is passed on needs a body, and no overloads")
        };
        self.functions.note_call(function);
        Ok(self.module.function_name(function))
    }
}
