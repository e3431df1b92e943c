//! Which words are keywords, and which are reserved, in each dialect. Any other word is an identifier.

use crate::Extension::*;
use crate::available::{
    ALWAYS, DEMOTE, NOWHERE, RAY_TRACING, SHADER4, SPIRV_INTRINSICS, TERMINATE, UNIFORM_BLOCKS, V130, YUV, desktop,
    since,
};
use crate::{Availability, BuiltinType, Language, NEVER, QualifierWord, type_name};

/// What a keyword stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A word of the grammar.
    Word(Word),
    /// A qualifier.
    Qualifier(QualifierWord),
    /// A type.
    Type(BuiltinType),
    /// A word of `GL_EXT_spirv_intrinsics` that takes operands.
    Spirv(SpirvWord),
    /// A value of `yuvCscStandardEXT`.
    YuvStandard(YuvStandard),
}

named_enum! {
    /// What a shader spells out in SPIR-V's own numbers.
    SpirvWord {
        Instruction "spirv_instruction",
        Type "spirv_type",
        StorageClass "spirv_storage_class",
        Decorate "spirv_decorate",
        DecorateId "spirv_decorate_id",
        DecorateString "spirv_decorate_string",
        ExecutionMode "spirv_execution_mode",
        ExecutionModeId "spirv_execution_mode_id",
    }
}

named_enum! {
    /// A formula for converting between RGB and YUV.
    YuvStandard { Itu601 "itu_601", Itu601FullRange "itu_601_full_range", Itu709 "itu_709", }
}

/// A word that some dialect does not allow as a name.
#[derive(Clone, Copy, Debug)]
pub struct Keyword {
    /// `None` for a word that is an identifier where it is available.
    pub meaning: Option<Meaning>,
    /// Where it has that meaning.
    pub available: Availability,
    /// Where, if it is not available, it is an error and not an identifier.
    pub reserved: Availability,
}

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
    ExtShaderFramebufferFetchNonCoherent,
    KhrBlendEquationAdvanced,
]);

/// A row is `variant word, available, reserved;`, or for words that never mean anything `words => reserved;`.
macro_rules! keywords {
    (
        { $($word:ident $text:literal, $available:expr, $reserved:expr;)* }
        layout_names { $($name:literal, $name_available:expr, $name_reserved:expr;)* }
        reserved { $($($unused:literal)+ => $unused_reserved:expr;)* }
    ) => {
        named_enum! {
            /// A keyword that is neither a type nor a qualifier.
            Word { $($word $text,)* }
        }

        fn listed(word: &str) -> Option<&'static Keyword> {
            Some(match word {
                $($text => &const {
                    Keyword { meaning: Some(Meaning::Word(Word::$word)), available: $available, reserved: $reserved }
                },)*
                $($name => &const { Keyword { meaning: None, available: $name_available, reserved: $name_reserved } },)*
                $($($unused)|+ => &const { Keyword { meaning: None, available: NOWHERE, reserved: $unused_reserved } },)*
                _ => return None,
            })
        }
    };
}

keywords! {
    {
        Break "break", ALWAYS, ALWAYS;
        Case "case", V130, NOWHERE;
        Continue "continue", ALWAYS, ALWAYS;
        Default "default", V130, ALWAYS;
        Demote "demote", DEMOTE, NOWHERE;
        Discard "discard", ALWAYS, ALWAYS;
        Do "do", ALWAYS, ALWAYS;
        Else "else", ALWAYS, ALWAYS;
        False "false", ALWAYS, ALWAYS;
        For "for", ALWAYS, ALWAYS;
        If "if", ALWAYS, ALWAYS;
        IgnoreIntersection "ignoreIntersectionEXT", RAY_TRACING, NOWHERE;
        Layout "layout", LAYOUT, NOWHERE;
        Precision "precision", since(130, 100), since(120, 100);
        Return "return", ALWAYS, ALWAYS;
        Struct "struct", ALWAYS, ALWAYS;
        Subroutine "subroutine", desktop(400).or(&[ArbShaderSubroutine]).opengl_only(), since(400, 300);
        Switch "switch", V130, ALWAYS;
        TerminateInvocation "terminateInvocation", TERMINATE, NOWHERE;
        TerminateRay "terminateRayEXT", RAY_TRACING, NOWHERE;
        True "true", ALWAYS, ALWAYS;
        Unsigned "unsigned", SHADER4, ALWAYS;
        While "while", ALWAYS, ALWAYS;
    }
    layout_names {
        "packed", UNIFORM_BLOCKS, ALWAYS;
        "row_major", UNIFORM_BLOCKS, since(130, NEVER);
    }
    reserved {
        "asm" "cast" "class" "enum" "extern" "external" "fixed" "fvec2" "fvec3" "fvec4" "goto" "half" "hvec2" "hvec3"
        "hvec4" "inline" "input" "interface" "long" "namespace" "noinline" "output" "public" "sampler3DRect" "short"
        "sizeof" "static" "template" "this" "typedef" "union" "using" => ALWAYS;
        "superp" => since(130, 100);
        "active" "common" "filter" "partition" => since(130, 300);
        "image1DArrayShadow" "image1DShadow" "image2DArrayShadow" "image2DShadow" => since(130, NEVER);
        "resource" => since(420, 300);
    }
}

impl Keyword {
    /// What the word is in the dialects that know it.
    pub fn find(word: &str) -> Option<Self> {
        if let Some(&keyword) = listed(word) {
            return Some(keyword);
        }
        if let Some(qualifier) = QualifierWord::from_name(word) {
            let (available, reserved) = qualifier.availability();
            return Some(Self { meaning: Some(Meaning::Qualifier(qualifier)), available, reserved });
        }
        if let Some(spirv) = SpirvWord::from_name(word) {
            return Some(Self { meaning: Some(Meaning::Spirv(spirv)), available: SPIRV_INTRINSICS, reserved: NOWHERE });
        }
        if let Some(standard) = YuvStandard::from_name(word) {
            return Some(Self { meaning: Some(Meaning::YuvStandard(standard)), available: YUV, reserved: NOWHERE });
        }
        let (ty, available, reserved) = type_name::find(word)?;
        Some(Self { meaning: Some(Meaning::Type(ty)), available, reserved })
    }

    /// Where a word is a keyword, if it is one anywhere.
    pub fn availability(word: &str) -> Option<Availability> {
        Self::find(word).filter(|keyword| keyword.meaning.is_some()).map(|keyword| keyword.available)
    }
}

/// The keywords of a dialect, types and qualifiers among them.
pub fn keywords(language: &Language) -> impl Iterator<Item = String> {
    let words = Word::ALL.iter().map(|word| word.name()).chain(QualifierWord::ALL.iter().map(|word| word.name()));
    let all = type_name::spellings().chain(words.map(String::from));
    all.filter(|word| Keyword::availability(word).is_some_and(|available| language.has(&available)))
}
