//! Runs one invocation of a valid module, and says whether what came out depended on anything undefined.
//!
//! Each component is defined or not on its own, so a dead value or a lane that `csel` does not pick does no harm.
//! The invocation is alone in its workgroup and subgroup, and its derivatives are zero. A texture or image gives
//! values that depend on its variable's name and on every operand, and are the same on every host.

mod control;
mod evaluate;
mod inputs;
mod intrinsic;
mod memory;
mod outcome;
mod stand_in;

use std::collections::BTreeMap;
use std::fmt;

use hashbrown::HashMap;

pub use self::inputs::{InputError, Inputs, buffer_address};
pub use self::outcome::{Cause, Event, Outcome, Undefined, Use, Value, Values};
use crate::layout::Layouts;
use crate::{Constant, Module, SideTable, Span, Type, VarId};

/// How many components, or bytes of buffers, one run may hold.
pub const MAX_MEMORY: usize = 1 << 22;

/// Why a run did not reach its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The module has no `main`, or calls a function that has no body.
    NotLinked,
    /// It needs more than [`Inputs::fuel`].
    OutOfFuel,
    /// It needs more than [`MAX_MEMORY`].
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotLinked => "the shader lacks `main`, or a function that it calls",
            Self::OutOfFuel => "the shader ran out of fuel",
            Self::OutOfMemory => "the shader's variables are too large to run it",
        })
    }
}

impl std::error::Error for Error {}

type Ran<T = ()> = Result<T, Error>;

/// Runs `main` of a [valid](crate::validate) module.
pub fn run(module: &Module, inputs: &Inputs) -> Result<Outcome, Error> {
    let mut machine = Machine {
        module,
        inputs,
        layouts: Layouts::new(module),
        specialized: inputs.specialize(module),
        sizes: HashMap::new(),
        homes: module.variables.side_table(None),
        cells: Vec::with_capacity(256),
        stack: Vec::with_capacity(64),
        buffers: Vec::new(),
        buffer_ids: HashMap::new(),
        resources: HashMap::new(),
        texels: BTreeMap::new(),
        effects_run: 0,
        fuel: inputs.fuel,
        room: MAX_MEMORY,
        span: Span::default(),
        outcome: Outcome::default(),
    };
    machine.apply_inputs()?;
    machine.run_main()?;
    machine.finish()
}

/// One component. Where it is undefined, its bits are those that folding would pick, or zero.
#[derive(Clone, Copy)]
struct Cell {
    bits: u64,
    undefined: Option<Cause>,
}

impl Cell {
    const fn new(bits: u64) -> Self {
        Self { bits, undefined: None }
    }

    const fn undefined(cause: Cause) -> Self {
        Self { bits: 0, undefined: Some(cause) }
    }
}

/// Why the first of `cells` that is undefined is so.
fn first_cause(cells: &[Cell]) -> Option<Cause> {
    cells.iter().find_map(|cell| cell.undefined)
}

struct Machine<'m> {
    module: &'m Module,
    inputs: &'m Inputs,
    layouts: Layouts<'m>,
    specialized: HashMap<VarId, Constant>,
    /// The components of each array and struct that has been measured.
    sizes: HashMap<Type, usize>,
    /// Where each variable starts in `cells`, once it is used. No call is recursive, so a local needs only one home.
    homes: SideTable<VarId, Option<u32>>,
    cells: Vec<Cell>,
    /// The values of expressions.
    stack: Vec<Cell>,
    buffers: Vec<memory::Buffer>,
    buffer_ids: HashMap<memory::BufferKey, usize>,
    /// The variable, and the component of it, that each handle of an opaque value stands for.
    resources: HashMap<u64, (VarId, usize)>,
    /// What was written to images and atomic counters.
    texels: BTreeMap<intrinsic::TexelKey, (Type, [Cell; 4])>,
    /// How many observable intrinsics have run.
    effects_run: u64,
    fuel: u64,
    /// What is left of [`MAX_MEMORY`].
    room: usize,
    /// The statement that is running.
    span: Span,
    outcome: Outcome,
}

impl Machine<'_> {
    #[inline]
    fn burn(&mut self, fuel: usize) -> Ran {
        self.fuel = self.fuel.checked_sub(fuel as u64).ok_or(Error::OutOfFuel)?;
        Ok(())
    }

    fn claim(&mut self, room: usize) -> Ran {
        self.room = self.room.checked_sub(room).ok_or(Error::OutOfMemory)?;
        Ok(())
    }

    /// Records that something depended on an undefined value, if there is a `cause`. The first such use counts.
    fn depend(&mut self, cause: Option<Cause>, usage: Use) {
        if let Some(cause) = cause {
            self.outcome.undefined.get_or_insert(Undefined { cause, usage, span: self.span });
        }
    }
}
