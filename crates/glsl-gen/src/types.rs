//! The types that generated programs use.

use std::fmt;
use std::rc::Rc;

use crate::number::Scalar;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Type {
    /// A scalar is a vector of width one.
    Vector(Scalar, u8),
    /// Columns, then rows.
    Matrix(Scalar, u8, u8),
    Array(Rc<Type>, u8),
    /// The struct `S<label>`, with the members `m0`, `m1` and so on.
    Struct(u32, Rc<[Type]>),
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Type::Vector(scalar, 1)
    }
}

impl Type {
    /// The component type of a scalar, vector or matrix.
    pub(crate) fn scalar(&self) -> Option<Scalar> {
        match *self {
            Type::Vector(scalar, _) | Type::Matrix(scalar, ..) => Some(scalar),
            Type::Array(..) | Type::Struct(..) => None,
        }
    }

    /// How many members, elements, columns or components there are. A scalar has none.
    pub(crate) fn part_count(&self) -> u8 {
        match *self {
            Type::Vector(_, 1) => 0,
            Type::Vector(_, count) | Type::Matrix(_, count, _) | Type::Array(_, count) => count,
            Type::Struct(_, ref members) => members.len() as u8,
        }
    }

    pub(crate) fn part(&self, index: u8) -> Type {
        match self {
            Type::Vector(scalar, _) => Type::Vector(*scalar, 1),
            Type::Matrix(scalar, _, rows) => Type::Vector(*scalar, *rows),
            Type::Array(element, _) => Type::clone(element),
            Type::Struct(_, members) => members[usize::from(index)].clone(),
        }
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = Type> {
        (0..self.part_count()).map(|index| self.part(index))
    }

    /// The type of each component, in order.
    pub(crate) fn scalars(&self) -> Vec<Scalar> {
        match *self {
            Type::Vector(scalar, width) => vec![scalar; width.into()],
            _ => self.parts().flat_map(|part| part.scalars()).collect(),
        }
    }

    /// Whether this type passes the test, or any that it holds down to the vectors.
    pub(crate) fn holds(&self, test: &impl Fn(&Type) -> bool) -> bool {
        test(self)
            || match self {
                Type::Vector(..) => false,
                Type::Matrix(scalar, _, rows) => test(&Type::Vector(*scalar, *rows)),
                Type::Array(element, _) => element.holds(test),
                Type::Struct(_, members) => members.iter().any(|member| member.holds(test)),
            }
    }

    /// What its arrays are of, and their lengths in brackets.
    pub(crate) fn without_arrays(&self) -> (&Type, String) {
        let Type::Array(element, length) = self else { return (self, String::new()) };
        let (innermost, dimensions) = element.without_arrays();
        (innermost, format!("[{length}]{dimensions}"))
    }

    pub(crate) fn holds_floats(&self) -> bool {
        self.holds(&|ty| ty.scalar().is_some_and(Scalar::is_float))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Vector(scalar, 1) => f.write_str(scalar.spelling().0),
            Type::Vector(scalar, width) => write!(f, "{}vec{width}", scalar.spelling().1),
            Type::Matrix(scalar, columns, rows) if columns == rows => write!(f, "{}mat{rows}", scalar.spelling().1),
            Type::Matrix(scalar, columns, rows) => write!(f, "{}mat{columns}x{rows}", scalar.spelling().1),
            Type::Array(..) => {
                let (element, dimensions) = self.without_arrays();
                write!(f, "{element}{dimensions}")
            }
            Type::Struct(label, _) => write!(f, "S{label}"),
        }
    }
}
