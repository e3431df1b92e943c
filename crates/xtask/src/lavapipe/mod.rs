//! Runs SPIR-V on lavapipe, Mesa's Vulkan driver for the CPU: one dispatch, draw or launch of rays at a time.
//!
//! Every call into Vulkan is `unsafe`. They are sound because a [`Run`] owns each object that it makes until the queue is
//! idle, and because callers pass modules that spirv-val accepts, with the resources that those modules use.

#![expect(unsafe_code, reason = "Vulkan is a C interface")]

mod draw;
mod extensions;
mod pipeline;
mod resources;
mod scene;
mod trace;

use std::sync::Mutex;

use anyhow::{Context, Result, anyhow};
use ash::vk;

pub use self::draw::{Attribute, Components, Draw, Texel};
use self::extensions::Features;
pub use self::extensions::{COOPERATIVE_MATRIX, EXTENSIONS, Extension};
pub use self::resources::Mapped;
pub use self::scene::{Instance, Primitives, Scene};
pub use self::trace::{Record, Table, Trace};

const MISSING: &str = "lavapipe is missing: install the packages mesa-vulkan-drivers and libvulkan1";

pub fn stage_flag(stage: glsl_opt::Stage) -> vk::ShaderStageFlags {
    // Vulkan numbers the stages in the same order.
    vk::ShaderStageFlags::from_raw(1 << stage as u32)
}

/// The shaders and resources of one piece of work. All resources are in descriptor set 0.
#[derive(Clone, Default)]
pub struct Job<'a> {
    /// Each stage's module, whose entry point is `main`.
    pub stages: Vec<(vk::ShaderStageFlags, &'a [u32])>,
    /// Those that share a binding are the elements of an array of descriptors, in order.
    pub buffers: Vec<Buffer>,
    pub images: Vec<Image>,
    pub scene: Option<Scene>,
    /// Each overridden `constant_id` with its 32 bits.
    pub specializations: Vec<(u32, u32)>,
    pub push_constants: Vec<u8>,
    pub work: Work,
}

#[derive(Clone, Default)]
pub enum Work {
    /// One workgroup of a compute shader.
    #[default]
    Dispatch,
    Draw(Draw),
    /// One workgroup of a task shader, or else of a mesh shader, which stands in for the draw's vertices.
    DrawMeshes(Draw),
    Trace(Trace),
}

impl Work {
    fn bind_point(&self) -> vk::PipelineBindPoint {
        match self {
            Self::Dispatch => vk::PipelineBindPoint::COMPUTE,
            Self::Draw(_) | Self::DrawMeshes(_) => vk::PipelineBindPoint::GRAPHICS,
            Self::Trace(_) => vk::PipelineBindPoint::RAY_TRACING_KHR,
        }
    }
}

#[derive(Clone, Default)]
pub struct Buffer {
    pub binding: u32,
    /// A uniform buffer, as opposed to a storage buffer.
    pub is_uniform: bool,
    pub bytes: Vec<u8>,
    /// Offsets into `bytes`, each with the index of the job's buffer whose device address is written there.
    pub addresses: Vec<(usize, usize)>,
}

/// A two-dimensional storage image, one texel high, whose first contents are undefined.
#[derive(Clone)]
pub struct Image {
    pub binding: u32,
    pub format: vk::Format,
    pub width: u32,
}

/// What a job left behind.
pub struct Results {
    /// In the order of the job's buffers.
    pub buffers: Vec<Vec<u8>>,
    /// The pixels of each of a draw's attachments, row by row from `gl_FragCoord.y` = 0.5 on.
    pub attachments: Vec<Vec<Texel>>,
}

impl Results {
    /// The pixels of an attachment of floats.
    pub fn colors(&self, location: usize) -> Vec<[f32; 4]> {
        self.attachments[location].iter().map(|pixel| pixel.map(f32::from_bits)).collect()
    }
}

/// What lavapipe's subgroups are like. Their size depends on the host's CPU.
#[derive(Clone, Copy, Debug)]
pub struct Subgroups {
    pub size: u32,
    pub stages: vk::ShaderStageFlags,
    pub operations: vk::SubgroupFeatureFlags,
}

/// A Vulkan 1.3 device with every feature that lavapipe has. Threads may share it.
pub struct Lavapipe {
    _entry: ash::Entry,
    instance: ash::Instance,
    device: ash::Device,
    queue: Mutex<vk::Queue>,
    pub subgroups: Subgroups,
}

impl Lavapipe {
    pub fn new() -> Result<Self> {
        Self::with_extensions(&[])
    }

