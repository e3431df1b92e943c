//! Image types.

use std::fmt;

use crate::Scalar;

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
        /// An external image that is sampled without a conversion to RGB.
        ExternalYuv "External2DY2YEXT",
    }
}

impl Dimension {
    /// Whether the image comes from outside the API, as a camera's does.
    pub const fn is_external(self) -> bool {
        matches!(self, Self::External | Self::ExternalYuv)
    }

    /// What the name of such a type has before all else.
    pub const fn prefix(self) -> &'static str {
        if matches!(self, Self::ExternalYuv) { "__" } else { "" }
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
            Dimension::D2 | Dimension::Rect | Dimension::External | Dimension::ExternalYuv => 2,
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

    /// Whether GLSL ES makes it `lowp` if no statement gives it a precision.
    pub const fn has_default_precision(self) -> bool {
        matches!((self.class, self.scalar), (ImageClass::Combined, Scalar::F32))
            && (matches!(self.dimension, Dimension::D2 | Dimension::Cube) || self.dimension.is_external())
            && !(self.arrayed || self.multisampled || self.shadow)
    }

    /// All of it in one word, below bit 24.
    pub const fn to_bits(self) -> u32 {
        let switches = self.arrayed as u32 | (self.multisampled as u32) << 1 | (self.shadow as u32) << 2;
        self.class as u32 | (self.dimension as u32) << 4 | switches << 8 | (self.scalar as u32) << 16
    }

    /// The image that [`to_bits`](Self::to_bits) gave this word for. Out of line, to keep taking a type apart small.
    #[inline(never)]
    pub const fn from_bits(bits: u32) -> Self {
        Self {
            class: ImageClass::ALL[bits as usize & 15],
            scalar: Scalar::ALL[bits as usize >> 16],
            dimension: Dimension::ALL[bits as usize >> 4 & 15],
            arrayed: bits >> 8 & 1 != 0,
            multisampled: bits >> 9 & 1 != 0,
            shadow: bits >> 10 & 1 != 0,
        }
    }
}

impl fmt::Display for ImageType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dimension = if self.class == ImageClass::Subpass { "" } else { self.dimension.name() };
        write!(f, "{}{}{}{dimension}", self.dimension.prefix(), self.scalar.prefix(), self.class.name())?;
        let endings = [(self.multisampled, "MS"), (self.arrayed, "Array"), (self.shadow, "Shadow")];
        endings.iter().filter(|(present, _)| *present).try_for_each(|(_, ending)| f.write_str(ending))
    }
}
