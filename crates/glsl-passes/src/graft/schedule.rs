//! Global code motion (GCM): where each live value is computed, and whether it needs a temporary.
//!
//! A value goes as late as its uses allow, which sinks it into the only branch that needs it. Then it moves out of the
//! loops that do not change it, which is loop-invariant code motion (LICM). What a derivative is taken of goes no later
//! than the source has it, since the invocations that skip the branch must compute it too. Nor does a value
//! that [frees registers](super::pressure), within its own region. Push constants are read as soon as the function is past its guards,
//! where a driver loads them all at once into scalar registers, and waits once.

use std::ops::Index;

use glsl_ir::{Module, SideTable, Storage};

use super::gather::{filled_lanes, runs};
use super::narrow::is_narrowable;
use super::pressure::Pressure;
use crate::graph::{Action, Graph, Kind, RegionId, Site, Step, Value, ValueId};
use crate::mark::{Demand, Live};
use crate::{Options, Transformations};

#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The lanes that are computed.
    pub kept: u8,
    pub needs_temporary: bool,
    /// The next value that is computed at the same site.
    pub next: Option<ValueId>,
    pub uses: u8,
    /// Whether it can drop its unneeded lanes at no cost.
    pub is_narrowable: bool,
    pub pressure: Pressure,
    /// Whether it is a constant, or is in a variable of its own anyway, and so needs no site.
    is_at_hand: bool,
    /// Whether an operand may be eager.
    may_end_chain: bool,
    /// Whether a user takes all of its lanes as they are.
    is_used_whole: bool,
    /// Whether it is indexed by something that is no constant.
    is_indexed: bool,
    /// The last site that comes before all uses.
    site: Site,
    /// How many temporaries had been assigned when its turn came.
    turn: u32,
}

pub(super) type Placements = SideTable<ValueId, Placement>;

/// How a user takes its operand.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    /// As it is, so narrowing it would cost a swizzle.
    AllLanes,
    SomeLanes,
}

#[derive(Default)]
pub(super) struct Schedule {
    placements: Placements,
    /// The first value to compute at each site.
    first: Vec<Option<ValueId>>,
    /// Where each region's sites start in `first`.
    offsets: SideTable<RegionId, u32>,
    /// The step of the root that comes after its [guards](count_guards).
    past_guards: u32,
}

impl Index<ValueId> for Schedule {
    type Output = Placement;

    fn index(&self, id: ValueId) -> &Placement {
        &self.placements[id]
    }
}

impl Schedule {
    /// Places the live values of a graph. Those from `first_vectorized` on are the vectorizer's.
    pub fn find(&mut self, graph: &Graph, live: &Live, first_vectorized: ValueId, module: &Module, options: &Options) {
        let unused = Placement {
            kept: 1,
            needs_temporary: false,
            next: None,
            uses: 0,
            is_narrowable: false,
            pressure: Pressure::default(),
            is_at_hand: false,
            may_end_chain: false,
            is_used_whole: false,
            is_indexed: false,
            site: Site { region: Graph::ROOT, step: 0 },
            turn: 0,
        };
        graph.refill(&mut self.placements, unused);
        // A region has a site before each step, and one at its end.
        let mut sites = 0;
        self.offsets.truncate(0);
        for (_, region) in graph.regions.iter() {
            self.offsets.add(sites);
            sites += region.steps.len() as u32 + 1;
        }
        self.first.clear();
        self.first.resize(sites as usize, None);
        self.past_guards = count_guards(graph);
        let has_eager = self.weigh(graph, live, first_vectorized, options);
        self.count_uses_by_steps(graph, &live.demand);
        for &id in live.order.iter().rev() {
            if self[id].uses > 0 && !self[id].is_at_hand {
                self.place(id, graph, &live.demand, module, options);
            }
        }
        if has_eager {
            self.finish_chains(graph);
        }
    }

