//! Variables and constants, and their initializers.

use glsl_ir::spirv::SpirvWord;
use glsl_ir::{
    ExprId, ExprKind, Flags, Layout, Length, Mode, Qualifiers, Stage, StageTraits, Storage, StorageTraits, Type, VarId,
    Variable,
};
use glsl_syntax::ast::{self, Declarator, Name, Qualifier, QualifierKind, QualifierWord as Word, Variables};
use glsl_syntax::{Code, Span};

use super::payload::payload_class;
use super::qualifier::Qualified;
use crate::Global;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, feature, ir_span, source_span};
use glsl_dialect::Site;

/// What the variables of one declaration share.
pub struct Head<'a> {
    pub all: &'a Qualified<'a>,
    pub site: Site,
    storage: Storage,
    pub ty: Type,
}

fn storage_at(site: Site, all: &Qualified) -> Storage {
    match site {
        Site::Payload => all.storage.and_then(payload_class).expect("the site is that of such a word"),
        Site::Spirv => Storage::Spirv,
        Site::Local => Storage::Local,
        Site::Shared => Storage::Shared,
        Site::Attribute | Site::Input => Storage::Input,
        Site::Output | Site::Color => Storage::Output,
        Site::Uniform => Storage::Uniform,
        _ => Storage::Private,
    }
}

impl<'a> Checker<'a> {
    /// Most declarations are of one local number with no qualifier but `const`, to which few of the rules apply.
    #[inline(never)]
    pub(super) fn variables(&mut self, variables: &Variables, span: Span) -> Checked {
        let is_const =
            matches!(self.ast[variables.qualifiers], [Qualifier { kind: QualifierKind::Word(Word::Const), .. }]);
        if (is_const || variables.qualifiers.is_empty())
            && !(self.scopes.is_global() || self.precisions.has_defaults())
            && let Some(ty) = self.number_type(variables.ty)
            && let [Declarator { name, sizes, initializer }] = self.ast[variables.declarators]
            && sizes.is_empty()
            && !self.has_gl_prefix(name)
        {
            let declared = match initializer {
                Some(source) if is_const => self.plain_const(name, ty, source),
                Some(source) => {
                    self.initializer(ty, source).and_then(|value| self.plain_local(name, ty, Some(value)).map(drop))
                }
                None if is_const => return self.any_variables(variables, span),
                None => self.plain_local(name, ty, None).map(drop),
            };
            return declared.inspect_err(|_| self.scopes.poison(name));
        }
        self.any_variables(variables, span)
    }

    #[inline(never)]
    fn plain_local(&mut self, name: Name, ty: Type, value: Option<ExprId>) -> Checked<VarId> {
        let variable = Variable::new(self.add_name(name), ty, Storage::Local);
        let id =
            self.module.variables.add(Variable { span: ir_span(name.span), loop_depth: self.flow.loops, ..variable });
        self.module.functions[self.function].locals.push(id);
        self.declare(name, Binding::Variable(id))?;
        if let Some(value) = value {
            self.initialize(id, value);
        }
        Ok(id)
    }

    #[inline(never)]
    fn plain_const(&mut self, name: Name, ty: Type, source: ast::ExprId) -> Checked {
        let value = self.initializer(ty, source)?;
        if self.is_specialized(value) {
            let head = Head { all: &Qualified::constant(), site: Site::Local, storage: Storage::Local, ty };
            return self.constant(&head, name, value, self.span_of(source));
        }
        if !self.has(&feature::COMPUTED_CONSTANTS) && !self.follows_from_constants(value) {
            self.require(&feature::COMPUTED_CONSTANTS, self.span_of(source))?;
        }
        let variable = self.plain_local(name, ty, Some(value))?;
        let usage = self.usage_mut(variable);
        (usage.is_initialized, usage.is_const) = (true, true);
        Ok(())
    }

    #[inline(never)]
    fn any_variables(&mut self, variables: &Variables, span: Span) -> Checked {
        let declarators = &self.ast[variables.declarators];
        if self.is_subroutine_uniform(variables) {
            return self.subroutine_uniforms(variables, span);
        }
        let mut all = Qualified::default();
        let head = self.head(variables, &mut all, span).inspect_err(|_| {
            declarators.iter().for_each(|declarator| self.scopes.poison(declarator.name));
        })?;
        if declarators.is_empty() {
            return self.empty_declaration(&head, span);
        }
        for declarator in declarators {
            if self.declarator(&head, declarator).is_err() {
                self.scopes.poison(declarator.name);
            }
        }
        Ok(())
    }

