//! Constants, written so that they read back to the same bits.

use glsl_dialect::available::BIT_ENCODING;
use glsl_dialect::feature;
use glsl_ir::{Component, Constant, FunctionId, Id, Scalar, Special, Type, TypeKind};

use super::Printer;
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
        if ty.is_special(Special::Function) {
            return self.text.push_str(self.names.function(FunctionId::from_index(bits[0] as usize)));
        }
        self.constructor_name(ty);
        if let Some(matrix) = self.module.types.cooperative_matrix(ty) {
            return self.list([Component { scalar: matrix.scalar, bits: bits[0] }], Self::literal);
        }
        if let TypeKind::Reference(_) = ty.kind() {
            return self.list([bits[0]], Self::address);
        }
        if ty.is_numeric() {
            let arguments = if is_made_of_first(ty, bits) { &bits[..1] } else { bits };
            return self.list(arguments, |this, &each| this.literal(component(each)));
        }
        let types = &self.module.types;
        let count = types.part_count(ty).expect("a constant of specialized length is stored element by element");
        let parts = (0..count).map(|at| types.part(ty, at).expect("it has that many parts"));
        let mut rest = bits;
        self.list(parts, |this, part| {
            let (first, others) = rest.split_at(types.components(part) as usize);
            this.constant(part, first);
            rest = others;
        });
    }

    pub(super) fn string(&mut self, text: &str) {
        self.put("\"");
        for character in text.chars() {
            match character {
                '"' | '\\' | '\n' | '\r' | '\t' => self.show(character.escape_default()),
                _ if character.is_ascii_control() => self.show(format_args!("\\{:03o}", u32::from(character))),
                _ => self.text.push(character),
            }
        }
        self.put("\"");
    }

    fn address(&mut self, bits: u64) {
        // A `uint64_t` would ask more of the device.
        if self.has(&feature::REFERENCE_AS_UVEC2) || !self.needs.dialect.has(Scalar::U64.declared()) {
            self.need_feature(&feature::REFERENCE_AS_UVEC2);
            self.constant(Type::vector(Scalar::U32, 2), &[bits & u64::from(u32::MAX), bits >> 32]);
        } else {
            self.literal(Component { scalar: Scalar::U64, bits });
        }
    }

    /// Values of fewer than 32 bits are written in 32, for a constructor to narrow.
    pub(super) fn literal(&mut self, value: Component) {
        if !matches!(value.scalar, Scalar::Bool | Scalar::I32 | Scalar::F32) {
            let written =
                Scalar::new(value.scalar.kind(), value.scalar.width().max(32)).expect("each kind has 32 bits too");
            self.need_name(written.name(), written.declared());
        }
        let suffix = match value.scalar {
            Scalar::Bool => return self.show(value.is_true()),
            Scalar::F16 | Scalar::BF16 | Scalar::E4M3 | Scalar::E5M2 | Scalar::E2M1 => {
                return self.float(value.float() as f32);
            }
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
        } else if self.needs.dialect.has(&BIT_ENCODING)
            && self.needs.dialect.has(Scalar::U32.declared())
            && !self.interface.hides("uintBitsToFloat")
        {
            self.show(format_args!("uintBitsToFloat({:#X}u)", value.to_bits()));
        } else {
            self.show(format_args!("({:?} / 0.0)", if value.is_nan() { 0.0 } else { value.signum() }));
        }
    }

    fn double(&mut self, value: f64) {
        if value.is_finite() {
            self.show(format_args!("{value:?}lf"));
        } else if self.interface.hides("packDouble2x32") {
            self.show(format_args!("({:?}lf / 0.0lf)", if value.is_nan() { 0.0 } else { value.signum() }));
        } else {
            let bits = value.to_bits();
            self.show(format_args!("packDouble2x32(uvec2({:#X}u, {:#X}u))", bits as u32, bits >> 32));
        }
    }
}

/// Whether a constructor gives `bits` from the first alone. One argument fills a vector, and the diagonal of a matrix.
fn is_made_of_first(ty: Type, bits: &[u64]) -> bool {
    let rows = usize::from(ty.rows());
    bits.iter().enumerate().all(|(at, &each)| {
        let is_filled = !ty.is_matrix() || at / rows == at % rows;
        each == if is_filled { bits[0] } else { 0 }
    })
}
