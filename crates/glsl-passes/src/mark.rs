//! Step 3, aggressive dead code elimination (DCE): which steps, and which lanes of which values, the effects need.
//!
//! All is dead until a worklist reaches it from an effect. A live step makes the branches and loops around it live, and
//! those their conditions and jumps. A store to a local is live only if something live reads that local.

use glsl_ir::edit::Passing;
use glsl_ir::ops::Properties;
use glsl_ir::{Effects, Module, SideTable, StorageTraits};

use crate::graph::{Action, Graph, Kind, RegionId, Site, ValueId};
use crate::prepare::Plan;

/// For each value a bit for each lane that is needed. All that is no vector is needed whole or not at all.
pub(crate) type Demand = SideTable<ValueId, u8>;

/// The demand for all of a value.
pub(crate) fn all_lanes(graph: &Graph, value: ValueId) -> u8 {
    let ty = graph[value].ty;
    if ty.has_lanes() { (1 << ty.rows()) - 1 } else { 1 }
}

/// The lanes of operand `at` that these `lanes` of a value are computed from.
#[inline]
pub(crate) fn lanes_of_operand(graph: &Graph, id: ValueId, at: usize, lanes: u8) -> u8 {
    let operand = graph[id].operands[at];
    match graph[id].kind {
        Kind::Gather(indices) => (lanes >> at & 1) << indices[at],
        Kind::Operation(op) if op.has(Properties::LANEWISE) && graph[operand].ty.is_vector() => lanes,
        Kind::Copy | Kind::Phi(_) => lanes,
        _ => all_lanes(graph, operand),
    }
}

/// The values that the effects need.
pub(crate) struct Live {
    pub demand: Demand,
    /// Operands come before their users, but for those of a phi.
    pub order: Vec<ValueId>,
}

impl Live {
    /// Sets `is_live` on the steps and regions of a graph that the walk has just made.
    pub fn of(graph: &mut Graph, module: &Module, plan: &Plan) -> Self {
        let demand = mark(graph, module, plan);
        let mut order = Vec::with_capacity(graph.values.len());
        order.extend(graph.values.ids().filter(|&id| demand[id] != 0));
        Self { demand, order }
    }

    /// Marks again after values have been replaced. The `roots` keep their order, and each new value comes just before
    /// its first user.
    pub fn again(graph: &mut Graph, module: &Module, plan: &Plan, roots: impl Iterator<Item = ValueId>) -> Self {
        for (id, region) in graph.regions.ids().zip(graph.regions.items_mut()) {
            region.is_live = id == Graph::ROOT || id == Graph::NOWHERE;
            region.steps.iter_mut().for_each(|step| step.is_live = false);
        }
        let demand = mark(graph, module, plan);
        let (mut is_listed, mut order, mut pending) = (graph.values.side_table(false), Vec::new(), Vec::new());
        for root in roots {
            pending.push(root);
            while let Some(&id) = pending.last() {
                let is_due = |id: &ValueId| demand[*id] != 0 && !is_listed[*id];
                let operands = if matches!(graph[id].kind, Kind::Phi(_)) { &[][..] } else { &graph[id].operands };
                if !is_due(&id) {
                    pending.pop();
                } else if let Some(&operand) = operands.iter().find(|operand| is_due(operand)) {
                    pending.push(operand);
                } else {
                    is_listed[id] = true;
                    order.push(id);
                }
            }
        }
        Self { demand, order }
    }
}

fn mark(graph: &mut Graph, module: &Module, plan: &Plan) -> Demand {
    let mut marker = Marker {
        demand: graph.values.side_table(0),
        graph,
        values: Vec::with_capacity(32),
        steps: Vec::new(),
        writers: Vec::new(),
    };
    marker.find_effects(module, plan);
    loop {
        if let Some(value) = marker.values.pop() {
            marker.visit_value(value);
        } else if let Some(site) = marker.steps.pop() {
            marker.visit_step(site);
        } else {
            return marker.demand;
        }
    }
}

