//! The entry point and its execution modes.

use glsl_dialect::Extension;
use glsl_ir::modes::{DerivativeGroup, Interlock, StencilLayout};
use glsl_ir::{BuiltIn, DepthLayout, Mode, Primitive, Scalar, Spacing, Stage, StageTraits, Type, Winding};
use smallvec::SmallVec;
use spirv::{Capability, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass};

use super::Writer;
use super::capabilities::{MICROMAP_MODE, NEVER, Need};
use super::code::{Id, Section};
use super::globals::Target;
use super::operand::{self, Operand, Operands};

/// The model, the function and the two words of "main".
const USUAL_ENTRY_OPERANDS: usize = 4;

impl Writer<'_> {
    /// Runs once it is known what is live.
    pub(super) fn declare_entry_point(&mut self, function: Id) {
        let (model, capability) = match self.module.stage {
            Stage::Vertex => (ExecutionModel::Vertex, Capability::Shader),
            Stage::TessControl => (ExecutionModel::TessellationControl, Capability::Tessellation),
            Stage::TessEvaluation => (ExecutionModel::TessellationEvaluation, Capability::Tessellation),
            Stage::Geometry => (ExecutionModel::Geometry, Capability::Geometry),
            Stage::Fragment => (ExecutionModel::Fragment, Capability::Shader),
            Stage::Compute => (ExecutionModel::GLCompute, Capability::Shader),
            Stage::Task => (ExecutionModel::TaskEXT, Capability::MeshShadingEXT),
            Stage::Mesh => (ExecutionModel::MeshEXT, Capability::MeshShadingEXT),
            Stage::RayGeneration => (ExecutionModel::RayGenerationKHR, Capability::RayTracingKHR),
            Stage::Intersection => (ExecutionModel::IntersectionKHR, Capability::RayTracingKHR),
            Stage::AnyHit => (ExecutionModel::AnyHitKHR, Capability::RayTracingKHR),
            Stage::ClosestHit => (ExecutionModel::ClosestHitKHR, Capability::RayTracingKHR),
            Stage::Miss => (ExecutionModel::MissKHR, Capability::RayTracingKHR),
            Stage::Callable => (ExecutionModel::CallableKHR, Capability::RayTracingKHR),
        };
        self.require(function, capability);
        let is_listed = |&&variable: &&Id| {
            let class = self.code.operands(variable)[0];
            let is_stage_variable = class == StorageClass::Input.into() || class == StorageClass::Output.into();
            self.code.is_live(variable) && (is_stage_variable || self.is_at_least(4))
        };
        let mut operands = Vec::with_capacity(USUAL_ENTRY_OPERANDS + self.interface.variables.len());
        operands.extend_from_slice(operands![model, function]);
        operand::push_text(self.options.entry_point, &mut operands);
        self.interface.variables.iter().filter(is_listed).for_each(|&variable| operands.push(variable.into()));
        self.code.state(Section::EntryPoint, Op::EntryPoint, &operands);

        if self.interface.has_transform_feedback {
            self.require(function, Capability::TransformFeedback);
            self.mode(function, ExecutionMode::Xfb, &[]);
        }
        let stage = self.module.stage;
        self.declare_modes(function);
        if self.uses(BuiltIn::FragStencilRef) {
            self.mode(function, ExecutionMode::StencilRefReplacingEXT, &[]);
        }
        if stage.has(StageTraits::WORKGROUPS) {
            self.specialize_workgroup_size();
        }
        if self.has_memory_model {
            self.require(function, Capability::VulkanMemoryModel);
        }
        self.declare_ray_flags(function);
        self.declare_spelled_modes(function);
    }

    /// The flags of a ray may be computed, so the source says which ones it may use.
    fn declare_ray_flags(&mut self, function: Id) {
        const OPACITY_MICROMAP_ID: Operand = Operand::raw(6031);
        let (modes, language) = (&self.module.modes, self.module.language);
        if modes.has(Mode::PrimitiveCulling) {
            self.require(function, Capability::RayTraversalPrimitiveCullingKHR);
            self.require(function, self.ray_capability());
        }
        if language.enables(Extension::ExtOpacityMicromapRayQueryMode) {
            if !self.is_at_least(4) {
                self.refuse(format_args!("mode for opacity micromaps, which needs SPIR-V 1.4 (Vulkan 1.2)"));
            }
            let is_on = modes.has(Mode::OpacityMicromap).into();
            let switch = match modes.number(Mode::OpacityMicromapId) {
                Some(number) => self.specializable(is_on, number),
                None => self.scalar(is_on),
            };
            self.code.state(Section::Modes, Op::ExecutionModeId, operands![function, OPACITY_MICROMAP_ID, switch]);
            self.need(function, MICROMAP_MODE);
        } else if language.enables(Extension::ExtOpacityMicromap) {
            self.require(function, Capability::RayTracingOpacityMicromapEXT);
        }
    }

    /// What it takes to name an acceleration structure.
    pub(super) fn ray_capability(&self) -> Capability {
        if self.module.stage.has(StageTraits::RAYS) { Capability::RayTracingKHR } else { Capability::RayQueryKHR }
    }

    #[inline(never)]
    fn mode(&mut self, function: Id, mode: ExecutionMode, numbers: &[u32]) {
        let mut operands = Operands::from_slice(operands![function, mode]);
        operands.extend(numbers.iter().map(|&number| Operand::from(number)));
        self.code.state(Section::Modes, Op::ExecutionMode, &operands);
        if let Some(need) = need_of(mode) {
            self.need(function, need);
        }
    }

    /// Whether live code uses the built-in.
    fn uses(&self, built_in: BuiltIn) -> bool {
        let mut variables = self.interface.built_ins.iter().filter(|&&(each, _)| each == built_in);
        variables.any(|&(_, id)| self.variables.address(id).is_some_and(|address| self.code.is_live(address)))
    }

    fn stencil_mode(&self, side: Mode) -> Written {
        plain(
            match self
                .module
                .modes
                .word(side, StencilLayout::from_name)
                .filter(|_| self.uses(BuiltIn::FragStencilRef))?
            {
                StencilLayout::UnchangedFront => ExecutionMode::StencilRefUnchangedFrontAMD,
                StencilLayout::GreaterFront => ExecutionMode::StencilRefGreaterFrontAMD,
                StencilLayout::LessFront => ExecutionMode::StencilRefLessFrontAMD,
                StencilLayout::UnchangedBack => ExecutionMode::StencilRefUnchangedBackAMD,
                StencilLayout::GreaterBack => ExecutionMode::StencilRefGreaterBackAMD,
                StencilLayout::LessBack => ExecutionMode::StencilRefLessBackAMD,
            },
        )
    }

    fn specialize_workgroup_size(&mut self) {
        let (size, ids) = (self.module.modes.local_size(), self.module.modes.local_size_ids());
        if ids == [None; 3] {
            return;
        }
        let mut constant = self.interface.workgroup_size;
        if constant == Id::NONE {
            let axes = [0, 1, 2].map(|axis| match ids[axis] {
                Some(number) => self.specializable(size[axis].into(), number).into(),
                None => self.uint(size[axis]).into(),
            });
            let ty = self.ty(Type::vector(Scalar::U32, 3));
            constant = self.code.global(Op::SpecConstantComposite, ty, &axes);
        }
        self.decorate(Target::Whole(constant), operands![Decoration::BuiltIn, spirv::BuiltIn::WorkgroupSize]);
        self.code.keep(constant);
    }
}

