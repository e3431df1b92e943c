//! Everything outside functions: the version, the stage's layout, structs, blocks and global variables.

use glsl_dialect::Site;
use glsl_ir::modes::Sets;
use glsl_ir::{
    BuiltIn, Decorations, Flags, Id, Layout, Mode, ModeValue, Packing, Qualifiers, Stage, StageTraits, Storage,
    StructId, Type,
};
use glsl_ir::{PER_VERTEX, Struct, VarId, Variable};

use super::Printer;
use crate::glsl::features::Feature;

/// What a member has because its block has it.
const INHERITED: [Layout; 5] = [Layout::Stream, Layout::XfbBuffer, Layout::XfbStride, Layout::Set, Layout::Binding];

/// The declarations that modes stand on.
const MODE_LINES: [(Site, &str); 4] = [
    (Site::AllInputs, "in"),
    (Site::AllOutputs, "out"),
    (Site::FragCoord, "in vec4 gl_FragCoord"),
    (Site::FragDepth, "out float gl_FragDepth"),
];

/// The items inside a `layout(...)`.
#[derive(Default)]
struct Items(Vec<String>);

impl Items {
    fn of_block(block: &Struct, is_referent: bool) -> Self {
        let mut items = Self::default();
        items.switch("buffer_reference", is_referent);
        items.number("buffer_reference_align", block.reference_align);
        items.word(block.packing.filter(|&each| each != Packing::Shared).map(Packing::name));
        items
    }

    fn word(&mut self, word: Option<&str>) {
        self.0.extend(word.map(str::to_owned));
    }

    fn switch(&mut self, word: &str, is_on: bool) {
        self.word(is_on.then_some(word));
    }

    fn number(&mut self, key: &str, value: Option<u32>) {
        self.0.extend(value.map(|value| format!("{key} = {value}")));
    }
}

/// What Vulkan GLSL needs before these versions to spell the locations and bindings that the compiler assigns.
const PLACING_EXTENSIONS: [(u16, &str); 3] = [
    (330, "GL_ARB_explicit_attrib_location"),
    (410, "GL_ARB_separate_shader_objects"),
    (420, "GL_ARB_shading_language_420pack"),
];

