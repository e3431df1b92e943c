//! The limits of a device, as Khronos's tools name them.

use crate::{Resource, Resources};

/// A limit's name, and its default in shaderc and in glslang. The order is that of `shaderc_limit`.
#[rustfmt::skip]
pub const LIMITS: &[(&str, i32, i32)] = &[
    ("MaxLights", 8, 32),
    ("MaxClipPlanes", 6, 6),
    ("MaxTextureUnits", 2, 32),
    ("MaxTextureCoords", 8, 32),
    ("MaxVertexAttribs", 16, 64),
    ("MaxVertexUniformComponents", 4096, 4096),
    ("MaxVaryingFloats", 60, 64),
    ("MaxVertexTextureImageUnits", 16, 32),
    ("MaxCombinedTextureImageUnits", 80, 80),
    ("MaxTextureImageUnits", 16, 32),
    ("MaxFragmentUniformComponents", 1024, 4096),
    ("MaxDrawBuffers", 8, 32),
    ("MaxVertexUniformVectors", 256, 128),
    ("MaxVaryingVectors", 15, 8),
    ("MaxFragmentUniformVectors", 256, 16),
    ("MaxVertexOutputVectors", 16, 16),
    ("MaxFragmentInputVectors", 15, 15),
    ("MinProgramTexelOffset", -8, -8),
    ("MaxProgramTexelOffset", 7, 7),
    ("MaxClipDistances", 8, 8),
    ("MaxComputeWorkGroupCountX", 65535, 65535),
    ("MaxComputeWorkGroupCountY", 65535, 65535),
    ("MaxComputeWorkGroupCountZ", 65535, 65535),
    ("MaxComputeWorkGroupSizeX", 1024, 1024),
    ("MaxComputeWorkGroupSizeY", 1024, 1024),
    ("MaxComputeWorkGroupSizeZ", 64, 64),
    ("MaxComputeUniformComponents", 512, 1024),
    ("MaxComputeTextureImageUnits", 16, 16),
    ("MaxComputeImageUniforms", 8, 8),
    ("MaxComputeAtomicCounters", 8, 8),
    ("MaxComputeAtomicCounterBuffers", 1, 1),
    ("MaxVaryingComponents", 60, 60),
    ("MaxVertexOutputComponents", 64, 64),
    ("MaxGeometryInputComponents", 64, 64),
    ("MaxGeometryOutputComponents", 128, 128),
    ("MaxFragmentInputComponents", 128, 128),
    ("MaxImageUnits", 8, 8),
    ("MaxCombinedImageUnitsAndFragmentOutputs", 8, 8),
    ("MaxCombinedShaderOutputResources", 8, 8),
    ("MaxImageSamples", 0, 0),
    ("MaxVertexImageUniforms", 0, 0),
    ("MaxTessControlImageUniforms", 0, 0),
    ("MaxTessEvaluationImageUniforms", 0, 0),
    ("MaxGeometryImageUniforms", 0, 0),
    ("MaxFragmentImageUniforms", 8, 8),
    ("MaxCombinedImageUniforms", 8, 8),
    ("MaxGeometryTextureImageUnits", 16, 16),
    ("MaxGeometryOutputVertices", 256, 256),
    ("MaxGeometryTotalOutputComponents", 1024, 1024),
    ("MaxGeometryUniformComponents", 512, 1024),
    ("MaxGeometryVaryingComponents", 60, 64),
    ("MaxTessControlInputComponents", 128, 128),
    ("MaxTessControlOutputComponents", 128, 128),
    ("MaxTessControlTextureImageUnits", 16, 16),
    ("MaxTessControlUniformComponents", 1024, 1024),
    ("MaxTessControlTotalOutputComponents", 4096, 4096),
    ("MaxTessEvaluationInputComponents", 128, 128),
    ("MaxTessEvaluationOutputComponents", 128, 128),
    ("MaxTessEvaluationTextureImageUnits", 16, 16),
    ("MaxTessEvaluationUniformComponents", 1024, 1024),
    ("MaxTessPatchComponents", 120, 120),
    ("MaxPatchVertices", 32, 32),
    ("MaxTessGenLevel", 64, 64),
    ("MaxViewports", 16, 16),
    ("MaxVertexAtomicCounters", 0, 0),
    ("MaxTessControlAtomicCounters", 0, 0),
    ("MaxTessEvaluationAtomicCounters", 0, 0),
    ("MaxGeometryAtomicCounters", 0, 0),
    ("MaxFragmentAtomicCounters", 8, 8),
    ("MaxCombinedAtomicCounters", 8, 8),
    ("MaxAtomicCounterBindings", 1, 1),
    ("MaxVertexAtomicCounterBuffers", 0, 0),
    ("MaxTessControlAtomicCounterBuffers", 0, 0),
    ("MaxTessEvaluationAtomicCounterBuffers", 0, 0),
    ("MaxGeometryAtomicCounterBuffers", 0, 0),
    ("MaxFragmentAtomicCounterBuffers", 0, 1),
    ("MaxCombinedAtomicCounterBuffers", 1, 1),
    ("MaxAtomicCounterBufferSize", 32, 16384),
    ("MaxTransformFeedbackBuffers", 4, 4),
    ("MaxTransformFeedbackInterleavedComponents", 64, 64),
    ("MaxCullDistances", 8, 8),
    ("MaxCombinedClipAndCullDistances", 8, 8),
    ("MaxSamples", 4, 4),
    ("MaxMeshOutputVerticesNV", 256, 256),
    ("MaxMeshOutputPrimitivesNV", 512, 512),
    ("MaxMeshWorkGroupSizeX_NV", 32, 32),
    ("MaxMeshWorkGroupSizeY_NV", 1, 1),
    ("MaxMeshWorkGroupSizeZ_NV", 1, 1),
    ("MaxTaskWorkGroupSizeX_NV", 32, 32),
    ("MaxTaskWorkGroupSizeY_NV", 1, 1),
    ("MaxTaskWorkGroupSizeZ_NV", 1, 1),
    ("MaxMeshViewCountNV", 4, 4),
    ("MaxMeshOutputVerticesEXT", 256, 256),
    ("MaxMeshOutputPrimitivesEXT", 256, 256),
    ("MaxMeshWorkGroupSizeX_EXT", 128, 128),
    ("MaxMeshWorkGroupSizeY_EXT", 128, 128),
    ("MaxMeshWorkGroupSizeZ_EXT", 128, 128),
    ("MaxTaskWorkGroupSizeX_EXT", 128, 128),
    ("MaxTaskWorkGroupSizeY_EXT", 128, 128),
    ("MaxTaskWorkGroupSizeZ_EXT", 128, 128),
    ("MaxMeshViewCountEXT", 4, 4),
    ("MaxDualSourceDrawBuffersEXT", 1, 1),
];

