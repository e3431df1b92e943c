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
use super::narrow::find_narrowable;
use crate::build::Lanes;
use crate::graph::{Action, Graph, Kind, RegionId, Site, Step, ValueId};
use crate::mark::{Demand, all_lanes};
use crate::{Options, Transformations};

#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// The lanes that are computed.
    pub kept: u8,
    pub needs_temporary: bool,
    /// The next value that is computed at the same site.
    pub next: Option<ValueId>,
    uses: u8,
    /// Whether a user takes all of its lanes as they are.
    is_used_whole: bool,
    /// Whether it is indexed by something that is no constant.
    is_indexed: bool,
    /// The last site that comes before all uses.
    site: Site,
}

/// How a user takes its operand.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    /// As it is, so narrowing it would cost a swizzle.
    AllLanes,
    SomeLanes,
}

pub(super) struct Schedule {
    placements: SideTable<ValueId, Placement>,
    /// The first value to compute at each site.
    first: Vec<Option<ValueId>>,
    /// Where each region's sites start in `first`.
    offsets: SideTable<RegionId, u32>,
    /// See [`find_eager`](super::pressure::find_eager).
    is_eager: SideTable<ValueId, bool>,
    past_guards: Site,
}

impl Index<ValueId> for Schedule {
    type Output = Placement;

    fn index(&self, id: ValueId) -> &Placement {
        &self.placements[id]
    }
}

impl Schedule {
    /// `order` has the live values, operands first.
    pub fn new(
        graph: &Graph,
        demand: &Demand,
        order: &[ValueId],
        is_eager: SideTable<ValueId, bool>,
        module: &Module,
        options: &Options,
    ) -> Self {
        let site = Site { region: Graph::ROOT, step: 0 };
        let unused = Placement {
            kept: 1,
            needs_temporary: false,
            next: None,
            uses: 0,
            is_used_whole: false,
            is_indexed: false,
            site,
        };
        // A region has a site before each step, and one at its end.
        let (mut offsets, mut sites) = (graph.regions.side_table(0), 0);
        for (id, region) in graph.regions.iter() {
            offsets[id] = sites;
            sites += region.steps.len() as u32 + 1;
        }
        let mut schedule = Self {
            placements: graph.values.side_table(unused),
            first: vec![None; sites as usize],
            offsets,
            is_eager,
            past_guards: past_guards(graph),
        };
        schedule.count_uses_by_steps(graph, demand);
        let narrowable = find_narrowable(graph, demand, order);
        for &id in order.iter().rev() {
            if schedule[id].uses > 0 {
                let narrows = narrowable[id] && !schedule[id].is_used_whole && options.allows(Transformations::NARROW);
                schedule.placements[id].kept = if narrows { demand[id] } else { all_lanes(graph, id) };
                schedule.place(id, graph, demand, module, options);
            }
        }
        schedule.finish_chains(graph);
        schedule
    }

    /// Gives a temporary to each eager value whose tree would otherwise be put off until after a later temporary.
    fn finish_chains(&mut self, graph: &Graph) {
        // For each value, how many temporaries had been assigned when its turn came.
        let (mut turns, mut assigned) = (graph.values.side_table(0u32), 0);
        for &first in &self.first {
            let mut next = first;
            while let Some(id) = next {
                for &operand in &graph[id].operands {
                    self.placements[operand].needs_temporary |= self.is_eager[operand] && turns[operand] < assigned;
                }
                assigned += u32::from(self.placements[id].needs_temporary);
                (turns[id], next) = (assigned, self.placements[id].next);
            }
        }
    }

    pub fn first_at(&self, site: Site) -> Option<ValueId> {
        self.first[(self.offsets[site.region] + site.step) as usize]
    }

    fn count_uses_by_steps(&mut self, graph: &Graph, demand: &Demand) {
        for (region, contents) in graph.regions.iter().filter(|(_, region)| region.is_live) {
            for (step, contents) in (0..).zip(&contents.steps).filter(|(_, step)| step.is_live) {
                let mut note = |value| self.add_uses(graph, value, Site { region, step }, 1, Takes::AllLanes);
                match &contents.action {
                    Action::Copies(copies) => {
                        copies.iter().filter(|(phi, _)| demand[*phi] != 0).for_each(|copy| note(copy.1))
                    }
                    action => action.visit_operands(note),
                }
            }
        }
    }

