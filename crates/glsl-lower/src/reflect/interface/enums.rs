//! OpenGL's enums for interfaces, stages, types and layouts.

use std::ops::BitOrAssign;

use glsl_ir::{Module, Primitive, Spacing, Stage, Winding};
use serde::{Deserialize, Serialize};

use crate::state::{BlendEquation, supports_blending};

macro_rules! kinds {
    ($($name:ident $spelling:literal $value:literal,)*) => {
        /// A list of resources, which OpenGL calls a program interface.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("`", $spelling, "`.")] $name,)*
        }

        impl Kind {
            /// All of them.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// OpenGL's enum for it.
            pub const fn to_gl(self) -> u32 {
                match self {
                    $(Self::$name => $value,)*
                }
            }
        }
    };
}

kinds! {
    Uniform "GL_UNIFORM" 0x92E1,
    UniformBlock "GL_UNIFORM_BLOCK" 0x92E2,
    AtomicCounterBuffer "GL_ATOMIC_COUNTER_BUFFER" 0x92C0,
    ProgramInput "GL_PROGRAM_INPUT" 0x92E3,
    ProgramOutput "GL_PROGRAM_OUTPUT" 0x92E4,
    BufferVariable "GL_BUFFER_VARIABLE" 0x92E5,
    ShaderStorageBlock "GL_SHADER_STORAGE_BLOCK" 0x92E6,
    TransformFeedbackVarying "GL_TRANSFORM_FEEDBACK_VARYING" 0x92F4,
    TransformFeedbackBuffer "GL_TRANSFORM_FEEDBACK_BUFFER" 0x8C8E,
    VertexSubroutine "GL_VERTEX_SUBROUTINE" 0x92E8,
    TessControlSubroutine "GL_TESS_CONTROL_SUBROUTINE" 0x92E9,
    TessEvaluationSubroutine "GL_TESS_EVALUATION_SUBROUTINE" 0x92EA,
    GeometrySubroutine "GL_GEOMETRY_SUBROUTINE" 0x92EB,
    FragmentSubroutine "GL_FRAGMENT_SUBROUTINE" 0x92EC,
    ComputeSubroutine "GL_COMPUTE_SUBROUTINE" 0x92ED,
    VertexSubroutineUniform "GL_VERTEX_SUBROUTINE_UNIFORM" 0x92EE,
    TessControlSubroutineUniform "GL_TESS_CONTROL_SUBROUTINE_UNIFORM" 0x92EF,
    TessEvaluationSubroutineUniform "GL_TESS_EVALUATION_SUBROUTINE_UNIFORM" 0x92F0,
    GeometrySubroutineUniform "GL_GEOMETRY_SUBROUTINE_UNIFORM" 0x92F1,
    FragmentSubroutineUniform "GL_FRAGMENT_SUBROUTINE_UNIFORM" 0x92F2,
    ComputeSubroutineUniform "GL_COMPUTE_SUBROUTINE_UNIFORM" 0x92F3,
}

impl Kind {
    /// The kind that an enum such as `GL_UNIFORM` names.
    pub fn from_gl(value: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.to_gl() == value)
    }

    /// The lists of a stage's subroutines and of its subroutine uniforms, if OpenGL has those.
    pub(super) fn of_subroutines(stage: Stage) -> Option<[Self; 2]> {
        let lists = [
            (Stage::Vertex, [Self::VertexSubroutine, Self::VertexSubroutineUniform]),
            (Stage::TessControl, [Self::TessControlSubroutine, Self::TessControlSubroutineUniform]),
            (Stage::TessEvaluation, [Self::TessEvaluationSubroutine, Self::TessEvaluationSubroutineUniform]),
            (Stage::Geometry, [Self::GeometrySubroutine, Self::GeometrySubroutineUniform]),
            (Stage::Fragment, [Self::FragmentSubroutine, Self::FragmentSubroutineUniform]),
            (Stage::Compute, [Self::ComputeSubroutine, Self::ComputeSubroutineUniform]),
        ];
        lists.into_iter().find_map(|(each, kinds)| (each == stage).then_some(kinds))
    }
}

/// In the order of `GL_VERTEX_SHADER_BIT` and its kin.
const STAGE_BITS: [Stage; 8] = [
    Stage::Vertex,
    Stage::Fragment,
    Stage::Geometry,
    Stage::TessControl,
    Stage::TessEvaluation,
    Stage::Compute,
    Stage::Mesh,
    Stage::Task,
];

/// A set of the stages that OpenGL has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stages(u32);

impl Stages {
    pub(super) fn of(stage: Stage) -> Self {
        Self(STAGE_BITS.iter().position(|&each| each == stage).map_or(0, |bit| 1 << bit))
    }

    /// Whether `stage` is one of them.
    pub fn contains(self, stage: glsl_ir::public::Stage) -> bool {
        self.0 & Self::of(stage.internal()).0 != 0
    }

    /// The set as `GL_VERTEX_SHADER_BIT` and the like.
    pub const fn to_gl(self) -> u32 {
        self.0
    }
}

