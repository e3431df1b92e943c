//! Draws: their description, their pipeline and their commands.

use anyhow::Result;
use ash::ext::mesh_shader;
use ash::vk;

use super::Run;
use super::resources::{Mapped, whole_image};

/// The bits of a vertex attribute or of a pixel.
pub type Texel = [u32; 4];

/// What the four 32-bit components of a [`Texel`] are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Components {
    Float,
    Int,
    Uint,
}

impl Components {
    pub(super) fn format(self) -> vk::Format {
        match self {
            Self::Float => vk::Format::R32G32B32A32_SFLOAT,
            Self::Int => vk::Format::R32G32B32A32_SINT,
            Self::Uint => vk::Format::R32G32B32A32_UINT,
        }
    }
}

/// A vertex input. The shader may declare fewer than four components.
#[derive(Clone)]
pub struct Attribute {
    pub location: u32,
    pub components: Components,
    /// One for each vertex.
    pub values: Vec<Texel>,
}

impl Attribute {
    pub fn floats(location: u32, values: &[[f32; 4]]) -> Self {
        let values = values.iter().map(|value| value.map(f32::to_bits)).collect();
        Self { location, components: Components::Float, values }
    }
}

/// A draw into square attachments that start as zeros, with one sample a pixel and no culling, depth or blending.
#[derive(Clone)]
pub struct Draw {
    /// The attachments' width and height.
    pub size: u32,
    /// The viewport's width and height. It starts in the same corner, and may reach past the attachments.
    pub viewport: u32,
    /// A patch has three control points. A `flat` input comes from its primitive's first vertex.
    pub topology: vk::PrimitiveTopology,
    pub vertex_count: u32,
    pub attributes: Vec<Attribute>,
    /// The attachment of each fragment output, from location 0 on. There may be eight.
    pub attachments: Vec<Components>,
}

impl Draw {
    /// The positions of a triangle that covers the whole picture, counter-clockwise in OpenGL.
    pub const COVERING_TRIANGLE: [[f32; 4]; 3] = [[-1.0, -1.0, 0.0, 1.0], [3.0, -1.0, 0.0, 1.0], [-1.0, 3.0, 0.0, 1.0]];

    /// One triangle without attributes, into one attachment of floats.
    pub fn triangle(size: u32) -> Self {
        let (topology, attachments) = (vk::PrimitiveTopology::TRIANGLE_LIST, vec![Components::Float]);
        Self { size, viewport: size, topology, vertex_count: 3, attributes: Vec::new(), attachments }
    }

    fn area(&self) -> vk::Rect2D {
        vk::Extent2D { width: self.size, height: self.size }.into()
    }
}

impl Run<'_> {
    pub(super) fn graphics_pipelines(
        &self,
        draw: &Draw,
        stages: &[vk::PipelineShaderStageCreateInfo],
        layout: vk::PipelineLayout,
    ) -> Result<Vec<vk::Pipeline>, vk::Result> {
        let input = |(binding, &Attribute { location, components, .. })| {
            let buffer =
                vk::VertexInputBindingDescription::default().binding(binding).stride(size_of::<Texel>() as u32);
            (buffer, vk::VertexInputAttributeDescription { location, binding, format: components.format(), offset: 0 })
        };
        let (buffers, attributes): (Vec<_>, Vec<_>) = (0..).zip(&draw.attributes).map(input).unzip();
        let inputs = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(draw.topology);
        let tessellation = vk::PipelineTessellationStateCreateInfo::default().patch_control_points(3);
        let side = draw.viewport as f32;
        let viewports = [vk::Viewport::default().width(side).height(side).max_depth(1.0)];
        let scissors = [draw.area()];
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let multisample =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let written = vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA);
        let attachments = vec![written; draw.attachments.len()];
        let formats: Vec<_> = draw.attachments.iter().map(|components| components.format()).collect();
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&attachments);
        let mut rendering = vk::PipelineRenderingCreateInfo::default().color_attachment_formats(&formats);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .stages(stages)
            .vertex_input_state(&inputs)
            .input_assembly_state(&assembly)
            .tessellation_state(&tessellation)
            .viewport_state(&viewport)
            .rasterization_state(&rasterization)
            .multisample_state(&multisample)
            .color_blend_state(&blend)
            .layout(layout)
            .push_next(&mut rendering);
        unsafe { self.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) }
            .map_err(|(_, error)| error)
    }

    /// Records a draw with the bound pipeline, and returns the buffers that will hold the attachments' pixels.
    pub(super) fn draw(&mut self, draw: &Draw) -> Result<Vec<Mapped<Texel>>> {
        let (device, commands) = (self.device, self.commands);
        for (binding, attribute) in (0..).zip(&draw.attributes) {
            let buffer = self.buffer(&attribute.values)?.buffer;
            unsafe { device.cmd_bind_vertex_buffers(commands, binding, &[buffer], &[0]) };
        }
        self.render(draw, || unsafe { device.cmd_draw(commands, draw.vertex_count, 1, 0, 0) })
    }

    /// The same for a pipeline with a mesh shader.
    pub(super) fn draw_meshes(&mut self, draw: &Draw) -> Result<Vec<Mapped<Texel>>> {
        let (meshes, commands) = (mesh_shader::Device::new(self.instance, self.device), self.commands);
        self.render(draw, || unsafe { meshes.cmd_draw_mesh_tasks(commands, 1, 1, 1) })
    }

    fn render(&mut self, draw: &Draw, record_draw: impl FnOnce()) -> Result<Vec<Mapped<Texel>>> {
        let usage = vk::ImageUsageFlags::COLOR_ATTACHMENT | vk::ImageUsageFlags::TRANSFER_SRC;
        let image = |components: &Components| self.image(usage, components.format(), draw.size, draw.size);
        let images = draw.attachments.iter().map(image).collect::<Result<Vec<_>>>()?;
        let general = vk::ImageLayout::GENERAL;
        let cleared = vk::RenderingAttachmentInfo::default().image_layout(general).load_op(vk::AttachmentLoadOp::CLEAR);
        let attachments: Vec<_> = images.iter().map(|&(_, view)| cleared.image_view(view)).collect();
        let rendering =
            vk::RenderingInfo::default().render_area(draw.area()).layer_count(1).color_attachments(&attachments);
        let (device, commands) = (self.device, self.commands);
        unsafe {
            device.cmd_begin_rendering(commands, &rendering);
            record_draw();
            device.cmd_end_rendering(commands);
        }
        self.barrier(&[]);
        let read_back = |(image, _)| {
            let pixels = self.buffer(&vec![Texel::default(); draw.size.pow(2) as usize])?;
            let whole = whole_image(draw.size, draw.size);
            unsafe { device.cmd_copy_image_to_buffer(commands, image, general, pixels.buffer, &whole) };
            Ok(pixels)
        };
        images.into_iter().map(read_back).collect()
    }
}
