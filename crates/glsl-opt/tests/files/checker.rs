//! What the checker accepts and refuses, and the IR that it builds.
//!
//! A file follows OpenGL's rules unless it says `// target: vulkan`.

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
    match compiler(case).check(&source(case)) {
        Ok(object) => messages(object.warnings()),
        Err(error) => messages(error.diagnostics()),
    }
}

pub fn register(suite: &mut Suite) {
    suite.messages("checker/errors", Wording::Excerpt, diagnostics);
    suite.outputs("checker/ir", |case| compiler(case).compile(&source(case)).map(|shader| shader.to_ir_text()));
    suite.each("checker/runs", |case| assert_checks_hold(&case.name, &case.text));
}
