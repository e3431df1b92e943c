//! Where a block's components lie. This is worked out apart from the compiler, so that it checks the compiler's.

use std::fmt;

use crate::number::Scalar;
use crate::types::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Packing {
    Std140,
    Std430,
    Scalar,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) packing: Packing,
    pub(crate) row_major: bool,
}

/// A component's type and offset.
pub(crate) type Cell = (Scalar, usize);

impl Layout {
    /// The vectors that a matrix is stored as, and how many they are.
    fn stored_vectors(self, scalar: Scalar, columns: u8, rows: u8) -> (Type, u8) {
        if self.row_major { (Type::Vector(scalar, columns), rows) } else { (Type::Vector(scalar, rows), columns) }
    }

    fn alignment(self, ty: &Type) -> usize {
        let of_parts = match *ty {
            Type::Vector(scalar, _) if self.packing == Packing::Scalar => return scalar.bytes(),
            Type::Vector(scalar, width) => return scalar.bytes() * usize::from(width.next_power_of_two()),
            Type::Matrix(scalar, columns, rows) => self.alignment(&self.stored_vectors(scalar, columns, rows).0),
            Type::Array(..) | Type::Struct(..) => ty.parts().map(|part| self.alignment(&part)).fold(1, usize::max),
        };
        if self.packing == Packing::Std140 { of_parts.max(16) } else { of_parts }
    }

    /// Lays a value out at or after `free`, adds its components to `cells` in GLSL's order, and returns its end.
    pub(crate) fn place(self, ty: &Type, free: usize, cells: &mut Vec<Cell>) -> usize {
        let alignment = self.alignment(ty);
        let start = free.next_multiple_of(alignment);
        let end = match *ty {
            Type::Vector(scalar, width) => {
                cells.extend((0..usize::from(width)).map(|index| (scalar, start + index * scalar.bytes())));
                return start + usize::from(width) * scalar.bytes();
            }
            Type::Matrix(scalar, columns, rows) => {
                let (vector, count) = self.stored_vectors(scalar, columns, rows);
                let stride = (usize::from(vector.part_count()) * scalar.bytes()).next_multiple_of(alignment);
                let steps = if self.row_major { (scalar.bytes(), stride) } else { (stride, scalar.bytes()) };
                for column in 0..usize::from(columns) {
                    cells.extend((0..usize::from(rows)).map(|row| (scalar, start + column * steps.0 + row * steps.1)));
                }
                start + usize::from(count) * stride
            }
            Type::Array(..) => {
                ty.parts().fold(start, |free, part| self.place(&part, free.next_multiple_of(alignment), cells))
            }
            Type::Struct(..) => ty.parts().fold(start, |free, part| self.place(&part, free, cells)),
        };
        if self.packing == Packing::Scalar { end } else { end.next_multiple_of(alignment) }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.packing {
            Packing::Std140 => "std140",
            Packing::Std430 => "std430",
            Packing::Scalar => "scalar",
        })?;
        f.write_str(if self.row_major { ", row_major" } else { "" })
    }
}
