//! Checks a syntax tree against the rules of its GLSL dialect, builds its IR, and links shaders into programs.
//!
//! Nothing after this crate knows the syntax tree or the rules of a version.

mod builtins;
mod check;
pub mod link;
mod unit;

pub use check::{Workspace, compile};
pub use glsl_dialect::{Limit, Limits};
use glsl_syntax::{Code, Diagnostic};
pub use unit::{Global, Unit, Usage};

/// What one atomic counter takes in its buffer.
const COUNTER_BYTES: u32 = 4;

/// What the driver tells the checker.
#[derive(Clone, Debug)]
pub struct Options {
    /// The limits of the implementation.
    pub limits: Limits,
    /// The most scalars in a local, global or shared variable.
    pub max_variable_components: u32,
    /// Whether the linker will give bindings to Vulkan's resources that have none.
    pub assigns_bindings: bool,
    /// Whether `discard` means `demote` under Vulkan's rules.
    pub discard_demotes: bool,
    /// Whether Vulkan's rules allow loose uniforms, atomic counters, `gl_VertexID` and `gl_InstanceID`.
    pub is_relaxed: bool,
    /// Names of blocks, and the storage that each has in place of the one that it declares.
    pub backings: Vec<(String, glsl_ir::Storage)>,
    /// Whether OpenGL's rules allow `set = 0`, any binding, specialization constants, and a compute shader without a size.
    pub is_lenient: bool,
    /// Whether a variable that may be read before it is written gets a warning.
    pub warns_of_uninitialized: bool,
    /// The warnings to leave out.
    pub disabled_warnings: Vec<Code>,
    /// Whether the module gets [debug information](glsl_ir::debug).
    pub debug_info: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            max_variable_components: 1 << 24,
            assigns_bindings: false,
            discard_demotes: false,
            is_relaxed: false,
            backings: Vec::new(),
            is_lenient: false,
            warns_of_uninitialized: false,
            disabled_warnings: Vec::new(),
            debug_info: false,
        }
    }
}

/// The outcome of checking a shader.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// The shader, unless there was an error.
    pub unit: Option<Unit>,
    /// Errors and warnings, in the order in which they were found.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether it was checked under Vulkan's rules, and shows signs of being written for them.
    pub is_meant_for_vulkan: bool,
}
