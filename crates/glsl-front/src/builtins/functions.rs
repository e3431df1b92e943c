//! The table of built-in functions, but for those that take a texture or an image.

use glsl_dialect::Extension::*;
use glsl_dialect::{Availability, Scope};
use glsl_ir::Intrinsic::*;
use glsl_ir::Scalar::{self, F16, F32, F64, I8, I16, I32, I64, U8, U16, U32, U64};
use glsl_ir::ops::Shapes;
use glsl_ir::{Op, Type};

use super::function::Action::{self, *};
use super::function::Passing;
use super::rows::{Form, Row, Scalars, Slot, scalars, slots};
use glsl_dialect::available::*;
use glsl_dialect::stage::*;

/// A row reads: `<scalars of T, shapes of T>`, parameters, result, where it exists, and what a call builds.
macro_rules! functions {
    ($($($name:literal)|+ {
        $($(<$scalars:ident, $shapes:ident>)? ($($parameter:expr),*) -> $result:expr, $scope:expr, $action:expr;)+
    })*) => {
        /// All names, with spaces between them.
        pub(super) const NAMES: &str = concat!($($($name, " ",)+)*);

        /// The rows of the function `name`.
        pub(super) fn named(name: &str) -> Option<&'static [Row]> {
            Some(match name {
                $($($name)|+ => const {
                    &[$(Row {
                        scalars: [$($scalars,)? 0][0],
                        shapes: [$(Shapes::$shapes,)? Shapes::All][0],
                        parameters: slots(&[$($parameter),*]),
                        result: $result,
                        scope: $scope.scope(),
                        action: $action,
                    }),+]
                },)*
                _ => return None,
            })
        }
    };
}

const BOOLEANS: Scalars = scalars(&[Scalar::Bool]);
const FLOAT32: Scalars = scalars(&[F32]);
const SINGLES: Scalars = scalars(&[F16, F32]);
const FLOATS: Scalars = scalars(&[F16, F32, F64]);
const WIDE_FLOATS: Scalars = scalars(&[F32, F64]);
const SIGNED: Scalars = scalars(&[I8, I16, I32, I64]);
const WHOLE: Scalars = SIGNED | scalars(&[U8, U16, U32, U64]);
const WORDS: Scalars = scalars(&[I32, U32]);
const NARROW: Scalars = scalars(&[I8, I16, U8, U16]);
const LONGS: Scalars = scalars(&[I64, U64]);
const ALL_32: Scalars = WORDS | FLOAT32;
const NUMBERS: Scalars = WHOLE | FLOATS;
const BITS: Scalars = WHOLE | BOOLEANS;
const ANY: Scalars = NUMBERS | BOOLEANS;
const OF_I16: Scalars = scalars(&[I16]);
const OF_U16: Scalars = scalars(&[U16]);
const OF_F16: Scalars = scalars(&[F16]);
const OF_I32: Scalars = scalars(&[I32]);
const OF_U32: Scalars = scalars(&[U32]);
const OF_I64: Scalars = scalars(&[I64]);
const OF_U64: Scalars = scalars(&[U64]);
const OF_F64: Scalars = scalars(&[F64]);

const fn value(form: Form) -> Slot {
    Slot { form, passing: Passing::In }
}

const fn out(slot: Slot) -> Slot {
    Slot { passing: Passing::Out, ..slot }
}

const fn shaped(scalar: Scalar) -> Slot {
    value(Form::Shaped(scalar))
}

const fn vector(scalar: Scalar, size: u8) -> Slot {
    value(Form::Fixed(Type::vector(scalar, size)))
}

const fn one(scalar: Scalar) -> Slot {
    vector(scalar, 1)
}

const T: Slot = value(Form::Same);
const PLACE: Slot = Slot { passing: Passing::Place, ..T };
const PART: Slot = value(Form::Part);
const BOOLS: Slot = shaped(Scalar::Bool);
const INTS: Slot = shaped(I32);
const VOID: Slot = value(Form::Fixed(Type::VOID));
const COUNTER: Slot = value(Form::Fixed(Type::ATOMIC_COUNTER));
const BOOL: Slot = one(Scalar::Bool);
const INT: Slot = one(I32);
const UINT: Slot = one(U32);
const VEC2: Slot = vector(F32, 2);
const VEC4: Slot = vector(F32, 4);
const BALLOT: Slot = vector(U32, 4);
const BITCAST: Action = Highp(Op::Bitcast);

