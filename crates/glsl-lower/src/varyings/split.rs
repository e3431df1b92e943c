//! Splits a varying into scalars, which fill any gap. Each stage keeps the whole as a private variable.

use glsl_ir::layout::{is_per_vertex, round_up};
use glsl_ir::locations::{INTERPOLATION, vertex_type};
use glsl_ir::{
    BuiltIn, Decorations, ExprId, ExprKind, Flags, Layout, Module, Op, Qualifiers, Scalar, StageTraits, StmtKind,
    Storage, Type, VarId, Variable, WriteMask,
};

use super::pack::{Sides, Varying};
use crate::around::{Mentions, add_epilogue, add_prologue, built_in, make_private};
use crate::from_opengl::rewrite::repeated;

/// More would not fit in any device's locations.
const MAX_SCALARS: u32 = 1024;

/// Whether splitting can gain anything, and a private copy can stand for the varying on both sides.
pub(super) fn can_split(sides: &Sides<'_>, varying: Varying, read: Option<&Mentions>) -> bool {
    let is_interpolated = read.zip(varying.input).is_some_and(|(read, input)| read.interpolated[input].is_some());
    let has_gaps = |(module, id): (&Module, VarId)| {
        let ty = vertex_type(module, id);
        let element = module.types.without_arrays(ty);
        let fills_its_locations =
            element.is_numeric() && (u32::from(element.rows()) * element.scalar().width()) % 128 == 0;
        // Each element of such an array goes to a buffer of its own.
        let is_captured_apart =
            ty.is_array() && module.types.block(ty).is_some() && module[id].decorations.has(Qualifiers::KEEP);
        !is_captured_apart && !fills_its_locations && module.types.components(ty) <= MAX_SCALARS
    };
    !sides.producer.stage.has(StageTraits::SHARED_OUTPUTS)
        && !is_interpolated
        && sides.declarations(varying).all(has_gaps)
}

/// One scalar of a varying.
struct Piece {
    /// The members, elements and lanes that lead to it.
    path: Vec<u32>,
    /// Those of the variable, with those of the block's member.
    decorations: Decorations,
    scalar: Scalar,
}

/// The varyings that take the place of one. They have no locations yet.
pub(super) fn split(sides: &mut Sides<'_>, varying: Varying) -> Vec<Varying> {
    let (module, id) = sides.declarations(varying).next().expect("a varying has a side");
    let name = module[module.types.block(module[id].ty).map_or(module[id].name, |block| block.name)].to_owned();
    // What is not interpolated travels as bits, so that all kinds of numbers can share a location.
    let is_flat = |piece: &Piece| piece.decorations.has(Qualifiers::FLAT) || !module.stage.has(StageTraits::FRAGMENTS);
    let carrier = |piece: &Piece| if is_flat(piece) && piece.scalar.width() == 32 { Scalar::U32 } else { piece.scalar };
    let carriers: Vec<Scalar> = pieces(module, id).iter().map(carrier).collect();

    let mut parts = vec![Varying::default(); carriers.len()];
    if let Some(output) = varying.output {
        let outputs = replace(sides.producer, output, &name, &carriers);
        parts.iter_mut().zip(outputs).for_each(|(part, output)| part.output = Some(output));
    }
    if let Some((consumer, input)) = sides.consumer.as_deref_mut().zip(varying.input) {
        let inputs = replace(consumer, input, &name, &carriers);
        parts.iter_mut().zip(inputs).for_each(|(part, input)| part.input = Some(input));
    }
    parts
}

/// Makes one side private, and copies between it and a new input or output for each of its scalars.
fn replace(module: &mut Module, id: VarId, name: &str, carriers: &[Scalar]) -> Vec<VarId> {
    let (pieces, Variable { storage, span, ty, .. }) = (pieces(module, id), module[id].clone());
    let vertices = module.types.part_count(ty).filter(|_| is_per_vertex(module, id));
    make_private(module, id);
    let (mut declared, mut copies) = (Vec::new(), Vec::new());
    for (at, (Piece { path, mut decorations, scalar }, &carrier)) in pieces.into_iter().zip(carriers).enumerate() {
        if carrier != scalar {
            decorations.flags -= Flags::PRECISION;
            decorations.flags.set(Flags::HIGHP, module.language.is_es());
        }
        let [own, carried] = [scalar, carrier].map(|scalar| Type::vector(scalar, 1));
        let (name, ty) = (module.add_name(&format!("{name}_part{at}")), repeated(module, carried, vertices));
        let piece = module.add_global(Variable { decorations, span, ..Variable::new(name, ty, storage) });
        declared.push(piece);
        for vertex in vertices.map_or(vec![None], |count| (0..count).map(Some).collect()) {
            let outer = at_vertex(module, piece, vertex);
            let inner = follow(module, id, &[vertex.as_slice(), &path].concat());
            copies.push(if storage == Storage::Input {
                let value = reinterpret(module, outer, own);
                store(module, inner, value)
            } else {
                StmtKind::assign(outer, reinterpret(module, inner, carried))
            });
        }
    }
    if storage == Storage::Input {
        add_prologue(module, copies)
    } else {
        add_epilogue(module, copies)
    }
    declared
}

