//! The table of the built-in functions that are operations, or are made of some. [Intrinsics](crate::intrinsic) and
//! texture functions have tables of their own.

use glsl_dialect::Extension::*;
use glsl_dialect::available::*;
use glsl_dialect::stage::{DERIVING, VERTEX, WORKGROUP};
use glsl_dialect::{Availability, Scope};

use super::Action::{self, *};
use super::signature::{Form, Signature, signature};
use super::vocabulary::*;
use crate::Scalar::*;
use crate::{Intrinsic, Op};

/// A row reads: `<scalars of T, shapes of T>`, parameters, result, where it exists, and what a call builds.
macro_rules! functions {
    ($($($name:literal)|+ {
        $($(<$scalars:ident, $shapes:ident>)? ($($parameter:expr),*) -> $result:expr, $scope:expr, $action:expr;)+
    })*) => {
        /// All names, with spaces between them.
        pub(super) const NAMES: &str = concat!($($($name, " ",)+)*);

        /// The signatures of the function `name`.
        pub(super) fn named(name: &str) -> Option<&'static [Signature]> {
            Some(match name {
                $($($name)|+ => const {
                    &[$(signature!($(<$scalars, $shapes>)? ($($parameter),*) -> $result, $scope.scope(), $action)),+]
                },)*
                _ => return None,
            })
        }
    };
}

const BITCAST: Action = Highp(Op::Bitcast);

