//! The preprocessor: a stream of tokens, with directives obeyed and macros expanded as they come.

mod condition;
mod dialect;
mod directive;
mod expand;
mod include;
mod macros;
mod print;

use std::mem::take;

use crate::lexeme::{Kind, Lexeme};
use crate::lexer::{Contents, Lexer};
use crate::{Code, Diagnostic, Directives, Includer, Interner, Options, Outcome, SourceMap, Span, Symbol};
use condition::Conditional;
use glsl_dialect::{Context, Language, Restriction};
use include::Includes;
use macros::Macros;

/// After this many errors the rest of the source is not read; after this many warnings no more are kept.
const MAX_DIAGNOSTICS: usize = 100;

type Result<T = ()> = std::result::Result<T, Box<Diagnostic>>;

#[cold]
fn error<T>(span: Span, message: impl Into<String>) -> Result<T> {
    error_of(Code::Preprocessor, span, message)
}

#[cold]
fn error_of<T>(code: Code, span: Span, message: impl Into<String>) -> Result<T> {
    Err(Box::new(Diagnostic::new(code, span, message)))
}

/// The tables and buffers that one preprocessor leaves for the next.
#[derive(Default)]
pub(crate) struct Memory {
    pub names: Interner,
    macros: Macros,
    pending: Vec<Lexeme>,
    spare: Vec<Vec<Lexeme>>,
}

impl Memory {
    /// How many items it has room for.
    pub fn capacity(&self) -> usize {
        let buffers = self.spare.iter().map(Vec::capacity).sum::<usize>();
        self.macros.all.capacity() + self.macros.bodies.capacity() + self.pending.capacity() + buffers
    }
}

pub(crate) struct Preprocessor<'a> {
    options: &'a Options,
    includer: &'a dyn Includer,
    pub names: Interner,
    /// The operator of that name.
    defined: Symbol,
    pub sources: SourceMap,
    pub directives: Directives,
    /// The dialect at the lexer's position.
    pub language: Language,
    /// The pragmas that OpenGL allows only outside functions.
    pub global_pragmas: Vec<Span>,
    /// Whether a token has been passed on.
    has_code: bool,
    lexer: Lexer,
    includes: Includes,
    conditionals: Vec<Conditional>,
    macros: Macros,
    /// Tokens to scan before the lexer's, the next one last.
    pending: Vec<Lexeme>,
    /// Emptied vectors, kept for their memory.
    spare: Vec<Vec<Lexeme>>,
    /// How many more tokens macro expansion may handle.
    fuel: usize,
    /// How many macro arguments are being expanded, one inside the other.
    argument_depth: u32,
    /// The directives that preprocessed text keeps, if that is being written.
    kept: Option<Vec<(Span, String)>>,
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    halted: bool,
}

impl<'a> Preprocessor<'a> {
    pub fn new(options: &'a Options, includer: &'a dyn Includer, memory: Memory) -> Self {
        let Memory { mut names, macros, pending, spare } = memory;
        let language = dialect::default_language(options);
        Self {
            options,
            includer,
            defined: names.intern(b"defined"),
            names,
            sources: SourceMap::default(),
            directives: Directives::new(language, options.context, options.supported),
            language,
            global_pragmas: Vec::new(),
            has_code: false,
            lexer: Lexer::new(Contents::default(), 0),
            includes: Includes::default(),
            conditionals: Vec::new(),
            macros,
            pending,
            spare,
            fuel: options.limits.macro_tokens as usize,
            argument_depth: 0,
            kept: None,
            diagnostics: Vec::new(),
            errors: 0,
            halted: false,
        }
    }

    /// Opens the shader's own file, and reads its `#version` line and the caller's definitions.
    pub fn start(&mut self, name: &str, source: &[u8]) {
        self.names.reserve_for_source(source.len());
        let started = self.open_main_file(name, source).and_then(|()| self.settle_version());
        if let Err(error) = started.and_then(|()| self.open_predefinitions()) {
            self.halt(*error);
        }
    }

    /// Gives up its memory, but for the names, when it has read all.
    pub fn take_memory(&mut self) -> Memory {
        self.macros.clear();
        self.pending.clear();
        Memory {
            names: Interner::default(),
            macros: take(&mut self.macros),
            pending: take(&mut self.pending),
            spare: take(&mut self.spare),
        }
    }

    pub fn finish<T>(mut self, value: impl FnOnce(Interner, Directives) -> Option<T>) -> Outcome<T> {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        self.diagnostics.dedup();
        let value = if self.errors == 0 { value(self.names, self.directives) } else { None };
        Outcome { value, diagnostics: self.diagnostics, sources: self.sources }
    }

    /// Offers `take` the tokens that need nothing of the preprocessor, until it refuses one or another comes. Gives the
    /// next token after macro expansion. It must refuse those that are no words, numbers or punctuation.
    #[inline(always)]
    pub fn read_code(&mut self, mut take: impl FnMut(Lexeme) -> bool) -> Lexeme {
        let macros = &self.macros;
        let mut take =
            |lexeme: Lexeme| !matches!(lexeme.kind, Kind::Word(name) if macros.may_have(name)) && take(lexeme);
        while self.has_code && self.pending.pop_if(|next| take(*next)).is_some() {}
        let next = match self.pending.is_empty() && self.has_code {
            true => self.lexer.read_while(&mut self.names, take),
            false => self.next_in_line(),
        };
        let next = self.settle(next);
        let next = self.expanded(next);
        self.has_code = true;
        next
    }

