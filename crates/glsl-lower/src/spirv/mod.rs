//! The SPIR-V writer.
//!
//! One walk of the IR fills a `Code` with instructions. The walk need not be thrifty: it may build a shuffle that a
//! later one looks through, or a phi that nothing reads, because only what an effect depends on is written out, with
//! the types, decorations and capabilities that belong to it. [`Workspace`] runs the steps in order.

#[macro_use]
mod operand;

mod assembly;
mod atomics;
mod built_ins;
mod capabilities;
mod code;
mod composites;
mod constants;
mod control;
mod cooperative;
mod debug;
mod declarations;
mod entry;
mod expressions;
mod functions;
mod globals;
mod heaps;
mod intrinsics;
mod lanes;
mod listing;
mod locals;
mod memory;
mod memory_model;
mod narrow;
mod operations;
mod per_vertex;
mod selection;
mod source_debug;
mod spelled;
mod textures;
mod types;
mod workspace;

use glsl_ir::layout::Layouts;
use glsl_ir::{FunctionId, Module, Op, SideTable, Span, StageTraits};

use self::code::{Code, Id};
pub use self::declarations::check_declarations;
use self::operand::Operand;
pub use self::workspace::Workspace;
use crate::Unsupported;
use crate::lower::{Feature, Lacks};

/// What must be [lowered](crate::lower::lower) before a module is written.
pub const LACKS: Lacks = Lacks::NOTHING.features(&[Feature::OpaqueParameters]).operations(&[Op::Bfi, Op::Bfm]);

/// Who reads the module, and what it holds beside the code.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Whether it is for Vulkan and not for OpenGL.
    pub vulkan: bool,
    /// The `x` of SPIR-V 1.x, from 0 to 6.
    pub minor_version: u8,
    /// The name of the entry point.
    pub entry_point: &'a str,
    /// Whether to leave out the names of the interface.
    pub strip: bool,
    /// Whether `min`, `max` and `clamp` pass over a NaN.
    pub nan_clamp: bool,
    /// Whether to write the built-in inputs that no instruction uses.
    pub preserve_inputs: bool,
    /// With this, the module holds its source, its lines and the names of its locals.
    pub sources: Option<&'a dyn Sources>,
    /// With this, it holds `NonSemantic.Shader.DebugInfo.100`, which takes over the source and the lines.
    pub source_debug: Option<SourceDebug<'a>>,
}

/// What a source-level debugger is told of.
#[derive(Clone, Copy)]
pub struct SourceDebug<'a> {
    /// Their text is written only if [`Options::sources`] asks for it.
    pub sources: &'a dyn Sources,
    /// Whether the optimizer has run. If not, the variables are the source's, and each gets memory of its own.
    pub is_optimized: bool,
}

/// The text that a module was compiled from.
pub trait Sources {
    /// The name and text of each file, the shader's own first.
    fn files(&self) -> Vec<(&str, &[u8])>;
    /// The name of the file and the line where a [`Span`] with this `start` begins.
    fn line(&self, start: u32) -> Option<(&str, u32)>;
    /// The same whatever `#line` says, with the file as its position among [`files`](Self::files).
    fn physical_line(&self, start: u32) -> Option<(usize, u32)>;
}

impl Options<'_> {
    /// The error that this target has no `what`.
    fn lacks(&self, what: std::fmt::Arguments<'_>, span: Span) -> Unsupported {
        let api = if self.vulkan { "Vulkan" } else { "OpenGL" };
        Unsupported::new(format!("SPIR-V 1.{} for {api} has no {what}", self.minor_version), span)
    }
    /// For OpenGL 4.5, which reads SPIR-V 1.0.
    pub const fn opengl() -> Self {
        Self {
            vulkan: false,
            minor_version: 0,
            entry_point: "main",
            strip: false,
            nan_clamp: false,
            preserve_inputs: false,
            sources: None,
            source_debug: None,
        }
    }

    /// For Vulkan 1.`minor`, in the newest SPIR-V that all its drivers read.
    pub const fn vulkan(minor: u8) -> Self {
        let minor_version = match minor {
            0 => 0,
            1 => 3,
            2 => 5,
            _ => 6,
        };
        Self { vulkan: true, minor_version, ..Self::opengl() }
    }
}

/// [`Workspace::write`], for a caller that keeps no workspace.
///
/// # Errors
///
/// As for that.
pub fn write(module: &Module, options: &Options<'_>) -> Result<Vec<u32>, Unsupported> {
    Workspace::default().write(module, options)
}

/// [`Workspace::write_assembly`], for a caller that keeps no workspace.
///
/// # Errors
///
/// As for that.
pub fn write_assembly(module: &Module, options: &Options<'_>) -> Result<String, Unsupported> {
    Workspace::default().write_assembly(module, options)
}

struct Writer<'a> {
    module: &'a Module,
    options: &'a Options<'a>,
    layouts: Layouts<'a>,
    /// Whether it follows Vulkan's memory model, in which accesses and not declarations are coherent.
    has_memory_model: bool,
    code: Code,
    types: &'a mut types::Known,
    constants: constants::Known,
    functions: SideTable<FunctionId, Id>,
    variables: locals::Variables,
    flow: &'a mut control::Flow,
    frame: functions::Frame,
    interface: &'a mut globals::Interface,
    requirements: &'a mut capabilities::Requirements,
    /// The paths of the current statement's pointers.
    paths: &'a mut Vec<Operand>,
    /// Each `OpCompositeExtract` from a load.
    parts_of_loads: &'a mut Vec<Id>,
    standard_instructions: Id,
    described: source_debug::Described,
    /// The statement or declaration that is being written.
    span: Span,
    /// The first thing that could not be written. The walk goes on, with an undefined value in its place.
    error: Option<Unsupported>,
}

impl Writer<'_> {
    /// Fills `code`, and marks what is live. Each of `functions` comes after those that it calls.
    fn run(&mut self, functions: &[FunctionId]) -> Result<(), Unsupported> {
        let entry = self.module.entry.ok_or_else(|| Unsupported::new("SPIR-V needs a `main` function", self.span))?;

        let stage = self.module.stage;
        if stage.has(StageTraits::MESHES | StageTraits::RAYS) && !self.is_at_least(4) {
            self.refuse(format_args!("{} shaders, which need SPIR-V 1.4 (Vulkan 1.2)", stage.noun()));
        } else if self.has_memory_model && !(self.options.vulkan && self.is_at_least(3)) {
            self.refuse(format_args!("Vulkan memory model, which needs SPIR-V 1.3 (Vulkan 1.1)"));
        }
        self.declare_globals();
        self.describe_unit();
        for &function in functions {
            self.function(function);
        }
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        self.code.mark_live();
        self.narrow_loads();

        self.declare_entry_point(self.functions[entry]);
        self.code.mark_live();
        self.declare_capabilities();
        self.describe_source();
        self.code.mark_live();
        Ok(())
    }

    /// Says where in the source the instructions that follow come from.
    #[inline]
    fn move_to(&mut self, span: Span) {
        (self.span, self.code.source) = (span, span.start);
        if self.options.source_debug.is_some() {
            self.note_position();
        }
    }

    fn is_at_least(&self, minor_version: u8) -> bool {
        self.options.minor_version >= minor_version
    }

    /// Reports that the target cannot express `what`.
    #[cold]
    fn refuse(&mut self, what: std::fmt::Arguments<'_>) {
        self.error.get_or_insert_with(|| self.options.lacks(what, self.span));
    }
}
