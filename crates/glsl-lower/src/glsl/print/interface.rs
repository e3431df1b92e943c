//! Everything outside functions: the version, the stage's layout, structs, blocks and global variables.

use glsl_dialect::stage::FEEDING;
use glsl_dialect::{Site, feature};
use glsl_ir::built_in::Count;
use glsl_ir::layout_qualifier::Key;
use glsl_ir::modes::Sets;
use glsl_ir::{
    BuiltIn, BuiltInTraits, Decorations, ExprId, ExprKind, Flags, Id, Layout, Mode, ModeValue, Module, Packing,
    Qualifiers, Stage, StageTraits, Storage, StorageTraits, StructId, Type,
};
use glsl_ir::{PER_VERTEX, Struct, VarId, Variable};

use super::Printer;
use crate::glsl::spelling;

/// What a member has because its block has it.
const INHERITED: [Layout; 5] = [Layout::Stream, Layout::XfbBuffer, Layout::XfbStride, Layout::Set, Layout::Binding];

/// The declarations that modes stand on.
const MODE_LINES: [(Site, &str); 6] = [
    (Site::AllInputs, "in"),
    (Site::AllOutputs, "out"),
    (Site::FragCoord, "in vec4 gl_FragCoord"),
    (Site::FragDepth, "out float gl_FragDepth"),
    (Site::FragStencilRef, "out int gl_FragStencilRefARB"),
    (Site::Alone, ""),
];

/// The items inside a `layout(...)`.
#[derive(Default)]
struct Items(Vec<(Key, Option<u32>)>);

impl Items {
    fn of_block(block: &Struct, is_referent: bool) -> Self {
        let mut items = Self::default();
        items.switch(Key::BufferReference, is_referent);
        items.number(Key::BufferReferenceAlign, block.reference_align);
        items.word(block.packing.filter(|&each| each != Packing::Shared).map(Key::Packing));
        items
    }

    fn word(&mut self, key: Option<Key>) {
        self.0.extend(key.map(|key| (key, None)));
    }

    fn switch(&mut self, key: Key, is_on: bool) {
        self.word(is_on.then_some(key));
    }

    fn number(&mut self, key: Key, value: Option<u32>) {
        self.0.extend(value.map(|value| (key, Some(value))));
    }
}

/// What a global is among the declarations that qualifiers stand on, and what its members are if it is a block.
fn sites(variable: &Variable, module: &Module) -> (Site, Site) {
    let is_block = module.types.block(variable.ty).is_some();
    match variable.storage {
        _ if variable.decorations.built_in == Some(BuiltIn::LastFragData) => (Site::LastFragData, Site::Field),
        Storage::Input if is_block => (Site::InBlock, Site::InMember),
        Storage::Input if module.stage.has(StageTraits::ATTRIBUTES) => (Site::Attribute, Site::Field),
        Storage::Input => (Site::Input, Site::Field),
        Storage::Output if is_block => (Site::OutBlock, Site::OutMember),
        Storage::Output if module.stage.has(StageTraits::FRAGMENTS) => (Site::Color, Site::Field),
        Storage::Output => (Site::Output, Site::Field),
        Storage::Uniform | Storage::PushConstant if is_block => (Site::UniformBlock, Site::UniformMember),
        Storage::Uniform | Storage::PushConstant => (Site::Uniform, Site::Field),
        Storage::Buffer | Storage::ShaderRecord => (Site::BufferBlock, Site::BufferMember),
        Storage::SharedBlock => (Site::SharedBlock, Site::SharedMember),
        Storage::TaskPayload
        | Storage::RayPayload
        | Storage::IncomingRayPayload
        | Storage::HitAttribute
        | Storage::CallableData
        | Storage::IncomingCallableData
        | Storage::HitObjectAttribute => (if is_block { Site::PayloadBlock } else { Site::Payload }, Site::Field),
        Storage::Spirv => (Site::Spirv, Site::Field),
        Storage::Shared => (Site::Shared, Site::Field),
        Storage::SpecConstant => (Site::Constant, Site::Field),
        Storage::Private => (Site::Private, Site::Field),
        Storage::Local | Storage::InParameter | Storage::OutParameter | Storage::InOutParameter => {
            unreachable!("it is a global")
        }
    }
}

