//! The table of language features, with the versions and extensions that have each.
//!
//! Keywords are the lexer's to check, built-ins have their own tables, and so have the layout qualifiers.

use glsl_ir::Stage;
use glsl_syntax::Extension::*;
use glsl_syntax::{Availability, Diagnostic, Extension, NEVER, Span};

use super::{Checked, Checker, Reported};

/// Something that not every dialect allows.
pub struct Feature {
    /// The subject of a sentence such as "... needs `#version 420`".
    what: &'static str,
    availability: Availability,
}

macro_rules! features {
    ($($name:ident $what:literal $availability:expr;)*) => {
        $(pub static $name: Feature = Feature { what: $what, availability: $availability };)*
    };
}

const fn since(desktop: u16, es: u16) -> Availability {
    Availability::since(desktop, es)
}

const fn desktop(version: u16) -> Availability {
    since(version, NEVER)
}

const fn with(extensions: &[Extension]) -> Availability {
    Availability::with(extensions)
}

const PACK_420: &[Extension] = &[ArbShadingLanguage420pack];
const SHADER_5: &[Extension] = &[ArbGpuShader5, ExtGpuShader5, OesGpuShader5];
const SIZED_TYPES: &[Extension] = &[
    ExtShaderExplicitArithmeticTypesFloat16,
    ExtShaderExplicitArithmeticTypesFloat32,
    ExtShaderExplicitArithmeticTypesFloat64,
    ExtShaderExplicitArithmeticTypesInt8,
    ExtShaderExplicitArithmeticTypesInt16,
    ExtShaderExplicitArithmeticTypesInt32,
    ExtShaderExplicitArithmeticTypesInt64,
];

