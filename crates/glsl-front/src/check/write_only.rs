//! Reads of what is `writeonly`.
//!
//! GLSL forbids them. But Vulkan's reference compiler lets an operator update such a place and a call read it, and
//! real shaders do both. Their block then loses the qualifier, so that no driver believes it.

use glsl_ir::{Decorations, ExprId, ExprKind, Qualifiers, StructId};
use glsl_syntax::Span;

use super::{Checked, Checker};

#[derive(Default)]
pub(super) struct WriteOnly {
    /// Whether the statement so far names anything that is `writeonly`, so that its reads need checking.
    pub is_mentioned: bool,
    read_blocks: Vec<StructId>,
}

impl WriteOnly {
    /// Notes the mention of a variable or member.
    #[inline]
    pub fn note(&mut self, decorations: &Decorations) {
        self.is_mentioned |= decorations.has(Qualifiers::WRITEONLY);
    }
}

impl Checker<'_> {
    #[inline]
    fn is_write_only(&self, value: ExprId) -> bool {
        self.write_only.is_mentioned && self.is_qualified_write_only(value)
    }

    #[inline(never)]
    fn is_qualified_write_only(&self, value: ExprId) -> bool {
        self.qualifiers_of(value).contains(Qualifiers::WRITEONLY)
            && !self.module.types.has_opaque(self.module.ty(value))
    }

    #[inline]
    pub(super) fn check_readable(&mut self, value: ExprId, span: Span) -> Checked {
        ensure!(self, !self.is_write_only(value), span, "this is `writeonly`, so it cannot be read");
        Ok(())
    }

    /// Checks a read by an operator that updates `place`, or by a call.
    #[inline]
    pub(super) fn check_indirect_read(&mut self, place: ExprId, span: Span) -> Checked {
        if self.is_write_only(place) { self.read_write_only(place, span) } else { Ok(()) }
    }

    #[cold]
    fn read_write_only(&mut self, place: ExprId, span: Span) -> Checked {
        if !self.is_vulkan() {
            return self.check_readable(place, span);
        }
        let outwards = std::iter::successors(Some(place), |&part| match self.module[part].kind {
            ExprKind::Element(base, _) | ExprKind::Swizzle(base, _) | ExprKind::Member(base, _) => Some(base),
            _ => None,
        });
        // A reference may be `writeonly` outside any block.
        let block = outwards.filter_map(|part| self.module.ty(part).as_struct()).last();
        self.write_only.read_blocks.extend(block.filter(|block| !self.write_only.read_blocks.contains(block)));
        Ok(())
    }

    pub(super) fn allow_indirect_reads(&mut self) {
        for block in std::mem::take(&mut self.write_only.read_blocks) {
            let mut definition = self.module.types[block].clone();
            definition.members.iter_mut().for_each(|member| member.decorations.qualifiers -= Qualifiers::WRITEONLY);
            self.module.types.redefine_struct(block, definition);
            for &global in &self.module.globals {
                if self.module.types.without_arrays(self.module[global].ty).as_struct() == Some(block) {
                    self.module.variables[global].decorations.qualifiers -= Qualifiers::WRITEONLY;
                }
            }
        }
    }
}
