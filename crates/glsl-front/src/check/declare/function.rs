//! Declarations and definitions of functions.

use glsl_ir::spirv::{Spirv, SpirvOperand, SpirvPassing, SpirvWord};
use glsl_ir::{Flags, Function, FunctionId, Id, Storage, Type, VarId, Variable, library};
use glsl_syntax::ast::{self, Item, Name, Prototype, QualifierWord as Word, StmtId};
use glsl_syntax::{Span, Symbol, TranslationUnit};
use smallvec::SmallVec;

use super::qualifier::Qualified;
use crate::check::scope::Binding;
use crate::check::stmt::Flow;
use crate::check::yuv::CONVERSIONS;
use crate::check::{Checked, Checker, feature, ir_span, source_span};
use glsl_dialect::Site;
use glsl_dialect::available::YUV;

/// The most parameters of a function, which is SPIR-V's limit.
pub(super) const MAX_PARAMETERS: usize = 255;
/// The most functions of one name, all of which a call may have to try.
const MAX_OVERLOADS: usize = 1024;

/// The functions of one name.
#[derive(Clone, Copy, Default)]
struct Overloads {
    latest: Option<FunctionId>,
    /// Once the table of built-ins has been asked, its answer.
    built_in: Option<Option<library::Function>>,
}

/// What calls need to know of a function.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// The one of the same name that was declared before it.
    previous: Option<FunctionId>,
    /// Known when its body has been checked.
    has_lasting_effects: Option<bool>,
    /// Its index in the module's list of what is spelled in SPIR-V, if it is an instruction.
    instruction: Option<u16>,
}

/// The shader's own functions.
#[derive(Default)]
pub struct Functions {
    by_symbol: Vec<Overloads>,
    facts: Vec<Facts>,
    main: Option<Symbol>,
    pub defines_main: bool,
    /// Whether any call came before the end of its callee's body, as one in each cycle must.
    pub may_recurse: bool,
}

impl Functions {
    pub fn start(&mut self, source: &TranslationUnit) {
        let main = source.names.get("main");
        let is_main = |item: &Item| matches!(*item, Item::Function(id, ..) if Some(source.ast[id].name.symbol) == main);
        self.by_symbol.resize(source.names.len(), Overloads::default());
        self.facts.push(Facts::default());
        (self.main, self.may_recurse) = (main, false);
        self.defines_main = source.ast.items.iter().rev().any(is_main);
    }

    pub fn clear(&mut self) {
        self.by_symbol.clear();
        self.facts.clear();
    }

    /// The overloads of a name, the latest first.
    pub fn named(&self, symbol: Symbol) -> impl Iterator<Item = FunctionId> {
        std::iter::successors(self.by_symbol[symbol.index()].latest, |id| self.facts[id.index()].previous)
    }

    /// The index of the SPIR-V instruction that a function stands for.
    pub fn instruction(&self, function: FunctionId) -> Option<u16> {
        self.facts[function.index()].instruction
    }

    /// Notes a call, and says whether it may do more than give results.
    pub fn note_call(&mut self, callee: FunctionId) -> bool {
        let has_lasting_effects = self.facts[callee.index()].has_lasting_effects;
        self.may_recurse |= has_lasting_effects.is_none();
        has_lasting_effects.unwrap_or(true)
    }
}

