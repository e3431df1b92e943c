//! The overloads of texture functions, worked out from the type of the sampler, and their IR.

use glsl_dialect::Extension::{ExtSamplerlessTextureFunctions, OesEglImageExternal, OesEglImageExternalEssl3};
use glsl_dialect::Limit;
use glsl_ir::Dimension::{Buffer, Cube, D1, D2, D3, External, Rect};
use glsl_ir::edit::Temporaries;
use glsl_ir::{
    ExprId, Flags, ImageClass, ImageType, Length, Role, Scalar, StageTraits, Swizzle, TextureOp, Type, Types,
};
use smallvec::SmallVec;

use super::call::Checked;
use super::function::{Action, Overload, Parameter};
use super::texture_names::Vendor;
use super::{BadArgument, Call, Environment};
use glsl_dialect::available::{BIT_FIELDS, SHADER4, SHADER5};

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
pub(super) struct TextureFunction {
    pub op: TextureOp,
    /// The sampler, where the name is from before GLSL 1.30 and so holds it.
    pub sampler: Option<ImageType>,
    pub level: Level,
    pub offset: Offset,
    pub vendor: Vendor,
}

const fn floats(size: u8) -> Type {
    Type::vector(Scalar::F32, size)
}

const fn ints(size: u8) -> Type {
    Type::vector(Scalar::I32, size)
}

/// The lane of a shadow coordinate that holds the depth. It is 4, and so an argument of its own, for a cube array.
fn reference_lane(image: ImageType) -> u8 {
    image.coordinates().max(2)
}

impl TextureFunction {
    /// Whether the function makes sense for such an image, in whatever dialect.
    pub fn suits(self, image: ImageType) -> bool {
        let ImageType { dimension, arrayed, multisampled, shadow, .. } = image;
        if (image.class == ImageClass::Subpass) != (self.op == TextureOp::SubpassLoad) {
            return false;
        }
        let is_filtered = !multisampled && dimension != Buffer;
        let has_levels = image.has_levels() && dimension != External;
        let level_fits = match self.level {
            Level::Implicit => true,
            Level::Explicit => has_levels && !(shadow && image.coordinates() > 2),
            Level::Gradients => dimension != External && !(shadow && image.coordinates() > 3),
        };
        let offset_fits = self.offset == Offset::None || is_filtered && !matches!(dimension, Cube | External);
        let op_fits = match self.op {
            TextureOp::Sample => is_filtered,
            TextureOp::SampleProjective => is_filtered && !arrayed && dimension != Cube,
            TextureOp::Fetch => !shadow && dimension != Cube,
            TextureOp::Gather => is_filtered && matches!(dimension, D2 | Cube | Rect),
            TextureOp::QueryLod | TextureOp::Levels => has_levels,
            TextureOp::Samples => multisampled,
            TextureOp::Size | TextureOp::SubpassLoad => true,
        };
        op_fits && level_fits && offset_fits && !(shadow && matches!(dimension, D3 | Buffer))
    }

    /// Whether this dialect lets the function take such an image.
    fn accepts(self, env: &Environment, image: ImageType) -> bool {
        let language = &env.language;
        if let Some(named) = self.sampler {
            let is_external = image.dimension == External && language.enables(OesEglImageExternal);
            let shape =
                ImageType { scalar: Scalar::F32, dimension: if is_external { D2 } else { image.dimension }, ..image };
            return shape == named && (image.scalar == Scalar::F32 || env.has(&SHADER4));
        }
        let is_query = matches!(self.op, TextureOp::Fetch | TextureOp::Size | TextureOp::Levels | TextureOp::Samples);
        match image.class {
            ImageClass::Storage => false,
            ImageClass::Subpass => true,
            ImageClass::Texture => {
                is_query && (image.dimension == Buffer || language.enables(ExtSamplerlessTextureFunctions))
            }
            ImageClass::Combined if image.dimension == External => language.enables(OesEglImageExternalEssl3),
            // `GL_ARB_texture_gather` has only the simplest forms.
            ImageClass::Combined if self.op == TextureOp::Gather => {
                !(image.shadow || image.dimension == Rect) || env.has(&BIT_FIELDS)
            }
            ImageClass::Combined => true,
        }
    }

