//! Places, loads and stores. Blocks whose layout can show are bytes; all else is cells.

use super::{Cause, Cell, Error, Machine, Ran, Use, buffer_address};
use crate::layout::Rules;
use crate::{ConstId, Layout, Length, Qualifiers, Scalar, Storage, StorageTraits, Type, TypeKind, VarId};

/// Where a value starts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Cells(usize),
    /// Part of a value that has just been computed.
    Stack(usize),
    Constant(ConstId, usize),
    Bytes(Bytes),
    /// An array of blocks, each with a buffer of its own; the number counts the blocks before it.
    Blocks(VarId, u32),
    /// Reached through an index that is out of range or undefined.
    Nowhere(Cause),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bytes {
    buffer: usize,
    /// Which element of an array of blocks it was reached through.
    pub element: u32,
    offset: usize,
    rules: Rules,
    /// For the column of a row-major matrix, the bytes from one of its components to the next.
    lane_stride: Option<u32>,
}

impl Bytes {
    fn plus(self, bytes: usize) -> Self {
        Self { offset: self.offset.saturating_add(bytes), ..self }
    }

    fn component_offset(self, ty: Type, index: u32) -> usize {
        match self.lane_stride {
            Some(stride) => (stride * index) as usize,
            None if ty.is_numeric() => self.rules.component_offset(ty, index) as usize,
            None => 0,
        }
    }

    /// The bytes of one component.
    fn range(self, ty: Type, index: usize) -> std::ops::Range<usize> {
        let start = self.plus(self.component_offset(ty, index as u32)).offset;
        start..start.saturating_add(ty.scalar().width() as usize / 8)
    }
}

/// What makes two blocks the same memory.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum BufferKey {
    /// A set and binding. OpenGL numbers its uniform buffers on their own.
    Bound { binding: (u32, u32), is_opengl_uniform: bool },
    /// An element of a variable.
    Own(VarId, u32),
    /// The workgroup's memory, at whose first byte each `shared` block starts.
    Shared,
}

pub(super) struct Buffer {
    pub bytes: Vec<u8>,
    pub undefined: Vec<Option<Cause>>,
    /// Why bytes that nothing has written are undefined, if they are.
    blank: Option<Cause>,
    /// Its set and binding, if the shader may write it.
    pub storage_binding: Option<(u32, u32)>,
}

