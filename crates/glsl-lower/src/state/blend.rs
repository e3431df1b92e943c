//! The equations of `GL_KHR_blend_equation_advanced`, computed from a fetch of the framebuffer.

use glsl_ir::edit::{Builder, Temporaries};
use glsl_ir::ops::{Recipe, Term};
use glsl_ir::{BuiltIn, Constant, Flags, Mode, Module, Op, StmtKind, Storage, Swizzle, Type};

use super::BlendEquation;
use super::fragment::{channel, colors};
use crate::around::{add_built_in, add_epilogue, find_built_in};
use crate::from_opengl::rewrite::repeated;
use crate::lower::Formula;

/// Whether the shader has the `blend_support` qualifier that drawing with `equation` needs.
pub fn supports(module: &Module, equation: BlendEquation) -> bool {
    module.modes.words(Mode::BlendSupport).any(|word| word == equation.name() || word == "all_equations")
}

/// Blends the first colour with the framebuffer's.
pub(super) fn apply(module: &mut Module, equation: BlendEquation) {
    let (colors, main) = (colors(module), module.entry.expect("a linked stage has an entry point"));
    let mut channels = Vec::new();
    for (at, missing) in (0..).zip([0f32, 0.0, 0.0, 1.0]) {
        channels.push(channel(module, &colors, at).unwrap_or_else(|| module.constant(missing)));
    }
    let source = module.construct(Type::VEC4, &channels);
    let fetched = find_built_in(module, Storage::Input, BuiltIn::LastFragData).unwrap_or_else(|| {
        let ty = repeated(module, Type::VEC4, Some(1));
        add_built_in(module, Storage::Input, BuiltIn::LastFragData, ty)
    });
    let fetched = module.variable(fetched);
    let destination = module.part(fetched, 0);

    let recipe = Recipe::new(|[source, destination, ..]| blend(equation, source, destination), &[Type::VEC4; 2]);
    let precision = if module.language.is_es() { Flags::HIGHP } else { Flags::empty() };
    let mut builder = Builder::new(module, main);
    let blended = Formula::plain(recipe).apply(&mut builder, &[source, destination], precision);
    let blended = builder.save(blended);
    let mut epilogue: Vec<StmtKind> = builder.prelude.into_iter().map(|statement| statement.kind).collect();
    for color in colors.iter().filter(|color| color.is_first) {
        let (ty, first) = (module.ty(color.place), color.component as u8);
        let lanes = module.swizzle(blended, Swizzle::new(first..first + ty.rows()));
        epilogue.push(StmtKind::assign(color.place, module.convert(lanes, ty.scalar())));
    }
    add_epilogue(module, epilogue);
}

/// Both colours and the result are premultiplied by their alphas.
fn blend<'r>(equation: BlendEquation, source: Term<'r>, destination: Term<'r>) -> Term<'r> {
    let ((s, source_alpha), (d, destination_alpha)) = (unmultiplied(source), unmultiplied(destination));
    let both = source_alpha * destination_alpha;
    let (only_source, only_destination) = (source_alpha - both, destination_alpha - both);
    let color = overlap(equation, s, d) * both + s * only_source + d * only_destination;
    color.join(color.parts().chain([source_alpha + only_destination]).collect())
}

fn unmultiplied(color: Term<'_>) -> (Term<'_>, Term<'_>) {
    let (rgb, alpha) = (color.swizzle(0..3), color.part(3));
    (alpha.binop(Op::Equal, alpha.number(0.0)).select(rgb.splat(0.0), rgb / alpha), alpha)
}

/// The colour where the source `s` and the destination `d` both cover the pixel.
fn overlap<'r>(equation: BlendEquation, s: Term<'r>, d: Term<'r>) -> Term<'r> {
    let [zero, half, one, two] = [0.0, 0.5, 1.0, 2.0].map(|number| s.splat(number));
    let at_most = |left: Term<'r>, right| left.binop(Op::LessEqual, right);
    let multiply_or_screen = |by| at_most(by, half).select(two * s * d, one - two * (one - s) * (one - d));
    match equation {
        BlendEquation::Multiply => s * d,
        BlendEquation::Screen => s + d - s * d,
        BlendEquation::Overlay => multiply_or_screen(d),
        BlendEquation::HardLight => multiply_or_screen(s),
        BlendEquation::Darken => s.binop(Op::Min, d),
        BlendEquation::Lighten => s.binop(Op::Max, d),
        BlendEquation::ColorDodge => {
            at_most(d, zero).select(zero, at_most(one, s).select(one, one.binop(Op::Min, d / (one - s))))
        }
        BlendEquation::ColorBurn => {
            at_most(one, d).select(one, at_most(s, zero).select(zero, one - one.binop(Op::Min, (one - d) / s)))
        }
        BlendEquation::SoftLight => {
            let dark = d * ((d.number(16.0) * d - d.number(12.0)) * d + d.number(3.0));
            let lightening = at_most(d, d.splat(0.25)).select(dark, d.unop(Op::Sqrt) - d);
            d + (two * s - one) * at_most(s, half).select(d * (one - d), lightening)
        }
        BlendEquation::Difference => (d - s).unop(Op::Abs),
        BlendEquation::Exclusion => s + d - two * s * d,
        BlendEquation::HslHue => with_luminosity(with_saturation(s, d), d),
        BlendEquation::HslSaturation => with_luminosity(with_saturation(d, s), d),
        BlendEquation::HslColor => with_luminosity(s, d),
        BlendEquation::HslLuminosity => with_luminosity(d, s),
    }
}

fn luminosity(color: Term<'_>) -> Term<'_> {
    color.dot(color.constant(Constant::join(Type::VEC3, &[0.30f32, 0.59, 0.11].map(Constant::from))))
}

/// The hue of `base` with the saturation of `like`.
fn with_saturation<'r>(base: Term<'r>, like: Term<'r>) -> Term<'r> {
    let [own, wanted] = [base, like].map(|color| color.reduce(Op::Max) - color.reduce(Op::Min));
    let scaled = (base - base.reduce(Op::Min)) * wanted / own;
    own.number(0.0).binop(Op::Less, own).select(scaled, base.splat(0.0))
}

/// `base` with the luminosity of `like`, and as much of its saturation as then stays within 0..=1.
fn with_luminosity<'r>(base: Term<'r>, like: Term<'r>) -> Term<'r> {
    let light = luminosity(like);
    let (zero, one) = (light.number(0.0), light.number(1.0));
    let color = base + (light - luminosity(base));
    let (least, most) = (color.reduce(Op::Min), color.reduce(Op::Max));
    let color = least.binop(Op::Less, zero).select(light + (color - light) * light / (light - least), color);
    one.binop(Op::Less, most).select(light + (color - light) * (one - light) / (most - light), color)
}
