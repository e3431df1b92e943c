//! Makes values. Constants fold and rules fire as they are built, and hash-consing gives equal values one number:
//! global value numbering (GVN), which subsumes common subexpression elimination (CSE).

mod aggregates;
mod cost;
mod folding;
mod lanes;
mod matcher;
mod operations;
mod ranges;
#[cfg(test)]
mod rule_tests;
mod rules;

use std::hash::{BuildHasher, Hash, Hasher};

use glsl_ir::debug::Provenance;

use glsl_ir::{Constant, Constants, Flags, Module, Op, Span, StageTraits, Storage, Type};
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};
pub(crate) use lanes::{Lane, Lanes};

use crate::graph::{Action, Graph, Kind, Region, RegionId, Site, Step, Uniformity, Value, ValueId, Values};
use crate::{Options, Transformations};

/// About how many instructions the labels and branches of an `if`, a switch or a loop take.
const CONTROL_COST: u32 = 5;

/// The most scalar operations that sharing may add to a path which had no need of them: one on a `vec4`.
const MAX_SPECULATED_COST: u32 = 4;

/// Where a value may be computed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Motion {
    /// Wherever its operands are known.
    Free,
    /// Only where the source computes it, or later: elsewhere it could read out of range or from an unbound
    /// descriptor, or divide by zero.
    Guarded,
    /// Only just where the source computes it.
    Anchored,
}

pub(crate) struct Builder<'a> {
    pub graph: Graph,
    /// Its constants are on loan to `constants`.
    pub module: &'a Module,
    pub options: &'a Options,
    /// The region that new steps join.
    pub region: RegionId,
    /// The source of new steps.
    pub span: Span,
    /// About how many instructions have been built.
    pub cost: u32,
    /// Whether computations stay where the source has them, for an intrinsic that measures them.
    pub pins_code: bool,
    /// Whether a part of a position is being regrouped. That is done as for speed at either level, since `-Os` gives
    /// some shaders the code of `-O`.
    pub serves_position: bool,
    /// Whether each value gets a [provenance](Graph::provenances).
    pub traces: bool,
    /// Whether the walk is over, and every region is open again. Only `region` then says which values are in scope.
    pub is_revisiting: bool,
    constants: &'a mut Constants,
    /// Each numbered value, with its hash.
    numbered: HashTable<(ValueId, u32)>,
    hasher: DefaultHashBuilder,
    /// How many rules are building their replacements.
    rule_depth: u8,
}

impl<'a> Builder<'a> {
    pub fn new(module: &'a Module, constants: &'a mut Constants, options: &'a Options, expected_values: usize) -> Self {
        Self {
            graph: Graph::new(expected_values),
            module,
            options,
            region: Graph::ROOT,
            span: Span::default(),
            cost: 0,
            pins_code: false,
            serves_position: false,
            traces: false,
            is_revisiting: false,
            constants,
            numbered: HashTable::with_capacity(expected_values),
            hasher: DefaultHashBuilder::default(),
            rule_depth: 0,
        }
    }

    /// Whether the stage can write `gl_Position`.
    #[inline]
    pub fn has_position(&self) -> bool {
        self.module.stage.has(StageTraits::OUTPUTS) && !self.module.stage.has(StageTraits::FRAGMENTS)
    }

    /// The site of the next step.
    #[inline]
    pub fn here(&self) -> Site {
        Site { region: self.region, step: self.graph[self.region].steps.len() as u32 }
    }

    pub fn step(&mut self, action: Action) -> Site {
        let site = self.here();
        self.cost += match action {
            Action::Nothing | Action::Copies(_) => 0,
            Action::If { .. } | Action::Switch { .. } | Action::Loop { .. } => CONTROL_COST,
            _ => 1,
        };
        self.graph[site.region].steps.push(Step { action, span: self.span, is_live: false });
        site
    }

    /// Enters a new region of the next step.
    pub fn open_region(&mut self) -> RegionId {
        let (parent, outer) = (self.here(), &self.graph[self.region]);
        let (depth, loop_depth) = (outer.depth + 1, outer.loop_depth);
        let region = Region { parent, twin: None, depth, loop_depth, is_open: true, is_live: false, steps: Vec::new() };
        self.region = self.graph.regions.add(region);
        self.region
    }

