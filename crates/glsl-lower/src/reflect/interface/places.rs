//! Where the outputs of a program expect each of its resources: joins an [`Interface`] with the reflection of each stage.

use glsl_ir::subroutine::selected;
use glsl_ir::{Stage, StageTraits};
use hashbrown::HashMap;

use super::{Interface, Kind, Resource, Stages, enums};
use crate::from_opengl::{COUNTER_BUFFERS, DEFAULT_BLOCK};
use crate::reflect::{Block, BlockKind, StageReflection, Uniform};

/// What a driver must supply at a [`Place`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PlaceKind {
    /// The numbers of a [`Kind::Uniform`], in the default block or in TGSI's `CONST[0]`.
    #[default]
    Value,
    /// The uniform buffer that holds those numbers in Vulkan.
    DefaultBlock,
    /// The texture of a [`Kind::Uniform`].
    Sampler,
    /// The storage image of a [`Kind::Uniform`].
    Image,
    /// The buffer of a [`Kind::UniformBlock`].
    UniformBuffer,
    /// The buffer of a [`Kind::ShaderStorageBlock`].
    StorageBuffer,
    /// The storage buffer of a [`Kind::AtomicCounterBuffer`] in Vulkan.
    CounterBuffer,
    /// An attachment that the fragment shader reads.
    InputAttachment,
    /// The vertex attribute of a [`Kind::ProgramInput`].
    Attribute,
    /// The index of the subroutine that is chosen for a subroutine uniform, which lies where a `uint` [value](Self::Value)
    /// would. Its resource is in the list of its one stage, such as [`Kind::FragmentSubroutineUniform`].
    Subroutine,
}

/// Something that a driver must supply to the shaders, and where. A number that does not apply is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// What belongs there.
    pub kind: PlaceKind,
    /// The index of its [`Resource`]. What the compiler has added has none.
    pub resource: Option<u32>,
    /// The name of its resource, or of what the compiler has added.
    pub name: String,
    /// Its type as an enum of OpenGL, unless it is a buffer.
    pub ty: u32,
    /// How many elements it has.
    pub array_size: u32,
    /// The stages that expect it there.
    pub stages: Stages,
    /// Its descriptor set, or that of the default block.
    pub set: u32,
    /// Its binding, or that of the default block.
    pub binding: u32,
    /// Its first descriptor in that binding. Several resources share one if they come from an array.
    pub element: u32,
    /// How many descriptors that binding has.
    pub descriptor_count: u32,
    /// The bytes that a buffer needs at least.
    pub size: u32,
    /// Where a value starts in the default block, in bytes.
    pub offset: u32,
    /// The bytes from one of its elements to the next.
    pub array_stride: u32,
    /// The bytes from one of its columns to the next.
    pub matrix_stride: u32,
    /// An attribute's first location, or the index of an input attachment.
    pub location: u32,
    /// Its first TGSI register, in the file that its kind implies; for a uniform buffer, its constant buffer.
    pub register: u32,
}

impl Interface {
    /// The places in stages that come from the program with this interface. What they do not use has none.
    #[doc(hidden)]
    pub fn places(&self, stages: &[(Stage, StageReflection)]) -> Vec<Place> {
        let mut finder = Finder::new(self);
        for (stage, reflection) in stages {
            finder.stages = Stages::of(*stage);
            reflection.blocks.iter().for_each(|block| finder.block(block));
            reflection.uniforms.iter().for_each(|uniform| finder.uniform(uniform));
            let attributes = reflection.inputs.iter().filter(|_| stage.has(StageTraits::ATTRIBUTES));
            for input in attributes.filter(|input| input.location.is_some() || input.register.is_some()) {
                let (location, register) = (input.location.unwrap_or(0), input.register.unwrap_or(0));
                let place = typed(PlaceKind::Attribute, &input.name, &input.ty, input.array_length);
                finder.add_variable(Kind::ProgramInput, Place { location, register, ..place });
            }
        }
        finder.places
    }
}

fn typed(kind: PlaceKind, name: &str, ty: &str, array_length: Option<u32>) -> Place {
    let (ty, array_size) = (enums::type_named(ty), array_length.unwrap_or(1));
    Place { kind, name: name.to_owned(), ty, array_size, ..Place::default() }
}

/// `lights.maps` for `lights[1].maps[0]`.
fn without_indices(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}

struct Finder<'a> {
    interface: &'a Interface,
    /// The indices of resources by name, less a last `[0]`.
    by_name: HashMap<(Kind, &'a str), u32>,
    /// The indices of the resources that make one array of descriptors, by its name.
    by_array: HashMap<(Kind, String), Vec<u32>>,
    /// The stage that is being read.
    stages: Stages,
    places: Vec<Place>,
    /// The position of each place, by what it shares in all stages.
    known: HashMap<(PlaceKind, Option<u32>, String, u32), usize>,
}

impl<'a> Finder<'a> {
    fn new(interface: &'a Interface) -> Self {
        let (mut by_name, mut by_array) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        let of_stages =
            Stage::ALL.iter().filter_map(|&stage| Kind::of_subroutines(stage)).map(|[_, uniforms]| uniforms);
        for kind in [Kind::Uniform, Kind::UniformBlock, Kind::ShaderStorageBlock, Kind::ProgramInput]
            .into_iter()
            .chain(of_stages)
        {
            for (Resource { name, .. }, index) in
                interface.resources(kind).iter().zip(0..).filter(|(it, _)| it.block_index.is_none())
            {
                by_name.insert((kind, name.strip_suffix("[0]").unwrap_or(name)), index);
                by_array.entry((kind, without_indices(name))).or_default().push(index);
            }
        }
        Self { interface, by_name, by_array, stages: Stages::default(), places: Vec::new(), known: HashMap::new() }
    }

