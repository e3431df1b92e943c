//! Finds the values that feed `gl_Position`: a backward slice.
//!
//! A depth pre-pass relies on two shaders computing one position alike, and seldom says `invariant`. How an expression is
//! best regrouped depends on what else uses its parts, so these must not be regrouped in that way.

use glsl_ir::{BuiltIn, FunctionId, SideTable, Stage, StageTraits, Storage};

use crate::build::Builder;
use crate::graph::{Action, Kind, ValueId};
use crate::mark::Live;

/// For each value, whether a position may depend on it. The table is empty in a stage that has none.
pub(super) fn slice(build: &Builder<'_>, live: &Live, function: FunctionId) -> SideTable<ValueId, bool> {
    let (graph, module) = (&build.graph, build.module);
    if !module.stage.has(StageTraits::OUTPUTS) || module.stage.has(StageTraits::FRAGMENTS) {
        return SideTable::default();
    }
    if module.entry != Some(function) {
        return graph.values.side_table(true);
    }
    // What reaches a position through memory, a call or a choice of path is not followed, but taken all together.
    let (mut pending, mut indirect) = (Vec::new(), Vec::new());
    for step in graph.regions.iter().flat_map(|(_, region)| &region.steps).filter(|step| step.is_live) {
        match step.action {
            Action::Store { place, value, .. } => match output_of(build, place) {
                Some(Output::Position) => pending.push(value),
                Some(Output::Other) => {}
                None => indirect.extend([place, value]),
            },
            Action::Call { ref arguments, .. } => pending.extend(arguments),
            ref action => action.visit_operands(|operand| indirect.push(operand)),
        }
    }
    let mut feeds = graph.values.side_table(false);
    while let Some(id) = pending.pop() {
        if live.demand[id] != 0 && !std::mem::replace(&mut feeds[id], true) {
            pending.extend(&graph[id].operands);
            if matches!(graph[id].kind, Kind::Phi(_) | Kind::Load | Kind::Result) {
                pending.append(&mut indirect);
            }
        }
    }
    feeds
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
