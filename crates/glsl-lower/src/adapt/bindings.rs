//! Numbers resources as glslang does: by class, from a base, and only those that the shader uses.

use glsl_ir::edit::visit_variables;
use glsl_ir::locations::Numbering;
use glsl_ir::public::Stage;
use glsl_ir::{
    ImageClass, Layout, Module, Qualifiers, Span, Special, Storage, StorageTraits, Type, VarId, Variable,
    visit_statements,
};
use hashbrown::{HashMap, HashSet};

use crate::Unsupported;
use crate::from_opengl::bindings::identity;

/// A kind of resource whose bindings can be shifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ResourceClass {
    /// A texture without a sampler, or a subpass input.
    Texture,
    /// A `sampler` or `samplerShadow`.
    Sampler,
    /// A texture with its sampler, such as a `sampler2D`.
    CombinedSampler,
    /// A storage image.
    Image,
    /// A uniform block.
    UniformBlock,
    /// A buffer block.
    BufferBlock,
    /// An acceleration structure.
    AccelerationStructure,
}

impl ResourceClass {
    fn of(module: &Module, variable: &Variable) -> Option<Self> {
        let element = module.types.without_arrays(variable.ty);
        if !variable.storage.has(StorageTraits::BOUND) || variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP) {
            return None;
        }
        Some(match element.as_image().map(|image| image.class) {
            Some(ImageClass::Texture | ImageClass::Subpass) => Self::Texture,
            Some(ImageClass::Storage) => Self::Image,
            Some(ImageClass::Combined) => Self::CombinedSampler,
            None if element.is_special(Special::Sampler) || element.is_special(Special::ShadowSampler) => Self::Sampler,
            None if element.is_special(Special::AccelerationStructure) => Self::AccelerationStructure,
            None if variable.storage == Storage::Buffer => Self::BufferBlock,
            None => module.types.block(element).map(|_| Self::UniformBlock)?,
        })
    }
}

/// What is added to the bindings of one class. Those that are assigned start from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BindingShift {
    /// The resources that it is for.
    pub class: ResourceClass,
    /// The number to add.
    pub base: u32,
    /// The only stage that it is for, if there is one.
    pub stage: Option<Stage>,
    /// The only descriptor set that it is for, if there is one. It then wins over a shift for all sets.
    pub set: Option<u32>,
}

impl BindingShift {
    /// A shift for all stages and sets.
    pub fn new(class: ResourceClass, base: u32) -> Self {
        Self { class, base, stage: None, set: None }
    }
}

/// How resources are numbered, in glslang's way: bindings are assigned only to those that the shader uses, and under
/// OpenGL's rules all classes share one range, and opaque uniforms take locations too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BindingRules {
    /// Of those that apply to a resource, the last counts.
    pub shifts: Vec<BindingShift>,
    /// The set of the resources that name none, each for one stage or for all. The last that applies counts.
    pub default_sets: Vec<(Option<Stage>, u32)>,
    /// Each class is numbered on its own, so two resources of a set may get one binding.
    pub by_class: bool,
    /// The lowest location that is assigned to a uniform.
    pub first_uniform_location: u32,
    /// Uniforms, and the locations that they get unless the source gives one.
    pub uniform_locations: Vec<(String, u32)>,
}

impl BindingRules {
    fn base(&self, class: ResourceClass, stage: Stage, set: u32) -> u32 {
        let applies = |shift: &&BindingShift| {
            shift.class == class && shift.stage.is_none_or(|it| it == stage) && shift.set.is_none_or(|it| it == set)
        };
        self.shifts.iter().filter(applies).max_by_key(|shift| shift.set.is_some()).map_or(0, |shift| shift.base)
    }

    fn default_set(&self, stage: Stage) -> Option<u32> {
        self.default_sets.iter().rfind(|(only, _)| only.is_none_or(|it| it == stage)).map(|&(_, set)| set)
    }
}

/// A resource whose binding is the compiler's to choose.
struct Open {
    stage: usize,
    id: VarId,
    range: (u32, Option<ResourceClass>),
    base: u32,
    count: u32,
}

