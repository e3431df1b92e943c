//! What the keywords that name types stand for.

/// The type of a scalar, or of the components of a vector, matrix or texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// `bool`
    Bool,
    /// `int8_t`
    I8,
    /// `int16_t`
    I16,
    /// `int`
    I32,
    /// `int64_t`
    I64,
    /// `uint8_t`
    U8,
    /// `uint16_t`
    U16,
    /// `uint`
    U32,
    /// `uint64_t`
    U64,
    /// `float16_t`
    F16,
    /// `float`
    F32,
    /// `double`
    F64,
}

/// A type that a keyword names. The lexer has already checked that the dialect has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltinType {
    /// `void`
    Void,
    /// A scalar.
    Scalar(Scalar),
    /// A vector of 2 to 4 components.
    Vector(Scalar, u8),
    /// A matrix: its columns, then its rows.
    Matrix(Scalar, u8, u8),
    /// A combined sampler, a texture, an image or a subpass input.
    Image(ImageType),
    /// Vulkan's `sampler` or `samplerShadow`.
    Sampler {
        /// Whether it compares.
        shadow: bool,
    },
    /// `atomic_uint`
    AtomicUint,
}

/// The parts of a name such as `usampler2DMSArray`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageType {
    /// The name's stem.
    pub class: ImageClass,
    /// `F32`, `I32` or `U32`.
    pub texel: Scalar,
    /// The shape.
    pub dim: Dim,
    /// `Array`
    pub arrayed: bool,
    /// `MS`
    pub multisampled: bool,
    /// `Shadow`
    pub shadow: bool,
}

/// How an image is accessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ImageClass {
    /// `sampler2D`: a texture with its sampler.
    Combined,
    /// Vulkan's `texture2D`.
    Texture,
    /// `image2D`
    Storage,
    /// Vulkan's `subpassInput`, whose shape is `D2`.
    Subpass,
}

/// The shape of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dim {
    /// `1D`
    D1,
    /// `2D`
    D2,
    /// `3D`
    D3,
    /// `Cube`
    Cube,
    /// `2DRect`
    Rect,
    /// `Buffer`
    Buffer,
    /// `ExternalOES`
    External,
}