    /// Enters the region of the next step that holds a loop's phis, body and continuing block.
    pub fn open_loop_scope(&mut self) -> RegionId {
        let scope = self.open_region();
        self.graph[scope].loop_depth += 1;
        scope
    }

    pub fn close_region(&mut self) {
        let region = &mut self.graph[self.region];
        region.is_open = false;
        self.region = region.parent.region;
    }

    #[inline]
    pub fn ty(&self, value: ValueId) -> Type {
        self.graph[value].ty
    }

    #[inline]
    pub fn kind(&self, value: ValueId) -> Kind {
        self.graph[value].kind
    }

    #[inline]
    pub fn as_constant(&self, value: ValueId) -> Option<&Constant> {
        match self.kind(value) {
            Kind::Constant(id) => Some(&self.constants[id]),
            _ => None,
        }
    }

    pub fn constant(&mut self, constant: impl Into<Constant>) -> ValueId {
        let constant = constant.into();
        let ty = constant.ty;
        let id = self.constants.intern(constant);
        self.leaf(Kind::Constant(id), ty, Flags::empty())
    }

    pub fn undefined(&mut self, ty: Type) -> ValueId {
        self.leaf(Kind::Undefined, ty, Flags::empty())
    }

    #[inline]
    pub fn leaf(&mut self, kind: Kind, ty: Type, flags: Flags) -> ValueId {
        self.numbered(kind, &[], ty, flags, Motion::Free)
    }

    /// The one value of this description, unless the walk has left the region that it needs.
    pub fn numbered(&mut self, kind: Kind, operands: &[ValueId], ty: Type, flags: Flags, motion: Motion) -> ValueId {
        let is_computed = matches!(kind, Kind::Operation(_) | Kind::Texture(..) | Kind::Intrinsic(_));
        let motion = if is_computed && self.pins_code { Motion::Anchored } else { motion };
        if is_computed && !self.options.allows(Transformations::NUMBER) {
            return self.unique(kind, operands, ty, flags, motion);
        }
        let mut hasher = self.hasher.build_hasher();
        (kind, ty).hash(&mut hasher);
        // The operands of a float sum keep their order, which decides what a driver fuses. Either order is the
        // same value, unless a position could then get its order from other code.
        let is_unordered = is_float_sum(kind, ty) && !flags.contains(Flags::INVARIANT) && !self.has_position();
        match *operands {
            [left, right] if is_unordered => (left.min(right), left.max(right)).hash(&mut hasher),
            _ => operands.iter().for_each(|operand| operand.hash(&mut hasher)),
        }
        let short = hasher.finish() as u32;
        // The table takes its tags from the top bits and its buckets from the bottom ones.
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let (graph, here) = (&self.graph, self.region);
        let is_equal = |&(id, hash): &(ValueId, u32)| {
            let value = &graph[id];
            hash == short
                && value.kind == kind
                && value.ty == ty
                && value.flags == flags
                && (value.operands[..] == *operands || is_unordered && value.operands[..] == [operands[1], operands[0]])
        };
        let is_in_scope = |id: ValueId| !self.is_revisiting || graph.encloses(graph[id].scope, here);
        let id = graph.values.next_id();
        match self.numbered.entry(spread(short), is_equal, |&(_, hash)| spread(hash)) {
            Entry::Occupied(entry) if can_reuse(graph, entry.get().0, here) && is_in_scope(entry.get().0) => {
                return entry.get().0;
            }
            Entry::Occupied(entry) if is_also_in_twin(graph, entry.get().0, here, motion) => {
                let shared = entry.get().0;
                return self.move_before_twins(shared, motion);
            }
            Entry::Occupied(mut entry) => entry.get_mut().0 = id,
            Entry::Vacant(entry) => drop(entry.insert((id, short))),
        }
        self.unique(kind, operands, ty, flags, motion)
    }

    #[cold]
    fn move_before_twins(&mut self, id: ValueId, motion: Motion) -> ValueId {
        let home = self.graph[self.region].parent;
        let scope =
            if motion == Motion::Free { innermost_scope(&self.graph, &self.graph[id].operands) } else { home.region };
        (self.graph[id].home, self.graph[id].scope) = (home, scope);
        id
    }

