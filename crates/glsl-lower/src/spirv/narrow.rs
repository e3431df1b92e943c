//! The capabilities for 8- and 16-bit scalars. A shader that only loads, stores and converts them needs less than one that
//! computes with them.

use glsl_ir::Scalar;
use spirv::{Capability, Op, StorageClass};

use super::Writer;
use super::code::{Code, Id, Instruction, Section};

bitflags::bitflags! {
    /// The scalars that a device may be able to store but not to compute with.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    struct Narrow: u8 {
        const INT8 = 1 << 0;
        const INT16 = 1 << 1;
        const FLOAT16 = 1 << 2;
    }
}

const NARROW: [(Scalar, Narrow, Capability); 5] = [
    (Scalar::I8, Narrow::INT8, Capability::Int8),
    (Scalar::U8, Narrow::INT8, Capability::Int8),
    (Scalar::I16, Narrow::INT16, Capability::Int16),
    (Scalar::U16, Narrow::INT16, Capability::Int16),
    (Scalar::F16, Narrow::FLOAT16, Capability::Float16),
];

/// What it takes to keep scalars of 8 and of 16 bits in a storage class, short of computing with them.
fn storage_capabilities(class: StorageClass, is_buffer_block: bool) -> [Option<Capability>; 2] {
    use Capability::*;
    match class {
        StorageClass::Uniform if is_buffer_block => {
            [Some(UniformAndStorageBuffer8BitAccess), Some(StorageBuffer16BitAccess)]
        }
        StorageClass::Uniform => [Some(UniformAndStorageBuffer8BitAccess), Some(UniformAndStorageBuffer16BitAccess)],
        StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer => {
            [Some(StorageBuffer8BitAccess), Some(StorageBuffer16BitAccess)]
        }
        StorageClass::PushConstant => [Some(StoragePushConstant8), Some(StoragePushConstant16)],
        StorageClass::Workgroup if is_buffer_block => {
            [Some(WorkgroupMemoryExplicitLayout8BitAccessKHR), Some(WorkgroupMemoryExplicitLayout16BitAccessKHR)]
        }
        StorageClass::Input | StorageClass::Output => [None, Some(StorageInputOutput16)],
        _ => [None, None],
    }
}

/// What the live instructions do with narrow scalars.
struct Findings<'a> {
    code: &'a Code,
    buffer_blocks: &'a [Id],
    /// The narrow scalars in each type, but not those behind a pointer; and in each value that is *watched*, since it has
    /// some that were not known to be computed with when it was made.
    holds: Vec<Narrow>,
    /// The uses of the watched values that have not been met. While there is none, no operand can tell anything new.
    pending_uses: u32,
    stored: Narrow,
    computed: Narrow,
    storage_capabilities: Vec<(Id, Capability)>,
}

