//! Checks what an OpenGL program uses against the limits of the implementation.
//!
//! Only what the source mentions counts, and varyings count as if they were packed perfectly: a program that is refused
//! here fits no driver with those limits, unless optimizing frees some of it.

use glsl_dialect::stage::{COMPUTE, CONTROL, EVALUATION, EVERY_STAGE, FRAGMENT, GEOMETRY, Stages, VERTEX};
use glsl_ir::layout::{Layouts, Rules};
use glsl_ir::{Id, ImageClass, Layout, Module, Packing, Qualifiers, Stage, StageTraits, Storage, Type, VarId};

use super::shader::Shader;
use super::{Errors, locations};
use crate::Limit::{self, *};
use crate::Limits;

/// The values in a type that are neither arrays nor structs.
#[derive(Clone, Copy, Default)]
pub(super) struct Leaves {
    pub all: u32,
    samplers: u32,
    images: u32,
    counters: u32,
    /// The 32-bit words of those that are numeric.
    words: u32,
}

impl Leaves {
    /// Those of every struct, by id. A struct is declared after those inside it.
    pub fn of_structs(module: &Module) -> Vec<Self> {
        let mut structs = Vec::new();
        for id in module.types.struct_ids() {
            let members = module.types[id].members.iter().map(|member| Self::of(module, member.ty, &structs));
            structs.push(members.fold(Self::default(), |all, member| all.combine(member, u32::saturating_add)));
        }
        structs
    }

    pub fn of(module: &Module, ty: Type, structs: &[Self]) -> Self {
        let (element, count) = (module.types.without_arrays(ty), elements(module, ty));
        let class = element.as_image().map(|image| image.class);
        let one = element.as_struct().map_or_else(
            || Self {
                all: 1,
                samplers: (class == Some(ImageClass::Combined)).into(),
                images: (class == Some(ImageClass::Storage)).into(),
                counters: (element == Type::ATOMIC_COUNTER).into(),
                words: element.components() as u32 * element.scalar().width().div_ceil(32),
            },
            |id| structs.get(id.index()).copied().unwrap_or_default(),
        );
        one.combine(one, |each, _| each.saturating_mul(count))
    }

    fn combine(self, other: Self, join: impl Fn(u32, u32) -> u32) -> Self {
        Self {
            all: join(self.all, other.all),
            samplers: join(self.samplers, other.samplers),
            images: join(self.images, other.images),
            counters: join(self.counters, other.counters),
            words: join(self.words, other.words),
        }
    }
}

/// The product of all the array dimensions of `ty`.
pub(super) fn elements(module: &Module, mut ty: Type) -> u32 {
    let mut count = 1u32;
    while let Some((element, _)) = module.types.array(ty) {
        count = count.saturating_mul(module.types.part_count(ty).unwrap_or(1));
        ty = element;
    }
    count
}

/// Something that a stage has a limited number of.
struct Resource {
    name: &'static str,
    storage: Storage,
    /// How many a global takes, from its leaves or else, if it is a block, from the number of its instances.
    count: fn(Leaves, Option<u32>) -> u32,
    /// The stages in which OpenGL limits it, each set with its limit.
    stages: &'static [(Stages, Limit)],
    combined: Option<Limit>,
}

macro_rules! resources {
    ($($name:literal $storage:ident $count:expr, [$($stages:ident $limit:ident),* $(,)?], $combined:expr;)*) => {
        &[$(Resource {
            name: $name,
            storage: Storage::$storage,
            count: $count,
            stages: &[$(($stages, $limit)),*],
            combined: $combined,
        }),*]
    };
}

fn loose(count: u32, instances: Option<u32>) -> u32 {
    if instances.is_some() { 0 } else { count }
}

