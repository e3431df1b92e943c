//! Places in the source, and messages about them.

use crate::Code;

/// A range of the source. Offsets grow in reading order, through included files; [`SourceMap`](crate::SourceMap)
/// turns them into files and lines. A token that a macro's body supplies has the span of the macro's use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// One past the last byte.
    pub end: u32,
}

impl Span {
    /// Stands for no place at all, in a message about a whole shader or program.
    pub const NONE: Self = Self::new(0, 0);

    /// The bytes `start..end`.
    pub const fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    /// The smallest span that covers both.
    pub fn to(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }
}

/// Whether a diagnostic stops the compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The shader is refused.
    Error,
    /// The shader is accepted, but may not do what its author meant.
    Warning,
}

/// A message about the source. Messages start in lower case, have no full stop, and quote code in backticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// Its kind.
    pub code: Code,
    /// What is wrong.
    pub message: String,
    /// Where, or [`Span::NONE`].
    pub span: Span,
    /// Other places in the same source that bear on it, such as an earlier declaration.
    pub labels: Vec<(Span, String)>,
    /// Advice and further facts, such as the candidates of a call.
    pub notes: Vec<String>,
}

impl Diagnostic {
    /// An error of one kind at `span`.
    #[cold]
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, code, message: message.into(), span, labels: Vec::new(), notes: Vec::new() }
    }

    /// An error at `span`, about a broken rule that has no code of its own.
    #[cold]
    pub fn error(span: Span, message: impl Into<String>) -> Self {
        Self::new(Code::Invalid, span, message)
    }

    /// A warning at `span`.
    #[cold]
    pub fn warning(code: Code, span: Span, message: impl Into<String>) -> Self {
        debug_assert!(code.can_warn(), "{code:?} is among the errors");
        Self { severity: Severity::Warning, ..Self::new(code, span, message) }
    }

    /// Points at a second place.
    #[must_use]
    pub fn with_label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.labels.push((span, message.into()));
        self
    }

    /// Adds a line of advice.
    #[must_use]
    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds the advice that there is.
    #[must_use]
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = String>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Whether the shader is refused.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
