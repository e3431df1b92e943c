//! The Vulkan pipeline for a variant and for the state that shaders do not stand in for.

use anyhow::Result;
use ash::{Device, vk};

use super::framebuffer::Framebuffer;
use super::program::Variant;
use crate::lavapipe::{Run, stage_flag};

/// `glViewport` sets them all.
const VIEWPORTS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FixedFunctions {
    pub topology: vk::PrimitiveTopology,
    pub patch_vertices: u32,
    pub polygon_mode: vk::PolygonMode,
    pub provoking_vertex: vk::ProvokingVertexModeEXT,
    pub tests_depth: bool,
    pub depth_comparison: vk::CompareOp,
}

impl Default for FixedFunctions {
    fn default() -> Self {
        Self {
            topology: vk::PrimitiveTopology::TRIANGLE_LIST,
            patch_vertices: 3,
            polygon_mode: vk::PolygonMode::FILL,
            provoking_vertex: vk::ProvokingVertexModeEXT::LAST_VERTEX,
            tests_depth: false,
            depth_comparison: vk::CompareOp::LESS,
        }
    }
}

/// Each has a buffer of its own, whose binding is its location.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attribute {
    pub location: u32,
    pub format: vk::Format,
    pub stride: u32,
}

pub fn create(
    run: &mut Run,
    variant: &Variant,
    layout: vk::PipelineLayout,
    fixed: FixedFunctions,
    attributes: &[Attribute],
    framebuffer: &Framebuffer,
) -> Result<vk::Pipeline> {
    let mut stages = Vec::new();
    for (stage, code) in &variant.modules {
        let module =
            unsafe { run.device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None) };
        let module = run.own(module?, Device::destroy_shader_module);
        stages
            .push(vk::PipelineShaderStageCreateInfo::default().stage(stage_flag(*stage)).module(module).name(c"main"));
    }
    let input = |&Attribute { location, format, stride }| {
        let buffer = vk::VertexInputBindingDescription::default().binding(location).stride(stride);
        (buffer, vk::VertexInputAttributeDescription { location, binding: location, format, offset: 0 })
    };
    let (buffers, attributes): (Vec<_>, Vec<_>) = attributes.iter().map(input).unzip();
    let inputs = vk::PipelineVertexInputStateCreateInfo::default()
        .vertex_binding_descriptions(&buffers)
        .vertex_attribute_descriptions(&attributes);
    let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(fixed.topology);
    let mut domain = vk::PipelineTessellationDomainOriginStateCreateInfo::default()
        .domain_origin(vk::TessellationDomainOrigin::LOWER_LEFT);
    let tessellation = vk::PipelineTessellationStateCreateInfo::default()
        .patch_control_points(fixed.patch_vertices)
        .push_next(&mut domain);

    let (viewports, scissors) = ([framebuffer.viewport(); VIEWPORTS], [framebuffer.area(); VIEWPORTS]);
    let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
    let mut provoking = vk::PipelineRasterizationProvokingVertexStateCreateInfoEXT::default()
        .provoking_vertex_mode(fixed.provoking_vertex);
    let rasterization = vk::PipelineRasterizationStateCreateInfo::default()
        .polygon_mode(fixed.polygon_mode)
        .front_face(if framebuffer.is_window() { vk::FrontFace::COUNTER_CLOCKWISE } else { vk::FrontFace::CLOCKWISE })
        .line_width(1.0)
        .push_next(&mut provoking);
    let multisample = vk::PipelineMultisampleStateCreateInfo::default()
        .rasterization_samples(vk::SampleCountFlags::from_raw(framebuffer.samples));
    let depth = vk::PipelineDepthStencilStateCreateInfo::default()
        .depth_test_enable(fixed.tests_depth)
        .depth_write_enable(fixed.tests_depth)
        .depth_compare_op(fixed.depth_comparison);
    let written = vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA);
    let attachments = vec![written; framebuffer.colors.len()];
    let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&attachments);

    let info = vk::GraphicsPipelineCreateInfo::default()
        .stages(&stages)
        .vertex_input_state(&inputs)
        .input_assembly_state(&assembly)
        .tessellation_state(&tessellation)
        .viewport_state(&viewport)
        .rasterization_state(&rasterization)
        .multisample_state(&multisample)
        .depth_stencil_state(&depth)
        .color_blend_state(&blend)
        .layout(layout)
        .render_pass(framebuffer.render_pass);
    let pipelines = unsafe { run.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) };
    Ok(run.own(pipelines.map_err(|(_, error)| error)?[0], Device::destroy_pipeline))
}
