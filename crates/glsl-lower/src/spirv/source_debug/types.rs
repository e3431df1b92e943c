//! The descriptions of types.

use glsl_ir::layout::Rules;
use glsl_ir::{Length, Scalar, ScalarKind, Span, Storage, StructId, Type, TypeKind};
use hashbrown::HashMap;
use spirv::{Op, StorageClass};

use super::{Debug, flag};
use crate::spirv::Writer;
use crate::spirv::code::Id;
use crate::spirv::operand::{Operand, Operands};
use crate::spirv::per_vertex::BLOCK_NAME;

/// The `DebugCompositeType` of a struct.
const STRUCTURE: u32 = 1;

/// The `DebugBaseTypeAttributeEncoding` of a scalar.
fn encoding(scalar: Scalar) -> u32 {
    match scalar.kind() {
        ScalarKind::Bool => 2,
        // A debugger would take these for IEEE's floats of their width, so they are left unspecified.
        ScalarKind::Float if scalar.is_narrow_float() => 0,
        ScalarKind::Float => 3,
        ScalarKind::Signed => 4,
        ScalarKind::Unsigned => 6,
    }
}

#[derive(Default)]
pub(super) struct Known {
    /// By type, and by layout if it is in a block.
    types: HashMap<(Type, Option<Rules>), Id>,
    /// Whether the block behind a reference is being described.
    is_behind_reference: bool,
}

