//! From a module's tables of subroutines to their records.

use glsl_ir::subroutine::selector_name;
use glsl_ir::{Module, Span};

use super::gather::Gatherer;
use super::{Subroutine, SubroutineUniform};
use crate::Unsupported;

pub(super) fn functions(module: &Module) -> Vec<Subroutine> {
    module.subroutines.functions.iter().map(|it| Subroutine { name: it.name.clone(), index: it.index }).collect()
}

/// An array of arrays has a record for each innermost array, as any uniform has.
pub(super) fn uniforms(module: &Module, gatherer: &mut Gatherer<'_>) -> Result<Vec<SubroutineUniform>, Unsupported> {
    let (by_type, mut records) = (module.subroutines.by_type(), Vec::new());
    for uniform in &module.subroutines.uniforms {
        let (compatible, mut ty) = (&by_type[uniform.subroutine_type.as_str()], uniform.ty);
        let bytes = size_of::<SubroutineUniform>() + size_of_val(&compatible[..]) + 2 * uniform.name.len();
        let bytes = bytes.saturating_mul(module.types.components(ty) as usize);
        gatherer.spend(bytes).map_err(|too_many| too_many.at(Span::default()))?;
        let mut names = vec![uniform.name.clone()];
        while let Some((element, _)) = module.types.array(ty).filter(|(element, _)| element.is_array()) {
            let count = module.types.part_count(ty).expect("a selector has its sizes");
            names = names.iter().flat_map(|name| (0..count).map(move |index| format!("{name}[{index}]"))).collect();
            ty = element;
        }
        records.extend(names.into_iter().zip(0..).map(|(name, position)| SubroutineUniform {
            location: uniform.location.saturating_add(position * module.types.components(ty)),
            compatible: compatible.clone(),
            uniform: selector_name(module.stage, &name),
            array_length: module.types.part_count(ty),
            name,
        }));
    }
    Ok(records)
}
