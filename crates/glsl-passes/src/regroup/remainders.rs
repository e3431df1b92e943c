//! Takes a signed remainder from its quotient, where the shader computes both: `a % b` is `a - b * (a / b)`.
//!
//! SPIR-V's remainder has the sign of the divisor, which takes a driver a dozen instructions beside the division. The
//! two differ only for a negative operand or a divisor of zero, for which GLSL and Vulkan define neither.

use glsl_ir::Op;
use hashbrown::HashMap;

use super::Regrouper;
use crate::graph::{Kind, Uniformity, ValueId};

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    let paired = pair_up(this);
    if !paired.is_empty() {
        this.replace_each(|this, id| from_quotient(this, id, *paired.get(&id)?));
    }
}

/// For each signed remainder, a quotient of the same operands that may be computed where it is.
fn pair_up(this: &Regrouper<'_, '_>) -> HashMap<ValueId, ValueId> {
    let graph = &this.build.graph;
    let signed = |op| {
        this.live.order.iter().copied().filter(move |&id| {
            graph[id].kind == Kind::Operation(op) && graph[id].ty.is_integer() && graph[id].ty.scalar().is_signed()
        })
    };
    let quotients: HashMap<&[ValueId], ValueId> = signed(Op::Div).map(|id| (&graph[id].operands[..], id)).collect();
    signed(Op::Rem)
        .filter_map(|id| Some((id, *quotients.get(&graph[id].operands[..])?)))
        .filter(|&(id, quotient)| graph.encloses(graph[quotient].scope, graph[id].scope))
        .filter(|&(id, quotient)| graph[id].flags == graph[quotient].flags && !this.feeds_position(id))
        .collect()
}

fn from_quotient(this: &mut Regrouper<'_, '_>, id: ValueId, quotient: ValueId) -> Option<ValueId> {
    let &[dividend, divisor] = &this.build.graph[id].operands[..] else { unreachable!("it is a binop") };
    // To a driver that is one `and`, and a specialization constant may turn out to be such.
    let is_mask = this.build.as_constant(divisor).is_some_and(|it| it.bits.iter().all(|it| it.is_power_of_two()));
    (!is_mask && this.build.graph[divisor].uniformity != Uniformity::Specialized).then(|| {
        let multiple = this.apply(Op::Mul, &[divisor, quotient]);
        this.apply(Op::Sub, &[dividend, multiple])
    })
}
