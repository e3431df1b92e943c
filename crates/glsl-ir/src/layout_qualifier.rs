//! The table of layout qualifiers: their names, and the declarations, stages and dialects that take each.

use glsl_dialect::Extension::*;
use glsl_dialect::available::*;
use glsl_dialect::stage::{FEEDING, FRAGMENT, GEOMETRY, MESH, RAYS, Stages};
use glsl_dialect::{Availability, Dialect, Scope, Site};

use crate::modes::Spelling;
use crate::{ImageFormat, Layout, Packing};

/// Which layout qualifier it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// One that a variable keeps, with its number.
    Number(Layout),
    /// The rules that place a block's members.
    Packing(Packing),
    /// `row_major`, or with `false` `column_major`.
    RowMajor(bool),
    /// A storage image's format.
    Format(ImageFormat),
    /// `push_constant`.
    PushConstant,
    /// `buffer_reference`.
    BufferReference,
    /// `buffer_reference_align`.
    BufferReferenceAlign,
    /// `shaderRecordEXT`.
    ShaderRecord,
    /// `descriptor_heap`.
    DescriptorHeap,
    /// `noncoherent`.
    NonCoherent,
    /// `yuv`.
    Yuv,
    /// One of the [table of modes](crate::modes), by its name.
    Mode(&'static str),
}

/// The qualifiers that no other table names.
const OTHER_KEYS: &[(&str, Key)] = &[
    ("row_major", Key::RowMajor(true)),
    ("column_major", Key::RowMajor(false)),
    ("push_constant", Key::PushConstant),
    ("buffer_reference", Key::BufferReference),
    ("buffer_reference_align", Key::BufferReferenceAlign),
    ("shaderRecordEXT", Key::ShaderRecord),
    ("descriptor_heap", Key::DescriptorHeap),
    ("noncoherent", Key::NonCoherent),
    ("yuv", Key::Yuv),
];

