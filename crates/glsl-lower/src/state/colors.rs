//! The built-in colours on their way from a vertex to a fragment: clamping, flat shading and two sides.

use glsl_ir::BuiltIn::{self, BackColor, BackSecondaryColor, Color, FrontColor, FrontSecondaryColor, SecondaryColor};
use glsl_ir::{Constant, ExprId, Module, Op, Qualifiers, StmtKind, Storage, VarId, Variable};

use crate::Unsupported;
use crate::around::{add_epilogue, add_prologue, built_in, find_built_in, shadow};
use crate::varyings::taken_locations;

/// Each input of the fragment shader, with its front and back outputs.
const COLORS: [(BuiltIn, [BuiltIn; 2]); 2] =
    [(Color, [FrontColor, BackColor]), (SecondaryColor, [FrontSecondaryColor, BackSecondaryColor])];

/// Clamps the colours of the last stage before the rasterizer.
pub fn clamp_vertex_colors(module: &mut Module) {
    let outputs = COLORS.iter().flat_map(|&(_, outputs)| outputs);
    let outputs: Vec<VarId> = outputs.filter_map(|it| find_built_in(module, Storage::Output, it)).collect();
    let clamp = |output| {
        let color = module.variable(output);
        saturate(module, color)
    };
    let epilogue = outputs.into_iter().map(clamp).collect();
    add_epilogue(module, epilogue);
}

/// Clamps what is in `place` to 0..=1.
pub(super) fn saturate(module: &mut Module, place: ExprId) -> StmtKind {
    let [low, high] = [0.0, 1.0].map(|bound| module.constant(Constant::number(module.ty(place), bound)));
    StmtKind::assign(place, module.operation(Op::Clamp, &[place, low, high]))
}

/// A colour with a qualifier of its own does not follow the shade model.
pub(super) fn make_flat(module: &mut Module) {
    for (color, _) in COLORS {
        if let Some(input) = find_built_in(module, Storage::Input, color)
            && !module[input].decorations.has(Qualifiers::SMOOTH | Qualifiers::NOPERSPECTIVE)
        {
            module.variables[input].decorations.qualifiers |= Qualifiers::FLAT;
        }
    }
}

/// Passes each back colour on as an ordinary varying, and has the fragment shader choose.
pub(super) fn choose_by_side(
    mut producer: Option<&mut Module>,
    module: &mut Module,
    clamps: bool,
) -> Result<(), Unsupported> {
    for (color, [_, back]) in COLORS {
        let Some(chosen) = find_built_in(module, Storage::Input, color) else { continue };
        let Some(producer) = producer.as_deref_mut() else {
            return Err(Unsupported::new(
                "two-sided colour needs the stage before the fragment shader",
                module[chosen].span,
            ));
        };
        let Some(output) = find_built_in(producer, Storage::Output, back) else { continue };
        let location = taken_locations(producer, Some(module)).allocate(1);
        let front = shadow(module, chosen)?;
        let name = module.add_name(back.name());
        let input = module.add_global(Variable { name, ..module[front].clone() });
        for (module, varying) in [(&mut *producer, output), (&mut *module, input)] {
            let decorations = &mut module.variables[varying].decorations;
            decorations.built_in = None;
            decorations.qualifiers -= Qualifiers::REDECLARED;
            decorations.assign_location(location);
        }
        // TGSI clamps only what it knows for a colour.
        if clamps {
            let color = producer.variable(output);
            let clamp = saturate(producer, color);
            add_epilogue(producer, vec![clamp]);
        }
        let facing = built_in(module, Storage::Input, BuiltIn::FrontFacing);
        let [chosen, facing, front, input] = [chosen, facing, front, input].map(|id| module.variable(id));
        let value = module.operation(Op::Csel, &[facing, front, input]);
        add_prologue(module, vec![StmtKind::assign(chosen, value)]);
    }
    Ok(())
}
