//! Which values have a precision, and which precision a value needs.
//!
//! A value without one is computed in full. In GLSL, though, it does not raise the precision of what uses it.

use crate::{Component, Constant, Flags, Op, Scalar, Type, Types};

impl Component {
    /// Whether its magnitude is within what GLSL ES promises of the relaxed `precision`.
    pub fn is_in_range_of(self, precision: Flags) -> bool {
        let is_low = precision.precision() == Flags::LOWP;
        if self.scalar.is_float() {
            let range = if is_low { 1.0 / 256.0..2.0 } else { 1.0 / 16384.0..16384.0 };
            return !self.is_true() || range.contains(&self.float().abs());
        }
        let half = if is_low { 1 << 7 } else { 1 << 15 };
        if self.scalar.is_signed() { -half..half } else { 0..2 * half }.contains(&self.int())
    }

    /// The lowest precision that holds it exactly.
    fn least_precision(self) -> Flags {
        let is_whole = |number: f64| number == libm::trunc(number);
        let fits_half = || !self.scalar.is_float() || self.convert(Scalar::F16).float() == self.float();
        if self.is_in_range_of(Flags::LOWP) && is_whole(self.float() * 256.0) {
            Flags::LOWP
        } else if self.is_in_range_of(Flags::MEDIUMP) && fits_half() {
            Flags::MEDIUMP
        } else {
            Flags::HIGHP
        }
    }
}

impl Constant {
    /// Whether a value of the relaxed `precision` holds it exactly.
    pub fn fits(&self, precision: Flags) -> bool {
        self.least_precision().bits() <= precision.precision().bits()
    }

    /// The lowest precision that holds it exactly. An array or struct is not looked into.
    fn least_precision(&self) -> Flags {
        if self.ty.is_numeric() {
            self.components().map(Component::least_precision).collect::<Flags>().precision()
        } else {
            Flags::HIGHP
        }
    }
}

impl Flags {
    /// The precision of a value that is put together from `parts`, each given by its flags and its value if that is
    /// known. The source holds the value in the precision `declared`.
    ///
    /// It is the highest of the parts', unless that would round a part without one more than the source does.
    #[inline]
    pub fn holding<'a>(parts: impl Iterator<Item = (Self, Option<&'a Constant>)> + Clone, declared: Self) -> Self {
        let highest = parts.clone().map(|(flags, _)| flags).collect::<Self>().precision();
        if !highest.is_relaxed() {
            return highest;
        }
        let unqualified = parts.filter(|(flags, _)| flags.precision().is_empty());
        let needed = unqualified.map(|(_, known)| known.map_or(Self::HIGHP, Constant::least_precision));
        let (needed, declared) = (needed.collect::<Self>().precision(), declared.precision());
        let lower = if declared.is_empty() || needed.bits() < declared.bits() { needed } else { declared };
        // GLSL ES 1.00 may have no `highp`, so it is never brought in.
        if lower == Self::HIGHP { declared } else { (highest | lower).precision() }
    }
}

impl Op {
    /// How many of its first operands give it its precision. The others only say which bits or which lane.
    #[inline]
    pub fn deciding_operands(self) -> usize {
        match self {
            Self::Shl | Self::Shr | Self::BitfieldExtract => 1,
            Self::BitfieldInsert | Self::VectorInsert => 2,
            _ => self.arity(),
        }
    }
}

impl Types {
    /// Whether a precision means something to a `ty`.
    #[inline]
    pub fn has_precision(&self, ty: Type) -> bool {
        let leaf = if ty.is_numeric() { ty } else { self.without_arrays(ty) };
        if leaf.is_numeric() {
            matches!(leaf.scalar(), Scalar::F32 | Scalar::I32 | Scalar::U32)
        } else {
            leaf.is_opaque()
        }
    }
}
