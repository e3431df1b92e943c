//! Turns separate textures into combined samplers, and drops the samplers.

use glsl_ir::edit::rewrite_expressions;
use glsl_ir::{ExprId, ExprKind, ImageClass, ImageType, Module, Special, Storage, Type, VarId, Variable};
use hashbrown::HashMap;

use crate::Unsupported;
use crate::from_opengl::rewrite::{steps, with_innermost};
use crate::lower::{Feature, Lacks, lower};

/// Each texture keeps its name and binding. One that is also compared with a depth is declared a second time, as
/// `NAME_shadow`.
///
/// # Errors
///
/// If the functions that take textures and samplers are too large to inline.
pub fn combine_samplers(module: &mut Module) -> Result<(), Unsupported> {
    lower(module, &Lacks::NOTHING.features(&[Feature::OpaqueParameters]))?;
    let mut twins = Twins::default();
    for id in std::mem::take(&mut module.globals) {
        let element = module.types.without_arrays(module[id].ty);
        if let Some(combined) = combined(element) {
            twins.of(module, id, combined);
        } else if !element.is_special(Special::Sampler) && !element.is_special(Special::ShadowSampler) {
            module.globals.push(id);
        }
    }
    // Samplers are made first, while their textures are still what the source declares.
    rewrite_expressions(module, |module, expr| match module[expr].kind {
        ExprKind::Construct(parts) if module.ty(expr).as_image().is_some() => {
            let place = twins.place(module, module[parts][0], module.ty(expr))?;
            Some(module.carry_nonuniform(expr, place))
        }
        _ => None,
    });
    rewrite_expressions(module, |module, expr| twins.place(module, expr, combined(module.ty(expr))?));
    Ok(())
}

/// The combined sampler for `ty`, if that is a separate texture.
fn combined(ty: Type) -> Option<Type> {
    let texture = ty.as_image().filter(|image| image.class == ImageClass::Texture)?;
    Some(Type::image(ImageType { class: ImageClass::Combined, ..texture }))
}

/// The variable that stands for a texture as each type of sampler.
#[derive(Default)]
struct Twins(HashMap<(VarId, Type), VarId>);

impl Twins {
    fn of(&mut self, module: &mut Module, texture: VarId, sampler: Type) -> VarId {
        *self.0.entry((texture, sampler)).or_insert_with(|| {
            let ty = with_innermost(module, module[texture].ty, sampler);
            let mut name = module[texture].name;
            if sampler.as_image().is_some_and(|image| image.shadow) {
                name = module.add_name(&format!("{}_shadow", &module[name]));
            }
            module.add_global(Variable { name, ty, ..module[texture].clone() })
        })
    }

    /// The same element of the texture's twin.
    fn place(&mut self, module: &mut Module, place: ExprId, sampler: Type) -> Option<ExprId> {
        let texture = module.root_variable(place).filter(|&root| module[root].storage == Storage::Uniform)?;
        let twin = self.of(module, texture, sampler);
        let mut moved = module.variable(twin);
        for (_, step) in steps(module, place) {
            let ExprKind::Element(_, index) = step else { unreachable!("in Vulkan no struct holds a texture") };
            moved = module.element(moved, index);
        }
        Some(module.carry_nonuniform(place, moved))
    }
}
