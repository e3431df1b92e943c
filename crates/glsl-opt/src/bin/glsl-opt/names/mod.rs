//! The names that the program goes by. Each has its own command line, wording and exit statuses.

mod cursor;
mod glslang;
pub mod glslang_job;
mod glslc;

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;

pub use self::cursor::read_limits_file;
pub use self::glslang::class_named;
use crate::batch::Batch;
use crate::parse;
use crate::plan::Plan;
use crate::report::{Status, harmless};

/// What the links are called.
const LINKS: [(&str, Name); 3] =
    [("glslc", Name::Glslc), ("glslang", Name::Glslang), ("glslangValidator", Name::Glslang)];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Name {
    #[default]
    Native,
    Glslc,
    Glslang,
}

/// What a command line asks for.
pub enum Request {
    Compile(Box<Plan>),
    Batch(Box<Batch>),
    /// Only this text, on standard output.
    Print(String),
}

impl Name {
    fn called(name: &OsStr) -> Option<Self> {
        LINKS.iter().find(|(link, _)| name.eq_ignore_ascii_case(link)).map(|&(_, name)| name)
    }

    /// The name that the program was started under, or that `--as` gives. That option is taken off `command_line`.
    pub fn of(command_line: &mut Vec<OsString>) -> Result<Self, String> {
        if let Some(name) = command_line.first().and_then(|program| Self::called(Path::new(program).file_stem()?)) {
            return Ok(name);
        }
        let (name, words) = match command_line.get(1).and_then(|first| first.to_str()?.strip_prefix("--as")) {
            Some("") => (command_line.get(2).map_or(OsStr::new(""), OsString::as_os_str), 2),
            Some(rest) if let Some(name) = rest.strip_prefix('=') => (OsStr::new(name), 1),
            _ => return Ok(Self::Native),
        };
        let name = Self::called(name).ok_or("`--as` takes glslc, glslang or glslangValidator")?;
        command_line.drain(1..=words);
        Ok(name)
    }

    pub fn parse(self, command_line: Vec<OsString>) -> Result<Request, String> {
        match self {
            Self::Native => parse::request(command_line),
            Self::Glslc => glslc::parse(cursor::Cursor::new(command_line)),
            Self::Glslang => glslang::parse(cursor::Cursor::new(command_line)),
        }
    }

    /// A line about the command line or about a file, and not about a shader.
    pub fn complaint(self, message: &str) -> String {
        let message = harmless(message);
        match self {
            Self::Native => format!("error: {message}\n"),
            Self::Glslc => format!("glslc: error: {message}\n"),
            Self::Glslang => format!("glslang: Error: {message} (use -h for usage)\n"),
        }
    }

    /// A warning about the command line.
    pub fn notice(self, message: &str) -> String {
        format!("{}: {}\n", if self == Self::Glslang { "WARNING" } else { "glslc: warning" }, harmless(message))
    }

    pub fn exit_code(self, status: Status) -> u8 {
        match (self, status) {
            (_, Status::Success) => 0,
            (Self::Glslc, _)
            | (Self::Native, Status::BadShader | Status::BadLink)
            | (Self::Glslang, Status::BadUsage) => 1,
            (Self::Native, Status::BadUsage) | (Self::Glslang, Status::BadShader) => 2,
            (Self::Glslang, Status::BadLink) => 3,
            (_, Status::Bug) => 70,
        }
    }
}

/// Links each name in `folder` to this program. A file of that name is never replaced.
pub fn install_links(folder: &Path) -> Result<(), String> {
    let program = std::env::current_exe().map_err(|error| format!("cannot find this program's file: {error}"))?;
    let links = LINKS.map(|(name, _)| folder.join(name).with_extension(std::env::consts::EXE_EXTENSION));
    let is_ours = |link: &&std::path::PathBuf| link.canonicalize().is_ok_and(|target| target == program);
    let mut missing = links.iter().filter(|link| !is_ours(link));
    if let Some(other) = missing.clone().find(|link| link.symlink_metadata().is_ok()) {
        return Err(format!("`{}` is there already, and is not a link to this program", other.display()));
    }
    let made = std::fs::create_dir_all(folder).and_then(|()| missing.try_for_each(|each| link(&program, each)));
    made.map_err(|error| format!("cannot make links in `{}`: {error}", folder.display()))
}

fn link(program: &Path, name: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(program, name);
    #[cfg(not(unix))]
    return std::fs::hard_link(program, name);
}
