//! Buffers, images and descriptors. Lavapipe has one type of memory, which the host sees at once.

use std::collections::BTreeMap;

use anyhow::Result;
use ash::{Device, vk};

use super::{Buffer, Components, Image, Job, Run, Texture};

/// A buffer of `T`s that is mapped until its run ends.
pub(super) struct Mapped<T> {
    pub(super) buffer: vk::Buffer,
    start: *mut T,
    length: usize,
}

impl<T: Copy> Mapped<T> {
    /// # Safety
    ///
    /// The run must still exist, and the queue must be idle.
    pub(super) unsafe fn read(&self) -> Vec<T> {
        unsafe { std::slice::from_raw_parts(self.start, self.length) }.to_vec()
    }
}

/// The copy of a whole image to or from a buffer.
pub(super) fn whole_image(width: u32, height: u32) -> [vk::BufferImageCopy; 1] {
    let layers = vk::ImageSubresourceLayers::default().aspect_mask(vk::ImageAspectFlags::COLOR).layer_count(1);
    [vk::BufferImageCopy::default().image_subresource(layers).image_extent(vk::Extent3D { width, height, depth: 1 })]
}

impl Run<'_> {
    fn memory(&mut self, needs: vk::MemoryRequirements) -> Result<vk::DeviceMemory> {
        let mut flags = vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).push_next(&mut flags);
        Ok(self.own(unsafe { self.device.allocate_memory(&info, None) }?, Device::free_memory))
    }

    pub(super) fn buffer<T: Copy>(&mut self, contents: &[T]) -> Result<Mapped<T>> {
        use vk::BufferUsageFlags as Usage;
        let for_shaders = Usage::UNIFORM_BUFFER | Usage::STORAGE_BUFFER | Usage::VERTEX_BUFFER;
        self.buffer_for(for_shaders | Usage::TRANSFER_SRC | Usage::TRANSFER_DST, contents)
    }

    pub(super) fn buffer_for<T: Copy>(&mut self, usage: vk::BufferUsageFlags, contents: &[T]) -> Result<Mapped<T>> {
        let usage = usage | vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS;
        let info = vk::BufferCreateInfo::default().size(size_of_val(contents).max(1) as u64).usage(usage);
        let device = self.device;
        unsafe {
            let buffer = self.own(device.create_buffer(&info, None)?, Device::destroy_buffer);
            let memory = self.memory(device.get_buffer_memory_requirements(buffer))?;
            device.bind_buffer_memory(buffer, memory, 0)?;
            let start = device.map_memory(memory, 0, vk::WHOLE_SIZE, Default::default())?.cast::<T>();
            start.copy_from_nonoverlapping(contents.as_ptr(), contents.len());
            Ok(Mapped { buffer, start, length: contents.len() })
        }
    }

    pub(super) fn address(&self, buffer: vk::Buffer) -> vk::DeviceAddress {
        unsafe { self.device.get_buffer_device_address(&vk::BufferDeviceAddressInfo::default().buffer(buffer)) }
    }

    pub(super) fn job_buffers(&mut self, buffers: &[Buffer]) -> Result<Vec<Mapped<u8>>> {
        let mapped = buffers.iter().map(|buffer| self.buffer(&buffer.bytes)).collect::<Result<Vec<_>>>()?;
        for (buffer, holder) in buffers.iter().zip(&mapped) {
            for &(offset, target) in &buffer.addresses {
                let address = self.address(mapped[target].buffer);
                let bytes = unsafe { std::slice::from_raw_parts_mut(holder.start, holder.length) };
                bytes[offset..][..size_of::<u64>()].copy_from_slice(&address.to_le_bytes());
            }
        }
        Ok(mapped)
    }

    /// An image in the general layout, and a view of it.
    pub(super) fn image(
        &mut self,
        usage: vk::ImageUsageFlags,
        format: vk::Format,
        width: u32,
        height: u32,
    ) -> Result<(vk::Image, vk::ImageView)> {
        let info = vk::ImageCreateInfo::default()
            .image_type(vk::ImageType::TYPE_2D)
            .format(format)
            .extent(vk::Extent3D { width, height, depth: 1 })
            .mip_levels(1)
            .array_layers(1)
            .samples(vk::SampleCountFlags::TYPE_1)
            .usage(usage);
        let range =
            vk::ImageSubresourceRange::default().aspect_mask(vk::ImageAspectFlags::COLOR).level_count(1).layer_count(1);
        let device = self.device;
        unsafe {
            let image = self.own(device.create_image(&info, None)?, Device::destroy_image);
            device.bind_image_memory(image, self.memory(device.get_image_memory_requirements(image))?, 0)?;
            self.barrier(&[vk::ImageMemoryBarrier::default()
                .image(image)
                .subresource_range(range)
                .new_layout(vk::ImageLayout::GENERAL)]);
            let view = vk::ImageViewCreateInfo::default()
                .image(image)
                .view_type(vk::ImageViewType::TYPE_2D)
                .format(format)
                .subresource_range(range);
            Ok((image, self.own(device.create_image_view(&view, None)?, Device::destroy_image_view)))
        }
    }

    fn texture(&mut self, texture: &Texture) -> Result<vk::DescriptorImageInfo> {
        let (width, height) = (texture.width, texture.texels.len() as u32 / texture.width);
        let usage = vk::ImageUsageFlags::SAMPLED | vk::ImageUsageFlags::TRANSFER_DST;
        let (image, image_view) = self.image(usage, Components::Float.format(), width, height)?;
        let texels = self.buffer(&texture.texels)?.buffer;
        let (image_layout, clamp) = (vk::ImageLayout::GENERAL, vk::SamplerAddressMode::CLAMP_TO_EDGE);
        let info = vk::SamplerCreateInfo::default().address_mode_u(clamp).address_mode_v(clamp);
        unsafe {
            self.device.cmd_copy_buffer_to_image(
                self.commands,
                texels,
                image,
                image_layout,
                &whole_image(width, height),
            );
            self.barrier(&[]);
            let sampler = self.own(self.device.create_sampler(&info, None)?, Device::destroy_sampler);
            Ok(vk::DescriptorImageInfo { sampler, image_view, image_layout })
        }
    }

    fn storage_image(&mut self, image: &Image) -> Result<[vk::DescriptorImageInfo; 1]> {
        let (_, view) = self.image(vk::ImageUsageFlags::STORAGE, image.format, image.width, 1)?;
        Ok([vk::DescriptorImageInfo::default().image_view(view).image_layout(vk::ImageLayout::GENERAL)])
    }

    pub(super) fn descriptors(
        &mut self,
        job: &Job,
        buffers: &[Mapped<u8>],
    ) -> Result<(vk::PipelineLayout, vk::DescriptorSet)> {
        use vk::DescriptorType as Kind;
        let mut buffer_arrays = BTreeMap::<_, Vec<_>>::new();
        for (buffer, mapped) in job.buffers.iter().zip(buffers) {
            let whole = vk::DescriptorBufferInfo::default().buffer(mapped.buffer).range(vk::WHOLE_SIZE);
            buffer_arrays.entry((buffer.binding, buffer.is_uniform)).or_default().push(whole);
        }
        let image_infos =
            job.textures.iter().map(|texture| Ok([self.texture(texture)?])).collect::<Result<Vec<_>>>()?;
        let storage_infos = job.images.iter().map(|image| self.storage_image(image)).collect::<Result<Vec<_>>>()?;
        let write = |binding, kind| vk::WriteDescriptorSet::default().dst_binding(binding).descriptor_type(kind);
        let buffer_writes = buffer_arrays.iter().map(|(&(binding, is_uniform), infos)| {
            write(binding, if is_uniform { Kind::UNIFORM_BUFFER } else { Kind::STORAGE_BUFFER }).buffer_info(infos)
        });
        let image_writes = job
            .textures
            .iter()
            .zip(&image_infos)
            .map(|(texture, info)| write(texture.binding, Kind::COMBINED_IMAGE_SAMPLER).image_info(info));
        let storage_writes = job
            .images
            .iter()
            .zip(&storage_infos)
            .map(|(image, info)| write(image.binding, Kind::STORAGE_IMAGE).image_info(info));
        let mut writes: Vec<_> = buffer_writes.chain(image_writes).chain(storage_writes).collect();
        let structure = job.scene.map(|scene| self.scene(&scene)).transpose()?;
        let mut structure_info =
            vk::WriteDescriptorSetAccelerationStructureKHR::default().acceleration_structures(structure.as_slice());
        if let Some(scene) = job.scene {
            writes.push(
                write(scene.binding, Kind::ACCELERATION_STRUCTURE_KHR)
                    .descriptor_count(1)
                    .push_next(&mut structure_info),
            );
        }

        let (layout, set) = self.descriptor_set(&writes)?;
        writes.iter_mut().for_each(|write| write.dst_set = set);
        let (layouts, ranges) =
            ([layout], [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::ALL).size(128)]);
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts).push_constant_ranges(&ranges);
        unsafe {
            self.device.update_descriptor_sets(&writes, &[]);
            Ok((self.own(self.device.create_pipeline_layout(&info, None)?, Device::destroy_pipeline_layout), set))
        }
    }

    /// A set with a binding for each of the writes.
    fn descriptor_set(
        &mut self,
        writes: &[vk::WriteDescriptorSet],
    ) -> Result<(vk::DescriptorSetLayout, vk::DescriptorSet)> {
        let binding = |write: &vk::WriteDescriptorSet| {
            vk::DescriptorSetLayoutBinding::default()
                .binding(write.dst_binding)
                .descriptor_type(write.descriptor_type)
                .descriptor_count(write.descriptor_count)
                .stage_flags(vk::ShaderStageFlags::ALL)
        };
        let bindings: Vec<_> = writes.iter().map(binding).collect();
        let sizes: Vec<_> = writes
            .iter()
            .map(|write| vk::DescriptorPoolSize { ty: write.descriptor_type, descriptor_count: write.descriptor_count })
            .collect();
        let layout_info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        let pool_info = vk::DescriptorPoolCreateInfo::default().max_sets(1).pool_sizes(&sizes);
        let device = self.device;
        unsafe {
            let layouts = [self
                .own(device.create_descriptor_set_layout(&layout_info, None)?, Device::destroy_descriptor_set_layout)];
            let pool = self.own(device.create_descriptor_pool(&pool_info, None)?, Device::destroy_descriptor_pool);
            let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&layouts);
            Ok((layouts[0], device.allocate_descriptor_sets(&info)?[0]))
        }
    }
}
