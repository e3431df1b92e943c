//! Has the driver build one pipeline, and asks for its statistics.
//!
//! Every call into Vulkan is `unsafe`. Nothing is run and nothing is destroyed, since the process ends after one pipeline.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

use anyhow::{Context, Result};
use ash::khr::pipeline_executable_properties as executables;
use ash::vk;

use super::interface::Interface;
use super::{FIGURES, Statistics};

const MISSING: &str = "RADV is missing: install the packages mesa-vulkan-drivers and libvulkan1";
const CAPTURE: vk::PipelineCreateFlags = vk::PipelineCreateFlags::CAPTURE_STATISTICS_KHR;

pub struct Device {
    _entry: ash::Entry,
    instance: ash::Instance,
    device: ash::Device,
    push_constant_bytes: u32,
    pub version: String,
}

impl Device {
    /// It has every feature of Vulkan 1.3 that the driver has, but for robust access, which most programs go without.
    pub fn new() -> Result<Self> {
        unsafe {
            let entry = ash::Entry::load().context(MISSING)?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let info = vk::InstanceCreateInfo::default().application_info(&application);
            let instance = entry.create_instance(&info, None).context(MISSING)?;
            let as_radv = |physical| {
                let mut driver = vk::PhysicalDeviceDriverProperties::default();
                let mut properties = vk::PhysicalDeviceProperties2::default().push_next(&mut driver);
                instance.get_physical_device_properties2(physical, &mut properties);
                let push_constant_bytes = properties.properties.limits.max_push_constants_size;
                let version = driver.driver_info_as_c_str().ok()?.to_string_lossy().into_owned();
                (driver.driver_id == vk::DriverId::MESA_RADV).then_some((physical, push_constant_bytes, version))
            };
            let devices = instance.enumerate_physical_devices().context(MISSING)?;
            let (physical, push_constant_bytes, version) = devices.into_iter().find_map(as_radv).context(MISSING)?;

            let mut statistics = vk::PhysicalDevicePipelineExecutablePropertiesFeaturesKHR::default();
            let mut features_11 = vk::PhysicalDeviceVulkan11Features::default();
            let mut features_12 = vk::PhysicalDeviceVulkan12Features::default();
            let mut features_13 = vk::PhysicalDeviceVulkan13Features::default();
            let mut features = vk::PhysicalDeviceFeatures2::default()
                .push_next(&mut statistics)
                .push_next(&mut features_11)
                .push_next(&mut features_12)
                .push_next(&mut features_13);
            instance.get_physical_device_features2(physical, &mut features);
            features.features.robust_buffer_access = vk::FALSE;
            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let names = [executables::NAME.as_ptr()];
            let mut info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&names);
            info.p_next = (&raw const features).cast();
            let device = instance.create_device(physical, &info, None)?;
            Ok(Self { _entry: entry, instance, device, push_constant_bytes, version })
        }
    }

    pub fn compile(&self, interface: &Interface, code: &[u32]) -> Result<Statistics> {
        let (layout, own) = (self.layout(interface)?, self.stage(interface.stage, code)?);
        let cache = vk::PipelineCache::null();
        let pipelines = match &interface.neighbour {
            Some((stage, code)) => self.graphics_pipelines(interface, &[own, self.stage(*stage, code)?], layout),
            None => {
                let info = vk::ComputePipelineCreateInfo::default().flags(CAPTURE).stage(own).layout(layout);
                unsafe { self.device.create_compute_pipelines(cache, &[info], None) }.map_err(|(_, error)| error)
            }
        };
        self.statistics(pipelines?[0], interface.stage)
    }

    fn stage(&self, stage: vk::ShaderStageFlags, code: &[u32]) -> Result<vk::PipelineShaderStageCreateInfo<'static>> {
        let module =
            unsafe { self.device.create_shader_module(&vk::ShaderModuleCreateInfo::default().code(code), None) }?;
        Ok(vk::PipelineShaderStageCreateInfo::default().stage(stage).module(module).name(c"main"))
    }

    fn layout(&self, interface: &Interface) -> Result<vk::PipelineLayout> {
        let (stage_flags, mut sets) = (vk::ShaderStageFlags::ALL, Vec::new());
        for set in &interface.sets {
            let bindings = Vec::from_iter(set.iter().map(|(&binding, &(kind, count))| {
                let slot = vk::DescriptorSetLayoutBinding::default().binding(binding).stage_flags(stage_flags);
                slot.descriptor_type(kind).descriptor_count(count)
            }));
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            sets.push(unsafe { self.device.create_descriptor_set_layout(&info, None) }?);
        }
        let ranges = [vk::PushConstantRange { stage_flags, offset: 0, size: self.push_constant_bytes }];
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&sets).push_constant_ranges(&ranges);
        Ok(unsafe { self.device.create_pipeline_layout(&info, None) }?)
    }

    fn graphics_pipelines(
        &self,
        interface: &Interface,
        stages: &[vk::PipelineShaderStageCreateInfo],
        layout: vk::PipelineLayout,
    ) -> Result<Vec<vk::Pipeline>, vk::Result> {
        const ATTRIBUTE_BYTES: u32 = 16;
        let attributes = Vec::from_iter(interface.attributes.iter().map(|(&location, &format)| {
            vk::VertexInputAttributeDescription { location, binding: 0, format, offset: ATTRIBUTE_BYTES * location }
        }));
        let stride = attributes.last().map_or(0, |last| last.offset) + ATTRIBUTE_BYTES;
        let buffers = [vk::VertexInputBindingDescription::default().stride(stride)];
        let inputs = vk::PipelineVertexInputStateCreateInfo::default()
            .vertex_binding_descriptions(&buffers)
            .vertex_attribute_descriptions(&attributes);
        let assembly =
            vk::PipelineInputAssemblyStateCreateInfo::default().topology(vk::PrimitiveTopology::TRIANGLE_LIST);
        let viewport = vk::PipelineViewportStateCreateInfo::default().viewport_count(1).scissor_count(1);
        let dynamic = vk::PipelineDynamicStateCreateInfo::default()
            .dynamic_states(&[vk::DynamicState::VIEWPORT, vk::DynamicState::SCISSOR]);
        let rasterization = vk::PipelineRasterizationStateCreateInfo::default().line_width(1.0);
        let multisample =
            vk::PipelineMultisampleStateCreateInfo::default().rasterization_samples(vk::SampleCountFlags::TYPE_1);
        let depth = vk::PipelineDepthStencilStateCreateInfo::default().depth_test_enable(true).depth_write_enable(true);
        let count = interface.attachments.keys().last().map_or(0, |last| last + 1);
        let formats = Vec::from_iter((0..count).map(|at| interface.attachments.get(&at).copied().unwrap_or_default()));
        let written = vk::PipelineColorBlendAttachmentState::default().color_write_mask(vk::ColorComponentFlags::RGBA);
        let attachments = vec![written; formats.len()];
        let blend = vk::PipelineColorBlendStateCreateInfo::default().attachments(&attachments);
        let mut rendering = vk::PipelineRenderingCreateInfo::default()
            .color_attachment_formats(&formats)
            .depth_attachment_format(vk::Format::D32_SFLOAT);
        let info = vk::GraphicsPipelineCreateInfo::default()
            .flags(CAPTURE)
            .stages(stages)
            .vertex_input_state(&inputs)
            .input_assembly_state(&assembly)
            .viewport_state(&viewport)
            .dynamic_state(&dynamic)
            .rasterization_state(&rasterization)
            .multisample_state(&multisample)
            .depth_stencil_state(&depth)
            .color_blend_state(&blend)
            .layout(layout)
            .push_next(&mut rendering);
        unsafe { self.device.create_graphics_pipelines(vk::PipelineCache::null(), &[info], None) }
            .map_err(|(_, error)| error)
    }

    fn statistics(&self, pipeline: vk::Pipeline, stage: vk::ShaderStageFlags) -> Result<Statistics> {
        let driver = executables::Device::new(&self.instance, &self.device);
        let all =
            unsafe { driver.get_pipeline_executable_properties(&vk::PipelineInfoKHR::default().pipeline(pipeline)) }?;
        let index =
            all.iter().position(|it| it.stages.contains(stage)).context("the driver made no code for the stage")?;
        let info = vk::PipelineExecutableInfoKHR::default().pipeline(pipeline).executable_index(index as u32);
        let found = unsafe { driver.get_pipeline_executable_statistics(&info) }?;
        let mut statistics = Statistics::default();
        for (figure, (_, name)) in statistics.iter_mut().zip(FIGURES) {
            let named = found.iter().find(|it| it.name_as_c_str().is_ok_and(|it| it.to_bytes() == name.as_bytes()));
            *figure = unsafe { named.with_context(|| format!("the driver does not report {name}"))?.value.u64 };
        }
        Ok(statistics)
    }
}
