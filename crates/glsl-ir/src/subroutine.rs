//! What OpenGL's API sees of a stage's subroutines.
//!
//! The code knows nothing of them. A subroutine uniform is an ordinary `uint` uniform, its *selector*, and a call through
//! it is a `switch` on that. These tables say what the selector's values mean. They go by names and hold no ids, so no
//! pass has to keep them up to date.

use hashbrown::HashMap;

use crate::{Stage, Type};

/// Starts the name of each selector. It is a keyword, so no variable of the source has such a name.
const SELECTOR_PREFIX: &str = "subroutine.";

/// The subroutines and subroutine uniforms of one stage, in the order of declaration.
#[derive(Clone, Debug, Default)]
pub struct Subroutines {
    /// The functions that an application can choose among.
    pub functions: Vec<Subroutine>,
    /// What it chooses them for.
    pub uniforms: Vec<SubroutineUniform>,
}

/// A function that has subroutine types.
#[derive(Clone, Debug)]
pub struct Subroutine {
    /// Its name.
    pub name: String,
    /// The value of a selector that chooses it.
    pub index: u32,
    /// Whether the linker chose that index, not the source.
    pub is_assigned: bool,
    /// The names of its subroutine types.
    pub types: Vec<String>,
}

/// A subroutine uniform. Its selector is dropped, as any uniform is, if nothing reads it.
#[derive(Clone, Debug)]
pub struct SubroutineUniform {
    /// Its name in the source.
    pub name: String,
    /// The name of its subroutine type.
    pub subroutine_type: String,
    /// The type of its selector: `uint`, with the uniform's dimensions.
    pub ty: Type,
    /// Its first location among the stage's subroutine uniforms.
    pub location: u32,
    /// Whether the linker chose that location, not the source.
    pub is_assigned: bool,
    /// Whether the source calls it, if only in dead code.
    pub is_called: bool,
}

impl Subroutines {
    /// The indices of the functions that each subroutine type has.
    pub fn by_type(&self) -> HashMap<&str, Vec<u32>> {
        let mut indices = HashMap::<&str, Vec<u32>>::new();
        for function in &self.functions {
            function.types.iter().for_each(|name| indices.entry(name).or_default().push(function.index));
        }
        indices
    }
}

/// The name of a subroutine uniform's selector. Uniforms belong to the whole program, so it holds the stage.
pub fn selector_name(stage: Stage, uniform: &str) -> String {
    format!("{SELECTOR_PREFIX}{}.{uniform}", stage.name())
}

/// The stage and the subroutine uniform, if `name` is that of a selector.
pub fn selected(name: &str) -> Option<(Stage, &str)> {
    let (stage, uniform) = name.strip_prefix(SELECTOR_PREFIX)?.split_once('.')?;
    Some((Stage::from_name(stage)?, uniform))
}
