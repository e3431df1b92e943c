//! The runners of `tests/data/`. Below a `// ----` line stands the expected output, which `BLESS=1` rewrites.

use std::fs;
use std::path::{Path, PathBuf};

use glsl_syntax::{NoIncludes, parse, preprocess};

use crate::{options_for, tree};

const DIVIDER: &str = "// ----\n";

fn files(folder: &str) -> Vec<(PathBuf, String, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder)).unwrap();
    let read = |path: PathBuf| {
        (path.clone(), path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
    };
    let files: Vec<_> = entries.map(|entry| read(entry.unwrap().path())).collect();
    assert!(!files.is_empty());
    files
}

fn check_outputs(folder: &str, output: impl Fn(&str, &str) -> String) {
    for (path, name, content) in files(folder) {
        let source = content.split(DIVIDER).next().unwrap();
        let actual = format!("{source}{DIVIDER}{}", output(&name, source));
        if std::env::var_os("BLESS").is_some() {
            fs::write(path, actual).unwrap();
        } else {
            assert!(actual == content, "{} should end in\n{}", path.display(), &actual[source.len()..]);
        }
    }
}

#[test]
fn trees() {
    check_outputs("tree", |name, source| {
        let outcome = parse(name, source.as_bytes(), &options_for(name), &NoIncludes);
        assert_eq!(outcome.diagnostics, [], "{name}");
        tree::print(&outcome.value.unwrap())
    });
}

#[test]
fn expansions() {
    check_outputs("expansion", |name, source| {
        let outcome = preprocess(name, source.as_bytes(), &options_for(name), &NoIncludes);
        assert_eq!(outcome.diagnostics, [], "{name}");
        outcome.value.unwrap().lines().filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
    });
}

/// Each paragraph of a file is a shader, with `//~ message` on each line that gets one.
#[test]
fn errors() {
    for (_, name, content) in files("errors") {
        for shader in content.split("\n\n") {
            let outcome = parse(&name, shader.as_bytes(), &options_for(&name), &NoIncludes);
            let actual = outcome.diagnostics.iter().map(|diagnostic| {
                let before = &shader[..diagnostic.span.start as usize - 1];
                let kind = if diagnostic.is_error() { "" } else { "warning: " };
                (before.matches('\n').count(), format!("{kind}{}", diagnostic.message))
            });
            let comments =
                shader.lines().enumerate().filter_map(|(at, line)| Some((at, line.split_once("//~ ")?.1.into())));
            assert_eq!(actual.collect::<Vec<_>>(), comments.collect::<Vec<_>>(), "in {name}:\n{shader}");
        }
    }
}
