//! Turns the preprocessor's tokens into the parser's: words into keywords or identifiers, numbers into values.

use std::convert::Infallible;

use crate::ast::{BinaryOp, Scalar};
use crate::lexer::{Kind, Lexeme, Punct};
use crate::preprocessor::Preprocessor;
use crate::token::{Literal, Token};
use crate::{Code, Diagnostic, Name, Span, Symbol, advice, literal};
use glsl_dialect::feature::INLINING_HINTS;
use glsl_dialect::{Availability, Extension, Keyword, restriction};

const MAX_ES_IDENTIFIER: usize = 1024;
const STRINGS: Availability = Availability::with(&[Extension::ExtDebugPrintf, Extension::ExtSpirvIntrinsics]);

pub(super) struct Tokens<'p, 'a> {
    preprocessor: &'p mut Preprocessor<'a>,
    /// By symbol, its token, and the [`Self::era`] in which that was worked out.
    meanings: Vec<(Token, u32)>,
    /// From a type that takes `<parameters>` up to its `>`: how many parentheses and brackets are open inside.
    in_parameters: Option<u32>,
}

impl<'p, 'a> Tokens<'p, 'a> {
    pub fn new(preprocessor: &'p mut Preprocessor<'a>) -> Self {
        Self { preprocessor, meanings: Vec::new(), in_parameters: None }
    }

    /// Counts `#extension` lines from 1, since each can change what a word means.
    #[inline]
    fn era(&self) -> u32 {
        self.preprocessor.directives.changes.len() as u32 + 1
    }

    #[inline(never)]
    fn work_out(&mut self, symbol: Symbol, lexeme: Lexeme) -> Token {
        self.preprocessor.check_length(symbol, lexeme.span);
        let token = match lexeme.kind {
            Kind::Number(_) => self.number(symbol, lexeme.span),
            Kind::String(_) => self.string(symbol, lexeme.span),
            _ => self.word(Name { symbol, span: lexeme.span }),
        };
        if symbol.index() >= self.meanings.len() {
            self.meanings.resize(self.preprocessor.names.capacity(), (token, 0));
        }
        self.meanings[symbol.index()] = (token, self.era());
        token
    }

    fn word(&mut self, name: Name) -> Token {
        let (text, language) = (&self.preprocessor.names[name.symbol], &self.preprocessor.language);
        let identifier = Token::Identifier(name.symbol);
        let message = match Keyword::find(text) {
            None if text.len() > MAX_ES_IDENTIFIER && language.version.is_es() => {
                format!("a name in GLSL ES has at most {MAX_ES_IDENTIFIER} characters")
            }
            None => return identifier,
            Some(keyword) if language.has(&keyword.available) => {
                return keyword.meaning.map_or(identifier, Token::from);
            }
            Some(keyword) if !language.has(&keyword.reserved) => return identifier,
            Some(_) if matches!(text, "inline" | "noinline") && language.allows(&INLINING_HINTS) => return identifier,
            Some(Keyword { meaning: None, .. }) => format!("`{text}` is a reserved word"),
            Some(keyword) => format!("`{text}` is reserved here: it {}", keyword.available.explain(language)),
        };
        let advice = advice::replaced(text, language).or_else(|| advice::foreign(text));
        self.preprocessor.report(Diagnostic::new(Code::Syntax, name.span, message).with_notes(advice));
        identifier
    }

    fn number(&mut self, text: Symbol, span: Span) -> Token {
        let read = literal::number(&self.preprocessor.names[text], span, &self.preprocessor.language);
        let (literal, remark) = read.unwrap_or_else(|error| (Literal::Int(Scalar::I32, 0), Some(error)));
        let Preprocessor { directives, language, .. } = &*self.preprocessor;
        let refusal = || restriction::FLOAT_SUFFIXES.refusal(directives.context, language);
        if let Some(remark) = remark {
            let message = (remark.code == Code::FloatSuffix).then(refusal).flatten();
            self.preprocessor
                .report(message.map_or(remark, |message| Diagnostic::new(Code::FloatSuffix, span, message)));
        }
        Token::Literal(literal)
    }

    fn string(&mut self, text: Symbol, span: Span) -> Token {
        let language = self.preprocessor.language;
        if !language.has(&STRINGS) {
            self.preprocessor.report(Diagnostic::new(
                Code::Unavailable,
                span,
                format!("a string {}", STRINGS.explain(&language)),
            ));
        }
        let bytes = literal::string(&self.preprocessor.names[text]);
        Token::Literal(Literal::String(self.preprocessor.names.intern(&bytes)))
    }

    /// Tells the brackets around a type's parameters from operators, which need parentheses there.
    #[cold]
    fn bracket_parameters(&mut self, token: Token) -> Token {
        let (token, depth) = match (token, self.in_parameters) {
            (Token::Generic(_), None) => (token, Some(0)),
            (Token::Punct(Punct::Binary(BinaryOp::Less)), Some(0)) => (Token::OpenAngle, Some(0)),
            (Token::Punct(Punct::Binary(BinaryOp::Greater)), Some(0)) => (Token::CloseAngle, None),
            (Token::Punct(Punct::Semicolon), _) => (token, None),
            (Token::Punct(Punct::OpenParen | Punct::OpenBracket), depth) => (token, depth.map(|depth| depth + 1)),
            (Token::Punct(Punct::CloseParen | Punct::CloseBracket), depth) => {
                (token, depth.and_then(|depth| depth.checked_sub(1)))
            }
            (_, depth) => (token, depth),
        };
        self.in_parameters = depth;
        token
    }

    #[cold]
    fn stray(&mut self, lexeme: Lexeme) {
        let message = match lexeme.kind {
            Kind::Stray(b'"') => "this string is never closed".into(),
            Kind::Stray(byte @ ..0x80) => format!("the character `{}` is not part of GLSL", byte.escape_ascii()),
            Kind::Stray(_) => "a character that is not ASCII may stand only in a comment".into(),
            _ => "a directive must start its own line".to_owned(),
        };
        self.preprocessor.halt(Diagnostic::new(Code::Syntax, lexeme.span, message));
    }
}

impl Iterator for Tokens<'_, '_> {
    type Item = Result<(u32, Token, u32), Infallible>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let lexeme = self.preprocessor.next();
        let token = match lexeme.kind {
            Kind::Punct(punct) if !matches!(punct, Punct::Hash | Punct::Paste) => Token::Punct(punct),
            Kind::Word(symbol) | Kind::Number(symbol) | Kind::String(symbol) => match self.meanings.get(symbol.index())
            {
                Some(&(token, era)) if era == self.era() => token,
                _ => self.work_out(symbol, lexeme),
            },
            Kind::End => return None,
            _ => {
                self.stray(lexeme);
                return None;
            }
        };
        let is_special = self.in_parameters.is_some() || matches!(token, Token::Generic(_));
        let token = if is_special { self.bracket_parameters(token) } else { token };
        Some(Ok((lexeme.span.start, token, lexeme.span.end)))
    }
}
