//! The formats of images, and the expressions that read textures.

use crate::{ExprList, Scalar};

named_enum! {
    /// The layout of a storage image's texels.
    ImageFormat in public_image_format {
        Rgba32f "rgba32f", Rgba16f "rgba16f", Rg32f "rg32f", Rg16f "rg16f", R11fG11fB10f "r11f_g11f_b10f",
        R32f "r32f", R16f "r16f",
        Rgba16 "rgba16", Rgb10A2 "rgb10_a2", Rgba8 "rgba8", Rg16 "rg16", Rg8 "rg8", R16 "r16", R8 "r8",
        Rgba16Snorm "rgba16_snorm", Rgba8Snorm "rgba8_snorm", Rg16Snorm "rg16_snorm", Rg8Snorm "rg8_snorm",
        R16Snorm "r16_snorm", R8Snorm "r8_snorm",
        Rgba32i "rgba32i", Rgba16i "rgba16i", Rgba8i "rgba8i", Rg32i "rg32i", Rg16i "rg16i", Rg8i "rg8i",
        R32i "r32i", R16i "r16i", R8i "r8i",
        Rgba32ui "rgba32ui", Rgba16ui "rgba16ui", Rgb10A2ui "rgb10_a2ui", Rgba8ui "rgba8ui", Rg32ui "rg32ui",
        Rg16ui "rg16ui", Rg8ui "rg8ui", R32ui "r32ui", R16ui "r16ui", R8ui "r8ui", R64i "r64i", R64ui "r64ui",
    }
}

impl ImageFormat {
    /// Whether a texel is one component of 32 or 64 bits, as an atomic operation needs.
    pub const fn is_one_word(self) -> bool {
        matches!(self, Self::R32i | Self::R32ui | Self::R32f | Self::R64i | Self::R64ui)
    }
    /// Whether GLSL ES has it, and every Vulkan device.
    pub const fn is_basic(self) -> bool {
        use ImageFormat::*;
        matches!(self, Rgba32f | Rgba16f | R32f | Rgba8 | Rgba8Snorm)
            || matches!(self, Rgba32i | Rgba16i | Rgba8i | R32i | Rgba32ui | Rgba16ui | Rgba8ui | R32ui)
    }
    /// Whether it has normalized components of 16 bits.
    pub const fn is_norm16(self) -> bool {
        matches!(self, Self::Rgba16 | Self::Rg16 | Self::R16 | Self::Rgba16Snorm | Self::Rg16Snorm | Self::R16Snorm)
    }
    /// The scalar that a shader sees.
    pub fn scalar(self) -> Scalar {
        match self.name().as_bytes() {
            b"r64i" => Scalar::I64,
            b"r64ui" => Scalar::U64,
            [.., b'u', b'i'] => Scalar::U32,
            [.., b'i'] => Scalar::I32,
            _ => Scalar::F32,
        }
    }
}

named_enum! {
    /// What a texture expression asks of its image.
    TextureOp in public_texture_op {
        /// A filtered `gvec4`, or with a reference one `float`.
        Sample "sample",
        /// Like `sample`. The coordinate has one more component, which divides the others and the reference.
        SampleProjective "sample_projective",
        /// The texel at an integer coordinate; it has a level if the image has levels.
        Fetch "fetch",
        /// One component of four texels, or with a reference four comparisons.
        Gather "gather",
        /// The extents of a texture or storage image, as `int`s; it has a level if the image has levels.
        Size "size",
        /// The number of levels, as an `int`.
        Levels "levels",
        /// The number of samples, as an `int`.
        Samples "samples",
        /// The `vec2` of `textureQueryLod`. The coordinate has no layer.
        QueryLod "query_lod",
        /// A subpass input's texel.
        SubpassLoad "subpass_load",
    }
}

named_enum! {
    /// What an operand of a texture expression is for. Operands come in this order.
    Role in public_role {
        /// Always present: a uniform, part of one, a parameter, or a texture and a sampler under `Construct`.
        Image "image",
        /// Exactly as many components as the image needs; never the depth reference.
        Coordinate "coordinate",
        /// The depth to compare with.
        Reference "reference",
        Bias "bias",
        /// A `float` when sampling, otherwise an `int`.
        Lod "lod",
        GradientX "gradient_x",
        GradientY "gradient_y",
        /// In texels.
        Offset "offset",
        /// A gather's constant `ivec2[4]`.
        Offsets "offsets",
        Sample "sample",
        /// Which component a gather without a reference takes: a constant `int`.
        Component "component",
        /// The least level that a lookup may use.
        MinLod "min_lod",
    }
}

/// A set of [`Role`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Roles(u16);

impl Roles {
    /// The set with `role` too.
    pub const fn with(self, role: Role) -> Self {
        Self(self.0 | 1 << role as u16)
    }

    /// Whether `role` is in the set.
    pub const fn has(self, role: Role) -> bool {
        self.0 >> role as u16 & 1 != 0
    }

    /// The position of the operand that has `role`.
    pub const fn position(self, role: Role) -> Option<usize> {
        if self.has(role) { Some((self.0 & ((1 << role as u16) - 1)).count_ones() as usize) } else { None }
    }

    /// The roles, in the order of the operands.
    pub fn iter(self) -> impl Iterator<Item = Role> {
        Role::ALL.iter().copied().filter(move |&role| self.has(role))
    }
}

/// A read of a texture, or a question about an image. [`Module::texture_operand`](crate::Module::texture_operand)
/// finds an operand by its role.
///
/// A *sparse* lookup has the type of a struct, of an `int` that tells whether the texels are resident and of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texture {
    /// What is asked.
    pub op: TextureOp,
    /// Which operands there are.
    pub roles: Roles,
    /// One operand for each role.
    pub operands: ExprList,
}

impl TextureOp {
    /// Whether, in a fragment shader, it takes derivatives of its coordinate. Other stages sample level 0.
    pub const fn has_implicit_lod(self, roles: Roles) -> bool {
        match self {
            Self::Sample | Self::SampleProjective => !roles.has(Role::Lod) && !roles.has(Role::GradientX),
            Self::QueryLod => true,
            Self::Gather => roles.has(Role::Bias),
            _ => false,
        }
    }
}
