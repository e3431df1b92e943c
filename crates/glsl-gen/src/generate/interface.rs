//! Everything ahead of the functions: blocks, inputs, outputs, constants and global variables, with the values fed in.

use std::rc::Rc;

use super::effects::Effects;
use super::{Generator, Role, Variable};
use crate::layout::{Layout, Packing};
use crate::number::{BOOL, FLOAT, INT, UINT};
use crate::outcome::Tolerance;
use crate::program::{Buffer, Member};
use crate::tape::Span;
use crate::types::Type;

const UNIFORM_BINDING: u32 = 0;
const STATE_BINDING: u32 = 1;
pub(crate) const RESULT_BINDING: u32 = 2;
const TEXTURE_BINDING: u32 = 3;

/// The length of the array that ends the state block without a size.
const TAIL_LENGTH: u8 = 2;

type Members = [(String, Type, Tolerance)];

fn members_of(variables: &[Variable]) -> Vec<(String, Type, Tolerance)> {
    variables.iter().map(|variable| (variable.name.clone(), variable.ty.clone(), Tolerance::NONE)).collect()
}

fn declarations(members: &Members) -> String {
    members.iter().map(|(name, ty, _)| format!("{ty} {name}; ")).collect()
}

/// A buffer of zeros for a block.
fn buffer(binding: u32, layout: Layout, members: &Members) -> Buffer {
    let mut end = 0;
    let mut place = |(name, ty, tolerance): &(String, Type, Tolerance)| {
        let mut cells = Vec::new();
        end = layout.place(ty, end, &mut cells);
        Member { name: name.clone(), cells, tolerance: *tolerance }
    };
    let members = members.iter().map(&mut place).collect();
    Buffer { binding, is_uniform: binding == UNIFORM_BINDING, bytes: vec![0; end.next_multiple_of(4)], members }
}

