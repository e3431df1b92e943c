//! Everything ahead of the functions: blocks, constants and global variables, with the values fed in.

use std::rc::Rc;

use glsl_ir::interpret::buffer_address;
use glsl_opt::Stage;

use super::effects::Effects;
use super::narrow_floats::FORMATS;
use super::palette::Palette;
use super::versions::Level;
use super::{Generator, Role, Variable};
use crate::layout::{Layout, Packing};
use crate::number::{ADDRESS, BOOL, FLOAT, INT, Number, UINT};
use crate::outcome::Tolerance;
use crate::program::{Buffer, Member};
use crate::tape::Span;
use crate::types::Type;

const UNIFORM_BINDING: u32 = 0;
const STATE_BINDING: u32 = 1;
pub(crate) const RESULT_BINDING: u32 = 2;
const TEXTURE_BINDING: u32 = 3;
pub(super) const IMAGE_BINDING: u32 = 4;
const ADDRESS_BINDING: u32 = 5;
const SECOND_STATE_BINDING: u32 = 6;
pub(super) const TABLE_BINDING: u32 = 7;
pub(super) const NARROW_BINDING: u32 = 8;
pub(super) const SIGNAL_BINDING: u32 = 9;
pub(super) const MIXED_BINDING: u32 = 10;
pub(super) const SIGNAL_ADDRESS_BINDING: u32 = 11;
/// That of the first stage of several. The second has the next.
const PRODUCER_UNIFORM_BINDING: u32 = 12;
pub(super) const TILE_BINDING: u32 = 14;
pub(crate) const PRESHADER_BINDING: u32 = 15;

/// The length of the array that ends the state block without a size.
const TAIL_LENGTH: u8 = 2;

pub(super) type Members = [(String, Type, Tolerance)];

pub(super) fn members_of(variables: &[Variable]) -> Vec<(String, Type, Tolerance)> {
    variables.iter().map(|variable| (variable.name.clone(), variable.ty.clone(), Tolerance::NONE)).collect()
}

pub(super) fn declarations(members: &Members) -> String {
    members.iter().map(|(name, ty, _)| format!("{ty} {name}; ")).collect()
}

/// A buffer of zeros for a block.
pub(super) fn buffer(binding: u32, layout: Layout, members: &Members) -> Buffer {
    let mut end = 0;
    let mut place = |(name, ty, tolerance): &(String, Type, Tolerance)| {
        let mut cells = Vec::new();
        end = layout.place(ty, end, &mut cells);
        Member { name: name.clone(), cells, tolerance: *tolerance }
    };
    let members = members.iter().map(&mut place).collect();
    let is_uniform = !matches!(
        binding,
        STATE_BINDING | RESULT_BINDING | SECOND_STATE_BINDING | NARROW_BINDING | SIGNAL_BINDING | TILE_BINDING
    );
    Buffer { binding, is_uniform, bytes: vec![0; end.next_multiple_of(4)], addresses: Vec::new(), members }
}

