//! A generated program with its inputs.

use std::fmt;

use glsl_ir::interpret::Value;

use crate::Profile;
use crate::generate::{RESULT_BINDING, generate};
use crate::layout::Cell;
use crate::number::{Number, Scalar};
use crate::outcome::Tolerance;
use crate::tape::Source;

/// A GLSL 4.50 shader for one invocation, with its inputs. It terminates and does nothing undefined.
///
/// It displays as its source, followed by its inputs in comments.
#[derive(Clone)]
pub struct Program {
    pub(crate) profile: Profile,
    pub(crate) source: String,
    pub(crate) is_fragment: bool,
    pub(crate) buffers: Vec<Buffer>,
    pub(crate) specializations: Vec<(u32, Number)>,
    /// The inputs of a fragment shader.
    pub(crate) inputs: Vec<(String, Vec<Number>)>,
    /// The outputs of a fragment shader.
    pub(crate) outputs: Vec<(String, Scalar)>,
}

/// A buffer in descriptor set 0.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Buffer {
    /// Its binding.
    pub binding: u32,
    /// Whether it is a uniform buffer, as opposed to a storage buffer.
    pub is_uniform: bool,
    /// What it holds before the run.
    pub bytes: Vec<u8>,
    pub(crate) members: Vec<Member>,
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) name: String,
    pub(crate) cells: Vec<Cell>,
    pub(crate) tolerance: Tolerance,
}

impl Member {
    pub(crate) fn read(&self, bytes: &[u8]) -> Vec<Number> {
        self.cells.iter().map(|&(scalar, offset)| Number::read(scalar, &bytes[offset..])).collect()
    }
}

impl Program {
    /// The program that a seed stands for.
    pub fn from_seed(profile: Profile, seed: u64) -> Program {
        generate(profile, Source::Seed(seed), None).0
    }

    /// The program that any bytes stand for. This is for coverage-guided fuzzers.
    pub fn from_bytes(profile: Profile, bytes: &[u8]) -> Program {
        generate(profile, Source::Bytes(bytes), None).0
    }

    /// The source of `from_seed`'s program with one expression made ill-typed, which a compiler must refuse.
    pub fn ill_typed_source(profile: Profile, seed: u64) -> String {
        generate(profile, Source::Seed(seed), Some(seed)).0.source
    }

    /// The GLSL text.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The usual file ending of its stage: `comp` or `frag`.
    pub fn file_ending(&self) -> &'static str {
        if self.is_fragment { "frag" } else { "comp" }
    }

    /// Its buffers, in the order of their bindings.
    pub fn buffers(&self) -> &[Buffer] {
        &self.buffers
    }

    /// The `constant_id` and the 32 bits of each specialization constant that is to be overridden.
    pub fn specializations(&self) -> impl Iterator<Item = (u32, u32)> {
        self.specializations.iter().map(|&(id, value)| (id, value.bits as u32))
    }
}

/// Writes a comment that gives a variable's components, spelled as `glsl-opt --run` takes and prints them.
pub(crate) fn write_components(f: &mut fmt::Formatter, role: &str, name: &str, numbers: &[Number]) -> fmt::Result {
    writeln!(f, "// {role} {name} = {}", Value(numbers.iter().map(|number| number.to_ir()).collect()))
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.source)?;
        writeln!(f, "// floats {}", self.profile.floats.name())?;
        for (id, value) in &self.specializations {
            write_components(f, "input", &format!("k{id}"), &[*value])?;
        }
        for (name, numbers) in &self.inputs {
            write_components(f, "input", name, numbers)?;
        }
        for buffer in self.buffers.iter().filter(|buffer| buffer.binding != RESULT_BINDING) {
            for member in &buffer.members {
                write_components(f, "input", &member.name, &member.read(&buffer.bytes))?;
            }
        }
        Ok(())
    }
}

/// The same as `Display`, which is how proptest should show a failing case.
impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
