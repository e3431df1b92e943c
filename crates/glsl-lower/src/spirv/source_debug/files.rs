//! The source's files, and the way from a span to a line of one.

use glsl_ir::Span;
use hashbrown::HashMap;

use super::Debug;
use crate::spirv::Writer;
use crate::spirv::code::{Id, Section};
use crate::spirv::debug::SOURCE_CHUNK;
use crate::spirv::operand::Operand;

#[derive(Default)]
pub(super) struct Files {
    /// The `DebugSource` of each file, the shader's own first.
    sources: Vec<Id>,
    /// Where no text is written, that of each name that a line has.
    by_name: HashMap<String, Id>,
}

/// The text of a file, with the lines that it is counted in.
///
/// A line number must lie within the text, so `#line` is not obeyed. It becomes a comment, or RenderDoc would obey it.
fn embedded_text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n").replace('\r', "\n").replace('\0', " ");
    let renumbers =
        |line: &str| line.trim_start().strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with("line"));
    text.split_inclusive('\n').flat_map(|line| [if renumbers(line) { "// " } else { "" }, line]).collect()
}

impl Writer<'_> {
    fn embeds_text(&self) -> bool {
        self.options.sources.is_some()
    }

    /// Gives the shader's own file.
    pub(super) fn describe_files(&mut self) -> Id {
        let mut files = self.source_debug().sources.files();
        if files.is_empty() {
            files.push(("", &[]));
        }
        for (name, bytes) in files {
            let source = if self.embeds_text() { self.file_with_text(name, bytes) } else { self.file_named(name) };
            self.state().files.sources.push(source);
        }
        self.state().files.sources[0]
    }

    fn file_named(&mut self, name: &str) -> Id {
        if let Some(&known) = self.state().files.by_name.get(name) {
            return known;
        }
        let operands = operands![self.code.string(name)];
        let source = self.describe(Debug::DebugSource, operands);
        self.state().files.by_name.insert(name.to_owned(), source);
        source
    }

    fn file_with_text(&mut self, name: &str, bytes: &[u8]) -> Id {
        let text = embedded_text(bytes);
        let (first, mut rest) = text.split_at(text.floor_char_boundary(SOURCE_CHUNK));
        let operands = operands![self.code.string(name), self.code.string(first)];
        let source = self.describe_distinct(Debug::DebugSource, operands);
        self.code.keep(source);
        while !rest.is_empty() {
            let chunk;
            (chunk, rest) = rest.split_at(rest.floor_char_boundary(SOURCE_CHUNK));
            let operands = operands![self.code.string(chunk)];
            self.annotate(Section::Globals, Debug::DebugSourceContinued, operands);
        }
        source
    }

    /// The `DebugSource` and the line where `span` starts.
    pub(super) fn line_of(&mut self, span: Span) -> Option<(Id, u32)> {
        let sources = self.source_debug().sources;
        if span.is_none() {
            None
        } else if self.embeds_text() {
            sources.physical_line(span.start).map(|(file, line)| (self.state().files.sources[file], line))
        } else {
            sources.line(span.start).map(|(name, line)| (self.file_named(name), line))
        }
    }

    /// The source, line and column of a declaration. Line 0 is none, and column 0 is the line's left edge.
    pub(super) fn declared_at(&mut self, span: Span) -> [Operand; 3] {
        let (source, line) = self.line_of(span).unwrap_or((self.state().files.sources[0], 0));
        *operands![source, self.uint(line), self.uint(0)]
    }
}
