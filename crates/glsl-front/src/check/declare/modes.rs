//! Declarations that are only qualifiers: the layout of the stage, and defaults for the declarations that follow.

use glsl_ir::{Layout, Packing, Stage, Storage};
use glsl_syntax::ast::{List, Name, Qualifier, QualifierWord as Word};
use glsl_syntax::{Span, Symbol};
use hashbrown::{HashMap, HashSet};

use super::layout::{BLEND_EQUATIONS, Key, Setting};
use super::qualifier::Qualified;
use crate::builtins::vertices_of;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, feature};
use glsl_dialect::{Api, Limit, Site};

const WORKGROUP_LIMITS: [Limit; 3] =
    [Limit::MaxComputeWorkGroupSizeX, Limit::MaxComputeWorkGroupSizeY, Limit::MaxComputeWorkGroupSizeZ];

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
    pub(super) has_push_constants: bool,
}

impl Defaults {
    pub fn new(api: Api) -> Self {
        let layout = |vulkan| BlockLayout {
            packing: if api == Api::Vulkan { vulkan } else { Packing::Shared },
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
            has_push_constants: false,
        }
    }
}

impl Checker<'_> {
    /// Qualifiers with no type: on their own, or before the names of what is declared elsewhere.
    pub(super) fn qualify(&mut self, qualifiers: List<Qualifier>, names: &[Name], span: Span) -> Checked {
        let all = self.gather_qualifiers(qualifiers)?;
        if let [name] = *names
            && all.setting(Key::BufferReference).is_some()
        {
            self.check_site(&all, Site::BufferBlock)?;
            return self.declare_reference(name).map(drop);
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

    fn stage_layout(&mut self, all: &Qualified, site: Site) -> Checked {
        all.settings.iter().try_for_each(|&setting| self.stage_setting(setting, site))?;
        if let Some(stride) = all.number(Layout::XfbStride) {
            self.module.modes.xfb_strides.push((self.defaults.xfb_buffer, stride.value));
        }
        match all.settings.first() {
            Some(first) if self.env.stage == Stage::Compute => self.workgroup_size(all, first.name.span),
            _ => Ok(()),
        }
    }

    fn stage_setting(&mut self, setting: Setting, site: Site) -> Checked {
        let Setting { key, value, name } = setting;
        self.check_setting_limit(setting)?;
        let modes = &mut self.module.modes;
        let had_vertices =
            if site == Site::AllInputs { modes.input_primitive.is_some() } else { modes.output_vertices.is_some() };
        let agrees = match key {
            Key::Primitive(primitive) if site == Site::AllInputs => settle(&mut modes.input_primitive, primitive),
            Key::Primitive(primitive) => settle(&mut modes.output_primitive, primitive),
            Key::Spacing(spacing) => settle(&mut modes.spacing, spacing),
            Key::Winding(winding) => settle(&mut modes.winding, winding),
            Key::Vertices | Key::MaxVertices => settle(&mut modes.output_vertices, value),
            Key::Invocations => settle(&mut modes.invocations, value),
            Key::LocalSizeId(axis) => settle(&mut modes.local_size_ids[usize::from(axis)], value),
            _ => true,
        };
        ensure!(self, agrees, name.span, "`{}` contradicts an earlier layout qualifier", self.text(name.symbol));
        let modes = &mut self.module.modes;
        match key {
            Key::PointMode => modes.point_mode = true,
            Key::EarlyFragmentTests => modes.early_fragment_tests = true,
            Key::BlendSupport(at)
                if !modes.blend_support.iter().any(|each| each == BLEND_EQUATIONS[usize::from(at)]) =>
            {
                modes.blend_support.push(BLEND_EQUATIONS[usize::from(at)].to_owned());
            }
            Key::Number(Layout::Stream) => self.defaults.stream = value,
            Key::Number(Layout::XfbBuffer) => self.defaults.xfb_buffer = value,
            _ if had_vertices => {}
            Key::Vertices => self.size_vertex_arrays(Storage::Output, value, name.span)?,
            Key::Primitive(primitive) if site == Site::AllInputs && self.env.stage == Stage::Geometry => {
                self.size_vertex_arrays(Storage::Input, vertices_of(primitive), name.span)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Checks a value against the driver's limit for it, if it has one that does not depend on the declaration.
    pub(super) fn check_setting_limit(&mut self, setting: Setting) -> Checked {
        let count = |limit| self.env.limits.count(limit);
        let (least, most) = match setting.key {
            Key::Vertices => (1, count(Limit::MaxPatchVertices)),
            Key::MaxVertices => (0, count(Limit::MaxGeometryOutputVertices)),
            Key::Invocations => (1, count(Limit::MaxGeometryShaderInvocations)),
            Key::LocalSize(axis) => (1, count(WORKGROUP_LIMITS[usize::from(axis)])),
            Key::Number(Layout::Stream) => (0, count(Limit::MaxVertexStreams).saturating_sub(1)),
            Key::Number(Layout::XfbBuffer) => (0, count(Limit::MaxTransformFeedbackBuffers).saturating_sub(1)),
            Key::Number(Layout::Index) => (0, 1),
            Key::Number(Layout::Component) => (0, 3),
            _ => return Ok(()),
        };
        // Vulkan's limits are known only when a pipeline is created.
        let is_fixed = !self.is_vulkan() || matches!(setting.key, Key::Number(_));
        self.check_range(setting, 1, least, if is_fixed { most } else { u32::MAX })
    }

    /// Under OpenGL's rules each declaration gives the whole size; under Vulkan's they may add to each other.
    fn workgroup_size(&mut self, all: &Qualified, span: Span) -> Checked {
        let earlier = self.module.modes.local_size;
        let mut size = earlier.filter(|_| self.is_vulkan()).unwrap_or([1; 3]);
        for (axis, extent) in (0..).zip(&mut size) {
            *extent = all.setting(Key::LocalSize(axis)).map_or(*extent, |setting| setting.value);
        }
        let may_change = |old: u32| old == 1 && self.is_vulkan();
        let agrees =
            earlier.is_none_or(|earlier| earlier.into_iter().zip(size).all(|(old, new)| old == new || may_change(old)));
        ensure!(self, agrees, span, "this workgroup size contradicts an earlier one");
        let most = self.env.limits.count(Limit::MaxComputeWorkGroupInvocations);
        let fits = self.is_vulkan() || size.into_iter().fold(1, u32::saturating_mul) <= most;
        ensure!(self, fits, span, "a workgroup has at most {most} invocations");
        self.module.modes.local_size = Some(size);
        Ok(())
    }
}

/// Fills `slot` if it is empty, and says whether it now holds `value`.
fn settle<T: PartialEq + Copy>(slot: &mut Option<T>, value: T) -> bool {
    *slot.get_or_insert(value) == value
}
