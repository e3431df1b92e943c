//! What the checker accepts and refuses, and the IR that it builds.
//!
//! A file follows OpenGL's rules unless it says `// target: vulkan`. One in `contexts` names an `// api:`, and must
//! compile without it unless it says `// needs the api: REASON`.

use file_tests::{Case, Message, Suite, Wording};
use glsl_opt::{Compiler, Optimization, Options, Target};

use crate::common::assert_checks_hold;
use crate::{messages, source};

fn compiler(case: &Case) -> Compiler {
    let mut options = Options::default();
    options.target = if case.setting("target") == Some("vulkan") { Target::Vulkan1_1 } else { Target::OpenGl };
    options.optimization = Optimization::None;
    Compiler::new(options)
}

fn diagnostics(case: &Case) -> Vec<Message> {
    diagnostics_of(&compiler(case), case)
}

fn diagnostics_in_context(case: &Case) -> Vec<Message> {
    let plain = compiler(case);
    assert_eq!(plain.check(&source(case)).err().is_some(), case.setting("needs the api").is_some(), "without the API");
    let mut options = plain.options().clone();
    options.api = Some(case.setting("api").unwrap().parse().unwrap());
    diagnostics_of(&Compiler::new(options), case)
}

fn diagnostics_of(compiler: &Compiler, case: &Case) -> Vec<Message> {
    match compiler.check(&source(case)) {
        Ok(object) => messages(object.warnings()),
        Err(error) => messages(error.diagnostics()),
    }
}

pub fn register(suite: &mut Suite) {
    suite.messages("checker/errors", Wording::Excerpt, diagnostics);
    suite.messages("checker/contexts", Wording::Excerpt, diagnostics_in_context);
    suite.outputs("checker/ir", |case| compiler(case).compile(&source(case)).map(|shader| shader.to_ir_text()));
    suite.each("checker/runs", |case| assert_checks_hold(&case.name, &case.text));
}
