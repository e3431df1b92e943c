//! Says what is wrong where the parser stopped, in the language's words and not the grammar's.

use std::convert::Infallible;
use std::ops::Range;

use lalrpop_util::ParseError;

use super::brackets::Brackets;
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::token::Token;
use crate::{Code, Diagnostic, Interner, SourceMap, Span, advice};
use glsl_dialect::{Keyword, Language, Meaning};

/// How many tokens before an error are searched for its cause.
const LOOK_BACK: usize = 8;

/// If the first token may come, then the phrase says it for all that can start the same thing. The first match holds.
const PHRASES: [(&str, &str); 4] =
    [("if", "a statement"), ("Literal", "an expression"), ("precision", "a declaration"), ("TypeWord", "a type")];

/// The tokens that are worth naming one by one, the likeliest first.
const NAMED: [(&str, &str); 11] = [
    ("Identifier", "a name"),
    (";", "`;`"),
    (",", "`,`"),
    (")", "`)`"),
    ("]", "`]`"),
    ("}", "`}`"),
    (":", "`:`"),
    ("{", "`{`"),
    ("while", "`while`"),
    ("(", "`(`"),
    ("=", "`=`"),
];

/// Where the parser could not go on.
pub(super) struct Stop {
    pub span: Span,
    /// `None` at the end of the file.
    found: Option<Token>,
    /// The grammar's names of the tokens that could have come.
    expected: Vec<String>,
}

impl Stop {
    #[cold]
    pub fn new(error: ParseError<u32, Token, Infallible>) -> Self {
        let (start, found, end, expected) = match error {
            ParseError::UnrecognizedToken { token: (start, token, end), expected } => {
                (start, Some(token), end, expected)
            }
            ParseError::ExtraToken { token: (start, token, end) } => (start, Some(token), end, Vec::new()),
            ParseError::UnrecognizedEof { location, expected } => (location, None, location, expected),
            ParseError::InvalidToken { location } => (location, None, location, Vec::new()),
        };
        Self { span: Span::new(start, end), found, expected }
    }

    /// Its index among all the shader's tokens. Those of one macro share a span, so there it may be too low.
    pub fn position(&self, lexemes: &[Lexeme]) -> usize {
        let is_it = |lexeme: &Lexeme| match self.found {
            Some(Token::Punct(punct)) => lexeme.is(punct),
            found => found.is_some(),
        };
        lexemes.iter().position(|lexeme| lexeme.span == self.span && is_it(lexeme)).unwrap_or(lexemes.len())
    }

    pub fn allows(&self, token: &str) -> bool {
        self.expected.iter().any(|each| each.trim_matches('"') == token)
    }

    fn phrase(&self) -> String {
        if let Some((_, phrase)) = PHRASES.iter().find(|(token, _)| self.allows(token)) {
            return (*phrase).into();
        }
        // An operand may also go on with a call or an assignment, and a statement may turn out to be a declaration.
        let after_operand = self.allows("BinaryOperator");
        let is_likely = |token| self.allows(token) && !(after_operand && matches!(token, "Identifier" | "(" | "="));
        let mut names: Vec<_> = NAMED.iter().filter(|(token, _)| is_likely(*token)).map(|named| named.1).collect();
        if after_operand && self.allows(";") {
            names.truncate(1);
        }
        if after_operand && matches!(self.found, Some(Token::Identifier(_) | Token::Literal(_))) {
            names.insert(0, "an operator");
        }
        match names.split_last() {
            None => "something else".into(),
            Some((last, [])) => (*last).into(),
            Some((last, others)) => format!("{} or {last}", others.join(", ")),
        }
    }
}

/// A stop among the tokens around it. Methods name a token by its distance from the stop.
pub(super) struct Scene<'a> {
    pub stop: &'a Stop,
    pub lexemes: &'a [Lexeme],
    /// The stop's position.
    pub at: usize,
    pub names: &'a Interner,
    pub sources: &'a SourceMap,
    pub language: Language,
}

