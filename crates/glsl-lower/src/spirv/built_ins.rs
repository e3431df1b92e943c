//! What SPIR-V makes of each built-in input and output.

use glsl_ir::{BuiltIn, Member, Stage, Storage};
use spirv::Capability;

use super::Writer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Native(spirv::BuiltIn),
    /// The fragment output at location 0 that has this index.
    Color(u32),
    /// A hint to the driver, which is a private variable here.
    Hint,
    /// Part of the compatibility profile, or something else that SPIR-V lacks.
    Missing,
}

pub(super) fn meaning(built_in: BuiltIn) -> Meaning {
    use BuiltIn::*;
    macro_rules! table {
        (same { $($same:ident)* } renamed { $($old:ident $new:ident,)* } $($rest:tt)*) => {
            match built_in {
                $($same => Meaning::Native(spirv::BuiltIn::$same),)*
                $($old => Meaning::Native(spirv::BuiltIn::$new),)*
                $($rest)*
            }
        };
    }
    table! {
        same {
            VertexId InstanceId VertexIndex InstanceIndex BaseVertex BaseInstance ViewIndex Position PointSize
            ClipDistance CullDistance PrimitiveId InvocationId Layer ViewportIndex PatchVertices TessCoord
            TessLevelOuter TessLevelInner FragCoord FrontFacing PointCoord SampleId SamplePosition SampleMask
            HelperInvocation FragDepth LocalInvocationId GlobalInvocationId LocalInvocationIndex NumSubgroups SubgroupId
            SubgroupSize SubgroupEqMask SubgroupGeMask SubgroupGtMask SubgroupLeMask SubgroupLtMask
        }
        renamed {
            DrawId DrawIndex, FragStencilRef FragStencilRefEXT, NumWorkGroups NumWorkgroups, WorkGroupId WorkgroupId,
            WorkGroupSize WorkgroupSize, SubgroupInvocationId SubgroupLocalInvocationId,
        }
        FragColor | FragData => Meaning::Color(0),
        SecondaryFragColor | SecondaryFragData => Meaning::Color(1),
        BoundingBox => Meaning::Hint,
        LastFragData | Vertex | Normal | FogCoord | Color | SecondaryColor | MultiTexCoord0 | MultiTexCoord1
        | MultiTexCoord2 | MultiTexCoord3 | MultiTexCoord4 | MultiTexCoord5 | MultiTexCoord6 | MultiTexCoord7
        | FrontColor | BackColor | FrontSecondaryColor | BackSecondaryColor | TexCoord | FogFragCoord
        | ClipVertex => Meaning::Missing,
    }
}

/// Whether a member of an input or output block is a member in SPIR-V too.
pub(super) fn is_kept(member: &Member) -> bool {
    member.decorations.built_in.is_none_or(|built_in| meaning(built_in) != Meaning::Missing)
}

impl Writer<'_> {
    /// Whether the target has the built-in.
    pub(super) fn has_built_in(&self, built_in: BuiltIn) -> bool {
        match built_in {
            BuiltIn::VertexId | BuiltIn::InstanceId => !self.options.vulkan,
            BuiltIn::NumSubgroups | BuiltIn::SubgroupId => self.is_at_least(3),
            _ => meaning(built_in) != Meaning::Missing,
        }
    }

    /// What a shader that uses the built-in must declare.
    pub(super) fn built_in_capability(&self, built_in: BuiltIn, storage: Storage) -> Option<Capability> {
        use BuiltIn::*;
        let stage = self.module.stage;
        let is_early_output = storage == Storage::Output && stage != Stage::Geometry;
        Some(match built_in {
            BaseVertex | BaseInstance | DrawId => Capability::DrawParameters,
            ViewIndex => Capability::MultiView,
            PointSize if stage == Stage::Geometry => Capability::GeometryPointSize,
            PointSize if stage != Stage::Vertex => Capability::TessellationPointSize,
            ClipDistance => Capability::ClipDistance,
            CullDistance => Capability::CullDistance,
            PrimitiveId if stage == Stage::Fragment => Capability::Geometry,
            Layer | ViewportIndex if is_early_output && !self.is_at_least(5) => Capability::ShaderViewportIndexLayerEXT,
            Layer if is_early_output => Capability::ShaderLayer,
            ViewportIndex if is_early_output => Capability::ShaderViewportIndex,
            Layer => Capability::Geometry,
            ViewportIndex => Capability::MultiViewport,
            SampleId | SamplePosition => Capability::SampleRateShading,
            FragStencilRef => Capability::StencilExportEXT,
            _ if built_in < NumSubgroups || built_in > SubgroupLtMask => return None,
            _ if !self.is_at_least(3) => Capability::SubgroupBallotKHR,
            NumSubgroups | SubgroupId | SubgroupSize | SubgroupInvocationId => Capability::GroupNonUniform,
            _ => Capability::GroupNonUniformBallot,
        })
    }
}
