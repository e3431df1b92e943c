//! The files of a shader, and the way from a [`Span`] to a file, line and column.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use crate::text::Text;
use crate::{FileName, Span};

#[derive(Clone, Debug)]
pub(crate) struct File {
    pub name: FileName,
    pub text: Arc<Text>,
}

/// How `#line` has changed the numbering.
#[derive(Clone, Debug, Default)]
pub(crate) struct Renumbering {
    /// Added to the file's own line numbers, wrapping.
    pub shift: u32,
    /// The value of `__FILE__`.
    pub string_number: u32,
    pub name: Option<Arc<str>>,
}

/// A run of offsets that maps to consecutive bytes of one file. `#include` and `#line` start new ones.
#[derive(Clone, Debug)]
pub(crate) struct Segment {
    pub start: u32,
    pub file: usize,
    /// The position in the file that `start` maps to.
    pub position: u32,
    pub renumbering: Renumbering,
    pub included_at: Option<Span>,
}

/// The use of a macro in a file's own text.
#[derive(Clone, Copy, Debug)]
pub struct Expansion {
    /// The macro's name and arguments.
    pub call: Span,
    /// The name in its `#define`.
    pub definition: Span,
}

/// Where a span starts, for people.
#[derive(Clone, Debug)]
pub struct Location<'a> {
    /// The file's name, or the one that `#line` gave.
    pub file: &'a str,
    /// From 1, or as `#line` said.
    pub line: u32,
    /// The line, without its line break.
    pub text: &'a [u8],
    /// The bytes of `text` that the span covers.
    pub marked: Range<usize>,
}

/// The files that a shader was read from.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    pub(crate) files: Vec<File>,
    pub(crate) segments: Vec<Segment>,
    pub(crate) expansions: Vec<Expansion>,
    pub(crate) included: Vec<String>,
    pub(crate) included_paths: Vec<PathBuf>,
}

impl SourceMap {
    /// The map of a file that is not GLSL, whose spans count its bytes from 0.
    pub fn of_plain_text(name: &str, text: &[u8]) -> Self {
        let segment = Segment { start: 0, file: 0, position: 0, renumbering: Default::default(), included_at: None };
        let file = File { name: name.into(), text: Arc::new(Text::plain(text)) };
        Self { files: vec![file], segments: vec![segment], ..Self::default() }
    }

    /// The resolved names of the included files, each once, in order.
    pub fn included_files(&self) -> &[String] {
        &self.included
    }

    /// The paths of the included files that are on disk, each once, in order.
    pub fn included_paths(&self) -> &[PathBuf] {
        &self.included_paths
    }

    /// The name and text of the shader's own file, and then of the others.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|file| (&*file.name.text, file.text.saved()))
    }

    /// The segment of an offset, its file, and the position there.
    fn resolve(&self, offset: u32) -> Option<(&Segment, &File, u32)> {
        let segment = self.segments[..self.segments.partition_point(|segment| segment.start <= offset)].last()?;
        Some((segment, &self.files[segment.file], segment.position + (offset - segment.start)))
    }

    /// The file's name and the line number at an offset.
    pub fn line(&self, offset: u32) -> Option<(&str, u32)> {
        let (Segment { renumbering, .. }, file, position) = self.resolve(offset)?;
        Some((
            renumbering.name.as_deref().unwrap_or(&file.name.text),
            file.text.line(position).wrapping_add(renumbering.shift),
        ))
    }

    /// The position among [`files`](Self::files) and the line number at an offset, whatever `#line` says.
    pub fn physical_line(&self, offset: u32) -> Option<(usize, u32)> {
        let (segment, file, position) = self.resolve(offset)?;
        Some((segment.file, file.text.line(position)))
    }

    /// The line where `span` starts; `None` for [`Span::NONE`].
    pub fn locate(&self, span: Span) -> Option<Location<'_>> {
        let (name, line) = self.line(span.start).filter(|_| span != Span::NONE)?;
        let (_, file, position) = self.resolve(span.start)?;
        let line_start = file.text.line_start(position);
        let text = file.text.saved()[line_start as usize..].split(|byte| matches!(byte, b'\r' | b'\n')).next()?;
        let column = |position| ((file.text.saved_position(position) - line_start) as usize).min(text.len());
        let end = position + span.end.saturating_sub(span.start);
        Some(Location { file: name, line, text, marked: column(position)..column(end) })
    }

    /// The white space that starts the line where `span` starts.
    pub(crate) fn indentation(&self, span: Span) -> Option<&[u8]> {
        const DEEPEST: usize = 128;
        let (_, file, position) = self.resolve(span.start)?;
        let line = &file.text.saved()[file.text.line_start(position) as usize..];
        Some(&line[..line.iter().take(DEEPEST).take_while(|byte| matches!(byte, b' ' | b'\t')).count()])
    }

    /// The text of `span`, as far as it lies in one file.
    pub fn text(&self, span: Span) -> &[u8] {
        let rest = self.resolve(span.start).and_then(|(_, file, position)| file.text.joined.get(position as usize..));
        let rest = rest.unwrap_or_default();
        &rest[..rest.len().min(span.end.saturating_sub(span.start) as usize)]
    }

    /// The `#include` that brought in the file where `span` starts.
    pub fn included_at(&self, span: Span) -> Option<Span> {
        self.resolve(span.start)?.0.included_at
    }

    /// The macro whose body supplied `span`.
    pub fn expansion(&self, span: Span) -> Option<Expansion> {
        self.expansions.iter().copied().find(|expansion| expansion.call == span)
    }
}
