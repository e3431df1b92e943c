//! A generated program with its inputs.

use std::fmt;

use glsl_ir::interpret::Value;
use glsl_opt::Stage;

use crate::Profile;
use crate::generate::{RESULT_BINDING, generate};
use crate::layout::Cell;
use crate::number::{Number, Scalar};
use crate::outcome::Tolerance;
use crate::tape::Source;

/// A GLSL 4.50 or GLSL ES 3.20 shader for one invocation, with its inputs. It terminates and does nothing undefined.
///
/// It displays as its source, followed by its inputs in comments.
#[derive(Clone)]
pub struct Program {
    pub(crate) profile: Profile,
    pub(crate) source: String,
    pub(crate) stage: Stage,
    pub(crate) buffers: Vec<Buffer>,
    pub(crate) image: Option<Image>,
    pub(crate) specializations: Vec<(u32, Number)>,
    /// The inputs of a graphics stage.
    pub(crate) inputs: Vec<(String, Vec<Number>)>,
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
    /// Offsets into `bytes`, each with the binding of the buffer whose 64-bit device address belongs there.
    pub addresses: Vec<(usize, u32)>,
    pub(crate) members: Vec<Member>,
}

/// A two-dimensional storage image in descriptor set 0, one texel high. The program writes it before it reads it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Image {
    /// Its binding.
    pub binding: u32,
    /// `r32i`, `r32ui` or `r32f`.
    pub format: &'static str,
    /// Its width in texels.
    pub width: u32,
    pub(crate) scalar: Scalar,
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

    /// The usual file ending of its stage, such as `comp`.
    pub fn file_ending(&self) -> &'static str {
        self.stage.name()
    }

    /// Its buffers, in the order of their bindings.
    pub fn buffers(&self) -> &[Buffer] {
        &self.buffers
    }

    /// Its storage image, if it has one.
    pub fn image(&self) -> Option<Image> {
        self.image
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
