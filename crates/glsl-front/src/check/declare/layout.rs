//! The table of layout qualifiers: their names, and the declarations, stages and versions that take each.

use glsl_dialect::Extension::*;
use glsl_ir::{DepthLayout, ImageFormat, Layout, Packing, Primitive, Spacing, Stage, Winding};
use glsl_syntax::ast::{self, Name};
use glsl_syntax::{Diagnostic, advice};

use crate::check::{Checked, Checker, feature};
use glsl_dialect::{Availability, NEVER, Site};

/// Which layout qualifier it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Number(Layout),
    Packing(Packing),
    /// `row_major`, or with `false` `column_major`.
    RowMajor(bool),
    Format(ImageFormat),
    PushConstant,
    BufferReference,
    BufferReferenceAlign,
    Primitive(Primitive),
    Spacing(Spacing),
    Winding(Winding),
    PointMode,
    Vertices,
    MaxVertices,
    Invocations,
    /// By its axis.
    LocalSize(u8),
    LocalSizeId(u8),
    EarlyFragmentTests,
    OriginUpperLeft,
    PixelCenterInteger,
    Depth(DepthLayout),
    /// By its position in [`BLEND_EQUATIONS`].
    BlendSupport(u8),
}

/// What may follow `blend_support_`.
pub const BLEND_EQUATIONS: [&str; 16] = [
    "multiply",
    "screen",
    "overlay",
    "darken",
    "lighten",
    "colordodge",
    "colorburn",
    "hardlight",
    "softlight",
    "difference",
    "exclusion",
    "hsl_hue",
    "hsl_saturation",
    "hsl_color",
    "hsl_luminosity",
    "all_equations",
];

/// One layout qualifier of a declaration.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub key: Key,
    /// 0 if it takes none.
    pub value: u32,
    pub name: Name,
}

/// Some declarations that take a qualifier, in some stages (all, if none is named), in some dialects.
struct Rule(&'static [Site], &'static [Stage], Availability);

const fn since(desktop: u16, es: u16) -> Availability {
    Availability::since(desktop, es)
}

const ALWAYS: Availability = Availability::ALWAYS;
const VULKAN: Availability = ALWAYS.vulkan_only();
const ENHANCED: Availability = since(440, NEVER).or(&[ArbEnhancedLayouts]);
const SEPARATE: Availability = since(410, 310).or(&[ArbSeparateShaderObjects, ExtSeparateShaderObjects]);
const EXPLICIT: Availability = since(330, 300).or(&[ArbExplicitAttribLocation]);
const BLOCKS: Availability = since(140, 300).or(&[ArbUniformBufferObject, ArbShaderStorageBufferObject]);
const COUNTERS: Availability = since(420, 310).or(&[ArbShaderAtomicCounters]);
const IMAGES: Availability = since(420, 310).or(&[ArbShaderImageLoadStore]);

/// The qualifiers that the IR has no name for.
const OTHER_KEYS: &[(&str, Key)] = &[
    ("row_major", Key::RowMajor(true)),
    ("column_major", Key::RowMajor(false)),
    ("push_constant", Key::PushConstant),
    ("buffer_reference", Key::BufferReference),
    ("buffer_reference_align", Key::BufferReferenceAlign),
    ("point_mode", Key::PointMode),
    ("vertices", Key::Vertices),
    ("max_vertices", Key::MaxVertices),
    ("invocations", Key::Invocations),
    ("local_size_x", Key::LocalSize(0)),
    ("local_size_y", Key::LocalSize(1)),
    ("local_size_z", Key::LocalSize(2)),
    ("local_size_x_id", Key::LocalSizeId(0)),
    ("local_size_y_id", Key::LocalSizeId(1)),
    ("local_size_z_id", Key::LocalSizeId(2)),
    ("early_fragment_tests", Key::EarlyFragmentTests),
    ("origin_upper_left", Key::OriginUpperLeft),
    ("pixel_center_integer", Key::PixelCenterInteger),
];

impl Key {
    fn named(name: &str) -> Option<Self> {
        let blend_equation =
            || BLEND_EQUATIONS.iter().position(|&each| Some(each) == name.strip_prefix("blend_support_"));
        let listed = || OTHER_KEYS.iter().find(|(each, _)| *each == name).map(|&(_, key)| key);
        (Layout::from_name(name).map(Self::Number))
            .or_else(|| Packing::from_name(name).map(Self::Packing))
            .or_else(listed)
            .or_else(|| ImageFormat::from_name(name).map(Self::Format))
            .or_else(|| Primitive::from_name(name).map(Self::Primitive))
            .or_else(|| Spacing::from_name(name).map(Self::Spacing))
            .or_else(|| Winding::from_name(name).map(Self::Winding))
            .or_else(|| DepthLayout::from_name(name).map(Self::Depth))
            .or_else(|| blend_equation().map(|at| Self::BlendSupport(at as u8)))
    }

