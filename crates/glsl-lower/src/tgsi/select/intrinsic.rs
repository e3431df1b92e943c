//! Selects the instructions of intrinsics: atomics, images, barriers, interpolation and a geometry shader's output.

use glsl_ir::library::Takes;
use glsl_ir::{Constant, ExprId, Intrinsic, Qualifiers, Scalar};
use smallvec::{SmallVec, smallvec};

use super::emit::{first_lanes, leading};
use super::place::{Arrangement, Place};
use super::value::{Channel, TRUE, Value};
use super::{Result, Selector};
use crate::tgsi::lacking;
use crate::tgsi::opcode::Opcode;
use crate::tgsi::program::{File, Instruction, Register, Source};

/// The bits of `MEMBAR`'s operand.
const BUFFERS: u32 = 1 << 0;
const COUNTERS: u32 = 1 << 1;
const IMAGES: u32 = 1 << 2;
const SHARED: u32 = 1 << 3;
const WITHIN_GROUP: u32 = 1 << 4;
const ALL_MEMORY: u32 = BUFFERS | COUNTERS | IMAGES | SHARED;

#[expect(clippy::wildcard_enum_match_arm, reason = "TGSI refuses by name what is not listed")]
fn atomic_opcode(intrinsic: Intrinsic, is_signed: bool) -> Option<Opcode> {
    use Intrinsic::*;
    Some(match intrinsic {
        AtomicAdd | ImageAtomicAdd | CounterIncrement | CounterDecrement | CounterSubtract => Opcode::AtomUadd,
        AtomicMin | ImageAtomicMin if is_signed => Opcode::AtomImin,
        AtomicMax | ImageAtomicMax if is_signed => Opcode::AtomImax,
        AtomicMin | ImageAtomicMin => Opcode::AtomUmin,
        AtomicMax | ImageAtomicMax => Opcode::AtomUmax,
        AtomicAnd | ImageAtomicAnd => Opcode::AtomAnd,
        AtomicOr | ImageAtomicOr => Opcode::AtomOr,
        AtomicXor | ImageAtomicXor => Opcode::AtomXor,
        AtomicExchange | ImageAtomicExchange => Opcode::AtomXchg,
        AtomicCompSwap | ImageAtomicCompSwap => Opcode::AtomCas,
        CounterRead | ImageLoad => Opcode::Load,
        ImageStore => Opcode::Store,
        _ => return None,
    })
}

