//! The table of stages, and sets of them.

use crate::{Feature, feature};

bitflags::bitflags! {
    /// What sets a stage apart. Code asks for one of these, and lists no stages.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct StageTraits: u16 {
        /// It has inputs of its own, beside the built-in ones.
        const INPUTS = 1 << 0;
        /// It has outputs of its own.
        const OUTPUTS = 1 << 1;
        /// Its inputs come from vertex buffers, and not from another stage.
        const ATTRIBUTES = 1 << 2;
        /// Its inputs are interpolated, and its outputs go to the framebuffer.
        const FRAGMENTS = 1 << 3;
        /// Its inputs are arrays, with an element for each vertex.
        const ARRAYED_INPUTS = 1 << 4;
        /// Its outputs are arrays that all its invocations see. The lanes of one vector may have several writers.
        const SHARED_OUTPUTS = 1 << 5;
        /// It hands its outputs on while it runs, any number of times, and not when it ends.
        const EMITS = 1 << 6;
        /// It can be the last before the rasterizer.
        const PRE_RASTER = 1 << 7;
        /// It runs in workgroups, which have a size and shared memory.
        const WORKGROUPS = 1 << 8;
        /// It runs in quads, which give derivatives and implicit levels of detail.
        const DERIVATIVES = 1 << 9;
        /// It is a program by itself, and links with no other stage.
        const ALONE = 1 << 10;
        /// Its arrayed inputs are the vertices of a patch, which only the draw call counts.
        const PATCHES = 1 << 11;
        /// It belongs to a pipeline of meshes, which has none of the stages that process vertices.
        const MESHES = 1 << 12;
        /// It belongs to a ray-tracing pipeline.
        const RAYS = 1 << 13;
    }
}

/// A set of stages, with a bit for each. It is a plain number so that tables can use `|` and `!`.
pub type Stages = u32;

/// All stages.
pub const EVERY_STAGE: Stages = Stages::MAX;

struct Row {
    noun: &'static str,
    macro_name: &'static str,
    other_names: &'static [&'static str],
    position: u8,
    feature: &'static Feature,
    traits: StageTraits,
}

