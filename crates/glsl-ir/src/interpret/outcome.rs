//! What a run gives, and how it is gathered and shown.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::inputs::INCOMING;
use super::memory::Place;
use super::{Access, Cell, Machine, Ran};
use crate::text::spelling::Spelled;
use crate::{Component, Op, Scalar, Span, Storage, Type, VarId};

/// Why a value is undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It is an output that nothing has written. That is no fault until it is read.
    Unwritten,
    /// It was read before it was written.
    Uninitialized,
    /// It lies beyond its array, buffer or subgroup.
    OutOfRange,
    /// GLSL does not define this operation on the operands that it got.
    Operation(Op),
    /// A step of an intrinsic overflowed, which GLSL leaves undefined.
    Overflow,
    /// It needs invocations that took another branch, or have ended.
    Divergent,
    /// It is `mediump`, and does not fit in 16 bits.
    Precision,
}

/// What depended on an undefined value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Use {
    /// A branch did, so nothing in the outcome is sure.
    Branch,
    /// The target of a store did, so nothing in the outcome is sure.
    Address,
    /// Some components of the outcome do, and the rest is sure.
    Output,
    /// Not all invocations met at a barrier, so nothing in the outcome is sure.
    Barrier,
}

/// The first time that a run depended on something undefined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undefined {
    /// Where the value came from.
    pub cause: Cause,
    /// What it was used for.
    pub usage: Use,
    /// The statement, or the declaration of the output.
    pub span: Span,
}

/// The components of a value, in the order of [`Constant::bits`](crate::Constant::bits); `None` where undefined.
/// Two are equal if their bits are, or where both are NaN.
#[derive(Clone, Debug, Default)]
pub struct Value(pub Vec<Option<Component>>);

/// Values by name. A block's members are named `instance.member`, or `member` if it has no instance name.
pub type Values = BTreeMap<String, Value>;

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        let bits =
            |it: &Option<Component>| it.map(|it| if it.float().is_nan() { it.with_float(f64::NAN) } else { it }.bits);
        self.0.iter().map(bits).eq(other.0.iter().map(bits))
    }
}

/// Something that happened during a run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A vertex with these outputs was emitted to this stream.
    Vertex(u32, Values),
    /// A primitive ended on this stream.
    EndPrimitive(u32),
    /// `debugPrintfEXT` was called with this format and these values.
    Print(String, Vec<Value>),
}

/// What a run left behind. It displays as lines of `name = components`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The outputs and incoming payloads; none if the fragment was discarded.
    pub outputs: Values,
    /// The members of the storage buffers that the module declares.
    pub storage: Values,
    /// The bytes of the given buffers and of the module's other storage buffers, by set and binding.
    pub buffers: BTreeMap<(u32, u32), Vec<u8>>,
    /// The texels and atomic counters that were written, named as in `image(3, 4)`.
    pub texels: Values,
    /// Emitted vertices and the like, in order.
    pub events: Vec<Event>,
    /// Whether the fragment was discarded or demoted.
    pub discarded: bool,
    /// Whether the run depended on something undefined.
    pub undefined: Option<Undefined>,
}

/// What one invocation left behind. The fields are as in [`Outcome`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// Its outputs.
    pub outputs: Values,
    /// What it emitted or printed.
    pub events: Vec<Event>,
    /// Whether it was discarded, or is a helper.
    pub discarded: bool,
}

/// All that a run shows of a shader's meaning. It displays as an [`Outcome`] does, invocation by invocation.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Observation {
    /// What each invocation left behind.
    pub invocations: Vec<Results>,
    /// What all of them left in memory, and the first use of something undefined.
    pub common: Outcome,
    /// For each storage buffer of `common`, the offsets of its bytes that are undefined.
    pub undefined_bytes: BTreeMap<(u32, u32), Vec<usize>>,
    /// Whether any use of something undefined was one that leaves nothing sure.
    pub is_derailed: bool,
    /// The blocks, textures and images that were read or written, as in `Lights`, `picture` and `Layer[3]`.
    pub descriptors: BTreeSet<String>,
    /// Each access to memory that is `volatile`, `coherent` or `shared`, in order.
    pub accesses: Vec<Access>,
    /// Whether the shader runs for each sample, and not for each fragment.
    pub runs_per_sample: bool,
}

