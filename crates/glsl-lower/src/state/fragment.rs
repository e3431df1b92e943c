//! What happens to a fragment's colours before they are blended: clamping, and the alpha test.

use glsl_ir::{BuiltIn, ExprId, Layout, Module, Op, Scalar, Span, StmtKind, Storage, Type, VarId};

use super::colors::saturate;
use super::{ALPHA_REFERENCE, Comparison};
use crate::around::{add_epilogue, add_precise_global, globals};

/// An output for one attachment, or an element of an array of them.
pub(super) struct Color {
    pub place: ExprId,
    /// Whether it is for the first attachment, and not the second source of blending.
    pub is_first: bool,
    /// The channel of its first lane.
    pub component: u32,
}

/// The outputs that are colours in floating point. Those of integers are neither clamped, tested nor blended.
pub(super) fn colors(module: &mut Module) -> Vec<Color> {
    let mut colors = Vec::new();
    for id in Vec::from_iter(globals(module, Storage::Output)) {
        let Some(is_first) = starts_at_first_color(module, id) else { continue };
        let (ty, whole) = (module[id].ty, module.variable(id));
        let component = module[id].decorations.get(Layout::Component).unwrap_or(0);
        match module.types.part_count(ty).filter(|_| ty.is_array()) {
            _ if !module.types.without_arrays(ty).is_float() => {}
            None => colors.push(Color { place: whole, is_first, component }),
            Some(count) => colors.extend((0..count).map(|at| Color {
                place: module.part(whole, at),
                is_first: is_first && at == 0,
                component,
            })),
        }
    }
    colors
}

/// `None` if the output is no colour.
fn starts_at_first_color(module: &Module, output: VarId) -> Option<bool> {
    let decorations = &module[output].decorations;

    match decorations.built_in {
        Some(BuiltIn::FragColor | BuiltIn::FragData) => Some(true),
        Some(BuiltIn::SecondaryFragColor | BuiltIn::SecondaryFragData) => Some(false),
        Some(_) => None,
        None => Some([Layout::Location, Layout::Index].iter().all(|&it| decorations.get(it).unwrap_or(0) == 0)),
    }
}

/// One channel of the first colour as a `float`, if an output has it.
pub(super) fn channel(module: &mut Module, colors: &[Color], channel: u32) -> Option<ExprId> {
    let has_it = |it: &&Color| (it.component..it.component + u32::from(module.ty(it.place).rows())).contains(&channel);
    let color = colors.iter().filter(|color| color.is_first).find(has_it)?;
    let lane = module.part(color.place, channel - color.component);
    Some(module.convert(lane, Scalar::F32))
}

pub(super) fn clamp_colors(module: &mut Module) {
    let epilogue = colors(module).into_iter().map(|color| saturate(module, color.place)).collect();
    add_epilogue(module, epilogue);
}

/// Discards the fragments that fail. Without an alpha, which is then undefined, only [`Comparison::Never`] fails any.
pub(super) fn test_alpha(module: &mut Module, comparison: Comparison) {
    let (op, is_swapped) = match comparison {
        Comparison::Always => return,
        Comparison::Never => {
            let always = module.constant(true);
            return discard_if(module, always);
        }
        Comparison::Less => (Op::Less, false),
        Comparison::LessEqual => (Op::LessEqual, false),
        Comparison::Greater => (Op::Less, true),
        Comparison::GreaterEqual => (Op::LessEqual, true),
        Comparison::Equal => (Op::Equal, false),
        Comparison::NotEqual => (Op::NotEqual, false),
    };
    let colors = colors(module);
    let Some(alpha) = channel(module, &colors, 3) else { return };
    let reference = add_precise_global(module, ALPHA_REFERENCE, Type::FLOAT, Storage::Uniform);
    let reference = module.variable(reference);
    let passes = module.operation(op, &if is_swapped { [reference, alpha] } else { [alpha, reference] });
    let fails = module.operation(Op::Not, &[passes]);
    discard_if(module, fails);
}

fn discard_if(module: &mut Module, condition: ExprId) {
    let discard = vec![StmtKind::Discard.at(Span::default())];
    add_epilogue(module, vec![StmtKind::branch(condition, discard, Vec::new())]);
}
