//! The dot products of `GL_EXT_integer_dot_product`.

use super::Generator;
use super::expressions::Expr;
use crate::number::{Class, Number, Scalar};
use crate::types::Type;

impl Generator<'_> {
    /// Whether a dot product can give this type.
    pub(super) fn is_dot_product(&self, ty: &Type) -> bool {
        self.palette.has_dot_products
            && matches!(ty, Type::Vector(scalar, 1) if scalar.is_integer() && scalar.bits >= 32)
    }

    pub(super) fn dot_product(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        use Class::{Signed, Unsigned};
        let result = ty.scalar()?;
        let classes = match result.class {
            Signed => self.tape.pick(&[[Signed, Signed], [Signed, Unsigned], [Unsigned, Signed]]),
            _ => [Unsigned; 2],
        };
        let (is_packed, saturates) = (result.bits == 32 && self.tape.chance(40), self.tape.chance(50));
        let narrow = u32::from(self.palette.has_sized_types && result.bits == 32 && !is_packed);
        let bits = self.tape.weighted(&[(result.bits, 1), (16, narrow), (8, narrow)]);
        let width = if is_packed { 1 } else { self.vector_width() };
        let mut arguments = Vec::from(classes.map(|class| {
            let scalar = Scalar { class, bits };
            let factor = self.expression(&Type::Vector(scalar, width), depth);
            // Only the last addition may overflow, so a factor keeps two bits less than half of the result's.
            match bits.checked_sub(result.bits / 2 - 2).filter(|_| saturates && !is_packed) {
                Some(excess) => format!("{} >> {}", factor.operand(), Number::from_bits(scalar, excess.into())),
                None => factor.text,
            }
        }));
        arguments.extend(saturates.then(|| self.expression(ty, depth).text));
        let (packed, saturating) = (if is_packed { "Packed4x8" } else { "" }, if saturates { "AccSat" } else { "" });
        Some(Expr::stored(format!("dot{packed}{saturating}EXT({})", arguments.join(", ")), ty))
    }
}
