//! Uniform values as a graph of scalars of 32 bits, each built once (value numbering).

use std::ops::Index;

use glsl_ir::ops::{Meaning, Recipe, Step};
use glsl_ir::{Arena, Component, Constant, Op, Scalar, Type, id};
use hashbrown::HashMap;
use smallvec::SmallVec;

id!(
    /// A scalar. It comes after its operands.
    pub NodeId
);

/// The scalars of a numeric value, column by column.
pub(super) type Components = SmallVec<[NodeId; 4]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Node {
    Constant(u64),
    /// The word at a byte offset of a source.
    Load {
        source: u32,
        offset: u32,
    },
    /// An operation that is [defined on components](Meaning::Each), or a bitcast.
    Operation(Op, Components),
}

pub(super) struct Value {
    pub node: Node,
    pub scalar: Scalar,
    /// The machine operations of its whole expression, whatever else shares its parts.
    pub cost: u32,
    /// Depends on its expression alone, and so orders it alike in every shader.
    pub digest: u32,
}

#[derive(Default)]
pub(super) struct Scalars {
    pub values: Arena<NodeId, Value>,
    ids: HashMap<(Node, Scalar), NodeId>,
}

/// Whether a preshader computes with values of this type.
pub(super) fn is_made_of_words(ty: Type) -> bool {
    ty.is_numeric() && matches!(ty.scalar(), Scalar::F32 | Scalar::I32 | Scalar::U32 | Scalar::Bool)
}

impl Index<NodeId> for Scalars {
    type Output = Value;

    fn index(&self, id: NodeId) -> &Value {
        &self.values[id]
    }
}

impl Scalars {
    fn add(&mut self, node: Node, scalar: Scalar) -> NodeId {
        let (cost, digest) = match &node {
            Node::Constant(bits) => (0, *bits as u32),
            Node::Load { offset, .. } => (0, *offset),
            Node::Operation(op, operands) => {
                operands.iter().fold((op.row().cost.into(), *op as u32), |(cost, digest): (u32, u32), &operand| {
                    (cost.saturating_add(self[operand].cost), digest.wrapping_mul(0x0100_0193) ^ self[operand].digest)
                })
            }
        };
        let values = &mut self.values;
        *self.ids.entry((node.clone(), scalar)).or_insert_with(|| values.add(Value { node, scalar, cost, digest }))
    }

    pub fn constant(&mut self, constant: &Constant) -> Components {
        constant.components().map(|Component { scalar, bits }| self.add(Node::Constant(bits), scalar)).collect()
    }

    /// A `bool` is any word but zero.
    pub fn load(&mut self, source: u32, offset: u32, scalar: Scalar) -> NodeId {
        if scalar != Scalar::Bool {
            return self.add(Node::Load { source, offset }, scalar);
        }
        let operands = [self.load(source, offset, Scalar::U32), self.add(Node::Constant(0), Scalar::U32)];
        self.operation(Op::NotEqual, &operands, scalar)
    }

    /// An operation on scalars. What a driver would fold costs nothing, so zeros and ones drop out here too.
    pub fn operation(&mut self, op: Op, operands: &[NodeId], scalar: Scalar) -> NodeId {
        let is = |id: NodeId, number: f64| match self[id].node {
            Node::Constant(bits) => Component { scalar, bits }.float() == number,
            _ => false,
        };
        match (op, operands) {
            (Op::Mul, &[kept, other] | &[other, kept]) if is(kept, 0.0) || is(other, 1.0) => kept,
            (Op::Add, &[kept, other] | &[other, kept]) if is(other, 0.0) => kept,
            (Op::Csel, &[_, kept, other]) if kept == other => kept,
            _ => self.add(Node::Operation(op, operands.into()), scalar),
        }
    }

    /// An operation on whole values, if it can be done in words.
    pub fn apply(&mut self, op: Op, operands: &[(&[NodeId], Type)], ty: Type) -> Option<Components> {
        if !is_made_of_words(ty) {
            return None;
        }
        match op.row().meaning {
            Meaning::Expands(formula) => {
                let types: SmallVec<[Type; 4]> = operands.iter().map(|operand| operand.1).collect();
                self.follow(&Recipe::new(formula, &types), operands)
            }
            Meaning::Whole(_) if op != Op::Bitcast => None,
            Meaning::Each(_) | Meaning::Whole(_) => {
                let lane = |index: usize| -> Components {
                    operands.iter().map(|(nodes, _)| nodes[if nodes.len() == 1 { 0 } else { index }]).collect()
                };
                Some((0..ty.components()).map(|index| self.operation(op, &lane(index), ty.scalar())).collect())
            }
        }
    }

    fn follow(&mut self, recipe: &Recipe, operands: &[(&[NodeId], Type)]) -> Option<Components> {
        let mut values: Vec<Components> = Vec::new();
        for (step, ty) in &recipe.steps {
            let rows = usize::from(ty.rows());
            let value = match step {
                Step::Operand(at) => operands[*at].0.into(),
                Step::Constant(constant) => self.constant(constant),
                Step::Operation(op, inputs) => {
                    let inputs = inputs.iter().map(|&at| (&values[at][..], recipe.steps[at].1));
                    self.apply(*op, &Vec::from_iter(inputs), *ty)?
                }
                Step::Swizzle(at, lanes) => lanes.iter().map(|&lane| values[*at][usize::from(lane)]).collect(),
                Step::Column(at, column) => values[*at][usize::from(*column) * rows..][..rows].into(),
                Step::Construct(parts) => parts.iter().flat_map(|&at| values[at].iter().copied()).collect(),
            };
            values.push(value);
        }
        Some(values.swap_remove(recipe.result))
    }

    /// The scalars that `roots` are computed from, and themselves, each after its operands.
    pub fn closure(&self, roots: impl IntoIterator<Item = NodeId>) -> Vec<NodeId> {
        let mut is_needed = self.values.side_table(false);
        roots.into_iter().for_each(|root| is_needed[root] = true);
        for (id, value) in self.values.iter().rev() {
            if let (true, Node::Operation(_, operands)) = (is_needed[id], &value.node) {
                operands.iter().for_each(|&operand| is_needed[operand] = true);
            }
        }
        self.values.ids().filter(|&id| is_needed[id]).collect()
    }
}