/// An execution mode and its numbers, if it is written.
type Written = Option<(ExecutionMode, SmallVec<[u32; 3]>)>;

/// Makes `declare_modes` of a table of the modes, in order, and what a stage that has one writes for it, whether the
/// shader declares it or not.
macro_rules! table {
    (|$writer:ident, $modes:ident, $own:ident| $($mode:ident => [$($written:expr),*];)*) => {
        // A new mode does not compile until it has a row.
        const _: fn(Mode) = |mode| match mode {
            $(Mode::$mode => {})*
        };

        impl Writer<'_> {
            fn declare_modes(&mut self, function: Id) {
                use ExecutionMode::*;
                let ($modes, stage) = (&self.module.modes, self.module.stage);
                let $writer = self;
                $($(
                    let $own = Mode::$mode;
                    if $own.is_in(stage) && let Some((mode, numbers)) = $written {
                        $writer.mode(function, mode, &numbers);
                    }
                )*)*
            }
        }
    };
}

fn plain(mode: ExecutionMode) -> Written {
    Some((mode, SmallVec::new()))
}

fn with(mode: ExecutionMode, numbers: &[u32]) -> Written {
    Some((mode, SmallVec::from_slice(numbers)))
}

fn only_if(is_on: bool, mode: ExecutionMode) -> Written {
    plain(mode).filter(|_| is_on)
}

