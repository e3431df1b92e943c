//! Intrinsics that each invocation runs on its own. Each leaves its result at the bottom of the stack.

use smallvec::SmallVec;

use super::accesses::Direction;
use super::stand_in::{self, Digest};
use super::{Cause, Cell, Error, Event, Machine, Ran, Use, first_cause};
use crate::intrinsic::{Call, Compute, Meaning, lanes_below};
use crate::library::Takes;
use crate::{BuiltIn, Component, Constant, Effects, ExprId, Intrinsic, Scalar, Storage, Type, VarId};

/// The handle of an image and a coordinate in it, or the handle of an atomic counter alone.
pub(super) type TexelKey = SmallVec<[u64; 5]>;

impl Machine<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], result: Option<VarId>) -> Ran {
        let module = self.module;
        if let Meaning::Unmodelled = intrinsic.meaning() {
            return Err(Error::Unmodelled(intrinsic.name()));
        }
        // Invocations take turns, which satisfies every scope and order.
        let (arguments, _) = intrinsic.split_ordering(module, arguments);
        let out = (0..arguments.len()).find(|&at| intrinsic.takes(at) == Takes::Out);
        let target = result.or(out.and_then(|at| module.root_variable(arguments[at])));
        let inputs: SmallVec<[ExprId; 6]> =
            (0..).zip(arguments).filter(|&(at, _)| Some(at) != out).map(|(_, &argument)| argument).collect();
        if let Meaning::Together(collective) = intrinsic.meaning() {
            return target.map_or(Ok(()), |target| self.collective(collective, &inputs, target));
        }
        if let Meaning::Cooperative(operation) = intrinsic.meaning() {
            self.cooperate(operation, &inputs, target)?;
            let effects = u64::from(intrinsic.effects().contains(Effects::OBSERVABLE));
            self.active_invocations().for_each(|index| self.invocations[index].effects_run += effects);
            return Ok(());
        }
        self.for_each_active(|machine| {
            machine.run_meaning(intrinsic.meaning(), &inputs, target.map(|target| module[target].ty))?;
            machine.own().effects_run += u64::from(intrinsic.effects().contains(Effects::OBSERVABLE));
            target.map_or(Ok(()), |target| machine.set(target, 0))
        })
    }

    /// Makes the current invocation a helper.
    pub(super) fn drop_fragment(&mut self) -> Ran {
        self.own().results.discarded = true;
        let module = self.module;
        for &id in
            module.globals.iter().filter(|&&id| module[id].decorations.built_in == Some(BuiltIn::HelperInvocation))
        {
            self.replace(0, &[Cell::new(1)]);
            self.set(id, 0)?;
        }
        Ok(())
    }

    /// `wanted` is the type of the result, if anything takes that.
    fn run_meaning(&mut self, meaning: Meaning, arguments: &[ExprId], wanted: Option<Type>) -> Ran {
        let ty = arguments.first().map_or(Type::VOID, |&first| self.module.ty(first));
        match meaning {
            Meaning::Nothing | Meaning::Barrier | Meaning::First => self.evaluate_all(arguments)?,
            Meaning::Together(_) | Meaning::Cooperative(_) | Meaning::Unmodelled => {
                unreachable!("the caller has dealt with it")
            }
            Meaning::Computes(compute) => wanted.map_or(Ok(()), |ty| self.compute(compute, arguments, ty))?,
            Meaning::Load | Meaning::Store | Meaning::Exchange | Meaning::Atomic(_) | Meaning::AtomicThenLoad(_) => {
                if ty.is_opaque() {
                    self.image(meaning, arguments, ty)?
                } else {
                    self.memory(meaning, arguments, ty)?
                }
            }
            Meaning::Length => {
                let place = self.locate(arguments[0])?;
                self.replace(0, &[Cell::new(self.count(place, ty).into())]);
            }
            Meaning::Print => self.print(arguments)?,
            Meaning::Emit => self.stream(arguments).and_then(|stream| self.emit(stream))?,
            Meaning::EndPrimitive => {
                self.stream(arguments).and_then(|stream| self.record(Event::EndPrimitive(stream)))?
            }
            Meaning::Discard => self.drop_fragment()?,
        }
        Ok(())
    }

    fn compute(&mut self, compute: Compute, arguments: &[ExprId], result: Type) -> Ran {
        if result.is_cooperative() {
            return self.compute_each(compute, arguments[0], result);
        }
        let mut values = SmallVec::<[Constant; 3]>::new();
        for &argument in arguments {
            let start = self.evaluate(argument)?;
            let bits = self.stack[start..].iter().map(|cell| cell.bits).collect();
            values.push(Constant { ty: self.module.ty(argument), bits });
        }
        let (value, undefined) = match compute(&self.describe_call(&values, result)) {
            Ok(value) => (value, first_cause(&self.stack)),
            Err(cause) => (Constant::zero(result, &self.module.types), first_cause(&self.stack).or(Some(cause))),
        };
        let cells: SmallVec<[Cell; 4]> = value.bits.iter().map(|&bits| Cell { bits, undefined }).collect();
        self.replace(0, &cells);
        Ok(())
    }

    /// Computes each component of a cooperative matrix from that of another.
    fn compute_each(&mut self, compute: Compute, matrix: ExprId, result: Type) -> Ran {
        self.check_sizes(&[matrix], result)?;
        let [from, to] = [self.module.ty(matrix), result].map(|ty| self.module.types.scalar(ty));
        for at in self.evaluate(matrix)?..self.stack.len() {
            let Cell { bits, undefined } = self.stack[at];
            let value = compute(&self.describe_call(&[Component { scalar: from, bits }.into()], to.into()));
            self.stack[at] = value.map_or_else(Cell::undefined, |value| Cell { bits: value.bits[0], undefined });
        }
        Ok(())
    }

    fn describe_call<'a>(&self, arguments: &'a [Constant], result: Type) -> Call<'a> {
        Call {
            arguments,
            result,
            is_helper: self.is_helper(),
            effects_before: self.invocations[self.current].effects_run,
            lane: self.lane(),
            active: self.active,
            subgroup: lanes_below(self.subgroup_size()),
        }
    }

    /// Reads or writes the scalar of type `ty` that the first argument is the place of.
    fn memory(&mut self, meaning: Meaning, arguments: &[ExprId], ty: Type) -> Ran {
        let place = self.locate(arguments[0])?;
        self.load(place, ty)?;
        self.evaluate_all(&arguments[1..])?;
        let (result, stored) = access(meaning, ty.scalar(), self.stack[0], &self.stack[1..]);
        self.replace(0, &[result]);
        self.stack.extend(stored);
        directions(meaning).iter().try_for_each(|&direction| self.touch(arguments[0], place, direction))?;
        stored.map_or(Ok(()), |_| self.store(place, ty, 1))
    }

    fn stream(&mut self, arguments: &[ExprId]) -> Ran<u32> {
        arguments.first().map_or(Ok(0), |&stream| Ok(self.scalar(stream)?.bits as u32))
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
        self.own().results.events.push(event);
        self.claim(size_of::<Event>())
    }

    fn emit(&mut self, stream: u32) -> Ran {
        let (module, outputs) = (self.module, self.gather(Storage::Output)?);
        let mut ids = module.globals.iter().filter(|&&id| module[id].storage == Storage::Output);
        ids.try_for_each(|&id| self.forget(id, Cause::Unwritten))?;
        self.record(Event::Vertex(stream, outputs))
    }

    pub(super) fn spoil(&mut self, cause: Option<Cause>) {
        self.stack.iter_mut().for_each(|cell| cell.undefined = cell.undefined.or(cause));
    }

    /// Reads or writes a texel, or an atomic counter, which is like an image with one texel that starts at zero.
    fn image(&mut self, meaning: Meaning, arguments: &[ExprId], ty: Type) -> Ran {
        self.evaluate_all(arguments)?;
        directions(meaning).iter().try_for_each(|&it| self.touch_handle(self.stack[0].bits, Some(it)))?;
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
        let is_written = if let Meaning::Store = meaning {
            // An atomic store has one component.
            new[..operands.len()].copy_from_slice(operands);
            true
        } else {
            let stored;
            (result[0], stored) = access(meaning, ty.scalar(), old[0], operands);
            stored.inspect(|&stored| new[0] = stored).is_some()
        };
        self.replace(0, &result);
        self.spoil(cause);
        if is_written && !self.is_helper() {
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

fn directions(meaning: Meaning) -> &'static [Direction] {
    match meaning {
        Meaning::Load => &[Direction::Read],
        Meaning::Store => &[Direction::Write],
        _ => &[Direction::Read, Direction::Write],
    }
}

/// What an access to memory that holds `old` gives, and what it stores.
fn access(meaning: Meaning, scalar: Scalar, old: Cell, operands: &[Cell]) -> (Cell, Option<Cell>) {
    let component = |cell: &Cell| Component { scalar, bits: cell.bits };
    let updated = |update: fn(Component, &[Component]) -> Component| {
        let value = update(component(&old), &operands.iter().map(component).collect::<SmallVec<[_; 2]>>());
        Cell { bits: value.bits, undefined: old.undefined.or(first_cause(operands)) }
    };
    match meaning {
        Meaning::Load => (old, None),
        Meaning::Store | Meaning::Exchange => (old, Some(operands[0])),
        Meaning::Atomic(update) => (old, Some(updated(update))),
        Meaning::AtomicThenLoad(update) => (updated(update), Some(updated(update))),
        _ => unreachable!("the caller has matched these"),
    }
}
