//! Variables, and the qualifiers that they share with the members of blocks.

use super::{BuiltIn, ExprId, Flags, FunctionId, ImageFormat, Layout, Module, Span, Storage, Type, VarId};

/// A global, a local or a parameter. A block is one variable, whose name is empty if it has no instance name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    /// Empty for a temporary. Names of locals need not differ.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// Where it lives.
    pub storage: Storage,
    /// Its qualifiers.
    pub decorations: Decorations,
    /// A constant for a private or loose uniform variable. For a specialization constant its default, or the
    /// expression of constants and earlier specialization constants that computes it.
    pub initializer: Option<ExprId>,
    /// Where it is declared.
    pub span: Span,
}

impl Variable {
    /// A variable with no qualifier.
    pub fn new(name: impl Into<String>, ty: Type, storage: Storage) -> Self {
        let (decorations, initializer, span) = Default::default();
        Self { name: name.into(), ty, storage, decorations, initializer, span }
    }
}

macro_rules! qualifiers {
    ($($(#[$doc:meta])* $name:ident $flag:ident,)*) => {
        /// A qualifier that takes no value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Qualifier {
            $($(#[$doc])* $name,)*
        }

        impl Qualifier {
            fn internal(self) -> glsl_ir::Qualifiers {
                match self {
                    $(Self::$name => glsl_ir::Qualifiers::$flag,)*
                }
            }
        }
    };
}

qualifiers! {
    /// Computed alike in every shader that computes it alike.
    Invariant INVARIANT,
    /// Not interpolated.
    Flat FLAT,
    /// Interpolated in screen space.
    NoPerspective NOPERSPECTIVE,
    /// Interpolated as usual, and declared so.
    Smooth SMOOTH,
    /// Interpolated within the primitive.
    Centroid CENTROID,
    /// Interpolated at each sample.
    Sample SAMPLE,
    /// One for a whole tessellation patch.
    Patch PATCH,
    /// Other invocations see its writes.
    Coherent COHERENT,
    /// Every access happens.
    Volatile VOLATILE,
    /// No other variable reaches its memory.
    Restrict RESTRICT,
    /// Never written.
    ReadOnly READONLY,
    /// Never read.
    WriteOnly WRITEONLY,
    /// The matrices in this block member are stored row by row.
    RowMajor ROW_MAJOR,
    /// A fragment output that starts as the framebuffer's value (`inout`).
    FramebufferFetch FRAMEBUFFER_FETCH,
    /// One for a whole primitive of a mesh.
    PerPrimitive PER_PRIMITIVE,
    /// An input that has the value of each vertex of the triangle.
    PerVertex PER_VERTEX,
    /// An input that `interpolateAtVertexAMD` reads.
    ExplicitInterpolation EXPLICIT,
    /// Coherent within the device.
    DeviceCoherent DEVICE_COHERENT,
    /// Coherent within the queue family.
    QueueFamilyCoherent QUEUE_FAMILY_COHERENT,
    /// Coherent within the workgroup.
    WorkgroupCoherent WORKGROUP_COHERENT,
    /// Coherent within the subgroup.
    SubgroupCoherent SUBGROUP_COHERENT,
    /// Coherent among the shaders that one ray calls.
    ShaderCallCoherent SHADER_CALL_COHERENT,
    /// Barriers order its accesses.
    NonPrivate NON_PRIVATE,
    /// Not worth caching.
    NonTemporal NON_TEMPORAL,
    /// An array of resources that lies over a descriptor heap.
    DescriptorHeap DESCRIPTOR_HEAP,
    /// Shared memory that starts as zero.
    Zeroed ZEROED,
    /// What it reads of the framebuffer need only be as new as the last barrier.
    NonCoherent NONCOHERENT,
    /// A fragment output in the YUV colour space.
    Yuv YUV,
}

/// All that is said of a variable or member beside its name and type.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decorations(pub(super) glsl_ir::Decorations);

impl Decorations {
    /// The value of a layout qualifier, whether the source gave it or the linker.
    pub fn layout(&self, qualifier: Layout) -> Option<u32> {
        self.0.get(qualifier.internal())
    }

    /// Gives a layout qualifier a value, or takes it away.
    pub fn set_layout(&mut self, qualifier: Layout, value: Option<u32>) {
        match value {
            Some(value) => self.0.set(qualifier.internal(), value),
            None => self.0.remove(qualifier.internal()),
        }
        // The GLSL writer leaves out what only the linker chose.
        self.0.qualifiers -= match qualifier {
            Layout::Location => glsl_ir::Qualifiers::ASSIGNED_LOCATION,
            Layout::Binding => glsl_ir::Qualifiers::ASSIGNED_BINDING,
            _ => glsl_ir::Qualifiers::empty(),
        };
    }

    /// Whether a qualifier is present.
    pub fn has(&self, qualifier: Qualifier) -> bool {
        self.0.has(qualifier.internal())
    }

    /// Adds a qualifier, or takes it away.
    pub fn set(&mut self, qualifier: Qualifier, is_present: bool) {
        self.0.qualifiers.set(qualifier.internal(), is_present);
    }

    /// Which built-in input or output it is. Built-in uniforms, such as `gl_DepthRange`, go by their names alone.
    pub fn built_in(&self) -> Option<BuiltIn> {
        self.0.built_in.map(glsl_ir::BuiltIn::public)
    }

    /// Makes it a built-in, or none.
    pub fn set_built_in(&mut self, built_in: Option<BuiltIn>) {
        self.0.built_in = built_in.map(BuiltIn::internal);
    }

    /// A storage image's format.
    pub fn format(&self) -> Option<ImageFormat> {
        self.0.format.map(glsl_ir::ImageFormat::public)
    }

    /// Changes the format.
    pub fn set_format(&mut self, format: Option<ImageFormat>) {
        self.0.format = format.map(ImageFormat::internal);
    }

    /// `precise`, `nonuniformEXT` and the precision.
    pub fn flags(&self) -> Flags {
        Flags::of(self.0.flags)
    }

    /// Changes those.
    pub fn set_flags(&mut self, flags: Flags) {
        self.0.flags = flags.internal();
    }
}

/// # Variables
impl Module {
    /// The variables outside functions, in the order of declaration. Of the built-ins, only those that the shader names.
    pub fn globals(&self) -> &[VarId] {
        &self.internal.globals
    }

    /// What is declared of a variable.
    pub fn variable(&self, variable: VarId) -> Variable {
        let glsl_ir::Variable { name, ty, storage, decorations, initializer, span, .. } =
            self.internal[variable].clone();
        let (name, ty, storage) = (self.internal[name].into(), Type(ty), storage.public());
        Variable { name, ty, storage, decorations: Decorations(decorations), initializer, span: Span(span) }
    }

    /// Whether the outermost array of an input or output has an element for each vertex of a primitive or patch.
    pub fn is_per_vertex(&self, variable: VarId) -> bool {
        glsl_ir::layout::is_per_vertex(&self.internal, variable)
    }

    /// Declares a variable outside functions.
    pub fn add_global(&mut self, variable: Variable) -> VarId {
        let variable = self.internal_variable(variable);
        self.internal.add_global(variable)
    }

    /// Declares a local of `function`, or with the storage of a parameter its next parameter.
    pub fn add_local(&mut self, function: FunctionId, variable: Variable) -> VarId {
        let is_parameter = variable.storage != Storage::Local;
        let variable = self.internal_variable(variable);
        let (id, function) = (self.internal.variables.add(variable), &mut self.internal.functions[function]);
        if is_parameter { &mut function.parameters } else { &mut function.locals }.push(id);
        id
    }

    /// Replaces a declaration, as to move a resource to another binding. Expressions that name the variable keep the
    /// type that they were built with.
    pub fn set_variable(&mut self, variable: VarId, declaration: Variable) {
        self.internal.variables[variable] = self.internal_variable(declaration);
    }

    fn internal_variable(&mut self, variable: Variable) -> glsl_ir::Variable {
        let Variable { name, ty: Type(ty), storage, decorations: Decorations(decorations), initializer, span } =
            variable;
        let (name, storage) = (self.internal.add_name(&name), storage.internal());
        glsl_ir::Variable { name, ty, storage, decorations, initializer, span: span.0, loop_depth: 0 }
    }
}