/// A piece, or its element for a vertex. A patch may have fewer vertices than the array, and no index may pass them.
fn at_vertex(module: &mut Module, piece: VarId, vertex: Option<u32>) -> ExprId {
    let Some(vertex @ 1..) = vertex.filter(|_| module.stage.has(StageTraits::PATCHES)) else {
        return follow(module, piece, vertex.as_slice());
    };
    let count = built_in(module, Storage::Input, BuiltIn::PatchVertices);
    let ([whole, count], [vertex, one]) =
        ([piece, count].map(|id| module.variable(id)), [vertex as i32, 1].map(|it| module.constant(it)));
    let last = module.operation(Op::Sub, &[count, one]);
    let index = module.operation(Op::Min, &[last, vertex]);
    module.element(whole, index)
}

fn follow(module: &mut Module, variable: VarId, path: &[u32]) -> ExprId {
    let whole = module.variable(variable);
    path.iter().fold(whole, |base, &index| module.part(base, index))
}

/// The bits of `value` as a `ty`, none of which a relaxed precision may drop.
fn reinterpret(module: &mut Module, value: ExprId, ty: Type) -> ExprId {
    let bits = module.bitcast(value, ty);
    if bits != value && module.language.is_es() {
        module.exprs[bits].flags = Flags::HIGHP;
    }
    bits
}

/// An assignment to a scalar, which may be a lane of a vector.
fn store(module: &Module, target: ExprId, value: ExprId) -> StmtKind {
    match module[target].kind {
        ExprKind::Swizzle(target, lanes) => StmtKind::Assign { target, mask: Some(WriteMask(1 << lanes[0])), value },
        _ => StmtKind::assign(target, value),
    }
}

/// The scalars of one vertex's value, in order.
fn pieces(module: &Module, id: VarId) -> Vec<Piece> {
    let own = &module[id].decorations;
    let mut decorations = Decorations::default();
    (decorations.flags, decorations.qualifiers) = (own.flags, own.qualifiers - Qualifiers::ASSIGNED_LOCATION);
    inherit_routing(&mut decorations, own);
    let mut walk = Walk { module, path: Vec::new(), next_offset: own.get(Layout::XfbOffset), pieces: Vec::new() };
    walk.visit(vertex_type(module, id), &decorations);
    walk.pieces
}

fn inherit_routing(decorations: &mut Decorations, from: &Decorations) {
    for qualifier in [Layout::Stream, Layout::XfbBuffer] {
        from.get(qualifier).into_iter().for_each(|value| decorations.set(qualifier, value));
    }
}

struct Walk<'m> {
    module: &'m Module,
    path: Vec<u32>,
    /// Where transform feedback puts the next scalar, if it captures that.
    next_offset: Option<u32>,
    pieces: Vec<Piece>,
}

impl Walk<'_> {
    fn visit(&mut self, ty: Type, outer: &Decorations) {
        let types = &self.module.types;
        if ty.is_scalar() {
            let (mut decorations, size) = (outer.clone(), ty.scalar().width() / 8);
            if let Some(offset) = self.next_offset.map(|next| round_up(next, size)) {
                decorations.set(Layout::XfbOffset, offset);
                self.next_offset = Some(offset.saturating_add(size));
            }
            return self.pieces.push(Piece { path: self.path.clone(), decorations, scalar: ty.scalar() });
        }
        let members = types.members(ty);
        let members_are_placed = members.iter().any(|member| member.decorations.get(Layout::XfbOffset).is_some());
        for index in 0..types.part_count(ty).expect("a linked varying has its size") {
            let mut decorations = outer.clone();
            if let Some(own) = members.get(index as usize).map(|member| &member.decorations) {
                decorations.flags = own.flags | (outer.flags & Flags::PRECISE);
                decorations.qualifiers |= own.qualifiers & (INTERPOLATION | Qualifiers::INVARIANT);
                inherit_routing(&mut decorations, own);
                if members_are_placed {
                    self.next_offset = own.get(Layout::XfbOffset);
                }
            }
            self.path.push(index);
            self.visit(types.part(ty, index).expect("the index is below the count"), &decorations);
            self.path.pop();
        }
    }
}
