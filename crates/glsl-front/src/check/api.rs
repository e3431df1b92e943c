//! Tells whether a shader was written for Vulkan, for callers that do not know.
//!
//! That Vulkan's rules accept it is no proof: they are looser than those of OpenGL's older versions.

use glsl_dialect::Api;
use glsl_ir::{BuiltIn, ImageClass, Layout, Storage, StorageTraits, Type, VarId};
use glsl_syntax::Diagnostic;

use super::Checker;

impl Checker<'_> {
    /// Whether it has something that only Vulkan has, or all the locations that Vulkan wants. If Vulkan's rules refuse it,
    /// that takes all the bindings too.
    pub(super) fn is_meant_for_vulkan(&self) -> bool {
        let globals = || self.module.globals.iter().copied();
        self.is_vulkan()
            && (self.source.directives.requested.iter().any(|extension| !extension.suits(Api::OpenGl))
                || globals().any(|global| self.exists_only_in_vulkan(global))
                || globals().all(|global| self.is_placed(global)))
    }

    fn exists_only_in_vulkan(&self, global: VarId) -> bool {
        let variable = &self.module[global];
        let element = self.module.types.without_arrays(variable.ty);
        let is_separate = match element.as_image() {
            Some(image) => matches!(image.class, ImageClass::Texture | ImageClass::Subpass),
            None => element.is_opaque() && element != Type::ATOMIC_COUNTER,
        };
        is_separate
            || variable.decorations.get(Layout::Set).is_some()
            || matches!(variable.storage, Storage::PushConstant | Storage::SpecConstant)
            || matches!(variable.decorations.built_in, Some(BuiltIn::VertexIndex | BuiltIn::InstanceIndex))
    }

    fn is_placed(&self, global: VarId) -> bool {
        let variable = &self.module[global];
        let block = self.module.types.block(variable.ty);
        let name = block.map_or(variable.name, |block| block.name);
        if variable.storage.has(StorageTraits::BOUND) {
            variable.decorations.get(Layout::Binding).is_some() || !self.diagnostics.iter().any(Diagnostic::is_error)
        } else if variable.storage.has(StorageTraits::VARYING) {
            let first_member = block.and_then(|block| block.members.first());
            variable.decorations.get(Layout::Location).is_some()
                || first_member.is_some_and(|member| member.decorations.get(Layout::Location).is_some())
                || self.module[name].starts_with("gl_")
        } else {
            true
        }
    }
}
