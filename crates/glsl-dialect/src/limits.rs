//! The limits of an implementation, and the built-in constants: the `gl_Max*` that show limits to a shader, and others.

use crate::Extension::*;
use crate::Scalar;
use crate::available::*;
use crate::constants::CONSTANTS;
use crate::{Availability, NEVER};

macro_rules! limits {
    ($($availability:expr => { $($name:ident $default:literal),* $(,)? })*) => {
        /// One limit of an implementation, named as its `gl_Max*` constant or, if it has none, as its `GL_MAX_*` query.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Limit {
            $($(#[doc = concat!(stringify!($default), " by default.")] $name,)*)*
        }

        const COUNT: usize = [$($($default,)*)*].len();
        const DEFAULTS: [i32; COUNT] = [$($($default,)*)*];

        impl Limit {
            /// The limit of this name, such as `MaxDrawBuffers`.
            pub fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($(stringify!($name) => Some(Self::$name),)*)*
                    _ => None,
                }
            }

            /// Where a shader can read it.
            fn availability(self) -> Availability {
                match self {
                    $($(Self::$name)|* => $availability,)*
                }
            }
        }
    };
}

// The defaults are those of Mesa's llvmpipe.
limits! {
    ALWAYS => {
        MaxVertexAttribs 16, MaxDrawBuffers 8,
        MaxTextureImageUnits 32, MaxVertexTextureImageUnits 32, MaxCombinedTextureImageUnits 192,
    }
    desktop(110) => { MaxVertexUniformComponents 16384, MaxFragmentUniformComponents 16384, MaxVaryingFloats 128 }
    COMPATIBILITY => { MaxLights 8, MaxClipPlanes 8, MaxTextureUnits 8, MaxTextureCoords 8 }
    since(410, 100) => { MaxVertexUniformVectors 4096, MaxFragmentUniformVectors 4096 }
    since(410, 100).es_until(300) => { MaxVaryingVectors 32 }
    since(NEVER, 300) => { MaxVertexOutputVectors 32, MaxFragmentInputVectors 32 }
    DUAL_SOURCE => { MaxDualSourceDrawBuffers 1 }
    V130.or(&[ArbShadingLanguage420pack]) => { MinProgramTexelOffset -32, MaxProgramTexelOffset 31 }
    desktop(130) => { MaxVaryingComponents 128 }
    CLIP_DISTANCES => { MaxClipDistances 8 }
    CULL_DISTANCES => { MaxCullDistances 8, MaxCombinedClipAndCullDistances 8 }
    desktop(150) => { MaxVertexOutputComponents 128, MaxFragmentInputComponents 128, MaxGeometryVaryingComponents 128 }
    GEOMETRY_SHADERS => {
        MaxGeometryInputComponents 128, MaxGeometryOutputComponents 128, MaxGeometryTextureImageUnits 32,
        MaxGeometryOutputVertices 1024, MaxGeometryTotalOutputComponents 1024, MaxGeometryUniformComponents 16384,
    }
    TESSELLATION => {
        MaxPatchVertices 32, MaxTessGenLevel 64, MaxTessPatchComponents 128, MaxTessControlTotalOutputComponents 4096,
        MaxTessControlInputComponents 128, MaxTessControlOutputComponents 128,
        MaxTessControlTextureImageUnits 32, MaxTessControlUniformComponents 16384,
        MaxTessEvaluationInputComponents 128, MaxTessEvaluationOutputComponents 128,
        MaxTessEvaluationTextureImageUnits 32, MaxTessEvaluationUniformComponents 16384,
    }
    VIEWPORTS => { MaxViewports 16 }
    COUNTERS => {
        MaxVertexAtomicCounters 4096, MaxFragmentAtomicCounters 4096, MaxCombinedAtomicCounters 4096,
        MaxAtomicCounterBindings 16,
    }
    since(420, 320).or(&[ArbShaderAtomicCounters, ExtGeometryShader, OesGeometryShader]) => {
        MaxGeometryAtomicCounters 4096,
    }
    since(420, 320).or(&[ArbShaderAtomicCounters, ExtTessellationShader, OesTessellationShader]) => {
        MaxTessControlAtomicCounters 4096, MaxTessEvaluationAtomicCounters 4096,
    }
    since(420, 310) => {
        MaxVertexAtomicCounterBuffers 16, MaxFragmentAtomicCounterBuffers 16, MaxCombinedAtomicCounterBuffers 80,
        MaxAtomicCounterBufferSize 16384,
    }
    since(420, 320).or(&[ExtGeometryShader, OesGeometryShader]) => { MaxGeometryAtomicCounterBuffers 16 }
    since(420, 320).or(&[ExtTessellationShader, OesTessellationShader]) => {
        MaxTessControlAtomicCounterBuffers 16, MaxTessEvaluationAtomicCounterBuffers 16,
    }
    IMAGES => {
        MaxImageUnits 192, MaxVertexImageUniforms 32, MaxFragmentImageUniforms 32, MaxCombinedImageUniforms 192,
    }
    DESKTOP_IMAGES => { MaxCombinedImageUnitsAndFragmentOutputs 280, MaxImageSamples 4 }
    since(420, 320).or(&[ArbShaderImageLoadStore, ExtGeometryShader, OesGeometryShader]) => {
        MaxGeometryImageUniforms 32,
    }
    since(420, 320).or(&[ArbShaderImageLoadStore, ExtTessellationShader, OesTessellationShader]) => {
        MaxTessControlImageUniforms 32, MaxTessEvaluationImageUniforms 32,
    }
    COMPUTE_SHADERS => {
        MaxComputeUniformComponents 16384, MaxComputeTextureImageUnits 32, MaxComputeImageUniforms 32,
        MaxComputeAtomicCounters 4096, MaxComputeAtomicCounterBuffers 16,
    }
    since(430, 310).or(&[ArbEs31Compatibility]) => { MaxCombinedShaderOutputResources 280 }
    ENHANCED_LAYOUTS => {
        MaxTransformFeedbackBuffers 4, MaxTransformFeedbackInterleavedComponents 64,
    }
    since(450, 320).or(&[OesSampleVariables, ArbEs31Compatibility]) => { MaxSamples 4 }
    NOWHERE => {
        MaxComputeWorkGroupCountX 65535, MaxComputeWorkGroupCountY 65535, MaxComputeWorkGroupCountZ 65535,
        MaxComputeWorkGroupSizeX 1024, MaxComputeWorkGroupSizeY 1024, MaxComputeWorkGroupSizeZ 1024,
        MaxComputeWorkGroupInvocations 1024, MaxComputeSharedMemorySize 32768,
        MinProgramTextureGatherOffset -32, MaxProgramTextureGatherOffset 31,
        MaxVertexStreams 4, MaxGeometryShaderInvocations 32, MaxUniformLocations 81920,
        MaxUniformBufferBindings 90, MaxUniformBlockSize 65536, MaxStageUniformBlocks 15, MaxCombinedUniformBlocks 90,
        MaxShaderStorageBufferBindings 80, MaxShaderStorageBlockSize 134217728,
        MaxStageShaderStorageBlocks 16, MaxCombinedShaderStorageBlocks 80,
        MaxTransformFeedbackSeparateComponents 64,
    }
    // llvmpipe's OpenGL has no meshes, so these hold nothing back until they are set.
    NOWHERE => {
        MaxMeshOutputVertices 2147483647, MaxMeshOutputPrimitives 2147483647,
        MaxMeshWorkGroupSizeX 2147483647, MaxMeshWorkGroupSizeY 2147483647, MaxMeshWorkGroupSizeZ 2147483647,
        MaxTaskWorkGroupSizeX 2147483647, MaxTaskWorkGroupSizeY 2147483647, MaxTaskWorkGroupSizeZ 2147483647,
    }
    NOWHERE => { MaxSubroutines 256, MaxSubroutineUniformLocations 1024 }
}

