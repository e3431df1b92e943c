//! Matrix chain ordering: a vector goes through the factors of a matrix, which is then never formed.
//!
//! `A * B` takes four times the work of `B * v` for `mat4`s. So a product is *opened* if all its users only multiply
//! vectors by it, and they are few enough. The same holds for an inverse, for a scaled matrix, and for a transpose or an
//! upper left part of any of these.

use glsl_ir::{Op, SideTable, Type};

use super::{Family, Regrouper};
use crate::graph::{Kind, ValueId, Values};

/// Where the vector stands.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// What a matrix is made of.
#[derive(Clone, Copy)]
enum Form {
    Product(ValueId, ValueId),
    /// Of a matrix and a scalar.
    Scaled(ValueId, ValueId),
    /// Of three columns.
    Inverse(ValueId),
    Transpose(ValueId),
    /// The upper left part, as `mat3(m)` is.
    Corner(ValueId),
}

impl Form {
    /// The matrices that the vector goes through instead.
    fn factors(self) -> impl Iterator<Item = ValueId> {
        match self {
            Self::Product(left, right) => [Some(left), Some(right)],
            Self::Scaled(inner, _) | Self::Transpose(inner) | Self::Corner(inner) => [Some(inner), None],
            Self::Inverse(_) => [None; 2],
        }
        .into_iter()
        .flatten()
    }
}

/// Which matrices are opened.
#[derive(Clone, Copy)]
enum Choice<'t> {
    /// Those in the table, by all their users.
    Listed(&'t SideTable<ValueId, bool>),
    /// Those that are worth it for one use of this frequency, whatever else uses them.
    Alone(u32),
}

/// How deep a chain is followed.
const MAX_DEPTH: u8 = 16;
/// The products with an inverse for which solving each is no dearer than forming it once.
const MAX_SOLVED: u32 = 1;

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    let has_form = |id| this.vector_product(id).is_some_and(|(matrix, ..)| this.form(matrix).is_some());
    if !this.members(Family::MATRIX_PRODUCT).any(has_form) {
        return;
    }
    let opened = this.choose_opened();
    this.replace_each(Family::MATRIX_PRODUCT, &mut |this, id| {
        let (matrix, vector, side) = this.vector_product(id)?;
        let choice =
            if this.feeds_position(id) { Choice::Alone(this.build.frequency(id)) } else { Choice::Listed(&opened) };
        Some(this.multiply(matrix, vector, side, choice, MAX_DEPTH))
    });
}

impl Regrouper<'_, '_> {
    /// The matrix, the vector and its side.
    fn vector_product(&self, id: ValueId) -> Option<(ValueId, ValueId, Side)> {
        let (Op::Product, &[left, right]) = self.loose_operation(id)? else { return None };
        match [left, right].map(|operand| self.build.ty(operand).is_matrix()) {
            [true, false] => Some((left, right, Side::Right)),
            [false, true] => Some((right, left, Side::Left)),
            _ => None,
        }
    }

    fn form(&self, matrix: ValueId) -> Option<Form> {
        let ty = |id| self.build.ty(id);
        match self.loose_operation(matrix).filter(|_| ty(matrix).is_matrix()) {
            Some((Op::Product, &[left, right])) => Some(Form::Product(left, right)),
            Some((Op::Mul, &[inner, scale] | &[scale, inner])) if ty(scale).is_scalar() => {
                Some(Form::Scaled(inner, scale))
            }
            Some((Op::Inverse, &[inner])) if ty(inner).rows() == 3 && !self.build.counts_vectors() => {
                Some(Form::Inverse(inner))
            }
            Some((Op::Transpose, &[inner])) => Some(Form::Transpose(inner)),
            Some(_) => None,
            None => self.whole_of(matrix).filter(|_| !self.build.counts_vectors()).map(Form::Corner),
        }
    }

    /// The matrix whose first columns and rows `corner` is put together from.
    fn whole_of(&self, corner: ValueId) -> Option<ValueId> {
        let graph = &self.build.graph;
        let owner = |(index, &column): (u32, &ValueId)| {
            let source = match graph[column].kind {
                Kind::Gather(lanes) => {
                    let sources = &graph[column].operands;
                    (0..)
                        .zip(sources)
                        .all(|(at, &it)| it == sources[0] && lanes[at] == at as u8)
                        .then_some(sources[0])?
                }
                _ => column,
            };
            (graph[source].kind == Kind::Part(index)).then(|| graph[source].operands[0])
        };
        let is_composed = graph[corner].kind == Kind::Compose && graph[corner].ty.is_matrix();
        let mut owners = (0..).zip(graph[corner].operands.iter().filter(|_| is_composed)).map(owner);
        let whole = owners.next()??;
        (owners.all(|other| other == Some(whole)) && graph[whole].ty.is_matrix()).then_some(whole)
    }

    /// Whether opening `matrix` is cheaper for vector products of this `frequency` in all.
    fn is_worth_opening(&self, matrix: ValueId, form: Form, frequency: u32) -> bool {
        let per_vector = |id| {
            let ty: Type = self.build.ty(id);
            self.build.cost_of_operation(Op::Product, &[ty, ty.column()], ty.column())
        };
        let formed = self.build.frequency(matrix);
        let opened = match form {
            Form::Product(left, right) => per_vector(left) + per_vector(right),
            Form::Scaled(inner, _) => per_vector(inner) + self.build.cost_of_lanes(self.build.ty(inner).rows().into()),
            Form::Inverse(_) => return formed != 0 && frequency <= formed * MAX_SOLVED,
            Form::Transpose(_) | Form::Corner(_) => return true,
        };
        let [frequency, opened, per_vector] = [frequency, opened, per_vector(matrix)].map(u64::from);
        formed != 0 && frequency * opened <= u64::from(formed * self.build.cost_of(matrix)) + frequency * per_vector
    }

