//! Reads GLSL: bytes go through the preprocessor and the parser, once, into a syntax tree.
//!
//! The crate knows which words are keywords in which dialect, and nothing of types or scopes.

mod arena;
pub mod ast;
mod builtin_type;
mod diagnostic;
mod extension;
mod language;
mod operator;
mod options;
mod source;
mod symbol;
mod unit;

use ast::Name;
pub use diagnostic::{Diagnostic, Severity, Span};
pub use extension::{Extension, ExtensionSet};
pub use language::{Api, Availability, Language, NEVER, Profile, Version};
pub use options::{Includer, Limits, NoIncludes, Options};
pub use source::SourceMap;
pub use symbol::{Interner, Symbol};
pub use unit::{Directives, TranslationUnit};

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
    let _ = (name, source, options, includer);
    let diagnostics = vec![Diagnostic::error(Span::NONE, "the parser is not built yet")];
    Outcome { value: None, diagnostics, sources: SourceMap::default() }
}
