//! A generated program with its inputs.

use std::fmt;

use glsl_ir::interpret::Value;
use glsl_opt::{Options, Stage, Target};

use crate::generate::{RESULT_BINDING, generate};
use crate::layout::Cell;
use crate::number::{INT, Number, Scalar, UINT};
use crate::outcome::Tolerance;
use crate::tape::Source;
use crate::{Floats, Profile};

/// A shader with its inputs, and any shaders that it is linked with. It terminates and does nothing undefined.
///
/// It displays as its source, followed by its inputs in comments.
#[derive(Clone)]
pub struct Program {
    pub(crate) profile: Profile,
    pub(crate) target: Target,
    pub(crate) is_es: bool,
    pub(crate) source: String,
    pub(crate) stage: Stage,
    /// The stages ahead of it, with their sources.
    pub(crate) producers: Vec<(Stage, String)>,
    /// What passes from one stage to the next.
    pub(crate) varyings: Vec<Varying>,
    /// How many invocations of the last stage run together.
    pub(crate) invocations: u8,
    /// The fragment that is a helper from the start.
    pub(crate) helper: Option<u8>,
    pub(crate) buffers: Vec<Buffer>,
    pub(crate) image: Option<Image>,
    pub(crate) specializations: Vec<(u32, Number)>,
    /// The inputs and loose uniforms that are the same in all invocations.
    pub(crate) inputs: Vec<(String, Vec<Number>)>,
    /// The inputs of each invocation of the first stage.
    pub(crate) own_inputs: Vec<(u8, String, Vec<Number>)>,
    pub(crate) attributes: Vec<Slot>,
    pub(crate) attachments: Vec<Slot>,
    /// The variables that loops wait for.
    pub(crate) signals: Vec<String>,
    /// The results that are the same however wide `mediump` is.
    pub(crate) certain: Vec<String>,
}

/// An output of one stage that is an input of the next.
#[derive(Clone, Debug)]
pub(crate) struct Varying {
    pub(crate) producer: Stage,
    pub(crate) name: String,
    /// What follows the name and any index, if it is a block.
    pub(crate) member: &'static str,
    pub(crate) components: usize,
    /// The vertex that a fragment gets it from. It stands in for interpolating, so each way to do that has another.
    pub(crate) vertex: usize,
}

/// A vertex attribute or a colour attachment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Slot {
    /// Its location.
    pub location: u32,
    /// `rgba32f`, `rgba32i` or `rgba32ui`.
    pub format: &'static str,
    /// The bits that an attribute has in every vertex, or an attachment in every pixel before the draw.
    pub bits: [u32; 4],
    pub(crate) name: String,
    pub(crate) scalars: Vec<Scalar>,
}

impl Slot {
    pub(crate) fn new(location: u32, name: &str, numbers: &[Number]) -> Self {
        let format = match numbers[0].scalar {
            INT => "rgba32i",
            UINT => "rgba32ui",
            _ => "rgba32f",
        };
        let bits = std::array::from_fn(|lane| numbers.get(lane).map_or(0, |number| number.bits as u32));
        Self { location, format, bits, name: name.into(), scalars: numbers.iter().map(|it| it.scalar).collect() }
    }
}

/// A buffer in descriptor set 0.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Buffer {
    /// Its binding. Buffers that share one are the elements of an array of descriptors, in order.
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

    /// The GLSL text, of the last stage if there are several.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The usual file ending of its stage, such as `comp`.
    pub fn file_ending(&self) -> &'static str {
        self.stage.name()
    }

    /// The file ending and the text of each of its shaders, in the order of the pipeline.
    pub fn shaders(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let producers = self.producers.iter().map(|(stage, source)| (stage.name(), source.as_str()));
        producers.chain([(self.file_ending(), self.source())])
    }

    /// Options under which glsl-opt must keep the program's outcome.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.target = self.target;
        options.strict_float = self.profile.floats == Floats::Edge;
        (options.zero_initialize, options.robust_access) = (self.profile.untrusted, self.profile.untrusted);
        options
    }

    /// The inputs of the vertex shader of a [drawable](Profile::drawable) program.
    pub fn attributes(&self) -> &[Slot] {
        &self.attributes
    }

    /// The outputs of its fragment shader.
    pub fn attachments(&self) -> &[Slot] {
        &self.attachments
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
pub(crate) fn write_components(
    f: &mut fmt::Formatter,
    role: &str,
    name: &str,
    numbers: &[impl Into<Option<Number>> + Copy],
) -> fmt::Result {
    writeln!(f, "// {role} {name} = {}", value(numbers))
}

pub(crate) fn value(numbers: &[impl Into<Option<Number>> + Copy]) -> Value {
    Value(numbers.iter().map(|&number| number.into()?.to_ir()).collect())
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (stage, source) in &self.producers {
            writeln!(f, "{source}// The shader above is a {}. The next is linked with it.", stage.name())?;
        }
        f.write_str(&self.source)?;
        writeln!(f, "// floats {}", self.profile.floats.name())?;
        for (id, value) in &self.specializations {
            write_components(f, "input", &format!("k{id}"), &[*value])?;
        }
        for (name, numbers) in &self.inputs {
            write_components(f, "input", name, numbers)?;
        }
        for (invocation, name, numbers) in &self.own_inputs {
            write_components(f, &format!("input of invocation {invocation}:"), name, numbers)?;
        }
        self.helper.iter().try_for_each(|helper| writeln!(f, "// helper {helper}"))?;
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
