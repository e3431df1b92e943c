//! The stack of open files, and `#include`.

use std::ffi::OsString;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::directive::Line;
use super::{Preprocessor, Result, error, error_of};
use crate::ast::BinaryOp;
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::lexer::{Contents, Lexer};
use crate::recording::Recording;
use crate::scan::is_line_break;
use crate::source::{File, Renumbering, Segment};
use crate::text::Text;
use crate::{Code, Diagnostic, FileName, Span};

/// Offsets must fit in 32 bits, whatever the limit says.
const MAX_SOURCE_BYTES: usize = 1 << 30;
/// What opening a file counts as, at least, so that the limit on bytes also bounds the number of `#include`s.
const MIN_FILE_BYTES: usize = 1024;

/// A file that waits for the end of one that it includes.
struct Suspended {
    lexer: Lexer,
    segment: usize,
    /// How many conditionals were open at the `#include`.
    conditionals: usize,
}

#[derive(Default)]
pub(super) struct Includes {
    suspended: Vec<Suspended>,
    /// By resolved name, each included file's number and whether it has `#pragma once`.
    known: HashMap<FileName, (usize, bool)>,
    /// The files on disk that have `#pragma once`, which other names may lead to as well.
    once_on_disk: HashSet<OsString>,
    /// By file. The source map does not hold them, since a shader keeps that.
    recordings: Vec<Option<Arc<Recording>>>,
    bytes_read: usize,
    /// Whether the open file is the caller's list of definitions.
    pub in_predefinitions: bool,
}

impl Includes {
    /// How many of the open conditionals belong to other files than the open one.
    pub fn outer_conditionals(&self) -> usize {
        self.suspended.last().map_or(0, |outer| outer.conditionals)
    }
}