impl Findings<'_> {
    /// The narrow scalars in the operands of a type or a decoration.
    fn named_by(&self, id: Id) -> Narrow {
        let inputs = self.code.operands(id).iter().filter_map(|operand| operand.as_id());
        inputs.fold(Narrow::empty(), |all, input| {
            all | self.holds[input.index()] | self.holds[self.code[input].ty.index()]
        })
    }

    /// Its type and its operands must have been noted before.
    #[inline]
    fn note_global(&mut self, id: Id) {
        match self.code[id] {
            Instruction { ty: Id::NONE, .. } => self.note_type(id),
            Instruction { op: Op::Variable, ty, .. } => self.note_memory(id, ty),
            // No storage capability allows a constant.
            Instruction { ty, .. } => self.computed |= self.holds[ty.index()],
        }
    }

    fn note_type(&mut self, id: Id) {
        let inputs = self.named_by(id);
        match self.code[id].op {
            _ if inputs.is_empty() => {}
            Op::TypePointer if self.code.operands(id)[0] == StorageClass::PhysicalStorageBuffer.into() => {
                self.note_memory(id, id);
            }
            Op::TypePointer => {}
            Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray | Op::TypeStruct => {
                self.holds[id.index()] = inputs;
            }
            _ => self.computed |= inputs,
        }
    }

    /// Whether an instruction of a function may have to be [noted](Self::note_in_function). Few do.
    #[inline]
    fn may_matter(&self, id: Id) -> bool {
        let instruction = &self.code[id];
        self.pending_uses > 0
            || !self.computed.contains(self.holds[instruction.ty.index()])
            || matches!(instruction.op, Op::Variable | Op::BufferPointerEXT)
    }

    #[inline(never)]
    fn note_in_function(&mut self, id: Id) {
        let (code, instruction, operands) = (self.code, &self.code[id], self.code.operands(id));
        let (mut inputs, output) = (Narrow::empty(), self.holds[instruction.ty.index()]);
        for input in operands.iter().filter_map(|operand| operand.as_id()) {
            let held = self.holds[input.index()];
            inputs |= held;
            // Only values are counted, and no types.
            if !held.is_empty() && code[input].ty != Id::NONE {
                self.pending_uses -= 1;
            }
        }
        let is_aggregate = |ty: Id| matches!(code[ty].op, Op::TypeStruct | Op::TypeArray);
        match instruction.op {
            Op::Variable | Op::BufferPointerEXT => self.note_memory(id, instruction.ty),
            _ if (inputs | output).is_empty() => {}
            Op::Load if !is_aggregate(instruction.ty) => {}
            Op::Store if !is_aggregate(code[operands[1].id()].ty) => {}
            Op::FConvert | Op::SConvert | Op::UConvert => {}
            _ => self.computed |= inputs | output,
        }
        if !self.computed.contains(output) {
            self.holds[id.index()] = output;
            self.pending_uses += instruction.uses;
        }
    }

    /// Notes the memory that `id` declares, whose address has the type `pointer`.
    fn note_memory(&mut self, id: Id, pointer: Id) {
        let (class, pointee) = self.code.pointer_parts(pointer);
        let held = self.holds[pointee.index()];
        if held.is_empty() {
            return;
        }
        let capabilities = storage_capabilities(class, self.buffer_blocks.contains(&id));
        for (width, capability) in [Narrow::INT8, !Narrow::INT8].into_iter().zip(capabilities) {
            match (held & width, capability) {
                (scalars, Some(capability)) if !scalars.is_empty() => {
                    self.storage_capabilities.push((id, capability));
                    self.stored |= scalars;
                }
                (scalars, _) => self.computed |= scalars,
            }
        }
    }
}

impl Writer<'_> {
    /// Runs once it is known what is live.
    #[inline]
    pub(super) fn require_narrow_scalars(&mut self) {
        let declared = NARROW.map(|(scalar, ..)| self.types.numeric(scalar.into()));
        if declared != [Id::NONE; NARROW.len()] {
            self.require_declared_scalars(declared);
        }
    }

    /// `declared` has the type for each row of [`NARROW`], or `NONE`.
    #[inline(never)]
    fn require_declared_scalars(&mut self, declared: [Id; NARROW.len()]) {
        let (code, rows) = (&self.code, || declared.into_iter().zip(NARROW).filter(|&(id, _)| id != Id::NONE));
        let mut findings = Findings {
            code,
            buffer_blocks: &self.interface.buffer_blocks,
            holds: vec![Narrow::empty(); code.bound()],
            pending_uses: 0,
            stored: Narrow::empty(),
            computed: Narrow::empty(),
            storage_capabilities: Vec::new(),
        };
        rows().for_each(|(id, (_, narrow, _))| findings.holds[id.index()] = narrow);
        code.kept_in(Section::Globals).for_each(|id| findings.note_global(id));
        for id in code.live_in_functions() {
            if findings.may_matter(id) {
                findings.note_in_function(id);
            }
        }
        code.kept_in(Section::Decorations).for_each(|id| findings.computed |= findings.named_by(id));

        let Findings { stored, computed, storage_capabilities, .. } = findings;
        storage_capabilities.into_iter().for_each(|(id, capability)| self.require(id, capability));
        for (id, (_, narrow, capability)) in rows() {
            if (computed | !stored).contains(narrow) {
                self.require(id, capability);
            }
        }
    }
}
