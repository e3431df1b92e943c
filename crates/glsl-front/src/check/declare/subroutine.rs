//! Subroutine types, subroutines and subroutine uniforms. [`Subroutines`](crate::unit::Subroutines) says what they become.

use glsl_dialect::{Limit, Site};
use glsl_ir::subroutine::selector_name;
use glsl_ir::{Function, FunctionId, Layout, Storage, Type, VarId, Variable};
use glsl_syntax::Span;
use glsl_syntax::ast::{BaseType, Declarator, List, Name, QualifierKind, QualifierWord as Word, Variables};

use super::function::MAX_PARAMETERS;
use super::qualifier::Qualified;
use crate::check::advice::Wanted;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, Reported, ir_span};
use crate::unit::{DISPATCHER_PREFIX, Subroutine, SubroutineUniform};

/// What the subroutine uniforms of one declaration share.
struct Head<'a> {
    all: Qualified<'a>,
    dispatcher: FunctionId,
    /// `uint`, with the dimensions that stand on the type.
    ty: Type,
}

impl<'a> Checker<'a> {
    #[cold]
    pub(super) fn check_subroutine_site(&mut self, types: List<Name>, site: Site, span: Span) -> Checked {
        let (fits, word) = match types.is_empty() {
            true => (matches!(site, Site::SubroutineType | Site::SubroutineUniform), "subroutine"),
            false => (site == Site::Subroutine, "subroutine(...)"),
        };
        ensure!(self, fits, span, "`{word}` cannot qualify {}", site.what());
        ensure!(self, self.scopes.is_global(), span, "{} must be declared outside functions", site.what());
        Ok(())
    }

    /// `subroutine vec4 Shade(vec3 normal);`
    #[cold]
    pub(super) fn declare_subroutine_type(&mut self, name: Name, mut function: Function) -> Checked<FunctionId> {
        ensure!(self, !function.is_defined, name.span, "a subroutine type has no body");
        let most = MAX_PARAMETERS - 1;
        ensure!(self, function.parameters.len() <= most, name.span, "a subroutine type has at most {most} parameters");
        let index = Variable::new(self.module.add_name("index"), Type::UINT, Storage::InParameter);
        function.parameters.insert(0, self.module.variables.add(index));
        function.name = self.module.add_name(&format!("{DISPATCHER_PREFIX}{}", self.text(name.symbol)));
        let dispatcher = self.add_nameless_function(function);
        self.subroutines.dispatchers.push(dispatcher);
        self.declare(name, Binding::SubroutineType(dispatcher)).map(|()| dispatcher)
    }

    fn dispatcher_of(&mut self, name: Name) -> Checked<FunctionId> {
        match self.scopes.get(name.symbol) {
            Binding::SubroutineType(dispatcher) => Ok(dispatcher),
            Binding::Poison => Err(Reported),
            Binding::Unbound => Err(self.report_undeclared(name, Wanted::Type)),
            _ => bail!(self, name.span, "`{}` is not a subroutine type", self.text(name.symbol)),
        }
    }

    /// `subroutine(Shade) vec4 lambert(vec3 normal) { ... }`, which is already declared as `function`.
    #[cold]
    pub(super) fn declare_subroutine(
        &mut self,
        name: Name,
        function: FunctionId,
        is_definition: bool,
        types: &[Name],
        all: &Qualified,
    ) -> Checked {
        let text = self.text(name.symbol);
        ensure!(self, is_definition, name.span, "`subroutine(...)` goes on a definition, not on a prototype");
        ensure!(self, function != self.startup, name.span, "`main` cannot be a subroutine");
        let index = all.number(Layout::Index);
        if let Some(index) = index {
            self.check_range(index, 1, 0, self.env.limits.count(Limit::MaxSubroutines).saturating_sub(1))?;
        }
        let mut dispatchers = Vec::new();
        for &ty in types {
            let dispatcher = self.dispatcher_of(ty)?;
            let fits = self.fits_dispatcher(&self.module[function], &self.module[dispatcher]);
            ensure!(
                self,
                fits,
                ty.span,
                "`{text}` differs from `{}` in its result or parameters",
                self.text(ty.symbol)
            );
            dispatchers.push(dispatcher);
        }
        dispatchers.sort_unstable();
        dispatchers.dedup();
        self.subroutines.functions.push(Subroutine { function, index: index.map(|it| it.value), dispatchers });
        Ok(())
    }

    fn fits_dispatcher(&self, function: &Function, dispatcher: &Function) -> bool {
        let passing = |&parameter: &VarId| {
            let Variable { ty, storage, ref decorations, .. } = self.module[parameter];
            (ty, storage, decorations.qualifiers)
        };
        function.result == dispatcher.result
            && function.parameters.iter().map(passing).eq(dispatcher.parameters[1..].iter().map(passing))
    }

    #[inline]
    pub(super) fn is_subroutine_uniform(&self, variables: &Variables) -> bool {
        let kinds = || self.ast[variables.qualifiers].iter().map(|qualifier| qualifier.kind);
        kinds().any(|kind| matches!(kind, QualifierKind::Subroutine(_)))
            && kinds().any(|kind| matches!(kind, QualifierKind::Word(Word::Uniform)))
    }

    /// `subroutine uniform Shade near, far[2];`
    #[cold]
    pub(super) fn subroutine_uniforms(&mut self, variables: &Variables, span: Span) -> Checked {
        let head = self.subroutine_head(variables, span);
        for declarator in &self.ast[variables.declarators] {
            if !head.as_ref().is_ok_and(|head| self.subroutine_uniform(head, declarator).is_ok()) {
                self.scopes.poison(declarator.name);
            }
        }
        head.map(drop)
    }

    fn subroutine_head(&mut self, variables: &Variables, span: Span) -> Checked<Head<'a>> {
        let mut all = Qualified::default();
        self.gather_qualifiers(variables.qualifiers, &mut all)?;
        self.check_site(&all, Site::SubroutineUniform)?;
        let written = self.ast[variables.ty];
        let BaseType::Named(symbol) = written.base else {
            bail!(self, written.span, "a subroutine uniform needs a subroutine type")
        };
        let dispatcher = self.dispatcher_of(Name { symbol, span: written.span })?;
        Ok(Head { all, dispatcher, ty: self.with_sizes(Type::UINT, written.sizes, span)? })
    }

    fn subroutine_uniform(&mut self, head: &Head, &Declarator { name, sizes, initializer }: &Declarator) -> Checked {
        ensure!(self, initializer.is_none(), name.span, "a subroutine uniform cannot have an initializer");
        let ty = self.with_sizes(head.ty, sizes, name.span)?;
        ensure!(self, !self.module.types.has_open_length(ty), name.span, "this array needs a size");
        let location = head.all.number(Layout::Location);
        if let Some(location) = location {
            let most = self.env.limits.count(Limit::MaxSubroutineUniformLocations).saturating_sub(1);
            self.check_range(location, self.module.types.components(ty), 0, most)?;
        }
        let text = self.module.add_name(&selector_name(self.env.stage, self.text(name.symbol)));
        let selector = Variable { span: ir_span(name.span), ..Variable::new(text, ty, Storage::Uniform) };
        let (selector, dispatcher) = (self.module.add_global(selector), head.dispatcher);
        self.subroutines.uniforms.push(SubroutineUniform {
            selector,
            location: location.map(|it| it.value),
            dispatcher,
        });
        self.declare(name, Binding::SubroutineUniform(selector, dispatcher))
    }
}
