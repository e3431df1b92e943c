//! Image types, and the expressions that read textures.

use std::fmt;

use crate::{ExprList, Scalar};

named_enum! {
    /// What a shader can do with an image; spelled as the start of its type's name.
    ImageClass in public_image_class {
        /// A texture with its sampler.
        Combined "sampler",
        /// A texture without one.
        Texture "texture",
        /// Texels that are loaded and stored.
        Storage "image",
        /// An attachment at the fragment's own position.
        Subpass "subpassInput",
    }
}

named_enum! {
    /// The shape of an image. A subpass input is `2D`.
    Dimension in public_dimension {
        D1 "1D", D2 "2D", D3 "3D", Cube "Cube", Rect "2DRect", Buffer "Buffer", External "ExternalOES",
    }
}

/// The type of a combined sampler, texture, storage image or subpass input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageType {
    /// What can be done with it.
    pub class: ImageClass,
    /// The scalar of its texels.
    pub scalar: Scalar,
    /// Its shape.
    pub dimension: Dimension,
    /// Whether it has layers.
    pub arrayed: bool,
    /// Whether each texel has several samples.
    pub multisampled: bool,
    /// Whether sampling compares depths.
    pub shadow: bool,
}

impl ImageType {
    /// The components of a gradient or an offset: those of a coordinate, less the layer.
    pub const fn axes(self) -> u8 {
        match self.dimension {
            Dimension::D1 | Dimension::Buffer => 1,
            Dimension::D2 | Dimension::Rect | Dimension::External => 2,
            Dimension::D3 | Dimension::Cube => 3,
        }
    }

    /// The components of a coordinate, with the layer. A storage cube array numbers its faces and layers together.
    pub const fn coordinates(self) -> u8 {
        let faces_are_layers = matches!((self.class, self.dimension), (ImageClass::Storage, Dimension::Cube));
        self.axes() + (self.arrayed && !faces_are_layers) as u8
    }

    /// The components of its size.
    pub const fn extents(self) -> u8 {
        self.axes() - matches!(self.dimension, Dimension::Cube) as u8 + self.arrayed as u8
    }

    /// Whether it has levels of detail.
    pub const fn has_levels(self) -> bool {
        matches!(self.class, ImageClass::Combined | ImageClass::Texture)
            && !self.multisampled
            && !matches!(self.dimension, Dimension::Rect | Dimension::Buffer)
    }

    pub(crate) const fn to_bits(self) -> u32 {
        let switches = self.arrayed as u32 | (self.multisampled as u32) << 1 | (self.shadow as u32) << 2;
        self.class as u32 | (self.scalar as u32) << 4 | (self.dimension as u32) << 8 | switches << 12
    }

    /// Out of line, to keep [`Type::kind`](crate::Type::kind) small.
    #[inline(never)]
    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self {
            class: ImageClass::ALL[bits as usize & 15],
            scalar: Scalar::ALL[bits as usize >> 4 & 15],
            dimension: Dimension::ALL[bits as usize >> 8 & 15],
            arrayed: bits >> 12 & 1 != 0,
            multisampled: bits >> 13 & 1 != 0,
            shadow: bits >> 14 & 1 != 0,
        }
    }
}

impl fmt::Display for ImageType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dimension = if self.class == ImageClass::Subpass { "" } else { self.dimension.name() };
        write!(f, "{}{}{dimension}", self.scalar.prefix(), self.class.name())?;
        let endings = [(self.multisampled, "MS"), (self.arrayed, "Array"), (self.shadow, "Shadow")];
        endings.iter().filter(|(present, _)| *present).try_for_each(|(_, ending)| f.write_str(ending))
    }
}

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
        Rg16ui "rg16ui", Rg8ui "rg8ui", R32ui "r32ui", R16ui "r16ui", R8ui "r8ui",
    }
}

impl ImageFormat {
    /// The scalar that a shader sees.
    pub fn scalar(self) -> Scalar {
        match self.name().as_bytes() {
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
        /// In texels: a constant, but for a gather.
        Offset "offset",
        /// A gather's constant `ivec2[4]`.
        Offsets "offsets",
        Sample "sample",
        /// Which component a gather without a reference takes: a constant `int`.
        Component "component",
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
            _ => false,
        }
    }
}
