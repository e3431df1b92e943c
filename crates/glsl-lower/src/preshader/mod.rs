//! Preshaders: constant folding, carried on to uniforms. `docs/preshaders.md` says what a driver must do.
//!
//! 1. [`room`] chooses where the results go. It runs before the optimizer, which drops what must keep its place.
//! 2. [`find`] walks the optimized shader, and follows each uniform scalar into a graph of [`scalars`].
//! 3. [`choose`] takes those that are worth a load, within the limit. The shader then reads them.
//! 4. What they are computed from becomes a [`Tape`] for the CPU, from which [`compute`] can make a shader.

#![allow(rustdoc::private_intra_doc_links, reason = "this crate is read with `--document-private-items`")]

mod choose;
mod compute;
mod find;
mod room;
mod scalars;
mod sources;
mod tape;

use glsl_ir::edit::rewrite_expressions;
use glsl_ir::{
    Component, Expr, ExprId, Flags, Module, Op, Qualifiers, Scalar, SideTable, Storage, Swizzle, Type, VarId,
};
use hashbrown::HashMap;

use self::choose::{Results, Slot};
pub use self::compute::compute_shader;
use self::find::Site;
pub use self::room::Room;
use self::scalars::{Node, Scalars};
use self::sources::Sources;
pub use self::tape::Tape;
use crate::reflect::{self, PreshaderRange};
use crate::tgsi::Registers;

/// The most bytes of results that a stage can have: what every Vulkan device takes in one uniform buffer.
const MAX_SIZE: u32 = 16384;

/// The bytes of a scalar, and of a `uvec4` of results.
const WORD_SIZE: u32 = 4;
const VECTOR_SIZE: u32 = 16;

/// The bytes of results that a limit allows.
pub fn usable_size(limit: u32) -> u32 {
    limit.min(MAX_SIZE) / VECTOR_SIZE * VECTOR_SIZE
}

/// What may be hoisted.
pub struct Options<'a> {
    /// Where the results go.
    pub room: Room,
    /// The most bytes of results.
    pub limit: u32,
    /// No float operation moves, since a GPU may round, fuse and flush otherwise than the CPU.
    pub strict_float: bool,
    /// For each expression, whether `gl_Position` may depend on it.
    pub feeds_position: &'a SideTable<ExprId, bool>,
}

/// The work that has left a shader.
#[derive(Clone, Debug)]
pub struct Preshader {
    /// What it reads, and where its results go.
    pub layout: reflect::Preshader,
    /// What it computes.
    pub tape: Tape,
}

/// The preshader of an optimized module, if any work is worth one, and the module that reads its results. The hoisted
/// work is dead there, for the optimizer to drop.
pub fn extract(original: &Module, options: &Options<'_>) -> Option<(Module, Preshader)> {
    // A mode or a decoration that the source spells out may change how anything is computed.
    if !original.spirv.is_empty() || !options.room.holds(options.limit) {
        return None;
    }
    let mut sources = Sources::new(original, options.room, options.feeds_position)?;
    let (mut module, mut scalars) = (original.clone(), Scalars::default());
    let sites = find::sites(original, &mut module, &mut sources, &mut scalars, options);
    let (results, hoisted) = choose::choose(&scalars, &sites, options.limit);
    if hoisted.is_empty() {
        return None;
    }

    // The driver still supplies what only the preshader reads, and TGSI numbers its registers by what is declared.
    for &id in &original.globals {
        let holds_numbers = !original.types.without_arrays(original[id].ty).is_opaque();
        if matches!(original[id].storage, Storage::Uniform | Storage::PushConstant) && holds_numbers {
            module.variables[id].decorations.qualifiers |= Qualifiers::KEEP;
        }
    }
    let (array, mut written) = options.room.declare(&mut module, results.vectors.len() as u32);
    let reader = Reader { array, scalars: &scalars, results: &results };
    let replacements: HashMap<ExprId, ExprId> =
        hoisted.iter().map(|(site, moves)| (site.expr, reader.value(&mut module, site, *moves))).collect();
    rewrite_expressions(&mut module, |_, expr| replacements.get(&expr).copied());
    if options.room == Room::Registers {
        let register = Registers::of(&module).ok()?.locate(array.0, &[])?.register;
        written = PreshaderRange { offset: register * VECTOR_SIZE, register: Some(0), ..written };
    }

    let (tape, reads) = Tape::new(&scalars, &results, sources.ranges());
    Some((module, Preshader { layout: reflect::Preshader { reads, results: written }, tape }))
}

/// The array of results: a variable, or a member of one.
type Array = (VarId, Option<u32>);

/// Builds the expressions that read results.
struct Reader<'a> {
    array: Array,
    scalars: &'a Scalars,
    results: &'a Results,
}

impl Reader<'_> {
    /// The value of a site. `moves` has a bit for each component that is read from the results; the others stay.
    fn value(&self, module: &mut Module, site: &Site, moves: u16) -> ExprId {
        let Expr { kind, ty, flags, .. } = module[site.expr];
        let original = module.add_expr(kind, ty, flags);
        let rows = usize::from(ty.rows());
        let mut columns = Vec::new();
        for (column, nodes) in site.components.chunks(rows).enumerate() {
            let stays = if ty.is_matrix() { module.part(original, column as u32) } else { original };
            let mut lanes = Vec::new();
            for (row, &node) in nodes.iter().enumerate() {
                lanes.push(match self.scalars[node].node {
                    Node::Constant(bits) => module.constant(Component { scalar: ty.scalar(), bits }),
                    _ if moves >> (column * rows + row) & 1 == 0 => module.part(stays, row as u32),
                    _ => self.lane(module, self.results.slots[&node], ty.scalar()),
                });
            }
            columns.push(module.construct_within(ty.column(), &lanes, Flags::empty()));
        }
        module.construct_within(ty, &columns, Flags::empty())
    }

    fn lane(&self, module: &mut Module, Slot { vector, lane }: Slot, scalar: Scalar) -> ExprId {
        let whole = module.variable(self.array.0);
        let array = self.array.1.map_or(whole, |member| module.member(whole, member));
        let words = module.part(array, vector);
        if scalar == Scalar::Bool {
            let operands = [module.part(words, lane.into()), module.constant(0u32)];
            return module.operation(Op::NotEqual, &operands);
        }
        let numbers = module.bitcast(words, Type::vector(scalar, 4));
        module.swizzle(numbers, Swizzle::new([lane]))
    }
}