/// Some declarations that take a qualifier, and where they do.
type Rule = (&'static [Site], Scope);

const ATTRIBUTE_LOCATIONS: Availability =
    since(330, 300).or(&[ArbExplicitAttribLocation, ArbSeparateShaderObjects, ExtSeparateShaderObjects]);
const BLOCKS: Availability = UNIFORM_BLOCKS.or(&[ArbShaderStorageBufferObject]);

impl Key {
    /// The qualifier of this name.
    pub fn named(name: &str) -> Option<Self> {
        let listed = || OTHER_KEYS.iter().find(|(each, _)| *each == name).map(|&(_, key)| key);
        (Layout::from_name(name).map(Self::Number))
            .or_else(|| Packing::from_name(name).map(Self::Packing))
            .or_else(listed)
            .or_else(|| ImageFormat::from_name(name).map(Self::Format))
            .or_else(|| Spelling::all().find(|each| each.word == name).map(|each| Self::Mode(each.word)))
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Number(layout) => layout.name(),
            Self::Packing(packing) => packing.name(),
            Self::Format(format) => format.name(),
            Self::Mode(word) => word,
            Self::RowMajor(_)
            | Self::PushConstant
            | Self::BufferReference
            | Self::BufferReferenceAlign
            | Self::ShaderRecord
            | Self::DescriptorHeap
            | Self::NonCoherent
            | Self::Yuv => OTHER_KEYS.iter().find(|&&(_, key)| key == self).expect("each of these is listed").0,
        }
    }

    /// The names of all, for advice on a misspelt one.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let enums = [Layout::NAMES, Packing::NAMES, ImageFormat::NAMES].into_iter().flatten().copied();
        enums.chain(OTHER_KEYS.iter().map(|&(name, _)| name)).chain(Spelling::all().map(|each| each.word))
    }

    /// Whether it is written with `= number`.
    pub fn takes_value(self) -> bool {
        match self {
            Self::Number(_) | Self::BufferReferenceAlign => true,
            Self::Mode(word) => Spelling::all().any(|each| each.word == word && each.takes_number()),
            Self::Packing(_)
            | Self::RowMajor(_)
            | Self::Format(_)
            | Self::PushConstant
            | Self::BufferReference
            | Self::ShaderRecord
            | Self::DescriptorHeap
            | Self::NonCoherent
            | Self::Yuv => false,
        }
    }

    /// Where it can stand on such a declaration: in any of these.
    #[inline]
    pub fn scopes(self, site: Site) -> impl Iterator<Item = Scope> + Clone {
        let own = self.rules().iter().filter(move |(sites, _)| sites.contains(&site)).map(|&(_, scope)| scope);
        let modes = Spelling::all().filter(move |each| self == Self::Mode(each.word) && each.site == site);
        own.chain(modes.map(|each| each.scope))
    }

    /// Whether one of its [scopes](Self::scopes) holds `dialect`. That of a [mode](Self::Mode) is not looked for.
    pub fn suits(self, site: Site, dialect: &Dialect) -> bool {
        self.rules().iter().any(|(sites, scope)| sites.contains(&site) && dialect.is_in(scope))
    }

    fn rules(self) -> &'static [Rule] {
        use Site::*;
        const WHOLE_BLOCKS: &[Site] = &[UniformBlock, BufferBlock, SharedBlock, AllUniforms, AllBuffers];
        const CAPTURED: Stages = FEEDING & !MESH;
        const ROUTED: &[Site] = &[Output, OutBlock, OutMember, AllOutputs];
        macro_rules! rules {
            ($($sites:expr, $scope:expr);*) => { const { &[$(($sites as &[Site], $scope.scope())),*] } };
        }
        match self {
            Self::Number(Layout::Location) => rules! {
                &[Input, Output, InBlock, OutBlock], SEPARATE_SHADERS;
                &[Attribute, Color], ATTRIBUTE_LOCATIONS;
                &[InMember, OutMember], since(440, 310).or(&[ArbEnhancedLayouts]);
                &[Uniform, SubroutineUniform], since(430, 310).or(&[ArbExplicitUniformLocation]);
                &[Payload, PayloadBlock, Spirv], VULKAN
            },
            Self::Number(Layout::Component) => {
                rules!(&[Attribute, Input, Output, Color, InMember, OutMember], ENHANCED_LAYOUTS)
            }
            Self::Number(Layout::Index) => rules! {
                &[Color], desktop(330).or(&[ArbExplicitAttribLocation, ExtBlendFuncExtended]);
                &[Subroutine], desktop(430).or(&[ArbExplicitUniformLocation])
            },
            Self::Number(Layout::Set) => rules!(&[Uniform, UniformBlock, BufferBlock], VULKAN),
            Self::Number(Layout::Binding) => rules! {
                &[Uniform, UniformBlock, BufferBlock], since(420, 310).or(&[ArbShadingLanguage420pack]);
                &[Uniform], COUNTERS;
                &[UniformBlock, BufferBlock], with(&[ArbShaderStorageBufferObject])
            },
            Self::Number(Layout::Offset) => rules! {
                &[Uniform], COUNTERS;
                &[UniformMember, BufferMember], ENHANCED_LAYOUTS;
                &[UniformMember, BufferMember, SharedMember], VULKAN
            },
            Self::Number(Layout::Align) => rules! {
                &[UniformBlock, BufferBlock, UniformMember, BufferMember], ENHANCED_LAYOUTS;
                &[UniformBlock, BufferBlock, SharedBlock, UniformMember, BufferMember, SharedMember], VULKAN
            },
            Self::Number(Layout::InputAttachmentIndex) => rules!(&[Uniform], VULKAN.only(FRAGMENT)),
            Self::Number(Layout::ConstantId) => rules!(&[Constant], VULKAN),
            Self::Number(Layout::Stream) => rules!(ROUTED, STREAMS.only(GEOMETRY)),
            Self::Number(Layout::XfbBuffer | Layout::XfbStride) => rules!(ROUTED, ENHANCED_LAYOUTS.only(CAPTURED)),
            Self::Number(Layout::XfbOffset) => rules!(&[Output, OutBlock, OutMember], ENHANCED_LAYOUTS.only(CAPTURED)),
            Self::Packing(Packing::Std140) => rules!(WHOLE_BLOCKS, BLOCKS),
            Self::Packing(Packing::Std430) => rules!(WHOLE_BLOCKS, ALWAYS),
            Self::Packing(Packing::Scalar) => rules!(WHOLE_BLOCKS, with(&[ExtScalarBlockLayout])),
            Self::Packing(Packing::Shared | Packing::Packed) => rules!(WHOLE_BLOCKS, BLOCKS.opengl_only()),
            Self::RowMajor(_) => {
                rules!(
                    &[
                        UniformBlock,
                        BufferBlock,
                        UniformMember,
                        BufferMember,
                        SharedBlock,
                        SharedMember,
                        AllUniforms,
                        AllBuffers
                    ],
                    BLOCKS
                )
            }
            Self::Format(format) if format.is_basic() => rules!(&[Uniform, Field, Parameter], IMAGES),
            Self::Format(ImageFormat::R64i | ImageFormat::R64ui) => rules!(&[Uniform, Field, Parameter], LONG_IMAGES),
            Self::Format(_) => rules!(&[Uniform, Field, Parameter], DESKTOP_IMAGES.or(&[NvImageFormats])),
            Self::PushConstant => rules!(&[UniformBlock], VULKAN),
            Self::BufferReference | Self::BufferReferenceAlign => rules!(&[BufferBlock], with(&[ExtBufferReference])),
            Self::ShaderRecord => rules!(&[BufferBlock], RAY_TRACING.only(RAYS)),
            Self::DescriptorHeap | Self::Number(Layout::DescriptorStride) => {
                rules!(&[Uniform, UniformBlock, BufferBlock], with(&[ExtDescriptorHeap]))
            }
            Self::NonCoherent => rules!(&[Color, LastFragData], with(&[ExtShaderFramebufferFetchNonCoherent])),
            Self::Yuv => rules!(&[Color], YUV),
            Self::Mode(_) => &[],
        }
    }
}
