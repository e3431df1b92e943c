//! Chooses the formula that stands for an operation: the table's own expansion, one of this module's, or the
//! operation itself on each column or component.

use glsl_ir::ops::{Expansion, Properties, Recipe, Step, Term};
use glsl_ir::{Flags, Op, Scalar, Type};
use smallvec::SmallVec;

use super::{Lacks, bit_formulas as bits, float_formulas as floats};

/// The operands of a formula.
pub(super) type Terms<'r> = [Term<'r>; 4];

/// A recipe, ready to be turned into IR.
pub(super) struct Formula {
    pub recipe: Recipe,
    /// How many steps use each step.
    pub uses: Vec<u8>,
    is_delicate: bool,
}

impl Formula {
    /// The flags of one step, from those of the operation that the formula stands for.
    pub fn flags(&self, original: Flags, op: Op, ty: Type) -> Flags {
        let is_comparison = matches!(op, Op::Less | Op::LessEqual | Op::Equal | Op::NotEqual);
        let has_precision = ty.scalar() != Scalar::Bool || is_comparison;
        let precision = match original.precision() {
            given if given.is_empty() || !has_precision => Flags::empty(),
            _ if self.is_delicate => Flags::HIGHP,
            given => given,
        };
        let is_precise = original.contains(Flags::PRECISE) || self.is_delicate && ty.is_float();
        if is_precise { precision | Flags::PRECISE } else { precision }
    }
}

/// The formula for an `op` of type `result` that the target lacks, at least on operands of this shape.
pub(super) fn find(lacks: &Lacks, op: Op, operands: &[Type], result: Type) -> Option<Formula> {
    let scalar = operands[usize::from(op == Op::Csel)].scalar();
    let lacks_only_shape = !lacks.lacks_operation(op, scalar) || result.is_matrix();
    let (recipe, is_delicate) = if lacks_only_shape && (op.has(Properties::LANEWISE) || op == Op::Bitcast) {
        (Recipe::new(|terms| by_parts(op, terms, result), operands), false)
    } else if let Some(expansion) = delicate(op, scalar, lacks) {
        (Recipe::new(expansion, operands), true)
    } else {
        (Recipe::new(plain(op, scalar).or(op.expansion())?, operands), false)
    };
    Some(Formula { uses: count_uses(&recipe), recipe, is_delicate })
}

/// Formulas that may be optimized like the operation, and computed at its precision.
fn plain(op: Op, scalar: Scalar) -> Option<Expansion> {
    use std::f64::consts::{LN_2, LOG2_E};
    Some(match op {
        Op::Neg => |[x, ..]| x * x.number(-1.0),
        Op::Sub => |[x, y, ..]| x + -y,
        Op::Abs => |[x, ..]| x.binop(Op::Max, -x),
        Op::Sign => |[x, ..]| {
            let [positive, negative] = [less(x.splat(0.0), x), less(x, x.splat(0.0))];
            positive.convert(x.ty.scalar()) - negative.convert(x.ty.scalar())
        },
        Op::Rem => |[x, y, ..]| x - x / y * y,
        Op::Min => |[x, y, ..]| less(y.widen(x), x).select(y.widen(x), x),
        Op::Max => |[x, y, ..]| less(x, y.widen(x)).select(y.widen(x), x),
        Op::Fma => |[a, b, c, _]| a * b + c,
        Op::LessEqual if scalar.is_integer() => |[x, y, ..]| !less(y, x),
        Op::Ceil => |[x, ..]| -(-x).unop(Op::Floor),
        Op::Trunc => |[x, ..]| floats::with_sign_of(x.unop(Op::Abs).unop(Op::Floor), x),
        Op::Exp => |[x, ..]| (x * x.number(LOG2_E)).unop(Op::Exp2),
        Op::Log => |[x, ..]| x.unop(Op::Log2) * x.number(LN_2),
        Op::Pow => |[x, y, ..]| less(x.splat(0.0), x).select((y * x.unop(Op::Log2)).unop(Op::Exp2), x.splat(0.0)),
        Op::Tan => |[x, ..]| x.unop(Op::Sin) / x.unop(Op::Cos),
        Op::Asin => floats::asin,
        Op::Acos => floats::acos,
        Op::Atan => floats::atan,
        Op::Atan2 => floats::atan2,
        Op::Sinh => |[x, ..]| floats::half_exp(x) - floats::half_exp(-x),
        Op::Cosh => |[x, ..]| floats::half_exp(x) + floats::half_exp(-x),
        Op::Tanh => floats::tanh,
        Op::Asinh => floats::asinh,
        Op::Acosh => floats::acosh,
        Op::Atanh => |[x, ..]| ((x.number(1.0) + x) / (x.number(1.0) - x)).unop(Op::Log2) * x.number(LN_2 / 2.0),
        Op::DfdxCoarse => |[x, ..]| x.unop(Op::Dfdx),
        Op::DfdyCoarse => |[x, ..]| x.unop(Op::Dfdy),
        _ => return None,
    })
}

