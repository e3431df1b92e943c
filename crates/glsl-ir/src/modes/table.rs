//! The table of modes.

use glsl_dialect::Extension::*;
use glsl_dialect::Limit::*;
use glsl_dialect::Site::*;
use glsl_dialect::available::*;
use glsl_dialect::stage::*;
use glsl_dialect::{Availability, Scope};

use super::Sets::{self, *};
use super::Shape::{self, *};
use super::{DepthLayout, DerivativeGroup, Interlock, Primitive, Row, Spacing, Spelling, StencilLayout, Winding};

macro_rules! modes {
    ($($(#[$doc:meta])* $name:ident $text:literal, $shape:expr, $noun:literal {
        $($($word:literal)|+ $site:ident $scope:expr => $sets:expr;)*
        $(needed by $needing:expr, $advice:literal;)*
    })*) => {
        named_enum! {
            /// A layout qualifier that belongs to the shader and to no variable, by its name in IR text.
            Mode { $($(#[$doc])* $name $text,)* }
        }

        pub(super) static ROWS: &[Row] = &[$(Row {
            shape: $shape,
            noun: $noun,
            needed: &[$(($needing, $advice)),*],
        }),*];

        /// For each mode, the stages that have any of its spellings.
        pub(super) static STAGES: &[Stages] = &[$(0 $(| $scope.stages)*),*];

        pub(super) static SPELLINGS: &[Spelling] = &[$($($(
            Spelling { mode: Mode::$name, word: $word, site: $site, scope: $scope, sets: $sets },
        )+)*)*];
    };
}

const fn always(stages: Stages) -> Scope {
    ALWAYS.only(stages)
}

const fn counts(least: u32, most: glsl_dialect::Limit) -> Sets {
    Number { least, most: Some(most) }
}

const ID: Sets = Number { least: 0, most: None };
const POSITIVE: Sets = Number { least: 1, most: None };
const EARLY_AND_LATE: Scope = with(&[AmdShaderEarlyAndLateFragmentTests]).only(FRAGMENT);
const QUAD_CONTROL: Availability = with(&[ExtShaderQuadControl]);
const PRIMITIVE: Shape = NamedWord(Primitive::NAMES);

// A row reads: variant, name and shape in IR text, and what messages call it. Each line inside gives some of its layout
// qualifiers, the declaration that they stand on, where they exist, and what they set. Then come the stages that need it.
// IR text lists the modes in this order.
modes! {
    /// The size of a workgroup; the default where an axis is specialized.
    LocalSize "local_size", Triple, "workgroup size" {
        "local_size_x" AllInputs always(COMPUTE) => Axis(0, MaxComputeWorkGroupSizeX);
        "local_size_x" AllInputs always(TASK) => Axis(0, MaxTaskWorkGroupSizeX);
        "local_size_x" AllInputs always(MESH) => Axis(0, MaxMeshWorkGroupSizeX);
        "local_size_y" AllInputs always(COMPUTE) => Axis(1, MaxComputeWorkGroupSizeY);
        "local_size_y" AllInputs always(TASK) => Axis(1, MaxTaskWorkGroupSizeY);
        "local_size_y" AllInputs always(MESH) => Axis(1, MaxMeshWorkGroupSizeY);
        "local_size_z" AllInputs always(COMPUTE) => Axis(2, MaxComputeWorkGroupSizeZ);
        "local_size_z" AllInputs always(TASK) => Axis(2, MaxTaskWorkGroupSizeZ);
        "local_size_z" AllInputs always(MESH) => Axis(2, MaxMeshWorkGroupSizeZ);
        // Vulkan's compilers take a workgroup of one.
        needed by ALWAYS.opengl_only().only(WORKGROUP), "its workgroup size, as in `layout(local_size_x = 64) in;`";
    }
    /// A geometry shader's input, or the tessellator's domain.
    InputPrimitive "input_primitive", PRIMITIVE, "input primitive" {
        "points" | "lines" | "lines_adjacency" | "triangles_adjacency" AllInputs always(GEOMETRY) => Word("");
        "triangles" AllInputs always(GEOMETRY | EVALUATION) => Word("");
        "quads" | "isolines" AllInputs always(EVALUATION) => Word("");
        needed by always(GEOMETRY), "its input primitive, as in `layout(triangles) in;`";
        needed by always(EVALUATION), "its domain, as in `layout(triangles) in;`";
    }
    OutputPrimitive "output_primitive", PRIMITIVE, "output primitive" {
        "points" | "line_strip" | "triangle_strip" AllOutputs always(GEOMETRY) => Word("");
        "points" | "lines" | "triangles" AllOutputs always(MESH) => Word("");
        needed by always(MESH), "its output primitive, as in `layout(triangles) out;`";
        needed by always(GEOMETRY), "its output primitive, as in `layout(triangle_strip) out;`";
    }
    LocalSizeXId "local_size_x_id", Single, "workgroup size" {
        "local_size_x_id" AllInputs VULKAN.only(WORKGROUP) => ID;
    }
    LocalSizeYId "local_size_y_id", Single, "workgroup size" {
        "local_size_y_id" AllInputs VULKAN.only(WORKGROUP) => ID;
    }
    LocalSizeZId "local_size_z_id", Single, "workgroup size" {
        "local_size_z_id" AllInputs VULKAN.only(WORKGROUP) => ID;
    }
    OutputVertices "output_vertices", Single, "number of output vertices" {
        "vertices" AllOutputs always(CONTROL) => counts(1, MaxPatchVertices);
        "max_vertices" AllOutputs always(GEOMETRY) => counts(0, MaxGeometryOutputVertices);
        "max_vertices" AllOutputs always(MESH) => counts(1, MaxMeshOutputVertices);
        needed by always(CONTROL), "its patch size, as in `layout(vertices = 3) out;`";
        needed by always(GEOMETRY | MESH), "its most vertices, as in `layout(max_vertices = 3) out;`";
    }
    Invocations "invocations", Single, "number of invocations" {
        "invocations" AllInputs since(400, 310).or(&[ArbGpuShader5]).only(GEOMETRY)
            => counts(1, MaxGeometryShaderInvocations);
    }
    Spacing "spacing", BareWord(Spacing::NAMES), "vertex spacing" {
        "equal_spacing" | "fractional_even_spacing" | "fractional_odd_spacing" AllInputs always(EVALUATION) => Word("");
    }
    Winding "winding", BareWord(Winding::NAMES), "vertex order" {
        "cw" | "ccw" AllInputs always(EVALUATION) => Word("");
    }
    Depth "depth", BareWord(DepthLayout::NAMES), "layout of `gl_FragDepth`" {
        "depth_any" | "depth_greater" | "depth_less" | "depth_unchanged" FragDepth always(FRAGMENT) => Word("");
    }
    PointMode "point_mode", Switch, "point mode" { "point_mode" AllInputs always(EVALUATION) => On; }
    EarlyFragmentTests "early_fragment_tests", Switch, "order of tests" {
        "early_fragment_tests" AllInputs IMAGES.only(FRAGMENT) => On;
    }
    OriginUpperLeft "origin_upper_left", Switch, "origin" {
        "origin_upper_left" FragCoord COORDINATE_CONVENTIONS.only(FRAGMENT) => On;
    }
    PixelCenterInteger "pixel_center_integer", Switch, "pixel centre" {
        "pixel_center_integer" FragCoord COORDINATE_CONVENTIONS.only(FRAGMENT) => On;
    }
    BlendSupport "blend_support", Strings, "blend equation" {
        "blend_support_multiply" | "blend_support_screen" | "blend_support_overlay"
        | "blend_support_darken" | "blend_support_lighten" | "blend_support_colordodge"
        | "blend_support_colorburn" | "blend_support_hardlight" | "blend_support_softlight"
        | "blend_support_difference" | "blend_support_exclusion" | "blend_support_hsl_hue"
        | "blend_support_hsl_saturation" | "blend_support_hsl_color" | "blend_support_hsl_luminosity"
        | "blend_support_all_equations"
            AllOutputs es(320).or(&[KhrBlendEquationAdvanced]).only(FRAGMENT) => Word("blend_support_");
    }
    /// A transform feedback buffer and its stride. GLSL spells it with the [layout qualifiers](crate::Layout) of outputs.
    XfbStride "xfb_stride", Pairs, "stride" {}
    OutputPrimitives "output_primitives", Single, "number of output primitives" {
        "max_primitives" AllOutputs always(MESH) => counts(1, MaxMeshOutputPrimitives);
        needed by always(MESH), "its most primitives, as in `layout(max_primitives = 1) out;`";
    }
    /// Which invocations of a workgroup form a quad.
    DerivativeGroup "derivative_group", NamedWord(DerivativeGroup::NAMES), "derivative group" {
        "derivative_group_quadsKHR" | "derivative_group_linearKHR"
            AllInputs COMPUTE_DERIVATIVES.only(WORKGROUP) => Word("derivative_group_");
    }
    Interlock "interlock", BareWord(Interlock::NAMES), "interlock" {
        "pixel_interlock_ordered" | "pixel_interlock_unordered" | "sample_interlock_ordered" | "sample_interlock_unordered"
            AllInputs INTERLOCKS.only(FRAGMENT) => Word("");
    }
    PostDepthCoverage "post_depth_coverage", Switch, "coverage" {
        "post_depth_coverage" AllInputs with(&[ArbPostDepthCoverage, ExtPostDepthCoverage]).only(FRAGMENT) => On;
    }
    EarlyAndLateTests "early_and_late_fragment_tests", Switch, "order of tests" {
        "early_and_late_fragment_tests_amd" AllInputs EARLY_AND_LATE => On;
    }
    FrontStencil "front_stencil", NamedWord(StencilLayout::FRONT), "layout of `gl_FragStencilRefARB`" {
        "stencil_ref_unchanged_front_amd" | "stencil_ref_greater_front_amd" | "stencil_ref_less_front_amd"
            FragStencilRef EARLY_AND_LATE => Word("stencil_ref_");
    }
    BackStencil "back_stencil", NamedWord(StencilLayout::BACK), "layout of `gl_FragStencilRefARB`" {
        "stencil_ref_unchanged_back_amd" | "stencil_ref_greater_back_amd" | "stencil_ref_less_back_amd"
            FragStencilRef EARLY_AND_LATE => Word("stencil_ref_");
    }
    FullQuads "full_quads", Switch, "quad control" { "full_quads" AllInputs QUAD_CONTROL.only(FRAGMENT) => On; }
    QuadDerivatives "quad_derivatives", Switch, "quad control" {
        "quad_derivatives" AllInputs QUAD_CONTROL.only(FRAGMENT | WORKGROUP) => On;
    }
    Views "num_views", Single, "number of views" { "num_views" AllInputs with(&[OvrMultiview]).only(VERTEX) => POSITIVE; }
    PrimitiveCulling "primitive_culling", Switch, "culling of primitives" {
        "primitive_culling" Alone with(&[ExtRayFlagsPrimitiveCulling]).scope() => On;
    }
    /// This mode and the next are `[[attributes]]` of `main`.
    MaximalReconvergence "maximally_reconverges", Switch, "reconvergence" {
        "maximally_reconverges" EntryPoint with(&[ExtMaximalReconvergence]).scope() => On;
    }
    SubgroupUniformControlFlow "subgroup_uniform_control_flow", Switch, "reconvergence" {
        "subgroup_uniform_control_flow" EntryPoint with(&[ExtSubgroupUniformControlFlow]).scope() => On;
    }
    /// This mode and the next are declarations of `gl_EnableOpacityMicromapEXT`: as true, or with a `constant_id`.
    OpacityMicromap "opacity_micromap", Switch, "`gl_EnableOpacityMicromapEXT`" {}
    OpacityMicromapId "opacity_micromap_id", Single, "`gl_EnableOpacityMicromapEXT`" {}
    /// This mode and the next are pragmas.
    VulkanMemoryModel "use_vulkan_memory_model", Switch, "memory model" {}
    StorageBufferClass "use_storage_buffer", Switch, "class of buffers" {}
}
