//! The answers to OpenGL's queries about a program object, as C structs.

use std::collections::HashMap;
use std::ffi::c_char;

use glsl_opt::interface::{self, Kind};

use crate::boundary::{Storage, string};
use crate::object::ProgramObject;

const GL_INTERLEAVED_ATTRIBS: u32 = 0x8C8C;
const GL_SEPARATE_ATTRIBS: u32 = 0x8C8D;
const GL_INVALID_INDEX: u32 = u32::MAX;

#[repr(C)]
pub(crate) struct ProgramInfo {
    pub stages: u32,
    pub separable: u32,
    pub transform_feedback_buffer_mode: u32,
    pub work_group_size_x: u32,
    pub work_group_size_y: u32,
    pub work_group_size_z: u32,
    pub geometry_input_type: u32,
    pub geometry_output_type: u32,
    pub geometry_vertices_out: u32,
    pub geometry_shader_invocations: u32,
    pub tess_control_output_vertices: u32,
    pub tess_gen_mode: u32,
    pub tess_gen_spacing: u32,
    pub tess_gen_vertex_order: u32,
    pub tess_gen_point_mode: u32,
    pub num_views: u32,
    pub num_blend_equations: u32,
    pub blend_equations: *const u32,
}

#[repr(C)]
pub(crate) struct InterfaceInfo {
    pub active_resources: u32,
    pub max_name_length: u32,
    pub max_num_active_variables: u32,
    pub max_num_compatible_subroutines: u32,
    pub num_locations: u32,
}

#[repr(C)]
pub(crate) struct Resource {
    pub name: *const c_char,
    pub name_length: u32,
    pub r#type: u32,
    pub array_size: u32,
    pub referenced_by: u32,
    pub location: i32,
    pub location_stride: u32,
    pub location_index: i32,
    pub location_component: u32,
    pub is_per_patch: u32,
    pub block_index: i32,
    pub atomic_counter_buffer_index: i32,
    pub transform_feedback_buffer_index: i32,
    pub offset: i32,
    pub array_stride: i32,
    pub matrix_stride: i32,
    pub is_row_major: u32,
    pub top_level_array_size: u32,
    pub top_level_array_stride: u32,
    pub buffer_binding: u32,
    pub buffer_data_size: u32,
    pub transform_feedback_buffer_stride: u32,
    pub num_active_variables: u32,
    pub num_compatible_subroutines: u32,
    pub initializer_words: u32,
    pub active_variables: *const u32,
    pub compatible_subroutines: *const u32,
    pub initializer: *const u32,
}

/// The structs of one program object.
pub(crate) struct Reflection {
    info: ProgramInfo,
    lists: HashMap<Kind, (InterfaceInfo, Vec<Resource>)>,
    _storage: Storage,
}

impl Reflection {
    pub fn of(interface: &interface::Interface) -> Self {
        let mut storage = Storage::default();
        let list = |&kind| {
            let own = interface.resources(kind);
            let resources: Vec<_> = own.iter().map(|it| Resource::of(it, &mut storage)).collect();
            (kind, (InterfaceInfo::of(own, &resources), resources))
        };
        let lists = Kind::ALL.iter().map(list).collect();
        Self { info: ProgramInfo::of(interface, &mut storage), lists, _storage: storage }
    }
}

impl ProgramInfo {
    fn of(interface: &interface::Interface, storage: &mut Storage) -> Self {
        let [work_group_size_x, work_group_size_y, work_group_size_z] = interface.workgroup_size.unwrap_or_default();
        let (geometry, tessellation) =
            (interface.geometry.unwrap_or_default(), interface.tessellation.unwrap_or_default());
        Self {
            stages: interface.stages.to_gl(),
            separable: interface.separable.into(),
            transform_feedback_buffer_mode: if interface.separate_feedback {
                GL_SEPARATE_ATTRIBS
            } else {
                GL_INTERLEAVED_ATTRIBS
            },
            work_group_size_x,
            work_group_size_y,
            work_group_size_z,
            geometry_input_type: geometry.input_type,
            geometry_output_type: geometry.output_type,
            geometry_vertices_out: geometry.vertices_out,
            geometry_shader_invocations: geometry.invocations,
            tess_control_output_vertices: interface.patch_vertices.unwrap_or(0),
            tess_gen_mode: tessellation.mode,
            tess_gen_spacing: tessellation.spacing,
            tess_gen_vertex_order: tessellation.vertex_order,
            tess_gen_point_mode: tessellation.point_mode.into(),
            num_views: interface.views.unwrap_or(0),
            num_blend_equations: interface.blend_equations.len() as u32,
            blend_equations: storage.words(&interface.blend_equations),
        }
    }
}

