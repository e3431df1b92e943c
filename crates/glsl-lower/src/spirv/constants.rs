//! Constants and specialization constants.

use glsl_ir::{
    BuiltIn, Component, ConstId, Constant, ExprId, FunctionId, Id as _, Layout, Module, Scalar, SideTable, Special,
    Type, TypeKind, VarId,
};
use spirv::{Decoration, Op};

use super::Writer;
use super::code::{Id, Marks, Section};
use super::globals::Target;
use super::listing::MAX_OPERANDS;
use super::operand::{self, Operands};

/// The 32-bit integers below this have a table, since most indices are among them.
const SMALL: usize = 32;

/// The constants that have been declared. `NONE` stands for one that has not.
pub(super) struct Known {
    of_module: SideTable<ConstId, Id>,
    small_ints: [Id; SMALL],
    small_uints: [Id; SMALL],
}

impl Known {
    pub fn new(module: &Module) -> Self {
        let of_module = module.constants.side_table(Id::NONE);
        Self { of_module, small_ints: [Id::NONE; SMALL], small_uints: [Id::NONE; SMALL] }
    }

    #[inline]
    fn small(&mut self, value: Component) -> Option<&mut Id> {
        let table = match value.scalar {
            Scalar::I32 => &mut self.small_ints,
            Scalar::U32 => &mut self.small_uints,
            _ => return None,
        };
        table.get_mut(value.bits as usize)
    }
}

