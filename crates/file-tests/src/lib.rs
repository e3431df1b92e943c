//! The runner of the tests that are files in a crate's `tests/data`. `docs/testing.md` describes those files.
//!
//! A crate's `tests/files` target gives each folder to a [`Suite`], and each file becomes a test named by its path.
//! That target has `harness = false`, so `#[test]` does nothing in it: use [`Suite::test`], or the `suite` target.

mod case;
mod messages;
mod output;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};

pub use crate::case::Case;
pub use crate::messages::{Message, Wording, check_messages};

/// The file tests of one crate.
pub struct Suite {
    data: PathBuf,
    trials: Vec<Trial>,
}

impl Suite {
    /// A suite with no tests yet, for the crate whose `CARGO_MANIFEST_DIR` this is.
    pub fn new(manifest_dir: &str) -> Self {
        Self { data: Path::new(manifest_dir).join("tests/data"), trials: Vec::new() }
    }

    /// Each file of `folder` passes unless `check` panics.
    pub fn each(&mut self, folder: &str, check: fn(&Case)) {
        self.add_folder(folder, move |case| {
            check(case);
            Ok(())
        });
    }

    /// Each file of `folder` ends in what `produce` makes of it: an output below `// ----`, or an error below
    /// `// ---- error`. `BLESS=1` rewrites what is below that line, and never the line itself.
    pub fn outputs<E: Display + 'static>(&mut self, folder: &str, produce: fn(&Case) -> Result<String, E>) {
        self.add_folder(folder, move |case| output::check(case, produce(case).map_err(|error| error.to_string())));
    }

    /// Each file of `folder` has a comment on every line for which `diagnose` has a message, and no other.
    pub fn messages(&mut self, folder: &str, wording: Wording, diagnose: fn(&Case) -> Vec<Message>) {
        self.add_folder(folder, move |case| Ok(check_messages(&case.text, &diagnose(case), wording)?));
    }

    /// One test of all the files in these folders together, which passes unless `check` panics.
    pub fn test(&mut self, name: &str, folders: &[&str], check: fn(&[Case])) {
        let paths: Vec<_> = folders.iter().flat_map(|folder| self.files_in(folder)).collect();
        self.trials.push(Trial::test(name, move || {
            check(&paths.iter().map(|path| Case::read(path)).collect::<Vec<_>>());
            Ok(())
        }));
    }

    /// Runs the tests that the command line selects. A file that no test reads is a test that fails.
    pub fn run(mut self) -> ExitCode {
        let claimed: BTreeSet<_> = self.trials.iter().map(|trial| trial.name().to_owned()).collect();
        for path in files_below(&self.data) {
            let name = self.name_of(&path);
            if !claimed.contains(&name) {
                self.trials.push(Trial::test(name, || Err("`tests/files` gives this folder to no runner".into())));
            }
        }
        libtest_mimic::run(&Arguments::from_args(), self.trials).exit_code()
    }

    fn add_folder(&mut self, folder: &str, check: impl Fn(&Case) -> Result<(), Failed> + Copy + Send + 'static) {
        for path in self.files_in(folder) {
            self.trials.push(Trial::test(self.name_of(&path), move || check(&Case::read(&path))));
        }
    }

    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let mut paths = entries(&self.data.join(folder));
        paths.retain(|path| path.is_file());
        assert!(!paths.is_empty(), "tests/data/{folder} holds no tests");
        paths
    }

    fn name_of(&self, path: &Path) -> String {
        let parts: Vec<_> = path.strip_prefix(&self.data).unwrap().iter().map(|part| part.to_string_lossy()).collect();
        parts.join("/")
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = listing.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    entries(folder).into_iter().flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}
