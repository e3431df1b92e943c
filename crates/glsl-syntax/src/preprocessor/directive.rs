//! Reads a directive's line and hands it to the directive's own code; `#pragma`, `#line` and `#error`.

use std::borrow::Cow;

use glsl_dialect::{Api, Availability, Extension, restriction};

use super::dialect::late_version;
use super::{Preprocessor, Result, error, error_of};
use crate::lexeme::{Kind, Lexeme};
use crate::{Code, Diagnostic, Name, Span, advice, literal};

/// Where OpenGL lets `#line` name a file. Vulkan always does, as in glslc.
const FILE_NAMES: Availability = Availability::with(&[Extension::GoogleCppStyleLineDirective]);

/// The directives, for advice on a misspelt one.
const NAMES: &str = "define undef include if ifdef ifndef elif else endif extension version pragma line error";

/// What is left of a directive's tokens. The last is [`Kind::End`], and is never taken away.
#[derive(Clone, Copy)]
pub(super) struct Line<'a>(&'a [Lexeme]);

impl<'a> Line<'a> {
    pub fn new(tokens: &'a [Lexeme]) -> Self {
        Self(tokens)
    }

    pub fn peek(&self) -> &'a Lexeme {
        &self.0[0]
    }

    pub fn take(&mut self) -> &'a Lexeme {
        let first = self.peek();
        if !self.is_empty() {
            self.0 = &self.0[1..];
        }
        first
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 1
    }

    /// The tokens before the end.
    pub fn rest(&self) -> &'a [Lexeme] {
        &self.0[..self.0.len() - 1]
    }

    pub fn span(&self) -> Span {
        self.peek().span.to(self.rest().last().unwrap_or(self.peek()).span)
    }
}

impl Preprocessor<'_> {
    /// Obeys the directive whose `#` has just been read.
    #[inline(never)]
    pub(super) fn directive(&mut self, hash: Span) {
        let tokens = self.read_line();
        if let Err(error) = self.obey(hash, Line(&tokens)) {
            self.report(*error);
        }
        self.recycle(tokens);
        self.skip_groups_left_out();
    }

    /// The rest of the line, with its end. Nothing is pending where a directive starts.
    #[inline(never)]
    pub(super) fn read_line(&mut self) -> Vec<Lexeme> {
        let mut tokens = self.buffer();
        self.lexer.in_directive = true;
        let last = self.lexer.read_while(&mut self.names, |lexeme| {
            let goes_on = !matches!(lexeme.kind, Kind::End | Kind::UnclosedComment);
            if goes_on {
                tokens.push(lexeme);
            }
            goes_on
        });
        tokens.push(self.settle(last));
        self.lexer.in_directive = false;
        tokens
    }

    /// The line with its macros expanded.
    pub(super) fn expand_line(&mut self, line: Line, next: fn(&mut Self) -> Lexeme) -> Vec<Lexeme> {
        self.pending.extend(line.rest().iter().rev());
        let mut tokens = self.buffer();
        self.lexer.in_directive = true;
        while tokens.last().is_none_or(|last| last.kind != Kind::End) {
            tokens.push(next(self));
        }
        self.lexer.in_directive = false;
        tokens
    }

    fn obey(&mut self, hash: Span, mut line: Line) -> Result {
        let span = hash.to(line.span());
        let name = line.take();
        if self.kept.is_some() && matches!(self.word(name), "extension" | "pragma") {
            self.keep(span, name, line);
        }
        match self.word(name) {
            "define" => self.define(line),
            "undef" => self.undefine(line),
            "extension" => self.extension(line),
            "include" if let Some(message) = restriction::INCLUDES.refusal(self.options.context, &self.language) => {
                error_of(Code::Unavailable, span, message)
            }
            "include" => self.include(span, line),
            "pragma" => self.pragma(span, line),
            "line" => self.renumber(span, name, line),
            "error" => error(span, format!("#error {}", String::from_utf8_lossy(self.sources.text(line.span())))),
            "version" => {
                self.halt(late_version(span));
                Ok(())
            }
            "" if name.kind == Kind::End => Ok(()),
            other => match super::condition::Branch::named(other.as_bytes()) {
                Some(branch) => self.branch(branch, span, line),
                None => {
                    let error = Diagnostic::new(
                        Code::Preprocessor,
                        name.span,
                        format!("there is no directive `#{}`", name.text(&self.names)),
                    );
                    Err(error.with_notes(advice::likely(other, NAMES.split(' '))).into())
                }
            },
        }
    }

    pub(super) fn expect_end(&self, line: Line) -> Result {
        if line.is_empty() { Ok(()) } else { self.expected("the end of the line", line.peek()) }
    }

    /// A pragma that is not known is ignored, as the specification says.
    fn pragma(&mut self, span: Span, line: Line) -> Result {
        let words: Vec<Cow<str>> = line.rest().iter().map(|token| token.text(&self.names)).collect();
        match (words.iter().map(|word| &**word).collect::<Vec<_>>().as_slice(), line.rest()) {
            (["shader_stage", "(", _, ")"], [_, _, stage, _]) => {
                let symbol = self.expect_word(stage, "the name of a stage")?;
                let earlier = self.directives.stage.replace(Name { symbol, span: stage.span });
                if let Some(earlier) = earlier.filter(|earlier| earlier.symbol != symbol) {
                    let error = Diagnostic::new(Code::Preprocessor, stage.span, "two pragmas name different stages");
                    return Err(error.with_label(earlier.span, "the other one").into());
                }
            }
            (["STDGL", "invariant", "(", "all", ")"], _) => self.directives.invariant_all = Some(span),
            (["optimize" | "debug", "(", "on" | "off", ")"], _) => self.global_pragmas.push(span),
            (["use_vulkan_memory_model"], _) => self.directives.vulkan_memory_model = Some(span),
            (["use_storage_buffer"], _) => self.directives.storage_buffer = Some(span),
            (["once"], _) => self.include_only_once(),
            _ => {}
        }
        Ok(())
    }

    fn renumber(&mut self, span: Span, name: &Lexeme, line: Line) -> Result {
        let tokens = self.expand_line(line, Self::read_expanded);
        let mut line = Line(&tokens);
        self.keep(span, name, line);
        let number = self.evaluate(&mut line)? as u32;
        let mut renumbering = self.renumbering().clone();
        if let Kind::String(file) = line.peek().kind {
            if !self.language.has(&FILE_NAMES) && self.language.api == Api::OpenGl {
                return error(line.peek().span, format!("a file name here {}", FILE_NAMES.explain(&self.language)));
            }
            renumbering.name = Some(literal::unquoted(&self.names[file]).into());
            line.take();
        } else if !line.is_empty() {
            renumbering.string_number = self.evaluate(&mut line)? as u32;
        }
        self.expect_end(line)?;
        // Early versions give the directive's own line the number, and later ones the next line.
        let own_number = number.wrapping_sub(self.language.version.at_least(330, 100).into());
        renumbering.shift = renumbering.shift.wrapping_add(own_number.wrapping_sub(self.line_at(self.lexer.offset())));
        self.start_segment(renumbering);
        Ok(())
    }

    pub(super) fn line_at(&self, offset: u32) -> u32 {
        self.sources.line(offset).map_or(0, |(_, line)| line)
    }
}
