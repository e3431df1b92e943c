//! The empty initializer list, which makes every scalar zero.

use glsl_ir::edit::Temporaries;
use glsl_ir::{Constant, ExprId, Flags, Length, Scalar, Type, TypeKind};
use glsl_syntax::Span;

use super::compare::PART_FUEL;
use crate::check::{Checked, Checker, feature};

/// A larger value is filled by a loop.
const LARGEST_CONSTANT: u32 = 4096;

impl Checker<'_> {
    #[cold]
    pub(in crate::check) fn check_null_initializer(&mut self, ty: Type, span: Span) -> Checked {
        self.require(&feature::NULL_INITIALIZERS, span)?;
        self.check_complete(ty, false, span)?;
        let has_no_zero = self.holds(ty, |leaf| leaf.opacity().is_some() && !leaf.is_cooperative());
        ensure!(self, !has_no_zero, span, "`{}` cannot be initialized with zeros", self.type_name(ty));
        Ok(())
    }

    #[cold]
    pub(super) fn zero(&mut self, ty: Type, span: Span) -> Checked<ExprId> {
        let (types, components) = (&self.module.types, self.module.types.components(ty));
        if let TypeKind::Reference(_) = ty.kind() {
            let address = self.number(Type::vector(Scalar::U32, 2), 0.0);
            return Ok(self.module.bitcast(address, ty));
        }
        let has_references = || self.holds(ty, |leaf| matches!(leaf.kind(), TypeKind::Reference(_)));
        if components <= LARGEST_CONSTANT && !types.has_open_length(ty) && !has_references() {
            let zero = self.module.constant(Constant { ty, bits: (0..components).map(|_| 0).collect() });
            return self.paid(zero, span);
        }
        let most = self.options.max_variable_components;
        ensure_limit!(self, components <= most, span, "a variable holds at most {most} scalars");
        let whole = self.temporary(ty, Flags::empty());
        let fill = |this: &mut Self, part: ExprId| {
            this.spend(PART_FUEL, span)?;
            this.zero(this.module.ty(part), span).map(|zero| this.emit_assignment(part, zero))
        };
        let count = match self.module.types.array(ty) {
            Some((_, Length::Specialized(count))) => self.module.variable(count),
            Some((_, Length::Fixed(count))) => self.module.constant(count),
            _ => {
                for index in 0..self.module.types.members(ty).len() {
                    let member = self.module.member(whole, index as u32);
                    fill(self, member)?;
                }
                return Ok(whole);
            }
        };
        self.for_each_index(count, span, |this, index| {
            let element = this.module.element(whole, index);
            fill(this, element)
        })?;
        Ok(whole)
    }
}
