//! The operators and built-in functions that programs use, as templates of GLSL text.
//!
//! A hole in a template is an operand: a letter for its components, then its shape.
//!
//! | letter | components | shape | |
//! | --- | --- | --- | --- |
//! | `T`, `K` | the result's; `K` is a constant | none | the result's |
//! | `B`, `I`, `U`, `F`, `D` | `bool`, `int`, `uint`, `float`, `double` | one dimension | a scalar or vector |
//! | `N`, `R`, `E` | a number, a float, anything: one choice a use | two dimensions | a matrix: columns, then rows |
//!
//! A dimension is a digit, `c` or `r` for the result's columns or rows, `v` for two to four, or `n` for one to four.
//!
//! Other holes: `{>…}` is a place that is written, `{finite …}` an operand that is no NaN or infinity, `{=0}` the first
//! operand again, `{#2}` a literal of the result's components and `{@}` the result's type. `{shift}`, `{divisor}`,
//! `{modulus}` and `{field}` are valid operands of shifts, `/`, `%` and the bit-field functions. `{picture}` is a sampler.

use self::Shape::{Any, Matrix, Square, Vector, Width};
use super::grid::Grid;
use super::grid::Growth::{self, Cubic, Product, Rounded, Scaled, Sum, Unbounded, Within};
use crate::number::{BOOL, Class, DOUBLE, FLOAT, HALF, INT, Scalar, UINT};
use crate::outcome::Tolerance;

/// The shapes that a result can have.
#[derive(Clone, Copy)]
pub(super) enum Shape {
    /// A scalar or a vector.
    Any,
    Vector,
    Width(u8),
    Matrix,
    Square,
}

/// What an operation asks of the program and of its place in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Nothing,
    SideEffects,
    Doubles,
    SizedTypes,
    Textures,
    Workgroups,
    WorkgroupsAndSideEffects,
    Subgroups,
    /// All invocations of a full subgroup.
    WholeSubgroup,
    /// An invocation that is alone in its subgroup.
    LoneSubgroup,
    /// A fragment shader's uniform control flow.
    Derivatives,
    /// Derivatives, outside GLSL ES.
    FineDerivatives,
    CoarseDerivatives,
    /// Both textures and derivatives.
    ImplicitLod,
}