/// Drivers have these for `int` before GLSL 1.30 too, and shaders rely on it.
const INTEGER_BASICS: Availability = since(110, 300);
const PACK_2X16: Availability = since(420, 300).or(&[ArbShadingLanguagePacking]);
const PACK_UNORM_2X16: Availability = since(400, 300).or(&[ArbShadingLanguagePacking, ArbGpuShader5]);
const PACK_4X8: Availability = BIT_FIELDS.or(&[ArbShadingLanguagePacking]);
const INTEGER_MIX: Availability = since(450, 310).or(&[ExtShaderIntegerMix, ArbEs31Compatibility]);
const DERIVATIVES: Scope = since(110, 300).or(&[OesStandardDerivatives]).only(FRAGMENT);
const DERIVATIVE_CONTROL: Scope = desktop(450).or(&[ArbDerivativeControl]).only(FRAGMENT);
const INTERPOLATION: Scope = since(400, 320).or(&[ArbGpuShader5, OesShaderMultisampleInterpolation]).only(FRAGMENT);
const NOISE: Availability = desktop(110).opengl_only();
const TRINARY: Availability = with(&[AmdShaderTrinaryMinmax]);
const STREAMS: Scope = desktop(400).or(&[ArbGpuShader5]).only(GEOMETRY);
const ATOMICS: Availability = COMPUTE_SHADERS.or(&[ArbShaderStorageBufferObject]);
const LONG_ATOMICS: Availability = with(&[ExtShaderAtomicInt64]);
const FLOAT_ATOMICS: Availability = with(&[ExtShaderAtomicFloat]);
const COUNTER_OPS: Availability = with(&[ArbShaderAtomicCounterOps]);
const GROUP_VOTE: Availability = with(&[ArbShaderGroupVote]);
const VOTE: Availability = with(&[KhrShaderSubgroupVote]);
const SHUFFLE: Availability = with(&[KhrShaderSubgroupShuffle]);
const RELATIVE: Availability = with(&[KhrShaderSubgroupShuffleRelative]);
const ARITHMETIC: Availability = with(&[KhrShaderSubgroupArithmetic]);
const CLUSTERED: Availability = with(&[KhrShaderSubgroupClustered]);
const QUAD: Availability = with(&[KhrShaderSubgroupQuad]);