    fn add(&mut self, place: Place) {
        if let Some((stage, name)) = selected(&place.name) {
            return self.add_selector(stage, name, place.clone());
        }
        let key = (place.kind, place.resource, place.name.clone(), place.register);
        let position = *self.known.entry(key).or_insert(self.places.len());
        if let Some(earlier) = self.places.get_mut(position) {
            earlier.stages |= self.stages;
            earlier.size = earlier.size.max(place.size);
        } else {
            self.places.push(Place { stages: self.stages, ..place });
        }
    }

    /// Two stages may have subroutine uniforms of one name, so their places are never joined.
    fn add_selector(&mut self, stage: Stage, name: &str, place: Place) {
        let Some([_, kind]) = Kind::of_subroutines(stage) else { return };
        let Some(&index) = self.by_name.get(&(kind, name)) else { return };
        let name = self.interface.resources(kind)[index as usize].name.clone();
        self.places.push(Place {
            kind: PlaceKind::Subroutine,
            resource: Some(index),
            name,
            stages: self.stages,
            ..place
        });
    }

    /// Adds the place of the resource at `index`, and gives the number of its elements.
    fn add_resource(&mut self, kind: Kind, index: u32, place: Place) -> u32 {
        let resource = &self.interface.resources(kind)[index as usize];
        let array_size = resource.array_size.max(1);
        self.add(Place { resource: Some(index), name: resource.name.clone(), ty: resource.ty, array_size, ..place });
        array_size
    }

    /// Adds a place that has the name of its resource, if it has one.
    fn add_variable(&mut self, kind: Kind, place: Place) {
        match self.by_name.get(&(kind, place.name.as_str())).copied() {
            Some(index) => _ = self.add_resource(kind, index, place),
            None => self.add(place),
        }
    }

    /// Adds a place for each resource that went into an array of descriptors, or into a run of registers.
    fn add_array(&mut self, kind: Kind, mut place: Place, is_in_registers: bool) {
        let Some(indices) = self.by_array.get(&(kind, place.name.clone())).cloned() else { return self.add(place) };
        for index in indices {
            let count = self.add_resource(kind, index, place.clone());
            let next = if is_in_registers { &mut place.register } else { &mut place.element };
            *next = next.saturating_add(count);
        }
    }

    fn block(&mut self, block: &Block) {
        let place = Place {
            name: block.name.clone(),
            array_size: 1,
            set: block.set.unwrap_or(0),
            binding: block.binding.filter(|_| block.register.is_none()).unwrap_or(0),
            descriptor_count: if block.register.is_some() { 0 } else { block.array_length.unwrap_or(1) },
            size: block.size,
            register: block.register.unwrap_or(0),
            ..Place::default()
        };
        let (kind, place_kind) = if block.kind == BlockKind::Buffer {
            (Kind::ShaderStorageBlock, PlaceKind::StorageBuffer)
        } else {
            (Kind::UniformBlock, PlaceKind::UniformBuffer)
        };
        if block.name == DEFAULT_BLOCK && block.set.is_some() {
            self.add(Place { kind: PlaceKind::DefaultBlock, ..place.clone() });
            for member in &block.members {
                let value = Place {
                    set: place.set,
                    binding: place.binding,
                    offset: member.offset,
                    array_stride: member.array_stride.unwrap_or(0),
                    matrix_stride: member.matrix_stride.unwrap_or(0),
                    ..typed(PlaceKind::Value, &member.name, &member.ty, member.array_length)
                };
                self.add_variable(Kind::Uniform, value);
            }
        } else if let Some(index) = self.counter_buffer(block) {
            self.add_resource(Kind::AtomicCounterBuffer, index, Place { kind: PlaceKind::CounterBuffer, ..place });
        } else {
            self.add_array(kind, Place { kind: place_kind, ..place }, block.register.is_some());
        }
    }

    /// The index of the atomic counter buffer that `block` stands for.
    fn counter_buffer(&self, block: &Block) -> Option<u32> {
        let binding: u32 = block.name.strip_prefix(COUNTER_BUFFERS).filter(|_| block.set.is_some())?.parse().ok()?;
        let buffers = self.interface.resources(Kind::AtomicCounterBuffer);
        buffers.iter().position(|buffer| buffer.buffer_binding == binding).map(|index| index as u32)
    }

    fn uniform(&mut self, uniform: &Uniform) {
        let kind = if uniform.input_attachment_index.is_some() {
            PlaceKind::InputAttachment
        } else if uniform.ty.contains("sampler") {
            PlaceKind::Sampler
        } else if uniform.ty.contains("image") {
            PlaceKind::Image
        } else if uniform.offset.is_some() {
            // TGSI names a counter by OpenGL's own binding and offset.
            return;
        } else {
            PlaceKind::Value
        };
        let place = typed(kind, &uniform.name, &uniform.ty, uniform.array_length);
        if let Some(register) = uniform.register {
            return self.add_variable(Kind::Uniform, Place { register, ..place });
        }
        let place = Place {
            set: uniform.set.unwrap_or(0),
            binding: uniform.binding.unwrap_or(0),
            descriptor_count: place.array_size,
            location: uniform.input_attachment_index.unwrap_or(0),
            ..place
        };
        self.add_array(Kind::Uniform, place, false);
    }
}
