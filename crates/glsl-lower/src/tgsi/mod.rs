//! The TGSI writer: the text that Gallium drivers and virglrenderer parse.
//!
//! It takes IR that is lowered for [`LACKS`]. The variables get their registers, instructions are selected over
//! virtual registers, moves are coalesced, temporaries allocated, neighbours joined and immediates packed.

mod allocate;
mod coalesce;
mod declare;
mod immediates;
mod interface;
mod lacks;
mod opcode;
mod print;
mod program;
mod registers;
mod resources;
mod select;
mod semantic;
mod usage;
mod vectorize;

use std::fmt::Display;

use glsl_ir::layout::Layouts;
use glsl_ir::{Function, Module, Op, Scalar, Span, Type};
pub use registers::{Assignment, Registers};

use self::interface::Interface;
use self::resources::Resources;
use self::usage::Usages;
use crate::Unsupported;
use crate::lower::{Feature, Lacks};

/// What TGSI lacks, or virglrenderer does not translate.
pub const LACKS: Lacks = LACKS_BUT_CALLS.features(&[Feature::Calls]);

/// What to lower before an optimizer that inlines every call.
pub const LACKS_BUT_CALLS: Lacks = Lacks::NOTHING
    .features(&[Feature::EarlyReturn, Feature::Continue, Feature::Switch, Feature::MatrixOperations, Feature::Demote])
    .operations(&[Op::Mod, Op::Smoothstep, Op::IsNan, Op::IsInf, Op::FrexpSig, Op::FrexpExp, Op::Ldexp])
    .operations(&[Op::Exp, Op::Log, Op::Radians, Op::Degrees, Op::Tan, Op::Asin, Op::Acos, Op::Atan, Op::Atan2])
    .operations(&[Op::Sinh, Op::Cosh, Op::Tanh, Op::Asinh, Op::Acosh, Op::Atanh])
    .operations(&[Op::Carry, Op::Borrow, Op::Bfm, Op::Bfi, Op::VectorInsert])
    .operations(&[Op::PackUnorm2x16, Op::PackSnorm2x16, Op::PackUnorm4x8, Op::PackSnorm4x8, Op::PackHalf2x16])
    .operations(&[Op::UnpackUnorm2x16, Op::UnpackSnorm2x16, Op::UnpackUnorm4x8, Op::UnpackSnorm4x8, Op::UnpackHalf2x16])
    .operations(&[Op::Length, Op::Distance, Op::Normalize, Op::Cross, Op::FaceForward, Op::Reflect, Op::Refract])
    .operations(&[Op::Fwidth, Op::FwidthFine, Op::FwidthCoarse])
    .operations_on(Scalar::F64, &[Op::Lrp, Op::Step, Op::Dot, Op::Sqrt]);

/// How to write TGSI.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Treat every float operation as `precise`.
    pub strict_float: bool,
    /// Declare the samplers that no instruction names.
    pub preserve_samplers: bool,
    /// Do not clamp the built-in colours of a vertex.
    pub unclamped_colors: bool,
}

/// The TGSI text of `module`, which must be [lowered](crate::lower::lower) for [`LACKS`].
///
/// # Errors
///
/// If the shader uses something that TGSI lacks, or more registers than it has.
pub fn write(module: &Module, options: Options) -> Result<String, Unsupported> {
    let shader = Shader::new(module)?;
    let span = shader.main.span;
    let mut program = select::select(&shader, options)?;
    coalesce::remove_dead_lanes(&mut program);
    coalesce::coalesce(&mut program);
    allocate::allocate(&mut program, span)?;
    vectorize::vectorize(&mut program);
    let immediates = immediates::pack(&mut program, span)?;
    let mut text = String::with_capacity(512 + 64 * program.instructions.len());
    declare::write_header(&mut text, &shader, &program, &immediates, options)
        .and_then(|()| print::write_instructions(&mut text, &program))
        .expect("a string takes all that is written to it");
    Ok(text)
}

/// A module whose globals have their registers.
struct Shader<'m> {
    module: &'m Module,
    main: &'m Function,
    layouts: Layouts<'m>,
    usages: Usages,
    interface: Interface,
    resources: Resources,
}

impl<'m> Shader<'m> {
    fn new(module: &'m Module) -> Result<Self, Unsupported> {
        let main = &module[module.entry.ok_or_else(|| lacking("shaders without `main`", Span::default()))?];
        lacks::refuse_later_features(module, main)?;
        if let Some(what) = module.modes.iter().find_map(|(mode, _)| declare::lack_of(mode)) {
            return Err(lacking(what, main.span));
        }
        let (layouts, usages) = (Layouts::new(module), usage::analyze(module, &main.body));
        let interface = Interface::new(module, &layouts, &usages)?;
        let resources = Resources::new(module, &layouts, &usages)?;
        Ok(Self { module, main, layouts, usages, interface, resources })
    }

    /// How many registers come before a member, element or column of a value that is not in a block.
    fn registers_before(&self, ty: Type, index: u32) -> u32 {
        let earlier = self.module.types.members(ty).iter().take(index as usize);
        match self.module.types.element(ty) {
            Some(element) => self.layouts.locations(element).saturating_mul(index),
            None => earlier.fold(0, |count, member| self.layouts.locations(member.ty).saturating_add(count)),
        }
    }
}

fn lacking(what: impl Display, span: Span) -> Unsupported {
    Unsupported::new(format!("TGSI does not support {what}"), span)
}

fn too_many(what: &str, limit: u32, span: Span) -> Unsupported {
    lacking(format_args!("more than {limit} {what}"), span)
}
