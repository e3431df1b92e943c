//! Checks texture expressions: which images each takes, which operands, and of which types.

use glsl_dialect::feature;
use glsl_dialect::stage::FRAGMENT;

use super::{Checked, Validator};
use crate::ImageClass::{Combined, Subpass};
use crate::{Dimension, ExprId, ImageClass, ImageType, Length, Role, Roles, Scalar, Storage, Texture, TextureOp, Type};

/// The type of what `op` gives for `image`, when it `compares` with a reference or not. In place of a
/// `float`, an expression may state `vec4`.
pub fn texture_type(op: TextureOp, image: ImageType, compares: bool) -> Type {
    match op {
        TextureOp::Sample | TextureOp::SampleProjective if compares => Type::FLOAT,
        TextureOp::Size => Type::vector(Scalar::I32, image.extents()),
        TextureOp::Levels | TextureOp::Samples => Type::INT,
        TextureOp::QueryLod => Type::VEC2,
        _ => Type::vector(image.scalar, 4),
    }
}

fn takes_image(op: TextureOp, image: ImageType) -> bool {
    let is_filtered = image.class == Combined && !image.multisampled && image.dimension != Dimension::Buffer;
    match op {
        TextureOp::Sample => is_filtered,
        TextureOp::SampleProjective => is_filtered && !image.arrayed && image.dimension != Dimension::Cube,
        TextureOp::Fetch => matches!(image.class, Combined | ImageClass::Texture) && image.dimension != Dimension::Cube,
        TextureOp::Gather => is_filtered && !matches!(image.dimension, Dimension::D1 | Dimension::D3),
        TextureOp::Size => image.class != Subpass,
        TextureOp::Levels => image.has_levels(),
        TextureOp::Samples => image.class != Subpass && image.multisampled,
        TextureOp::QueryLod => image.class == Combined && image.has_levels(),
        TextureOp::SubpassLoad => image.class == Subpass,
    }
}

/// The operands that must be there, and those that may be.
fn roles(op: TextureOp, image: ImageType) -> (Roles, Roles) {
    let only = |roles: &[(Role, bool)]| roles.iter().filter(|it| it.1).fold(Roles::default(), |all, it| all.with(it.0));
    let (coordinate, reference) = ((Role::Coordinate, true), (Role::Reference, image.shadow));
    let (level, sample) = ((Role::Lod, image.has_levels()), (Role::Sample, image.multisampled));
    let offset = (Role::Offset, image.dimension != Dimension::Cube);
    let (required, optional) = match op {
        TextureOp::Sample | TextureOp::SampleProjective => {
            let explicit = only(&[offset]).with(Role::Lod).with(Role::GradientX).with(Role::GradientY);
            (only(&[coordinate, reference]), explicit.with(Role::Bias).with(Role::MinLod))
        }
        TextureOp::Fetch => (only(&[coordinate, level, sample]), only(&[offset])),
        TextureOp::Gather => (
            only(&[coordinate, reference]),
            only(&[
                offset,
                (Role::Offsets, offset.1),
                (Role::Component, !image.shadow),
                (Role::Lod, !image.shadow),
                (Role::Bias, !image.shadow),
            ]),
        ),
        TextureOp::Size => (only(&[level]), Roles::default()),
        TextureOp::Levels | TextureOp::Samples => Default::default(),
        TextureOp::QueryLod => (only(&[coordinate]), Roles::default()),
        TextureOp::SubpassLoad => (only(&[sample]), Roles::default()),
    };
    (required.with(Role::Image), optional)
}

const EXCLUSIVE: [(Role, Role); 5] = [
    (Role::MinLod, Role::Lod),
    (Role::Bias, Role::Lod),
    (Role::Bias, Role::GradientX),
    (Role::Lod, Role::GradientX),
    (Role::Offset, Role::Offsets),
];

