//! One function, between the walk that simplifies it and the trees that come of it: a graph in SSA form whose values
//! float, as in a sea of nodes, around structured control flow that does not.
//!
//! Effects and control flow are *steps*, in a tree of *regions*. Everything else is a *value*, which has no position
//! until it is grafted. A value's `scope` is the innermost region that it depends on.
//!
//! # Rules
//!
//! These hold when the walk is done, and [`verify`](crate::verify) checks them in debug builds. They bind the regions
//! that the root holds, directly or not, and the values that their steps reach. The rest is garbage, left by a
//! flattened `if` or by a trial that was taken back, and is never marked live.
//!
//! 1. **Regions form a tree.** Each names the step that holds it as its `parent`, is one deeper than that step's
//!    region, and is closed. Only a loop's `scope` adds to `loop_depth`.
//! 2. **A jump ends its region.** What a loop or switch lists in `jumps` are `Break` and `Continue` steps.
//! 3. **Operands come before their users** in the arena, but for those of a phi. Later steps add values at its
//!    end, and keep a list in that order instead.
//! 4. **Definitions dominate uses.** A step uses a value only inside its scope, and a value's scope lies inside those
//!    of its operands. An anchored value is used only from its `home` on, and loads and results are anchored.
//! 5. **A phi has one operand for each edge** of its merge, in scope there. Each edge is a `Copies` step, which holds
//!    just those pairs of a phi and its operand, less the undefined ones.
//! 6. **Places are no values.** Only a load, a store, an argument and the base of a longer place can be one.
//! 7. **Types fit.** An operation has the type that its row gives, and a phi, load or copy that of its operands. A
//!    gather takes lanes that exist, and none from a gather or a constant vector. A result belongs to the call or
//!    intrinsic at its `home`.

use std::ops::{Index, IndexMut};

use glsl_ir::debug::Provenance;
use glsl_ir::edit::UNSTABLE;
use glsl_ir::{
    Arena, ConstId, Effects, Flags, FunctionId, Hint, Intrinsic, LoopHints, Op, Qualifiers, Roles, SideTable, Span,
    TextureOp, Type, VarId, WriteMask, id,
};
use smallvec::SmallVec;

use crate::build::Glance;

id!(pub(crate) ValueId);
id!(pub(crate) RegionId);
id!(pub(crate) MergeId);

/// How many lists of steps are kept for the regions of later functions, and how long each may be.
const MAX_SPARE_LISTS: usize = 256;
const MAX_SPARE_STEPS: usize = 64;

pub(crate) type Values = SmallVec<[ValueId; 4]>;
pub(crate) type Sites = SmallVec<[Site; 2]>;

/// A copy of `values`. `from_slice` would call `memcpy` even for two.
#[inline]
pub(crate) fn values_of(values: &[ValueId]) -> Values {
    if values.len() > 4 {
        return Values::from_vec(values.to_vec());
    }
    Values::from_buf_and_len(std::array::from_fn(|at| values.get(at).copied().unwrap_or(ValueId(0))), values.len())
}

/// A bit for each lane of a `ty`. All that is no vector has one.
#[inline]
pub(crate) fn all_lanes(ty: Type) -> u8 {
    if ty.has_lanes() { (1 << ty.rows()) - 1 } else { 1 }
}

/// How many lanes such bits stand for. `count_ones` is a dozen instructions on the baseline of x86-64.
#[inline]
pub(crate) fn count_lanes(lanes: u8) -> u8 {
    static COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    COUNTS[usize::from(lanes & 0xF)]
}

/// The moment just before a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    pub region: RegionId,
    pub step: u32,
}

/// Some of the [`UNSTABLE`] qualifiers, in half the room, so that a [`Kind`] fits a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Instability(u32);

impl Instability {
    const SHIFT: u32 = UNSTABLE.bits().trailing_zeros();

