//! The interpreter.

use std::fmt;

use glsl_ir::interpret::{self, Mediump};

use super::Constant;
use crate::{Code, Diagnostic, Error, Shader};

/// What [`Shader::run`] is given. What is not given is its initializer, or else zero. What the shader does not declare
/// is passed over, for the optimizer drops what is unused.
#[derive(Clone, Debug, Default)]
pub struct Inputs(pub(super) interpret::Inputs);

impl Inputs {
    /// Gives a value to an input, uniform, buffer or specialization constant, or to a part of one: `lights[1].color`.
    /// A block with no instance name goes by the names of its members. Only the value's bits count, not its type.
    pub fn set(&mut self, name: &str, value: impl Into<Constant>) -> &mut Self {
        self.0.values.insert(name.into(), value.into().bits().into());
        self
    }

    /// The same from a text such as `lights[1].color=1,0.5,0`, whose numbers take the type that `shader` declares.
    ///
    /// # Errors
    /// If the shader has no such name, or the numbers do not fit its type.
    pub fn assign(&mut self, shader: &Shader, assignment: &str) -> Result<(), Error> {
        self.0.assign(&shader.ir.internal, assignment).map_err(|error| Error::request(error.to_string()))
    }

    /// Gives the bytes of the uniform or storage buffer at a set and binding. Values by name are written over them.
    pub fn set_buffer(&mut self, set: u32, binding: u32, bytes: Vec<u8>) -> &mut Self {
        self.0.buffers.insert((set, binding), bytes);
        self
    }

    /// Makes what would be zero small numbers that depend on `seed` and on the name.
    pub fn set_seed(&mut self, seed: u64) -> &mut Self {
        self.0.seed = Some(seed);
        self
    }

    /// Limits the work: about one unit for each statement and each component read. The default is ten million.
    pub fn set_fuel(&mut self, fuel: u64) -> &mut Self {
        self.0.fuel = fuel;
        self
    }

    /// Computes and holds `mediump` and `lowp` values in 16 bits, as mobile GPUs do. By default they have 32.
    pub fn set_narrow_mediump(&mut self, is_narrow: bool) -> &mut Self {
        self.0.mediump = if is_narrow { Mediump::Narrow } else { Mediump::Wide };
        self
    }
}

/// What [`Shader::run`] left behind. It displays as lines of `name = components`, with emitted vertices, written
/// texels and `debugPrintfEXT` calls among them.
#[derive(Clone, Debug)]
pub struct Outcome {
    ran: interpret::Outcome,
    undefined: Option<Diagnostic>,
}

pub(super) fn scalars(value: &interpret::Value) -> Vec<Option<Constant>> {
    value.0.iter().map(|scalar| scalar.map(|scalar| Constant(scalar.into()))).collect()
}

impl Outcome {
    pub(super) fn new(ran: interpret::Outcome, shader: &Shader) -> Self {
        let undefined = ran
            .undefined
            .map(|it| Diagnostic::at(Code::UndefinedBehavior, it.span, it.to_string(), &shader.origin.sources));
        Self { ran, undefined }
    }
    /// The scalars of an output or of a member of a storage buffer; `None` for each that is undefined. A member is
    /// named `instance.member`, or `member` if its block has no instance name. A discarded fragment has no outputs.
    pub fn value(&self, name: &str) -> Option<Vec<Option<Constant>>> {
        self.ran.outputs.get(name).or_else(|| self.ran.storage.get(name)).map(scalars)
    }

    /// The bytes of a buffer that was given, or of a storage buffer of the shader.
    pub fn buffer(&self, set: u32, binding: u32) -> Option<&[u8]> {
        self.ran.buffers.get(&(set, binding)).map(Vec::as_slice)
    }

    /// Whether the fragment was discarded or demoted.
    pub fn is_discarded(&self) -> bool {
        self.ran.discarded
    }

    /// The first branch, store or output that depended on something undefined.
    pub fn undefined(&self) -> Option<&Diagnostic> {
        self.undefined.as_ref()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ran.fmt(f)
    }
}

impl Shader {
    /// Runs one invocation in the interpreter. It is alone in its workgroup, its derivatives are zero, and textures
    /// give made-up values.
    ///
    /// ```
    /// use glsl_opt::ir::Inputs;
    /// use glsl_opt::{Compiler, Source};
    ///
    /// let text = "#version 450
    ///     layout(location = 0) in vec2 side;
    ///     layout(location = 0) out float diagonal;
    ///     void main() { diagonal = length(side); }";
    /// let shader = Compiler::default().compile(&Source::new("a.frag", text))?;
    /// let outcome = shader.run(Inputs::default().set("side", [3.0, 4.0]))?;
    /// assert_eq!(outcome.value("diagonal"), Some(vec![Some(5.0.into())]));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the run needs more than its fuel, or more memory than the interpreter allows.
    pub fn run(&self, inputs: &Inputs) -> Result<Outcome, Error> {
        let ran = interpret::run(&self.ir.internal, &inputs.0).map_err(|error| super::invalid(error.to_string()))?;
        Ok(Outcome::new(ran, self))
    }
}
