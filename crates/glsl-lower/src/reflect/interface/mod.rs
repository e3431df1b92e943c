//! A linked program as OpenGL's queries see it: the active resources of section 7.3.1 of OpenGL 4.6 and OpenGL ES 3.2.
//!
//! Program binaries store an [`Interface`], so no field may change, and a new one needs a default.

mod captures;
mod enums;
mod mentions;
mod places;
mod resources;

use std::collections::BTreeMap;

use glsl_ir::{Mode, Module, Primitive, Spacing, Stage, StageTraits, Winding};
use serde::{Deserialize, Serialize};

use self::captures::Captures;
pub use self::enums::{Kind, Stages};
pub use self::places::{Place, PlaceKind};
use super::model::{is_default, records};
use crate::Unsupported;

/// All that `glGetProgramiv`, `glGetActive*` and `glGetProgramResource*` tell of a linked program.
///
/// A resource is active if `main`, or a function that it calls, mentions it. So the lists do not depend on the optimizer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Interface {
    /// The stages that the program has.
    pub stages: Stages,
    /// `GL_PROGRAM_SEPARABLE`.
    pub separable: bool,
    /// Whether `GL_TRANSFORM_FEEDBACK_BUFFER_MODE` is `GL_SEPARATE_ATTRIBS`.
    pub separate_feedback: bool,
    /// `GL_COMPUTE_WORK_GROUP_SIZE`.
    pub workgroup_size: Option<[u32; 3]>,
    /// The layout of its geometry shader.
    pub geometry: Option<Geometry>,
    /// `GL_TESS_CONTROL_OUTPUT_VERTICES`.
    pub patch_vertices: Option<u32>,
    /// The layout of its tessellation evaluation shader.
    pub tessellation: Option<Tessellation>,
    /// The advanced blend equations that its fragment shader supports, such as `GL_MULTIPLY`.
    pub blend_equations: Vec<u32>,
    /// `num_views` of `GL_OVR_multiview`.
    pub views: Option<u32>,
    /// By the enum of their [`Kind`].
    lists: BTreeMap<u32, Vec<Resource>>,
}

/// The layout of a geometry shader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Geometry {
    /// `GL_GEOMETRY_INPUT_TYPE`, such as `GL_TRIANGLES`.
    pub input_type: u32,
    /// `GL_GEOMETRY_OUTPUT_TYPE`, such as `GL_TRIANGLE_STRIP`.
    pub output_type: u32,
    /// `GL_GEOMETRY_VERTICES_OUT`.
    pub vertices_out: u32,
    /// `GL_GEOMETRY_SHADER_INVOCATIONS`.
    pub invocations: u32,
}

/// The layout of a tessellation evaluation shader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Tessellation {
    /// `GL_TESS_GEN_MODE`, such as `GL_QUADS`.
    pub mode: u32,
    /// `GL_TESS_GEN_SPACING`, such as `GL_EQUAL`.
    pub spacing: u32,
    /// `GL_TESS_GEN_VERTEX_ORDER`: `GL_CW` or `GL_CCW`.
    pub vertex_order: u32,
    /// `GL_TESS_GEN_POINT_MODE`.
    pub point_mode: bool,
}

records! {
    /// An active resource, with the properties of `glGetProgramResourceiv`. `None` stands for OpenGL's -1. A property that
    /// its [`Kind`] does not have is `None`, 0 or empty.
    Resource {
        ...
        /// Its name, which for an array ends in `[0]`. A buffer of counters or of transform feedback has none.
        name: String,
        /// `GL_TYPE`, such as `GL_FLOAT_VEC4`; `GL_NONE` for a type that OpenGL has no enum for.
        ty: u32,
        /// `GL_ARRAY_SIZE`: 1 for what is no array, and 0 for one whose length is known only when running.
        array_size: u32,
        /// `GL_REFERENCED_BY_VERTEX_SHADER` and the like.
        referenced_by: Stages,
        /// `GL_LOCATION`.
        location: Option<u32>,
        /// The locations that each element takes: 1 for any uniform, and 4 for a `mat4` attribute.
        location_stride: u32,
        /// `GL_LOCATION_INDEX`.
        location_index: Option<u32>,
        /// `GL_LOCATION_COMPONENT`.
        location_component: u32,
        /// `GL_IS_PER_PATCH`.
        is_per_patch: bool,
        /// `GL_BLOCK_INDEX`.
        block_index: Option<u32>,
        /// `GL_ATOMIC_COUNTER_BUFFER_INDEX`.
        atomic_counter_buffer_index: Option<u32>,
        /// `GL_TRANSFORM_FEEDBACK_BUFFER_INDEX`.
        transform_feedback_buffer_index: Option<u32>,
        /// `GL_OFFSET`.
        offset: Option<u32>,
        /// `GL_ARRAY_STRIDE`.
        array_stride: Option<u32>,
        /// `GL_MATRIX_STRIDE`.
        matrix_stride: Option<u32>,
        /// `GL_IS_ROW_MAJOR`.
        is_row_major: bool,
        /// `GL_TOP_LEVEL_ARRAY_SIZE`.
        top_level_array_size: u32,
        /// `GL_TOP_LEVEL_ARRAY_STRIDE`.
        top_level_array_stride: u32,
        /// `GL_BUFFER_BINDING`, until the application sets another.
        buffer_binding: u32,
        /// `GL_BUFFER_DATA_SIZE`.
        buffer_data_size: u32,
        /// `GL_TRANSFORM_FEEDBACK_BUFFER_STRIDE`.
        transform_feedback_buffer_stride: u32,
        /// `GL_ACTIVE_VARIABLES`.
        active_variables: Vec<u32>,
        /// `GL_COMPATIBLE_SUBROUTINES`.
        compatible_subroutines: Vec<u32>,
        /// What a uniform holds after linking, unless that is all zeros: the bits of each component without gaps, column
        /// by column, and the low half of 64 bits first. A `bool` is 0 or 1, and a sampler or image is its unit.
        initializer: Vec<u32>,
    }
}