/// The value of every [`Limit`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits([i32; COUNT]);

impl Default for Limits {
    fn default() -> Self {
        Self(DEFAULTS)
    }
}

impl Limits {
    /// The value of one limit.
    pub fn get(&self, limit: Limit) -> i32 {
        self.0[limit as usize]
    }

    /// Changes one limit.
    pub fn set(&mut self, limit: Limit, value: i32) {
        self.0[limit as usize] = value;
    }

    /// A limit on a number of things, which no negative value can be.
    #[doc(hidden)]
    pub fn count(&self, limit: Limit) -> u32 {
        self.get(limit).try_into().unwrap_or(0)
    }
}

/// A built-in constant: an integer, or a vector of them.
#[derive(Clone, Debug)]
pub struct NamedConstant {
    /// Its components.
    pub values: Vec<i32>,
    /// Their type.
    pub scalar: Scalar,
    /// Whether it is `mediump`, where that has a meaning.
    pub is_mediump: bool,
    /// Where it exists.
    pub availability: Availability,
}

impl NamedConstant {
    /// The constant `name`, if some dialect has it.
    pub fn find(name: &str, limits: &Limits) -> Option<Self> {
        use Limit::*;
        let shown = |shown: &[Limit], availability| {
            let values = shown.iter().map(|&limit| limits.get(limit)).collect();
            Some(Self { values, scalar: Scalar::I32, is_mediump: shown.len() == 1, availability })
        };
        match name.strip_prefix("gl_")? {
            "MaxComputeWorkGroupCount" => shown(
                &[MaxComputeWorkGroupCountX, MaxComputeWorkGroupCountY, MaxComputeWorkGroupCountZ],
                COMPUTE_SHADERS,
            ),
            "MaxComputeWorkGroupSize" => {
                shown(&[MaxComputeWorkGroupSizeX, MaxComputeWorkGroupSizeY, MaxComputeWorkGroupSizeZ], COMPUTE_SHADERS)
            }
            "MaxDualSourceDrawBuffersEXT" => shown(&[MaxDualSourceDrawBuffers], DUAL_SOURCE),
            other if let Some(limit) = Limit::from_name(other) => shown(&[limit], limit.availability()),
            other => CONSTANTS.iter().find_map(|&(availability, scalar, rows)| {
                let &(_, value) = rows.iter().find(|row| row.0 == other)?;
                Some(Self { values: vec![value], scalar, is_mediump: false, availability })
            }),
        }
    }
}
