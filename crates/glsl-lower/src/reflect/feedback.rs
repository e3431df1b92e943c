//! Where transform feedback puts each leaf of an output.

use glsl_ir::{Layout, Module, Type, Variable};

use super::leaves::Leaf;

#[derive(Clone, Copy)]
pub(super) struct Captured {
    pub buffer: u32,
    pub offset: u32,
    /// The buffer that is declared. Each later element of an array of blocks has the next, with the same stride.
    pub first_buffer: u32,
}

/// Goes through the leaves of one output, in order.
#[derive(Default)]
pub(super) struct CaptureCursor {
    /// The path to the last part that has an `xfb_offset` of its own, and where that part starts in the output.
    part: Option<(Vec<u32>, u32)>,
    /// How many blocks have come before that part's.
    blocks_before: u32,
}

impl CaptureCursor {
    /// `ty` is that of the output for one vertex.
    pub fn advance(&mut self, module: &Module, output: &Variable, ty: Type, leaf: &Leaf<'_>) -> Option<Captured> {
        let block = module.types.block(ty);
        let dimensions =
            std::iter::successors(block.and(Some(ty)), |&ty| Some(module.types.array(ty)?.0)).count().saturating_sub(1);
        let placed =
            block.filter(|it| it.members.iter().any(|member| member.decorations.get(Layout::XfbOffset).is_some()));
        let own =
            placed.map_or(&output.decorations, |block| &block.members[leaf.path[dimensions] as usize].decorations);
        let path = &leaf.path[..dimensions + usize::from(placed.is_some())];
        let last = self.part.take_if(|(last, _)| last != path);
        self.blocks_before += u32::from(last.is_some_and(|(last, _)| last[..dimensions] != path[..dimensions]));
        let &mut (_, start) = self.part.get_or_insert_with(|| (path.to_vec(), leaf.position.offset));
        let first_buffer = own.get(Layout::XfbBuffer).or(output.decorations.get(Layout::XfbBuffer)).unwrap_or(0);
        let offset = own.get(Layout::XfbOffset)?.saturating_add(leaf.position.offset - start);
        Some(Captured { buffer: first_buffer.saturating_add(self.blocks_before), offset, first_buffer })
    }
}
