//! Each file of `tests/data` holds IR, and below `; ----` what the optimizer makes of it. Both must compute the same.
//!
//! A line `; options:` may name `size`, `strict-float`, `free-operands`, `keep-continues`, `inline-all` and
//! `preserve-bindings`.

mod meaning;

use std::convert::Infallible;
use std::process::ExitCode;

use file_tests::{Case, Suite};
use glsl_ir::validate::validate;
use glsl_ir::{Module, text};
use glsl_passes::{Level, Options, Transformations, Workspace, optimize};

fn options(case: &Case) -> Options {
    let mut options = Options::default();
    for word in case.settings("options").flat_map(str::split_whitespace) {
        match word {
            "size" => options.level = Level::Size,
            "strict-float" => options.strict_float = true,
            "free-operands" => options.free_operands = true,
            "keep-continues" => options.transformations -= Transformations::CONTINUES,
            "inline-all" => options.inline_all = true,
            "preserve-bindings" => options.preserve_bindings = true,
            _ => panic!("no option is named {word}"),
        }
    }
    options
}

/// The file's module before and after the optimizer. Both are valid.
fn before_and_after(case: &Case, options: &Options) -> (Module, Module) {
    let before = text::parse(&case.text).unwrap_or_else(|error| panic!("{}:{error}", case.name));
    assert_eq!(validate(&before), Ok(()), "{}: the input is invalid", case.name);
    let mut after = before.clone();
    glsl_passes::mark_nonuniform_indices(&mut after);
    optimize(&mut after, options);
    assert_eq!(validate(&after), Ok(()), "{} with {options:?} gives\n{}", case.name, text::print_short(&after));
    (before, after)
}

/// A change of meaning panics, so that it cannot be blessed.
fn optimized_text(case: &Case) -> Result<String, Infallible> {
    let options = options(case);
    let (before, after) = before_and_after(case, &options);
    let output = text::print_short(&after);
    meaning::compare(case, &before, &after, &options).unwrap_or_else(|fault| panic!("{fault}\nin\n{output}"));
    Ok(output)
}

fn each_transformation_changes_some_file(cases: &[Case]) {
    for (name, transformation) in Transformations::all().iter_names() {
        let mut changes = false;
        for case in cases {
            let (_, without) = before_and_after(case, &Options { transformations: !transformation, ..options(case) });
            changes |= case.stored_output().is_some_and(|stored| stored != text::print_short(&without));
        }
        assert!(changes, "no file needs {name}");
    }
}

fn a_workspace_carries_nothing_over(cases: &[Case]) {
    let mut workspace = Workspace::default();
    for case in cases.iter().chain(cases.iter().rev()) {
        let (mut module, alone) = before_and_after(case, &options(case));
        glsl_passes::mark_nonuniform_indices(&mut module);
        workspace.optimize(&mut module, &options(case));
        assert_eq!(text::print_short(&module), text::print_short(&alone), "{}", case.name);
    }
}

fn main() -> ExitCode {
    let mut suite = Suite::new(env!("CARGO_MANIFEST_DIR"));
    suite.outputs("", optimized_text);
    suite.test("each_transformation_changes_some_file", &[""], each_transformation_changes_some_file);
    suite.test("a_workspace_carries_nothing_over", &[""], a_workspace_carries_nothing_over);
    suite.run()
}
