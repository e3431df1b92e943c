//! The functions on storage images: their overloads, and what they demand of an image's qualifiers.

use glsl_dialect::Extension::*;
use glsl_dialect::{Api, Availability, NEVER};
use glsl_ir::{
    Argument, ExprId, ImageClass, ImageFormat, ImageType, Intrinsic, Qualifiers, Role, Scalar, TextureOp, Type,
};
use smallvec::smallvec;

use super::call::Checked;
use super::function::{Action, Overload, Parameter};
use super::texture_names::Vendor;
use super::textures::{Level, Offset, TextureFunction};
use super::{BadArgument, Call, Environment};
use glsl_dialect::available::{IMAGES, desktop, since, with};

const ATOMICS: Availability = since(420, 320).or(&[ArbShaderImageLoadStore, OesShaderImageAtomic]);
const FLOAT_EXCHANGE: Availability =
    since(450, 320).or(&[ArbEs31Compatibility, OesShaderImageAtomic, ExtShaderAtomicFloat]);

/// A function whose first argument is a storage image.
#[derive(Clone, Copy, Debug)]
pub(super) enum ImageFunction {
    /// One that reads or writes a texel.
    Access(Intrinsic),
    /// One that asks about the whole image.
    Query(TextureOp),
}

impl ImageFunction {
    /// The function `name`.
    pub fn named(name: &str) -> Option<Self> {
        match name.strip_prefix("image")? {
            "Size" => Some(Self::Query(TextureOp::Size)),
            "Samples" => Some(Self::Query(TextureOp::Samples)),
            _ => Intrinsic::from_name(name).map(Self::Access),
        }
    }

    /// Where the name exists.
    pub fn scope(self) -> Availability {
        match self {
            Self::Query(TextureOp::Size) => since(430, 310).or(&[ArbShaderImageSize]),
            Self::Query(_) => desktop(450).or(&[ArbShaderTextureImageSamples]),
            Self::Access(Intrinsic::ImageLoad | Intrinsic::ImageStore) => IMAGES,
            Self::Access(_) => ATOMICS,
        }
    }

    fn takes_floats(self, env: &Environment) -> bool {
        match self {
            Self::Query(_) | Self::Access(Intrinsic::ImageLoad | Intrinsic::ImageStore) => true,
            Self::Access(Intrinsic::ImageAtomicExchange) => env.has(&FLOAT_EXCHANGE),
            Self::Access(Intrinsic::ImageAtomicAdd) => env.has(&with(&[ExtShaderAtomicFloat])),
            Self::Access(_) => false,
        }
    }

    /// The one overload for `image`.
    pub fn overload(self, env: &Environment, image: ImageType) -> Option<Overload> {
        let exists = env.has(&self.scope()) && (image.scalar != Scalar::F32 || self.takes_floats(env));
        if image.class != ImageClass::Storage || !exists {
            return None;
        }
        let mut parameters = smallvec![Parameter { role: Some(Role::Image), ..Parameter::value(Type::image(image)) }];
        match self {
            Self::Query(op) => {
                let function = TextureFunction {
                    op,
                    sampler: None,
                    level: Level::Implicit,
                    offset: Offset::None,
                    vendor: Vendor::Core,
                };
                let result = Type::vector(Scalar::I32, if op == TextureOp::Size { image.extents() } else { 1 });
                function.suits(image).then_some(Overload { parameters, result, action: Action::Texture(function) })
            }
            Self::Access(intrinsic) => {
                let texel = |argument| Type::vector(image.scalar, if argument == Argument::Color { 4 } else { 1 });
                let address = [Type::vector(Scalar::I32, image.coordinates())].into_iter();
                let values = intrinsic.arguments()[1..].iter().copied().map(texel);
                parameters
                    .extend(address.chain(image.multisampled.then_some(Type::INT)).chain(values).map(Parameter::value));
                Some(Overload {
                    parameters,
                    result: intrinsic.yields().map_or(Type::VOID, texel),
                    action: Action::Run(intrinsic),
                })
            }
        }
    }
}

/// Checks that the qualifiers of `image` allow `intrinsic`.
pub(super) fn check_access(intrinsic: Intrinsic, call: &Call, image: ExprId) -> Checked<()> {
    let (qualifiers, format) = call.declared_qualifiers(image);
    let (reads, writes) = (intrinsic != Intrinsic::ImageStore, intrinsic != Intrinsic::ImageLoad);
    if reads && qualifiers.contains(Qualifiers::WRITEONLY) {
        return Err(BadArgument::new(0, "is `writeonly`, but this function reads it"));
    }
    if writes && qualifiers.contains(Qualifiers::READONLY) {
        return Err(BadArgument::new(0, "is `readonly`, but this function writes it"));
    }
    // Desktop OpenGL leaves the result on other formats undefined, where the others refuse them.
    let is_strict = call.env.has(&since(NEVER, 100)) || call.env.language.api == Api::Vulkan;
    let is_one_word = |format| matches!(format, ImageFormat::R32i | ImageFormat::R32ui | ImageFormat::R32f);
    if reads && writes && is_strict && !format.is_none_or(is_one_word) {
        return Err(BadArgument::new(0, "must have the format `r32i`, `r32ui` or `r32f` for an atomic operation"));
    }
    Ok(())
}
