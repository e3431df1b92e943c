//! The rules for a workgroup as a whole: its quads, its shared memory, and the primitives of its mesh.

use glsl_ir::modes::DerivativeGroup;
use glsl_ir::{BuiltIn, Mode, Primitive, StageTraits, Storage};
use glsl_syntax::Span;

use crate::check::{Checked, Checker, source_span};

const INDICES: [(BuiltIn, Primitive); 3] = [
    (BuiltIn::PointIndices, Primitive::Points),
    (BuiltIn::LineIndices, Primitive::Lines),
    (BuiltIn::TriangleIndices, Primitive::Triangles),
];

impl Checker<'_> {
    pub(in crate::check) fn finish_workgroup(&mut self) -> Checked {
        if !self.env.stage.has(StageTraits::WORKGROUPS) {
            return Ok(());
        }
        if self.options.is_lenient
            && !self.is_vulkan()
            && self.functions.defines_main
            && !self.module.modes.has(Mode::LocalSize)
        {
            self.module.modes.set(Mode::LocalSize, glsl_ir::ModeValue::Size([1; 3]));
        }
        self.check_quads()?;
        let first =
            |this: &Self, class| this.module.globals.iter().copied().find(|&id| this.module[id].storage == class);
        if let Some((_, loose)) = first(self, Storage::SharedBlock).zip(first(self, Storage::Shared)) {
            bail!(
                self,
                source_span(self.module[loose].span),
                "beside a `shared` block, all shared memory must be in blocks"
            );
        }
        let Some(declared) = self.module.modes.primitive(Mode::OutputPrimitive) else { return Ok(()) };
        for (indices, primitive) in INDICES.into_iter().filter(|&(_, primitive)| primitive != declared) {
            let is_named = self.module.globals.iter().any(|&id| self.module[id].decorations.built_in == Some(indices));
            ensure!(self, !is_named, Span::NONE, "`{}` needs `layout({}) out;`", indices.name(), primitive.name());
        }
        Ok(())
    }

    fn check_quads(&mut self) -> Checked {
        let modes = &self.module.modes;
        let ([x, y, z], ids) = (modes.local_size(), modes.local_size_ids());
        let span = self.needs_quads.unwrap_or(Span::NONE);
        match modes.word(Mode::DerivativeGroup, DerivativeGroup::from_name) {
            None if self.needs_quads.is_some() => {
                bail!(self, span, "a derivative here needs `layout(derivative_group_quadsKHR) in;` or its linear form")
            }
            Some(DerivativeGroup::Quads) if ids[0].is_none() && x % 2 != 0 || ids[1].is_none() && y % 2 != 0 => {
                bail!(self, span, "`derivative_group_quadsKHR` needs a workgroup of even width and height")
            }
            Some(DerivativeGroup::Linear) if ids == [None; 3] && x.wrapping_mul(y).wrapping_mul(z) % 4 != 0 => {
                bail!(self, span, "`derivative_group_linearKHR` needs a workgroup of a multiple of 4 invocations")
            }
            _ => Ok(()),
        }
    }
}
