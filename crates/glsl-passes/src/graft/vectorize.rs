//! SLP vectorization: turns the same scalar operation, done for several lanes of one vector and for nothing else, into
//! one vector operation.
//!
//! Each lane computes what it did before, so this is exact.

use glsl_ir::debug::Provenance;
use glsl_ir::ops::{Operand, Properties};
use glsl_ir::{Constant, Constants, Op, Scalar, SideTable};
use smallvec::SmallVec;

use crate::build::{Glance, Lane, Lanes, precision_holding};
use crate::few::Few;
use crate::graph::{Graph, Kind, Value, ValueId, Values, all_lanes, values_of};
use crate::mark::{Demand, Live};
use crate::{Options, Transformations};

/// How many levels of operands are followed.
const MAX_DEPTH: u8 = 16;

/// Keeps `live` true, but that the scalar operations stay in it.
pub(super) fn vectorize(graph: &mut Graph, live: &mut Live, constants: &mut Constants, options: &Options) {
    if !options.allows(Transformations::VECTORIZE) {
        return;
    }
    let Some(first) = live.order.iter().position(|&id| has_several_operations(graph, id)) else { return };
    let (rest, first_new) = (live.order.split_off(first), graph.values.next_id());
    let Live { demand, order, uses, .. } = live;
    let mut vectorizer = Vectorizer { graph, demand, constants, users: uses, order };
    for id in rest {
        if has_several_operations(vectorizer.graph, id) {
            vectorizer.merge_lanes(id, MAX_DEPTH);
        }
        vectorizer.order.push(id);
    }
    if graph.values.next_id() != first_new {
        live.count_uses(graph);
    }
}

/// The operation of a scalar that every version of GLSL can also do on vectors.
fn scalar_operation(graph: &Graph, id: ValueId) -> Option<Op> {
    let value = &graph[id];
    let Kind::Operation(op) = value.kind else { return None };
    let is_plain = || op.row().signature.operands.iter().all(|rule| matches!(rule, Operand::T | Operand::Wide));
    let is_number = value.ty.is_scalar() && value.ty.scalar() != Scalar::Bool;
    (is_number && !value.is_anchored && op.has(Properties::LANEWISE) && is_plain()).then_some(op)
}

#[inline]
fn has_several_operations(graph: &Graph, id: ValueId) -> bool {
    let value = &graph[id];
    matches!(value.kind, Kind::Gather(_))
        && value.operands.len() > 1
        && value.operands.iter().filter_map(|&each| scalar_operation(graph, each)).nth(1).is_some()
}

struct Vectorizer<'a> {
    graph: &'a mut Graph,
    demand: &'a mut Demand,
    constants: &'a mut Constants,
    /// Of the values from before this pass.
    users: &'a SideTable<ValueId, u8>,
    order: &'a mut Vec<ValueId>,
}

