//! What SPIR-V makes of each built-in input and output.

use glsl_ir::{BuiltIn, Stage, StageTraits, Storage};
use spirv::Capability;

use super::Writer;
use super::capabilities::{EXPLICIT_VERTICES, NEVER, Need};
use super::code::Id;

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

/// What a shader that uses a built-in must declare.
#[derive(Clone, Copy)]
enum Needs {
    Nothing,
    Always(Capability),
    /// The capability from SPIR-V 1.3 on, and before that what `GL_ARB_shader_ballot` has.
    Subgroups(Capability),
    /// This extension, which has no capability.
    Extension(&'static str),
    /// It depends on the stage, the direction and the target.
    Ask(fn(&Writer<'_>, Storage) -> Option<Capability>),
}

macro_rules! table {
    (
        native { $($name:ident $(as $spirv:ident)? $(: $needs:expr)?;)* }
        others { $($($other:ident)|+ => $meaning:expr;)* }
    ) => {
        pub(super) fn meaning(built_in: BuiltIn) -> Meaning {
            match built_in {
                $(BuiltIn::$name => Meaning::Native(table!(@name $($spirv)? $name)),)*
                $($(BuiltIn::$other)|+ => $meaning,)*
            }
        }

        fn needs(built_in: BuiltIn) -> Needs {
            use Capability::*;
            use Needs::*;
            match built_in {
                $(BuiltIn::$name => [$($needs,)? Nothing][0],)*
                $($(BuiltIn::$other)|+)|* => Nothing,
            }
        }
    };
    (@name $first:ident $($second:ident)?) => { spirv::BuiltIn::$first };
}

// A native row reads: the built-in, SPIR-V's name for it if that differs, and what it needs.
table! {
    native {
        VertexId; InstanceId; VertexIndex; InstanceIndex;
        BaseVertex: Always(DrawParameters);
        BaseInstance: Always(DrawParameters);
        DrawId as DrawIndex: Always(DrawParameters);
        ViewIndex: Always(MultiView);

        Position; InvocationId; PatchVertices; TessCoord; TessLevelOuter; TessLevelInner;
        PointSize: Ask(point_size);
        ClipDistance: Always(ClipDistance);
        CullDistance: Always(CullDistance);
        PrimitiveId: Ask(|writer, _| writer.module.stage.has(StageTraits::FRAGMENTS).then_some(Geometry));
        Layer: Ask(|writer, storage| layered(writer, storage, ShaderLayer, Geometry));
        ViewportIndex: Ask(|writer, storage| layered(writer, storage, ShaderViewportIndex, MultiViewport));

        FragCoord; FrontFacing; PointCoord; SampleMask; HelperInvocation; FragDepth;
        SampleId: Always(SampleRateShading);
        SamplePosition: Always(SampleRateShading);
        FragStencilRef as FragStencilRefEXT: Always(StencilExportEXT);
        PrimitiveShadingRate as PrimitiveShadingRateKHR: Always(FragmentShadingRateKHR);
        ShadingRate as ShadingRateKHR: Always(FragmentShadingRateKHR);

        NumWorkGroups as NumWorkgroups; WorkGroupId as WorkgroupId; WorkGroupSize as WorkgroupSize;
        LocalInvocationId; GlobalInvocationId; LocalInvocationIndex;

        NumSubgroups: Subgroups(GroupNonUniform);
        SubgroupId: Subgroups(GroupNonUniform);
        SubgroupSize: Subgroups(GroupNonUniform);
        SubgroupInvocationId as SubgroupLocalInvocationId: Subgroups(GroupNonUniform);
        SubgroupEqMask: Subgroups(GroupNonUniformBallot);
        SubgroupGeMask: Subgroups(GroupNonUniformBallot);
        SubgroupGtMask: Subgroups(GroupNonUniformBallot);
        SubgroupLeMask: Subgroups(GroupNonUniformBallot);
        SubgroupLtMask: Subgroups(GroupNonUniformBallot);

        PointIndices as PrimitivePointIndicesEXT; LineIndices as PrimitiveLineIndicesEXT;
        TriangleIndices as PrimitiveTriangleIndicesEXT; CullPrimitive as CullPrimitiveEXT;

        LaunchId as LaunchIdKHR; LaunchSize as LaunchSizeKHR; InstanceCustomIndex as InstanceCustomIndexKHR;
        GeometryIndex as RayGeometryIndexKHR; WorldRayOrigin as WorldRayOriginKHR; WorldRayDirection as WorldRayDirectionKHR;
        ObjectRayOrigin as ObjectRayOriginKHR; ObjectRayDirection as ObjectRayDirectionKHR;
        RayTmin as RayTminKHR; RayTmax as RayTmaxKHR; IncomingRayFlags as IncomingRayFlagsKHR; HitKind as HitKindKHR;
        ObjectToWorld as ObjectToWorldKHR; WorldToObject as WorldToObjectKHR;
        CullMask as CullMaskKHR: Always(RayCullMaskKHR);
        HitTriangleVertexPositions as HitTriangleVertexPositionsKHR: Always(RayTracingPositionFetchKHR);
        CurrentRayTime as CurrentRayTimeNV: Always(RayTracingMotionBlurNV);

        DeviceIndex: Always(DeviceGroup);
        ViewId as ViewIndex: Always(MultiView);
        FragSize as FragSizeEXT: Always(FragmentDensityEXT);
        FragInvocationCount as FragInvocationCountEXT: Always(FragmentDensityEXT);
        BaryCoord as BaryCoordKHR: Always(FragmentBarycentricKHR);
        BaryCoordNoPersp as BaryCoordNoPerspKHR: Always(FragmentBarycentricKHR);
        BaryCoordNoPerspAmd as BaryCoordNoPerspAMD: Extension(EXPLICIT_VERTICES);
        BaryCoordNoPerspCentroidAmd as BaryCoordNoPerspCentroidAMD: Extension(EXPLICIT_VERTICES);
        BaryCoordNoPerspSampleAmd as BaryCoordNoPerspSampleAMD: Extension(EXPLICIT_VERTICES);
        BaryCoordSmoothAmd as BaryCoordSmoothAMD: Extension(EXPLICIT_VERTICES);
        BaryCoordSmoothCentroidAmd as BaryCoordSmoothCentroidAMD: Extension(EXPLICIT_VERTICES);
        BaryCoordSmoothSampleAmd as BaryCoordSmoothSampleAMD: Extension(EXPLICIT_VERTICES);
        BaryCoordPullModelAmd as BaryCoordPullModelAMD: Extension(EXPLICIT_VERTICES);
    }
    others {
        FragColor | FragData => Meaning::Color(0);
        SecondaryFragColor | SecondaryFragData => Meaning::Color(1);
        BoundingBox => Meaning::Hint;
        LastFragData | Vertex | Normal | FogCoord | Color | SecondaryColor | MultiTexCoord0 | MultiTexCoord1
        | MultiTexCoord2 | MultiTexCoord3 | MultiTexCoord4 | MultiTexCoord5 | MultiTexCoord6 | MultiTexCoord7
        | FrontColor | BackColor | FrontSecondaryColor | BackSecondaryColor | TexCoord | FogFragCoord
        | ClipVertex | LastFragColor => Meaning::Missing;
    }
}

fn point_size(writer: &Writer<'_>, _: Storage) -> Option<Capability> {
    let stage = writer.module.stage;
    if stage.has(StageTraits::PATCHES) {
        Some(Capability::TessellationPointSize)
    } else {
        (stage == Stage::Geometry).then_some(Capability::GeometryPointSize)
    }
}

/// A layer or viewport needs `early` as an output before the geometry stage, and otherwise `usual`.
fn layered(writer: &Writer<'_>, storage: Storage, early: Capability, usual: Capability) -> Option<Capability> {
    Some(match storage == Storage::Output && writer.module.stage != Stage::Geometry {
        true if writer.module.stage == Stage::Mesh => return None,
        true if writer.is_at_least(5) => early,
        true => Capability::ShaderViewportIndexLayerEXT,
        false => usual,
    })
}

impl Writer<'_> {
    /// Whether the target has the built-in.
    pub(super) fn has_built_in(&self, built_in: BuiltIn) -> bool {
        let is_opengl_only =
            matches!(built_in, BuiltIn::VertexId | BuiltIn::InstanceId) && self.module.stage == Stage::Vertex;
        let is_recent = matches!(built_in, BuiltIn::NumSubgroups | BuiltIn::SubgroupId);
        let is_lacking = is_opengl_only && self.options.vulkan || is_recent && !self.is_at_least(3);
        !is_lacking && meaning(built_in) != Meaning::Missing
    }

    /// Declares what a built-in needs, if `user` is written.
    pub(super) fn require_built_in(&mut self, user: Id, built_in: Option<BuiltIn>, storage: Storage) {
        let capability = match built_in.map_or(Needs::Nothing, needs) {
            Needs::Nothing => None,
            Needs::Extension(name) => return self.need(user, Need::Extension(name, NEVER)),
            Needs::Subgroups(_) if !self.is_at_least(3) => Some(Capability::SubgroupBallotKHR),
            Needs::Always(capability) | Needs::Subgroups(capability) => Some(capability),
            Needs::Ask(ask) => ask(self, storage),
        };
        if let Some(capability) = capability {
            self.require(user, capability);
        }
    }
}
