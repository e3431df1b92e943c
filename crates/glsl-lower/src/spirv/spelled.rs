//! What the shader [spells out](glsl_ir::spirv) in SPIR-V's numbers. It is written as it stands.

use glsl_ir::spirv::{Spirv, SpirvOperand, SpirvPassing, SpirvWord};
use glsl_ir::{Component, Decorations, ExprId, Intrinsic, Type, Variable};
use spirv::{Op, StorageClass};

use super::Writer;
use super::code::{Id, Marks, RAW, Section};
use super::globals::Target;
use super::operand::{self, Operand, Operands};

fn literal(value: Component) -> impl Iterator<Item = Operand> {
    operand::literal(value).map(|operand| Operand::raw(operand.word))
}

impl Writer<'_> {
    /// Its number, and then its operands.
    fn spell(&mut self, spirv: &Spirv) -> Operands {
        let mut operands = Operands::from_slice(&[Operand::raw(spirv.number)]);
        for operand in &spirv.operands {
            match *operand {
                SpirvOperand::Literal(ref value) => operands.extend(literal(value.component(0))),
                SpirvOperand::Constant(ref value) => operands.push(self.scalar(value.component(0)).into()),
                SpirvOperand::Variable(id) => {
                    operands.push(self.address_of(id).unwrap_or_else(|| self.specialized_length(id)).into())
                }
                SpirvOperand::String(ref text) => operands.extend(operand::text(text)),
                SpirvOperand::Type(ty) => operands.push(self.ty(ty).into()),
                SpirvOperand::Parameter(..) => unreachable!("only an instruction has parameters"),
            }
        }
        operands
    }

    #[cold]
    pub(super) fn spelled_type(&mut self, ty: Type) -> Id {
        let spirv = self.module.spirv_type(ty).expect("valid IR defines it");
        let operands = self.spell(spirv);
        let id = self.code.global(RAW, Id::NONE, &operands);
        self.require_listed(id, spirv);
        id
    }

    #[cold]
    pub(super) fn spelled_class(&mut self, variable: &Variable) -> StorageClass {
        let given =
            self.module.spirv_qualifiers(&variable.decorations).iter().find(|it| it.word == SpirvWord::StorageClass);
        let class =
            given.and_then(|it| StorageClass::from_u32(it.number)).filter(|&class| class != StorageClass::Function);
        class.unwrap_or_else(|| {
            self.refuse(format_args!(
                "such storage class for a global, as that of `{}` is",
                &self.module[variable.name]
            ));
            StorageClass::Private
        })
    }

    #[inline]
    pub(super) fn decorate_as_spelled(&mut self, target: Target, decorations: &Decorations) {
        if !decorations.spirv.is_empty() {
            self.module.spirv_qualifiers(decorations).iter().for_each(|spirv| self.spell_decoration(target, spirv));
        }
    }

    #[cold]
    fn spell_decoration(&mut self, target: Target, spirv: &Spirv) {
        self.require_listed(target.id(), spirv);
        let op = match spirv.word {
            SpirvWord::Decorate => target.opcode(Op::Decorate, Op::MemberDecorate),
            SpirvWord::DecorateId => target.opcode(Op::DecorateId, Op::MemberDecorateIdEXT),
            SpirvWord::DecorateString => target.opcode(Op::DecorateString, Op::MemberDecorateString),
            SpirvWord::StorageClass => return,
            SpirvWord::Instruction | SpirvWord::Type | SpirvWord::ExecutionMode | SpirvWord::ExecutionModeId => {
                unreachable!("it qualifies nothing")
            }
        };
        let (id, member) = target.parts();
        let mut operands = Operands::from_slice(operands![id]);
        operands.extend(member.map(Operand::from));
        operands.extend(self.spell(spirv));
        self.code.state(Section::Decorations, op, &operands);
    }

    pub(super) fn declare_spelled_modes(&mut self, function: Id) {
        for (word, op) in
            [(SpirvWord::ExecutionMode, Op::ExecutionMode), (SpirvWord::ExecutionModeId, Op::ExecutionModeId)]
        {
            for spirv in self.module.spirv.iter().filter(|spirv| spirv.word == word) {
                let mut operands = self.spell(spirv);
                operands.insert(0, function.into());
                self.code.state(Section::Modes, op, &operands);
                self.require_listed(function, spirv);
            }
        }
    }

    #[cold]
    pub(super) fn spelled_instruction(&mut self, intrinsic: Intrinsic, arguments: &[ExprId]) -> Id {
        let spirv = self.module.spirv_instruction(arguments[0]).expect("valid IR names an instruction");
        let mut operands: Operands = spirv.set.iter().map(|set| self.code.import(set).into()).collect();
        operands.push(Operand::raw(spirv.number));
        for ((passing, _), &argument) in spirv.parameters().zip(&arguments[1..]) {
            match passing {
                SpirvPassing::Reference => operands.push(self.address(argument).into()),
                SpirvPassing::Value if self.module.types.has_object(self.module.ty(argument)) => {
                    operands.push(self.address(argument).into())
                }
                SpirvPassing::Value => operands.push(self.constant_operand(argument).into()),
                SpirvPassing::Literal => {
                    operands.extend(literal(
                        self.module.as_constant(argument).expect("a literal is a constant").component(0),
                    ));
                }
            }
        }
        let (op, ty) =
            (if spirv.set.is_some() { Op::ExtInst } else { RAW }, spirv.result().expect("valid IR gives its type"));
        let id = self.instruction(op, &operands, intrinsic.effects(), ty, Marks::empty());
        self.require_listed(id, spirv);
        id
    }
}
