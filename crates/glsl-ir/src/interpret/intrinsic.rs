//! Intrinsics, for an invocation that is alone. Each leaves its result at the bottom of the stack.

use smallvec::SmallVec;

use super::stand_in::{self, Digest};
use super::{Cause, Cell, Event, Machine, Ran, Use, first_cause};
use crate::{Argument, Component, ExprId, Intrinsic, Scalar, Storage, Type};

/// The handle of an image and a coordinate in it, or the handle of an atomic counter alone.
pub(super) type TexelKey = SmallVec<[u64; 5]>;

impl Machine<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId]) -> Ran {
        let ty = arguments.first().map_or(Type::VOID, |&first| self.module.ty(first));
        match intrinsic.arguments().first() {
            Some(Argument::Texel) => self.image(intrinsic, arguments, ty),
            Some(Argument::Memory) if ty == Type::ATOMIC_COUNTER => self.image(intrinsic, arguments, ty),
            Some(Argument::Memory) => {
                let place = self.locate(arguments[0])?;
                self.load(place, ty)?;
                self.evaluate_all(&arguments[1..])?;
                let (old, new) = atomic(intrinsic, ty.scalar(), self.stack[0], &self.stack[1..]);
                self.replace(0, &[old, new]);
                self.store(place, ty, 1)
            }
            Some(Argument::RuntimeArray) => {
                let place = self.locate(arguments[0])?;
                self.replace(0, &[Cell::new(self.count(place, ty).into())]);
                Ok(())
            }
            Some(Argument::Format) => self.print(arguments),
            _ => self.evaluate_all(arguments).and_then(|()| self.on_values(intrinsic, ty)),
        }
    }

    fn print(&mut self, arguments: &[ExprId]) -> Ran {
        let format = self.module.strings[self.scalar(arguments[0])?.bits as usize].clone();
        let values = arguments[1..].iter().map(|&argument| {
            let (start, scalar) = (self.evaluate(argument)?, self.module.ty(argument).scalar());
            let cells = self.stack.split_off(start);
            self.value(cells.into_iter().map(|cell| (scalar, cell)))
        });
        let values = values.collect::<Ran<_>>()?;
        self.claim(format.len())?;
        self.record(Event::Print(format, values))
    }

    fn record(&mut self, event: Event) -> Ran {
        self.outcome.events.push(event);
        self.claim(size_of::<Event>())
    }

    fn emit(&mut self, stream: u32) -> Ran {
        let (module, outputs) = (self.module, self.gather(Storage::Output)?);
        let mut ids = module.globals.iter().filter(|&&id| module[id].storage == Storage::Output);
        ids.try_for_each(|&id| self.forget(id, Cause::Unwritten))?;
        self.record(Event::Vertex(stream, outputs))
    }

    /// The arguments are on the stack, and the first has type `ty`.
    fn on_values(&mut self, intrinsic: Intrinsic, ty: Type) -> Ran {
        use Intrinsic::*;
        let [first, last] = [self.stack.first(), self.stack.last()].map(|cell| cell.copied().unwrap_or(Cell::new(0)));
        let own_bit = Cell { bits: first.bits & 1, ..first };
        let beyond_if = |is_beyond: bool, cell: Cell| cell.undefined.or(is_beyond.then_some(Cause::OutOfRange));
        let splat = |value: Component| [Cell::new(value.bits); 4];
        match intrinsic {
            Demote => self.outcome.discarded = true,
            IsHelperInvocation => self.replace(0, &[Cell::new(self.outcome.discarded.into())]),
            EmitVertex | EmitStreamVertex => self.emit(first.bits as u32)?,
            EndPrimitive | EndStreamPrimitive => self.record(Event::EndPrimitive(first.bits as u32))?,
            SubgroupElect | SubgroupAllEqual | AllInvocationsEqual => self.replace(0, &[Cell::new(1)]),
            SubgroupBallot => self.stack.resize(4, Cell::new(0)),
            SubgroupInverseBallot | SubgroupBallotBitCount | SubgroupBallotInclusiveBitCount => self.stack[0] = own_bit,
            SubgroupBallotExclusiveBitCount => self.stack[0] = Cell::new(0),
            SubgroupBallotBitExtract => {
                self.stack[0] = Cell { undefined: first.undefined.or(beyond_if(last.bits != 0, last)), ..own_bit };
            }
            SubgroupBallotFindLsb | SubgroupBallotFindMsb => {
                self.stack[0] = Cell { bits: 0, undefined: beyond_if(own_bit.bits == 0, first) };
            }
            ReadInvocation
            | SubgroupBroadcast
            | SubgroupShuffle
            | SubgroupShuffleXor
            | SubgroupShuffleUp
            | SubgroupShuffleDown
            | SubgroupQuadBroadcast => self.spoil(beyond_if(last.bits != 0, last)),
            SubgroupQuadSwapHorizontal | SubgroupQuadSwapVertical | SubgroupQuadSwapDiagonal => {
                self.spoil(Some(Cause::OutOfRange));
            }
            _ if let Some(value) = identity(intrinsic, ty.scalar()) => self.replace(0, &splat(value)),
            // A barrier does nothing. An interpolation, vote, reduction or inclusive scan gives its first argument.
            _ => {}
        }
        Ok(())
    }

    fn spoil(&mut self, cause: Option<Cause>) {
        self.stack.iter_mut().for_each(|cell| cell.undefined = cell.undefined.or(cause));
    }

    /// Reads or writes a texel, or an atomic counter, which is like an image with one texel that starts at zero.
    fn image(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], ty: Type) -> Ran {
        self.evaluate_all(arguments)?;
        let image = ty.as_image();
        let length = 1 + image.map_or(0, |image| usize::from(image.coordinates()) + usize::from(image.multisampled));
        let (address, operands) = self.stack.split_at(length);
        let (key, cause): (TexelKey, _) = (address.iter().map(|cell| cell.bits).collect(), first_cause(address));
        let (ty, old) = self.texels.get(&key).copied().unwrap_or_else(|| match image {
            Some(image) => (
                Type::vector(image.scalar, 4),
                stand_in::texel(image.scalar, key.iter().copied().fold(Digest(0), Digest::with)),
            ),
            None => (Type::UINT, [Cell::new(0); 4]),
        });
        let (mut result, mut new) = (old, old);
        match intrinsic {
            Intrinsic::ImageLoad | Intrinsic::CounterRead => {}
            Intrinsic::ImageStore => new.copy_from_slice(operands),
            _ => (result[0], new[0]) = atomic(intrinsic, ty.scalar(), old[0], operands),
        }
        self.replace(0, &result);
        self.spoil(cause);
        if !matches!(intrinsic, Intrinsic::ImageLoad | Intrinsic::CounterRead) && !self.outcome.discarded {
            self.depend(cause, Use::Address);
            if cause.is_none() && self.texels.insert(key, (ty, new)).is_none() {
                self.claim(new.len())?;
            }
        }
        Ok(())
    }

    /// As in `counter`, `image(3, 4)` and `images[1](3, 4)`, where the index counts all components of the variable.
    pub(super) fn texel_name(&self, key: &TexelKey) -> String {
        let mut name = match self.resources.get(&key[0]).map(|&(id, index)| (&self.module[id], index)) {
            Some((variable, index)) if variable.ty.is_aggregate() => {
                format!("{}[{index}]", &self.module[variable.name])
            }
            Some((variable, _)) => self.module[variable.name].to_owned(),
            None => String::new(),
        };
        if key.len() > 1 {
            let coordinate: Vec<_> = key[1..].iter().map(|&bits| (bits as i32).to_string()).collect();
            name += &format!("({})", coordinate.join(", "));
        }
        name
    }
}

