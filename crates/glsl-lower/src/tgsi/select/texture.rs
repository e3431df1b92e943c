//! Selects the texture instructions.

use glsl_ir::{Dimension, ExprId, ExprKind, ImageClass, ImageType, Role, Scalar, Texture, TextureOp, Type, WriteMask};
use smallvec::{SmallVec, smallvec};

use super::emit::{Lanes, first_lanes, leading};
use super::place::Index;
use super::value::{Channel, Value};
use super::{Result, Selector};
use crate::tgsi::lacking;
use crate::tgsi::opcode::Opcode;
use crate::tgsi::program::{File, Instruction, Register, Source, Target};
use crate::tgsi::resources::{view_file, views_before};

/// The lane of `TXQ` and `RESQ` that holds the number of levels or samples.
const W: WriteMask = WriteMask(8);

/// A sampler or storage image, as an instruction names it.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub register: Register,
    pub target: Target,
}

/// A way down to the samplers or images of one member, through arrays that hold `copies` of it.
struct Path {
    first: u32,
    copies: u32,
    /// The indices so far, each with the length of its array.
    indices: SmallVec<[(Index, u32); 2]>,
}

/// The operands of a texture expression that are values.
struct Operands([Option<Value>; Role::ALL.len()]);

impl Operands {
    fn get(&self, role: Role) -> Option<&Value> {
        self.0[role as usize].as_ref()
    }

    fn scalar(&self, role: Role) -> Option<Channel> {
        self.get(role).map(|value| value[0])
    }
}

