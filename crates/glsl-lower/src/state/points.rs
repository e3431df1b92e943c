//! The size of points, and the texture coordinates of sprites.

use glsl_ir::{BuiltIn, Module, StmtKind, Storage, Type};

use super::{POINT_SIZE, PointSize};
use crate::Unsupported;
use crate::around::{Mentions, add_epilogue, add_precise_global, add_prologue, built_in, find_built_in, shadow};

pub(super) fn set_size(module: &mut Module, source: PointSize) {
    let is_written = || {
        find_built_in(module, Storage::Output, BuiltIn::PointSize).is_some_and(|id| Mentions::of(module).is_written[id])
    };
    if source == PointSize::Fixed || source == PointSize::Default && !is_written() {
        let output = built_in(module, Storage::Output, BuiltIn::PointSize);
        let size = add_precise_global(module, POINT_SIZE, Type::FLOAT, Storage::Uniform);
        let store = StmtKind::assign(module.variable(output), module.variable(size));
        add_epilogue(module, vec![store]);
    }
}

/// Makes `gl_TexCoord[i]` the place in the sprite, if bit `i` is in `replaced`.
pub(super) fn replace_coordinates(module: &mut Module, replaced: u8) -> Result<(), Unsupported> {
    let Some(coordinates) = find_built_in(module, Storage::Input, BuiltIn::TexCoord).filter(|_| replaced != 0) else {
        return Ok(());
    };
    let count = module.types.part_count(module[coordinates].ty).unwrap_or(0).min(u8::BITS);
    let (input, point) = (shadow(module, coordinates)?, built_in(module, Storage::Input, BuiltIn::PointCoord));
    let [coordinates, input, point] = [coordinates, input, point].map(|id| module.variable(id));
    let parts = [point, module.constant(0f32), module.constant(1f32)];
    let in_sprite = module.construct(Type::VEC4, &parts);
    let mut prologue = vec![StmtKind::assign(coordinates, input)];
    for unit in (0..count).filter(|unit| replaced >> unit & 1 != 0) {
        prologue.push(StmtKind::assign(module.part(coordinates, unit), in_sprite));
    }
    add_prologue(module, prologue);
    Ok(())
}