impl Scene<'_> {
    /// The last few positions before `at` that belong to its statement.
    pub fn statement_so_far(lexemes: &[Lexeme], at: usize) -> Range<usize> {
        let ends = [Punct::Semicolon, Punct::OpenBrace, Punct::CloseBrace];
        let inside = lexemes[..at].iter().rev().take_while(|lexeme| !ends.iter().any(|&end| lexeme.is(end)));
        at - inside.take(LOOK_BACK).count()..at
    }

    fn get(&self, distance: isize) -> Option<&Lexeme> {
        self.lexemes.get(self.at.checked_add_signed(distance)?)
    }

    pub fn is(&self, distance: isize, punct: Punct) -> bool {
        self.get(distance).is_some_and(|lexeme| lexeme.is(punct))
    }

    fn word(&self, distance: isize) -> Option<(&str, Span)> {
        let &Lexeme { kind: Kind::Word(symbol), span, .. } = self.get(distance)? else { return None };
        Some((&self.names[symbol], span))
    }

    fn type_keyword(&self, distance: isize) -> Option<&str> {
        let (word, _) = self.word(distance)?;
        matches!(Keyword::find(word)?.meaning?, Meaning::Type(_)).then_some(word)
    }

    pub fn end_of_previous(&self) -> Option<Span> {
        self.get(-1).map(|previous| Span::new(previous.span.end, previous.span.end))
    }

    pub fn starts_line(&self) -> bool {
        self.end_of_previous()
            .is_some_and(|end| self.sources.line(end.start) != self.sources.line(self.stop.span.start))
    }

    pub fn expected(&self, expected: &str, span: Span) -> Diagnostic {
        let text = String::from_utf8_lossy(self.sources.text(self.stop.span));
        let found = match self.stop.found {
            None => "the end of the file".into(),
            Some(Token::Punct(punct)) => format!("`{}`", punct.text()),
            _ if self.sources.expansion(self.stop.span).is_some() => format!("what `{text}` expands to"),
            Some(Token::Identifier(_) | Token::Literal(_)) => format!("`{text}`"),
            _ => format!("the keyword `{text}`"),
        };
        Diagnostic::new(Code::Syntax, span, format!("expected {expected}, found {found}"))
    }

    pub fn describe(&self) -> Diagnostic {
        let brackets = Brackets::new(&self.lexemes[..self.at], self.sources);
        let known = self.keyword_of_another_dialect().or_else(|| self.keyword_as_name()).or_else(|| self.cast());
        if let Some(error) = known.or_else(|| self.foreign_keyword()).or_else(|| self.unpaired_brace(&brackets)) {
            return error;
        }
        // A forgotten semicolon belongs to the line before.
        let expected = self.stop.phrase();
        let forgotten = self.end_of_previous().filter(|_| expected.contains("`;`") && self.starts_line());
        let mut error = self.expected(&expected, forgotten.unwrap_or(self.stop.span));
        let ends_statement = self.is(0, Punct::Semicolon) || self.is(0, Punct::OpenBrace) || self.stop.found.is_none();
        if self.is(0, Punct::Semicolon) && self.sources.expansion(self.stop.span).is_some() {
            error = error.with_note("a `;` in a `#define` is part of the macro");
        } else if let Some(open) = brackets.innermost(Punct::OpenParen).or(brackets.innermost(Punct::OpenBracket)) {
            error
                .labels
                .extend((ends_statement && !self.stop.allows(";")).then(|| (open, "this is not closed".into())));
        } else if self.is(0, Punct::CloseParen) {
            error = error.with_note("no `(` is open here");
        }
        let mut words =
            (1..=Self::statement_so_far(self.lexemes, self.at).len()).map(|back| self.word(-(back as isize)));
        error.notes.extend(words.find_map(|word| self.dormant(word?.0).map(|why| format!("the keyword {why}"))));
        error
    }

    /// Why `word` is an identifier here, if another dialect has it as a keyword.
    fn dormant(&self, word: &str) -> Option<String> {
        let available = Keyword::availability(word).filter(|available| !self.language.has(available))?;
        Some(format!("`{word}` {}", available.explain(&self.language)))
    }

    /// `layout(` or `flat in`, where the first word is only a name.
    fn keyword_of_another_dialect(&self) -> Option<Diagnostic> {
        let (word, span) = self.word(-1).filter(|_| self.word(0).is_some() || self.is(0, Punct::OpenParen))?;
        self.dormant(word).filter(|_| self.word(-2).is_none()).map(|why| Diagnostic::new(Code::Unavailable, span, why))
    }

    /// `cbuffer Scene {` or `groupshared float x`
    fn foreign_keyword(&self) -> Option<Diagnostic> {
        let distance = if self.is(0, Punct::OpenBrace) { -2 } else { -1 };
        let (word, span) = self.word(distance).filter(|_| self.word(distance + 1).is_some() && !self.starts_line())?;
        advice::foreign(word)
            .map(|note| Diagnostic::new(Code::Syntax, span, format!("unknown keyword `{word}`")).with_note(note))
    }

    fn keyword_as_name(&self) -> Option<Diagnostic> {
        let (word, span) =
            self.word(0).filter(|_| self.stop.allows("Identifier") && self.type_keyword(-1).is_some())?;
        let ends_name = [Punct::Assign, Punct::Semicolon, Punct::Comma, Punct::OpenBracket, Punct::CloseParen];
        let is_name = ends_name.into_iter().any(|punct| self.is(1, punct)) && Keyword::find(word).is_some();
        is_name.then(|| Diagnostic::new(Code::Syntax, span, format!("`{word}` is a keyword, so it cannot be a name")))
    }

    fn cast(&self) -> Option<Diagnostic> {
        let ty = self.type_keyword(-2).filter(|_| self.is(-3, Punct::OpenParen) && self.is(-1, Punct::CloseParen))?;
        let is_operand = matches!(self.stop.found, Some(Token::Identifier(_) | Token::Literal(_) | Token::Type(_)));
        let span = self.get(-3)?.span.to(self.get(-1)?.span);
        (self.stop.allows("BinaryOperator") && (is_operand || self.is(0, Punct::OpenParen))).then(|| {
            Diagnostic::new(Code::Syntax, span, "GLSL has no casts")
                .with_note(format!("use a constructor: `{ty}(...)`"))
        })
    }

    /// The parser notices a brace too few or too many only much later, so the indentation has to tell which it is.
    fn unpaired_brace(&self, brackets: &Brackets) -> Option<Diagnostic> {
        let surplus = Brackets::surplus_of_braces(self.lexemes);
        if let Some((_, closing)) = brackets.misaligned.filter(|_| surplus < 0 && brackets.are_all_closed()) {
            let error = Diagnostic::new(Code::Syntax, closing, "this `}` seems to be one too many");
            return Some(error.with_label(self.stop.span, "so this stands outside the function"));
        }
        let starts_function = self.is(0, Punct::OpenBrace) && self.is(-1, Punct::CloseParen) && self.stop.allows(";");
        let is_at_end = self.stop.found.is_none() && self.stop.allows("}");
        let innermost = brackets.innermost(Punct::OpenBrace).filter(|_| is_at_end || starts_function)?;
        if !is_at_end && surplus <= 0 {
            return None;
        }
        let error = match is_at_end {
            true => self.expected("`}`", self.stop.span),
            false => Diagnostic::new(Code::Syntax, self.stop.span, "expected `}` before this function"),
        };
        Some(match brackets.misaligned {
            Some((opening, _)) => error.with_label(opening, "by the indentation, this is not closed"),
            None => error.with_label(innermost, "this is not closed"),
        })
    }
}
