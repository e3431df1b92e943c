//! Which words are keywords, and which are reserved, in each dialect. Any other word is an identifier.

pub(crate) mod types;

use crate::Extension::*;
use crate::ast::QualifierWord as Q;
use crate::token::Token::Qualifier;
use crate::token::{Literal, Token};
use crate::{Availability, Language, NEVER};

#[derive(Clone, Copy)]
pub(crate) struct Keyword {
    /// `None` for a word that is an identifier where it is available.
    pub token: Option<Token>,
    pub available: Availability,
    /// Where, if it is not available, it is an error and not an identifier.
    pub reserved: Availability,
}

const fn since(desktop: u16, es: u16) -> Availability {
    Availability::since(desktop, es)
}

const ALWAYS: Availability = Availability::ALWAYS;
const NOWHERE: Availability = Availability::NOWHERE;

const MEMORY: Availability = since(420, 310).or(&[ArbShaderImageLoadStore, ArbShaderStorageBufferObject]);
const LAYOUT: Availability = since(140, 300).or(&[
    AmdConservativeDepth,
    ArbComputeShader,
    ArbConservativeDepth,
    ArbExplicitAttribLocation,
    ArbExplicitUniformLocation,
    ArbFragmentCoordConventions,
    ArbSeparateShaderObjects,
    ArbShaderAtomicCounters,
    ArbShaderImageLoadStore,
    ArbShadingLanguage420pack,
    ArbTessellationShader,
    ArbUniformBufferObject,
    ExtSeparateShaderObjects,
    KhrBlendEquationAdvanced,
]);
const PATCH: Availability = since(400, 320).or(&[ArbTessellationShader, ExtTessellationShader, OesTessellationShader]);
const PRECISE: Availability = since(400, 320).or(&[ArbGpuShader5, ExtGpuShader5, OesGpuShader5]);
const SAMPLE: Availability = since(400, 320).or(&[ArbGpuShader5, OesShaderMultisampleInterpolation]);
const UNIFORM_BLOCKS: Availability = since(140, 300).or(&[ArbUniformBufferObject]);

/// A row is `word => token, available, reserved;`, or for words that never mean anything `words => reserved;`.
macro_rules! keywords {
    (
        { $($word:literal => $token:expr, $available:expr, $reserved:expr;)* }
        layout_names { $($name:literal => $name_available:expr, $name_reserved:expr;)* }
        reserved { $($($unused:literal)+ => $unused_reserved:expr;)* }
    ) => {
        const WORDS: &[&str] = &[$($word),*];

        fn listed(word: &str) -> Option<&'static Keyword> {
            Some(match word {
                $($word => &const { Keyword { token: Some($token), available: $available, reserved: $reserved } },)*
                $($name => &const { Keyword { token: None, available: $name_available, reserved: $name_reserved } },)*
                $($($unused)|+ => &const { Keyword { token: None, available: NOWHERE, reserved: $unused_reserved } },)*
                _ => return None,
            })
        }
    };
}

