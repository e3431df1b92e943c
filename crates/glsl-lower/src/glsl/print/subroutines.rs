//! Subroutines. The code has already been inlined into `switch`es, so each subroutine is written as a function that only
//! gives its index, and a read of a selector as a call. The API shows no signatures, so it sees what it saw before.
//!
//! ```glsl
//! subroutine uint Shade();
//! subroutine(Shade) uint lambert() { return 0u; }
//! subroutine uniform Shade shade;
//! ```

use glsl_dialect::Site;
use glsl_ir::{ExprId, ExprKind, Layout, Span, Type};
use hashbrown::HashMap;

use super::Printer;

impl Printer<'_> {
    pub(super) fn subroutines(&mut self) {
        let subroutines = &self.module.subroutines;
        if subroutines.functions.is_empty() {
            return;
        }
        self.needs.span = Span::default();
        if let Some(name) = &self.interface.clash {
            self.refuse(format_args!("two things named `{}` in one shader", name.escape_debug()));
        }
        self.paragraph();
        let mut types = HashMap::<&str, String>::new();
        for name in subroutines.functions.iter().flat_map(|function| &function.types) {
            types.entry(name).or_insert_with(|| {
                let written = self.names.claim_global(name, "T");
                self.keyword("subroutine");
                self.text.extend([" uint ", &written, "();\n"]);
                written
            });
        }
        for function in &subroutines.functions {
            self.layout_number(Layout::Index, (!function.is_assigned).then_some(function.index), Site::Subroutine);
            self.put("subroutine");
            self.list(&function.types, |this, name| this.put(&types[name.as_str()]));
            self.show(format_args!(" uint {}() {{ return {}u; }}\n", function.name, function.index));
        }
        for uniform in &subroutines.uniforms {
            let location = (!uniform.is_assigned).then_some(uniform.location);
            self.layout_number(Layout::Location, location, Site::SubroutineUniform);
            self.text.extend(["subroutine uniform ", &types[uniform.subroutine_type.as_str()], " ", &uniform.name]);
            self.dimensions(uniform.ty);
            self.put(";\n");
        }
    }

    /// Whether `place` is a selector, or a part of one.
    #[inline]
    pub(super) fn is_in_selector(&self, place: ExprId) -> bool {
        !self.module.subroutines.uniforms.is_empty()
            && self.module.root_variable(place).is_some_and(|id| self.interface.is_selector(id))
    }

    /// Writes the value of `place`, with `indices` after its own, which is a `ty`. An array takes a call for each element.
    pub(super) fn selector(&mut self, place: ExprId, ty: Type, indices: &mut Vec<u32>) {
        let types = &self.module.types;
        let Some(((element, _), count)) = types.array(ty).zip(types.part_count(ty)) else {
            self.selector_path(place);
            indices.iter().for_each(|index| self.show(format_args!("[{index}]")));
            return self.put("()");
        };
        self.constructor_name(ty);
        self.list(0..count, |this, index| {
            indices.push(index);
            this.selector(place, element, indices);
            indices.pop();
        });
    }

    fn selector_path(&mut self, place: ExprId) {
        if let ExprKind::Element(base, index) = self.module[place].kind {
            self.selector_path(base);
            self.put("[");
            self.expr(index);
            self.put("]");
        } else {
            let selector = self.module.root_variable(place).expect("it is in a selector");
            self.text.push_str(self.names.variable(selector));
        }
    }
}
