//! Errors and warnings, as data.

use std::ops::Range;

use glsl_syntax::{Code, SourceMap, Span};

/// Of a longer line, a [`Location`] keeps this many bytes on each side of its start.
const EXCERPT_BYTES: usize = 160;

/// Whether a diagnostic stops the compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The shader is refused.
    Error,
    /// The shader is accepted, but may not do what its author meant.
    Warning,
}

/// A place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The name of the source or of an included file, or the one that `#line` gave.
    pub file: String,
    /// From 1, or as `#line` said.
    pub line: u32,
    /// In characters, from 1.
    pub column: u32,
    /// The line's text; of a very long line, the part around the place.
    pub excerpt: String,
    /// The bytes of `excerpt` that are meant.
    pub marked: Range<usize>,
}

impl Location {
    pub(crate) fn of(span: Span, sources: &SourceMap) -> Option<Self> {
        let glsl_syntax::Location { file, line, text, marked } = sources.locate(span)?;
        Some(Self::in_line(file, line, text, marked))
    }

    pub(crate) fn in_line(file: &str, line: u32, text: &[u8], marked: Range<usize>) -> Self {
        // No cut may fall inside a character.
        let whole = |at: usize| at + text[at..].iter().take(3).take_while(|&&byte| byte & 0xC0 == 0x80).count();
        let first = whole(marked.start.saturating_sub(EXCERPT_BYTES)).min(marked.start);
        let last = whole(text.len().min(marked.start + EXCERPT_BYTES));
        let decode = |range: Range<usize>| String::from_utf8_lossy(&text[range]);
        let end = whole(marked.end).min(last);
        let (before, within) = (decode(first..marked.start), decode(marked.start..end));
        Self {
            file: file.into(),
            line,
            column: decode(0..marked.start).chars().count() as u32 + 1,
            excerpt: format!("{before}{within}{}", decode(end..last)),
            marked: before.len()..before.len() + within.len(),
        }
    }
}

/// A second place that bears on a diagnostic: an earlier declaration, a macro's definition, an `#include`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// Where.
    pub location: Location,
    /// What is there.
    pub message: String,
}

/// An error or a warning. It displays with its source line, as [`Style::Plain`](crate::Style::Plain).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Which of the two.
    pub severity: Severity,
    /// Its kind, by which [`Options::disabled_warnings`](crate::Options::disabled_warnings) turns a warning off.
    pub code: Code,
    /// What is wrong.
    pub message: String,
    /// The shader that it is about, unless it is about a whole program.
    pub shader: Option<String>,
    /// Where, unless it is about a whole shader or program.
    pub location: Option<Location>,
    /// Other places that bear on it.
    pub labels: Vec<Label>,
    /// Advice and further facts.
    pub notes: Vec<String>,
}

impl Diagnostic {
    pub(crate) fn resolve(diagnostic: glsl_syntax::Diagnostic, sources: &SourceMap) -> Self {
        let glsl_syntax::Diagnostic { severity, code, message, span, mut labels, notes } = diagnostic;
        let in_label = || labels.first().and_then(|&(span, _)| sources.expansion(span));
        if let Some(expansion) = sources.expansion(span).or_else(in_label) {
            labels.push((expansion.definition, "in the expansion of this macro".into()));
        }
        let includes = std::iter::successors(sources.included_at(span), |&at| sources.included_at(at));
        labels.extend(includes.take(4).map(|at| (at, "in the file that is included here".into())));
        let label = |(span, message)| Some(Label { location: Location::of(span, sources)?, message });
        Self {
            severity: if severity == glsl_syntax::Severity::Error { Severity::Error } else { Severity::Warning },
            code,
            message,
            shader: sources.files().next().map(|(name, _)| name.into()),
            location: Location::of(span, sources),
            labels: labels.into_iter().filter_map(label).collect(),
            notes,
        }
    }

    pub(crate) fn resolve_all(diagnostics: Vec<glsl_syntax::Diagnostic>, sources: &SourceMap) -> Vec<Self> {
        diagnostics.into_iter().map(|diagnostic| Self::resolve(diagnostic, sources)).collect()
    }

    /// An error at a span of the IR.
    pub(crate) fn at(code: Code, span: glsl_ir::Span, message: String, sources: &SourceMap) -> Self {
        Self::resolve(glsl_syntax::Diagnostic::new(code, Span::new(span.start, span.end), message), sources)
    }

    pub(crate) fn without_place(code: Code, message: String) -> Self {
        Self::at(code, glsl_ir::Span::default(), message, &SourceMap::default())
    }
}

/// Whose fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The shader or program breaks a rule of its language, or a limit.
    Invalid,
    /// The shader is valid, but the target cannot express it.
    Unsupported,
    /// The call itself is wrong, as when it does not say which stage a shader is.
    Request,
    /// The compiler has caught a fault of its own.
    Internal,
    /// A program binary is damaged, or comes from a later release. Compile the program again.
    UnusableBinary,
}

/// Why a shader was refused: at least one error, with any warnings. It displays as an info log.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    diagnostics: Vec<Diagnostic>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, diagnostics: Vec<Diagnostic>) -> Self {
        Self { kind, diagnostics }
    }

    pub(crate) fn request(message: String) -> Self {
        Self::new(ErrorKind::Request, vec![Diagnostic::without_place(Code::Request, message)])
    }

    pub(crate) fn into_internal(mut self) -> Self {
        for each in &mut self.diagnostics {
            each.code = Code::Internal;
            each.message.insert_str(0, "internal compiler error: ");
        }
        Self { kind: ErrorKind::Internal, ..self }
    }

    /// Whose fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The errors and warnings.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl std::error::Error for Error {}
