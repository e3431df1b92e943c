//! The TGSI writer. `cargo xtask virgl` runs its output; these files pin down what it selects.

use file_tests::{Case, Suite, Wording};
use glsl_opt::{Backend, Compiler, Error, Optimization, Options, Target};

use crate::{messages, source};

/// A file may say `// optimize: no` or `// floats: strict`.
fn tgsi(case: &Case) -> Result<String, Error> {
    let mut options = Options::default();
    (options.target, options.backend) = (Target::Detect, Backend::Tgsi);
    options.optimization =
        if case.setting("optimize") == Some("no") { Optimization::None } else { Optimization::Speed };
    options.strict_float = case.setting("floats") == Some("strict");
    Compiler::new(options).compile(&source(case))?.to_tgsi()
}

pub fn register(suite: &mut Suite) {
    suite.outputs("tgsi", tgsi);
    suite.messages("tgsi/refused", Wording::Excerpt, |case| messages(tgsi(case).unwrap_err().diagnostics()));
}