impl Checker<'_> {
    /// The built-in function of that name, in whatever dialect.
    #[inline]
    pub(in crate::check) fn built_in_function(&mut self, symbol: Symbol) -> Option<library::Function> {
        let names = &self.source.names;
        *self.functions.by_symbol[symbol.index()]
            .built_in
            .get_or_insert_with(|| library::Function::named(&names[symbol]))
    }

    /// The shader's own function that has exactly those parameters.
    #[inline]
    pub(in crate::check) fn find_function(&self, symbol: Symbol, types: &[Type]) -> Option<FunctionId> {
        let parameters = |id: FunctionId| self.module[id].parameters.iter().map(|&parameter| self.module[parameter].ty);
        self.functions.named(symbol).find(|&id| parameters(id).eq(types.iter().copied()))
    }

    #[inline(never)]
    pub(super) fn function_prototype(&mut self, prototype: &Prototype) -> Checked {
        self.require_if(
            !self.scopes.is_global() && !self.is_vulkan(),
            &feature::LOCAL_PROTOTYPES,
            prototype.name.span,
        )?;
        self.declare_function(prototype, false).map(drop)
    }

    pub(in crate::check) fn function_definition(&mut self, prototype: &Prototype, body: &[StmtId], span: Span) {
        let Ok(id) = self.declare_function(prototype, true) else { return };
        let (start, outside) = (self.block.len(), self.flow);
        (self.function, self.flow) = (id, Flow::default());
        self.module.functions[id].locals.reserve(body.len());
        self.note_function(span);
        self.scoped(|this| {
            for (index, parameter) in this.ast[prototype.parameters].iter().enumerate() {
                if let Some(name) = parameter.name {
                    this.declare(name, Binding::Variable(this.module[id].parameters[index])).ok();
                }
            }
            if this.has(&feature::BODY_SCOPE) {
                this.scoped(|this| this.statements(body))
            } else {
                this.statements(body)
            }
        });
        if self.module[id].result != Type::VOID && !self.flow.has_returned {
            error!(self, prototype.name.span, "`{}` must return a value", self.text(prototype.name.symbol));
        }
        self.module.functions[id].body = self.take_block(start);
        self.functions.facts[id.index()].has_lasting_effects = Some(self.flow.has_lasting_effects);
        (self.function, self.flow) = (self.startup, outside);
    }

    fn declare_function(&mut self, prototype: &Prototype, is_definition: bool) -> Checked<FunctionId> {
        let name = prototype.name;
        let mut all = Qualified::default();
        self.gather_qualifiers(prototype.qualifiers, &mut all).inspect_err(|_| self.scopes.poison(name))?;
        let (function, instruction) =
            self.signature_of(prototype, &all, is_definition).inspect_err(|_| self.scopes.poison(name))?;
        if all.subroutine.is_some_and(|types| types.is_empty()) {
            return self.declare_subroutine_type(name, function).inspect_err(|_| self.scopes.poison(name));
        }
        let id = self.add_function(name, function, instruction)?;
        if let Some(types) = all.subroutine {
            // Its body is checked all the same.
            self.declare_subroutine(name, id, is_definition, &self.ast[types], &all).ok();
        }
        Ok(id)
    }

    /// Adds a function that no name leads to yet.
    pub(super) fn add_nameless_function(&mut self, function: Function) -> FunctionId {
        self.functions.facts.push(Facts::default());
        self.module.functions.add(function)
    }

    /// Adds a function, or joins it with its earlier declaration.
    fn add_function(&mut self, name: Name, function: Function, instruction: Option<u16>) -> Checked<FunctionId> {
        let types: SmallVec<[Type; 6]> =
            function.parameters.iter().map(|&parameter| self.module[parameter].ty).collect();
        let is_main = Some(name.symbol) == self.functions.main;
        ensure!(
            self,
            !is_main || function.result == Type::VOID && types.is_empty(),
            name.span,
            "`main` must be `void main()`"
        );
        if instruction.is_none() && !is_main {
            self.check_built_in_overload(name, &types)?;
        }
        self.declare(name, Binding::Function)?;
        if let Some(id) = self.find_function(name.symbol, &types) {
            return self.join_declarations(id, function, name, instruction).map(|()| id);
        }
        let has_room = self.functions.named(name.symbol).count() < MAX_OVERLOADS;
        ensure!(self, has_room, name.span, "a name has at most {MAX_OVERLOADS} overloads");
        let id = if is_main && self.functions.defines_main {
            let startup = &mut self.module.functions[self.startup];
            *startup = Function { locals: std::mem::take(&mut startup.locals), ..function };
            self.startup
        } else {
            self.add_nameless_function(function)
        };
        self.functions.facts[id.index()].instruction = instruction;
        self.functions.facts[id.index()].previous = self.functions.by_symbol[name.symbol.index()].latest.replace(id);
        Ok(id)
    }

    /// Declares again the function `id`.
    #[cold]
    fn join_declarations(
        &mut self,
        id: FunctionId,
        function: Function,
        name: Name,
        instruction: Option<u16>,
    ) -> Checked {
        self.check_same_function(id, &function, name)?;
        let agrees = self.functions.instruction(id) == instruction;
        ensure!(self, agrees, name.span, "`{}` was declared with another `spirv_instruction`", self.text(name.symbol));
        let earlier = &mut self.module.functions[id];
        let hint = function.hint.or(earlier.hint);
        earlier.hint = hint;
        if function.is_defined {
            let result_flags = function.result_flags | (earlier.result_flags - Flags::PRECISION);
            *earlier = Function { locals: std::mem::take(&mut earlier.locals), result_flags, hint, ..function };
        }
        Ok(())
    }

    #[inline(never)]
    fn check_built_in_overload(&mut self, name: Name, types: &[Type]) -> Checked {
        let is_conversion = self.env.language.has(&YUV) && CONVERSIONS.contains(&self.text(name.symbol));
        self.require_if(is_conversion, &feature::BUILT_IN_OVERLOADS, name.span)?;
        if !self.has(&feature::BUILT_IN_REDEFINITIONS)
            && let Some(built_in) =
                self.built_in_function(name.symbol).filter(|built_in| built_in.exists(&self.env.dialect()))
        {
            self.require_if(!self.is_vulkan(), &feature::BUILT_IN_OVERLOADS, name.span)?;
            let is_same = built_in.exact(&self.env.dialect(), &self.module.types, types).is_some();
            self.require_if(is_same, &feature::BUILT_IN_REDEFINITIONS, name.span)?;
        }
        Ok(())
    }

    /// Checks a declaration against an earlier one with the same name and parameter types.
    #[cold]
    fn check_same_function(&mut self, id: FunctionId, function: &Function, name: Name) -> Checked {
        let earlier = &self.module[id];
        let passing = |&parameter: &VarId| {
            let Variable { ty, storage, ref decorations, .. } = self.module[parameter];
            // Of a reference, only the definition's qualifiers count.
            let qualifiers = self.module.types.has_opaque(ty).then_some(decorations.qualifiers);
            (storage, qualifiers, self.usage(parameter).is_const)
        };
        let problem = if earlier.is_defined && function.is_defined {
            "is already defined"
        } else if earlier.result != function.result
            || self.is_es() && earlier.result_flags.precision() != function.result_flags.precision()
        {
            "was declared with another result"
        } else if !earlier.parameters.iter().map(passing).eq(function.parameters.iter().map(passing)) {
            "was declared with other qualifiers on its parameters"
        } else {
            return self.require_if(
                !earlier.is_defined && !function.is_defined,
                &feature::REPEATED_PROTOTYPES,
                name.span,
            );
        };
        let earlier = source_span(earlier.span);
        Err(self.report_clash(name.span, format!("`{}` {problem}", self.text(name.symbol)), earlier))
    }

    /// A function without a body, and the index of the SPIR-V instruction that it stands for.
    fn signature_of(
        &mut self,
        prototype: &Prototype,
        all: &Qualified,
        is_defined: bool,
    ) -> Checked<(Function, Option<u16>)> {
        let name = prototype.name;
        let (result, result_flags) = self.result_of(prototype, all)?;
        let mut instruction = match all.spirv(SpirvWord::Instruction) {
            Some(written) => Some(self.start_instruction(written, name, result, is_defined)?),
            None => None,
        };
        let is_short = prototype.parameters.len() <= MAX_PARAMETERS;
        ensure!(self, is_short, name.span, "a function has at most {MAX_PARAMETERS} parameters");
        let mut parameters = Vec::with_capacity(prototype.parameters.len());
        for parameter in &self.ast[prototype.parameters] {
            let is_unnamed = is_defined && parameter.name.is_none();
            self.require_if(is_unnamed, &feature::UNNAMED_PARAMETERS, self.ast[parameter.ty].span)?;
            parameters.push(self.declare_parameter(parameter, instruction.as_deref_mut())?);
        }
        let function = Function::new(self.add_name(name), result);
        let instruction = instruction.map(|it| self.add_spirv(&[*it], name.span)).transpose()?.map(|range| range.start);
        let has_attributes = prototype.attributes.iter().any(|list| !list.is_empty());
        let hint = if has_attributes { self.function_hint(prototype)? } else { None };
        Ok((Function { parameters, result_flags, is_defined, hint, span: ir_span(name.span), ..function }, instruction))
    }

    /// The instruction that a function stands for, without its parameters. It is boxed, since few functions have one.
    #[cold]
    fn start_instruction(
        &mut self,
        written: &Spirv,
        name: Name,
        result: Type,
        is_defined: bool,
    ) -> Checked<Box<Spirv>> {
        let has_body = is_defined || Some(name.symbol) == self.functions.main;
        ensure!(self, !has_body, name.span, "a `spirv_instruction` has no body");
        let mut instruction = Box::new(written.clone());
        instruction.operands.push(SpirvOperand::Type(result));
        Ok(instruction)
    }

    fn result_of(&mut self, prototype: &Prototype, all: &Qualified) -> Checked<(Type, Flags)> {
        let (ty, span) = (self.signature_type(prototype.result)?, self.ast[prototype.result].span);
        let site = match all.subroutine {
            None => Site::Result,
            Some(types) if types.is_empty() => Site::SubroutineType,
            Some(_) => Site::Subroutine,
        };
        self.check_site(all, site)?;
        if ty != Type::VOID {
            self.check_complete(ty, false, span)?;
            let gives_handle = all.spirv(SpirvWord::Instruction).is_some() && ty.is_opaque();
            ensure!(
                self,
                !gives_handle,
                span,
                "a `spirv_instruction` that gives `{}` is not supported",
                self.type_name(ty)
            );
            self.check_whole_value(ty, "returned", span)?;
        }
        Ok((ty, self.decorations(all, ty, Site::Result, span)?.flags))
    }

    fn signature_type(&mut self, id: ast::TypeId) -> Checked<Type> {
        self.require_if(self.defines_struct(id), &feature::STRUCT_IN_SIGNATURE, self.ast[id].span)?;
        self.resolve_type(id)
    }

    #[inline(never)]
    fn declare_parameter(&mut self, parameter: &ast::Parameter, instruction: Option<&mut Spirv>) -> Checked<VarId> {
        let span = parameter.name.map_or(self.ast[parameter.ty].span, |name| name.span);
        let ty = self.signature_type(parameter.ty)?;
        let ty = self.with_sizes(ty, parameter.sizes, span)?;
        self.check_complete(ty, false, span)?;
        let mut all = Qualified::default();
        self.gather_qualifiers(parameter.qualifiers, &mut all)?;
        self.check_site(&all, Site::Parameter)?;
        let passing = match (all.has_word(Word::ByReference), all.has_word(Word::Literal)) {
            (true, true) => bail!(self, span, "a parameter cannot be both a reference and a literal"),
            (true, false) => SpirvPassing::Reference,
            (false, true) => SpirvPassing::Literal,
            (false, false) => SpirvPassing::Value,
        };
        let storage = match all.storage {
            Some(Word::Out | Word::Inout) if instruction.is_some() && passing != SpirvPassing::Reference => {
                bail!(self, span, "a `spirv_instruction` writes only what it takes with `spirv_by_reference`")
            }
            // An object is never copied: its parameter stands for the argument.
            _ if instruction.is_some() || self.module.types.has_object(ty) => Storage::InParameter,
            _ if passing == SpirvPassing::Reference && !self.module.types.has_opaque(ty) => Storage::InOutParameter,
            Some(Word::Out) => Storage::OutParameter,
            Some(Word::Inout) => Storage::InOutParameter,
            _ => Storage::InParameter,
        };
        if storage != Storage::InParameter {
            ensure!(self, !all.is_const, span, "an `out` or `inout` parameter cannot be `const`");
            ensure!(self, !self.module.types.has_opaque(ty), span, "`{}` can only be passed `in`", self.type_name(ty));
            self.require_if(ty.is_array(), &feature::ARRAY_OUT_PARAMETERS, span)?;
        }
        match instruction {
            Some(instruction) => instruction.operands.push(SpirvOperand::Parameter(passing, ty)),
            None => ensure!(
                self,
                passing != SpirvPassing::Literal,
                span,
                "only a `spirv_instruction` takes a `spirv_literal`"
            ),
        }
        let decorations = self.decorations(&all, ty, Site::Parameter, span)?;
        let name = parameter.name.map_or(glsl_ir::Name::default(), |name| self.add_name(name));
        let id = self.module.variables.add(Variable {
            loop_depth: 0,
            name,
            ty,
            storage,
            decorations,
            initializer: None,
            span: ir_span(span),
        });
        if all.is_const {
            self.usage_mut(id).is_const = true;
        }
        Ok(id)
    }
}
