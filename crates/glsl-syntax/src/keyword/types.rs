//! The keywords that name types. Each is made of parts (`i16` `vec3`, `u` `sampler` `2DArray`), and so are the tables.

use super::{ALWAYS, Keyword, NOWHERE, since};
use crate::Extension::*;
use crate::ast::{BuiltinType, Dim, ImageClass, ImageType, Scalar};
use crate::token::Token;
use crate::{Availability, Extension, NEVER};

const fn with(extensions: &[Extension]) -> Availability {
    Availability::with(extensions)
}

pub(crate) const UINT: Availability = since(130, 300).or(&[ExtGpuShader4]);
pub(crate) const INT16: Availability = with(&[ExtShaderExplicitArithmeticTypesInt16]);
pub(crate) const INT64: Availability = with(&[ArbGpuShaderInt64, ExtShaderExplicitArithmeticTypesInt64]);
pub(crate) const FLOAT16: Availability = with(&[ExtShaderExplicitArithmeticTypesFloat16]);
pub(crate) const DOUBLE: Availability =
    since(400, NEVER).or(&[ArbGpuShaderFp64, ArbVertexAttrib64bit, ExtShaderExplicitArithmeticTypesFloat64]);
const INT8_STORAGE: Availability = with(&[ExtShaderExplicitArithmeticTypesInt8, ExtShader8bitStorage]);
const INT16_STORAGE: Availability = INT16.or(&[ExtShader16bitStorage]);
const FLOAT16_STORAGE: Availability = FLOAT16.or(&[ExtShader16bitStorage]);
const INT32: Availability = with(&[ExtShaderExplicitArithmeticTypesInt32]);
const FLOAT32: Availability = with(&[ExtShaderExplicitArithmeticTypesFloat32]);
const FLOAT64: Availability = with(&[ExtShaderExplicitArithmeticTypesFloat64]);
const VULKAN: Availability = ALWAYS.vulkan_only();

/// A row is `scalar's name, prefix of vectors and matrices => type, available, reserved;`.
macro_rules! scalars {
    ($($name:literal, $prefix:literal => $scalar:ident, $available:expr, $reserved:expr;)*) => {
        const SCALARS: &[(&str, &str)] = &[$(($name, $prefix)),*];

        fn scalar_named(name: &str) -> Option<(Scalar, Availability, Availability)> {
            match name {
                $($name => Some(const { (Scalar::$scalar, $available, $reserved) }),)*
                _ => None,
            }
        }

        fn scalar_prefixed(prefix: &str) -> Option<(Scalar, Availability, Availability)> {
            match prefix {
                $($prefix => Some(const { (Scalar::$scalar, $available, $reserved) }),)*
                _ => None,
            }
        }
    };
}

scalars! {
    "float", "" => F32, ALWAYS, ALWAYS;
    "int", "i" => I32, ALWAYS, ALWAYS;
    "bool", "b" => Bool, ALWAYS, ALWAYS;
    "uint", "u" => U32, UINT, NOWHERE;
    "double", "d" => F64, DOUBLE, ALWAYS;
    "int8_t", "i8" => I8, INT8_STORAGE, NOWHERE;
    "uint8_t", "u8" => U8, INT8_STORAGE, NOWHERE;
    "int16_t", "i16" => I16, INT16_STORAGE, NOWHERE;
    "uint16_t", "u16" => U16, INT16_STORAGE, NOWHERE;
    "int32_t", "i32" => I32, INT32, NOWHERE;
    "uint32_t", "u32" => U32, INT32, NOWHERE;
    "int64_t", "i64" => I64, INT64, NOWHERE;
    "uint64_t", "u64" => U64, INT64, NOWHERE;
    "float16_t", "f16" => F16, FLOAT16_STORAGE, NOWHERE;
    "float32_t", "f32" => F32, FLOAT32, NOWHERE;
    "float64_t", "f64" => F64, FLOAT64, NOWHERE;
}

/// The end of an image type's name, and where each class of that shape exists.
struct Shape {
    name: &'static str,
    dim: Dim,
    sampler: Availability,
    integer_sampler: Availability,
    shadow_sampler: Option<Availability>,
    image: Availability,
    /// Where the samplers' names are reserved. Those of images are from 1.30 and ES 3.00 on.
    reserved: Availability,
}

