//! The type rules of operations.
//!
//! A rule speaks of one type `T`: that of the first [`Operand::T`], or else of the widest [`Operand::Wide`].

use std::fmt;

use crate::{Op, Scalar, Type};

/// The scalars that `T` may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    /// Any at all. The domains after [`Bits`](Self::Bits) leave out the [narrow floats](Scalar::is_narrow_float).
    Stored,
    /// All but `bool`.
    Bits,
    /// Any that can be compared.
    Any,
    /// `bool`.
    Bool,
    /// Integers and floats.
    Number,
    /// Signed integers and floats.
    Signed,
    /// Integers.
    Integer,
    /// `int` and `uint`.
    Word,
    /// `uint`.
    Uint,
    /// Floats.
    Float,
    /// Floats of 16 and 32 bits.
    Single,
    /// `float`.
    F32,
}

impl Domain {
    /// Whether `scalar` is one of them.
    #[inline]
    pub const fn contains(self, scalar: Scalar) -> bool {
        match self {
            Self::Stored => true,
            Self::Bits => !matches!(scalar, Scalar::Bool),
            _ if scalar.is_narrow_float() => false,
            Self::Any => true,
            Self::Bool => matches!(scalar, Scalar::Bool),
            Self::Number => !matches!(scalar, Scalar::Bool),
            Self::Signed => scalar.is_signed() || scalar.is_float(),
            Self::Integer => scalar.is_integer(),
            Self::Word => matches!(scalar, Scalar::I32 | Scalar::U32),
            Self::Uint => matches!(scalar, Scalar::U32),
            Self::Float => scalar.is_float(),
            Self::Single => matches!(scalar, Scalar::F16 | Scalar::F32),
            Self::F32 => matches!(scalar, Scalar::F32),
        }
    }
}

/// The shapes that `T` may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shapes {
    /// A scalar, a vector or a matrix.
    All,
    /// A scalar or a vector.
    Lanes,
    /// A vector.
    Vector,
    /// A scalar.
    One,
    /// A vector of two.
    Two,
    /// A vector of three.
    Three,
    /// A vector of four.
    Four,
    /// A matrix.
    Matrix,
    /// A square matrix.
    Square,
}

impl Shapes {
    /// Whether `ty` has one of them.
    #[inline]
    pub const fn contains(self, ty: Type) -> bool {
        match self {
            Self::All => ty.is_numeric(),
            Self::Lanes => ty.has_lanes(),
            Self::Vector => ty.is_vector(),
            Self::One => ty.is_scalar(),
            Self::Two => ty.has_lanes() && ty.rows() == 2,
            Self::Three => ty.has_lanes() && ty.rows() == 3,
            Self::Four => ty.has_lanes() && ty.rows() == 4,
            Self::Matrix => ty.is_matrix(),
            Self::Square => ty.is_matrix() && ty.rows() == ty.columns(),
        }
    }
}

/// The type of one operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// `T`.
    T,
    /// `T`, or its scalar, which is broadcast.
    Wide,
    /// The scalar of `T`.
    Part,
    /// A `bool`, or one for each component of `T`.
    Choice,
    /// An integer of any type, or one for each component of `T`.
    Count,
    /// An `int` for each component of `T`.
    Ints,
    /// An `int` or a `uint`.
    Index,
    /// A vector or matrix of the scalar of `T`.
    Factor,
}

/// The type of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// `T`.
    T,
    /// The scalar of `T`.
    Part,
    /// A `bool` for each component of `T`.
    Bools,
    /// An `int` for each component of `T`.
    Ints,
    /// `uint`.
    Uint,
    /// `vec2`.
    Vec2,
    /// `vec4`.
    Vec4,
    /// `T` with its rows as columns.
    Transposed,
    /// That of a linear product, in which at least one operand is a matrix.
    Product,
    /// A matrix with a row for each component of the first operand and a column for each of the second.
    Outer,
    /// The type that the expression states, with the shape of `T`.
    Converted,
    /// The type that the expression states, with as many bits as `T`. A reference counts as 64.
    SameBits,
}

/// The types that an operation takes and gives.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// The scalars of `T`.
    pub domain: Domain,
    /// The shapes of `T`.
    pub shapes: Shapes,
    /// The operands, in order.
    pub operands: &'static [Operand],
    /// The result.
    pub output: Output,
    /// The scalars and vectors that `T` may be, each as its [`type_bit`], if every operand may be a `T`.
    plain_types: u64,
    /// A bit for each operand that may also be the scalar of `T`.
    broadcast_operands: u8,
}

/// Why an operation does not take its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeError {
    /// It got this many operands.
    Arity(Op, usize),
    /// It is not defined on this type.
    Domain(Op, Type),
    /// The operand at this position, of the first type, does not go with the second type.
    Operand(Op, usize, Type, Type),
    /// It cannot make the second type from the first.
    Result(Op, Type, Type),
}

