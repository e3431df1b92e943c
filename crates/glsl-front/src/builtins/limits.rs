//! The limits of an implementation, and the `gl_Max*` constants that show them to a shader.

use glsl_ir::{Constant, Flags, Module, Scalar, Type};
use glsl_syntax::Extension::*;
use glsl_syntax::NEVER;

use super::scope::*;
use super::{Declared, Environment, Missing};

macro_rules! limits {
    ($($scope:expr => { $($name:ident $default:literal),* $(,)? })*) => {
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
            fn scope(self) -> Scope {
                match self {
                    $($(Self::$name)|* => $scope,)*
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
    Scope::new(glsl_syntax::Availability::since(410, 100).es_until(300)) => { MaxVaryingVectors 32 }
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
    desktop(420).or(&[ArbShaderImageLoadStore]) => { MaxCombinedImageUnitsAndFragmentOutputs 280, MaxImageSamples 4 }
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
    desktop(440).or(&[ArbEnhancedLayouts]) => {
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
    }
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
    pub(crate) fn count(&self, limit: Limit) -> u32 {
        self.get(limit).try_into().unwrap_or(0)
    }
}

/// The constant `name`.
pub(super) fn declare(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    use Limit::*;
    let (limits, scope): (&[Limit], Scope) = match name.strip_prefix("gl_").ok_or(Missing::Unknown)? {
        "MaxComputeWorkGroupCount" => {
            (&[MaxComputeWorkGroupCountX, MaxComputeWorkGroupCountY, MaxComputeWorkGroupCountZ], COMPUTE_SHADERS)
        }
        "MaxComputeWorkGroupSize" => {
            (&[MaxComputeWorkGroupSizeX, MaxComputeWorkGroupSizeY, MaxComputeWorkGroupSizeZ], COMPUTE_SHADERS)
        }
        "MaxDualSourceDrawBuffersEXT" => (&[MaxDualSourceDrawBuffers], DUAL_SOURCE),
        other => {
            let limit = Limit::from_name(other).ok_or(Missing::Unknown)?;
            (&[limit], limit.scope())
        }
    };
    require(scope, env)?;
    let bits = limits.iter().map(|&limit| u64::from(env.limits.get(limit) as u32)).collect();
    let constant = module.constant(Constant { ty: Type::vector(Scalar::I32, limits.len() as u8), bits });
    module.exprs[constant].flags = env.precision(if limits.len() == 1 { Flags::MEDIUMP } else { Flags::HIGHP });
    Ok(Declared::Constant(constant))
}
