//! The forms that WebGL asks of GLSL ES 1.00: the loops and indices of that specification's Appendix A, and the
//! initializers of globals. They are rules about the source's text, so they are checked on the syntax tree.

use glsl_dialect::{Family, restriction};
use glsl_ir::{ExprId, Scalar, Stage, Storage, VarId};
use glsl_syntax::ast::{
    self, BaseType, BinaryOp, BuiltinType, Condition, DeclarationKind, ExprKind as Syntax, Name, StmtId, UnaryOp,
};
use glsl_syntax::{Code, Diagnostic, Span, Symbol};

use super::scope::Binding;
use super::{Checked, Checker, Reported};

/// The counter of a loop that is being checked.
#[derive(Clone, Copy)]
pub struct Counter {
    variable: VarId,
    /// Its mention in the loop's step, which alone may write it.
    stepped: ast::ExprId,
}

/// A part of a `for` loop's header that lacks its form, and that form.
type Misfit = (Span, &'static str);

impl Checker<'_> {
    /// Checks the start of a `for` loop, and then runs `rest` with the loop's counter known, if it must have one.
    pub(super) fn counted_loop(
        &mut self,
        init: StmtId,
        condition: Option<Condition>,
        step: Option<ast::ExprId>,
        rest: impl FnOnce(&mut Self) -> Checked,
    ) -> Checked {
        let header = self.refusal(&restriction::FREE_LOOPS).map(|message| {
            self.loop_header(init, condition, step)
                .map_err(|(span, form)| self.report(Diagnostic::new(Code::Unavailable, span, message).with_note(form)))
        });
        self.statement(init);
        let outer = self.loop_counters.len();
        if let Some((symbol, stepped)) = header.transpose()?
            && let Binding::Variable(variable) = self.scopes.get(symbol)
        {
            self.loop_counters.push(Counter { variable, stepped });
        }
        let checked = rest(self);
        self.loop_counters.truncate(outer);
        checked
    }

    /// The name of a loop's counter, and its mention in the step.
    #[cold]
    fn loop_header(
        &mut self,
        init: StmtId,
        condition: Option<Condition>,
        step: Option<ast::ExprId>,
    ) -> Result<(Symbol, ast::ExprId), Misfit> {
        use BinaryOp::*;
        use UnaryOp::{PostDecrement, PostIncrement, PreDecrement, PreIncrement};
        let (ast, start) = (self.ast, self.ast[init].span);
        let counter = self.declared_counter(init).ok_or((start, "declare one `int` or `float`, set to a constant"))?;
        let is_counter = |id: ast::ExprId| matches!(ast[id].kind, Syntax::Name(symbol) if symbol == counter);

        const TEST: &str = "compare the counter with a constant, as in `i < 8`";
        let Some(Condition::Expr(test)) = condition else { return Err((start, TEST)) };
        match ast[test].kind {
            Syntax::Binary(Less | LessEqual | Greater | GreaterEqual | Equal | NotEqual, left, bound)
                if is_counter(left) && self.is_constant_beside(counter, bound) => {}
            _ => return Err((ast[test].span, TEST)),
        }

        const STEP: &str = "step the counter with `++` or `--`, or by a constant with `+=` or `-=`";
        let step = step.ok_or((start, STEP))?;
        match ast[step].kind {
            Syntax::Unary(PreIncrement | PreDecrement | PostIncrement | PostDecrement, target)
                if is_counter(target) =>
            {
                Ok((counter, target))
            }
            Syntax::Assign(Some(Add | Sub), target, by)
                if is_counter(target) && self.is_constant_beside(counter, by) =>
            {
                Ok((counter, target))
            }
            _ => Err((ast[step].span, STEP)),
        }
    }

    fn declared_counter(&mut self, init: StmtId) -> Option<Symbol> {
        let ast::StmtKind::Declaration(declaration) = self.ast[init].kind else { return None };
        let DeclarationKind::Variables(variables) = self.ast[declaration].kind else { return None };
        let [ast::Declarator { name, initializer, .. }] = self.ast[variables.declarators] else { return None };
        let is_number =
            matches!(self.ast[variables.ty].base, BaseType::Builtin(BuiltinType::Scalar(Scalar::I32 | Scalar::F32)));
        (is_number && self.is_made_of(initializer?, |_, _, binding| matches!(binding, Binding::Constant(_))))
            .then_some(name.symbol)
    }

    /// Whether `source` will be a constant expression once `counter` is declared.
    fn is_constant_beside(&mut self, counter: Symbol, source: ast::ExprId) -> bool {
        self.is_made_of(source, |_, symbol, binding| symbol != counter && matches!(binding, Binding::Constant(_)))
    }

    /// Checks the writing of `variable` through `source`.
    pub(super) fn check_counter_write(&mut self, variable: VarId, source: ast::ExprId) -> Checked {
        let is_counter = self.loop_counters.iter().any(|each| each.variable == variable && each.stepped != source);
        self.restrict_if(is_counter, &restriction::COUNTER_WRITES, self.span_of(source))
    }

    /// Checks an `index` into `base` that is no constant. Only a vertex shader's uniforms take any.
    pub(super) fn check_index_form(&mut self, base: ExprId, index: ast::ExprId) -> Checked {
        if !self.is_restricted(&restriction::FREE_INDICES) {
            return Ok(());
        }
        let takes_any = self.env.stage == Stage::Vertex
            && self.module.storage_of(self.without_swizzle(base)) == Some(Storage::Uniform)
            && !self.module.types.has_opaque(self.module.ty(base));
        let is_counted = |this: &Self, _, binding| match binding {
            Binding::Variable(variable) => this.loop_counters.iter().any(|each| each.variable == variable),
            other => matches!(other, Binding::Constant(_)),
        };
        let is_free = !takes_any && !self.is_made_of(index, is_counted);
        self.restrict_if(is_free, &restriction::FREE_INDICES, self.span_of(index))
    }

    /// Whether a global may start with some values that are not constant, as browsers have always let it.
    pub(super) fn tolerates_computed_globals(&self) -> bool {
        self.context().is_some_and(|context| context.family() == Family::WebGl)
            && self.env.language.version.number == 100
    }

    /// Checks such an initializer.
    #[cold]
    pub(super) fn check_computed_global(&mut self, source: ast::ExprId) -> Checked {
        let is_known_early = |this: &Self, symbol, binding| match binding {
            Binding::Variable(variable) => {
                let glsl_ir::Variable { storage, ty, .. } = this.module[variable];
                matches!(storage, Storage::Private | Storage::Uniform)
                    && !this.module.types.without_arrays(ty).is_opaque()
                    && !this.text(symbol).starts_with("gl_")
            }
            other => matches!(other, Binding::Constant(_)),
        };
        let span = self.span_of(source);
        ensure!(
            self,
            self.is_made_of(source, is_known_early),
            span,
            "in WebGL a global's initializer has only constants, uniforms, other globals, and built-in functions that \
             read no texture"
        );
        self.warn(Code::ComputedGlobal, span, "GLSL ES wants a constant here, though WebGL does not");
        Ok(())
    }

    /// Whether `source` writes nothing, calls none of the shader's own functions, and names only what `allows` does.
    fn is_made_of(&mut self, source: ast::ExprId, allows: impl Fn(&Self, Symbol, Binding) -> bool) -> bool {
        let mut pending = vec![source];
        while let Some(id) = pending.pop() {
            let ast::Expr { kind, span } = self.ast[id];
            match kind {
                Syntax::Name(symbol) => match self.resolve(Name { symbol, span }) {
                    Ok(binding) if !allows(self, symbol, binding) => return false,
                    Ok(_) | Err(Reported) => {}
                },
                Syntax::Unary(UnaryOp::Plus | UnaryOp::Minus | UnaryOp::Not | UnaryOp::BitNot, operand)
                | Syntax::Field(operand, _)
                | Syntax::Length(operand) => pending.push(operand),
                Syntax::Unary(..) | Syntax::Assign(..) => return false,
                Syntax::Binary(_, left, right) | Syntax::Index(left, right) => pending.extend([left, right]),
                Syntax::Conditional(condition, then, otherwise) => pending.extend([condition, then, otherwise]),
                Syntax::Call(name, _) if self.scopes.get(name.symbol) == Binding::Function => return false,
                Syntax::Call(_, parts)
                | Syntax::Construct(_, parts)
                | Syntax::Sequence(parts)
                | Syntax::InitializerList(parts) => pending.extend(&self.ast[parts]),
                Syntax::Bool(_)
                | Syntax::Int(..)
                | Syntax::Float(..)
                | Syntax::String(_)
                | Syntax::Type(_)
                | Syntax::YuvStandard(_) => {}
            }
        }
        true
    }
}
