//! Implicit conversions.

use glsl_ir::{ExprId, Scalar, Type};
use glsl_syntax::{Diagnostic, Span};

use crate::check::{Checked, Checker, Reported, feature};

impl Checker<'_> {
    /// Whether a value of type `from` will do for a `to`.
    pub(in crate::check) fn converts(&self, from: Type, to: Type) -> bool {
        from == to
            || from.is_numeric()
                && from.with_scalar(to.scalar()) == to
                && self.scalar_converts(from.scalar(), to.scalar())
    }

    /// A number converts to any wider one of its kind, to the unsigned integer of its width, and from an integer to a
    /// float that is at least as wide. A narrow float converts only to a wider float of at least 16 bits.
    fn scalar_converts(&self, from: Scalar, to: Scalar) -> bool {
        let widens = match (from.is_integer(), to.is_integer()) {
            _ if from == Scalar::Bool || to == Scalar::Bool => false,
            _ if from.is_narrow_float() || to.is_narrow_float() => {
                from.is_narrow_float() && to.is_float() && to.width() > from.width().max(8)
            }
            (true, true) => from.width() < to.width() || from.width() == to.width() && from.is_signed(),
            (_, false) => from.width() <= to.width(),
            (false, true) => false,
        };
        widens
            && self.has(match (from, to) {
                (Scalar::I32, Scalar::U32) => &feature::INT_TO_UINT,
                (Scalar::U32, Scalar::I64) => &feature::UINT_TO_INT64,
                _ => &feature::IMPLICIT_CONVERSIONS,
            })
    }

    /// `value` with components of type `scalar`, as a constructor makes them.
    #[inline]
    pub(super) fn cast(&mut self, value: ExprId, scalar: Scalar) -> ExprId {
        if self.module.ty(value).scalar() == scalar { value } else { self.convert(value, scalar) }
    }

    #[inline(never)]
    fn convert(&mut self, value: ExprId, scalar: Scalar) -> ExprId {
        let result = self.module.convert(value, scalar);
        self.inherit_flags(result, &[value]);
        result
    }

    /// `value` as a `ty`, if it is one or converts to one.
    #[inline]
    pub(in crate::check) fn expect_type(&mut self, value: ExprId, ty: Type, span: Span) -> Checked<ExprId> {
        if self.module.ty(value) == ty { Ok(value) } else { self.expect_conversion(value, ty, span) }
    }

    #[inline(never)]
    fn expect_conversion(&mut self, value: ExprId, ty: Type, span: Span) -> Checked<ExprId> {
        if !self.converts(self.module.ty(value), ty) {
            return Err(self.report_mismatch(self.module.ty(value), ty, span));
        }
        Ok(self.cast(value, ty.scalar()))
    }

    #[cold]
    fn report_mismatch(&mut self, found: Type, expected: Type, span: Span) -> Reported {
        let message = format!("expected `{}`, found `{}`", self.type_name(expected), self.type_name(found));
        self.report(Diagnostic::error(span, message).with_notes(self.advice_on_conversion(found, expected)))
    }

    /// The two values with one converted to the other's scalar, if they are numbers that need and allow it.
    #[inline]
    pub(in crate::check) fn unify(&mut self, left: ExprId, right: ExprId) -> Option<[ExprId; 2]> {
        let (first, second) = (self.module.ty(left), self.module.ty(right));
        let differ = first.is_numeric() && second.is_numeric() && first.scalar() != second.scalar();
        if differ { self.convert_one(left, right) } else { Some([left, right]) }
    }

    #[inline(never)]
    fn convert_one(&mut self, left: ExprId, right: ExprId) -> Option<[ExprId; 2]> {
        let (first, second) = (self.module.ty(left).scalar(), self.module.ty(right).scalar());
        if self.scalar_converts(second, first) {
            Some([left, self.cast(right, first)])
        } else {
            self.scalar_converts(first, second).then(|| [self.cast(left, second), right])
        }
    }
}