/// Formulas that rest on every bit of their steps, or that the optimizer would undo.
fn delicate(op: Op, scalar: Scalar, lacks: &Lacks) -> Option<Expansion> {
    Some(match op {
        Op::Sqrt => |[x, ..]| less(x.splat(0.0), x).select(x.number(1.0) / x.unop(Op::Rsq), x),
        Op::Rsq => |[x, ..]| x.number(1.0) / x.unop(Op::Sqrt),
        Op::Floor => floats::floor,
        Op::RoundEven => floats::round_even,
        Op::FrexpSig => |[x, ..]| floats::frexp(x, floats::Frexp::Significand),
        Op::FrexpExp => |[x, ..]| floats::frexp(x, floats::Frexp::Exponent),
        Op::Ldexp => floats::ldexp,
        Op::PackHalf2x16 => floats::pack_halves,
        Op::UnpackHalf2x16 => floats::unpack_halves,
        Op::BitReverse => bits::reverse,
        Op::BitCount => bits::count,
        Op::FindLsb => bits::find_lsb,
        Op::FindMsb => bits::find_msb,
        Op::MulHigh => bits::multiply_high,
        Op::Bfm => |[count, offset, ..]| bits::field_mask(count, offset),
        Op::Bfi => bits::insert_at_mask,
        Op::BitfieldExtract => bits::extract,
        Op::BitfieldInsert if lacks.lacks_operation(Op::Bfi, scalar) => bits::insert,
        Op::BitfieldInsert | Op::Carry => op.expansion()?,
        Op::PackUnorm2x16 | Op::PackSnorm2x16 | Op::PackUnorm4x8 | Op::PackSnorm4x8 => op.expansion()?,
        Op::UnpackUnorm2x16 | Op::UnpackSnorm2x16 | Op::UnpackUnorm4x8 | Op::UnpackSnorm4x8 => op.expansion()?,
        _ => return None,
    })
}

pub(super) fn less<'r>(x: Term<'r>, y: Term<'r>) -> Term<'r> {
    x.binop(Op::Less, y)
}

/// `op` on each column of a matrix, or on each component of a vector.
fn by_parts(op: Op, terms: Terms<'_>, result: Type) -> Term<'_> {
    let count = if result.is_matrix() { result.columns() } else { result.rows() };
    let one = |index| {
        let operands = terms[..op.arity()].iter();
        let parts: SmallVec<[_; 4]> = operands.map(|&x| if x.ty.is_scalar() { x } else { x.part(index) }).collect();
        match op {
            Op::Convert => parts[0].convert(result.scalar()),
            Op::Bitcast => parts[0].bitcast(result.with_size(1)),
            _ => parts[0].apply(op, &parts[1..]),
        }
    };
    terms[0].join((0..count).map(one).collect())
}

fn count_uses(recipe: &Recipe) -> Vec<u8> {
    let mut uses = vec![0u8; recipe.steps.len()];
    for (step, _) in &recipe.steps {
        let inputs = match step {
            Step::Operand(_) | Step::Constant(_) => &[],
            Step::Operation(_, inputs) | Step::Construct(inputs) => &inputs[..],
            Step::Swizzle(input, _) | Step::Column(input, _) => std::slice::from_ref(input),
        };
        inputs.iter().for_each(|&input| uses[input] = uses[input].saturating_add(1));
    }
    uses
}
