//! Cooperative matrices. Each invocation holds a share of a matrix's components as a value of its own.
//!
//! A device may deal the components out as it likes. Here they go round the holders row by row, like cards.

use super::accesses::Direction;
use super::evaluate::Cells;
use super::memory::Place;
use super::{Cause, Cell, Error, Machine, Ran, first_cause};
use crate::intrinsic::{Cooperative, lanes_below, saturating_sum};
use crate::{Component, CooperativeMatrix, ExprId, Scalar, ScalarKind, Type, TypeParameter, VarId};

const WORKGROUP_SCOPE: u32 = 2;
pub(super) const SUBGROUP_SCOPE: u32 = 3;

const ROW_MAJOR: u64 = 0;
const COLUMN_MAJOR: u64 = 1;

/// The operands of a product. The first four bits make A, B, C and the result signed.
const SATURATES: u64 = 0x10;

const REDUCE_ROW: u64 = 1;
const REDUCE_COLUMN: u64 = 2;
const REDUCE_2X2: u64 = 4;

/// What the sizes of specialized matrices may fail to do.
const MISFIT: Error = Error::Lacks("cooperative matrices whose sizes do not go together");

#[derive(Clone, Copy)]
pub(super) struct Shape {
    scalar: Scalar,
    rows: usize,
    columns: usize,
}

/// A whole matrix, row by row.
struct Matrix {
    shape: Shape,
    cells: Vec<Cell>,
}

impl Matrix {
    fn from_fn(shape: Shape, mut cell: impl FnMut(usize, usize) -> Cell) -> Self {
        Self {
            shape,
            cells: (0..shape.rows * shape.columns).map(|at| cell(at / shape.columns, at % shape.columns)).collect(),
        }
    }

    fn at(&self, row: usize, column: usize) -> Cell {
        self.cells[row * self.shape.columns + column]
    }

    fn transposed(&self) -> Self {
        Self::from_fn(self.shape.transposed(), |row, column| self.at(column, row))
    }
}

impl Shape {
    fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows, ..self }
    }

    fn sizes(self) -> (usize, usize) {
        (self.rows, self.columns)
    }
}

/// Where a matrix lies in an array: as lines, which are its rows or its columns.
#[derive(Clone, Copy, PartialEq)]
struct Lines {
    array: Place,
    /// In elements of the array.
    first: u64,
    stride: u64,
    layout: u64,
}