    pub fn of(qualifiers: Qualifiers) -> Self {
        const { assert!(UNSTABLE.bits() >> Self::SHIFT <= u32::MAX as u64) };
        Self(((qualifiers & UNSTABLE).bits() >> Self::SHIFT) as u32)
    }

    pub fn qualifiers(self) -> Qualifiers {
        Qualifiers::from_bits_retain(u64::from(self.0) << Self::SHIFT)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Undefined,
    Constant(ConstId),
    /// What a variable holds that never changes.
    Variable(VarId),
    /// A variable in memory. `Part` and `Element` of a place are places, which only loads and steps use.
    Place(VarId),
    /// The place that a reference points to, with the `coherent` and `volatile` that it has from the reference.
    Deref(Instability),
    /// A member, element or column; in a place also a lane.
    Part(u32),
    /// The part of the first operand that the second names.
    Element,
    /// A scalar or vector whose lane `i` is lane `self.0[i]` of operand `i`. No operand is a gather or a constant vector.
    Gather([u8; 4]),
    /// A matrix, array, struct or combined sampler from its parts.
    Compose,
    Operation(Op),
    Texture(TextureOp, Roles),
    /// A pure intrinsic. It is a statement in the IR, so it always gets a temporary.
    Intrinsic(Intrinsic),
    /// Its operand: under `nonuniformEXT`, or as a phi that turned out never to change.
    Copy,
    /// What a place holds at the value's `home`.
    Load,
    /// The operand for the edge by which control came to a merge.
    Phi(MergeId),
    /// The result of the step at the value's `home`.
    Result,
}

/// Over which invocations a value is known to be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Uniformity {
    Constant,
    /// All of one pipeline: it is computed from specialization constants alone, and the driver folds it.
    Specialized,
    /// All of one draw or dispatch: it is computed from uniforms and specialization constants alone.
    Uniform,
    Varying,
}

#[derive(Clone, Debug)]
pub(crate) struct Value {
    pub kind: Kind,
    pub operands: Values,
    pub ty: Type,
    /// The [`all_lanes`] of its type.
    pub all_lanes: u8,
    pub flags: Flags,
    pub glance: Glance,
    pub uniformity: Uniformity,
    pub is_place: bool,
    /// Whether it must be computed at `home`.
    pub is_anchored: bool,
    /// Whether a derivative depends on it. The whole quad must then compute it, so it may not sink below `home`.
    pub feeds_derivative: bool,
    /// Whether some `if` has found it to equal a constant, perhaps one that the walk has left.
    pub is_equated: bool,
    pub scope: RegionId,
    /// Where the walk first met it. What a merge makes for one of its edges has that merge, which is outside its scope.
    pub home: Site,
    /// The first variable that held it, which lends its name.
    pub namesake: Option<VarId>,
}

/// Where control paths meet.
#[derive(Debug)]
pub(crate) struct Merge {
    /// The [`Action::Copies`] on each edge, in the order of the phis' operands.
    pub edges: Sites,
}

#[derive(Debug)]
pub(crate) struct SwitchCase {
    pub labels: SmallVec<[u64; 2]>,
    pub is_default: bool,
    pub region: RegionId,
}

#[derive(Debug)]
pub(crate) enum Action {
    Nothing,
    Store {
        place: ValueId,
        mask: Option<WriteMask>,
        value: ValueId,
    },
    Call {
        function: FunctionId,
        arguments: Values,
        result: Option<ValueId>,
    },
    Intrinsic {
        intrinsic: Intrinsic,
        arguments: Values,
        result: Option<ValueId>,
    },
    /// Keeps a read of memory that others may change, and the loop that may be waiting on it.
    Observe(ValueId),
    /// Gives phis (the first of each pair) their values for one edge, all at once.
    Copies(SmallVec<[(ValueId, ValueId); 4]>),
    If {
        condition: ValueId,
        then: RegionId,
        otherwise: Option<RegionId>,
        hint: Option<Hint>,
    },
    /// `body` and `continuing` are steps 0 and 1 of `scope`, where the loop's phis live.
    Loop {
        scope: RegionId,
        body: RegionId,
        continuing: Option<RegionId>,
        break_if: Option<ValueId>,
        jumps: Sites,
        hints: LoopHints,
        /// Whether it reads a shared variable, and so may be waiting for another invocation.
        may_wait: bool,
    },
    Switch {
        selector: ValueId,
        cases: Vec<SwitchCase>,
        jumps: Sites,
        hint: Option<Hint>,
    },
    Break,
    Continue,
    Return(Option<ValueId>),
    Discard,
}

