//! From the words of a command line to [`Arguments`].

use std::ffi::OsString;
use std::mem::take;
use std::sync::{Mutex, PoisonError};

use clap::error::ErrorKind;
use clap::{ArgMatches, Command, CommandFactory, FromArgMatches};
use glsl_opt::Compiler;

use crate::arguments::{Arguments, definition};
use crate::batch::Batch;
use crate::names::Request;
use crate::plan::Plan;
use crate::{everyday, files, spellings};

/// What the program's own command line asks for. This ends the process if it is `--help`, or if clap refuses it.
pub fn request(command_line: Vec<OsString>) -> Result<Request, String> {
    let words = spellings::translate(command_line.into_iter())?;
    let mut arguments = Parser::default().parse(&words).or_else(|error| recover(&words, &error))?;
    if let Some(path) = arguments.batch.take() {
        return Ok(Request::Batch(Batch::new(path, words, arguments)?.into()));
    }
    let includer = files::includer(&arguments.include);
    Ok(Request::Compile(Plan::from_arguments(arguments, &Compiler::default(), includer)?.into()))
}

/// Parses any number of command lines, on any thread.
#[derive(Default)]
pub struct Parser {
    /// Clap's tables cost more to build than to use, and a thread needs one to itself.
    idle: Mutex<Vec<Command>>,
}

impl Parser {
    /// `words` start with the program's name, and have our own spellings.
    pub fn parse(&self, words: &[OsString]) -> Result<Arguments, clap::Error> {
        let Some(arguments) = everyday::parse(words) else { return self.parse_with_clap(words) };
        debug_assert!(self.parse_with_clap(words).is_ok_and(|by_clap| by_clap == arguments), "{words:?}");
        Ok(arguments)
    }

    fn parse_with_clap(&self, words: &[OsString]) -> Result<Arguments, clap::Error> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let command = idle().pop();
        let mut command = command.unwrap_or_else(Arguments::command);
        let matches = command.try_get_matches_from_mut(words);
        idle().push(command);
        from_matches(&matches?)
    }
}

/// Status 0 must mean that the output is there, so `--version` and `--help` succeed only if they stand alone.
fn recover(words: &[OsString], error: &clap::Error) -> Result<Arguments, String> {
    let stands_alone = matches!(words, [_, only] if ["-V", "--version", "-h", "--help"].iter().any(|it| only == it));
    match error.kind() {
        ErrorKind::DisplayVersion if !stands_alone => {
            Err("`-V` is `--version`, which takes no other argument; `-c` compiles to SPIR-V".into())
        }
        ErrorKind::DisplayHelp if !stands_alone => {
            _ = error.print();
            Err("`-h` is `--help`, so nothing was compiled".into())
        }
        // What an option needs beside it may stand in the lines of a batch.
        ErrorKind::MissingRequiredArgument
            if let Ok(matches) = Arguments::command().ignore_errors(true).try_get_matches_from(words)
                && let Ok(arguments @ Arguments { batch: Some(_), .. }) = from_matches(&matches) =>
        {
            Ok(arguments)
        }
        _ => error.exit(),
    }
}

fn from_matches(matches: &ArgMatches) -> Result<Arguments, clap::Error> {
    let mut arguments = Arguments::from_arg_matches(matches)?;
    let positions = |id| matches.indices_of(id).into_iter().flatten();

    let defined = positions("define").zip(take(&mut arguments.define)).map(|(at, text)| (at, definition(&text)));
    let undefined = positions("undefine").zip(take(&mut arguments.undefine)).map(|(at, name)| (at, (name, None)));
    let mut macros: Vec<_> = defined.chain(undefined).collect();
    macros.sort_by_key(|(at, _)| *at);
    arguments.macros = macros.into_iter().map(|(_, change)| change).collect();

    let stages: Vec<_> = positions("next_stage").zip(take(&mut arguments.next_stage)).collect();
    let announced = |position| stages.iter().rfind(|(at, _)| *at < position).map(|(_, stage)| *stage);
    let files = positions("files").zip(take(&mut arguments.files));
    arguments.staged_files = files.map(|(position, path)| (path, announced(position))).collect();
    Ok(arguments)
}