impl Machine<'_> {
    /// How many invocations hold one matrix.
    fn holders(&self) -> usize {
        self.subgroup_size().min(self.invocations.len())
    }

    fn parameter(&self, parameter: TypeParameter) -> u32 {
        let TypeParameter::Specialized(id) = parameter else { return parameter.number().expect("it is no scalar") };
        self.specialized.get(&id).and_then(|value| value.as_index()).unwrap_or(0)
    }

    /// How many components of a matrix each invocation holds.
    pub(super) fn share(&self, matrix: CooperativeMatrix) -> usize {
        let components = (self.parameter(matrix.rows) as usize).saturating_mul(self.parameter(matrix.columns) as usize);
        components.div_ceil(self.holders()).max(1)
    }

    /// The sizes of a type of matrix, if it can be run.
    pub(super) fn shape(&self, ty: Type) -> Ran<Shape> {
        let matrix = self.module.types.cooperative_matrix(ty).expect("valid IR has a cooperative matrix here");
        let [scope, rows, columns] = [matrix.scope, matrix.rows, matrix.columns].map(|it| self.parameter(it));
        let components = (rows as usize).saturating_mul(columns as usize);
        if scope != SUBGROUP_SCOPE && (scope != WORKGROUP_SCOPE || self.invocations.len() > self.holders()) {
            Err(Error::Lacks("cooperative matrices that are not held by one subgroup"))
        } else if components == 0 || !components.is_multiple_of(self.holders()) {
            Err(Error::Lacks("cooperative matrices that a subgroup cannot share out evenly"))
        } else if components > self.room {
            Err(Error::OutOfMemory)
        } else {
            Ok(Shape { scalar: matrix.scalar, rows: rows as usize, columns: columns as usize })
        }
    }

    /// The cells of a constant, which has one component for each matrix in it.
    pub(super) fn splat_constant(&mut self, bits: &[u64], ty: Type, cells: &mut Vec<Cell>) {
        let types = &self.module.types;
        if ty.is_cooperative() {
            cells.extend(std::iter::repeat_n(Cell::new(bits[0]), self.size(ty)));
        } else if self.size(ty) == types.components(ty) as usize {
            cells.extend(bits[..self.size(ty)].iter().map(|&bits| Cell::new(bits)));
        } else {
            for index in 0..types.part_count(ty).expect("a constant has no open length") {
                let part = types.part(ty, index).expect("the index is below the count");
                self.splat_constant(&bits[types.components_before(ty, index)..], part, cells);
            }
        }
    }

    /// Runs an intrinsic in all active invocations at once. `arguments` lacks an `out` one, which is `target`.
    pub(super) fn cooperate(&mut self, operation: Cooperative, arguments: &[ExprId], target: Option<VarId>) -> Ran {
        let module = self.module;
        let Some(target) = target else {
            return if let Cooperative::Store = operation { self.store_matrix(arguments) } else { Ok(()) };
        };
        let ty = module[target].ty;
        let result = match operation {
            Cooperative::Length => {
                let length = self.shape(module.ty(arguments[0])).map(|_| self.size(module.ty(arguments[0])))?;
                return self.for_each_active(|machine| {
                    machine.stack.push(Cell::new(length as u64));
                    machine.set(target, 0)
                });
            }
            Cooperative::Componentwise(op) => {
                self.check_sizes(arguments, ty)?;
                return self.for_each_active(|machine| {
                    machine.evaluate_all(arguments)?;
                    machine.componentwise(op, arguments, ty);
                    machine.set(target, 0)
                });
            }
            Cooperative::PerElement => return self.for_each_active(|machine| machine.per_element(arguments, target)),
            Cooperative::Load => self.load_matrix(arguments, ty)?,
            Cooperative::MulAdd => self.multiply_add(arguments)?,
            Cooperative::Transpose => self.collect(arguments[0])?.transposed(),
            Cooperative::Reduce => self.reduce(arguments, ty)?,
            Cooperative::Store => unreachable!("a store gives nothing"),
        };
        self.deal(&result, target)
    }

    /// Checks that the matrices among `arguments` have the sizes of `ty`.
    pub(super) fn check_sizes(&self, arguments: &[ExprId], ty: Type) -> Ran {
        let sizes = self.shape(ty)?.sizes();
        for other in arguments.iter().map(|&argument| self.module.ty(argument)).filter(|ty| ty.is_cooperative()) {
            if self.shape(other)?.sizes() != sizes {
                return Err(MISFIT);
            }
        }
        Ok(())
    }

    /// Why what needs all holders of a matrix is undefined, if it is.
    fn absence(&self) -> Option<Cause> {
        (self.active != lanes_below(self.holders())).then_some(Cause::Divergent)
    }

    /// Puts a matrix together from its shares.
    fn collect(&mut self, matrix: ExprId) -> Ran<Matrix> {
        let (shape, holders) = (self.shape(self.module.ty(matrix))?, self.holders());
        let mut cells = vec![Cell::undefined(Cause::Divergent); shape.rows * shape.columns];
        self.for_each_active(|machine| {
            machine.evaluate(matrix)?;
            let own = cells[machine.lane()..].iter_mut().step_by(holders);
            own.zip(&machine.stack).for_each(|(cell, &held)| *cell = held);
            Ok(())
        })?;
        Ok(Matrix { shape, cells })
    }

    /// Gives each active invocation its share.
    fn deal(&mut self, matrix: &Matrix, target: VarId) -> Ran {
        if self.shape(self.module[target].ty)?.sizes() != matrix.shape.sizes() {
            return Err(MISFIT);
        }
        let (holders, absence) = (self.holders(), self.absence());
        self.burn(matrix.cells.len())?;
        self.for_each_active(|machine| {
            machine.stack.extend(matrix.cells[machine.lane()..].iter().step_by(holders));
            machine.spoil(absence);
            machine.set(target, 0)
        })
    }

    /// Takes the array, the first element, the stride and the layout, on which all holders must agree.
    fn lines(&mut self, arguments: &[ExprId], direction: Direction) -> Ran<Lines> {
        let (mut agreed, mut cause) = (None, self.absence());
        self.for_each_active(|machine| {
            let array = machine.locate(arguments[0])?;
            machine.touch(arguments[0], array, direction)?;
            machine.evaluate_all(&arguments[1..])?;
            let [first, stride, layout] = [0, 1, 2].map(|at| machine.stack[at].bits);
            let own = Lines { array, first, stride, layout };
            let differs = *agreed.get_or_insert(own) != own;
            cause = cause.or(first_cause(&machine.stack)).or(differs.then_some(Cause::Divergent));
            Ok(())
        })?;
        let lines = agreed.expect("a statement has an active invocation");
        if !matches!(lines.layout, ROW_MAJOR | COLUMN_MAJOR) {
            return Err(Error::Lacks("cooperative matrices that are not laid out by rows or by columns"));
        }
        Ok(Lines { array: cause.map_or(lines.array, Place::Nowhere), ..lines })
    }

    /// The scalars of an `array` that hold the lines of a matrix, which are the rows of `shape`.
    fn places_of(&mut self, lines: Lines, array: Type, shape: Shape) -> Ran<Vec<Place>> {
        let element = self.module.types.element(array).expect("the signature takes an array");
        let (lanes, width) = (element.components(), element.scalar().width() as usize);
        let line_bits = shape.columns * shape.scalar.width() as usize;
        if !self.is_packed(lines.array, element) || !line_bits.is_multiple_of(width) {
            return Err(Error::Lacks("cooperative matrices in memory that has gaps"));
        }
        let mut places = Vec::new();
        for start in (0..shape.rows as u64).map(|line| lines.first + line * lines.stride) {
            for at in 0..line_bits / width {
                let index = (start + (at / lanes) as u64).try_into().unwrap_or(u32::MAX);
                let place = self.part(lines.array, array, index)?;
                places.push(if element.is_vector() { self.part(place, element, (at % lanes) as u32)? } else { place });
            }
        }
        Ok(places)
    }

    fn load_matrix(&mut self, arguments: &[ExprId], ty: Type) -> Ran<Matrix> {
        let (lines, array) = (self.lines(arguments, Direction::Read)?, self.module.ty(arguments[0]));
        let (shape, held) = (self.shape(ty)?, self.module.types.without_arrays(array).scalar());
        let shape = if lines.layout == ROW_MAJOR { shape } else { shape.transposed() };
        self.stack.clear();
        self.places_of(lines, array, shape)?.into_iter().try_for_each(|place| self.load(place, held.into()))?;
        let matrix = Matrix { shape, cells: regroup(&self.stack, held, shape.scalar) };
        Ok(if lines.layout == ROW_MAJOR { matrix } else { matrix.transposed() })
    }

    fn store_matrix(&mut self, arguments: &[ExprId]) -> Ran {
        let (matrix, array) = (self.collect(arguments[0])?, self.module.ty(arguments[1]));
        let (lines, held) =
            (self.lines(&arguments[1..], Direction::Write)?, self.module.types.without_arrays(array).scalar());
        let matrix = if lines.layout == ROW_MAJOR { matrix } else { matrix.transposed() };
        let places = self.places_of(lines, array, matrix.shape)?;
        self.stack = regroup(&matrix.cells, matrix.shape.scalar, held);
        (0..).zip(places).try_for_each(|(from, place)| self.store(place, held.into(), from))
    }

    fn multiply_add(&mut self, arguments: &[ExprId]) -> Ran<Matrix> {
        let (a, b, c) = (self.collect(arguments[0])?, self.collect(arguments[1])?, self.collect(arguments[2])?);
        let operands = arguments.get(3).map_or(Ok(0), |&operands| Ok(self.scalar(operands)?.bits))?;
        if (a.shape.rows, b.shape.columns) != c.shape.sizes() || a.shape.columns != b.shape.rows {
            return Err(MISFIT);
        } else if c.shape.scalar.is_integer() && (a.shape.scalar.is_float() || b.shape.scalar.is_float()) {
            return Err(Error::Lacks("products of float matrices that give integers"));
        }
        self.burn(c.cells.len().saturating_mul(a.shape.columns))?;
        let [left, right, addend, result] = [(&a, 1), (&b, 2), (&c, 4), (&c, 8)].map(|(matrix, signed)| {
            let scalar = matrix.shape.scalar;
            let is_made_signed = operands & signed != 0 && scalar.is_integer();
            Scalar::new(ScalarKind::Signed, scalar.width()).filter(|_| is_made_signed).unwrap_or(scalar)
        });
        let value = |scalar, cell: Cell| Component { scalar, bits: cell.bits };
        Ok(Matrix::from_fn(c.shape, |row, column| {
            let (pairs, own) = ((0..a.shape.columns).map(|at| (a.at(row, at), b.at(at, column))), c.at(row, column));
            let undefined = pairs.clone().find_map(|(x, y)| x.undefined.or(y.undefined)).or(own.undefined);
            let (factors, own) = (pairs.map(|(x, y)| (value(left, x), value(right, y))), value(addend, own));
            let sum = if result.is_float() {
                // A device may round on the way too.
                Ok(own.with_float(factors.fold(own.float(), |sum, (x, y)| sum + x.float() * y.float())))
            } else if operands & SATURATES != 0 {
                saturating_sum(factors.map(|(x, y)| (x.int(), y.int())), own.int(), result)
            } else {
                Ok(factors.fold(own, |sum, (x, y)| sum + sum.with_int(x.int().wrapping_mul(y.int()))))
            };
            sum.map_or_else(Cell::undefined, |sum| Cell { bits: sum.bits, undefined })
        }))
    }

    /// Combines the components of each block, row by row. A block is a row, a column, the whole, or two by two.
    fn reduce(&mut self, arguments: &[ExprId], ty: Type) -> Ran<Matrix> {
        let (from, shape, mask) = (self.collect(arguments[0])?, self.shape(ty)?, self.scalar(arguments[1])?.bits);
        let (rows, columns) = from.shape.sizes();
        let (height, width, fits) = match mask {
            REDUCE_ROW => (1, columns, shape.rows == rows),
            REDUCE_COLUMN => (rows, 1, shape.columns == columns),
            REDUCE_2X2 => (2, 2, (2 * shape.rows, 2 * shape.columns) == (rows, columns)),
            _ => (rows, columns, true),
        };
        if !fits {
            return Err(MISFIT);
        }
        let mut blocks =
            Matrix { shape: Shape { rows: rows / height, columns: columns / width, ..shape }, cells: Vec::new() };
        for (top, left) in
            (0..rows).step_by(height).flat_map(|top| (0..columns).step_by(width).map(move |left| (top, left)))
        {
            let mut rest = (1..height * width).map(|at| from.at(top + at / width, left + at % width));
            let combine = |sum, next| self.call_back(arguments[2], &[sum, next]);
            blocks.cells.push(rest.try_fold(from.at(top, left), combine)?);
        }
        Ok(Matrix::from_fn(shape, |row, column| blocks.at(row % blocks.shape.rows, column % blocks.shape.columns)))
    }

    /// Calls a function on each component of the current invocation.
    fn per_element(&mut self, arguments: &[ExprId], target: VarId) -> Ran {
        let ty = self.module[target].ty;
        let (columns, share) = (self.shape(ty)?.columns, self.size(ty));
        let mut values = Vec::new();
        for &argument in arguments[..1].iter().chain(&arguments[2..]) {
            let start = self.evaluate(argument)?;
            values.push((self.module.ty(argument) == ty, self.stack.split_off(start)));
        }
        let mut results = Vec::new();
        for index in 0..share {
            let at = index * self.holders() + self.lane();
            let mut passed: Cells = [at / columns, at % columns].map(|it| Cell::new(it as u64)).into_iter().collect();
            for (is_matrix, cells) in &values {
                passed.extend_from_slice(if *is_matrix { &cells[index..=index] } else { cells });
            }
            results.push(self.call_back(arguments[1], &passed)?);
        }
        self.replace(0, &results);
        self.set(target, 0)
    }
}

/// The same bits as scalars of another width, the lowest first.
fn regroup(cells: &[Cell], from: Scalar, to: Scalar) -> Vec<Cell> {
    let (narrow, wide) = (from.width().min(to.width()), from.width().max(to.width()));
    if from.width() == narrow {
        let bits = |parts: &[Cell]| parts.iter().zip(0..).fold(0, |bits, (part, at)| bits | part.bits << (at * narrow));
        let join = |parts: &[Cell]| Cell { bits: bits(parts), undefined: first_cause(parts) };
        return cells.chunks((wide / narrow) as usize).map(join).collect();
    }
    let part = |cell: Cell, at: u32| Cell { bits: Component::from_bits(to, cell.bits >> (at * narrow)).bits, ..cell };
    cells.iter().flat_map(|&cell| (0..wide / narrow).map(move |at| part(cell, at))).collect()
}
