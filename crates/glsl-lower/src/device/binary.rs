//! An index of a SPIR-V module's words.
//!
//! `GL_EXT_spirv_intrinsics` lets a shader write any instruction, so no operand is trusted to be there.

use hashbrown::HashMap;
use spirv::{Decoration, Op, StorageClass};

const HEADER_WORDS: usize = 5;

/// More than any type has. It ends the walk through an array that a shader has spelled out to hold itself.
const MAX_DIMENSIONS: usize = 1024;

/// The types that matter here. A value of any other type is not indexed.
const TYPES: [Op; 10] = [
    Op::TypeInt,
    Op::TypeFloat,
    Op::TypeVector,
    Op::TypeMatrix,
    Op::TypeImage,
    Op::TypeArray,
    Op::TypeRuntimeArray,
    Op::TypeStruct,
    Op::TypePointer,
    Op::TypeUntypedPointerKHR,
];

#[derive(Clone, Copy)]
pub(super) struct Instruction<'a> {
    /// `Nop` if it is unknown.
    pub op: Op,
    /// All words but the first, so with any result type and result.
    pub operands: &'a [u32],
}

impl Instruction<'_> {
    const NONE: Self = Self { op: Op::Nop, operands: &[] };

    /// An operand, or 0, which is no id.
    pub fn at(self, index: usize) -> u32 {
        self.operands.get(index).copied().unwrap_or(0)
    }

    /// The storage class of a pointer type.
    pub fn class(self) -> Option<StorageClass> {
        StorageClass::from_u32(self.at(1)).filter(|_| matches!(self.op, Op::TypePointer | Op::TypeUntypedPointerKHR))
    }

    /// Its operands, as a string.
    pub fn text(self) -> String {
        let bytes = self.operands.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0);
        String::from_utf8_lossy(&bytes.collect::<Vec<_>>()).into_owned()
    }
}

#[derive(Default)]
pub(super) struct Binary<'a> {
    /// The `x` of SPIR-V 1.x.
    pub minor_version: u8,
    instructions: Vec<Instruction<'a>>,
    types: HashMap<u32, Instruction<'a>>,
    values: HashMap<u32, Instruction<'a>>,
    /// The first operand of each decoration, by its target, its member if any, and its number.
    decorations: HashMap<(u32, Option<u32>, u32), u32>,
}

impl<'a> Binary<'a> {
    pub fn read(words: &'a [u32]) -> Self {
        let (header, mut rest) = words.split_at(HEADER_WORDS);
        let mut binary = Self { minor_version: (header[1] >> 8) as u8, ..Self::default() };
        while let Some(first) = rest.first() {
            let whole;
            (whole, rest) = rest.split_at((first >> 16) as usize);
            binary.add(Instruction { op: Op::from_u32(first & 0xFFFF).unwrap_or(Op::Nop), operands: &whole[1..] });
        }
        binary
    }

    fn add(&mut self, it: Instruction<'a>) {
        self.instructions.push(it);
        if it.op == Op::Decorate {
            self.decorations.insert((it.at(0), None, it.at(1)), it.at(2));
        } else if it.op == Op::MemberDecorate {
            self.decorations.insert((it.at(0), Some(it.at(1)), it.at(2)), it.at(3));
        } else if TYPES.contains(&it.op) {
            self.types.insert(it.at(0), it);
        } else if self.types.contains_key(&it.at(0)) {
            // Names and decorations come before the types, so only a result type can stand here.
            self.values.insert(it.at(1), it);
        }
    }

    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'a>> {
        self.instructions.iter().copied()
    }

    pub fn all(&self, op: Op) -> impl Iterator<Item = Instruction<'a>> {
        self.instructions().filter(move |it| it.op == op)
    }

    pub fn ty(&self, id: u32) -> Instruction<'a> {
        self.types.get(&id).copied().unwrap_or(Instruction::NONE)
    }

    pub fn value(&self, id: u32) -> Instruction<'a> {
        self.values.get(&id).copied().unwrap_or(Instruction::NONE)
    }

    pub fn type_of(&self, value: u32) -> Instruction<'a> {
        self.ty(self.value(value).at(0))
    }

    /// The type of a vector's components; any other type itself.
    pub fn scalar(&self, ty: Instruction<'a>) -> Instruction<'a> {
        if ty.op == Op::TypeVector { self.ty(ty.at(1)) } else { ty }
    }

    /// A type, that of its elements, that of theirs, and so on.
    pub fn dimensions(&self, ty: Instruction<'a>) -> impl Iterator<Item = Instruction<'a>> {
        let is_array = |ty: &Instruction<'_>| matches!(ty.op, Op::TypeArray | Op::TypeRuntimeArray);
        std::iter::successors(Some(ty), move |ty| is_array(ty).then(|| self.ty(ty.at(1)))).take(MAX_DIMENSIONS)
    }

    /// What a pointer type points to, less any arrays.
    pub fn pointee(&self, pointer: Instruction<'a>) -> Instruction<'a> {
        self.dimensions(self.ty(pointer.at(2))).last().expect("a type comes first")
    }

    /// The low word of a constant, or of a specialization constant's default.
    pub fn number(&self, id: u32) -> Option<u32> {
        Some(self.value(id)).filter(|it| matches!(it.op, Op::Constant | Op::SpecConstant)).map(|it| it.at(2))
    }

    pub fn decoration(&self, id: u32, member: Option<u32>, decoration: Decoration) -> Option<u32> {
        self.decorations.get(&(id, member, decoration as u32)).copied()
    }

    pub fn has(&self, id: u32, decoration: Decoration) -> bool {
        self.decoration(id, None, decoration).is_some()
    }
}
