//! Texture expressions.

use glsl_ir::{Dimension, ExprId, ExprKind, ImageType, Role, Scalar, Texture, TextureOp, Type};
use spirv::{Capability, ImageOperands, Op};

use super::Writer;
use super::code::{Id, Marks};
use super::lanes::Lane;
use super::operand::{Operand, Operands};

/// The sampling instructions: by whether they project, compare depths, and are given their level.
const SAMPLING: [[[Op; 2]; 2]; 2] = [
    [
        [Op::ImageSampleImplicitLod, Op::ImageSampleExplicitLod],
        [Op::ImageSampleDrefImplicitLod, Op::ImageSampleDrefExplicitLod],
    ],
    [
        [Op::ImageSampleProjImplicitLod, Op::ImageSampleProjExplicitLod],
        [Op::ImageSampleProjDrefImplicitLod, Op::ImageSampleProjDrefExplicitLod],
    ],
];

/// The instruction that also tells whether the texels are resident.
fn sparse(op: Op) -> Op {
    match op {
        Op::ImageSampleImplicitLod => Op::ImageSparseSampleImplicitLod,
        Op::ImageSampleExplicitLod => Op::ImageSparseSampleExplicitLod,
        Op::ImageSampleDrefImplicitLod => Op::ImageSparseSampleDrefImplicitLod,
        Op::ImageSampleDrefExplicitLod => Op::ImageSparseSampleDrefExplicitLod,
        Op::ImageFetch => Op::ImageSparseFetch,
        Op::ImageGather => Op::ImageSparseGather,
        Op::ImageDrefGather => Op::ImageSparseDrefGather,
        _ => unreachable!("valid IR has no other sparse lookups"),
    }
}

/// The operands of an image instruction after its image.
#[derive(Default)]
struct Arguments {
    fixed: Operands,
    /// Those that `mask` announces, in the order of its bits.
    optional: Operands,
    mask: u32,
}

impl Arguments {
    fn add(&mut self, bit: ImageOperands, value: Id) {
        self.mask |= bit.bits();
        self.optional.push(value.into());
    }

    fn has(&self, bits: ImageOperands) -> bool {
        self.mask & bits.bits() != 0
    }
}

