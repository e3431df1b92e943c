//! Each file in `data/` holds IR, a line `; ----`, and what the optimizer makes of it. `BLESS=1` rewrites that part.
//!
//! A line `; options:` may name `size`, `strict-float`, `free-operands`, `inline-all` and `preserve-bindings`.

use std::fs;
use std::path::Path;

use glsl_ir::{text, validate::validate};
use glsl_passes::{Level, Options, Transformations, optimize};

const DIVIDER: &str = "; ----\n";

fn options(input: &str) -> Options {
    let mut options = Options::default();
    for word in input.lines().filter_map(|line| line.strip_prefix("; options:")).flat_map(str::split_whitespace) {
        match word {
            "size" => options.level = Level::Size,
            "strict-float" => options.strict_float = true,
            "free-operands" => options.free_operands = true,
            "inline-all" => options.inline_all = true,
            "preserve-bindings" => options.preserve_bindings = true,
            _ => panic!("no option is named {word}"),
        }
    }
    options
}

fn optimized(path: &Path, input: &str, options: &Options) -> String {
    let mut module = text::parse(input).unwrap_or_else(|error| panic!("{}: {error:?}", path.display()));
    validate(&module).unwrap_or_else(|errors| panic!("{}: invalid input: {errors:?}", path.display()));
    optimize(&mut module, options);
    let output = text::print_short(&module);
    validate(&module).unwrap_or_else(|errors| panic!("{}: invalid output: {errors:?}\n{output}", path.display()));
    output
}

fn for_each_file(mut check: impl FnMut(&Path, &str, &str)) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()) {
        let content = fs::read_to_string(&path).unwrap();
        let (input, expected) = content.split_once(DIVIDER).unwrap_or((&content, ""));
        check(&path, input, expected);
    }
}

#[test]
fn files_optimize_as_expected() {
    for_each_file(|path, input, expected| {
        let actual = optimized(path, input, &options(input));
        if std::env::var_os("BLESS").is_some() {
            fs::write(path, format!("{input}{DIVIDER}{actual}")).unwrap();
        } else {
            assert!(
                actual == expected,
                "{}: expected\n{expected}\nbut got (BLESS=1 accepts it)\n{actual}",
                path.display()
            );
        }
    });
}

#[test]
fn each_switch_changes_some_file_and_leaves_it_valid() {
    for (name, transformation) in Transformations::all().iter_names() {
        let mut changes = false;
        for_each_file(|path, input, expected| {
            let options = Options { transformations: !transformation, ..options(input) };
            changes |= optimized(path, input, &options) != expected;
        });
        assert!(changes, "no file needs {name}");
    }
}