impl Writer<'_> {
    #[inline]
    pub(super) fn constant(&mut self, id: ConstId) -> Id {
        match self.constants.of_module[id] {
            Id::NONE => self.declare_constant(id),
            known => known,
        }
    }

    #[inline(never)]
    fn declare_constant(&mut self, id: ConstId) -> Id {
        let Constant { ty, bits } = &self.module.constants[id];
        let value = self.constant_from_bits(*ty, bits);
        if self.code.is_fixed(value) {
            self.constants.of_module[id] = value;
        }
        value
    }

    #[inline]
    fn constant_from_bits(&mut self, ty: Type, bits: &[u64]) -> Id {
        if ty.is_scalar() {
            self.scalar(Component { scalar: ty.scalar(), bits: bits[0] })
        } else {
            self.compound(ty, bits)
        }
    }

    /// A constant that is no scalar.
    #[inline(never)]
    fn compound(&mut self, ty: Type, mut bits: &[u64]) -> Id {
        let types = &self.module.types;
        match ty.kind() {
            TypeKind::Special(Special::CooperativeMatrix) => {
                let (component, ty) = (self.scalar(Component { scalar: types.scalar(ty), bits: bits[0] }), self.ty(ty));
                self.composite(ty, operands![component])
            }
            TypeKind::Special(Special::Function) => self.functions[FunctionId::from_index(bits[0] as usize)],
            // The others have no values to write: such a constant stands for one that is undefined.
            TypeKind::Special(_) => self.undefined(ty),
            // SPIR-V has no constant addresses.
            TypeKind::Reference(_) => {
                let words =
                    self.constant_from_bits(Type::vector(Scalar::U32, 2), &[bits[0] & 0xFFFF_FFFF, bits[0] >> 32]);
                self.compute(Op::Bitcast, ty, Marks::empty(), operands![words])
            }
            _ => {
                let count = types.part_count(ty).expect("a constant has a fixed size");
                if count as usize > MAX_OPERANDS {
                    self.refuse(format_args!("constant of more than {MAX_OPERANDS} elements"));
                    return self.undefined(ty);
                }
                let mut parts = Operands::with_capacity(count as usize);
                if let Some(element) = types.element(ty) {
                    // An element may have no components.
                    let length = types.components(element) as usize;
                    let elements = (0..count as usize).map(|index| &bits[index * length..][..length]);
                    elements.for_each(|own| parts.push(self.constant_from_bits(element, own).into()));
                }
                for member in types.members(ty) {
                    let own;
                    (own, bits) = bits.split_at(types.components(member.ty) as usize);
                    parts.push(self.constant_from_bits(member.ty, own).into());
                }
                let ty = self.ty(ty);
                self.composite(ty, &parts)
            }
        }
    }

    #[inline]
    pub(super) fn scalar(&mut self, value: Component) -> Id {
        match self.constants.small(value) {
            Some(&mut known) if known != Id::NONE => known,
            _ => self.intern_scalar(value),
        }
    }

    #[inline(never)]
    fn intern_scalar(&mut self, value: Component) -> Id {
        let ty = self.ty(value.scalar.into());
        let id = match value.scalar {
            Scalar::Bool => {
                self.code.global(if value.is_true() { Op::ConstantTrue } else { Op::ConstantFalse }, ty, &[])
            }
            scalar if operand::word_count(scalar) == 1 => {
                self.code.short_constant(ty, operand::literal_words(value)[0])
            }
            _ => self.code.global(Op::Constant, ty, &operand::literal_words(value)),
        };
        if let Some(known) = self.constants.small(value) {
            *known = id;
        }
        id
    }

    pub(super) fn uint(&mut self, value: u32) -> Id {
        self.scalar(value.into())
    }

    /// The constant that stands for `index` in an access chain.
    pub(super) fn index(&mut self, index: u32) -> Id {
        self.scalar(i32::try_from(index).map_or(index.into(), Component::from))
    }

    /// A numeric constant whose components are all `value`.
    pub(super) fn number(&mut self, ty: Type, value: f64) -> Id {
        self.constant_from_bits(ty, &Constant::number(ty, value).bits)
    }

    #[inline(never)]
    pub(super) fn undefined(&mut self, ty: Type) -> Id {
        let ty = self.ty(ty);
        self.code.global(Op::Undef, ty, &[])
    }

    pub(super) fn declare_specialization_constant(&mut self, id: VarId) {
        let variable = &self.module[id];

        let default = variable.initializer.and_then(|default| self.module.as_constant(default));
        let value = match (variable.decorations.get(Layout::ConstantId), default) {
            (Some(number), Some(default)) => {
                let value = self.specializable(default.component(0), number);
                self.name(Target::Whole(value), variable.name);
                self.decorate_as_spelled(Target::Whole(value), &variable.decorations);
                self.code.keep(value);
                value
            }
            _ => self.derive_specialization_constant(id),
        };
        let constant = self.code.as_constant(value);
        let value = constant.unwrap_or(value);
        self.variables.define(id, value);
        if variable.decorations.built_in == Some(BuiltIn::WorkGroupSize) {
            self.interface.workgroup_size = value;
        }
        if constant.is_none() {
            self.interface.computed_in_functions.push(id);
        }
    }

    /// A scalar that the application can set by `number`.
    pub(super) fn specializable(&mut self, default: Component, number: u32) -> Id {
        self.code.specializes = true;
        let ty = self.ty(default.scalar.into());
        let (op, words) = match default.scalar {
            Scalar::Bool if default.is_true() => (Op::SpecConstantTrue, Operands::new()),
            Scalar::Bool => (Op::SpecConstantFalse, Operands::new()),
            _ => (Op::SpecConstant, operand::literal(default).collect()),
        };
        let id = self.code.define(Section::Globals, op, ty, &words);
        self.decorate(Target::Whole(id), operands![Decoration::SpecId, number]);
        id
    }

    /// The value of a specialization constant that is computed from others. It is an ordinary value of the current
    /// function if `OpSpecConstantOp` cannot compute it.
    pub(super) fn derive_specialization_constant(&mut self, id: VarId) -> Id {
        let variable = &self.module[id];

        match variable.initializer {
            Some(initializer) => self.value(initializer),
            None => self.undefined(variable.ty),
        }
    }

    /// The value of an operand that SPIR-V wants to be a constant, as one if it can be.
    pub(super) fn constant_operand(&mut self, expr: ExprId) -> Id {
        let value = self.value(expr);
        self.code.as_constant(value).unwrap_or(value)
    }

    pub(super) fn specialized_length(&mut self, variable: VarId) -> Id {
        let length = self.local_value(variable);
        self.code.as_constant(length).unwrap_or_else(|| {
            self.refuse(format_args!("way to compute this array's length from specialization constants"));
            length
        })
    }
}
