//! The tokens that the parser takes.

use glsl_dialect::{Meaning, Word};

use crate::Symbol;
use crate::ast::{BuiltinType, QualifierWord, Scalar};
use crate::lexer::Punct;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Literal {
    Bool(bool),
    Int(Scalar, u64),
    Float(Scalar, f64),
    String(Symbol),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Identifier(Symbol),
    Literal(Literal),
    Type(BuiltinType),
    Qualifier(QualifierWord),
    Punct(Punct),
    Word(Word),
    /// A qualifier that can also be called like a function.
    NonUniform,
}

impl From<Meaning> for Token {
    fn from(meaning: Meaning) -> Self {
        match meaning {
            Meaning::Word(Word::True) => Self::Literal(Literal::Bool(true)),
            Meaning::Word(Word::False) => Self::Literal(Literal::Bool(false)),
            Meaning::Word(word) => Self::Word(word),
            Meaning::Qualifier(QualifierWord::NonUniform) => Self::NonUniform,
            Meaning::Qualifier(word) => Self::Qualifier(word),
            Meaning::Type(ty) => Self::Type(ty),
        }
    }
}
