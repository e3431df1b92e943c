//! Step 3, aggressive dead code elimination (DCE): which steps, and which lanes of which values, the effects need.
//!
//! All is dead until it is reached from an effect. A live step makes the branches and loops around it live, and those
//! their conditions and jumps. A store to a local is live only if something live reads that local.
//!
//! Most users come after their operands, so one backward sweep visits most values, once. A worklist takes those that
//! gain a lane after the sweep has passed them.

use glsl_ir::edit::Passing;
use glsl_ir::ops::Properties;
use glsl_ir::{Effects, Id, Module, SideTable, StorageTraits};

use crate::graph::{Action, Graph, Kind, MergeId, Site, Value, ValueId};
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
    if is_lanewise && value.all_lanes == 1 {
        // Most values are such, and their operands need no look.
        return value.operands.iter().for_each(|&operand| visit(operand, 1));
    }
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
    /// Those of `order` that are phis.
    pub phis: Vec<ValueId>,
    work: Worklists,
    /// For [`mark_again`](Self::mark_again): the order before it, what the new order still lacks, and the values that
    /// wait for an operand.
    old_order: Vec<ValueId>,
    unlisted: Demand,
    waiting: Vec<ValueId>,
}

#[derive(Default)]
struct Worklists {
    /// The swept values whose demand has grown, each with whether it was dead.
    values: Vec<(ValueId, bool)>,
    /// The steps that may have become live.
    steps: Vec<Site>,
    /// The steps that are live whatever else is.
    effects: Vec<Site>,
    /// For each merge, whether its edges have been among the `steps`.
    is_merge_live: SideTable<MergeId, bool>,
    /// The steps that matter only for writing a local, sorted by that local's place.
    writers: Vec<(ValueId, Site)>,
}

impl Live {
    /// Sets `is_live` on the steps and regions of a graph that the walk has just made.
    pub fn mark(&mut self, graph: &mut Graph, module: &Module, plan: &Plan) {
        self.work.find_effects(graph, module, plan);
        self.find_demand(graph);
        self.order.clear();
        self.order.extend(self.demand.iter().filter(|&(_, &lanes)| lanes != 0).map(|(id, _)| id));
    }

    /// Gives the phis and the steps the successors of their operands, and marks again. The successors keep the order,
    /// and each new value comes just before its first user.
    pub fn mark_again(&mut self, graph: &mut Graph, successor: impl Fn(ValueId) -> ValueId) {
        for &phi in &self.phis {
            graph[phi].operands.iter_mut().for_each(|operand| *operand = successor(*operand));
        }
        for (id, region) in graph.regions.ids().zip(graph.regions.items_mut()) {
            region.is_live = id == Graph::ROOT || id == Graph::NOWHERE;
            for step in region.steps.iter_mut().filter(|step| step.is_live) {
                step.action.replace_operands(&successor);
                step.is_live = false;
            }
        }
        self.find_demand(graph);
        let Self { demand, order, old_order, unlisted, waiting, .. } = self;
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
                    waiting.push(id);
                } else {
                    unlisted[id] = 0;
                    order.push(id);
                    next = waiting.pop();
                }
            }
        }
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

    fn find_demand(&mut self, graph: &mut Graph) {
        graph.refill(&mut self.demand, 0);
        graph.refill(&mut self.uses, 0);
        self.phis.clear();
        self.work.is_merge_live.truncate(0);
        self.work.is_merge_live.grow_like(&graph.merges, false);
        self.work.steps.extend_from_slice(&self.work.effects);
        let (swept, demand) = (graph.values.len(), self.demand.items_mut());
        let mut marker = Marker {
            demand: &mut demand[..swept],
            uses: &mut self.uses.items_mut()[..swept],
            swept,
            phis: &mut self.phis,
            work: &mut self.work,
        };
        loop {
            while let Some(site) = marker.work.steps.pop() {
                marker.visit_step(site, graph);
            }
            let Some((id, was_dead)) = marker.work.values.pop().or_else(|| marker.sweep()) else { return };
            marker.visit_value(id, was_dead, graph);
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
        self.effects.clear();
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
                                if is_own(root) { self.writers.push((root, site)) } else { self.effects.push(site) }
                            }
                        }
                    }
                    Action::Store { .. } | Action::Call { .. } | Action::Intrinsic { .. } => self.effects.push(site),
                    Action::Observe(_) | Action::Return(_) | Action::Discard => self.effects.push(site),
                    Action::Loop { may_wait: true, .. } => self.effects.push(site),
                    _ => {}
                }
            }
        }
        self.writers.sort_unstable_by_key(|&(place, _)| place);
    }
}

struct Marker<'a> {
    demand: &'a mut [u8],
    uses: &'a mut [u8],
    /// The sweep has passed the values from here on.
    swept: usize,
    phis: &'a mut Vec<ValueId>,
    work: &'a mut Worklists,
}

impl Marker<'_> {
    /// Goes back to the next live value.
    #[inline]
    fn sweep(&mut self) -> Option<(ValueId, bool)> {
        self.swept = self.demand[..self.swept].iter().rposition(|&lanes| lanes != 0)?;
        Some((ValueId::from_index(self.swept), true))
    }

    #[inline]
    fn need(&mut self, value: ValueId, lanes: u8, is_new_use: bool) {
        let (at, before) = (value.index(), self.demand[value.index()]);
        self.demand[at] |= lanes;
        self.uses[at] = self.uses[at].saturating_add(is_new_use.into());
        if at >= self.swept && lanes & !before != 0 {
            self.work.values.push((value, before == 0));
        }
    }

    #[inline]
    fn visit_value(&mut self, id: ValueId, was_dead: bool, graph: &Graph) {
        let value = &graph[id];
        visit_needed_lanes(graph, value, self.demand[id.index()], |operand, lanes| self.need(operand, lanes, was_dead));
        let Worklists { steps, writers, is_merge_live, .. } = self.work;
        match value.kind {
            Kind::Phi(merge) if was_dead => {
                self.phis.push(id);
                if !std::mem::replace(&mut is_merge_live[merge], true) {
                    graph[merge].edges.iter().for_each(|&edge| steps.push(edge));
                }
            }
            Kind::Result => steps.push(value.home),
            // Only a live load or step needs a place, and the first store to a local is live only after one has.
            Kind::Place(_) if was_dead => {
                let first = writers.partition_point(|&(place, _)| place < id);
                steps.extend(writers[first..].iter().take_while(|&&(place, _)| place == id).map(|&(_, site)| site));
            }
            _ => {}
        }
    }

    #[inline]
    fn visit_step(&mut self, site: Site, graph: &mut Graph) {
        let region = &mut graph[site.region];
        if std::mem::replace(&mut region.steps[site.step as usize].is_live, true) {
            return;
        }
        if !std::mem::replace(&mut region.is_live, true) {
            self.work.steps.push(region.parent);
        }
        let action = &graph[site].action;
        action.visit_operands(|operand| self.need(operand, graph[operand].all_lanes, true));
        if let Action::Loop { jumps, .. } | Action::Switch { jumps, .. } = action {
            jumps.iter().for_each(|&jump| self.work.steps.push(jump));
        }
    }
}
