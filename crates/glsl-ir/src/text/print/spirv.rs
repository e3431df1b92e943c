//! Writes what a shader spells out in SPIR-V.

use super::Printer;
use crate::spirv::{Spirv, SpirvOperand};
use crate::text::spelling::{has_literals, quote};

impl Printer<'_> {
    pub(super) fn spirv(&mut self, out: &mut String, spirv: &Spirv) {
        put!(out, "(spirv {} {}", spirv.word.name(), spirv.number);
        spirv.set.iter().for_each(|set| put!(out, " (set {})", quote(set)));
        spirv.extensions.iter().for_each(|name| put!(out, " (extension {})", quote(name)));
        spirv.capabilities.iter().for_each(|number| put!(out, " (capability {number})"));
        for operand in &spirv.operands {
            match operand {
                SpirvOperand::Literal(value) | SpirvOperand::Constant(value) => {
                    let head = if matches!(operand, SpirvOperand::Literal(_)) { "literal" } else { "constant" };
                    let (open, close) = if has_literals(value.ty) { ("", "") } else { ("(", ")") };
                    put!(out, " ({head} {open}");
                    self.constant(out, value);
                    out.push_str(close);
                }
                SpirvOperand::Variable(id) => put!(out, " (variable {}", self.variable_name(*id)),
                SpirvOperand::String(text) => put!(out, " (string {}", quote(text)),
                SpirvOperand::Type(ty) => {
                    out.push_str(" (type ");
                    self.ty(out, *ty);
                }
                SpirvOperand::Parameter(passing, ty) => {
                    put!(out, " ({} ", passing.name());
                    self.ty(out, *ty);
                }
            }
            out.push(')');
        }
        out.push(')');
    }
}
