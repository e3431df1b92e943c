//! What a run of a program left behind, and whether two runs agree.

use std::fmt;

use glsl_ir::interpret::{Event, Observation, Values};
use glsl_opt::Stage;

use crate::layout::Cell;
use crate::number::Number;
use crate::program::{Slot, write_components};
use crate::{Floats, Program};

/// How far two floats may lie apart: the sum of a fixed part and one that grows with them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tolerance {
    pub(crate) absolute: f64,
    pub(crate) relative: f64,
}

impl Tolerance {
    pub(crate) const NONE: Tolerance = Tolerance { absolute: 0.0, relative: 0.0 };
}

#[derive(Clone, Debug)]
pub(crate) struct Output {
    pub(crate) name: String,
    /// `None` where any value is right.
    pub(crate) numbers: Vec<Option<Number>>,
    pub(crate) tolerance: Tolerance,
}

/// The storage buffers and outputs of a [`Program`] after a run. It displays as GLSL comments.
#[derive(Clone, Debug)]
pub struct Outcome {
    floats: Floats,
    /// The fragments that were discarded, each named by its prefix.
    discarded: Vec<String>,
    /// `V` for each emitted vertex and `E` for each end of a primitive, in order.
    emissions: String,
    pub(crate) outputs: Vec<Output>,
}

impl Outcome {
    /// The outcome of a run elsewhere, from the final bytes of each of [`Program::buffers`].
    ///
    /// # Panics
    ///
    /// If a buffer is shorter than it was before the run.
    pub fn from_buffers<B: AsRef<[u8]>>(program: &Program, buffers: &[B]) -> Outcome {
        let mut outcome = Outcome::new(program);
        outcome.add_buffers(program, "", |index, _| (buffers[index].as_ref(), &[]));
        outcome
    }

    /// The outcome of drawing a [drawable](crate::Profile::drawable) program: one triangle of three vertices, with a
    /// viewport of four by four pixels, into attachments of two by two. `pixel` gives the bits at a location, in the pixel
    /// that is `2 * y + x`.
    ///
    /// # Panics
    ///
    /// As [`Outcome::from_buffers`] does.
    pub fn from_draw<B: AsRef<[u8]>>(
        program: &Program,
        buffers: &[B],
        pixel: impl Fn(u32, usize) -> [u32; 4],
    ) -> Outcome {
        let mut outcome = Outcome::from_buffers(program, buffers);
        (0..program.invocations.into())
            .for_each(|index| outcome.add_pixel(program, index, |slot| pixel(slot.location, index)));
        outcome
    }

    pub(crate) fn new(program: &Program) -> Outcome {
        Outcome { floats: program.profile.floats, discarded: Vec::new(), emissions: String::new(), outputs: Vec::new() }
    }

