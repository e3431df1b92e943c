//! The tokens that the parser takes.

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
    Break,
    Case,
    Continue,
    Default,
    Demote,
    Discard,
    Do,
    Else,
    For,
    If,
    Layout,
    /// A qualifier that can also be called like a function.
    NonUniform,
    Precision,
    Return,
    Struct,
    Switch,
    TerminateInvocation,
    /// The first word of `unsigned int`.
    Unsigned,
    While,
}
