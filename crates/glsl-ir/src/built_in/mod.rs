//! The built-in inputs and outputs.
//!
//! Each is a variable of its own, but for the members of `gl_in` and `gl_out`, which are arrays of a block named
//! `gl_PerVertex`, and those of `gl_MeshVerticesEXT` and `gl_MeshPrimitivesEXT`.
//! Built-in uniform state (`gl_DepthRange`, `gl_ModelViewMatrix`) is loose uniforms with those names.

mod table;

use glsl_dialect::available::V130;
use glsl_dialect::{Availability, Dialect, Limit, Scope};

pub use self::table::BuiltIn;
pub(crate) use self::table::public_built_in;
use self::table::{ROWS, TRAITS};
use crate::{Flags, Stage, StageTraits, Storage, Type};

bitflags::bitflags! {
    /// What sets a built-in apart. Code asks for one of these, and lists no built-ins.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct BuiltInTraits: u16 {
        /// An input that some [intrinsics](crate::Effects::CHANGES_BUILT_INS) change while the shader runs.
        const VOLATILE = 1 << 0;
        /// There is one for a whole tessellation patch.
        const PER_PATCH = 1 << 1;
        /// There is one for a whole primitive. A vertex shader may list it in `gl_PerVertex`.
        const PER_PRIMITIVE = 1 << 2;
        /// A fragment shader that so much as mentions it runs for each sample.
        const PER_SAMPLE = 1 << 3;
        /// If it is declared again, so is all of `gl_PerVertex`, in a dialect that has that block.
        const MARKS_BLOCK = 1 << 4;
        /// Its extension exists from GLSL 1.30 and ES 3.00 on too, but there declared outputs take its place.
        const BEFORE_130 = 1 << 5;
        /// It is volatile in a ray-tracing shader, which may go on in another subgroup after it has called one.
        const RESCHEDULED = 1 << 6;
        /// It is volatile in an intersection shader, where reporting a hit changes it.
        const REPORTED = 1 << 7;
        /// It holds what is in the framebuffer. It is declared again without a storage qualifier, for its precision.
        const FETCHED = 1 << 8;
        /// All invocations of a subgroup read the same value.
        const SAME_IN_SUBGROUP = 1 << 9;
        /// It counts invocations along the three axes of a workgroup.
        const ALONG_AXES = 1 << 10;
    }
}

/// How many elements a built-in has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// It is no array.
    One,
    /// That many.
    Exactly(u32),
    /// As many as the limit says.
    All(Limit),
    /// As many as the shader declares or uses, within the limit.
    UpTo(Limit),
    /// One for each primitive of the mesh.
    Primitives,
}

struct Row {
    element: Type,
    count: Count,
    redeclarable: Availability,
    spellings: &'static [Spelling],
}

/// One way in which some stages and dialects have a built-in.
#[derive(Debug)]
pub struct Spelling {
    /// Which it is.
    pub built_in: BuiltIn,
    /// The name of the variable.
    pub name: &'static str,
    /// Its type, or that of its elements.
    pub element: Type,
    /// Its direction.
    pub storage: Storage,
    /// Its precision, where that has a meaning.
    pub precision: Flags,
    /// Where it exists.
    pub scope: Scope,
}

impl Spelling {
    /// Those of all built-ins. Of two with one name, the first that exists counts.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        ROWS.iter().flat_map(|row| row.spellings)
    }

    /// Whether a shader can use it.
    pub fn exists(&self, dialect: &Dialect) -> bool {
        dialect.is_in(&self.scope) && !(self.built_in.has(BuiltInTraits::BEFORE_130) && dialect.has(&V130))
    }
}

impl BuiltIn {
    /// Whether it has any of `traits`.
    #[inline]
    pub const fn has(self, traits: BuiltInTraits) -> bool {
        TRAITS[self as usize].intersects(traits)
    }

    /// Whether it is an input that some [intrinsics](crate::Effects::CHANGES_BUILT_INS) change in `stage`.
    #[inline]
    pub fn is_volatile_in(self, stage: Stage) -> bool {
        self.has(BuiltInTraits::VOLATILE)
            || self.has(BuiltInTraits::RESCHEDULED) && stage.has(StageTraits::RAYS)
            || self.has(BuiltInTraits::REPORTED) && stage == Stage::Intersection
    }

    /// Its type, or that of its elements if it [is an array](Self::is_array).
    pub fn element(self) -> Type {
        ROWS[self as usize].element
    }

    /// How many elements it has.
    pub fn count(self) -> Count {
        ROWS[self as usize].count
    }

    /// Whether it is an array, of a length that the shader or the device may choose.
    pub fn is_array(self) -> bool {
        self.count() != Count::One
    }

    /// Where a shader may declare it again outside a block.
    pub fn redeclarable(self) -> &'static Availability {
        &ROWS[self as usize].redeclarable
    }

    /// The ways in which any stage has it.
    pub fn spellings(self) -> &'static [Spelling] {
        ROWS[self as usize].spellings
    }

    /// The ways in which `stage` has it as a variable of `storage`, in whatever dialect.
    pub fn spellings_in(self, stage: Stage, storage: Storage) -> impl Iterator<Item = &'static Spelling> + Clone {
        self.spellings().iter().filter(move |each| each.storage == storage && stage.is_in(each.scope.stages))
    }

    /// Whether it is a subgroup's mask in the type that `GL_ARB_shader_ballot` gives it.
    pub fn is_narrow_mask(self, ty: Type) -> bool {
        ty != self.element() && self.spellings().iter().any(|spelling| spelling.element == ty) && !self.is_array()
    }
}

/// The members that `gl_PerVertex` has in some dialect, in order.
pub const PER_VERTEX: &[BuiltIn] = &[
    BuiltIn::Position,
    BuiltIn::PointSize,
    BuiltIn::ClipDistance,
    BuiltIn::CullDistance,
    BuiltIn::ClipVertex,
    BuiltIn::FrontColor,
    BuiltIn::BackColor,
    BuiltIn::FrontSecondaryColor,
    BuiltIn::BackSecondaryColor,
    BuiltIn::TexCoord,
    BuiltIn::FogFragCoord,
];

/// The members that `gl_MeshPerPrimitiveEXT` has in some dialect, in order.
pub const PER_PRIMITIVE: &[BuiltIn] = &[
    BuiltIn::PrimitiveId,
    BuiltIn::Layer,
    BuiltIn::ViewportIndex,
    BuiltIn::CullPrimitive,
    BuiltIn::PrimitiveShadingRate,
];
