//! Declarations that are only qualifiers: the layout of the stage, and defaults for the declarations that follow.

use glsl_ir::modes::{Sets, Spelling};
use glsl_ir::{Layout, Mode, ModeValue, Packing, StageTraits, Storage};
use glsl_syntax::ast::{self, List, Name, Qualifier, QualifierWord as Word};
use glsl_syntax::{Code, Span, Symbol};
use hashbrown::{HashMap, HashSet};

use super::layout::{Key, Setting};
use super::qualifier::Qualified;

use crate::check::scope::Binding;
use crate::check::{Checked, Checker, feature, source_span};
use glsl_dialect::{Api, Context, Extension, Family, Limit, Site};

/// How a uniform or buffer block is laid out.
#[derive(Clone, Copy)]
pub struct BlockLayout {
    pub packing: Packing,
    pub row_major: bool,
}

impl BlockLayout {
    /// This layout, as far as `all` does not override it.
    pub fn under(self, all: &Qualified) -> Self {
        let packing = all.last(|key| if let Key::Packing(packing) = key { Some(packing) } else { None });
        let row_major = all.last(|key| if let Key::RowMajor(row_major) = key { Some(row_major) } else { None });
        Self { packing: packing.unwrap_or(self.packing), row_major: row_major.unwrap_or(self.row_major) }
    }
}

/// What earlier declarations have settled for later ones.
pub struct Defaults {
    pub(super) uniform: BlockLayout,
    pub(super) buffer: BlockLayout,
    pub(super) stream: u32,
    pub(super) xfb_buffer: u32,
    /// The next offset in each binding of atomic counters.
    pub(super) counter_offsets: HashMap<u32, u32>,
    /// The length of the per-vertex arrays so far, while the stage's layout has not said.
    pub(super) vertices: Option<u32>,
    /// The names of the blocks of each interface.
    pub(super) blocks: HashSet<(Symbol, Storage)>,
    pub(super) constant_ids: HashSet<u32>,
    /// The classes that have one block, once they have it.
    pub(super) single_blocks: HashSet<Storage>,
    pub(super) payload_locations: HashSet<(Storage, u32)>,
}

impl Defaults {
    pub fn new(api: Api, context: Option<Context>) -> Self {
        let is_webgl = context.is_some_and(|context| context.family() == Family::WebGl);
        let layout = |portable| BlockLayout {
            packing: if api == Api::Vulkan || is_webgl { portable } else { Packing::Shared },
            row_major: false,
        };
        Self {
            uniform: layout(Packing::Std140),
            buffer: layout(Packing::Std430),
            stream: 0,
            xfb_buffer: 0,
            counter_offsets: HashMap::new(),
            vertices: None,
            blocks: HashSet::new(),
            constant_ids: HashSet::new(),
            single_blocks: HashSet::new(),
            payload_locations: HashSet::new(),
        }
    }
}

