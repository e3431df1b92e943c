//! The overloads of texture functions, worked out from the type of the sampler.

use glsl_dialect::Dialect;
use glsl_dialect::Extension::*;
use glsl_dialect::available::{BIT_FIELDS, COMPUTE_DERIVATIVES, SHADER4};
use glsl_dialect::stage::WORKGROUP;
use smallvec::SmallVec;

use super::texture_names::Vendor;
use super::{Action, Overload, Parameter, Takes};
use crate::Dimension::{Buffer, Cube, D1, D2, D3, External, ExternalYuv, Rect};
use crate::{ImageClass, ImageType, Length, Role, Scalar, StageTraits, TextureOp, Type, Types};

/// How a sampling function picks its level of detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Level {
    Implicit,
    Explicit,
    Gradients,
}

/// The texel offsets that a function takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Offset {
    None,
    One,
    Four,
}

/// What the name of a texture function says.
#[derive(Clone, Copy, Debug)]
pub struct TextureFunction {
    /// What it asks of its image.
    pub op: TextureOp,
    /// Whether that is a storage image.
    pub(super) is_for_storage: bool,
    /// The sampler, where the name is from before GLSL 1.30 and so holds it.
    pub(super) sampler: Option<ImageType>,
    pub(super) level: Level,
    pub(super) offset: Offset,
    pub(super) vendor: Vendor,
    /// Whether it gives a code of residency, and its texel in an `out` argument.
    pub is_sparse: bool,
    /// Whether it takes the least level to use.
    pub(super) clamps: bool,
}

const fn floats(size: u8) -> Type {
    Type::vector(Scalar::F32, size)
}

const fn ints(size: u8) -> Type {
    Type::vector(Scalar::I32, size)
}

/// The lane of a shadow coordinate that holds the depth. It is 4, and so an argument of its own, for a cube array.
pub fn reference_lane(image: ImageType) -> u8 {
    image.coordinates().max(2)
}

impl TextureFunction {
    /// Whether the function makes sense for such an image, in whatever dialect.
    pub(super) fn suits(self, image: ImageType) -> bool {
        let ImageType { dimension, arrayed, multisampled, shadow, .. } = image;
        if (image.class == ImageClass::Subpass) != (self.op == TextureOp::SubpassLoad) {
            return false;
        }
        let is_filtered = !multisampled && dimension != Buffer;
        let has_levels = image.has_levels() && !dimension.is_external();
        let level_fits = match self.level {
            Level::Implicit => true,
            Level::Explicit if self.op == TextureOp::Gather => has_levels && !shadow,
            Level::Explicit => {
                has_levels && !(shadow && image.coordinates() > 2 && (self.sampler.is_some() || self.is_sparse))
            }
            Level::Gradients => !(dimension.is_external() || shadow && image.coordinates() > 3),
        };
        let offset_fits =
            self.offset == Offset::None || is_filtered && !matches!(dimension, Cube | External | ExternalYuv);
        let op_fits = match self.op {
            TextureOp::Sample => is_filtered,
            TextureOp::SampleProjective => is_filtered && !arrayed && dimension != Cube,
            TextureOp::Fetch => !shadow && dimension != Cube,
            TextureOp::Gather => is_filtered && matches!(dimension, D2 | Cube | Rect),
            TextureOp::QueryLod | TextureOp::Levels => has_levels,
            TextureOp::Samples => multisampled,
            TextureOp::Size | TextureOp::SubpassLoad => true,
        };
        let may_be_sparse = !matches!(dimension, D1 | Buffer | External | ExternalYuv);
        (may_be_sparse || !self.is_sparse)
            && (has_levels || !self.clamps)
            && op_fits
            && level_fits
            && offset_fits
            && !(shadow && matches!(dimension, D3 | Buffer))
    }

    /// Whether this dialect lets the function take such an image.
    fn accepts(self, dialect: &Dialect, image: ImageType) -> bool {
        let language = &dialect.language;
        if let Some(named) = self.sampler {
            let is_external = image.dimension == External && language.enables(OesEglImageExternal);
            let shape =
                ImageType { scalar: Scalar::F32, dimension: if is_external { D2 } else { image.dimension }, ..image };
            return shape == named && (image.scalar == Scalar::F32 || dialect.has(&SHADER4));
        }
        let is_query = matches!(self.op, TextureOp::Fetch | TextureOp::Size | TextureOp::Levels | TextureOp::Samples);
        match image.class {
            ImageClass::Storage => self.is_for_storage,
            _ if self.is_for_storage => false,
            ImageClass::Subpass => true,
            ImageClass::Texture => {
                is_query && (image.dimension == Buffer || language.enables(ExtSamplerlessTextureFunctions))
            }
            ImageClass::Combined if image.dimension == External => language.enables(OesEglImageExternalEssl3),
            // `GL_ARB_texture_gather` has only the simplest forms.
            ImageClass::Combined if self.op == TextureOp::Gather => {
                !(image.shadow || image.dimension == Rect) || dialect.has(&BIT_FIELDS)
            }
            ImageClass::Combined if self.level == Level::Explicit && image.shadow && image.coordinates() > 2 => {
                language.enables(ExtTextureShadowLod)
            }
            ImageClass::Combined => true,
        }
    }

