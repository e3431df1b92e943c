//! Constants, written so that they read back to the same bits.

use glsl_ir::{Component, Constant, Scalar, Type, TypeKind};

use super::Printer;
use crate::glsl::features::Feature;
use crate::glsl::spelling::Precedence;

/// Unsigned numbers from here on are more often masks than amounts.
const FIRST_HEXADECIMAL: u64 = 0x1_0000;

impl Printer<'_> {
    /// How tightly the text of `constant` binds.
    pub(super) fn constant_precedence(&self, constant: &Constant) -> Precedence {
        let is_signed = constant.ty.is_scalar() && constant.component(0).float().is_sign_negative();
        if is_signed { Precedence::Prefix } else { Precedence::Postfix }
    }

    pub(super) fn constant(&mut self, ty: Type, bits: &[u64]) {
        let component = |bits: u64| Component { scalar: ty.scalar(), bits };
        if ty.is_scalar() && ty.scalar().width() >= 32 {
            return self.literal(component(bits[0]));
        }
        self.constructor_name(ty);
        if let TypeKind::Reference(_) = ty.kind() {
            return self.list([bits[0]], Self::address);
        }
        if ty.is_numeric() {
            // One argument fills a vector, and the diagonal of a matrix.
            let stride = if ty.is_matrix() { usize::from(ty.rows()) + 1 } else { 1 };
            let diagonal = if ty.is_matrix() { usize::from(ty.rows().min(ty.columns())) } else { bits.len() };
            let filled = |at: usize| if at.is_multiple_of(stride) && at / stride < diagonal { bits[0] } else { 0 };
            let count = if bits.iter().enumerate().all(|(at, &each)| each == filled(at)) { 1 } else { bits.len() };
            return self.list(&bits[..count], |this, &each| this.literal(component(each)));
        }
        let types = &self.module.types;
        let parts = (0..types.part_count(ty).unwrap_or(0)).filter_map(|at| types.part(ty, at));
        let mut rest = bits;
        self.list(parts, |this, part| {
            let (first, others) = rest.split_at(types.components(part) as usize);
            this.constant(part, first);
            rest = others;
        });
    }

    fn address(&mut self, bits: u64) {
        if self.has(Feature::ADDRESS_AS_UVEC2) {
            self.constant(Type::vector(Scalar::U32, 2), &[bits & u64::from(u32::MAX), bits >> 32]);
        } else {
            self.literal(Component { scalar: Scalar::U64, bits });
        }
    }

    /// Values of fewer than 32 bits are written in 32, for a constructor to narrow.
    pub(super) fn literal(&mut self, value: Component) {
        let suffix = match value.scalar {
            Scalar::Bool => return self.show(value.is_true()),
            Scalar::F16 => return self.float(value.float() as f32),
            Scalar::F32 => return self.float(f32::from_bits(value.bits as u32)),
            Scalar::F64 => return self.double(value.float()),
            Scalar::I8 | Scalar::I16 | Scalar::I32 => "",
            Scalar::U8 | Scalar::U16 | Scalar::U32 => "u",
            Scalar::I64 => "l",
            Scalar::U64 => "ul",
        };
        let width = value.scalar.width();
        match value.int() {
            // There are no negative literals, and this one's magnitude does not fit.
            lowest if width >= 32 && lowest == -1 << (width - 1) => {
                self.show(format_args!("({}{suffix} - 1{suffix})", lowest + 1));
            }
            large if !value.scalar.is_signed() && value.bits >= FIRST_HEXADECIMAL => {
                self.show(format_args!("{large:#X}{suffix}"));
            }
            number => self.show(format_args!("{number}{suffix}")),
        }
    }

    fn float(&mut self, value: f32) {
        if value.is_finite() {
            let start = self.text.len();
            self.show(format_args!("{value:?}"));
            // Many compilers read a double and round again, which spoils a few of the shortest spellings.
            if self.text[start..].parse::<f64>().is_ok_and(|read| read as f32 != value) {
                self.text.truncate(start);
                self.show(format_args!("{:?}", f64::from(value)));
            }
        } else if self.has(Feature::BIT_ENCODING) {
            self.show(format_args!("uintBitsToFloat({:#X}u)", value.to_bits()));
        } else {
            self.show(format_args!("({:?} / 0.0)", if value.is_nan() { 0.0 } else { value.signum() }));
        }
    }

    fn double(&mut self, value: f64) {
        if value.is_finite() {
            self.show(format_args!("{value:?}lf"));
        } else {
            let bits = value.to_bits();
            self.show(format_args!("packDouble2x32(uvec2({:#X}u, {:#X}u))", bits as u32, bits >> 32));
        }
    }
}
