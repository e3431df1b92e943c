//! Formulas over operations, written once and then either evaluated or turned into IR.

use std::cell::RefCell;
use std::ops;

use smallvec::SmallVec;

use super::Folded;
use crate::{Constant, Op, Scalar, Swizzle, Type};

/// A formula, from its operands to its result. The last operand is repeated to make four.
pub type Expansion = for<'r> fn([Term<'r>; 4]) -> Term<'r>;

/// One value of a [`Recipe`]. Numbers are the positions of earlier steps.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// The formula's operand at this position.
    Operand(usize),
    /// A constant.
    Constant(Constant),
    /// An operation.
    Operation(Op, SmallVec<[usize; 4]>),
    /// Lanes of a vector, or copies of a scalar.
    Swizzle(usize, Swizzle),
    /// The column of a matrix that the second number names.
    Column(usize, u8),
    /// A vector from its components, or a matrix from its columns.
    Construct(SmallVec<[usize; 4]>),
}

/// A formula, applied to operands of known types.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// Its values with their types, the operands first. No two are alike.
    pub steps: Vec<(Step, Type)>,
    /// The position of the result.
    pub result: usize,
}

impl Recipe {
    /// What `formula` does with one to four operands of these types.
    pub fn new(formula: impl for<'r> FnOnce([Term<'r>; 4]) -> Term<'r>, operands: &[Type]) -> Self {
        let mut steps = Vec::with_capacity(16);
        steps.extend(operands.iter().enumerate().map(|(at, &ty)| (Step::Operand(at), ty)));
        let steps = RefCell::new(steps);
        let terms = std::array::from_fn(|at| {
            let at = at.min(operands.len() - 1);
            Term { steps: &steps, at, ty: operands[at] }
        });
        let result = formula(terms).at;
        Self { steps: steps.into_inner(), result }
    }

    /// The result for these operands.
    pub fn evaluate(&self, operands: &[&Constant]) -> Folded {
        let mut values: Vec<Constant> = Vec::with_capacity(self.steps.len());
        let mut is_undefined = false;
        for (step, ty) in &self.steps {
            let value = match step {
                Step::Operand(at) => operands[*at].clone(),
                Step::Constant(constant) => constant.clone(),
                Step::Operation(op, inputs) => {
                    let folded = op.fold(&inputs.iter().map(|&at| &values[at]).collect::<SmallVec<[_; 4]>>(), *ty);
                    is_undefined |= folded.is_undefined;
                    folded.value
                }
                Step::Swizzle(at, lanes) => values[*at].swizzle(*lanes),
                Step::Column(at, column) => {
                    let rows = usize::from(ty.rows());
                    Constant { ty: *ty, bits: values[*at].bits[usize::from(*column) * rows..][..rows].into() }
                }
                Step::Construct(parts) => Constant::join(*ty, parts.iter().map(|&at| &values[at])),
            };
            values.push(value);
        }
        Folded { value: values.swap_remove(self.result), is_undefined }
    }
}

/// A value in a formula. Rust's operators build the operations of the same meaning.
#[derive(Clone, Copy)]
pub struct Term<'r> {
    steps: &'r RefCell<Vec<(Step, Type)>>,
    at: usize,
    /// Its type.
    pub ty: Type,
}

impl<'r> Term<'r> {
    fn add_step(self, step: Step, ty: Type) -> Self {
        let mut steps = self.steps.borrow_mut();
        let entry = (step, ty);
        let at = steps.iter().position(|known| *known == entry).unwrap_or_else(|| {
            steps.push(entry);
            steps.len() - 1
        });
        Self { at, ty, ..self }
    }

    fn apply_as(self, op: Op, others: &[Self], given: Option<Type>) -> Self {
        let operands = || std::iter::once(&self).chain(others);
        let types: SmallVec<[Type; 4]> = operands().map(|term| term.ty).collect();
        let ty = op.result_type(&types, given).expect("a formula is well typed for all operands of its operation");
        self.add_step(Step::Operation(op, operands().map(|term| term.at).collect()), ty)
    }

