//! Notes the source's functions, blocks and constants for a debugger, if that is asked for.

use glsl_ir::debug::{NamedConstant, Subprogram};
use glsl_ir::{ExprId, Function};
use glsl_syntax::Span;
use glsl_syntax::ast::Name;

use super::{Checker, ir_span};

impl Checker<'_> {
    /// Starts on the current function, whose definition ends with `body`.
    pub(super) fn note_function(&mut self, body: Span) {
        let Some(debug) = &mut self.module.debug else { return };
        let function = &mut self.module.functions[self.function];
        let Function { name, span, result, ref parameters, .. } = *function;
        function.subprogram = Some(debug.subprograms.add(Subprogram {
            name,
            span,
            end: glsl_ir::Span::new(body.end.saturating_sub(1), body.end),
            result,
            parameters: parameters.clone(),
            blocks: Vec::new(),
            constants: Vec::new(),
        }));
    }

    fn subprogram(&mut self) -> Option<&mut Subprogram> {
        let debug = self.module.debug.as_mut()?;
        Some(&mut debug.subprograms[self.module.functions[self.function].subprogram?])
    }

    /// Runs `check` in the scope of the statement at `span`.
    #[inline]
    pub(super) fn lexical_block<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.open_scope();
        let result = check(self);
        if self.module.debug.is_some()
            && self.scopes.has_names_since(scope)
            && let Some(subprogram) = self.subprogram()
        {
            subprogram.blocks.push(ir_span(span));
        }
        self.close_scope(scope);
        result
    }

    pub(super) fn note_constant(&mut self, name: Name, value: ExprId) {
        if self.module.debug.is_none() {
            return;
        }
        let constant = NamedConstant { name: self.add_name(name), span: ir_span(name.span), value };
        if self.scopes.is_global() {
            self.module.debug.iter_mut().for_each(|debug| debug.constants.push(constant));
        } else if let Some(subprogram) = self.subprogram() {
            subprogram.constants.push(constant);
        }
    }
}