impl Selector<'_> {
    pub(super) fn view(&mut self, expr: ExprId) -> Result<View> {
        let unsupported = |span| lacking("separate textures and samplers, and subpass inputs", span);
        let image = self.module.ty(expr).as_image().ok_or_else(|| unsupported(self.span))?;
        let file = view_file(image);
        let Path { mut first, indices, .. } = self.view_path(expr, file)?.ok_or_else(|| unsupported(self.span))?;
        let (mut stride, mut displacement) = (1, None);
        for (index, length) in indices.into_iter().rev() {
            match index {
                Index::Known(index) => first += index * stride,
                Index::Computed(index) => displacement = Some(self.scaled_index(index, stride, displacement)),
            }
            stride *= length;
        }
        let view = self.shader.resources.views(file).get(first as usize).ok_or_else(|| unsupported(self.span))?;
        let address = displacement.map(|displacement| self.addresses.intern(displacement));
        Ok(View { register: Register { address, ..Register::new(file, first) }, target: view.target })
    }

    fn view_path(&mut self, expr: ExprId, file: File) -> Result<Option<Path>> {
        let module = self.module;
        let (ExprKind::Member(base, _) | ExprKind::Element(base, _)) = module[expr].kind else {
            let binding = module.root_variable(expr).and_then(|variable| self.shader.resources.bindings.get(&variable));
            return Ok(binding.map(|binding| Path {
                first: binding.first_view(file),
                copies: 1,
                indices: smallvec![],
            }));
        };
        let Some(mut path) = self.view_path(base, file)? else { return Ok(None) };
        match module[expr].kind {
            ExprKind::Element(_, index) => {
                let length = module.types.part_count(module.ty(base)).unwrap_or(1);
                path.indices.push((self.index(base, index)?, length));
                path.copies *= length;
            }
            ExprKind::Member(_, member) => {
                path.first += path.copies * views_before(module, file, module.ty(base), member as usize)
            }
            _ => {}
        }
        Ok(Some(path))
    }

    #[inline(never)]
    pub(super) fn texture(&mut self, texture: Texture, ty: Type) -> Result<Value> {
        let ids = &self.module[texture.operands];
        let view = self.view(ids[0])?;
        let mut operands = Box::new(Operands(Default::default()));
        for (role, &operand) in texture.roles.iter().zip(ids).skip(1) {
            operands.0[role as usize] = Some(self.value(operand)?);
        }
        Ok(self.texture_of_values(texture.op, view, &mut operands, ty))
    }

    #[inline(never)]
    fn texture_of_values(&mut self, op: TextureOp, view: View, operands: &mut Operands, ty: Type) -> Value {
        let (mask, level) = (first_lanes(ty.components()), operands.scalar(Role::Lod).unwrap_or(Channel::word(0)));
        let mut coordinate = operands.get(Role::Coordinate).map_or([None; 4], |value| leading(value));
        let is_storage = view.target.image.class == ImageClass::Storage;
        match op {
            TextureOp::Size if is_storage => self.on_view(Opcode::Resq, mask, view, &[], None),
            TextureOp::Samples if is_storage => self.on_view(Opcode::Resq, W, view, &[], None),
            TextureOp::Size => self.on_view(Opcode::Txq, mask, view, &[leading(&[level])], None),
            TextureOp::Levels => self.on_view(Opcode::Txq, W, view, &[leading(&[level])], None),
            TextureOp::Samples => self.on_view(Opcode::Txqs, mask, view, &[], None),
            TextureOp::QueryLod => self.on_view(Opcode::Lodq, mask, view, &[coordinate], None),
            TextureOp::Fetch | TextureOp::SubpassLoad => {
                coordinate[3] = operands.scalar(Role::Lod).or(operands.scalar(Role::Sample));
                self.on_view(
                    Opcode::Txf,
                    mask,
                    view,
                    &[coordinate],
                    operands.get(Role::Offset).map(|offset| &offset[..]),
                )
            }
            TextureOp::Gather => self.gather(view, operands),
            TextureOp::Sample => self.sample(view, operands, None, mask),
            TextureOp::SampleProjective => {
                let divisor = self.project(operands);
                self.sample(view, operands, divisor, mask)
            }
        }
    }

    /// Takes the divisor off the coordinate, and gives it if `TXP` can divide. Otherwise it divides.
    fn project(&mut self, operands: &mut Operands) -> Option<Channel> {
        let divisor = operands.0[Role::Coordinate as usize].as_mut()?.pop()?;
        if [Role::Bias, Role::Lod, Role::GradientX].iter().all(|&role| operands.get(role).is_none()) {
            return Some(divisor);
        }
        for role in [Role::Coordinate, Role::Reference] {
            if let Some(value) = &mut operands.0[role as usize] {
                *value = self.lanewise(Opcode::Div, &[value, &[divisor]]);
            }
        }
        None
    }

    fn sample(&mut self, view: View, operands: &Operands, divisor: Option<Channel>, mask: WriteMask) -> Value {
        let (mut coordinate, mut extra) = coordinate_lanes(view.target.image, operands);
        let (bias, level) = (operands.scalar(Role::Bias), operands.scalar(Role::Lod));
        match (divisor.or(bias).or(level), &mut coordinate[3]) {
            (last, free @ None) => *free = last,
            (last, Some(_)) => extra.extend(last),
        }
        let mut sources: SmallVec<[Lanes; 3]> = smallvec![coordinate];
        sources.extend((!extra.is_empty()).then(|| leading(&extra)));
        let gradients = [Role::GradientX, Role::GradientY].map(|role| operands.get(role));
        sources.extend(gradients.into_iter().flatten().map(|gradient| leading(gradient)));
        let [plain, biased, leveled] = match extra.is_empty() {
            true => [Opcode::Tex, Opcode::Txb, Opcode::Txl],
            false => [Opcode::Tex2, Opcode::Txb2, Opcode::Txl2],
        };
        let special =
            [(divisor, Opcode::Txp), (bias, biased), (level, leveled), (operands.scalar(Role::GradientX), Opcode::Txd)];
        let opcode = special.into_iter().find_map(|(operand, opcode)| operand.and(Some(opcode))).unwrap_or(plain);
        self.on_view(opcode, mask, view, &sources, operands.get(Role::Offset).map(|offset| &offset[..]))
    }

    fn gather(&mut self, view: View, operands: &Operands) -> Value {
        let (coordinate, extra) = coordinate_lanes(view.target.image, operands);
        // virglrenderer takes an immediate in this place for an integer.
        let reference = extra.first().map(|&reference| self.scalar(Opcode::Mov, &[reference]));
        let second = reference.or(operands.scalar(Role::Component)).unwrap_or(Channel::word(0));
        let sources = [coordinate, leading(&[second])];
        match operands.get(Role::Offsets) {
            // virglrenderer takes one offset. The texel at each of the four is the last of its own gather.
            Some(offsets) => {
                offsets.chunks(2).map(|offset| self.on_view(Opcode::Tg4, W, view, &sources, Some(offset))[0]).collect()
            }
            None => self.on_view(
                Opcode::Tg4,
                first_lanes(4),
                view,
                &sources,
                operands.get(Role::Offset).map(|offset| &offset[..]),
            ),
        }
    }

    /// An instruction whose sources are `operands`, the view and an offset in texels.
    fn on_view(
        &mut self,
        opcode: Opcode,
        mask: WriteMask,
        view: View,
        operands: &[Lanes],
        offset: Option<&[Channel]>,
    ) -> Value {
        let mut sources: SmallVec<[Source; 5]> = operands.iter().map(|lanes| self.source(lanes)).collect();
        sources.push(Source::whole(view.register));
        if let Some(offset) = offset {
            // An offset has no address and no dimension.
            let is_constant = offset.iter().all(Channel::is_immediate);
            let offset = if is_constant { offset.into() } else { self.snapshot(offset, Scalar::I32) };
            sources.push(self.source(&leading(&offset)));
        }
        let target = Some(Target { has_offset: offset.is_some(), ..view.target });
        self.finish(Instruction { target, ..Instruction::new(opcode, Register::NOTHING, mask, &sources) })
    }
}

/// The coordinate with the depth reference, and the reference if there is no lane left for it.
fn coordinate_lanes(image: ImageType, operands: &Operands) -> (Lanes, Value) {
    let mut lanes = operands.get(Role::Coordinate).map_or([None; 4], |value| leading(value));
    let reference = operands.scalar(Role::Reference);
    if image.dimension == Dimension::Cube && image.arrayed {
        return (lanes, reference.into_iter().collect());
    }
    let lane = if lanes[2].is_none() { 2 } else { 3 };
    lanes[lane] = lanes[lane].or(reference);
    (lanes, Value::new())
}
