//! The uses of a subroutine uniform: calls through it, and `length()`.

use glsl_ir::{ExprId, FunctionId, Type, VarId};
use glsl_syntax::Symbol;
use glsl_syntax::ast::{self, BaseType, ExprKind as Syntax, Name};

use super::overload::Callee;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker};

impl Checker<'_> {
    /// The selector and the dispatcher, if `symbol` names a subroutine uniform.
    #[inline]
    fn subroutine_named(&self, symbol: Symbol) -> Option<(VarId, FunctionId)> {
        let Binding::SubroutineUniform(selector, dispatcher) = self.scopes.get(symbol) else { return None };
        Some((selector, dispatcher))
    }

    /// The name, the indices and the arguments of a call. The parser takes `name[i](...)` for an array's constructor.
    #[inline]
    fn parts_of_call(&self, call: &Syntax) -> Option<(Name, ast::ArraySizes, ast::List<ast::ExprId>)> {
        match *call {
            Syntax::Call(name, arguments) => Some((name, ast::List::EMPTY, arguments)),
            Syntax::Construct(ty, arguments)
                if let ast::Type { base: BaseType::Named(symbol), sizes, span } = self.ast[ty] =>
            {
                Some((Name { symbol, span }, sizes, arguments))
            }
            _ => None,
        }
    }

    #[inline]
    pub(super) fn is_subroutine_call(&self, call: &Syntax) -> bool {
        !self.subroutines.uniforms.is_empty() && self.calls_subroutine_uniform(call)
    }

    #[cold]
    fn calls_subroutine_uniform(&self, call: &Syntax) -> bool {
        self.parts_of_call(call).is_some_and(|(name, ..)| self.subroutine_named(name.symbol).is_some())
    }

    /// Calls the dispatcher, with the selector before the arguments.
    #[cold]
    pub(super) fn call_subroutine(&mut self, call: ast::ExprId) -> Checked<ExprId> {
        let (name, indices, arguments) = self.parts_of_call(&self.ast[call].kind).expect("it is a call");
        let (selector, dispatcher) = self.subroutine_named(name.symbol).expect("it is through a subroutine uniform");
        let text = self.text(name.symbol);
        self.usage_mut(selector).is_used = true;
        let Some(indices) = self.ast[indices].iter().copied().collect::<Option<Vec<_>>>() else {
            bail!(self, name.span, "an index of `{text}` is missing")
        };
        let selector = self.selector_part(name, selector, &indices)?;
        ensure!(self, self.module.ty(selector) == Type::UINT, name.span, "only an element of `{text}` can be called");
        let selector = self.operand(selector, call);
        let mut arguments = self.operands(arguments, Self::access)?;
        arguments.insert(0, selector);
        let types: Vec<Type> = arguments.iter().map(|argument| self.module.ty(argument.expr)).collect();
        let (callee, parameters) = (Callee::Own(dispatcher), &self.module[dispatcher].parameters);
        if parameters.len() != types.len() || !self.accepts(&callee, &types) {
            let wanted: Vec<_> = parameters[1..].iter().map(|&each| self.type_name(self.module[each].ty)).collect();
            let found: Vec<_> = types[1..].iter().map(|&ty| self.type_name(ty)).collect();
            bail!(self, name.span, "`{text}` takes `({})`, not `({})`", wanted.join(", "), found.join(", "));
        }
        self.call_chosen(name, callee, &mut arguments)
    }

    /// What `source` names of a selector, if it is a subroutine uniform with any indices. That must be an array.
    pub(super) fn subroutine_array(&mut self, source: ast::ExprId) -> Option<Checked<ExprId>> {
        let (mut base, mut indices) = (source, Vec::new());
        while let Syntax::Index(array, index) = self.ast[base].kind {
            indices.push(index);
            base = array;
        }
        let Syntax::Name(symbol) = self.ast[base].kind else { return None };
        let ((selector, _), span) = (self.subroutine_named(symbol)?, self.span_of(source));
        indices.reverse();
        Some(self.selector_part(Name { symbol, span }, selector, &indices).and_then(|part| {
            ensure!(self, self.module.ty(part).is_array(), span, "this subroutine uniform is no array");
            Ok(part)
        }))
    }

    fn selector_part(&mut self, name: Name, selector: VarId, indices: &[ast::ExprId]) -> Checked<ExprId> {
        let mut part = self.module.variable(selector);
        for &source in indices {
            let (base, span) = (self.operand(part, source), self.span_of(source));
            ensure!(self, self.module.ty(part).is_array(), span, "`{}` has too many indices", self.text(name.symbol));
            let index = self.value(source)?;
            part = self.element(base, index, source)?;
        }
        Ok(part)
    }
}