const RESOURCES: &[Resource] = resources! {
    "samplers" Uniform |leaves, _| leaves.samplers, [
        VERTEX MaxVertexTextureImageUnits, CONTROL MaxTessControlTextureImageUnits,
        EVALUATION MaxTessEvaluationTextureImageUnits, GEOMETRY MaxGeometryTextureImageUnits,
        FRAGMENT MaxTextureImageUnits, COMPUTE MaxComputeTextureImageUnits,
    ], Some(MaxCombinedTextureImageUnits);
    "images" Uniform |leaves, _| leaves.images, [
        VERTEX MaxVertexImageUniforms, CONTROL MaxTessControlImageUniforms,
        EVALUATION MaxTessEvaluationImageUniforms, GEOMETRY MaxGeometryImageUniforms,
        FRAGMENT MaxFragmentImageUniforms, COMPUTE MaxComputeImageUniforms,
    ], Some(MaxCombinedImageUniforms);
    "atomic counters" Uniform |leaves, _| leaves.counters, [
        VERTEX MaxVertexAtomicCounters, CONTROL MaxTessControlAtomicCounters,
        EVALUATION MaxTessEvaluationAtomicCounters, GEOMETRY MaxGeometryAtomicCounters,
        FRAGMENT MaxFragmentAtomicCounters, COMPUTE MaxComputeAtomicCounters,
    ], Some(MaxCombinedAtomicCounters);
    "components of loose uniforms" Uniform |leaves, instances| loose(leaves.words, instances), [
        VERTEX MaxVertexUniformComponents, CONTROL MaxTessControlUniformComponents,
        EVALUATION MaxTessEvaluationUniformComponents, GEOMETRY MaxGeometryUniformComponents,
        FRAGMENT MaxFragmentUniformComponents, COMPUTE MaxComputeUniformComponents,
    ], None;
    "uniform blocks" Uniform |_, instances| instances.unwrap_or(0), [EVERY_STAGE MaxStageUniformBlocks], Some(MaxCombinedUniformBlocks);
    "buffer blocks" Buffer |_, instances| instances.unwrap_or(0), [EVERY_STAGE MaxStageShaderStorageBlocks], Some(MaxCombinedShaderStorageBlocks);
    // An output that nobody reads takes no room, so varyings are counted where they are read.
    "components of inputs" Input |leaves, _| leaves.words, [
        CONTROL MaxTessControlInputComponents, EVALUATION MaxTessEvaluationInputComponents,
        GEOMETRY MaxGeometryInputComponents, FRAGMENT MaxFragmentInputComponents,
    ], None;
};

/// Checks every stage, and the program as a whole.
pub(super) fn check(stages: &[Shader], limits: &Limits, errors: &mut Errors) {
    if stages.iter().any(Shader::is_vulkan) {
        return;
    }
    let structs: Vec<_> = stages.iter().map(|stage| Leaves::of_structs(stage.module())).collect();
    for resource in RESOURCES {
        let mut total = 0u32;
        for (stage, structs) in stages.iter().zip(&structs) {
            let used = used(stage, resource, structs);
            total = total.saturating_add(used);
            let limit = resource.stages.iter().find(|&&(set, _)| stage.stage().is_in(set)).map(|&(_, limit)| limit);
            if let Some(complaint) = excess(used, resource.name, limit, limits) {
                errors.in_shader(stage, format!("the {} shader {complaint}", stage.stage_name()));
            }
        }
        if let Some(complaint) = excess(total, resource.name, resource.combined, limits) {
            errors.in_program(format!("the program {complaint}"));
        }
    }
    for (stage, structs) in stages.iter().zip(&structs) {
        check_locations(stage, structs, limits, errors);
        check_sizes(stage, limits, errors);
    }
}

pub(super) fn excess(used: u32, what: &str, limit: Option<Limit>, limits: &Limits) -> Option<String> {
    let (limit, most) = limit.map(|limit| (limit, limits.count(limit)))?;
    (used > most).then(|| format!("uses {used} {what}, but the limit `{limit:?}` is {most}"))
}

fn used(shader: &Shader, resource: &Resource, structs: &[Leaves]) -> u32 {
    let module = shader.module();
    let globals =
        shader.own_globals(resource.storage).filter(|&global| shader.is_used(global) && !shader.is_patch(global));
    let count = |global: VarId| {
        let ty = shader.vertex_type(global);
        (resource.count)(Leaves::of(module, ty, structs), module.types.block(ty).map(|_| elements(module, ty)))
    };
    globals.map(count).fold(0, u32::saturating_add)
}