    /// The overload that comes closest to `arguments`. The type of the image leaves one for each number of them.
    pub(super) fn overload(self, dialect: &Dialect, types: &Types, arguments: &[Type]) -> Option<Overload> {
        let image = arguments.first()?.as_image()?;
        if !(self.suits(image) && self.accepts(dialect, image) && dialect.is_in(&self.scope(dialect))) {
            return None;
        }
        let mut parameters = SmallVec::<[Parameter; 6]>::new();
        let mut add = |role, ty| parameters.push(Parameter::with_role(role, ty));
        add(Role::Image, arguments[0]);
        self.required_parameters(image, arguments.get(1).map_or(0, |ty| ty.rows()), &mut add);
        match self.offset {
            Offset::None => {}
            Offset::One => add(Role::Offset, ints(image.axes())),
            Offset::Four => {
                let is_four_offsets = |ty: &&Type| types.array(**ty) == Some((ints(2), Length::Fixed(4)));
                add(Role::Offsets, *arguments.iter().find(is_four_offsets)?);
            }
        }
        if self.clamps {
            parameters.push(Parameter::with_role(Role::MinLod, Type::FLOAT));
        }
        if self.is_sparse {
            parameters.push(Parameter { ty: self.result(image), takes: Takes::Out, role: None });
        }
        for (role, ty) in self.optional_parameters(dialect, image).into_iter().flatten() {
            if parameters.len() < arguments.len() {
                parameters.push(Parameter::with_role(role, ty));
            }
        }
        Some(Overload {
            parameters,
            result: if self.is_sparse { Type::INT } else { self.result(image) },
            has_generic_result: false,
            action: Action::Texture(self),
        })
    }

    /// Those between the image and the offset. `given` is the size of the call's coordinate.
    fn required_parameters(self, image: ImageType, given: u8, add: &mut impl FnMut(Role, Type)) {
        let size = image.coordinates();
        match self.op {
            TextureOp::Sample if image.shadow && size < 4 => add(Role::Coordinate, floats(reference_lane(image) + 1)),
            TextureOp::Sample | TextureOp::Gather => {
                add(Role::Coordinate, floats(size));
                if image.shadow {
                    add(Role::Reference, Type::FLOAT);
                }
            }
            TextureOp::SampleProjective => {
                add(Role::Coordinate, floats(if image.shadow || given == 4 { 4 } else { size + 1 }))
            }
            TextureOp::QueryLod => add(Role::Coordinate, floats(image.axes())),
            TextureOp::Fetch => add(Role::Coordinate, ints(size)),
            TextureOp::Size | TextureOp::Levels | TextureOp::Samples | TextureOp::SubpassLoad => {}
        }
        match (self.op, self.level) {
            (_, Level::Explicit) => add(Role::Lod, Type::FLOAT),
            (_, Level::Gradients) => {
                [Role::GradientX, Role::GradientY].into_iter().for_each(|role| add(role, floats(image.axes())))
            }
            (TextureOp::Fetch | TextureOp::Size, _) if image.has_levels() => add(Role::Lod, Type::INT),
            (TextureOp::Fetch | TextureOp::SubpassLoad, _) if image.multisampled => add(Role::Sample, Type::INT),
            _ => {}
        }
    }

    fn optional_parameters(self, dialect: &Dialect, image: ImageType) -> [Option<(Role, Type)>; 2] {
        let has_quads =
            dialect.stage.has(StageTraits::DERIVATIVES) || dialect.is_in(&COMPUTE_DERIVATIVES.only(WORKGROUP));
        let bias =
            (has_quads && self.level == Level::Implicit && image.has_levels()).then_some((Role::Bias, Type::FLOAT));
        let enables = |extension| dialect.language.enables(extension);
        match self.op {
            TextureOp::Sample | TextureOp::SampleProjective => {
                let fills_coordinate = image.shadow && image.arrayed && image.dimension != D1;
                [bias.filter(|_| !fills_coordinate || enables(ExtTextureShadowLod)), None]
            }
            TextureOp::Gather if !image.shadow && dialect.has(&BIT_FIELDS) => {
                [Some((Role::Component, Type::INT)), bias.filter(|_| enables(AmdTextureGatherBiasLod))]
            }
            TextureOp::Gather
            | TextureOp::Fetch
            | TextureOp::Size
            | TextureOp::Levels
            | TextureOp::Samples
            | TextureOp::QueryLod
            | TextureOp::SubpassLoad => [None; 2],
        }
    }

    fn result(self, image: ImageType) -> Type {
        // The old shadow functions give a `vec4`, which `DEPTH_TEXTURE_MODE` fills.
        let is_old_on_desktop = self.sampler.is_some() && self.vendor != Vendor::Ext;
        match self.op {
            TextureOp::Sample | TextureOp::SampleProjective if image.shadow && !is_old_on_desktop => Type::FLOAT,
            TextureOp::Size => ints(image.extents()),
            TextureOp::Levels | TextureOp::Samples => Type::INT,
            TextureOp::QueryLod => Type::VEC2,
            TextureOp::Sample
            | TextureOp::SampleProjective
            | TextureOp::Fetch
            | TextureOp::Gather
            | TextureOp::SubpassLoad => Type::vector(image.scalar, 4),
        }
    }
}
