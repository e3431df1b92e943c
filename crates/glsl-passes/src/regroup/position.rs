//! Finds the values that feed `gl_Position`: a backward slice.
//!
//! A depth pre-pass relies on two shaders computing one position alike, and seldom says `invariant`. How an expression is
//! best regrouped depends on what else uses its parts, so for these only the uses within the position count.

use glsl_ir::{BuiltIn, FunctionId, SideTable, Stage, Storage};

use crate::build::Builder;
use crate::graph::{Action, Kind, ValueId};
use crate::mark::{Live, all_lanes, lanes_of_operand};

/// What a value has to do with a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Unrelated,
    /// It is a part of the position's expression, in which it has this many uses.
    Part(u8),
    /// It may reach the position through memory, a call or the choice of a path. That is not followed.
    Unknown,
}

/// The role of each value. The table is empty in a stage that has no position.
pub(super) fn slice(build: &Builder<'_>, live: &Live, function: FunctionId) -> SideTable<ValueId, Role> {
    let (graph, module) = (&build.graph, build.module);
    if !build.has_position() {
        return SideTable::default();
    }
    if module.entry != Some(function) {
        return graph.values.side_table(Role::Unknown);
    }
    let (mut parts, mut indirect, mut has_indirect_part) = (Vec::new(), Vec::new(), false);
    for step in graph.regions.iter().flat_map(|(_, region)| &region.steps).filter(|step| step.is_live) {
        match step.action {
            Action::Store { place, value, .. } => match output_of(build, place) {
                Some(Output::Position) => parts.push((value, all_lanes(graph, value))),
                Some(Output::Other) => {}
                None => indirect.extend([place, value]),
            },
            ref action => {
                has_indirect_part |= matches!(action, Action::Call { .. });
                action.visit_operands(|operand| indirect.push(operand));
            }
        }
    }
    // The lanes that the position needs, which may be fewer than the shader does.
    let mut demand = graph.values.side_table(0u8);
    let mut uses: Vec<ValueId> = parts.iter().map(|&(root, _)| root).collect();
    while let Some((id, lanes)) = parts.pop() {
        let before = demand[id];
        demand[id] |= lanes;
        for (at, &operand) in graph[id].operands.iter().enumerate().filter(|_| demand[id] != before) {
            let needed = lanes_of_operand(graph, id, at, demand[id]);
            parts.push((operand, needed));
            uses.extend(
                (needed != 0 && (before == 0 || lanes_of_operand(graph, id, at, before) == 0)).then_some(operand),
            );
        }
    }
    let mut roles = graph.values.side_table(Role::Unrelated);
    for id in uses {
        roles[id] = Role::Part(if let Role::Part(count) = roles[id] { count.saturating_add(1) } else { 1 });
        has_indirect_part |= matches!(graph[id].kind, Kind::Phi(_) | Kind::Load | Kind::Result);
    }
    while let Some(id) = indirect.pop().filter(|_| has_indirect_part) {
        if roles[id] == Role::Unrelated && live.demand[id] != 0 {
            roles[id] = Role::Unknown;
            indirect.extend(&graph[id].operands);
        }
    }
    roles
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