macro_rules! stages {
    ($($name:ident $set:ident $ending:literal $($other:literal)*, $noun:literal, $macro:literal,
        $position:literal $feature:ident [$($trait:ident)*];)*) => {
        named_enum! {
            /// A stage of the pipeline, spelled as its file ending.
            Stage in public_stage { $($name $ending,)* }
        }

        $(#[doc = concat!("The set of the ", $noun, " stage alone.")] pub const $set: Stages = 1 << Stage::$name as u32;)*

        const ROWS: &[Row] = &[$(Row {
            noun: $noun,
            macro_name: $macro,
            other_names: &[$($other),*],
            position: $position,
            feature: &feature::$feature,
            traits: StageTraits::empty()$(.union(StageTraits::$trait))*,
        }),*];
    };
}

// A row reads: variant, set, file ending and other names, what messages call it, its macro in Vulkan GLSL; then its
// position in a pipeline, the feature that brings it, and its traits.
stages! {
    Vertex VERTEX "vert" "vertex" "vs" "vsh", "vertex", "GL_VERTEX_SHADER",
        0 ANY_SHADER [INPUTS OUTPUTS ATTRIBUTES PRE_RASTER];
    TessControl CONTROL "tesc" "tesscontrol" "tcs", "tessellation control", "GL_TESSELLATION_CONTROL_SHADER",
        1 TESSELLATION [INPUTS OUTPUTS ARRAYED_INPUTS SHARED_OUTPUTS PATCHES];
    TessEvaluation EVALUATION "tese" "tesseval" "tes", "tessellation evaluation", "GL_TESSELLATION_EVALUATION_SHADER",
        2 TESSELLATION [INPUTS OUTPUTS ARRAYED_INPUTS PRE_RASTER PATCHES];
    Geometry GEOMETRY "geom" "geometry" "gs" "gsh", "geometry", "GL_GEOMETRY_SHADER",
        3 GEOMETRY [INPUTS OUTPUTS ARRAYED_INPUTS EMITS PRE_RASTER];
    Fragment FRAGMENT "frag" "fragment" "fs" "fsh", "fragment", "GL_FRAGMENT_SHADER",
        4 ANY_SHADER [INPUTS OUTPUTS FRAGMENTS DERIVATIVES];
    Compute COMPUTE "comp" "compute" "cs" "csh", "compute", "GL_COMPUTE_SHADER",
        5 COMPUTE [WORKGROUPS ALONE];
    Task TASK "task", "task", "GL_TASK_SHADER_EXT",
        0 MESH [WORKGROUPS MESHES];
    Mesh MESH "mesh", "mesh", "GL_MESH_SHADER_EXT",
        3 MESH [WORKGROUPS MESHES OUTPUTS SHARED_OUTPUTS];
    RayGeneration RAY_GENERATION "rgen" "raygen", "ray generation", "GL_RAY_GENERATION_SHADER_EXT",
        6 RAY_TRACING [RAYS ALONE];
    Intersection INTERSECTION "rint" "intersect", "ray intersection", "GL_INTERSECTION_SHADER_EXT",
        7 RAY_TRACING [RAYS ALONE];
    AnyHit ANY_HIT "rahit" "anyhit", "ray any-hit", "GL_ANY_HIT_SHADER_EXT",
        8 RAY_TRACING [RAYS ALONE];
    ClosestHit CLOSEST_HIT "rchit" "closest", "closest-hit", "GL_CLOSEST_HIT_SHADER_EXT",
        9 RAY_TRACING [RAYS ALONE];
    Miss MISS "rmiss" "miss", "miss", "GL_MISS_SHADER_EXT",
        10 RAY_TRACING [RAYS ALONE];
    Callable CALLABLE "rcall" "callable", "callable", "GL_CALLABLE_SHADER_EXT",
        11 RAY_TRACING [RAYS ALONE];
}

/// The stages that have any of `traits`.
pub const fn having(traits: StageTraits) -> Stages {
    let (mut stages, mut at) = (0, 0);
    while at < ROWS.len() {
        if ROWS[at].traits.intersects(traits) {
            stages |= 1 << at;
        }
        at += 1;
    }
    stages
}

/// The stages that can be the last before the rasterizer.
pub const PRE_RASTER: Stages = having(StageTraits::PRE_RASTER);
/// The stages that run in workgroups.
pub const WORKGROUP: Stages = having(StageTraits::WORKGROUPS);
/// The stages whose outputs are inputs of another stage, or of the rasterizer.
pub const FEEDING: Stages = having(StageTraits::OUTPUTS) & !having(StageTraits::FRAGMENTS);
/// The stages that run in quads.
pub const DERIVING: Stages = having(StageTraits::DERIVATIVES);
/// The stages of a ray-tracing pipeline.
pub const RAYS: Stages = having(StageTraits::RAYS);
/// The stages that can trace a ray.
pub const TRACING: Stages = RAY_GENERATION | CLOSEST_HIT | MISS;
/// The stages that run for a primitive that a ray meets.
pub const HITS: Stages = INTERSECTION | ANY_HIT | CLOSEST_HIT;

impl Stage {
    /// Whether it has any of `traits`.
    #[inline]
    pub const fn has(self, traits: StageTraits) -> bool {
        ROWS[self as usize].traits.intersects(traits)
    }

    /// Whether it is one of `stages`.
    #[inline]
    pub const fn is_in(self, stages: Stages) -> bool {
        stages >> self as u32 & 1 != 0
    }

    /// What messages call it, before the word "shader".
    pub const fn noun(self) -> &'static str {
        ROWS[self as usize].noun
    }

    /// The macro that Vulkan GLSL defines in it.
    pub const fn macro_name(self) -> &'static str {
        ROWS[self as usize].macro_name
    }

    /// Its names in file endings, options and `#pragma shader_stage`.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.name()).chain(ROWS[self as usize].other_names.iter().copied())
    }

    /// Where it stands in a pipeline: the stages of a program run in rising order.
    pub const fn position(self) -> u8 {
        ROWS[self as usize].position
    }

    /// What a shader of this stage needs of its dialect.
    pub const fn feature(self) -> &'static Feature {
        ROWS[self as usize].feature
    }
}
