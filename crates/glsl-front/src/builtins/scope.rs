//! Where built-ins exist: the dialects, named for the feature that they share, and the stages.

use glsl_ir::{Scalar, Stage};
use glsl_syntax::Extension::{self, *};
use glsl_syntax::{Availability, NEVER};

use super::{Environment, Missing};

/// A set of stages, with a bit for each.
pub(super) type Stages = u8;

pub(super) const VERTEX: Stages = 1 << Stage::Vertex as u8;
pub(super) const CONTROL: Stages = 1 << Stage::TessControl as u8;
pub(super) const EVALUATION: Stages = 1 << Stage::TessEvaluation as u8;
pub(super) const GEOMETRY: Stages = 1 << Stage::Geometry as u8;
pub(super) const FRAGMENT: Stages = 1 << Stage::Fragment as u8;
pub(super) const COMPUTE: Stages = 1 << Stage::Compute as u8;
pub(super) const EVERY_STAGE: Stages = Stages::MAX;

/// The dialects and stages that have a built-in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scope {
    availability: Availability,
    stages: Stages,
}

impl Scope {
    pub const fn new(availability: Availability) -> Self {
        Self { availability, stages: EVERY_STAGE }
    }

    /// Also with one of these extensions.
    pub const fn or(self, extensions: &[Extension]) -> Self {
        Self { availability: self.availability.or(extensions), ..self }
    }

    /// Only in these stages.
    pub const fn only(self, stages: Stages) -> Self {
        Self { stages, ..self }
    }

    /// Not in Vulkan GLSL.
    pub const fn opengl(self) -> Self {
        Self { availability: self.availability.opengl_only(), ..self }
    }

    /// Only in Vulkan GLSL.
    pub const fn vulkan(self) -> Self {
        Self { availability: self.availability.vulkan_only(), ..self }
    }

    #[inline]
    pub fn contains(&self, env: &Environment) -> bool {
        self.has_stage(env.stage) && env.language.has(&self.availability)
    }

    fn has_stage(&self, stage: Stage) -> bool {
        self.stages >> stage as u8 & 1 != 0
    }
}

/// Why none of `scopes` contains `env`, as the rest of a sentence. The first that has the stage gives the reason.
pub(super) fn explain(scopes: impl IntoIterator<Item = Scope>, env: &Environment) -> String {
    match scopes.into_iter().find(|scope| scope.has_stage(env.stage)) {
        Some(scope) => scope.availability.explain(&env.language),
        None => format!("does not exist in a {} shader", stage_name(env.stage)),
    }
}

/// Passes if `scope` contains `env`.
pub(super) fn require(scope: Scope, env: &Environment) -> Result<(), Missing> {
    if scope.contains(env) { Ok(()) } else { Err(Missing::Unavailable(explain([scope], env))) }
}

pub(super) const fn since(desktop: u16, es: u16) -> Scope {
    Scope::new(Availability::since(desktop, es))
}

pub(super) const fn desktop(version: u16) -> Scope {
    since(version, NEVER)
}

pub(super) const fn with(extensions: &[Extension]) -> Scope {
    Scope::new(Availability::with(extensions))
}