impl Printer<'_> {
    pub(super) fn preamble(&mut self) {
        let language = &self.module.language;
        self.show(format_args!("#version {}\n", language.version.directive()));
        // Google's extensions are of the preprocessor, whose work is done.
        let own = || self.module.requested_extensions().filter(|name| !name.starts_with("GL_GOOGLE_"));
        let is_missing = |&(since, name): &(_, &str)| {
            language.is_vulkan() && !language.is_es() && language.version.number < since && own().all(|own| own != name)
        };
        for extension in own().chain(PLACING_EXTENSIONS.into_iter().filter(is_missing).map(|(_, name)| name)) {
            self.text.extend(["#extension ", extension, " : enable\n"]);
        }
        self.default_precisions();
        self.paragraph();
        self.modes();
        self.paragraph();
    }

    fn layout(&mut self, items: Items) {
        if !items.0.is_empty() {
            self.text.extend(["layout(", &items.0.join(", "), ") "]);
        }
    }

    /// A line that is only written for the sake of its layout.
    fn layout_line(&mut self, items: Items, rest: &str) {
        if !items.0.is_empty() {
            self.layout(items);
            self.text.extend([rest, ";\n"]);
        }
    }

    fn modes(&mut self) {
        let module = self.module;
        for (site, declaration) in MODE_LINES {
            let mut items = Items::default();
            for (mode, value) in module.modes.iter() {
                // Under Vulkan the origin is always there.
                let is_implied = mode == Mode::OriginUpperLeft && module.language.is_vulkan()
                    || mode == Mode::Invocations && *value == ModeValue::Number(1);
                for spelling in mode.spellings_in(module.stage).filter(|each| each.site == site && !is_implied) {
                    match spelling.says(value) {
                        Some(Some(1)) if matches!(spelling.sets, Sets::Axis(1.., _)) => {}
                        Some(Some(number)) => items.number(spelling.word, Some(number)),
                        Some(None) => items.word(Some(spelling.word)),
                        None => {}
                    }
                }
            }
            self.layout_line(items, declaration);
        }
        // Such a line also sets the buffer of what follows, so the one for buffer 0 comes last.
        let mut strides: Vec<_> = module.modes.xfb_strides().collect();
        strides.sort_unstable();
        for (buffer, stride) in strides.into_iter().rev() {
            self.show(format_args!("layout(xfb_buffer = {buffer}, xfb_stride = {stride}) out;\n"));
        }
    }

    pub(super) fn globals(&mut self) {
        let module = self.module;
        let structs = std::mem::take(&mut self.survey.structs);
        let referents = self.survey.referents.clone();
        let mut is_defined = vec![false; module.types.struct_ids().count()];
        let is_built_in = |id: &VarId| self.names.variable(*id).starts_with("gl_");
        let (built_ins, own): (Vec<VarId>, Vec<VarId>) = module.globals.iter().copied().partition(is_built_in);
        let (constants, variables): (Vec<VarId>, Vec<VarId>) =
            own.into_iter().partition(|&id| module[id].storage == Storage::SpecConstant);

        for &id in &referents {
            self.text.extend(["layout(buffer_reference) buffer ", self.names.structure(id), ";\n"]);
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
            self.body(id, &Decorations::default());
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
        self.layout(Items::of_block(block, true));
        self.put("buffer ");
        self.body(id, &Decorations::default());
        self.put(";\n\n");
    }

    /// The name and the members of a struct, or of a block that has `outer`.
    fn body(&mut self, id: StructId, outer: &Decorations) {
        self.text.extend([self.names.structure(id), " {\n"]);
        for (at, member) in self.module.types[id].members.iter().enumerate() {
            let name = self.names.member(self.module, id, at).to_owned();
            self.member(&name, member.ty, &member.decorations, outer);
        }
        self.put("}");
    }

    fn member(&mut self, name: &str, ty: Type, decorations: &Decorations, outer: &Decorations) {
        let mut own = decorations.clone();
        own.qualifiers |= outer.qualifiers & Qualifiers::ASSIGNED_LOCATION;
        for inherited in INHERITED {
            if outer.get(inherited) == own.get(inherited) {
                own.remove(inherited);
            }
        }
        let mut items = self.layout_items(&own, Items::default());
        let element = self.module.types.without_arrays(ty);
        items.switch("row_major", own.has(Qualifiers::ROW_MAJOR) && (element.is_matrix() || element.is_aggregate()));
        self.put(super::INDENT);
        self.layout(items);
        self.value_qualifiers(own.flags);
        self.qualifiers(own.qualifiers - block_qualifiers(outer));
        self.declarator(ty, own.flags, |this| this.put(name));
        self.put(";\n");
    }

    /// Under OpenGL the driver and the application choose what the source left open.
    fn layout_items(&self, decorations: &Decorations, mut items: Items) -> Items {
        let is_vulkan = self.module.language.is_vulkan();
        items.word(decorations.format.map(|format| format.name()));
        for &(qualifier, value) in decorations.layout() {
            let is_written = match qualifier {
                Layout::Location | Layout::Component | Layout::Index => {
                    is_vulkan || !decorations.has(Qualifiers::ASSIGNED_LOCATION)
                }
                Layout::Binding => is_vulkan || !decorations.has(Qualifiers::ASSIGNED_BINDING),
                Layout::Set => is_vulkan,
                Layout::Stream => value != 0,
                _ => true,
            };
            items.number(qualifier.name(), is_written.then_some(value));
        }
        items
    }

    fn global(&mut self, id: VarId) {
        let module = self.module;
        let variable @ Variable { ty, storage, decorations, .. } = &module[id];
        let block = module.types.block(*ty);
        let mut items = match block.map(|block| (block, self.referent_of(block))) {
            Some((_, Some(referent))) => Items::of_block(&module.types[referent], true),
            Some((block, None)) => Items::of_block(block, false),
            None => Items::default(),
        };
        items.switch("push_constant", *storage == Storage::PushConstant);
        let items = self.layout_items(decorations, items);
        let keyword = self.storage_keyword(variable, !items.0.is_empty());
        if block.is_some() {
            self.paragraph();
        }
        self.layout(items);
        if let (Some(_), Some(definition)) = (block, module.types.without_arrays(*ty).as_struct()) {
            self.qualifiers(block_qualifiers(decorations));
            self.put(keyword);
            self.body(definition, decorations);
            self.put(if self.names.variable(id).is_empty() { "" } else { " " });
        } else {
            self.value_qualifiers(decorations.flags);
            self.qualifiers(if *storage == Storage::Private { Qualifiers::empty() } else { decorations.qualifiers });
            self.put(keyword);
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

    fn storage_keyword(&self, variable: &Variable, has_layout: bool) -> &'static str {
        let Variable { storage, decorations, .. } = variable;
        // The extensions that bring `layout` to desktop GLSL bring `in` and `out` with it.
        let is_old = !self.has(Feature::GLSL_130) && (self.module.language.is_es() || !has_layout);
        match (storage, self.module.stage) {
            _ if decorations.built_in == Some(BuiltIn::LastFragData) => "",
            (Storage::Input, Stage::Vertex) if is_old => "attribute ",
            (Storage::Input, Stage::Fragment) | (Storage::Output, Stage::Vertex) if is_old => "varying ",
            (Storage::Output, Stage::Fragment) if is_old && self.has(Feature::GPU_SHADER_4) => "varying out ",
            (Storage::Output, _) if decorations.has(Qualifiers::FRAMEBUFFER_FETCH) => "inout ",
            (Storage::Input, _) => "in ",
            (Storage::Output, _) => "out ",
            (Storage::Uniform | Storage::PushConstant, _) => "uniform ",
            (Storage::Buffer, _) => "buffer ",
            (Storage::Shared, _) => "shared ",
            (Storage::SpecConstant, _) => "const ",
            _ if decorations.has(Qualifiers::READONLY) => "const ",
            _ => "",
        }
    }

    /// Declares again the built-ins of which the source says more than the language does.
    fn built_ins(&mut self, built_ins: &[VarId]) {
        let module = self.module;
        let per_vertex = self.per_vertex_outputs(built_ins);
        if !per_vertex.is_empty() {
            self.per_vertex_block(&per_vertex);
        }
        for &id in built_ins.iter().filter(|id| !per_vertex.contains(id)) {
            let Variable { ty, decorations, .. } = &module[id];
            let is_open = matches!(
                decorations.built_in,
                Some(BuiltIn::TexCoord | BuiltIn::ClipDistance | BuiltIn::CullDistance | BuiltIn::LastFragData)
            );
            let says_more = is_open
                || module.types.block(*ty).is_some()
                || decorations.has(Qualifiers::INTERPOLATION)
                || decorations.get(Layout::XfbOffset).is_some();
            if decorations.has(Qualifiers::REDECLARED) && says_more {
                self.global(id);
                continue;
            }
            let is_precise = decorations.flags.contains(Flags::PRECISE) && self.has(Feature::PRECISE);
            for (applies, keyword) in [(decorations.has(Qualifiers::INVARIANT), "invariant "), (is_precise, "precise ")]
            {
                if applies {
                    self.text.extend([keyword, self.names.variable(id), ";\n"]);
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
        // These two cannot be declared again on their own.
        let mut telling = PER_VERTEX[..2].iter().filter_map(output);
        if self.has(Feature::IO_BLOCKS) && telling.any(|id| module[id].decorations.has(Qualifiers::REDECLARED)) {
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
        self.layout(self.layout_items(&outer, Items::default()));
        self.put("out gl_PerVertex {\n");
        for Variable { name, ty, decorations, .. } in members.iter().map(|&id| &module[id]) {
            self.member(&module[*name], *ty, decorations, &outer);
        }
        self.put("};\n\n");
    }
}

/// The qualifiers that are written before a block. Not every version allows the others there, so they go on its members.
fn block_qualifiers(decorations: &Decorations) -> Qualifiers {
    decorations.qualifiers - (Qualifiers::SAMPLING | Qualifiers::INVARIANT)
}
