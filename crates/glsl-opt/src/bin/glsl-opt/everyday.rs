//! Reads a command line that has only the options of an everyday build.
//!
//! Clap takes longer over a command line than the compiler over a small shader, since its work grows with all the
//! options that there are. Any other option, and any mistake, is left to clap. Debug builds check that both agree.

use std::ffi::OsString;

use clap::ValueEnum;
use glsl_opt::Source;

use crate::arguments::{self, Arguments};

/// `words` start with the program's name, and have our own spellings.
pub fn parse(words: &[OsString]) -> Option<Arguments> {
    let (mut arguments, mut next_stage) = (Arguments::default(), None);
    let mut words = words.iter().skip(1);
    while let Some(word) = words.next() {
        if is_value(word) {
            arguments.staged_files.push((word.into(), next_stage));
            continue;
        }
        let word = word.to_str()?;
        if let Some(flag) = flag(&mut arguments, word) {
            *flag = true;
            continue;
        }
        let (option, value) = match split(word)? {
            (option, None) => (option, words.next().filter(|next| is_value(next))?.to_str()?),
            (_, Some("")) => return None,
            (option, Some(value)) => (option, value),
        };
        match option {
            "-D" => arguments.macros.push(arguments::definition(value)),
            "-U" => arguments.macros.push((value.into(), None)),
            "-I" => arguments.include.push(value.into()),
            "-o" => arguments.output = Some(value.into()),
            "-j" => arguments.jobs = Some(value.parse().ok()?),
            "--out-dir" => arguments.out_dir = Some(value.into()),
            "--stage" => arguments.stage = Some(Source::stage_named(value).ok()?),
            "--next-stage" => next_stage = Some(Source::stage_named(value).ok()?),
            "--target-env" => arguments.target_env = Some(arguments::target(value).ok()?),
            "--target-spv" => arguments.target_spv = Some(arguments::spirv_version(value).ok()?),
            "--optimize" => arguments.optimize = ValueEnum::from_str(value, false).ok()?,
            "--error-format" => arguments.error_format = ValueEnum::from_str(value, false).ok()?,
            "--depfile-path" => arguments.depfile_path = Some(value.into()),
            "--depfile-target" => arguments.depfile_target = Some(value.into()),
            _ => return None,
        }
    }
    let has_conflict = arguments.output.is_some() && arguments.out_dir.is_some();
    (!has_conflict && !arguments.staged_files.is_empty()).then_some(arguments)
}

fn is_value(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [first, rest @ ..] if *first != b'-' || rest.is_empty())
}

fn flag<'a>(arguments: &'a mut Arguments, word: &str) -> Option<&'a mut bool> {
    Some(match word {
        "-c" => &mut arguments.compile,
        "-g" => &mut arguments.debug_info,
        "-w" => &mut arguments.no_warnings,
        "--depfile" => &mut arguments.depfile,
        "--warnings-as-errors" => &mut arguments.warnings_as_errors,
        "--write-if-changed" => &mut arguments.write_if_changed,
        _ => return None,
    })
}

/// An option, and the value that is attached to it, as in `--stage=frag`, `-DNAME` or `-j=2`.
fn split(word: &str) -> Option<(&str, Option<&str>)> {
    if word.starts_with("--") {
        return Some(word.split_once('=').map_or((word, None), |(option, value)| (option, Some(value))));
    }
    let (option, rest) = word.split_at_checked(2)?;
    Some((option, (!rest.is_empty()).then(|| rest.strip_prefix('=').unwrap_or(rest))))
}