const DESKTOP: Availability = since(110, NEVER);
const DESKTOP_UINT: Availability = since(130, NEVER).or(&[ExtGpuShader4]);
const IMAGE: Availability = since(420, 310).or(&[ArbShaderImageLoadStore]);
const DESKTOP_IMAGE: Availability = since(420, NEVER).or(&[ArbShaderImageLoadStore]);
const ARRAY_1D: Availability = DESKTOP_UINT.or(&[ExtTextureArray]);
const ARRAY_2D: Availability = UINT.or(&[ExtTextureArray]);
const RECT: Availability = since(140, NEVER).or(&[ArbTextureRectangle]);
const BUFFER: Availability = since(140, 320).or(&[ExtGpuShader4, ExtTextureBuffer, OesTextureBuffer]);
const CUBE_ARRAY: Availability =
    since(400, 320).or(&[ArbTextureCubeMapArray, ExtTextureCubeMapArray, OesTextureCubeMapArray]);
const MS: Availability = since(150, 310).or(&[ArbTextureMultisample]);
const MS_ARRAY: Availability = since(150, 320).or(&[ArbTextureMultisample, OesTextureStorageMultisample2dArray]);

const fn shape(
    name: &'static str,
    dim: Dim,
    [sampler, integer_sampler, image, reserved]: [Availability; 4],
    shadow_sampler: Option<Availability>,
) -> Shape {
    Shape { name, dim, sampler, integer_sampler, shadow_sampler, image, reserved }
}

static SHAPES: [Shape; 11] = {
    const ES_300: Availability = since(NEVER, 300);
    const SHADOW_2D: Availability = since(110, 300).or(&[ExtShadowSamplers]);
    const INTEGER_RECT: Availability = since(140, NEVER).or(&[ExtGpuShader4]);
    const BUFFER_IMAGE: Availability =
        since(420, 320).or(&[ArbShaderImageLoadStore, ExtTextureBuffer, OesTextureBuffer]);
    const CUBE_ARRAY_IMAGE: Availability =
        since(420, 320).or(&[ArbShaderImageLoadStore, ExtTextureCubeMapArray, OesTextureCubeMapArray]);
    [
        shape("2D", Dim::D2, [ALWAYS, UINT, IMAGE, ALWAYS], Some(SHADOW_2D)),
        shape("Cube", Dim::Cube, [ALWAYS, UINT, IMAGE, NOWHERE], Some(UINT)),
        shape("3D", Dim::D3, [since(110, 300).or(&[OesTexture3d]), UINT, IMAGE, ALWAYS], None),
        shape("1D", Dim::D1, [DESKTOP, DESKTOP_UINT, DESKTOP_IMAGE, ALWAYS], Some(DESKTOP)),
        shape("2DArray", Dim::D2, [ARRAY_2D, UINT, IMAGE, NOWHERE], Some(ARRAY_2D)),
        shape("1DArray", Dim::D1, [ARRAY_1D, DESKTOP_UINT, DESKTOP_IMAGE, ES_300], Some(ARRAY_1D)),
        shape("2DRect", Dim::Rect, [RECT, INTEGER_RECT, DESKTOP_IMAGE, ALWAYS], Some(RECT)),
        shape("Buffer", Dim::Buffer, [BUFFER, BUFFER, BUFFER_IMAGE, since(130, 300)], None),
        shape("CubeArray", Dim::Cube, [CUBE_ARRAY, CUBE_ARRAY, CUBE_ARRAY_IMAGE, since(NEVER, 310)], Some(CUBE_ARRAY)),
        shape("2DMS", Dim::D2, [MS, MS, DESKTOP_IMAGE, ES_300], None),
        shape("2DMSArray", Dim::D2, [MS_ARRAY, MS_ARRAY, DESKTOP_IMAGE, ES_300], None),
    ]
};

type Found = (BuiltinType, Availability, Availability);

pub(super) fn find(word: &str) -> Option<Keyword> {
    let (ty, available, reserved) = numeric(word).or_else(|| image(word)).or_else(|| other(word))?;
    Some(Keyword { token: Some(Token::Type(ty)), available, reserved })
}

/// The ways to put the parts together. Not all of them are keywords.
pub(super) fn spellings() -> impl Iterator<Item = String> {
    let numeric = SCALARS.iter().flat_map(|&(name, prefix)| {
        let shapes = ["vec2", "vec3", "vec4", "mat2", "mat3", "mat4"].map(|shape| format!("{prefix}{shape}"));
        std::iter::once(name.into()).chain(shapes)
    });
    let images = ["sampler", "texture", "image"].into_iter().flat_map(|stem| {
        let variants = [("", ""), ("", "Shadow"), ("i", ""), ("u", "")];
        SHAPES
            .iter()
            .flat_map(move |shape| variants.map(|(texel, shadow)| format!("{texel}{stem}{}{shadow}", shape.name)))
    });
    numeric.chain(images).chain(["void", "atomic_uint", "sampler", "samplerShadow", "subpassInput"].map(String::from))
}