    /// `op` of this and `others`.
    pub fn apply(self, op: Op, others: &[Self]) -> Self {
        self.apply_as(op, others, None)
    }

    /// `op` of this.
    pub fn unop(self, op: Op) -> Self {
        self.apply(op, &[])
    }

    /// `op` of this and `other`.
    pub fn binop(self, op: Op, other: Self) -> Self {
        self.apply(op, &[other])
    }

    /// `then` where this is true, else `otherwise`.
    pub fn select(self, then: Self, otherwise: Self) -> Self {
        self.apply(Op::Csel, &[then, otherwise])
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> Self {
        self.binop(Op::Dot, other)
    }

    /// This, converted.
    pub fn convert(self, to: Scalar) -> Self {
        if self.ty.scalar() == to { self } else { self.apply_as(Op::Convert, &[], Some(self.ty.with_scalar(to))) }
    }

    /// The bits of this as a `ty`.
    pub fn bitcast(self, ty: Type) -> Self {
        if self.ty == ty { self } else { self.apply_as(Op::Bitcast, &[], Some(ty)) }
    }

    /// Any constant, in the same formula.
    pub fn constant(self, value: impl Into<Constant>) -> Self {
        let value = value.into();
        let ty = value.ty;
        self.add_step(Step::Constant(value), ty)
    }

    /// A scalar constant with the scalar of this.
    pub fn number(self, value: f64) -> Self {
        self.constant(Constant::number(self.ty.with_size(1), value))
    }

    /// A constant with the type of this.
    pub fn splat(self, value: f64) -> Self {
        self.constant(Constant::number(self.ty, value))
    }

    /// Lanes of this.
    pub fn swizzle(self, lanes: impl IntoIterator<Item = u8>) -> Self {
        let lanes = Swizzle::new(lanes);
        if lanes.is_identity(self.ty.rows()) {
            return self;
        }
        self.add_step(Step::Swizzle(self.at, lanes), self.ty.with_size(lanes.len() as u8))
    }

    /// This, copied to as many lanes as `like` has if it is a scalar.
    pub fn widen(self, like: Self) -> Self {
        if self.ty.is_scalar() { self.swizzle((0..like.ty.rows()).map(|_| 0)) } else { self }
    }

    /// A column of a matrix, or a component of anything else.
    pub fn part(self, index: u8) -> Self {
        if self.ty.is_matrix() {
            self.add_step(Step::Column(self.at, index), self.ty.column())
        } else {
            self.swizzle([index])
        }
    }

    /// Every [part](Self::part).
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let count = if self.ty.is_matrix() { self.ty.columns() } else { self.ty.rows() };
        (0..count).map(move |index| self.part(index))
    }

    /// The parts combined by `op`, from the first to the last.
    pub fn reduce(self, op: Op) -> Self {
        self.parts().reduce(|all, part| all.binop(op, part)).unwrap_or(self)
    }

    /// The vector of these scalars or the matrix of these columns, in the same formula.
    pub fn join(self, parts: SmallVec<[Self; 4]>) -> Self {
        let (part, count) = (parts[0].ty, parts.len() as u8);
        if count == 1 {
            return parts[0];
        }
        let ty = if part.is_scalar() { part.with_size(count) } else { Type::matrix(part.scalar(), count, part.rows()) };
        self.add_step(Step::Construct(parts.iter().map(|part| part.at).collect()), ty)
    }
}

macro_rules! binary_operators {
    ($($name:ident $method:ident),*) => {$(
        impl ops::$name for Term<'_> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.binop(Op::$name, other)
            }
        }
    )*};
}

binary_operators!(Add add, Sub sub, Mul mul, Div div, Rem rem, BitAnd bitand, BitOr bitor, BitXor bitxor, Shl shl, Shr shr);

impl ops::Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.unop(Op::Neg)
    }
}

impl ops::Not for Term<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self.unop(if self.ty.is_integer() { Op::BitNot } else { Op::Not })
    }
}
