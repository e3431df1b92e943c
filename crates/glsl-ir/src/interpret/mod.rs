//! Runs a valid module, and says whether what came out depended on anything undefined.
//!
//! Each component is defined or not on its own, so a dead value or a lane that `csel` does not pick does no harm.
//! A texture or image gives values that depend on its variable's name and on every operand, and are the same on every
//! host.
//!
//! An invocation runs alone, with derivatives of zero, or in a [`Group`]. There the invocations of a subgroup run in
//! step with maximal reconvergence, and the subgroups take turns.

mod accesses;
mod control;
mod cooperative;
mod evaluate;
mod group;
mod inputs;
mod intrinsic;
mod memory;
mod outcome;
mod precision;
mod quad;
mod stand_in;
mod subgroup;

use std::collections::BTreeMap;
use std::fmt;

use hashbrown::{HashMap, HashSet};

pub use self::accesses::Access;
pub use self::group::{Group, Member};
pub use self::inputs::{InputError, Inputs, buffer_address};
pub use self::outcome::{Cause, Event, Observation, Outcome, Results, Undefined, Use, Value, Values};
pub use self::precision::Mediump;
use crate::intrinsic::Lanes;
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
    /// The subgroup size is no power of two from 4 to 128.
    SubgroupSize,
    /// It calls what only a device can run, such as `traceRayEXT`.
    Unmodelled(&'static str),
    /// It uses something else that only a device can run, such as sparse lookups.
    Lacks(&'static str),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotLinked => "the shader lacks `main`, or a function that it calls",
            Self::OutOfFuel => "the shader ran out of fuel",
            Self::OutOfMemory => "the shader's variables are too large to run it",
            Self::SubgroupSize => "a subgroup's size is a power of two from 4 to 128",
            Self::Unmodelled(name) => return write!(f, "the interpreter cannot run `{name}`"),
            Self::Lacks(what) => return write!(f, "the interpreter cannot run {what}"),
        })
    }
}

impl std::error::Error for Error {}

type Ran<T = ()> = Result<T, Error>;

/// Runs one invocation of `main` of a [valid](crate::validate) module.
pub fn run(module: &Module, inputs: &Inputs) -> Result<Outcome, Error> {
    let Observation { mut invocations, common, .. } = Machine::new(module, inputs, None).run()?;
    let Results { outputs, events, discarded } = invocations.swap_remove(0);
    Ok(Outcome { outputs, events, discarded, ..common })
}

/// Runs a group of invocations, or one alone, and also records the memory that they touch.
pub fn observe(module: &Module, inputs: &Inputs, group: Option<&Group>) -> Result<Observation, Error> {
    Machine { records_accesses: true, ..Machine::new(module, inputs, group) }.run()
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

/// What one invocation has to itself.
struct Invocation {
    /// Where each variable starts in `cells`, once it is used. No call is recursive, so a local needs only one home.
    homes: SideTable<VarId, Option<u32>>,
    /// How many observable intrinsics it has run.
    effects_run: u64,
    /// Whether it has been ended by `discard` or the like.
    is_killed: bool,
    results: Results,
}

struct Machine<'m> {
    module: &'m Module,
    inputs: &'m Inputs,
    group: Option<&'m Group>,
    invocations: Vec<Invocation>,
    /// The invocation whose expressions are being evaluated.
    current: usize,
    /// The invocations of its subgroup that run the statement.
    active: Lanes,
    layouts: Layouts<'m>,
    specialized: HashMap<VarId, Constant>,
    /// The components of each array and struct that has been measured.
    sizes: HashMap<Type, usize>,
    /// The homes of the variables that all invocations share.
    common_homes: HashMap<VarId, u32>,
    cells: Vec<Cell>,
    /// The values of expressions.
    stack: Vec<Cell>,
    buffers: Vec<memory::Buffer>,
    buffer_ids: HashMap<memory::BufferKey, usize>,
    /// The variable, and the component of it, that each handle of an opaque value stands for.
    resources: HashMap<u64, (VarId, usize)>,
    /// What was written to images and atomic counters.
    texels: BTreeMap<intrinsic::TexelKey, (Type, [Cell; 4])>,
    records_accesses: bool,
    /// Whether a function is running that an intrinsic has called.
    is_called_back: bool,
    /// The variables, and the elements of them, that are in the record of descriptors.
    used_descriptors: HashSet<(VarId, usize)>,
    fuel: u64,
    /// What is left of [`MAX_MEMORY`].
    room: usize,
    /// The statement that is running.
    span: Span,
    seen: Observation,
}

impl<'m> Machine<'m> {
    fn new(module: &'m Module, inputs: &'m Inputs, group: Option<&'m Group>) -> Self {
        Self {
            module,
            inputs,
            group,
            invocations: Vec::new(),
            current: 0,
            active: 0,
            layouts: Layouts::new(module),
            specialized: inputs.specialize(module),
            sizes: HashMap::new(),
            common_homes: HashMap::new(),
            cells: Vec::with_capacity(256),
            stack: Vec::with_capacity(64),
            buffers: Vec::new(),
            buffer_ids: HashMap::new(),
            resources: HashMap::new(),
            texels: BTreeMap::new(),
            records_accesses: false,
            is_called_back: false,
            used_descriptors: HashSet::new(),
            fuel: inputs.fuel,
            room: MAX_MEMORY,
            span: Span::default(),
            seen: Observation::default(),
        }
    }

    fn run(mut self) -> Ran<Observation> {
        // Even a decoration or a mode may change what the rest means.
        if let Some(spirv) = self.module.spirv.first() {
            return Err(Error::Unmodelled(spirv.word.name()));
        }
        self.create_invocations()?;
        self.apply_inputs()?;
        self.run_subgroups()?;
        self.finish()
    }

    /// The invocation whose expressions are being evaluated.
    #[inline]
    fn own(&mut self) -> &mut Invocation {
        &mut self.invocations[self.current]
    }

    /// Whether that is a helper, which writes no memory.
    fn is_helper(&self) -> bool {
        self.invocations[self.current].results.discarded
    }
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
            self.seen.common.undefined.get_or_insert(Undefined { cause, usage, span: self.span });
            self.seen.is_derailed |= usage != Use::Output;
        }
    }
}