features! {
    // Stages.
    ANY_SHADER "a shader" Availability::ALWAYS;
    GEOMETRY "a geometry shader" since(150, 320).or(&[ExtGeometryShader, OesGeometryShader]);
    TESSELLATION "a tessellation shader"
        since(400, 320).or(&[ArbTessellationShader, ExtTessellationShader, OesTessellationShader]);
    COMPUTE "a compute shader" since(430, 310).or(&[ArbComputeShader]);

    // Conversions and operators.
    IMPLICIT_CONVERSIONS "an implicit conversion" desktop(120).or(SIZED_TYPES);
    INT_TO_UINT "converting `int` to `uint`" desktop(400).or(&[ArbGpuShader5]).or(SIZED_TYPES);
    UINT_TO_INT64 "converting `uint` to `int64_t`" desktop(110).vulkan_only().or(SIZED_TYPES);
    RANKED_OVERLOADS "choosing among conversions" desktop(400).or(&[ArbGpuShader5, ArbGpuShaderFp64]).or(SIZED_TYPES);
    INTEGER_OPERATORS "an operator on bits, or `%`," since(130, 300).or(&[ExtGpuShader4]);
    CONSTANT_SEQUENCE "a sequence in a constant expression" Availability::ALWAYS.desktop_until(430).es_until(300);
    CONSTANT_CALLS "a call in a constant expression" since(120, 100);
    LINKED_LENGTH "`length()` of an array that has no size yet" desktop(430).or(&[ArbShaderStorageBufferObject]);
    SEQUENCE_SIZES "a sequence as the size of an array" since(NEVER, 100).es_until(300);
    SWIZZLED_INTERPOLANTS "interpolating a swizzle" desktop(440);
    SCALAR_SWIZZLE "a swizzle of a scalar" desktop(420).or(PACK_420);
    ARRAY_LENGTH "`length()`" since(120, 300);
    VECTOR_LENGTH "`length()` of a vector or matrix" since(420, 310).or(PACK_420);
    MATRIX_FROM_MATRIX "constructing a matrix from a matrix" since(120, 100);
    REFERENCE_ARITHMETIC "arithmetic on a buffer reference" with(&[ExtBufferReference2]);
    REFERENCE_AS_UVEC2 "converting between a buffer reference and `uvec2`" with(&[ExtBufferReferenceUvec2]);
    NONUNIFORM "`nonuniformEXT`" with(&[ExtNonuniformQualifier]);
    DEBUG_PRINTF "`debugPrintfEXT`" with(&[ExtDebugPrintf]);

    // Arrays and structs.
    ARRAY_VALUES "using a whole array as a value" since(120, 300);
    ARRAY_TYPES "an array size on a type" since(120, 100);
    ARRAYS_OF_ARRAYS "an array of arrays" since(430, 310).or(&[ArbArraysOfArrays]);
    IMPLICIT_SIZES "an array without a size" desktop(110);
    RUNTIME_DESCRIPTORS "a variable index into an array of resources without a size" with(&[ExtNonuniformQualifier]);
    LOOSE_SAMPLER_INDEX "a variable index" Availability::ALWAYS.desktop_until(130).es_until(300);
    DYNAMIC_SAMPLER_INDEX "a variable index into an array of samplers" since(400, 320).or(SHADER_5);
    DYNAMIC_UNIFORM_BLOCK_INDEX "a variable index into an array of uniform blocks" since(400, 320).or(SHADER_5);
    DYNAMIC_STORAGE_INDEX "a variable index into an array of images or buffer blocks" desktop(110);
    INITIALIZER_LISTS "an initializer list" desktop(420).or(PACK_420);
    NESTED_STRUCTS "a struct definition inside another" desktop(110).desktop_until(120);
    STRUCT_IN_SIGNATURE "a struct definition in a function's signature" desktop(110);

    // Variables.
    COMPUTED_CONSTANTS "a `const` whose initializer is not constant" desktop(420).or(PACK_420);
    COMPUTED_GLOBALS "a global whose initializer is not constant" desktop(110);
    UNIFORM_INITIALIZERS "an initializer on a uniform" desktop(120).opengl_only();
    ATOMIC_COUNTERS "`atomic_uint`" Availability::ALWAYS.opengl_only();

    // Qualifiers.
    FREE_QUALIFIER_ORDER "this order of qualifiers" since(420, 310).or(PACK_420);
    SEVERAL_LAYOUTS "a second `layout(...)`" since(420, 310).or(PACK_420);
    REPEATED_SETTINGS "repeating a layout qualifier" since(420, 300).or(PACK_420).or(&[ArbEnhancedLayouts]);
    LOCATED_VARYINGS "a `location` on an `attribute` or `varying`" with(&[ExtSeparateShaderObjects]);
    LAYOUT_EXPRESSIONS "an expression in a layout qualifier" since(440, 310).or(&[ArbEnhancedLayouts]);
    LAYOUTS_IN_ANY_CASE "a layout qualifier in upper case" desktop(110);
    INVARIANT_INPUTS "`invariant` on an input" Availability::ALWAYS.desktop_until(430).es_until(300);
    INVARIANT_FRAGMENT_OUTPUTS "`invariant` on a fragment output" since(130, 100);
    INVARIANT_ALL_FRAGMENT "`invariant(all)` in a fragment shader" Availability::ALWAYS.es_until(300);
    CENTROID_FIRST "this order of qualifiers" with(&[ExtGpuShader4]);
    INTERPOLATED_VARYING "an interpolation qualifier on a `varying`" with(&[ExtGpuShader4]);
    VARYING_OUT "`varying out`" with(&[ExtGpuShader4]);
    FRAMEBUFFER_FETCH "`inout` outside a parameter list" with(&[ExtShaderFramebufferFetch]);
    UNFORMATTED_IMAGES "an image that has no format" desktop(110);
    UNFORMATTED_READS "an image that has no format and is not `writeonly`" with(&[ExtShaderImageLoadFormatted]);
    READ_WRITE_IMAGES "an image of this format that is neither `readonly` nor `writeonly`" desktop(110);

    // Inputs and outputs.
    IN_AND_OUT "`in` or `out` outside a parameter list"
        since(130, 300).or(&[ArbExplicitAttribLocation, ArbSeparateShaderObjects, ArbFragmentCoordConventions, ExtGpuShader4]);
    INTEGER_INTERFACE "an input or output of integers" since(130, 300).or(&[ExtGpuShader4]);
    DOUBLE_ATTRIBUTES "a vertex input of doubles" desktop(410).or(&[ArbVertexAttrib64bit]).or(SIZED_TYPES);
    ATTRIBUTE_ARRAYS "a vertex input that is an array" desktop(150);
    STRUCT_VARYINGS "an input or output that is a struct" since(150, 300);
    NESTED_VARYINGS "an input or output with arrays or structs inside each other" desktop(110);
    UNPLACED_COLORS "one of several fragment outputs without a `location`" desktop(110);
    SMOOTH_INTEGER_OUTPUTS "an output of integers that is not `flat`" since(110, 310);

    // Blocks.
    UNIFORM_BLOCKS "a uniform block" since(140, 300).or(&[ArbUniformBufferObject]);
    BLOCK_INSTANCES "an instance name on a block" since(150, 300);
    STAGE_BLOCKS "a block of inputs or outputs" since(150, 320).or(&[ExtShaderIoBlocks, OesShaderIoBlocks]);
    STD430_UNIFORMS "`std430` on a uniform block" with(&[ExtScalarBlockLayout]);

    // Functions and statements.
    LOCAL_PROTOTYPES "a function declaration inside a function" desktop(110).desktop_until(120);
    SEPARATE_FUNCTION_NAMES "a function and a variable of one name" desktop(110).desktop_until(120);
    FUNCTIONS_HIDE_BUILT_INS "hiding a built-in function" desktop(110).desktop_until(130);
    BUILT_IN_OVERLOADS "overloading a built-in function" Availability::ALWAYS.es_until(300);
    BUILT_IN_REDEFINITIONS "redefining a built-in function" desktop(110);
    UNNAMED_PARAMETERS "a parameter without a name in a definition" Availability::ALWAYS.vulkan_only();
    BODY_SCOPE "hiding a parameter in the function's outermost scope" since(NEVER, 100).es_until(300);
    REPEATED_PROTOTYPES "declaring a function twice" since(110, 300);
    ARRAY_OUT_PARAMETERS "an array as an `out` or `inout` parameter" since(120, 100);
    DROPPED_RESTRICT "passing a `restrict` image to a parameter that is not" since(420, 310);
    CONVERTED_RETURNS "converting a returned value" desktop(420).or(PACK_420).or(SIZED_TYPES);
    ATTRIBUTES "an attribute" with(&[ExtControlFlowAttributes]);
}

