//! The files of `tests/data`, which go from GLSL text to an output. There is one module a subject.

mod builtins;
mod checker;
mod cli;
#[path = "../common/mod.rs"]
mod common;
mod declarations;
mod device;
mod glsl;
mod instructions;
mod interface;
mod linker;
mod optimizer;
mod preshaders;
mod reflection;
mod spirv;
mod tables;
mod templates;
mod tgsi;
mod untrusted;
mod variants;

use std::process::ExitCode;

use file_tests::{Case, Message, Suite};
use glsl_opt::{Diagnostic, Source};

fn source(case: &Case) -> Source<'_> {
    Source::new(&case.name, &case.text)
}

fn messages(diagnostics: &[Diagnostic]) -> Vec<Message> {
    let message = |diagnostic: &Diagnostic| Message {
        line: diagnostic.location.as_ref().map(|location| location.line as usize),
        text: format!("{}: {}", diagnostic.severity, diagnostic.message),
    };
    diagnostics.iter().map(message).collect()
}

fn main() -> ExitCode {
    let mut suite = Suite::new(env!("CARGO_MANIFEST_DIR"));
    builtins::register(&mut suite);
    checker::register(&mut suite);
    cli::register(&mut suite);
    declarations::register(&mut suite);
    device::register(&mut suite);
    glsl::register(&mut suite);
    instructions::register(&mut suite);
    interface::register(&mut suite);
    linker::register(&mut suite);
    optimizer::register(&mut suite);
    preshaders::register(&mut suite);
    reflection::register(&mut suite);
    spirv::register(&mut suite);
    tables::register(&mut suite);
    tgsi::register(&mut suite);
    variants::register(&mut suite);
    untrusted::register(&mut suite);
    suite.run()
}
