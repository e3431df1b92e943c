//! Step 3, aggressive dead code elimination (DCE): which steps, and which lanes of which values, the effects need.
//!
//! All is dead until a worklist reaches it from an effect. A live step makes the branches and loops around it live, and
//! those their conditions and jumps. A store to a local is live only if something live reads that local.

use glsl_ir::edit::Passing;
use glsl_ir::ops::Properties;
use glsl_ir::{Effects, Id, Module, SideTable, StorageTraits};

use crate::graph::{Action, Graph, Kind, Site, Value, ValueId};
use crate::prepare::Plan;

/// For each value a bit for each lane that is needed. All that is no vector is needed whole or not at all.
pub(crate) type Demand = SideTable<ValueId, u8>;

/// Calls `visit` on each operand of `value`, with its lanes that these `lanes` of the value are computed from.
#[inline]
pub(crate) fn visit_needed_lanes(graph: &Graph, value: &Value, lanes: u8, mut visit: impl FnMut(ValueId, u8)) {
    let is_lanewise = match value.kind {
        Kind::Gather(indices) => {
            for (at, (&source, index)) in value.operands.iter().zip(indices).enumerate() {
                visit(source, (lanes >> at & 1) << index);
            }
            return;
        }
        Kind::Operation(op) => op.has(Properties::LANEWISE),
        kind => matches!(kind, Kind::Copy | Kind::Phi(_)),
    };
    for &operand in &value.operands {
        let all = graph[operand].all_lanes;
        let is_vector = all > 1;
        visit(operand, if is_lanewise && is_vector { lanes } else { all });
    }
}

/// The values that the effects need.
#[derive(Default)]
pub(crate) struct Live {
    pub demand: Demand,
    /// Operands come before their users, but for those of a phi.
    pub order: Vec<ValueId>,
    /// How often each value is an operand of a live value or step, saturating.
    pub uses: SideTable<ValueId, u8>,
    work: Worklists,
    /// For [`mark_again`](Self::mark_again): the order before it, and what the new order still lacks.
    old_order: Vec<ValueId>,
    unlisted: Demand,
}

#[derive(Default)]
struct Worklists {
    /// The values whose demand has grown, and the steps that may have become live.
    values: Vec<ValueId>,
    steps: Vec<Site>,
    /// The steps that matter only for writing a local, sorted by that local's place.
    writers: Vec<(ValueId, Site)>,
}

impl Live {
    /// Sets `is_live` on the steps and regions of a graph that the walk has just made.
    pub fn mark(&mut self, graph: &mut Graph, module: &Module, plan: &Plan) {
        self.find_demand(graph, module, plan);
        self.order.clear();
        self.order.extend(self.demand.iter().filter(|&(_, &lanes)| lanes != 0).map(|(id, _)| id));
        self.count_uses(graph);
    }

    /// Marks again after values have been replaced. The successors keep the order, and each new value comes just before
    /// its first user.
    pub fn mark_again(
        &mut self,
        graph: &mut Graph,
        module: &Module,
        plan: &Plan,
        successor: impl Fn(ValueId) -> ValueId,
    ) {
        for (id, region) in graph.regions.ids().zip(graph.regions.items_mut()) {
            region.is_live = id == Graph::ROOT || id == Graph::NOWHERE;
            region.steps.iter_mut().for_each(|step| step.is_live = false);
        }
        self.find_demand(graph, module, plan);
        let Self { demand, order, old_order, unlisted, work, .. } = self;
        std::mem::swap(order, old_order);
        order.clear();
        unlisted.grow_like(demand, 0);
        unlisted.items_mut().copy_from_slice(demand.items_mut());
        for &root in old_order.iter() {
            let mut next = Some(successor(root)).filter(|&id| unlisted[id] != 0);
            while let Some(id) = next {
                let value = &graph[id];
                next = value.operands.iter().copied().find(|&operand| unlisted[operand] != 0);
                if next.is_some() && !matches!(value.kind, Kind::Phi(_)) {
                    work.values.push(id);
                } else {
                    unlisted[id] = 0;
                    order.push(id);
                    next = work.values.pop();
                }
            }
        }
        self.count_uses(graph);
    }

    /// Brings `uses` up to date with `order`.
    pub fn count_uses(&mut self, graph: &Graph) {
        graph.refill(&mut self.uses, 0);
        let uses = self.uses.items_mut();
        let mut count = |id: ValueId| uses[id.index()] = uses[id.index()].saturating_add(1);
        for &id in &self.order {
            graph[id].operands.iter().for_each(|&operand| count(operand));
        }
        graph.visit_step_operands(count);
    }

    /// Makes the tables cover the values that have been built since, which are dead.
    pub fn cover_new_values(&mut self, graph: &Graph) {
        self.demand.grow_like(&graph.values, 0);
        self.uses.grow_like(&graph.values, 0);
    }

    fn find_demand(&mut self, graph: &mut Graph, module: &Module, plan: &Plan) {
        let Self { demand, work, .. } = self;
        graph.refill(demand, 0);
        work.find_effects(graph, module, plan);
        while let Some(site) = work.steps.pop() {
            work.visit_step(site, graph, demand);
            while let Some(id) = work.values.pop() {
                work.visit_value(id, graph, demand);
            }
        }
    }
}

impl Worklists {
    fn find_effects(&mut self, graph: &Graph, module: &Module, plan: &Plan) {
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
        self.writers.clear();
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
        self.writers.sort_unstable_by_key(|&(place, _)| place);
    }

    #[inline]
    fn need(&mut self, value: ValueId, lanes: u8, demand: &mut Demand) {
        let needed = &mut demand[value];
        if lanes & !*needed != 0 {
            *needed |= lanes;
            self.values.push(value);
        }
    }

    #[inline]
    fn visit_value(&mut self, id: ValueId, graph: &Graph, demand: &mut Demand) {
        let value = &graph[id];
        visit_needed_lanes(graph, value, demand[id], |operand, lanes| self.need(operand, lanes, demand));
        match value.kind {
            Kind::Phi(merge) => self.steps.extend(&graph[merge].edges),
            Kind::Result => self.steps.push(value.home),
            // Only a live load or step needs a place, and the first store to a local is live only after one has.
            Kind::Place(_) => {
                let first = self.writers.partition_point(|&(place, _)| place < id);
                self.steps
                    .extend(self.writers[first..].iter().take_while(|&&(place, _)| place == id).map(|&(_, site)| site));
            }
            _ => {}
        }
    }

    #[inline]
    fn visit_step(&mut self, site: Site, graph: &mut Graph, demand: &mut Demand) {
        let region = &mut graph[site.region];
        if std::mem::replace(&mut region.steps[site.step as usize].is_live, true) {
            return;
        }
        if !std::mem::replace(&mut region.is_live, true) {
            self.steps.push(region.parent);
        }
        let action = &graph[site].action;
        action.visit_operands(|operand| self.need(operand, graph[operand].all_lanes, demand));
        if let Action::Loop { jumps, .. } | Action::Switch { jumps, .. } = action {
            self.steps.extend(jumps);
        }
    }
}