    #[inline]
    fn head<'h>(&mut self, variables: &Variables, all: &'h mut Qualified<'a>, span: Span) -> Checked<Head<'h>> {
        let ty = self.resolve_type(variables.ty)?;
        self.gather_qualifiers(variables.qualifiers, all)?;
        let site = if self.scopes.is_global() { self.global_site(all, span)? } else { Site::Local };
        Ok(Head { all, site, storage: storage_at(site, all), ty })
    }

    #[inline(never)]
    fn global_site(&mut self, all: &Qualified, span: Span) -> Checked<Site> {
        if all.spirv(SpirvWord::StorageClass).is_some() {
            ensure!(self, all.storage.is_none(), span, "`spirv_storage_class` contradicts another qualifier");
            return Ok(Site::Spirv);
        }
        let Some(word) = all.storage else { return Ok(if all.is_const { Site::Constant } else { Site::Private }) };
        self.require_if(matches!(word, Word::In | Word::Out | Word::Inout), &feature::IN_AND_OUT, span)?;
        self.require_if(word == Word::Inout, &feature::FRAMEBUFFER_FETCH, span)?;
        Ok(match (word, self.env.stage) {
            (Word::Uniform, _) => Site::Uniform,
            (Word::Buffer, _) => bail!(self, span, "`buffer` can only qualify a block"),
            (Word::Shared, stage) if stage.is_in(Storage::Shared.stages()) => Site::Shared,
            (Word::In | Word::Attribute, stage) if stage.has(StageTraits::ATTRIBUTES) => Site::Attribute,
            (Word::Out | Word::Inout, stage) if stage.has(StageTraits::FRAGMENTS) => Site::Color,
            (Word::Varying, Stage::Vertex | Stage::Geometry) => Site::Output,
            (Word::Varying, Stage::Fragment) => Site::Input,
            (Word::In, stage) if stage.has(StageTraits::INPUTS) => Site::Input,
            (Word::Out, stage) if stage.has(StageTraits::OUTPUTS) => Site::Output,
            _ if payload_class(word).is_some() => Site::Payload,
            (_, stage) => {
                bail!(self, span, "a {} shader has no `{}` variables", stage.noun(), word.name())
            }
        })
    }

    /// A type and no name: a struct's definition, or the next offset of atomic counters.
    #[inline(never)]
    fn empty_declaration(&mut self, head: &Head, span: Span) -> Checked {
        self.check_site(head.all, head.site)?;
        self.check_complete(head.ty, !self.is_es(), span)?;
        if !head.all.flags.precision().is_empty() {
            self.precision(head.all.flags.precision(), head.ty, span)?;
        }
        if head.ty == Type::ATOMIC_COUNTER { self.default_counter_offset(head.all) } else { Ok(()) }
    }

    fn declarator(&mut self, head: &Head, &Declarator { name, sizes, initializer }: &Declarator) -> Checked {
        let ty = self.with_sizes(head.ty, sizes, name.span)?;
        let has_gl_prefix = self.has_gl_prefix(name);
        if has_gl_prefix
            && self.text(name.symbol) == Mode::OPACITY_MICROMAP_NAME
            && let Some(source) = initializer
        {
            ensure!(
                self,
                ty == Type::BOOL && head.site == Site::Constant,
                name.span,
                "this is a `const bool`, outside functions"
            );
            return self.declare_opacity_micromap(head.all, name, Some(source));
        }
        if has_gl_prefix && initializer.is_none() && head.all.spirv.is_empty() {
            return self.redeclare_built_in(head, name, ty, head.storage);
        }
        self.check_site(head.all, head.site)?;
        match initializer {
            Some(source) => self.initialized_variable(head, name, ty, source),
            None if head.all.is_const => bail!(self, name.span, "a constant needs an initializer"),
            None => self.variable_named(head, name, ty).map(drop),
        }
    }

    /// A new variable, or an array of this scope that now gets its size.
    fn variable_named(&mut self, head: &Head, name: Name, ty: Type) -> Checked<VarId> {
        match self.scopes.get_innermost(name.symbol) {
            Binding::Variable(earlier) if self.module[earlier].storage == head.storage => {
                self.give_size(earlier, name, ty).map(|()| earlier)
            }
            _ => self.add_variable(head, name, ty),
        }
    }

