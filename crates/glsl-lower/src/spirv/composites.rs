//! Builds composite values and takes them apart, looking through the instructions that made them.

use glsl_ir::{Component, Scalar, Type};
use spirv::Op;

use super::Writer;
use super::code::{Id, Marks};
use super::operand::{Kind, Operand, Operands};

/// How many insertions are looked through for a part. The bound keeps the writer linear.
const MAX_SEARCH: usize = 32;
/// A composite of at most this many known parts is constructed anew rather than inserted into.
const MAX_REBUILT_PARTS: u32 = 16;

impl Writer<'_> {
    /// `RELAXED`, if something that is moved is relaxed and nothing would lose by it.
    #[inline]
    pub(super) fn precision_of_sources(&self, operands: &[Operand]) -> Marks {
        let sources = || operands.iter().filter_map(|operand| operand.as_id());
        let is_relaxed = |id: Id| self.code[id].marks.contains(Marks::RELAXED);
        let all_fit = sources().any(is_relaxed) && sources().all(|id| is_relaxed(id) || self.fits_16_bits(id));
        if all_fit { Marks::RELAXED } else { Marks::empty() }
    }

    /// For the `parts` of a value that is not relaxed: a relaxed part, and a copy in full precision to use in its place.
    ///
    /// SPIRV-Cross writes constants as literals, which in GLSL take the precision of their neighbours. So if those are
    /// all relaxed, one goes through a variable, as in glslang's module.
    pub(super) fn part_to_raise(&mut self, parts: impl Iterator<Item = Id> + Clone) -> Option<(Id, Id)> {
        let is_relaxed = |id: Id| self.code[id].marks.contains(Marks::RELAXED);
        let relaxed = parts.clone().find(|&part| is_relaxed(part) && !self.code.is_constant(part))?;
        let mut others = parts.filter(|&part| !is_relaxed(part) && !self.fits_16_bits(part)).peekable();
        if others.peek().is_none() || !others.all(|part| self.code.is_constant(part)) {
            return None;
        }
        let ty = self.code[relaxed].ty;
        let variable = self.function_variable(ty);
        self.code.effect(Op::Store, Id::NONE, operands![variable, relaxed]);
        Some((relaxed, self.code.value(Op::Load, ty, Marks::empty(), operands![variable])))
    }

    /// Whether `id` is a constant scalar or vector that 16 bits hold exactly.
    fn fits_16_bits(&self, id: Id) -> bool {
        match (self.code[id].op, self.code.operands(id)) {
            (Op::Undef, _) => true,
            (Op::ConstantComposite, parts) => {
                self.size_of(id) > 1 && parts.iter().all(|part| self.fits_16_bits(part.id()))
            }
            (Op::Constant, &[Operand { kind: Kind::Literal(scalar), word }]) => {
                let value = Component::from_bits(scalar, word.into());
                Scalar::new(scalar.kind(), 16)
                    .is_some_and(|narrow| value.convert(narrow).convert(scalar).bits == value.bits)
            }
            _ => false,
        }
    }

    /// An instruction that only moves values about, which costs a driver nothing wherever it stands.
    pub(super) fn rearrange(&mut self, op: Op, ty: Id, operands: &[Operand]) -> Id {
        self.code.shared_value(op, ty, self.precision_of_sources(operands), operands, true)
    }

    /// A value of the SPIR-V type `ty` from its parts. A vector's may be vectors.
    pub(super) fn composite(&mut self, ty: Id, parts: &[Operand]) -> Id {
        let is_flat = self.code[ty].op != Op::TypeVector || self.code.operands(ty)[1].word as usize == parts.len();
        if is_flat && parts.iter().all(|part| self.code.is_fixed(part.id())) {
            self.code.global(Op::ConstantComposite, ty, parts)
        } else {
            self.rearrange(Op::CompositeConstruct, ty, parts)
        }
    }

    /// The operands of an `OpCompositeExtract`, which take a part of a part in one step.
    pub(super) fn extraction(&self, composite: Id, index: u32) -> Operands {
        let mut operands = match self.code[composite].op {
            Op::CompositeExtract => Operands::from_slice(self.code.operands(composite)),
            _ => Operands::from_slice(operands![composite]),
        };
        operands.push(index.into());
        operands
    }

    /// Part `index` of a composite, from an instruction of its own.
    pub(super) fn extract_directly(&mut self, composite: Id, index: u32) -> Id {
        let ty = self.part_type(self.code[composite].ty, index);
        let operands: &[Operand] = match self.code[composite].op {
            Op::CompositeExtract => &self.extraction(composite, index),
            _ => operands![composite, index],
        };
        let part = self.rearrange(Op::CompositeExtract, ty, operands);
        if self.code[operands[0].id()].op == Op::Load {
            self.parts_of_loads.push(part);
        }
        part
    }

    /// Member, element, column or lane `index`.
    pub(super) fn extract(&mut self, mut composite: Id, index: u32) -> Id {
        let ty = self.code[composite].ty;
        if self.code[ty].op == Op::TypeVector {
            return self.extract_lane(composite, index as u8);
        }
        for _ in 0..MAX_SEARCH {
            match (self.code[composite].op, self.code.operands(composite)) {
                (Op::CompositeConstruct | Op::ConstantComposite | Op::SpecConstantComposite, parts) => {
                    // A cooperative matrix is made of one value for all its components.
                    let is_filled = self.code[ty].op == Op::TypeCooperativeMatrixKHR;
                    return self.code.resolve(parts[if is_filled { 0 } else { index as usize }].id());
                }
                (Op::CompositeInsert, [_, base, first, ..]) if first.word != index => composite = base.id(),
                (Op::CompositeInsert, [part, _, _]) => return self.code.resolve(part.id()),
                (Op::Undef, _) => return self.code.global(Op::Undef, self.part_type(ty, index), &[]),
                _ => break,
            }
        }
        self.extract_directly(composite, index)
    }

    /// A matrix, array or struct with part `index` replaced.
    pub(super) fn insert(&mut self, composite: Id, ty: Type, index: u32, part: Id) -> Id {
        let count = self.module.types.part_count(ty).unwrap_or(u32::MAX);
        let (op, ty) = (self.code[composite].op, self.code[composite].ty);
        if count <= MAX_REBUILT_PARTS && matches!(op, Op::CompositeConstruct | Op::ConstantComposite | Op::Undef) {
            let parts = (0..count).map(|at| if at == index { part } else { self.extract(composite, at) }.into());
            let parts: Operands = parts.collect();
            return self.composite(ty, &parts);
        }
        let mut operands = Operands::from_slice(operands![part, composite, index]);
        // To change a part of a part takes one instruction.
        if let (Op::CompositeInsert, [inner, old, path @ ..]) = (self.code[part].op, self.code.operands(part))
            && self.code[old.id()].op == Op::CompositeExtract
            && *self.code.operands(old.id()) == *self.extraction(composite, index)
        {
            operands[0] = *inner;
            operands.extend_from_slice(path);
        }
        self.rearrange(Op::CompositeInsert, ty, &operands)
    }
}
