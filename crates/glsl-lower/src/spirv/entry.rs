//! The entry point and its execution modes.

use glsl_ir::{BuiltIn, DepthLayout, Primitive, Scalar, Spacing, Stage, Type, Winding};
use spirv::{Capability, Decoration, ExecutionMode, ExecutionModel, Op, StorageClass};

use super::Writer;
use super::code::{Id, Section};
use super::globals::Target;
use super::operand::{self, Operand, Operands};

impl Writer<'_> {
    /// The linker sees to these, but IR may come from elsewhere.
    pub(super) fn refuse_missing_modes(&mut self) {
        let modes = &self.module.modes;
        let is_whole = modes.input_primitive.and(modes.output_primitive).and(modes.output_vertices).is_some();
        if self.module.stage == Stage::Geometry && !is_whole {
            self.refuse(format_args!("geometry shader without both primitives and `max_vertices`"));
        }
    }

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
        match self.module.stage {
            Stage::Vertex => {}
            Stage::TessControl | Stage::TessEvaluation => self.tessellation_modes(function),
            Stage::Geometry => self.geometry_modes(function),
            Stage::Fragment => self.fragment_modes(function),
            Stage::Compute => self.compute_modes(function),
        }
    }

    fn mode(&mut self, function: Id, mode: ExecutionMode, numbers: &[u32]) {
        let mut operands = Operands::from_slice(operands![function, mode]);
        operands.extend(numbers.iter().map(|&number| Operand::from(number)));
        self.code.state(Section::Modes, Op::ExecutionMode, &operands);
    }

    fn modes(&mut self, function: Id, modes: &[Option<ExecutionMode>]) {
        modes.iter().flatten().for_each(|&mode| self.mode(function, mode, &[]));
    }

    fn tessellation_modes(&mut self, function: Id) {
        let modes = &self.module.modes;
        if let Some(vertices) = modes.output_vertices {
            self.mode(function, ExecutionMode::OutputVertices, &[vertices]);
        }
        if self.module.stage == Stage::TessControl {
            return;
        }
        let spacing = match modes.spacing.unwrap_or(Spacing::Equal) {
            Spacing::Equal => ExecutionMode::SpacingEqual,
            Spacing::FractionalEven => ExecutionMode::SpacingFractionalEven,
            Spacing::FractionalOdd => ExecutionMode::SpacingFractionalOdd,
        };
        let order = match modes.winding.unwrap_or(Winding::CounterClockwise) {
            Winding::Clockwise => ExecutionMode::VertexOrderCw,
            Winding::CounterClockwise => ExecutionMode::VertexOrderCcw,
        };
        let points = modes.point_mode.then_some(ExecutionMode::PointMode);
        self.modes(function, &[modes.input_primitive.map(primitive_mode), Some(spacing), Some(order), points]);
    }

    fn geometry_modes(&mut self, function: Id) {
        let modes = &self.module.modes;
        let output = match modes.output_primitive {
            Some(Primitive::Points) => Some(ExecutionMode::OutputPoints),
            other => other.map(primitive_mode),
        };
        self.modes(function, &[modes.input_primitive.map(primitive_mode), output]);
        self.mode(function, ExecutionMode::Invocations, &[modes.invocations.unwrap_or(1)]);
        self.mode(function, ExecutionMode::OutputVertices, modes.output_vertices.as_slice());
    }

    fn fragment_modes(&mut self, function: Id) {
        let (module, is_opengl) = (self.module, !self.options.vulkan);
        let uses = |built_in| {
            let mut variables = module.globals.iter().filter(|&&id| module[id].decorations.built_in == Some(built_in));
            variables.any(|&id| self.variables.address(id).is_some_and(|address| self.code.is_live(address)))
        };
        let is_lower_left = is_opengl && !module.modes.origin_upper_left;
        let writes_depth = uses(BuiltIn::FragDepth);
        let promise = match module.modes.depth.filter(|_| writes_depth) {
            Some(DepthLayout::Greater) => Some(ExecutionMode::DepthGreater),
            Some(DepthLayout::Less) => Some(ExecutionMode::DepthLess),
            Some(DepthLayout::Unchanged) => Some(ExecutionMode::DepthUnchanged),
            Some(DepthLayout::Any) | None => None,
        };
        let modes = [
            Some(if is_lower_left { ExecutionMode::OriginLowerLeft } else { ExecutionMode::OriginUpperLeft }),
            (is_opengl && module.modes.pixel_center_integer).then_some(ExecutionMode::PixelCenterInteger),
            module.modes.early_fragment_tests.then_some(ExecutionMode::EarlyFragmentTests),
            writes_depth.then_some(ExecutionMode::DepthReplacing),
            promise,
            uses(BuiltIn::FragStencilRef).then_some(ExecutionMode::StencilRefReplacingEXT),
        ];
        self.modes(function, &modes);
    }

    fn compute_modes(&mut self, function: Id) {
        let modes = &self.module.modes;
        let size = modes.local_size.unwrap_or([1; 3]);
        self.mode(function, ExecutionMode::LocalSize, &size);
        if modes.local_size_ids == [None; 3] {
            return;
        }
        let mut constant = self.interface.workgroup_size;
        if constant == Id::NONE {
            let axes = [0, 1, 2].map(|axis| match modes.local_size_ids[axis] {
                Some(number) => self.specializable(size[axis].into(), number).into(),
                None => self.uint(size[axis]).into(),
            });
            let ty = self.ty(Type::vector(Scalar::U32, 3));
            constant = self.composite(ty, &axes);
        }
        self.decorate(Target::Whole(constant), operands![Decoration::BuiltIn, spirv::BuiltIn::WorkgroupSize]);
        self.code.keep(constant);
    }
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
