//! The table of language features, with the versions and extensions that have each.
//!
//! Keywords, types, qualifiers and built-ins say in their own tables where they exist.

use crate::Extension::{self, *};
use crate::available::{
    self, ALWAYS, COMPUTE_SHADERS, DESKTOP, GEOMETRY_SHADERS, INTEGERS, SHADER4, SHADER5, V130, VULKAN, desktop, es,
    since, with,
};
use crate::{Availability, Language};

/// Something that not every dialect allows.
#[derive(Debug)]
pub struct Feature {
    /// The subject of a sentence such as "... needs `#version 420`".
    pub what: &'static str,
    /// Where it is allowed.
    pub availability: Availability,
}

impl Language {
    /// Whether it allows `feature`.
    #[inline]
    pub fn allows(&self, feature: &Feature) -> bool {
        self.has(&feature.availability)
    }
}

macro_rules! features {
    ($($name:ident $what:literal $availability:expr;)*) => {
        $(#[doc = $what] pub const $name: Feature = Feature { what: $what, availability: $availability };)*
    };
}

const PACK_420: &[Extension] = &[ArbShadingLanguage420pack];
const ES_CONVERSIONS: &[Extension] = &[ExtShaderImplicitConversions];
const SIZED_TYPES: &[Extension] = &[
    AmdGpuShaderHalfFloat,
    AmdGpuShaderInt16,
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
    ANY_SHADER "a shader" ALWAYS;
    GEOMETRY "a geometry shader" GEOMETRY_SHADERS;
    TESSELLATION "a tessellation shader" available::TESSELLATION;
    COMPUTE "a compute shader" COMPUTE_SHADERS;
    MESH "a task or mesh shader" available::MESH_SHADERS;
    RAY_TRACING "a ray-tracing shader" available::VULKAN;

    // Conversions and operators.
    IMPLICIT_CONVERSIONS "an implicit conversion" desktop(120).or(SIZED_TYPES).or(ES_CONVERSIONS);
    INT_TO_UINT "converting `int` to `uint`" desktop(400).or(&[ArbGpuShader5]).or(SIZED_TYPES).or(ES_CONVERSIONS);
    UINT_TO_INT64 "converting `uint` to `int64_t`" DESKTOP.vulkan_only().or(SIZED_TYPES);
    RANKED_OVERLOADS "choosing among conversions"
        desktop(400).or(&[ArbGpuShader5, ArbGpuShaderFp64]).or(SIZED_TYPES).or(ES_CONVERSIONS);
    INTEGER_OPERATORS "an operator on bits, or `%`," INTEGERS;
    CONSTANT_SEQUENCE "a sequence in a constant expression" ALWAYS.desktop_until(430).es_until(300);
    CONSTANT_CALLS "a call in a constant expression" since(120, 100);
    LINKED_LENGTH "`length()` of an array that has no size yet" desktop(430).or(&[ArbShaderStorageBufferObject]);
    SEQUENCE_SIZES "a sequence as the size of an array" es(100).es_until(300);
    SWIZZLED_INTERPOLANTS "interpolating a swizzle" desktop(440);
    SCALAR_SWIZZLE "a swizzle of a scalar" desktop(420).or(PACK_420);
    ARRAY_LENGTH "`length()`" since(120, 300);
    VECTOR_LENGTH "`length()` of a vector or matrix" since(420, 310).or(PACK_420);
    MATRIX_FROM_MATRIX "constructing a matrix from a matrix" since(120, 100);
    REFERENCE_ARITHMETIC "arithmetic on a buffer reference" with(&[ExtBufferReference2]);
    REFERENCE_AS_UVEC2 "converting between a buffer reference and `uvec2`" with(&[ExtBufferReferenceUvec2]);
    NONUNIFORM "`nonuniformEXT`" with(&[ExtNonuniformQualifier]);
    DEBUG_PRINTF "`debugPrintfEXT`" available::DEBUG_PRINTF;
    MEMORY_SCOPES "a scope and memory semantics" available::MEMORY_SCOPES;
    MATRIX_CONVERSIONS "changing the use of a cooperative matrix" available::TENSORS;
    VECTOR_DECODING "a second function to decode with" with(&[NvCooperativeMatrixDecodeVector]);

    // Arrays and structs.
    ARRAY_VALUES "using a whole array as a value" since(120, 300);
    ARRAY_TYPES "an array size on a type" since(120, 100);
    ARRAYS_OF_ARRAYS "an array of arrays" since(430, 310).or(&[ArbArraysOfArrays]);
    IMPLICIT_SIZES "an array without a size" DESKTOP;
    RUNTIME_DESCRIPTORS "a variable index into an array of resources without a size" with(&[ExtNonuniformQualifier]);
    LOOSE_SAMPLER_INDEX "a variable index" ALWAYS.desktop_until(130).es_until(300);
    DYNAMIC_SAMPLER_INDEX "a variable index into an array of samplers" SHADER5;
    DYNAMIC_UNIFORM_BLOCK_INDEX "a variable index into an array of uniform blocks" SHADER5;
    DYNAMIC_STORAGE_INDEX "a variable index into an array of images or buffer blocks" DESKTOP;
    INITIALIZER_LISTS "an initializer list" desktop(420).or(PACK_420);
    NESTED_STRUCTS "a struct definition inside another" DESKTOP.desktop_until(120);
    STRUCT_IN_SIGNATURE "a struct definition in a function's signature" DESKTOP;

    // Variables.
    COMPUTED_CONSTANTS "a `const` whose initializer is not constant" desktop(420).or(PACK_420);
    COMPUTED_GLOBALS "a global whose initializer is not constant" DESKTOP.or(&[ExtShaderNonConstantGlobalInitializers]);
    NULL_INITIALIZERS "an empty initializer list" with(&[ExtNullInitializer]);
    UNIFORM_INITIALIZERS "an initializer on a uniform" desktop(120).opengl_only();
    LOOSE_UNIFORMS "a uniform outside a block that is no sampler or image" ALWAYS.opengl_only();
    ATOMIC_COUNTERS "`atomic_uint`" ALWAYS.opengl_only();

    // Qualifiers.
    FREE_QUALIFIER_ORDER "this order of qualifiers" since(420, 310).or(PACK_420);
    SEVERAL_LAYOUTS "a second `layout(...)`" since(420, 310).or(PACK_420);
    REPEATED_SETTINGS "repeating a layout qualifier" since(420, 300).or(PACK_420).or(&[ArbEnhancedLayouts]);
    LOCATED_VARYINGS "a `location` on an `attribute` or `varying`" with(&[ExtSeparateShaderObjects]);
    LAYOUT_EXPRESSIONS "an expression in a layout qualifier" since(440, 310).or(&[ArbEnhancedLayouts]);
    LAYOUTS_IN_ANY_CASE "a layout qualifier in upper case" DESKTOP;
    INVARIANT_INPUTS "`invariant` on an input" ALWAYS.desktop_until(430).es_until(300);
    INVARIANT_FRAGMENT_OUTPUTS "`invariant` on a fragment output" since(130, 100);
    INVARIANT_ALL_FRAGMENT "`invariant(all)` in a fragment shader" ALWAYS.es_until(300);
    CENTROID_FIRST "this order of qualifiers" SHADER4;
    INTERPOLATED_VARYING "an interpolation qualifier on a `varying`" SHADER4;
    VARYING_OUT "`varying out`" SHADER4;
    FRAMEBUFFER_FETCH "`inout` outside a parameter list" available::ANY_FETCH;
    COHERENT_FETCH "reading the framebuffer without `layout(noncoherent)`" with(&[ExtShaderFramebufferFetch]);
    UNFORMATTED_IMAGES "an image that has no format" DESKTOP;
    UNFORMATTED_READS "an image that has no format and is not `writeonly`" with(&[ExtShaderImageLoadFormatted]);
    READ_WRITE_IMAGES "an image of this format that is neither `readonly` nor `writeonly`" DESKTOP;

    // Inputs and outputs.
    IN_AND_OUT "`in` or `out` outside a parameter list"
        since(130, 300).or(&[ArbExplicitAttribLocation, ArbSeparateShaderObjects, ArbFragmentCoordConventions, ExtGpuShader4]);
    INTEGER_INTERFACE "an input or output of integers" INTEGERS;
    DOUBLE_ATTRIBUTES "a vertex input of doubles" desktop(410).or(&[ArbVertexAttrib64bit]).or(SIZED_TYPES);
    ATTRIBUTE_ARRAYS "a vertex input that is an array" desktop(150);
    STRUCT_VARYINGS "an input or output that is a struct" since(150, 300);
    NESTED_VARYINGS "an input or output with arrays or structs inside each other" DESKTOP;
    UNPLACED_COLORS "one of several fragment outputs without a `location`" DESKTOP;
    SMOOTH_INTEGER_OUTPUTS "an output of integers that is not `flat`" since(110, 310);
    UNWRITTEN_OUTPUTS "a vertex shader that does not write `gl_Position` or a varying" since(140, 100);
    PLAIN_IN_AND_OUT "`in` and `out` in place of `attribute` and `varying`" V130;

    // Precision and textures.
    PRECISE "`precise`" SHADER5;
    COMPUTED_OFFSETS "a texel offset that is not constant" with(&[ExtTextureOffsetNonConst]);
    PRECISIONS "a precision qualifier" since(130, 100);
    FRAGMENT_HIGHP "`highp` in a fragment shader, on every device," since(110, 300);
    ANY_INDEX "an index that is not made of constants and loop counters, on every device," since(110, 300);
    PLAIN_TEXTURE_NAMES "a texture function that does not name its sampler" V130;
    PLAIN_RECTANGLE_NAMES "such a function on a rectangle or buffer texture, in every driver," since(140, 300);

    // Blocks.
    UNIFORM_BLOCKS "a uniform block" available::UNIFORM_BLOCKS;
    BLOCK_INSTANCES "an instance name on a block" since(150, 300);
    STAGE_BLOCKS "a block of inputs or outputs" since(150, 320).or(&[ExtShaderIoBlocks, OesShaderIoBlocks]);
    STD430_UNIFORMS "`std430` on a uniform block" with(&[ExtScalarBlockLayout]);
    SHARED_BLOCKS "a `shared` block" with(&[ExtSharedMemoryBlock]);
    RUNTIME_UNIFORM_ARRAYS "a variable index into an array of uniforms without a size" with(&[ExtUniformBufferUnsizedArray]);

    // Functions and statements.
    LOCAL_PROTOTYPES "a function declaration inside a function" DESKTOP.desktop_until(120);
    SEPARATE_FUNCTION_NAMES "a function and a variable of one name" DESKTOP.desktop_until(120);
    FUNCTIONS_HIDE_BUILT_INS "hiding a built-in function" DESKTOP.desktop_until(130);
    BUILT_IN_OVERLOADS "overloading a built-in function" ALWAYS.es_until(300);
    BUILT_IN_REDEFINITIONS "redefining a built-in function" DESKTOP;
    UNNAMED_PARAMETERS "a parameter without a name in a definition" VULKAN;
    BODY_SCOPE "hiding a parameter in the function's outermost scope" es(100).es_until(300);
    REPEATED_PROTOTYPES "declaring a function twice" since(110, 300);
    ARRAY_OUT_PARAMETERS "an array as an `out` or `inout` parameter" since(120, 100);
    DROPPED_RESTRICT "passing a `restrict` image to a parameter that is not" since(420, 310);
    CONVERTED_RETURNS "converting a returned value" desktop(420).or(PACK_420).or(SIZED_TYPES).or(ES_CONVERSIONS);
    ATTRIBUTES "an attribute" with(&[ExtControlFlowAttributes]);
    // glslang asks only for the first extension.
    LOOP_COUNTS "this attribute" with(&[ExtControlFlowAttributes2, ExtControlFlowAttributes]);
    INLINING_HINTS "this attribute" with(&[ExtFunctionControlAttributes]);
    SPECIALIZED_COMPOSITES "this specialization constant" with(&[ExtSpecConstantComposites]);
}
