//! The records of a reflection, which are also its JSON objects.

use glsl_ir::{Component, ScalarKind};
use serde::{Deserialize, Serialize};

/// Declares records. The fields after `...` are left out of the JSON when they have their default.
macro_rules! records {
    ($($(#[$doc:meta])* $record:ident {
        $($(#[$field_doc:meta])* $field:ident: $ty:ty,)*
        ...
        $($(#[$optional_doc:meta])* $optional:ident: $optional_ty:ty,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub struct $record {
            $($(#[$field_doc])* pub $field: $ty,)*
            $($(#[$optional_doc])* #[serde(default, skip_serializing_if = "is_default")] pub $optional: $optional_ty,)*
        }
    )*};
}

pub(super) use records;

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

records! {
    /// The interface of one stage. Each list is in the order of declaration.
    StageReflection {
        /// Its inputs, built-in ones too.
        inputs: Vec<InterfaceVariable>,
        /// Its outputs, built-in ones too.
        outputs: Vec<InterfaceVariable>,
        /// Its uniforms outside blocks: values, samplers, images and atomic counters.
        uniforms: Vec<Uniform>,
        /// Its uniform, buffer, push-constant and shader-record blocks.
        blocks: Vec<Block>,
        ...
        /// The constants that an application may set.
        specialization_constants: Vec<SpecializationConstant>,
        /// The workgroup size of a compute, task or mesh shader; the default where an axis is specialized.
        workgroup_size: Option<[u32; 3]>,
        /// The id of the specialization constant of each axis that has one.
        workgroup_size_ids: [Option<u32>; 3],
        /// The bytes of shared memory that the TGSI of a compute shader needs.
        shared_size: u32,
        /// What a task, mesh or ray-tracing shader hands to other shaders, or gets from them.
        payloads: Vec<Payload>,
        /// What one workgroup of a mesh shader gives at most.
        mesh: Option<Mesh>,
        /// What its SPIR-V needs of a device, if the target is Vulkan and can express it.
        device: Option<DeviceRequirements>,
        /// The functions that an application can choose for its subroutine uniforms.
        subroutines: Vec<Subroutine>,
        /// Its subroutine uniforms.
        subroutine_uniforms: Vec<SubroutineUniform>,
        /// Its preshader, if one was asked for and any work was worth it.
        preshader: Option<Preshader>,
    }

    /// The buffers of a preshader.
    Preshader {
        /// What it reads, in the order in which it takes the buffers.
        reads: Vec<PreshaderRange>,
        /// Where the shader expects its results.
        results: PreshaderRange,
        ...
    }

    /// The bytes of one buffer that a preshader reads or writes.
    PreshaderRange {
        /// The name of the block; empty for TGSI's loose uniforms.
        name: String,
        /// A uniform buffer, or push constants.
        kind: BlockKind,
        /// The first byte.
        offset: u32,
        /// How many bytes there are.
        size: u32,
        ...
        /// The buffer's descriptor set.
        set: Option<u32>,
        /// Its binding.
        binding: Option<u32>,
        /// Its TGSI constant buffer, in which a register has 16 bytes.
        register: Option<u32>,
    }

    /// A function that has a subroutine type.
    Subroutine {
        /// Its name.
        name: String,
        /// What `glGetSubroutineIndex` gives.
        index: u32,
        ...
    }

    /// A subroutine uniform, or one innermost array of it.
    SubroutineUniform {
        /// Its name as `glGetActiveSubroutineUniformName` gives it, less a trailing `[0]`.
        name: String,
        /// Its first location among the subroutine uniforms of its stage.
        location: u32,
        /// The indices of the subroutines that it can have.
        compatible: Vec<u32>,
        /// The name of the `uint` uniform, or member of the default block, that takes the index. It is not listed if
        /// nothing reads it.
        uniform: String,
        ...
        /// Its length, if it is an array.
        array_length: Option<u32>,
    }

    /// What a SPIR-V module needs of a Vulkan device. Each list is sorted by name.
    DeviceRequirements {
        /// The major and minor version that the rest is given for: the target's, or a later one if the SPIR-V needs it.
        vulkan_version: [u32; 2],
        ...
        /// The device extensions to enable, without those that they depend on.
        extensions: Vec<String>,
        /// The features to enable.
        features: Vec<DeviceFeature>,
        /// The properties to check.
        properties: Vec<DeviceProperty>,
        /// The capabilities that the module declares.
        spirv_capabilities: Vec<String>,
        /// The SPIR-V extensions that the module declares.
        spirv_extensions: Vec<String>,
        /// What the module needs and the lists above do not account for, such as a capability that the source spells out.
        unresolved: Vec<String>,
    }

    /// A feature that must be enabled.
    DeviceFeature {
        /// Such as `VkPhysicalDeviceVulkan12Features`.
        structure: String,
        /// Such as `shaderFloat16`.
        member: String,
        ...
    }

    /// A property that the device must have.
    DeviceProperty {
        /// Such as `VkPhysicalDeviceSubgroupProperties`.
        structure: String,
        /// Such as `supportedOperations`.
        member: String,
        /// A bit that must be set, such as `VK_SUBGROUP_FEATURE_VOTE_BIT`, or `VK_TRUE`.
        value: String,
        ...
    }

    /// A payload, the attributes of a hit, or callable data.
    Payload {
        /// Its name, or that of its block.
        name: String,
        /// The word that declares it, such as `rayPayloadInEXT`.
        kind: String,
        /// Its type, as GLSL spells it.
        #[serde(rename = "type")]
        ty: String,
        /// Its size in bytes, with each scalar aligned to its own size.
        size: u32,
        ...
        /// The location by which the source names it.
        location: Option<u32>,
    }

    /// The output of a mesh shader.
    Mesh {
        /// `points`, `lines` or `triangles`.
        primitive: String,
        /// Its `max_vertices`.
        max_vertices: u32,
        /// Its `max_primitives`.
        max_primitives: u32,
        ...
    }

    /// An input or an output, or a part of one that is no struct.
    InterfaceVariable {
        /// Its name. That of a block's member starts with the block's name, unless it is built in.
        name: String,
        /// Its type, or its elements', as GLSL spells it.
        #[serde(rename = "type")]
        ty: String,
        ...
        /// Its length, if it is an array.
        array_length: Option<u32>,
        /// Whether it has one more dimension, with an element for each vertex.
        per_vertex: bool,
        /// Whether there is one for each primitive of a mesh. A mesh shader then has one more dimension for those.
        per_primitive: bool,
        /// Whether there is one for a whole tessellation patch.
        patch: bool,
        /// Which built-in it is, by its name in core GLSL.
        built_in: Option<String>,
        /// Its first location.
        location: Option<u32>,
        /// Its first component in that location.
        component: u32,
        /// 1 for the second source of dual-source blending.
        index: u32,
        /// The buffer that transform feedback captures it in.
        xfb_buffer: Option<u32>,
        /// Its first byte in a vertex's record there.
        xfb_offset: Option<u32>,
        /// The bytes of that record.
        xfb_stride: Option<u32>,
        /// Whether it reads the framebuffer, and is `noncoherent`.
        noncoherent: bool,
        /// Whether it is a colour in YUV, which only a YUV attachment takes.
        yuv: bool,
        /// Its first TGSI register.
        register: Option<u32>,
        /// The TGSI semantic of that register.
        semantic: Option<String>,
    }

    /// A uniform outside blocks, or a part of one that is no struct.
    Uniform {
        /// Its name as `glGetActiveUniform` gives it, less a trailing `[0]`.
        name: String,
        /// Its type, or its elements', as GLSL spells it.
        #[serde(rename = "type")]
        ty: String,
        ...
        /// Its length if it is an array; 0 if that is known only when running.
        array_length: Option<u32>,
        /// Its first uniform location, in OpenGL.
        location: Option<u32>,
        /// Its descriptor set, in Vulkan.
        set: Option<u32>,
        /// Its binding.
        binding: Option<u32>,
        /// Whether it lies over a descriptor heap, and so has no set or binding.
        descriptor_heap: bool,
        /// The bytes from one descriptor to the next there, if the source gives them.
        descriptor_stride: Option<u32>,
        /// An atomic counter's offset in its buffer.
        offset: Option<u32>,
        /// A subpass input's attachment.
        input_attachment_index: Option<u32>,
        /// A storage image's format.
        format: Option<String>,
        /// Its first TGSI register.
        register: Option<u32>,
        /// The first value of each component; for a sampler or image, the unit that the OpenGL source names.
        initializer: Option<Vec<Number>>,
    }

    /// A block that the application fills, or an array of them.
    Block {
        /// The block's name.
        name: String,
        /// What kind of memory it is.
        kind: BlockKind,
        /// Its size in bytes, with one element in a runtime array.
        size: u32,
        /// Its members.
        members: Vec<BlockMember>,
        ...
        /// The name of its instance.
        instance_name: Option<String>,
        /// How many blocks there are if it is an array; 0 if that is known only when running.
        array_length: Option<u32>,
        /// Its descriptor set, in Vulkan.
        set: Option<u32>,
        /// Its binding.
        binding: Option<u32>,
        /// Whether it lies over a descriptor heap, and so has no set or binding.
        descriptor_heap: bool,
        /// The bytes from one descriptor to the next there, if the source gives them.
        descriptor_stride: Option<u32>,
        /// Whether it is a buffer that is all `readonly`.
        readonly: bool,
        /// Its first TGSI constant buffer or buffer.
        register: Option<u32>,
    }

    /// A member of a block, or a part of one that is no struct.
    BlockMember {
        /// Its name, without the block's.
        name: String,
        /// Its type, or its elements', as GLSL spells it.
        #[serde(rename = "type")]
        ty: String,
        /// Where it starts, in bytes from the start of the block.
        offset: u32,
        ...
        /// Its length if it is an array; 0 if that is known only when running.
        array_length: Option<u32>,
        /// The bytes from one element to the next.
        array_stride: Option<u32>,
        /// The bytes from one column of a matrix to the next, or from one row to the next.
        matrix_stride: Option<u32>,
        /// Whether it is a matrix that is stored row by row.
        row_major: bool,
        /// In a buffer, only the first element of a member that is an array of structs or arrays is listed. This is
        /// that array's length; 0 if that is known only when running.
        top_level_array_length: Option<u32>,
        /// The bytes from one element of that array to the next.
        top_level_array_stride: Option<u32>,
        /// The first value of each component, if it was an OpenGL uniform with an initializer.
        initializer: Option<Vec<Number>>,
    }

    /// A constant that an application may set when it makes a pipeline.
    SpecializationConstant {
        /// Its name; empty for an axis of the workgroup size.
        name: String,
        /// Its type, as GLSL spells it.
        #[serde(rename = "type")]
        ty: String,
        /// Its `constant_id`.
        id: u32,
        ...
        /// Its value if it is not set.
        default: Option<Number>,
    }
}

/// What kind of memory a block is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BlockKind {
    /// A uniform buffer.
    #[default]
    Uniform,
    /// A storage buffer.
    Buffer,
    /// Push constants.
    PushConstant,
    /// The data of a record in the shader binding table.
    ShaderRecord,
}

/// The value of one component.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Number {
    /// A `bool`.
    Bool(bool),
    /// An integer, signed or not.
    Integer(i64),
    /// A `uint64_t` that is too large for that.
    Large(u64),
    /// A finite float.
    Float(f64),
    /// A float that JSON has no number for, and that is a string there.
    NonFinite(NonFinite),
}

/// A float that is no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NonFinite {
    /// `"inf"`.
    #[serde(rename = "inf")]
    Infinity,
    /// `"-inf"`.
    #[serde(rename = "-inf")]
    NegativeInfinity,
    /// `"nan"`.
    #[serde(rename = "nan")]
    Nan,
}

impl Number {
    pub(super) fn of(value: Component) -> Self {
        match (value.scalar.kind(), value.float()) {
            (ScalarKind::Bool, _) => Self::Bool(value.is_true()),
            (ScalarKind::Signed | ScalarKind::Unsigned, _) => {
                value.int().try_into().map_or(Self::Large(value.bits), Self::Integer)
            }
            (_, f64::INFINITY) => Self::NonFinite(NonFinite::Infinity),
            (_, f64::NEG_INFINITY) => Self::NonFinite(NonFinite::NegativeInfinity),
            (_, float) if float.is_nan() => Self::NonFinite(NonFinite::Nan),
            (_, float) => Self::Float(float),
        }
    }
}
