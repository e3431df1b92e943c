//! The tokens that the parser takes.

use glsl_dialect::{Meaning, Special, SpirvWord, Word, YuvStandard};

use crate::ast::{BuiltinType, ExprKind, QualifierWord, Scalar};
use crate::lexeme::Punct;
use crate::{Span, Symbol};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Literal {
    Bool(bool),
    Int(Scalar, u64),
    Float(Scalar, f64),
    String(Symbol),
    YuvStandard(YuvStandard),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token {
    Identifier(Symbol),
    Literal(Literal),
    Type(BuiltinType),
    Qualifier(QualifierWord),
    Punct(Punct),
    Word(Word),
    /// A word that takes operands in SPIR-V's numbers, other than `spirv_type`.
    Spirv(SpirvWord),
    SpirvType,
    /// A type that takes `<parameters>`.
    Generic(Special),
    /// The `<` and the `>` around those.
    OpenAngle,
    CloseAngle,
    /// A qualifier that can also be called like a function.
    NonUniform,
    /// There are no more. The grammar never gets this one.
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spanned {
    pub token: Token,
    pub span: Span,
}

impl From<Literal> for ExprKind {
    #[inline]
    fn from(literal: Literal) -> Self {
        match literal {
            Literal::Bool(value) => Self::Bool(value),
            Literal::Int(scalar, bits) => Self::Int(scalar, bits),
            Literal::Float(scalar, value) => Self::Float(scalar, value),
            Literal::String(text) => Self::String(text),
            Literal::YuvStandard(standard) => Self::YuvStandard(standard),
        }
    }
}

impl From<Meaning> for Token {
    fn from(meaning: Meaning) -> Self {
        match meaning {
            Meaning::Word(Word::True) => Self::Literal(Literal::Bool(true)),
            Meaning::Word(Word::False) => Self::Literal(Literal::Bool(false)),
            Meaning::YuvStandard(standard) => Self::Literal(Literal::YuvStandard(standard)),
            Meaning::Word(word) => Self::Word(word),
            Meaning::Qualifier(QualifierWord::NonUniform) => Self::NonUniform,
            Meaning::Qualifier(word) => Self::Qualifier(word),
            Meaning::Type(BuiltinType::Special(special)) if !special.parameters().is_empty() => Self::Generic(special),
            Meaning::Type(ty) => Self::Type(ty),
            Meaning::Spirv(SpirvWord::Type) => Self::SpirvType,
            Meaning::Spirv(word) => Self::Spirv(word),
        }
    }
}