impl Checker<'_> {
    /// Qualifiers with no type: on their own, or before the names of what is declared elsewhere.
    #[inline(never)]
    pub(super) fn qualify(&mut self, qualifiers: List<Qualifier>, names: &[Name], span: Span) -> Checked {
        let mut all = Qualified::default();
        self.gather_qualifiers(qualifiers, &mut all)?;
        if let [name] = *names
            && all.setting(Key::BufferReference).is_some()
        {
            self.check_site(&all, Site::BufferBlock)?;
            if let Some(align) = all.setting(Key::BufferReferenceAlign) {
                let message = "this is ignored: only the block's definition gives its alignment";
                self.warn(Code::IgnoredAlignment, align.name.span, message);
            }
            return self.declare_reference(name).map(drop);
        }
        if let [name] = *names
            && self.text(name.symbol) == Mode::OPACITY_MICROMAP_NAME
        {
            return self.declare_opacity_micromap(&all, name, None);
        }
        if let Some(&name) = names.first() {
            if (all.storage.is_some() || all.is_const) && self.scopes.get(name.symbol) == Binding::Unbound {
                names.iter().for_each(|&name| self.scopes.poison(name));
                bail!(self, name.span, "expected a type before `{}`", self.text(name.symbol));
            }
            self.check_site(&all, Site::Existing)?;
            return names.iter().try_for_each(|&name| self.qualify_existing(&all, name));
        }
        let site = match all.storage {
            _ if !self.scopes.is_global() => bail!(self, span, "defaults can only be declared outside functions"),
            Some(Word::In) => Site::AllInputs,
            Some(Word::Out) => Site::AllOutputs,
            Some(Word::Uniform) => Site::AllUniforms,
            Some(Word::Buffer) => Site::AllBuffers,
            None if !all.spirv.is_empty()
                || all.settings.iter().any(|&it| self.mode_spelled(it, Site::Alone).is_some()) =>
            {
                Site::Alone
            }
            _ => bail!(self, span, "these qualifiers declare nothing"),
        };
        self.check_site(&all, site)?;
        match site {
            Site::AllUniforms => {
                let layout = self.defaults.uniform.under(&all);
                self.require_if(layout.packing == Packing::Std430, &feature::STD430_UNIFORMS, span)?;
                self.defaults.uniform = layout;
                Ok(())
            }
            Site::AllBuffers => {
                self.defaults.buffer = self.defaults.buffer.under(&all);
                Ok(())
            }
            _ => self.stage_layout(&all, site),
        }
    }

    /// `gl_EnableOpacityMicromapEXT`, with a `constant_id` or a value.
    #[cold]
    pub(super) fn declare_opacity_micromap(
        &mut self,
        all: &Qualified,
        name: Name,
        value: Option<ast::ExprId>,
    ) -> Checked {
        let is_first = self.scopes.get(name.symbol) == Binding::Unbound && self.scopes.is_global();
        ensure!(self, is_first, name.span, "this can only be declared once, outside functions and before its use");
        self.resolve(name)?;
        self.scopes.bind_built_in(name.symbol, Binding::Unbound);
        self.check_site(all, Site::Constant)?;
        if let Some(source) = value {
            let value = self.condition(source)?;
            let Some(is_on) = self.module.as_constant(value).map(|known| known.component(0).is_true()) else {
                bail!(self, self.span_of(source), "this must be a constant expression");
            };
            if is_on {
                self.module.modes.set(Mode::OpacityMicromap, ModeValue::On);
            }
        }
        if let Some(id) = all.number(Layout::ConstantId) {
            ensure!(
                self,
                !self.module.modes.has(Mode::OpacityMicromap),
                id.name.span,
                "with a `constant_id` it starts as false"
            );
            let is_new = self.defaults.constant_ids.insert(id.value);
            ensure!(self, is_new, id.name.span, "another constant has the `constant_id` {}", id.value);
            self.module.modes.set(Mode::OpacityMicromapId, ModeValue::Number(id.value));
        }
        Ok(())
    }

    fn stage_layout(&mut self, all: &Qualified, site: Site) -> Checked {
        for mode in &all.spirv {
            self.add_spirv(std::slice::from_ref(mode), source_span(self.span))?;
        }
        let size_before = (self.module.modes.local_size(), self.module.modes.local_size_ids());
        for &setting in &all.settings {
            match self.mode_spelled(setting, site) {
                Some(spelling) => self.declare_mode(setting, spelling)?,
                None => self.check_setting_limit(setting)?,
            }
        }
        if let Some(stream) = all.number(Layout::Stream) {
            self.defaults.stream = stream.value;
        }
        if let Some(buffer) = all.number(Layout::XfbBuffer) {
            self.defaults.xfb_buffer = buffer.value;
        }
        if let Some(stride) = all.number(Layout::XfbStride) {
            self.module.modes.set(Mode::XfbStride, ModeValue::Pair(self.defaults.xfb_buffer, stride.value));
        }
        match all.settings.first() {
            Some(first) if site == Site::AllInputs && self.env.stage.has(StageTraits::WORKGROUPS) => {
                self.workgroup_size(all, first.name.span)?;
                let is_same = size_before == (self.module.modes.local_size(), self.module.modes.local_size_ids());
                let is_read =
                    self.source.names.get("gl_WorkGroupSize").is_some_and(|it| self.scopes.get(it) != Binding::Unbound);
                ensure!(
                    self,
                    is_same || !is_read,
                    first.name.span,
                    "the size cannot change after `gl_WorkGroupSize` is used"
                );
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The row of the table of modes that `setting` is, on such a declaration.
    pub(super) fn mode_spelled(&self, setting: Setting, site: Site) -> Option<&'static Spelling> {
        let Key::Mode(word) = setting.key else { return None };
        Spelling::all().find(|each| each.word == word && each.site == site && self.env.stage.is_in(each.scope.stages))
    }

    fn declare_mode(&mut self, setting: Setting, spelling: &Spelling) -> Checked {
        let name = setting.name;
        match spelling.sets {
            Sets::On | Sets::Word(_) => {}
            Sets::Number { least, most } => self.check_mode_range(setting, least, most)?,
            // All three axes are taken together.
            Sets::Axis(_, most) => return self.check_mode_range(setting, 1, Some(most)),
        }
        let is_new = !self.module.modes.has(spelling.mode);
        let agrees = self.module.modes.declare(spelling.mode, spelling.value(setting.value));
        ensure!(self, agrees, name.span, "`{}` contradicts an earlier layout qualifier", self.text(name.symbol));
        // Only this extension asks for the one with the other.
        if spelling.mode == Mode::PostDepthCoverage && self.env.language.enables(Extension::ArbPostDepthCoverage) {
            self.module.modes.set(Mode::EarlyFragmentTests, ModeValue::On);
        }
        if is_new { self.size_vertex_arrays(name.span) } else { Ok(()) }
    }

    fn check_mode_range(&mut self, setting: Setting, least: u32, limit: Option<Limit>) -> Checked {
        // Vulkan's limits are known only when a pipeline is created. Those of meshes are lifted unless they are set.
        let applies = !self.is_vulkan() || self.env.stage.has(glsl_ir::StageTraits::MESHES);
        let most = limit.filter(|_| applies).map_or(u32::MAX, |limit| self.env.limits.count(limit));
        self.check_range(setting, 1, least, most)
    }

    /// Checks a value against the driver's limit for it, if it has one that does not depend on the declaration.
    pub(super) fn check_setting_limit(&mut self, setting: Setting) -> Checked {
        let count = |limit| self.env.limits.count(limit);
        let most = match setting.key {
            Key::Number(Layout::Stream) => count(Limit::MaxVertexStreams).saturating_sub(1),
            Key::Number(Layout::XfbBuffer) => count(Limit::MaxTransformFeedbackBuffers).saturating_sub(1),
            Key::Number(Layout::Index) => 1,
            Key::Number(Layout::Component) => 3,
            _ => return Ok(()),
        };
        self.check_range(setting, 1, 0, most)
    }

    /// Under OpenGL's rules each declaration gives the whole size; under Vulkan's they may add to each other.
    fn workgroup_size(&mut self, all: &Qualified, span: Span) -> Checked {
        let earlier = self.module.modes.size(Mode::LocalSize);
        let sets_size =
            |it: &Setting| self.mode_spelled(*it, Site::AllInputs).is_some_and(|it| it.word.starts_with("local_size"));
        if !all.settings.iter().any(sets_size) {
            return Ok(());
        }
        let mut size = earlier.filter(|_| self.is_vulkan()).unwrap_or([1; 3]);
        for &setting in &all.settings {
            if let Some(Spelling { sets: Sets::Axis(axis, _), .. }) = self.mode_spelled(setting, Site::AllInputs) {
                size[*axis] = setting.value;
            }
        }
        let may_change = |old: u32| old == 1 && self.is_vulkan();
        let agrees =
            earlier.is_none_or(|earlier| earlier.into_iter().zip(size).all(|(old, new)| old == new || may_change(old)));
        ensure!(self, agrees, span, "this workgroup size contradicts an earlier one");
        let most = self.env.limits.count(Limit::MaxComputeWorkGroupInvocations);
        let fits = self.is_vulkan() || size.into_iter().fold(1, u32::saturating_mul) <= most;
        ensure!(self, fits, span, "a workgroup has at most {most} invocations");
        self.module.modes.set(Mode::LocalSize, ModeValue::Size(size));
        Ok(())
    }
}
