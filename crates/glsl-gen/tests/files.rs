//! The shaders in `tests/data`, each of which some compiler got wrong, give the results in their comments.

mod common;

use std::process::ExitCode;

use file_tests::Suite;

fn main() -> ExitCode {
    let mut suite = Suite::new(env!("CARGO_MANIFEST_DIR"));
    suite.each("", |case| common::check_text(&case.name, &case.text));
    suite.run()
}