impl Needs {
    /// Whether the operation reads other invocations.
    pub(super) fn are_of_groups(self) -> bool {
        use Needs::*;
        matches!(self, Subgroups | WholeSubgroup | Derivatives | FineDerivatives | CoarseDerivatives | ImplicitLod)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Operation {
    pub(super) template: &'static str,
    pub(super) weight: u32,
    pub(super) growth: Growth,
}

/// Operations with the same kind of result and the same needs.
pub(super) struct Family {
    pub(super) components: fn(Scalar) -> bool,
    pub(super) shape: Shape,
    pub(super) needs: Needs,
    pub(super) operations: &'static [Operation],
}

const fn op(weight: u32, template: &'static str, growth: Growth) -> Operation {
    Operation { template, weight, growth }
}

const fn family(components: fn(Scalar) -> bool, shape: Shape, operations: &'static [Operation]) -> Family {
    Family { components, shape, needs: Needs::Nothing, operations }
}

impl Family {
    const fn needs(self, needs: Needs) -> Family {
        Family { needs, ..self }
    }
}

/// The result is no float, or on the grid of its operands.
const SAME: Growth = Sum(0);
/// The result is no float, and the operands must be small.
const SMALL: Growth = Within(Grid { whole: 0, fraction: 0 });

// Vulkan's precisions, for operands on the stored grid. Where it derives one from a formula, so do these.
const ULP: f64 = f32::EPSILON as f64;
const FEW_ULP: Growth = Rounded(Tolerance { absolute: 0.0, relative: 8.0 * ULP });
const EXPONENTIAL: Growth = Rounded(Tolerance { absolute: 4.0 * ULP, relative: 70.0 * ULP });
/// A few operations on numbers up to about 32, which may cancel.
const FORMULA: Growth = Rounded(Tolerance { absolute: 256.0 * ULP, relative: 64.0 * ULP });
const SINE: Growth = Rounded(Tolerance { absolute: 1.0 / 2048.0, relative: 0.0 });
const TANGENT: Growth = Rounded(Tolerance { absolute: 1.0 / 256.0, relative: 0.0 });
const ARC: Growth = Rounded(Tolerance { absolute: 4096.0 * ULP, relative: 4096.0 * ULP });

fn anything(_: Scalar) -> bool {
    true
}

fn number(scalar: Scalar) -> bool {
    scalar != BOOL
}

fn signed(scalar: Scalar) -> bool {
    matches!(scalar.class, Class::Signed | Class::Float)
}

fn word(scalar: Scalar) -> bool {
    scalar == INT || scalar == UINT
}

fn wide_float(scalar: Scalar) -> bool {
    scalar == FLOAT || scalar == DOUBLE
}

#[rustfmt::skip]
pub(super) static FAMILIES: &[Family] = &[
    family(number, Any, &[
        op(24, "{T} + {T}", Sum(1)),
        op(16, "{T} - {T}", Sum(1)),
        op(18, "{T} * {T}", Product(0)),
        op(8, "-{T}", SAME),
        op(5, "min({T}, {T})", SAME),
        op(5, "max({T}, {T})", SAME),
        op(2, "clamp({T}, {#0}, {#1})", SAME),
        op(1, "clamp({T}, {#1}, {#5})", Sum(3)),
        op(1, "clamp({T}, min({T}, {T}), max({=1}, {=2}))", SAME),
        op(1, "+{T}", SAME),
        // Shapes that rules and bounds look for, which chance alone seldom builds.
        op(2, "min(max({T}, {K1}), {K1})", SAME),
        op(2, "max(min({T}, {K}), {K})", SAME),
        op(1, "({T} + {K}) - {K}", Sum(2)),
        op(1, "({K} - {T}) + {K1}", Sum(2)),
        op(1, "{K} - ({T} + {K})", Sum(2)),
        op(1, "max({T} * {=0}, {#0})", Unbounded),
    ]),
    family(number, Vector, &[
        op(4, "{T} + {T1}", Sum(1)),
        op(3, "{T1} - {T}", Sum(1)),
        op(4, "{T} * {T1}", Product(0)),
        op(3, "{T1} * {T}", Product(0)),
        op(1, "min({T}, {T1})", SAME),
        op(1, "max({T}, {T1})", SAME),
    ]),
    family(anything, Any, &[op(4, "mix({T}, {T}, {B})", SAME)]),
    family(signed, Any, &[
        op(5, "abs({T})", SAME),
        op(2, "sign({T})", SAME),
        op(2, "abs(max({T}, {K1}))", SAME),
        op(2, "min(abs({T}), {K1})", SAME),
    ]),
    family(Scalar::is_integer, Any, &[
        op(7, "{T} & {T}", SAME),
        op(7, "{T} | {T}", SAME),
        op(9, "{T} ^ {T}", SAME),
        op(5, "~{T}", SAME),
        op(6, "{T} << {shift}", SAME),
        op(6, "{T} >> {shift}", SAME),
        op(5, "{T} / {divisor}", SAME),
        op(4, "({T} & {#127}) % {modulus}", SAME),
        op(1, "({T} >> {shift}) & {K1}", SAME),
        op(1, "({T} << {shift}) >> {shift}", SAME),
        op(1, "({T} & {K}) | {K}", SAME),
        op(1, "({T} * {K}) * {K1}", SAME),
    ]),
    family(|scalar| scalar.class == Class::Unsigned, Any, &[op(3, "{T} % {modulus}", SAME)]),
    family(word, Any, &[
        op(4, "bitfieldExtract({T}, {field})", SAME),
        op(4, "bitfieldInsert({T}, {T}, {field})", SAME),
        op(1, "bitfieldReverse({T})", SAME),
    ]),
    family(|scalar| scalar == INT, Any, &[
        op(1, "bitCount({I})", SAME),
        op(1, "bitCount({U})", SAME),
        op(1, "findLSB({I})", SAME),
        op(1, "findLSB({U})", SAME),
        // Of a converted float, lavapipe 26.2 takes `findMSB(-1)` for `findMSB(1)`.
        op(1, "findMSB({I} ^ 1)", SAME),
        op(1, "findMSB({U})", SAME),
        op(1, "floatBitsToInt({finite F})", Unbounded),
        // The masks here and below hide the sign of a zero.
        op(1, "floatBitsToInt({finite F}) & 0x7fffffff", SAME),
    ]),
    family(|scalar| scalar == INT, Any, &[op(1, "(imulExtended({T}, {T}, {>T}, {>T}), {T})", Unbounded)]).needs(Needs::SideEffects),
    // Of constants, Mesa 22.3's GLSL compiler, which runs TGSI for virglrenderer, gets a full product wrong.
    family(|scalar| scalar == INT, Any, &[
        op(1, "(imulExtended({T} | int(gl_WorkGroupID.x), {T} | int(gl_WorkGroupID.x), {>T}, {>T}), {T})", SAME),
    ]).needs(Needs::WorkgroupsAndSideEffects),
    family(|scalar| scalar == UINT, Any, &[
        op(2, "(umulExtended({T} | gl_WorkGroupID.x, {T} | gl_WorkGroupID.x, {>T}, {>T}), {T})", SAME),
    ]).needs(Needs::WorkgroupsAndSideEffects),
    family(|scalar| scalar == UINT, Any, &[
        op(1, "floatBitsToUint({finite F})", Unbounded),
        op(1, "floatBitsToUint({finite F}) << 1", SAME),
    ]),
    family(|scalar| scalar == UINT, Any, &[
        op(2, "uaddCarry({T}, {T}, {>T})", SAME),
        op(2, "usubBorrow({T}, {T}, {>T})", SAME),
        op(2, "(umulExtended({T}, {T}, {>T}, {>T}), {T})", Unbounded),
    ]).needs(Needs::SideEffects),
    family(|scalar| scalar == UINT, Width(1), &[
        // A fifth of a number on the grid is never halfway between two steps, where the rounding is open.
        op(2, "packUnorm4x8(floor({finite F4}) * 0.2)", SMALL),
        op(2, "packUnorm2x16(floor({finite F2}) * 0.2)", SMALL),
        // Of constants, lavapipe 22.3 lets a negative field's sign run into the fields above it.
        op(2, "packSnorm4x8(abs(floor({finite F4})) * vec4(0.2, 0.2, 0.2, -0.2))", SMALL),
        op(2, "packSnorm2x16(abs(floor({finite F2})) * vec2(0.2, -0.2))", SMALL),
        op(1, "packSnorm4x8(floor({finite F4}) * 0.2)", Unbounded),
        op(1, "packSnorm2x16(floor({finite F2}) * 0.2)", Unbounded),
        op(2, "packHalf2x16({finite F2} + 0.125)", SMALL),
        op(1, "packHalf2x16({finite F2})", Unbounded),
    ]),
    family(|scalar| scalar == UINT, Width(2), &[op(8, "unpackDouble2x32({finite D1}) << 1", SAME)]).needs(Needs::Doubles),
    family(|scalar| scalar == UINT, Width(2), &[op(4, "unpackUint2x32(uint64_t({I1}) * 0x10001001ul)", SAME)]).needs(Needs::SizedTypes),
    family(|scalar| scalar.class == Class::Unsigned && scalar.bits == 64, Width(1), &[op(6, "packUint2x32({U2})", SAME)]),
    family(|scalar| scalar.class == Class::Signed && scalar.bits == 64, Width(1), &[op(6, "packInt2x32({I2})", SAME)]),

    family(|scalar| scalar == BOOL, Any, &[op(2, "isnan({R})", SAME), op(2, "isinf({R})", SAME)]),
    family(|scalar| scalar == BOOL, Width(1), &[
        op(20, "{N1} < {N1}", SAME),
        op(14, "{N1} > {N1}", SAME),
        op(14, "{N1} <= {N1}", SAME),
        op(14, "{N1} >= {N1}", SAME),
        op(8, "{E1} == {E1}", SAME),
        op(8, "{E1} != {E1}", SAME),
        op(8, "({I1} & 1) == 0", SAME),
        op(3, "({I1} & 3) < 3", SAME),
        op(3, "float({R1}) * float({=0}) >= 0.0", Unbounded),
        op(14, "!{T}", SAME),
        op(4, "{T} ^^ {T}", SAME),
        op(5, "any({Bv})", SAME),
        op(5, "all({Bv})", SAME),
    ]),
    family(|scalar| scalar == BOOL, Vector, &[
        op(6, "lessThan({N}, {N})", SAME),
        op(6, "greaterThan({N}, {N})", SAME),
        op(6, "lessThanEqual({N}, {N})", SAME),
        op(6, "greaterThanEqual({N}, {N})", SAME),
        op(6, "equal({E}, {E})", SAME),
        op(6, "notEqual({E}, {E})", SAME),
        op(8, "not({T})", SAME),
    ]),

    family(Scalar::is_float, Any, &[
        op(2, "floor({T})", SAME),
        op(2, "ceil({T})", SAME),
        op(2, "trunc({T})", SAME),
        op(2, "fract({T})", SAME),
        op(1, "clamp(fract({T}), {#0}, {#1})", SAME),
        op(2, "mod({T}, {#4})", Sum(2)),
        op(1, "mod({T}, {T})", Unbounded),
        op(2, "step({T}, {T})", SAME),
        op(1, "step({T1}, {T})", SAME),
        op(4, "{T} / {T}", Unbounded),
        op(1, "{#1} / {T}", Unbounded),
        op(2, "{T} / {#4}", Scaled),
        op(1, "{T} / {#-0.5}", Scaled),
    ]),
    family(|scalar| scalar == FLOAT || scalar == HALF, Any, &[op(2, "roundEven({T})", SAME)]),
    family(|scalar| scalar == DOUBLE, Any, &[
        // lavapipe 22.3 may round a double of 1.5 to 1.
        op(1, "roundEven(floor({T}) + {#0.75})", Sum(2)),
        op(1, "roundEven({T})", Unbounded),
    ]),
    family(|scalar| scalar == HALF, Any, &[
        op(4, "fma({T}, {T}, {T})", Unbounded),
        op(4, "mix({T}, {T}, {T})", Unbounded),
        op(2, "sqrt(abs({T}))", Unbounded),
        op(2, "sin({T})", Unbounded),
    ]),
    family(wide_float, Any, &[
        op(6, "fma({T}, {T}, {T})", Product(1)),
        op(5, "mix({T}, {T}, {T})", Product(2)),
        op(2, "mix({T}, {T}, {T1})", Product(2)),
        op(1, "round(floor({T}) + {#0.25})", Sum(2)),
        op(1, "round(floor({T}) - {#0.25})", Sum(2)),
        op(1, "reflect({T}, {T})", Unbounded),
        op(1, "reflect({T}, floor({T} / {#4}))", Within(Grid { whole: 15, fraction: 2 })),
        op(1, "faceforward({T}, {T}, {T})", Within(Grid { whole: 5, fraction: 2 })),
        // The sum is never so small that a driver could flush the result.
        op(1, "ldexp({finite T} + {#0.25}, ({I} & 3) - 2)", Within(Grid { whole: 7, fraction: 4 })),
        op(2, "{T} / (abs({T}) + {#0.5})", FEW_ULP),
        op(1, "{T} / {#3}", FEW_ULP),
        op(2, "sqrt(abs({T}))", FEW_ULP),
        op(2, "inversesqrt(abs({T}) + {#0.5})", FEW_ULP),
        // No generated number cancels 0.13, so the vector is never zero.
        op(2, "normalize({T} + {#0.13})", FORMULA),
        op(1, "smoothstep({#-3}, {#7}, {T})", FORMULA),
        op(1, "smoothstep(-abs({T}), abs({T}) + {#1}, {T})", FORMULA),
        op(1, "refract(normalize({T} + {#0.13}), normalize({T} + {#0.13}), {#0.5})", FORMULA),
        op(1, "refract({T}, {T}, {T1})", Unbounded),
    ]),
    family(wide_float, Any, &[
        op(1, "modf({finite T}, {>T})", Within(Grid { whole: 0, fraction: 2 })),
        op(1, "frexp({finite T}, {>I})", Within(Grid { whole: 0, fraction: 8 })),
    ]).needs(Needs::SideEffects),
    family(Scalar::is_float, Width(1), &[op(10, "dot({Tn}, {Tn})", Product(2))]),
    family(wide_float, Width(1), &[
        op(1, "determinant({T22})", Cubic),
        op(1, "determinant({T33})", Cubic),
        op(1, "determinant({T44} + mat4(256.0))", FORMULA),
        op(3, "length({Tn})", FORMULA),
        op(2, "distance({Tn}, {Tn})", FORMULA),
    ]),
    family(Scalar::is_float, Width(3), &[op(6, "cross({T}, {T})", Product(1))]),
    family(Scalar::is_float, Vector, &[op(3, "{Tvr} * {Tv}", Product(2)), op(2, "{Tv} * {Trv}", Product(2))]),
    family(|scalar| scalar == FLOAT, Any, &[
        op(1, "sin({T})", Unbounded),
        op(1, "cos({T})", Unbounded),
        op(1, "sin({T} * 0.09375)", SINE),
        op(1, "cos({T} * 0.09375)", SINE),
        op(1, "tan({T} / 32.0)", TANGENT),
        op(1, "asin(clamp({T} / 8.0, -1.0, 1.0))", ARC),
        op(1, "acos(clamp({T} / 8.0, -1.0, 1.0))", ARC),
        op(1, "atan({T})", ARC),
        op(1, "atan({T} + 0.13, {T})", ARC),
        op(1, "sinh({T} / 4.0)", FORMULA),
        op(1, "cosh({T} / 4.0)", FORMULA),
        op(1, "tanh({T} / 4.0)", FORMULA),
        op(1, "asinh({T} / 4.0)", FORMULA),
        op(1, "acosh(abs({T}) + 1.25)", FORMULA),
        op(1, "atanh(clamp({T} / 8.0, -0.75, 0.75))", FORMULA),
        op(1, "exp({T})", EXPONENTIAL),
        op(1, "exp2({T})", EXPONENTIAL),
        op(1, "log(abs({T}) + 0.25)", EXPONENTIAL),
        op(1, "log2(abs({T}) + 0.25)", EXPONENTIAL),
        op(1, "pow(abs({T}) + 0.25, {T} / 8.0)", FORMULA),
        op(1, "pow(abs({T}) + 0.25, {@}(2.0))", FORMULA),
        op(1, "pow({@}(2.0), {T})", EXPONENTIAL),
        op(1, "radians({T})", FEW_ULP),
        op(1, "degrees({T})", FEW_ULP),
        op(1, "intBitsToFloat({I})", Unbounded),
        op(1, "uintBitsToFloat({U})", Unbounded),
        op(1, "intBitsToFloat(({I} & 0x00e00000) | 0x40000000)", Within(Grid { whole: 3, fraction: 1 })),
        op(1, "uintBitsToFloat(({U} & 0x80e00000u) | 0x40000000u)", Within(Grid { whole: 3, fraction: 1 })),
    ]),
    family(|scalar| scalar == FLOAT, Width(2), &[
        op(2, "unpackUnorm2x16({U1})", FEW_ULP),
        op(2, "unpackSnorm2x16({U1})", FEW_ULP),
        op(1, "unpackHalf2x16({U1})", Unbounded),
    ]),
    family(|scalar| scalar == FLOAT, Width(2), &[
        // Of a constant, lavapipe 22.3 unpacks the upper half as 0. The workgroup's number is 0 too, but no constant.
        op(2, "unpackHalf2x16(({U1} & 0x87008700u) | 0x40004000u | gl_WorkGroupID.x)", Within(Grid { whole: 3, fraction: 1 })),
    ]).needs(Needs::Workgroups),
    family(|scalar| scalar == FLOAT, Width(4), &[op(2, "unpackUnorm4x8({U1})", FEW_ULP), op(2, "unpackSnorm4x8({U1})", FEW_ULP)]),
    family(|scalar| scalar == DOUBLE, Width(1), &[
        op(4, "packDouble2x32(({U2} & uvec2(0u, 0x801c0000u)) | uvec2(0u, 0x40000000u))", Within(Grid { whole: 3, fraction: 1 })),
    ]),

    family(Scalar::is_float, Matrix, &[
        op(3, "{T} + {T}", Sum(1)),
        op(2, "{T} - {T}", Sum(1)),
        op(1, "{T1} - {T}", Sum(1)),
        op(2, "-{T}", SAME),
        op(2, "{T} * {T1}", Product(0)),
        op(1, "{T1} * {T}", Product(0)),
        op(1, "{T} / {#4}", Scaled),
        op(1, "{T} / {T}", Unbounded),
        op(5, "{Tvr} * {Tcv}", Product(2)),
        op(2, "matrixCompMult({T}, {T})", Product(0)),
        op(2, "outerProduct({Tr}, {Tc})", Product(0)),
        op(4, "transpose({Trc})", SAME),
    ]),
    family(wide_float, Square, &[op(4, "inverse({T} + {@}(256.0)) * {#256}", FORMULA)]),

    family(|scalar| scalar == FLOAT, Any, &[
        op(2, "dFdx({T})", Sum(1)),
        op(2, "dFdy({T})", Sum(1)),
        op(2, "fwidth({T})", Sum(2)),
    ]).needs(Needs::Derivatives),
    family(|scalar| scalar == FLOAT, Any, &[
        op(1, "dFdxFine({T})", Sum(1)),
        op(1, "dFdyFine({T})", Sum(1)),
        op(1, "fwidthFine({T})", Sum(2)),
    ]).needs(Needs::FineDerivatives),
    family(|scalar| scalar == FLOAT, Any, &[
        op(1, "dFdxCoarse({T})", Sum(1)),
        op(1, "dFdyCoarse({T})", Sum(1)),
        op(1, "fwidthCoarse({T})", Sum(2)),
    ]).needs(Needs::CoarseDerivatives),
    family(|scalar| scalar == FLOAT, Width(4), &[
        op(30, "texture({picture}, {F2})", Unbounded),
        op(10, "texture({picture}, {F2}, {F1})", Unbounded),
        op(10, "textureProj({picture}, {F3})", Unbounded),
    ]).needs(Needs::ImplicitLod),
    family(|scalar| scalar == FLOAT, Width(4), &[
        op(20, "textureLod({picture}, {F2}, {F1})", Unbounded),
        op(10, "textureLodOffset({picture}, {F2}, {F1}, ivec2(1, -2))", Unbounded),
        op(10, "textureGrad({picture}, {F2}, {F2}, {F2})", Unbounded),
        op(10, "textureGather({picture}, {F2}, 1)", Unbounded),
        op(20, "texelFetch({picture}, {I2} & 3, 0)", FEW_ULP),
    ]).needs(Needs::Textures),
    family(|scalar| scalar == FLOAT, Width(1), &[op(15, "textureLod({picture}, {F2}, 0.0).y", Unbounded)]).needs(Needs::Textures),
    family(|scalar| scalar == INT, Width(2), &[op(6, "textureSize({picture}, {I1} & 1)", SAME)]).needs(Needs::Textures),

    family(|scalar| scalar.bits == 32, Any, &[
        op(4, "subgroupBroadcast({T}, 0u)", SAME),
        op(2, "subgroupShuffleXor({T}, 0u)", SAME),
    ]).needs(Needs::LoneSubgroup),
    family(|scalar| scalar == FLOAT, Any, &[op(2, "subgroupMul({T})", SAME), op(2, "subgroupExclusiveMul({T})", SAME)]).needs(Needs::LoneSubgroup),
    family(|scalar| scalar.bits == 32, Any, &[
        op(2, "subgroupBroadcast({T}, 2u)", SAME),
        op(2, "subgroupShuffle({T}, (gl_SubgroupInvocationID + 1u) % gl_SubgroupSize)", SAME),
        op(2, "subgroupShuffleXor({T}, 3u)", SAME),
        op(1, "subgroupQuadBroadcast({T}, 1u)", SAME),
        op(1, "subgroupQuadSwapHorizontal({T})", SAME),
        op(1, "subgroupQuadSwapVertical({T})", SAME),
        op(1, "subgroupQuadSwapDiagonal({T})", SAME),
    ]).needs(Needs::WholeSubgroup),
    // These are defined whichever invocations are active. A sum has up to 16 terms.
    family(|scalar| scalar.bits == 32, Any, &[
        op(4, "subgroupBroadcastFirst({T})", SAME),
        op(2, "subgroupShuffle({T}, gl_SubgroupInvocationID)", SAME),
    ]).needs(Needs::Subgroups),
    family(|scalar| scalar.bits == 32 && number(scalar), Any, &[
        op(4, "subgroupAdd({T})", Sum(4)),
        op(2, "subgroupMin({T})", SAME),
        op(2, "subgroupInclusiveMax({T})", SAME),
        op(2, "subgroupInclusiveAdd({T})", Sum(4)),
        op(2, "subgroupExclusiveAdd({T})", Sum(4)),
    ]).needs(Needs::Subgroups),
    family(|scalar| scalar.bits == 32 && !scalar.is_float(), Any, &[
        op(2, "subgroupOr({T})", SAME),
        op(2, "subgroupInclusiveXor({T})", SAME),
        op(2, "subgroupExclusiveAnd({T})", SAME),
    ]).needs(Needs::Subgroups),
    family(word, Any, &[
        op(2, "subgroupMul({T})", SAME),
        op(2, "subgroupExclusiveMul({T})", SAME),
        op(2, "subgroupExclusiveMin({T})", SAME),
        op(2, "subgroupExclusiveMax({T})", SAME),
    ]).needs(Needs::Subgroups),
    family(|scalar| scalar == BOOL, Width(1), &[
        op(6, "subgroupElect()", SAME),
        op(6, "subgroupAll({T})", SAME),
        op(6, "subgroupAny({T})", SAME),
        op(4, "subgroupAllEqual({In})", SAME),
        op(4, "subgroupBallotBitExtract(subgroupBallot({T}), 0u)", SAME),
        op(2, "subgroupInverseBallot(subgroupBallot({T}))", SAME),
    ]).needs(Needs::Subgroups),
    family(|scalar| scalar == UINT, Width(1), &[
        op(6, "subgroupBallotBitCount(subgroupBallot({B}))", SAME),
        op(2, "subgroupBallotExclusiveBitCount(subgroupBallot({B}))", SAME),
        op(2, "subgroupBallotInclusiveBitCount(subgroupBallot({B}))", SAME),
        op(1, "subgroupBallotFindLSB(subgroupBallot(true))", SAME),
        op(1, "subgroupBallotFindMSB(subgroupBallot(true))", SAME),
    ]).needs(Needs::Subgroups),
    family(|scalar| scalar == UINT, Width(4), &[op(10, "subgroupBallot({B1})", SAME)]).needs(Needs::Subgroups),
];
