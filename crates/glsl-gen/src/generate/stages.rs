//! What differs from stage to stage: its layout, built-in inputs and outputs, barriers, and the vertices that it emits.

use glsl_opt::Stage::{self, Compute, Fragment, Geometry, TessControl, TessEvaluation, Vertex};

use super::effects::Effects;
use super::versions::Level;
use super::{Generator, INVARIANT_OUTPUT, Role, Variable};
use crate::Profile;
use crate::number::{FLOAT, INT, Number, Scalar};
use crate::tape::Span;
use crate::types::Type;

pub(super) const STAGES: [(Stage, u32); 6] =
    [(Compute, 50), (Fragment, 22), (Vertex, 6), (Geometry, 10), (TessControl, 7), (TessEvaluation, 5)];

/// A variable's text, its components and how many they are.
type BuiltIn = (&'static str, Scalar, u8);

const POSITION: BuiltIn = ("gl_Position", FLOAT, 4);
const LAST_POSITION: BuiltIn = ("gl_in[2].gl_Position", FLOAT, 4);

/// A stage's layout, built-in inputs and built-in outputs.
fn signature(stage: Stage) -> (&'static [&'static str], &'static [BuiltIn], &'static [BuiltIn]) {
    match stage {
        Vertex => (&[], &[("gl_VertexIndex", INT, 1)], &[POSITION, ("gl_PointSize", FLOAT, 1)]),
        TessControl => (
            &["(vertices = 1) out"],
            &[LAST_POSITION],
            &[("gl_out[gl_InvocationID].gl_Position", FLOAT, 4), ("gl_TessLevelOuter[1]", FLOAT, 1)],
        ),
        TessEvaluation => (&["(quads) in"], &[LAST_POSITION, ("gl_TessCoord", FLOAT, 3)], &[POSITION]),
        Geometry => (
            &["(triangles) in"],
            &[LAST_POSITION, ("gl_PrimitiveIDIn", INT, 1)],
            &[POSITION, ("gl_PrimitiveID", INT, 1)],
        ),
        Fragment => (&[], &[("gl_FragCoord", FLOAT, 4), ("gl_PointCoord", FLOAT, 2)], &[("gl_FragDepth", FLOAT, 1)]),
        _ => (&[], &[], &[]),
    }
}

/// The vertices of the patch or triangle that a stage is given.
pub(crate) const VERTICES: u8 = 3;
/// The vertices that a linked vertex shader is run for: one for each way to interpolate.
pub(crate) const LINKED_VERTICES: u8 = 4;

/// Uses that make a fragment shader run for each sample, though they are dead.
const SAMPLE_MENTIONS: [&str; 3] = [
    "int unused = gl_SampleID;",
    "if (false) own_sample = gl_SamplePosition.x;",
    "own_sample = 0.0 * float(gl_SampleID);",
];

