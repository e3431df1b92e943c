//! A stage's own inputs and outputs, and how they pass from one linked stage to the next.

use std::rc::Rc;

use glsl_opt::Stage::{Fragment, Geometry, TessControl, TessEvaluation, Vertex};

use super::effects::Effects;
use super::versions::Level;
use super::{Generator, LINKED_VERTICES, Role, VERTICES, Variable};
use crate::number::{FLOAT, Number};
use crate::program::{self, Slot};
use crate::tape::Span;
use crate::types::Type;

/// No input or output takes more locations.
const LOCATIONS: u32 = 2;

/// The ways to interpolate. In a linked program, each takes its value from the vertex of its index.
const INTERPOLATIONS: [&str; LINKED_VERTICES as usize] = ["flat ", "", "centroid ", "noperspective "];
const FLAT: usize = 0;
const SMOOTH: usize = 1;

/// When an output is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Written {
    /// At the start, after each vertex, and wherever else a variable is.
    Often,
    /// From constants and from values that other outputs hold too, which is what a linker looks for. Some are
    /// overwritten at once under a condition.
    AtStart,
    AtEnd,
}

#[derive(Clone)]
pub(super) struct Varying {
    variable: Variable,
    location: u32,
    interpolation: usize,
    is_patch: bool,
    is_block: bool,
    written: Written,
}

impl Varying {
    fn member(&self) -> &'static str {
        if self.is_block { ".m" } else { "" }
    }

    /// Its value, in the element `index` if it has one for each vertex.
    fn text(&self, index: Option<&str>) -> String {
        format!("{}{}{}", self.variable.name, index.map_or(String::new(), |index| format!("[{index}]")), self.member())
    }
}

/// Gives the next free location each time.
fn locations() -> impl FnMut() -> u32 {
    let mut next = 0;
    move || {
        next += LOCATIONS;
        next - LOCATIONS
    }
}

