//! Results that mix `highp` and `mediump`, and are the same however wide `mediump` is.
//!
//! The generator works out each value, and its precision by the rules of GLSL ES, and takes only a step whose result
//! fits that precision exactly. So these results also hold the front end to those rules.

use half::f16;

use super::Generator;
use super::effects::Effects;
use super::interface::{MIXED_BINDING, buffer};
use super::versions::Level;
use crate::layout::{Layout, Packing};
use crate::number::{FLOAT, INT, Number, Scalar};
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

/// In rising order. An operation has the highest of its operands', and a literal has none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precision {
    None,
    Medium,
    High,
}

use Precision::{High, Medium};

impl Precision {
    fn keyword(self) -> &'static str {
        if self == High { "highp" } else { "mediump" }
    }

    /// Whether it holds a value exactly. A `highp` one stays on a grid, so that no regrouping of sums rounds.
    fn holds(self, value: f64) -> bool {
        let fits_half = f16::from_f64(value).to_f64() == value;
        (value * 16.0).fract() == 0.0 && value.abs() < 262_144.0 && (self == High || fits_half)
    }
}

#[derive(Clone)]
struct Known {
    text: String,
    value: f64,
    precision: Precision,
}

/// The uniforms, with their types, precisions and values.
const UNIFORMS: [(&str, Scalar, Precision, f64); 6] = [
    ("small", FLOAT, Medium, 0.0625),
    ("big", FLOAT, Medium, 2048.0),
    ("wide", FLOAT, High, 4097.5),
    ("pick", INT, High, 1.0),
    ("count", INT, Medium, 17.0),
    ("unit", FLOAT, High, 1.0),
];

const SHORT_NUMBERS: [f64; 7] = [2.0, 0.5, 256.0, 512.0, -3.0, 1024.0, 0.0625];
const LONG_NUMBERS: [f64; 4] = [70_000.0, 2049.0, 1234.5625, -100_000.0];