impl Printer<'_> {
    pub(super) fn preamble(&mut self) {
        self.need_feature(self.module.stage.feature());
        self.default_precisions();
        self.paragraph();
        self.modes();
        self.paragraph();
    }

    fn layout(&mut self, items: Items, site: Site) {
        if items.0.is_empty() {
            return;
        }
        for &(key, _) in &items.0 {
            let is_allowed = key.scopes(site).any(|scope| self.needs.dialect.is_in(&scope));
            // The first way to have it is the one that serves every declaration.
            if !is_allowed && !key.scopes(site).any(|scope| self.needs.enable(|dialect| dialect.is_in(&scope))) {
                self.refuse(format_args!("`{}` on {}", key.name(), site.what()));
            }
        }
        self.keyword("layout");
        self.list(items.0, |this, (key, value)| {
            this.put(key.name());
            value.into_iter().for_each(|value| this.show(format_args!(" = {value}")));
        });
        self.put(" ");
    }

    /// `layout(index = ...)` or the like, if there is a `value`.
    pub(super) fn layout_number(&mut self, qualifier: Layout, value: Option<u32>, site: Site) {
        let mut items = Items::default();
        items.number(Key::Number(qualifier), value);
        self.layout(items, site);
    }

    /// A line that is only written for the sake of its layout.
    fn layout_line(&mut self, items: Items, site: Site, rest: &str) {
        if !items.0.is_empty() {
            if let Some(built_in) = rest.rsplit(' ').next().and_then(BuiltIn::from_name) {
                self.need_redeclaration(built_in);
            }
            self.layout(items, site);
            self.text.truncate(self.text.len() - usize::from(rest.is_empty()));
            self.text.extend([rest, ";\n"]);
        }
    }

    fn need_redeclaration(&mut self, built_in: BuiltIn) {
        self.need(format_args!("a declaration of `{}`", built_in.name()), |dialect| {
            dialect.has(built_in.redeclarable())
        });
    }

    fn modes(&mut self) {
        let module = self.module;
        if let Some((mode, _)) = module.modes.iter().find(|(mode, value)| !mode.allows(module.stage, value)) {
            self.refuse(format_args!("a {} shader with this {}", module.stage.noun(), mode.noun()));
        }
        for (site, declaration) in MODE_LINES {
            let mut items = Items::default();
            for (mode, value) in module.modes.iter() {
                // Under Vulkan the origin is always there.
                let is_implied = mode == Mode::OriginUpperLeft && module.language.is_vulkan()
                    || mode == Mode::Invocations && *value == ModeValue::Number(1);
                for spelling in mode.spellings_in(module.stage).filter(|each| each.site == site && !is_implied) {
                    match spelling.says(value) {
                        Some(Some(1)) if matches!(spelling.sets, Sets::Axis(1.., _)) => {}
                        Some(Some(number)) => items.number(Key::Mode(spelling.word), Some(number)),
                        Some(None) => items.word(Some(Key::Mode(spelling.word))),
                        None => {}
                    }
                }
            }
            self.layout_line(items, site, declaration);
        }
        if let Some(id) = module.modes.number(Mode::OpacityMicromapId) {
            self.layout_line(
                Items(vec![(Key::Number(Layout::ConstantId), Some(id))]),
                Site::Constant,
                Mode::OPACITY_MICROMAP_NAME,
            );
        } else if module.modes.has(Mode::OpacityMicromap) {
            self.text.extend(["const bool ", Mode::OPACITY_MICROMAP_NAME, " = true;\n"]);
        }
        // Such a line also sets the buffer of what follows, so the one for buffer 0 comes last.
        let mut strides: Vec<_> = module.modes.xfb_strides().filter(|_| module.stage.is_in(FEEDING)).collect();
        strides.sort_unstable();
        for (buffer, stride) in strides.into_iter().rev() {
            let pairs = [(Layout::XfbBuffer, buffer), (Layout::XfbStride, stride)];
            self.layout_line(
                Items(pairs.map(|(key, value)| (Key::Number(key), Some(value))).into()),
                Site::AllOutputs,
                "out",
            );
        }
    }

    pub(super) fn globals(&mut self) {
        let module = self.module;
        let structs = std::mem::take(&mut self.survey.structs);
        let referents = self.survey.referents.clone();
        let mut is_defined = vec![false; module.types.struct_ids().count()];
        let is_built_in =
            |id: &VarId| self.names.variable(*id).starts_with("gl_") && module[*id].decorations.spirv.is_empty();
        let (built_ins, own): (Vec<VarId>, Vec<VarId>) =
            module.globals.iter().copied().filter(|&id| !self.interface.is_selector(id)).partition(is_built_in);
        let (constants, variables): (Vec<VarId>, Vec<VarId>) =
            own.into_iter().partition(|&id| module[id].storage == Storage::SpecConstant);

        for &id in &referents {
            self.layout(Items(vec![(Key::BufferReference, None)]), Site::BufferBlock);
            self.text.extend(["buffer ", self.names.structure(id), ";\n"]);
        }
        // The length of an array in a struct may be a specialization constant.
        for id in constants {
            self.define_struct(module[id].ty, &mut is_defined);
            self.global(id);
        }
        structs.iter().for_each(|&id| self.define_struct(Type::structure(id), &mut is_defined));
        let bound: Vec<StructId> =
            variables.iter().filter_map(|&id| self.referent_of(module.types.block(module[id].ty)?)).collect();
        referents.into_iter().filter(|id| !bound.contains(id)).for_each(|id| self.referent(id));
        self.built_ins(&built_ins);
        variables.into_iter().for_each(|id| self.global(id));
    }

    fn define_struct(&mut self, ty: Type, is_defined: &mut [bool]) {
        let types = &self.module.types;
        let Some(id) = types.without_arrays(ty).as_struct() else { return };
        let is_own = !types[id].is_block && !self.names.structure(id).starts_with("gl_");
        if is_own && !std::mem::replace(&mut is_defined[id.index()], true) {
            types[id].members.iter().for_each(|member| self.define_struct(member.ty, is_defined));
            self.paragraph();
            self.put("struct ");
            self.body(id, Site::Field, &Decorations::default());
            self.put(";\n\n");
        }
    }

    /// A `buffer_reference` block with an instance name declares both a variable and what references point to.
    fn referent_of(&self, block: &Struct) -> Option<StructId> {
        let module = self.module;
        self.survey.referents.iter().copied().find(|&id| module[module.types[id].name] == module[block.name])
    }

    fn referent(&mut self, id: StructId) {
        let block = &self.module.types[id];
        self.paragraph();
        self.layout(Items::of_block(block, true), Site::BufferBlock);
        self.keyword("buffer");
        self.put(" ");
        self.body(id, Site::BufferMember, &Decorations::default());
        self.put(";\n\n");
    }

    /// The name and the members of a struct, or of a block that has `outer`.
    fn body(&mut self, id: StructId, site: Site, outer: &Decorations) {
        self.text.extend([self.names.structure(id), " {\n"]);
        for (at, member) in self.module.types[id].members.iter().enumerate() {
            let name = self.names.member(self.module, id, at).to_owned();
            self.member(&name, member.ty, &member.decorations, site, outer);
        }
        self.put("}");
    }

    fn member(&mut self, name: &str, ty: Type, decorations: &Decorations, site: Site, outer: &Decorations) {
        let mut own = decorations.clone();
        own.qualifiers |= outer.qualifiers & Qualifiers::ASSIGNED_LOCATION;
        for inherited in INHERITED {
            if outer.get(inherited) == own.get(inherited) {
                own.remove(inherited);
            }
        }
        let mut items = self.layout_items(&own, Items::default());
        let element = self.module.types.without_arrays(ty);
        items.switch(
            Key::RowMajor(true),
            own.has(Qualifiers::ROW_MAJOR) && (element.is_matrix() || element.is_aggregate()),
        );
        self.put(super::INDENT);
        self.layout(items, site);
        self.spirv_qualifiers(&own);
        self.value_qualifiers(own.flags);
        self.qualifiers(own.qualifiers - block_qualifiers(outer));
        self.declarator(ty, own.flags, |this| this.put(name));
        self.put(";\n");
    }

    /// Under OpenGL the driver and the application choose what the source left open.
    fn layout_items(&self, decorations: &Decorations, mut items: Items) -> Items {
        let is_vulkan = self.module.language.is_vulkan();
        items.word(decorations.format.map(Key::Format));
        for &(qualifier, value) in decorations.layout() {
            let is_written = match qualifier {
                Layout::Location | Layout::Component | Layout::Index => {
                    is_vulkan || !decorations.has(Qualifiers::ASSIGNED_LOCATION)
                }
                Layout::Binding => is_vulkan || !decorations.has(Qualifiers::ASSIGNED_BINDING),
                Layout::Set => is_vulkan,
                Layout::Stream => value != 0,
                Layout::Offset
                | Layout::Align
                | Layout::InputAttachmentIndex
                | Layout::ConstantId
                | Layout::XfbBuffer
                | Layout::XfbOffset
                | Layout::XfbStride
                | Layout::DescriptorStride => true,
            };
            items.number(Key::Number(qualifier), is_written.then_some(value));
        }
        items
    }

    fn global(&mut self, id: VarId) {
        let module = self.module;
        let variable @ Variable { ty, storage, decorations, .. } = &module[id];
        let (block, (site, member_site)) = (module.types.block(*ty), sites(variable, module));
        self.needs.span = variable.span;
        let mut items = match block.map(|block| (block, self.referent_of(block))) {
            Some((_, Some(referent))) => Items::of_block(&module.types[referent], true),
            Some((block, None)) => Items::of_block(block, false),
            None => Items::default(),
        };
        items.switch(Key::PushConstant, *storage == Storage::PushConstant);
        items.switch(Key::ShaderRecord, *storage == Storage::ShaderRecord);
        items.switch(Key::DescriptorHeap, decorations.has(Qualifiers::DESCRIPTOR_HEAP));
        items.switch(Key::NonCoherent, decorations.has(Qualifiers::NONCOHERENT));
        items.switch(Key::Yuv, decorations.has(Qualifiers::YUV));
        let items = self.layout_items(decorations, items);
        let has_layout = !items.0.is_empty();
        if block.is_some() {
            self.paragraph();
        }
        self.layout(items, site);
        self.need_declaration(variable);
        self.spirv_qualifiers(decorations);
        if let (Some(_), Some(definition)) = (block, module.types.without_arrays(*ty).as_struct()) {
            self.qualifiers(block_qualifiers(decorations));
            self.storage_keyword(variable, has_layout);
            self.body(definition, member_site, decorations);
            self.put(if self.names.variable(id).is_empty() { "" } else { " " });
        } else {
            self.value_qualifiers(decorations.flags);
            self.qualifiers(if *storage == Storage::Private { Qualifiers::empty() } else { decorations.qualifiers });
            self.storage_keyword(variable, has_layout);
            self.precision(*ty, decorations.flags);
            self.type_name(*ty);
            self.put(" ");
        }
        self.text.push_str(self.names.variable(id));
        self.global_dimensions(variable);
        if let Some(value) = variable.initializer {
            self.put(" = ");
            self.expr(value);
            self.wrap_line();
        } else if decorations.has(Qualifiers::ZEROED) {
            self.put(" = {}");
        }
        self.put(if block.is_some() { ";\n\n" } else { ";\n" });
    }

    /// How many vertices a patch may have is the driver's to say.
    fn global_dimensions(&mut self, variable: &Variable) {
        let is_per_vertex = self.module.stage.has(StageTraits::PATCHES)
            && variable.storage == Storage::Input
            && !variable.decorations.has(Qualifiers::PATCH);
        match self.module.types.array(variable.ty) {
            Some((element, _)) if is_per_vertex => {
                self.put("[]");
                self.dimensions(element);
            }
            _ => self.dimensions(variable.ty),
        }
    }

    /// Notes what it takes to declare such a global, beside its words.
    fn need_declaration(&mut self, variable: &Variable) {
        let (storage, block) = (variable.storage, self.module.types.block(variable.ty));
        let is_opengl = !self.module.language.is_vulkan();
        let is_uniform = storage == Storage::Uniform;
        let is_varying = storage.has(StorageTraits::VARYING) && variable.decorations.built_in.is_none();
        let element = self.module.types.without_arrays(variable.ty);
        let is_fetched = variable.decorations.has(Qualifiers::FRAMEBUFFER_FETCH);
        let needs = [
            (block.is_some() && is_uniform, &feature::UNIFORM_BLOCKS),
            (block.is_some() && is_varying, &feature::STAGE_BLOCKS),
            (block.is_some() && !variable.name.is_empty() && is_opengl, &feature::BLOCK_INSTANCES),
            (
                is_uniform && block.is_some_and(|block| block.packing == Some(Packing::Std430)),
                &feature::STD430_UNIFORMS,
            ),
            (is_uniform && variable.initializer.is_some(), &feature::UNIFORM_INITIALIZERS),
            (is_uniform && block.is_none() && !element.is_opaque(), &feature::LOOSE_UNIFORMS),
            (element == Type::ATOMIC_COUNTER, &feature::ATOMIC_COUNTERS),
            (storage == Storage::SharedBlock, &feature::SHARED_BLOCKS),
            (storage == Storage::SpecConstant && self.builds_composite(variable), &feature::SPECIALIZED_COMPOSITES),
            (variable.decorations.has(Qualifiers::ZEROED), &feature::NULL_INITIALIZERS),
            (is_varying && element.is_integer(), &feature::INTEGER_INTERFACE),
            (is_varying && block.is_none() && element.as_struct().is_some(), &feature::STRUCT_VARYINGS),
            (is_fetched && !variable.decorations.has(Qualifiers::NONCOHERENT), &feature::COHERENT_FETCH),
        ];
        needs.into_iter().filter(|&(applies, _)| applies).for_each(|(_, feature)| self.need_feature(feature));
    }

    /// Whether an initializer constructs more than a vector out of scalars and constants.
    fn builds_composite(&self, variable: &Variable) -> bool {
        let (module, mut found) = (self.module, false);
        let is_plain = |&part: &ExprId| module.ty(part).is_scalar() || module.as_constant(part).is_some();
        let mut visit = |node: ExprId| {
            if let ExprKind::Construct(parts) = module[node].kind {
                found |= !module.ty(node).is_vector() || !module[parts].iter().all(is_plain);
            }
        };
        variable.initializer.into_iter().for_each(|value| module.visit_tree(value, &mut visit));
        found
    }

    fn storage_keyword(&mut self, variable: &Variable, has_layout: bool) {
        let Variable { storage, decorations, .. } = variable;
        // The extensions that bring `layout` to desktop GLSL bring `in` and `out` with it.
        let is_old = !self.has(&feature::PLAIN_IN_AND_OUT) && (self.module.language.is_es() || !has_layout);
        let words = match (storage, self.module.stage) {
            _ if decorations.is_built_in_with(BuiltInTraits::FETCHED) => "",
            (Storage::Input, Stage::Vertex) if is_old => "attribute",
            (Storage::Input, Stage::Fragment) | (Storage::Output, Stage::Vertex) if is_old => "varying",
            (Storage::Output, Stage::Fragment) if is_old && self.has(&feature::VARYING_OUT) => "varying out",
            (Storage::Output, _) if decorations.has(Qualifiers::FRAMEBUFFER_FETCH) => "inout",
            (Storage::Private, _) if decorations.has(Qualifiers::READONLY) => "const",
            _ => storage.keyword(),
        };
        if matches!(words, "in" | "out" | "inout") {
            self.need_feature(&feature::IN_AND_OUT);
        }
        for word in words.split_whitespace() {
            self.keyword(word);
            self.put(" ");
        }
    }

    /// Declares again the built-ins of which the source says more than the language does.
    fn built_ins(&mut self, built_ins: &[VarId]) {
        let module = self.module;
        for variable in built_ins.iter().map(|&id| &module[id]).filter(|each| each.decorations.built_in.is_some()) {
            let spelling = spelling::built_in(module, variable);
            self.needs.span = variable.span;
            self.need(format_args!("`{}`", spelling.name), |dialect| spelling.exists(dialect));
        }
        let per_vertex = self.per_vertex_outputs(built_ins);
        if !per_vertex.is_empty() {
            self.per_vertex_block(&per_vertex);
        }
        for &id in built_ins.iter().filter(|id| !per_vertex.contains(id)) {
            let Variable { ty, decorations, .. } = &module[id];
            // Its declaration may give it a size, or a precision.
            let is_open = decorations
                .built_in
                .is_some_and(|each| matches!(each.count(), Count::UpTo(_)) || each.has(BuiltInTraits::FETCHED));
            let says_more = is_open
                || module.types.block(*ty).is_some()
                || decorations.has(Qualifiers::INTERPOLATION)
                || decorations.get(Layout::XfbOffset).is_some();
            if decorations.has(Qualifiers::REDECLARED) && says_more {
                self.global(id);
                continue;
            }
            let is_precise = decorations.flags.contains(Flags::PRECISE) && self.has(&feature::PRECISE);
            for (applies, keyword) in [(decorations.has(Qualifiers::INVARIANT), "invariant"), (is_precise, "precise")] {
                if applies {
                    self.keyword(keyword);
                    self.text.extend([" ", self.names.variable(id), ";\n"]);
                }
            }
        }
    }

    /// The members of the output block, if the source declares it again.
    fn per_vertex_outputs(&self, built_ins: &[VarId]) -> Vec<VarId> {
        let module = self.module;
        let output = |wanted: &BuiltIn| {
            let is_it = |id: &VarId| {
                module[*id].storage == Storage::Output && module[*id].decorations.built_in == Some(*wanted)
            };
            built_ins.iter().copied().find(is_it)
        };
        let mut telling = PER_VERTEX.iter().filter(|each| each.has(BuiltInTraits::MARKS_BLOCK)).filter_map(output);
        if self.has(&feature::STAGE_BLOCKS) && telling.any(|id| module[id].decorations.has(Qualifiers::REDECLARED)) {
            PER_VERTEX.iter().filter_map(output).collect()
        } else {
            Vec::new()
        }
    }

    fn per_vertex_block(&mut self, members: &[VarId]) {
        let module = self.module;
        let mut outer = Decorations::default();
        for qualifier in INHERITED {
            let value = members.iter().find_map(|&id| module[id].decorations.get(qualifier));
            value.into_iter().for_each(|value| outer.set(qualifier, value));
        }
        self.paragraph();
        self.layout(self.layout_items(&outer, Items::default()), Site::OutBlock);
        self.put("out gl_PerVertex {\n");
        for Variable { name, ty, decorations, .. } in members.iter().map(|&id| &module[id]) {
            self.member(&module[*name], *ty, decorations, Site::OutMember, &outer);
        }
        self.put("};\n\n");
    }
}

/// The qualifiers that are written before a block. Not every version allows the others there, so they go on its members.
fn block_qualifiers(decorations: &Decorations) -> Qualifiers {
    decorations.qualifiers - (Qualifiers::SAMPLING | Qualifiers::INVARIANT)
}