    /// For advice on a misspelt one.
    fn usual_names() -> impl Iterator<Item = &'static str> {
        (Layout::ALL.iter().map(|each| each.name()))
            .chain(Packing::ALL.iter().map(|each| each.name()))
            .chain(OTHER_KEYS.iter().map(|&(name, _)| name))
            .chain(ImageFormat::ALL.iter().map(|each| each.name()))
            .chain(Primitive::ALL.iter().map(|each| each.name()))
    }

    fn takes_value(self) -> bool {
        use Key::*;
        matches!(
            self,
            Number(_) | BufferReferenceAlign | Vertices | MaxVertices | Invocations | LocalSize(_) | LocalSizeId(_)
        )
    }

    fn rules(self) -> &'static [Rule] {
        use ImageFormat::*;
        use Site::*;
        use Stage::{Compute, Fragment, Geometry, TessControl, TessEvaluation, Vertex};
        const WHOLE_BLOCKS: &[Site] = &[UniformBlock, BufferBlock, AllUniforms, AllBuffers];
        const CAPTURING: &[Stage] = &[Vertex, TessControl, TessEvaluation, Geometry];
        macro_rules! rules {
            ($($sites:expr, $stages:expr, $availability:expr);*) => { const { &[$(Rule($sites, $stages, $availability)),*] } };
        }
        match self {
            Self::Number(Layout::Location) => rules! {
                &[Input, Output, InBlock, OutBlock], &[], SEPARATE;
                &[Attribute, Color], &[], EXPLICIT.or(&[ArbSeparateShaderObjects, ExtSeparateShaderObjects]);
                &[InMember, OutMember], &[], since(440, 310).or(&[ArbEnhancedLayouts]);
                &[Uniform], &[], since(430, 310).or(&[ArbExplicitUniformLocation])
            },
            Self::Number(Layout::Component) => {
                rules!(&[Attribute, Input, Output, Color, InMember, OutMember], &[], ENHANCED)
            }
            Self::Number(Layout::Index) => {
                rules!(&[Color], &[], since(330, NEVER).or(&[ArbExplicitAttribLocation, ExtBlendFuncExtended]))
            }
            Self::Number(Layout::Set) => rules!(&[Uniform, UniformBlock, BufferBlock], &[], VULKAN),
            Self::Number(Layout::Binding) => rules! {
                &[Uniform, UniformBlock, BufferBlock], &[],
                since(420, 310).or(&[ArbShadingLanguage420pack]);
                &[Uniform], &[], COUNTERS;
                &[UniformBlock, BufferBlock], &[], Availability::with(&[ArbShaderStorageBufferObject])
            },
            Self::Number(Layout::Offset) => rules! {
                &[Uniform], &[], COUNTERS;
                &[UniformMember, BufferMember], &[], ENHANCED;
                &[UniformMember, BufferMember], &[], VULKAN
            },
            Self::Number(Layout::Align) => rules! {
                &[UniformBlock, BufferBlock, UniformMember, BufferMember], &[], ENHANCED;
                &[UniformBlock, BufferBlock, UniformMember, BufferMember], &[], VULKAN
            },
            Self::Number(Layout::InputAttachmentIndex) => rules!(&[Uniform], &[Fragment], VULKAN),
            Self::Number(Layout::ConstantId) => rules!(&[Constant], &[], VULKAN),
            Self::Number(Layout::Stream) => {
                rules!(&[Output, OutBlock, OutMember, AllOutputs], &[Geometry], since(400, NEVER).or(&[ArbGpuShader5]))
            }
            Self::Number(Layout::XfbBuffer | Layout::XfbStride) => {
                rules!(&[Output, OutBlock, OutMember, AllOutputs], CAPTURING, ENHANCED)
            }
            Self::Number(Layout::XfbOffset) => rules!(&[Output, OutBlock, OutMember], CAPTURING, ENHANCED),
            Self::Packing(Packing::Std140) => rules!(WHOLE_BLOCKS, &[], BLOCKS),
            Self::Packing(Packing::Std430) => rules!(WHOLE_BLOCKS, &[], ALWAYS),
            Self::Packing(Packing::Scalar) => rules!(WHOLE_BLOCKS, &[], Availability::with(&[ExtScalarBlockLayout])),
            Self::Packing(Packing::Shared | Packing::Packed) => rules!(WHOLE_BLOCKS, &[], BLOCKS.opengl_only()),
            Self::RowMajor(_) => {
                rules!(&[UniformBlock, BufferBlock, UniformMember, BufferMember, AllUniforms, AllBuffers], &[], BLOCKS)
            }
            Self::Format(
                Rgba32f | Rgba16f | R32f | Rgba8 | Rgba8Snorm | Rgba32i | Rgba16i | Rgba8i | R32i | Rgba32ui | Rgba16ui
                | Rgba8ui | R32ui,
            ) => rules!(&[Uniform, Field, Parameter], &[], IMAGES),
            Self::Format(_) => {
                rules!(&[Uniform, Field, Parameter], &[], since(420, NEVER).or(&[ArbShaderImageLoadStore]))
            }
            Self::PushConstant => rules!(&[UniformBlock], &[], VULKAN),
            Self::BufferReference | Self::BufferReferenceAlign => {
                rules!(&[BufferBlock], &[], Availability::with(&[ExtBufferReference]))
            }
            Self::Primitive(Primitive::Points) => rules!(&[AllInputs, AllOutputs], &[Geometry], ALWAYS),
            Self::Primitive(Primitive::LineStrip | Primitive::TriangleStrip) => {
                rules!(&[AllOutputs], &[Geometry], ALWAYS)
            }
            Self::Primitive(Primitive::Triangles) => rules!(&[AllInputs], &[Geometry, TessEvaluation], ALWAYS),
            Self::Primitive(Primitive::Quads | Primitive::Isolines)
            | Self::Spacing(_)
            | Self::Winding(_)
            | Self::PointMode => {
                rules!(&[AllInputs], &[TessEvaluation], ALWAYS)
            }
            Self::Primitive(_) => rules!(&[AllInputs], &[Geometry], ALWAYS),
            Self::Vertices => rules!(&[AllOutputs], &[TessControl], ALWAYS),
            Self::MaxVertices => rules!(&[AllOutputs], &[Geometry], ALWAYS),
            Self::Invocations => rules!(&[AllInputs], &[Geometry], since(400, 310).or(&[ArbGpuShader5])),
            Self::LocalSize(_) => rules!(&[AllInputs], &[Compute], ALWAYS),
            Self::LocalSizeId(_) => rules!(&[AllInputs], &[Compute], VULKAN),
            Self::EarlyFragmentTests => rules!(&[AllInputs], &[Fragment], IMAGES),
            Self::OriginUpperLeft | Self::PixelCenterInteger => {
                rules!(&[FragCoord], &[], since(150, NEVER).or(&[ArbFragmentCoordConventions]))
            }
            Self::Depth(_) => rules!(&[FragDepth], &[], ALWAYS),
            Self::BlendSupport(_) => {
                rules!(&[AllOutputs], &[Fragment], since(NEVER, 320).or(&[KhrBlendEquationAdvanced]))
            }
        }
    }
}

