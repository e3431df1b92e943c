//! Makes up for what OpenGL does around a shader: its clip volume, its direction of Y, and its draw buffers.

use glsl_ir::edit::{rewrite_expressions, rewrite_statements};
use glsl_ir::{
    BuiltIn, Constant, ExprId, ExprKind, Intrinsic, Layout, Mode, Module, Op, Qualifiers, Span, Stage, StageTraits,
    StmtKind, Storage, Type, VarId, Variable, WriteMask,
};

use super::{FRAMEBUFFER_HEIGHT, Options};
use crate::Unsupported;
use crate::around::{add_epilogue, add_precise_global, find_built_in, refuse_if_interpolated};

const MAX_ATTACHMENTS: u32 = 32;

/// `feeds_rasterizer` says whether it is the last stage before the fragment shader.
pub(crate) fn apply(module: &mut Module, options: &Options, feeds_rasterizer: bool) -> Result<(), Unsupported> {
    let mut epilogue = Vec::new();
    if module.stage.has(StageTraits::FRAGMENTS) {
        correct_fragment_inputs(module, options)?;
        if options.flip_dfdy {
            flip_derivatives(module);
        }
        epilogue.extend(copy_color(module, options));
    } else if feeds_rasterizer {
        epilogue.extend(correct_position(module, options));
    }
    add_epilogue(module, epilogue);
    Ok(())
}

/// Negates `gl_Position.y` in a stage that can feed the rasterizer.
///
/// # Errors
///
/// If it is a mesh shader, whose invocations cannot read what they have written.
pub fn invert_y(module: &mut Module) -> Result<(), Unsupported> {
    if module.stage == Stage::Mesh {
        return Err(Unsupported::new("inverting Y is not supported in a mesh shader", Span::default()));
    }
    if module.stage.has(StageTraits::PRE_RASTER) {
        let epilogue = correct_position(module, &Options { flip_y: true, ..Options::NO_FIX_UPS });
        add_epilogue(module, epilogue);
    }
    Ok(())
}

fn output(module: &mut Module, built_in: BuiltIn) -> Option<ExprId> {
    find_built_in(module, Storage::Output, built_in).map(|id| module.variable(id))
}

fn correct_position(module: &mut Module, options: &Options) -> Vec<StmtKind> {
    let Some(target) = output(module, BuiltIn::Position) else { return Vec::new() };
    let [y, z, w] = [1, 2, 3].map(|lane| module.part(target, lane));
    let (sum, half) = (module.operation(Op::Add, &[z, w]), module.constant(0.5f32));
    let lanes = [
        (options.flip_y, 1, module.operation(Op::Neg, &[y])),
        (options.clip_depth, 2, module.operation(Op::Mul, &[sum, half])),
    ];
    let wanted = lanes.into_iter().filter(|&(is_wanted, ..)| is_wanted);
    wanted.map(|(_, lane, value)| StmtKind::Assign { target, mask: Some(WriteMask(1 << lane)), value }).collect()
}

/// OpenGL writes `gl_FragColor` to every draw buffer.
fn copy_color(module: &mut Module, options: &Options) -> Vec<StmtKind> {
    let Some(color) = find_built_in(module, Storage::Output, BuiltIn::FragColor) else { return Vec::new() };
    let copy = |location: u32| {
        let mut variable =
            Variable { name: module.add_name(&format!("gl_FragColor{location}")), ..module[color].clone() };
        variable.decorations.built_in = None;
        variable.decorations.qualifiers = Qualifiers::ASSIGNED_LOCATION;
        variable.decorations.set(Layout::Location, location);
        let copy = module.add_global(variable);
        StmtKind::assign(module.variable(copy), module.variable(color))
    };
    (1..options.color_attachments.min(MAX_ATTACHMENTS)).map(copy).collect()
}

/// Vulkan's `gl_FragCoord` has no layout qualifiers, so their effect is computed too.
fn correct_fragment_inputs(module: &mut Module, options: &Options) -> Result<(), Unsupported> {
    let flips_frag_coord = options.flip_frag_coord != module.modes.remove(Mode::OriginUpperLeft);
    let has_integer_centers = module.modes.remove(Mode::PixelCenterInteger);
    let input = |module: &Module, built_in, is_wanted: bool| {
        find_built_in(module, Storage::Input, built_in).filter(|_| is_wanted)
    };
    if let Some(id) = input(module, BuiltIn::FragCoord, flips_frag_coord || has_integer_centers) {
        let mut value = module.variable(id);
        if flips_frag_coord {
            let height = add_precise_global(module, FRAMEBUFFER_HEIGHT, Type::FLOAT, Storage::Uniform);
            let height = module.variable(height);
            value = mirrored(module, value, height);
        }
        if has_integer_centers {
            let half = module.constant(Constant::join(Type::VEC4, &[0.5f32, 0.5, 0.0, 0.0].map(Constant::from)));
            value = module.operation(Op::Sub, &[value, half]);
        }
        read_instead(module, id, value)?;
    }
    for (built_in, is_flipped) in
        [(BuiltIn::PointCoord, options.flip_point_coord), (BuiltIn::SamplePosition, options.flip_frag_coord)]
    {
        if let Some(id) = input(module, built_in, is_flipped) {
            let (value, one) = (module.variable(id), module.constant(1f32));
            let value = mirrored(module, value, one);
            read_instead(module, id, value)?;
        }
    }
    Ok(())
}

/// `vector`, with `extent - y` for its `y`.
fn mirrored(module: &mut Module, vector: ExprId, extent: ExprId) -> ExprId {
    let ty = module.ty(vector);
    let mut lanes: Vec<_> = (0..ty.rows()).map(|lane| module.part(vector, lane.into())).collect();
    lanes[1] = module.operation(Op::Sub, &[extent, lanes[1]]);
    module.construct(ty, &lanes)
}

/// Makes the shader read `value` where it read `input`.
fn read_instead(module: &mut Module, input: VarId, value: ExprId) -> Result<(), Unsupported> {
    refuse_if_interpolated(module, input)?;
    rewrite_expressions(module, |module, read| (module[read].kind == ExprKind::Variable(input)).then_some(value));
    Ok(())
}

fn flip_derivatives(module: &mut Module) {
    rewrite_expressions(module, |module, id| {
        let is_along_y = matches!(module[id].kind, ExprKind::Operation(Op::Dfdy | Op::DfdyFine | Op::DfdyCoarse, _));
        is_along_y.then(|| module.operation(Op::Neg, &[id]))
    });
    rewrite_statements(module, |module, _, mut statement, block| {
        if let StmtKind::Intrinsic { intrinsic: Intrinsic::InterpolateAtOffset, arguments, .. } = &mut statement.kind {
            let (interpolant, offset) = (module[*arguments][0], module[*arguments][1]);
            let signs = module.constant(Constant::join(Type::VEC2, &[1f32, -1.0].map(Constant::from)));
            let offset = module.operation(Op::Mul, &[offset, signs]);
            *arguments = module.add_list(&[interpolant, offset]);
        }
        block.push(statement);
    });
}
