//! Uniforms and buffers belong to the whole program: the stages must declare them alike, and share their numbers.

use glsl_dialect::restriction;
use glsl_ir::locations::Numbering;
use glsl_ir::{Constant, Decorations, ImageClass, Layout, Qualifiers, Storage, StorageTraits, Type, VarId, Variable};
use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};

use super::compare::{Comparison, Difference, Strictness, require};
use super::resources::{Leaves, elements};
use super::shader::{Key, Shader};
use super::{Errors, Options};
use crate::COUNTER_BYTES;

/// The declarations of one uniform or buffer: the position of a stage, and its variable there.
pub(super) type Shared = SmallVec<[(usize, VarId); 2]>;

/// The layout qualifiers that one declaration of a global may give for all.
const NUMBERS: [Layout; 6] =
    [Layout::Location, Layout::Index, Layout::Set, Layout::Binding, Layout::Offset, Layout::ConstantId];

/// Every uniform and buffer of the program, in the order of first declaration.
pub(super) fn group(stages: &[Shader], options: &Options) -> Vec<Shared> {
    // Vulkan's resources meet by their bindings, which only the application's pipeline layout can judge.
    if !options.assign_bindings && stages.iter().all(Shader::is_vulkan) {
        return Vec::new();
    }
    let mut shared = Vec::<Shared>::new();
    let mut known = HashMap::<Key, usize>::new();
    for (at, stage) in stages.iter().enumerate() {
        let is_resource = |&&global: &&VarId| {
            let variable = &stage.module()[global];
            variable.storage.has(StorageTraits::BOUND) && !variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP)
        };
        for &global in stage.module().globals.iter().filter(is_resource) {
            let is_bound = stage.is_vulkan() && stage.module()[global].decorations.get(Layout::Binding).is_some();
            let meets_others = stages.len() > 1 && !is_bound;
            let group =
                if meets_others { *known.entry(stage.key(global)).or_insert(shared.len()) } else { shared.len() };
            match shared.get_mut(group) {
                Some(declarations) => declarations.push((at, global)),
                None => shared.push(smallvec![(at, global)]),
            }
        }
    }
    shared
}

/// Two declarations of one global give no qualifier two values.
pub(super) fn compare_layouts(one: &Decorations, other: &Decorations) -> Result<(), Difference> {
    let differs =
        |&qualifier: &Layout| one.get(qualifier).zip(other.get(qualifier)).is_some_and(|(one, other)| one != other);
    NUMBERS.into_iter().find(differs).map_or(Ok(()), |qualifier| Err(format!("its `{}`", qualifier.name())))?;
    require(one.format == other.format, "its image format")
}

fn initializer(shader: &Shader, uniform: VarId) -> Option<&Constant> {
    shader.module().as_constant(shader.module()[uniform].initializer?)
}

fn compare((first, one): (&Shader, VarId), (second, other): (&Shader, VarId)) -> Result<(), Difference> {
    let (left, right) = (&first.module()[one], &second.module()[other]);
    let is_block = matches!(first.key(one), Key::Block(..));
    // ES 1.00 asks for equal precisions only where both stages use the uniform.
    let version = first.version();
    let precision =
        version.is_es() && !is_block && (version.number > 100 || first.is_used(one) && second.is_used(other));
    let strictness = Strictness {
        struct_names: true,
        member_names: true,
        precision,
        qualifiers: Qualifiers::ROW_MAJOR,
        open_arrays: false,
    };
    let mut comparison = Comparison::new(first.module(), second.module(), strictness);
    comparison.types(left.ty, right.ty)?;
    comparison.offsets([left.ty, right.ty], left.storage)?;
    compare_layouts(&left.decorations, &right.decorations)?;
    if is_block && first.refusal(&restriction::MIXED_INSTANCE_NAMES).is_some() {
        require(left.name.is_empty() == right.name.is_empty(), "having an instance name")?;
    }
    if is_block && first.refusal(&restriction::MIXED_MATRIX_ORDERS).is_some() {
        let is_alike = |(one, other)| first.usage(one).is_row_major == second.usage(other).is_row_major;
        require(first.parts(one).zip(second.parts(other)).all(is_alike), "the qualifier `row_major`")?;
    }
    require(!precision || left.decorations.flags.precision() == right.decorations.flags.precision(), "its precision")?;
    let initializers = initializer(first, one).zip(initializer(second, other));
    require(initializers.is_none_or(|(one, other)| one.bits == other.bits), "its initializer")
}

/// Checks the declarations of each uniform against each other, and gives every stage the initializer that one has.
pub(super) fn unify(stages: &mut [Shader], shared: &[Shared], errors: &mut Errors) {
    check_member_names(stages, shared, errors);
    for declarations in shared.iter().filter(|declarations| declarations.len() > 1) {
        let mut pairs = declarations
            .iter()
            .enumerate()
            .flat_map(|(at, later)| declarations[..at].iter().map(move |earlier| (earlier, later)));
        let conflict = pairs.find_map(|(&(first, one), &(second, other))| {
            Some((first, second, other, compare((&stages[second], other), (&stages[first], one)).err()?))
        });
        if let Some((first, second, uniform, difference)) = conflict {
            let stage = stages[first].stage_name();
            errors.about(
                &stages[second],
                uniform,
                format!("differs from its declaration in the {stage} shader in {difference}"),
            );
        } else if let Some(value) =
            declarations.iter().find_map(|&(stage, uniform)| initializer(&stages[stage], uniform).cloned())
        {
            for &(stage, uniform) in declarations {
                let module = &mut stages[stage].unit.module;
                let own = module.constant(Constant { ty: module[uniform].ty, bits: value.bits.clone() });
                module.variables[uniform].initializer = Some(own);
            }
        }
    }
}