impl Preprocessor<'_> {
    pub(super) fn open_main_file(&mut self, name: &str, source: &[u8]) -> Result {
        self.admit(name, source, Span::NONE)?;
        let name = FileName { text: name.into(), path: self.options.path.clone() };
        let file = self.add_file(name, source, None);
        self.open(file, None);
        Ok(())
    }

    /// Reads the caller's definitions as a file of their own, so that messages can point into them.
    pub(super) fn open_predefinitions(&mut self) -> Result {
        if self.options.defines.is_empty() && self.options.preamble.is_empty() {
            return Ok(());
        }
        let mut text = Vec::new();
        for (name, body) in &self.options.defines {
            let start = text.len();
            match body {
                Some(body) => {
                    text.extend([&b"#define "[..], name.as_bytes(), b" ", body.as_bytes()].into_iter().flatten())
                }
                None => text.extend([b"#undef ", name.as_bytes()].into_iter().flatten()),
            }
            text[start..].iter_mut().filter(|byte| is_line_break(**byte)).for_each(|byte| *byte = b' ');
            // The space keeps a final backslash from joining two lines.
            text.extend(b" \n");
        }
        text.extend(self.options.preamble.as_bytes());
        let name = "<command line>";
        self.admit(name, &text, Span::NONE)?;
        let file = self.add_file(name.into(), &text, None);
        self.suspend_and_open(file, None);
        self.includes.in_predefinitions = true;
        Ok(())
    }

    fn add_file(&mut self, name: FileName, bytes: &[u8], given: Option<&Arc<[u8]>>) -> usize {
        let Contents { text, recording } = match &self.options.shared_files {
            Some(shared) => shared.contents(bytes, given, self.options.api),
            None => Text::new(bytes).into(),
        };
        self.includes.recordings.push(recording);
        self.sources.files.push(File { name, text });
        self.sources.files.len() - 1
    }

    fn admit(&mut self, name: &str, bytes: &[u8], span: Span) -> Result {
        let limit = MAX_SOURCE_BYTES.min(self.options.limits.source_bytes as usize);
        self.includes.bytes_read += if span == Span::NONE { bytes.len() } else { bytes.len().max(MIN_FILE_BYTES) };
        if self.includes.bytes_read > limit {
            return error_of(
                Code::Limit,
                span,
                format!("with `{name}` the source is larger than the limit of {limit} bytes"),
            );
        }
        match bytes {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, 1..=255, 0, ..] | [0, 1..=255, 0, _, ..] => {
                error(span, format!("`{name}` is UTF-16 text; save it as UTF-8"))
            }
            [0x03, 0x02, 0x23, 0x07, ..] => error(span, format!("`{name}` is a SPIR-V module, not GLSL")),
            _ => Ok(()),
        }
    }

    /// A new file's offsets start after a gap, so that the end of the last one keeps an offset of its own.
    fn open(&mut self, file: usize, included_at: Option<Span>) -> Lexer {
        let start = self.lexer.offset() + 1;
        self.sources.segments.push(Segment { start, file, position: 0, renumbering: Default::default(), included_at });
        let (text, recording) = (self.sources.files[file].text.clone(), self.includes.recordings[file].clone());
        std::mem::replace(&mut self.lexer, Lexer::new(Contents { text, recording }, start))
    }

    fn suspend_and_open(&mut self, file: usize, included_at: Option<Span>) {
        let segment = self.sources.segments.len() - 1;
        let lexer = self.open(file, included_at);
        self.includes.suspended.push(Suspended { lexer, segment, conditionals: self.conditionals.len() });
    }

    /// At the end of a file, goes back to the one that included it. False if there is none.
    #[cold]
    pub(super) fn close_file(&mut self) -> bool {
        if let Some(open) = self.conditionals.get(self.includes.outer_conditionals()..).and_then(<[_]>::last) {
            self.halt(Diagnostic::new(Code::Preprocessor, open.span, "this conditional has no `#endif`"));
        }
        let Some(outer) = self.includes.suspended.pop().filter(|_| !self.halted) else { return false };
        let (start, position) = (self.lexer.offset() + 1, outer.lexer.position());
        self.lexer = outer.lexer;
        self.lexer.base = start - position;
        self.sources.segments.push(Segment { start, position, ..self.sources.segments[outer.segment].clone() });
        self.includes.in_predefinitions = false;
        true
    }

    fn segment(&self) -> &Segment {
        &self.sources.segments[self.sources.segments.len() - 1]
    }

    pub(super) fn renumbering(&self) -> &Renumbering {
        &self.segment().renumbering
    }

    /// Renumbers the open file from the lexer's position on.
    pub(super) fn start_segment(&mut self, renumbering: Renumbering) {
        let (start, position) = (self.lexer.offset(), self.lexer.position());
        self.sources.segments.push(Segment { start, position, renumbering, ..*self.segment() });
    }

    pub(super) fn include_only_once(&mut self) {
        let file = self.segment().file;
        self.includes.known.insert(self.sources.files[file].name.clone(), (file, true));
        let identity = self.identity(file);
        self.includes.once_on_disk.extend(identity);
    }

    fn identity(&self, file: usize) -> Option<OsString> {
        self.includer.identify(self.sources.files[file].name.path.as_ref()?)
    }

    fn has_once_by_another_name(&self, file: usize) -> bool {
        let known = &self.includes.once_on_disk;
        !known.is_empty() && self.identity(file).is_some_and(|identity| known.contains(&identity))
    }

    /// Without the file, all later errors would be noise, so any failure is the last.
    pub(super) fn include(&mut self, span: Span, line: Line) -> Result {
        if let Err(error) = self.try_include(span, line) {
            self.halt(*error);
        }
        Ok(())
    }

    fn try_include(&mut self, span: Span, line: Line) -> Result {
        let (path, system) = self.included_path(line)?;
        let limit = self.options.limits.include_depth;
        if self.includes.suspended.len() >= limit as usize {
            let message = format!("`#include` is nested deeper than the limit of {limit}; is there a cycle?");
            return error_of(Code::Limit, span, message);
        }
        let found = self.includer.include(&path, system, &self.sources.files[self.segment().file].name);
        let refuse = |why| {
            error_of(
                Code::MissingInclude,
                line.span(),
                format!("cannot include `{}`: {why}", String::from_utf8_lossy(&path)),
            )
        };
        let (name, bytes) = found.or_else(refuse)?;
        self.admit(&name.text, &bytes, span)?;
        let (file, once) = self.includes.known.get(&name).copied().unwrap_or_else(|| {
            self.sources.included.push(name.text.clone());
            self.sources.included_paths.extend(name.path.clone());
            let file = self.add_file(name.clone(), &bytes, Some(&bytes));
            self.includes.known.insert(name, (file, false));
            (file, false)
        });
        if !once && !self.halted && !self.has_once_by_another_name(file) {
            self.suspend_and_open(file, Some(span));
        }
        Ok(())
    }

    /// The path, and whether it is in angle brackets.
    fn included_path(&mut self, line: Line) -> Result<(Vec<u8>, bool)> {
        let tokens = self.expand_line(line, Self::read_expanded);
        match (Line::new(&tokens).rest(), line.rest()) {
            (&[Lexeme { kind: Kind::String(token), span, .. }], _) => {
                // The token's text has lost the bytes that are not UTF-8. The source has them, unless a macro made it.
                let (token, written) = (&self.names[token], self.sources.text(span));
                let quoted = if String::from_utf8_lossy(written) == token { written } else { token.as_bytes() };
                Ok((quoted[1..quoted.len() - 1].into(), false))
            }
            (_, [open, .., close])
                if open.is(Punct::Binary(BinaryOp::Less)) && close.is(Punct::Binary(BinaryOp::Greater)) =>
            {
                Ok((self.sources.text(Span::new(open.span.end, close.span.start)).into(), true))
            }
            _ => error(line.span(), "expected `\"file\"` or `<file>` after `#include`"),
        }
    }
}
