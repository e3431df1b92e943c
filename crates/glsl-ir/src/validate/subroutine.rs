//! Checks the tables of subroutines.

use hashbrown::{HashMap, HashSet};

use super::{Checked, Validator};
use crate::locations::Numbering;
use crate::subroutine::selected;
use crate::{Storage, Type, Variable};

impl Validator<'_> {
    pub(super) fn subroutines(&mut self) -> Checked {
        let module = self.module;
        let subroutines = &module.subroutines;
        if subroutines.functions.is_empty() && subroutines.uniforms.is_empty() {
            return Ok(());
        }
        let (mut names, mut indices) = (HashSet::new(), HashSet::new());
        for function in &subroutines.functions {
            ensure!(
                names.insert(&function.name) && indices.insert(function.index),
                "two subroutines share a name or an index"
            );
            ensure!(!function.types.is_empty(), "a subroutine needs a subroutine type");
        }
        let (by_type, mut selectors, mut locations) = (subroutines.by_type(), HashMap::new(), Numbering::default());
        for uniform in &subroutines.uniforms {
            self.ty(uniform.ty)?;
            let is_selector =
                module.types.without_arrays(uniform.ty) == Type::UINT && !module.types.has_open_length(uniform.ty);
            ensure!(is_selector, "a selector is a `uint`, or a sized array of those");
            ensure!(
                by_type.contains_key(&*uniform.subroutine_type),
                "a subroutine uniform has no subroutine of its type"
            );
            let is_new = selectors.insert(&*uniform.name, uniform.ty).is_none()
                && locations.reserve(uniform.location, module.types.components(uniform.ty));
            ensure!(is_new, "two subroutine uniforms share a name or a location");
        }
        for variable in module.globals.iter().map(|&id| &module[id]) {
            if let Some(&ty) = selected(&module[variable.name]).and_then(|(_, uniform)| selectors.get(uniform)) {
                let checked = self.selector(variable, ty);
                self.report(checked, variable.span);
            }
        }
        Ok(())
    }

    fn selector(&self, variable: &Variable, ty: Type) -> Checked {
        ensure!(variable.storage == Storage::Uniform, "a selector is a uniform");
        self.expect("a selector", variable.ty, ty)
    }
}