impl Machine<'_> {
    pub(super) fn finish(mut self) -> Ran<Observation> {
        // Fuel is for the shader's own work; gathering is bounded by memory.
        self.fuel = u64::MAX;
        for index in 0..self.invocations.len() {
            self.current = index;
            if !self.is_helper() {
                self.own().results.outputs = self.gather(Storage::Output)?;
            }
            for storage in INCOMING {
                let payloads = self.gather(storage)?;
                self.own().results.outputs.extend(payloads);
            }
        }
        self.seen.common.storage = self.gather(Storage::Buffer)?;
        self.span = Span::default();
        for (key, (ty, cells)) in std::mem::take(&mut self.texels) {
            let value = self.value(cells.iter().take(ty.components()).map(|&cell| (ty.scalar(), cell)))?;
            self.seen.common.texels.insert(self.texel_name(&key), value);
        }
        let mut seen = self.seen;
        seen.common.buffers = self.inputs.buffers.clone();
        for buffer in self.buffers {
            let Some(binding) = buffer.storage_binding else { continue };
            let undefined = (0..buffer.bytes.len()).filter(|&at| buffer.undefined[at].is_some());
            seen.undefined_bytes.insert(binding, undefined.collect());
            seen.common.buffers.insert(binding, buffer.bytes);
        }
        seen.invocations = self.invocations.into_iter().map(|invocation| invocation.results).collect();
        seen.runs_per_sample = self.module.runs_per_sample();
        Ok(seen)
    }

    /// What the globals of one storage hold now.
    pub(super) fn gather(&mut self, storage: Storage) -> Ran<Values> {
        let (module, mut values) = (self.module, Values::new());
        for &id in module.globals.iter().filter(|&&id| module[id].storage == storage) {
            self.span = module[id].span;
            for (name, place, ty) in self.named_parts(id)? {
                let cells = self.typed_cells(place, ty)?;
                values.insert(name, self.value(cells)?);
            }
        }
        Ok(values)
    }

    /// The members of a block, or else the whole variable.
    pub(super) fn named_parts(&mut self, id: VarId) -> Ran<Vec<(String, Place, Type)>> {
        let (module, place) = (self.module, self.home(id)?);
        let (name, ty) = (&module[module[id].name], module[id].ty);
        let Some(block) = module.types.block(ty).filter(|_| !ty.is_array()) else {
            return Ok(vec![(name.to_owned(), place, ty)]);
        };
        let dot = if name.is_empty() { "" } else { "." };
        let members = block.members.iter().zip(0..);
        members
            .map(|(it, at)| Ok((format!("{name}{dot}{}", &module[it.name]), self.part(place, ty, at)?, it.ty)))
            .collect()
    }

    /// Makes `cells` part of the outcome.
    pub(super) fn value(&mut self, cells: impl IntoIterator<Item = (Scalar, Cell)>) -> Ran<Value> {
        let mut components = Vec::new();
        for (scalar, Cell { bits, undefined }) in cells {
            self.depend(undefined.filter(|&cause| cause != Cause::Unwritten), Use::Output);
            components.push(undefined.is_none().then_some(Component { scalar, bits }));
        }
        self.claim(components.len() + 1).map(|()| Value(components))
    }
}

impl fmt::Display for Undefined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.usage {
            Use::Branch => "a branch depends on ",
            Use::Address => "the target of a store depends on ",
            Use::Output => "an output depends on ",
            Use::Barrier => "a barrier depends on ",
        })?;
        match self.cause {
            Cause::Unwritten | Cause::Uninitialized => f.write_str("a value that was read before it was written"),
            Cause::OutOfRange => f.write_str("an index that is out of range"),
            Cause::Overflow => f.write_str("an intrinsic that overflows"),
            Cause::Divergent => f.write_str("an invocation that went another way"),
            Cause::Precision => f.write_str("a `mediump` value that does not fit in 16 bits"),
            Cause::Operation(op) => write!(f, "a `{}` whose result is undefined", op.name()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, component) in self.0.iter().enumerate() {
            f.write_str(if at == 0 { "" } else { ", " })?;
            match component {
                Some(component) => Spelled(*component).fmt(f)?,
                None => f.write_str("undefined")?,
            }
        }
        Ok(())
    }
}

/// Leaves out what is undefined as a whole.
fn write_values(f: &mut fmt::Formatter<'_>, indent: &str, values: &Values) -> fmt::Result {
    let mut written = values.iter().filter(|(_, value)| value.0.iter().any(Option::is_some));
    written.try_for_each(|(name, value)| writeln!(f, "{indent}{} = {value}", name.escape_debug()))
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for event in &self.events {
            match event {
                Event::Vertex(stream, outputs) => {
                    writeln!(f, "vertex on stream {stream}")?;
                    write_values(f, "  ", outputs)?;
                }
                Event::EndPrimitive(stream) => writeln!(f, "end of primitive on stream {stream}")?,
                Event::Print(format, values) => {
                    write!(f, "print {format:?}")?;
                    values.iter().try_for_each(|value| write!(f, " ({value})"))?;
                    writeln!(f)?;
                }
            }
        }
        [&self.outputs, &self.storage, &self.texels].iter().try_for_each(|values| write_values(f, "", values))?;
        f.write_str(if self.discarded { "discarded\n" } else { "" })?;
        self.undefined.iter().try_for_each(|undefined| writeln!(f, "undefined: {undefined}"))
    }
}

impl fmt::Display for Observation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Results { outputs, events, discarded }) in self.invocations.iter().cloned().enumerate() {
            let text = Outcome { outputs, events, discarded, ..Outcome::default() }.to_string();
            text.lines().try_for_each(|line| writeln!(f, "invocation {index}: {line}"))?;
        }

        self.descriptors.iter().try_for_each(|name| writeln!(f, "uses {}", name.escape_debug()))?;
        for Access { invocation, name, is_write, is_volatile } in &self.accesses {
            let verb = if *is_write { "writes" } else { "reads" };
            let kind = if *is_volatile { "volatile" } else { "coherent" };
            writeln!(f, "invocation {invocation} {verb} {kind} {}", name.escape_debug())?;
        }
        f.write_str(if self.runs_per_sample { "runs for each sample\n" } else { "" })?;
        self.common.fmt(f)
    }
}
