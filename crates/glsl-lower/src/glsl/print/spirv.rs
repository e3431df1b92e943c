//! What a shader [spells out](glsl_ir::spirv) in SPIR-V's numbers.

use glsl_dialect::available::SPIRV_INTRINSICS;
use glsl_ir::spirv::{Spirv, SpirvOperand, SpirvPassing, SpirvWord};
use glsl_ir::{Decorations, Flags};

use super::Printer;

impl Printer<'_> {
    /// The word, and all that it takes in its parentheses.
    pub(super) fn spirv(&mut self, spirv: &Spirv) {
        self.need_name(spirv.word.name(), &SPIRV_INTRINSICS);
        self.text.extend([spirv.word.name(), "("]);
        if !spirv.extensions.is_empty() {
            self.put("extensions = ");
            self.enclosed(["[", "], "], &spirv.extensions, |this, name| this.string(name));
        }
        if !spirv.capabilities.is_empty() {
            self.put("capabilities = ");
            self.enclosed(["[", "], "], &spirv.capabilities, |this, number| this.show(number));
        }
        if let Some(set) = &spirv.set {
            self.put("set = ");
            self.string(set);
            self.put(", ");
        }
        self.put(if matches!(spirv.word, SpirvWord::Instruction | SpirvWord::Type) { "id = " } else { "" });
        self.show(spirv.number);
        for operand in spirv.operands.iter().filter(|_| spirv.word != SpirvWord::Instruction) {
            let is_id = matches!(operand, SpirvOperand::Constant(_) | SpirvOperand::Variable(_));
            self.put(if is_id && spirv.word == SpirvWord::Type { ", spirv_id " } else { ", " });
            match *operand {
                SpirvOperand::Literal(ref value) | SpirvOperand::Constant(ref value) => {
                    self.constant(value.ty, &value.bits)
                }
                SpirvOperand::Variable(id) => self.text.push_str(self.names.variable(id)),
                SpirvOperand::String(ref text) => self.string(text),
                SpirvOperand::Type(ty) => self.constructor_name(ty),
                SpirvOperand::Parameter(..) => unreachable!("only an instruction has parameters"),
            }
        }
        self.put(")");
    }

    pub(super) fn spirv_qualifiers(&mut self, decorations: &Decorations) {
        for spirv in self.module.spirv_qualifiers(decorations) {
            self.spirv(spirv);
            self.put(" ");
        }
    }

    /// The execution modes, and a prototype for each instruction.
    pub(super) fn spirv_declarations(&mut self) {
        for (index, spirv) in self.module.spirv.iter().enumerate() {
            if matches!(spirv.word, SpirvWord::ExecutionMode | SpirvWord::ExecutionModeId) {
                self.spirv(spirv);
                self.put(";\n");
            } else if let Some(result) = spirv.result().filter(|_| spirv.word == SpirvWord::Instruction) {
                self.spirv(spirv);
                self.put("\n");
                self.precision(result, Flags::empty());
                self.constructor_name(result);
                self.text.extend([" ", self.names.instruction(index)]);
                self.list(spirv.parameters(), |this, (passing, ty)| {
                    if passing != SpirvPassing::Value {
                        this.text.extend([passing.name(), " "]);
                    }
                    this.precision(ty, Flags::empty());
                    this.constructor_name(ty);
                });
                self.put(";\n");
            }
        }
    }
}
