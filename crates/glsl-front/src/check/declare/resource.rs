//! Uniforms outside blocks, and the bindings of all resources.

use glsl_dialect::{Limit, restriction};
use glsl_ir::{ImageClass, Layout, Qualifiers, Special, Stage, StorageTraits, Type, TypeKind, VarId, Variable};
use glsl_syntax::{Code, Diagnostic, Span};

use super::qualifier::Qualified;
use crate::COUNTER_BYTES;
use crate::check::{Checked, Checker, feature, source_span};

impl Checker<'_> {
    /// Checks and completes a uniform that is no block.
    #[inline(never)]
    pub(super) fn uniform_variable(&mut self, variable: &mut Variable, all: &Qualified, span: Span) -> Checked {
        let (ty, element) = (variable.ty, self.module.types.without_arrays(variable.ty));
        if !element.is_opaque() && !self.has(&feature::LOOSE_UNIFORMS) && !self.options.is_relaxed {
            let message = "a uniform outside a block, other than a sampler or an image, is not allowed in Vulkan GLSL";
            let note =
                "put it in a block such as `layout(binding = 0) uniform Parameters { ... };`, or use `--from-opengl`";
            return Err(self.report(Diagnostic::error(span, message).with_note(note)));
        }
        let class = element.as_image().map(|image| image.class);
        let only_for = [
            (Layout::Binding, self.module.types.has_opaque(ty), "a block or an opaque type"),
            (Layout::Offset, element == Type::ATOMIC_COUNTER, "an atomic counter or a member of a block"),
            (Layout::InputAttachmentIndex, class == Some(ImageClass::Subpass), "a subpass input"),
        ];
        for (layout, is_suited, what) in only_for {
            if let Some(setting) = all.number(layout).filter(|_| !is_suited) {
                bail!(self, setting.name.span, "`{}` can only qualify {what}", layout.name());
            }
        }
        if let Some(location) = all.number(Layout::Location) {
            self.restrict_if(element == Type::ATOMIC_COUNTER, &restriction::LOCATED_COUNTERS, location.name.span)?;
            let most = self.env.limits.count(Limit::MaxUniformLocations).saturating_sub(1);
            self.check_range(location, self.element_count(ty), 0, most)?;
        }
        match (element.kind(), class) {
            (TypeKind::Special(Special::AtomicCounter), _) => self.atomic_counter(variable, all, span),
            (_, Some(ImageClass::Storage)) => {
                self.check_image_format(variable, span)?;
                self.check_binding(all, ty, Limit::MaxImageUnits)
            }
            (_, Some(ImageClass::Subpass)) => {
                ensure!(self, self.env.stage == Stage::Fragment, span, "only a fragment shader has subpass inputs");
                let has_index = all.number(Layout::InputAttachmentIndex).is_some();
                ensure!(self, has_index, span, "a subpass input needs an `input_attachment_index`");
                Ok(())
            }
            _ => self.check_binding(all, ty, Limit::MaxCombinedTextureImageUnits),
        }
    }

    /// Checks a resource that may lie over a descriptor heap.
    pub(super) fn check_heap(&mut self, id: VarId, span: Span) -> Checked {
        let Variable { ty, storage, ref decorations, .. } = self.module[id];
        let stride = decorations.get(Layout::DescriptorStride);
        if !decorations.has(Qualifiers::DESCRIPTOR_HEAP) {
            ensure!(self, stride.is_none(), span, "`descriptor_stride` needs `descriptor_heap`");
            return Ok(());
        }
        let is_bound = decorations.get(Layout::Set).or(decorations.get(Layout::Binding)).is_some();
        let is_descriptor =
            |element: Type| element.is_opaque() || self.module.types.block(element).is_some() && !element.is_array();
        let is_array = storage.has(StorageTraits::BOUND)
            && self.module.types.array(ty).is_some_and(|(element, _)| is_descriptor(element));
        ensure!(self, is_array, span, "`descriptor_heap` can only qualify an array of descriptors, of one dimension");
        ensure!(self, !is_bound, span, "what lies over a `descriptor_heap` has no `set` or `binding`");
        ensure!(self, stride.is_none_or(u32::is_power_of_two), span, "`descriptor_stride` must be a power of two");
        // It reaches to the end of the heap, whatever its indices are.
        self.usage_mut(id).is_indexed_dynamically = true;
        Ok(())
    }

    /// The elements in all dimensions of `ty` together; 1 if it is no array.
    fn element_count(&self, ty: Type) -> u32 {
        let types = &self.module.types;
        types.components(ty) / types.components(types.without_arrays(ty)).max(1)
    }

    /// Checks that OpenGL has a binding point for each element of a resource.
    pub(super) fn check_binding(&mut self, all: &Qualified, ty: Type, limit: Limit) -> Checked {
        match all.number(Layout::Binding).filter(|_| !self.is_vulkan() && !self.options.is_lenient) {
            Some(binding) => {
                self.check_range(binding, self.element_count(ty), 0, self.env.limits.count(limit).saturating_sub(1))
            }
            None => Ok(()),
        }
    }

    /// Vulkan's resources that have no binding all get 0, which is seldom what a pipeline's layout says.
    pub(in crate::check) fn warn_of_missing_bindings(&mut self) {
        for at in 0..self.module.globals.len() {
            let Variable { ty, storage, ref decorations, span, .. } = self.module[self.module.globals[at]];
            if !storage.has(StorageTraits::BOUND) || decorations.get(Layout::Binding).is_some() {
                continue;
            }
            let is_loose = self.module.types.block(ty).is_none() && !self.module.types.without_arrays(ty).is_opaque();
            if !is_loose && !decorations.has(Qualifiers::DESCRIPTOR_HEAP) {
                self.warn(
                    Code::MissingBinding,
                    source_span(span),
                    "this has no `layout(binding = ...)`, so it gets binding 0",
                );
            }
        }
    }

    fn check_image_format(&mut self, image: &Variable, span: Span) -> Checked {
        let has = |qualifiers| image.decorations.has(qualifiers);
        match image.decorations.format {
            None if !has(Qualifiers::WRITEONLY) => self.require(&feature::UNFORMATTED_READS, span),
            None => self.require_if(!self.is_vulkan(), &feature::UNFORMATTED_IMAGES, span),
            Some(format) if format.is_one_word() => Ok(()),
            Some(_) => {
                self.require_if(!has(Qualifiers::READONLY | Qualifiers::WRITEONLY), &feature::READ_WRITE_IMAGES, span)
            }
        }
    }

    #[cold]
    fn atomic_counter(&mut self, counter: &mut Variable, all: &Qualified, span: Span) -> Checked {
        self.require_if(!self.options.is_relaxed, &feature::ATOMIC_COUNTERS, span)?;
        let Some(binding) = all.number(Layout::Binding) else {
            bail!(self, span, "an atomic counter needs a `binding`")
        };
        self.default_counter_offset(all)?;
        let size = self.element_count(counter.ty).saturating_mul(COUNTER_BYTES);
        let next = self.defaults.counter_offsets.entry(binding.value).or_default();
        counter.decorations.set(Layout::Offset, *next);
        *next = next.saturating_add(size);
        Ok(())
    }

    /// Sets where the next atomic counter of a binding goes.
    #[cold]
    pub(super) fn default_counter_offset(&mut self, all: &Qualified) -> Checked {
        self.check_binding(all, Type::ATOMIC_COUNTER, Limit::MaxAtomicCounterBindings)?;
        if let Some((binding, offset)) = all.number(Layout::Binding).zip(all.number(Layout::Offset)) {
            let is_aligned = offset.value % COUNTER_BYTES == 0;
            ensure!(self, is_aligned, offset.name.span, "this `offset` must be a multiple of {COUNTER_BYTES}");
            self.defaults.counter_offsets.insert(binding.value, offset.value);
        }
        Ok(())
    }
}