/// What a shader of `stage` needs.
pub fn of_stage(stage: Stage) -> &'static Feature {
    match stage {
        Stage::Vertex | Stage::Fragment => &ANY_SHADER,
        Stage::TessControl | Stage::TessEvaluation => &TESSELLATION,
        Stage::Geometry => &GEOMETRY,
        Stage::Compute => &COMPUTE,
    }
}

impl Checker<'_> {
    pub(super) fn has(&self, feature: &Feature) -> bool {
        self.env.language.has(&feature.availability)
    }

    /// Fails unless the dialect has `feature`.
    #[inline]
    pub(super) fn require(&mut self, feature: &Feature, span: Span) -> Checked {
        if self.has(feature) { Ok(()) } else { Err(self.report_lack(feature.what, &feature.availability, span)) }
    }

    /// Reports that the dialect does not allow `what`, and which would.
    #[cold]
    pub(super) fn report_lack(&mut self, what: &str, availability: &Availability, span: Span) -> Reported {
        let reason = availability.explain(&self.env.language);
        let reason = reason.replace("does not exist", "is not allowed").replace("exists only", "is allowed only");
        self.report_dialect(Diagnostic::error(span, format!("{what} {reason}")))
    }

    /// Fails if the source uses `feature` and the dialect lacks it.
    #[inline]
    pub(super) fn require_if(&mut self, is_used: bool, feature: &Feature, span: Span) -> Checked {
        if is_used { self.require(feature, span) } else { Ok(()) }
    }
}
