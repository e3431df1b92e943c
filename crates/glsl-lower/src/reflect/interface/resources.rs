//! Lists the active resources of all stages, each once, by OpenGL's rules for names and activity.

use std::collections::BTreeMap;

use glsl_ir::layout::{Rules, is_per_vertex};
use glsl_ir::locations::Numbering;
use glsl_ir::subroutine::selected;
use glsl_ir::{Decorations, Layout, Module, Packing, Qualifiers, StageTraits, Storage, Struct, Type, VarId, Variable};
use hashbrown::HashMap;

use super::mentions::Mentions;
use super::{Kind, Resource, Stages, enums};
use crate::Unsupported;
use crate::from_opengl::bindings::identity;
use crate::reflect::gather::{Gatherer, named_unit, origin};
use crate::reflect::leaves::{Leaf, TooMany};
use crate::reflect::{BlockKind, BlockMember, subroutines};

/// What one atomic counter takes in its buffer.
const COUNTER_BYTES: u32 = 4;

/// The lists of all kinds, by their enums. An error comes with the position of its stage.
pub(super) fn list(stages: &[&Module]) -> Result<BTreeMap<u32, Vec<Resource>>, (usize, Unsupported)> {
    let mut lists = Lists::default();
    for module in stages {
        let given = |&id: &VarId| named_unit(&module[id]).map(|unit| (identity(module, id), unit));
        lists.bindings.extend(module.globals.iter().filter_map(given));
    }
    for (at, &module) in stages.iter().enumerate() {
        let (gatherer, mentions) = (Gatherer::new(module, None), Mentions::of(module));
        let mut lister = Lister { module, gatherer, mentions, lists: &mut lists };
        lister.subroutines().map_err(|error| (at, error))?;
        for &id in &module.globals {
            let (storage, block) = (module[id].storage, module.types.block(module[id].ty));
            let listed = if storage == Storage::Input && at == 0 {
                lister.varying(id, Kind::ProgramInput)
            } else if storage == Storage::Output && at + 1 == stages.len() {
                lister.varying(id, Kind::ProgramOutput)
            } else if storage != Storage::Uniform && storage != Storage::Buffer
                || selected(&module[module[id].name]).is_some()
            {
                continue;
            } else if let Some(block) = block {
                lister.block(id, block)
            } else {
                lister.uniform(id)
            };
            listed.map_err(|too_many| (at, too_many.at(module[id].span)))?;
        }
    }
    lists.locate_opaque_uniforms();
    Ok(lists.resources)
}

#[derive(Default)]
struct Lists {
    resources: BTreeMap<u32, Vec<Resource>>,
    /// The index of each resource, by what its declarations in all stages share.
    known: HashMap<(Kind, Option<u32>, String), u32>,
    /// The bindings that the source gives. One stage may give it for all.
    bindings: HashMap<(Option<Storage>, String), u32>,
    /// The uniform locations that are taken.
    locations: Numbering,
    /// The indices of the uniforms that need a location and have none from the linker.
    unlocated: Vec<u32>,
}

impl Lists {
    fn get(&mut self, kind: Kind, index: u32) -> &mut Resource {
        &mut self.resources.entry(kind.to_gl()).or_default()[index as usize]
    }

    /// Adds a resource, or joins it with what an earlier stage has added. Gives its index, and whether it is new.
    fn add(&mut self, kind: Kind, resource: Resource) -> (u32, bool) {
        let list = self.resources.entry(kind.to_gl()).or_default();
        let owner = if resource.name.is_empty() { Some(resource.buffer_binding) } else { resource.block_index };
        let index = *self.known.entry((kind, owner, resource.name.clone())).or_insert(list.len() as u32);
        let Some(earlier) = list.get_mut(index as usize) else {
            list.push(resource);
            return (index, true);
        };
        earlier.referenced_by |= resource.referenced_by;
        earlier.buffer_data_size = earlier.buffer_data_size.max(resource.buffer_data_size);
        (index, false)
    }

    /// The linker numbers only values, since no output has a use for the location of a sampler or image.
    fn locate_opaque_uniforms(&mut self) {
        for index in std::mem::take(&mut self.unlocated) {
            let count = self.get(Kind::Uniform, index).array_size;
            self.get(Kind::Uniform, index).location = Some(self.locations.allocate(count));
        }
    }
}