/// An expression of `A` and `B`, the least precision that it has, and its value.
type Step = (&'static str, Level, Precision, fn(f64, f64) -> f64);

const STEPS: [Step; 13] = [
    ("(A * B)", Level::Oldest, Precision::None, |a, b| a * b),
    ("(A * B)", Level::Oldest, Precision::None, |a, b| a * b),
    ("(A + B)", Level::Oldest, Precision::None, |a, b| a + b),
    ("(A - B)", Level::Oldest, Precision::None, |a, b| a - b),
    ("max(A, B)", Level::Oldest, Precision::None, f64::max),
    ("min(abs(A), B)", Level::Oldest, Precision::None, |a, b| a.abs().min(b)),
    ("(A * vec3(B)).y", Level::Oldest, Precision::None, |a, b| a * b),
    ("vec2(A, B).y", Level::Oldest, Precision::None, |_, b| b),
    ("vec2(A, B)[pick]", Level::Oldest, Precision::None, |_, b| b),
    ("(pick > 0 ? A : B)", Level::Oldest, Precision::None, |a, _| a),
    ("dot(vec2(A, B), vec2(unit, 0.0))", Level::Oldest, High, |a, _| a),
    ("float[2](A, B)[pick]", Level::Arrays, Precision::None, |_, b| b),
    ("mix(A, B, pick > 0)", Level::Integers, Precision::None, |_, b| b),
];

impl Generator<'_> {
    fn has_mixed_precisions(&self) -> bool {
        self.palette.has_mixed_precisions && !self.is_producer()
    }

    pub(super) fn mixed_uniforms(&mut self) {
        if !self.has_mixed_precisions() {
            return;
        }
        let declarations = UNIFORMS
            .map(|(name, scalar, precision, _)| format!("{} {} {name};", precision.keyword(), Type::from(scalar)));
        let numbers = UNIFORMS.map(|(_, scalar, _, value)| Number::new(scalar, value));
        if !self.has(Level::Modern) {
            self.declare(format_args!("uniform {}", declarations.join(" uniform ")));
            return self
                .program
                .inputs
                .extend(UNIFORMS.iter().zip(numbers).map(|(it, number)| (it.0.into(), vec![number])));
        }
        let layout = Layout { packing: Packing::Std140, row_major: false };
        self.declare(format_args!(
            "layout({layout}, binding = {MIXED_BINDING}) uniform Mixed {{ {} }};",
            declarations.join(" ")
        ));
        let mut buffer = buffer(
            MIXED_BINDING,
            layout,
            &UNIFORMS.map(|(name, scalar, ..)| (name.into(), scalar.into(), Tolerance::NONE)),
        );
        for (member, number) in buffer.members.iter().zip(numbers) {
            number.write(&mut buffer.bytes[member.cells[0].1..]);
        }
        self.program.buffers.push(buffer);
    }

    /// Where there are no buffers, there is one such result, which has the output `last`.
    pub(super) fn mixed_results(&mut self, last: Option<String>) {
        if !self.has_mixed_precisions() {
            return;
        }
        self.list(Span::Other, 1, if last.is_some() { 1 } else { 4 }, |g| {
            let (name, lanes) = (format!("r{}", g.tape.label()), [3, 2, 2, 0].map(|depth| g.known(depth).text));
            let (target, ty) = g.own_element(&name, &Type::Vector(FLOAT, 4));
            g.perform(Effects::write(Effects::RESULTS));
            g.line(format_args!("{} = vec4({});", last.as_ref().unwrap_or(&target), lanes.join(", ")));
            if last.is_none() {
                g.program.certain.push(name.clone());
                g.results.push((name, ty, Tolerance::NONE));
            }
        });
    }

    fn known(&mut self, depth: u32) -> Known {
        self.span(Span::Expression, |g| match if depth == 0 { 0 } else { g.tape.below(8) } {
            0 => g.known_leaf(),
            1 => {
                let value = g.known(depth - 1);
                g.known_variable("", value)
            }
            2 => g.known_insertion(depth - 1),
            3 => g.known_scaled_twice(depth - 1),
            _ => {
                let (a, b, (template, level, least, compute)) =
                    (g.known(depth - 1), g.known(depth - 1), g.tape.pick(&STEPS));
                let (value, precision) = (compute(a.value, b.value), a.precision.max(b.precision).max(least));
                let text = template.replace('A', "\0").replace('B', &b.text).replace('\0', &a.text);
                if g.has(level) && precision.holds(value) { Known { text, value, precision } } else { a }
            }
        })
    }

    fn known_leaf(&mut self) -> Known {
        let literal = |value: f64| Known { text: format!("({value:?})"), value, precision: Precision::None };
        match self.tape.below(8) {
            0..4 => {
                let (name, _, precision, value) =
                    self.tape.weighted(&[(UNIFORMS[0], 3), (UNIFORMS[1], 2), (UNIFORMS[2], 1)]);
                Known { text: name.into(), value, precision }
            }
            4 => literal(self.tape.pick(&SHORT_NUMBERS)),
            // A shift has the precision of its left operand alone.
            5 if self.has(Level::Integers) => {
                let label = self.tape.label();
                self.line(format_args!("highp int v{label} = 1 << count;"));
                Known { text: format!("float(v{label})"), value: UNIFORMS[4].3.exp2(), precision: High }
            }
            _ => {
                let number = literal(self.tape.pick(&LONG_NUMBERS));
                let qualifier = self.tape.pick(&["const ", ""]);
                self.known_variable(qualifier, number)
            }
        }
    }

    /// The value in a variable of either precision that holds it.
    fn known_variable(&mut self, qualifier: &str, known: Known) -> Known {
        let precision = if Medium.holds(known.value) && self.tape.chance(50) { Medium } else { High };
        let name = format!("v{}", self.tape.label());
        self.line(format_args!("{qualifier}{} float {name} = {};", precision.keyword(), known.text));
        Known { text: name, value: known.value, precision }
    }

    /// A lane that keeps its value while another is written.
    fn known_insertion(&mut self, depth: u32) -> Known {
        let (name, kept, written) = (format!("v{}", self.tape.label()), self.known(depth), self.known(depth));
        let lane = self.tape.pick(&["[pick]", ".y"]);
        self.line(format_args!("highp vec2 {name} = vec2({}); {name}{lane} = {};", kept.text, written.text));
        Known { text: format!("{name}[pick - 1]"), value: kept.value, precision: High }
    }

    /// Two steps that each fit, with constants whose product may not.
    fn known_scaled_twice(&mut self, depth: u32) -> Known {
        let mut known = self.known(depth);
        for _ in 0..2 {
            let (operator, number, factor) = self.tape.pick(&[
                ('*', 256.0, 256.0),
                ('*', 512.0, 512.0),
                ('/', 0.00390625, 256.0),
                ('/', 128.0, 0.0078125),
            ]);
            if known.precision.holds(known.value * factor) {
                known = Known {
                    text: format!("({} {operator} {number:?})", known.text),
                    value: known.value * factor,
                    ..known
                };
            }
        }
        known
    }
}