impl InterfaceInfo {
    fn of(own: &[interface::Resource], resources: &[Resource]) -> Self {
        let most = |property: fn(&Resource) -> u32| resources.iter().map(property).max().unwrap_or(0);
        let end = |it: &interface::Resource| {
            Some(it.location?.saturating_add(it.array_size.saturating_mul(it.location_stride).max(1)))
        };
        Self {
            active_resources: resources.len() as u32,
            max_name_length: most(|it| it.name_length),
            max_num_active_variables: most(|it| it.num_active_variables),
            max_num_compatible_subroutines: most(|it| it.num_compatible_subroutines),
            num_locations: own.iter().filter_map(end).max().unwrap_or(0),
        }
    }
}

/// OpenGL's -1 for what has no value, or none that a `GLint` holds.
pub(crate) fn signed(value: Option<u32>) -> i32 {
    value.and_then(|value| value.try_into().ok()).unwrap_or(-1)
}

impl Resource {
    fn of(resource: &interface::Resource, storage: &mut Storage) -> Self {
        Self {
            name: storage.string(&resource.name),
            name_length: if resource.name.is_empty() { 0 } else { resource.name.len() as u32 + 1 },
            r#type: resource.ty,
            array_size: resource.array_size,
            referenced_by: resource.referenced_by.to_gl(),
            location: signed(resource.location),
            location_stride: resource.location_stride,
            location_index: signed(resource.location_index),
            location_component: resource.location_component,
            is_per_patch: resource.is_per_patch.into(),
            block_index: signed(resource.block_index),
            atomic_counter_buffer_index: signed(resource.atomic_counter_buffer_index),
            transform_feedback_buffer_index: signed(resource.transform_feedback_buffer_index),
            offset: signed(resource.offset),
            array_stride: signed(resource.array_stride),
            matrix_stride: signed(resource.matrix_stride),
            is_row_major: resource.is_row_major.into(),
            top_level_array_size: resource.top_level_array_size,
            top_level_array_stride: resource.top_level_array_stride,
            buffer_binding: resource.buffer_binding,
            buffer_data_size: resource.buffer_data_size,
            transform_feedback_buffer_stride: resource.transform_feedback_buffer_stride,
            num_active_variables: resource.active_variables.len() as u32,
            num_compatible_subroutines: resource.compatible_subroutines.len() as u32,
            initializer_words: resource.initializer.len() as u32,
            active_variables: storage.words(&resource.active_variables),
            compatible_subroutines: storage.words(&resource.compatible_subroutines),
            initializer: storage.words(&resource.initializer),
        }
    }
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_get_program_info(program: Option<&ProgramObject>) -> Option<&ProgramInfo> {
    Some(&program?.reflection.info)
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_get_interface_info(
    program: Option<&ProgramObject>,
    kind: u32,
) -> Option<&InterfaceInfo> {
    Some(&program?.reflection.lists[&Kind::from_gl(kind)?].0)
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_resource_at(
    program: Option<&ProgramObject>,
    kind: u32,
    index: u32,
) -> Option<&Resource> {
    program?.reflection.lists[&Kind::from_gl(kind)?].1.get(index as usize)
}

/// Asks the interface about a name. A wrong argument names nothing.
///
/// # Safety
/// As for [`string`].
unsafe fn look_up(
    program: Option<&ProgramObject>,
    kind: u32,
    name: *const c_char,
    query: fn(&interface::Interface, Kind, &str) -> Option<u32>,
) -> Option<u32> {
    query(program?.linked.interface(), Kind::from_gl(kind)?, unsafe { string(name, "name") }.ok()?)
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_resource_index(
    program: Option<&ProgramObject>,
    kind: u32,
    name: *const c_char,
) -> u32 {
    unsafe { look_up(program, kind, name, interface::Interface::index) }.unwrap_or(GL_INVALID_INDEX)
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_resource_location(
    program: Option<&ProgramObject>,
    kind: u32,
    name: *const c_char,
) -> i32 {
    signed(unsafe { look_up(program, kind, name, interface::Interface::location) })
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_resource_location_index(
    program: Option<&ProgramObject>,
    kind: u32,
    name: *const c_char,
) -> i32 {
    signed(unsafe {
        look_up(program, kind, name, |interface, kind, name| interface.find(kind, name)?.0.location_index)
    })
}
