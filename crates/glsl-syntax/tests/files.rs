//! The files of `tests/data`: what the preprocessor and the parser make of them.

mod common;

use std::process::ExitCode;

use file_tests::{Case, Message, Suite, Wording, check_messages};
use glsl_syntax::{NoIncludes, Outcome, parse, preprocess};

use crate::common::{options_for, tree};

/// The value of a source that must have no error and no warning.
fn clean<T>(outcome: Outcome<T>) -> Result<T, String> {
    if outcome.diagnostics.is_empty() { Ok(outcome.value.unwrap()) } else { Err(format!("{:?}", outcome.diagnostics)) }
}

fn syntax_tree(Case { name, text, .. }: &Case) -> Result<String, String> {
    Ok(tree::print(&clean(parse(name, text.as_bytes(), &options_for(name), &NoIncludes))?))
}

fn expansion(Case { name, text, .. }: &Case) -> Result<String, String> {
    let expanded = clean(preprocess(name, text.as_bytes(), &options_for(name), &NoIncludes))?;
    Ok(expanded.lines().filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect())
}

/// Each paragraph of a file is a shader.
fn check_errors(Case { name, text, .. }: &Case) {
    for shader in text.split("\n\n") {
        let mut messages = Vec::new();
        for diagnostic in parse(name, shader.as_bytes(), &options_for(name), &NoIncludes).diagnostics {
            let before = &shader[..diagnostic.span.start as usize - 1];
            let severity = if diagnostic.is_error() { "error" } else { "warning" };
            let line = Some(before.matches('\n').count() + 1);
            messages.push(Message { line, text: format!("{severity}: {}", diagnostic.message) });
        }
        assert!(messages.is_sorted_by_key(|message| message.line), "{messages:?} are out of order in\n{shader}");
        check_messages(shader, &messages, Wording::Whole).unwrap_or_else(|faults| panic!("{faults}in\n{shader}"));
    }
}

fn main() -> ExitCode {
    let mut suite = Suite::new(env!("CARGO_MANIFEST_DIR"));
    suite.outputs("tree", syntax_tree);
    suite.outputs("expansion", expansion);
    suite.each("errors", check_errors);
    suite.run()
}
