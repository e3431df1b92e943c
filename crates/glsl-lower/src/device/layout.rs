//! Which of Vulkan's rules for offsets and strides a module's blocks keep.
//!
//! The offsets decide, and not the layout that the source names: many `scalar` blocks are valid `std430` too.

use hashbrown::HashMap;
use spirv::{Decoration, Op, StorageClass};

use super::Needs;
use super::binary::{Binary, Instruction};

/// What `std140` rounds alignments up to, and the boundary that a vector must not straddle.
const SLOT: u64 = 16;

#[derive(Clone, Copy)]
struct Rules {
    /// Arrays, matrices and structs have the extended alignment, as in `std140`.
    is_extended: bool,
    /// A member that is a vector needs only the alignment of its components.
    is_relaxed: bool,
}

/// A type under one set of rules.
#[derive(Clone, Copy)]
struct Shape {
    alignment: u64,
    size: u64,
    /// Bit `n` is set if the type keeps the rules when it starts `n` bytes into a slot.
    starts: u16,
}

impl Shape {
    /// The starts of a whole that has this as a part at `offset`.
    fn starts_before(self, offset: u64) -> u16 {
        self.starts.rotate_right((offset % SLOT) as u32)
    }
}

struct Judge<'a> {
    binary: &'a Binary<'a>,
    rules: Rules,
    structs: HashMap<u32, Shape>,
}

impl<'a> Judge<'a> {
    fn new(binary: &'a Binary<'a>, rules: Rules) -> Self {
        let mut judge = Self { binary, rules, structs: HashMap::new() };
        // A struct comes after those that it holds.
        for ty in binary.all(Op::TypeStruct) {
            judge.structs.insert(ty.at(0), judge.of_struct(ty));
        }
        judge
    }

    fn accepts(&self, block: u32) -> bool {
        self.structs.get(&block).is_none_or(|shape| shape.starts & 1 != 0)
    }

    fn extended(&self, alignment: u64) -> u64 {
        if self.rules.is_extended { alignment.next_multiple_of(SLOT) } else { alignment }
    }

    fn of_struct(&self, ty: Instruction<'_>) -> Shape {
        let id = ty.at(0);
        let offset = |index| u64::from(self.binary.decoration(id, Some(index), Decoration::Offset).unwrap_or(0));
        let mut members: Vec<_> = (0..).zip(ty.operands.iter().skip(1)).collect();
        members.sort_by_key(|&(index, _)| offset(index));
        let mut whole = Shape { alignment: 1, size: 0, starts: u16::MAX };
        let mut first_free = 0;
        for (index, &member) in members {
            let (member, offset) = (self.binary.ty(member), offset(index));
            let shape = self.of_member(member, id, index);
            let is_vector = member.op == Op::TypeVector;
            let alignment =
                if is_vector && self.rules.is_relaxed { bytes(self.binary.scalar(member)) } else { shape.alignment };
            let is_placed_well = offset.is_multiple_of(alignment) && offset >= first_free;
            whole.starts &= if is_placed_well { shape.starts_before(offset) } else { 0 };
            whole.alignment = whole.alignment.max(self.extended(shape.alignment));
            whole.size = offset + shape.size;
            // Nothing may lie in the padding after a struct, an array or a matrix.
            first_free = if is_vector { whole.size } else { whole.size.next_multiple_of(shape.alignment) };
        }
        whole
    }

    fn of_member(&self, ty: Instruction<'a>, owner: u32, index: u32) -> Shape {
        let binary = self.binary;
        let mut arrays: Vec<_> = binary.dimensions(ty).collect();
        let element = self.of_element(arrays.pop().expect("a type comes first"), owner, index);
        arrays.into_iter().rfold(element, |element, ty| {
            // A runtime array comes last, and its elements start at every place that a slot has for them.
            let count = if ty.op == Op::TypeArray { binary.number(ty.at(2)).unwrap_or(1) } else { SLOT as u32 };
            self.array(element, count, binary.decoration(ty.at(0), None, Decoration::ArrayStride))
        })
    }