impl fmt::Display for TypeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Arity(op, found) => write!(f, "`{}` takes {} operands, not {found}", op.name(), op.arity()),
            Self::Domain(op, ty) => write!(f, "`{}` is not defined on `{ty}`", op.name()),
            Self::Operand(op, at, found, ty) => {
                write!(f, "operand {} of `{}` on `{ty}` cannot be `{found}`", at + 1, op.name())
            }
            Self::Result(op, from, to) => write!(f, "`{}` cannot make `{to}` from `{from}`", op.name()),
        }
    }
}

impl std::error::Error for TypeError {}

impl Op {
    /// Whether an expression of it must state its type.
    #[inline]
    pub fn needs_result_type(self) -> bool {
        matches!(self.row().signature.output, Output::Converted | Output::SameBits)
    }

    /// The type of the result, or what is wrong with the operands. `given` counts only if the operation
    /// [needs it](Self::needs_result_type).
    pub fn result_type(self, operands: &[Type], given: Option<Type>) -> Result<Type, TypeError> {
        match *operands {
            [a] => self.result_type_of([a], given),
            [a, b] => self.result_type_of([a, b], given),
            [a, b, c] => self.result_type_of([a, b, c], given),
            _ => self.any_result_type(None, operands, given),
        }
    }

    /// The same for a known number of operands, which needs no loops.
    #[inline(always)]
    pub(crate) fn result_type_of<const N: usize>(
        self,
        operands: [Type; N],
        given: Option<Type>,
    ) -> Result<Type, TypeError> {
        let signature = &self.row().signature;
        match signature.plain_type(&operands) {
            Some(ty) if signature.output == Output::T => Ok(ty),
            plain => self.any_result_type(plain, &operands, given),
        }
    }

    /// The type of the result, if the operands are [plain](Signature::plain_type) and it is `T` or compares them.
    #[inline(always)]
    pub(crate) fn plain_result_type(self, operands: [Type; 2]) -> Option<Type> {
        let signature = &self.row().signature;
        let ty = signature.plain_type(&operands)?;
        if signature.output == Output::T {
            return Some(ty);
        }
        (signature.output == Output::Bools).then(|| ty.with_scalar(Scalar::Bool))
    }

    /// `plain` is `T`, if the operands are known to be right.
    #[inline(never)]
    fn any_result_type(self, plain: Option<Type>, operands: &[Type], given: Option<Type>) -> Result<Type, TypeError> {
        self.output_type(plain.map_or_else(|| self.check_operands(operands), Ok)?, operands, given)
    }

    /// Gives `T`.
    fn check_operands(self, operands: &[Type]) -> Result<Type, TypeError> {
        let signature = &self.row().signature;
        if operands.len() != signature.operands.len() {
            return Err(TypeError::Arity(self, operands.len()));
        }
        let ty = signature.generic_type(operands);
        let is_address = signature.output == Output::SameBits && ty.is_reference();
        if !(is_address || signature.shapes.contains(ty) && signature.domain.contains(ty.scalar())) {
            return Err(TypeError::Domain(self, ty));
        }
        match signature.operands.iter().zip(operands).position(|(rule, &found)| !rule.accepts(found, ty)) {
            Some(at) => Err(TypeError::Operand(self, at, operands[at], ty)),
            None => Ok(ty),
        }
    }

    /// The type of the result when `T` is `ty`.
    fn output_type(self, ty: Type, operands: &[Type], given: Option<Type>) -> Result<Type, TypeError> {
        let mismatch = |at: usize| TypeError::Operand(self, at, operands[at], ty);
        let given = given.unwrap_or(Type::VOID);
        Ok(match self.row().signature.output {
            Output::T => ty,
            Output::Part => ty.with_size(1),
            Output::Bools => ty.with_scalar(Scalar::Bool),
            Output::Ints => ty.with_scalar(Scalar::I32),
            Output::Uint => Type::UINT,
            Output::Vec2 => Type::VEC2,
            Output::Vec4 => Type::VEC4,
            Output::Transposed => Type::matrix(ty.scalar(), ty.rows(), ty.columns()),
            Output::Product => product(ty, operands[1]).ok_or_else(|| mismatch(1))?,
            Output::Outer if operands[1].is_vector() => Type::matrix(ty.scalar(), operands[1].rows(), ty.rows()),
            Output::Outer => return Err(mismatch(1)),
            Output::Converted if converts(ty, given) => given,
            Output::SameBits if bit_size(given).is_some() && bit_size(given) == bit_size(ty) => given,
            Output::Converted | Output::SameBits => return Err(TypeError::Result(self, ty, given)),
        })
    }
}