impl Interface {
    /// The interface of stages that are linked, in the order of the pipeline, and not yet optimized or translated.
    /// `captured` has the names that they were linked with, for transform feedback.
    ///
    /// # Errors
    ///
    /// The position of a stage whose arrays of structs have too many parts to list.
    #[doc(hidden)]
    pub fn of(stages: &[&Module], captured: &[String], separate_feedback: bool) -> Result<Self, (usize, Unsupported)> {
        let mut interface = Self { lists: resources::list(stages)?, separate_feedback, ..Self::default() };
        stages.iter().for_each(|module| interface.add_layout(module));
        if let Some(at) = stages.iter().rposition(|module| module.stage.has(StageTraits::PRE_RASTER)) {
            let captures = Captures::of(stages[at], captured, separate_feedback).map_err(|error| (at, error))?;
            interface.lists.insert(Kind::TransformFeedbackVarying.to_gl(), captures.varyings);
            interface.lists.insert(Kind::TransformFeedbackBuffer.to_gl(), captures.buffers);
        }
        Ok(interface)
    }

    fn add_layout(&mut self, module: &Module) {
        let Module { stage, modes, .. } = module;
        let primitive = |mode| enums::primitive(modes.primitive(mode).unwrap_or(Primitive::Triangles));
        self.stages |= Stages::of(*stage);
        self.views = self.views.or(modes.number(Mode::Views));
        if *stage == Stage::Compute {
            self.workgroup_size = Some(modes.local_size());
        } else if *stage == Stage::TessControl {
            self.patch_vertices = modes.number(Mode::OutputVertices);
        } else if *stage == Stage::TessEvaluation {
            self.tessellation = Some(Tessellation {
                mode: primitive(Mode::InputPrimitive),
                spacing: enums::spacing(modes.word(Mode::Spacing, Spacing::from_name).unwrap_or(Spacing::Equal)),
                vertex_order: enums::winding(
                    modes.word(Mode::Winding, Winding::from_name).unwrap_or(Winding::CounterClockwise),
                ),
                point_mode: modes.has(Mode::PointMode),
            });
        } else if *stage == Stage::Geometry {
            self.geometry = Some(Geometry {
                input_type: primitive(Mode::InputPrimitive),
                output_type: primitive(Mode::OutputPrimitive),
                vertices_out: modes.number(Mode::OutputVertices).unwrap_or(0),
                invocations: modes.number(Mode::Invocations).unwrap_or(1),
            });
        } else if *stage == Stage::Fragment {
            self.blend_equations = enums::blend_equations(module);
        }
    }

    /// The active resources of one kind, each at its index.
    pub fn resources(&self, kind: Kind) -> &[Resource] {
        self.lists.get(&kind.to_gl()).map_or(&[], Vec::as_slice)
    }

    /// `glGetProgramResourceIndex`. The `[0]` at the end of a name may be left out.
    pub fn index(&self, kind: Kind, name: &str) -> Option<u32> {
        if name.is_empty() || name == "gl_NextBuffer" || name.starts_with("gl_SkipComponents") {
            return None;
        }
        let is_named = |resource: &Resource| matches!(resource.name.strip_prefix(name), Some("" | "[0]"));
        self.resources(kind).iter().position(is_named).map(|index| index as u32)
    }

    /// The resource that `name` stands for in `glGetProgramResourceLocation`, and which of its elements.
    pub fn find(&self, kind: Kind, name: &str) -> Option<(&Resource, u32)> {
        let resources = self.resources(kind);
        if let Some(index) = self.index(kind, name) {
            return Some((&resources[index as usize], 0));
        }
        let (array, digits) = name.strip_suffix(']')?.rsplit_once('[')?;
        // Neither a sign nor a leading zero is allowed.
        let element = digits.parse::<u32>().ok().filter(|element| element.to_string() == digits)?;
        let resource = resources.iter().find(|resource| resource.name.strip_prefix(array) == Some("[0]"))?;
        (element < resource.array_size).then_some((resource, element))
    }

    /// `glGetProgramResourceLocation`, and so `glGetUniformLocation`, `glGetAttribLocation` and `glGetFragDataLocation`.
    pub fn location(&self, kind: Kind, name: &str) -> Option<u32> {
        let (resource, element) = self.find(kind, name)?;
        resource.location?.checked_add(element.checked_mul(resource.location_stride)?)
    }
}
