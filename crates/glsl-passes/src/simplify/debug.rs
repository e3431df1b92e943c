//! Follows where values come from, and which calls are inlined, in a module that has debug information.

use glsl_ir::debug::CallId;
use glsl_ir::{ExprId, FunctionId, Span, VarId};

use super::Simplifier;
use crate::graph::ValueId;

/// The code that the walk is in.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    /// Its spans are right as they are.
    Own,
    Inlined(CallId),
    /// An inlined function whose source is not known, which counts as part of its call.
    Hidden(Span),
}

impl Simplifier<'_> {
    /// Goes on at a `span` of the code that the walk is in.
    #[inline]
    pub(super) fn move_to(&mut self, span: Span) {
        self.build.span = if let Frame::Own = self.frame { span } else { self.in_frame(span) };
    }

    #[cold]
    fn in_frame(&mut self, span: Span) -> Span {
        match (self.frame, &mut self.debug) {
            (Frame::Inlined(call), Some(debug)) => debug.inlined(span, call),
            (Frame::Hidden(site), _) => site,
            _ => span,
        }
    }

    /// Enters a function that the current statement inlines.
    pub(super) fn enter_frame(&mut self, callee: FunctionId) {
        let Some(debug) = &mut self.debug else { return };
        self.frame = match self.module[callee].subprogram {
            Some(callee) => Frame::Inlined(debug.add_call(callee, self.build.span)),
            None => Frame::Hidden(self.build.span),
        };
    }

    /// Goes on at the closing brace of a function.
    pub(super) fn move_to_end_of(&mut self, function: FunctionId) {
        if let Some((debug, id)) = self.debug.as_ref().zip(self.module[function].subprogram) {
            self.build.span = debug.subprograms[id].end;
        }
    }

    /// Notes that a variable has been given `value`. Only one that is given no other can be shown without going stale.
    #[cold]
    pub(super) fn note_holder(&mut self, variable: VarId, value: ValueId) {
        let call = match self.frame {
            Frame::Own => None,
            Frame::Inlined(call) => Some(call),
            Frame::Hidden(_) => return,
        };
        let declared = &self.module[variable];
        // What has no span is a temporary of an earlier run, which has only borrowed its name.
        if self.plan.variables[variable].has_one_value && !declared.name.is_empty() && !declared.span.is_none() {
            self.build.graph.provenances[value].holder.get_or_insert((variable, call));
        }
    }

    /// The value of an expression, which keeps what an earlier run has found out about it.
    #[cold]
    pub(super) fn traced_expr(&mut self, expr: ExprId) -> ValueId {
        let Some(provenance) = self.debug.as_ref().and_then(|debug| debug.provenance(expr)) else {
            return self.untraced_expr(expr);
        };
        let user = self.build.span;
        if !provenance.span.is_none() {
            self.move_to(provenance.span);
        }
        let value = self.untraced_expr(expr);
        if let Some((variable, call)) = provenance.holder.filter(|_| !matches!(self.frame, Frame::Hidden(_))) {
            let call = self.in_frame(Span { call, ..provenance.span }).call;
            self.build.graph.provenances[value].holder.get_or_insert((variable, call));
        }
        self.build.span = user;
        value
    }
}
