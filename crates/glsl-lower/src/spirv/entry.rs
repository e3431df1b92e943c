//! The entry point and its execution modes.

use glsl_ir::{BuiltIn, DepthLayout, Mode, Primitive, Scalar, Spacing, Stage, StageTraits, Type, Winding};
use smallvec::{SmallVec, smallvec};
use spirv::{Capability, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass};

use super::Writer;
use super::code::{Id, Section};
use super::globals::Target;
use super::operand::{self, Operand, Operands};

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
        };
        self.require(function, capability);
        let is_listed = |&&variable: &&Id| {
            let class = self.code.operands(variable)[0];
            let is_stage_variable = class == StorageClass::Input.into() || class == StorageClass::Output.into();
            self.code.is_live(variable) && (is_stage_variable || self.is_at_least(4))
        };
        let mut operands = Operands::from_slice(operands![model, function]);
        operands.extend(operand::text(self.options.entry_point));
        operands.extend(self.interface.variables.iter().filter(is_listed).map(|&variable| variable.into()));
        self.code.state(Section::EntryPoint, Op::EntryPoint, &operands);

        if self.interface.has_transform_feedback {
            self.require(function, Capability::TransformFeedback);
            self.mode(function, ExecutionMode::Xfb, &[]);
        }
        let stage = self.module.stage;
        for &mode in ORDER.iter().filter(|mode| mode.spellings_in(stage).next().is_some()) {
            for (mode, numbers) in self.execution_modes(mode).into_iter().flatten() {
                self.mode(function, mode, &numbers);
            }
        }
        if self.uses(BuiltIn::FragStencilRef) {
            self.mode(function, ExecutionMode::StencilRefReplacingEXT, &[]);
        }
        if stage.has(StageTraits::WORKGROUPS) {
            self.specialize_workgroup_size();
        }
    }

    fn mode(&mut self, function: Id, mode: ExecutionMode, numbers: &[u32]) {
        let mut operands = Operands::from_slice(operands![function, mode]);
        operands.extend(numbers.iter().map(|&number| Operand::from(number)));
        self.code.state(Section::Modes, Op::ExecutionMode, &operands);
    }

    /// Whether live code uses the built-in.
    fn uses(&self, built_in: BuiltIn) -> bool {
        let module = self.module;
        let mut variables = module.globals.iter().filter(|&&id| module[id].decorations.built_in == Some(built_in));
        variables.any(|&id| self.variables.address(id).is_some_and(|address| self.code.is_live(address)))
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

/// Makes a list of the modes, and what each is written as, of one table.
macro_rules! table {
    (|$writer:ident, $modes:ident, $own:ident| $($mode:ident => [$($written:expr),*];)*) => {
        const ORDER: &[Mode] = &[$(Mode::$mode),*];

        impl Writer<'_> {
            /// What a stage that has `mode` writes for it, whether the shader declares it or not.
            fn execution_modes(&self, $own: Mode) -> SmallVec<[Written; 2]> {
                use ExecutionMode::*;
                let ($writer, $modes) = (self, &self.module.modes);
                match $own {
                    $(Mode::$mode => smallvec![$($written),*],)*
                }
            }
        }
    };
}

fn plain(mode: ExecutionMode) -> Written {
    Some((mode, SmallVec::new()))
}

fn only_if(is_on: bool, mode: ExecutionMode) -> Written {
    plain(mode).filter(|_| is_on)
}

table! {
    |writer, modes, mode|
    LocalSize => [Some((LocalSize, modes.local_size().into()))];
    LocalSizeXId => [];
    LocalSizeYId => [];
    LocalSizeZId => [];
    InputPrimitive => [modes.primitive(mode).map(primitive_mode).and_then(plain)];
    OutputPrimitive => [match modes.primitive(mode) {
        Some(Primitive::Points) => plain(OutputPoints),
        other => other.map(primitive_mode).and_then(plain),
    }];
    Invocations => [Some((Invocations, smallvec![modes.number(mode).unwrap_or(1)]))];
    OutputVertices => [modes.number(mode).map(|count| (OutputVertices, smallvec![count]))];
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
