//! Finds the values that feed `gl_Position`: a backward slice.
//!
//! A depth pre-pass relies on two shaders computing one position alike, and seldom says `invariant`. How an expression is
//! best regrouped depends on what else uses its parts, so for these only the uses within the position count.

use glsl_ir::{BuiltIn, FunctionId, SideTable, Stage, Storage};

use crate::build::{Builder, has_position};
use crate::graph::{Action, Kind, ValueId};
use crate::mark::{Demand, Live, visit_needed_lanes};

/// What a value has to do with a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Unrelated,
    /// It is a part of the position's expression, in which it has this many uses.
    Part(u8),
    /// It may reach the position through memory, a call or the choice of a path. That is not followed.
    Unknown,
}

/// The role of each value.
#[derive(Default)]
pub(super) struct Slice {
    /// Empty in a stage that has no position.
    roles: SideTable<ValueId, Role>,
    /// The lanes that the position needs, which may be fewer than the shader does.
    demand: Demand,
    /// The lanes of its parts that are still to be followed.
    parts: Vec<(ValueId, u8)>,
    /// What the other steps take.
    indirect: Vec<ValueId>,
}

impl Slice {
    #[inline]
    pub fn role(&self, id: ValueId) -> Role {
        self.roles.get(id).copied().unwrap_or(Role::Unrelated)
    }

    /// Whether the stage has no position.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.roles.is_empty()
    }

    pub fn find(&mut self, build: &Builder<'_>, live: &Live, function: FunctionId) {
        let (graph, module, Self { roles, demand, parts, indirect }) = (&build.graph, build.module, self);
        if !has_position(module.stage) {
            return roles.truncate(0);
        }
        if module.entry != Some(function) {
            return graph.refill(roles, Role::Unknown);
        }
        graph.refill(roles, Role::Unrelated);
        graph.refill(demand, 0);
        indirect.clear();
        let mut count_use = |id: ValueId| {
            roles[id] = Role::Part(if let Role::Part(count) = roles[id] { count.saturating_add(1) } else { 1 });
        };
        let mut has_indirect_part = false;
        for step in graph.regions.iter().flat_map(|(_, region)| &region.steps).filter(|step| step.is_live) {
            match step.action {
                Action::Store { place, value, .. } => match output_of(build, place) {
                    Some(Output::Position) => {
                        parts.push((value, graph[value].all_lanes));
                        count_use(value);
                    }
                    Some(Output::Other) => {}
                    None => indirect.extend([place, value]),
                },
                ref action => {
                    has_indirect_part |= matches!(action, Action::Call { .. });
                    action.visit_operands(|operand| indirect.push(operand));
                }
            }
        }
        while let Some((id, lanes)) = parts.pop() {
            let (value, before) = (&graph[id], demand[id]);
            if lanes & !before == 0 {
                continue;
            }
            demand[id] |= lanes;
            has_indirect_part |= matches!(value.kind, Kind::Phi(_) | Kind::Load | Kind::Result);
            // Each lane of a gather is a use of its own.
            let has_new_uses = before == 0 || matches!(value.kind, Kind::Gather(_));
            visit_needed_lanes(graph, value, lanes & !before, |operand, needed| {
                if needed != 0 {
                    parts.push((operand, needed));
                    if has_new_uses {
                        count_use(operand);
                    }
                }
            });
        }
        while let Some(id) = indirect.pop().filter(|_| has_indirect_part) {
            if roles[id] == Role::Unrelated && live.demand[id] != 0 {
                roles[id] = Role::Unknown;
                indirect.extend(&graph[id].operands);
            }
        }
    }
}

enum Output {
    /// Or one that a position may be made of.
    Position,
    Other,
}

/// `None` if the place is in no output.
fn output_of(build: &Builder<'_>, place: ValueId) -> Option<Output> {
    let module = build.module;
    let Kind::Place(id) = build.kind(build.graph.path_root(place)) else { return None };
    let variable = Some(&module[id]).filter(|variable| variable.storage == Storage::Output)?;
    let members = module.types.members(module.types.without_arrays(variable.ty));
    let mut decorations = members.iter().map(|member| &member.decorations).chain([&variable.decorations]);
    // All that a control shader hands on is for computing positions.
    let is_position =
        module.stage == Stage::TessControl || decorations.any(|it| it.built_in == Some(BuiltIn::Position));
    Some(if is_position { Output::Position } else { Output::Other })
}
