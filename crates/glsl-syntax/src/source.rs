//! The files of a shader, and the way from a [`Span`] to a file, line and column.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use crate::{FileName, Span};

/// One file, as it was saved and as the lexer reads it.
#[derive(Clone, Debug)]
pub(crate) struct File {
    pub name: FileName,
    /// Without a byte order mark or final NULs.
    saved: Arc<[u8]>,
    /// Also without line continuations. Positions count bytes of this.
    pub text: Arc<[u8]>,
    /// For each continuation, the position after it in `text` and in `saved`.
    splices: Vec<(u32, u32)>,
    /// Where the lines of `saved` start. Most compiles never ask.
    line_starts: OnceLock<Vec<u32>>,
}

/// The length of the line break that `text` starts with, or 0.
fn line_break(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

impl File {
    fn plain(name: FileName, bytes: &[u8]) -> Self {
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        let bytes = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
        let saved: Arc<[u8]> = bytes.into();
        Self { name, text: saved.clone(), saved, splices: Vec::new(), line_starts: OnceLock::new() }
    }

    pub fn new(name: FileName, bytes: &[u8]) -> Self {
        let mut file = Self::plain(name, bytes);
        if bytes.contains(&b'\\') {
            file.join_continued_lines();
        }
        file
    }

    fn join_continued_lines(&mut self) {
        let mut text = Vec::with_capacity(self.saved.len());
        let mut copied = 0;
        for (at, _) in self.saved.iter().enumerate().filter(|&(_, &byte)| byte == b'\\') {
            let length = line_break(&self.saved[at + 1..]);
            if length > 0 {
                text.extend_from_slice(&self.saved[copied..at]);
                copied = at + 1 + length;
                self.splices.push((text.len() as u32, copied as u32));
            }
        }
        text.extend_from_slice(&self.saved[copied..]);
        self.text = text.into();
    }

    fn saved_position(&self, position: u32) -> u32 {
        let passed = self.splices.partition_point(|&(spliced, _)| spliced <= position);
        let (spliced, saved) = self.splices[..passed].last().copied().unwrap_or_default();
        (saved + (position - spliced)).min(self.saved.len() as u32)
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let ends = (0..self.saved.len()).filter(|&at| line_break(&self.saved[at..]) == 1);
            std::iter::once(0).chain(ends.map(|at| at as u32 + 1)).collect()
        })
    }

    /// The number of the line that holds a position of `text`, from 1.
    fn line(&self, position: u32) -> u32 {
        let position = self.saved_position(position);
        self.line_starts().partition_point(|&start| start <= position) as u32
    }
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
        Self { files: vec![File::plain(name.into(), text)], segments: vec![segment], ..Self::default() }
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
        self.files.iter().map(|file| (&*file.name.text, &*file.saved))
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
            file.line(position).wrapping_add(renumbering.shift),
        ))
    }

    /// The position among [`files`](Self::files) and the line number at an offset, whatever `#line` says.
    pub fn physical_line(&self, offset: u32) -> Option<(usize, u32)> {
        let (segment, file, position) = self.resolve(offset)?;
        Some((segment.file, file.line(position)))
    }

    /// The line where `span` starts; `None` for [`Span::NONE`].
    pub fn locate(&self, span: Span) -> Option<Location<'_>> {
        let (name, line) = self.line(span.start).filter(|_| span != Span::NONE)?;
        let (_, file, position) = self.resolve(span.start)?;
        let line_start = file.line_starts()[file.line(position) as usize - 1];
        let text = file.saved[line_start as usize..].split(|byte| matches!(byte, b'\r' | b'\n')).next()?;
        let column = |position| ((file.saved_position(position) - line_start) as usize).min(text.len());
        let end = position + span.end.saturating_sub(span.start);
        Some(Location { file: name, line, text, marked: column(position)..column(end) })
    }

    /// The white space that starts the line where `span` starts.
    pub(crate) fn indentation(&self, span: Span) -> Option<&[u8]> {
        const DEEPEST: usize = 128;
        let (_, file, position) = self.resolve(span.start)?;
        let line = &file.saved[file.line_starts()[file.line(position) as usize - 1] as usize..];
        Some(&line[..line.iter().take(DEEPEST).take_while(|byte| matches!(byte, b' ' | b'\t')).count()])
    }

    /// The text of `span`, as far as it lies in one file.
    pub fn text(&self, span: Span) -> &[u8] {
        let rest = self.resolve(span.start).and_then(|(_, file, position)| file.text.get(position as usize..));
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
