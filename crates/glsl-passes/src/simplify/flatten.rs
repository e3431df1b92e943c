//! If-conversion: whether the sides of an `if` that only compute values are cheaper as `csel`s, and those `csel`s.

use glsl_ir::ops::Properties;
use glsl_ir::{Flags, Hint, Op};

use super::Simplifier;
use super::merge::Row;
use crate::Transformations;
use crate::graph::{Kind, Uniformity, ValueId, Values};

/// The most that both sides and the `csel`s may cost, where an instruction counts as one.
const MAX_INSTRUCTIONS: u32 = 12;
/// The same in scalar operations. It is about what a branch takes on which invocations may part.
const MAX_SCALAR_COST: u32 = 8;
/// Such a branch has to move its results into place too, so the `csel`s count for little.
const SELECTS_PER_OPERATION: u32 = 4;
/// A branch on a uniform is nearly free.
const MAX_SCALAR_COST_IF_UNIFORM: u32 = 2;
/// How many values are looked at for one `if` that has no hint.
const MAX_VISITS: usize = 64;
/// An aggregate with more components is never chosen part by part with `csel`s.
const MAX_SELECTED_COMPONENTS: u32 = 64;

/// What flattening would compute.
#[derive(Default)]
struct Work {
    selects: u32,
    /// The values that the `csel`s choose between.
    chosen: Values,
}

impl Simplifier<'_> {
    /// The values from `first_value` on were made in the sides.
    pub(super) fn should_flatten(
        &mut self,
        condition: ValueId,
        rows: &[Row],
        first_value: ValueId,
        hint: Option<Hint>,
    ) -> bool {
        let limit = match hint {
            _ if !self.build.options.allows(Transformations::SELECT) => return false,
            Some(Hint::DontFlatten) => return false,
            Some(Hint::Flatten) => None,
            _ if self.build.counts_vectors() => Some((MAX_INSTRUCTIONS, 1)),
            _ if self.build.graph[condition].uniformity == Uniformity::Varying => {
                Some((MAX_SCALAR_COST, SELECTS_PER_OPERATION))
            }
            _ => Some((MAX_SCALAR_COST_IF_UNIFORM, 1)),
        };
        let mut work = Work::default();
        let is_possible = rows.iter().all(|(_, values)| self.plan_selects([values[0], values[1]], &mut work).is_some());
        is_possible
            && limit.is_none_or(|(limit, selects_per_unit)| self.fits(work, first_value, limit, selects_per_unit))
    }

    /// This many `selects_per_unit` count as one operation.
    fn fits(
        &self,
        Work { mut selects, mut chosen }: Work,
        first_value: ValueId,
        limit: u32,
        selects_per_unit: u32,
    ) -> bool {
        let (mut cost, mut seen) = (0, Values::new());
        while let Some(id) = chosen.pop().filter(|_| cost <= limit && seen.len() < MAX_VISITS) {
            if id >= first_value && !seen.contains(&id) {
                seen.push(id);
                let is_select = self.build.kind(id) == Kind::Operation(Op::Csel);
                *(if is_select { &mut selects } else { &mut cost }) += self.build.cost_of(id);
                chosen.extend_from_slice(&self.build.graph[id].operands);
            }
        }
        cost + selects / selects_per_unit <= limit && seen.len() < MAX_VISITS
    }

    /// Adds to `work` what choosing between two values takes, if that can be done here.
    fn plan_selects(&mut self, pair: [ValueId; 2], work: &mut Work) -> Option<()> {
        let ty = self.build.ty(pair[0]);
        if !pair.iter().all(|&value| self.build.graph.is_visible(value)) {
            return None;
        }
        if let Some(only) = self.only_value(pair.into_iter()) {
            work.chosen.push(only);
        } else if let Some((_, at)) = self.differing_operand(pair) {
            // Either side would do this operation too.
            work.chosen.push(self.build.graph[pair[0]].operands[1 - at[0]]);
            return self.plan_selects([0, 1].map(|side| self.build.graph[pair[side]].operands[at[side]]), work);
        } else if ty.has_lanes() {
            let differing =
                (0..ty.rows()).filter(|&at| self.build.lane(pair[0], at) != self.build.lane(pair[1], at)).count();
            work.selects += self.build.cost_of_lanes(differing as u32);
            work.chosen.extend(pair);
        } else {
            let types = &self.module.types;
            for index in 0..types.part_count(ty).filter(|_| types.components(ty) <= MAX_SELECTED_COMPONENTS)? {
                let parts = pair.map(|value| self.build.part(value, index));
                self.plan_selects(parts, work)?;
            }
        }
        Some(())
    }

    /// If two vectors are one operation on a common operand and on a scalar each: that, and where the scalars stand.
    fn differing_operand(&self, pair: [ValueId; 2]) -> Option<(Op, [usize; 2])> {
        let graph = &self.build.graph;
        let [first, second] = pair.map(|id| &graph[id]);
        let Kind::Operation(op @ (Op::Add | Op::Sub | Op::Mul | Op::Div)) = first.kind else { return None };
        let is_alike =
            first.kind == second.kind && first.flags == second.flags && !first.flags.intersects(Flags::EXACT);
        let fits = |&[one, other]: &[usize; 2]| {
            (one == other || op.has(Properties::COMMUTATIVE))
                && first.operands[1 - one] == second.operands[1 - other]
                && [first.operands[one], second.operands[other]].iter().all(|&it| graph[it].ty.is_scalar())
        };
        let is_float_vector = first.ty.is_vector() && first.ty.is_float();
        [[1, 1], [0, 0], [0, 1], [1, 0]]
            .into_iter()
            .filter(|_| is_alike && is_float_vector)
            .find(fits)
            .map(|at| (op, at))
    }

    /// The first of `pair` if `condition` holds, and else the second. `c ? v * a : v * b` is `v * (c ? a : b)`, exactly.
    pub(super) fn select(&mut self, condition: ValueId, pair: [ValueId; 2], precision: Flags) -> ValueId {
        let ty = self.build.ty(pair[0]);
        let Some((op, at)) = self.differing_operand(pair) else {
            return self.build.operation(Op::Csel, &[condition, pair[0], pair[1]], ty, precision);
        };
        let (mut operands, flags) = (self.build.graph[pair[0]].operands.clone(), self.build.graph[pair[0]].flags);
        let scalars = [0, 1].map(|side| self.build.graph[pair[side]].operands[at[side]]);
        operands[at[0]] = self.select(condition, scalars, flags);
        self.build.operation(op, &operands, ty, flags)
    }
}
