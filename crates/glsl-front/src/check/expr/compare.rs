//! `==` and `!=`, which the IR has only lane by lane.

use glsl_ir::edit::Temporaries;
use glsl_ir::{ExprId, Flags, Length, Op, Scalar, StmtKind, Type, TypeKind};
use glsl_syntax::Span;

use crate::check::{Checked, Checker, feature};

/// Longer arrays are compared by a loop.
const LONGEST_EXPANDED_ARRAY: u32 = 8;
/// The fuel for each member, element or column that a comparison expands to.
pub const PART_FUEL: u32 = 64;

/// One comparison of two aggregates.
#[derive(Clone, Copy)]
struct Comparison {
    /// `Equal` or `NotEqual`.
    op: Op,
    /// What joins the results of the parts.
    join: Op,
    span: Span,
}

impl Checker<'_> {
    /// Compares two values of one type by `op`, which is `Equal` or `NotEqual`.
    #[inline(never)]
    pub(super) fn comparison(&mut self, op: Op, left: ExprId, right: ExprId, span: Span) -> Checked<ExprId> {
        let ty = self.module.ty(left);
        self.check_whole_value(ty, "compared", span)?;
        let has_no_equality = |leaf: Type| leaf.opacity().is_some() || leaf.scalar().is_narrow_float();
        let has_equality = !self.holds(ty, has_no_equality) && !self.is_yuv_standard(ty);
        ensure!(self, has_equality, span, "`{}` cannot be compared", self.type_name(ty));
        let join = if op == Op::Equal { Op::And } else { Op::Or };
        let operands = if ty.has_lanes() { [left, right] } else { [self.share(left), self.share(right)] };
        self.compare(operands, Comparison { op, join, span })
    }

    fn compare(&mut self, operands: [ExprId; 2], comparison: Comparison) -> Checked<ExprId> {
        let ty = self.module.ty(operands[0]);
        self.require_if(ty.is_array(), &feature::ARRAY_VALUES, comparison.span)?;
        let is_constant = operands.iter().all(|&operand| self.module.as_constant(operand).is_some());
        match (ty.kind(), self.module.types.array(ty)) {
            (TypeKind::Scalar(_) | TypeKind::Vector(..), _) => Ok(self.compare_lanes(operands, comparison.op)),
            (TypeKind::Reference(_), _) => {
                let addresses = operands.map(|each| self.module.bitcast(each, Type::vector(Scalar::U32, 2)));
                Ok(self.compare_lanes(addresses, comparison.op))
            }
            (_, Some((_, Length::Fixed(count)))) if count > LONGEST_EXPANDED_ARRAY && !is_constant => {
                let count = self.module.constant(count as i32);
                self.compare_in_loop(operands, count, comparison)
            }
            (_, Some((_, Length::Specialized(count)))) => {
                let count = self.module.variable(count);
                self.compare_in_loop(operands, count, comparison)
            }
            _ => {
                let mut result = self.compare_part(operands, 0, comparison)?;
                for index in 1..self.module.types.part_count(ty).unwrap_or(0) {
                    let part = self.compare_part(operands, index, comparison)?;
                    let joined = self.module.operation(comparison.join, &[result, part]);
                    result = self.keep_shallow(joined);
                }
                Ok(result)
            }
        }
    }

    fn compare_part(&mut self, operands: [ExprId; 2], index: u32, comparison: Comparison) -> Checked<ExprId> {
        let parts = operands.map(|operand| self.module.part(operand, index));
        self.paid(parts[0], comparison.span)?;
        self.paid(parts[1], comparison.span)?;
        self.spend(PART_FUEL, comparison.span)?;
        self.compare(parts, comparison)
    }

    fn compare_lanes(&mut self, operands: [ExprId; 2], op: Op) -> ExprId {
        let lanes = self.module.operation(op, &operands);
        let reduce = if op == Op::Equal { Op::All } else { Op::Any };
        if self.module.ty(lanes).is_vector() { self.module.operation(reduce, &[lanes]) } else { lanes }
    }

    fn compare_in_loop(&mut self, arrays: [ExprId; 2], count: ExprId, comparison: Comparison) -> Checked<ExprId> {
        let so_far = self.module.constant(comparison.op == Op::Equal);
        let result = self.add_temporary(Type::BOOL, Flags::empty());
        let result = self.initialize(result, so_far);
        self.for_each_index(count, comparison.span, |this, index| {
            let elements = arrays.map(|array| this.module.element(array, index));
            let element = this.compare(elements, comparison)?;
            let joined = this.module.operation(comparison.join, &[result, element]);
            this.emit(StmtKind::assign(result, joined));
            Ok(())
        })?;
        Ok(result)
    }
}
