//! `shaderc_shader_kind`: a stage, and how firmly it is meant.

use glsl_opt::Stage::{self, *};

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    /// Whatever the source says.
    Forced(Stage),
    /// Unless `#pragma shader_stage` names another.
    Default(Stage),
    /// The source must say.
    Inferred,
    Assembly,
}

const FIRST: [Stage; 6] = [Vertex, Fragment, Compute, Geometry, TessControl, TessEvaluation];
const RAYS: [Stage; 6] = [RayGeneration, AnyHit, ClosestHit, Miss, Intersection, Callable];
const MESHES: [Stage; 2] = [Task, Mesh];

impl Kind {
    pub fn from_number(number: u32) -> Option<Self> {
        let forced = |stages: &'static [Stage]| stages.iter().copied().map(Self::Forced);
        let default = |stages: &'static [Stage]| stages.iter().copied().map(Self::Default);
        let first = forced(&FIRST).chain([Self::Inferred]).chain(default(&FIRST)).chain([Self::Assembly]);
        let later = forced(&RAYS).chain(default(&RAYS)).chain(forced(&MESHES)).chain(default(&MESHES));
        first.chain(later).nth(number as usize)
    }
}
