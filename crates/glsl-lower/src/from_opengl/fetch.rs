//! Framebuffer fetch through input attachments: colour attachment `n` is also input attachment `n`.

use std::collections::BTreeMap;

use glsl_ir::{
    BuiltIn, BuiltInTraits, Constant, Dimension, ExprId, ImageClass, ImageType, Layout, Module, Qualifiers, Role,
    Scalar, ScalarKind, StmtKind, Storage, Swizzle, TextureOp, Type, VarId,
};

use super::legacy::elements_in_use;
use crate::around::{add_precise_global, add_prologue, built_in, make_private};

/// The attachments of the framebuffer.
#[derive(Clone, Copy)]
pub(super) struct Attachments {
    /// What lies past them is fetched as zero.
    pub count: u32,
    pub is_multisampled: bool,
}

/// Loads the `inout` outputs and the built-ins of the last colour when the shader starts.
pub(super) fn load_from_attachments(module: &mut Module, attachments: Attachments) {
    let (mut loader, mut prologue) = (Loader { attachments, declared: BTreeMap::new() }, Vec::new());
    for id in module.globals.clone() {
        let decorations = &module[id].decorations;
        let [first, component] = [Layout::Location, Layout::Component].map(|it| decorations.get(it).unwrap_or(0));
        if decorations.has(Qualifiers::FRAMEBUFFER_FETCH) {
            module.variables[id].decorations.qualifiers -= Qualifiers::FRAMEBUFFER_FETCH | Qualifiers::NONCOHERENT;
        } else if decorations.is_built_in_with(BuiltInTraits::FETCHED) {
            make_private(module, id);
        } else {
            continue;
        }
        for (location, target) in (first..).zip(colors_in(module, id)) {
            let value = loader.load(module, location, component as u8, module.ty(target));
            prologue.push(StmtKind::assign(target, value));
        }
    }
    add_prologue(module, prologue);
}

/// A variable, or each of its elements that the shader can reach.
fn colors_in(module: &mut Module, id: VarId) -> Vec<ExprId> {
    let (whole, ty) = (module.variable(id), module[id].ty);
    let Some(length) = module.types.part_count(ty).filter(|_| ty.is_array()) else { return vec![whole] };
    // An output's other elements are written back as they were.
    let in_use = elements_in_use(module, id).filter(|_| module[id].storage == Storage::Private);
    (0..in_use.unwrap_or(length)).map(|at| module.part(whole, at)).collect()
}

struct Loader {
    attachments: Attachments,
    /// By location.
    declared: BTreeMap<u32, VarId>,
}

impl Loader {
    /// A `ty`, from `component` on.
    fn load(&mut self, module: &mut Module, location: u32, component: u8, ty: Type) -> ExprId {
        if location >= self.attachments.count {
            return module.constant(Constant::number(ty, 0.0));
        }
        let multisampled = self.attachments.is_multisampled;
        let scalar = match ty.scalar().kind() {
            ScalarKind::Signed => Scalar::I32,
            ScalarKind::Unsigned => Scalar::U32,
            ScalarKind::Float | ScalarKind::Bool => Scalar::F32,
        };
        let attachment = *self.declared.entry(location).or_insert_with(|| {
            let (class, dimension) = (ImageClass::Subpass, Dimension::D2);
            let image = ImageType { class, scalar, dimension, arrayed: false, multisampled, shadow: false };
            let id =
                add_precise_global(module, &format!("gl_Attachment{location}"), Type::image(image), Storage::Uniform);
            module.variables[id].decorations.set(Layout::InputAttachmentIndex, location);
            id
        });
        let mut operands = vec![(Role::Image, module.variable(attachment))];
        if multisampled {
            let sample = built_in(module, Storage::Input, BuiltIn::SampleId);
            operands.push((Role::Sample, module.variable(sample)));
        }
        let stored = module[attachment].ty.as_image().expect("it was declared as one").scalar;
        let texel = module.texture(TextureOp::SubpassLoad, Type::vector(stored, 4), &operands);
        let lanes = module.swizzle(texel, Swizzle::new(component..component + ty.rows()));
        module.convert(lanes, ty.scalar())
    }
}
