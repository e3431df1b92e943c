//! The layout qualifiers of a stage.

use glsl_ir::{Mode, ModeValue};

use super::{DepthLayout, Module, Primitive, Spacing, Winding};

/// The layout qualifiers that belong to the shader and to no variable. `None` is for one that is not declared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Modes {
    /// The size of a workgroup; the default where an axis is specialized.
    pub local_size: Option<[u32; 3]>,
    /// `local_size_x_id` and the like.
    pub local_size_ids: [Option<u32>; 3],
    /// A geometry or mesh shader's `max_vertices`, or a tessellation control shader's `vertices`.
    pub output_vertices: Option<u32>,
    /// A geometry shader's `invocations`.
    pub invocations: Option<u32>,
    /// `point_mode`.
    pub point_mode: bool,
    /// `early_fragment_tests`.
    pub early_fragment_tests: bool,
    /// `origin_upper_left`.
    pub origin_upper_left: bool,
    /// `pixel_center_integer`.
    pub pixel_center_integer: bool,
    /// Each `blend_support_` qualifier, by the rest of its name.
    pub blend_support: Vec<String>,
    /// A geometry shader's input, or the tessellator's domain.
    pub input_primitive: Option<Primitive>,
    /// A geometry or mesh shader's output.
    pub output_primitive: Option<Primitive>,
    /// The tessellator's spacing.
    pub spacing: Option<Spacing>,
    /// The tessellator's vertex order.
    pub winding: Option<Winding>,
    /// The layout of `gl_FragDepth`.
    pub depth: Option<DepthLayout>,
    /// Transform feedback buffers, each with the `xfb_stride` that is declared for it.
    pub xfb_strides: Vec<(u32, u32)>,
    /// A mesh shader's `max_primitives`.
    pub output_primitives: Option<u32>,
    /// Whether it follows Vulkan's memory model, as a shader with cooperative matrices must.
    pub vulkan_memory_model: bool,
}

/// # Modes
impl Module {
    /// Its `layout(...) in` and `layout(...) out` lines.
    pub fn modes(&self) -> Modes {
        let modes = &self.internal.modes;
        Modes {
            local_size: modes.size(Mode::LocalSize),
            local_size_ids: modes.local_size_ids(),
            output_vertices: modes.number(Mode::OutputVertices),
            invocations: modes.number(Mode::Invocations),
            point_mode: modes.has(Mode::PointMode),
            early_fragment_tests: modes.has(Mode::EarlyFragmentTests),
            origin_upper_left: modes.has(Mode::OriginUpperLeft),
            pixel_center_integer: modes.has(Mode::PixelCenterInteger),
            blend_support: modes.words(Mode::BlendSupport).map(String::from).collect(),
            input_primitive: modes.word(Mode::InputPrimitive, Primitive::from_name),
            output_primitive: modes.word(Mode::OutputPrimitive, Primitive::from_name),
            spacing: modes.word(Mode::Spacing, Spacing::from_name),
            winding: modes.word(Mode::Winding, Winding::from_name),
            depth: modes.word(Mode::Depth, DepthLayout::from_name),
            xfb_strides: modes.xfb_strides().collect(),
            output_primitives: modes.number(Mode::OutputPrimitives),
            vulkan_memory_model: modes.has(Mode::VulkanMemoryModel),
        }
    }

    /// Replaces them. One that [`Modes`] has no field for stays as it is.
    pub fn set_modes(&mut self, modes: Modes) {
        let switch = |is_on: bool| is_on.then_some(ModeValue::On);
        let number = |number: Option<u32>| number.map(ModeValue::Number);
        let word = |word: Option<&'static str>| word.map(|word| ModeValue::Word(word.into()));
        let single = [
            (Mode::LocalSize, modes.local_size.map(ModeValue::Size)),
            (Mode::LocalSizeXId, number(modes.local_size_ids[0])),
            (Mode::LocalSizeYId, number(modes.local_size_ids[1])),
            (Mode::LocalSizeZId, number(modes.local_size_ids[2])),
            (Mode::OutputVertices, number(modes.output_vertices)),
            (Mode::Invocations, number(modes.invocations)),
            (Mode::OutputPrimitives, number(modes.output_primitives)),
            (Mode::VulkanMemoryModel, switch(modes.vulkan_memory_model)),
            (Mode::PointMode, switch(modes.point_mode)),
            (Mode::EarlyFragmentTests, switch(modes.early_fragment_tests)),
            (Mode::OriginUpperLeft, switch(modes.origin_upper_left)),
            (Mode::PixelCenterInteger, switch(modes.pixel_center_integer)),
            (Mode::InputPrimitive, word(modes.input_primitive.map(Primitive::name))),
            (Mode::OutputPrimitive, word(modes.output_primitive.map(Primitive::name))),
            (Mode::Spacing, word(modes.spacing.map(Spacing::name))),
            (Mode::Winding, word(modes.winding.map(Winding::name))),
            (Mode::Depth, word(modes.depth.map(DepthLayout::name))),
        ];
        let own = &mut self.internal.modes;
        for (mode, value) in single {
            match value {
                Some(value) => own.set(mode, value),
                None => _ = own.remove(mode),
            }
        }
        own.remove(Mode::BlendSupport);
        for equation in modes.blend_support {
            own.set(Mode::BlendSupport, ModeValue::Word(equation.into()));
        }
        own.set_xfb_strides(modes.xfb_strides);
    }
}