impl Generator<'_> {
    pub(super) fn varyings(&mut self) {
        if self.program.producers.is_empty() {
            let mut location = locations();
            self.list(Span::Other, 1, 2, |g| g.given_input(location()));
        } else {
            self.received = self.received.clone().into_iter().filter(|_| !self.tape.chance(15)).collect();
            self.received.clone().iter().for_each(|varying| self.span(Span::Other, |g| g.input(varying)));
        }
        let mut location = locations();
        self.list(Span::Other, 1, 2, |g| g.output(location()));
        if self.is_producer() {
            self.list(Span::Other, 0, 4, |g| g.relay(location()));
        }
        if !self.has_buffers() {
            let first = location();
            (first..first + if self.is_producer() { 2 } else { 4 }).for_each(|location| self.trace_output(location));
        }
    }

    fn joins_stages(&self, direction: &str) -> bool {
        !matches!((self.program.stage, direction), (Vertex, "in") | (Fragment, "out"))
    }

    fn new_varying(&mut self, location: u32, direction: &str, is_patch: bool) -> Varying {
        let (label, joins_stages) = (self.tape.label(), self.joins_stages(direction));
        let scalar = if self.has(Level::Integers) && self.tape.chance(50) { self.word_type() } else { FLOAT };
        let is_color = !joins_stages && direction == "out";
        let width = match is_color {
            true if !self.has(Level::Integers) => 4,
            // glslang takes an index into such a vector for one into an array of outputs, which GLSL ES wants constant.
            true if self.program.is_es && self.program.profile.drawable => 1,
            _ => self.width(),
        };
        let mut ty = Type::Vector(scalar, width);
        if joins_stages && self.has(Level::Arrays) && self.tape.chance(25) {
            ty = Type::Array(Rc::new(ty), LOCATIONS as u8);
        }
        Varying {
            variable: Variable::new(if direction == "in" { "a" } else { "o" }, label, ty, Role::ReadOnly),
            location,
            interpolation: if joins_stages && scalar != FLOAT && !is_patch { FLAT } else { SMOOTH },
            is_patch,
            is_block: joins_stages && self.has(Level::Modern) && self.tape.chance(25),
            written: Written::Often,
        }
    }

    fn declare_varying(&mut self, varying: &Varying, direction: &'static str, is_arrayed: bool) {
        let Varying { variable: Variable { label, name, ty, .. }, location, .. } = varying;
        let joins_stages = self.joins_stages(direction);
        let keyword = match direction {
            _ if self.has(Level::Integers) => direction,
            _ if joins_stages => "varying",
            "in" => "attribute",
            _ => return self.declare(format_args!("#define {name} gl_FragData[{location}]")),
        };
        let (patch, brackets) = (if varying.is_patch { "patch " } else { "" }, if is_arrayed { "[]" } else { "" });
        let (interpolation, ty) = (INTERPOLATIONS[varying.interpolation], self.qualified(ty));
        let declaration = match varying.is_block {
            true => format!("{patch}{keyword} Block{label} {{ {interpolation}{ty} m; }}"),
            false => format!("{interpolation}{patch}{keyword} {ty}"),
        };
        let has_location = self.has(Level::Modern) || self.has(Level::Integers) && !joins_stages;
        let layout = if has_location { format!("layout(location = {location}) ") } else { String::new() };
        self.declare(format_args!("{layout}{declaration} {name}{brackets};"));
    }

    /// The texts of an input's values: one, or one for each vertex.
    fn input_texts(&self, varying: &Varying) -> Vec<String> {
        match varying.is_patch || matches!(self.program.stage, Vertex | Fragment) {
            true => vec![varying.text(None)],
            false => (0..VERTICES).map(|index| varying.text(Some(&index.to_string()))).collect(),
        }
    }

    /// An input of the first stage, with its values.
    fn given_input(&mut self, location: u32) {
        let is_patch = self.program.stage == TessEvaluation && self.tape.chance(35);
        let varying = self.new_varying(location, "in", is_patch);
        for name in self.input_texts(&varying) {
            let ty = &varying.variable.ty;
            if self.program.invocations > 1 && !self.program.profile.drawable {
                for invocation in 0..if self.is_producer() { LINKED_VERTICES } else { self.program.invocations } {
                    let numbers = self.input_numbers(ty);
                    self.program.own_inputs.push((invocation, name.clone(), numbers));
                }
                continue;
            }
            let numbers = self.input_numbers(ty);
            if self.program.profile.drawable {
                self.program.attributes.push(Slot::new(location, &name, &numbers));
            }
            self.program.inputs.push((name, numbers));
        }
        self.input(&varying);
    }

    /// Whether an input may get a value that was never written. Then it only goes straight to a result.
    fn may_be_unwritten(&self, varying: &Varying) -> bool {
        let follows_geometry = self.program.producers.last().is_some_and(|&(stage, _)| stage == Geometry);
        varying.written == Written::AtEnd || varying.written == Written::AtStart && follows_geometry
    }

    fn input(&mut self, varying: &Varying) {
        let mut texts = self.input_texts(varying);
        self.declare_varying(varying, "in", texts.len() > 1);
        if texts.len() > 1 {
            let index = if self.program.stage == TessEvaluation { "int(gl_TessCoord.x)" } else { "gl_InvocationID" };
            texts[0] = varying.text(Some(index));
        }
        // The lanes of the others are mostly read one by one, for a read of several may keep a linker from its work.
        if varying.written == Written::Often || !self.may_be_unwritten(varying) && self.tape.chance(30) {
            for name in texts {
                self.variables.push(Variable {
                    label: self.tape.label(),
                    name,
                    role: Role::ReadOnly,
                    ..varying.variable.clone()
                });
            }
        }
    }

    /// Shows most of what the stage before has written.
    pub(super) fn observe_received(&mut self) {
        for varying in self.received.clone() {
            // What is undefined would spoil all that shares a trace with it.
            if self.may_be_unwritten(&varying) && !self.has_buffers() {
                continue;
            }
            let (texts, ty) = (self.input_texts(&varying), &varying.variable.ty);
            let text = self.tape.pick(&texts);
            let parts = match varying.written {
                Written::Often => vec![(text, ty.clone())],
                _ => (0..).zip(ty.parts()).map(|(lane, part)| (format!("{text}[{lane}]"), part)).collect(),
            };
            for (text, ty) in parts {
                let label = self.tape.label();
                let can_index = varying.written != Written::Often && !self.may_be_unwritten(&varying);
                if can_index
                    && self.tape.chance(30)
                    && let Some((element, ty)) = self.received_element(&text)
                {
                    self.observe_stored(label, &element, &ty);
                } else if self.tape.chance(70) {
                    self.observe_stored(label, &text, &ty);
                }
            }
        }
    }

    /// A lane of the element that the float `chooser` picks from an array of vectors, and its type.
    fn received_element(&self, chooser: &str) -> Option<(String, Type)> {
        self.received.iter().find_map(|varying| {
            let Type::Array(element, _) = &varying.variable.ty else { return None };
            let &Type::Vector(scalar, 2..) = &**element else { return None };
            Some((format!("{}[int({chooser} > 0.0)].x", self.input_texts(varying)[0]), scalar.into()))
        })
    }

    fn declare_output(&mut self, varying: &Varying, is_arrayed: bool) {
        self.declare_varying(varying, "out", is_arrayed);
        let Variable { name, ty, .. } = &varying.variable;
        if self.is_producer() {
            self.sent.push(varying.clone());
            self.program.varyings.push(program::Varying {
                producer: self.program.stage,
                name: name.clone(),
                member: varying.member(),
                components: ty.scalars().len(),
                vertex: varying.interpolation,
            });
        } else if self.program.profile.drawable {
            let zeros = Vec::from_iter(ty.scalars().into_iter().map(|scalar| Number::new(scalar, 0.0)));
            self.program.attachments.push(Slot::new(varying.location, name, &zeros));
        }
    }

    fn output(&mut self, location: u32) {
        let is_patch = self.program.stage == TessControl && self.tape.chance(50);
        let index = (self.program.stage == TessControl && !is_patch).then_some("gl_InvocationID");
        let varying = self.new_varying(location, "out", is_patch);
        self.declare_output(&varying, index.is_some());
        self.add_unwritten(Variable { role: Role::Mutable, ..varying.variable.named(&varying.text(index)) });
        if index.is_some() {
            // The same vertex by another index.
            self.variables
                .push(Variable { label: self.tape.label(), ..varying.variable.named(&varying.text(Some("0"))) });
        }
    }

    fn float_output(&mut self, location: u32, width: u8) -> Varying {
        let variable = Variable::new("o", self.tape.label(), Type::Vector(FLOAT, width), Role::Mutable);
        Varying { variable, location, interpolation: SMOOTH, is_patch: false, is_block: false, written: Written::Often }
    }

    fn trace_output(&mut self, location: u32) {
        let varying = self.float_output(location, 4);
        self.declare_output(&varying, false);
        self.traces.push(varying.text(None));
        self.unwritten.push(Variable { bit: Effects::RESULTS, ..varying.variable });
    }

    /// An output that is written at one place.
    fn relay(&mut self, location: u32) {
        let (width, qualified) = (self.vector_width(), u32::from(self.has(Level::Integers)));
        let desktop = qualified * u32::from(!self.program.is_es);
        let interpolation = self.tape.weighted(&[(SMOOTH, 6), (FLAT, 2 * qualified), (2, qualified), (3, desktop)]);
        let late = if self.program.stage == Geometry { 3 } else { 1 } * u32::from(self.later_stages == [Fragment]);
        let written = self.tape.weighted(&[(Written::AtStart, 3), (Written::AtEnd, late)]);
        let varying = Varying { interpolation, written, ..self.float_output(location, width) };
        self.declare_output(&varying, false);
    }

    /// Writes the outputs that are due, from the lanes of a variable that `main` declares at its start.
    pub(super) fn write_relays(&mut self, due: Written) {
        if due == Written::AtStart && self.is_producer() {
            let value = self.storable(&Type::Vector(FLOAT, 4), 1);
            self.line(format_args!("vec4 common_value = {};", value.text));
        }
        for varying in self.sent.clone().into_iter().filter(|varying| varying.written == due) {
            let Variable { name, ty, .. } = &varying.variable;
            let lane = |g: &mut Self| match g.tape.weighted(&[("x", 3), ("y", 3), ("w", 1), ("", 3)]) {
                "" => g.number(FLOAT).to_string(),
                lane => format!("common_value.{lane}"),
            };
            let store = |g: &mut Self| {
                let lanes: Vec<_> = g.span(Span::Other, |g| ty.parts().map(|_| lane(g)).collect());
                format!("{name} = {ty}({});", lanes.join(", "))
            };
            let first = store(self);
            self.line(format_args!("{first}"));
            if self.tape.chance(20) {
                let second = store(self);
                self.line(format_args!("if (common_value.z > 0.0) {second}"));
            }
        }
    }
}
