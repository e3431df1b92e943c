//! Runs shaders that hold their own inputs and results, at every level and through the GLSL writer.
//!
//! They are as a failed property or differential run prints them: `// input NAME = VALUES` gives an input,
//! `// expect NAME = VALUES` or `// expect discard` a result, and `// about NAME = VALUES` one that rounds. An
//! output of an emitted vertex is named as in `2:NAME`, where the number counts the vertices and primitive ends before.

use glsl_ir::interpret::{self, Event, Inputs, Outcome, Value};
use glsl_opt::{Compiler, Optimization, Options, Shader, Source, Target};

fn comments<'a>(text: &'a str, role: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| line.strip_prefix("// ")?.strip_prefix(role)?.strip_prefix(' '))
}

fn has_result(outcome: &Outcome, expectation: &str, tolerance: f64) -> bool {
    let Some((name, expected)) = expectation.split_once(" = ") else { return false };
    let actual =
        match name.split_once(':').map(|(index, name)| (outcome.events.get(index.parse::<usize>().unwrap()), name)) {
            Some((Some(Event::Vertex(_, outputs)), name)) => outputs.get(name),
            _ => outcome.storage.get(name).or(outcome.outputs.get(name)),
        };
    let Some(actual): Option<&Value> = actual else { return false };
    let agree = |(expected, actual): (&str, &str)| match (expected.parse::<f64>(), actual.parse::<f64>()) {
        _ if expected == actual || expected == "undefined" => true,
        (Ok(a), Ok(b)) => (a - b).abs() <= tolerance * a.abs().max(1.0) && expected.contains('.'),
        _ => false,
    };
    expected.split(", ").zip(actual.to_string().split(", ")).all(agree)
}

fn check(shader: &Shader, inputs: &Inputs, text: &str, label: &str) {
    let outcome = interpret::run(&shader.ir().internal, inputs).unwrap();
    assert_eq!(outcome.undefined, None, "{label}");
    assert_eq!(outcome.discarded, comments(text, "expect").any(|line| line == "discard"), "{label}");
    for (role, tolerance) in [("expect", 0.0), ("about", 1e-3)] {
        for expectation in comments(text, role).filter(|&line| line != "discard") {
            assert!(has_result(&outcome, expectation, tolerance), "{label}: wanted {expectation}, but got\n{outcome}");
        }
    }
}

pub fn check_text(name: &str, text: &str) {
    let compile = |text: &str, optimization, strict_float| {
        let mut options = Options::default();
        (options.target, options.optimization, options.strict_float) = (Target::Vulkan1_1, optimization, strict_float);
        options.preserve_bindings = true;
        Compiler::new(options).compile(&Source::new(name, text)).unwrap_or_else(|error| panic!("{error}"))
    };
    let unoptimized = compile(text, Optimization::None, true);
    let mut inputs = Inputs::default();
    comments(text, "input").for_each(|input| inputs.assign(&unoptimized.ir().internal, input).unwrap());
    let strict_float = comments(text, "floats").any(|floats| floats == "edge");
    for level in [Optimization::None, Optimization::Speed, Optimization::Size] {
        let shader = compile(text, level, strict_float);
        shader.to_spirv().unwrap();
        check(&shader, &inputs, text, &format!("{name} at {level:?}"));
        let written = compile(&shader.to_glsl().unwrap(), Optimization::None, true);
        check(&written, &inputs, text, &format!("{name} at {level:?}, written as GLSL"));
    }
}