/// A bit of its own for the scalars and vectors of the first 16 scalars, and none for any other type.
#[inline]
const fn type_bit(ty: Type) -> u64 {
    if !ty.has_lanes() || !matches!(ty.rows(), 1..=4) {
        return 0;
    }
    1_u64.unbounded_shl(4 * ty.scalar() as u32 + ty.rows() as u32 - 1)
}

impl Signature {
    /// Works out what [`plain_type`](Self::plain_type) needs, when the table is compiled.
    pub(super) const fn new(domain: Domain, shapes: Shapes, operands: &'static [Operand], output: Output) -> Self {
        let mut signature = Self { domain, shapes, operands, output, plain_types: 0, broadcast_operands: 0 };
        let mut at = 0;
        while at < operands.len() {
            match operands[at] {
                Operand::T => {}
                Operand::Wide | Operand::Count => signature.broadcast_operands |= 1 << at,
                Operand::Part | Operand::Choice | Operand::Ints | Operand::Index | Operand::Factor => return signature,
            }
            at += 1;
        }
        let mut at = 0;
        while at < 4 * Scalar::ALL.len() {
            let ty = Type::vector(Scalar::ALL[at / 4], at as u8 % 4 + 1);
            if domain.contains(ty.scalar()) && shapes.contains(ty) {
                signature.plain_types |= type_bit(ty);
            }
            at += 1;
        }
        signature
    }

    /// `T`, if the operands are right and, as nearly all are, just `T`s or scalars that are broadcast.
    #[inline(always)]
    fn plain_type(&self, operands: &[Type]) -> Option<Type> {
        let ty = operands.iter().copied().reduce(Type::wider)?;
        if self.plain_types & type_bit(ty) == 0 || operands.len() != self.operands.len() {
            return None;
        }
        let is_broadcast = |at: usize, found| self.broadcast_operands >> at & 1 != 0 && found == ty.with_size(1);
        operands.iter().enumerate().all(|(at, &found)| found == ty || is_broadcast(at, found)).then_some(ty)
    }

    #[inline]
    fn generic_type(&self, operands: &[Type]) -> Type {
        let mut pairs = self.operands.iter().zip(operands);
        let decisive = pairs.find(|&(&rule, ty)| rule == Operand::T || rule == Operand::Wide && !ty.is_scalar());
        decisive.map_or(operands[0], |(_, &ty)| ty)
    }
}

impl Operand {
    /// Whether `found` will do when `T` is `ty`.
    #[inline]
    pub fn accepts(self, found: Type, ty: Type) -> bool {
        let fits = |scalar: Scalar| found == scalar.into() || found == ty.with_scalar(scalar);
        match self {
            Self::T => found == ty,
            Self::Wide => fits(ty.scalar()),
            Self::Part => found == ty.with_size(1),
            Self::Choice => fits(Scalar::Bool),
            Self::Count => found.is_integer() && fits(found.scalar()),
            Self::Ints => found == ty.with_scalar(Scalar::I32),
            Self::Index => found == Type::INT || found == Type::UINT,
            Self::Factor => found.rows() > 1 && found.scalar() == ty.scalar(),
        }
    }
}

fn converts(from: Type, to: Type) -> bool {
    let scalars = [from.scalar(), to.scalar()];
    let is_narrow = scalars.iter().any(|scalar| scalar.is_narrow_float());
    let has_shape = if is_narrow {
        from.has_lanes() && !scalars.contains(&Scalar::Bool)
    } else {
        from.has_lanes() || to.is_float()
    };
    has_shape && to == from.with_scalar(to.scalar())
}

fn product(left: Type, right: Type) -> Option<Type> {
    if left.is_matrix() {
        (left.columns() == right.rows()).then(|| Type::matrix(left.scalar(), right.columns(), left.rows()))
    } else {
        (right.is_matrix() && left.rows() == right.rows()).then(|| left.with_size(right.columns()))
    }
}

fn bit_size(ty: Type) -> Option<u32> {
    if ty.is_reference() {
        return Some(64);
    }
    (ty.has_lanes() && ty.scalar() != Scalar::Bool).then(|| ty.scalar().width() * u32::from(ty.rows()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_for_plain_operands_agrees_with_the_rules() {
        let shapes = |scalar| [1, 2, 3, 4, 5].map(|size| Type::vector(scalar, size));
        let mut types = Vec::from_iter(Scalar::ALL.iter().copied().flat_map(shapes));
        types.extend([Type::VOID, Type::matrix(Scalar::F32, 2, 2)]);
        let mut taken = 0;
        for &op in Op::ALL {
            for (first, second) in types.iter().flat_map(|&first| types.iter().map(move |&second| (first, second))) {
                for operands in [[first, second, second, second], [first, first, second, second]] {
                    let operands = &operands[..op.arity()];
                    if let Some(ty) = op.row().signature.plain_type(operands) {
                        assert_eq!(op.check_operands(operands), Ok(ty));
                        taken += 1;
                    }
                }
            }
        }
        assert!(taken > 0);
    }
}
