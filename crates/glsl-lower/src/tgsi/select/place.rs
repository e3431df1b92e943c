//! Follows a path of members and indices to the registers or bytes that it names.

use glsl_ir::layout::{Rules, is_per_vertex};
use glsl_ir::{BuiltIn, ExprId, ExprKind, Qualifiers, Storage, Type, VarId};
use smallvec::SmallVec;

use super::value::Channel;
use super::{Home, Result, Selector};
use crate::tgsi::interface::is_staged;
use crate::tgsi::program::{File, MAX_REGISTERS, REGISTER_SIZE, Register, WORD_SIZE};
use crate::tgsi::resources::{block_rules, element_count, shared_rules};
use crate::tgsi::{lacking, too_many};

/// How the parts of a place lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrangement {
    /// Each scalar, vector and column starts a register.
    Registers,
    /// An array with four elements in each register.
    Words,
    /// As a block's rules say.
    Block(Rules),
    /// An array of blocks, each in a buffer of its own.
    Blocks(Rules),
    /// An array with an element for each vertex.
    Vertices(VarId),
    /// An input or output block, each of whose members has its own port.
    Ports(VarId),
}

/// An index that no address register can hold. An access tests it against each of its values.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub index: Channel,
    pub count: u32,
    /// From one element to the next: bytes, and constant buffers.
    pub stride: (u32, u32),
}

/// Some registers of one file, or bytes of one buffer.
#[derive(Clone)]
pub(super) struct Place {
    pub ty: Type,
    pub register: Register,
    /// In bytes, from the start of `register`.
    pub offset: u32,
    /// What is added when the program runs: registers, or in a buffer or shared memory bytes.
    pub displacement: Option<Channel>,
    pub arrangement: Arrangement,
    /// The bytes from one component to the next, in a column of a row-major matrix.
    pub component_stride: Option<u32>,
    pub choices: SmallVec<[Choice; 1]>,
    /// Whether what is stored is clamped to 0..=1.
    pub saturates: bool,
    pub is_coherent: bool,
    pub built_in: Option<BuiltIn>,
}

impl Place {
    fn new(ty: Type, register: Register, arrangement: Arrangement) -> Self {
        Self {
            ty,
            register,
            offset: 0,
            displacement: None,
            arrangement,
            component_stride: None,
            choices: SmallVec::new(),
            saturates: false,
            is_coherent: false,
            built_in: None,
        }
    }

    /// Whether `LOAD` and `STORE` reach it.
    pub fn is_memory(&self) -> bool {
        matches!(self.register.file, File::Buffer | File::Shared)
    }

    /// The bytes from one component of a vector to the next.
    pub fn component_stride(&self) -> u32 {
        self.component_stride.unwrap_or(self.ty.scalar().width() / 8)
    }

    /// The place for one value of its last choice.
    pub fn chosen(&self, value: u32) -> Self {
        let mut place = self.clone();
        if let Some(Choice { stride: (bytes, buffers), .. }) = place.choices.pop() {
            place.offset = place.offset.saturating_add(bytes * value);
            place.register.dimension = place.register.dimension.map(|first| first + buffers * value);
        }
        place
    }
}

/// An index into an array, matrix or vector.
#[derive(Clone, Copy)]
pub(super) enum Index {
    Known(u32),
    Computed(Channel),
}

fn is_coherent(qualifiers: Qualifiers) -> bool {
    qualifiers.intersects(Qualifiers::ANY_COHERENT | Qualifiers::VOLATILE)
}