/// The result of an atomic operation, and what it stores.
fn atomic(intrinsic: Intrinsic, scalar: Scalar, old: Cell, operands: &[Cell]) -> (Cell, Cell) {
    use Intrinsic::*;
    let component = |cell: Cell| Component { scalar, bits: cell.bits };
    let operand = operands.first().copied().unwrap_or(Cell::new(1));
    let (a, b) = (component(old), component(operand));
    let value = match intrinsic {
        AtomicExchange | ImageAtomicExchange => return (old, operand),
        AtomicCompSwap | ImageAtomicCompSwap if a == b => component(operands[1]),
        AtomicAdd | ImageAtomicAdd | CounterIncrement => a + b,
        CounterDecrement | CounterSubtract => a - b,
        AtomicMin | ImageAtomicMin if b < a => b,
        AtomicMax | ImageAtomicMax if a < b => b,
        AtomicAnd | ImageAtomicAnd => a & b,
        AtomicOr | ImageAtomicOr => a | b,
        AtomicXor | ImageAtomicXor => a ^ b,
        _ => a,
    };
    let new = Cell { bits: value.bits, undefined: old.undefined.or(first_cause(operands)) };
    (if intrinsic == CounterDecrement { new } else { old }, new)
}

/// What an exclusive scan gives its first invocation.
fn identity(intrinsic: Intrinsic, scalar: Scalar) -> Option<Component> {
    let ones = Component::from_bits(scalar, u64::MAX);
    let (lowest, highest) = match scalar {
        _ if scalar.is_float() => (ones.with_float(f64::NEG_INFINITY), ones.with_float(f64::INFINITY)),
        _ if scalar.is_signed() => {
            (!Component::from_bits(scalar, ones.bits >> 1), Component::from_bits(scalar, ones.bits >> 1))
        }
        _ => (!ones, ones),
    };
    Some(match intrinsic {
        Intrinsic::SubgroupExclusiveAdd | Intrinsic::SubgroupExclusiveOr | Intrinsic::SubgroupExclusiveXor => !ones,
        Intrinsic::SubgroupExclusiveMul => Component::from(1).convert(scalar),
        Intrinsic::SubgroupExclusiveMin => highest,
        Intrinsic::SubgroupExclusiveMax => lowest,
        Intrinsic::SubgroupExclusiveAnd => ones,
        _ => return None,
    })
}
