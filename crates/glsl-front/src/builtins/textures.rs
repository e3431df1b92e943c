//! The IR of a call of a texture function.

use glsl_dialect::Limit;
use glsl_dialect::available::SHADER5;
use glsl_dialect::feature::COMPUTED_OFFSETS;
use glsl_ir::edit::Temporaries;
use glsl_ir::library::{Overload, reference_lane};
use glsl_ir::{ExprId, Flags, ImageType, Intrinsic, Member, Role, Struct, StructId, Swizzle, TextureOp, Type};
use smallvec::SmallVec;

use super::Call;
use super::call::Checked;
use crate::check::is_specialized;

impl Call<'_> {
    /// The texture expression of a call.
    pub(super) fn texture(&mut self, op: TextureOp, overload: &Overload, arguments: &[ExprId]) -> Checked<ExprId> {
        let image = overload.parameters[0].ty.as_image().expect("a texture function takes its image first");
        let mut operands = SmallVec::<[(Role, ExprId); 8]>::new();
        let mut sparse_texel = None;
        for (index, (parameter, &argument)) in overload.parameters.iter().zip(arguments).enumerate() {
            let Some(role) = parameter.role else {
                sparse_texel = Some(argument);
                continue;
            };
            match role {
                Role::Coordinate => self.split_coordinate(op, image, argument, &mut operands),
                _ => operands.push((role, self.check_operand(op, role, index, argument)?)),
            }
        }
        if op == TextureOp::Gather && !image.shadow && operands.iter().all(|&(role, _)| role != Role::Component) {
            operands.push((Role::Component, self.module.constant(0)));
        }
        if let Some(texel) = sparse_texel {
            let ty = self.sparse_type(self.module.ty(texel));
            let lookup = self.module.texture(op, ty, &operands);
            self.module.exprs[lookup].flags = Flags::empty();
            let both = self.save(lookup);
            return Ok(self.split_sparse(both, texel));
        }
        let texel = self.module.texture(op, overload.result, &operands);
        if matches!(op, TextureOp::Size | TextureOp::Levels | TextureOp::Samples) {
            self.module.exprs[texel].flags = self.env.precision(Flags::HIGHP);
        }
        Ok(texel)
    }

    /// The code of residency of `sparseImageLoadARB`.
    #[cold]
    pub(super) fn sparse_load(
        &mut self,
        intrinsic: Intrinsic,
        overload: &Overload,
        arguments: &[ExprId],
    ) -> Checked<ExprId> {
        let (&texel, arguments) = arguments.split_last().expect("the texel is the last argument");
        let overload = Overload { result: self.sparse_type(self.module.ty(texel)), ..overload.clone() };
        let both = self.intrinsic(intrinsic, &overload, arguments)?.expect("it gives a struct");
        Ok(self.split_sparse(both, texel))
    }

    /// The struct of a code of residency and a `texel`.
    #[cold]
    fn sparse_type(&mut self, texel: Type) -> Type {
        const NAME: &str = "SparseTexel";
        let module = &mut *self.module;
        let is_it = |&id: &StructId| {
            module.sparse_texel(Type::structure(id)) == Some(texel) && module[module.types[id].name] == *NAME
        };
        let known = module.types.struct_ids().find(is_it);
        Type::structure(known.unwrap_or_else(|| {
            let members = [("code", Type::INT), ("texel", texel)].map(|(name, ty)| {
                let mut member = Member { name: module.add_name(name), ty, decorations: Default::default() };
                member.decorations.flags = self.env.precision(Flags::HIGHP);
                member
            });
            let name = module.add_name(NAME);
            module.types.add_struct(Struct { name, members: members.into(), ..Struct::default() })
        }))
    }

    /// Stores the second member of `both` in `texel`, and gives the first.
    fn split_sparse(&mut self, both: ExprId, texel: ExprId) -> ExprId {
        let value = self.module.member(both, 1);
        self.emit_assignment(texel, value);
        self.module.member(both, 0)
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
            Role::Offset if self.env.language.allows(&COMPUTED_OFFSETS) && !is_specialized(self.module, argument) => {
                return Ok(argument);
            }
            Role::Offset => limit(Limit::MinProgramTexelOffset)..=limit(Limit::MaxProgramTexelOffset),
            _ => return Ok(argument),
        };
        self.specialized(argument)
            .map_or_else(|| self.require_constant_in(index, argument, range).map(|()| argument), Ok)
    }
}
