//! The algebraic rules. No rule makes code worse, and none brings in an operation that an old GLSL version lacks.
//!
//! In a pattern `a`, `b` and `c` stand for any values, `k` and `l` for constants, and a number for itself in every
//! lane. The operands of a commutative operation match in either order. A rule says on which types of `a` it holds,
//! what it gives up on floats (on other types all are exact), and what each lane of `k` and `l` must satisfy.

use glsl_ir::{Component, Op, Scalar, Type};

#[derive(Clone, Copy, Debug)]
pub(super) enum Pattern {
    Letter(usize),
    Number(f64),
    Operation(Op, &'static [Pattern]),
}

impl Pattern {
    /// The first letter that stands for a constant.
    pub const K: usize = 3;
    pub const LETTERS: usize = 5;
}

/// What a rule may change in a float result. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// Nothing, but for which NaN it is.
    Exact,
    /// The sign of a zero.
    LosesSignOfZero,
    /// What comes of NaN and the infinities.
    AssumesFinite,
    /// The rounding, and where it overflows.
    Rounds,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum On {
    Any,
    Floats,
    Integers,
    Unsigned,
    Bools,
    /// A `bool` that is no vector, since GLSL has no logic on those.
    OneBool,
    OneFloat,
}

impl On {
    pub fn contains(self, ty: Type) -> bool {
        match self {
            Self::Any => true,
            Self::Floats => ty.is_float(),
            Self::Integers => ty.is_integer(),
            Self::Unsigned => ty.is_integer() && !ty.scalar().is_signed(),
            Self::Bools => ty.scalar() == Scalar::Bool,
            Self::OneBool => ty == Type::BOOL,
            Self::OneFloat => ty.is_float() && ty.is_scalar(),
        }
    }
}

pub(super) struct Rule {
    #[cfg(test)]
    pub name: &'static str,
    pub pattern: Pattern,
    pub replacement: Pattern,
    pub on: On,
    pub claim: Claim,
    pub condition: Option<fn(Component, Component) -> bool>,
}

macro_rules! pattern {
    (a) => { Pattern::Letter(0) };
    (b) => { Pattern::Letter(1) };
    (c) => { Pattern::Letter(2) };
    (k) => { Pattern::Letter(Pattern::K) };
    (l) => { Pattern::Letter(Pattern::K + 1) };
    (true) => { Pattern::Number(1.0) };
    (false) => { Pattern::Number(0.0) };
    (($op:ident $($operand:tt)*)) => { Pattern::Operation(Op::$op, &[$(pattern!($operand)),*]) };
    ([$negative:literal]) => { Pattern::Number($negative as f64) };
    ($number:literal) => { Pattern::Number($number as f64) };
}

macro_rules! rules {
    ($($name:ident: $pattern:tt => $replacement:tt, $on:ident, $claim:ident $(, if $condition:expr)?;)*) => {
        pub(super) static RULES: &[Rule] = &[$(Rule {
            #[cfg(test)]
            name: stringify!($name),
            pattern: pattern!($pattern),
            replacement: pattern!($replacement),
            on: On::$on,
            claim: Claim::$claim,
            condition: [$(Some::<fn(Component, Component) -> bool>($condition),)? None][0],
        }),*];
    };
}

/// Whether two constants may be merged into `merged` without an overflow or underflow that the source did not have.
fn is_tame(merged: Component) -> bool {
    !merged.scalar.is_float()
        || (1e-4..=6e4).contains(&merged.float().abs())
        || merged.scalar != Scalar::F16 && (merged.float() as f32).is_normal()
}

fn has_exact_reciprocal(k: Component) -> bool {
    let is_power_of_two = k.float().to_bits() << 12 == 0;
    is_power_of_two && is_tame(k) && is_tame(k.with_float(1.0) / k)
}

// Rules for one operation stand together, and the first that matches wins.
rules! {
    neg_of_neg: (Neg (Neg a)) => a, Any, Exact;
    neg_of_sub: (Neg (Sub a b)) => (Sub b a), Any, LosesSignOfZero;
    neg_of_scaled: (Neg (Mul a k)) => (Mul a (Neg k)), Any, Exact;
    abs_of_abs: (Abs (Abs a)) => (Abs a), Any, Exact;
    abs_of_neg: (Abs (Neg a)) => (Abs a), Any, Exact;
    abs_of_square: (Abs (Mul a a)) => (Mul a a), Floats, Exact;

    add_minus_zero: (Add a [-0.0]) => a, Any, Exact;
    // -0.0 plus 0.0 is 0.0.
    add_zero: (Add a 0) => a, Floats, LosesSignOfZero;
    add_neg: (Add a (Neg b)) => (Sub a b), Any, Exact;
    add_undoes_sub: (Add (Sub a b) b) => a, Any, Rounds;
    add_to_sum: (Add (Add a k) l) => (Add a (Add k l)), Any, Rounds, if |k, l| k == -l || is_tame(k + l);
    add_to_difference: (Add (Sub a k) l) => (Add a (Sub l k)), Any, Rounds, if |k, l| k == l || is_tame(l - k);
    add_to_complement: (Add (Sub k a) l) => (Sub (Add k l) a), Any, Rounds, if |k, l| k == -l || is_tame(k + l);
    add_multiples: (Add (Mul a k) (Mul a l)) => (Mul a (Add k l)), Any, Rounds, if |k, l| is_tame(k + l);
    add_to_multiple: (Add (Mul a k) a) => (Mul a (Add k 1)), Any, Rounds, if |k, _| is_tame(k);

    sub_zero: (Sub a 0) => a, Any, Exact;
    sub_from_zero: (Sub 0 a) => (Neg a), Any, LosesSignOfZero;
    sub_self: (Sub a a) => 0, Any, AssumesFinite;
    sub_floor: (Sub a (Floor a)) => (Fract a), Floats, Rounds;
    sub_neg: (Sub a (Neg b)) => (Add a b), Any, Exact;
    sub_undoes_add: (Sub (Add a b) b) => a, Integers, Exact;
    sub_undoes_first: (Sub (Add b a) b) => a, Integers, Exact;
    sub_from_sum: (Sub (Add a k) l) => (Add a (Sub k l)), Any, Rounds, if |k, l| is_tame(k - l);
    sub_from_difference: (Sub (Sub a k) l) => (Sub a (Add k l)), Any, Rounds, if |k, l| is_tame(k + l);
    sub_complement: (Sub k (Sub l a)) => (Add a (Sub k l)), Any, Rounds, if |k, l| k == l || is_tame(k - l);
    sub_sum: (Sub k (Add a l)) => (Sub (Sub k l) a), Any, Rounds, if |k, l| k == l || is_tame(k - l);
    sub_multiples: (Sub (Mul a k) (Mul a l)) => (Mul a (Sub k l)), Any, Rounds, if |k, l| is_tame(k - l);

    mul_one: (Mul a 1) => a, Any, Exact;
    mul_zero: (Mul a 0) => 0, Any, AssumesFinite;
    mul_minus_one: (Mul a [-1]) => (Neg a), Any, Exact;
    mul_negs: (Mul (Neg a) (Neg b)) => (Mul a b), Any, Exact;
    scale_neg: (Mul (Neg a) k) => (Mul a (Neg k)), Any, Exact;
    scale_scaled: (Mul (Mul a k) l) => (Mul a (Mul k l)), Any, Rounds, if |k, l| is_tame(k * l);
    scale_quotient: (Mul (Div k a) l) => (Div (Mul k l) a), Floats, Rounds, if |k, l| is_tame(k * l);

    div_by_one: (Div a 1) => a, Any, Exact;
    div_of_zero: (Div 0 a) => 0, Integers, Exact;
    div_by_power_of_two: (Div a k) => (Mul a (Div 1 k)), Floats, Exact, if |k, _| has_exact_reciprocal(k);
    div_negs: (Div (Neg a) (Neg b)) => (Div a b), Floats, Exact;
    reciprocal_of_sqrt: (Div 1 (Sqrt a)) => (Rsq a), Floats, Rounds;
    reciprocal_of_rsq: (Div 1 (Rsq a)) => (Sqrt a), Floats, Rounds;
    rem_by_one: (Rem a 1) => 0, Integers, Exact;
    rem_of_zero: (Rem 0 a) => 0, Integers, Exact;
    rem_by_power_of_two: (Rem a k) => (BitAnd a (Sub k 1)), Unsigned, Exact, if |k, _| k.bits.is_power_of_two();
    mod_one: (Mod a 1) => (Fract a), Floats, Exact;

    min_self: (Min a a) => a, Any, Exact;
    min_of_min: (Min (Min a k) l) => (Min a (Min k l)), Any, AssumesFinite;
    min_of_max: (Min (Max a k) l) => (Clamp a k l), Any, Exact, if |k, l| k <= l;
    max_self: (Max a a) => a, Any, Exact;
    max_of_max: (Max (Max a k) l) => (Max a (Max k l)), Any, AssumesFinite;
    max_of_min: (Max (Min a l) k) => (Clamp a k l), Any, LosesSignOfZero, if |k, l| k <= l;
    max_of_neg: (Max a (Neg a)) => (Abs a), Floats, LosesSignOfZero;
    clamp_of_clamp: (Clamp (Clamp a k l) k l) => (Clamp a k l), Any, Exact, if |k, l| k <= l;
    saturate_of_max: (Clamp (Max a 0) 0 1) => (Clamp a 0 1), Any, Exact;
    saturate_of_smoothstep: (Clamp (Smoothstep b c a) 0 1) => (Smoothstep b c a), Floats, Rounds;

    fma_of_minus_zero: (Fma a b [-0.0]) => (Mul a b), Floats, Exact;
    // A product of -0.0 plus 0.0 is 0.0.
    fma_of_plus_zero: (Fma a b 0) => (Mul a b), Floats, LosesSignOfZero;
    fma_by_one: (Fma a 1 b) => (Add a b), Floats, Exact;
    fma_by_zero: (Fma a 0 b) => b, Floats, AssumesFinite;
    lrp_at_start: (Lrp a b 0) => a, Floats, AssumesFinite;
    lrp_at_end: (Lrp a b 1) => b, Floats, AssumesFinite;
    lrp_of_same: (Lrp a a b) => a, Floats, Rounds;
    lrp_from_zero: (Lrp 0 a b) => (Mul a b), Floats, AssumesFinite;

    floor_of_floor: (Floor (Floor a)) => (Floor a), Floats, Exact;
    fract_of_floor: (Fract (Floor a)) => 0, Floats, AssumesFinite;
    sqrt_of_square: (Sqrt (Mul a a)) => (Abs a), Floats, Rounds;
    exp2_of_log2: (Exp2 (Log2 a)) => a, Floats, Rounds;
    log2_of_exp2: (Log2 (Exp2 a)) => a, Floats, Rounds;
    pow_zero: (Pow a 0) => 1, Floats, Exact;
    pow_one: (Pow a 1) => a, Floats, Exact;
    pow_two: (Pow a 2) => (Mul a a), Floats, Rounds;
    pow_half: (Pow a 0.5) => (Sqrt a), Floats, Rounds;
    pow_of_two: (Pow 2 a) => (Exp2 a), Floats, Rounds;
    cos_of_neg: (Cos (Neg a)) => (Cos a), Floats, Exact;

    less_self: (Less a a) => false, Any, Exact;
    less_difference: (Less (Sub a b) 0) => (Less a b), Floats, AssumesFinite;
    difference_greater: (Less 0 (Sub a b)) => (Less b a), Floats, AssumesFinite;
    less_equal_self: (LessEqual a a) => true, Integers, Exact;
    equal_self: (Equal a a) => true, Integers, Exact;
    equal_true: (Equal a true) => a, Bools, Exact;
    equal_false: (Equal a false) => (Not a), Bools, Exact;
    converted_bool_is_zero: (Equal (Convert a) 0) => (Not a), Bools, Exact;
    not_equal_self: (NotEqual a a) => false, Integers, Exact;
    not_equal_false: (NotEqual a false) => a, Bools, Exact;
    not_equal_true: (NotEqual a true) => (Not a), Bools, Exact;
    converted_bool_is_not_zero: (NotEqual (Convert a) 0) => a, Bools, Exact;

    // On floats `!(a < b)` stays: with NaN the opposite comparison would make a loop endless.
    not_of_not: (Not (Not a)) => a, Bools, Exact;
    not_of_equal: (Not (Equal a b)) => (NotEqual a b), Any, Exact;
    not_of_not_equal: (Not (NotEqual a b)) => (Equal a b), Any, Exact;
    and_true: (And a true) => a, Bools, Exact;
    and_false: (And a false) => false, Bools, Exact;
    and_self: (And a a) => a, Bools, Exact;
    and_opposite: (And a (Not a)) => false, Bools, Exact;
    and_of_nots: (And (Not a) (Not b)) => (Not (Or a b)), Bools, Exact;
    or_false: (Or a false) => a, Bools, Exact;
    or_true: (Or a true) => true, Bools, Exact;
    or_self: (Or a a) => a, Bools, Exact;
    or_opposite: (Or a (Not a)) => true, Bools, Exact;
    or_of_nots: (Or (Not a) (Not b)) => (Not (And a b)), Bools, Exact;

    csel_same: (Csel b a a) => a, Any, Exact;
    csel_of_not: (Csel (Not c) a b) => (Csel c b a), Any, Exact;
    csel_or: (Csel b true a) => (Or b a), OneBool, Exact;
    csel_and: (Csel b a false) => (And b a), OneBool, Exact;
    csel_not: (Csel a false true) => (Not a), OneBool, Exact;
    csel_in_then: (Csel c (Csel c a k) b) => (Csel c a b), Any, Exact;
    csel_in_otherwise: (Csel c a (Csel c k b)) => (Csel c a b), Any, Exact;
    csel_min: (Csel (Less b a) b a) => (Min a b), Floats, AssumesFinite;
    csel_max: (Csel (Less a b) b a) => (Max a b), Floats, AssumesFinite;

    bit_not_of_bit_not: (BitNot (BitNot a)) => a, Integers, Exact;
    bit_and_zero: (BitAnd a 0) => 0, Integers, Exact;
    bit_and_ones: (BitAnd a [-1]) => a, Integers, Exact;
    bit_and_self: (BitAnd a a) => a, Integers, Exact;
    bit_and_masks: (BitAnd (BitAnd a k) l) => (BitAnd a (BitAnd k l)), Integers, Exact;
    bit_or_zero: (BitOr a 0) => a, Integers, Exact;
    bit_or_ones: (BitOr a [-1]) => [-1], Integers, Exact;
    bit_or_self: (BitOr a a) => a, Integers, Exact;
    bit_or_masks: (BitOr (BitOr a k) l) => (BitOr a (BitOr k l)), Integers, Exact;
    bit_xor_zero: (BitXor a 0) => a, Integers, Exact;
    bit_xor_self: (BitXor a a) => 0, Integers, Exact;
    bit_xor_masks: (BitXor (BitXor a k) l) => (BitXor a (BitXor k l)), Integers, Exact;
    shl_by_zero: (Shl a 0) => a, Integers, Exact;
    shr_by_zero: (Shr a 0) => a, Integers, Exact;
    bfi_nothing: (Bfi 0 b a) => a, Integers, Exact;
    bfi_everything: (Bfi [-1] a b) => a, Integers, Exact;
    extract_nothing: (BitfieldExtract a b 0) => 0, Integers, Exact;
    extract_everything: (BitfieldExtract a 0 32) => a, Integers, Exact;
    insert_nothing: (BitfieldInsert a b c 0) => a, Integers, Exact;

    convert_converted_bool: (Convert (Convert a)) => (Convert a), Bools, Exact;

    dot_of_scalars: (Dot a b) => (Mul a b), OneFloat, Exact;
    dot_zero: (Dot a 0) => 0, Floats, AssumesFinite;
    dot_of_negs: (Dot (Neg a) (Neg b)) => (Dot a b), Floats, Exact;
    length_of_scalar: (Length a) => (Abs a), OneFloat, Exact;
    length_of_neg: (Length (Neg a)) => (Length a), Floats, Exact;
    normalize_of_normalized: (Normalize (Normalize a)) => (Normalize a), Floats, Rounds;
}