    /// A device that also has these extensions, with every feature of theirs that lavapipe has.
    pub fn with_extensions(extensions: &[Extension]) -> Result<Self> {
        unsafe {
            let entry = ash::Entry::load().context(MISSING)?;
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let instance = entry
                .create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)
                .context(MISSING)?;
            let is_lavapipe = |&device: &vk::PhysicalDevice| {
                let mut driver = vk::PhysicalDeviceDriverProperties::default();
                instance.get_physical_device_properties2(
                    device,
                    &mut vk::PhysicalDeviceProperties2::default().push_next(&mut driver),
                );
                driver.driver_id == vk::DriverId::MESA_LLVMPIPE
            };
            let physical = instance
                .enumerate_physical_devices()
                .context(MISSING)?
                .into_iter()
                .find(is_lavapipe)
                .context(MISSING)?;
            extensions::ensure_offered(extensions, &instance.enumerate_device_extension_properties(physical)?)?;

            let mut extension_features = Features::of(extensions);
            let mut features_11 = vk::PhysicalDeviceVulkan11Features::default();
            let mut features_12 = vk::PhysicalDeviceVulkan12Features::default();
            let mut features_13 = vk::PhysicalDeviceVulkan13Features::default();
            let mut features =
                vk::PhysicalDeviceFeatures2 { p_next: Features::chain(&mut extension_features), ..Default::default() }
                    .push_next(&mut features_11)
                    .push_next(&mut features_12)
                    .push_next(&mut features_13);
            instance.get_physical_device_features2(physical, &mut features);
            let queues = [vk::DeviceQueueCreateInfo::default().queue_priorities(&[1.0])];
            let names: Vec<_> = extensions.iter().map(|(name, _)| name.as_ptr()).collect();
            let mut info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).enabled_extension_names(&names);
            info.p_next = (&raw const features).cast();
            let device = instance.create_device(physical, &info, None)?;
            let queue = Mutex::new(device.get_device_queue(0, 0));
            let mut properties = vk::PhysicalDeviceSubgroupProperties::default();
            instance.get_physical_device_properties2(
                physical,
                &mut vk::PhysicalDeviceProperties2::default().push_next(&mut properties),
            );
            let subgroups = Subgroups {
                size: properties.subgroup_size,
                stages: properties.supported_stages,
                operations: properties.supported_operations,
            };
            Ok(Lavapipe { _entry: entry, instance, device, queue, subgroups })
        }
    }

    pub fn run(&self, job: &Job) -> Result<Results> {
        let mut run = Run::begin(self)?;
        let buffers = run.job_buffers(&job.buffers)?;
        let (layout, sets) = run.descriptors(job, &buffers)?;
        let pipeline = run.pipeline(job, layout)?;
        let point = job.work.bind_point();
        let (device, commands) = (&self.device, run.commands);
        unsafe {
            device.cmd_bind_pipeline(commands, point, pipeline);
            device.cmd_bind_descriptor_sets(commands, point, layout, 0, &sets, &[]);
            if !job.push_constants.is_empty() {
                device.cmd_push_constants(commands, layout, vk::ShaderStageFlags::ALL, 0, &job.push_constants);
            }
            let mut attachments = Vec::new();
            match &job.work {
                Work::Dispatch => device.cmd_dispatch(commands, 1, 1, 1),
                Work::Draw(draw) => attachments = run.draw(draw)?,
                Work::DrawMeshes(draw) => attachments = run.draw_meshes(draw)?,
                Work::Trace(trace) => run.trace(trace, pipeline)?,
            }
            run.finish()?;
            Ok(Results {
                buffers: buffers.iter().map(|buffer| buffer.read()).collect(),
                attachments: attachments.iter().map(|pixels| pixels.read()).collect(),
            })
        }
    }
}

impl Drop for Lavapipe {
    fn drop(&mut self) {
        unsafe {
            self.device.destroy_device(None);
            self.instance.destroy_instance(None);
        }
    }
}

type Destructor<T> = unsafe fn(&ash::Device, T, Option<&vk::AllocationCallbacks>);

/// Commands, and the objects that they use, which all end with it.
pub struct Run<'a> {
    pub instance: &'a ash::Instance,
    pub device: &'a ash::Device,
    queue: &'a Mutex<vk::Queue>,
    pub commands: vk::CommandBuffer,
    destructors: Vec<Box<dyn FnOnce() + 'a>>,
}

impl<'a> Run<'a> {
    pub fn begin(lavapipe: &'a Lavapipe) -> Result<Self> {
        let Lavapipe { instance, device, queue, .. } = lavapipe;
        let mut run = Run { instance, device, queue, commands: vk::CommandBuffer::null(), destructors: Vec::new() };
        let info = vk::CommandPoolCreateInfo::default().flags(vk::CommandPoolCreateFlags::RESET_COMMAND_BUFFER);
        unsafe {
            let pool = run.own(device.create_command_pool(&info, None)?, ash::Device::destroy_command_pool);
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            run.commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(run.commands, &Default::default())?;
        }
        Ok(run)
    }

    /// Carries out the commands so far and waits for them. More may follow.
    pub fn finish(&mut self) -> Result<()> {
        self.barrier(&[]);
        let (device, commands) = (self.device, [self.commands]);
        unsafe {
            device.end_command_buffer(self.commands)?;
            let queue = self.queue.lock().map_err(|_| anyhow!("another thread panicked"))?;
            device.queue_submit(*queue, &[vk::SubmitInfo::default().command_buffers(&commands)], vk::Fence::null())?;
            device.queue_wait_idle(*queue)?;
            Ok(device.begin_command_buffer(self.commands, &Default::default())?)
        }
    }

    pub fn own<T: Copy + 'a>(&mut self, object: T, destroy: Destructor<T>) -> T {
        let device = self.device;
        self.destructors.push(Box::new(move || unsafe { destroy(device, object, None) }));
        object
    }

    /// Makes all that was written so far visible to later commands and to the host.
    pub fn barrier(&self, images: &[vk::ImageMemoryBarrier]) {
        let access = vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE;
        let memory = [vk::MemoryBarrier::default().src_access_mask(access).dst_access_mask(access)];
        let stages = vk::PipelineStageFlags::ALL_COMMANDS | vk::PipelineStageFlags::HOST;
        unsafe {
            self.device.cmd_pipeline_barrier(self.commands, stages, stages, Default::default(), &memory, &[], images)
        }
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.destructors.drain(..).rev().for_each(|destroy| destroy());
    }
}
