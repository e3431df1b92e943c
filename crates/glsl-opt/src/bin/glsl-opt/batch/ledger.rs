//! What the finished lines of a batch have read and written. Of an output it holds only hashes.

use std::ffi::{OsStr, OsString};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use glsl_opt::FileIncluder;
use hashbrown::{DefaultHashBuilder, HashMap, HashSet};
use serde_json::json;

use crate::arguments::{Arguments, ErrorFormat};
use crate::deliver::{self, Fate, Writer};
use crate::report::{Output, Report, Status};

#[derive(Default)]
pub struct Ledger {
    writer: Writer,
    hasher: DefaultHashBuilder,
    /// The identity of the batch's own file.
    batch_file: Option<OsString>,
    /// The first line that has read each file, and its path there, by its identity.
    read: HashMap<u64, (usize, PathBuf)>,
    /// The identities of the files that have been written.
    written: HashSet<u64>,
    /// What the outputs hold.
    contents: HashSet<u64>,
    tally: Tally,
}

/// Make rules do not count as outputs here.
#[derive(Default)]
struct Tally {
    lines: usize,
    failed: usize,
    outputs: usize,
    /// To an earlier output.
    equal: usize,
    untouched: usize,
}

impl Ledger {
    pub fn new(batch_file: &Path) -> Self {
        Self { batch_file: FileIncluder::identify(batch_file), ..Self::default() }
    }

    pub fn has_written(&self, identity: &OsStr) -> bool {
        self.written.contains(&self.hasher.hash_one(identity))
    }

    /// Writes the files of a line that has read `sources`.
    pub fn deliver(&mut self, reports: &mut [Report], arguments: &Arguments, sources: &HashMap<OsString, PathBuf>) {
        let Self { writer, hasher, batch_file, read, written, contents, tally } = self;
        let line = arguments.line.as_ref().expect("these are a line's arguments").number;
        // Once a file is deleted, a new one may get its identity.
        let is_still = |path: &Path, identity: &OsStr| FileIncluder::identify(path).as_deref() == Some(identity);
        for (identity, path) in sources {
            let first = read.entry(hasher.hash_one(identity.as_os_str())).or_insert_with(|| (line, path.clone()));
            if first.1 != *path && !is_still(&first.1, identity) {
                *first = (line, path.clone());
            }
        }
        let source = |identity: &OsStr| match sources.get(identity) {
            Some(path) => Some(deliver::source_name(path)),
            None if batch_file.as_deref() == Some(identity) => Some("the batch itself".into()),
            None => {
                let (line, _) = read.get(&hasher.hash_one(identity)).filter(|(_, path)| is_still(path, identity))?;
                Some(format!("the source of line {line}"))
            }
        };
        let mut note = |output: &Output, fate| {
            if fate == Fate::Written {
                written.extend(FileIncluder::identify(&output.path).map(|it| hasher.hash_one(it.as_os_str())));
            }
            if !output.is_make_rule {
                tally.outputs += 1;
                tally.equal += usize::from(!contents.insert(hasher.hash_one(&output.bytes)));
                tally.untouched += usize::from(fate == Fate::Untouched);
            }
        };
        for report in reports {
            writer.deliver(report, arguments, source, &mut note);
        }
    }

    pub fn count_line(&mut self, status: Status) {
        self.tally.lines += 1;
        self.tally.failed += usize::from(status != Status::Success);
    }

    /// As in `note: 5 lines, 1 failed; 4 outputs, 2 equal to an earlier one, 0 left untouched`.
    pub fn summary(&self, format: ErrorFormat) -> Report {
        let Tally { lines, failed, outputs, equal, untouched } = self.tally;
        let counted = |count: usize, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
        let message = format!(
            "{}, {failed} failed; {}, {equal} equal to an earlier one, {untouched} left untouched",
            counted(lines, "line"),
            counted(outputs, "output"),
        );
        let stderr = if format == ErrorFormat::Json {
            let summary =
                json!({ "lines": lines, "failed": failed, "outputs": outputs, "equal": equal, "untouched": untouched });
            format!("{}\n", json!({ "severity": "note", "message": message, "summary": summary }))
        } else {
            format!("note: {message}\n")
        };
        Report { stderr, ..Report::default() }
    }
}
