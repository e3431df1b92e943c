//! The table of what only a [`Context`] refuses.
//!
//! Drivers and glslang let these pass, and real shaders rely on it. Khronos's conformance tests, or WebGL, do not.

use crate::Extension::*;
use crate::available::{DESKTOP, NOWHERE, es, with};
use crate::{Availability, Context, Family, Language};

/// The contexts that a restriction holds in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Among {
    All,
    WebGl,
    WebGl2,
}

/// Something that compiles or links unless the context is known.
#[derive(Debug)]
pub struct Restriction {
    /// The subject of a sentence such as "... is not allowed in WebGL 1".
    what: &'static str,
    among: Among,
    /// The dialects in which even those contexts allow it.
    unless: Availability,
}

impl Restriction {
    /// Whether `context` refuses it in this dialect.
    #[inline]
    pub fn holds(&self, context: Option<Context>, language: &Language) -> bool {
        let is_among = |context: Context| match self.among {
            Among::All => true,
            Among::WebGl => context.family() == Family::WebGl,
            Among::WebGl2 => context == Context::WebGl2,
        };
        context.is_some_and(is_among) && !language.has(&self.unless)
    }

    /// The message with which `context` refuses it in this dialect, if it does.
    #[inline]
    pub fn refusal(&self, context: Option<Context>, language: &Language) -> Option<String> {
        context.filter(|_| self.holds(context, language)).map(|context| self.message(context, language))
    }

    #[cold]
    fn message(&self, context: Context, language: &Language) -> String {
        let Self { what, among, unless } = self;
        match among {
            Among::All => format!("{what} {}", unless.explain(language).as_rule()),
            Among::WebGl | Among::WebGl2 if *unless == NOWHERE => {
                format!("{what} is not allowed in {}", context.title())
            }
            Among::WebGl | Among::WebGl2 => format!("{what} is not allowed in WebGL's {}", language.version),
        }
    }
}

macro_rules! restrictions {
    ($($name:ident $what:literal $among:ident $unless:expr;)*) => {
        $(#[doc = $what] pub const $name: Restriction = Restriction { what: $what, among: Among::$among, unless: $unless };)*
    };
}

/// How deep WebGL lets structs nest, as [`DEEP_STRUCTS`] says.
pub const WEBGL_STRUCT_LEVELS: u32 = 4;

const DESKTOP_OR_ES3: Availability = Availability::since(110, 300);

// A row names the contexts that refuse it, and then the dialects in which they do not.
restrictions! {
    // The preprocessor, and tokens.
    LATE_EXTENSIONS "`#extension` after code" All NOWHERE;
    TOKEN_PASTING "`##`" All DESKTOP;
    HIDDEN_GL_MACROS "`#undef` of a name that starts with `GL_`" All NOWHERE;
    RESPELLED_MACROS "defining a macro again with other spacing or other names of parameters" All NOWHERE;
    FLOAT_SUFFIXES "the suffix `f`" All DESKTOP_OR_ES3;
    VERSION_BELOW_FIRST_LINE "`#version` below the first line" WebGl es(100).es_until(300);
    EXPANDED_DEFINED "`defined` that comes from a macro" WebGl NOWHERE;
    INCLUDES "`#include`" WebGl NOWHERE;

    // Declarations.
    WEBGL_NAMES "a name that starts with `webgl_` or `_webgl_`" WebGl NOWHERE;
    DOUBLE_UNDERSCORES "a name with `__`" WebGl NOWHERE;
    DEEP_STRUCTS "nesting structs more than 4 deep" WebGl NOWHERE;
    LAYOUT_EXPRESSIONS "an expression in a layout qualifier" All DESKTOP;
    PARAMETER_LAYOUTS "a layout qualifier on a parameter" All NOWHERE;
    LOCATED_COUNTERS "a `location` on an atomic counter" All DESKTOP;
    BLOCK_ARRAYS_OF_ARRAYS "an array of arrays of blocks" All DESKTOP;
    UNPORTABLE_PACKING "a block that is `shared` or `packed`" WebGl NOWHERE;

    // Expressions.
    MAX_VARYING_FLOATS "`gl_MaxVaryingFloats`" All DESKTOP.core_until(420);
    ARRAYS_IN_VALUES "using a struct that holds an array as a whole value" All DESKTOP_OR_ES3;
    ARRAY_SHADOW_OFFSETS "`textureOffset` on a `sampler2DArrayShadow`" All DESKTOP.or(&[ExtTextureShadowLod]);
    DYNAMIC_COLOR_INDEX "a variable index into an array of fragment outputs" All DESKTOP;
    FURTHER_FRAG_DATA "an index into `gl_FragData` other than 0, without `GL_EXT_draw_buffers`," WebGl with(&[ExtDrawBuffers]);
    EARLY_DEPTH_WRITES "writing `gl_FragDepth` after `early_fragment_tests`" All DESKTOP;
    UNPORTABLE_OPERANDS "`?:` or `,` on `void`, an array or a struct that holds one" WebGl2 NOWHERE;

    // Appendix A of GLSL ES 1.00.
    FREE_LOOPS "a loop that is not a `for` with a counter and constant bounds" WebGl es(300);
    FREE_INDICES "an index that is not made of constants and loop counters" WebGl es(300);
    COUNTER_WRITES "writing a loop's counter in its body" WebGl es(300);

    // Programs.
    SHARED_STAGES "more than one shader for a stage" All DESKTOP;
    MISSING_STAGES "a program that lacks a stage and is not separable" All DESKTOP;
    MIXED_INSTANCE_NAMES "a block that has an instance name in one stage and none in another" All NOWHERE;
    MIXED_MATRIX_ORDERS "a member that is `row_major` in only one stage, even if it is no matrix," All DESKTOP;
    ALIASED_ATTRIBUTES "giving two attributes one location" WebGl NOWHERE;
    UNIFORMS_NAMED_AS_ATTRIBUTES "a uniform with the name of an attribute" WebGl NOWHERE;
}