impl Generator<'_> {
    pub(super) fn stage_interface(&mut self) {
        let stage = self.program.stage;
        for layout in signature(stage).0 {
            self.declare(format_args!("layout{layout};"));
        }
        if stage == Geometry {
            // `main` may emit so many where their number is plain to see, and as many as a counter lets through.
            let (primitive, most) = if self.is_producer() { ("points", 6) } else { ("line_strip", 32) };
            self.vertices_left = most / 2 - 1;
            self.declare(format_args!("layout({primitive}, max_vertices = {most}) out;"));
            self.declare(format_args!("int spare = {};", most / 2));
        }
        if self.is_group() {
            self.span(Span::Other, Self::group_interface);
        }
        if stage == Compute {
            let size = self.program.invocations;
            self.declare(format_args!("layout(local_size_x = {size}) in;"));
            self.list(Span::Other, 0, 1, |g| g.tape.chance(30).then(|| g.shared_variable()));
            return;
        }
        self.span(Span::Other, Self::varyings);
        self.span(Span::Other, Self::built_in_variables);
    }

    fn built_in_variables(&mut self) {
        let (_, inputs, outputs) = signature(self.program.stage);
        let Profile { drawable, precisions, .. } = self.program.profile;
        for &(name, scalar, width) in inputs {
            let exists = match name {
                "gl_VertexIndex" => self.has(Level::Modern) && !drawable,
                "gl_PointCoord" => precisions && !drawable && self.palette.version.text != "110",
                _ => true,
            };
            if !exists {
                continue;
            }
            // The interpreter knows where the fragments of a quad lie.
            if !(self.is_quad() && name == "gl_FragCoord") {
                let numbers = (0..width).map(|_| Number::new(scalar, self.tape.below(2).into())).collect();
                self.program.inputs.push((name.into(), numbers));
            }
            let variable = Variable::new("", self.tape.label(), Type::Vector(scalar, width), Role::ReadOnly);
            self.variables.push(variable.named(name));
        }
        for &(name, scalar, width) in outputs {
            let exists = !drawable && (name != "gl_FragDepth" || self.palette.version.text != "100");
            let is_needed = name == POSITION.0 && (self.is_producer() || self.palette.has_invariance);
            let variable = Variable::new("", self.tape.label(), Type::Vector(scalar, width), Role::Mutable);
            if exists && (is_needed || self.tape.chance(50)) {
                self.add_unwritten(variable.named(name));
            }
        }
        if self.palette.has_invariance {
            self.declare(format_args!("invariant {INVARIANT_OUTPUT};"));
        }
    }

    /// What `main` does before anything else, beside writing the outputs.
    pub(super) fn stage_prologue(&mut self) {
        let Profile { drawable, invocations, .. } = self.program.profile;
        if self.is_group() {
            self.find_own_index();
        }
        // Clipping would cut a larger triangle in two, and each part would shade the quad with helpers of its own.
        if drawable && self.is_producer() {
            self.line(format_args!(
                "gl_Position = vec4(gl_VertexIndex % 2 * 2 - 1, gl_VertexIndex / 2 * 2 - 1, 0, 1);"
            ));
        }
        if invocations && self.program.stage == Fragment && self.has(Level::Modern) && self.tape.chance(10) {
            let mention = self.tape.pick(&SAMPLE_MENTIONS);
            self.line(format_args!("{{ float own_sample; {mention} }}"));
        }
    }

    pub(super) fn add_unwritten(&mut self, variable: Variable) {
        self.unwritten.push(variable.clone());
        self.variables.push(variable);
    }

    fn shared_variable(&mut self) {
        let variable = Variable::new("w", self.tape.label(), self.any_type(), Role::Memory);
        let (name, ty) = self.own_element(&variable.name, &variable.ty);
        self.declare(format_args!("shared {ty} {};", variable.name));
        self.add_unwritten(variable.named(&name));
    }

    fn unwritten_bits(&self) -> u128 {
        self.unwritten.iter().fold(0, |bits, variable| bits | variable.bit)
    }

    /// Gives values to the outputs and shared variables, from expressions that read none of them.
    pub(super) fn write_the_unwritten(&mut self) {
        self.span(Span::Other, |g| {
            for variable in g.unwritten.clone() {
                g.perform(Effects::write(g.unwritten_bits()));
                g.initialize(&variable.name, &variable.ty, 1);
            }
        });
    }

    /// Emits a vertex, which leaves the outputs unwritten, or ends a primitive.
    pub(super) fn emission(&mut self) {
        // The bit of the results orders these among each other.
        self.perform(Effects::write(Effects::RESULTS | self.unwritten_bits()));
        if self.tape.chance(20) {
            return self.line(format_args!("EndPrimitive();"));
        }
        let left = self.vertices_left.checked_sub(self.context.repeats).filter(|_| self.context.in_main);
        self.vertices_left = left.unwrap_or(self.vertices_left);
        self.line(format_args!("{}EmitVertex();", if left.is_some() { "" } else { "if (spare-- > 0) " }));
        self.write_the_unwritten();
    }

    pub(super) fn barrier(&mut self) {
        let (stage, all_get_here) = (self.program.stage, !self.is_group() || self.is_uniform());
        let barrier = self.tape.weighted(&[
            ("memoryBarrier", 1),
            ("memoryBarrierBuffer", 1),
            ("memoryBarrierShared", u32::from(stage == Compute)),
            ("memoryBarrierImage", u32::from(self.program.image.is_some())),
            ("subgroupBarrier", u32::from(self.palette.has_subgroups && all_get_here)),
            (
                "barrier",
                u32::from(stage == Compute && all_get_here) + 8 * u32::from(stage == TessControl && self.is_uniform()),
            ),
        ]);
        self.line(format_args!("{barrier}();"));
    }
}