    /// The next token that no directive has taken, unexpanded.
    #[inline]
    fn read(&mut self) -> Lexeme {
        let next = self.next_in_line();
        self.settle(next)
    }

    #[inline(always)]
    fn next_in_line(&mut self) -> Lexeme {
        self.pending.pop().unwrap_or_else(|| self.lexer.next(&mut self.names))
    }

    /// `lexeme`; or, if that is the preprocessor's own business, the next token after dealing with it.
    #[inline(always)]
    fn settle(&mut self, lexeme: Lexeme) -> Lexeme {
        match lexeme.kind {
            Kind::Word(_) | Kind::Number(_) | Kind::Punct(_) => lexeme,
            _ => self.settle_other(lexeme),
        }
    }

    #[inline(never)]
    fn settle_other(&mut self, mut lexeme: Lexeme) -> Lexeme {
        loop {
            match lexeme.kind {
                Kind::EndOfMacro(index) => self.macros.leave(index),
                Kind::Directive => self.directive(lexeme.span),
                Kind::UnclosedComment => self.unclosed_comment(lexeme.span),
                Kind::End if self.lexer.in_directive || self.argument_depth > 0 || !self.close_file() => return lexeme,
                Kind::End => {}
                _ => return lexeme,
            }
            lexeme = self.next_in_line();
        }
    }

    /// The tokens up to the one at `span`, and those after it as long as there are not `most`. Reading ends there.
    #[cold]
    pub fn read_all(&mut self, span: Span, most: usize) -> Vec<Lexeme> {
        let is_wanted =
            |(at, it): &(usize, Lexeme)| it.kind != Kind::End && (*at < most || it.span.start <= span.start);
        let tokens = std::iter::repeat_with(|| self.read_expanded()).enumerate();
        let all = tokens.take_while(is_wanted).map(|(_, lexeme)| lexeme).collect();
        self.lexer.finish();
        self.conditionals.clear();
        self.includes = Includes::default();
        all
    }

    /// After [`Self::read_all`], gives these tokens next.
    #[cold]
    pub fn replay(&mut self, lexemes: &[Lexeme]) {
        self.pending = lexemes.iter().rev().map(|&lexeme| Lexeme { inert: true, ..lexeme }).collect();
    }

    #[cold]
    fn unclosed_comment(&mut self, span: Span) {
        self.halt(Diagnostic::new(Code::Syntax, Span::new(span.start, span.start + 2), "this comment is never closed"));
    }

    /// Reports what stands at `span`, if the context refuses it. Reading goes on as if it did not.
    pub fn restrict(&mut self, restriction: &Restriction, span: Span) {
        if let Some(message) = restriction.refusal(self.options.context, &self.language) {
            self.report(Diagnostic::new(Code::Unavailable, span, message));
        }
    }

    /// Reports a word or a number that is too long for the context.
    #[inline]
    pub fn check_length(&mut self, token: Symbol, span: Span) {
        if let Some(context) = self.options.context
            && let Some(most) = context.longest_token().filter(|&most| self.names[token].len() > most)
        {
            self.refuse_length(context, most, span);
        }
    }

    #[cold]
    fn refuse_length(&mut self, context: Context, most: usize, span: Span) {
        let message = format!("a token in {} has at most {most} characters", context.title());
        self.report(Diagnostic::new(Code::Syntax, span, message));
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    #[cold]
    pub fn report(&mut self, diagnostic: Diagnostic) {
        let is_error = diagnostic.is_error();
        let is_unwanted =
            self.diagnostics.len() >= MAX_DIAGNOSTICS || self.options.disabled_warnings.contains(&diagnostic.code);
        if self.halted || (!is_error && is_unwanted) {
            return;
        }
        self.diagnostics.push(diagnostic);
        self.errors += usize::from(is_error);
        if self.errors == MAX_DIAGNOSTICS {
            self.stop();
        }
    }

    /// Reports errors about what was read before, even if reading has stopped since.
    pub fn report_earlier(&mut self, errors: Vec<Diagnostic>) {
        self.errors += errors.len();
        self.diagnostics.extend(errors);
    }

    /// Reports an error after which reading on would make no sense.
    #[cold]
    pub fn halt(&mut self, error: Diagnostic) {
        self.report(error);
        self.stop();
    }

    /// From now on every token is the end.
    fn stop(&mut self) {
        self.halted = true;
        self.pending.clear();
        self.lexer.finish();
    }

    fn buffer(&mut self) -> Vec<Lexeme> {
        self.spare.pop().unwrap_or_else(|| Vec::with_capacity(32))
    }

    fn recycle(&mut self, mut buffer: Vec<Lexeme>) {
        buffer.clear();
        self.spare.push(buffer);
    }

    /// The text of a word; empty for any other token.
    fn word(&self, lexeme: &Lexeme) -> &str {
        match lexeme.kind {
            Kind::Word(symbol) => &self.names[symbol],
            _ => "",
        }
    }

    /// The symbol of a token that must be a word.
    fn expect_word(&self, lexeme: &Lexeme, what: &str) -> Result<Symbol> {
        match lexeme.kind {
            Kind::Word(symbol) => Ok(symbol),
            _ => self.expected(what, lexeme),
        }
    }

    #[cold]
    fn expected<T>(&self, what: &str, found: &Lexeme) -> Result<T> {
        match found.kind {
            Kind::End => error(found.span, format!("expected {what} before the end of the line")),
            _ => error(found.span, format!("expected {what}, found `{}`", found.text(&self.names))),
        }
    }
}
