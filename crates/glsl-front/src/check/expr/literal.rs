//! Vectors and tables that are spelled as literals.
//!
//! A table may have thousands of entries, and a node and a constant for each would cost more than all the rest of its
//! shader. So these go straight to their bits. They report nothing: whatever is unusual is left to the general rules.

use glsl_ir::{Component, Constant, Length, Scalar, Type};
use glsl_syntax::ast::{self, ExprKind as Syntax, List, UnaryOp};
use smallvec::SmallVec;

use super::construct::MAX_CONSTRUCTED_COMPONENTS;
use crate::check::Checker;

/// Whether it is a scalar or a vector that all literals convert to freely.
fn is_plain(ty: Type) -> bool {
    ty.has_lanes() && !ty.scalar().is_narrow_float()
}

impl Checker<'_> {
    /// The value of a number as it is written, with or without a minus.
    #[inline]
    fn number_written(&self, source: ast::ExprId) -> Option<Component> {
        let unsigned = |source: ast::ExprId| match self.ast[source].kind {
            Syntax::Int(scalar, bits) => Some(Component { scalar, bits }),
            Syntax::Float(scalar, value) if !scalar.is_narrow_float() => Some(Component::from_float(scalar, value)),
            _ => None,
        };
        match self.ast[source].kind {
            Syntax::Unary(UnaryOp::Minus, operand) => unsigned(operand).map(|number| -number),
            _ => unsigned(source),
        }
    }

    /// The lanes that the constructor of `ty` makes of one literal, or of one for each.
    #[inline]
    fn literal_lanes(&self, ty: Type, arguments: List<ast::ExprId>) -> Option<[u64; 4]> {
        if !is_plain(ty) || arguments.len() != 1 && arguments.len() != ty.rows().into() {
            return None;
        }
        let mut lanes = [0; 4];
        for (lane, &argument) in lanes.iter_mut().zip(&self.ast[arguments]) {
            *lane = self.number_written(argument)?.convert(ty.scalar()).bits;
        }
        Some(if arguments.len() == 1 { [lanes[0]; 4] } else { lanes })
    }

    /// What the constructor of a scalar or vector makes of `arguments`, if they are literals.
    #[inline]
    pub(super) fn literal_vector(&self, ty: Type, arguments: List<ast::ExprId>) -> Option<Constant> {
        let lanes = self.literal_lanes(ty, arguments)?;
        Some(Constant { ty, bits: SmallVec::from_buf_and_len(lanes, ty.rows().into()) })
    }

    /// The array of type `ty`, with its size supplied, if each of its `elements` is a literal or a constructor of literals.
    #[inline(never)]
    pub(super) fn literal_table(&mut self, ty: Type, elements: List<ast::ExprId>) -> Option<Constant> {
        let (element, declared) = self.module.types.array(ty)?;
        let (length, rows) = (Length::Fixed(elements.len() as u32), usize::from(element.rows()));
        let is_in_range = (1..=MAX_CONSTRUCTED_COMPONENTS as usize).contains(&(elements.len() * rows));
        if !is_plain(element) || !is_in_range || declared != length && declared != Length::Unsized {
            return None;
        }
        let (mut bits, mut accepted) = (Vec::with_capacity(elements.len() * rows), None::<Scalar>);
        for &source in &self.ast[elements] {
            if let Syntax::Construct(written, arguments) = self.ast[source].kind {
                let lanes = self.literal_lanes(self.number_type(written).filter(|&it| it == element)?, arguments)?;
                lanes[..rows].iter().for_each(|&lane| bits.push(lane));
                continue;
            }
            let number = self.number_written(source)?;
            if accepted.replace(number.scalar) != Some(number.scalar) && !self.converts(number.scalar.into(), element) {
                return None;
            }
            bits.push(number.convert(element.scalar()).bits);
        }
        Some(Constant { ty: self.module.types.array_of(element, length), bits: SmallVec::from_vec(bits) })
    }
}
