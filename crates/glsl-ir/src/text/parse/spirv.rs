//! Reads what a shader spells out in SPIR-V.

use super::header::string;
use super::{Parser, look_up};
use crate::Constant;
use crate::spirv::{Spirv, SpirvOperand, SpirvPassing, SpirvWord};
use crate::text::sexpr::{Item, Items, Parsed};

impl<'t> Parser<'t> {
    /// `WORD NUMBER CLAUSE...`
    pub(super) fn spirv(&mut self, mut items: Items<'t>) -> Parsed<()> {
        let mut spirv = Spirv::new(items.word("a word such as `spirv_type`", SpirvWord::from_name)?, items.number()?);
        for item in items {
            let (head, rest) = item.as_form().ok_or_else(|| item.unexpected("an operand"))?;
            let value = rest.only("a value")?;
            match head {
                "set" => spirv.set = Some(string(value)?),
                "extension" => spirv.extensions.push(string(value)?),
                "capability" => spirv.capabilities.push(value.word("a number", |word| word.parse().ok())?),
                "literal" => spirv.operands.push(SpirvOperand::Literal(self.scalar(value)?)),
                "constant" => spirv.operands.push(SpirvOperand::Constant(self.scalar(value)?)),
                "variable" => spirv.operands.push(SpirvOperand::Variable(look_up(&self.globals, value, "a global")?)),
                "string" => spirv.operands.push(SpirvOperand::String(string(value)?)),
                "type" => spirv.operands.push(SpirvOperand::Type(self.ty(value)?)),
                _ => {
                    let passing = SpirvPassing::from_name(head).ok_or_else(|| item.unexpected("an operand"))?;
                    spirv.operands.push(SpirvOperand::Parameter(passing, self.ty(value)?));
                }
            }
        }
        self.module.spirv.push(spirv);
        Ok(())
    }

    fn scalar(&mut self, item: Item<'t>) -> Parsed<Constant> {
        let value = self.expression(item, 0)?;
        self.module.as_constant(value).cloned().ok_or_else(|| item.unexpected("a constant"))
    }
}