impl Action {
    /// An edge that has nothing to copy yet.
    pub fn edge() -> Self {
        Self::Copies(SmallVec::new())
    }

    pub fn is_jump(&self) -> bool {
        match self {
            Self::Intrinsic { intrinsic, .. } => intrinsic.effects().contains(Effects::ENDS_INVOCATION),
            other => matches!(other, Self::Break | Self::Continue | Self::Return(_) | Self::Discard),
        }
    }

    /// Replaces each value that it reads, those of `Copies` too.
    pub fn replace_operands(&mut self, successor: impl Fn(ValueId) -> ValueId) {
        let replace = |value: &mut ValueId| *value = successor(*value);
        match self {
            Self::Store { place, value, .. } => [place, value].into_iter().for_each(replace),
            Self::Call { arguments, .. } | Self::Intrinsic { arguments, .. } => arguments.iter_mut().for_each(replace),
            Self::If { condition: value, .. } | Self::Switch { selector: value, .. } | Self::Observe(value) => {
                replace(value)
            }
            Self::Loop { break_if: value, .. } | Self::Return(value) => value.iter_mut().for_each(replace),
            Self::Copies(copies) => copies.iter_mut().for_each(|(_, value)| replace(value)),
            Self::Nothing | Self::Break | Self::Continue | Self::Discard => {}
        }
    }

    /// Calls `visit` on each value that it reads, but for those of `Copies`.
    #[inline]
    pub fn visit_operands(&self, mut visit: impl FnMut(ValueId)) {
        let operands = match self {
            Self::Store { place, value, .. } => &[*place, *value],
            Self::Call { arguments, .. } | Self::Intrinsic { arguments, .. } => &arguments[..],
            Self::If { condition: value, .. } | Self::Switch { selector: value, .. } => &[*value],
            // Twice, so that it gets a temporary.
            Self::Observe(value) => &[*value, *value],
            Self::Loop { break_if: value, .. } | Self::Return(value) => value.as_slice(),
            Self::Nothing | Self::Copies(_) | Self::Break | Self::Continue | Self::Discard => return,
        };
        operands.iter().for_each(|&operand| visit(operand));
    }
}

#[derive(Debug)]
pub(crate) struct Step {
    pub action: Action,
    pub span: Span,
    pub is_live: bool,
}

#[derive(Debug)]
pub(crate) struct Region {
    /// The step that holds it. The root has its own start.
    pub parent: Site,
    /// For the second side of an `if`, the first.
    pub twin: Option<RegionId>,
    pub depth: u16,
    pub loop_depth: u16,
    /// Whether the walk is inside it.
    pub is_open: bool,
    pub is_live: bool,
    pub steps: Vec<Step>,
}

#[derive(Debug, Default)]
pub(crate) struct Graph {
    pub values: Arena<ValueId, Value>,
    pub regions: Arena<RegionId, Region>,
    pub merges: Arena<MergeId, Merge>,
    /// Where each value came from. It is empty unless the module has debug information.
    pub provenances: SideTable<ValueId, Provenance>,
    /// Empty lists, left by the regions of earlier functions.
    spare_steps: Vec<Vec<Step>>,
}

impl Graph {
    /// The function's body.
    pub const ROOT: RegionId = RegionId(0);
    /// The scope of values that the walk has taken back. It is never open, so value numbering does not find them.
    pub const NOWHERE: RegionId = RegionId(1);

