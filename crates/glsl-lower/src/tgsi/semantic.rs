//! The semantics of inputs, outputs and system values, and which one each built-in variable has.

use glsl_ir::{BuiltIn, Stage};

macro_rules! semantics {
    ($($(#[$doc:meta])* $name:ident $text:literal,)*) => {
        /// What an input or output means. Registers are numbered in this order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Semantic {
            $($(#[$doc])* $name,)*
        }

        impl Semantic {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }
        }
    };
}

semantics! {
    /// A vertex shader's input, which is declared with no semantic. Its index is twice its location, since
    /// a `dvec3` or `dvec4` takes two registers in one location.
    Attribute "",
    /// virglrenderer wants it first.
    Position "POSITION",
    Color "COLOR", BackColor "BCOLOR", Fog "FOG", PointSize "PSIZE", ClipVertex "CLIPVERTEX", ClipDistance "CLIPDIST",
    TexCoord "TEXCOORD", Generic "GENERIC", Patch "PATCH", TessOuter "TESSOUTER", TessInner "TESSINNER",
    Face "FACE", PointCoord "PCOORD", PrimitiveId "PRIM_ID", Layer "LAYER", ViewportIndex "VIEWPORT_INDEX",
    Stencil "STENCIL", SampleMask "SAMPLEMASK", SampleId "SAMPLEID", SamplePosition "SAMPLEPOS",
    HelperInvocation "HELPER_INVOCATION", VertexId "VERTEXID", InstanceId "INSTANCEID", InvocationId "INVOCATIONID",
    TessCoord "TESSCOORD", VerticesIn "VERTICESIN", GridSize "GRID_SIZE", BlockId "BLOCK_ID", ThreadId "THREAD_ID",
}

impl Semantic {
    /// Whether there are several, told apart by an index.
    pub fn is_indexed(self) -> bool {
        matches!(self, Self::Generic | Self::Patch | Self::TexCoord | Self::ClipDistance)
    }

    /// Whether an array of it has four elements in a register.
    pub fn is_dense(self) -> bool {
        matches!(self, Self::ClipDistance | Self::TessOuter | Self::TessInner | Self::SampleMask)
    }

    /// Whether virglrenderer keeps it in a `vec4`, which any instruction can read or write.
    pub fn is_plain(self, stage: Stage, is_output: bool) -> bool {
        match self {
            Self::Position => !(is_output && stage == Stage::Fragment),
            Self::Attribute | Self::Color | Self::BackColor | Self::Fog | Self::TexCoord => true,
            _ => matches!(self, Self::Generic | Self::Patch | Self::PointCoord),
        }
    }

    /// Whether, as an input of `stage`, it is in `SV` and not in `IN`.
    pub fn is_system_value(self, stage: Stage) -> bool {
        match self {
            Self::PrimitiveId => matches!(stage, Stage::TessControl | Stage::TessEvaluation),
            _ => self >= Self::SampleMask || matches!(self, Self::TessOuter | Self::TessInner),
        }
    }
}

/// The semantic of a built-in, its index, and the lane where the value starts.
#[expect(clippy::wildcard_enum_match_arm, reason = "TGSI refuses by name what is not listed")]
pub(super) fn of_built_in(built_in: BuiltIn, stage: Stage, is_output: bool) -> Option<(Semantic, u32, u32)> {
    // The locations that drivers have long given the fixed attributes.
    let attribute = |location: u32| Some((Semantic::Attribute, 2 * location, 0));
    let is_attribute = stage == Stage::Vertex && !is_output;
    let (semantic, index) = match built_in {
        BuiltIn::Vertex => return attribute(0),
        BuiltIn::Normal => return attribute(2),
        BuiltIn::Color if is_attribute => return attribute(3),
        BuiltIn::SecondaryColor if is_attribute => return attribute(4),
        BuiltIn::FogCoord => return attribute(5),
        BuiltIn::MultiTexCoord0 => return attribute(8),
        BuiltIn::MultiTexCoord1 => return attribute(9),
        BuiltIn::MultiTexCoord2 => return attribute(10),
        BuiltIn::MultiTexCoord3 => return attribute(11),
        BuiltIn::MultiTexCoord4 => return attribute(12),
        BuiltIn::MultiTexCoord5 => return attribute(13),
        BuiltIn::MultiTexCoord6 => return attribute(14),
        BuiltIn::MultiTexCoord7 => return attribute(15),
        BuiltIn::FragDepth => return Some((Semantic::Position, 0, 2)),
        BuiltIn::FragStencilRef => return Some((Semantic::Stencil, 0, 1)),
        BuiltIn::Position | BuiltIn::FragCoord => (Semantic::Position, 0),
        BuiltIn::Color | BuiltIn::FrontColor | BuiltIn::FragColor | BuiltIn::FragData => (Semantic::Color, 0),
        BuiltIn::SecondaryColor | BuiltIn::FrontSecondaryColor => (Semantic::Color, 1),
        BuiltIn::SecondaryFragColor | BuiltIn::SecondaryFragData => (Semantic::Color, 1),
        BuiltIn::BackColor => (Semantic::BackColor, 0),
        BuiltIn::BackSecondaryColor => (Semantic::BackColor, 1),
        BuiltIn::FogFragCoord => (Semantic::Fog, 0),
        BuiltIn::PointSize => (Semantic::PointSize, 0),
        BuiltIn::ClipVertex => (Semantic::ClipVertex, 0),
        BuiltIn::ClipDistance | BuiltIn::CullDistance => (Semantic::ClipDistance, 0),
        BuiltIn::TexCoord => (Semantic::TexCoord, 0),
        BuiltIn::TessLevelOuter => (Semantic::TessOuter, 0),
        BuiltIn::TessLevelInner => (Semantic::TessInner, 0),
        BuiltIn::FrontFacing => (Semantic::Face, 0),
        BuiltIn::PointCoord => (Semantic::PointCoord, 0),
        BuiltIn::PrimitiveId => (Semantic::PrimitiveId, 0),
        BuiltIn::Layer => (Semantic::Layer, 0),
        BuiltIn::ViewportIndex => (Semantic::ViewportIndex, 0),
        BuiltIn::SampleMask => (Semantic::SampleMask, 0),
        BuiltIn::SampleId => (Semantic::SampleId, 0),
        BuiltIn::SamplePosition => (Semantic::SamplePosition, 0),
        BuiltIn::HelperInvocation => (Semantic::HelperInvocation, 0),
        BuiltIn::VertexId | BuiltIn::VertexIndex => (Semantic::VertexId, 0),
        BuiltIn::InstanceId => (Semantic::InstanceId, 0),
        BuiltIn::InvocationId => (Semantic::InvocationId, 0),
        BuiltIn::TessCoord => (Semantic::TessCoord, 0),
        BuiltIn::PatchVertices => (Semantic::VerticesIn, 0),
        BuiltIn::NumWorkGroups => (Semantic::GridSize, 0),
        BuiltIn::WorkGroupId => (Semantic::BlockId, 0),
        // The last two are computed from it.
        BuiltIn::LocalInvocationId | BuiltIn::GlobalInvocationId | BuiltIn::LocalInvocationIndex => {
            (Semantic::ThreadId, 0)
        }
        _ => return None,
    };
    Some((semantic, index, 0))
}