    /// Declares an array again, now with a size.
    #[cold]
    pub(super) fn give_size(&mut self, array: VarId, name: Name, ty: Type) -> Checked {
        let types = &self.module.types;
        match (types.array(self.module[array].ty), types.array(ty)) {
            (Some((old, Length::Unsized)), Some((new, length))) if old == new => {
                if let Length::Fixed(count) = length {
                    self.check_indices_so_far(array, count, name.span)?;
                }
                self.module.variables[array].ty = ty;
                self.has_stale_types = true;
                Ok(())
            }
            _ => Err(self.report_redeclaration(name)),
        }
    }

    /// Checks that the constant indices into an array without a size fit the one that it now gets.
    pub(super) fn check_indices_so_far(&mut self, array: VarId, count: u32, span: Span) -> Checked {
        let (least, name) = (self.usage(array).least_length, self.module[array].name);
        ensure!(
            self,
            least <= count,
            span,
            "`{}` gets {count} elements, but index {} is used",
            self.name_of(name),
            least - 1
        );
        Ok(())
    }

    fn add_variable(&mut self, head: &Head, name: Name, ty: Type) -> Checked<VarId> {
        let Head { all, site, .. } = *head;
        self.check_complete(ty, true, name.span)?;
        let decorations = self.decorations(all, ty, site, name.span)?;
        let (text, storage, span) = (self.add_name(name), head.storage, ir_span(name.span));
        let mut variable =
            Variable { name: text, ty, storage, decorations, initializer: None, span, loop_depth: self.flow.loops };
        if storage.has(StorageTraits::VARYING) {
            self.stage_variable(&mut variable, all, site, name.span)?;
        } else if storage.has(StorageTraits::BOUND) && !self.module.types.has_object(ty) {
            self.uniform_variable(&mut variable, all, name.span)?;
        } else if !ty.is_numeric() {
            self.check_held_type(ty, storage, site, name.span)?;
        }
        if site == Site::Payload {
            self.check_payload(&variable, name.span)?;
        }
        if self.is_unsized(variable.ty) && !self.is_per_vertex(&variable) {
            self.require_if(!(self.is_vulkan() && storage == Storage::Uniform), &feature::IMPLICIT_SIZES, name.span)?;
            self.has_stale_types |= storage == Storage::Local;
        }
        let id = self.module.variables.add(variable);
        if site == Site::Local {
            self.module.functions[self.function].locals.push(id);
        } else {
            self.module.globals.push(id);
            self.finish_global(id, name.span)?;
        }
        self.declare(name, Binding::Variable(id))?;
        Ok(id)
    }

    /// What holds for all variables and blocks outside functions.
    pub(super) fn finish_global(&mut self, id: VarId, span: Span) -> Checked {
        let decorations = &mut self.module.variables[id].decorations;
        // Nothing is known of who else reads what is decorated in SPIR-V.
        if !decorations.spirv.is_empty() {
            decorations.qualifiers |= Qualifiers::KEEP;
        }
        self.check_heap(id, span)
    }

    #[inline(never)]
    fn check_held_type(&mut self, ty: Type, storage: Storage, site: Site, span: Span) -> Checked {
        let (types, components) = (&self.module.types, self.module.types.components(ty));
        let is_held = storage.has(StorageTraits::OBJECTS) || !types.has_object(ty) && !self.holds_generic(ty);
        ensure!(self, !types.has_handle(ty), span, "`{}` can only be a uniform or a parameter", self.type_name(ty));
        ensure!(self, is_held, span, "{} cannot be of type `{}`", site.what(), self.type_name(ty));
        let most = self.options.max_variable_components;
        ensure_limit!(self, components <= most, span, "{} holds at most {most} scalars", site.what());
        Ok(())
    }

    #[inline(never)]
    fn initialized_variable(&mut self, head: &Head, name: Name, ty: Type, source: ast::ExprId) -> Checked {
        let (site, span) = (head.site, self.span_of(source));
        if site == Site::Shared
            && matches!(self.ast[source].kind, ast::ExprKind::InitializerList(list) if list.is_empty())
        {
            self.check_null_initializer(ty, span)?;
            let variable = self.add_variable(head, name, ty)?;
            self.module.variables[variable].decorations.qualifiers |= Qualifiers::ZEROED;
            return Ok(());
        }
        let may_have_one = matches!(site, Site::Local | Site::Private | Site::Constant | Site::Uniform);
        ensure!(self, may_have_one, span, "{} cannot have an initializer", site.what());
        if site == Site::Uniform && self.is_vulkan() && self.options.is_relaxed {
            self.warn(Code::IgnoredInitializer, span, "this is ignored: the uniform becomes a member of a block");
        } else {
            self.require_if(site == Site::Uniform, &feature::UNIFORM_INITIALIZERS, span)?;
        }
        let value = self.initializer(ty, source)?;
        let (ty, is_constant) = (self.module.ty(value), self.module.as_constant(value).is_some());
        self.check_whole_value(ty, "initialized", span)?;
        if head.all.is_const && (is_constant || self.is_specialized(value)) {
            return self.constant(head, name, value, span);
        }
        if !is_constant {
            self.check_computed_initializer(head, value, source)?;
        }
        let variable = self.variable_named(head, name, ty)?;
        if site != Site::Local || head.all.is_const {
            let usage = self.usage_mut(variable);
            (usage.is_initialized, usage.is_const) = (true, head.all.is_const);
        }
        if is_constant && site != Site::Local {
            self.module.variables[variable].initializer = Some(value);
        } else {
            self.initialize(variable, value);
        }
        Ok(())
    }