    /// Gives an empty graph the two regions that every graph has.
    pub fn start(&mut self, expected_values: usize) {
        debug_assert!(self.regions.is_empty(), "the last function has been cleared away");
        self.values.reserve(expected_values);
        for id in [Self::ROOT, Self::NOWHERE] {
            self.add_region(Site { region: Self::ROOT, step: 0 }, 0, 0);
            (self[id].is_open, self[id].is_live) = (id == Self::ROOT, true);
        }
    }

    /// How many values, regions and steps it has.
    pub fn size(&self) -> usize {
        self.values.len() + self.regions.iter().map(|(_, region)| 1 + region.steps.len()).sum::<usize>()
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        // Backward, so that the next root gets this root's list.
        for region in self.regions.items_mut().iter_mut().rev() {
            if region.steps.capacity() <= MAX_SPARE_STEPS && self.spare_steps.len() < MAX_SPARE_LISTS {
                region.steps.clear();
                self.spare_steps.push(std::mem::take(&mut region.steps));
            }
        }
        self.values.truncate(0);
        self.regions.truncate(0);
        self.merges.truncate(0);
        self.provenances.truncate(0);
    }

    /// Adds an open region without steps.
    pub fn add_region(&mut self, parent: Site, depth: u16, loop_depth: u16) -> RegionId {
        let steps = self.spare_steps.pop().unwrap_or_default();
        self.regions.add(Region { parent, twin: None, depth, loop_depth, is_open: true, is_live: false, steps })
    }

    /// Makes `table` hold `item` for each value, in the memory that it has.
    pub fn refill<T: Clone>(&self, table: &mut SideTable<ValueId, T>, item: T) {
        table.truncate(0);
        table.grow_like(&self.values, item);
    }

    /// Whether the walk may use `value` where it is now.
    #[inline]
    pub fn is_visible(&self, value: ValueId) -> bool {
        self[self[value].scope].is_open
    }

    /// Calls `visit` on each value that a live step reads, but for those of `Copies`.
    pub fn visit_step_operands(&self, mut visit: impl FnMut(ValueId)) {
        for (_, region) in self.regions.iter() {
            region.steps.iter().filter(|step| step.is_live).for_each(|step| step.action.visit_operands(&mut visit));
        }
    }

    /// The value under all `Part`s and `Element`s.
    pub fn path_root(&self, mut value: ValueId) -> ValueId {
        while let Kind::Part(_) | Kind::Element = self[value].kind {
            value = self[value].operands[0];
        }
        value
    }

    /// Whether `inner` is `outer` or lies inside it.
    pub fn encloses(&self, outer: RegionId, mut inner: RegionId) -> bool {
        while self[inner].depth > self[outer].depth {
            inner = self[inner].parent.region;
        }
        inner == outer
    }

    /// The last site that comes before both `first` and `second` on every path to them.
    pub fn common_site(&self, mut first: Site, mut second: Site) -> Site {
        while first.region != second.region {
            let (one, other) = (&self[first.region], &self[second.region]);
            if one.depth >= other.depth {
                first = one.parent;
            }
            if other.depth >= one.depth {
                second = other.parent;
            }
        }
        Site { step: first.step.min(second.step), ..first }
    }
}

macro_rules! index {
    ($($id:ty => $item:ty: |$graph:ident, $key:ident| $place:expr;)*) => {$(
        impl Index<$id> for Graph {
            type Output = $item;

            #[inline]
            fn index(&self, $key: $id) -> &$item {
                let $graph = self;
                &$place
            }
        }

        impl IndexMut<$id> for Graph {
            #[inline]
            fn index_mut(&mut self, $key: $id) -> &mut $item {
                let $graph = self;
                &mut $place
            }
        }
    )*};
}

index! {
    ValueId => Value: |graph, id| graph.values[id];
    RegionId => Region: |graph, id| graph.regions[id];
    MergeId => Merge: |graph, id| graph.merges[id];
    Site => Step: |graph, site| graph.regions[site.region].steps[site.step as usize];
}