/// No location that the source gives is past the last, and the attributes and colours fit: in a context at their
/// locations, and otherwise in their number.
fn check_locations(shader: &Shader, structs: &[Leaves], limits: &Limits, errors: &mut Errors) {
    let module = shader.module();
    let is_given = |variable: VarId| !module[variable].decorations.has(Qualifiers::ASSIGNED_LOCATION);
    let mut check = |variable, start: u32, count, limit| {
        if let Some(complaint) = excess(start.saturating_add(count), "locations", Some(limit), limits) {
            errors.about(shader, variable, format!("with those before it {complaint}"));
        }
    };
    for storage in [Storage::Input, Storage::Output] {
        for claim in locations::claims(shader, storage) {
            let limit = match (shader.stage(), storage) {
                (Stage::Vertex, Storage::Input) => MaxVertexAttribs,
                (Stage::Fragment, Storage::Output) if claim.index == 0 => MaxDrawBuffers,
                (Stage::Fragment, Storage::Output) => MaxDualSourceDrawBuffers,
                _ => MaxVaryingVectors,
            };
            // Varyings are packed later, but attributes and colours stay where the linker or the application put them.
            let is_final = limit != MaxVaryingVectors && shader.unit.context.is_some() && shader.is_used(claim.owner);
            if is_given(claim.owner) || is_final {
                check(claim.owner, claim.start, claim.count, limit);
            }
        }
    }
    for uniform in shader.globals(Storage::Uniform).filter(|&uniform| is_given(uniform)) {
        if let Some(start) = module[uniform].decorations.get(Layout::Location) {
            check(uniform, start, Leaves::of(module, module[uniform].ty, structs).all, MaxUniformLocations);
        }
    }
    let (storage, what, limit) = if shader.stage().has(StageTraits::ATTRIBUTES) {
        (Storage::Input, "attribute locations", MaxVertexAttribs)
    } else if shader.stage().has(StageTraits::FRAGMENTS) {
        (Storage::Output, "output locations", MaxDrawBuffers)
    } else {
        return;
    };
    if shader.unit.context.is_some() {
        return;
    }
    let layouts = Layouts::new(module);
    let is_open = |&global: &VarId| shader.is_used(global) && (!is_given(global) || shader.location(global).is_none());
    let sizes =
        shader.own_globals(storage).filter(is_open).map(|global| layouts.opengl_attribute_locations(module[global].ty));
    if let Some(complaint) = excess(sizes.fold(0, u32::saturating_add), what, Some(limit), limits) {
        errors.in_shader(shader, format!("the {} shader {complaint}", shader.stage_name()));
    }
}

/// No block is too large, and neither is the shared memory.
fn check_sizes(shader: &Shader, limits: &Limits, errors: &mut Errors) {
    let (module, layouts) = (shader.module(), Layouts::new(shader.module()));
    for (storage, limit) in [(Storage::Uniform, MaxUniformBlockSize), (Storage::Buffer, MaxShaderStorageBlockSize)] {
        for global in shader.globals(storage) {
            let Some(block) = module.types.block(module[global].ty) else { continue };
            let size =
                layouts.extent(module.types.without_arrays(module[global].ty), Rules::of_block(block, storage)).size;
            if let Some(complaint) = excess(size, "bytes", Some(limit), limits) {
                errors.about(shader, global, complaint);
            }
        }
    }
    let shared = shader.globals(Storage::Shared).filter(|&global| shader.is_used(global));
    let sizes = shared.map(|global| layouts.extent(module[global].ty, Rules::new(Packing::Scalar)).size);
    if let Some(complaint) =
        excess(sizes.fold(0, u32::saturating_add), "bytes of shared memory", Some(MaxComputeSharedMemorySize), limits)
    {
        errors.in_shader(shader, format!("the compute shader {complaint}"));
    }
}