impl Validator<'_> {
    /// The operands have been checked on their own.
    pub(super) fn texture(&self, Texture { op, roles: given, .. }: Texture, operands: &[ExprId]) -> Checked<Type> {
        let name = op.name();
        ensure!(given.has(Role::Image) && !operands.is_empty(), "`{name}` needs an image");
        let ty = self.module.ty(operands[0]);
        let image = ty.as_image().filter(|&image| takes_image(op, image));
        let image = image.ok_or_else(|| fault!("`{name}` is not defined on `{}`", self.type_name(ty)))?;
        if op == TextureOp::QueryLod
            || op.has_implicit_lod(given) && (op == TextureOp::Gather || given.has(Role::MinLod))
        {
            self.only_in_quads(name)?;
        } else if op == TextureOp::SubpassLoad {
            self.only_in(FRAGMENT, name)?;
        }
        let (mut required, optional) = roles(op, image);
        if given.has(Role::GradientX) || given.has(Role::GradientY) {
            required = required.with(Role::GradientX).with(Role::GradientY);
        }
        let mut operands = operands[1..].iter();
        for &role in &Role::ALL[1..] {
            if !given.has(role) {
                ensure!(!required.has(role), "`{name}` on `{image}` needs a `{}`", role.name());
                continue;
            }
            let is_gradient = matches!(role, Role::GradientX | Role::GradientY);
            let is_taken = optional.has(role) || required.has(role) && !is_gradient;
            ensure!(is_taken, "`{name}` on `{image}` takes no `{}`", role.name());
            let operand = operands.next().ok_or_else(|| fault!("`{name}` has fewer operands than roles"))?;
            self.texture_operand(op, image, role, *operand)?;
        }
        ensure!(operands.next().is_none(), "`{name}` has more operands than roles");
        if let Some((first, second)) = EXCLUSIVE.iter().find(|(first, second)| given.has(*first) && given.has(*second))
        {
            return Err(fault!("`{}` and `{}` do not go together", first.name(), second.name()));
        }
        Ok(texture_type(op, image, given.has(Role::Reference)))
    }

    fn texture_operand(&self, op: TextureOp, image: ImageType, role: Role, operand: ExprId) -> Checked {
        let found = self.module.ty(operand);
        let floats = |size| Type::vector(Scalar::F32, size);
        let wanted = match (role, op) {
            (Role::Coordinate, TextureOp::Fetch) => Type::vector(Scalar::I32, image.coordinates()),
            (Role::Coordinate, TextureOp::SampleProjective) => floats(image.axes() + 1),
            (Role::Coordinate, TextureOp::QueryLod) | (Role::GradientX | Role::GradientY, _) => floats(image.axes()),
            (Role::Coordinate, _) => floats(image.coordinates()),
            (Role::Lod, TextureOp::Fetch | TextureOp::Size) | (Role::Sample | Role::Component, _) => Type::INT,
            (Role::Reference | Role::Bias | Role::Lod | Role::MinLod, _) => Type::FLOAT,
            (Role::Offset, _) => Type::vector(Scalar::I32, image.axes()),
            (Role::Image | Role::Offsets, _) => found,
        };
        ensure!(found == wanted, "the `{}` is `{}`, not `{wanted}`", role.name(), self.type_name(found));
        if role == Role::Offsets {
            let four = Some((Type::vector(Scalar::I32, 2), Length::Fixed(4)));
            ensure!(self.module.types.array(found) == four, "the `offsets` are not an `ivec2[4]`");
        }
        let may_vary = op == TextureOp::Gather || self.module.language.allows(&feature::COMPUTED_OFFSETS);
        if matches!(role, Role::Offsets | Role::Component) || role == Role::Offset && !may_vary {
            let is_constant = self.is_made_of(operand, &|id| self.module[id].storage == Storage::SpecConstant);
            ensure!(is_constant, "the `{}` must be constant", role.name());
        }
        Ok(())
    }
}
