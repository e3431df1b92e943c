//! The validator.

use crate::{ImageType, Scalar, TextureOp, Type};

/// How deep arrays and structs may nest in valid IR.
pub const MAX_TYPE_DEPTH: u32 = 128;

/// The type of what `op` gives for `image`, when it `compares` with a reference or not.
pub fn texture_type(op: TextureOp, image: ImageType, compares: bool) -> Type {
    match op {
        TextureOp::Sample | TextureOp::SampleProjective if compares => Type::FLOAT,
        TextureOp::Size => Type::vector(Scalar::I32, image.extents()),
        TextureOp::Levels | TextureOp::Samples => Type::INT,
        TextureOp::QueryLod => Type::VEC2,
        _ => Type::vector(image.scalar, 4),
    }
}
