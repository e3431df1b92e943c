//! The files of `tests/data`: folding, the interpreter, the validator and the text form.

mod fold;

use std::process::ExitCode;

use file_tests::{Case, Message, Suite, Wording};
use glsl_ir::Module;
use glsl_ir::interpret::{Inputs, run};
use glsl_ir::text::{line_and_column, parse, print};
use glsl_ir::validate::validate;

fn read(case: &Case) -> Module {
    parse(&case.text).unwrap_or_else(|error| panic!("{}:{error}", case.name))
}

/// A file is a module and its runs. A run is a line `; run: NAME=VALUE ...` and then what it prints, as lines that
/// start with `;   `.
fn check_runs(case: &Case) {
    let module = read(case);
    assert_eq!(validate(&module), Ok(()));
    assert!(case.setting("run").is_some(), "the file has no `; run:` line");
    let mut faults = String::new();
    for listing in case.text.split("; run:").skip(1) {
        let (mut inputs, mut lines) = (Inputs::default(), listing.lines());
        inputs.fuel = 10_000;
        let given = lines.next().unwrap();
        let found = match given.split_whitespace().try_for_each(|assignment| inputs.assign(&module, assignment)) {
            Ok(()) => run(&module, &inputs).map_or_else(|error| format!("error: {error}\n"), |it| it.to_string()),
            Err(error) => format!("error: {error}\n"),
        };
        let expected: String =
            lines.map_while(|line| line.strip_prefix(";   ")).flat_map(|line| [line, "\n"]).collect();
        if found != expected {
            faults += &format!("; run:{given}\n{found}");
        }
    }
    assert!(faults.is_empty(), "these runs print something else:\n{faults}");
}

fn validation_errors(case: &Case) -> Vec<Message> {
    let mut messages = Vec::new();
    for error in validate(&read(case)).err().unwrap_or_default() {
        let (line, _) = line_and_column(&case.text, error.span.start as usize);
        messages.push(Message { line: Some(line), text: format!("error: {}", error.message) });
    }
    messages
}

/// These files stand for what users have stored, and must never be edited.
fn stored_text_opens_whole(case: &Case) {
    let module = read(case);
    assert_eq!(validate(&module), Ok(()));
    assert_eq!(print(&module), case.text);
}

fn main() -> ExitCode {
    let mut suite = Suite::new(env!("CARGO_MANIFEST_DIR"));
    suite.each("fold", fold::check_file);
    suite.test("every_operation_has_a_folding_case", &["fold"], fold::every_operation_has_a_case);
    suite.each("interpret", check_runs);
    suite.messages("validate", Wording::Whole, validation_errors);
    suite.each("text", stored_text_opens_whole);
    // What release 2fc4f1a wrote. Together these files have every word that it knew.
    suite.each("text/version-1", stored_text_opens_whole);
    suite.run()
}
