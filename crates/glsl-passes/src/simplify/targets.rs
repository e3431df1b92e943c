//! `break` and `continue`, and trials.
//!
//! A *trial* walks a loop or switch as straight code, speculatively. It is *taken back* (rolled back) if it meets a
//! jump that depends on a condition, or if the code grows too much.

use glsl_ir::Id;
use smallvec::SmallVec;

use super::merge::Edge;
use super::state::Checkpoint;
use super::{Flow, Simplifier, Stop, Walked};
use crate::Budget;
use crate::graph::{Action, Graph, Kind, RegionId, Site, Sites};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum JumpKind {
    Break,
    Continue,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TargetKind {
    Loop,
    Switch,
}

/// A loop or switch around the statement.
pub(super) struct Target {
    kind: TargetKind,
    fate: Fate,
}

enum Fate {
    /// It stays in the graph. Jumps to it are edges to a merge at `depth`.
    Kept { checkpoint: Checkpoint, depth: u16 },
    /// On trial, its statements join `region`. Only a jump that is certain, and so in that region, can leave it.
    Dissolved { region: RegionId, taken: Option<JumpKind> },
}

/// A jump to a target that is kept.
pub(super) struct Jump {
    target: usize,
    kind: JumpKind,
    edge: Edge,
}

/// The edges of the jumps to one target.
#[derive(Default)]
pub(super) struct Jumps {
    pub edges: SmallVec<[Edge; 2]>,
    /// Where the jumps themselves are.
    pub sites: Sites,
}

impl Simplifier<'_> {
    #[inline(never)]
    pub(super) fn jump(&mut self, kind: JumpKind) -> Walked {
        let takes_jump = |target: &Target| target.kind == TargetKind::Loop || kind == JumpKind::Break;
        let target = self.walk.targets.iter().rposition(takes_jump).expect("a valid jump has somewhere to go");
        match self.walk.targets[target].fate {
            Fate::Dissolved { region, ref mut taken } if region == self.build.region => *taken = Some(kind),
            Fate::Dissolved { .. } => return Err(Stop::TakeBack(target)),
            Fate::Kept { checkpoint, depth } => {
                let edge = self.edge(checkpoint, depth)?;
                self.walk.jumps.push(Jump { target, kind, edge });
                self.build.step(if kind == JumpKind::Break { Action::Break } else { Action::Continue });
            }
        }
        Ok(Flow::Jumped)
    }

    /// Gives the position in `jumps` from which on the jumps to the new target will be.
    pub(super) fn enter_target(&mut self, kind: TargetKind, checkpoint: Checkpoint) -> usize {
        self.walk.targets.push(Target { kind, fate: Fate::Kept { checkpoint, depth: self.depth } });
        self.walk.jumps.len()
    }

    /// Takes the jumps of one kind to the innermost target.
    pub(super) fn take_jumps(&mut self, first: usize, kind: JumpKind) -> Jumps {
        let target = self.walk.targets.len() - 1;
        let taken = self.walk.jumps.extract_if(first.., |jump| jump.target == target && jump.kind == kind);
        let mut jumps = Jumps::default();
        for Jump { edge, .. } in taken {
            jumps.sites.push(Site { step: edge.site.step + 1, ..edge.site });
            jumps.edges.push(edge);
        }
        jumps
    }

    /// The certain jump to the innermost trial that the walk has just met, if it has met one.
    pub(super) fn take_certain_jump(&mut self) -> Option<JumpKind> {
        match &mut self.walk.targets.last_mut()?.fate {
            Fate::Dissolved { taken, .. } => taken.take(),
            Fate::Kept { .. } => None,
        }
    }

    /// Ends the innermost trial in failure.
    pub(super) fn give_up<T>(&self) -> Walked<T> {
        Err(Stop::TakeBack(self.walk.targets.len() - 1))
    }

    /// Walks a loop or switch as straight code, or takes back all that `attempt` did and gives `None`.
    #[inline(never)]
    pub(super) fn on_trial(
        &mut self,
        kind: TargetKind,
        attempt: impl FnOnce(&mut Self) -> Walked,
    ) -> Walked<Option<Flow>> {
        if self.walk.trial_fuel == 0 {
            self.walk.exhausted.insert(Budget::Trials);
            return Ok(None);
        }
        self.commit_stores();
        let start = self.snapshot();
        self.walk.targets.push(Target { kind, fate: Fate::Dissolved { region: self.build.region, taken: None } });
        let outcome = attempt(self);
        self.walk.targets.truncate(start.targets);
        self.walk.trial_fuel = self.walk.trial_fuel.saturating_sub(start.fuel - self.walk.fuel);
        match outcome {
            Ok(flow) => {
                self.walk.state.keep(start.state);
                Ok(Some(flow))
            }
            Err(stop) if stop == Stop::TakeBack(start.targets) => {
                self.take_back(&start);
                Ok(None)
            }
            Err(stop) => Err(stop),
        }
    }

    fn snapshot(&mut self) -> Snapshot {
        Snapshot {
            state: self.walk.state.checkpoint(),
            site: self.build.here(),
            values: self.build.graph.values.len(),
            regions: self.build.graph.regions.len(),
            targets: self.walk.targets.len(),
            jumps: self.walk.jumps.len(),
            conditions: self.walk.conditions.len(),
            depths: (self.depth, self.inlining),
            cost: self.build.cost,
            fuel: self.walk.fuel,
        }
    }

    fn take_back(&mut self, start: &Snapshot) {
        let graph = &mut self.build.graph;
        // Values that depend on nothing in the region are still good, and the next attempt will find them.
        for value in &mut graph.values.items_mut()[start.values..] {
            let is_descriptor = matches!(value.kind, Kind::Variable(id) if self.module.is_bound_block(id));
            if value.scope == start.site.region && (is_descriptor || !value.operands.is_empty()) {
                value.scope = Graph::NOWHERE;
            }
        }
        for index in start.regions..graph.regions.len() {
            let region = &mut graph[RegionId::from_index(index)];
            region.is_open = false;
            region.steps.clear();
        }
        graph[start.site.region].steps.truncate(start.site.step as usize);
        (self.build.region, self.build.cost) = (start.site.region, start.cost);
        (self.depth, self.inlining) = start.depths;
        self.walk.state.undo(start.state);
        self.walk.jumps.truncate(start.jumps);
        self.walk.conditions.truncate(start.conditions);
        self.walk.memory.forget_all();
    }
}

/// How far the walk had come when a trial began.
struct Snapshot {
    state: Checkpoint,
    site: Site,
    values: usize,
    regions: usize,
    targets: usize,
    jumps: usize,
    conditions: usize,
    depths: (u16, u16),
    cost: u32,
    fuel: u64,
}
