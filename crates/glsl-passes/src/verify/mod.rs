//! Checks the [rules of the graph](crate::graph#rules). Debug builds run it on each graph that the walk has made.

#[cfg(test)]
mod tests;

use glsl_ir::SideTable;
use smallvec::SmallVec;

use crate::graph::{Action, Graph, Kind, RegionId, Site, ValueId};

/// The rule that is broken, and by what.
type Checked = Result<(), String>;

macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*));
        }
    };
}

pub(crate) fn verify(graph: &Graph) -> Checked {
    let mut verifier = Verifier { graph, is_seen: graph.values.side_table(false), pending: Vec::new() };
    let mut regions = vec![Graph::ROOT];
    while let Some(region) = regions.pop() {
        verifier.region(region, &mut regions)?;
    }
    while let Some(value) = verifier.pending.pop() {
        verifier.value(value)?;
    }
    Ok(())
}

struct Verifier<'a> {
    graph: &'a Graph,
    is_seen: SideTable<ValueId, bool>,
    /// The values that have a user and are still to be checked.
    pending: Vec<ValueId>,
}

impl Verifier<'_> {
    /// Checks a region's steps, and adds the regions that they hold to `inner`.
    fn region(&mut self, region: RegionId, inner: &mut Vec<RegionId>) -> Checked {
        let steps = &self.graph[region].steps;
        for (step, contents) in (0..).zip(steps) {
            let site = Site { region, step };
            let is_last = step as usize + 1 == steps.len();
            ensure!(is_last || !contents.action.is_jump(), "a step follows the jump at {site:?}");
            self.held_regions(site, inner)?;
            self.step(site)?;
        }
        Ok(())
    }

    fn held_regions(&self, site: Site, inner: &mut Vec<RegionId>) -> Checked {
        let graph = self.graph;
        let mut hold = |region: RegionId, parent: Site, loops: u16| {
            let (held, outer) = (&graph[region], &graph[parent.region]);
            ensure!(held.parent == parent, "{region:?} does not name the step that holds it, {parent:?}");
            let depths = (outer.depth + 1, outer.loop_depth + loops);
            ensure!((held.depth, held.loop_depth) == depths, "{region:?} has the wrong depth");
            ensure!(!held.is_open, "{region:?} is still open");
            inner.push(region);
            Ok(())
        };
        match &graph[site].action {
            Action::If { then, otherwise, .. } => {
                hold(*then, site, 0)?;
                otherwise.map_or(Ok(()), |otherwise| hold(otherwise, site, 0))
            }
            Action::Loop { scope, body, continuing, .. } => {
                hold(*scope, site, 1)?;
                hold(*body, Site { region: *scope, step: 0 }, 0)?;
                continuing.map_or(Ok(()), |continuing| hold(continuing, Site { region: *scope, step: 1 }, 0))
            }
            Action::Switch { cases, .. } => cases.iter().try_for_each(|case| hold(case.region, site, 0)),
            _ => Ok(()),
        }
    }

    fn step(&mut self, site: Site) -> Checked {
        let graph = self.graph;
        let action = &graph[site].action;
        if let Action::Loop { jumps, .. } | Action::Switch { jumps, .. } = action {
            let is_jump = |&jump: &Site| matches!(self.action_at(jump), Some(Action::Break | Action::Continue));
            ensure!(jumps.iter().all(is_jump), "the step at {site:?} lists a jump that is none");
        }
        match *action {
            Action::Store { place, value, .. } => {
                ensure!(graph[place].is_place, "the store at {site:?} has no place");
                self.use_at(place, site)?;
                self.read_at(value, site)
            }
            Action::Call { ref arguments, .. } | Action::Intrinsic { ref arguments, .. } => {
                arguments.iter().try_for_each(|&argument| self.use_at(argument, site))
            }
            Action::Copies(ref copies) => copies.iter().try_for_each(|&(phi, value)| self.copy(phi, value, site)),
            Action::Loop { break_if: Some(condition), continuing, .. } => {
                let region = continuing.ok_or_else(|| format!("the loop at {site:?} has nowhere to test"))?;
                self.read_at(condition, Site { region, step: graph[region].steps.len() as u32 })
            }
            _ => {
                let mut operands = SmallVec::<[ValueId; 2]>::new();
                action.visit_operands(|operand| operands.push(operand));
                operands.into_iter().try_for_each(|operand| self.read_at(operand, site))
            }
        }
    }

    fn copy(&mut self, phi: ValueId, value: ValueId, edge: Site) -> Checked {
        let Kind::Phi(merge) = self.graph[phi].kind else { return Err(format!("{phi:?} is copied to, but no phi")) };
        let mut incoming = self.graph[merge].edges.iter().zip(&self.graph[phi].operands);
        ensure!(incoming.any(|pair| pair == (&edge, &value)), "the copy at {edge:?} is no operand of {phi:?}");
        self.enqueue(phi);
        Ok(())
    }

    fn value(&mut self, id: ValueId) -> Checked {
        let (graph, value) = (self.graph, &self.graph[id]);
        self.shape(id)?;
        if let Kind::Phi(merge) = value.kind {
            ensure!(value.operands.len() == graph[merge].edges.len(), "{id:?} lacks one operand for each edge");
            let mut incoming = graph[merge].edges.iter().zip(&value.operands);
            return incoming.try_for_each(|(&edge, &operand)| self.incoming(id, operand, edge));
        }
        for (position, &operand) in value.operands.iter().enumerate() {
            ensure!(operand < id, "{id:?} comes before its operand {operand:?}");
            ensure!(self.graph.encloses(graph[operand].scope, value.scope), "{id:?} outlives its operand {operand:?}");
            let takes_place =
                value.kind == Kind::Load || value.is_place && !matches!(value.kind, Kind::Deref(_)) && position == 0;
            ensure!(graph[operand].is_place == takes_place, "{id:?} mixes up places and values in {operand:?}");
            if value.is_anchored {
                self.use_at(operand, value.home)?;
            }
            self.enqueue(operand);
        }
        Ok(())
    }

    /// Checks what each kind asks of its operands and its type.
    fn shape(&self, id: ValueId) -> Checked {
        let (graph, value) = (self.graph, &self.graph[id]);
        let types: SmallVec<[_; 4]> = value.operands.iter().map(|&operand| graph[operand].ty).collect();
        let fits = match value.kind {
            Kind::Undefined | Kind::Constant(_) | Kind::Variable(_) | Kind::Place(_) => types.is_empty(),
            Kind::Deref(_) | Kind::Part(_) => types.len() == 1,
            Kind::Element => types.len() == 2 && types[1].is_integer(),
            Kind::Gather(lanes) => {
                let is_source = |(&operand, lane): (&ValueId, u8)| {
                    let source = &graph[operand];
                    let is_collapsed = match source.kind {
                        Kind::Gather(_) => false,
                        Kind::Constant(_) => source.ty.is_scalar(),
                        _ => true,
                    };
                    is_collapsed && lane < source.ty.rows() && source.ty.scalar() == value.ty.scalar()
                };
                types.len() == value.ty.rows().into() && value.operands.iter().zip(lanes).all(is_source)
            }
            Kind::Compose | Kind::Texture(..) => !types.is_empty(),
            Kind::Operation(op) => op.result_type(&types, Some(value.ty)).is_ok_and(|ty| ty == value.ty),
            Kind::Intrinsic(intrinsic) => {
                intrinsic.is_pure()
                    && intrinsic
                        .overload(&types)
                        .is_some_and(|overload| overload.result == value.ty || intrinsic.states_result())
            }
            Kind::Copy | Kind::Load => types[..] == [value.ty],
            Kind::Phi(_) => types.iter().all(|&ty| ty == value.ty),
            Kind::Result => matches!(
                self.action_at(value.home),
                Some(Action::Call { result, .. } | Action::Intrinsic { result, .. }) if *result == Some(id)
            ),
        };
        ensure!(fits, "{id:?} is a malformed {:?}", value.kind);
        let must_be_anchored = matches!(value.kind, Kind::Load | Kind::Result);
        ensure!(value.is_anchored || !must_be_anchored, "{id:?} depends on memory, but is not anchored");
        Ok(())
    }

    /// Checks the operand of a phi for one edge.
    fn incoming(&mut self, phi: ValueId, operand: ValueId, edge: Site) -> Checked {
        let Some(Action::Copies(copies)) = self.action_at(edge) else {
            return Err(format!("the edge {edge:?} of {phi:?} is no step that copies"));
        };
        let is_copied = self.graph[operand].kind == Kind::Undefined || copies.contains(&(phi, operand));
        ensure!(is_copied, "{phi:?} gets no copy at {edge:?}");
        self.read_at(operand, edge)
    }

    /// A use that must not be of a place.
    fn read_at(&mut self, id: ValueId, site: Site) -> Checked {
        ensure!(!self.graph[id].is_place, "the step at {site:?} takes the place {id:?} for a value");
        self.use_at(id, site)
    }

    fn use_at(&mut self, id: ValueId, site: Site) -> Checked {
        let value = &self.graph[id];
        ensure!(self.graph.encloses(value.scope, site.region), "{id:?} is used outside its scope, at {site:?}");
        let is_computed = !value.is_anchored || self.graph.common_site(value.home, site) == value.home;
        ensure!(is_computed, "{id:?} is used before its anchor, at {site:?}");
        self.enqueue(id);
        Ok(())
    }

    fn enqueue(&mut self, id: ValueId) {
        if !std::mem::replace(&mut self.is_seen[id], true) {
            self.pending.push(id);
        }
    }

    fn action_at(&self, site: Site) -> Option<&Action> {
        self.graph[site.region].steps.get(site.step as usize).map(|step| &step.action)
    }
}
