//! Names, and the ways into a value: indices, members, swizzles and `length()`.

use glsl_dialect::restriction;
use glsl_ir::edit::Temporaries;
use glsl_ir::{
    BuiltIn, ExprId, ExprKind, Flags, Id, ImageClass, Intrinsic, Length, Qualifiers, Scalar, StageTraits, StmtKind,
    Storage, StorageTraits, StructId, Swizzle, Type, VarId,
};
use glsl_syntax::ast::{self, ExprKind as Syntax, Name};
use glsl_syntax::{Code, Diagnostic, Span, Symbol, advice};

use crate::Usage;
use crate::builtins;
use crate::check::emit::Operand;
use crate::check::identifier::LANE_NAMES;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, Reported, feature};

impl Checker<'_> {
    /// An expression that may be written or passed on without being read.
    pub(super) fn access(&mut self, id: ast::ExprId) -> Checked<ExprId> {
        let ast::Expr { kind, span } = &self.ast[id];
        match *kind {
            Syntax::Name(symbol) => self.name(Name { symbol, span: *span }),
            Syntax::Index(base, index) => self.index(base, index),
            Syntax::Field(base, field) => self.field(base, field),
            _ => self.value(id),
        }
    }

    #[inline(never)]
    pub(super) fn field(&mut self, base: ast::ExprId, field: Name) -> Checked<ExprId> {
        let base = self.access(base)?;
        if self.module.ty(base).has_lanes() { self.swizzle(base, field) } else { self.member(base, field) }
    }

    #[inline(never)]
    fn name(&mut self, name: Name) -> Checked<ExprId> {
        self.plain_variable(name.symbol).map_or_else(|| self.any_name(name), Ok)
    }

    /// The variable that `symbol` names, if it is one that may be read and nothing more is to be done for its mention.
    #[inline(always)]
    pub(super) fn plain_variable(&mut self, symbol: Symbol) -> Option<ExprId> {
        let Binding::Variable(variable) = self.scopes.get(symbol) else { return None };
        if self.precisions.is_mixed
            || self.options.warns_of_uninitialized
            || self.module[variable].decorations.has(Qualifiers::WRITEONLY)
        {
            return None;
        }
        self.usage.get_mut(variable.index())?.is_used = true;
        Some(self.module.variable(variable))
    }

    fn mention(&mut self, variable: VarId) -> ExprId {
        self.usage_mut(variable).is_used = true;
        self.write_only.note(&self.module[variable].decorations);
        self.module.variable(variable)
    }

    #[inline(never)]
    pub(super) fn any_name(&mut self, name: Name) -> Checked<ExprId> {
        let value = match self.resolve(name)? {
            Binding::Variable(variable) => self.mention(variable),
            Binding::Constant(value) => value,
            Binding::Member(block, index) => {
                let block = self.mention(block);
                self.select_member(block, index)
            }
            other => return Err(self.report_no_value(name, other)),
        };
        let value = self.with_assumed_precision(value);
        if self.options.warns_of_uninitialized {
            self.note_mention(value, name.span);
        }
        Ok(value)
    }

    #[cold]
    fn note_mention(&mut self, value: ExprId, span: Span) {
        self.mentions.insert(value, span);
    }

    #[cold]
    fn report_no_value(&mut self, name: Name, binding: Binding) -> Reported {
        let reason = match binding {
            Binding::Type(_) => "is a type, not a value",
            Binding::Function => "is a function, not a value",
            Binding::SubroutineType(_) => "is a subroutine type, not a value",
            Binding::SubroutineUniform(..) => "is a subroutine uniform, which can only be called",
            Binding::Withheld => "is left out of the redeclaration of its block",
            _ => "is the name of a block, not of its instance",
        };
        let text = self.text(name.symbol);
        let note = (binding == Binding::Block).then(|| self.advice_on_block(text));
        self.report(Diagnostic::error(name.span, format!("`{text}` {reason}")).with_notes(note))
    }

    #[inline(never)]
    fn member(&mut self, mut base: ExprId, field: Name) -> Checked<ExprId> {
        if self.module.ty(base).is_reference() {
            let reference = self.keep_shallow(base);
            base = self.module.deref(reference);
        }
        let found = self.module.ty(base).as_struct().and_then(|id| self.find_member(id, field));
        let Some(index) = found else { return Err(self.report_no_member(self.module.ty(base), field)) };
        let member = self.select_member(base, index as u32);
        let member = self.paid(member, field.span)?;
        Ok(self.with_assumed_precision(member))
    }

    fn find_member(&self, id: StructId, field: Name) -> Option<usize> {
        let (members, stored) = (&self.module.types[id].members, self.stored_name(field.symbol));
        // Only the members of built-in types need their texts compared.
        let by_text = || members.iter().position(|member| self.module[member.name] == *self.text(field.symbol));
        members.iter().position(|member| member.name.is_copy_of(stored)).or_else(by_text)
    }

    #[cold]
    fn report_no_member(&mut self, ty: Type, field: Name) -> Reported {
        let text = self.text(field.symbol);
        let likely = advice::likely(text, self.module.types.members(ty).iter().map(|member| &self.module[member.name]));
        let message = format!("`{}` has no member `{text}`", self.type_name(ty));
        self.report(Diagnostic::new(Code::UnknownName, field.span, message).with_notes(likely))
    }

    #[inline(never)]
    fn select_member(&mut self, base: ExprId, index: u32) -> ExprId {
        self.write_only.note(&self.module.types.members(self.module.ty(base))[index as usize].decorations);
        let member = self.module.member(base, index);
        if let Some(usage) = self.interface_member_usage(member) {
            usage.is_used = true;
        }
        member
    }

    /// The record of `expr`, if it is a member of an `in` or `out` block.
    pub(super) fn interface_member_usage(&mut self, expr: ExprId) -> Option<&mut Usage> {
        let ExprKind::Member(base, index) = self.module[expr].kind else { return None };
        let block = self.module.root_variable(base)?;
        let is_interface = self.module[block].storage.has(StorageTraits::VARYING);
        (is_interface && self.module.types.block(self.module.ty(base)).is_some())
            .then(|| self.member_usage.entry((block, index)).or_default())
    }

    fn swizzle(&mut self, base: ExprId, field: Name) -> Checked<ExprId> {
        let ty = self.module.ty(base);
        let Some(lanes) = self.lanes_named(field.symbol).filter(|lanes| lanes.highest() < ty.rows()) else {
            return Err(self.report_swizzle(ty, field));
        };
        self.require_if(ty.is_scalar(), &feature::SCALAR_SWIZZLE, field.span)?;
        Ok(self.select_lanes(base, lanes))
    }

    #[cold]
    fn report_swizzle(&mut self, ty: Type, field: Name) -> Reported {
        let text = self.text(field.symbol);
        let [position, color, texture] = LANE_NAMES.map(|names| names[..ty.rows().into()].escape_ascii());
        let note = format!("a swizzle takes up to four letters from one of `{position}`, `{color}` and `{texture}`");
        self.report(Diagnostic::error(field.span, format!("`{ty}` has no components `{text}`")).with_note(note))
    }

    fn select_lanes(&mut self, base: ExprId, lanes: Swizzle) -> ExprId {
        let result = self.module.swizzle(base, lanes);
        let flags = self.module[base].flags;
        if flags.is_empty() { result } else { self.with_flags(result, flags) }
    }

    #[inline(never)]
    pub(super) fn index(&mut self, base_source: ast::ExprId, index_source: ast::ExprId) -> Checked<ExprId> {
        let base = self.access(base_source).map(|base| self.operand(base, base_source));
        let index = self.value(index_source)?;
        self.element(base?, index, index_source)
    }

    /// `base[index]`.
    #[inline]
    pub(super) fn element(&mut self, base: Operand, index: ExprId, index_source: ast::ExprId) -> Checked<ExprId> {
        let (base_source, span) = (base.source, self.span_of(index_source));
        let base = self.preserved_place(base);
        let (ty, index_type) = (self.module.ty(base), self.module.ty(index));
        let is_integer = index_type.is_scalar() && index_type.is_integer();
        ensure!(self, is_integer, span, "an index must be an integer, not `{}`", self.type_name(index_type));
        if ty.is_reference() {
            return self.offset_reference(base, glsl_ir::Op::Add, index, span);
        }
        let is_indexable = self.module.types.element(ty).is_some();
        ensure!(self, is_indexable, self.span_of(base_source), "`{}` cannot be indexed", self.type_name(ty));
        let known = self.module.as_constant(index).map(|index| index.component(0).int());
        if self.context().is_some() {
            self.restrict_index(base, known, index_source)?;
        }
        match known {
            Some(at) => {
                let at = self.check_constant_index(base, at, span)?;
                if ty.is_vector() {
                    return Ok(self.select_lanes(base, Swizzle::new([at as u8])));
                }
            }
            // Vulkan lets any array that has a size be indexed freely.
            None if ty.is_array() && (self.is_unsized(ty) || !self.is_vulkan()) => {
                self.check_variable_index(base, span)?
            }
            None => {}
        }
        let element = self.module.element(base, index);
        self.paid(element, span)
    }

    /// What the context asks of an index into `base`, whose value may be `known`.
    #[cold]
    fn restrict_index(&mut self, base: ExprId, known: Option<i128>, source: ast::ExprId) -> Checked {
        if let ExprKind::Variable(array) = self.module[base].kind
            && self.module[array].storage == Storage::Output
            && self.module.ty(base).is_array()
            && self.env.stage.has(StageTraits::FRAGMENTS)
        {
            let (built_in, span) = (self.module[array].decorations.built_in, self.span_of(source));
            self.restrict_if(built_in.is_none() && known.is_none(), &restriction::DYNAMIC_COLOR_INDEX, span)?;
            let is_further = built_in == Some(BuiltIn::FragData) && known != Some(0);
            self.restrict_if(is_further, &restriction::FURTHER_FRAG_DATA, span)?;
        }
        if known.is_none() { self.check_index_form(base, source) } else { Ok(()) }
    }

    fn check_constant_index(&mut self, base: ExprId, index: i128, span: Span) -> Checked<u32> {
        let ty = self.module.ty(base);
        let count = self.module.types.part_count(ty).or_else(|| self.built_in_capacity(base));
        let Some(index) = u32::try_from(index).ok().filter(|&index| index < count.unwrap_or(i32::MAX as u32)) else {
            bail!(self, span, "index {index} is out of range for `{}`", self.type_name(ty));
        };
        if let Some(usage) = self.unsized_array_usage(base) {
            usage.least_length = usage.least_length.max(index + 1);
        }
        Ok(index)
    }

    /// The most elements that a built-in array without a size may get.
    fn built_in_capacity(&self, array: ExprId) -> Option<u32> {
        let decorations = match self.module[array].kind {
            ExprKind::Variable(variable) => &self.module[variable].decorations,
            ExprKind::Member(base, at) => &self.module.types.members(self.module.ty(base))[at as usize].decorations,
            _ => return None,
        };
        builtins::longest(decorations.built_in?, self.env.limits)
    }

    /// The record of `array`, if it is a variable or a member that has no size.
    fn unsized_array_usage(&mut self, array: ExprId) -> Option<&mut Usage> {
        match self.module[array].kind {
            _ if !self.is_unsized(self.module.ty(array)) => None,
            ExprKind::Variable(variable) => Some(self.usage_mut(variable)),
            ExprKind::Member(base, at) => {
                Some(self.member_usage.entry((self.module.root_variable(base)?, at)).or_default())
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn check_variable_index(&mut self, array: ExprId, span: Span) -> Checked {
        let ty = self.module.ty(array);
        let storage = self.module.root_variable(array).map(|variable| self.module[variable].storage);
        let (element, is_block) = (self.module.types.without_arrays(ty), self.module.types.block(ty).is_some());
        let is_resource =
            element.is_opaque() || is_block && storage.is_some_and(|storage| storage.has(StorageTraits::BOUND));
        if self.is_unsized(ty) {
            if is_resource && self.is_vulkan() {
                let is_heap = self.qualifiers_of(array).contains(Qualifiers::DESCRIPTOR_HEAP);
                self.require_if(!is_heap, &feature::RUNTIME_DESCRIPTORS, span)?;
            } else if storage == Some(Storage::Uniform) && self.is_vulkan() && self.is_last_member(array) {
                self.require(&feature::RUNTIME_UNIFORM_ARRAYS, span)?;
            } else if !self.is_runtime_array(array) && !self.is_sized_by_patch(array) {
                bail!(self, span, "an array without a size needs a constant index");
            }
            if let Some(usage) = self.unsized_array_usage(array) {
                usage.is_indexed_dynamically = true;
            }
        }
        let feature = match element.as_image().map(|image| image.class) {
            _ if !is_resource || self.is_vulkan() || element == Type::ATOMIC_COUNTER => return Ok(()),
            Some(ImageClass::Combined) if self.has(&feature::LOOSE_SAMPLER_INDEX) => return Ok(()),
            Some(ImageClass::Combined) => &feature::DYNAMIC_SAMPLER_INDEX,
            None if storage == Some(Storage::Uniform) => &feature::DYNAMIC_UNIFORM_BLOCK_INDEX,
            _ => &feature::DYNAMIC_STORAGE_INDEX,
        };
        self.require(feature, span)
    }

    fn is_last_member(&self, place: ExprId) -> bool {
        let ExprKind::Member(block, index) = self.module[place].kind else { return false };
        index as usize + 1 == self.module.types.members(self.module.ty(block)).len()
    }

    /// Whether `array`, which has no size, is the last member of a buffer block.
    fn is_runtime_array(&self, array: ExprId) -> bool {
        self.is_last_member(array)
            && self.module.storage_of(array).is_none_or(|storage| storage.has(StorageTraits::RUNTIME_ARRAYS))
    }

    /// Whether `array` is an output with an element for each vertex or primitive, which a later layout or another shader may size.
    fn is_sized_by_patch(&self, array: ExprId) -> bool {
        let ExprKind::Variable(variable) = self.module[array].kind else { return false };
        self.env.stage.has(StageTraits::SHARED_OUTPUTS) && self.is_per_vertex(&self.module[variable])
    }

    #[inline(never)]
    pub(super) fn length(&mut self, source: ast::ExprId, span: Span) -> Checked<ExprId> {
        let value = self.subroutine_array(source).unwrap_or_else(|| self.access(source))?;
        let ty = self.module.ty(value);
        self.require(&feature::ARRAY_LENGTH, span)?;
        let count = match self.module.types.array(ty) {
            Some((_, Length::Fixed(count))) => count,
            Some((_, Length::Specialized(constant))) => {
                let count = self.module.variable(constant);
                return Ok(self.module.convert(count, Scalar::I32));
            }
            Some(_) => return self.runtime_length(value, span),
            None if ty.is_cooperative() => return Ok(self.matrix_length(ty)),
            None if ty.is_vector() || ty.is_matrix() => {
                self.require(&feature::VECTOR_LENGTH, span)?;
                self.module.types.part_count(ty).unwrap_or(0)
            }
            None => bail!(self, span, "`{}` has no `length()`", self.type_name(ty)),
        };
        Ok(self.module.constant(count as i32))
    }

    /// The length of an array in a buffer, or of one that will get its size later.
    fn runtime_length(&mut self, array: ExprId, span: Span) -> Checked<ExprId> {
        if !self.is_runtime_array(array) {
            let is_per_vertex =
                matches!(self.module[array].kind, ExprKind::Variable(id) if self.is_per_vertex(&self.module[id]));
            ensure!(
                self,
                !is_per_vertex,
                span,
                "this array has no `length()` before the layout of the stage is declared"
            );
            self.require(&feature::LINKED_LENGTH, span)?;
        }
        let is_bound = self.module.root_variable(array).is_some();
        ensure!(self, is_bound, span, "an array without a size has no `length()` when a buffer reference leads to it");
        let result = self.add_temporary(Type::INT, Flags::empty());
        let arguments = self.module.add_list(&[array]);
        self.emit(StmtKind::Intrinsic { intrinsic: Intrinsic::ArrayLength, arguments, result: Some(result) });
        Ok(self.module.variable(result))
    }

    /// The qualifiers of the variable and of the members that lead to `place`.
    pub(in crate::check) fn qualifiers_of(&self, mut place: ExprId) -> Qualifiers {
        let mut qualifiers = Qualifiers::empty();
        loop {
            place = match self.module[place].kind {
                ExprKind::Element(base, _) | ExprKind::Swizzle(base, _) => base,
                ExprKind::Member(base, index) => {
                    qualifiers |=
                        self.module.types.members(self.module.ty(base))[index as usize].decorations.qualifiers;
                    base
                }
                ExprKind::Variable(variable) => return qualifiers | self.module[variable].decorations.qualifiers,
                _ => return qualifiers,
            };
        }
    }
}
