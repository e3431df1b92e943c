//! Turns the preprocessor's tokens into the parser's: words into keywords or identifiers, numbers into values.

use crate::ast::{BinaryOp, Scalar};
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::preprocessor::Preprocessor;
use crate::token::{Literal, Spanned, Token};
use crate::{Code, Diagnostic, Name, Span, Symbol, advice, literal};
use glsl_dialect::feature::INLINING_HINTS;
use glsl_dialect::{Availability, Extension, Keyword, restriction};

const MAX_ES_IDENTIFIER: usize = 1024;
const STRINGS: Availability = Availability::with(&[Extension::ExtDebugPrintf, Extension::ExtSpirvIntrinsics]);

/// By symbol, its token, and the [era](Tokens::era) in which that was worked out.
pub(super) type Meanings = Vec<(Token, u32)>;

pub(super) struct Tokens<'p, 'a> {
    preprocessor: &'p mut Preprocessor<'a>,
    meanings: Meanings,
    /// From a type that takes `<parameters>` up to its `>`: how many parentheses and brackets are open inside.
    in_parameters: Option<u32>,
}

impl<'p, 'a> Tokens<'p, 'a> {
    pub fn new(preprocessor: &'p mut Preprocessor<'a>, meanings: Meanings) -> Self {
        Self { preprocessor, meanings, in_parameters: None }
    }

    pub fn into_memory(mut self) -> Meanings {
        self.meanings.clear();
        self.meanings
    }

    /// Appends one token or more, until there are `count` or the last is the end.
    #[inline(never)]
    pub fn read(&mut self, count: usize, tokens: &mut Vec<Spanned>) {
        loop {
            // Most tokens are punctuation, or have been met before. Only a directive can end the era.
            let (meanings, era) = (&self.meanings[..], self.era());
            let room = if self.in_parameters.is_some() { 0 } else { count - 1 };
            let lexeme = self.preprocessor.read_code(|Lexeme { kind, span, .. }| {
                match kind {
                    _ if tokens.len() >= room => return false,
                    Kind::Word(symbol) | Kind::Number(symbol) => match meanings.get(symbol.index()) {
                        Some(&(token, since)) if since == era => tokens.push(Spanned { token, span }),
                        _ => return false,
                    },
                    Kind::Punct(punct) if is_in_grammar(punct) => {
                        tokens.push(Spanned { token: Token::Punct(punct), span })
                    }
                    _ => return false,
                }
                true
            });
            let token = self.token(lexeme);
            tokens.push(Spanned { token, span: lexeme.span });
            if tokens.len() >= count || matches!(token, Token::End) {
                return;
            }
        }
    }

    #[inline(never)]
    fn token(&mut self, lexeme: Lexeme) -> Token {
        let token = match lexeme.kind {
            Kind::Word(symbol) | Kind::Number(symbol) | Kind::String(symbol) => match self.meanings.get(symbol.index())
            {
                Some(&(token, since)) if since == self.era() => token,
                _ => self.work_out(symbol, lexeme),
            },
            Kind::Punct(punct) if is_in_grammar(punct) => Token::Punct(punct),
            Kind::End => Token::End,
            _ => self.stray(lexeme),
        };
        let is_special = self.in_parameters.is_some() || matches!(token, Token::Generic(_));
        if is_special { self.bracket_parameters(token) } else { token }
    }

    /// Counts `#extension` lines from 1, since each can change what a word means.
    #[inline]
    fn era(&self) -> u32 {
        self.preprocessor.directives.changes.len() as u32 + 1
    }

    fn work_out(&mut self, symbol: Symbol, lexeme: Lexeme) -> Token {
        self.preprocessor.check_length(symbol, lexeme.span);
        let token = match lexeme.kind {
            Kind::Number(_) => self.number(symbol, lexeme.span),
            Kind::String(_) => self.string(symbol, lexeme.span),
            _ if self.preprocessor.names.may_be_keyword(symbol)
                || self.preprocessor.names[symbol].len() > MAX_ES_IDENTIFIER =>
            {
                self.word(Name { symbol, span: lexeme.span })
            }
            _ => Token::Identifier(symbol),
        };
        if symbol.index() >= self.meanings.len() {
            self.meanings.resize(self.preprocessor.names.capacity(), (token, 0));
        }
        // Such a word changes how the tokens after it are read, so it must be seen each time.
        if !matches!(token, Token::Generic(_)) {
            self.meanings[symbol.index()] = (token, self.era());
        }
        token
    }

    #[inline(never)]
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

    #[inline(never)]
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

    #[cold]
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
    fn stray(&mut self, lexeme: Lexeme) -> Token {
        let message = match lexeme.kind {
            Kind::Stray(b'"') => "this string is never closed".into(),
            Kind::Stray(byte @ ..0x80) => format!("the character `{}` is not part of GLSL", byte.escape_ascii()),
            Kind::Stray(_) => "a character that is not ASCII may stand only in a comment".into(),
            _ => "a directive must start its own line".to_owned(),
        };
        self.preprocessor.halt(Diagnostic::new(Code::Syntax, lexeme.span, message));
        Token::End
    }
}

fn is_in_grammar(punct: Punct) -> bool {
    !matches!(punct, Punct::Hash | Punct::Paste)
}

/// One token at a time, so that nothing is read past a syntax error.
pub(super) fn one_by_one(preprocessor: &mut Preprocessor) -> impl Iterator<Item = Spanned> {
    let (mut tokens, mut buffer) = (Tokens::new(preprocessor, Meanings::new()), Vec::new());
    std::iter::from_fn(move || {
        tokens.read(1, &mut buffer);
        buffer.pop().filter(|next| !matches!(next.token, Token::End))
    })
}
