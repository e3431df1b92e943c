//! Launches of rays: their description, their pipeline and their shader binding tables.

use anyhow::Result;
use ash::khr::ray_tracing_pipeline;
use ash::vk;

use super::Run;

/// How deep traces may nest.
const RECURSION_DEPTH: u32 = 4;
/// Vulkan fixes the size of a shader group's handle.
const HANDLE_BYTES: usize = 32;
/// A handle and its data, rounded up to the greatest alignment that Vulkan lets a driver ask for.
const RECORD_BYTES: usize = 64;

/// The shader binding tables, in the order in which `vkCmdTraceRaysKHR` takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Generation,
    Miss,
    Hit,
    Callable,
}

/// A shader group and its place in a table.
#[derive(Clone)]
pub struct Record {
    pub table: Table,
    /// Indices into the job's stages. Only a hit group has more than one.
    pub shaders: Vec<usize>,
    /// The start of their `shaderRecordEXT` block.
    pub data: u32,
}

/// A launch of one row of rays.
#[derive(Clone)]
pub struct Trace {
    pub width: u32,
    /// Those of one table are in that table's order.
    pub records: Vec<Record>,
}

impl Record {
    fn group(&self, stages: &[vk::PipelineShaderStageCreateInfo]) -> vk::RayTracingShaderGroupCreateInfoKHR<'static> {
        use vk::{RayTracingShaderGroupTypeKHR as Type, ShaderStageFlags as Stage};
        let shader = |wanted: Stage| {
            let found = self.shaders.iter().find(|&&index| wanted.contains(stages[index].stage));
            found.map_or(vk::SHADER_UNUSED_KHR, |&index| index as u32)
        };
        let ty = match self.table {
            Table::Generation | Table::Miss | Table::Callable => Type::GENERAL,
            Table::Hit if shader(Stage::INTERSECTION_KHR) == vk::SHADER_UNUSED_KHR => Type::TRIANGLES_HIT_GROUP,
            Table::Hit => Type::PROCEDURAL_HIT_GROUP,
        };
        vk::RayTracingShaderGroupCreateInfoKHR::default()
            .ty(ty)
            .general_shader(shader(Stage::RAYGEN_KHR | Stage::MISS_KHR | Stage::CALLABLE_KHR))
            .closest_hit_shader(shader(Stage::CLOSEST_HIT_KHR))
            .any_hit_shader(shader(Stage::ANY_HIT_KHR))
            .intersection_shader(shader(Stage::INTERSECTION_KHR))
    }
}

impl Run<'_> {
    pub(super) fn ray_pipelines(
        &self,
        trace: &Trace,
        stages: &[vk::PipelineShaderStageCreateInfo],
        layout: vk::PipelineLayout,
    ) -> Result<Vec<vk::Pipeline>, vk::Result> {
        let groups: Vec<_> = trace.records.iter().map(|record| record.group(stages)).collect();
        let info = vk::RayTracingPipelineCreateInfoKHR::default()
            .stages(stages)
            .groups(&groups)
            .max_pipeline_ray_recursion_depth(RECURSION_DEPTH)
            .layout(layout);
        let (at_once, no_cache) = (vk::DeferredOperationKHR::null(), vk::PipelineCache::null());
        unsafe { self.rays().create_ray_tracing_pipelines(at_once, no_cache, &[info], None) }
            .map_err(|(_, error)| error)
    }

    /// Records a launch with `pipeline`, which is bound.
    pub(super) fn trace(&mut self, trace: &Trace, pipeline: vk::Pipeline) -> Result<()> {
        let (rays, count) = (self.rays(), trace.records.len());
        let handles =
            unsafe { rays.get_ray_tracing_shader_group_handles(pipeline, 0, count as u32, count * HANDLE_BYTES) }?;
        let generation = self.table(Table::Generation, trace, &handles)?;
        let miss = self.table(Table::Miss, trace, &handles)?;
        let hit = self.table(Table::Hit, trace, &handles)?;
        let callable = self.table(Table::Callable, trace, &handles)?;
        unsafe { rays.cmd_trace_rays(self.commands, &generation, &miss, &hit, &callable, trace.width, 1, 1) };
        Ok(())
    }

    fn table(&mut self, table: Table, trace: &Trace, handles: &[u8]) -> Result<vk::StridedDeviceAddressRegionKHR> {
        let mut bytes = Vec::new();
        for (record, handle) in trace.records.iter().zip(handles.chunks(HANDLE_BYTES)) {
            if record.table == table {
                bytes.extend(handle);
                bytes.extend(record.data.to_le_bytes());
                bytes.resize(bytes.len().next_multiple_of(RECORD_BYTES), 0);
            }
        }
        let buffer = self.buffer_for(vk::BufferUsageFlags::SHADER_BINDING_TABLE_KHR, &bytes)?.buffer;
        let (device_address, stride, size) = (self.address(buffer), RECORD_BYTES as u64, bytes.len() as u64);
        Ok(vk::StridedDeviceAddressRegionKHR { device_address, stride, size })
    }

    fn rays(&self) -> ray_tracing_pipeline::Device {
        ray_tracing_pipeline::Device::new(self.instance, self.device)
    }
}