    /// The overload for `image` that comes closest to `arguments`.
    pub fn overload(self, env: &Environment, image: ImageType, types: &Types, arguments: &[Type]) -> Option<Overload> {
        if !(self.suits(image) && self.accepts(env, image) && env.is_in(&self.scope(env))) {
            return None;
        }
        let mut parameters = SmallVec::<[Parameter; 6]>::new();
        let mut add = |role, ty| parameters.push(Parameter { role: Some(role), ..Parameter::value(ty) });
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
        if parameters.len() < arguments.len() {
            let (role, ty) = self.optional_parameter(env, image)?;
            parameters.push(Parameter { role: Some(role), ..Parameter::value(ty) });
        }
        Some(Overload { parameters, result: self.result(image), action: Action::Texture(self) })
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

    fn optional_parameter(self, env: &Environment, image: ImageType) -> Option<(Role, Type)> {
        match self.op {
            TextureOp::Sample | TextureOp::SampleProjective => {
                let fills_coordinate = image.shadow && image.arrayed && image.dimension != D1;
                let has_derivatives = self.level == Level::Implicit && env.stage.has(StageTraits::DERIVATIVES);
                (has_derivatives && image.has_levels() && !fills_coordinate).then_some((Role::Bias, Type::FLOAT))
            }
            TextureOp::Gather => (!image.shadow && env.has(&BIT_FIELDS)).then_some((Role::Component, Type::INT)),
            _ => None,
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
            _ => Type::vector(image.scalar, 4),
        }
    }

    /// The texture expression of a call.
    pub fn build(self, overload: &Overload, call: &mut Call, arguments: &[ExprId]) -> Checked<ExprId> {
        let Some(image) = overload.parameters[0].ty.as_image() else {
            return Err(BadArgument::new(0, "must be a sampler"));
        };
        let mut operands = SmallVec::<[(Role, ExprId); 8]>::new();
        for (index, (parameter, &argument)) in overload.parameters.iter().zip(arguments).enumerate() {
            let role = parameter.role.unwrap_or(Role::Image);
            match role {
                Role::Coordinate => self.split_coordinate(image, call, argument, &mut operands),
                _ => operands.push((role, self.check(role, call, index, argument)?)),
            }
        }
        if self.op == TextureOp::Gather && !image.shadow && operands.iter().all(|&(role, _)| role != Role::Component) {
            operands.push((Role::Component, call.module.constant(0)));
        }
        let texel = call.module.texture(self.op, overload.result, &operands);
        if matches!(self.op, TextureOp::Size | TextureOp::Levels | TextureOp::Samples) {
            call.module.exprs[texel].flags = call.env.precision(Flags::HIGHP);
        }
        Ok(texel)
    }

    /// GLSL packs the depth and the divisor into the coordinate, and sometimes an unused lane too.
    fn split_coordinate(
        self,
        image: ImageType,
        call: &mut Call,
        mut packed: ExprId,
        operands: &mut SmallVec<[(Role, ExprId); 8]>,
    ) {
        let (size, given) = (image.coordinates(), call.module.ty(packed).rows());
        if !matches!(self.op, TextureOp::Sample | TextureOp::SampleProjective) || given == size {
            return operands.push((Role::Coordinate, packed));
        }
        if image.shadow {
            packed = call.share(packed);
            operands.push((Role::Reference, call.module.part(packed, reference_lane(image).into())));
        }
        let divisor = (self.op == TextureOp::SampleProjective).then_some(given - 1);
        operands.push((Role::Coordinate, call.module.swizzle(packed, Swizzle::new((0..size).chain(divisor)))));
    }

    fn check(self, role: Role, call: &mut Call, index: usize, argument: ExprId) -> Checked<ExprId> {
        let limits = call.env.limits;
        let limit = |limit| limits.get(limit);
        let range = match role {
            Role::Component => 0..=3,
            Role::Offset | Role::Offsets if self.op == TextureOp::Gather => {
                // One offset may be computed, and is then taken modulo the range.
                if role == Role::Offset && call.env.has(&SHADER5) {
                    return Ok(argument);
                }
                limit(Limit::MinProgramTextureGatherOffset)..=limit(Limit::MaxProgramTextureGatherOffset)
            }
            Role::Offset => limit(Limit::MinProgramTexelOffset)..=limit(Limit::MaxProgramTexelOffset),
            _ => return Ok(argument),
        };
        call.specialized(argument)
            .map_or_else(|| call.require_constant_in(index, argument, range).map(|()| argument), Ok)
    }
}