    /// `contents` gives the bytes of a buffer, by its index and binding, and the offsets of those that are undefined.
    fn add_buffers<'a>(
        &mut self,
        program: &Program,
        prefix: &str,
        contents: impl Fn(usize, u32) -> (&'a [u8], &'a [usize]),
    ) {
        for (index, buffer) in program.buffers.iter().enumerate().filter(|(_, buffer)| !buffer.is_uniform) {
            let (bytes, undefined) = contents(index, buffer.binding);
            let read = |&(scalar, offset): &Cell| {
                undefined.binary_search(&offset).is_err().then(|| Number::read(scalar, &bytes[offset..]))
            };
            self.outputs.extend(buffer.members.iter().map(|member| Output {
                name: format!("{prefix}{}", member.name),
                numbers: member.cells.iter().map(read).collect(),
                tolerance: member.tolerance,
            }));
        }
    }

    fn add_pixel(&mut self, program: &Program, index: usize, bits: impl Fn(&Slot) -> [u32; 4]) {
        for slot in &program.attachments {
            let numbers =
                slot.scalars.iter().zip(bits(slot)).map(|(&scalar, bits)| Some(Number::from_bits(scalar, bits.into())));
            let name = format!("{index}/{}", slot.name);
            self.outputs.push(Output { name, numbers: numbers.collect(), tolerance: Tolerance::NONE });
        }
    }

    /// Adds a run of the last stage in the interpreter. Its results get a `prefix`, and the invocation if there are several.
    pub(crate) fn add_run(&mut self, program: &Program, prefix: &str, seen: &Observation) {
        self.add_buffers(program, prefix, |_, binding| {
            (&seen.common.buffers[&(0, binding)], seen.undefined_bytes.get(&(0, binding)).map_or(&[], Vec::as_slice))
        });
        for (index, results) in seen.invocations.iter().enumerate() {
            let prefix = if program.invocations > 1 { format!("{prefix}{index}/") } else { prefix.to_owned() };
            if results.discarded && program.profile.drawable {
                self.add_pixel(program, index, |slot| slot.bits);
            } else if results.discarded {
                self.discarded.push(prefix);
            } else if program.stage == Stage::Geometry {
                // What it writes after its last vertex goes nowhere.
                self.add_emissions(&results.events, |_| true);
            } else {
                self.add_outputs(&prefix, &results.outputs, |_| true);
            }
        }
    }

    pub(crate) fn add_emissions(&mut self, events: &[Event], is_seen: fn(&str) -> bool) {
        for (index, event) in events.iter().enumerate() {
            if let Event::Vertex(_, outputs) = event {
                self.add_outputs(&format!("{index}:"), outputs, is_seen);
            }
            self.emissions.push(if matches!(event, Event::Vertex(..)) { 'V' } else { 'E' });
        }
    }

    pub(crate) fn add_outputs(&mut self, prefix: &str, outputs: &Values, is_seen: fn(&str) -> bool) {
        let outputs = outputs.iter().filter(|(name, _)| is_seen(name)).map(|(name, value)| Output {
            name: format!("{prefix}{name}"),
            numbers: value.0.iter().map(|component| component.map(Number::from_ir)).collect(),
            tolerance: Tolerance::NONE,
        });
        self.outputs.extend(outputs.filter(|output| output.numbers.iter().any(Option::is_some)));
    }

    /// Describes the first way in which `actual`, another outcome of the same program, differs from this one.
    pub fn difference(&self, actual: &Outcome) -> Option<String> {
        if self.discarded != actual.discarded {
            return Some(format!(
                "it should discard the fragments {:?}, but discards {:?}",
                self.discarded, actual.discarded
            ));
        }
        if self.emissions != actual.emissions {
            return Some(format!("it should emit `{}`, but emits `{}`", self.emissions, actual.emissions));
        }
        self.outputs.iter().find_map(|Output { name, numbers, tolerance }| {
            let found =
                actual.outputs.iter().find(|output| output.name == *name).map_or(&[][..], |output| &output.numbers);
            numbers.iter().enumerate().find_map(|(index, &wanted)| {
                let (wanted, found) = (wanted?, found.get(index).copied().flatten());
                (!found.is_some_and(|found| self.agree(wanted, found, *tolerance))).then(|| {
                    let found = found.map_or("undefined".into(), |found| found.to_string());
                    format!("component {index} of {name} should be {wanted}, but is {found}")
                })
            })
        })
    }

    fn agree(&self, expected: Number, actual: Number, tolerance: Tolerance) -> bool {
        expected == actual
            || expected.as_float().zip(actual.as_float()).is_some_and(|(expected, actual)| match self.floats {
                Floats::Edge => expected.is_nan() && actual.is_nan(),
                Floats::Exact => (expected - actual).abs() <= tolerance.absolute + tolerance.relative * expected.abs(),
            })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.discarded.iter().try_for_each(|prefix| writeln!(f, "// expect {prefix}discard"))?;
        self.outputs.iter().try_for_each(|output| {
            let role = if output.tolerance == Tolerance::NONE { "expect" } else { "about" };
            write_components(f, role, &output.name, &output.numbers)
        })
    }
}
