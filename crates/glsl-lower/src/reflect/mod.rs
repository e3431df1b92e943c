//! What an application must know to feed a shader: its inputs, outputs, uniforms and blocks. `docs/reflection.md`
//! describes the JSON.
//!
//! Users store that JSON, so every later release must read it: a new field needs a default, and no field may change.

mod feedback;
mod gather;
pub mod interface;
mod leaves;
mod model;
mod subroutines;

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::gather::{Initializers, MAX_SIZE};
pub use self::model::{
    Block, BlockKind, BlockMember, DeviceFeature, DeviceProperty, DeviceRequirements, InterfaceVariable, Mesh,
    NonFinite, Number, Payload, Preshader, PreshaderRange, SpecializationConstant, StageReflection, Subroutine,
    SubroutineUniform, Uniform,
};

/// The version of the JSON that this release writes. It reads that and all earlier ones.
pub const VERSION: u32 = 1;

/// The reflection of a shader or of a linked program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reflection {
    /// The version of the format.
    pub version: u32,
    /// Each stage, under its file ending: `vert`, `frag` and so on.
    pub stages: BTreeMap<String, StageReflection>,
}

impl Reflection {
    /// The reflection of a program with these stages.
    #[doc(hidden)]
    pub fn new(stages: impl IntoIterator<Item = (glsl_ir::Stage, StageReflection)>) -> Self {
        let stages = stages.into_iter().map(|(stage, reflection)| (stage.name().to_owned(), reflection));
        Self { version: VERSION, stages: stages.collect() }
    }

    /// One of its stages.
    pub fn stage(&self, stage: glsl_ir::public::Stage) -> Option<&StageReflection> {
        self.stages.get(stage.name())
    }

    /// Its JSON, indented and with a final newline.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("all keys are strings") + "\n"
    }

    /// Reads what this or an earlier release wrote.
    ///
    /// # Errors
    ///
    /// If the text is no reflection, or has a later version.
    pub fn from_json(text: &str) -> Result<Self, JsonError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }
        let (text, malformed) = (text.trim_start_matches('\u{FEFF}'), |error| JsonError(format!("{error}")));
        match serde_json::from_str(text).map_err(malformed)? {
            Header { version: 1..=VERSION } => serde_json::from_str(text).map_err(malformed),
            Header { version } => {
                Err(JsonError(format!("the reflection has version {version}, not one up to {VERSION}")))
            }
        }
    }
}

/// Why a text is not a reflection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JsonError(String);

impl fmt::Display for JsonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for JsonError {}
