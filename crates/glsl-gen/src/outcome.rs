//! What a run of a program left behind, and whether two runs agree.

use std::fmt;

use glsl_ir::interpret::{self, Event, Values};
use glsl_opt::Stage;

use crate::number::Number;
use crate::program::write_components;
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
    pub(crate) numbers: Vec<Number>,
    pub(crate) tolerance: Tolerance,
}

/// The storage buffers and outputs of a [`Program`] after a run. It displays as GLSL comments.
#[derive(Clone, Debug)]
pub struct Outcome {
    floats: Floats,
    discarded: bool,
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
        let written = program.buffers.iter().enumerate().filter(|(_, buffer)| !buffer.is_uniform);
        let outputs = written.flat_map(|(index, buffer)| {
            buffer.members.iter().map(move |member| Output {
                name: member.name.clone(),
                numbers: member.read(buffers[index].as_ref()),
                tolerance: member.tolerance,
            })
        });
        Outcome {
            floats: program.profile.floats,
            discarded: false,
            emissions: String::new(),
            outputs: outputs.collect(),
        }
    }

    /// The outcome of a run in the interpreter.
    pub(crate) fn from_run(program: &Program, ran: &interpret::Outcome) -> Outcome {
        let buffers: Vec<_> = program.buffers.iter().map(|buffer| &ran.buffers[&(0, buffer.binding)]).collect();
        let mut outcome = Outcome { discarded: ran.discarded, ..Outcome::from_buffers(program, &buffers) };
        for (index, event) in ran.events.iter().enumerate() {
            if let Event::Vertex(_, outputs) = event {
                outcome.add_outputs(&format!("{index}:"), outputs);
            }
            outcome.emissions.push(if matches!(event, Event::Vertex(..)) { 'V' } else { 'E' });
        }
        // What a geometry shader writes after its last vertex goes nowhere.
        if program.stage != Stage::Geometry {
            outcome.add_outputs("", &ran.outputs);
        }
        outcome
    }

    /// Adds the components that are written.
    fn add_outputs(&mut self, prefix: &str, outputs: &Values) {
        let outputs = outputs.iter().map(|(name, value)| Output {
            name: format!("{prefix}{name}"),
            numbers: value.0.iter().flatten().copied().map(Number::from_ir).collect(),
            tolerance: Tolerance::NONE,
        });
        self.outputs.extend(outputs.filter(|output| !output.numbers.is_empty()));
    }

    /// Describes the first way in which `actual`, another outcome of the same program, differs from this one.
    pub fn difference(&self, actual: &Outcome) -> Option<String> {
        if self.discarded != actual.discarded {
            return Some(format!("the fragment should {}be discarded", if self.discarded { "" } else { "not " }));
        }
        if self.emissions != actual.emissions {
            return Some(format!("it should emit `{}`, but emits `{}`", self.emissions, actual.emissions));
        }
        if self.outputs.len() != actual.outputs.len() {
            return Some(format!("{} results should be written, but {} are", self.outputs.len(), actual.outputs.len()));
        }
        self.outputs.iter().zip(&actual.outputs).find_map(|(expected, actual)| {
            let name = &expected.name;
            if expected.numbers.len() != actual.numbers.len() {
                return Some(format!("{name} has {} components", actual.numbers.len()));
            }
            let mut pairs = expected.numbers.iter().zip(&actual.numbers).enumerate();
            let (index, (wanted, found)) = pairs.find(|(_, (a, b))| !self.agree(**a, **b, expected.tolerance))?;
            Some(format!("component {index} of {name} should be {wanted}, but is {found}"))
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
        if self.discarded {
            writeln!(f, "// expect discard")?;
        }
        self.outputs.iter().try_for_each(|output| {
            let role = if output.tolerance == Tolerance::NONE { "expect" } else { "about" };
            write_components(f, role, &output.name, &output.numbers)
        })
    }
}
