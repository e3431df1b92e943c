//! Where a place lies in its block's memory.

use glsl_ir::layout::{Layouts, Rules};
use glsl_ir::{Constant, ExprKind, Storage};

use super::{ExprId, Module};

/// Where a place lies in a uniform, buffer or push-constant block. All numbers are bytes.
///
/// Component `row` of `column` is at `offset + Σ index · stride + column · column_stride + row · row_stride`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Address {
    /// The block: a variable, an element of an array of blocks, or a `Deref`.
    pub block: ExprId,
    /// From the start of the block, with the constant indices counted in.
    pub offset: u32,
    /// Each other index, with its stride.
    pub indices: Vec<(ExprId, u32)>,
    /// From one column of a matrix to the next; 0 for any other type.
    pub column_stride: u32,
    /// From one component of a vector or of a column to the next; 0 for any other type.
    pub row_stride: u32,
}

/// # Memory
impl Module {
    /// Where a place lies, if it is in a block that has a layout in memory. An array whose length is a specialization
    /// constant counts with that constant's default.
    pub fn address(&self, place: ExprId) -> Option<Address> {
        address(&self.internal, &Layouts::new(&self.internal), place).map(|(address, _)| address)
    }
}

fn address(module: &glsl_ir::Module, layouts: &Layouts, place: ExprId) -> Option<(Address, Rules)> {
    let ty = module.ty(place);
    if let Some(block) = module.types.block(ty).filter(|_| !ty.is_array() && module.is_place(place)) {
        let storage = module.root_variable(place).map_or(Storage::Buffer, |variable| module[variable].storage);
        let whole = Address { block: place, offset: 0, indices: Vec::new(), column_stride: 0, row_stride: 0 };
        let is_memory = matches!(storage, Storage::Uniform | Storage::Buffer | Storage::PushConstant);
        return is_memory.then(|| (whole, Rules::of_block(block, storage)));
    }
    let (ExprKind::Member(base, _) | ExprKind::Element(base, _)) = module[place].kind else { return None };
    let ((mut found, mut rules), outer) = (address(module, layouts, base)?, module.ty(base));
    let step = match module[place].kind {
        ExprKind::Member(_, index) => {
            let offset = layouts.offsets(outer.as_struct()?, rules)[index as usize];
            rules = rules.of_member(&module.types.members(outer)[index as usize]);
            offset
        }
        ExprKind::Element(_, index) => {
            let stride = match outer {
                _ if outer.is_array() => layouts.array_stride(ty, rules),
                _ if outer.is_matrix() => found.column_stride,
                _ => found.row_stride,
            };
            let known = module.as_constant(index).and_then(Constant::as_index);
            found.indices.extend(known.is_none().then_some((index, stride)));
            known.unwrap_or(0).saturating_mul(stride)
        }
        _ => 0,
    };
    found.offset = found.offset.saturating_add(step);
    found.column_stride = if ty.is_matrix() { rules.component_offset(ty, ty.rows().into()) } else { 0 };
    if !outer.is_matrix() {
        found.row_stride = if ty.rows() > 1 { rules.component_offset(ty, 1) } else { 0 };
    }
    Some((found, rules))
}