impl Writer<'_> {
    /// The type of a value.
    pub(super) fn describe_type(&mut self, ty: Type) -> Id {
        self.describe_type_in(ty, None)
    }

    pub(super) fn describe_type_in(&mut self, ty: Type, rules: Option<Rules>) -> Id {
        let rules = rules.filter(|_| ty.is_aggregate());
        if let Some(&known) = self.state().types.types.get(&(ty, rules)) {
            return known;
        }
        let id = match ty.kind() {
            TypeKind::Void => self.ty(ty),
            TypeKind::Scalar(scalar) => {
                let [bits, encoding, flags] = [scalar.width(), encoding(scalar), flag::NONE].map(|it| self.uint(it));
                let name = self.code.string(scalar.name());
                self.describe(Debug::DebugTypeBasic, operands![name, bits, encoding, flags])
            }
            TypeKind::Vector(scalar, size) => {
                let operands = operands![self.describe_type(scalar.into()), self.uint(size.into())];
                self.describe(Debug::DebugTypeVector, operands)
            }
            TypeKind::Matrix(_, columns, _) => {
                let (column, is_column_major) = (self.describe_type(ty.column()), self.scalar(true.into()));
                let operands = operands![column, self.uint(columns.into()), is_column_major];
                self.describe(Debug::DebugTypeMatrix, operands)
            }
            TypeKind::Array(_) => self.describe_array(ty, rules),
            TypeKind::Struct(id) => self.describe_struct(id, rules),
            TypeKind::Reference(block) => return self.describe_reference(block),
            TypeKind::Image(_) | TypeKind::Special(_) => self.describe_opaque(ty, flag::PUBLIC),
        };
        self.state().types.types.insert((ty, rules), id);
        id
    }

    /// One instruction has all the dimensions, the outermost first.
    fn describe_array(&mut self, mut ty: Type, rules: Option<Rules>) -> Id {
        let mut operands =
            Operands::from_slice(operands![self.describe_type_in(self.module.types.without_arrays(ty), rules)]);
        while let Some((element, length)) = self.module.types.array(ty) {
            operands.push(self.describe_length(length).into());
            ty = element;
        }
        self.describe(Debug::DebugTypeArray, &operands)
    }

    /// A constant of 32 bits, which is 0 for a length that only the run knows.
    fn describe_length(&mut self, length: Length) -> Id {
        if let Length::Specialized(variable) = length
            && self.module[variable].ty.scalar().width() == 32
            && let Some(constant) = self.code.as_constant(self.variables.get(variable))
        {
            return constant;
        }
        self.uint(self.layouts.default_length(length).unwrap_or(0))
    }

    fn describe_struct(&mut self, id: StructId, rules: Option<Rules>) -> Id {
        let (module, definition) = (self.module, &self.module.types[id]);
        let mut members = Operands::new();
        for (at, member) in definition.members.iter().enumerate() {
            let own_rules = rules.map(|rules| rules.of_member(member));
            let ty = self.describe_type_in(member.ty, own_rules);
            let offset = rules.map_or(0, |rules| self.layouts.offsets(id, rules)[at]);
            let bytes = self.size_in_block(member.ty, own_rules);
            members.push(self.describe_member(&module[member.name], ty, offset, bytes).into());
        }
        let bytes = self.size_in_block(Type::structure(id), rules);
        let size = self.bits(bytes);
        let flags = flag::PUBLIC | if rules.is_none() { flag::UNKNOWN_PHYSICAL_LAYOUT } else { flag::NONE };
        self.describe_composite(&module[definition.name], "", size, flags, &members)
    }

    /// In bytes, or 0 if that is not fixed.
    fn size_in_block(&self, ty: Type, rules: Option<Rules>) -> u32 {
        let rules = rules.filter(|_| !self.module.types.has_open_length(ty));
        rules.map_or(0, |rules| self.layouts.extent(ty, rules).size)
    }

    fn bits(&mut self, bytes: u32) -> Id {
        self.uint(bytes.saturating_mul(u8::BITS))
    }

    fn describe_member(&mut self, name: &str, ty: Id, offset: u32, bytes: u32) -> Id {
        let (name, [source, line, column]) = (self.code.string(name), self.declared_at(Span::default()));
        let (offset, size, flags) = (self.bits(offset), self.bits(bytes), self.uint(flag::PUBLIC));
        self.describe(Debug::DebugTypeMember, operands![name, ty, source, line, column, offset, size, flags])
    }

    /// Its linkage name is its name behind `mangling`.
    fn describe_composite(&mut self, name: &str, mangling: &str, size: Id, flags: u32, members: &[Operand]) -> Id {
        let (name, linkage_name) = (self.code.string(name), self.code.string(&format!("{mangling}{name}")));
        let (tag, [source, line, column]) = (self.uint(STRUCTURE), self.declared_at(Span::default()));
        let head = operands![name, tag, source, line, column, self.state().unit, linkage_name, size, self.uint(flags)];
        self.describe(Debug::DebugTypeComposite, &[head, members].concat())
    }

    /// A type that is known only by its name.
    fn describe_opaque(&mut self, ty: Type, flags: u32) -> Id {
        let size = self.describe(Debug::DebugInfoNone, &[]);
        self.describe_composite(&self.module.type_name(ty), "@", size, flags, &[])
    }

    /// No description may name a later one, so a reference behind a reference only names its block. That ends all cycles.
    fn describe_reference(&mut self, block: StructId) -> Id {
        let ty = Type::structure(block);
        let pointee = if std::mem::replace(&mut self.state().types.is_behind_reference, true) {
            self.describe_opaque(ty, flag::PUBLIC | flag::FORWARD_DECLARATION)
        } else {
            let pointee = self.describe_type_in(ty, Some(Rules::of_block(&self.module.types[block], Storage::Buffer)));
            self.state().types.is_behind_reference = false;
            pointee
        };
        let operands = operands![pointee, self.uint(StorageClass::PhysicalStorageBuffer as u32), self.uint(flag::NONE)];
        self.describe(Debug::DebugTypePointer, operands)
    }

    /// The SPIR-V type `ty`, if it is a block of built-ins or an array of them. Those have other members than in the IR.
    pub(super) fn describe_built_in_block(&mut self, ty: Id, name: Option<&str>) -> Option<Id> {
        let (block, length) = self.without_array(ty);
        let built_ins = self.interface.built_in_blocks.iter().find(|each| each.ty == block)?.members.clone();
        let mut members = Operands::new();
        for (position, built_in) in (0..).zip(built_ins) {
            let (_, length) = self.without_array(self.part_type(block, position));
            let element = self.describe_type(built_in.element());
            let ty = self.with_array(element, length);
            members.push(self.describe_member(built_in.name(), ty, 0, 0).into());
        }
        let (size, flags) = (self.bits(0), flag::PUBLIC | flag::UNKNOWN_PHYSICAL_LAYOUT);
        let block = self.describe_composite(name.unwrap_or(BLOCK_NAME), "", size, flags, &members);
        Some(self.with_array(block, length))
    }

    /// The element and the length of a SPIR-V array type, or else the type itself.
    fn without_array(&self, ty: Id) -> (Id, Option<Id>) {
        match (self.code[ty].op, self.code.operands(ty)) {
            (Op::TypeArray, [element, length]) => (element.id(), Some(length.id())),
            _ => (ty, None),
        }
    }

    fn with_array(&mut self, element: Id, length: Option<Id>) -> Id {
        length.map_or(element, |length| self.describe(Debug::DebugTypeArray, operands![element, length]))
    }
}
