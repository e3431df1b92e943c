//! The verifier passes the graph of a real function, and names the rule when one thing in it is broken.

use glsl_ir::{Op, Type, text};

use super::verify;
use crate::Options;
use crate::graph::{Action, Graph, Kind, RegionId, Site, Step, ValueId};
use crate::prepare::Plan;
use crate::simplify::Walk;

const SOURCE: &str = include_str!("sample.ir");

fn sample() -> Graph {
    let (mut module, options) = (text::parse(SOURCE).unwrap(), Options::default());
    let plan = Plan::new(&mut module, &options);
    let entry = module.entry.unwrap();
    let mut walk = Walk::default();
    walk.start(&module, &plan);
    walk.simplify(&mut module, entry, &plan, &options, |_| ()).unwrap();
    walk.tables.graph
}

/// The last value of a kind.
fn value(graph: &Graph, is_wanted: fn(Kind) -> bool) -> ValueId {
    graph.values.ids().rfind(|&id| is_wanted(graph[id].kind)).unwrap()
}

fn site(graph: &Graph, is_wanted: fn(&Action) -> bool) -> Site {
    let in_region = |region: RegionId| {
        let step = graph[region].steps.iter().position(|step| is_wanted(&step.action))?;
        Some(Site { region, step: step as u32 })
    };
    graph.regions.ids().find_map(in_region).unwrap()
}

fn sine(graph: &Graph) -> ValueId {
    value(graph, |kind| kind == Kind::Operation(Op::Sin))
}

fn load(graph: &Graph) -> ValueId {
    value(graph, |kind| kind == Kind::Load)
}

fn phi(graph: &Graph) -> ValueId {
    value(graph, |kind| matches!(kind, Kind::Phi(_)))
}

/// The region that holds only the loop's `break`.
fn exit(graph: &Graph) -> RegionId {
    site(graph, |action| matches!(action, Action::Break)).region
}

fn set_operand(graph: &mut Graph, user: ValueId, operand: ValueId) {
    graph[user].operands[0] = operand;
}

fn set_stored(graph: &mut Graph, new: ValueId) {
    let store = site(graph, |action| matches!(action, Action::Store { .. }));
    let Action::Store { value, .. } = &mut graph[store].action else { unreachable!() };
    *value = new;
}

/// Part of the verifier's message, and the damage that must cause it.
type Fault = (&'static str, fn(&mut Graph));

const FAULTS: &[Fault] = &[
    ("does not name the step that holds it", |graph| {
        let region = exit(graph);
        graph[region].parent.step += 1;
    }),
    ("has the wrong depth", |graph| {
        let region = exit(graph);
        graph[region].loop_depth = 0;
    }),
    ("is still open", |graph| {
        let region = exit(graph);
        graph[region].is_open = true;
    }),
    ("follows the jump", |graph| {
        let region = exit(graph);
        graph[region].steps.push(Step { action: Action::Nothing, span: Default::default(), is_live: false });
    }),
    ("lists a jump that is none", |graph| {
        let jump = site(graph, |action| matches!(action, Action::Break));
        graph[jump].action = Action::Nothing;
    }),
    ("comes before its operand", |graph| set_operand(graph, sine(graph), sine(graph))),
    ("outlives its operand", |graph| {
        let id = sine(graph);
        graph[id].scope = Graph::ROOT;
    }),
    ("is used outside its scope", |graph| set_stored(graph, sine(graph))),
    ("is used before its anchor", |graph| {
        let id = load(graph);
        graph[id].home.step += 100;
    }),
    ("is not anchored", |graph| {
        let id = load(graph);
        graph[id].is_anchored = false;
    }),
    ("for a value", |graph| set_stored(graph, graph[load(graph)].operands[0])),
    ("mixes up places and values", |graph| set_operand(graph, sine(graph), graph[load(graph)].operands[0])),
    ("malformed Operation", |graph| {
        let id = value(graph, |kind| kind == Kind::Operation(Op::Less));
        graph[id].ty = Type::INT;
    }),
    ("malformed Gather", |graph| {
        let id = value(graph, |kind| matches!(kind, Kind::Gather(_)));
        graph[id].kind = Kind::Gather([3; 4]);
    }),
    ("gets no copy", |graph| {
        let edge = site(graph, |action| matches!(action, Action::Copies(copies) if !copies.is_empty()));
        graph[edge].action = Action::edge();
    }),
    ("is no operand of", |graph| set_operand(graph, phi(graph), phi(graph))),
];

#[test]
fn a_sound_graph_passes() {
    assert_eq!(verify(&sample()), Ok(()));
}

#[test]
fn each_fault_is_named() {
    for (expected, damage) in FAULTS {
        let mut graph = sample();
        damage(&mut graph);
        let verdict = verify(&graph);
        assert!(verdict.as_ref().is_err_and(|message| message.contains(expected)), "{expected}: {verdict:?}");
    }
}
