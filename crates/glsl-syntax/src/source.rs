//! The files of a shader, and the way from a [`Span`] to a file, line and column.

/// The files that a shader was read from.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {}