struct Marker<'a> {
    graph: &'a mut Graph,
    demand: Demand,
    /// The values whose demand has grown, and the steps that may have become live.
    values: Vec<ValueId>,
    steps: Vec<Site>,
    /// The steps that matter only for writing a local, sorted by that local's place.
    writers: Vec<(ValueId, Site)>,
}

impl Marker<'_> {
    fn find_effects(&mut self, module: &Module, plan: &Plan) {
        let graph = &*self.graph;
        let is_own = |root: ValueId| match graph[root].kind {
            // An object's changes are not stores, and a parameter that holds one is the caller's.
            Kind::Place(id) if module.types.has_object(module[id].ty) => false,
            Kind::Place(id) => {
                let storage = module[id].storage;
                storage.has(StorageTraits::PER_INVOCATION)
                    && !storage.has(StorageTraits::WRITTEN_BACK)
                    && !plan.variables[id].is_shared
            }
            _ => false,
        };
        for (region, contents) in graph.regions.iter() {
            for (step, contents) in (0..).zip(&contents.steps) {
                let site = Site { region, step };
                match &contents.action {
                    Action::Store { place, .. } if is_own(graph.path_root(*place)) => {
                        self.writers.push((graph.path_root(*place), site));
                    }
                    Action::Call { function, arguments, .. } if !plan.functions[*function].has_effects => {
                        self.writers
                            .extend(arguments.iter().filter(|&&each| graph[each].is_place).map(|&each| (each, site)));
                    }
                    Action::Intrinsic { intrinsic, arguments, .. }
                        if !intrinsic.effects().contains(Effects::OBSERVABLE) =>
                    {
                        for (position, &argument) in arguments.iter().enumerate() {
                            if Passing::to_intrinsic(*intrinsic, position, graph[argument].ty).writes() {
                                let root = graph.path_root(argument);
                                if is_own(root) { self.writers.push((root, site)) } else { self.steps.push(site) }
                            }
                        }
                    }
                    Action::Store { .. } | Action::Call { .. } | Action::Intrinsic { .. } => self.steps.push(site),
                    Action::Observe(_) | Action::Return(_) | Action::Discard => self.steps.push(site),
                    Action::Loop { may_wait: true, .. } => self.steps.push(site),
                    _ => {}
                }
            }
        }
        self.writers.sort_by_key(|&(place, _)| place);
    }

    #[inline]
    fn need(&mut self, value: ValueId, lanes: u8) {
        if lanes & !self.demand[value] != 0 {
            self.demand[value] |= lanes;
            self.values.push(value);
        }
    }

    fn need_whole(&mut self, value: ValueId) {
        self.need(value, all_lanes(self.graph, value));
    }

    fn visit_value(&mut self, id: ValueId) {
        let (kind, lanes) = (self.graph[id].kind, self.demand[id]);
        for at in 0..self.graph[id].operands.len() {
            let operand = self.graph[id].operands[at];
            self.need(operand, lanes_of_operand(self.graph, id, at, lanes));
            if let Kind::Phi(merge) = kind {
                self.steps.push(self.graph[merge].edges[at]);
            }
        }
        match kind {
            Kind::Result => self.steps.push(self.graph[id].home),
            // Only a live load or step needs a place, and the first store to a local is live only after one has.
            Kind::Place(_) => {
                let first = self.writers.partition_point(|&(place, _)| place < id);
                self.steps
                    .extend(self.writers[first..].iter().take_while(|&&(place, _)| place == id).map(|&(_, site)| site));
            }
            _ => {}
        }
    }

    fn visit_step(&mut self, site: Site) {
        if std::mem::replace(&mut self.graph[site].is_live, true) {
            return;
        }
        self.visit_region(site.region);
        let action = std::mem::replace(&mut self.graph[site].action, Action::Nothing);
        action.visit_operands(|operand| self.need_whole(operand));
        if let Action::Loop { jumps, .. } | Action::Switch { jumps, .. } = &action {
            self.steps.extend(jumps);
        }
        self.graph[site].action = action;
    }

    fn visit_region(&mut self, region: RegionId) {
        if !std::mem::replace(&mut self.graph[region].is_live, true) {
            self.steps.push(self.graph[region].parent);
        }
    }
}