impl Vectorizer<'_> {
    /// Points lanes of a gather at vector operations, wherever that takes fewer instructions.
    fn merge_lanes(&mut self, gather: ValueId, depth: u8) {
        for first in 0..self.graph[gather].operands.len() {
            let sources = values_of(&self.graph[gather].operands);
            let is_peer =
                |&at: &usize| self.demand[gather] >> at & 1 != 0 && self.are_alike(sources[first], sources[at]);
            let positions: SmallVec<[usize; 4]> = (first..sources.len()).filter(is_peer).collect();
            let scalars: Values = positions.iter().map(|&at| sources[at]).collect();
            if scalars.len() < 2 {
                continue;
            }
            let Some(vector) = self.merge(&scalars, depth) else { continue };
            let Value { kind: Kind::Gather(indices), operands, .. } = &mut self.graph[gather] else {
                unreachable!("only the lanes of a gather are merged")
            };
            for (index, at) in (0..).zip(positions) {
                (operands[at], indices[at]) = (vector, index);
            }
        }
    }

    /// Equal scopes keep what a loop does not change apart from what it does.
    fn are_alike(&self, first: ValueId, second: ValueId) -> bool {
        let key = |value: &Value| {
            let latest_site = value.feeds_derivative.then_some(value.home);
            (value.kind, value.flags, value.scope, latest_site, value.operands.first().map(|&each| self.graph[each].ty))
        };
        scalar_operation(self.graph, second).is_some()
            && self.users[second] == 1
            && key(&self.graph[first]) == key(&self.graph[second])
    }

    fn merge(&mut self, scalars: &[ValueId], depth: u8) -> Option<ValueId> {
        let (model, op) = (self.graph[scalars[0]].clone(), scalar_operation(self.graph, scalars[0])?);
        let column = |at: usize| Few::map(scalars, |scalar| self.lane(self.graph[scalar].operands[at]));
        let columns = Few::from_fn(op.arity() as u8, |at| column(at.into()));
        let is_uniform = |lanes: &Lanes| lanes.iter().all(|lane| *lane == lanes[0]);
        // The cost model: one instruction for the vector operation and one for each operand that has to be gathered,
        // against one for each scalar operation. A vector can be multiplied by a scalar as it is.
        let is_free = |lanes: &Lanes| {
            self.constant(lanes).is_some() || self.is_whole(lanes) || op == Op::Mul && is_uniform(lanes)
        };
        let gathers = columns.iter().filter(|lanes| !is_free(lanes)).count();
        if 1 + gathers > scalars.len() {
            return None;
        }
        let mut operands = Values::new();
        for (at, lanes) in columns.iter().enumerate() {
            let is_broadcast = op.row().signature.operands[at] == Operand::Wide
                && is_uniform(lanes)
                && !columns.iter().all(is_uniform);
            operands.push(if is_broadcast { model.operands[at] } else { self.vector(lanes, scalars[0], depth) });
        }
        Some(
            self.add(
                Value { operands, ty: model.ty.with_size(scalars.len() as u8), namesake: None, ..model },
                scalars[0],
            ),
        )
    }

    fn lane(&self, scalar: ValueId) -> Lane {
        match self.graph[scalar].kind {
            Kind::Gather(indices) => Lane { source: self.graph[scalar].operands[0], index: indices[0] },
            _ => Lane { source: scalar, index: 0 },
        }
    }

    fn is_whole(&self, lanes: &[Lane]) -> bool {
        let source = lanes[0].source;
        usize::from(self.graph[source].ty.rows()) == lanes.len()
            && (0..).zip(lanes).all(|(index, &lane)| lane == Lane { source, index })
    }

    fn constant(&self, lanes: &[Lane]) -> Option<Constant> {
        let bits = lanes.iter().map(|lane| match self.graph[lane.source].kind {
            Kind::Constant(id) => Some(self.constants[id].bits[0]),
            _ => None,
        });
        Some(Constant {
            ty: self.graph[lanes[0].source].ty.with_size(lanes.len() as u8),
            bits: bits.collect::<Option<_>>()?,
        })
    }

    fn vector(&mut self, lanes: &[Lane], user: ValueId, depth: u8) -> ValueId {
        let sources: Values = lanes.iter().map(|lane| lane.source).collect();
        let flags = precision_holding(self.graph, self.constants, &sources, self.graph[user].flags);
        let (kind, operands) = match self.constant(lanes) {
            Some(constant) => (Kind::Constant(self.constants.intern(constant)), Values::new()),
            None => (Kind::Gather(std::array::from_fn(|at| lanes.get(at).map_or(0, |lane| lane.index))), sources),
        };
        let ty = self.graph[lanes[0].source].ty.with_size(lanes.len() as u8);
        let id = self.add(Value { kind, operands, ty, flags, namesake: None, ..self.graph[user] }, user);
        if depth > 0 && has_several_operations(self.graph, id) {
            self.order.pop();
            self.merge_lanes(id, depth - 1);
            self.order.push(id);
        }
        id
    }

    /// Adds a value that comes from the same source as `model`.
    fn add(&mut self, value: Value, model: ValueId) -> ValueId {
        if let Some(&provenance) = self.graph.provenances.get(model) {
            self.graph.provenances.add(Provenance { holder: None, ..provenance });
        }
        let all_lanes = all_lanes(value.ty);
        let id = self.graph.values.add(Value { all_lanes, glance: Glance::OTHER, ..value });
        self.demand.add(all_lanes);
        self.order.push(id);
        id
    }
}
