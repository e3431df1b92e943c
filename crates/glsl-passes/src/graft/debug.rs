//! Hands on where each value came from, in a module that has debug information.

use glsl_ir::debug::Provenance;
use glsl_ir::{ExprId, Span};

use super::Grafter;
use crate::graph::{Kind, ValueId};

impl Grafter<'_> {
    /// `expr`, which was built for a value, as a node that knows the value's source. Also gives that source.
    #[cold]
    pub(super) fn trace(&mut self, id: ValueId, expr: ExprId, user: Span) -> (ExprId, Span) {
        let (value, Provenance { span, holder }) = (&self.graph[id], self.graph.provenances[id]);
        if value.is_place || value.kind == Kind::Copy {
            return (expr, user);
        }
        // A lane that nothing needs may hold anything.
        let is_whole = value.ty.is_numeric() && self.demand[id] == self.graph[id].all_lanes;
        // An input without a temporary is read where it is used, and not where it was first named.
        let own = if matches!(value.kind, Kind::Variable(_)) { Span::default() } else { span };
        // Several values may share one node, as the loads of one place do.
        let is_shared = value.operands.iter().any(|&operand| self.exprs[operand] == Some(expr));
        let expr = if is_shared { self.module.exprs.add(self.module[expr]) } else { expr };
        let debug = self.module.debug.as_mut().expect("only then are values traced");
        debug.set_provenance(expr, Provenance { span: own, holder: holder.filter(|_| is_whole) });
        (expr, span)
    }
}
