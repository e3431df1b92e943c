//! Interface blocks, and the blocks that buffer references point to.

use glsl_ir::spirv::SpirvWord;
use glsl_ir::{
    BuiltIn, Decorations, Flags, Layout, Packing, Qualifiers, Stage, StageTraits, Storage, StorageTraits, Struct,
    StructId, Type, TypeKind, VarId, Variable,
};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, Name, QualifierWord as Word, Variables};

use super::layout::Key;
use super::modes::BlockLayout;
use super::payload::payload_class;
use super::qualifier::Qualified;
use super::types::Members;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, Reported, feature, ir_span};
use glsl_dialect::{Limit, Site, restriction};

/// The alignment of a buffer reference that has no `buffer_reference_align`.
pub const DEFAULT_REFERENCE_ALIGN: u32 = 16;

/// What a block's own qualifiers say.
pub struct BlockHead<'a> {
    pub all: Qualified<'a>,
    pub storage: Storage,
    pub decorations: Decorations,
    member_site: Site,
    /// That of a uniform or buffer block.
    layout: Option<BlockLayout>,
    /// Whether it has one, which neither makes its members `row_major` nor aligns them.
    has_plain_layout: bool,
}

impl BlockHead<'_> {
    /// Gives a member the qualifiers that it inherits from any kind of block.
    fn pass_on(&self, member: &mut Decorations) {
        member.qualifiers |= self.decorations.qualifiers & (Qualifiers::MEMORY | Qualifiers::PATCH);
        member.flags |= self.all.flags & Flags::PRECISE;
    }
}

impl<'a> Checker<'a> {
    #[inline(never)]
    pub(super) fn interface_block(&mut self, block: &ast::Block) -> Checked {
        self.try_interface_block(block).inspect_err(|_| {
            let members = self.ast[block.members].iter().flat_map(|members| &self.ast[members.declarators]);
            let unnamed = members.map(|member| member.name).filter(|_| block.instance.is_none());
            unnamed.chain(block.instance).for_each(|name| self.scopes.poison(name));
            // A reference's name is declared before its members, which may use it.
            if let Binding::Type(ty) = self.scopes.get(block.name.symbol)
                && matches!(ty.kind(), TypeKind::Reference(id) if self.module.types[id].members.is_empty())
            {
                self.scopes.bind(block.name, Binding::Poison);
            }
        })
    }

    fn try_interface_block(&mut self, block: &ast::Block) -> Checked {
        let span = block.name.span;
        ensure!(self, self.scopes.is_global(), span, "a block can only be declared outside functions");
        let mut head = self.block_head(block)?;
        let is_reference = head.all.setting(Key::BufferReference).is_some();
        let reference = if is_reference { Some(self.declare_reference(block.name)?) } else { None };
        let mut members = self.block_members(block, &head)?;
        match head.layout {
            Some(layout) => self.check_offsets(&members, layout.packing)?,
            None if head.storage.has(StorageTraits::VARYING) => {
                self.locate_members(&mut head.decorations, &mut members)?;
                self.settle_rate(&mut head.decorations, &mut members, span)?;
            }
            None => {}
        }
        if head.storage == Storage::Output {
            self.route_output(&mut head.decorations, &head.all)?;
            self.route_members(&mut head.decorations, &mut members, span)?;
        }
        if self.has_gl_prefix(block.name) {
            return self.redeclare_block(block, head, members);
        }
        members.names.iter().try_for_each(|&name| self.check_not_reserved(name))?;
        let Members { list, names, row_major, .. } = members;
        let packing = head.layout.map(|layout| layout.packing);
        let definition =
            Struct { name: self.add_name(block.name), members: list, is_block: true, packing, reference_align: None };
        if let Some(id) = reference {
            return self.define_reference(id, definition, block, head);
        }
        self.claim_block_name(block.name, head.storage)?;
        self.declare(block.name, Binding::Block)?;
        let id = self.module.types.add_struct(definition);
        let variable = self.block_variable(id, block, head)?;
        for member in row_major {
            self.member_usage.entry((variable, member)).or_default().is_row_major = true;
        }
        match block.instance {
            Some(instance) => self.declare(instance, Binding::Variable(variable)),
            None => (0..).zip(names).try_for_each(|(index, name)| self.declare(name, Binding::Member(variable, index))),
        }
    }

    /// Each interface has at most one block of a name.
    pub(super) fn claim_block_name(&mut self, name: Name, storage: Storage) -> Checked {
        if self.defaults.blocks.insert((name.symbol, storage)) { Ok(()) } else { Err(self.report_redeclaration(name)) }
    }

