//! Makes values. Constants fold and rules fire as they are built, and hash-consing gives equal values one number:
//! global value numbering (GVN), which subsumes common subexpression elimination (CSE).

mod aggregates;
mod cost;
mod filter;
mod folding;
mod lanes;
mod matcher;
mod numbering;
mod operations;
mod ranges;
#[cfg(test)]
mod rule_tests;
mod rules;

pub(crate) use filter::Glance;
use glsl_ir::debug::Provenance;
use glsl_ir::{Component, Constant, Constants, Flags, Module, Span, Stage, StageTraits, Storage, Type};
pub(crate) use lanes::{Lane, Lanes};
use numbering::Numbering;
use smallvec::SmallVec;

use crate::Options;
use crate::graph::{Action, Graph, Kind, RegionId, Site, Step, Uniformity, Value, ValueId, all_lanes, values_of};

/// About how many instructions the labels and branches of an `if`, a switch or a loop take.
const CONTROL_COST: u32 = 5;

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

/// What a builder fills. Its memory serves one function after another.
#[derive(Default)]
pub(crate) struct Tables {
    pub graph: Graph,
    numbering: Numbering,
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
    numbering: Numbering,
    /// How many rules are building their replacements.
    rule_depth: u8,
}

impl<'a> Builder<'a> {
    /// The graph of `tables` is empty.
    pub fn new(
        module: &'a Module,
        constants: &'a mut Constants,
        options: &'a Options,
        tables: Tables,
        expected_values: usize,
    ) -> Self {
        let Tables { mut graph, mut numbering } = tables;
        graph.start(expected_values);
        numbering.start(expected_values);
        Self {
            graph,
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
            numbering,
            rule_depth: 0,
        }
    }

    pub fn finish(self) -> Tables {
        Tables { graph: self.graph, numbering: self.numbering }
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
        self.region = self.graph.add_region(parent, depth, loop_depth);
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

    #[inline]
    pub fn is_constant(&self, value: ValueId) -> bool {
        matches!(self.kind(value), Kind::Constant(_))
    }

    pub fn constant(&mut self, constant: Constant) -> ValueId {
        let id = self.constants.intern(constant);
        self.interned(id)
    }

    pub fn scalar(&mut self, component: Component) -> ValueId {
        let id = self.constants.intern_scalar(component);
        self.interned(id)
    }

    pub fn undefined(&mut self, ty: Type) -> ValueId {
        self.numbered(Kind::Undefined, &[], ty, Flags::empty(), Motion::Free)
    }

    /// A value that equals no other.
    #[inline(never)]
    pub fn unique(&mut self, kind: Kind, operands: &[ValueId], ty: Type, flags: Flags, motion: Motion) -> ValueId {
        self.add(kind, operands, ty, flags, motion)
    }

    #[inline(always)]
    fn add(&mut self, kind: Kind, operands: &[ValueId], ty: Type, flags: Flags, motion: Motion) -> ValueId {
        use Uniformity::{Constant, Specialized, Uniform, Varying};
        let (innermost, inherited) = self.inherited(operands);
        let (mut is_place, mut glance) = (false, Glance::OTHER);
        let (cost, uniformity) = match kind {
            Kind::Operation(op) => {
                glance = Glance::of_operation(op);
                (1, inherited)
            }
            Kind::Gather(_) | Kind::Compose => (1, inherited),
            Kind::Part(_) | Kind::Element => {
                is_place = self.graph[operands[0]].is_place;
                (u32::from(!ty.is_aggregate()), inherited)
            }
            Kind::Copy => (0, inherited),
            Kind::Undefined | Kind::Constant(_) => (0, Constant),
            Kind::Variable(id) if self.module[id].storage == Storage::SpecConstant => (0, Specialized),
            Kind::Variable(id) => (0, if self.module.is_same_for_a_draw(id) { Uniform } else { Varying }),
            Kind::Place(_) | Kind::Deref(_) => {
                is_place = true;
                (u32::from(matches!(kind, Kind::Deref(_))), Varying)
            }
            Kind::Texture(..) | Kind::Intrinsic(_) | Kind::Load | Kind::Phi(_) | Kind::Result => (1, Varying),
        };
        self.cost += cost;
        if self.traces {
            self.graph.provenances.add(Provenance { span: self.span, holder: None });
        }
        let home = self.here();
        self.graph.values.add(Value {
            kind,
            operands: values_of(operands),
            ty,
            all_lanes: all_lanes(ty),
            flags,
            glance,
            uniformity,
            is_place,
            is_anchored: motion == Motion::Anchored,
            feeds_derivative: false,
            is_equated: false,
            scope: if motion == Motion::Free { innermost } else { self.region },
            home,
            namesake: None,
        })
    }

    /// The innermost of the scopes of `operands`, and the uniformity of the least uniform.
    #[inline]
    fn inherited(&self, operands: &[ValueId]) -> (RegionId, Uniformity) {
        let (graph, mut scope, mut uniformity) = (&self.graph, Graph::ROOT, Uniformity::Constant);
        for &operand in operands {
            let value = &graph[operand];
            uniformity = uniformity.max(value.uniformity);
            if value.scope != scope && graph[value.scope].depth > graph[scope].depth {
                scope = value.scope;
            }
        }
        (scope, uniformity)
    }

    /// Notes that a derivative is taken of `value`, and so of all that it is computed from.
    pub fn feed_derivative(&mut self, value: ValueId) {
        let mut pending = SmallVec::<[ValueId; 32]>::new();
        pending.push(value);
        while let Some(id) = pending.pop() {
            let value = &mut self.graph[id];
            if !std::mem::replace(&mut value.feeds_derivative, true) {
                value.operands.iter().for_each(|&operand| pending.push(operand));
            }
        }
    }

    /// See [`precision_holding`].
    #[inline]
    pub fn precision_holding(&self, parts: &[ValueId], declared: Flags) -> Flags {
        let highest = parts.iter().map(|&part| self.graph[part].flags).collect::<Flags>().precision();
        if highest.is_relaxed() { precision_holding(&self.graph, self.constants, parts, declared) } else { highest }
    }
}

/// Whether a stage can write `gl_Position`.
#[inline]
pub(crate) fn has_position(stage: Stage) -> bool {
    stage.has(StageTraits::OUTPUTS) && !stage.has(StageTraits::FRAGMENTS)
}

/// The precision of a value that is put together from `parts`, and that the source holds in the precision `declared`.
#[inline(never)]
pub(crate) fn precision_holding(graph: &Graph, constants: &Constants, parts: &[ValueId], declared: Flags) -> Flags {
    let parts = parts.iter().filter_map(|&part| match graph[part].kind {
        Kind::Undefined => None,
        Kind::Constant(id) => Some((Flags::empty(), Some(&constants[id]))),
        _ => Some((graph[part].flags, None)),
    });
    Flags::holding(parts, declared)
}