/// The name, type and size of what is no struct, or is an array of that.
pub(super) fn variable(name: &str, ty: &str, array_length: Option<u32>) -> Resource {
    Resource {
        name: if array_length.is_some() { format!("{name}[0]") } else { name.to_owned() },
        ty: enums::type_named(ty),
        array_size: array_length.unwrap_or(1),
        ..Resource::default()
    }
}

/// Lists the globals of one stage.
struct Lister<'a, 'm> {
    module: &'m Module,
    gatherer: Gatherer<'m>,
    mentions: Mentions,
    lists: &'a mut Lists,
}

impl<'m> Lister<'_, 'm> {
    fn stage_if(&self, is_referenced: bool) -> Stages {
        if is_referenced { Stages::of(self.module.stage) } else { Stages::default() }
    }

    fn binding(&self, id: VarId) -> Option<u32> {
        self.lists.bindings.get(&identity(self.module, id)).copied()
    }

    fn leaves(&mut self, name: &str, ty: Type, decorations: &'m Decorations) -> Result<Vec<Leaf<'m>>, TooMany> {
        self.gatherer.leaves(name, &[], ty, origin(decorations, Rules::new(Packing::Std430)))
    }

    fn referenced(&self, leaf: &Leaf<'_>) -> Resource {
        let referenced_by = self.stage_if(true);
        Resource { referenced_by, ..variable(&leaf.name, &self.module.type_name(leaf.ty), leaf.array_length) }
    }

    /// All are active. A subroutine's position is its index, and an index that none has is a resource without a name.
    fn subroutines(&mut self) -> Result<(), Unsupported> {
        let functions = &self.module.subroutines.functions;
        let last = functions.iter().map(|function| function.index as usize).max();
        let Some((last, kinds)) = last.zip(Kind::of_subroutines(self.module.stage)) else { return Ok(()) };
        self.gatherer.spend(last.saturating_mul(size_of::<Resource>())).map_err(|it| it.at(Default::default()))?;
        let mut listed = vec![Resource::default(); last + 1];
        functions.iter().for_each(|function| listed[function.index as usize].name.clone_from(&function.name));
        let uniforms = subroutines::uniforms(self.module, &mut self.gatherer)?.into_iter().map(|uniform| Resource {
            location: Some(uniform.location),
            location_stride: 1,
            compatible_subroutines: uniform.compatible,
            ..variable(&uniform.name, "", uniform.array_length)
        });
        self.lists.resources.extend(kinds.map(Kind::to_gl).into_iter().zip([listed, uniforms.collect()]));
        Ok(())
    }

    /// A uniform outside blocks. All its parts are active if one is.
    fn uniform(&mut self, id: VarId) -> Result<(), TooMany> {
        let (module, variable) = (self.module, &self.module[id]);
        let (first, is_active) = (variable.decorations.get(Layout::Location), self.mentions.has(id));
        // A location that the source gives is taken even if its uniform is not active.
        if !is_active && (first.is_none() || variable.decorations.has(Qualifiers::ASSIGNED_LOCATION)) {
            return Ok(());
        }
        let leaves = self.leaves(&module[variable.name], variable.ty, &variable.decorations)?;
        if let Some(first) = first {
            self.lists.locations.reserve(first, leaves.iter().map(Leaf::elements).fold(0, u32::saturating_add));
        }
        let mut bits = variable.initializer.and_then(|value| module.as_constant(value)).map(|it| it.bits.iter());
        let (unit, mut elements_before) = (self.binding(id), 0u32);
        for leaf in leaves.iter().filter(|_| is_active) {
            if leaf.ty == Type::ATOMIC_COUNTER {
                self.counter(variable, leaf);
                continue;
            }
            let location = first.map(|first| first.saturating_add(elements_before));
            let mut uniform = Resource { location, location_stride: 1, ..self.referenced(leaf) };
            if let Some(bits) = &mut bits {
                let words = leaf.ty.scalar().width().div_ceil(32) as usize;
                let own = bits.take(leaf.elements() as usize * leaf.ty.components());
                uniform.initializer =
                    own.flat_map(|&bits| [bits as u32, (bits >> 32) as u32].into_iter().take(words)).collect();
            } else if let Some(unit) = unit.map(|first| first.saturating_add(elements_before)) {
                self.gatherer.spend(leaf.elements() as usize * size_of::<u32>())?;
                uniform.initializer = (0..leaf.elements()).map(|element| unit.saturating_add(element)).collect();
            }
            elements_before = elements_before.saturating_add(leaf.elements());
            let (index, is_new) = self.lists.add(Kind::Uniform, uniform);
            if is_new && location.is_none() && !leaf.name.starts_with("gl_") {
                self.lists.unlocated.push(index);
            }
        }
        Ok(())
    }

    fn counter(&mut self, variable: &Variable, leaf: &Leaf<'_>) {
        let counter = self.referenced(leaf);
        let offset = variable.decorations.get(Layout::Offset).unwrap_or(0).saturating_add(leaf.position.offset);
        let buffer = Resource {
            referenced_by: counter.referenced_by,
            buffer_binding: variable.decorations.get(Layout::Binding).unwrap_or(0),
            buffer_data_size: offset.saturating_add(leaf.elements().saturating_mul(COUNTER_BYTES)),
            ..Resource::default()
        };
        let (buffer, _) = self.lists.add(Kind::AtomicCounterBuffer, buffer);
        let counter = Resource {
            atomic_counter_buffer_index: Some(buffer),
            offset: Some(offset),
            array_stride: Some(leaf.array_length.map_or(0, |_| COUNTER_BYTES)),
            matrix_stride: Some(0),
            ..counter
        };
        if let (index, true) = self.lists.add(Kind::Uniform, counter) {
            self.lists.get(Kind::AtomicCounterBuffer, buffer).active_variables.push(index);
        }
    }

    /// A uniform or buffer block. Unless it is `packed` it is active, with all its members, even if nothing uses it.
    fn block(&mut self, id: VarId, block: &'m Struct) -> Result<(), TooMany> {
        let (module, variable) = (self.module, &self.module[id]);
        if block.packing == Some(Packing::Packed) && !self.mentions.has(id) {
            return Ok(());
        }
        let (kind, members_kind, block_kind) = if variable.storage == Storage::Buffer {
            (Kind::ShaderStorageBlock, Kind::BufferVariable, BlockKind::Buffer)
        } else {
            (Kind::UniformBlock, Kind::Uniform, BlockKind::Uniform)
        };
        let laid_out = self.gatherer.block(id, block, block_kind)?.expect("only TGSI leaves a block out");
        let (binding, mut instances) = (self.binding(id), Vec::new());
        for (name, at) in self.instance_names(&laid_out.name, variable.ty)?.into_iter().zip(0..) {
            self.gatherer.spend(laid_out.members.len() * size_of::<u32>())?;
            let instance = Resource {
                name,
                referenced_by: self.stage_if(self.mentions.has_instance(id, at)),
                buffer_binding: binding.map_or(0, |first| first.saturating_add(at)),
                buffer_data_size: laid_out.size,
                ..Resource::default()
            };
            instances.push(self.lists.add(kind, instance).0);
        }
        let positions: HashMap<&str, u32> = block.members.iter().map(|member| &module[member.name]).zip(0..).collect();
        let prefix = if variable.name.is_empty() { String::new() } else { format!("{}.", laid_out.name) };
        let mut indices = Vec::new();
        for member in &laid_out.members {
            let outermost = member.name.split(['.', '[']).next().expect("a split gives at least one part");
            let resource = Resource {
                referenced_by: self.stage_if(self.mentions.has_member(id, positions[outermost])),
                block_index: instances.first().copied(),
                ..block_member(&prefix, member, members_kind)
            };
            indices.push(self.lists.add(members_kind, resource).0);
        }
        instances.into_iter().for_each(|instance| self.lists.get(kind, instance).active_variables.clone_from(&indices));
        Ok(())
    }

    /// `name` with each choice of indices into `ty`, in order.
    fn instance_names(&mut self, name: &str, mut ty: Type) -> Result<Vec<String>, TooMany> {
        let mut names = vec![name.to_owned()];
        while let Some((element, _)) = self.module.types.array(ty) {
            let count = self.module.types.part_count(ty).unwrap_or(1);
            let bytes = size_of::<Resource>() + name.len();
            self.gatherer.spend(names.len().saturating_mul(count as usize).saturating_mul(bytes))?;
            names = names.iter().flat_map(|name| (0..count).map(move |index| format!("{name}[{index}]"))).collect();
            ty = element;
        }
        Ok(names)
    }

    /// An input of the first stage, or an output of the last. The members of a block show none of its dimensions.
    fn varying(&mut self, id: VarId, kind: Kind) -> Result<(), TooMany> {
        let (module, variable) = (self.module, &self.module[id]);
        let is_captured = kind == Kind::ProgramOutput && variable.decorations.has(Qualifiers::KEEP);
        if !self.mentions.has(id) && !is_captured {
            return Ok(());
        }
        let is_outer =
            module.stage.has(if kind == Kind::ProgramInput { StageTraits::ATTRIBUTES } else { StageTraits::FRAGMENTS });
        let is_shown = is_outer || !variable.decorations.has(Qualifiers::ASSIGNED_LOCATION);
        let mut location = variable.decorations.get(Layout::Location).filter(|_| is_shown);
        let Some(block) = module.types.block(variable.ty) else {
            let (name, decorations) = (module[variable.name].to_owned(), &variable.decorations);
            let is_per_vertex = is_per_vertex(module, id);
            return self.varying_part(
                kind,
                variable,
                Part { name, ty: variable.ty, decorations, location, is_per_vertex },
            );
        };
        let prefix = if variable.name.is_empty() { String::new() } else { format!("{}.", &module[block.name]) };
        for (member, position) in block.members.iter().zip(0..) {
            let (ty, decorations) = (member.ty, &member.decorations);
            location = decorations.get(Layout::Location).or(location);
            // Another program's block must match this one whole, but may leave out built-ins.
            if decorations.built_in.is_none() || self.mentions.has_member(id, position) {
                let name = format!("{prefix}{}", &module[member.name]);
                self.varying_part(kind, variable, Part { name, ty, decorations, location, is_per_vertex: false })?;
            }
            location = location.map(|location| location.saturating_add(self.gatherer.layouts.locations(ty)));
        }
        Ok(())
    }

    fn varying_part(&mut self, kind: Kind, variable: &Variable, part: Part<'m>) -> Result<(), TooMany> {
        let Part { ref name, ty, decorations, location, is_per_vertex } = part;
        let leaves = self.leaves(name, ty, decorations)?;
        let (stage, layouts) = (self.module.stage, &self.gatherer.layouts);
        let is_attribute = kind == Kind::ProgramInput && stage.has(StageTraits::ATTRIBUTES);
        let is_color = kind == Kind::ProgramOutput && stage.has(StageTraits::FRAGMENTS);
        let count = |ty| if is_attribute { layouts.opengl_attribute_locations(ty) } else { layouts.locations(ty) };
        // All vertices have the same locations.
        let of_one_vertex = self.module.types.element(ty).filter(|_| is_per_vertex).map_or(u32::MAX, count);
        let mut locations_before = 0u32;
        for leaf in leaves {
            let resource = Resource {
                location: location.map(|first| first.saturating_add(locations_before % of_one_vertex)),
                location_stride: if is_per_vertex && leaf.path.is_empty() { 0 } else { count(leaf.ty) },
                location_index: location.filter(|_| is_color).map(|_| decorations.get(Layout::Index).unwrap_or(0)),
                location_component: decorations.get(Layout::Component).unwrap_or(0),
                is_per_patch: decorations.has(Qualifiers::PATCH) || variable.decorations.has(Qualifiers::PATCH),
                ..self.referenced(&leaf)
            };
            locations_before = locations_before.saturating_add(count(leaf.ty).saturating_mul(leaf.elements()));
            self.lists.add(kind, resource);
        }
        Ok(())
    }
}

/// An input or output that is no block, or a member of one that is.
struct Part<'m> {
    name: String,
    ty: Type,
    decorations: &'m Decorations,
    location: Option<u32>,
    is_per_vertex: bool,
}

fn block_member(prefix: &str, member: &BlockMember, kind: Kind) -> Resource {
    Resource {
        offset: Some(member.offset),
        array_stride: Some(member.array_stride.unwrap_or(0)),
        matrix_stride: Some(member.matrix_stride.unwrap_or(0)),
        is_row_major: member.row_major,
        top_level_array_size: member.top_level_array_length.unwrap_or((kind == Kind::BufferVariable).into()),
        top_level_array_stride: member.top_level_array_stride.unwrap_or(0),
        ..variable(&format!("{prefix}{}", member.name), &member.ty, member.array_length)
    }
}
