//! Reads the tables of subroutines.

use super::Parser;
use super::header::string;
use crate::subroutine::{Subroutine, SubroutineUniform};
use crate::text::sexpr::{Items, Parsed};

/// Takes the next item if it is `word`.
fn has_word(items: &mut Items<'_>, word: &str) -> bool {
    items.optional_word(|next| (next == word).then_some(())).is_some()
}

impl<'t> Parser<'t> {
    /// `"NAME" INDEX [assigned] "TYPE"...`
    pub(super) fn subroutine(&mut self, mut items: Items<'t>) -> Parsed<()> {
        let (name, index) = (string(items.expect("a name")?)?, items.number()?);
        let is_assigned = has_word(&mut items, "assigned");
        let types = items.map(string).collect::<Parsed<_>>()?;
        self.module.subroutines.functions.push(Subroutine { name, index, is_assigned, types });
        Ok(())
    }

    /// `"NAME" LOCATION [assigned] "TYPE" SELECTOR-TYPE [called]`
    pub(super) fn subroutine_uniform(&mut self, mut items: Items<'t>) -> Parsed<()> {
        let (name, location) = (string(items.expect("a name")?)?, items.number()?);
        let is_assigned = has_word(&mut items, "assigned");
        let subroutine_type = string(items.expect("a subroutine type")?)?;
        let ty = self.ty(items.expect("a type")?)?;
        let is_called = has_word(&mut items, "called");
        let uniform = SubroutineUniform { name, subroutine_type, ty, location, is_assigned, is_called };
        self.module.subroutines.uniforms.push(uniform);
        items.finish()
    }
}
