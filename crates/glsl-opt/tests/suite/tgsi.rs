//! The TGSI writer. `cargo xtask virgl` runs its output; these files pin down what it selects.

use glsl_opt::{Backend, Compiler, Error, Optimization, Options, Target};

use crate::golden::{Case, check_diagnostics, check_outputs};

/// A file may say `// optimize: no` or `// floats: strict`.
fn tgsi(case: &Case) -> Result<String, Error> {
    let mut options = Options::default();
    (options.target, options.backend) = (Target::Detect, Backend::Tgsi);
    options.optimization =
        if case.setting("optimize") == Some("no") { Optimization::None } else { Optimization::Speed };
    options.strict_float = case.setting("floats") == Some("strict");
    Compiler::new(options).compile(&case.source())?.to_tgsi()
}

#[test]
fn output() {
    check_outputs("tgsi", |case| tgsi(case).unwrap_or_else(|error| panic!("{}: {error}", case.name)));
}

#[test]
fn refusals() {
    check_diagnostics("tgsi/refused", |case| tgsi(case).err().map_or(Vec::new(), |error| error.diagnostics().to_vec()));
}