impl Writer<'_> {
    #[inline(never)]
    pub(super) fn texture(&mut self, &texture: &Texture, expr: ExprId) -> Id {
        let image = self.module[texture.operands][0];
        let Some(image_type) = self.module.ty(image).as_image() else { return self.undefined(self.module.ty(expr)) };
        let arguments = self.texture_arguments(texture, image_type);
        let compares = texture.roles.has(Role::Reference);
        let (op, is_sampled) = match texture.op {
            TextureOp::Sample | TextureOp::SampleProjective => {
                let is_explicit = arguments.has(ImageOperands::LOD | ImageOperands::GRAD);
                let projects = texture.op == TextureOp::SampleProjective;
                (SAMPLING[usize::from(projects)][usize::from(compares)][usize::from(is_explicit)], true)
            }
            TextureOp::Gather => (if compares { Op::ImageDrefGather } else { Op::ImageGather }, true),
            TextureOp::QueryLod => (Op::ImageQueryLod, true),
            TextureOp::Fetch => (Op::ImageFetch, false),
            TextureOp::Size if texture.roles.has(Role::Lod) => (Op::ImageQuerySizeLod, false),
            TextureOp::Size => (Op::ImageQuerySize, false),
            TextureOp::Levels => (Op::ImageQueryLevels, false),
            TextureOp::Samples => (Op::ImageQuerySamples, false),
            TextureOp::SubpassLoad => (Op::ImageRead, false),
        };
        let is_sparse = self.module.ty(expr).as_struct().is_some();
        let op = if is_sparse { sparse(op) } else { op };
        let mut operands = Operands::new();
        operands.push(if is_sampled { self.sampled_image(image) } else { self.bare_image(image) }.into());
        arguments.fixed.iter().for_each(|&operand| operands.push(operand));
        if arguments.mask != 0 {
            operands.push(ImageOperands::from_bits_retain(arguments.mask).into());
            operands.extend_from_slice(&arguments.optional);
        }
        let ty = self.module.ty(expr);
        let is_old_shadow = compares && texture.op != TextureOp::Gather && ty.is_vector();
        let value = self.compute(op, if is_old_shadow { Type::FLOAT } else { ty }, self.precision_of(expr), &operands);
        if matches!(texture.op, TextureOp::Size | TextureOp::Levels | TextureOp::Samples | TextureOp::QueryLod) {
            self.require(value, Capability::ImageQuery);
        }
        let needs = [
            (arguments.has(ImageOperands::OFFSET | ImageOperands::CONST_OFFSETS), Capability::ImageGatherExtended),
            (arguments.has(ImageOperands::MIN_LOD), Capability::MinLod),
            (
                arguments.has(ImageOperands::BIAS | ImageOperands::LOD) && texture.op == TextureOp::Gather,
                Capability::ImageGatherBiasLodAMD,
            ),
            (is_sparse, Capability::SparseResidency),
        ];
        needs.into_iter().filter(|&(is_used, _)| is_used).for_each(|(_, capability)| self.require(value, capability));
        if !is_old_shadow {
            return value;
        }
        // `shadow2D` and the like give their result as a luminance.
        let lanes = [value, value, value, self.number(Type::FLOAT, 1.0)].map(Lane::Scalar);
        self.gather(ty, &lanes.into_iter().collect())
    }

    fn texture_arguments(&mut self, texture: Texture, image: ImageType) -> Arguments {
        let mut arguments = Arguments::default();
        // Only a quad has neighbours to find a level from.
        let mut needs_level =
            !self.module.has_quads() && texture.op != TextureOp::QueryLod && texture.op.has_implicit_lod(texture.roles);
        if texture.op == TextureOp::SubpassLoad {
            arguments.fixed.push(self.number(Type::vector(Scalar::I32, 2), 0.0).into());
        }
        let mut roles = texture.roles.iter();
        roles.next();
        for (&operand, role) in self.module[texture.operands][1..].iter().zip(roles) {
            // SPIRV-Cross passes the spare lanes of a query's coordinate on to GLSL, which refuses them.
            let value = if role == Role::Coordinate && texture.op != TextureOp::QueryLod {
                self.coordinate(operand)
            } else if matches!(role, Role::Offset | Role::Offsets | Role::Component) {
                self.constant_operand(operand)
            } else {
                self.value(operand)
            };
            match role {
                Role::Image | Role::Coordinate | Role::Reference | Role::Component => {
                    arguments.fixed.push(value.into())
                }
                Role::Lod if texture.op == TextureOp::Size => arguments.fixed.push(value.into()),
                Role::Bias if std::mem::take(&mut needs_level) => arguments.add(ImageOperands::LOD, value),
                Role::Bias => arguments.add(ImageOperands::BIAS, value),
                Role::Lod => arguments.add(ImageOperands::LOD, value),
                Role::GradientX | Role::GradientY => arguments.add(ImageOperands::GRAD, value),
                Role::Offset if self.code.is_constant(value) => arguments.add(ImageOperands::CONST_OFFSET, value),
                Role::Offset => arguments.add(ImageOperands::OFFSET, value),
                Role::Offsets => arguments.add(ImageOperands::CONST_OFFSETS, value),
                Role::Sample => arguments.add(ImageOperands::SAMPLE, value),
                Role::MinLod => arguments.add(ImageOperands::MIN_LOD, value),
            }
        }
        if texture.op == TextureOp::Fetch && image.axes() > 1 {
            // naga looks for this type even if the coordinate is longer.
            let exact = self.ty(Type::vector(Scalar::I32, image.axes()));
            self.code.keep(exact);
        }
        if needs_level {
            // A rectangle has no levels to name, but it does take gradients.
            let (bit, ty, count) = match image.dimension {
                Dimension::Rect => (ImageOperands::GRAD, Type::VEC2, 2),
                _ => (ImageOperands::LOD, Type::FLOAT, 1),
            };
            arguments.mask |= bit.bits();
            arguments.optional.insert_many(0, std::iter::repeat_n(Operand::from(self.number(ty, 0.0)), count));
        }
        if texture.op == TextureOp::Gather && arguments.fixed.len() == 1 {
            arguments.fixed.push(self.index(0).into());
        }
        arguments
    }

    /// A coordinate, which may have lanes to spare.
    fn coordinate(&mut self, expr: ExprId) -> Id {
        let lanes = self.lanes(expr);
        self.gather_at_least(self.module.ty(expr), &lanes)
    }

    /// An image with its sampler. One that is combined here is combined anew for each use, in that use's block.
    fn sampled_image(&mut self, expr: ExprId) -> Id {
        let ExprKind::Construct(parts) = self.module[expr].kind else { return self.value(expr) };
        let parts = &self.module[parts];
        let (image, sampler) = (self.descriptor(parts[0], expr), self.descriptor(parts[1], expr));
        let marks = (self.code[image].marks | self.code[sampler].marks) & Marks::NON_UNIFORM;
        let ty = self.code.global(Op::TypeSampledImage, Id::NONE, operands![self.code[image].ty]);
        self.code.value(Op::SampledImage, ty, marks, operands![image, sampler])
    }

    /// An image without its sampler.
    fn bare_image(&mut self, expr: ExprId) -> Id {
        let value = match self.module[expr].kind {
            ExprKind::Construct(parts) => self.descriptor(self.module[parts][0], expr),
            _ => self.value(expr),
        };
        let (ty, marks) = (self.code[value].ty, self.code[value].marks & Marks::NON_UNIFORM);
        match self.code[ty].op {
            Op::TypeSampledImage => {
                self.code.shared_value(Op::Image, self.part_type(ty, 0), marks, operands![value], true)
            }
            _ => value,
        }
    }
}
