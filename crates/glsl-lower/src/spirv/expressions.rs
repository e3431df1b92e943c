//! Expressions as values, and assignments.

use glsl_ir::{Constant, Expr, ExprId, ExprKind, Flags, Scalar, Special, Type, VarId, WriteMask};
use spirv::{Capability, GlslStd450Op, Op};

use super::Writer;
use super::code::{Id, Marks};
use super::lanes::Lanes;
use super::memory::Access;
use super::operand::{Operand, Operands};

impl Writer<'_> {
    /// Each case is a call in tail position, so that this takes no frame.
    pub(super) fn value(&mut self, expr: ExprId) -> Id {
        if self.options.source_debug.is_some() { self.traced_value(expr) } else { self.untraced_value(expr) }
    }

    #[inline(always)]
    pub(super) fn untraced_value(&mut self, expr: ExprId) -> Id {
        if self.module[expr].flags.contains(Flags::NONUNIFORM) {
            self.non_uniform_value(expr)
        } else {
            self.bare_value(expr)
        }
    }

    #[cold]
    fn non_uniform_value(&mut self, expr: ExprId) -> Id {
        let value = self.bare_value(expr);
        if self.module.as_constant(expr).is_some() { value } else { self.non_uniform(value) }
    }

    /// The value, whether or not it is said to be non-uniform.
    #[inline(always)]
    fn bare_value(&mut self, expr: ExprId) -> Id {
        let Expr { ref kind, ty, .. } = self.module[expr];
        match *kind {
            ExprKind::Constant(id) => self.constant(id),
            ExprKind::Variable(variable) if self.variables.address(variable).is_none() => self.local_value(variable),
            ExprKind::Variable(_) | ExprKind::Element(..) | ExprKind::Member(..) | ExprKind::Deref(_) => {
                self.read(expr)
            }
            ExprKind::Swizzle(..) | ExprKind::Construct(_) if ty.has_lanes() => self.gathered(expr),
            ExprKind::Swizzle(..) | ExprKind::Construct(_) => self.construct(expr),
            ExprKind::Operation(op, ref operands) => self.operation(op, operands, expr),
            ExprKind::Texture(ref texture) => self.texture(texture, expr),
        }
    }

    /// A swizzle, or a vector from its parts.
    #[inline(never)]
    fn gathered(&mut self, expr: ExprId) -> Id {
        let lanes = self.lanes_of_tree(expr);
        self.gather(self.module.ty(expr), &lanes)
    }

    /// A matrix, array or struct from its parts.
    #[inline(never)]
    fn construct(&mut self, expr: ExprId) -> Id {
        let (module, mut parts) = (self.module, Operands::new());
        module.visit_operands(&module[expr].kind, |part| parts.push(self.value(part).into()));
        let Expr { ty, flags, .. } = module[expr];
        if !flags.is_relaxed()
            && module.types.has_precision(ty)
            && let Some((relaxed, raised)) = self.part_to_raise(parts.iter().map(|part| part.id()))
        {
            parts.iter_mut().filter(|part| part.id() == relaxed).for_each(|part| *part = raised.into());
        }
        if ty.is_special(Special::AccelerationStructure) {
            return self.compute(Op::ConvertUToAccelerationStructureKHR, ty, Marks::empty(), &parts);
        }
        let ty = self.ty(ty);
        self.composite(ty, &parts)
    }

    /// `value`, decorated `NonUniform`.
    #[cold]
    pub(super) fn non_uniform(&mut self, value: Id) -> Id {
        let (ty, marks) = (self.code[value].ty, self.code[value].marks);
        if marks.contains(Marks::NON_UNIFORM) || self.code.is_constant(value) {
            return value;
        }
        let marks = marks & Marks::RELAXED | Marks::NON_UNIFORM;
        let copy = self.code.shared_value(Op::CopyObject, ty, marks, operands![value], false);
        self.require(copy, Capability::ShaderNonUniform);
        copy
    }

    /// `RELAXED`, if a value of that type and precision may be held in 16 bits.
    #[inline]
    pub(super) fn precision(&self, ty: Type, flags: Flags) -> Marks {
        if flags.is_relaxed() && self.module.types.has_precision(ty) { Marks::RELAXED } else { Marks::empty() }
    }

    #[inline]
    pub(super) fn precision_of(&self, expr: ExprId) -> Marks {
        self.precision(self.module[expr].ty, self.module[expr].flags)
    }

    #[inline]
    pub(super) fn compute(&mut self, op: Op, ty: Type, marks: Marks, operands: &[Operand]) -> Id {
        let ty = self.ty(ty);
        self.code.value(op, ty, marks, operands)
    }

    /// The operands of an `OpExtInst` of GLSL.std.450.
    pub(super) fn standard(&self, op: GlslStd450Op, arguments: &[Operand]) -> Operands {
        let mut operands = Operands::from_slice(operands![self.standard_instructions, op]);
        arguments.iter().for_each(|&argument| operands.push(argument));
        operands
    }

    /// The index of an `Element`, if it is a constant. One that is negative is as far out of range as can be.
    #[inline]
    pub(super) fn constant_index(&self, index: ExprId) -> Option<u32> {
        self.module.as_constant(index).map(|constant| Constant::as_index(constant).unwrap_or(u32::MAX))
    }

    /// The value of an index. SPIR-V takes every index to be signed, so a narrow unsigned one is widened.
    pub(super) fn dynamic_index(&mut self, index: ExprId) -> Id {
        let (ty, value) = (self.module.ty(index), self.value(index));
        match ty.scalar() {
            Scalar::U8 | Scalar::U16 => self.convert(value, ty, Type::UINT, Marks::empty()),
            _ => value,
        }
    }

    #[inline]
    pub(super) fn assign(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) {
        match self.module[target].kind {
            ExprKind::Variable(local) if mask.is_none() && self.variables.address(local).is_none() => {
                let value = self.value(value);
                self.set_local(local, value);
            }
            _ => self.assign_place(target, mask, value),
        }
    }

    /// Assigns to memory, or to a part of a local.
    #[inline(never)]
    fn assign_place(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) {
        let is_value = self.module.root_variable(target).is_some_and(|root| self.variables.address(root).is_none());
        let Some(mask) = mask else {
            return if is_value {
                let value = self.value(value);
                self.assign_value(target, value);
            } else {
                self.assign_memory(target, value);
            };
        };
        let written = self.lanes(value);
        if is_value {
            let before = self.value(target);
            let after = self.overwrite(before, self.module.ty(target), self.module[target].flags, mask, &written);
            self.assign_value(target, after);
        } else if let Access::Memory(pointer) = self.access(target, false) {
            self.store_lanes(pointer, mask, &written);
        }
    }

    /// `vector`, of this type and these flags, with new values in the lanes of `mask`.
    pub(super) fn overwrite(&mut self, vector: Id, ty: Type, flags: Flags, mask: WriteMask, written: &Lanes) -> Id {
        let mut lanes = self.lanes_of_value(vector, ty.rows());
        mask.lanes().zip(written.iter()).for_each(|(at, &lane)| lanes[usize::from(at)] = lane);
        self.keep_precision(&mut lanes, flags);
        self.gather(ty, &lanes)
    }

    /// Assigns to a local that is a value, or to a part of one.
    fn assign_value(&mut self, target: ExprId, value: Id) {
        let (base, index) = match self.module[target].kind {
            ExprKind::Variable(variable) => return self.assign_variable(variable, value),
            ExprKind::Member(base, index) => (base, Ok(index)),
            ExprKind::Element(base, index) => (base, self.constant_index(index).ok_or(index)),
            _ => return,
        };
        let (ty, before) = (self.module.ty(base), self.value(base));
        let after = match index {
            Ok(index) if self.module.types.part_count(ty).is_some_and(|count| index >= count) => return,
            Ok(index) if ty.is_vector() => {
                let written = self.lanes_of_value(value, 1);
                self.overwrite(before, ty, self.module[base].flags, WriteMask(1 << index), &written)
            }
            Ok(index) => self.insert(before, ty, index, value),
            Err(index) => {
                let operands = operands![before, value, self.dynamic_index(index)];
                self.compute(Op::VectorInsertDynamic, ty, self.precision_of(base), operands)
            }
        };
        self.assign_value(base, after);
    }

    /// Assigns to the whole of a local.
    pub(super) fn assign_variable(&mut self, variable: VarId, value: Id) {
        match self.address_of(variable) {
            Some(address) => _ = self.code.effect(Op::Store, Id::NONE, operands![address, value]),
            None => self.set_local(variable, value),
        }
    }

    /// Gives its value to a local that is not in memory.
    #[inline]
    fn set_local(&mut self, variable: VarId, value: Id) {
        self.variables.set(variable, value);
        // Only a value that was just made is the variable's own; any other has a name already, or is a constant.
        let is_named = self.options.sources.is_some();
        if is_named && value.index() + 1 == self.code.bound() && self.code[value].place.is_in_function() {
            self.name_local(value, self.module[variable].name);
        }
    }
}