    #[inline]
    fn add_uses(&mut self, graph: &Graph, id: ValueId, site: Site, count: u8, takes: Takes) {
        let placement = &mut self.placements[id];
        placement.site = if placement.uses == 0 { site } else { graph.common_site(placement.site, site) };
        placement.uses = placement.uses.saturating_add(count);
        placement.is_used_whole |= takes == Takes::AllLanes;
    }

    /// Settles a value whose users are all settled.
    fn place(&mut self, id: ValueId, graph: &Graph, demand: &Demand, module: &Module, options: &Options) {
        let (value, placement) = (&graph[id], self[id]);
        if matches!(value.kind, Kind::Phi(_) | Kind::Result | Kind::Constant(_) | Kind::Undefined) {
            return;
        }
        let lanes = match value.kind {
            Kind::Gather(_) => filled_lanes(graph, id, demand[id], placement.kept),
            _ => Lanes::new(),
        };
        let is_free = match value.kind {
            Kind::Gather(_) => {
                let source = lanes[0].source;
                let is_identity = lanes.len() == graph[source].ty.rows().into()
                    && (0..).zip(&lanes).all(|(at, lane)| lane.index == at);
                runs(&lanes).count() == 1 && (is_identity || options.free_operands)
            }
            _ => is_free(graph, id, placement.is_indexed, module, options),
        };
        let source_site = || if graph.encloses(value.scope, value.home.region) { value.home } else { placement.site };
        let mut site = if value.is_anchored {
            value.home
        } else if options.allows(Transformations::PUSH_CONSTANTS) && is_push_constant(graph, id, module) {
            graph.common_site(self.past_guards, placement.site)
        } else if value.feeds_derivative && !is_free {
            graph.common_site(source_site(), placement.site)
        } else if self.is_eager[id] && value.home.region == placement.site.region {
            graph.common_site(value.home, placement.site)
        } else {
            placement.site
        }; // Without hoisting, a value still must not sink into a loop that the source computes it before.
        let outermost = if options.allows(Transformations::HOIST) { value.scope } else { source_site().region };
        while !is_free && graph[site.region].loop_depth > graph[outermost].loop_depth {
            site = graph[site.region].parent;
        }
        debug_assert!(graph.encloses(value.scope, site.region), "a value is placed ahead of its operands");
        let first = &mut self.first[(self.offsets[site.region] + site.step) as usize];
        self.placements[id].next = first.replace(id);
        self.placements[id].needs_temporary = !is_free && (placement.uses > 1 || site != placement.site);

        // What is free is written again at each use, and its operands with it.
        let count = if is_free { placement.uses } else { 1 };
        if let Kind::Gather(_) = value.kind {
            runs(&lanes).for_each(|run| self.add_uses(graph, run[0].source, site, count, Takes::SomeLanes));
        } else {
            let takes = if placement.kept == all_lanes(graph, id) { Takes::AllLanes } else { Takes::SomeLanes };
            value.operands.iter().for_each(|&operand| self.add_uses(graph, operand, site, count, takes));
        }
        if value.kind == Kind::Element && !graph[value.operands[0]].ty.has_lanes() {
            self.placements[value.operands[0]].is_indexed = true;
        }
    }
}

/// The site after the early exits, such as `if (i >= n) return;`, that a function begins with.
fn past_guards(graph: &Graph) -> Site {
    let is_guard = |step: &&Step| match step.action {
        Action::If { then, otherwise: None, .. } => graph[then].steps.last().is_some_and(|last| last.action.is_jump()),
        _ => !step.is_live,
    };
    Site { region: Graph::ROOT, step: graph[Graph::ROOT].steps.iter().take_while(is_guard).count() as u32 }
}

/// Whether a value is a scalar or a vector of the push constants, at a known place.
fn is_push_constant(graph: &Graph, id: ValueId, module: &Module) -> bool {
    let mut root = id;
    while let Kind::Part(_) = graph[root].kind {
        root = graph[root].operands[0];
    }
    graph[id].ty.has_lanes()
        && matches!(graph[root].kind, Kind::Variable(block) if module[block].storage == Storage::PushConstant)
}

/// Whether a value is better named again at each use than kept in a temporary.
fn is_free(graph: &Graph, id: ValueId, is_indexed: bool, module: &Module, options: &Options) -> bool {
    let value = &graph[id];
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