fn other(word: &str) -> Option<Found> {
    const EXTERNAL: ImageType = ImageType {
        class: ImageClass::Combined,
        texel: Scalar::F32,
        dim: Dim::External,
        arrayed: false,
        multisampled: false,
        shadow: false,
    };
    Some(match word {
        "void" => (BuiltinType::Void, ALWAYS, ALWAYS),
        "atomic_uint" => (BuiltinType::AtomicUint, since(420, 310).or(&[ArbShaderAtomicCounters]), since(420, 300)),
        "sampler" => (BuiltinType::Sampler { shadow: false }, VULKAN, NOWHERE),
        "samplerShadow" => (BuiltinType::Sampler { shadow: true }, VULKAN, NOWHERE),
        "samplerExternalOES" => {
            (BuiltinType::Image(EXTERNAL), with(&[OesEglImageExternal, OesEglImageExternalEssl3]), NOWHERE)
        }
        _ => return None,
    })
}

fn numeric(word: &str) -> Option<Found> {
    let prefixed = |prefix: &[u8]| scalar_prefixed(&word[..prefix.len()]);
    let is_float = |&(scalar, ..): &(Scalar, _, _)| matches!(scalar, Scalar::F16 | Scalar::F32 | Scalar::F64);
    let (prefix, columns, rows, square) = match word.as_bytes() {
        [prefix @ .., b'v', b'e', b'c', size @ b'2'..=b'4'] => {
            let (scalar, available, reserved) = prefixed(prefix)?;
            return Some((BuiltinType::Vector(scalar, size - b'0'), available, reserved));
        }
        [prefix @ .., b'm', b'a', b't', size @ b'2'..=b'4'] => (prefix, size, size, true),
        [prefix @ .., b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4'] => {
            (prefix, columns, rows, false)
        }
        _ => {
            let (scalar, available, reserved) = scalar_named(word)?;
            return Some((BuiltinType::Scalar(scalar), available, reserved));
        }
    };
    let (scalar, available, _) = prefixed(prefix).filter(is_float)?;
    let available = if prefix.is_empty() && !square { since(120, 300) } else { available };
    Some((BuiltinType::Matrix(scalar, columns - b'0', rows - b'0'), available, NOWHERE))
}

fn image(word: &str) -> Option<Found> {
    let (texel, rest) = match word.as_bytes().first()? {
        b'i' if !word.starts_with("image") => (Scalar::I32, &word[1..]),
        b'u' => (Scalar::U32, &word[1..]),
        _ => (Scalar::F32, word),
    };
    let stems = [
        ("sampler", ImageClass::Combined),
        ("texture", ImageClass::Texture),
        ("image", ImageClass::Storage),
        ("subpassInput", ImageClass::Subpass),
    ];
    let (class, rest) = stems.into_iter().find_map(|(stem, class)| Some((class, rest.strip_prefix(stem)?)))?;
    let (rest, shadow) = rest.strip_suffix("Shadow").map_or((rest, false), |rest| (rest, true));
    let name = match (class, rest) {
        (ImageClass::Subpass, "") => "2D",
        (ImageClass::Subpass, "MS") => "2DMS",
        (ImageClass::Subpass, _) => return None,
        _ => rest,
    };
    let shape = SHAPES.iter().find(|shape| shape.name == name)?;
    let (available, reserved) = match (class, texel, shadow) {
        (ImageClass::Combined, Scalar::F32, true) => (shape.shadow_sampler?, shape.reserved),
        (_, _, true) => return None,
        (ImageClass::Combined, Scalar::F32, _) => (shape.sampler, shape.reserved),
        (ImageClass::Combined, ..) => (shape.integer_sampler, since(NEVER, 300)),
        (ImageClass::Storage, ..) => (shape.image, since(130, 300)),
        (ImageClass::Texture | ImageClass::Subpass, ..) => (VULKAN, NOWHERE),
    };
    let (arrayed, multisampled) = (name.ends_with("Array"), name.starts_with("2DMS"));
    let image = ImageType { class, texel, dim: shape.dim, arrayed, multisampled, shadow };
    Some((BuiltinType::Image(image), available, reserved))
}