/// What glslang's files say beside the limits: whether GLSL ES 1.00 may do more than its appendix A demands.
/// Here it always may.
pub const FREEDOMS: [&str; 9] = [
    "nonInductiveForLoops",
    "whileLoops",
    "doWhileLoops",
    "generalUniformIndexing",
    "generalAttributeMatrixVectorIndexing",
    "generalVaryingIndexing",
    "generalSamplerIndexing",
    "generalVariableIndexing",
    "generalConstantMatrixVectorIndexing",
];

/// Whose defaults to take.
#[derive(Clone, Copy)]
pub enum Tool {
    /// glslc and libshaderc.
    Shaderc,
    /// glslang.
    Glslang,
}

impl Tool {
    /// The name and the default of each limit.
    pub fn limits(self) -> impl Iterator<Item = (&'static str, i32)> {
        LIMITS.iter().map(move |&(name, shaderc, glslang)| match self {
            Self::Shaderc => (name, shaderc),
            Self::Glslang => (name, glslang),
        })
    }

    /// Those defaults.
    pub fn resources(self) -> Resources {
        let mut resources = Resources::default();
        self.limits().for_each(|(name, value)| set_limit(&mut resources, name, value));
        resources
    }
}

/// Sets one of [`LIMITS`]. Some are for extensions that are not supported, and so bear on nothing.
pub fn set_limit(resources: &mut Resources, name: &str, value: i32) {
    if let Some(resource) = Resource::from_name(name.trim_end_matches("EXT").trim_end_matches('_')) {
        resources.set(resource, value);
    }
}

/// Reads pairs of a name and a number, with white space between all words.
///
/// # Errors
/// What is wrong with the text.
pub fn read_limits(resources: &mut Resources, text: &str) -> Result<(), String> {
    let mut words = text.split_whitespace();
    while let Some(name) = words.next() {
        if !FREEDOMS.contains(&name)
            && Resource::from_name(name).is_none()
            && LIMITS.iter().all(|&(known, ..)| known != name)
        {
            return Err(format!("invalid resource limit: {name}"));
        }
        let value = words.next().ok_or_else(|| format!("missing value after limit: {name}"))?;
        let value = value.parse().map_err(|_| format!("invalid integer: {value}"))?;

        set_limit(resources, name, value);
    }
    Ok(())
}
