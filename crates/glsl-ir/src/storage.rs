//! The table of storage classes.

use glsl_dialect::Stages;
use glsl_dialect::stage::*;

use crate::{Stage, StageTraits};

bitflags::bitflags! {
    /// What sets a storage class apart. Code asks for one of these, and lists no classes.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct StorageTraits: u32 {
        /// It belongs to one call of a function.
        const LOCAL = 1 << 0;
        /// The caller sees what the function leaves in it.
        const WRITTEN_BACK = 1 << 1;
        /// The shader cannot write it. An image is read-only here even if its texels are not.
        const READ_ONLY = 1 << 2;
        /// Other invocations write it too, so a load may not be repeated or added, nor a store widened.
        const SHARED = 1 << 3;
        /// Two variables may be the same memory.
        const ALIASED = 1 << 4;
        /// Nothing outside the shader knows of it.
        const INTERNAL = 1 << 5;
        /// It passes between stages, or between a stage and the pipeline's fixed parts.
        const VARYING = 1 << 6;
        /// The application supplies it.
        const RESOURCE = 1 << 7;
        /// It has a binding.
        const BOUND = 1 << 8;
        /// Each variable is a block, or an array of them.
        const BLOCKS_ONLY = 1 << 9;
        /// It may hold [handles](crate::Opacity::Handle).
        const HANDLES = 1 << 10;
        /// It may hold [objects](crate::Opacity::Object).
        const OBJECTS = 1 << 11;
        /// A variable may have an initializer.
        const INITIALIZED = 1 << 12;
        /// A block may end in an array whose length is known only when the shader runs.
        const RUNTIME_ARRAYS = 1 << 13;
        /// It has a value for each invocation, which only that invocation changes.
        const PER_INVOCATION = 1 << 14;
        /// It is `coherent` without saying so: a loop may wait for another invocation to write it.
        const COHERENT = 1 << 15;
        /// One shader hands it to another that it starts, and its `location`, if any, only names it in the source.
        const PAYLOAD = 1 << 16;
        /// A shader has at most one such variable.
        const SINGLE = 1 << 17;
    }
}

struct Row {
    keyword: &'static str,
    noun: &'static str,
    stages: Stages,
    traits: StorageTraits,
}

