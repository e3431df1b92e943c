//! The preprocessor's tokens.

use std::borrow::Cow;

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

    /// What it does between two operands.
    #[inline]
    pub fn binary_operator(self) -> Option<BinaryOp> {
        match self {
            Self::Plus => Some(BinaryOp::Add),
            Self::Minus => Some(BinaryOp::Sub),
            Self::Binary(op) => Some(op),
            _ => None,
        }
    }

    /// The one that this byte is, whatever follows it.
    pub const fn separator(byte: u8) -> Option<Self> {
        Some(match byte {
            b'(' => Self::OpenParen,
            b')' => Self::CloseParen,
            b'[' => Self::OpenBracket,
            b']' => Self::CloseBracket,
            b'{' => Self::OpenBrace,
            b'}' => Self::CloseBrace,
            b',' => Self::Comma,
            b':' => Self::Colon,
            b';' => Self::Semicolon,
            b'?' => Self::Question,
            b'~' => Self::Tilde,
            _ => return None,
        })
    }

    /// The longest of the others that `text` starts with, and its length.
    #[inline(always)]
    pub fn operator(text: &[u8]) -> Option<(Self, usize)> {
        use BinaryOp::*;
        use Punct::{Binary, CompoundAssign};
        let operator = |op, length| match text.get(length) {
            Some(b'=') => (CompoundAssign(op), length + 1),
            _ => (Binary(op), length),
        };
        Some(match (*text.first()?, text.get(1).copied().unwrap_or_default()) {
            (b'.', _) => (Self::Dot, 1),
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
