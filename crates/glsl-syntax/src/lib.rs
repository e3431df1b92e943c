//! Reads GLSL: bytes go through the preprocessor and the parser into a syntax tree.
//!
//! The crate asks the dialect which words are keywords, and knows nothing of types or scopes.

pub mod advice;
mod answers;
mod arena;
pub mod ast;
mod code;
mod diagnostic;
mod lexeme;
mod lexer;
mod literal;
mod operator;
mod options;
mod parser;
mod preprocessor;
mod recording;
mod scan;
mod shared;
mod source;
mod symbol;
mod text;
mod token;
mod unit;
mod workspace;

use ast::Name;
pub use code::Code;
pub use diagnostic::{Diagnostic, Severity, Span};
pub use options::{FileName, Includer, Limits, NoIncludes, Options};
use parser::Input;
use preprocessor::{Memory, Preprocessor};
pub use shared::SharedFiles;
pub use source::{Expansion, Location, SourceMap};
pub use symbol::{Interner, Symbol};
pub use unit::{Directives, TranslationUnit};
pub use workspace::Workspace;

/// The outcome of reading a shader.
#[derive(Clone, Debug)]
pub struct Outcome<T> {
    /// The result, unless there was an error.
    pub value: Option<T>,
    /// Errors and warnings, in source order.
    pub diagnostics: Vec<Diagnostic>,
    /// What their spans, and the tree's, refer to.
    pub sources: SourceMap,
}

/// Preprocesses and parses the shader `source`, which messages call `name`.
pub fn parse(name: &str, source: &[u8], options: &Options, includer: &dyn Includer) -> Outcome<TranslationUnit> {
    Workspace::default().parse(name, source, options, includer)
}

/// [`parse`] without its shortcuts, which tests compare with it.
pub fn parse_by_grammar(
    name: &str,
    source: &[u8],
    options: &Options,
    includer: &dyn Includer,
) -> Outcome<TranslationUnit> {
    parser::by_grammar(&Input::new(name, source, options, includer))
}

/// Only preprocesses a shader. The text keeps `#version`, `#extension`, `#pragma` and `#line`.
pub fn preprocess(name: &str, source: &[u8], options: &Options, includer: &dyn Includer) -> Outcome<String> {
    Preprocessor::new(options, includer, Memory::default()).print(name, source)
}
