//! Reads a command line word by word. Khronos's options are too irregular for a parser that takes a table.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use glsl_opt::{FileIncluder, Resources, Source, Stage, khronos};

use crate::files;

/// Far above what the limits of any device take.
const MAX_LIMITS_BYTES: u32 = 1 << 20;

pub struct Cursor {
    words: VecDeque<OsString>,
}

impl Cursor {
    pub fn new(command_line: Vec<OsString>) -> Self {
        Self { words: command_line.into_iter().skip(1).collect() }
    }

    pub fn next(&mut self) -> Option<OsString> {
        self.words.pop_front()
    }

    /// The next word, if `read` makes something of it.
    pub fn next_if<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.words.front()?.to_str()?)?;
        self.next().and(Some(value))
    }

    pub fn stage(&mut self) -> Option<Stage> {
        self.next_if(|word| Source::stage_named(word).ok())
    }

    /// The word after `option`.
    pub fn value(&mut self, option: &str) -> Result<OsString, String> {
        self.next().ok_or_else(|| format!("argument to '{option}' is missing (expected 1 value)"))
    }

    pub fn text(&mut self, option: &str) -> Result<String, String> {
        self.value(option)?.into_string().map_err(|_| format!("the argument to '{option}' is not UTF-8"))
    }

    pub fn number(&mut self, option: &str) -> Result<u32, String> {
        let text = self.text(option)?;
        number(&text).ok_or_else(|| format!("invalid value '{text}' for {option}"))
    }

    /// The path in `word` after `option`, or else the next word.
    pub fn path(&mut self, word: &OsStr, option: &str) -> Result<PathBuf, String> {
        let attached = &word.as_encoded_bytes()[option.len()..];
        if attached.is_empty() {
            return self.value(option).map(Into::into);
        }
        #[cfg(unix)]
        return Ok(<OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(attached).into());
        #[cfg(not(unix))]
        return Ok(String::from_utf8_lossy(attached).into_owned().into());
    }
}

/// Decimal, or hexadecimal after `0x`.
pub fn number(text: &str) -> Option<u32> {
    text.strip_prefix("0x").map_or_else(|| text.parse().ok(), |digits| u32::from_str_radix(digits, 16).ok())
}

/// `NAME` or `NAME=BODY`. Unlike a C compiler, these tools define a bare name as nothing.
pub fn definition(text: &str) -> (String, Option<String>) {
    let (name, body) = text.split_once('=').unwrap_or((text, ""));
    (name.into(), Some(body.into()))
}

pub fn read_limits_file(resources: &mut Resources, path: &Path) -> Result<(), String> {
    let bytes = files::read(&FileIncluder::default(), path, MAX_LIMITS_BYTES);
    let bytes = bytes.map_err(|error| format!("cannot read the limits in '{}': {error}", path.display()))?;
    khronos::read_limits(resources, String::from_utf8_lossy(&bytes).trim_matches(['\u{feff}', '\0']))
}

/// Refuses a file whose ending says that it is not GLSL.
pub fn check_language(path: &Path) -> Result<(), String> {
    let language = match path.extension().and_then(OsStr::to_str) {
        Some("hlsl") => "HLSL",
        Some("spvasm") => "SPIR-V assembly as input",
        _ => return Ok(()),
    };
    Err(format!("'{}': {language} is not supported", path.display()))
}