pub(super) const ALWAYS: Scope = Scope::new(Availability::ALWAYS);
pub(super) const NOWHERE: Scope = Scope::new(Availability::NOWHERE);
pub(super) const COMPATIBILITY: Scope = Scope::new(Availability::COMPATIBILITY).or(&[ArbCompatibility]);
/// What 1.30 deprecated, but drivers keep in the core profile up to 4.10.
pub(super) const DEPRECATED_OUTPUTS: Scope = Scope::new(Availability::ALWAYS.core_until(420).es_until(300));
pub(super) const DEPRECATED: Scope = DEPRECATED_OUTPUTS.opengl();
pub(super) const DEPRECATED_DESKTOP: Scope = Scope::new(Availability::since(110, NEVER).core_until(420)).opengl();
pub(super) const ES_100: Scope = Scope::new(Availability::since(NEVER, 100).es_until(300)).opengl();
pub(super) const V120: Scope = since(120, 300);
pub(super) const V130: Scope = since(130, 300);
pub(super) const SHADER4: Scope = with(&[ExtGpuShader4]);
pub(super) const INTEGERS: Scope = V130.or(&[ExtGpuShader4]);
pub(super) const BIT_ENCODING: Scope = since(330, 300).or(&[ArbShaderBitEncoding, ArbGpuShader5]);
/// The part of `GL_ARB_gpu_shader5` that ES 3.10 has.
pub(super) const BIT_FIELDS: Scope = since(400, 310).or(&[ArbGpuShader5]);
pub(super) const SHADER5: Scope = since(400, 320).or(&[ArbGpuShader5, ExtGpuShader5, OesGpuShader5]);
pub(super) const DOUBLES: Scope = desktop(400).or(&[ArbGpuShaderFp64, ExtShaderExplicitArithmeticTypesFloat64]);
/// A ballot is 64 bits wide, and of no use without functions that take it apart.
pub(super) const INT64: Scope = with(&[ArbGpuShaderInt64, ArbShaderBallot, ExtShaderExplicitArithmeticTypesInt64]);
pub(super) const INT16: Scope = with(&[ExtShaderExplicitArithmeticTypesInt16]);
pub(super) const INT8: Scope = with(&[ExtShaderExplicitArithmeticTypesInt8]);
pub(super) const FLOAT16: Scope = with(&[ExtShaderExplicitArithmeticTypesFloat16]);
pub(super) const GEOMETRY_SHADERS: Scope = since(150, 320).or(&[ExtGeometryShader, OesGeometryShader]);
pub(super) const TESSELLATION: Scope =
    since(400, 320).or(&[ArbTessellationShader, ExtTessellationShader, OesTessellationShader]);
pub(super) const COMPUTE_SHADERS: Scope = since(430, 310).or(&[ArbComputeShader]);
pub(super) const COUNTERS: Scope = since(420, 310).or(&[ArbShaderAtomicCounters]);
pub(super) const IMAGES: Scope = since(420, 310).or(&[ArbShaderImageLoadStore]);
pub(super) const SAMPLE_SHADING: Scope = since(400, 320).or(&[ArbSampleShading, OesSampleVariables]);
pub(super) const CLIP_DISTANCES: Scope = desktop(130).or(&[ExtClipCullDistance]);
pub(super) const CULL_DISTANCES: Scope = desktop(450).or(&[ArbCullDistance, ExtClipCullDistance]);
pub(super) const VIEWPORTS: Scope = desktop(410).or(&[ArbViewportArray]);
pub(super) const DUAL_SOURCE: Scope = with(&[ExtBlendFuncExtended]);
pub(super) const INVOCATION_BALLOT: Scope = with(&[ArbShaderBallot]);
pub(super) const SUBGROUPS: Scope = with(&[KhrShaderSubgroupBasic]);
pub(super) const SUBGROUP_BALLOT: Scope = with(&[KhrShaderSubgroupBallot]);

/// Whether built-in functions have overloads for `scalar`. The storage extensions bring types without arithmetic.
#[inline]
pub(super) fn computes_with(scalar: Scalar, env: &Environment) -> bool {
    let scope = match scalar {
        Scalar::Bool | Scalar::I32 | Scalar::F32 => return true,
        Scalar::U32 => &INTEGERS,
        Scalar::F64 => &DOUBLES,
        Scalar::F16 => &FLOAT16,
        Scalar::I64 | Scalar::U64 => &INT64,
        Scalar::I16 | Scalar::U16 => &INT16,
        Scalar::I8 | Scalar::U8 => &INT8,
    };
    scope.contains(env)
}

/// What messages call a stage.
pub(crate) fn stage_name(stage: Stage) -> &'static str {
    ["vertex", "tessellation control", "tessellation evaluation", "geometry", "fragment", "compute"][stage as usize]
}
