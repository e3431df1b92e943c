//! The IR as text: S-expressions that keep everything but spans. `docs/ir.md` describes the form.
//!
//! ```text
//! (glsl-ir 1)
//! (stage frag)
//! (input vec4 tint (location 0))
//! (output vec4 color (location 0))
//! (function main ()
//!   (let %1 (mul tint 2.0))
//!   (assign color (precise fma %1 %1 (vec4 0.5))))
//! ```
//!
//! Users store this form, so every later release must read it: add words, and never change what one means.

mod parse;
mod print;
mod sexpr;
pub(crate) mod spelling;

pub use self::spelling::scalars;
use std::fmt;

use crate::{Module, Stage};

/// The version of the form that [`print()`] writes. [`parse()`] reads it and all earlier ones.
pub const VERSION: u32 = 1;

/// The stage of a text that names none.
const DEFAULT_STAGE: Stage = Stage::Fragment;

/// The text of a module. It may be ill-typed, but all its ids must be its own.
pub fn print(module: &Module) -> String {
    format!("(glsl-ir {VERSION})\n(stage {})\n{}", module.stage.name(), print::items(module))
}

/// Like [`print()`], without the version and a default stage: for tests, not for storing.
pub fn print_short(module: &Module) -> String {
    let items = print::items(module);
    if module.stage == DEFAULT_STAGE { items } else { format!("(stage {})\n{items}", module.stage.name()) }
}

/// Reads a module, whose spans are ranges of `text`. Nothing is folded, and types are left to the
/// [validator](crate::validate).
pub fn parse(text: &str) -> Result<Module, ParseError> {
    sexpr::Document::read(text).and_then(|document| parse::module(document.items())).map_err(|error| *error)
}

/// Why a text is not a module.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    /// What is wrong.
    pub message: String,
    /// Where, in bytes.
    pub offset: usize,
    /// Its line, from 1.
    pub line: usize,
    /// Its column in characters, from 1.
    pub column: usize,
}

impl ParseError {
    #[cold]
    fn new(text: &str, offset: usize, message: String) -> Box<Self> {
        let (line, column) = line_and_column(text, offset);
        Box::new(Self { message, offset, line, column })
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for ParseError {}

/// Where byte `offset` of `text` is, such as the start of a parsed statement's span. Both count from 1.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = text[..text.floor_char_boundary(offset)].trim_start_matches(sexpr::BYTE_ORDER_MARK);
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    (breaks + 1, before.chars().rev().take_while(|each| !matches!(each, '\n' | '\r')).count() + 1)
}
