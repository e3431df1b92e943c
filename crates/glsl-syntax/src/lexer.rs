//! Cuts one file into the preprocessor's tokens.

use std::borrow::Cow;
use std::sync::Arc;

use crate::ast::BinaryOp;
use crate::{Interner, Span, Symbol};

/// An operator or a separator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Punct {
    OpenParen,
    CloseParen,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Dot,
    Comma,
    Colon,
    Semicolon,
    Question,
    Bang,
    Tilde,
    Plus,
    Minus,
    Increment,
    Decrement,
    Assign,
    Hash,
    Paste,
    /// Any but `+` and `-`.
    Binary(BinaryOp),
    CompoundAssign(BinaryOp),
}

impl Punct {
    pub fn text(self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Self::OpenParen => "(",
            Self::CloseParen => ")",
            Self::OpenBracket => "[",
            Self::CloseBracket => "]",
            Self::OpenBrace => "{",
            Self::CloseBrace => "}",
            Self::Dot => ".",
            Self::Comma => ",",
            Self::Colon => ":",
            Self::Semicolon => ";",
            Self::Question => "?",
            Self::Bang => "!",
            Self::Tilde => "~",
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Increment => "++",
            Self::Decrement => "--",
            Self::Assign => "=",
            Self::Hash => "#",
            Self::Paste => "##",
            Self::Binary(op) => op.text(),
            Self::CompoundAssign(op) => return format!("{}=", op.text()).into(),
        })
    }

    /// The longest one that `text` starts with, and its length.
    #[inline(always)]
    fn scan(text: &[u8]) -> Option<(Self, usize)> {
        use BinaryOp::*;
        use Punct::{Binary, CompoundAssign};
        let operator = |op, length| match text.get(length) {
            Some(b'=') => (CompoundAssign(op), length + 1),
            _ => (Binary(op), length),
        };
        Some(match (*text.first()?, text.get(1).copied().unwrap_or_default()) {
            (b'(', _) => (Self::OpenParen, 1),
            (b')', _) => (Self::CloseParen, 1),
            (b'[', _) => (Self::OpenBracket, 1),
            (b']', _) => (Self::CloseBracket, 1),
            (b'{', _) => (Self::OpenBrace, 1),
            (b'}', _) => (Self::CloseBrace, 1),
            (b'.', _) => (Self::Dot, 1),
            (b',', _) => (Self::Comma, 1),
            (b':', _) => (Self::Colon, 1),
            (b';', _) => (Self::Semicolon, 1),
            (b'?', _) => (Self::Question, 1),
            (b'~', _) => (Self::Tilde, 1),
            (b'#', b'#') => (Self::Paste, 2),
            (b'#', _) => (Self::Hash, 1),
            (b'!', b'=') => (Binary(NotEqual), 2),
            (b'!', _) => (Self::Bang, 1),
            (b'=', b'=') => (Binary(Equal), 2),
            (b'=', _) => (Self::Assign, 1),
            (b'+', b'+') => (Self::Increment, 2),
            (b'+', b'=') => (CompoundAssign(Add), 2),
            (b'+', _) => (Self::Plus, 1),
            (b'-', b'-') => (Self::Decrement, 2),
            (b'-', b'=') => (CompoundAssign(Sub), 2),
            (b'-', _) => (Self::Minus, 1),
            (b'<', b'<') => operator(Shl, 2),
            (b'<', b'=') => (Binary(LessEqual), 2),
            (b'<', _) => (Binary(Less), 1),
            (b'>', b'>') => operator(Shr, 2),
            (b'>', b'=') => (Binary(GreaterEqual), 2),
            (b'>', _) => (Binary(Greater), 1),
            (b'&', b'&') => (Binary(And), 2),
            (b'&', _) => operator(BitAnd, 1),
            (b'|', b'|') => (Binary(Or), 2),
            (b'|', _) => operator(BitOr, 1),
            (b'^', b'^') => (Binary(Xor), 2),
            (b'^', _) => operator(BitXor, 1),
            (b'*', _) => operator(Mul, 1),
            (b'/', _) => operator(Div, 1),
            (b'%', _) => operator(Rem, 1),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A name or a keyword.
    Word(Symbol),
    /// A number's text, valid or not.
    Number(Symbol),
    /// A string's text, with its quotes.
    String(Symbol),
    Punct(Punct),
    /// A byte that starts no token.
    Stray(u8),
    /// The `#` that starts a directive.
    Directive,
    UnclosedComment,
    /// The end of the file, of a directive's line, or of a macro's argument.
    End,
    /// In a macro's body, its parameter of this number.
    Parameter(u32),
    /// Among tokens waiting to be scanned again, the end of those from the macro of this number.
    EndOfMacro(u32),
}

/// A token of the preprocessor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub kind: Kind,
    pub span: Span,
    /// Whether white space comes before it.
    pub spaced: bool,
    /// Whether it was met inside the expansion of the macro that it names, and so is never expanded.
    pub inert: bool,
}

impl Lexeme {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self { kind, span, spaced: false, inert: false }
    }

    pub fn is(&self, punct: Punct) -> bool {
        self.kind == Kind::Punct(punct)
    }

    pub fn text<'a>(&self, names: &'a Interner) -> Cow<'a, str> {
        match self.kind {
            Kind::Word(symbol) | Kind::Number(symbol) | Kind::String(symbol) => names[symbol].into(),
            Kind::Punct(punct) => punct.text(),
            Kind::Stray(byte) => String::from_utf8_lossy(&[byte]).into_owned().into(),
            _ => "".into(),
        }
    }
}

static IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// The first position from `at` on whose byte fails the test.
#[inline]
fn skip(text: &[u8], mut at: usize, test: impl Fn(u8) -> bool) -> usize {
    while at < text.len() && test(text[at]) {
        at += 1;
    }
    at
}

#[inline]
fn word_end(text: &[u8], at: usize) -> usize {
    skip(text, at, |byte| IN_WORD[usize::from(byte)])
}

fn line_end(text: &[u8], at: usize) -> usize {
    skip(text, at, |byte| byte != b'\n' && byte != b'\r')
}

/// The position after the `/* */` that starts at `at`.
fn comment_end(text: &[u8], at: usize) -> Option<usize> {
    text[at + 2..].windows(2).position(|pair| pair == b"*/").map(|length| at + length + 4)
}

/// The end of a number, taking any letters after it as its suffix.
fn number_end(text: &[u8], start: usize) -> usize {
    let digits = |at| skip(text, at, |byte| byte.is_ascii_digit());
    let mut at = digits(start);
    if text.get(at) == Some(&b'.') {
        at = digits(at + 1);
    }
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = text[at..] {
        at += 2;
    }
    word_end(text, at)
}

fn string_end(text: &[u8], start: usize) -> Option<usize> {
    let mut at = start + 1;
    loop {
        match text.get(at)? {
            b'"' => return Some(at + 1),
            b'\n' | b'\r' => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

pub(crate) struct Lexer {
    text: Arc<[u8]>,
    pub position: usize,
    /// A position plus this is an offset.
    pub base: u32,
    /// Whether the line's end is the input's end.
    pub in_directive: bool,
    /// Where the last string that was not closed gave up: no quote before it can start one.
    stringless_until: usize,
}

impl Lexer {
    pub fn new(text: Arc<[u8]>, base: u32) -> Self {
        Self { text, position: 0, base, in_directive: false, stringless_until: 0 }
    }

    pub fn offset(&self) -> u32 {
        self.base + self.position as u32
    }

    pub fn is_finished(&self) -> bool {
        self.position == self.text.len()
    }

    pub fn finish(&mut self) {
        self.position = self.text.len();
    }

    /// [`Self::next`] for callers off the hot path.
    #[inline(never)]
    pub fn next_out_of_line(&mut self, names: &mut Interner) -> Lexeme {
        self.next(names)
    }

    #[inline(always)]
    pub fn next(&mut self, names: &mut Interner) -> Lexeme {
        let text = &*self.text;
        let mut start = skip(text, self.position, |byte| byte == b' ');
        let mut starts_line = self.position == 0;
        let (kind, end) = loop {
            let Some(&byte) = text.get(start) else { break (Kind::End, start) };
            match byte {
                b' ' | b'\t' | 0x0b | 0x0c => start += 1,
                b'\n' | b'\r' if self.in_directive => break (Kind::End, start),
                b'\n' | b'\r' => (start, starts_line) = (skip(text, start + 1, |byte| byte == b' '), true),
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
                    let end = word_end(text, start + 1);
                    break (Kind::Word(names.intern(&text[start..end])), end);
                }
                b'0'..=b'9' | b'.' if byte != b'.' || text.get(start + 1).is_some_and(u8::is_ascii_digit) => {
                    let end = number_end(text, start);
                    break (Kind::Number(names.intern(&text[start..end])), end);
                }
                b'/' if text.get(start + 1) == Some(&b'/') => start = line_end(text, start),
                b'/' if text.get(start + 1) == Some(&b'*') => match comment_end(text, start) {
                    Some(end) => start = end,
                    None => break (Kind::UnclosedComment, text.len()),
                },
                b'#' if starts_line && !self.in_directive => break (Kind::Directive, start + 1),
                b'"' if start >= self.stringless_until => match string_end(text, start) {
                    Some(end) => break (Kind::String(names.intern(&text[start..end])), end),
                    None => self.stringless_until = line_end(text, start),
                },
                _ => match Punct::scan(&text[start..]) {
                    Some((punct, length)) => break (Kind::Punct(punct), start + length),
                    None => break (Kind::Stray(byte), start + 1),
                },
            }
        };
        let spaced = start != self.position;
        self.position = end;
        Lexeme { kind, span: Span::new(self.base + start as u32, self.base + end as u32), spaced, inert: false }
    }

    /// Passes over a group that `#if` leaves out, up to and over the next directive's `#`. False at the file's end.
    pub fn skip_to_directive(&mut self) -> bool {
        let text = &*self.text;
        let (mut at, mut starts_line) = (self.position, false);
        while let Some(&byte) = text.get(at) {
            match (byte, text.get(at + 1)) {
                (b'\n' | b'\r', _) => (at, starts_line) = (at + 1, true),
                (b' ' | b'\t' | 0x0b | 0x0c, _) => at += 1,
                (b'/', Some(b'/')) => at = line_end(text, at),
                (b'/', Some(b'*')) => at = comment_end(text, at).unwrap_or(text.len()),
                (b'#', _) if starts_line => {
                    self.position = at + 1;
                    return true;
                }
                _ => (at, starts_line) = (skip(text, at + 1, |byte| !matches!(byte, b'\n' | b'\r' | b'/')), false),
            }
        }
        self.position = at;
        false
    }
}
