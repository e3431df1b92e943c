//! `--batch`: a compile for each line of a file, in one process.
//!
//! The result is that of running the lines one after the other. Threads compile lines ahead of their *turn*, which
//! changes nothing outside the process. Files are written and messages printed only in a line's turn, when all lines
//! before it are finished. If one of those has written a file that the line looked for, it is compiled again then.

mod ledger;
mod lines;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use clap::error::{ContextKind, ErrorKind};
use glsl_opt::{Compiler, FileIncluder, Include, IncludedFile, Includer};

use self::ledger::Ledger;
pub use self::lines::LinePlace;
use self::lines::{Line, Lines, Mistake};
use crate::arguments::Arguments;
use crate::parse::Parser;
use crate::plan::Plan;
use crate::progress::Progress;
use crate::report::{Failure, Report, Status};
use crate::{deliver, files, job, spellings, threads};

const STANDARD_INPUT: [&str; 4] = ["-", "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];

/// About what a line's plan takes, beside the strings that it has from the arguments.
const PLAN_BYTES: usize = 4 << 10;

pub struct Batch {
    path: PathBuf,
    /// The command line without `--batch`, which each line continues.
    words: Vec<OsString>,
    /// What that says on its own.
    arguments: Arguments,
    parser: Parser,
    /// These two keep memory and files from one line to the next.
    compiler: Compiler,
    files: FileIncluder,
    /// How many lines have had their turn.
    finished: AtomicUsize,
}

/// A line, and once its jobs have run their reports.
struct Compiled {
    plan: Plan,
    reports: Vec<Report>,
    /// Where `#include` has looked in vain.
    missed: Arc<Mutex<Vec<PathBuf>>>,
    /// How many lines were finished before it read anything.
    began_after: usize,
}

/// What only the line whose turn it is may use.
struct Turn {
    ledger: Ledger,
    is_standard_input_taken: bool,
}

impl Batch {
    /// `words` are the command line, which gave `arguments` and `path`.
    pub fn new(path: PathBuf, mut words: Vec<OsString>, arguments: Arguments) -> Result<Self, String> {
        let option_in = |words: &[OsString]| {
            let mut options = words.iter().take_while(|word| *word != "--");
            options.position(|word| word == "--batch" || word.as_encoded_bytes().starts_with(b"--batch="))
        };
        let at = option_in(&words).expect("it has given the path");
        let length = if words[at] == "--batch" { 2 } else { 1 };
        words.drain(at..at + length);
        if option_in(&words).is_some() {
            return Err("`--batch` can be given only once".into());
        }
        let (parser, compiler, files) = (Parser::default(), Compiler::default(), files::includer(&[]));
        Ok(Self { path, words, arguments, parser, compiler, files, finished: AtomicUsize::new(0) })
    }

    pub fn run(&self) -> Status {
        let lines = match self.lines() {
            Ok(lines) => lines,
            Err(error) => return self.cannot_read(&error),
        };
        let progress =
            Progress::new("lines", || (!is_stream(&self.path)).then(|| self.lines().ok())?.map(Lines::count));
        let ledger = Ledger::new(files::on_disk(&self.path));
        let mut turn = Turn { ledger, is_standard_input_taken: is_standard_input(&self.path) };
        let (mut status, mut read_error) = (Status::Success, None);
        let common_bytes: usize = self.words.iter().map(|word| word.len() + size_of::<OsString>()).sum();
        let size = |(line, compiled): &(Line, Option<Compiled>)| {
            let reports = compiled.iter().flat_map(|compiled| &compiled.reports);
            PLAN_BYTES + common_bytes + 2 * line.text.len() + reports.map(Report::size).sum::<usize>()
        };
        // The writer of a stream may be waiting for the last line's output.
        let (threads, group_size) =
            (threads::count(self.arguments.jobs), if is_stream(&self.path) { 1 } else { job::GROUP_SIZE });
        let lines = lines.map_while(|line| line.map_err(|error| read_error = Some(error)).ok());
        threads::in_order(
            threads::groups(lines.fuse(), group_size, threads),
            threads,
            |lines| {
                let mut compiled = Vec::from_iter(lines.iter().map(|line| self.plan_ahead(line)));
                compile(compiled.iter_mut().flatten().collect());
                progress.advance(lines.len());
                Vec::from_iter(lines.into_iter().zip(compiled))
            },
            |group| group.iter().map(size).sum(),
            |group| {
                for (line, compiled) in group {
                    status = status.max(self.finish(&line, compiled, &mut turn, &progress));
                }
            },
        );
        progress.finish();
        let status = read_error.map_or(status, |error| self.cannot_read(&error).max(status));
        turn.ledger.summary(self.arguments.error_format).print(&self.arguments);
        status
    }

    fn lines(&self) -> io::Result<Lines<BufReader<Box<dyn Read + Send>>>> {
        let reader: Box<dyn Read + Send> = if files::is_standard_stream(&self.path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.path)?)
        };
        Ok(Lines::new(BufReader::new(reader), &files::name(&self.path)))
    }

    fn cannot_read(&self, error: &io::Error) -> Status {
        let message = format!("cannot read `{}`: {error}", files::name(&self.path));
        Report::of(Failure::Usage(message), &self.arguments).print(&self.arguments)
    }

    /// `None` leaves the line for its turn. That is where mistakes are reported, and streams are read.
    fn plan_ahead(&self, line: &Line) -> Option<Compiled> {
        let arguments = self.parse(line).ok()?;
        if named_files(&arguments).any(is_stream) {
            return None;
        }
        self.plan(arguments).ok()
    }

    fn compile_in_turn(&self, line: &Line, turn: &mut Turn) -> Result<Compiled, Mistake> {
        let arguments = self.parse(line)?;
        for path in named_files(&arguments).filter(|path| is_standard_input(path)) {
            if std::mem::replace(&mut turn.is_standard_input_taken, true) {
                return Err(line.mistake("standard input can be read only once", path.to_str()));
            }
        }
        let mut compiled = self.plan(arguments).map_err(|message| line.mistake(message, None))?;
        compile(vec![&mut compiled]);
        Ok(compiled)
    }

    fn parse(&self, line: &Line) -> Result<Arguments, Mistake> {
        let own = line.words()?;
        let words = self.words.iter().cloned().chain(own.iter().map(OsString::from));
        let words = spellings::translate(words).map_err(|message| {
            let is_refused = |word: &&String| spellings::translate([word.into()].into_iter()).is_err();
            line.mistake(message, own.iter().find(is_refused).map(String::as_str))
        })?;
        let mut arguments = self.parser.parse(&words).map_err(|error| refusal(line, &error))?;
        let misplaced = [
            (arguments.batch.is_some(), "--batch"),
            (arguments.completions.is_some(), "--completions"),
            (arguments.install_links.is_some(), "--install-links"),
        ];
        if let Some((_, option)) = misplaced.into_iter().find(|(is_given, _)| *is_given) {
            return Err(line.mistake(format!("`{option}` cannot stand in a batch"), Some(option)));
        }
        arguments.line = Some(line.place.clone());
        Ok(arguments)
    }

    /// A line that is ready for [`compile`].
    fn plan(&self, arguments: Arguments) -> Result<Compiled, String> {
        let began_after = self.finished.load(Ordering::Acquire);
        let missed = Arc::default();
        let includer =
            WatchedIncluder { files: self.files.with_folders(&arguments.include), missed: Arc::clone(&missed) };
        let mut plan = Plan::from_arguments(arguments, &self.compiler, includer)?;
        plan.reader = self.files.clone();
        Ok(Compiled { plan, reports: Vec::new(), missed, began_after })
    }

    /// A line's turn.
    fn finish(&self, line: &Line, ahead: Option<Compiled>, turn: &mut Turn, progress: &Progress) -> Status {
        let print = |report: Report, arguments: &Arguments| match report.size() {
            0 => report.status,
            _ => progress.hide_for(|| report.print(arguments)),
        };
        let status = match self.deliver(line, ahead, turn) {
            Ok(Compiled { plan: Plan { arguments, .. }, mut reports, .. }) => {
                if arguments.stats || !arguments.print_after.is_empty() {
                    reports[0].stderr.insert_str(0, &format!("{}:\n", line.place));
                }
                reports.into_iter().map(|report| print(report, &arguments)).max().unwrap_or_default()
            }
            Err(mistake) => print(line.report(mistake, self.arguments.error_format), &self.arguments),
        };
        turn.ledger.count_line(status);
        self.finished.fetch_add(1, Ordering::Release);
        status
    }

    /// Writes a line's files, from what was compiled `ahead` if that still holds.
    fn deliver(&self, line: &Line, ahead: Option<Compiled>, turn: &mut Turn) -> Result<Compiled, Mistake> {
        let with_sources = |compiled: Compiled| (deliver::sources(&compiled.plan), compiled);
        let ahead = ahead.map(with_sources).filter(|(sources, compiled)| {
            // A new folder can lead to an old file, so what was not found counts whoever has written it.
            let is_outdated = || {
                sources.keys().any(|identity| turn.ledger.has_written(identity))
                    || compiled.missed.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|path| path.is_file())
                    || compiled.reports.iter().any(|report| report.status == Status::BadUsage)
            };
            compiled.began_after == self.finished.load(Ordering::Acquire) || !is_outdated()
        });
        let (sources, mut compiled) = match ahead {
            Some(ahead) => ahead,
            None => with_sources(self.compile_in_turn(line, turn)?),
        };
        let arguments = &compiled.plan.arguments;
        if let Err(message) = deliver::make_out_dir(arguments) {
            compiled.reports = vec![Report::of(Failure::Usage(message), arguments)];
        }
        turn.ledger.deliver(&mut compiled.reports, arguments, &sources);
        Ok(compiled)
    }
}