    /// Changes a block's qualifiers to those of the storage that the options have for it. Says whether it is pushed.
    fn apply_backing(&self, name: Name, all: &mut Qualified) -> bool {
        let backing = self.options.backings.iter().rfind(|(each, _)| each == self.text(name.symbol));
        let Some(&(_, storage)) = backing.filter(|_| matches!(all.storage, Some(Word::Uniform | Word::Buffer))) else {
            return all.setting(Key::PushConstant).is_some();
        };
        let is_pushed = storage == Storage::PushConstant;
        let is_bound = |key| matches!(key, Key::Number(Layout::Set | Layout::Binding));
        all.storage = Some(if storage == Storage::Buffer { Word::Buffer } else { Word::Uniform });
        all.settings.retain(|setting| setting.key != Key::PushConstant && !(is_pushed && is_bound(setting.key)));
        is_pushed
    }

    fn block_head(&mut self, block: &ast::Block) -> Checked<BlockHead<'a>> {
        let (mut all, span) = (Qualified::default(), block.name.span);
        self.gather_qualifiers(block.qualifiers, &mut all)?;
        let is_pushed = self.apply_backing(block.name, &mut all);
        let (site, member_site, mut storage, layout) = match (all.storage, self.env.stage) {
            (Some(Word::Uniform), _) => {
                (Site::UniformBlock, Site::UniformMember, Storage::Uniform, Some(self.defaults.uniform))
            }
            (Some(Word::Buffer), _) => {
                (Site::BufferBlock, Site::BufferMember, Storage::Buffer, Some(self.defaults.buffer))
            }
            (Some(Word::Shared), stage) if stage.is_in(Storage::SharedBlock.stages()) => {
                self.require(&feature::SHARED_BLOCKS, span)?;
                let layout = BlockLayout { packing: Packing::Std430, row_major: false };
                (Site::SharedBlock, Site::SharedMember, Storage::SharedBlock, Some(layout))
            }
            (None, _) if all.spirv(SpirvWord::StorageClass).is_some() => {
                (Site::Spirv, Site::Field, Storage::Spirv, None)
            }
            (Some(word @ (Word::In | Word::Out)), stage) if !passes_blocks(stage, word) => {
                bail!(self, span, "a {} shader has no `{}` blocks", stage.noun(), word.name())
            }
            (Some(Word::In), _) => (Site::InBlock, Site::InMember, Storage::Input, None),
            (Some(Word::Out), _) => (Site::OutBlock, Site::OutMember, Storage::Output, None),
            (Some(word), _) if let Some(class) = payload_class(word) => (Site::PayloadBlock, Site::Field, class, None),
            _ => bail!(self, span, "a block must be `in`, `out`, `uniform` or `buffer`"),
        };
        self.require_if(storage == Storage::Uniform, &feature::UNIFORM_BLOCKS, span)?;
        self.require_if(storage.has(StorageTraits::VARYING), &feature::STAGE_BLOCKS, span)?;
        self.require_if(block.instance.is_some() && !self.is_vulkan(), &feature::BLOCK_INSTANCES, span)?;
        self.check_site(&all, site)?;
        let mut layout = layout.map(|defaults| defaults.under(&all));
        if let Some(defaults) = layout.filter(|_| is_pushed) {
            layout = Some(BlockLayout { packing: Packing::Std430, ..defaults }.under(&all));
            storage = Storage::PushConstant;
        }
        if all.setting(Key::ShaderRecord).is_some() {
            storage = Storage::ShaderRecord;
        }
        let is_std430_uniform =
            storage == Storage::Uniform && layout.is_some_and(|layout| layout.packing == Packing::Std430);
        self.require_if(is_std430_uniform, &feature::STD430_UNIFORMS, span)?;
        let mut decorations = self.decorations(&all, Type::VOID, site, span)?;
        self.check_rate(&decorations, storage == Storage::Input, span)?;
        decorations.remove(Layout::Align);
        let has_plain_layout = layout.is_some_and(|layout| !layout.row_major) && all.number(Layout::Align).is_none();
        Ok(BlockHead { all, storage, decorations, member_site, layout, has_plain_layout })
    }

    fn block_members(&mut self, block: &ast::Block, head: &BlockHead) -> Checked<Members> {
        let count = block.members.len();
        let mut members = Members { list: Vec::with_capacity(count), ..Members::default() };
        let failures =
            self.ast[block.members].iter().filter(|each| self.block_member(each, head, &mut members).is_err());
        if failures.count() > 0 {
            return Err(Reported);
        }
        for (index, (member, name)) in members.list.iter().zip(&members.names).enumerate() {
            let is_runtime = head.storage.has(StorageTraits::RUNTIME_ARRAYS) && index + 1 == members.list.len();
            if self.is_unsized(member.ty) && !is_runtime && !self.text(name.symbol).starts_with("gl_") {
                let has_variable = head.all.setting(Key::BufferReference).is_none();
                ensure!(self, has_variable, name.span, "only the last member of a buffer may lack a size");
                self.require(&feature::IMPLICIT_SIZES, name.span)?;
            }
        }
        Ok(members)
    }

    /// Most members of uniform blocks and buffers are bare numbers, or arrays of them, that inherit no layout.
    fn block_member(&mut self, declaration: &Variables, head: &BlockHead, members: &mut Members) -> Checked {
        let is_plain = |base: &Type| head.has_plain_layout && !base.scalar().is_narrow_float();
        let Some(base) = self.bare_number_type(declaration).filter(is_plain) else {
            return self.any_block_member(declaration, head, members);
        };
        for &ast::Declarator { name, sizes, .. } in &self.ast[declaration.declarators] {
            let ty = self.with_sizes(base, sizes, name.span)?;
            self.check_complete(ty, true, name.span)?;
            let mut decorations = Decorations::default();
            head.pass_on(&mut decorations);
            self.add_member(members, name, ty, decorations)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn any_block_member(&mut self, declaration: &Variables, head: &BlockHead, members: &mut Members) -> Checked {
        ensure!(
            self,
            !self.defines_struct(declaration.ty),
            self.ast[declaration.ty].span,
            "a block cannot define a struct"
        );
        let base = self.resolve_type(declaration.ty)?;
        let mut all = Qualified::default();
        self.gather_qualifiers(declaration.qualifiers, &mut all)?;
        self.check_site(&all, head.member_site)?;
        for &ast::Declarator { name, sizes, .. } in &self.ast[declaration.declarators] {
            let ty = self.with_sizes(base, sizes, name.span)?;
            self.check_complete(ty, true, name.span)?;
            let has_no_bytes = |leaf: Type| leaf.opacity().is_some() || leaf.scalar().width() < 8 && leaf.is_float();
            ensure!(self, !self.holds(ty, has_no_bytes), name.span, "a block cannot hold `{}`", self.type_name(ty));
            let mut decorations = self.decorations(&all, ty, head.member_site, name.span)?;
            head.pass_on(&mut decorations);
            if let Some(layout) = head.layout {
                let layout = layout.under(&all);
                self.inherit_layout(&mut decorations, ty, layout, head);
                members.row_major.extend(layout.row_major.then_some(members.list.len() as u32));
            } else if head.storage.has(StorageTraits::VARYING) {
                decorations.qualifiers |= head.decorations.qualifiers & Qualifiers::PER_VERTEX;
                if self.text(name.symbol) != BuiltIn::CullPrimitive.name() {
                    self.check_stage_type(ty, &decorations, head.member_site, name.span)?;
                }
                self.check_location(&all, ty, head.decorations.get(Layout::Location).is_some())?;
                decorations.qualifiers -= Qualifiers::PER_VERTEX;
            }
            self.add_member(members, name, ty, decorations)?;
        }
        Ok(())
    }

    fn inherit_layout(&self, member: &mut Decorations, ty: Type, layout: BlockLayout, head: &BlockHead) {
        if layout.row_major && self.holds(ty, Type::is_matrix) {
            member.qualifiers |= Qualifiers::ROW_MAJOR;
        }
        if let Some(align) = head.all.number(Layout::Align).filter(|_| member.get(Layout::Align).is_none()) {
            member.set(Layout::Align, align.value);
        }
    }

    /// The variable of a block, which is not yet bound to a name.
    #[inline(never)]
    pub(super) fn block_variable(&mut self, id: StructId, block: &ast::Block, head: BlockHead) -> Checked<VarId> {
        let BlockHead { all, storage, decorations, .. } = head;
        let span = block.instance.unwrap_or(block.name).span;
        let ty = self.check_type_size(Type::structure(id), span)?;
        let ty = self.with_sizes(ty, block.sizes, span)?;
        self.check_complete(ty, true, span)?;
        let name = block.instance.map_or(glsl_ir::Name::default(), |instance| self.add_name(instance));
        let mut variable =
            Variable { name, ty, storage, decorations, initializer: None, span: ir_span(span), loop_depth: 0 };
        match storage {
            Storage::Uniform => self.check_binding(&all, ty, Limit::MaxUniformBufferBindings)?,
            Storage::Buffer => self.check_binding(&all, ty, Limit::MaxShaderStorageBufferBindings)?,
            Storage::PushConstant => self.check_single_block(&variable, "push_constant", span)?,
            Storage::ShaderRecord => self.check_single_block(&variable, "shaderRecordEXT", span)?,
            Storage::RayPayload
            | Storage::IncomingRayPayload
            | Storage::HitAttribute
            | Storage::CallableData
            | Storage::IncomingCallableData
            | Storage::HitObjectAttribute => self.check_payload(&variable, span)?,
            Storage::SharedBlock | Storage::Spirv => {}
            Storage::Input | Storage::Output => {
                let is_array = self.size_by_vertices(&mut variable, span)?.is_array();
                let is_placed = self.module.types[id].members[0].decorations.get(Layout::Location).is_some();
                ensure!(
                    self,
                    !(is_array && is_placed),
                    span,
                    "the members of an array of blocks cannot have a `location`"
                );
            }
            Storage::Local
            | Storage::InParameter
            | Storage::OutParameter
            | Storage::InOutParameter
            | Storage::Private
            | Storage::Shared
            | Storage::TaskPayload
            | Storage::SpecConstant => unreachable!("no block has this storage"),
        }
        let dimensions = block.sizes.len().saturating_sub(self.is_per_vertex(&variable).into());
        self.restrict_if(dimensions > 1, &restriction::BLOCK_ARRAYS_OF_ARRAYS, span)?;
        let is_descriptor = self.is_vulkan() && storage.has(StorageTraits::BOUND);
        let is_implicit = self.is_unsized(variable.ty) && !self.is_per_vertex(&variable) && !is_descriptor;
        ensure!(self, !is_implicit || storage != Storage::Uniform, span, "an array of uniform blocks needs a size");
        self.require_if(is_implicit, &feature::IMPLICIT_SIZES, span)?;
        let id = self.module.add_global(variable);
        self.finish_global(id, span).map(|()| id)
    }

    /// Checks a block that a shader has one of, without a descriptor. `word` is its layout qualifier.
    fn check_single_block(&mut self, block: &Variable, word: &str, span: Span) -> Checked {
        ensure!(self, !block.ty.is_array(), span, "a `{word}` block cannot be an array");
        ensure!(self, block.decorations.layout().is_empty(), span, "a `{word}` block has no `set` or `binding`");
        let is_first = self.defaults.single_blocks.insert(block.storage);
        ensure!(self, is_first, span, "a shader has at most one `{word}` block");
        Ok(())
    }

    /// Makes `name` the type of a buffer reference, unless a forward declaration has.
    #[cold]
    pub(super) fn declare_reference(&mut self, name: Name) -> Checked<StructId> {
        if let Binding::Type(ty) = self.scopes.get(name.symbol)
            && let TypeKind::Reference(id) = ty.kind()
        {
            return Ok(id);
        }
        let text = self.add_name(name);
        let id = self.module.types.add_struct(Struct {
            name: text,
            is_block: true,
            packing: Some(Packing::Std430),
            ..Struct::default()
        });
        self.declare(name, Binding::Type(Type::reference(id)))?;
        Ok(id)
    }

    /// Completes the block of a buffer reference. With an instance name it is also an ordinary buffer block.
    #[cold]
    fn define_reference(&mut self, id: StructId, definition: Struct, block: &ast::Block, head: BlockHead) -> Checked {
        self.claim_block_name(block.name, head.storage)?;
        let align = head.all.setting(Key::BufferReferenceAlign);
        if let Some(align) = align.filter(|align| !align.value.is_power_of_two()) {
            bail!(self, align.name.span, "`buffer_reference_align` must be a power of two");
        }
        if let Some(instance) = block.instance {
            let bound = self.module.types.add_struct(definition.clone());
            let variable = self.block_variable(bound, block, head)?;
            self.declare(instance, Binding::Variable(variable))?;
        }
        let reference_align = Some(align.map_or(DEFAULT_REFERENCE_ALIGN, |align| align.value));
        self.module.types.redefine_struct(id, Struct { reference_align, ..definition });
        self.check_type_size(Type::structure(id), block.name.span).map(drop)
    }
}

/// Whether another stage is on that side of `stage`, which is `in` or `out`.
fn passes_blocks(stage: Stage, side: Word) -> bool {
    match side == Word::In {
        true => stage.has(StageTraits::INPUTS) && !stage.has(StageTraits::ATTRIBUTES),
        false => stage.is_in(glsl_dialect::stage::FEEDING),
    }
}
