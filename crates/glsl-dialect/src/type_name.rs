//! The keywords that name types. Each is made of parts (`i16` `vec3`, `u` `sampler` `2DArray`), and so are the tables.

use crate::Extension::*;
use crate::available::{
    ALWAYS, DESKTOP, DESKTOP_IMAGES, IMAGES, INTEGERS, LONG_IMAGES, NOWHERE, VULKAN, YUV, since, with,
};
use crate::{Availability, Dimension, ImageClass, ImageType, NEVER, Scalar, Special};

/// A type that a keyword names.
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
    /// A row of the table of special types.
    Special(Special),
    /// `yuvCscStandardEXT`
    YuvStandard,
}

/// The second names of some scalars: the name, the prefix of vectors and matrices, and where they exist.
const SYNONYMS: [(&str, &str, Scalar, Availability); 4] = [
    ("int32_t", "i32", Scalar::I32, with(&[ExtShaderExplicitArithmeticTypesInt32])),
    ("uint32_t", "u32", Scalar::U32, with(&[ExtShaderExplicitArithmeticTypesInt32])),
    ("float32_t", "f32", Scalar::F32, with(&[ExtShaderExplicitArithmeticTypesFloat32])),
    ("float64_t", "f64", Scalar::F64, with(&[ExtShaderExplicitArithmeticTypesFloat64])),
];

/// A scalar, where its name is a keyword, and where else that is reserved.
type FoundScalar = (Scalar, Availability, Availability);

fn found_scalar(scalar: Scalar) -> FoundScalar {
    (scalar, *scalar.declared(), if scalar == Scalar::F64 { ALWAYS } else { NOWHERE })
}

fn scalar_named(name: &str) -> Option<FoundScalar> {
    let synonym =
        || SYNONYMS.iter().find(|row| row.0 == name).map(|&(_, _, scalar, available)| (scalar, available, NOWHERE));
    Scalar::from_name(name).map(found_scalar).or_else(synonym)
}

fn scalar_prefixed(prefix: &str) -> Option<FoundScalar> {
    let synonym =
        || SYNONYMS.iter().find(|row| row.1 == prefix).map(|&(_, _, scalar, available)| (scalar, available, NOWHERE));
    Scalar::from_prefix(prefix).map(found_scalar).or_else(synonym)
}

/// The end of an image type's name, and where each class of that shape exists.
struct Shape {
    name: &'static str,
    dimension: Dimension,
    sampler: Availability,
    integer_sampler: Availability,
    shadow_sampler: Option<Availability>,
    image: Availability,
    /// Where the samplers' names are reserved. Those of images are from 1.30 and ES 3.00 on.
    reserved: Availability,
}

const DESKTOP_UINT: Availability = since(130, NEVER).or(&[ExtGpuShader4]);

const ARRAY_1D: Availability = DESKTOP_UINT.or(&[ExtTextureArray]);
const ARRAY_2D: Availability = INTEGERS.or(&[ExtTextureArray]);
const RECT: Availability = since(140, NEVER).or(&[ArbTextureRectangle]);
const BUFFER: Availability = since(140, 320).or(&[ExtGpuShader4, ExtTextureBuffer, OesTextureBuffer]);
const CUBE_ARRAY: Availability =
    since(400, 320).or(&[ArbTextureCubeMapArray, ExtTextureCubeMapArray, OesTextureCubeMapArray]);
const MS: Availability = since(150, 310).or(&[ArbTextureMultisample]);
const MS_ARRAY: Availability = since(150, 320).or(&[ArbTextureMultisample, OesTextureStorageMultisample2dArray]);

const fn shape(
    name: &'static str,
    dimension: Dimension,
    [sampler, integer_sampler, image, reserved]: [Availability; 4],
    shadow_sampler: Option<Availability>,
) -> Shape {
    Shape { name, dimension, sampler, integer_sampler, shadow_sampler, image, reserved }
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
        shape("2D", Dimension::D2, [ALWAYS, INTEGERS, IMAGES, ALWAYS], Some(SHADOW_2D)),
        shape("Cube", Dimension::Cube, [ALWAYS, INTEGERS, IMAGES, NOWHERE], Some(INTEGERS)),
        shape("3D", Dimension::D3, [since(110, 300).or(&[OesTexture3d]), INTEGERS, IMAGES, ALWAYS], None),
        shape("1D", Dimension::D1, [DESKTOP, DESKTOP_UINT, DESKTOP_IMAGES, ALWAYS], Some(DESKTOP)),
        shape("2DArray", Dimension::D2, [ARRAY_2D, INTEGERS, IMAGES, NOWHERE], Some(ARRAY_2D)),
        shape("1DArray", Dimension::D1, [ARRAY_1D, DESKTOP_UINT, DESKTOP_IMAGES, ES_300], Some(ARRAY_1D)),
        shape("2DRect", Dimension::Rect, [RECT, INTEGER_RECT, DESKTOP_IMAGES, ALWAYS], Some(RECT)),
        shape("Buffer", Dimension::Buffer, [BUFFER, BUFFER, BUFFER_IMAGE, since(130, 300)], None),
        shape(
            "CubeArray",
            Dimension::Cube,
            [CUBE_ARRAY, CUBE_ARRAY, CUBE_ARRAY_IMAGE, since(NEVER, 310)],
            Some(CUBE_ARRAY),
        ),
        shape("2DMS", Dimension::D2, [MS, MS, DESKTOP_IMAGES, ES_300], None),
        shape("2DMSArray", Dimension::D2, [MS_ARRAY, MS_ARRAY, DESKTOP_IMAGES, ES_300], None),
    ]
};

