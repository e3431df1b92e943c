//! Writes the jobs' files. That waits until all jobs are done, since only then is it known which files are sources.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use glsl_opt::FileIncluder;

use crate::files;
use crate::plan::Plan;
use crate::report::{Failure, Report};

/// Fails each job that would overwrite a source, or an earlier output of other contents. It then writes nothing.
pub fn refuse_clashes(plan: &Plan, reports: &mut [Report]) {
    let mut claims = Claims { sources: sources(plan), outputs: HashMap::new() };
    let clashes: Vec<Option<String>> =
        reports.iter().map(|report| report.files.iter().find_map(|(path, bytes)| claims.clash(path, bytes))).collect();
    for (report, clash) in reports.iter_mut().zip(clashes) {
        if let Some(message) = clash {
            report.fail(Failure::Usage(message), &plan.arguments);
        }
    }
}

pub fn write_files(plan: &Plan, report: &mut Report) {
    for (path, bytes) in std::mem::take(&mut report.files) {
        if let Err(error) = files::write(&path, &bytes) {
            return report.fail(Failure::Usage(format!("cannot write `{}`: {error}", path.display())), &plan.arguments);
        }
    }
}

/// Every input and included file, by its identity.
fn sources(plan: &Plan) -> HashMap<OsString, PathBuf> {
    let inputs = plan.inputs.iter().map(|input| match files::is_standard_stream(&input.path) {
        true => "/dev/stdin".into(),
        false => input.path.clone(),
    });
    // Of several paths to a file, messages give the last.
    let paths = plan.included_paths().into_iter().chain(inputs);
    paths.filter_map(|path| Some((FileIncluder::identify(&path)?, path))).collect()
}

struct Claims<'a> {
    sources: HashMap<OsString, PathBuf>,
    outputs: HashMap<PathBuf, &'a [u8]>,
}

impl<'a> Claims<'a> {
    /// Claims `path` for `bytes`, and says what is against that.
    fn clash(&mut self, path: &Path, bytes: &'a [u8]) -> Option<String> {
        if let Some(source) = FileIncluder::identify(path).and_then(|identity| self.sources.get(&identity)) {
            return Some(format!("writing `{}` would overwrite the source `{}`", path.display(), source.display()));
        }
        // A path that leads nowhere is reported when it is written.
        let file = files::plain_file(path).ok()??;
        let earlier = *self.outputs.entry(file).or_insert(bytes);
        (earlier != bytes).then(|| format!("two outputs would both be written to `{}`", path.display()))
    }
}
