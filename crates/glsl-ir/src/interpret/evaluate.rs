//! Expressions. Each pushes its components on the stack.

use smallvec::SmallVec;

use super::accesses::Direction;
use super::memory::Place;
use super::{Cause, Cell, Error, Machine, Ran, first_cause};
use crate::ops::{Meaning, Properties};
use crate::{Component, Constant, ExprId, ExprKind, Op, Scalar, Type};

/// An operand on the stack.
#[derive(Clone, Copy)]
struct Argument<'s> {
    ty: Type,
    cells: &'s [Cell],
}

impl Argument<'_> {
    /// A scalar is broadcast.
    #[inline]
    fn lane(self, index: usize) -> Cell {
        self.cells[if self.cells.len() == 1 { 0 } else { index }]
    }

    #[inline]
    fn component(self, index: usize) -> Component {
        Component { scalar: self.ty.scalar(), bits: self.lane(index).bits }
    }
}

pub(super) type Cells = SmallVec<[Cell; 4]>;

impl Machine<'_> {
    /// Pushes the value of an expression, and says where it starts.
    pub(super) fn evaluate(&mut self, id: ExprId) -> Ran<usize> {
        let (expr, start) = (&self.module[id], self.stack.len());
        match &expr.kind {
            ExprKind::Operation(op, operands) if op.has(Properties::DERIVATIVE) && self.has_quads() => {
                self.derivative(*op, operands[0])?;
            }
            ExprKind::Operation(op, operands) => {
                self.evaluate_all(operands)?;
                self.relax_operands(id, start);
                self.operation(*op, operands, expr.ty, start);
                self.approximate(*op, expr.ty, start);
            }
            ExprKind::Swizzle(base, lanes) => {
                self.evaluate(*base)?;
                let picked: Cells = lanes.iter().map(|&lane| self.stack[start + usize::from(lane)]).collect();
                self.replace(start, &picked);
            }
            ExprKind::Construct(parts) => {
                self.evaluate_all(&self.module[*parts])?;
                if expr.ty.is_opaque() {
                    self.combine_handles(start)?;
                } else if expr.ty.is_cooperative() {
                    let share = self.make_room(expr.ty)?;
                    self.stack.resize(start + share, self.stack[start]);
                }
            }
            ExprKind::Texture(_) if expr.ty.as_struct().is_some() => return Err(Error::Lacks("sparse lookups")),
            ExprKind::Texture(texture) => {
                self.evaluate_all(&self.module[texture.operands])?;
                self.sample(*texture, expr.ty, start)?;
            }
            _ => {
                let place = self.locate(id)?;
                let scratch = start..self.stack.len();
                self.touch(id, place, Direction::Read)?;
                self.load(place, expr.ty)?;
                self.stack.drain(scratch);
            }
        }
        self.relax(start, expr.ty, expr.flags);
        Ok(start)
    }

    pub(super) fn evaluate_all(&mut self, ids: &[ExprId]) -> Ran {
        ids.iter().try_for_each(|&id| self.evaluate(id).map(drop))
    }

    /// The value of an expression with one component.
    pub(super) fn scalar(&mut self, id: ExprId) -> Ran<Cell> {
        let start = self.evaluate(id)?;
        let cell = self.stack[start];
        self.stack.truncate(start);
        Ok(cell)
    }

    /// Puts `cells` in place of all that is on the stack from `start` on.
    pub(super) fn replace(&mut self, start: usize, cells: &[Cell]) {
        self.stack.truncate(start);
        self.stack.extend_from_slice(cells);
    }

    /// Where the value of an expression lies, which is on the stack if it has to be computed.
    pub(super) fn locate(&mut self, id: ExprId) -> Ran<Place> {
        let module = self.module;
        match module[id].kind {
            ExprKind::Variable(variable) => self.home(variable),
            ExprKind::Constant(constant) => Ok(Place::Constant(constant, 0)),
            ExprKind::Member(base, index) => {
                self.locate(base).and_then(|place| self.part(place, module.ty(base), index))
            }
            ExprKind::Element(base, index) => {
                let (place, Cell { bits, undefined }) = (self.locate(base)?, self.scalar(index)?);
                let index = Component { scalar: module.ty(index).scalar(), bits }.int();
                match undefined {
                    Some(cause) => Ok(Place::Nowhere(cause)),
                    None => self.part(place, module.ty(base), index.try_into().unwrap_or(u32::MAX)),
                }
            }
            ExprKind::Deref(reference) => {
                self.scalar(reference).and_then(|address| self.pointee(address, module.ty(id)))
            }
            _ => self.evaluate(id).map(Place::Stack),
        }
    }

    /// Replaces the operands, which start at `start`, with the result.
    #[inline(never)]
    fn operation(&mut self, op: Op, operands: &[ExprId], ty: Type, start: usize) {
        let mut rest = &self.stack[start..];
        let arguments = operands.iter().map(|&operand| {
            let (ty, cells) = (self.module.ty(operand), rest);
            rest = &cells[ty.components().max(1)..];
            Argument { ty, cells: &cells[..ty.components().max(1)] }
        });
        let arguments: SmallVec<[Argument<'_>; 4]> = arguments.collect();
        let cause = (!self.inputs.trusts_folding).then_some(Cause::Operation(op));
        let result = match op {
            Op::VectorInsert => vector_insert(&arguments),
            _ if op.has(Properties::LANEWISE) => {
                (0..ty.components()).map(|index| one_lane(op, &arguments, index, ty.scalar(), cause)).collect()
            }
            _ => whole(op, &arguments, ty, cause),
        };
        drop(arguments);
        self.replace(start, &result);
    }

    /// The same for shares of cooperative matrices, and scalars, which are all that is on the stack.
    pub(super) fn componentwise(&mut self, op: Op, operands: &[ExprId], ty: Type) {
        let (module, stack) = (self.module, std::mem::take(&mut self.stack));
        let (mut rest, mut arguments) = (&stack[..], SmallVec::<[Argument<'_>; 2]>::new());
        for operand in operands.iter().map(|&operand| module.ty(operand)) {
            let cells = rest.split_off(..self.size(operand)).expect("it has been evaluated");
            arguments.push(Argument { ty: module.types.scalar(operand).into(), cells });
        }
        let cause = (!self.inputs.trusts_folding).then_some(Cause::Operation(op));
        self.stack =
            (0..self.size(ty)).map(|at| one_lane(op, &arguments, at, module.types.scalar(ty), cause)).collect();
    }
}

/// `cause` is what to say if the operation itself is undefined.
#[inline]
fn one_lane(op: Op, arguments: &[Argument<'_>], index: usize, scalar: Scalar, cause: Option<Cause>) -> Cell {
    let mut cells = arguments.iter().map(|argument| argument.lane(index));
    let first = arguments[0].lane(index);
    match op {
        Op::Csel if first.undefined.is_none() => return arguments[if first.bits != 0 { 1 } else { 2 }].lane(index),
        // `a && b` becomes `and` when `b` is harmless to compute, though it may be undefined where `a` is false.
        Op::And | Op::Or if cells.clone().any(|it| it.undefined.is_none() && (it.bits != 0) == (op == Op::Or)) => {
            return Cell::new((op == Op::Or).into());
        }
        _ => {}
    }
    let (row, zero) = (op.row(), Component { scalar, bits: 0 });
    let lane = std::array::from_fn(|at| arguments.get(at).map_or(zero, |argument| argument.component(index)));
    let (bits, is_undefined) = match row.meaning {
        Meaning::Each(each) => (each(lane).bits, row.undefined.is_some_and(|is_undefined| is_undefined(lane))),
        _ => {
            let scalars = lane.map(Constant::from);
            let folded = op.fold(&scalars.each_ref()[..arguments.len()], scalar.into());
            (folded.value.bits[0], folded.is_undefined)
        }
    };
    Cell { bits, undefined: cells.find_map(|cell| cell.undefined).or(cause.filter(|_| is_undefined)) }
}

fn whole(op: Op, arguments: &[Argument<'_>], ty: Type, cause: Option<Cause>) -> Cells {
    let constant = |it: &Argument<'_>| Constant { ty: it.ty, bits: it.cells.iter().map(|cell| cell.bits).collect() };
    let constants: SmallVec<[Constant; 4]> = arguments.iter().map(constant).collect();
    let folded = op.fold(&constants.iter().collect::<SmallVec<[_; 4]>>(), ty);
    let anywhere = arguments.iter().find_map(|it| first_cause(it.cells)).or(cause.filter(|_| folded.is_undefined));
    let (source, rows) = (arguments[0].cells, usize::from(ty.rows()));
    let cells = folded.value.bits.iter().enumerate().map(|(at, &bits)| match op {
        Op::Bitcast if source.len() == ty.components() => Cell { bits, ..source[at] },
        Op::Transpose => source[at % rows * usize::from(ty.columns()) + at / rows],
        _ => Cell { bits, undefined: anywhere },
    });
    cells.collect()
}

fn vector_insert(arguments: &[Argument<'_>]) -> Cells {
    let (mut cells, index) = (Cells::from_slice(arguments[0].cells), arguments[2].lane(0));
    match cells.get_mut(index.bits as usize) {
        Some(cell) if index.undefined.is_none() => *cell = arguments[1].lane(0),
        _ => cells.iter_mut().for_each(|cell| cell.undefined = index.undefined.or(Some(Cause::OutOfRange))),
    }
    cells
}
