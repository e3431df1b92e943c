//! Scenes for rays to hit: their description and their acceleration structures.

use anyhow::Result;
use ash::khr::acceleration_structure;
use ash::vk;

use super::Run;

pub type Point = [f32; 3];

#[derive(Clone, Copy)]
pub enum Primitives {
    Triangles(&'static [[Point; 3]]),
    /// The least and the greatest corner of each.
    Boxes(&'static [[Point; 2]]),
}

/// One geometry, placed in the world. A ray meets each of its primitives at most once.
#[derive(Clone, Copy)]
pub struct Instance {
    pub primitives: Primitives,
    pub is_opaque: bool,
    pub scale: f32,
    pub translation: Point,
    pub custom_index: u32,
    pub mask: u8,
    /// Its first record in the table of hit groups.
    pub record: u32,
}

/// A top-level acceleration structure.
#[derive(Clone, Copy)]
pub struct Scene {
    pub binding: u32,
    pub instances: &'static [Instance],
}

impl Run<'_> {
    /// Records the building of a scene's acceleration structures, and gives the top one.
    pub(super) fn scene(&mut self, scene: &Scene) -> Result<vk::AccelerationStructureKHR> {
        let instances = scene.instances.iter().map(|instance| self.instance(instance)).collect::<Result<Vec<_>>>()?;
        let data = vk::AccelerationStructureGeometryInstancesDataKHR::default().data(self.build_input(&instances)?);
        let geometry = vk::AccelerationStructureGeometryKHR::default()
            .geometry_type(vk::GeometryTypeKHR::INSTANCES)
            .geometry(vk::AccelerationStructureGeometryDataKHR { instances: data });
        self.build(vk::AccelerationStructureTypeKHR::TOP_LEVEL, geometry, instances.len())
    }

    fn instance(&mut self, instance: &Instance) -> Result<vk::AccelerationStructureInstanceKHR> {
        let (geometry, count) = self.geometry(instance.primitives)?;
        let mut flags = vk::GeometryFlagsKHR::NO_DUPLICATE_ANY_HIT_INVOCATION;
        if instance.is_opaque {
            flags |= vk::GeometryFlagsKHR::OPAQUE;
        }
        let structure = self.build(vk::AccelerationStructureTypeKHR::BOTTOM_LEVEL, geometry.flags(flags), count)?;
        let info = vk::AccelerationStructureDeviceAddressInfoKHR::default().acceleration_structure(structure);
        let device_handle = unsafe { self.structures().get_acceleration_structure_device_address(&info) };
        let Instance { scale, translation: [x, y, z], .. } = *instance;
        Ok(vk::AccelerationStructureInstanceKHR {
            transform: vk::TransformMatrixKHR { matrix: [scale, 0.0, 0.0, x, 0.0, scale, 0.0, y, 0.0, 0.0, scale, z] },
            instance_custom_index_and_mask: vk::Packed24_8::new(instance.custom_index, instance.mask),
            instance_shader_binding_table_record_offset_and_flags: vk::Packed24_8::new(instance.record, 0),
            acceleration_structure_reference: vk::AccelerationStructureReferenceKHR { device_handle },
        })
    }

    /// Gives the number of primitives too.
    fn geometry(&mut self, primitives: Primitives) -> Result<(vk::AccelerationStructureGeometryKHR<'static>, usize)> {
        let geometry = vk::AccelerationStructureGeometryKHR::default();
        Ok(match primitives {
            Primitives::Triangles(corners) => {
                let triangles = vk::AccelerationStructureGeometryTrianglesDataKHR::default()
                    .vertex_format(vk::Format::R32G32B32_SFLOAT)
                    .vertex_data(self.build_input(corners)?)
                    .vertex_stride(size_of::<Point>() as u64)
                    .max_vertex(3 * corners.len() as u32 - 1)
                    .index_type(vk::IndexType::NONE_KHR);
                let data = vk::AccelerationStructureGeometryDataKHR { triangles };
                (geometry.geometry_type(vk::GeometryTypeKHR::TRIANGLES).geometry(data), corners.len())
            }
            Primitives::Boxes(corners) => {
                let aabbs = vk::AccelerationStructureGeometryAabbsDataKHR::default()
                    .data(self.build_input(corners)?)
                    .stride(size_of::<[Point; 2]>() as u64);
                let data = vk::AccelerationStructureGeometryDataKHR { aabbs };
                (geometry.geometry_type(vk::GeometryTypeKHR::AABBS).geometry(data), corners.len())
            }
        })
    }

    fn build_input<T: Copy>(&mut self, contents: &[T]) -> Result<vk::DeviceOrHostAddressConstKHR> {
        let input =
            self.buffer_for(vk::BufferUsageFlags::ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_KHR, contents)?;
        Ok(vk::DeviceOrHostAddressConstKHR { device_address: self.address(input.buffer) })
    }

    fn build(
        &mut self,
        level: vk::AccelerationStructureTypeKHR,
        geometry: vk::AccelerationStructureGeometryKHR,
        primitive_count: usize,
    ) -> Result<vk::AccelerationStructureKHR> {
        let (structures, geometries, primitive_count) = (self.structures(), [geometry], primitive_count as u32);
        // Shaders may fetch the positions of a triangle.
        let flags = vk::BuildAccelerationStructureFlagsKHR::ALLOW_DATA_ACCESS;
        let build =
            vk::AccelerationStructureBuildGeometryInfoKHR::default().ty(level).flags(flags).geometries(&geometries);
        let mut sizes = vk::AccelerationStructureBuildSizesInfoKHR::default();
        let on_device = vk::AccelerationStructureBuildTypeKHR::DEVICE;
        unsafe { structures.get_acceleration_structure_build_sizes(on_device, &build, &[primitive_count], &mut sizes) };

        let size = sizes.acceleration_structure_size;
        let storage =
            self.buffer_for(vk::BufferUsageFlags::ACCELERATION_STRUCTURE_STORAGE_KHR, &vec![0u8; size as usize])?;
        let scratch = self.buffer(&vec![0u8; sizes.build_scratch_size as usize])?;
        let info = vk::AccelerationStructureCreateInfoKHR::default().ty(level).buffer(storage.buffer).size(size);
        let structure = unsafe { structures.create_acceleration_structure(&info, None) }?;
        let build = build
            .dst_acceleration_structure(structure)
            .scratch_data(vk::DeviceOrHostAddressKHR { device_address: self.address(scratch.buffer) });
        let range = vk::AccelerationStructureBuildRangeInfoKHR::default().primitive_count(primitive_count);
        unsafe { structures.cmd_build_acceleration_structures(self.commands, &[build], &[&[range]]) };
        self.barrier(&[]);
        self.destructors.push(Box::new(move || unsafe { structures.destroy_acceleration_structure(structure, None) }));
        Ok(structure)
    }

    fn structures(&self) -> acceleration_structure::Device {
        acceleration_structure::Device::new(self.instance, self.device)
    }
}
