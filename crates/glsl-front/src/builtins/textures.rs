//! The IR of a call of a texture function.

use glsl_dialect::Limit;
use glsl_dialect::available::SHADER5;
use glsl_ir::edit::Temporaries;
use glsl_ir::library::{Overload, reference_lane};
use glsl_ir::{ExprId, Flags, ImageType, Role, Swizzle, TextureOp};
use smallvec::SmallVec;

use super::Call;
use super::call::Checked;

impl Call<'_> {
    /// The texture expression of a self.
    pub(super) fn texture(&mut self, op: TextureOp, overload: &Overload, arguments: &[ExprId]) -> Checked<ExprId> {
        let image = overload.parameters[0].ty.as_image().expect("a texture function takes its image first");
        let mut operands = SmallVec::<[(Role, ExprId); 8]>::new();
        for (index, (parameter, &argument)) in overload.parameters.iter().zip(arguments).enumerate() {
            let role = parameter.role.expect("each parameter of a texture function has a role");
            match role {
                Role::Coordinate => self.split_coordinate(op, image, argument, &mut operands),
                _ => operands.push((role, self.check_operand(op, role, index, argument)?)),
            }
        }
        if op == TextureOp::Gather && !image.shadow && operands.iter().all(|&(role, _)| role != Role::Component) {
            operands.push((Role::Component, self.module.constant(0)));
        }
        let texel = self.module.texture(op, overload.result, &operands);
        if matches!(op, TextureOp::Size | TextureOp::Levels | TextureOp::Samples) {
            self.module.exprs[texel].flags = self.env.precision(Flags::HIGHP);
        }
        Ok(texel)
    }

    /// GLSL packs the depth and the divisor into the coordinate, and sometimes an unused lane too.
    fn split_coordinate(
        &mut self,
        op: TextureOp,
        image: ImageType,
        mut packed: ExprId,
        operands: &mut SmallVec<[(Role, ExprId); 8]>,
    ) {
        let (size, given) = (image.coordinates(), self.module.ty(packed).rows());
        if !matches!(op, TextureOp::Sample | TextureOp::SampleProjective) || given == size {
            return operands.push((Role::Coordinate, packed));
        }
        if image.shadow {
            packed = self.share(packed);
            operands.push((Role::Reference, self.module.part(packed, reference_lane(image).into())));
        }
        let divisor = (op == TextureOp::SampleProjective).then_some(given - 1);
        operands.push((Role::Coordinate, self.module.swizzle(packed, Swizzle::new((0..size).chain(divisor)))));
    }

    fn check_operand(&mut self, op: TextureOp, role: Role, index: usize, argument: ExprId) -> Checked<ExprId> {
        let limits = self.env.limits;
        let limit = |limit| limits.get(limit);
        let range = match role {
            Role::Component => 0..=3,
            Role::Offset | Role::Offsets if op == TextureOp::Gather => {
                // One offset may be computed, and is then taken modulo the range.
                if role == Role::Offset && self.env.language.has(&SHADER5) {
                    return Ok(argument);
                }
                limit(Limit::MinProgramTextureGatherOffset)..=limit(Limit::MaxProgramTextureGatherOffset)
            }
            Role::Offset => limit(Limit::MinProgramTexelOffset)..=limit(Limit::MaxProgramTexelOffset),
            _ => return Ok(argument),
        };
        self.specialized(argument)
            .map_or_else(|| self.require_constant_in(index, argument, range).map(|()| argument), Ok)
    }
}
