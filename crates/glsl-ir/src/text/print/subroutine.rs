//! Writes the tables of subroutines.

use super::Printer;
use crate::text::spelling::quote;

fn word_if(is_true: bool, word: &str) -> &str {
    if is_true { word } else { "" }
}

impl Printer<'_> {
    pub(super) fn subroutines(&mut self) {
        let subroutines = &self.module.subroutines;
        for function in &subroutines.functions {
            self.item(|_, out| {
                let origin = word_if(function.is_assigned, " assigned");
                put!(out, "(subroutine {} {}{origin}", quote(&function.name), function.index);
                function.types.iter().for_each(|name| put!(out, " {}", quote(name)));
                out.push(')');
            });
        }
        for uniform in &subroutines.uniforms {
            self.item(|printer, out| {
                let (name, origin) = (quote(&uniform.name), word_if(uniform.is_assigned, " assigned"));
                put!(
                    out,
                    "(subroutine_uniform {name} {}{origin} {} ",
                    uniform.location,
                    quote(&uniform.subroutine_type)
                );
                printer.ty(out, uniform.ty);
                put!(out, "{})", word_if(uniform.is_called, " called"));
            });
        }
    }
}