keywords! {
    {
        "break" => Token::Break, ALWAYS, ALWAYS;
        "case" => Token::Case, since(130, 300), NOWHERE;
        "continue" => Token::Continue, ALWAYS, ALWAYS;
        "default" => Token::Default, since(130, 300), ALWAYS;
        "demote" => Token::Demote, Availability::with(&[ExtDemoteToHelperInvocation]), NOWHERE;
        "discard" => Token::Discard, ALWAYS, ALWAYS;
        "do" => Token::Do, ALWAYS, ALWAYS;
        "else" => Token::Else, ALWAYS, ALWAYS;
        "false" => Token::Literal(Literal::Bool(false)), ALWAYS, ALWAYS;
        "for" => Token::For, ALWAYS, ALWAYS;
        "if" => Token::If, ALWAYS, ALWAYS;
        "layout" => Token::Layout, LAYOUT, NOWHERE;
        "nonuniformEXT" => Token::NonUniform, Availability::with(&[ExtNonuniformQualifier]), NOWHERE;
        "precision" => Token::Precision, since(130, 100), since(120, 100);
        "return" => Token::Return, ALWAYS, ALWAYS;
        "struct" => Token::Struct, ALWAYS, ALWAYS;
        "switch" => Token::Switch, since(130, 300), ALWAYS;
        "terminateInvocation" => Token::TerminateInvocation, Availability::with(&[ExtTerminateInvocation]), NOWHERE;
        "true" => Token::Literal(Literal::Bool(true)), ALWAYS, ALWAYS;
        "unsigned" => Token::Unsigned, Availability::with(&[ExtGpuShader4]), ALWAYS;
        "while" => Token::While, ALWAYS, ALWAYS;

        "attribute" => Qualifier(Q::Attribute), ALWAYS.core_until(420).es_until(300), ALWAYS;
        "buffer" => Qualifier(Q::Buffer), since(430, 310).or(&[ArbShaderStorageBufferObject]), NOWHERE;
        "centroid" => Qualifier(Q::Centroid), since(120, 300).or(&[ExtGpuShader4]), NOWHERE;
        "coherent" => Qualifier(Q::Coherent), MEMORY, since(420, 300);
        "const" => Qualifier(Q::Const), ALWAYS, ALWAYS;
        "flat" => Qualifier(Q::Flat), since(130, 300).or(&[ExtGpuShader4]), since(130, 100);
        "highp" => Qualifier(Q::Highp), since(130, 100), since(120, 100);
        "in" => Qualifier(Q::In), ALWAYS, ALWAYS;
        "inout" => Qualifier(Q::Inout), ALWAYS, ALWAYS;
        "invariant" => Qualifier(Q::Invariant), since(120, 100), NOWHERE;
        "lowp" => Qualifier(Q::Lowp), since(130, 100), since(120, 100);
        "mediump" => Qualifier(Q::Mediump), since(130, 100), since(120, 100);
        "noperspective" => Qualifier(Q::NoPerspective), since(130, NEVER).or(&[ExtGpuShader4]), since(130, 300);
        "out" => Qualifier(Q::Out), ALWAYS, ALWAYS;
        "patch" => Qualifier(Q::Patch), PATCH, since(400, 300);
        "precise" => Qualifier(Q::Precise), PRECISE, since(400, 310);
        "readonly" => Qualifier(Q::ReadOnly), MEMORY, since(420, 300);
        "restrict" => Qualifier(Q::Restrict), MEMORY, since(420, 300);
        "sample" => Qualifier(Q::Sample), SAMPLE, since(400, 300);
        "shared" => Qualifier(Q::Shared), since(430, 310).or(&[ArbComputeShader]), NOWHERE;
        "smooth" => Qualifier(Q::Smooth), since(130, 300), NOWHERE;
        "uniform" => Qualifier(Q::Uniform), ALWAYS, ALWAYS;
        "varying" => Qualifier(Q::Varying), ALWAYS.core_until(420).es_until(300), ALWAYS;
        "volatile" => Qualifier(Q::Volatile), MEMORY, ALWAYS;
        "writeonly" => Qualifier(Q::WriteOnly), MEMORY, since(420, 300);
    }
    layout_names {
        "packed" => UNIFORM_BLOCKS, ALWAYS;
        "row_major" => UNIFORM_BLOCKS, since(130, NEVER);
    }
    reserved {
        "asm" "cast" "class" "enum" "extern" "external" "fixed" "fvec2" "fvec3" "fvec4" "goto" "half" "hvec2" "hvec3"
        "hvec4" "inline" "input" "interface" "long" "namespace" "noinline" "output" "public" "sampler3DRect" "short"
        "sizeof" "static" "template" "this" "typedef" "union" "using" => ALWAYS;
        "superp" => since(130, 100);
        "active" "common" "filter" "partition" => since(130, 300);
        "image1DArrayShadow" "image1DShadow" "image2DArrayShadow" "image2DShadow" => since(130, NEVER);
        "resource" => since(420, 300);
        "subroutine" => since(400, 300);
    }
}

impl Keyword {
    /// What the word is in the dialects that know it.
    pub fn find(word: &str) -> Option<Self> {
        listed(word).copied().or_else(|| types::find(word))
    }
}

/// Where a word is a keyword, for the message about an identifier such as `uint` in GLSL 1.20.
pub fn keyword_availability(word: &str) -> Option<Availability> {
    Keyword::find(word).filter(|keyword| keyword.token.is_some()).map(|keyword| keyword.available)
}

/// The keywords of a dialect, types among them.
pub fn keywords(language: &Language) -> impl Iterator<Item = String> {
    let all = types::spellings().chain(WORDS.iter().map(|&word| word.into()));
    all.filter(|word| keyword_availability(word).is_some_and(|available| language.has(&available)))
}