/// A type, where its name is a keyword, and where else that is reserved.
type Found = (BuiltinType, Availability, Availability);

pub(crate) fn find(word: &str) -> Option<Found> {
    numeric(word).or_else(|| image(word)).or_else(|| other(word))
}

/// The ways to put the parts together. Not all of them are keywords.
pub(crate) fn spellings() -> impl Iterator<Item = String> {
    let scalars = Scalar::ALL.iter().map(|scalar| (scalar.name(), scalar.prefix()));
    let numeric = scalars.chain(SYNONYMS.map(|(name, prefix, ..)| (name, prefix))).flat_map(|(name, prefix)| {
        let shapes = ["vec2", "vec3", "vec4", "mat2", "mat3", "mat4"].map(|shape| format!("{prefix}{shape}"));
        std::iter::once(name.into()).chain(shapes)
    });
    let images = ["sampler", "texture", "image"].into_iter().flat_map(|stem| {
        let variants = [("", ""), ("", "Shadow"), ("i", ""), ("u", ""), ("i64", ""), ("u64", "")];
        SHAPES
            .iter()
            .flat_map(move |shape| variants.map(|(texel, shadow)| format!("{texel}{stem}{}{shadow}", shape.name)))
    });
    let others = Special::ALL.iter().map(|special| special.name()).chain(["void", "subpassInput"]);
    numeric.chain(images).chain(others.map(String::from))
}

fn other(word: &str) -> Option<Found> {
    const EXTERNAL: ImageType = ImageType {
        class: ImageClass::Combined,
        scalar: Scalar::F32,
        dimension: Dimension::External,
        arrayed: false,
        multisampled: false,
        shadow: false,
    };
    Some(match word {
        "void" => (BuiltinType::Void, ALWAYS, ALWAYS),
        "yuvCscStandardEXT" => (BuiltinType::YuvStandard, YUV, NOWHERE),
        "__samplerExternal2DY2YEXT" => {
            (BuiltinType::Image(ImageType { dimension: Dimension::ExternalYuv, ..EXTERNAL }), YUV, NOWHERE)
        }
        "samplerExternalOES" => {
            (BuiltinType::Image(EXTERNAL), with(&[OesEglImageExternal, OesEglImageExternalEssl3]), NOWHERE)
        }
        _ => {
            let special = Special::from_name(word)?;
            let (available, reserved) = special.availability();
            (BuiltinType::Special(special), available, reserved)
        }
    })
}

fn numeric(word: &str) -> Option<Found> {
    let prefixed = |prefix: &[u8]| scalar_prefixed(&word[..prefix.len()]);
    let is_float = |&(scalar, ..): &(Scalar, _, _)| scalar.is_float() && !scalar.is_narrow_float();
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
        b'i' if word.starts_with("i64") => (Scalar::I64, &word[3..]),
        b'u' if word.starts_with("u64") => (Scalar::U64, &word[3..]),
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
        (ImageClass::Storage, Scalar::I64 | Scalar::U64, _) => (LONG_IMAGES, NOWHERE),
        (_, Scalar::I64 | Scalar::U64, _) => return None,
        (ImageClass::Combined, Scalar::F32, _) => (shape.sampler, shape.reserved),
        (ImageClass::Combined, ..) => (shape.integer_sampler, since(NEVER, 300)),
        (ImageClass::Storage, ..) => (shape.image, since(130, 300)),
        (ImageClass::Texture | ImageClass::Subpass, ..) => (VULKAN, NOWHERE),
    };
    let (arrayed, multisampled) = (name.ends_with("Array"), name.starts_with("2DMS"));
    let image = ImageType { class, scalar: texel, dimension: shape.dimension, arrayed, multisampled, shadow };
    Some((BuiltinType::Image(image), available, reserved))
}