/// Shifts the bindings that the source gives, and chooses anew those that the linker has assigned.
///
/// # Errors
///
/// The position of a stage, and a resource of it whose binding would pass 32 bits.
pub fn renumber(stages: &mut [&mut Module], rules: &BindingRules) -> Result<(), (usize, Unsupported)> {
    let (mut ranges, mut open) = (HashMap::<_, Numbering>::new(), Vec::new());
    for (at, module) in stages.iter_mut().enumerate() {
        let (stage, used) = (module.stage.public(), used_variables(module));
        for id in module.globals.clone() {
            let Some(class) = ResourceClass::of(module, &module[id]) else { continue };
            let (is_vulkan, span) = (module.language.is_vulkan(), module[id].span);
            let count = if is_vulkan { 1 } else { elements(module, module[id].ty) };
            let decorations = &mut module.variables[id].decorations;
            let base = rules.base(class, stage, decorations.get(Layout::Set).unwrap_or(0));
            if let (None, Some(set), true) = (decorations.get(Layout::Set), rules.default_set(stage), is_vulkan) {
                decorations.set(Layout::Set, set);
            }
            let range = (decorations.get(Layout::Set).unwrap_or(0), rules.by_class.then_some(class));
            if decorations.has(Qualifiers::ASSIGNED_BINDING) {
                decorations.assign_binding(0);
                open.extend(used.contains(&id).then_some(Open { stage: at, id, range, base, count }));
            } else if let Some(binding) = decorations.get(Layout::Binding) {
                let binding = fitting(binding.saturating_add(base), count, span).map_err(|error| (at, error))?;
                decorations.set(Layout::Binding, binding);
                ranges.entry(range).or_default().reserve(binding, count);
            }
        }
    }
    let mut chosen = HashMap::new();
    for Open { stage, id, range, base, count } in open {
        let choose = || ranges.entry(range).or_default().allocate_from(base, count);
        let binding = *chosen.entry((range, identity(stages[stage], id))).or_insert_with(choose);
        let variable = &mut stages[stage].variables[id];
        variable.decorations.assign_binding(fitting(binding, count, variable.span).map_err(|error| (stage, error))?);
    }
    locate_uniforms(stages, rules)
}

/// `first`, if `count` numbers from there on have 32 bits.
fn fitting(first: u32, count: u32, span: Span) -> Result<u32, Unsupported> {
    first
        .checked_add(count)
        .map(|_| first)
        .ok_or_else(|| Unsupported::new("with its base, this number is too large", span))
}

/// The variables that the functions which `main` reaches mention.
fn used_variables(module: &Module) -> HashSet<VarId> {
    let mut used = HashSet::new();
    for function in module.callees_first() {
        visit_statements(&module[function].body, &mut |statement| {
            module.visit_roots(&statement.kind, |root| visit_variables(module, root, |id| _ = used.insert(id)));
        });
    }
    used
}

/// The elements of an array, over all its dimensions.
fn elements(module: &Module, ty: Type) -> u32 {
    let Some((element, _)) = module.types.array(ty) else { return 1 };
    module.types.part_count(ty).unwrap_or(1).saturating_mul(elements(module, element))
}

/// OpenGL has one location for each element of an array and each member of a struct.
fn locations(module: &Module, ty: Type) -> u32 {
    let members = module.types.members(module.types.without_arrays(ty));
    let each = members.iter().fold(0u32, |sum, member| sum.saturating_add(locations(module, member.ty)));
    elements(module, ty).saturating_mul(each.max(1))
}

fn locate_uniforms(stages: &mut [&mut Module], rules: &BindingRules) -> Result<(), (usize, Unsupported)> {
    let (mut numbering, mut open) = (Numbering::default(), Vec::new());
    for (at, module) in stages.iter_mut().enumerate().filter(|(_, module)| !module.language.is_vulkan()) {
        for id in module.globals.clone() {
            let Variable { name, ty, storage, ref decorations, .. } = module[id];
            let is_counter = module.types.without_arrays(ty) == Type::ATOMIC_COUNTER;
            if storage != Storage::Uniform || module.types.block(ty).is_some() || is_counter {
                continue;
            }
            let given = decorations.get(Layout::Location).filter(|_| !decorations.has(Qualifiers::ASSIGNED_LOCATION));
            let asked = rules.uniform_locations.iter().rfind(|(each, _)| *each == module[name]).map(|&(_, at)| at);
            let count = locations(module, ty);
            match given.or(asked) {
                Some(location) => {
                    numbering.reserve(location, count);
                    module.variables[id].decorations.set(Layout::Location, location);
                }
                None => open.push((at, id, count)),
            }
        }
    }
    let mut chosen = HashMap::new();
    for (stage, id, count) in open {
        let choose = || numbering.allocate_from(rules.first_uniform_location, count);
        let location = *chosen.entry(identity(stages[stage], id)).or_insert_with(choose);
        let variable = &mut stages[stage].variables[id];
        variable.decorations.assign_location(fitting(location, count, variable.span).map_err(|error| (stage, error))?);
    }
    Ok(())
}
