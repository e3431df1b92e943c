//! Program binaries. `docs/variants.md` describes the format.
//!
//! Applications store these, so every later release must read them: a new field needs a default, and none may change.

use glsl_ir::{StageTraits, feedback};
use serde::{Deserialize, Serialize};

use crate::interface::Interface;
use crate::{
    Code, Compiler, Diagnostic, Error, ErrorKind, LinkOptions, Options, Program, ProgramObject, Shader, Source,
};

/// Changes whenever the compiler's code does, so it can be a part of the key in a cache of outputs.
pub const BUILD_ID: &str = env!("GLSL_OPT_BUILD_ID");

const MAGIC: &[u8; 8] = b"glsl-opt";

/// The version that this release writes. It reads that and all earlier ones.
const VERSION: u32 = 1;

/// What follows the header, as JSON.
#[derive(Serialize, Deserialize)]
struct Contents {
    /// The IR text of each stage, in the order of the pipeline.
    stages: Vec<String>,
    transform_feedback: Vec<String>,
    interface: Interface,
    hardening: Hardening,
}

/// What was done at the link for shaders that are not trusted. It cannot be added later, and optimizing must keep it.
#[derive(PartialEq, Serialize, Deserialize)]
struct Hardening {
    zero_initialize: bool,
    robust_access: bool,
}

impl Hardening {
    fn of(options: &Options) -> Self {
        Self { zero_initialize: options.zero_initializes(), robust_access: options.robust_access }
    }
}

impl ProgramObject {
    /// The bytes for `glGetProgramBinary`. They are the same on every host, and later releases load them too.
    pub fn to_binary(&self) -> Vec<u8> {
        let (transform_feedback, interface) = (self.options.transform_feedback.clone(), self.interface().clone());
        let stages = self.program.shaders.iter().map(Shader::to_ir_text).collect();
        let hardening = Hardening::of(&self.program.shaders[0].origin.options);
        let contents = Contents { stages, transform_feedback, interface, hardening };
        seal(&serde_json::to_vec(&contents).expect("all keys are strings"))
    }
}

/// Puts the header before the contents. Fuzzers use it to get past the checksum.
#[doc(hidden)]
pub fn seal(contents: &[u8]) -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes()[..], &crc32fast::hash(contents).to_le_bytes(), contents].concat()
}

fn unseal(bytes: &[u8]) -> Result<&[u8], String> {
    let header = || {
        let (version, rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
        let (checksum, contents) = rest.split_first_chunk()?;
        Some((u32::from_le_bytes(*version), u32::from_le_bytes(*checksum), contents))
    };
    match header().ok_or("it has no header")? {
        (1..=VERSION, checksum, contents) if checksum == crc32fast::hash(contents) => Ok(contents),
        (1..=VERSION, ..) => Err("it is damaged".into()),
        (version, ..) => Err(format!("it has version {version}, not one up to {VERSION}")),
    }
}

impl Compiler {
    /// Loads what [`ProgramObject::to_binary`] gave, as `glProgramBinary` does. Its variants follow this compiler's
    /// options, but what was optimized when it was linked stays so. It has no source for messages to quote.
    ///
    /// # Errors
    /// [`ErrorKind::UnusableBinary`], if the bytes are damaged, come from a later release, or were linked with another
    /// `zero_initialize` or `robust_access`.
    pub fn load_binary(&self, bytes: &[u8]) -> Result<ProgramObject, Error> {
        self.read_binary(bytes).map_err(|why| {
            let message = format!("the program must be compiled again, for its binary cannot be used: {why}");
            Error::new(ErrorKind::UnusableBinary, vec![Diagnostic::without_place(Code::Request, message)])
        })
    }

    fn read_binary(&self, bytes: &[u8]) -> Result<ProgramObject, String> {
        let Contents { stages, transform_feedback, interface, hardening } =
            serde_json::from_slice(unseal(bytes)?).map_err(|error| error.to_string())?;
        if hardening != Hardening::of(&self.options) {
            return Err("it was linked with another `zero_initialize` or `robust_access`".into());
        }
        let read = |text: &String| self.parse_ir(&Source::new("binary", text));
        let shaders = stages.iter().map(read).collect::<Result<Vec<_>, _>>();
        let mut shaders = shaders.map_err(|error| error.diagnostics()[0].message.clone())?;
        // The application has never seen the IR, so no message may quote it.
        shaders.iter_mut().for_each(|shader| shader.origin.sources = Default::default());
        let Interface { separable, separate_feedback, .. } = interface;
        let options = LinkOptions { separable, transform_feedback, separate_feedback, ..LinkOptions::default() };
        check_linked(&shaders, &options)?;
        Ok(ProgramObject::new(Program::of(shaders), options, interface))
    }
}

/// What the making of variants takes for granted, beyond valid IR.
fn check_linked(shaders: &[Shader], options: &LinkOptions) -> Result<(), String> {
    let modules = || shaders.iter().map(|shader| &shader.ir.internal);
    let is_linked = !shaders.is_empty()
        && modules().is_sorted_by(|first, second| first.stage.position() < second.stage.position())
        && modules().all(|module| module.entry.is_some() && !module.language.is_vulkan());
    if !is_linked {
        return Err("its stages are no linked program".into());
    }
    let last = modules().rfind(|module| module.stage.has(StageTraits::PRE_RASTER));
    last.map(|module| feedback::plan(module, &options.transform_feedback, options.separate_feedback)).transpose()?;
    Ok(())
}