/// What [`Machine::for_each_leaf`] calls.
type LeafVisitor<'v, 'm> = dyn FnMut(&mut Machine<'m>, Place, Type) -> Ran + 'v;

impl<'m> Machine<'m> {
    /// The cells of a value, saturating. An unsized array has one element.
    #[inline]
    pub(super) fn size(&mut self, ty: Type) -> usize {
        if ty.is_numeric() {
            ty.components()
        } else if ty.is_aggregate() {
            self.aggregate_size(ty)
        } else {
            self.module.types.cooperative_matrix(ty).map_or(1, |matrix| self.share(matrix))
        }
    }

    /// The cells of a value that is about to be pushed.
    #[inline]
    pub(super) fn make_room(&mut self, ty: Type) -> Ran<usize> {
        let size = self.size(ty);
        self.burn(size)?;
        if size > self.room.saturating_sub(self.stack.len()) { Err(Error::OutOfMemory) } else { Ok(size) }
    }

    fn aggregate_size(&mut self, ty: Type) -> usize {
        if let Some(&size) = self.sizes.get(&ty) {
            return size;
        }
        let types = &self.module.types;
        let size = match types.array(ty) {
            Some((element, _)) => self.size(element).saturating_mul(self.count(Place::Cells(0), ty) as usize),
            None => types.members(ty).iter().fold(0, |size, member| self.size(member.ty).saturating_add(size)),
        };
        self.sizes.insert(ty, size);
        size
    }

    /// The number of parts of the value at `place`.
    pub(super) fn count(&self, place: Place, ty: Type) -> u32 {
        match (self.module.types.array(ty), place) {
            (Some((_, Length::Specialized(id))), _) => {
                self.specialized.get(&id).and_then(|it| it.as_index()).unwrap_or(1)
            }
            (Some((element, Length::Unsized)), Place::Bytes(at)) => {
                let room = self.buffers[at.buffer].bytes.len().saturating_sub(at.offset);
                room as u32 / self.layouts.array_stride(element, at.rules).max(1)
            }
            _ => self.module.types.part_count(ty).unwrap_or(1),
        }
    }

    #[inline]
    pub(super) fn home(&mut self, id: VarId) -> Ran<Place> {
        self.own().homes[id].map_or_else(|| self.new_home(id), |start| Ok(Place::Cells(start as usize)))
    }

    fn new_home(&mut self, id: VarId) -> Ran<Place> {
        let variable = &self.module[id];
        if variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP) {
            return Err(Error::Lacks("descriptor heaps"));
        } else if variable.storage == Storage::SharedBlock && variable.ty.is_array() {
            return Err(Error::Lacks("arrays of `shared` blocks"));
        }
        let shows_layout = StorageTraits::BOUND | StorageTraits::ALIASED | StorageTraits::RUNTIME_ARRAYS;
        if variable.storage.has(shows_layout) && self.module.types.block(variable.ty).is_some() {
            return self.blocks(id, variable.ty, 0);
        }
        let start = self.common_homes.get(&id).copied().map_or_else(|| self.allocate(id), Ok)?;
        if self.is_common(variable) {
            self.common_homes.insert(id, start);
        }
        self.own().homes[id] = Some(start);
        Ok(Place::Cells(start as usize))
    }

    /// The place of a block of a variable, or of an array of them, that has `before` others before it.
    fn blocks(&mut self, id: VarId, ty: Type, before: u32) -> Ran<Place> {
        let Some(block) = ty.as_struct() else { return Ok(Place::Blocks(id, before)) };
        let (module, variable) = (self.module, &self.module[id]);
        let set = variable.decorations.get(Layout::Set).unwrap_or(0);
        let key = match variable.decorations.get(Layout::Binding) {
            _ if variable.storage == Storage::SharedBlock => BufferKey::Shared,
            Some(binding) if before == 0 || !module.language.is_vulkan() => BufferKey::Bound {
                binding: (set, binding.saturating_add(before)),
                is_opengl_uniform: variable.storage == Storage::Uniform && !module.language.is_vulkan(),
            },
            _ => BufferKey::Own(id, before),
        };
        let (buffer, rules) = (self.buffer(key)?, Rules::of_block(&module.types[block], variable.storage));
        if let (BufferKey::Bound { binding, .. }, Storage::Buffer) = (key, variable.storage) {
            self.buffers[buffer].storage_binding = Some(binding);
        }
        let size = match module.types[block].members.last().and_then(|last| module.types.array(last.ty)) {
            Some((_, Length::Unsized)) => self.layouts.offsets(block, rules).last().copied().unwrap_or(0),
            _ => self.layouts.extent(ty, rules).size,
        };
        self.grow(buffer, size as usize)?;
        Ok(Place::Bytes(Bytes { buffer, element: before, offset: 0, rules, lane_stride: None }))
    }

    fn buffer(&mut self, key: BufferKey) -> Ran<usize> {
        if let Some(&buffer) = self.buffer_ids.get(&key) {
            return Ok(buffer);
        }
        let given = if let BufferKey::Bound { binding, .. } = key { self.inputs.buffers.get(&binding) } else { None };
        self.claim(given.map_or(0, Vec::len) + size_of::<Buffer>())?;
        let bytes = given.cloned().unwrap_or_default();
        self.buffer_ids.insert(key, self.buffers.len());
        let blank = (key == BufferKey::Shared).then_some(Cause::Uninitialized);
        self.buffers.push(Buffer { undefined: vec![None; bytes.len()], bytes, blank, storage_binding: None });
        Ok(self.buffers.len() - 1)
    }

    fn grow(&mut self, buffer: usize, size: usize) -> Ran {
        if let Some(more @ 1..) = size.checked_sub(self.buffers[buffer].bytes.len()) {
            self.claim(more)?;
            let Buffer { bytes, undefined, blank, .. } = &mut self.buffers[buffer];
            bytes.resize(size, 0);
            undefined.resize(size, *blank);
        }
        Ok(())
    }

    /// Whether the array at `place` has nothing between its elements.
    pub(super) fn is_packed(&self, place: Place, element: Type) -> bool {
        let Place::Bytes(at) = place else { return element.rows().is_power_of_two() };
        8 * self.layouts.array_stride(element, at.rules) == u32::from(element.rows()) * element.scalar().width()
    }

    /// Gives the value at `place` at least `count` elements, if it is a runtime array.
    pub(super) fn lengthen(&mut self, place: Place, ty: Type, count: usize) -> Ran {
        let (Place::Bytes(at), Some((element, Length::Unsized))) = (place, self.module.types.array(ty)) else {
            return Ok(());
        };
        self.grow(
            at.buffer,
            at.plus(count.saturating_mul(self.layouts.array_stride(element, at.rules) as usize)).offset,
        )
    }

    /// The block of type `ty` that a reference points to.
    pub(super) fn pointee(&mut self, address: Cell, ty: Type) -> Ran<Place> {
        let binding = ((address.bits >> 48) as u32 & 0x7FFF, (address.bits >> 32) as u32 & 0xFFFF);
        let key = BufferKey::Bound { binding, is_opengl_uniform: false };
        let exists = buffer_address(binding.0, binding.1) >> 32 == address.bits >> 32
            && (self.inputs.buffers.contains_key(&binding) || self.buffer_ids.contains_key(&key));
        let (true, Some(block), None) = (exists, ty.as_struct(), address.undefined) else {
            return Ok(Place::Nowhere(address.undefined.unwrap_or(Cause::OutOfRange)));
        };
        let buffer = self.buffer(key)?;
        self.buffers[buffer].storage_binding = Some(binding);
        let rules = Rules::of_block(&self.module.types[block], Storage::Buffer);
        Ok(Place::Bytes(Bytes { buffer, element: 0, offset: address.bits as u32 as usize, rules, lane_stride: None }))
    }

    /// The place of a member, element, column or component of the `ty` at `place`.
    pub(super) fn part(&mut self, place: Place, ty: Type, index: u32) -> Ran<Place> {
        let count =
            if ty.is_cooperative() { self.shape(ty).map(|_| self.size(ty) as u32)? } else { self.count(place, ty) };
        Ok(match place {
            Place::Nowhere(_) => place,
            _ if index >= count => Place::Nowhere(Cause::OutOfRange),
            Place::Cells(start) => Place::Cells(start + self.cells_before(ty, index)),
            Place::Stack(start) => Place::Stack(start + self.cells_before(ty, index)),
            Place::Constant(id, start) => Place::Constant(id, start + self.module.types.components_before(ty, index)),
            Place::Bytes(at) => Place::Bytes(self.part_in_bytes(at, ty, index)),
            Place::Blocks(id, before) => {
                let element = self.module.types.element(ty).unwrap_or(ty);
                self.blocks(id, element, before.saturating_mul(count).saturating_add(index))?
            }
        })
    }

    fn cells_before(&mut self, ty: Type, index: u32) -> usize {
        let types = &self.module.types;
        match types.element(ty) {
            Some(element) => self.size(element) * index as usize,
            None => types.members(ty)[..index as usize].iter().map(|member| self.size(member.ty)).sum(),
        }
    }

    fn part_in_bytes(&self, at: Bytes, ty: Type, index: u32) -> Bytes {
        let types = &self.module.types;
        match (ty.kind(), types.array(ty)) {
            (_, Some((element, _))) => at.plus(self.layouts.array_stride(element, at.rules) as usize * index as usize),
            (TypeKind::Struct(id), _) => {
                let rules = at.rules.of_member(&types[id].members[index as usize]);
                Bytes { rules, ..at.plus(self.layouts.offsets(id, at.rules)[index as usize] as usize) }
            }
            (TypeKind::Matrix(_, _, rows), _) => {
                let lane_stride = at.rules.row_major.then(|| at.rules.matrix_stride(ty));
                Bytes { lane_stride, ..at.plus(at.component_offset(ty, index * u32::from(rows))) }
            }
            _ => at.plus(at.component_offset(ty, index)),
        }
    }

    /// Visits each part of a value that is no array or struct, in order.
    pub(super) fn for_each_leaf(&mut self, place: Place, ty: Type, visit: &mut LeafVisitor<'_, 'm>) -> Ran {
        if !ty.is_aggregate() {
            return visit(self, place, ty);
        }
        // A type without components may still have countless parts.
        for index in 0..if self.size(ty) == 0 { 0 } else { self.count(place, ty) } {
            let part = self.part(place, ty, index)?;
            self.for_each_leaf(part, self.module.types.part(ty, index).unwrap_or(Type::VOID), visit)?;
        }
        Ok(())
    }

    /// Pushes the value at `place`.
    #[inline]
    pub(super) fn load(&mut self, place: Place, ty: Type) -> Ran {
        let (start, size) = (self.stack.len(), self.make_room(ty)?);
        match place {
            Place::Cells(at) => self.stack.extend(self.cells[at..][..size].iter().map(|&cell| match cell.undefined {
                Some(Cause::Unwritten) => Cell::undefined(Cause::Uninitialized),
                _ => cell,
            })),
            Place::Stack(at) => self.stack.extend_from_within(at..at + size),
            Place::Constant(id, at) => {
                let mut stack = std::mem::take(&mut self.stack);
                self.splat_constant(&self.module.constants[id].bits[at..], ty, &mut stack);
                self.stack = stack;
            }
            Place::Nowhere(cause) => self.stack.resize(start + size, Cell::undefined(cause)),
            Place::Bytes(_) | Place::Blocks(..) => {
                let cells = self.typed_cells(place, ty)?;
                self.stack.extend(cells.iter().map(|&(_, cell)| cell));
                // A runtime array in a block that is read whole counts as one element, like its size.
                self.stack.resize(start + size, Cell::undefined(Cause::OutOfRange));
            }
        }
        Ok(())
    }

    /// Each component of a variable's part, as it lies there, with its scalar.
    pub(super) fn typed_cells(&mut self, place: Place, ty: Type) -> Ran<Vec<(Scalar, Cell)>> {
        let mut cells = Vec::new();
        self.for_each_leaf(place, ty, &mut |machine, place, ty| {
            cells.extend((0..machine.size(ty)).map(|index| (ty.scalar(), machine.read(place, ty, index))));
            if cells.len() > machine.room { Err(Error::OutOfMemory) } else { Ok(()) }
        })?;
        Ok(cells)
    }

    fn read(&self, place: Place, ty: Type, index: usize) -> Cell {
        match place {
            Place::Cells(at) => self.cells[at + index],
            Place::Bytes(at) if let Some(bytes) = self.buffers[at.buffer].bytes.get(at.range(ty, index)) => {
                let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
                let undefined = self.buffers[at.buffer].undefined[at.range(ty, index)].iter().find_map(|&cause| cause);
                Cell { bits: if ty.scalar() == Scalar::Bool { (bits != 0).into() } else { bits }, undefined }
            }
            _ => Cell::undefined(Cause::OutOfRange),
        }
    }

    /// Writes the value that starts at `from` on the stack, and leaves it there.
    #[inline]
    pub(super) fn store(&mut self, place: Place, ty: Type, mut from: usize) -> Ran {
        match place {
            Place::Cells(at) => {
                let size = self.size(ty);
                self.cells[at..][..size].copy_from_slice(&self.stack[from..][..size]);
            }
            Place::Nowhere(cause) => self.depend(Some(cause), Use::Address),
            _ if self.is_helper() => {}
            _ => self.for_each_leaf(place, ty, &mut |machine, place, ty| {
                for index in 0..machine.size(ty) {
                    let cell = machine.stack.get(from).copied().unwrap_or(Cell::undefined(Cause::OutOfRange));
                    machine.write_bytes(place, ty, index, cell);
                    from += 1;
                }
                Ok(())
            })?,
        }
        Ok(())
    }

    fn write_bytes(&mut self, place: Place, ty: Type, index: usize, cell: Cell) {
        if let Place::Bytes(at) = place
            && let Some(bytes) = self.buffers[at.buffer].bytes.get_mut(at.range(ty, index))
        {
            bytes.copy_from_slice(&cell.bits.to_le_bytes()[..bytes.len()]);
            self.buffers[at.buffer].undefined[at.range(ty, index)].fill(cell.undefined);
        } else {
            self.depend(Some(Cause::OutOfRange), Use::Address);
        }
    }
}