macro_rules! storages {
    ($($(#[$doc:meta])* $name:ident $text:literal, $keyword:literal, $noun:literal, $stages:expr, [$($trait:ident)*];)*) => {
        named_enum! {
            /// Where a variable lives.
            Storage in public_storage { $($(#[$doc])* $name $text,)* }
        }

        const ROWS: &[Row] = &[$(Row {
            keyword: $keyword,
            noun: $noun,
            stages: $stages,
            traits: StorageTraits::empty()$(.union(StorageTraits::$trait))*,
        }),*];
    };
}

// A row reads: variant, its word in IR text, its keyword in GLSL, what messages call it, the stages that have it, traits.
storages! {
    /// In one call of a function. It is undefined until assigned, and keeps its value from one round of a loop to the next.
    Local "local", "", "local", EVERY_STAGE, [LOCAL INTERNAL PER_INVOCATION OBJECTS];
    /// A copy of the argument, which the function may assign to. An opaque one stands for the argument itself.
    InParameter "in", "", "parameter", EVERY_STAGE, [LOCAL INTERNAL PER_INVOCATION HANDLES OBJECTS];
    /// Stands for a local of the caller, which the function has no other way to reach. Undefined on entry.
    OutParameter "out", "out", "parameter", EVERY_STAGE, [LOCAL INTERNAL PER_INVOCATION WRITTEN_BACK];
    /// Like `out`, with the caller's value on entry.
    InOutParameter "inout", "inout", "parameter", EVERY_STAGE, [LOCAL INTERNAL PER_INVOCATION WRITTEN_BACK];
    /// A global of one invocation.
    Private "private", "", "global", EVERY_STAGE, [INTERNAL PER_INVOCATION OBJECTS INITIALIZED];
    Input "input", "in", "input", EVERY_STAGE, [READ_ONLY VARYING];
    Output "output", "out", "output", EVERY_STAGE, [VARYING];
    /// A uniform block, an opaque resource, or one of OpenGL's loose uniforms.
    Uniform "uniform", "uniform", "uniform", EVERY_STAGE, [READ_ONLY RESOURCE BOUND HANDLES INITIALIZED];
    Buffer "buffer", "buffer", "buffer", EVERY_STAGE, [SHARED ALIASED RESOURCE BOUND BLOCKS_ONLY RUNTIME_ARRAYS];
    PushConstant "push_constant", "uniform", "uniform", EVERY_STAGE, [READ_ONLY RESOURCE BLOCKS_ONLY SINGLE];
    Shared "shared", "shared", "global", WORKGROUP, [SHARED INTERNAL COHERENT];
    /// Set by the application if it has a `constant_id`; otherwise computed from others that are.
    SpecConstant "spec_constant", "const", "constant", EVERY_STAGE, [READ_ONLY INITIALIZED];
    /// A block in a workgroup's memory. All of them start at the same byte.
    SharedBlock "shared_block", "shared", "global", WORKGROUP, [SHARED ALIASED COHERENT BLOCKS_ONLY];
    /// What a task shader's workgroup hands to its mesh shaders, which only read it.
    TaskPayload "task_payload", "taskPayloadSharedEXT", "payload", TASK | MESH, [SHARED COHERENT PAYLOAD SINGLE];
    RayPayload "ray_payload", "rayPayloadEXT", "payload", TRACING, [PAYLOAD];
    IncomingRayPayload "incoming_ray_payload", "rayPayloadInEXT", "payload", ANY_HIT | CLOSEST_HIT | MISS, [PAYLOAD SINGLE];
    /// An intersection shader writes it, and the others read it.
    HitAttribute "hit_attribute", "hitAttributeEXT", "attribute of a hit", HITS, [PAYLOAD SINGLE];
    CallableData "callable_data", "callableDataEXT", "payload", TRACING | CALLABLE, [PAYLOAD];
    IncomingCallableData "incoming_callable_data", "callableDataInEXT", "payload", CALLABLE, [PAYLOAD SINGLE];
    HitObjectAttribute "hit_object_attribute", "hitObjectAttributeEXT", "attribute of a hit", TRACING, [PAYLOAD];
    /// The data that follows a shader's handle in the shader binding table.
    ShaderRecord "shader_record", "buffer", "shader record", RAYS, [READ_ONLY RESOURCE BLOCKS_ONLY RUNTIME_ARRAYS SINGLE];
    /// A `spirv_storage_class`, of which nothing is known.
    Spirv "spirv_storage", "", "variable", EVERY_STAGE, [SHARED ALIASED COHERENT OBJECTS];
}

impl Storage {
    /// Whether it has any of `traits`.
    #[inline]
    pub const fn has(self, traits: StorageTraits) -> bool {
        ROWS[self as usize].traits.intersects(traits)
    }

    /// Whether it is a local or a parameter.
    #[inline]
    pub const fn is_local(self) -> bool {
        self.has(StorageTraits::LOCAL)
    }

    /// Whether the shader cannot write it.
    #[inline]
    pub const fn is_read_only(self) -> bool {
        self.has(StorageTraits::READ_ONLY)
    }

    /// Whether a shader of `stage` cannot write it.
    pub fn is_read_only_in(self, stage: Stage) -> bool {
        self.is_read_only()
            || self == Self::TaskPayload && stage == Stage::Mesh
            || self == Self::HitAttribute && stage != Stage::Intersection
    }

    /// The word that declares it in GLSL, which may be empty.
    pub const fn keyword(self) -> &'static str {
        ROWS[self as usize].keyword
    }

    /// What messages call a variable of it.
    pub const fn noun(self) -> &'static str {
        ROWS[self as usize].noun
    }

    /// The trait of the stages in which it has an element for each vertex. It is empty for all but inputs and outputs.
    pub fn arrayed_by(self) -> StageTraits {
        match (self.has(StorageTraits::VARYING), self.is_read_only()) {
            (true, true) => StageTraits::ARRAYED_INPUTS,
            (true, false) => StageTraits::SHARED_OUTPUTS,
            (false, _) => StageTraits::empty(),
        }
    }

    /// The stages that have it.
    pub const fn stages(self) -> Stages {
        ROWS[self as usize].stages
    }
}
