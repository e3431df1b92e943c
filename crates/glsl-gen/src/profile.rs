//! What a generated program may contain.

/// The floats that a program computes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Floats {
    /// Any float, with NaN, infinities, -0.0 and denormals. Results compare bit for bit, though any NaN equals any
    /// other. Only a compiler that changes no bit of a result (`--strict-float`) keeps them.
    Edge,
    /// Small multiples of a power of two, on which every rewrite that GLSL allows is exact. An operation that must
    /// round goes straight to a result of its own, which compares within Vulkan's precision. Zeros have no sign.
    Exact,
}

impl Floats {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Floats::Edge => "edge",
            Floats::Exact => "exact",
        }
    }
}

/// What a generated program may contain. Start from one of the constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// The floats that programs compute with.
    pub floats: Floats,
    /// The five graphics stages, with their inputs and outputs, `discard`, derivatives and textures, beside compute.
    pub graphics: bool,
    /// GLSL ES 3.20, with precision qualifiers. The results are those of computing `mediump` as `highp`.
    pub es: bool,
    /// A [storage image](crate::Program::image), with atomics on it.
    pub images: bool,
    /// Subgroup operations, in compute shaders.
    pub subgroups: bool,
    /// Buffer references, which need their [addresses](crate::Buffer::addresses) filled in.
    pub references: bool,
    /// Doubles.
    pub doubles: bool,
    /// 8-, 16- and 64-bit integers and 16-bit floats.
    pub sized_types: bool,
    /// Specialization constants and the scalar block layout.
    pub vulkan: bool,
    /// Two blocks at one binding, and a reference to a block that is also used by its name.
    pub aliased_blocks: bool,
    /// Workgroups and quads, with barriers, shared memory, subgroup operations and derivatives under divergent control,
    /// `demote`, and shaders that run for each sample.
    pub invocations: bool,
    /// The subgroup size that such programs are written for and run with: 4, 8 or 16.
    pub subgroup_size: u8,
    /// Results that are right only if `highp` stays `highp`. The check then also runs `mediump` in 16 bits.
    pub precisions: bool,
    /// 8- and 16-bit types that are only stored, as `GL_EXT_shader_16bit_storage` allows.
    pub storage_only: bool,
    /// Arrays of uniform blocks and of samplers. The check then lets a pass use no further descriptor.
    pub descriptor_arrays: bool,
    /// Loops that poll memory. The check then wants them kept, and what is read and written of `volatile` memory.
    pub waits: bool,
    /// Vertex shaders for [`check_invariance`](crate::check_invariance).
    pub invariance: bool,
    /// Fragment shaders with [a vertex shader, and maybe a geometry shader](crate::Program::shaders), ahead of them.
    pub linked: bool,
    /// GLSL 1.10 and 1.20, and GLSL ES 1.00 and 3.00, for OpenGL.
    pub old_versions: bool,
    /// Nothing but vertex and fragment shaders that [any Vulkan driver can draw](crate::Outcome::from_draw).
    pub drawable: bool,
    /// The dot products of `GL_EXT_integer_dot_product`.
    pub dot_products: bool,
    /// `bfloat16_t`, and floats of 8 and 4 bits.
    pub narrow_floats: bool,
    /// Compute shaders under Vulkan's memory model, whose atomics and barriers name a scope and semantics.
    pub memory_scopes: bool,
    /// Workgroups of one subgroup with cooperative matrices of 8 by 8: halves that add up to floats, or bytes to integers.
    pub cooperative_matrices: bool,
    /// Reads of unset variables, missing results, and indices out of range. Such a program has a meaning only under its
    /// [options](crate::Program::options), which then zero-initialize and clamp.
    pub untrusted: bool,
}

impl Profile {
    /// All that one invocation of one shader can do, with the floats that only `--strict-float` keeps.
    pub const EDGE: Profile = Profile {
        floats: Floats::Edge,
        graphics: true,
        es: true,
        images: true,
        subgroups: true,
        references: true,
        doubles: true,
        sized_types: true,
        vulkan: true,
        aliased_blocks: true,
        invocations: false,
        subgroup_size: 4,
        precisions: false,
        storage_only: false,
        descriptor_arrays: false,
        waits: false,
        invariance: false,
        linked: false,
        old_versions: false,
        drawable: false,
        dot_products: false,
        narrow_floats: false,
        memory_scopes: false,
        cooperative_matrices: false,
        untrusted: false,
    };

    /// The same, with floats that no rewrite rounds.
    pub const EXACT: Profile = Profile { floats: Floats::Exact, ..Profile::EDGE };

    /// Compute shaders that need nothing but buffers, and give the same results on any Vulkan driver.
    pub const PORTABLE: Profile = Profile {
        graphics: false,
        es: false,
        images: false,
        subgroups: false,
        references: false,
        aliased_blocks: false,
        ..Profile::EXACT
    };

    /// Every kind of program but those of [newer extensions](Self::with_extensions), checked for all that a shader means. Later releases will add to it.
    pub const fn everything(floats: Floats) -> Profile {
        Profile {
            floats,
            invocations: true,
            precisions: true,
            storage_only: true,
            descriptor_arrays: true,
            waits: true,
            invariance: true,
            linked: true,
            old_versions: true,
            ..Profile::EDGE
        }
    }

    /// The same with dot products, narrow floats, memory scopes and cooperative matrices. Later releases will add to it.
    #[must_use]
    pub const fn with_extensions(self) -> Profile {
        Profile { dot_products: true, narrow_floats: true, memory_scopes: true, cooperative_matrices: true, ..self }
    }
}
