//! What differs from stage to stage: its layout, inputs and outputs, barriers, and the vertices that it emits.

use std::rc::Rc;

use glsl_opt::Stage::{self, Compute, Fragment, Geometry, TessControl, TessEvaluation, Vertex};

use super::effects::Effects;
use super::{Generator, Role, Variable};
use crate::number::{FLOAT, INT, Number, Scalar, UINT};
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
            &["(triangles) in", "(line_strip, max_vertices = 32) out"],
            &[LAST_POSITION, ("gl_PrimitiveIDIn", INT, 1)],
            &[POSITION, ("gl_PrimitiveID", INT, 1)],
        ),
        Fragment => (&[], &[("gl_FragCoord", FLOAT, 4)], &[("gl_FragDepth", FLOAT, 1)]),
        _ => (&["(local_size_x = 1) in"], &[], &[]),
    }
}

/// The vertices of the patch or triangle that a stage is given.
const VERTICES: u8 = 3;

/// How many vertices `main` may emit where their number is plain to see, and how many more a counter lets through.
/// With the last one, they make `max_vertices`.
pub(super) const PLAIN_VERTICES: u32 = 15;
const COUNTED_VERTICES: u32 = 16;

/// No input or output takes more locations.
const LOCATIONS: u32 = 2;

impl Generator<'_> {
    pub(super) fn stage_interface(&mut self) {
        let stage = self.program.stage;
        let (layouts, inputs, outputs) = signature(stage);
        for layout in layouts {
            self.declare(format_args!("layout{layout};"));
        }
        if stage == Geometry {
            self.declare(format_args!("int spare = {COUNTED_VERTICES};"));
        }
        if stage == Compute {
            self.list(Span::Other, 0, 1, |g| g.tape.chance(30).then(|| g.shared_variable()));
            return;
        }
        let mut locations = (0..).map(|index| index * LOCATIONS);
        self.list(Span::Other, 1, 2, |g| g.stage_input(locations.next().unwrap_or(0)));
        let mut locations = (0..).map(|index| index * LOCATIONS);
        self.list(Span::Other, 1, 2, |g| g.stage_output(locations.next().unwrap_or(0)));
        for &(name, scalar, width) in inputs {
            let numbers = (0..width).map(|_| Number::new(scalar, self.tape.below(2).into())).collect();
            self.program.inputs.push((name.into(), numbers));
            let variable = Variable::new("", self.tape.label(), Type::Vector(scalar, width), Role::ReadOnly);
            self.variables.push(variable.named(name));
        }
        for &(name, scalar, width) in outputs {
            let variable = Variable::new("", self.tape.label(), Type::Vector(scalar, width), Role::Mutable);
            if self.tape.chance(50) {
                self.add_unwritten(variable.named(name));
            }
        }
    }

    fn add_unwritten(&mut self, variable: Variable) {
        self.unwritten.push(variable.clone());
        self.variables.push(variable);
    }

    fn shared_variable(&mut self) {
        let variable = Variable::new("w", self.tape.label(), self.any_type(), Role::Memory);
        self.declare(format_args!("shared {} {};", variable.ty, variable.name));
        self.add_unwritten(variable);
    }

    /// Declares an input or output, or an array of them. Returns it, and what follows the index to reach its value.
    fn varying(
        &mut self,
        location: u32,
        direction: &str,
        is_patch: bool,
        is_arrayed: bool,
    ) -> (Variable, &'static str) {
        let (label, scalar, width) = (self.tape.label(), self.tape.pick(&[FLOAT, FLOAT, INT, UINT]), self.width());
        let joins_stages = !matches!((self.program.stage, direction), (Vertex, "in") | (Fragment, "out"));
        let mut ty = Type::Vector(scalar, width);
        if joins_stages && self.tape.chance(25) {
            ty = Type::Array(Rc::new(ty), LOCATIONS as u8);
        }
        let variable = Variable::new(if direction == "in" { "a" } else { "o" }, label, ty, Role::ReadOnly);
        let flat = if joins_stages && scalar != FLOAT && !is_patch { "flat " } else { "" };
        let (patch, brackets) = (if is_patch { "patch " } else { "" }, if is_arrayed { "[]" } else { "" });
        let (name, ty) = (&variable.name, self.qualified(&variable.ty));
        let is_block = joins_stages && self.tape.chance(25);
        let declaration = match is_block {
            true => format!("{patch}{direction} Block{label} {{ {flat}{ty} m; }}"),
            false => format!("{flat}{patch}{direction} {ty}"),
        };
        self.declare(format_args!("layout(location = {location}) {declaration} {name}{brackets};"));
        (variable, if is_block { ".m" } else { "" })
    }

    fn stage_input(&mut self, location: u32) {
        let stage = self.program.stage;
        let is_patch = stage == TessEvaluation && self.tape.chance(35);
        let is_arrayed = !is_patch && !matches!(stage, Vertex | Fragment);
        let (variable, member) = self.varying(location, "in", is_patch, is_arrayed);
        let name = &variable.name;
        let element = |index: &str| format!("{name}[{index}]{member}");
        let mut names = match is_arrayed {
            true => (0..VERTICES).map(|index| element(&index.to_string())).collect(),
            false => vec![format!("{name}{member}")],
        };
        for name in &names {
            let numbers = variable.ty.scalars().into_iter().map(|scalar| self.input_number(scalar)).collect();
            self.program.inputs.push((name.clone(), numbers));
        }
        if is_arrayed {
            names[0] = element(if stage == TessEvaluation { "int(gl_TessCoord.x)" } else { "gl_InvocationID" });
        }
        for name in names {
            self.variables.push(Variable { label: self.tape.label(), name, ..variable.clone() });
        }
    }

    fn stage_output(&mut self, location: u32) {
        let is_patch = self.program.stage == TessControl && self.tape.chance(50);
        let is_arrayed = self.program.stage == TessControl && !is_patch;
        let (variable, member) = self.varying(location, "out", is_patch, is_arrayed);
        let (name, index) = (&variable.name, if is_arrayed { "[gl_InvocationID]" } else { "" });
        self.add_unwritten(Variable { role: Role::Mutable, ..variable.named(&format!("{name}{index}{member}")) });
        if is_arrayed {
            // The same vertex by another index.
            self.variables.push(Variable { label: self.tape.label(), ..variable.named(&format!("{name}[0]{member}")) });
        }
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

    /// Whether every invocation gets here, once.
    pub(super) fn is_uniform(&self) -> bool {
        self.context.in_main && self.context.nesting == 1 && !self.diverged
    }

    pub(super) fn barrier(&mut self) {
        let stage = self.program.stage;
        let barrier = self.tape.weighted(&[
            ("memoryBarrier", 1),
            ("memoryBarrierBuffer", 1),
            ("memoryBarrierShared", u32::from(stage == Compute)),
            ("memoryBarrierImage", u32::from(self.program.image.is_some())),
            ("subgroupBarrier", u32::from(self.palette.has_subgroups)),
            ("barrier", u32::from(stage == Compute) + 8 * u32::from(stage == TessControl && self.is_uniform())),
        ]);
        self.line(format_args!("{barrier}();"));
    }
}
