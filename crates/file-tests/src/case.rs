//! One data file: its input, its settings and the result that it stores.

use std::fs;
use std::path::{Path, PathBuf};

/// How a comment starts in GLSL and in IR text.
const COMMENT_STARTS: [&str; 2] = ["// ", "; "];

/// One file of `tests/data`.
pub struct Case {
    /// Its file name.
    pub name: String,
    /// Its content, up to any divider.
    pub text: String,
    pub(crate) path: PathBuf,
    pub(crate) stored: Option<Stored>,
}

/// The end of a file, from its divider on.
pub(crate) struct Stored {
    /// The divider, with its line end.
    pub divider: String,
    pub is_error: bool,
    pub text: String,
}

impl Case {
    pub(crate) fn read(path: &Path) -> Self {
        Self::new(path, &fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display())))
    }

    pub(crate) fn new(path: &Path, content: &str) -> Self {
        let (mut text, mut stored) = (String::new(), None);
        let mut lines = content.split_inclusive('\n');
        for line in lines.by_ref() {
            if let Some(words @ ("----" | "---- error")) = comment(line.trim_end()) {
                let divider = format!("{}\n", line.trim_end());
                stored = Some(Stored { divider, is_error: words.ends_with("error"), text: lines.collect() });
                break;
            }
            text += line;
        }
        Self { name: path.file_name().unwrap().to_string_lossy().into(), text, path: path.into(), stored }
    }

    /// The rest of the first line that starts with `// key:` or `; key:`.
    pub fn setting(&self, key: &str) -> Option<&str> {
        self.settings(key).next()
    }

    /// The rest of each line that starts with `// key:` or `; key:`.
    pub fn settings(&self, key: &str) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(move |line| Some(comment(line)?.strip_prefix(key)?.strip_prefix(':')?.trim()))
    }

    /// What stands below the divider.
    pub fn stored_output(&self) -> Option<&str> {
        self.stored.as_ref().map(|stored| &*stored.text)
    }

    /// Whether it is IR text, by its ending.
    pub fn is_ir(&self) -> bool {
        self.name.ends_with(".ir")
    }
}

/// The words of a line that is all comment.
fn comment(line: &str) -> Option<&str> {
    COMMENT_STARTS.iter().find_map(|start| line.strip_prefix(start))
}