    /// Goes from users to operands, and adds up how often each matrix would multiply a vector. Positions do not count.
    fn choose_opened(&self) -> SideTable<ValueId, bool> {
        let graph = &self.build.graph;
        let (mut is_needed, mut opened) = (graph.values.side_table(false), graph.values.side_table(false));
        let mut frequencies = graph.values.side_table(0u32);
        graph.visit_step_operands(|operand| is_needed[operand] = true);
        self.live.phis.iter().flat_map(|&phi| &graph[phi].operands).for_each(|&operand| is_needed[operand] = true);
        for &id in self.live.order.iter().rev() {
            let frequency = frequencies[id];
            if let Some((matrix, vector, _)) = self.vector_product(id) {
                is_needed[vector] = true;
                let own = if self.feeds_position(id) { 0 } else { self.build.frequency(id) };
                frequencies[matrix] = frequencies[matrix].saturating_add(own);
            } else if let Some(form) =
                self.form(id).filter(|&form| !is_needed[id] && self.is_worth_opening(id, form, frequency))
            {
                opened[id] = true;
                form.factors().for_each(|factor| frequencies[factor] = frequencies[factor].saturating_add(frequency));
                if let Form::Inverse(inner) = form {
                    is_needed[inner] = true;
                }
            } else if !matches!(graph[id].kind, Kind::Part(_)) {
                // For a column alone, a driver computes no more than that.
                graph[id].operands.iter().for_each(|&operand| is_needed[operand] = true);
            }
        }
        opened
    }

    /// The form of `matrix`, if it is opened. A transpose or a corner is only if what it is taken of is.
    fn opened_form(&self, matrix: ValueId, choice: Choice<'_>, depth: u8) -> Option<Form> {
        let form = self.form(matrix).filter(|_| depth > 0)?;
        let is_opened = match (form, choice) {
            (Form::Transpose(inner) | Form::Corner(inner), _) => self.opened_form(inner, choice, depth - 1).is_some(),
            (_, Choice::Listed(opened)) => opened.get(matrix) == Some(&true),
            (_, Choice::Alone(frequency)) => self.is_worth_opening(matrix, form, frequency),
        };
        is_opened.then_some(form)
    }

    fn multiply(&mut self, matrix: ValueId, vector: ValueId, side: Side, choice: Choice<'_>, depth: u8) -> ValueId {
        let Some(form) = self.opened_form(matrix, choice, depth) else {
            return self.apply(Op::Product, &if side == Side::Right { [matrix, vector] } else { [vector, matrix] });
        };
        match form {
            Form::Product(left, right) => {
                let (first, second) = if side == Side::Right { (right, left) } else { (left, right) };
                // Chains lean to the left. The right gets less depth, which bounds the work on one that shares its parts.
                let depth_of = |factor| if factor == right { depth / 4 } else { depth - 1 };
                let halfway = self.multiply(first, vector, side, choice, depth_of(first));
                self.multiply(second, halfway, side, choice, depth_of(second))
            }
            Form::Scaled(inner, scale) => {
                let unscaled = self.multiply(inner, vector, side, choice, depth - 1);
                self.apply(Op::Mul, &[unscaled, scale])
            }
            Form::Inverse(inner) => self.solve(inner, vector, side),
            Form::Transpose(inner) => self.multiply(inner, vector, side.other(), choice, depth - 1),
            Form::Corner(whole) => {
                let sizes =
                    |ty: Type| if side == Side::Right { (ty.columns(), ty.rows()) } else { (ty.rows(), ty.columns()) };
                let ((given, kept), (wanted, _)) = (sizes(self.build.ty(matrix)), sizes(self.build.ty(whole)));
                let zero = self.number(vector, 0.0);
                let parts: Values = [vector].into_iter().chain((given..wanted).map(|_| zero)).collect();
                let padded = self.build.concatenate(&parts, self.flags);
                let product = self.multiply(whole, padded, side, choice, depth - 1);
                self.build.swizzle(product, &[0, 1, 2, 3][..kept.into()])
            }
        }
    }

    /// The product of the inverse of a `mat3` and a vector, by Cramer's rule.
    fn solve(&mut self, matrix: ValueId, vector: ValueId, side: Side) -> ValueId {
        let [a, b, c] = [0, 1, 2].map(|column| self.build.part(matrix, column));
        let first_row = self.apply(Op::Cross, &[b, c]);
        let determinant = self.apply(Op::Dot, &[a, first_row]);
        let scaled = if side == Side::Right {
            let across = self.apply(Op::Cross, &[a, vector]);
            let [x, y, z] = [[vector, first_row], [c, across], [b, across]].map(|pair| self.apply(Op::Dot, &pair));
            let parts = [x, y, self.apply(Op::Neg, &[z])];
            self.build.concatenate(&parts, self.flags)
        } else {
            // The other rows are `cross(c, a)` and `cross(a, b)`, whose weighted sum takes one cross product.
            let [x, y, z] = [0, 1, 2].map(|lane| self.build.part(vector, lane));
            let [first, second, third] = [[first_row, x], [b, z], [c, y]].map(|pair| self.apply(Op::Mul, &pair));
            let mixed = self.apply(Op::Sub, &[second, third]);
            let rest = self.apply(Op::Cross, &[a, mixed]);
            self.apply(Op::Add, &[first, rest])
        };
        self.apply(Op::Div, &[scaled, determinant])
    }
}
