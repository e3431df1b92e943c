//! Buffers, images and descriptors. Lavapipe has one type of memory, which the host sees at once.

use std::collections::BTreeMap;

use anyhow::Result;
use ash::{Device, vk};

use super::{Buffer, Image, Job, Run};

/// A buffer of `T`s that is mapped until its run ends.
pub struct Mapped<T> {
    pub buffer: vk::Buffer,
    start: *mut T,
    length: usize,
}

impl<T: Copy> Mapped<T> {
    /// # Safety
    ///
    /// The run must still exist, and the queue must be idle.
    pub unsafe fn read(&self) -> Vec<T> {
        unsafe { std::slice::from_raw_parts(self.start, self.length) }.to_vec()
    }

    /// # Safety
    ///
    /// As for [`Self::read`].
    pub unsafe fn write(&self, offset: usize, values: &[T]) {
        let all = unsafe { std::slice::from_raw_parts_mut(self.start, self.length) };
        all[offset..][..values.len()].copy_from_slice(values);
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

    pub fn buffer<T: Copy>(&mut self, contents: &[T]) -> Result<Mapped<T>> {
        use vk::BufferUsageFlags as Usage;
        let for_shaders = Usage::UNIFORM_BUFFER | Usage::STORAGE_BUFFER | Usage::VERTEX_BUFFER;
        self.buffer_for(for_shaders | Usage::TRANSFER_SRC | Usage::TRANSFER_DST, contents)
    }

    pub fn buffer_for<T: Copy>(&mut self, usage: vk::BufferUsageFlags, contents: &[T]) -> Result<Mapped<T>> {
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
                unsafe { holder.write(offset, &self.address(mapped[target].buffer).to_le_bytes()) };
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
        let image = self.image_with(&info, range)?;
        let view = vk::ImageViewCreateInfo::default()
            .image(image)
            .view_type(vk::ImageViewType::TYPE_2D)
            .format(format)
            .subresource_range(range);
        Ok((image, self.own(unsafe { self.device.create_image_view(&view, None) }?, Device::destroy_image_view)))
    }

    /// An image whose `range` is in the general layout.
    pub fn image_with(&mut self, info: &vk::ImageCreateInfo, range: vk::ImageSubresourceRange) -> Result<vk::Image> {
        let device = self.device;
        let image = self.own(unsafe { device.create_image(info, None) }?, Device::destroy_image);
        unsafe { device.bind_image_memory(image, self.memory(device.get_image_memory_requirements(image))?, 0) }?;
        let transition = vk::ImageMemoryBarrier::default().image(image).subresource_range(range);
        self.barrier(&[transition.new_layout(vk::ImageLayout::GENERAL)]);
        Ok(image)
    }

    fn storage_image(&mut self, image: &Image) -> Result<[vk::DescriptorImageInfo; 1]> {
        let (_, view) = self.image(vk::ImageUsageFlags::STORAGE, image.format, image.width, 1)?;
        Ok([vk::DescriptorImageInfo::default().image_view(view).image_layout(vk::ImageLayout::GENERAL)])
    }

    pub(super) fn descriptors(
        &mut self,
        job: &Job,
        buffers: &[Mapped<u8>],
    ) -> Result<(vk::PipelineLayout, Vec<vk::DescriptorSet>)> {
        use vk::DescriptorType as Kind;
        let mut buffer_arrays = BTreeMap::<_, Vec<_>>::new();
        for (buffer, mapped) in job.buffers.iter().zip(buffers) {
            let whole = vk::DescriptorBufferInfo::default().buffer(mapped.buffer).range(vk::WHOLE_SIZE);
            buffer_arrays.entry((buffer.binding, buffer.is_uniform)).or_default().push(whole);
        }
        let storage_infos = job.images.iter().map(|image| self.storage_image(image)).collect::<Result<Vec<_>>>()?;
        let write = |binding, kind| vk::WriteDescriptorSet::default().dst_binding(binding).descriptor_type(kind);
        let buffer_writes = buffer_arrays.iter().map(|(&(binding, is_uniform), infos)| {
            write(binding, if is_uniform { Kind::UNIFORM_BUFFER } else { Kind::STORAGE_BUFFER }).buffer_info(infos)
        });
        let storage_writes = job
            .images
            .iter()
            .zip(&storage_infos)
            .map(|(image, info)| write(image.binding, Kind::STORAGE_IMAGE).image_info(info));
        let mut writes: Vec<_> = buffer_writes.chain(storage_writes).collect();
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

        self.layout_and_sets(vec![writes])
    }

    /// A descriptor set for each list of writes, with those done, and a pipeline layout of the sets.
    pub fn layout_and_sets(
        &mut self,
        lists: Vec<Vec<vk::WriteDescriptorSet>>,
    ) -> Result<(vk::PipelineLayout, Vec<vk::DescriptorSet>)> {
        let (mut layouts, mut sets) = (Vec::new(), Vec::new());
        for mut writes in lists {
            let (layout, set) = self.descriptor_set(&writes)?;
            writes.iter_mut().for_each(|write| write.dst_set = set);
            unsafe { self.device.update_descriptor_sets(&writes, &[]) };
            layouts.push(layout);
            sets.push(set);
        }
        let ranges = [vk::PushConstantRange::default().stage_flags(vk::ShaderStageFlags::ALL).size(128)];
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts).push_constant_ranges(&ranges);
        let layout = unsafe { self.device.create_pipeline_layout(&info, None) }?;
        Ok((self.own(layout, Device::destroy_pipeline_layout), sets))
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
                .stage_flags(match write.descriptor_type {
                    vk::DescriptorType::INPUT_ATTACHMENT => vk::ShaderStageFlags::FRAGMENT,
                    _ => vk::ShaderStageFlags::ALL,
                })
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