impl Generator<'_> {
    pub(super) fn preamble(&mut self) {
        let Palette { version, has_sized_types, has_scalar_layout, has_subgroups, has_references, .. } = self.palette;
        self.declare(format_args!("#version {}", version.text));
        let Palette { has_dot_products, has_narrow_floats, has_memory_scopes, matrices, .. } = self.palette;
        if has_memory_scopes {
            self.declare(format_args!("#pragma use_vulkan_memory_model"));
        }
        let has_sized_types = has_sized_types || has_narrow_floats || matrices.is_some();
        let has_narrow_types = has_sized_types || self.palette.has_narrow_storage;
        let is_fragment = self.program.stage == Stage::Fragment;
        let extensions = [
            ("OES_standard_derivatives", is_fragment && version.is_es && version.level == Level::Oldest),
            ("EXT_demote_to_helper_invocation", is_fragment && self.palette.demotion.is_some()),
            ("KHR_shader_subgroup_quad", has_subgroups),
            ("EXT_shader_explicit_arithmetic_types", has_sized_types),
            ("EXT_shader_16bit_storage", has_narrow_types),
            ("EXT_shader_8bit_storage", has_narrow_types),
            ("EXT_scalar_block_layout", has_scalar_layout),
            ("EXT_buffer_reference", has_references),
            ("EXT_buffer_reference_uvec2", has_references),
            ("KHR_shader_subgroup_arithmetic", has_subgroups),
            ("KHR_shader_subgroup_ballot", has_subgroups),
            ("KHR_shader_subgroup_shuffle", has_subgroups),
            ("KHR_shader_subgroup_vote", has_subgroups),
            ("EXT_integer_dot_product", has_dot_products),
            ("KHR_memory_scope_semantics", has_memory_scopes || matrices.is_some()),
            ("KHR_cooperative_matrix", matrices.is_some()),
        ];
        let formats = FORMATS.map(|format| (format.extension, has_narrow_floats));
        for (name, _) in extensions.into_iter().chain(formats).filter(|&(_, is_used)| is_used) {
            self.declare(format_args!("#extension GL_{name} : require"));
        }
        if version.is_es {
            let precision = self.tape.weighted(&[("highp", 3), ("mediump", 1)]);
            self.declare(format_args!("precision {precision} float; precision highp int;"));
        }
    }

    pub(super) fn interface(&mut self) {
        self.declare_stray_offsets();
        self.span(Span::Other, Self::choose_helper);
        self.span(Span::Other, Self::uniform_block);
        if self.has_buffers() {
            self.span(Span::Other, Self::state_block);
            self.span(Span::Other, Self::narrow_block);
            self.span(Span::Other, Self::block_array);
            self.list(Span::Other, 0, 1, Self::waiting_function);
        }
        self.span(Span::Other, Self::mixed_uniforms);
        self.list(Span::Other, 0, 2, Self::global);
        self.span(Span::Other, Self::image_declaration);
        if self.palette.has_textures {
            let binding =
                if self.has(Level::Modern) { format!("layout(binding = {TEXTURE_BINDING}) ") } else { String::new() };
            let length = self.palette.pictures.map_or(String::new(), |length| format!("[{length}]"));
            self.declare(format_args!("{binding}uniform sampler2D picture{length};"));
        }
        self.span(Span::Other, Self::stage_interface);
        self.span(Span::Other, Self::narrow_float_variables);
        self.span(Span::Other, Self::matrix_interface);
    }

    pub(super) fn layout(&mut self, packings: &[Packing]) -> Layout {
        let packing = if self.palette.has_scalar_layout { Packing::Scalar } else { self.tape.pick(packings) };
        Layout { packing, row_major: self.tape.chance(20) }
    }

    fn block_variables(&mut self, prefix: &str, role: Role, least: u32, most: u32) -> Vec<Variable> {
        self.list(Span::Other, least, most, |g| Variable::new(prefix, g.tape.label(), g.any_type(), role))
    }

    pub(super) fn add_input_buffer(&mut self, mut buffer: Buffer) {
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
        if !self.has(Level::Modern) {
            return drop(self.list(Span::Other, 2, 4, Self::loose_uniform));
        }
        let binding = if self.is_producer() {
            PRODUCER_UNIFORM_BINDING + self.program.producers.len() as u32
        } else {
            UNIFORM_BINDING
        };
        let layout = self.layout(&[Packing::Std140]);
        let variables = self.block_variables("u", Role::ReadOnly, 2, 4);
        if variables.is_empty() {
            return;
        }
        let members = members_of(&variables);
        let text = declarations(&members);
        self.declare(format_args!("layout({layout}, binding = {binding}) uniform Uniforms{binding} {{ {text}}};"));
        self.add_input_buffer(buffer(binding, layout, &members));
        self.variables.extend(variables);
    }

    fn loose_uniform(&mut self) {
        let variable = Variable::new("u", self.tape.label(), self.variable_type(), Role::ReadOnly);
        let declarator = self.declarator(&variable.ty, &variable.name);
        self.declare(format_args!("uniform {declarator};"));
        let numbers = self.input_numbers(&variable.ty);
        self.program.inputs.push((variable.name.clone(), numbers));
        self.variables.push(variable);
    }

    /// A storage block that is both read and written.
    fn state_block(&mut self) {
        let layout = self.layout(&[Packing::Std430, Packing::Std430, Packing::Std140]);
        let qualifier = self.tape.weighted(&[("", 12), ("coherent ", 1), ("volatile ", 1)]);
        let is_alone = self.program.invocations == 1;
        let is_aliased = self.program.profile.aliased_blocks && is_alone && self.tape.chance(25);
        let has_tail = is_alone && self.tape.chance(12);
        // A helper's stores are dropped, and a compiler may yet forward them to its loads.
        let role = if self.has_helpers() { Role::ReadOnly } else { Role::Memory };
        let mut variables = self.block_variables("s", role, 2, 3);
        if variables.is_empty() {
            return;
        }
        let mut members = members_of(&variables);
        for (variable, (_, ty, _)) in variables.iter_mut().zip(&mut members) {
            (variable.name, *ty) = self.own_element(&variable.name, &variable.ty);
        }
        let mut text = declarations(&members);
        if self.palette.has_references {
            self.references(layout, &variables);
            if !is_aliased {
                variables.clear();
            }
        }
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

    /// References to the state block, to a second buffer like it, and a variable that holds either.
    fn references(&mut self, layout: Layout, variables: &[Variable]) {
        let text = declarations(&members_of(variables));
        // lavapipe 22.3, which judges exact programs, forwards `p.v = v` to a load of `p.v.y` as if that were `p.v.x`.
        let qualifier = if self.is_exact() { "volatile " } else { "" };
        self.declare(format_args!("layout({layout}, buffer_reference) {qualifier}buffer Pointer {{ {text}}};"));
        self.declare(format_args!(
            "layout(binding = {ADDRESS_BINDING}) uniform Addresses {{ Pointer first, second; }};"
        ));
        self.declare(format_args!(
            "layout({layout}, binding = {SECOND_STATE_BINDING}) buffer Other {{ {text}}} other;"
        ));
        self.declare(format_args!("Pointer cursor;"));
        let behind = |prefix: &'static str| variables.iter().map(move |it| it.named(&format!("{prefix}.{}", it.name)));
        self.add_input_buffer(buffer(SECOND_STATE_BINDING, layout, &members_of(&Vec::from_iter(behind("other")))));

        self.add_addresses(ADDRESS_BINDING, &[("first", STATE_BINDING), ("second", SECOND_STATE_BINDING)]);

        let second = self.tape.pick(&["second", "Pointer(uvec2(second))"]);
        for variable in ["first", second, "cursor"].into_iter().flat_map(behind) {
            self.referenced |= variable.bit;
            self.variables.push(Variable { label: self.tape.label(), ..variable });
        }
    }

    /// A uniform buffer of references, each with its name and the binding of the buffer that it points to.
    pub(super) fn add_addresses(&mut self, binding: u32, targets: &[(&str, u32)]) {
        let pointers = Vec::from_iter(targets.iter().map(|&(name, _)| (name.into(), ADDRESS.into(), Tolerance::NONE)));
        let mut addresses = buffer(binding, Layout { packing: Packing::Std140, row_major: false }, &pointers);
        addresses.addresses = (0..).step_by(ADDRESS.bytes()).zip(targets.iter().map(|&(_, target)| target)).collect();
        for &(offset, target) in &addresses.addresses {
            Number::from_bits(ADDRESS, buffer_address(0, target)).write(&mut addresses.bytes[offset..]);
        }
        self.program.buffers.push(addresses);
    }

    /// Points the cursor at one of the buffers.
    pub(super) fn move_cursor(&mut self) {
        let target = match self.tape.below(3) {
            0 => "first".into(),
            1 => "second".into(),
            _ => format!("({}) ? second : cursor", self.purely(Self::condition)),
        };
        self.perform(Effects::write(self.referenced));
        self.line(format_args!("cursor = {target};"));
    }

    /// A variable, a constant or a specialization constant.
    fn global(&mut self) {
        let label = self.tape.label();
        if self.program.profile.vulkan && self.has(Level::Modern) && self.tape.chance(12) {
            return self.specialization_constant(label);
        }
        let (qualifier, prefix, role) =
            self.tape.weighted(&[(("", "g", Role::Private), 4), (("const ", "c", Role::ReadOnly), 1)]);
        // Reading a constant is no effect.
        let bit = if role == Role::ReadOnly { 0 } else { Effects::bit(label) };
        let variable = Variable { bit, ..Variable::new(prefix, label, self.any_type(), role) };
        let value = self.constant(&variable.ty);
        let value = self.sabotage.site(value);
        let ty = self.qualified(&variable.ty);
        let initializer =
            if role == Role::Private && self.is_careless() { String::new() } else { format!(" = {value}") };
        self.declare(format_args!("{qualifier}{ty} {}{initializer};", variable.name));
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
}