    /// Checks that a variable may start with a `value` that is no constant.
    fn check_computed_initializer(&mut self, head: &Head, value: ExprId, source: ast::ExprId) -> Checked {
        let span = self.span_of(source);
        match head.site {
            Site::Local if !head.all.is_const => Ok(()),
            _ if head.all.settings.is_empty() && self.follows_from_constants(value) => Ok(()),
            Site::Local => self.require(&feature::COMPUTED_CONSTANTS, span),
            Site::Private if self.tolerates_computed_globals() => self.check_computed_global(source),
            Site::Private => self.require(&feature::COMPUTED_GLOBALS, span),
            site => bail!(self, span, "the initializer of {} must be a constant expression", site.what()),
        }
    }

    /// Whether Vulkan's rules let `value` pass for a constant expression.
    fn follows_from_constants(&self, value: ExprId) -> bool {
        self.is_vulkan() && self.is_uniformly_constant(value)
    }

    /// A `const` whose `value` is a constant or is specialized.
    #[inline(never)]
    fn constant(&mut self, head: &Head, name: Name, value: ExprId, span: Span) -> Checked {
        let (ty, is_known) = (self.module.ty(value), self.module.as_constant(value).is_some());
        let mut decorations = self.decorations(head.all, ty, head.site, name.span)?;
        decorations.flags -= Flags::PRECISE;
        let id = head.all.number(Layout::ConstantId);
        if is_known && id.is_none() {
            if head.site == Site::Constant {
                let global = Global { name: self.add_name(name), value, span: ir_span(name.span) };
                self.constants.push(global);
            }
            self.note_constant(name, value);
            let value = self.with_flags(value, decorations.flags);
            return self.declare(name, Binding::Constant(value));
        }
        let text = self.add_name(name);
        let is_raised = self.module[value].flags.is_relaxed() && !decorations.flags.is_relaxed();
        let variable = if let Some(id) = id {
            ensure!(self, ty.is_scalar(), name.span, "a specialization constant must be a scalar");
            ensure!(self, is_known, span, "the default of a specialization constant must be a constant expression");
            let is_new = self.defaults.constant_ids.insert(id.value);
            ensure!(self, is_new, id.name.span, "another constant has the `constant_id` {}", id.value);
            let (storage, span) = (Storage::SpecConstant, ir_span(name.span));
            self.module.add_global(Variable {
                name: text,
                ty,
                storage,
                decorations,
                initializer: Some(value),
                span,
                loop_depth: 0,
            })
        } else if matches!(self.module[value].kind, ExprKind::Variable(_)) && !is_raised {
            self.derive_spec_constant(text, value)
        } else {
            let (storage, span) = (Storage::SpecConstant, self.span);
            self.module.add_global(Variable {
                name: text,
                ty,
                storage,
                decorations,
                initializer: Some(value),
                span,
                loop_depth: 0,
            })
        };
        self.declare(name, Binding::Variable(variable))
    }

    /// Gives each local array without a size the one that its constant indices need.
    #[cold]
    pub(in crate::check) fn size_local_arrays(&mut self) -> Checked {
        for id in self.module.variables.ids() {
            if let (Storage::Local, Some((element, Length::Unsized))) =
                (self.module[id].storage, self.module.types.array(self.module[id].ty))
            {
                let length = Length::Fixed(self.usage(id).least_length.max(1));
                self.module.variables[id].ty = self.module.types.array_of(element, length);
                self.check_held_type(
                    self.module[id].ty,
                    Storage::Local,
                    Site::Local,
                    source_span(self.module[id].span),
                )?;
            }
        }
        Ok(())
    }
}