impl Generator<'_> {
    pub(super) fn preamble(&mut self) {
        self.declare(format_args!("#version 450"));
        let extensions = [
            ("shader_explicit_arithmetic_types", self.palette.has_sized_types),
            ("shader_16bit_storage", self.palette.has_sized_types),
            ("shader_8bit_storage", self.palette.has_sized_types),
            ("scalar_block_layout", self.palette.has_scalar_layout),
        ];
        for (name, _) in extensions.into_iter().filter(|&(_, is_used)| is_used) {
            self.declare(format_args!("#extension GL_EXT_{name} : require"));
        }
        if !self.program.is_fragment {
            self.declare(format_args!("layout(local_size_x = 1) in;"));
        }
    }

    /// Returns the variables that hold nothing until `main` writes them.
    pub(super) fn interface(&mut self) -> Vec<Variable> {
        self.span(Span::Other, Self::uniform_block);
        self.span(Span::Other, Self::state_block);
        self.list(Span::Other, 0, 2, Self::global);
        if !self.program.is_fragment {
            let shared = self.list(Span::Other, 0, 1, |g| g.tape.chance(30).then(|| g.shared_variable()));
            return shared.into_iter().flatten().collect();
        }
        self.palette.has_textures = self.tape.chance(60);
        if self.palette.has_textures {
            self.declare(format_args!("layout(binding = {TEXTURE_BINDING}) uniform sampler2D picture;"));
        }
        self.list(Span::Other, 1, 2, Self::stage_input);
        self.list(Span::Other, 1, 2, Self::stage_output)
    }

    fn layout(&mut self, packings: &[Packing]) -> Layout {
        let packing = if self.palette.has_scalar_layout { Packing::Scalar } else { self.tape.pick(packings) };
        Layout { packing, row_major: self.tape.chance(20) }
    }

    fn block_variables(&mut self, prefix: &str, role: Role, least: u32, most: u32) -> Vec<Variable> {
        self.list(Span::Other, least, most, |g| Variable::new(prefix, g.tape.label(), g.any_type(), role))
    }

    fn add_input_buffer(&mut self, mut buffer: Buffer) {
        for member in &buffer.members {
            self.span(Span::Other, |g| {
                for &(scalar, offset) in &member.cells {
                    g.input_number(scalar).write(&mut buffer.bytes[offset..]);
                }
            });
        }
        self.program.buffers.push(buffer);
    }

    fn uniform_block(&mut self) {
        let layout = self.layout(&[Packing::Std140]);
        let variables = self.block_variables("u", Role::ReadOnly, 2, 4);
        if variables.is_empty() {
            return;
        }
        let members = members_of(&variables);
        let text = declarations(&members);
        self.declare(format_args!("layout({layout}, binding = {UNIFORM_BINDING}) uniform Uniforms {{ {text}}};"));
        self.add_input_buffer(buffer(UNIFORM_BINDING, layout, &members));
        self.variables.extend(variables);
    }

    /// A storage block that is both read and written.
    fn state_block(&mut self) {
        let layout = self.layout(&[Packing::Std430, Packing::Std430, Packing::Std140]);
        let qualifier = self.tape.weighted(&[("", 12), ("coherent ", 1), ("volatile ", 1)]);
        let is_aliased = self.program.profile.aliased_blocks && self.tape.chance(25);
        let has_tail = self.tape.chance(12);
        let mut variables = self.block_variables("s", Role::Memory, 2, 3);
        if variables.is_empty() {
            return;
        }
        let mut members = members_of(&variables);
        let mut text = declarations(&members);
        if has_tail {
            text += "uint tail[]; ";
            members.push(("tail".into(), Type::Array(Rc::new(UINT.into()), TAIL_LENGTH), Tolerance::NONE));
            let element = Variable::new("", self.tape.label(), UINT.into(), Role::Memory);
            let last = Variable { label: self.tape.label(), name: "tail[tail.length() - 1]".into(), ..element.clone() };
            variables.extend([Variable { name: format!("tail[{}]", TAIL_LENGTH - 1), ..element }, last]);
        }
        self.declare(format_args!("layout({layout}, binding = {STATE_BINDING}) {qualifier}buffer State {{ {text}}};"));
        self.add_input_buffer(buffer(STATE_BINDING, layout, &members));
        if is_aliased {
            self.declare(format_args!("layout({layout}, binding = {STATE_BINDING}) buffer Alias {{ {text}}} alias;"));
            for variable in &variables {
                let name = format!("alias.{}", variable.name);
                self.variables.push(Variable { label: self.tape.label(), name, ..variable.clone() });
            }
        }
        self.variables.extend(variables);
    }

    pub(super) fn result_block(&mut self) {
        if self.results.is_empty() {
            return;
        }
        let layout = Layout { packing: Packing::Std430, row_major: false };
        let text = declarations(&self.results);
        // Unless it is `restrict`, each store to it makes an optimizer forget what the other buffers hold.
        let qualifier = if self.tape.chance(20) { "" } else { "restrict " };
        self.declare(format_args!(
            "layout({layout}, binding = {RESULT_BINDING}) {qualifier}buffer Results {{ {text}}};"
        ));
        self.program.buffers.push(buffer(RESULT_BINDING, layout, &self.results));
    }

    /// A variable, a constant or a specialization constant.
    fn global(&mut self) {
        let label = self.tape.label();
        if self.program.profile.vulkan && self.tape.chance(12) {
            return self.specialization_constant(label);
        }
        let (qualifier, prefix, role) =
            self.tape.weighted(&[(("", "g", Role::Private), 4), (("const ", "c", Role::ReadOnly), 1)]);
        // Reading a constant is no effect.
        let bit = if role == Role::ReadOnly { 0 } else { Effects::bit(label) };
        let variable = Variable { bit, ..Variable::new(prefix, label, self.any_type(), role) };
        let value = self.constant(&variable.ty);
        let value = self.sabotage.site(value);
        self.declare(format_args!("{qualifier}{} {} = {value};", variable.ty, variable.name));
        self.variables.push(variable);
    }

    fn specialization_constant(&mut self, id: u32) {
        let (scalar, default) = self.tape.pick(&[(INT, "1"), (UINT, "2u"), (BOOL, "true"), (FLOAT, "1.0"), (INT, "0")]);
        let variable = Variable::new("k", id, scalar.into(), Role::ReadOnly);
        self.declare(format_args!("layout(constant_id = {id}) const {} {} = {default};", variable.ty, variable.name));
        if self.tape.chance(75) {
            let value = self.input_number(scalar);
            self.program.specializations.push((id, value));
        }
        self.variables.push(variable);
    }

    fn shared_variable(&mut self) -> Variable {
        let variable = Variable::new("w", self.tape.label(), self.any_type(), Role::Memory);
        self.declare(format_args!("shared {} {};", variable.ty, variable.name));
        variable
    }

    fn stage_input(&mut self) {
        let (label, scalar, width) = (self.tape.label(), self.tape.pick(&[FLOAT, FLOAT, INT, UINT]), self.width());
        let variable = Variable::new("a", label, Type::Vector(scalar, width), Role::ReadOnly);
        let (location, flat) = (self.program.inputs.len(), if scalar == FLOAT { "" } else { "flat " });
        self.declare(format_args!("layout(location = {location}) {flat}in {} {};", variable.ty, variable.name));
        let numbers = (0..width).map(|_| self.input_number(scalar)).collect();
        self.program.inputs.push((variable.name.clone(), numbers));
        self.variables.push(variable);
    }

    fn stage_output(&mut self) -> Variable {
        let (label, scalar) = (self.tape.label(), self.tape.pick(&[FLOAT, FLOAT, INT, UINT]));
        let variable = Variable::new("o", label, Type::Vector(scalar, self.width()), Role::Mutable);
        let location = self.program.outputs.len();
        self.declare(format_args!("layout(location = {location}) out {} {};", variable.ty, variable.name));
        self.program.outputs.push((variable.name.clone(), scalar));
        variable
    }
}