/// The members of a uniform block without an instance name are uniforms of the program, beside the loose ones.
fn check_member_names(stages: &[Shader], shared: &[Shared], errors: &mut Errors) {
    if stages.len() < 2 || stages[0].is_vulkan() {
        return;
    }
    let mut owners = HashMap::<&str, usize>::new();
    for (group, &(stage, uniform)) in shared.iter().enumerate().map(|(group, declarations)| (group, &declarations[0])) {
        let (module, variable) = (stages[stage].module(), &stages[stage].module()[uniform]);
        let names = match module.types.block(variable.ty) {
            Some(block) if variable.name.is_empty() => block.members.iter().map(|member| member.name).collect(),
            Some(_) => Vec::new(),
            None => vec![variable.name],
        };
        if let Some(name) =
            names.iter().map(|&name| &module[name]).find(|name| *owners.entry(name).or_insert(group) != group)
        {
            errors.about(&stages[stage], uniform, format!("declares `{name}`, which another stage declares elsewhere"));
        }
    }
}

/// No two atomic counters share an offset in a binding.
pub(super) fn check_counters(stages: &[Shader], shared: &[Shared], errors: &mut Errors) {
    let mut bindings = HashMap::<Option<u32>, Numbering>::new();
    for (stage, counter) in shared.iter().map(|declarations| declarations[0]) {
        let module = stages[stage].module();
        let Variable { ty, ref decorations, .. } = module[counter];
        if module.types.without_arrays(ty) != Type::ATOMIC_COUNTER {
            continue;
        }
        let first = decorations.get(Layout::Offset).unwrap_or(0) / COUNTER_BYTES;
        if !bindings.entry(decorations.get(Layout::Binding)).or_default().reserve(first, elements(module, ty)) {
            errors.about(&stages[stage], counter, "overlaps another atomic counter of its binding");
        }
    }
}

/// A range of numbers that the API keeps apart from the others.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Space {
    Locations,
    Textures,
    Images,
    UniformBlocks,
    Buffers,
    DescriptorSet(u32),
}

impl Space {
    fn qualifier(self) -> Layout {
        if self == Self::Locations { Layout::Location } else { Layout::Binding }
    }
}

/// The numbers that one uniform takes in one space.
struct Need<'a> {
    declarations: &'a Shared,
    space: Space,
    count: u32,
    given: Option<u32>,
    /// Whether it gets numbers if it has none.
    is_assigned: bool,
}

fn needs<'a>(stages: &[Shader], shared: &'a [Shared], options: &Options) -> Vec<Need<'a>> {
    let leaves: SmallVec<[_; 2]> = stages.iter().map(|stage| Leaves::of_structs(stage.module())).collect();
    let mut needs = Vec::new();
    for declarations in shared {
        let (stage, uniform) = declarations[0];
        let (shader, module) = (&stages[stage], stages[stage].module());
        let (variable, is_block) = (&module[uniform], module.types.block(module[uniform].ty).is_some());
        let given = |qualifier| {
            declarations.iter().find_map(|&(stage, id)| stages[stage].module()[id].decorations.get(qualifier))
        };
        let mut add = |space: Space, count, is_assigned| {
            needs.push(Need { declarations, space, count, given: given(space.qualifier()), is_assigned });
        };
        let element = module.types.without_arrays(variable.ty);
        if shader.is_vulkan() {
            add(Space::DescriptorSet(given(Layout::Set).unwrap_or(0)), 1, options.assign_bindings);
            continue;
        }
        let space = match element.as_image() {
            Some(image) => Some(if image.class == ImageClass::Storage { Space::Images } else { Space::Textures }),
            None => is_block.then_some(if variable.storage == Storage::Buffer {
                Space::Buffers
            } else {
                Space::UniformBlocks
            }),
        };
        if let Some(space) = space {
            add(space, elements(module, variable.ty), options.assign_bindings);
        }
        if !is_block && !shader.name(uniform).starts_with("gl_") {
            add(
                Space::Locations,
                Leaves::of(module, variable.ty, &leaves[stage]).all,
                options.assign_locations && !element.is_opaque(),
            );
        }
    }
    needs
}

/// Gives every declaration of a uniform the same location and binding: the one that any has, or else a free one.
pub(super) fn assign(stages: &mut [Shader], shared: &[Shared], options: &Options, errors: &mut Errors) {
    if shared.is_empty() {
        return;
    }
    let needs = needs(stages, shared, options);
    let mut spaces = HashMap::<Space, Numbering>::new();
    for need in &needs {
        let Some(start) = need.given else { continue };
        if !spaces.entry(need.space).or_default().reserve(start, need.count) && need.space == Space::Locations {
            let (stage, uniform) = need.declarations[0];
            errors.about(
                &stages[stage],
                uniform,
                format!("overlaps another uniform, in the locations from {start} on"),
            );
        }
    }
    for need in needs {
        let free = || need.is_assigned.then(|| spaces.entry(need.space).or_default().allocate(need.count));
        let Some(number) = need.given.or_else(free) else { continue };
        for &(stage, uniform) in need.declarations {
            let decorations = stages[stage].decorations_mut(uniform);
            if decorations.get(need.space.qualifier()).is_some() {
                continue;
            }
            if need.space == Space::Locations {
                decorations.assign_location(number);
            } else {
                decorations.assign_binding(number);
            }
        }
    }
}
