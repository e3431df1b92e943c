//! An optimizing GLSL compiler: GLSL 1.10 to 4.60, GLSL ES and Vulkan GLSL in; SPIR-V, TGSI or GLSL out.
//!
//! ```
//! use glsl_opt::{Compiler, Source};
//!
//! let text = "#version 450
//!     layout(location = 0) out vec4 color;
//!     void main() { color = vec4(0.5) * 2.0; }";
//! let shader = Compiler::default().compile(&Source::new("white.frag", text))?;
//! let words: Vec<u32> = shader.to_spirv()?;
//! assert_eq!(words[0], 0x0723_0203);
//! # Ok::<(), glsl_opt::Error>(())
//! ```
//!
//! [`Compiler::compile`] takes one [`Source`] all the way to an optimized [`Shader`]. A driver takes the steps of
//! OpenGL's API one by one: [`Compiler::check`] gives a [`ShaderObject`], [`Compiler::link`] makes a [`Program`] of
//! several, and [`Program::optimize`] works across its stages. One with its own back end says what that [`Lacks`],
//! and walks the lowered [`ir`]. For OpenGL's fixed-function state and for program binaries, [`Compiler::link_object`]
//! gives a [`ProgramObject`].
//!
//! The library has no global state, and does no I/O unless it is given a [`FileIncluder`]. All of its types are
//! `Send` and `Sync`, and the same input gives the same bytes on every host.

#![deny(missing_docs)]

mod adapt;
mod binary;
mod compiler;
mod components;
mod device;
mod diagnostic;
mod file_cache;
mod include;
mod inspect;
pub mod ir;
#[doc(hidden)]
pub mod khronos;
mod lacks;
mod object;
mod options;
mod output;
mod pipeline;
mod places;
mod preshader;
mod program;
mod render;
mod shader;
mod shortest;
mod source;
mod specialize;
mod workspaces;
mod writer_options;

pub use binary::BUILD_ID;
#[doc(hidden)]
pub use binary::seal as seal_binary;
pub use compiler::{Compiler, Preprocessed, ShaderObject};
pub use components::Components;
pub use diagnostic::{Diagnostic, Error, ErrorKind, Label, Location, Severity};
pub use glsl_dialect::UnknownApi;
pub use glsl_dialect::public::Context as Api;
pub use glsl_front::{Limit as Resource, Limits as Resources};
pub use glsl_ir::public::Stage;
pub use glsl_lower::adapt::{Backing, BindingRules, BindingShift, RelaxedRules, ResourceClass};
pub use glsl_lower::from_opengl::Options as FromOpenGl;
pub use glsl_lower::lower::Feature;
pub use glsl_lower::state::{BlendEquation, Comparison, DrawState, PointSize};
pub use glsl_passes::Budget;
pub use glsl_syntax::Code;
pub use include::{FileIncluder, Include, IncludedFile, Includer};
pub use lacks::Lacks;
pub use object::ProgramObject;
pub use options::{Backend, Limits, Optimization, Options, Target};
pub use pipeline::Pipeline;
pub use preshader::{Preshader, PreshaderHome};
pub use program::{LinkOptions, Program};
pub use render::Style;
pub use shader::Shader;
pub use source::Source;
pub use writer_options::{SpirvOptions, TgsiOptions};

/// A linked program as OpenGL's queries see it, and where a driver must put its resources.
pub mod interface {
    pub use glsl_lower::reflect::interface::{
        Geometry, Interface, Kind, Place, PlaceKind, Resource, Stages, Tessellation,
    };
}

/// What an application must know to feed a shader: inputs, outputs, uniforms and blocks, typed and as JSON.
pub mod reflect {
    pub use glsl_lower::from_opengl::{DEFAULT_BLOCK, FRAMEBUFFER_HEIGHT};
    pub use glsl_lower::reflect::{
        Block, BlockKind, BlockMember, DeviceFeature, DeviceProperty, DeviceRequirements, InterfaceVariable, JsonError,
        Mesh, NonFinite, Number, Payload, Preshader, PreshaderRange, Reflection, SpecializationConstant,
        StageReflection, Uniform, VERSION,
    };
    pub use glsl_lower::state::{ALPHA_REFERENCE, CLIP_PLANES, POINT_SIZE};
}