/// Drivers have these for `int` before GLSL 1.30 too, and shaders rely on it.
const INTEGER_BASICS: Availability = since(110, 300);
const PACK_2X16: Availability = since(420, 300).or(&[ArbShadingLanguagePacking]);
const PACK_UNORM_2X16: Availability = since(400, 300).or(&[ArbShadingLanguagePacking, ArbGpuShader5]);
const PACK_4X8: Availability = BIT_FIELDS.or(&[ArbShadingLanguagePacking]);
const INTEGER_MIX: Availability = since(450, 310).or(&[ExtShaderIntegerMix, ArbEs31Compatibility]);
const DERIVATIVES: Scope = since(110, 300).or(&[OesStandardDerivatives]).only(DERIVING);
const DERIVATIVE_CONTROL: Scope = desktop(450).or(&[ArbDerivativeControl]).only(DERIVING);
const IN_WORKGROUPS: Scope = COMPUTE_DERIVATIVES.only(WORKGROUP);
const NOISE: Availability = desktop(110).opengl_only();
const TRINARY: Availability = with(&[AmdShaderTrinaryMinmax]);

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
    "bfloat16BitsToIntEXT" { <OF_BF16, Lanes>(T) -> shaped(I16), BFLOAT16, BITCAST; }
    "bfloat16BitsToUintEXT" { <OF_BF16, Lanes>(T) -> shaped(U16), BFLOAT16, BITCAST; }
    "intBitsToBFloat16EXT" { <OF_I16, Lanes>(T) -> shaped(BF16), BFLOAT16, BITCAST; }
    "uintBitsToBFloat16EXT" { <OF_U16, Lanes>(T) -> shaped(BF16), BFLOAT16, BITCAST; }
    "floate4m3BitsToIntEXT" { <OF_E4M3, Lanes>(T) -> shaped(I8), FLOAT_E4M3, BITCAST; }
    "floate4m3BitsToUintEXT" { <OF_E4M3, Lanes>(T) -> shaped(U8), FLOAT_E4M3, BITCAST; }
    "intBitsToFloate4m3EXT" { <OF_I8, Lanes>(T) -> shaped(E4M3), FLOAT_E4M3, BITCAST; }
    "uintBitsToFloate4m3EXT" { <OF_U8, Lanes>(T) -> shaped(E4M3), FLOAT_E4M3, BITCAST; }
    "floate5m2BitsToIntEXT" { <OF_E5M2, Lanes>(T) -> shaped(I8), FLOAT_E5M2, BITCAST; }
    "floate5m2BitsToUintEXT" { <OF_E5M2, Lanes>(T) -> shaped(U8), FLOAT_E5M2, BITCAST; }
    "intBitsToFloate5m2EXT" { <OF_I8, Lanes>(T) -> shaped(E5M2), FLOAT_E5M2, BITCAST; }
    "uintBitsToFloate5m2EXT" { <OF_U8, Lanes>(T) -> shaped(E5M2), FLOAT_E5M2, BITCAST; }
    "packFloat2xfe2m1EXT" { (vector(E2M1, 2)) -> one(U8), FLOAT_E2M1, BITCAST; }
    "unpackFloat2xfe2m1EXT" { (one(U8)) -> vector(E2M1, 2), FLOAT_E2M1, BITCAST; }
    "packFloat4xfe2m1EXT" { (vector(E2M1, 4)) -> one(U16), FLOAT_E2M1, BITCAST; }
    "unpackFloat4xfe2m1EXT" { (one(U16)) -> vector(E2M1, 4), FLOAT_E2M1, BITCAST; }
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
    "dot" {
        <FLOATS, Lanes>(T, T) -> PART, ALWAYS, Apply(Op::Dot);
        <OF_BF16, Vector>(T, T) -> PART, BFLOAT16, Run(Intrinsic::BFloat16Dot);
    }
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
        <NARROW, Lanes>(T) -> SIGNED_T, BIT_FIELDS, Widened(Op::BitCount);
    }
    "findLSB" {
        <WORDS, Lanes>(T) -> INTS, BIT_FIELDS, Apply(Op::FindLsb);
        <NARROW, Lanes>(T) -> SIGNED_T, BIT_FIELDS, Widened(Op::FindLsb);
    }
    "findMSB" {
        <WORDS, Lanes>(T) -> INTS, BIT_FIELDS, Highp(Op::FindMsb);
        <NARROW, Lanes>(T) -> SIGNED_T, BIT_FIELDS, Widened(Op::FindMsb);
    }

    // Fragments.
    "dFdx" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVES, Apply(Op::Dfdx);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::Dfdx);
    }
    "dFdy" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVES, Apply(Op::Dfdy);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::Dfdy);
    }
    "fwidth" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVES, Apply(Op::Fwidth);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::Fwidth);
    }
    "dFdxFine" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdxFine);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::DfdxFine);
    }
    "dFdyFine" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdyFine);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::DfdyFine);
    }
    "fwidthFine" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::FwidthFine);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::FwidthFine);
    }
    "dFdxCoarse" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdxCoarse);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::DfdxCoarse);
    }
    "dFdyCoarse" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::DfdyCoarse);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::DfdyCoarse);
    }
    "fwidthCoarse" {
        <SINGLES, Lanes>(T) -> T, DERIVATIVE_CONTROL, Apply(Op::FwidthCoarse);
        <SINGLES, Lanes>(T) -> T, IN_WORKGROUPS, Apply(Op::FwidthCoarse);
    }

    // Images.
    "sparseImageLoadARB" {
        <TEXELS, One>(IMAGE, TEXEL, SAMPLE, out(COLOR)) -> INT, SPARSE_TEXTURES, Sparse(Intrinsic::SparseImageLoad);
    }
    "sparseImageLoadLodAMD" {
        <TEXELS, One>(IMAGE, TEXEL, INT, out(COLOR)) -> INT, with(&[AmdShaderImageLoadStoreLod]),
            Sparse(Intrinsic::SparseImageLoadLod);
    }

    // Noise.
    "noise1" { <FLOAT32, Lanes>(T) -> vector(F32, 1), NOISE, Noise; }
    "noise2" { <FLOAT32, Lanes>(T) -> vector(F32, 2), NOISE, Noise; }
    "noise3" { <FLOAT32, Lanes>(T) -> vector(F32, 3), NOISE, Noise; }
    "noise4" { <FLOAT32, Lanes>(T) -> vector(F32, 4), NOISE, Noise; }
}
