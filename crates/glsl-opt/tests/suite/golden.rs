//! Runners for tests that are files.

use std::fs;
use std::path::{Path, PathBuf};

use glsl_opt::{Diagnostic, Source};

/// One file of `tests/data/`.
pub struct Case {
    /// Where it is.
    pub path: PathBuf,
    /// Its file name.
    pub name: String,
    /// Its content, without any expected output.
    pub text: String,
}

impl Case {
    /// The file as a shader.
    pub fn source(&self) -> Source<'_> {
        Source::new(&self.name, &self.text)
    }

    /// The rest of the first line that starts with `// key:`.
    pub fn setting(&self, key: &str) -> Option<&str> {
        self.text.lines().find_map(|line| Some(line.strip_prefix("// ")?.strip_prefix(key)?.strip_prefix(':')?.trim()))
    }
}

/// What follows this line in a file is the expected output.
const DIVIDER: &str = "// ----\n";

/// The files of `tests/data/<folder>`, by name. There must be some.
pub fn cases(folder: &str) -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder);
    let entries = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    assert!(!paths.is_empty(), "{} holds no tests", folder.display());
    paths.sort();
    let case = |path: PathBuf| {
        let content = fs::read_to_string(&path).unwrap();
        let text = content.split(DIVIDER).next().unwrap().to_owned();
        Case { name: path.file_name().unwrap().to_str().unwrap().into(), path, text }
    };
    paths.into_iter().map(case).collect()
}

/// Compares all that `output` gives for each file with the part below its `// ----` line. `BLESS=1` rewrites that part.
pub fn check_outputs(folder: &str, output: impl Fn(&Case) -> String) {
    fail_on(cases(folder).iter().filter_map(|case| {
        let (expected, actual) =
            (fs::read_to_string(&case.path).unwrap(), format!("{}{DIVIDER}{}", case.text, output(case)));
        if expected != actual && std::env::var_os("BLESS").is_some() {
            fs::write(&case.path, actual).unwrap();
            return None;
        }
        let same = expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count();
        let from_there = |text: &str| text.lines().skip(same).take(5).collect::<Vec<_>>().join("\n");
        let (path, line, wanted, got) = (case.path.display(), same + 1, from_there(&expected), from_there(&actual));
        (expected != actual).then(|| format!("{path}:{line}: expected\n{wanted}\nbut got (BLESS=1 accepts it)\n{got}"))
    }));
}

/// Compares the diagnostics of each file with its comments: `//~ error: some words` or `//~ warning: some words` on
/// the line that causes one, several if need be. A diagnostic with no place matches a comment on any line.
pub fn check_diagnostics(folder: &str, diagnose: impl Fn(&Case) -> Vec<Diagnostic>) {
    let mut faults = Vec::new();
    for case in cases(folder) {
        let path = case.path.display();
        let mut expected: Vec<(u32, &str)> = Vec::new();
        for (line, text) in (1..).zip(case.text.lines()) {
            expected.extend(text.split("//~").skip(1).map(|comment| (line, comment.trim())));
        }
        for Diagnostic { severity, message, location, .. } in diagnose(&case) {
            let line = location.map(|location| location.line);
            let says = |comment: &str| {
                comment.strip_prefix(&format!("{severity}: ")).is_some_and(|words| message.contains(words))
            };
            match expected.iter().position(|&(at, comment)| line.is_none_or(|line| line == at) && says(comment)) {
                Some(index) => _ = expected.remove(index),
                None => faults.push(format!("{path}:{}: unexpected {severity}: {message}", line.unwrap_or(0))),
            }
        }
        faults.extend(expected.iter().map(|(line, comment)| format!("{path}:{line}: missing {comment}")));
    }
    fail_on(faults);
}

fn fail_on(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