impl Checker<'_> {
    pub(super) fn setting(&mut self, &ast::Setting { name, value }: &ast::Setting) -> Checked<Setting> {
        let text = self.text(name.symbol);
        let key = match Key::named(text) {
            Some(key) => key,
            None => {
                let Some(key) = Key::named(&text.to_ascii_lowercase()) else {
                    let message = format!("the layout qualifier `{text}` is unknown or not supported");
                    let likely = advice::likely(text, Key::usual_names());
                    return Err(self.report(Diagnostic::error(name.span, message).with_notes(likely)));
                };
                self.require_if(!self.is_vulkan(), &feature::LAYOUTS_IN_ANY_CASE, name.span)?;
                key
            }
        };
        let value = match (value, key.takes_value()) {
            (Some(source), true) => self.setting_value(source)?,
            (None, false) => 0,
            (None, true) => bail!(self, name.span, "`{text}` needs a value"),
            (Some(_), false) => bail!(self, name.span, "`{text}` takes no value"),
        };
        Ok(Setting { key, value, name })
    }

    fn setting_value(&mut self, source: ast::ExprId) -> Checked<u32> {
        let ast::Expr { kind, span } = self.ast[source];
        let value = if let ast::ExprKind::Int(ast::Scalar::I32, bits) = kind {
            (bits as i32).into()
        } else {
            let is_literal = matches!(kind, ast::ExprKind::Int(..));
            self.require_if(!is_literal, &feature::LAYOUT_EXPRESSIONS, span)?;
            let value = self.value(source)?;
            self.constant_integer(value, "the value of a layout qualifier", span)?.int()
        };
        ensure!(self, (0..=i32::MAX.into()).contains(&value), span, "{value} is out of range for a layout qualifier");
        Ok(value as u32)
    }

    pub(super) fn check_setting_site(&mut self, setting: &Setting, site: Site) -> Checked {
        let (stage, language) = (self.env.stage, self.env.language);
        let on_site = setting.key.rules().iter().filter(|Rule(sites, ..)| sites.contains(&site));
        let mut in_stage = on_site.clone().filter(|Rule(_, stages, _)| stages.is_empty() || stages.contains(&stage));
        if in_stage.clone().any(|Rule(.., availability)| language.has(availability)) {
            return Ok(());
        }
        let (Name { symbol, span }, what) = (setting.name, site.what());
        let name = self.text(symbol);
        Err(match in_stage.next() {
            Some(Rule(.., availability)) => self.report_lack(&format!("`{name}` on {what}"), availability, span),
            None if on_site.count() > 0 => {
                error!(self, span, "`{name}` cannot qualify {what} in a {} shader", stage.noun())
            }
            None => error!(self, span, "`{name}` cannot qualify {what}"),
        })
    }

    /// Checks that `count` values, from that of `setting` on, lie in `least..=most`.
    pub(super) fn check_range(&mut self, setting: Setting, count: u32, least: u32, most: u32) -> Checked {
        let (name, last) = (self.text(setting.name.symbol), setting.value.saturating_add(count.max(1) - 1));
        ensure!(self, setting.value >= least, setting.name.span, "`{name}` must be at least {least}");
        ensure!(self, last <= most, setting.name.span, "`{name}` reaches {last}, and the most is {most}");
        Ok(())
    }
}