table! {
    |writer, modes, mode|
    LocalSize => [with(LocalSize, &modes.local_size())];
    LocalSizeXId => [];
    LocalSizeYId => [];
    LocalSizeZId => [];
    InputPrimitive => [modes.primitive(mode).map(primitive_mode).and_then(plain)];
    OutputPrimitive => [match modes.primitive(mode) {
        Some(Primitive::Points) => plain(OutputPoints),
        Some(Primitive::Lines) => plain(OutputLinesEXT),
        Some(Primitive::Triangles) => plain(OutputTrianglesEXT),
        other => other.map(primitive_mode).and_then(plain),
    }];
    Invocations => [with(Invocations, &[modes.number(mode).unwrap_or(1)])];
    OutputVertices => [modes.number(mode).and_then(|count| with(OutputVertices, &[count]))];
    Spacing => [plain(match modes.word(mode, Spacing::from_name) {
        Some(Spacing::Equal) | None => SpacingEqual,
        Some(Spacing::FractionalEven) => SpacingFractionalEven,
        Some(Spacing::FractionalOdd) => SpacingFractionalOdd,
    })];
    Winding => [plain(match modes.word(mode, Winding::from_name) {
        Some(Winding::Clockwise) => VertexOrderCw,
        Some(Winding::CounterClockwise) | None => VertexOrderCcw,
    })];
    PointMode => [only_if(modes.has(mode), PointMode)];
    OriginUpperLeft => [plain(if writer.options.vulkan || modes.has(mode) { OriginUpperLeft } else { OriginLowerLeft })];
    PixelCenterInteger => [only_if(!writer.options.vulkan && modes.has(mode), PixelCenterInteger)];
    EarlyFragmentTests => [only_if(modes.has(mode), EarlyFragmentTests)];
    Depth => [
        only_if(writer.uses(BuiltIn::FragDepth), DepthReplacing),
        match modes.word(mode, DepthLayout::from_name).filter(|_| writer.uses(BuiltIn::FragDepth)) {
            Some(DepthLayout::Greater) => plain(DepthGreater),
            Some(DepthLayout::Less) => plain(DepthLess),
            Some(DepthLayout::Unchanged) => plain(DepthUnchanged),
            Some(DepthLayout::Any) | None => None,
        }
    ];
    // Vulkan's pipeline says how to blend.
    BlendSupport => [];
    // It is a decoration of the outputs.
    XfbStride => [];
    OutputPrimitives => [modes.number(mode).and_then(|count| with(OutputPrimitivesEXT, &[count]))];
    DerivativeGroup => [modes.word(mode, DerivativeGroup::from_name).and_then(|group| plain(match group {
        DerivativeGroup::Quads => DerivativeGroupQuadsKHR,
        DerivativeGroup::Linear => DerivativeGroupLinearKHR,
    }))];
    Interlock => [match modes.word(mode, Interlock::from_name) {
        None => only_if(writer.interface.has_interlock, PixelInterlockOrderedEXT),
        Some(Interlock::PixelOrdered) => plain(PixelInterlockOrderedEXT),
        Some(Interlock::PixelUnordered) => plain(PixelInterlockUnorderedEXT),
        Some(Interlock::SampleOrdered) => plain(SampleInterlockOrderedEXT),
        Some(Interlock::SampleUnordered) => plain(SampleInterlockUnorderedEXT),
    }];
    PostDepthCoverage => [only_if(modes.has(mode), PostDepthCoverage)];
    EarlyAndLateTests => [only_if(modes.has(mode), EarlyAndLateFragmentTestsAMD)];
    FrontStencil => [writer.stencil_mode(mode)];
    BackStencil => [writer.stencil_mode(mode)];
    FullQuads => [only_if(modes.has(mode), RequireFullQuadsKHR)];
    QuadDerivatives => [only_if(modes.has(mode), QuadDerivativesKHR)];
    MaximalReconvergence => [only_if(modes.has(mode), MaximallyReconvergesKHR)];
    SubgroupUniformControlFlow => [only_if(modes.has(mode), SubgroupUniformControlFlowKHR)];
    // The render pass says how many views there are.
    Views => [];
    // These are capabilities, or change how other things are written.
    PrimitiveCulling => []; OpacityMicromap => []; OpacityMicromapId => []; VulkanMemoryModel => []; StorageBufferClass => [];
}

