//! The operation table.

use super::Meaning::{Each, Expands, Whole};
use super::fold::{
    bit_field_mask, bitcast, exceeds_word, is_bad_division, is_bad_scale, is_bad_shift, pack_halves, scale,
    unpack_halves,
};
use super::{Domain, Lane, Operand, Output, Properties, Row, Shapes, Signature, expansions as expand};
use crate::{Component, Scalar};

/// A row reads: arity, name, spelling, `<scalars of T, shapes of T>`, operands, result, properties, cost, meaning, and
/// when the result is undefined.
macro_rules! operations {
    (@arity unop) => { 1 };
    (@arity binop) => { 2 };
    (@arity triop) => { 3 };
    (@arity quadop) => { 4 };
    ($(
        $(#[$doc:meta])*
        $arity:ident $name:ident $text:literal <$domain:ident, $shapes:ident>($($operand:ident),*) -> $output:ident
        [$($property:ident)*] $cost:literal $meaning:expr $(, undefined $undefined:expr)?;
    )*) => {
        named_enum! {
            /// A unop, binop, triop or quadop. Most have the name and the meaning of a GLSL operator or built-in function.
            Op in public_op { $($(#[$doc])* $name $text,)* }
        }

        static ROWS: [Row; Op::ALL.len()] = [$(Row {
            signature: Signature::new(
                Domain::$domain,
                Shapes::$shapes,
                &[$(Operand::$operand),*] as &[Operand; operations!(@arity $arity)],
                Output::$output,
            ),
            properties: Properties::empty()$(.union(Properties::$property))*,
            cost: $cost,
            meaning: $meaning,
            undefined: [$(Some::<fn(Lane) -> bool>($undefined),)? None][0],
        }),*];

        impl Op {
            /// Its row.
            #[inline]
            pub fn row(self) -> &'static Row {
                &ROWS[self as usize]
            }
        }
    };
}

/// The derivative of what is the same in every invocation.
const FLAT: super::Meaning = Each(|[_, zero, ..]| zero);

operations! {
    // Arithmetic.
    unop Neg "neg" <Number, All>(T) -> T [LANEWISE] 0 Each(|[x, ..]| -x);
    unop Abs "abs" <Signed, Lanes>(T) -> T [LANEWISE] 0 Each(|[x, ..]| x.abs());
    unop Sign "sign" <Signed, Lanes>(T) -> T [LANEWISE] 3 Each(|[x, ..]| x.sign());
    binop Add "add" <Number, All>(Wide, Wide) -> T [LANEWISE COMMUTATIVE ASSOCIATIVE] 1 Each(|[x, y, ..]| x + y);
    binop Sub "sub" <Number, All>(Wide, Wide) -> T [LANEWISE] 1 Each(|[x, y, ..]| x - y);
    /// Component by component, on matrices too; the linear product is `product`.
    binop Mul "mul" <Number, All>(Wide, Wide) -> T [LANEWISE COMMUTATIVE ASSOCIATIVE] 1 Each(|[x, y, ..]| x * y);
    binop Div "div" <Number, All>(Wide, Wide) -> T [LANEWISE DIVIDES] 5
        Each(|[x, y, ..]| x / y), undefined |[x, y, ..]| is_bad_division(x, y);
    /// The `%` of integers.
    binop Rem "rem" <Integer, Lanes>(Wide, Wide) -> T [LANEWISE DIVIDES] 20
        Each(|[x, y, ..]| x % y), undefined |[x, y, ..]| x.int() < 0 || y.int() <= 0;
    binop Mod "mod" <Float, Lanes>(T, Wide) -> T [LANEWISE COSTLY] 7 Expands(|[x, y, ..]| x - y * (x / y).unop(Op::Floor));
    binop Min "min" <Number, Lanes>(T, Wide) -> T [LANEWISE ASSOCIATIVE] 1 Each(|[x, y, ..]| if y < x { y } else { x });
    binop Max "max" <Number, Lanes>(T, Wide) -> T [LANEWISE ASSOCIATIVE] 1 Each(|[x, y, ..]| if x < y { y } else { x });
    triop Clamp "clamp" <Number, Lanes>(T, Wide, Wide) -> T [LANEWISE] 1
        Expands(|[x, low, high, _]| x.binop(Op::Max, low).binop(Op::Min, high)), undefined |[_, low, high, _]| low > high;
    /// `a * b + c`, rounded once.
    triop Fma "fma" <Float, Lanes>(T, T, T) -> T [LANEWISE COMMUTATIVE] 1 Each(|[a, b, c, _]| a.fused_multiply_add(b, c));
    /// GLSL's `mix` with a float blend factor.
    triop Lrp "lrp" <Float, Lanes>(T, T, Wide) -> T [LANEWISE] 2 Expands(|[x, y, a, _]| x * (a.number(1.0) - a) + y * a);
    binop Step "step" <Float, Lanes>(Wide, T) -> T [LANEWISE] 2
        Expands(|[edge, x, ..]| x.binop(Op::Less, edge.widen(x)).select(x.splat(0.0), x.splat(1.0)));
    triop Smoothstep "smoothstep" <Float, Lanes>(Wide, Wide, T) -> T [LANEWISE COSTLY] 9
        Expands(expand::smoothstep), undefined |[low, high, ..]| low >= high;

    // Rounding, and the parts of a float.
    unop Floor "floor" <Float, Lanes>(T) -> T [LANEWISE] 1 Each(|[x, ..]| x.map(libm::floor));
    unop Ceil "ceil" <Float, Lanes>(T) -> T [LANEWISE] 1 Each(|[x, ..]| x.map(libm::ceil));
    unop Trunc "trunc" <Float, Lanes>(T) -> T [LANEWISE] 1 Each(|[x, ..]| x.map(libm::trunc));
    unop RoundEven "round_even" <Float, Lanes>(T) -> T [LANEWISE] 1 Each(|[x, ..]| x.map(libm::roundeven));
    /// A driver may round halves either way.
    unop Round "round" <Float, Lanes>(T) -> T [LANEWISE] 1
        Expands(|[x, ..]| x.unop(Op::RoundEven)), undefined |[x, ..]| (x.float() % 1.0).abs() == 0.5;
    unop Fract "fract" <Float, Lanes>(T) -> T [LANEWISE] 1 Expands(|[x, ..]| x - x.unop(Op::Floor));
    unop IsNan "is_nan" <Float, Lanes>(T) -> Bools [LANEWISE] 1 Expands(|[x, ..]| x.binop(Op::NotEqual, x));
    unop IsInf "is_inf" <Float, Lanes>(T) -> Bools [LANEWISE] 1
        Expands(|[x, ..]| x.unop(Op::Abs).binop(Op::Equal, x.splat(f64::INFINITY)));
    /// What `frexp` returns.
    unop FrexpSig "frexp_sig" <Float, Lanes>(T) -> T [LANEWISE] 1
        Each(|[x, ..]| x.map(|x| libm::frexp(x).0)), undefined |[x, ..]| !x.float().is_finite();
    /// The exponent that `frexp` stores.
    unop FrexpExp "frexp_exp" <Float, Lanes>(T) -> Ints [LANEWISE] 1
        Each(|[x, ..]| libm::frexp(x.float()).1.into()), undefined |[x, ..]| !x.float().is_finite();
    /// A result too small to be normal may be flushed to zero, and folding does flush it.
    binop Ldexp "ldexp" <Float, Lanes>(T, Ints) -> T [LANEWISE] 1
        Each(|[x, e, ..]| scale(x, e).flushed()), undefined |[x, e, ..]| is_bad_scale(x, e);

    // Powers and angles.
    unop Sqrt "sqrt" <Float, Lanes>(T) -> T [LANEWISE COSTLY] 4
        Each(|[x, ..]| x.map(libm::sqrt)), undefined |[x, ..]| x.float() < 0.0;
    /// `inversesqrt`.
    unop Rsq "rsq" <Float, Lanes>(T) -> T [LANEWISE COSTLY] 4
        Each(|[x, ..]| x.map(|x| 1.0 / libm::sqrt(x))), undefined |[x, ..]| x.float() <= 0.0;
    unop Exp "exp" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 5 Each(|[x, ..]| x.map(libm::exp));
    unop Exp2 "exp2" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 4 Each(|[x, ..]| x.map(libm::exp2));
    unop Log "log" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 5
        Each(|[x, ..]| x.map(libm::log)), undefined |[x, ..]| x.float() <= 0.0;
    unop Log2 "log2" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 4
        Each(|[x, ..]| x.map(libm::log2)), undefined |[x, ..]| x.float() <= 0.0;
    binop Pow "pow" <Single, Lanes>(T, T) -> T [LANEWISE COSTLY] 9
        Each(|[x, y, ..]| x.with_float(libm::pow(x.float(), y.float()))),
        undefined |[x, y, ..]| x.float() < 0.0 || x.float() == 0.0 && y.float() <= 0.0;
    unop Radians "radians" <Single, Lanes>(T) -> T [LANEWISE] 1 Expands(|[x, ..]| x * x.number(1f64.to_radians()));
    unop Degrees "degrees" <Single, Lanes>(T) -> T [LANEWISE] 1 Expands(|[x, ..]| x * x.number(1f64.to_degrees()));
    unop Sin "sin" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 5 Each(|[x, ..]| x.map(libm::sin));
    unop Cos "cos" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 5 Each(|[x, ..]| x.map(libm::cos));
    unop Tan "tan" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 14 Each(|[x, ..]| x.map(libm::tan));
    unop Asin "asin" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 14
        Each(|[x, ..]| x.map(libm::asin)), undefined |[x, ..]| x.float().abs() > 1.0;
    unop Acos "acos" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 14
        Each(|[x, ..]| x.map(libm::acos)), undefined |[x, ..]| x.float().abs() > 1.0;
    unop Atan "atan" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 20 Each(|[x, ..]| x.map(libm::atan));
    binop Atan2 "atan2" <Single, Lanes>(T, T) -> T [LANEWISE COSTLY] 32
        Each(|[y, x, ..]| y.with_float(libm::atan2(y.float(), x.float()))), undefined |[y, x, ..]| !y.is_true() && !x.is_true();
    unop Sinh "sinh" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 12 Each(|[x, ..]| x.map(libm::sinh));
    unop Cosh "cosh" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 12 Each(|[x, ..]| x.map(libm::cosh));
    unop Tanh "tanh" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 18 Each(|[x, ..]| x.map(libm::tanh));
    unop Asinh "asinh" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 14 Each(|[x, ..]| x.map(libm::asinh));
    unop Acosh "acosh" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 11
        Each(|[x, ..]| x.map(libm::acosh)), undefined |[x, ..]| x.float() < 1.0;
    unop Atanh "atanh" <Single, Lanes>(T) -> T [LANEWISE COSTLY] 13
        Each(|[x, ..]| x.map(libm::atanh)), undefined |[x, ..]| x.float().abs() >= 1.0;

    // Comparisons and logic. `a > b` is `b < a`, `a ^^ b` is `not_equal`, and `==` on vectors is `all` of `equal`.
    binop Less "less" <Number, Lanes>(T, T) -> Bools [LANEWISE] 1 Each(|[x, y, ..]| (x < y).into());
    binop LessEqual "less_equal" <Number, Lanes>(T, T) -> Bools [LANEWISE] 1 Each(|[x, y, ..]| (x <= y).into());
    binop Equal "equal" <Any, Lanes>(T, T) -> Bools [LANEWISE COMMUTATIVE] 1 Each(|[x, y, ..]| (x == y).into());
    /// True if either is NaN.
    binop NotEqual "not_equal" <Any, Lanes>(T, T) -> Bools [LANEWISE COMMUTATIVE] 1 Each(|[x, y, ..]| (x != y).into());
    unop Not "not" <Bool, Lanes>(T) -> T [LANEWISE] 1 Each(|[x, ..]| !x);
    /// Both operands are evaluated.
    binop And "and" <Bool, Lanes>(T, T) -> T [LANEWISE COMMUTATIVE ASSOCIATIVE] 1 Each(|[x, y, ..]| x & y);
    /// Both operands are evaluated.
    binop Or "or" <Bool, Lanes>(T, T) -> T [LANEWISE COMMUTATIVE ASSOCIATIVE] 1 Each(|[x, y, ..]| x | y);
    unop Any "any" <Bool, Vector>(T) -> Part [] 1 Expands(|[x, ..]| x.reduce(Op::Or));
    unop All "all" <Bool, Vector>(T) -> Part [] 1 Expands(|[x, ..]| x.reduce(Op::And));
    /// The second operand where the first is true, else the third. All three are evaluated.
    triop Csel "csel" <Stored, Lanes>(Choice, T, T) -> T [LANEWISE] 1 Each(|[c, x, y, _]| if c.is_true() { x } else { y });

    // Bits.
    unop BitNot "bit_not" <Integer, Lanes>(T) -> T [LANEWISE] 1 Each(|[x, ..]| !x);
    binop BitAnd "bit_and" <Integer, Lanes>(Wide, Wide) -> T [LANEWISE COMMUTATIVE ASSOCIATIVE] 1 Each(|[x, y, ..]| x & y);
    binop BitOr "bit_or" <Integer, Lanes>(Wide, Wide) -> T [LANEWISE COMMUTATIVE ASSOCIATIVE] 1 Each(|[x, y, ..]| x | y);
    binop BitXor "bit_xor" <Integer, Lanes>(Wide, Wide) -> T [LANEWISE COMMUTATIVE ASSOCIATIVE] 1 Each(|[x, y, ..]| x ^ y);
    binop Shl "shl" <Integer, Lanes>(T, Count) -> T [LANEWISE] 1
        Each(|[x, count, ..]| x << count), undefined |[x, count, ..]| is_bad_shift(x, count);
    /// Extends the sign of a signed integer.
    binop Shr "shr" <Integer, Lanes>(T, Count) -> T [LANEWISE] 1
        Each(|[x, count, ..]| x >> count), undefined |[x, count, ..]| is_bad_shift(x, count);
    unop BitReverse "bit_reverse" <Word, Lanes>(T) -> T [LANEWISE] 1
        Each(|[x, ..]| x.with_int((x.bits as u32).reverse_bits().into()));
    unop BitCount "bit_count" <Word, Lanes>(T) -> Ints [LANEWISE] 1 Each(|[x, ..]| (x.bits.count_ones() as i32).into());
    unop FindLsb "find_lsb" <Word, Lanes>(T) -> Ints [LANEWISE] 1
        Each(|[x, ..]| if x.bits == 0 { -1 } else { x.bits.trailing_zeros() as i32 }.into());
    unop FindMsb "find_msb" <Word, Lanes>(T) -> Ints [LANEWISE] 3
        Each(|[x, ..]| (63 - if x.int() < 0 { !x } else { x }.bits.leading_zeros() as i32).into());
    /// The high word of the full product.
    binop MulHigh "mul_high" <Word, Lanes>(T, T) -> T [LANEWISE COMMUTATIVE] 4
        Each(|[x, y, ..]| x.with_int((x.int() * y.int()) >> 32));
    /// 1 if the sum wraps, else 0.
    binop Carry "carry" <Uint, Lanes>(T, T) -> T [LANEWISE COMMUTATIVE] 2
        Expands(|[x, y, ..]| (x + y).binop(Op::Less, x).convert(Scalar::U32));
    /// 1 if the difference wraps, else 0.
    binop Borrow "borrow" <Uint, Lanes>(T, T) -> T [LANEWISE] 2 Expands(|[x, y, ..]| x.binop(Op::Less, y).convert(Scalar::U32));
    /// A mask of as many bits as the first operand says, moved up by the second.
    binop Bfm "bfm" <Word, Lanes>(T, T) -> T [LANEWISE] 1
        Each(|[bits, offset, ..]| bit_field_mask(bits, offset)), undefined |[bits, offset, ..]| exceeds_word(offset, bits);
    /// Of mask, insert and base: moves `insert` up to the lowest set bit of `mask`; all other bits come from `base`.
    triop Bfi "bfi" <Word, Lanes>(T, T, T) -> T [LANEWISE] 2
        Each(|[mask, insert, base, _]| ((insert << Component::from(mask.bits.trailing_zeros())) & mask) | (base & !mask));
    /// Of value, offset and bits. Extends the sign of a signed field.
    triop BitfieldExtract "bitfield_extract" <Word, Lanes>(T, Index, Index) -> T [LANEWISE] 1
        Each(|[x, offset, bits, zero]| {
            let unused = bits.with_int(32) - bits;
            if bits.is_true() { (x >> offset << unused) >> unused } else { zero }
        }),
        undefined |[_, offset, bits, _]| exceeds_word(offset, bits);
    /// Of base, insert, offset and bits.
    quadop BitfieldInsert "bitfield_insert" <Word, Lanes>(T, T, Index, Index) -> T [LANEWISE] 3
        Expands(expand::bitfield_insert), undefined |[_, _, offset, bits]| exceeds_word(offset, bits);

    // Conversions and packing.
    unop Convert "convert" <Stored, All>(T) -> Converted [LANEWISE] 1
        Each(|[x, to, ..]| x.convert(to.scalar)), undefined |[x, to, ..]| !x.converts_to(to.scalar);
    /// The first components are the lowest bits, so this also packs and unpacks whole integers and doubles.
    unop Bitcast "bitcast" <Bits, Lanes>(T) -> SameBits [] 0 Whole(|operands, ty| bitcast(operands[0], ty));
    unop PackUnorm2x16 "pack_unorm_2x16" <F32, Two>(T) -> Uint [COSTLY] 2 Expands(|[x, ..]| expand::pack(x, Scalar::U32));
    unop PackSnorm2x16 "pack_snorm_2x16" <F32, Two>(T) -> Uint [COSTLY] 2 Expands(|[x, ..]| expand::pack(x, Scalar::I32));
    unop PackUnorm4x8 "pack_unorm_4x8" <F32, Four>(T) -> Uint [COSTLY] 4 Expands(|[x, ..]| expand::pack(x, Scalar::U32));
    unop PackSnorm4x8 "pack_snorm_4x8" <F32, Four>(T) -> Uint [COSTLY] 4 Expands(|[x, ..]| expand::pack(x, Scalar::I32));
    unop PackHalf2x16 "pack_half_2x16" <F32, Two>(T) -> Uint [COSTLY] 1 Whole(|operands, _| pack_halves(operands[0]));
    unop UnpackUnorm2x16 "unpack_unorm_2x16" <Uint, One>(T) -> Vec2 [COSTLY] 2 Expands(|[x, ..]| expand::unpack(x, 2, Scalar::U32));
    unop UnpackSnorm2x16 "unpack_snorm_2x16" <Uint, One>(T) -> Vec2 [COSTLY] 3 Expands(|[x, ..]| expand::unpack(x, 2, Scalar::I32));
    unop UnpackUnorm4x8 "unpack_unorm_4x8" <Uint, One>(T) -> Vec4 [COSTLY] 2 Expands(|[x, ..]| expand::unpack(x, 4, Scalar::U32));
    unop UnpackSnorm4x8 "unpack_snorm_4x8" <Uint, One>(T) -> Vec4 [COSTLY] 3 Expands(|[x, ..]| expand::unpack(x, 4, Scalar::I32));
    unop UnpackHalf2x16 "unpack_half_2x16" <Uint, One>(T) -> Vec2 [COSTLY] 1 Whole(|operands, _| unpack_halves(operands[0]));

    // Geometry.
    /// Of vector, component and index: the vector with that one component replaced.
    triop VectorInsert "vector_insert" <Stored, Vector>(T, Part, Index) -> T [INDEXES] 2 Expands(expand::vector_insert);
    binop Dot "dot" <Float, Lanes>(T, T) -> Part [COMMUTATIVE] 1 Expands(|[x, y, ..]| (x * y).reduce(Op::Add));
    unop Length "length" <Float, Lanes>(T) -> Part [COSTLY] 2 Expands(expand::length);
    binop Distance "distance" <Float, Lanes>(T, T) -> Part [COMMUTATIVE COSTLY] 3 Expands(|[x, y, ..]| (x - y).unop(Op::Length));
    unop Normalize "normalize" <Float, Lanes>(T) -> T [COSTLY] 3 Expands(expand::normalize);
    binop Cross "cross" <Float, Three>(T, T) -> T [COSTLY] 2 Expands(expand::cross);
    triop FaceForward "face_forward" <Float, Lanes>(T, T, T) -> T [COSTLY] 2
        Expands(|[n, i, reference, _]| reference.dot(i).binop(Op::Less, n.number(0.0)).select(n, -n));
    binop Reflect "reflect" <Float, Lanes>(T, T) -> T [COSTLY] 2 Expands(|[i, n, ..]| i - n * (n.number(2.0) * n.dot(i)));
    triop Refract "refract" <Float, Lanes>(T, T, Part) -> T [COSTLY] 6 Expands(expand::refract);

    // Matrices.
    /// The linear product of two matrices, or of a matrix and a vector in either order.
    binop Product "product" <Float, All>(T, Factor) -> Product [COSTLY] 1 Expands(expand::product);
    binop OuterProduct "outer_product" <Float, Vector>(T, Factor) -> Outer [COSTLY] 1
        Expands(|[column, row, ..]| column.join(row.parts().map(|factor| column * factor).collect()));
    unop Transpose "transpose" <Float, Matrix>(T) -> Transposed [] 0 Expands(expand::transpose);
    unop Determinant "determinant" <Float, Square>(T) -> Part [COSTLY] 2 Expands(expand::determinant);
    unop Inverse "inverse" <Float, Square>(T) -> T [COSTLY] 5 Expands(expand::inverse);

    // Derivatives.
    unop Dfdx "dfdx" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 2 FLAT;
    unop Dfdy "dfdy" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 2 FLAT;
    unop DfdxFine "dfdx_fine" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 2 FLAT;
    unop DfdyFine "dfdy_fine" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 2 FLAT;
    unop DfdxCoarse "dfdx_coarse" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 2 FLAT;
    unop DfdyCoarse "dfdy_coarse" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 2 FLAT;
    unop Fwidth "fwidth" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 4 Expands(|[x, ..]| expand::width(x, Op::Dfdx, Op::Dfdy));
    unop FwidthFine "fwidth_fine" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 4
        Expands(|[x, ..]| expand::width(x, Op::DfdxFine, Op::DfdyFine));
    unop FwidthCoarse "fwidth_coarse" <Float, Lanes>(T) -> T [LANEWISE DERIVATIVE] 4
        Expands(|[x, ..]| expand::width(x, Op::DfdxCoarse, Op::DfdyCoarse));
}
