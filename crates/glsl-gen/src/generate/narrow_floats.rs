//! `bfloat16_t` and the floats of 8 and 4 bits. They have no arithmetic, so they are converted as they are read and written.

use super::effects::Effects;
use super::expressions::Expr;
use super::grid::Grid;
use super::{Generator, Role, Variable};
use crate::number::{FLOAT, Scalar, UINT};
use crate::tape::Span;
use crate::types::Type;

#[derive(Clone, Copy)]
pub(super) struct Format {
    pub(super) extension: &'static str,
    name: &'static str,
    /// What stands before `vec`.
    prefix: &'static str,
    /// Numbers that it holds exactly.
    grid: Grid,
    /// The function that gives its bits, if there is one.
    to_bits: Option<&'static str>,
    /// Whether `saturatedConvertEXT` gives it.
    saturates: bool,
}

const fn format(
    [extension, name, prefix]: [&'static str; 3],
    (whole, fraction): (u8, u8),
    to_bits: Option<&'static str>,
) -> Format {
    Format { extension, name, prefix, grid: Grid { whole, fraction }, to_bits, saturates: false }
}

const BFLOAT16: Format = format(["EXT_bfloat16", "bfloat16_t", "bf16"], (5, 2), Some("bfloat16BitsToUintEXT"));
const E4M3: Format = format(["EXT_float_e4m3", "floate4m3_t", "fe4m3"], (3, 1), Some("floate4m3BitsToUintEXT"));
const E5M2: Format = format(["EXT_float_e5m2", "floate5m2_t", "fe5m2"], (2, 1), Some("floate5m2BitsToUintEXT"));
const E2M1: Format = format(["EXT_float_e2m1", "floate2m1_t", "fe2m1"], (1, 1), None);

pub(super) const FORMATS: [Format; 4] =
    [BFLOAT16, Format { saturates: true, ..E4M3 }, Format { saturates: true, ..E5M2 }, E2M1];

impl Format {
    fn vector(self, width: u8) -> String {
        if width == 1 { self.name.into() } else { format!("{}vec{width}", self.prefix) }
    }
}

/// A global variable of narrow floats.
#[derive(Clone)]
pub(super) struct NarrowVariable {
    name: String,
    format: Format,
    width: u8,
    bit: u128,
}

impl Generator<'_> {
    pub(super) fn narrow_float_variables(&mut self) {
        if !self.palette.has_narrow_floats {
            return;
        }
        self.narrow_floats = self.list(Span::Other, 1, 3, |g| {
            let (label, format, width) = (g.tape.label(), g.tape.pick(&FORMATS), g.width());
            let wide = Variable::new("q", label, Type::Vector(FLOAT, width), Role::ReadOnly);
            let (ty, first) = (format.vector(width), g.tape.pick(&["0.0", "1.5", "-2.0"]));
            g.declare(format_args!("{ty} {} = {ty}({first});", wide.name));
            g.variables.push(wide.named(&format!("{}({})", wide.ty, wide.name)));
            NarrowVariable { name: wide.name, format, width, bit: wide.bit }
        });
    }

    /// Floats that do not round on the way to `format`, if they are exact.
    fn source_for(&mut self, format: Format, width: u8, depth: u32) -> String {
        let value = self.expression(&Type::Vector(FLOAT, width), depth);
        self.fit(value, format.grid).text
    }

    fn narrow_float(&mut self, format: Format, width: u8, depth: u32) -> String {
        if format.name == E2M1.name {
            // Only a constant can be converted to it.
            let (word, offset) = (self.expression(&Type::Vector(UINT, width), depth), self.tape.pick(&[0, 4]));
            let bytes = Type::Vector(Scalar { bits: 8, ..UINT }, width);
            return format!("bitcastExtractfe2m1EXT({bytes}({}), {offset}u)", word.text);
        }
        format!("{}({})", format.vector(width), self.source_for(format, width, depth))
    }

    /// Whether a value of this type can come from narrow floats. Exact zeros have no sign, and so no known bits.
    pub(super) fn can_be_widened(&self, ty: &Type) -> bool {
        let fits = |scalar| scalar == FLOAT || scalar == UINT && !self.is_exact();
        self.palette.has_narrow_floats && matches!(*ty, Type::Vector(scalar, _) if fits(scalar))
    }

    /// Narrow floats, converted back or as their bits.
    pub(super) fn widened(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let Type::Vector(scalar, width) = *ty else { return None };
        if *ty == FLOAT.into() && self.tape.chance(20) {
            // Four products of these fit in eight bits.
            let (width, small) = (self.vector_width(), Format { grid: Grid { whole: 2, fraction: 1 }, ..BFLOAT16 });
            let [a, b] = [(); 2].map(|()| self.narrow_float(small, width, depth));
            return Some(Expr {
                text: format!("float(dot({a}, {b}))"),
                ty: ty.clone(),
                grid: Grid { whole: 6, fraction: 2 },
            });
        }
        let format = self.tape.pick(&FORMATS);
        let function = if scalar == FLOAT { "" } else { format.to_bits? };
        Some(Expr::stored(format!("{ty}({function}({}))", self.narrow_float(format, width, depth)), ty))
    }

    pub(super) fn narrow_float_store(&mut self, depth: u32) {
        let NarrowVariable { name, format, width, bit } = self.tape.pick(&self.narrow_floats);
        let is_partial = width > 1 && self.tape.chance(40);
        let (target, width) = if is_partial { (format!("{name}.y"), 1) } else { (name, width) };
        // The order in which the value and an `out` argument are evaluated must not matter.
        self.perform(Effects::read(bit));
        let statement = match format.saturates && self.tape.chance(50) {
            true => format!("saturatedConvertEXT({target}, {});", self.source_for(format, width, depth)),
            false => format!("{target} = {};", self.narrow_float(format, width, depth)),
        };
        self.perform(Effects::write(bit));
        self.line(format_args!("{statement}"));
    }
}