functions! {
    // Angles and powers.
    "radians" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Radians); }
    "degrees" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Degrees); }
    "sin" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Sin); }
    "cos" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Cos); }
    "tan" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Tan); }
    "asin" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Asin); }
    "acos" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Acos); }
    "atan" {
        <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Atan);
        <SINGLES, Lanes>(T, T) -> T, ALWAYS, Apply(Op::Atan2);
    }
    "sinh" { <SINGLES, Lanes>(T) -> T, V130, Apply(Op::Sinh); }
    "cosh" { <SINGLES, Lanes>(T) -> T, V130, Apply(Op::Cosh); }
    "tanh" { <SINGLES, Lanes>(T) -> T, V130, Apply(Op::Tanh); }
    "asinh" { <SINGLES, Lanes>(T) -> T, V130, Apply(Op::Asinh); }
    "acosh" { <SINGLES, Lanes>(T) -> T, V130, Apply(Op::Acosh); }
    "atanh" { <SINGLES, Lanes>(T) -> T, V130, Apply(Op::Atanh); }
    "pow" { <SINGLES, Lanes>(T, T) -> T, ALWAYS, Apply(Op::Pow); }
    "exp" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Exp); }
    "log" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Log); }
    "exp2" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Exp2); }
    "log2" { <SINGLES, Lanes>(T) -> T, ALWAYS, Apply(Op::Log2); }
    "sqrt" { <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Sqrt); }
    "inversesqrt" { <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Rsq); }

    // Common functions.
    "abs" {
        <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Abs);
        <SIGNED, Lanes>(T) -> T, INTEGER_BASICS, Apply(Op::Abs);
    }
    "sign" {
        <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Sign);
        <SIGNED, Lanes>(T) -> T, INTEGER_BASICS, Apply(Op::Sign);
    }
    "floor" { <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Floor); }
    "ceil" { <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Ceil); }
    "fract" { <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Fract); }
    "trunc" { <FLOATS, Lanes>(T) -> T, V130, Apply(Op::Trunc); }
    "roundEven" { <FLOATS, Lanes>(T) -> T, V130, Apply(Op::RoundEven); }
    "round" { <FLOATS, Lanes>(T) -> T, INTEGERS, Apply(Op::Round); }
    "truncate" { <FLOAT32, Lanes>(T) -> T, SHADER4, Apply(Op::Trunc); }
    "mod" {
        <FLOATS, Lanes>(T, T) -> T, ALWAYS, Apply(Op::Mod);
        <FLOATS, Lanes>(T, PART) -> T, ALWAYS, Apply(Op::Mod);
    }
    "modf" { <FLOATS, Lanes>(T, out(T)) -> T, V130, Modf; }
    "min" {
        <FLOATS, Lanes>(T, T) -> T, ALWAYS, Apply(Op::Min);
        <FLOATS, Lanes>(T, PART) -> T, ALWAYS, Apply(Op::Min);
        <WHOLE, Lanes>(T, T) -> T, INTEGER_BASICS, Apply(Op::Min);
        <WHOLE, Lanes>(T, PART) -> T, INTEGER_BASICS, Apply(Op::Min);
    }
    "max" {
        <FLOATS, Lanes>(T, T) -> T, ALWAYS, Apply(Op::Max);
        <FLOATS, Lanes>(T, PART) -> T, ALWAYS, Apply(Op::Max);
        <WHOLE, Lanes>(T, T) -> T, INTEGER_BASICS, Apply(Op::Max);
        <WHOLE, Lanes>(T, PART) -> T, INTEGER_BASICS, Apply(Op::Max);
    }
    "clamp" {
        <FLOATS, Lanes>(T, T, T) -> T, ALWAYS, Apply(Op::Clamp);
        <FLOATS, Lanes>(T, PART, PART) -> T, ALWAYS, Apply(Op::Clamp);
        <WHOLE, Lanes>(T, T, T) -> T, INTEGER_BASICS, Apply(Op::Clamp);
        <WHOLE, Lanes>(T, PART, PART) -> T, INTEGER_BASICS, Apply(Op::Clamp);
    }
    "mix" {
        <FLOATS, Lanes>(T, T, PART) -> T, ALWAYS, Apply(Op::Lrp);
        <FLOATS, Lanes>(T, T, T) -> T, ALWAYS, Apply(Op::Lrp);
        <FLOATS, Lanes>(T, T, BOOLS) -> T, V130, Reversed(Op::Csel);
        <BITS, Lanes>(T, T, BOOLS) -> T, INTEGER_MIX, Reversed(Op::Csel);
        <LONGS, Lanes>(T, T, BOOLS) -> T, INT64, Reversed(Op::Csel);
    }
    "step" {
        <FLOATS, Lanes>(T, T) -> T, ALWAYS, Apply(Op::Step);
        <FLOATS, Lanes>(PART, T) -> T, ALWAYS, Apply(Op::Step);
    }
    "smoothstep" {
        <FLOATS, Lanes>(T, T, T) -> T, ALWAYS, Apply(Op::Smoothstep);
        <FLOATS, Lanes>(PART, PART, T) -> T, ALWAYS, Apply(Op::Smoothstep);
    }
    "isnan" { <FLOATS, Lanes>(T) -> BOOLS, V130, Apply(Op::IsNan); }
    "isinf" { <FLOATS, Lanes>(T) -> BOOLS, V130, Apply(Op::IsInf); }
    "fma" {
        <FLOATS, Lanes>(T, T, T) -> T, SHADER5, Apply(Op::Fma);
        <OF_F64, Lanes>(T, T, T) -> T, DOUBLES, Apply(Op::Fma);
    }
    "frexp" {
        <FLOATS, Lanes>(T, out(INTS)) -> T, BIT_FIELDS, Frexp;
        <OF_F64, Lanes>(T, out(INTS)) -> T, DOUBLES, Frexp;
        <OF_F16, Lanes>(T, out(shaped(I16))) -> T, INT16, Frexp;
    }
    "ldexp" {
        <FLOATS, Lanes>(T, INTS) -> T, BIT_FIELDS, Highp(Op::Ldexp);
        <OF_F64, Lanes>(T, INTS) -> T, DOUBLES, Highp(Op::Ldexp);
    }
    "min3" { <NUMBERS, Lanes>(T, T, T) -> T, TRINARY, Twice(Op::Min); }
    "max3" { <NUMBERS, Lanes>(T, T, T) -> T, TRINARY, Twice(Op::Max); }
    "mid3" { <NUMBERS, Lanes>(T, T, T) -> T, TRINARY, Median; }

    // The same bits as another type.
    "floatBitsToInt" { <FLOAT32, Lanes>(T) -> shaped(I32), BIT_ENCODING, BITCAST; }
    "floatBitsToUint" { <FLOAT32, Lanes>(T) -> shaped(U32), BIT_ENCODING, BITCAST; }
    "intBitsToFloat" { <OF_I32, Lanes>(T) -> shaped(F32), BIT_ENCODING, BITCAST; }
    "uintBitsToFloat" { <OF_U32, Lanes>(T) -> shaped(F32), BIT_ENCODING, BITCAST; }
    "doubleBitsToInt64" { <OF_F64, Lanes>(T) -> shaped(I64), INT64, BITCAST; }
    "doubleBitsToUint64" { <OF_F64, Lanes>(T) -> shaped(U64), INT64, BITCAST; }
    "int64BitsToDouble" { <OF_I64, Lanes>(T) -> shaped(F64), INT64, BITCAST; }
    "uint64BitsToDouble" { <OF_U64, Lanes>(T) -> shaped(F64), INT64, BITCAST; }
    "halfBitsToInt16" | "float16BitsToInt16" { <OF_F16, Lanes>(T) -> shaped(I16), INT16, BITCAST; }
    "halfBitsToUint16" | "float16BitsToUint16" { <OF_F16, Lanes>(T) -> shaped(U16), INT16, BITCAST; }
    "int16BitsToHalf" | "int16BitsToFloat16" { <OF_I16, Lanes>(T) -> shaped(F16), FLOAT16, BITCAST; }
    "uint16BitsToHalf" | "uint16BitsToFloat16" { <OF_U16, Lanes>(T) -> shaped(F16), FLOAT16, BITCAST; }
    "packDouble2x32" { (vector(U32, 2)) -> one(F64), DOUBLES, BITCAST; }
    "unpackDouble2x32" { (one(F64)) -> vector(U32, 2), DOUBLES, BITCAST; }
    "packInt2x32" { (vector(I32, 2)) -> one(I64), INT64, BITCAST; }
    "unpackInt2x32" { (one(I64)) -> vector(I32, 2), INT64, BITCAST; }
    "packUint2x32" { (vector(U32, 2)) -> one(U64), INT64, BITCAST; }
    "unpackUint2x32" { (one(U64)) -> vector(U32, 2), INT64, BITCAST; }
    "packFloat2x16" { (vector(F16, 2)) -> one(U32), FLOAT16, BITCAST; }
    "unpackFloat2x16" { (one(U32)) -> vector(F16, 2), FLOAT16, BITCAST; }
    "packInt2x16" { (vector(I16, 2)) -> one(I32), INT16, BITCAST; }
    "unpackInt2x16" { (one(I32)) -> vector(I16, 2), INT16, BITCAST; }
    "packUint2x16" { (vector(U16, 2)) -> one(U32), INT16, BITCAST; }
    "unpackUint2x16" { (one(U32)) -> vector(U16, 2), INT16, BITCAST; }
    "packInt4x16" { (vector(I16, 4)) -> one(I64), INT16, BITCAST; }
    "unpackInt4x16" { (one(I64)) -> vector(I16, 4), INT16, BITCAST; }
    "packUint4x16" { (vector(U16, 4)) -> one(U64), INT16, BITCAST; }
    "unpackUint4x16" { (one(U64)) -> vector(U16, 4), INT16, BITCAST; }
    "pack16" {
        (vector(I8, 2)) -> one(I16), INT8, BITCAST;
        (vector(U8, 2)) -> one(U16), INT8, BITCAST;
    }
    "pack32" {
        (vector(I8, 4)) -> one(I32), INT8, BITCAST;
        (vector(U8, 4)) -> one(U32), INT8, BITCAST;
        (vector(I16, 2)) -> one(I32), INT16, BITCAST;
        (vector(U16, 2)) -> one(U32), INT16, BITCAST;
    }
    "pack64" {
        (vector(I16, 4)) -> one(I64), INT16, BITCAST;
        (vector(U16, 4)) -> one(U64), INT16, BITCAST;
        (vector(I32, 2)) -> one(I64), INT64, BITCAST;
        (vector(U32, 2)) -> one(U64), INT64, BITCAST;
    }
    "unpack8" {
        (one(I16)) -> vector(I8, 2), INT8, BITCAST;
        (one(U16)) -> vector(U8, 2), INT8, BITCAST;
        (one(I32)) -> vector(I8, 4), INT8, BITCAST;
        (one(U32)) -> vector(U8, 4), INT8, BITCAST;
    }
    "unpack16" {
        (one(I32)) -> vector(I16, 2), INT16, BITCAST;
        (one(U32)) -> vector(U16, 2), INT16, BITCAST;
        (one(I64)) -> vector(I16, 4), INT16, BITCAST;
        (one(U64)) -> vector(U16, 4), INT16, BITCAST;
    }
    "unpack32" {
        (one(I64)) -> vector(I32, 2), INT64, BITCAST;
        (one(U64)) -> vector(U32, 2), INT64, BITCAST;
    }

    // Packing floats.
    "packUnorm2x16" { (VEC2) -> UINT, PACK_UNORM_2X16, Highp(Op::PackUnorm2x16); }
    "unpackUnorm2x16" { (UINT) -> VEC2, PACK_UNORM_2X16, Highp(Op::UnpackUnorm2x16); }
    "packSnorm2x16" { (VEC2) -> UINT, PACK_2X16, Highp(Op::PackSnorm2x16); }
    "unpackSnorm2x16" { (UINT) -> VEC2, PACK_2X16, Highp(Op::UnpackSnorm2x16); }
    "packHalf2x16" { (VEC2) -> UINT, PACK_2X16, Highp(Op::PackHalf2x16); }
    "unpackHalf2x16" { (UINT) -> VEC2, PACK_2X16, Highp(Op::UnpackHalf2x16); }
    "packUnorm4x8" { (VEC4) -> UINT, PACK_4X8, Highp(Op::PackUnorm4x8); }
    "unpackUnorm4x8" { (UINT) -> VEC4, PACK_4X8, Highp(Op::UnpackUnorm4x8); }
    "packSnorm4x8" { (VEC4) -> UINT, PACK_4X8, Highp(Op::PackSnorm4x8); }
    "unpackSnorm4x8" { (UINT) -> VEC4, PACK_4X8, Highp(Op::UnpackSnorm4x8); }

    // Geometry.
    "length" { <FLOATS, Lanes>(T) -> PART, ALWAYS, Apply(Op::Length); }
    "distance" { <FLOATS, Lanes>(T, T) -> PART, ALWAYS, Apply(Op::Distance); }
    "dot" { <FLOATS, Lanes>(T, T) -> PART, ALWAYS, Apply(Op::Dot); }
    "cross" { <FLOATS, Three>(T, T) -> T, ALWAYS, Apply(Op::Cross); }
    "normalize" { <FLOATS, Lanes>(T) -> T, ALWAYS, Apply(Op::Normalize); }
    "faceforward" { <FLOATS, Lanes>(T, T, T) -> T, ALWAYS, Apply(Op::FaceForward); }
    "reflect" { <FLOATS, Lanes>(T, T) -> T, ALWAYS, Apply(Op::Reflect); }
    "refract" { <FLOATS, Lanes>(T, T, PART) -> T, ALWAYS, Apply(Op::Refract); }
    "ftransform" { () -> VEC4, COMPATIBILITY.only(VERTEX), FixedTransform; }

    // Matrices.
    "matrixCompMult" { <FLOATS, Matrix>(T, T) -> T, ALWAYS, Apply(Op::Mul); }
    "outerProduct" { <FLOATS, Vector>(T, value(Form::AnyVector)) -> value(Form::Outer), V120, Apply(Op::OuterProduct); }
    "transpose" { <FLOATS, Matrix>(T) -> value(Form::Transposed), V120, Apply(Op::Transpose); }
    "determinant" { <FLOATS, Square>(T) -> PART, since(150, 300), Apply(Op::Determinant); }
    "inverse" { <FLOATS, Square>(T) -> T, since(140, 300), Apply(Op::Inverse); }

    // Comparisons.
    "lessThan" { <NUMBERS, Vector>(T, T) -> BOOLS, ALWAYS, Apply(Op::Less); }
    "lessThanEqual" { <NUMBERS, Vector>(T, T) -> BOOLS, ALWAYS, Apply(Op::LessEqual); }
    "greaterThan" { <NUMBERS, Vector>(T, T) -> BOOLS, ALWAYS, Reversed(Op::Less); }
    "greaterThanEqual" { <NUMBERS, Vector>(T, T) -> BOOLS, ALWAYS, Reversed(Op::LessEqual); }
    "equal" { <ANY, Vector>(T, T) -> BOOLS, ALWAYS, Apply(Op::Equal); }
    "notEqual" { <ANY, Vector>(T, T) -> BOOLS, ALWAYS, Apply(Op::NotEqual); }
    "any" { <BOOLEANS, Vector>(T) -> BOOL, ALWAYS, Apply(Op::Any); }
    "all" { <BOOLEANS, Vector>(T) -> BOOL, ALWAYS, Apply(Op::All); }
    "not" { <BOOLEANS, Vector>(T) -> T, ALWAYS, Apply(Op::Not); }

    // Integers.
    "uaddCarry" { <OF_U32, Lanes>(T, T, out(T)) -> T, BIT_FIELDS, WithOverflow(Op::Add, Op::Carry); }
    "usubBorrow" { <OF_U32, Lanes>(T, T, out(T)) -> T, BIT_FIELDS, WithOverflow(Op::Sub, Op::Borrow); }
    "umulExtended" { <OF_U32, Lanes>(T, T, out(T), out(T)) -> VOID, BIT_FIELDS, MultiplyExtended; }
    "imulExtended" { <OF_I32, Lanes>(T, T, out(T), out(T)) -> VOID, BIT_FIELDS, MultiplyExtended; }
    "bitfieldExtract" {
        <WORDS, Lanes>(T, INT, INT) -> T, BIT_FIELDS, Apply(Op::BitfieldExtract);
        <NARROW, Lanes>(T, INT, INT) -> T, BIT_FIELDS, Widened(Op::BitfieldExtract);
    }
    "bitfieldInsert" {
        <WORDS, Lanes>(T, T, INT, INT) -> T, BIT_FIELDS, Apply(Op::BitfieldInsert);
        <NARROW, Lanes>(T, T, INT, INT) -> T, BIT_FIELDS, Widened(Op::BitfieldInsert);
    }
    "bitfieldReverse" {
        <WORDS, Lanes>(T) -> T, BIT_FIELDS, Highp(Op::BitReverse);
        <NARROW, Lanes>(T) -> T, BIT_FIELDS, Widened(Op::BitReverse);
    }
    "bitCount" {
        <WORDS, Lanes>(T) -> INTS, BIT_FIELDS, Apply(Op::BitCount);
        <NARROW, Lanes>(T) -> value(Form::Signed), BIT_FIELDS, Widened(Op::BitCount);
    }
    "findLSB" {
        <WORDS, Lanes>(T) -> INTS, BIT_FIELDS, Apply(Op::FindLsb);
        <NARROW, Lanes>(T) -> value(Form::Signed), BIT_FIELDS, Widened(Op::FindLsb);
    }
    "findMSB" {
        <WORDS, Lanes>(T) -> INTS, BIT_FIELDS, Highp(Op::FindMsb);
        <NARROW, Lanes>(T) -> value(Form::Signed), BIT_FIELDS, Widened(Op::FindMsb);
    }

    // Fragments.
    "dFdx" { <SINGLES, Lanes>(T) -> T, DERIVATIVES, Apply(Op::Dfdx); }
    "dFdy" { <SINGLES, Lanes>(T) -> T, DERIVATIVES, Apply(Op::Dfdy); }
    "fwidth" { <SINGLES, Lanes>(T) -> T, DERIVATIVES, Apply(Op::Fwidth); }
    "dFdxFine" { <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdxFine); }
    "dFdyFine" { <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdyFine); }
    "fwidthFine" { <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::FwidthFine); }
    "dFdxCoarse" { <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdxCoarse); }
    "dFdyCoarse" { <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdyCoarse); }
    "fwidthCoarse" { <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::FwidthCoarse); }
    "interpolateAtCentroid" { <SINGLES, Lanes>(PLACE) -> T, INTERPOLATION, Run(InterpolateAtCentroid); }
    "interpolateAtSample" { <SINGLES, Lanes>(PLACE, INT) -> T, INTERPOLATION, Run(InterpolateAtSample); }
    "interpolateAtOffset" { <SINGLES, Lanes>(PLACE, VEC2) -> T, INTERPOLATION, Run(InterpolateAtOffset); }
    "helperInvocationEXT" { () -> BOOL, with(&[ExtDemoteToHelperInvocation]).only(FRAGMENT), Run(IsHelperInvocation); }

    // Noise.
    "noise1" { <FLOAT32, Lanes>(T) -> vector(F32, 1), NOISE, Noise; }
    "noise2" { <FLOAT32, Lanes>(T) -> vector(F32, 2), NOISE, Noise; }
    "noise3" { <FLOAT32, Lanes>(T) -> vector(F32, 3), NOISE, Noise; }
    "noise4" { <FLOAT32, Lanes>(T) -> vector(F32, 4), NOISE, Noise; }

    // Primitives.
    "EmitVertex" { () -> VOID, ALWAYS.only(GEOMETRY), Run(EmitVertex); }
    "EndPrimitive" { () -> VOID, ALWAYS.only(GEOMETRY), Run(EndPrimitive); }
    "EmitStreamVertex" { (INT) -> VOID, STREAMS, Run(EmitStreamVertex); }
    "EndStreamPrimitive" { (INT) -> VOID, STREAMS, Run(EndStreamPrimitive); }

    // Barriers.
    "barrier" { () -> VOID, ALWAYS.only(CONTROL | COMPUTE), Run(Barrier); }
    "memoryBarrier" { () -> VOID, IMAGES.or(&[ArbComputeShader]), Run(MemoryBarrier); }
    "memoryBarrierAtomicCounter" { () -> VOID, COMPUTE_SHADERS, Run(MemoryBarrierAtomicCounter); }
    "memoryBarrierBuffer" { () -> VOID, COMPUTE_SHADERS, Run(MemoryBarrierBuffer); }
    "memoryBarrierImage" { () -> VOID, COMPUTE_SHADERS, Run(MemoryBarrierImage); }
    "memoryBarrierShared" { () -> VOID, ALWAYS.only(COMPUTE), Run(MemoryBarrierShared); }
    "groupMemoryBarrier" { () -> VOID, ALWAYS.only(COMPUTE), Run(GroupMemoryBarrier); }
    "subgroupBarrier" { () -> VOID, SUBGROUPS, Run(SubgroupBarrier); }
    "subgroupMemoryBarrier" { () -> VOID, SUBGROUPS, Run(SubgroupMemoryBarrier); }
    "subgroupMemoryBarrierBuffer" { () -> VOID, SUBGROUPS, Run(SubgroupMemoryBarrierBuffer); }
    "subgroupMemoryBarrierImage" { () -> VOID, SUBGROUPS, Run(SubgroupMemoryBarrierImage); }
    "subgroupMemoryBarrierShared" { () -> VOID, SUBGROUPS.only(COMPUTE), Run(SubgroupMemoryBarrierShared); }

    // Atomics.
    "atomicAdd" {
        <WORDS, One>(PLACE, T) -> T, ATOMICS, Run(AtomicAdd);
        <LONGS, One>(PLACE, T) -> T, LONG_ATOMICS, Run(AtomicAdd);
        <WIDE_FLOATS, One>(PLACE, T) -> T, FLOAT_ATOMICS, Run(AtomicAdd);
    }
    "atomicMin" {
        <WORDS, One>(PLACE, T) -> T, ATOMICS, Run(AtomicMin);
        <LONGS, One>(PLACE, T) -> T, LONG_ATOMICS, Run(AtomicMin);
    }
    "atomicMax" {
        <WORDS, One>(PLACE, T) -> T, ATOMICS, Run(AtomicMax);
        <LONGS, One>(PLACE, T) -> T, LONG_ATOMICS, Run(AtomicMax);
    }
    "atomicAnd" {
        <WORDS, One>(PLACE, T) -> T, ATOMICS, Run(AtomicAnd);
        <LONGS, One>(PLACE, T) -> T, LONG_ATOMICS, Run(AtomicAnd);
    }
    "atomicOr" {
        <WORDS, One>(PLACE, T) -> T, ATOMICS, Run(AtomicOr);
        <LONGS, One>(PLACE, T) -> T, LONG_ATOMICS, Run(AtomicOr);
    }
    "atomicXor" {
        <WORDS, One>(PLACE, T) -> T, ATOMICS, Run(AtomicXor);
        <LONGS, One>(PLACE, T) -> T, LONG_ATOMICS, Run(AtomicXor);
    }
    "atomicExchange" {
        <WORDS, One>(PLACE, T) -> T, ATOMICS, Run(AtomicExchange);
        <LONGS, One>(PLACE, T) -> T, LONG_ATOMICS, Run(AtomicExchange);
        <WIDE_FLOATS, One>(PLACE, T) -> T, FLOAT_ATOMICS, Run(AtomicExchange);
    }
    "atomicCompSwap" {
        <WORDS, One>(PLACE, T, T) -> T, ATOMICS, Run(AtomicCompSwap);
        <LONGS, One>(PLACE, T, T) -> T, LONG_ATOMICS, Run(AtomicCompSwap);
    }
    "atomicCounter" { (COUNTER) -> UINT, COUNTERS, Run(CounterRead); }
    "atomicCounterIncrement" { (COUNTER) -> UINT, COUNTERS, Run(CounterIncrement); }
    "atomicCounterDecrement" { (COUNTER) -> UINT, COUNTERS, Run(CounterDecrement); }
    "atomicCounterAdd" { (COUNTER, UINT) -> UINT, desktop(460), Run(AtomicAdd); }
    "atomicCounterSubtract" { (COUNTER, UINT) -> UINT, desktop(460), Run(CounterSubtract); }
    "atomicCounterMin" { (COUNTER, UINT) -> UINT, desktop(460), Run(AtomicMin); }
    "atomicCounterMax" { (COUNTER, UINT) -> UINT, desktop(460), Run(AtomicMax); }
    "atomicCounterAnd" { (COUNTER, UINT) -> UINT, desktop(460), Run(AtomicAnd); }
    "atomicCounterOr" { (COUNTER, UINT) -> UINT, desktop(460), Run(AtomicOr); }
    "atomicCounterXor" { (COUNTER, UINT) -> UINT, desktop(460), Run(AtomicXor); }
    "atomicCounterExchange" { (COUNTER, UINT) -> UINT, desktop(460), Run(AtomicExchange); }
    "atomicCounterCompSwap" { (COUNTER, UINT, UINT) -> UINT, desktop(460), Run(AtomicCompSwap); }
    "atomicCounterAddARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(AtomicAdd); }
    "atomicCounterSubtractARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(CounterSubtract); }
    "atomicCounterMinARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(AtomicMin); }
    "atomicCounterMaxARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(AtomicMax); }
    "atomicCounterAndARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(AtomicAnd); }
    "atomicCounterOrARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(AtomicOr); }
    "atomicCounterXorARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(AtomicXor); }
    "atomicCounterExchangeARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS, Run(AtomicExchange); }
    "atomicCounterCompSwapARB" { (COUNTER, UINT, UINT) -> UINT, COUNTER_OPS, Run(AtomicCompSwap); }

    // Groups of invocations.
    "anyInvocation" { (BOOL) -> BOOL, desktop(460), Run(AnyInvocation); }
    "allInvocations" { (BOOL) -> BOOL, desktop(460), Run(AllInvocations); }
    "allInvocationsEqual" { (BOOL) -> BOOL, desktop(460), Run(AllInvocationsEqual); }
    "anyInvocationARB" { (BOOL) -> BOOL, GROUP_VOTE, Run(AnyInvocation); }
    "allInvocationsARB" { (BOOL) -> BOOL, GROUP_VOTE, Run(AllInvocations); }
    "allInvocationsEqualARB" { (BOOL) -> BOOL, GROUP_VOTE, Run(AllInvocationsEqual); }
    "ballotARB" { (BOOL) -> one(U64), INVOCATION_BALLOT, Run(InvocationBallot); }
    "readInvocationARB" { <ALL_32, Lanes>(T, UINT) -> T, INVOCATION_BALLOT, Run(ReadInvocation); }
    "readFirstInvocationARB" { <ALL_32, Lanes>(T) -> T, INVOCATION_BALLOT, Run(ReadFirstInvocation); }
    "subgroupElect" { () -> BOOL, SUBGROUPS, Run(SubgroupElect); }
    "subgroupAll" { (BOOL) -> BOOL, VOTE, Run(SubgroupAll); }
    "subgroupAny" { (BOOL) -> BOOL, VOTE, Run(SubgroupAny); }
    "subgroupAllEqual" { <ANY, Lanes>(T) -> BOOL, VOTE, Run(SubgroupAllEqual); }
    "subgroupBroadcast" { <ANY, Lanes>(T, UINT) -> T, SUBGROUP_BALLOT, Run(SubgroupBroadcast); }
    "subgroupBroadcastFirst" { <ANY, Lanes>(T) -> T, SUBGROUP_BALLOT, Run(SubgroupBroadcastFirst); }
    "subgroupBallot" { (BOOL) -> BALLOT, SUBGROUP_BALLOT, Run(SubgroupBallot); }
    "subgroupInverseBallot" { (BALLOT) -> BOOL, SUBGROUP_BALLOT, Run(SubgroupInverseBallot); }
    "subgroupBallotBitExtract" { (BALLOT, UINT) -> BOOL, SUBGROUP_BALLOT, Run(SubgroupBallotBitExtract); }
    "subgroupBallotBitCount" { (BALLOT) -> UINT, SUBGROUP_BALLOT, Run(SubgroupBallotBitCount); }
    "subgroupBallotInclusiveBitCount" { (BALLOT) -> UINT, SUBGROUP_BALLOT, Run(SubgroupBallotInclusiveBitCount); }
    "subgroupBallotExclusiveBitCount" { (BALLOT) -> UINT, SUBGROUP_BALLOT, Run(SubgroupBallotExclusiveBitCount); }
    "subgroupBallotFindLSB" { (BALLOT) -> UINT, SUBGROUP_BALLOT, Run(SubgroupBallotFindLsb); }
    "subgroupBallotFindMSB" { (BALLOT) -> UINT, SUBGROUP_BALLOT, Run(SubgroupBallotFindMsb); }
    "subgroupShuffle" { <ANY, Lanes>(T, UINT) -> T, SHUFFLE, Run(SubgroupShuffle); }
    "subgroupShuffleXor" { <ANY, Lanes>(T, UINT) -> T, SHUFFLE, Run(SubgroupShuffleXor); }
    "subgroupShuffleUp" { <ANY, Lanes>(T, UINT) -> T, RELATIVE, Run(SubgroupShuffleUp); }
    "subgroupShuffleDown" { <ANY, Lanes>(T, UINT) -> T, RELATIVE, Run(SubgroupShuffleDown); }
    "subgroupAdd" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupAdd); }
    "subgroupMul" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupMul); }
    "subgroupMin" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupMin); }
    "subgroupMax" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupMax); }
    "subgroupAnd" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupAnd); }
    "subgroupOr" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupOr); }
    "subgroupXor" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupXor); }
    "subgroupInclusiveAdd" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupInclusiveAdd); }
    "subgroupInclusiveMul" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupInclusiveMul); }
    "subgroupInclusiveMin" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupInclusiveMin); }
    "subgroupInclusiveMax" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupInclusiveMax); }
    "subgroupInclusiveAnd" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupInclusiveAnd); }
    "subgroupInclusiveOr" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupInclusiveOr); }
    "subgroupInclusiveXor" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupInclusiveXor); }
    "subgroupExclusiveAdd" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupExclusiveAdd); }
    "subgroupExclusiveMul" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupExclusiveMul); }
    "subgroupExclusiveMin" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupExclusiveMin); }
    "subgroupExclusiveMax" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupExclusiveMax); }
    "subgroupExclusiveAnd" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupExclusiveAnd); }
    "subgroupExclusiveOr" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupExclusiveOr); }
    "subgroupExclusiveXor" { <BITS, Lanes>(T) -> T, ARITHMETIC, Run(SubgroupExclusiveXor); }
    "subgroupClusteredAdd" { <NUMBERS, Lanes>(T, UINT) -> T, CLUSTERED, Run(SubgroupClusteredAdd); }
    "subgroupClusteredMul" { <NUMBERS, Lanes>(T, UINT) -> T, CLUSTERED, Run(SubgroupClusteredMul); }
    "subgroupClusteredMin" { <NUMBERS, Lanes>(T, UINT) -> T, CLUSTERED, Run(SubgroupClusteredMin); }
    "subgroupClusteredMax" { <NUMBERS, Lanes>(T, UINT) -> T, CLUSTERED, Run(SubgroupClusteredMax); }
    "subgroupClusteredAnd" { <BITS, Lanes>(T, UINT) -> T, CLUSTERED, Run(SubgroupClusteredAnd); }
    "subgroupClusteredOr" { <BITS, Lanes>(T, UINT) -> T, CLUSTERED, Run(SubgroupClusteredOr); }
    "subgroupClusteredXor" { <BITS, Lanes>(T, UINT) -> T, CLUSTERED, Run(SubgroupClusteredXor); }
    "subgroupQuadBroadcast" { <ANY, Lanes>(T, UINT) -> T, QUAD, Run(SubgroupQuadBroadcast); }
    "subgroupQuadSwapHorizontal" { <ANY, Lanes>(T) -> T, QUAD, Run(SubgroupQuadSwapHorizontal); }
    "subgroupQuadSwapVertical" { <ANY, Lanes>(T) -> T, QUAD, Run(SubgroupQuadSwapVertical); }
    "subgroupQuadSwapDiagonal" { <ANY, Lanes>(T) -> T, QUAD, Run(SubgroupQuadSwapDiagonal); }
}