impl BitOrAssign for Stages {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Runs of types whose enums follow each other, each with its first.
const TYPES: &[(u32, &str)] = &[
    (0x1404, "int uint float"),
    (0x140A, "double"),
    (0x140E, "int64_t uint64_t"),
    (0x8B50, "vec2 vec3 vec4 ivec2 ivec3 ivec4 bool bvec2 bvec3 bvec4 mat2 mat3 mat4"),
    (0x8B5D, "sampler1D sampler2D sampler3D samplerCube sampler1DShadow sampler2DShadow"),
    (0x8B63, "sampler2DRect sampler2DRectShadow mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3"),
    (0x8BE7, "__samplerExternal2DY2YEXT"),
    (0x8D66, "samplerExternalOES"),
    (0x8DC0, "sampler1DArray sampler2DArray samplerBuffer sampler1DArrayShadow sampler2DArrayShadow samplerCubeShadow"),
    (0x8DC6, "uvec2 uvec3 uvec4"),
    (0x8DC9, "isampler1D isampler2D isampler3D isamplerCube isampler2DRect isampler1DArray isampler2DArray"),
    (0x8DD0, "isamplerBuffer usampler1D usampler2D usampler3D usamplerCube usampler2DRect usampler1DArray"),
    (0x8DD7, "usampler2DArray usamplerBuffer"),
    (0x8F46, "dmat2 dmat3 dmat4 dmat2x3 dmat2x4 dmat3x2 dmat3x4 dmat4x2 dmat4x3"),
    (0x8FE0, "int8_t i8vec2 i8vec3 i8vec4 int16_t i16vec2 i16vec3 i16vec4"),
    (0x8FE9, "i64vec2 i64vec3 i64vec4 uint8_t u8vec2 u8vec3 u8vec4 uint16_t u16vec2 u16vec3 u16vec4"),
    (0x8FF5, "u64vec2 u64vec3 u64vec4 float16_t f16vec2 f16vec3 f16vec4 dvec2 dvec3 dvec4"),
    (0x900C, "samplerCubeArray samplerCubeArrayShadow isamplerCubeArray usamplerCubeArray"),
    (0x904C, "image1D image2D image3D image2DRect imageCube imageBuffer"),
    (0x9052, "image1DArray image2DArray imageCubeArray image2DMS image2DMSArray"),
    (0x9057, "iimage1D iimage2D iimage3D iimage2DRect iimageCube iimageBuffer"),
    (0x905D, "iimage1DArray iimage2DArray iimageCubeArray iimage2DMS iimage2DMSArray"),
    (0x9062, "uimage1D uimage2D uimage3D uimage2DRect uimageCube uimageBuffer"),
    (0x9068, "uimage1DArray uimage2DArray uimageCubeArray uimage2DMS uimage2DMSArray"),
    (0x9108, "sampler2DMS isampler2DMS usampler2DMS sampler2DMSArray isampler2DMSArray usampler2DMSArray"),
    (0x91C5, "f16mat2 f16mat3 f16mat4 f16mat2x3 f16mat2x4 f16mat3x2 f16mat3x4 f16mat4x2 f16mat4x3"),
    (0x92DB, "atomic_uint"),
];

/// The enum of a type as GLSL spells it, or `GL_NONE`.
pub(super) fn type_named(name: &str) -> u32 {
    let mut all = TYPES.iter().flat_map(|&(first, names)| names.split(' ').zip(first..));
    all.find(|&(each, _)| each == name).map_or(0, |(_, value)| value)
}

pub(super) fn primitive(primitive: Primitive) -> u32 {
    match primitive {
        Primitive::Points => 0x0000,
        Primitive::Lines => 0x0001,
        Primitive::LineStrip => 0x0003,
        Primitive::Triangles => 0x0004,
        Primitive::TriangleStrip => 0x0005,
        Primitive::Quads => 0x0007,
        Primitive::LinesAdjacency => 0x000A,
        Primitive::TrianglesAdjacency => 0x000C,
        Primitive::Isolines => 0x8E7A,
    }
}

pub(super) fn spacing(spacing: Spacing) -> u32 {
    match spacing {
        Spacing::Equal => 0x0202,
        Spacing::FractionalOdd => 0x8E7B,
        Spacing::FractionalEven => 0x8E7C,
    }
}

pub(super) fn winding(winding: Winding) -> u32 {
    match winding {
        Winding::Clockwise => 0x0900,
        Winding::CounterClockwise => 0x0901,
    }
}

/// In the order of [`BlendEquation::ALL`].
const BLEND_EQUATIONS: [u32; BlendEquation::ALL.len()] = [
    0x9294, 0x9295, 0x9296, 0x9297, 0x9298, 0x9299, 0x929A, 0x929B, 0x929C, 0x929E, 0x92A0, 0x92AD, 0x92AE, 0x92AF,
    0x92B0,
];

impl BlendEquation {
    /// The equation that an enum such as `GL_MULTIPLY` names.
    pub fn from_gl(value: u32) -> Option<Self> {
        BLEND_EQUATIONS.iter().position(|&each| each == value).map(|at| Self::ALL[at])
    }
}

/// The equations that a fragment shader supports.
pub(super) fn blend_equations(module: &Module) -> Vec<u32> {
    let all = BlendEquation::ALL.iter().zip(BLEND_EQUATIONS);
    all.filter(|&(&equation, _)| supports_blending(module, equation)).map(|(_, value)| value).collect()
}