impl Selector<'_> {
    /// Where `expr` is. A value that is in no variable is put in an array first.
    pub(super) fn place(&mut self, expr: ExprId) -> Result<Place> {
        match self.module[expr].kind {
            ExprKind::Variable(variable) => self.variable_place(variable),
            ExprKind::Member(base, index) => {
                let base = self.place(base)?;
                self.member(base, index)
            }
            ExprKind::Element(base, index) => {
                let (base, index) = (self.place(base)?, self.index(base, index)?);
                self.element(base, index)
            }
            ExprKind::Constant(id) => {
                if !self.tables.contains_key(&id) {
                    let start = self.program.instructions.len();
                    let table = self.spill(expr)?;
                    self.prologue.extend(self.program.instructions.drain(start..));
                    self.tables.insert(id, table);
                }
                Ok(self.tables[&id].clone())
            }
            _ => self.spill(expr),
        }
    }

    /// A constant index that is out of range gives some element, since its result is undefined.
    pub(super) fn index(&mut self, base: ExprId, index: ExprId) -> Result<Index> {
        let Some(constant) = self.module.as_constant(index) else { return Ok(Index::Computed(self.value(index)?[0])) };
        let count = self.module.types.part_count(self.module.ty(base)).unwrap_or(u32::MAX);
        Ok(Index::Known(constant.as_index().filter(|&index| index < count).unwrap_or(0)))
    }

    fn spill(&mut self, expr: ExprId) -> Result<Place> {
        let (ty, value) = (self.module.ty(expr), self.value(expr)?);
        let array = self.new_array(ty)?;
        let place = Place::new(ty, Register::new(File::Array, 0).within(array), Arrangement::Registers);
        self.store(&place, None, value)?;
        Ok(place)
    }

    pub(super) fn register_count(&self, ty: Type) -> Result<u32> {
        let count = self.shader.layouts.locations(ty);
        if count > MAX_REGISTERS {
            Err(too_many("registers in one value", MAX_REGISTERS, self.span))
        } else {
            Ok(count)
        }
    }

    fn new_array(&mut self, ty: Type) -> Result<u32> {
        /// What the field of an array's number holds.
        const MAX_ARRAYS: u32 = 1023;
        self.program.arrays.push(self.register_count(ty)?);
        if self.program.arrays.len() > MAX_ARRAYS as usize {
            return Err(too_many("indexed arrays", MAX_ARRAYS, self.span));
        }
        if self.program.arrays.iter().sum::<u32>() > 4 * MAX_REGISTERS {
            return Err(too_many("registers in indexed arrays", 4 * MAX_REGISTERS, self.span));
        }
        Ok(self.program.arrays.len() as u32 - 1)
    }

    pub(super) fn variable_place(&mut self, id: VarId) -> Result<Place> {
        let variable = &self.module[id];
        match variable.storage {
            Storage::Input | Storage::Output if !is_staged(self.module, id, self.shader.usages[id]) => {
                self.port_place(id)
            }
            Storage::Uniform | Storage::Buffer | Storage::Shared => self.resource_place(id),
            Storage::Input
            | Storage::Output
            | Storage::Local
            | Storage::InParameter
            | Storage::OutParameter
            | Storage::InOutParameter
            | Storage::Private => self.temporary_place(id),
            Storage::PushConstant
            | Storage::SpecConstant
            | Storage::SharedBlock
            | Storage::TaskPayload
            | Storage::RayPayload
            | Storage::IncomingRayPayload
            | Storage::HitAttribute
            | Storage::CallableData
            | Storage::IncomingCallableData
            | Storage::HitObjectAttribute
            | Storage::ShaderRecord
            | Storage::Spirv => unreachable!("the resources refuse these"),
        }
    }

    fn temporary_place(&mut self, id: VarId) -> Result<Place> {
        let ty = self.module[id].ty;
        let register = match self.homes[id] {
            Home::Registers(first) => Register::new(File::Variable, first),
            Home::Array(array) => Register::new(File::Array, 0).within(array),
            Home::Undecided | Home::Value(_) => {
                self.homes[id] = match self.shader.usages[id].is_indexed {
                    true => Home::Array(self.new_array(ty)?),
                    false => Home::Registers(self.new_variables(ty)?),
                };
                return self.temporary_place(id);
            }
        };
        Ok(Place::new(ty, register, Arrangement::Registers))
    }

    fn new_variables(&mut self, ty: Type) -> Result<u32> {
        let first = self.program.temporaries;
        self.program.temporaries += self.register_count(ty)?;
        self.check_length().map(|()| first)
    }

    fn resource_place(&mut self, id: VarId) -> Result<Place> {
        let variable = &self.module[id];
        let binding = self.shader.resources.bindings.get(&id).ok_or_else(|| self.undeclared(id))?;
        let arrangement = match self.module.types.block(variable.ty) {
            _ if variable.storage == Storage::Shared => Arrangement::Block(shared_rules()),
            Some(_) if variable.ty.is_array() => Arrangement::Blocks(block_rules(self.module, variable)),
            Some(_) => Arrangement::Block(block_rules(self.module, variable)),
            None => Arrangement::Registers,
        };
        let (offset, is_coherent) = (binding.offset, is_coherent(variable.decorations.qualifiers));
        Ok(Place { offset, is_coherent, ..Place::new(variable.ty, binding.register, arrangement) })
    }

    pub(super) fn undeclared(&self, variable: VarId) -> crate::Unsupported {
        lacking(format_args!("this use of `{}`", &self.module[self.module[variable].name]), self.span)
    }

    /// The registers of an input or output.
    pub(super) fn port_place(&self, id: VarId) -> Result<Place> {
        let place = Place::new(self.module[id].ty, Register::NOTHING, Arrangement::Vertices(id));
        if is_per_vertex(self.module, id) { Ok(place) } else { self.enter_vertex(place, id) }
    }

    /// `place`, which holds what one vertex has of `variable`, with its arrangement and registers.
    fn enter_vertex(&self, place: Place, variable: VarId) -> Result<Place> {
        if place.ty.is_array() || self.module.types.block(place.ty).is_none() {
            return self.enter_port(place, (variable, None), self.module[variable].decorations.built_in);
        }
        Ok(Place { arrangement: Arrangement::Ports(variable), ..place })
    }

    fn enter_port(&self, place: Place, key: (VarId, Option<u32>), built_in: Option<BuiltIn>) -> Result<Place> {
        let interface = &self.shader.interface;
        let port = interface.ports.get(&key).ok_or_else(|| self.undeclared(key.0))?;
        let Register { file, index, .. } = interface.register(port.file, port.slot);
        let arrangement = if port.slot.semantic.is_dense() { Arrangement::Words } else { Arrangement::Registers };
        let register = Register { file, index, ..place.register };
        Ok(Place {
            register,
            offset: port.offset,
            arrangement,
            saturates: port.saturates && !self.options.unclamped_colors,
            built_in,
            ..place
        })
    }

    /// Member, element or column `index`.
    pub(super) fn part(&mut self, place: &Place, index: u32) -> Result<Place> {
        match place.ty.as_struct() {
            Some(_) => self.member(place.clone(), index),
            None => self.element(place.clone(), Index::Known(index)),
        }
    }

    fn member(&mut self, mut place: Place, index: u32) -> Result<Place> {
        let (whole, member) = (place.ty, &self.module.types.members(place.ty)[index as usize]);
        place.ty = member.ty;
        place.is_coherent |= is_coherent(member.decorations.qualifiers);
        let offset = match (place.arrangement, whole.as_struct()) {
            (Arrangement::Ports(variable), _) => {
                return self.enter_port(place, (variable, Some(index)), member.decorations.built_in);
            }
            (Arrangement::Block(rules), Some(id)) => {
                place.arrangement = Arrangement::Block(rules.of_member(member));
                self.shader.layouts.offsets(id, rules)[index as usize]
            }
            _ => self.shader.registers_before(whole, index).saturating_mul(REGISTER_SIZE),
        };
        place.offset = place.offset.saturating_add(offset);
        Ok(place)
    }

    fn element(&mut self, mut place: Place, index: Index) -> Result<Place> {
        let (whole, types) = (place.ty, &self.module.types);
        let (element, count) = (types.element(whole).unwrap_or(whole), types.part_count(whole).unwrap_or(1));
        let stride = match place.arrangement {
            _ if whole.is_vector() => place.component_stride(),
            Arrangement::Vertices(variable) => {
                place.register = match index {
                    Index::Known(vertex) => place.register.within(vertex),
                    Index::Computed(vertex) => {
                        let vertex = self.scaled_index(vertex, 1, None);
                        Register { vertex_address: Some(self.addresses.intern(vertex)), ..place.register.within(0) }
                    }
                };
                return self.enter_vertex(Place { ty: element, ..place }, variable);
            }
            Arrangement::Blocks(rules) => {
                return Ok(self.block_element(Place { ty: element, ..place }, rules, index, count));
            }
            Arrangement::Block(rules) if whole.is_matrix() => {
                place.component_stride = Some(rules.component_offset(whole, 1));
                rules.component_offset(whole, whole.rows().into())
            }
            Arrangement::Block(rules) => self.shader.layouts.array_stride(element, rules),
            Arrangement::Words => WORD_SIZE,
            _ => self.shader.layouts.locations(element).saturating_mul(REGISTER_SIZE),
        };
        place.ty = element;
        let is_addressable = matches!(place.register.file, File::Array | File::Constant | File::Counter);
        match index {
            Index::Known(index) => place.offset = place.offset.saturating_add(stride.saturating_mul(index)),
            Index::Computed(index) if place.is_memory() => {
                place.displacement = Some(self.scaled_index(index, stride, place.displacement));
            }
            Index::Computed(index) if is_addressable && stride.is_multiple_of(REGISTER_SIZE) => {
                place.displacement = Some(self.scaled_index(index, stride / REGISTER_SIZE, place.displacement));
            }
            Index::Computed(index) => place.choices.push(Choice { index, count, stride: (stride, 0) }),
        }
        Ok(place)
    }

    /// `place`, which has the type of an element, moved to that element of an array of `count`.
    ///
    /// virglrenderer indexes uniform blocks rightly only if all of a shader's have one size, so they are chosen among.
    fn block_element(&mut self, mut place: Place, rules: Rules, index: Index, count: u32) -> Place {
        let stride = element_count(self.module, place.ty);
        match (index, &mut place.register) {
            (Index::Known(index), Register { dimension: Some(buffer), .. } | Register { index: buffer, .. }) => {
                *buffer += index * stride;
            }
            (Index::Computed(index), Register { file: File::Constant, .. }) => {
                place.choices.push(Choice { index, count, stride: (0, stride) });
            }
            (Index::Computed(index), register) => {
                let outer = register.address.map(|id| self.addresses.value(id));
                let buffer = self.scaled_index(index, stride, outer);
                register.address = Some(self.addresses.intern(buffer));
            }
        }
        if !place.ty.is_array() {
            place.arrangement = Arrangement::Block(rules);
        }
        place
    }
}