    /// Finds what follows for each value from its operands, and says whether any is eager.
    #[inline(never)]
    fn weigh(&mut self, graph: &Graph, live: &Live, first_vectorized: ValueId, options: &Options) -> bool {
        let (placements, mut has_eager) = (&mut self.placements, false);
        for &id in &live.order {
            let (value, demand) = (&graph[id], live.demand[id]);
            let pressure = if id >= first_vectorized {
                Pressure::HOMELESS
            } else if options.free_operands {
                // A target with variables has a compiler of its own behind it, or a reader.
                Pressure::default()
            } else {
                Pressure::of(value, demand, live.uses[id], placements)
            };
            has_eager |= pressure.is_eager;
            let placement = &mut placements[id];
            (placement.kept, placement.pressure) = (value.all_lanes, pressure);
            placement.is_at_hand =
                matches!(value.kind, Kind::Phi(_) | Kind::Result | Kind::Constant(_) | Kind::Undefined);
            if demand != value.all_lanes && options.allows(Transformations::NARROW) {
                placements[id].is_narrowable = is_narrowable(graph, id, &live.demand, placements);
            }
        }
        has_eager
    }

    /// Gives a temporary to each eager value whose tree would otherwise be put off until after a later temporary.
    #[inline(never)]
    fn finish_chains(&mut self, graph: &Graph) {
        let mut assigned = 0;
        for &first in &self.first {
            let mut next = first;
            while let Some(id) = next {
                if self.placements[id].may_end_chain {
                    for &operand in &graph[id].operands {
                        let placement = &mut self.placements[operand];
                        placement.needs_temporary |= placement.pressure.is_eager && placement.turn < assigned;
                    }
                }
                let placement = &mut self.placements[id];
                assigned += u32::from(placement.needs_temporary);
                (placement.turn, next) = (assigned, placement.next);
            }
        }
    }

    /// The first value to compute at each site from the start of `region` on.
    pub fn firsts_from(&self, region: RegionId) -> &[Option<ValueId>] {
        &self.first[self.offsets[region] as usize..]
    }

    #[inline(never)]
    fn count_uses_by_steps(&mut self, graph: &Graph, demand: &Demand) {
        for (region, contents) in graph.regions.iter().filter(|(_, region)| region.is_live) {
            for (step, contents) in (0..).zip(&contents.steps).filter(|(_, step)| step.is_live) {
                let mut note = |value| _ = self.add_uses(graph, value, Site { region, step }, 1, Takes::AllLanes);
                match &contents.action {
                    Action::Copies(copies) => {
                        copies.iter().filter(|(phi, _)| demand[*phi] != 0).for_each(|copy| note(copy.1))
                    }
                    action => action.visit_operands(note),
                }
            }
        }
    }

    /// Says whether the value is eager.
    #[inline(always)]
    fn add_uses(&mut self, graph: &Graph, id: ValueId, site: Site, count: u8, takes: Takes) -> bool {
        let placement = &mut self.placements[id];
        let is_first = placement.uses == 0 || placement.is_at_hand;
        placement.site = if is_first { site } else { graph.common_site(placement.site, site) };
        placement.uses = placement.uses.saturating_add(count);
        placement.is_used_whole |= takes == Takes::AllLanes;
        placement.pressure.is_eager
    }

    /// Settles a value whose users are all settled.
    #[inline(always)]
    fn place(&mut self, id: ValueId, graph: &Graph, demand: &Demand, module: &Module, options: &Options) {
        let (value, placement) = (&graph[id], &mut self.placements[id]);
        let mut takes = Takes::AllLanes;
        if placement.is_narrowable && !placement.is_used_whole {
            (placement.kept, takes) = (demand[id], Takes::SomeLanes);
        }
        let is_free = match value.kind {
            Kind::Operation(_) => false,
            Kind::Gather(_) => return self.place_gather(id, graph, demand, module, options),
            _ => is_free(value, placement.is_indexed, module, options),
        };
        let (site, count) = self.choose_site(id, is_free, graph, module, options);
        let mut may_end_chain = false;
        for &operand in &value.operands {
            may_end_chain |= self.add_uses(graph, operand, site, count, takes);
        }
        self.placements[id].may_end_chain = may_end_chain;
        if matches!(value.kind, Kind::Element) && !graph[value.operands[0]].ty.has_lanes() {
            self.placements[value.operands[0]].is_indexed = true;
        }
    }

