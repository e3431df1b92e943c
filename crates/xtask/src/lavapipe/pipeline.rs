//! The pipeline of a job.

use anyhow::Result;
use ash::{Device, vk};

use super::{Job, Run, Work};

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
        let pipelines = match &job.work {
            Work::Draw(draw) | Work::DrawMeshes(draw) => self.graphics_pipelines(draw, &stages, layout),
            Work::Trace(trace) => self.ray_pipelines(trace, &stages, layout),
            Work::Dispatch => {
                let info = vk::ComputePipelineCreateInfo::default().stage(stages[0]).layout(layout);
                unsafe { self.device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None) }
                    .map_err(|(_, error)| error)
            }
        };
        Ok(self.own(pipelines?[0], Device::destroy_pipeline))
    }
}
