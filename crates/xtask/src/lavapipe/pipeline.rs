//! Compute and graphics pipelines, and the commands of a draw.

use anyhow::Result;
use ash::{Device, vk};

use super::resources::{FORMAT, Mapped, whole_image};
use super::{Draw, Job, Run};

impl Draw {
    fn area(&self) -> vk::Rect2D {
        vk::Extent2D { width: self.size, height: self.size }.into()
    }
}

impl Run<'_> {
    pub(super) fn pipeline(&mut self, job: &Job, layout: vk::PipelineLayout) -> Result<vk::Pipeline> {
        let entry = |(index, &(constant_id, _)): (u32, &(u32, u32))| vk::SpecializationMapEntry {
            constant_id,
            offset: 4 * index,
            size: 4,
        };
        let entries: Vec<_> = (0..).zip(&job.specializations).map(entry).collect();
        let data: Vec<_> = job.specializations.iter().flat_map(|(_, bits)| bits.to_ne_bytes()).collect();
        let specialization = vk::SpecializationInfo::default().map_entries(&entries).data(&data);
        let mut stages = Vec::new();
        for &(stage, code) in &job.stages {
            let module =
                unsafe { self.device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None) }?;
            let module = self.own(module, Device::destroy_shader_module);
            stages.push(
                vk::PipelineShaderStageCreateInfo::default()
                    .stage(stage)
                    .module(module)
                    .name(c"main")
                    .specialization_info(&specialization),
            );
        }
        let pipelines = match &job.draw {
            Some(draw) => self.graphics_pipelines(draw, &stages, layout),
            None => {
                let info = vk::ComputePipelineCreateInfo::default().stage(stages[0]).layout(layout);
                unsafe { self.device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None) }
                    .map_err(|(_, error)| error)
            }
        };
        Ok(self.own(pipelines?[0], Device::destroy_pipeline))
    }

    fn graphics_pipelines(
        &self,
        draw: &Draw,
        stages: &[vk::PipelineShaderStageCreateInfo],
        layout: vk::PipelineLayout,
    ) -> Result<Vec<vk::Pipeline>, vk::Result> {
        let input = |(binding, &(location, _)): (u32, &(u32, _))| {
            let buffer =
                vk::VertexInputBindingDescription::default().binding(binding).stride(size_of::<[f32; 4]>() as u32);
            (buffer, vk::VertexInputAttributeDescription { location, binding, format: FORMAT, offset: 0 })
        };
        let (buffers, attributes): (Vec<_>, Vec<_>) = (0..).zip(&draw.attributes).map(input).unzip();
        let inputs = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly = vk::PipelineInputAssemblyStateCreateInfo::default().topology(draw.topology);
        let tessellation = vk::PipelineTessellationStateCreateInfo::default().patch_control_points(3);
        let viewports = [vk::Viewport::default().width(draw.size as f32).height(draw.size as f32).max_depth(1.0)];
        let scissors = [draw.area()];
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewports(&viewports).scissors(&scissors);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let multisample =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let attachments =
            [vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA)];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&attachments);
        let mut rendering = vk::PipelineRenderingCreateInfo::default().color_attachment_formats(&[FORMAT]);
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

    /// Records a draw with the bound pipeline, and returns the buffer that will hold its pixels.
    pub(super) fn draw(&mut self, draw: &Draw) -> Result<Mapped<[f32; 4]>> {
        let (image, view) = self.image(FORMAT, draw.size, draw.size)?;
        let pixels = self.buffer(&vec![[0.0; 4]; draw.size.pow(2) as usize])?;
        let general = vk::ImageLayout::GENERAL;
        let attachments = [vk::RenderingAttachmentInfo::default()
            .image_view(view)
            .image_layout(general)
            .load_op(vk::AttachmentLoadOp::CLEAR)];
        let rendering =
            vk::RenderingInfo::default().render_area(draw.area()).layer_count(1).color_attachments(&attachments);
        let (device, commands) = (self.device, self.commands);
        unsafe {
            for (binding, (_, values)) in (0..).zip(&draw.attributes) {
                device.cmd_bind_vertex_buffers(commands, binding, &[self.buffer(values)?.buffer], &[0]);
            }
            device.cmd_begin_rendering(commands, &rendering);
            device.cmd_draw(commands, draw.vertex_count, 1, 0, 0);
            device.cmd_end_rendering(commands);
            self.barrier(&[]);
            device.cmd_copy_image_to_buffer(
                commands,
                image,
                general,
                pixels.buffer,
                &whole_image(draw.size, draw.size),
            );
        }
        Ok(pixels)
    }
}