    /// A value that equals no other.
    pub fn unique(&mut self, kind: Kind, operands: &[ValueId], ty: Type, flags: Flags, motion: Motion) -> ValueId {
        let graph = &self.graph;
        let scope = if motion == Motion::Free { innermost_scope(graph, operands) } else { self.region };
        let is_place = match kind {
            Kind::Part(_) | Kind::Element => graph[operands[0]].is_place,
            _ => matches!(kind, Kind::Place(_) | Kind::Deref(_)),
        };
        self.cost += match kind {
            Kind::Undefined | Kind::Constant(_) | Kind::Variable(_) | Kind::Place(_) | Kind::Copy => 0,
            Kind::Part(_) | Kind::Element if ty.is_aggregate() => 0,
            _ => 1,
        };
        let uniformity = self.uniformity_of(kind, operands);
        let (home, is_anchored, operands) = (self.here(), motion == Motion::Anchored, Values::from_slice(operands));
        if self.traces {
            self.graph.provenances.add(Provenance { span: self.span, holder: None });
        }
        self.graph.values.add(Value {
            kind,
            operands,
            ty,
            flags,
            uniformity,
            is_place,
            is_anchored,
            feeds_derivative: false,
            scope,
            home,
            namesake: None,
        })
    }

    #[inline]
    fn uniformity_of(&self, kind: Kind, operands: &[ValueId]) -> Uniformity {
        match kind {
            Kind::Undefined | Kind::Constant(_) => Uniformity::Constant,
            Kind::Variable(id) if self.module[id].storage == Storage::SpecConstant => Uniformity::Specialized,
            Kind::Variable(id) if self.module.is_same_for_a_draw(id) => Uniformity::Uniform,
            Kind::Part(_) | Kind::Element | Kind::Gather(_) | Kind::Compose | Kind::Operation(_) | Kind::Copy => {
                operands.iter().map(|&operand| self.graph[operand].uniformity).fold(Uniformity::Constant, Ord::max)
            }
            _ => Uniformity::Varying,
        }
    }

    /// Notes that a derivative is taken of `value`, and so of all that it is computed from.
    pub fn feed_derivative(&mut self, value: ValueId) {
        let mut pending = Values::from_slice(&[value]);
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut self.graph[id].feeds_derivative, true) {
                pending.extend_from_slice(&self.graph[id].operands);
            }
        }
    }

    /// See [`precision_holding`].
    pub fn precision_holding(&self, parts: &[ValueId], declared: Flags) -> Flags {
        precision_holding(&self.graph, self.constants, parts, declared)
    }
}

#[inline]
fn is_float_sum(kind: Kind, ty: Type) -> bool {
    kind == Kind::Operation(Op::Add) && ty.is_float()
}

/// The precision of a value that is put together from `parts`, and that the source holds in the precision `declared`.
#[inline]
pub(crate) fn precision_holding(graph: &Graph, constants: &Constants, parts: &[ValueId], declared: Flags) -> Flags {
    let parts = parts.iter().filter_map(|&part| match graph[part].kind {
        Kind::Undefined => None,
        Kind::Constant(id) => Some((Flags::empty(), Some(&constants[id]))),
        _ => Some((graph[part].flags, None)),
    });
    Flags::holding(parts, declared)
}

/// Sharing a value between two branches moves it before both. Only a cheap one may move to where neither would run.
fn can_reuse(graph: &Graph, id: ValueId, here: RegionId) -> bool {
    let value = &graph[id];

    let home = &graph[value.home.region];
    graph.is_visible(id)
        && (home.is_open || home.parent == graph[here].parent || cost::in_scalars(graph, id) <= MAX_SPECULATED_COST)
}

/// Whether the other side of the `if` has the value too, and both sides are sure to compute it if that matters.
fn is_also_in_twin(graph: &Graph, id: ValueId, here: RegionId, motion: Motion) -> bool {
    let value = &graph[id];
    let is_certain = value.home == Site { region: value.scope, step: 0 } && graph[here].steps.is_empty();
    graph[here].twin == Some(value.scope)
        && value.operands.iter().all(|&operand| graph.is_visible(operand))
        && (motion == Motion::Free || is_certain)
}

#[inline]
fn innermost_scope(graph: &Graph, values: &[ValueId]) -> RegionId {
    let deeper = |one: RegionId, other: RegionId| {
        if one != other && graph[other].depth > graph[one].depth { other } else { one }
    };
    values.iter().map(|&value| graph[value].scope).fold(Graph::ROOT, deeper)
}