    #[inline(never)]
    fn place_gather(&mut self, id: ValueId, graph: &Graph, demand: &Demand, module: &Module, options: &Options) {
        let lanes = filled_lanes(graph, id, demand[id], self[id].kept);
        let source = lanes[0].source;
        let is_swizzle = lanes.iter().all(|lane| lane.source == source);
        let is_identity = || {
            lanes.len() == graph[source].ty.rows().into() && (0..).zip(lanes.iter()).all(|(at, lane)| lane.index == at)
        };
        let is_free = is_swizzle && (options.free_operands || is_identity());
        let (site, count) = self.choose_site(id, is_free, graph, module, options);
        if is_swizzle {
            self.add_uses(graph, source, site, count, Takes::SomeLanes);
        } else {
            for run in runs(&lanes) {
                self.add_uses(graph, run[0].source, site, count, Takes::SomeLanes);
            }
        }
        self.placements[id].may_end_chain = true;
    }

    /// Puts a value at its site. Gives that, and how often the value is written.
    #[inline(always)]
    fn choose_site(
        &mut self,
        id: ValueId,
        is_free: bool,
        graph: &Graph,
        module: &Module,
        options: &Options,
    ) -> (Site, u8) {
        let (value, placement) = (&graph[id], &mut self.placements[id]);
        let Placement { uses, site: latest, .. } = *placement;
        let source_site = || if graph.encloses(value.scope, value.home.region) { value.home } else { latest };
        let mut site = if value.is_anchored {
            value.home
        } else if is_push_constant(graph, value, module) && options.allows(Transformations::PUSH_CONSTANTS) {
            graph.common_site(Site { region: Graph::ROOT, step: self.past_guards }, latest)
        } else if value.feeds_derivative && !is_free {
            graph.common_site(source_site(), latest)
        } else if placement.pressure.is_eager && value.home.region == latest.region {
            Site { step: value.home.step.min(latest.step), ..latest }
        } else {
            latest
        };
        // Without hoisting, a value still must not sink into a loop that the source computes it before.
        let outermost = if options.allows(Transformations::HOIST) { value.scope } else { source_site().region };
        while !is_free && site.region != outermost && graph[site.region].loop_depth > graph[outermost].loop_depth {
            site = graph[site.region].parent;
        }
        debug_assert!(graph.encloses(value.scope, site.region), "a value is placed ahead of its operands");
        placement.next = self.first[(self.offsets[site.region] + site.step) as usize].replace(id);
        placement.needs_temporary = !is_free && (uses > 1 || site != latest);
        // What is free is written again at each use, and its operands with it.
        (site, if is_free { uses } else { 1 })
    }
}

/// How many steps the early exits take, such as `if (i >= n) return;`, that a function begins with.
fn count_guards(graph: &Graph) -> u32 {
    let is_guard = |step: &&Step| match step.action {
        Action::If { then, otherwise: None, .. } => graph[then].steps.last().is_some_and(|last| last.action.is_jump()),
        _ => !step.is_live,
    };
    graph[Graph::ROOT].steps.iter().take_while(is_guard).count() as u32
}

/// Whether a value is a scalar or a vector of the push constants, at a known place.
#[inline]
fn is_push_constant(graph: &Graph, value: &Value, module: &Module) -> bool {
    let mut root = value;
    while let Kind::Part(_) = root.kind {
        root = &graph[root.operands[0]];
    }
    matches!(root.kind, Kind::Variable(block) if module[block].storage == Storage::PushConstant) && value.ty.has_lanes()
}

/// Whether a value is better named again at each use than kept in a temporary.
fn is_free(value: &Value, is_indexed: bool, module: &Module, options: &Options) -> bool {
    let is_path = value.ty.is_aggregate() || is_indexed;
    match value.kind {
        _ if value.is_place || module.types.has_opaque(value.ty) => true,
        Kind::Copy => true,
        Kind::Variable(variable) => {
            is_path
                || options.free_operands
                || module[variable].storage != Storage::Input && module[variable].storage != Storage::Uniform
        }
        Kind::Part(_) => is_path || options.free_operands,
        Kind::Element => is_path,
        _ => false,
    }
}
