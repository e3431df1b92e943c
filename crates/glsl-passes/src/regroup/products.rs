//! Reassociates products: constants together, then what is computed less often, and scalars before vectors.

use glsl_ir::Op;
use smallvec::{SmallVec, smallvec};

use super::{Family, Regrouper};
use crate::graph::{Kind, ValueId};

/// A larger tree is left as it is.
const MAX_NODES: usize = 24;

/// A tree of multiplications, divisions and negations.
#[derive(Clone, Default)]
pub(super) struct Product {
    /// Each with whether it divides.
    pub factors: SmallVec<[(ValueId, bool); 8]>,
    is_negated: bool,
    nodes: SmallVec<[ValueId; 8]>,
}

impl Product {
    pub fn of(factor: ValueId) -> Self {
        Self { factors: smallvec![(factor, false)], ..Self::default() }
    }
}

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    this.find_inner_nodes(Family::PRODUCT, Regrouper::is_product);
    this.replace_each(Family::PRODUCT, &mut |this, root| {
        let value = &this.build.graph[root];
        let is_lone = || {
            value.kind != Kind::Operation(Op::Div) && !value.operands.iter().any(|&it| this.is_own_product(it, root))
        };
        if this.tables.is_inner[root] || is_lone() {
            return None;
        }
        let product = this.product(root)?;
        let is_lower_divisor = |&(id, divides): &(ValueId, bool)| divides && this.rank(id) < this.rank(root);
        if product.factors.len() < 3 && !product.factors.iter().any(is_lower_divisor) {
            return None;
        }
        let lanes = this.width(root);
        let before = this.cost_of_product(&product, lanes);
        let (successor, after) = this.multiply_by_rank(product, lanes)?;
        (after < before).then_some(successor)
    });
}

impl Regrouper<'_, '_> {
    pub(super) fn is_product(&self, id: ValueId) -> bool {
        matches!(self.build.kind(id), Kind::Operation(Op::Mul | Op::Div | Op::Neg)) && self.free_operation(id).is_some()
    }

    pub(super) fn is_own_product(&self, operand: ValueId, user: ValueId) -> bool {
        self.is_only_for(operand, user) && self.is_product(operand)
    }

    /// The tree of which `root` is the last operation.
    pub(super) fn product(&self, root: ValueId) -> Option<Product> {
        let mut product = Product::default();
        self.is_product(root).then(|| self.flatten_product(root, &mut product))??;
        Some(product)
    }

    pub(super) fn cost_of_product(&self, product: &Product, lanes: u32) -> u32 {
        product.nodes.iter().map(|&node| self.cost_in_product(node, lanes)).sum()
    }

    fn flatten_product(&self, node: ValueId, product: &mut Product) -> Option<()> {
        let (op, operands) = self.free_operation(node).filter(|_| product.nodes.len() < MAX_NODES)?;
        product.nodes.push(node);
        product.is_negated ^= op == Op::Neg;
        for (at, &operand) in operands.iter().enumerate() {
            // A divisor stays whole, since its factors would take a reciprocal each.
            let divides = op == Op::Div && at == 1;
            if !divides && self.is_own_product(operand, node) {
                self.flatten_product(operand, product)?;
            } else {
                product.factors.push((operand, divides));
            }
        }
        Some(())
    }

    /// What a node costs in all, if `lanes` of the vectors are needed. A division is a reciprocal and a multiplication.
    fn cost_in_product(&self, node: ValueId, lanes: u32) -> u32 {
        let width = |id| if self.build.ty(id).is_vector() { lanes } else { 1 };
        let is_one = |id| self.build.as_constant(id).is_some_and(|it| it.components().all(|each| each.float() == 1.0));
        let once = match (self.build.kind(node), &self.build.graph[node].operands[..]) {
            (Kind::Operation(Op::Div), &[dividend, divisor])
                if self.build.as_constant(divisor).is_none() && !self.build.counts_vectors() =>
            {
                u32::from(!is_one(dividend)) * width(node) + u32::from(Op::Rsq.row().cost) * width(divisor)
            }
            (Kind::Operation(Op::Mul | Op::Div), _) => width(node),
            (Kind::Operation(Op::Neg), _) => u32::from(self.build.counts_vectors()),
            _ => 0,
        };
        once * self.build.frequency(node)
    }

    /// The product, and its cost.
    pub(super) fn multiply_by_rank(
        &mut self,
        Product { mut factors, is_negated, .. }: Product,
        lanes: u32,
    ) -> Option<(ValueId, u32)> {
        let mut nodes = SmallVec::<[ValueId; 8]>::new();
        for (factor, _) in factors.iter_mut().filter(|(_, divides)| *divides) {
            *factor = self.reciprocal(*factor);
            nodes.push(*factor);
        }
        let size = factors.iter().map(|&(id, _)| self.build.ty(id).rows()).max()?;
        let mut ranked = SmallVec::<[_; 8]>::new();
        factors.iter().for_each(|&(id, _)| ranked.push((self.rank(id), id)));
        ranked.sort_by_key(|&(rank, _)| rank);
        let mut multiply = |this: &mut Self, left: Option<ValueId>, right: Option<ValueId>| {
            let product = this.join(Op::Mul, left, right);
            if let Some(new) = product.filter(|_| product != left && product != right) {
                nodes.push(new);
            }
            product
        };
        let (mut scalar, mut vector) = (None, None);
        for level in ranked.chunk_by(|one, other| one.0 == other.0) {
            let (mut own_scalar, mut own_vector) = (None, None);
            for &(_, factor) in level {
                let own = if self.build.ty(factor).is_vector() { &mut own_vector } else { &mut own_scalar };
                *own = multiply(self, *own, Some(factor));
            }
            // The lower levels come last, so that a driver can merge a constant with the next one.
            (scalar, vector) = (multiply(self, own_scalar, scalar), multiply(self, own_vector, vector));
            if vector.is_some() {
                vector = multiply(self, vector, scalar.take());
            }
        }
        let whole = self.negated_if(is_negated, vector.or(scalar)?);
        if is_negated {
            nodes.push(whole);
        }
        let cost = nodes.iter().map(|&node| self.cost_in_product(node, lanes)).sum();
        let is_lost = |id| self.build.as_constant(id).is_some_and(|it| it.components().all(|each| each.float() == 0.0));
        let is_safe = nodes.iter().all(|&node| self.is_tame(node) && !is_lost(node));
        is_safe.then(|| (self.build.widen(whole, size), cost))
    }
}
