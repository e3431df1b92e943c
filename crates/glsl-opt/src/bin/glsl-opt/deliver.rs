//! Writes the jobs' files, unless they would overwrite a source or each other.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use glsl_opt::FileIncluder;
use hashbrown::HashMap;

use crate::arguments::Arguments;
use crate::destination::{Finder, Place, PlainFile};
use crate::files;
use crate::plan::Plan;
use crate::report::{Failure, Output, Report};

/// Every file that a plan has read, by its identity. That is known only once all its jobs are done.
pub fn sources(plan: &Plan) -> HashMap<OsString, PathBuf> {
    let named = plan.arguments.limit_file.iter().chain(plan.inputs.iter().map(|input| &input.path));
    // Of several paths to a file, messages give the last.
    let paths = plan.included_paths().into_iter().chain(named.map(|path| files::on_disk(path).into()));
    paths.filter_map(|path| Some((FileIncluder::identify(&path)?, path))).collect()
}

/// What a refusal calls one of the [`sources`].
pub fn source_name(path: &Path) -> String {
    format!("the source `{}`", path.display())
}

pub fn make_out_dir(arguments: &Arguments) -> Result<(), String> {
    let Some(folder) = arguments.out_dir.as_ref().filter(|folder| !folder.is_dir()) else { return Ok(()) };
    fs::create_dir_all(folder).map_err(|error| format!("cannot make the folder `{}`: {error}", folder.display()))
}

/// What has become of an output.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Written,
    /// Its file held the same bytes already.
    Untouched,
}

#[derive(Default)]
pub struct Writer {
    pub finder: Finder,
    /// The files that hold an output, each with the number of its line in a batch.
    taken: HashMap<Place, Option<usize>>,
}

/// An output that nothing speaks against, and its plain file if it has one.
type Cleared<'a> = (&'a Output, Option<PlainFile<'a>>);

impl Writer {
    /// Writes a job's files, and tells `done` of each. If one is refused, the job fails and writes none.
    /// `source` gives what messages call a file that must not be overwritten, by its identity.
    pub fn deliver(
        &mut self,
        report: &mut Report,
        arguments: &Arguments,
        source: impl Fn(&OsStr) -> Option<String>,
        mut done: impl FnMut(&Output, Fate),
    ) {
        let outputs = std::mem::take(&mut report.files);
        let mut write_all = || {
            for (output, file) in self.clear(&outputs, arguments, &source)? {
                let fate = self.write(output, file, arguments).map_err(|error| cannot_write(output, &error))?;
                done(output, fate);
            }
            Ok(())
        };
        if let Err(message) = write_all() {
            report.fail(Failure::Usage(message), arguments);
        }
    }

    fn clear<'a>(
        &mut self,
        outputs: &'a [Output],
        arguments: &Arguments,
        source: impl Fn(&OsStr) -> Option<String>,
    ) -> Result<Vec<Cleared<'a>>, String> {
        let mut cleared: Vec<Cleared> = Vec::with_capacity(outputs.len());
        for output in outputs {
            let path = output.path.display();
            let file = self.finder.find(&output.path, |place| self.taken.contains_key(&place));
            let file = file.map_err(|error| cannot_write(output, &error))?;
            let identity = match &file {
                Some(file) => file.old.as_ref().and_then(|old| FileIncluder::identify_by(&file.path, old)),
                // `/dev/stdout` may stand for a source.
                None => FileIncluder::identify(&output.path),
            };
            if let Some(source) = identity.and_then(|identity| source(&identity)) {
                return Err(format!("writing `{path}` would overwrite {source}"));
            }
            if let Some(file) = &file {
                let is_rival = |(other, its_file): &Cleared| {
                    its_file.as_ref().is_some_and(|it| it.place == file.place) && other.bytes != output.bytes
                };
                let earlier = self.taken.get(&file.place).filter(|_| file.old.is_some() && !file.holds(&output.bytes));
                if let Some(&Some(line)) = earlier.filter(|line| **line != line_number(arguments)) {
                    return Err(format!("this output and that of line {line} would both be written to `{path}`"));
                } else if earlier.is_some() || cleared.iter().any(is_rival) {
                    return Err(format!("two outputs would both be written to `{path}`"));
                }
            }
            cleared.push((output, file));
        }
        Ok(cleared)
    }

    fn write(&mut self, output: &Output, file: Option<PlainFile>, arguments: &Arguments) -> io::Result<Fate> {
        let Some(file) = file else { return fs::write(&output.path, &output.bytes).map(|()| Fate::Written) };
        let may_stay = arguments.write_if_changed || self.taken.contains_key(&file.place);
        let fate = if may_stay && file.holds(&output.bytes) { Fate::Untouched } else { Fate::Written };
        if fate == Fate::Written {
            file.write(&output.bytes)?;
        }
        self.taken.entry(file.place).or_insert(line_number(arguments));
        Ok(fate)
    }
}

fn line_number(arguments: &Arguments) -> Option<usize> {
    arguments.line.as_ref().map(|line| line.number)
}

fn cannot_write(output: &Output, error: &io::Error) -> String {
    format!("cannot write `{}`: {error}", output.path.display())
}