impl Selector<'_> {
    /// Its result, which is empty if it has none.
    #[expect(clippy::wildcard_enum_match_arm, reason = "TGSI refuses by name what is not listed")]
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId]) -> Result<Value> {
        let (opcode, operand) = match intrinsic {
            _ if intrinsic.takes(0) == Takes::Memory => return self.atomic(intrinsic, arguments),
            _ if arguments.first().is_some_and(|&first| self.module.ty(first).as_image().is_some()) => {
                return self.texel(intrinsic, arguments);
            }
            Intrinsic::ArrayLength => return self.array_length(arguments[0]),
            Intrinsic::InterpolateAtCentroid => return self.interpolate(Opcode::InterpCentroid, arguments),
            Intrinsic::InterpolateAtSample => return self.interpolate(Opcode::InterpSample, arguments),
            Intrinsic::InterpolateAtOffset => return self.interpolate(Opcode::InterpOffset, arguments),
            Intrinsic::EmitVertex | Intrinsic::EmitStreamVertex => {
                self.copy_out_staged()?;
                (Opcode::Emit, Some(self.stream(arguments.first())))
            }
            Intrinsic::EndPrimitive | Intrinsic::EndStreamPrimitive => {
                (Opcode::Endprim, Some(self.stream(arguments.first())))
            }
            Intrinsic::Terminate => (Opcode::Kill, None),
            Intrinsic::Barrier => (Opcode::Barrier, None),
            Intrinsic::MemoryBarrier => (Opcode::Membar, Some(ALL_MEMORY)),
            Intrinsic::MemoryBarrierAtomicCounter => (Opcode::Membar, Some(COUNTERS)),
            Intrinsic::MemoryBarrierBuffer => (Opcode::Membar, Some(BUFFERS)),
            Intrinsic::MemoryBarrierImage => (Opcode::Membar, Some(IMAGES)),
            Intrinsic::MemoryBarrierShared => (Opcode::Membar, Some(SHARED)),
            Intrinsic::GroupMemoryBarrier => (Opcode::Membar, Some(ALL_MEMORY | WITHIN_GROUP)),
            _ => return Err(lacking(format_args!("`{}`", intrinsic.name()), self.span)),
        };
        self.push(Instruction::effect(opcode, operand.map(|word| Channel::word(word).source()).as_slice()));
        Ok(Value::new())
    }

    fn stream(&self, stream: Option<&ExprId>) -> u32 {
        stream.map_or(0, |&stream| {
            self.module.as_constant(stream).and_then(Constant::as_index).expect("a stream is a constant")
        })
    }

    /// The opcode of an access to memory or an image that holds `scalar`s.
    fn access_opcode(&self, intrinsic: Intrinsic, scalar: Scalar) -> Result<Opcode> {
        let is_arithmetic = |opcode| !matches!(opcode, Opcode::Load | Opcode::Store | Opcode::AtomXchg);
        let opcode = atomic_opcode(intrinsic, scalar.is_signed());
        let opcode = opcode.filter(|&opcode| scalar.width() == 32 && !(scalar.is_float() && is_arithmetic(opcode)));
        opcode.ok_or_else(|| lacking(format_args!("`{}` on `{}`", intrinsic.name(), scalar.name()), self.span))
    }

    fn sources(&mut self, arguments: &[ExprId]) -> Result<SmallVec<[Source; 4]>> {
        let source = |&argument| self.value(argument).map(|value| self.source(&leading(&value)));
        arguments.iter().map(source).collect()
    }

    fn atomic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId]) -> Result<Value> {
        let place = self.place(arguments[0])?;
        let is_counter = place.register.file == File::Counter;
        let opcode = self.access_opcode(intrinsic, if is_counter { Scalar::U32 } else { place.ty.scalar() })?;
        let mut sources: SmallVec<[Source; 4]> = match is_counter {
            true => smallvec![Source::whole(self.register_at(&place, place.offset)), Channel::word(0).source()],
            false => smallvec![Source::whole(place.register), self.byte_address(&place, place.offset)],
        };
        #[expect(clippy::wildcard_enum_match_arm, reason = "the others take their arguments as they are")]
        match intrinsic {
            Intrinsic::CounterIncrement => sources.push(Channel::word(1).source()),
            Intrinsic::CounterDecrement => sources.push(Channel::word(TRUE).source()),
            Intrinsic::CounterSubtract => {
                let amount = self.value(arguments[1])?;
                sources.push(self.scalar(Opcode::Ineg, &amount).source());
            }
            _ => sources.extend(self.sources(&arguments[1..])?),
        }
        let before = self.apply(opcode, 1, &sources);
        let gives_after = intrinsic == Intrinsic::CounterDecrement;
        Ok(if gives_after { self.lanewise(Opcode::Uadd, &[&before, &[Channel::word(TRUE)]]) } else { before })
    }

    fn texel(&mut self, intrinsic: Intrinsic, arguments: &[ExprId]) -> Result<Value> {
        let view = self.view(arguments[0])?;
        let opcode = self.access_opcode(intrinsic, view.target.image.scalar)?;
        let mut coordinate = leading(&self.value(arguments[1])?);
        let (sample, data) = arguments[2..].split_at(view.target.image.multisampled.into());
        if let [sample] = *sample {
            coordinate[3] = Some(self.value(sample)?[0]);
        }
        let mut sources = self.sources(data)?;
        sources.insert(0, self.source(&coordinate));
        let variable = self.module.root_variable(arguments[0]).map(|variable| &self.module[variable].decorations);
        let coherent =
            variable.is_some_and(|decorations| decorations.has(Qualifiers::ANY_COHERENT | Qualifiers::VOLATILE));
        let access = |destination, size, sources: &[Source]| Instruction {
            coherent,
            target: Some(view.target),
            ..Instruction::new(opcode, destination, first_lanes(size), sources)
        };
        if opcode == Opcode::Store {
            self.push(access(view.register, 4, &sources));
            return Ok(Value::new());
        }
        sources.insert(0, Source::whole(view.register));
        Ok(self.finish(access(Register::NOTHING, if opcode == Opcode::Load { 4 } else { 1 }, &sources)))
    }

    fn array_length(&mut self, array: ExprId) -> Result<Value> {
        let place = self.place(array)?;
        let (Arrangement::Block(rules), Some(element)) = (place.arrangement, self.module.types.element(place.ty))
        else {
            return Err(lacking("the length of this array", self.span));
        };
        let size = self.apply(Opcode::Resq, 1, &[Source::whole(place.register)]);
        let rest = self.lanewise(Opcode::Uadd, &[&size, &[Channel::word(place.offset.wrapping_neg())]]);
        let count =
            self.lanewise(Opcode::Idiv, &[&rest, &[Channel::word(self.shader.layouts.array_stride(element, rules))]]);
        Ok(self.lanewise(Opcode::Imax, &[&count, &[Channel::word(0)]]))
    }

    fn interpolate(&mut self, opcode: Opcode, arguments: &[ExprId]) -> Result<Value> {
        self.check_type(self.module.ty(arguments[0]))?;
        let (place, position) = (self.place(arguments[0])?, self.sources(&arguments[1..])?);
        self.resolve_choices(&place, &|this: &mut Self, place: &Place| {
            let channels = this.channels(place);
            let mut sources = position.clone();
            sources.insert(0, this.source(&leading(&channels)));
            this.apply(opcode, channels.len(), &sources)
        })
    }
}