/// The mode for a primitive. `points` is taken to be the input.
fn primitive_mode(primitive: Primitive) -> ExecutionMode {
    match primitive {
        Primitive::Points => ExecutionMode::InputPoints,
        Primitive::Lines => ExecutionMode::InputLines,
        Primitive::LinesAdjacency => ExecutionMode::InputLinesAdjacency,
        Primitive::LineStrip => ExecutionMode::OutputLineStrip,
        Primitive::Triangles => ExecutionMode::Triangles,
        Primitive::TrianglesAdjacency => ExecutionMode::InputTrianglesAdjacency,
        Primitive::TriangleStrip => ExecutionMode::OutputTriangleStrip,
        Primitive::Quads => ExecutionMode::Quads,
        Primitive::Isolines => ExecutionMode::Isolines,
    }
}

/// What a mode needs beyond its stage.
#[expect(clippy::wildcard_enum_match_arm, reason = "these are SPIR-V's modes, of which most are never written")]
fn need_of(mode: ExecutionMode) -> Option<Need> {
    use ExecutionMode::*;
    let extension = |name| Some(Need::Extension(name, NEVER));
    Some(Need::Capable(match mode {
        DerivativeGroupQuadsKHR => Capability::ComputeDerivativeGroupQuadsKHR,
        DerivativeGroupLinearKHR => Capability::ComputeDerivativeGroupLinearKHR,
        PixelInterlockOrderedEXT | PixelInterlockUnorderedEXT => Capability::FragmentShaderPixelInterlockEXT,
        SampleInterlockOrderedEXT | SampleInterlockUnorderedEXT => Capability::FragmentShaderSampleInterlockEXT,
        PostDepthCoverage => Capability::SampleMaskPostDepthCoverage,
        RequireFullQuadsKHR | QuadDerivativesKHR => Capability::QuadControlKHR,
        MaximallyReconvergesKHR => return extension("SPV_KHR_maximal_reconvergence"),
        SubgroupUniformControlFlowKHR => return extension("SPV_KHR_subgroup_uniform_control_flow"),
        _ if mode == EarlyAndLateFragmentTestsAMD
            || (StencilRefUnchangedFrontAMD..=StencilRefLessBackAMD).contains(&mode) =>
        {
            return extension("SPV_AMD_shader_early_and_late_fragment_tests");
        }
        _ => return None,
    }))
}