/// Runs the jobs of these lines together.
fn compile(lines: Vec<&mut Compiled>) {
    let mut reports = job::run_all(lines.iter().flat_map(|line| job::tasks(&line.plan))).into_iter();
    for line in lines {
        line.reports.extend(reports.by_ref().take(job::tasks(&line.plan).count()));
    }
}

/// Notes the paths where it finds no file.
struct WatchedIncluder {
    files: FileIncluder,
    missed: Arc<Mutex<Vec<PathBuf>>>,
}

impl Includer for WatchedIncluder {
    fn include(&self, include: Include) -> Result<IncludedFile, String> {
        let file = self.files.include(include);
        let found = file.as_ref().ok().and_then(IncludedFile::path);
        let missed = self.files.candidates(include).take_while(|path| Some(path.as_path()) != found);
        self.missed.lock().unwrap_or_else(PoisonError::into_inner).extend(missed);
        file
    }
}

/// The files that `arguments` say to read.
fn named_files(arguments: &Arguments) -> impl Iterator<Item = &Path> {
    arguments.staged_files.iter().map(|(path, _)| path).chain(&arguments.limit_file).map(PathBuf::as_path)
}

fn is_standard_input(path: &Path) -> bool {
    STANDARD_INPUT.iter().any(|name| path.as_os_str() == *name)
}

/// Whether it can be read only once.
fn is_stream(path: &Path) -> bool {
    is_standard_input(path) || path.metadata().is_ok_and(|file| !file.is_file())
}

/// Clap's error on one line, without its advice on usage.
fn refusal(line: &Line, error: &clap::Error) -> Mistake {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        return line.mistake("`--help` and `--version` cannot stand in a batch", None);
    }
    let text = error.to_string();
    let first_paragraph = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    let message = first_paragraph.map(str::trim).collect::<Vec<_>>().join(" ");
    // An option is given with the name of its value, as in `--stage <STAGE>`.
    let option = error.get(ContextKind::InvalidArg).map(ToString::to_string);
    line.mistake(message, option.as_ref().and_then(|option| option.split([' ', '[']).next()))
}
