//! Where a driver must put the resources of a program, as C structs.

use std::ffi::c_char;

use glsl_opt::interface::{self, PlaceKind};

use crate::boundary::{Out, Status, Storage, produce, required};
use crate::buffer::Buffer;
use crate::compile::Program;
use crate::diagnostic::Log;
use crate::interface::signed;
use crate::object::ProgramObject;

/// `glsl_opt_place_kind`, in the order of its values.
pub(crate) const PLACE_KINDS: [PlaceKind; 10] = [
    PlaceKind::Value,
    PlaceKind::DefaultBlock,
    PlaceKind::Sampler,
    PlaceKind::Image,
    PlaceKind::UniformBuffer,
    PlaceKind::StorageBuffer,
    PlaceKind::CounterBuffer,
    PlaceKind::InputAttachment,
    PlaceKind::Attribute,
    PlaceKind::Subroutine,
];

#[repr(C)]
pub(crate) struct Place {
    pub kind: u32,
    pub resource: i32,
    pub name: *const c_char,
    pub r#type: u32,
    pub array_size: u32,
    pub stages: u32,
    pub set: u32,
    pub binding: u32,
    pub element: u32,
    pub descriptor_count: u32,
    pub size: u32,
    pub offset: u32,
    pub array_stride: u32,
    pub matrix_stride: u32,
    pub location: u32,
    pub first_register: u32,
}

pub(crate) struct Places {
    list: Vec<Place>,
    _storage: Storage,
}

impl Places {
    fn of(places: &[interface::Place]) -> (Self, Log) {
        let mut storage = Storage::default();
        let convert = |place: &interface::Place| Place {
            kind: PLACE_KINDS.iter().position(|&kind| kind == place.kind).expect("the header has every kind") as u32,
            resource: signed(place.resource),
            name: storage.string(&place.name),
            r#type: place.ty,
            array_size: place.array_size,
            stages: place.stages.to_gl(),
            set: place.set,
            binding: place.binding,
            element: place.element,
            descriptor_count: place.descriptor_count,
            size: place.size,
            offset: place.offset,
            array_stride: place.array_stride,
            matrix_stride: place.matrix_stride,
            location: place.location,
            first_register: place.register,
        };
        (Self { list: places.iter().map(convert).collect(), _storage: storage }, Log::default())
    }
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_program_object_places(
    program: Option<&ProgramObject>,
    places: Out<Places>,
    log: Out<Buffer>,
) -> Status {
    produce(places, log, || Ok(Places::of(&required(program, "program")?.linked.places()?)))
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_variant_places(
    variant: Option<&Program>,
    places: Out<Places>,
    log: Out<Buffer>,
) -> Status {
    produce(places, log, || Ok(Places::of(&required(variant, "variant")?.linked.places()?)))
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_place_at(places: Option<&Places>, index: usize) -> Option<&Place> {
    places?.list.get(index)
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_places_free(_: Option<Box<Places>>) {}
