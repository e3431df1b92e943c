//! The device extensions beyond Vulkan 1.3 that shaders may use, and their features.

use std::ffi::{CStr, c_void};
use std::ptr;

use anyhow::{Result, ensure};
use ash::vk;
use ash::vk::StructureType as Type;

/// An extension's name, and the type of the structure that lists its features if it has any.
pub type Extension = (&'static CStr, Option<Type>);

/// `VkPhysicalDeviceCooperativeMatrix2FeaturesNV`, which is newer than ash.
const COOPERATIVE_MATRIX_2_FEATURES: Type = Type::from_raw(1_000_593_000);

pub const COOPERATIVE_MATRIX: Extension =
    (c"VK_KHR_cooperative_matrix", Some(Type::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR));

/// Lavapipe 26.2 has them all.
pub const EXTENSIONS: &[Extension] = &[
    (c"VK_EXT_mesh_shader", Some(Type::PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT)),
    (c"VK_EXT_shader_atomic_float", Some(Type::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT)),
    (c"VK_EXT_shader_atomic_float2", Some(Type::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT)),
    (c"VK_EXT_shader_image_atomic_int64", Some(Type::PHYSICAL_DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT)),
    (c"VK_KHR_acceleration_structure", Some(Type::PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR)),
    (c"VK_KHR_compute_shader_derivatives", Some(Type::PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_NV)),
    COOPERATIVE_MATRIX,
    (c"VK_KHR_deferred_host_operations", None),
    (c"VK_KHR_ray_query", Some(Type::PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR)),
    (c"VK_KHR_ray_tracing_maintenance1", Some(Type::PHYSICAL_DEVICE_RAY_TRACING_MAINTENANCE_1_FEATURES_KHR)),
    (c"VK_KHR_ray_tracing_pipeline", Some(Type::PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR)),
    (c"VK_KHR_ray_tracing_position_fetch", Some(Type::PHYSICAL_DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR)),
    (c"VK_KHR_shader_expect_assume", Some(Type::PHYSICAL_DEVICE_SHADER_EXPECT_ASSUME_FEATURES_KHR)),
    (c"VK_KHR_shader_maximal_reconvergence", Some(Type::PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR)),
    (c"VK_KHR_shader_quad_control", Some(Type::PHYSICAL_DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR)),
    (c"VK_KHR_shader_subgroup_rotate", Some(Type::PHYSICAL_DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES_KHR)),
    (
        c"VK_KHR_workgroup_memory_explicit_layout",
        Some(Type::PHYSICAL_DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR),
    ),
    (c"VK_NV_cooperative_matrix2", Some(COOPERATIVE_MATRIX_2_FEATURES)),
];

/// Any extension's structure of features. Each is a header and some booleans, and none above has more than 12.
#[repr(C)]
pub(super) struct Features {
    ty: Type,
    next: *mut c_void,
    booleans: [vk::Bool32; 32],
}

impl Features {
    pub(super) fn of(extensions: &[Extension]) -> Vec<Self> {
        let types = extensions.iter().filter_map(|&(_, ty)| ty);
        types.map(|ty| Self { ty, next: ptr::null_mut(), booleans: Default::default() }).collect()
    }

    /// Links the structures into a `pNext` chain, and gives its start.
    pub(super) fn chain(structures: &mut [Self]) -> *mut c_void {
        let mut start = ptr::null_mut();
        for structure in structures {
            structure.next = start;
            start = ptr::from_mut(structure).cast();
        }
        start
    }
}

pub(super) fn ensure_offered(wanted: &[Extension], offered: &[vk::ExtensionProperties]) -> Result<()> {
    let is_offered = |name: &CStr| offered.iter().any(|each| each.extension_name_as_c_str() == Ok(name));
    let missing: Vec<_> = wanted.iter().map(|&(name, _)| name).filter(|name| !is_offered(name)).collect();
    ensure!(
        missing.is_empty(),
        "this lavapipe lacks {missing:?}: install conda-forge's package mesa-lavapipe=26.2, \
         and name its lvp_icd file in VK_ICD_FILENAMES"
    );
    Ok(())
}