    /// `ty` is that of a struct's member, less any arrays.
    fn of_element(&self, ty: Instruction<'a>, owner: u32, index: u32) -> Shape {
        let binary = self.binary;
        let decoration = |decoration| binary.decoration(owner, Some(index), decoration);
        if let Some(&shape) = self.structs.get(&ty.at(0)) {
            shape
        } else if ty.op == Op::TypeVector {
            vector(bytes(binary.scalar(ty)), ty.at(2))
        } else if ty.op == Op::TypeMatrix {
            let column = binary.ty(ty.at(1));
            let (rows, columns) = (column.at(2), ty.at(2));
            let (lanes, count) =
                if decoration(Decoration::RowMajor).is_some() { (columns, rows) } else { (rows, columns) };
            self.array(vector(bytes(binary.scalar(column)), lanes), count, decoration(Decoration::MatrixStride))
        } else {
            vector(bytes(ty), 1)
        }
    }

    fn array(&self, element: Shape, count: u32, stride: Option<u32>) -> Shape {
        let (count, stride) = (u64::from(count.max(1)), u64::from(stride.unwrap_or(0)));
        let alignment = self.extended(element.alignment);
        let starts = (0..count.min(SLOT)).fold(u16::MAX, |starts, at| starts & element.starts_before(at * stride));
        // No offset reaches further, and the sums of sizes cannot overflow.
        let size = (stride * (count - 1)).min(u32::MAX.into()) + element.size;
        Shape { alignment, size, starts: if stride.is_multiple_of(alignment) { starts } else { 0 } }
    }
}

/// The size of a number, or else that of a pointer.
fn bytes(scalar: Instruction<'_>) -> u64 {
    if matches!(scalar.op, Op::TypeInt | Op::TypeFloat) { scalar.at(1).div_ceil(8).max(1).into() } else { 8 }
}

fn vector(component: u64, lanes: u32) -> Shape {
    let size = component * u64::from(lanes);
    let starts = (0..SLOT).filter(|start| *start == 0 || start + size <= SLOT).map(|start| 1 << start).sum();
    Shape { alignment: component * u64::from(lanes).next_power_of_two(), size, starts }
}

/// Asks for the least that makes all blocks valid.
pub(super) fn require(binary: &Binary<'_>, needs: &mut Needs) {
    let (mut uniform, mut shared, mut other) = (Vec::new(), Vec::new(), Vec::new());
    for pointer in binary.all(Op::TypePointer) {
        let block = Some(binary.pointee(pointer)).filter(|ty| ty.op == Op::TypeStruct).map_or(0, |ty| ty.at(0));
        let is_block = binary.has(block, Decoration::Block);
        match pointer.class() {
            Some(StorageClass::Uniform) if is_block => uniform.push(block),
            Some(StorageClass::Workgroup) if is_block => shared.push(block),
            Some(
                StorageClass::Uniform
                | StorageClass::StorageBuffer
                | StorageClass::PhysicalStorageBuffer
                | StorageClass::PushConstant
                | StorageClass::ShaderRecordBufferKHR,
            ) if is_block || binary.has(block, Decoration::BufferBlock) => other.push(block),
            _ => {}
        }
    }
    let keep = |blocks: &[u32], rules| {
        let judge = Judge::new(binary, rules);
        blocks.iter().all(|&block| judge.accepts(block))
    };
    if !keep(&shared, Rules { is_extended: false, is_relaxed: true }) {
        needs.feature("workgroupMemoryExplicitLayoutScalarBlockLayout");
    }
    // From the strictest rules to the loosest. Only uniform blocks ever need the extended alignment.
    let ladder = [(true, false), (true, true), (false, false), (false, true)];
    let kept = ladder
        .map(|(is_extended, is_relaxed)| Rules { is_extended, is_relaxed })
        .into_iter()
        .find(|&rules| keep(&uniform, rules) && keep(&other, Rules { is_extended: false, ..rules }));
    let Some(Rules { is_extended, is_relaxed }) = kept else { return needs.feature("scalarBlockLayout") };
    if !is_extended {
        needs.feature("uniformBufferStandardLayout");
    }
    if is_relaxed {
        needs.extension("VK_KHR_relaxed_block_layout", 1);
    }
}
