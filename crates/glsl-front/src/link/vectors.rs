//! Counts uniforms and varyings as OpenGL ES does: by whether they pack into a grid of rows of four components.
//!
//! The algorithm is that of GLSL ES 1.00's Appendix A, and of "Counting of Inputs and Outputs" in later versions. It
//! only decides what links. Locations are given elsewhere.

use std::cmp::Reverse;

use glsl_dialect::{Context, Family};
use glsl_ir::{BuiltIn, Id, Module, Qualifiers, Stage, Storage, Type, VarId};

use super::Errors;
use super::resources::elements;
use super::shader::Shader;
use crate::Limit::{self, *};
use crate::Limits;

/// The fragment inputs that take room as varyings do. OpenGL ES lets a driver count them, and WebGL does.
const COUNTED_BUILT_INS: [BuiltIn; 3] = [BuiltIn::FragCoord, BuiltIn::FrontFacing, BuiltIn::PointCoord];

/// Variables of one shape, none of which may be split.
#[derive(Clone, Copy)]
struct Rectangles {
    columns: u8,
    rows: u64,
    count: u64,
}

/// Checks the uniforms and the varyings of the vertex and the fragment shader. Other stages count in components.
pub(super) fn check(stages: &[Shader], limits: &Limits, errors: &mut Errors) {
    let Some(context) = stages[0].unit.context.filter(|context| context.is_es()) else { return };
    for (at, shader) in stages.iter().enumerate() {
        // GLSL ES 3.00 gave each end of the varyings a limit of its own.
        let has_two_limits = shader.version().number >= 300;
        let mut varying_limits = vec![MaxVaryingVectors];
        let (uniform_limit, storage) = if shader.stage() == Stage::Vertex {
            varying_limits.extend(has_two_limits.then_some(MaxVertexOutputVectors));
            // An output that nobody reads takes no room, so varyings are counted where they are read, if that is known.
            (MaxVertexUniformVectors, (at + 1 == stages.len()).then_some(Storage::Output))
        } else if shader.stage() == Stage::Fragment {
            let follows_vertex = at > 0 && stages[at - 1].stage() == Stage::Vertex;
            varying_limits.extend(has_two_limits.then_some(MaxFragmentInputVectors));
            varying_limits.extend((has_two_limits && follows_vertex).then_some(MaxVertexOutputVectors));
            (MaxFragmentUniformVectors, Some(Storage::Input))
        } else {
            continue;
        };
        let mut complain = |what: &str, limit: Limit| {
            let (stage, most) = (shader.stage_name(), limits.count(limit));
            let message = format!("the {stage} shader's {what} do not pack into {most} vectors, the limit `{limit:?}`");
            errors.in_shader(shader, message);
        };
        if !fits(&uniforms(shader), limits.count(uniform_limit).into()) {
            complain("uniforms", uniform_limit);
        }
        let tightest = varying_limits.into_iter().min_by_key(|&limit| limits.count(limit));
        if let Some((storage, limit)) = storage.zip(tightest) {
            // No row holds both kinds.
            let [smooth, flat] = [false, true].map(|is_flat| varyings(shader, storage, is_flat, context));
            let room = u64::from(limits.count(limit)).checked_sub(least_rows(&flat));
            if !room.is_some_and(|room| fits(&smooth, room)) {
                complain("varyings", limit);
            }
        }
    }
}

fn uniforms(shader: &Shader) -> Vec<Rectangles> {
    let module = shader.module();
    let types =
        shader.globals(Storage::Uniform).filter(|&global| shader.is_used(global)).map(|global| module[global].ty);
    flatten(
        module,
        types.filter(|&ty| module.types.block(ty).is_none()).map(|ty| Values { ty, count: 1, least_columns: 1 }),
    )
}

fn varyings(shader: &Shader, storage: Storage, is_flat: bool, context: Context) -> Vec<Rectangles> {
    let module = shader.module();
    let is_counted = |&global: &VarId| {
        let built_in = module[global].decorations.built_in;
        context.family() == Family::WebGl && built_in.is_some_and(|it| COUNTED_BUILT_INS.contains(&it))
    };
    let globals = shader.own_globals(storage).chain(shader.globals(storage).filter(is_counted));
    let mut all = Vec::new();
    for global in globals.filter(|&global| shader.is_used(global)) {
        let (outer, is_block) = (&module[global], shader.member_count(global) > 0);
        // What the source places has its rows to itself, but for their last column.
        let is_placed = shader.location(global).is_some() && !outer.decorations.has(Qualifiers::ASSIGNED_LOCATION);
        let count = if is_block { elements(module, outer.ty).into() } else { 1 };
        for (ty, decorations) in shader.parts(global).skip(is_block.into()).map(|part| shader.declaration(part)) {
            if (outer.decorations.qualifiers | decorations.qualifiers).contains(Qualifiers::FLAT) == is_flat {
                all.push(Values { ty, count, least_columns: if is_placed { 3 } else { 1 } });
            }
        }
    }
    flatten(module, all)
}

/// Variables or members of one type.
struct Values {
    ty: Type,
    count: u64,
    least_columns: u8,
}

/// The numeric variables and members in `values`, in the order of packing: the widest first, and then the longest.
fn flatten(module: &Module, values: impl IntoIterator<Item = Values>) -> Vec<Rectangles> {
    let ids: Vec<_> = module.types.struct_ids().collect();
    let (mut instances, mut all) = (vec![0u64; ids.len()], Vec::new());
    let mut add = |Values { ty, count, least_columns }, instances: &mut [u64]| {
        let (element, length) = (module.types.without_arrays(ty), u64::from(elements(module, ty)));
        if let Some(id) = element.as_struct() {
            instances[id.index()] = instances[id.index()].saturating_add(count.saturating_mul(length));
        } else if element.is_numeric() && count > 0 {
            let (columns, rows) = match element.rows().max(element.columns()) {
                size if !element.is_matrix() => (size, 1),
                // A `mat2` takes whole rows, and other matrices the square that holds them.
                2 => (4, 2),
                size => (size, size),
            };
            all.push(Rectangles { columns: columns.max(least_columns), rows: u64::from(rows) * length, count });
        }
    };
    values.into_iter().for_each(|each| add(each, &mut instances));
    // A struct is declared after those inside it.
    for &id in ids.iter().rev() {
        for member in &module.types[id].members {
            add(Values { ty: member.ty, count: instances[id.index()], least_columns: 1 }, &mut instances);
        }
    }
    all.sort_by_key(|each| Reverse((each.columns, each.rows)));
    all
}

/// The rows of all `rectangles` of at least so many columns, laid end to end.
fn height(rectangles: &[Rectangles], columns: u8) -> u64 {
    let wide = rectangles.iter().filter(|each| each.columns >= columns);
    wide.map(|each| each.rows.saturating_mul(each.count)).fold(0, u64::saturating_add)
}

/// Whether `rectangles`, which are in the order of packing, fit in so many rows.
fn fits(rectangles: &[Rectangles], rows: u64) -> bool {
    let of_width = |columns| rectangles.iter().filter(move |each| each.columns == columns);
    let Some(below) = rows.checked_sub(height(rectangles, 3)) else { return false };
    // Pairs fill `xy` from the top, and then `zw` from the bottom, so what is free in a column stays in one piece.
    let mut halves = [below; 2];
    if !of_width(2).all(|each| stack(each, &mut halves)) {
        return false;
    }
    let beside_triples = height(rectangles, 3) - height(rectangles, 4);
    let mut columns = [halves[0], halves[0], halves[1], halves[1] + beside_triples];
    // Scalars go to the column that they leave the least of.
    of_width(1).all(|each| {
        columns.sort_unstable();
        stack(each, &mut columns)
    })
}

/// Puts each rectangle in the first of the `free` runs of rows that holds it, and tells whether all found one.
fn stack(&Rectangles { rows, mut count, .. }: &Rectangles, free: &mut [u64]) -> bool {
    for run in free {
        let placed = count.min(*run / rows);
        *run -= placed * rows;
        count -= placed;
    }
    count == 0
}

/// The rows that `rectangles` need, by bisection.
fn least_rows(rectangles: &[Rectangles]) -> u64 {
    let (mut low, mut enough) = (0, height(rectangles, 1));
    while low < enough {
        let middle = low.midpoint(enough);
        if fits(rectangles, middle) { enough = middle } else { low = middle + 1 }
    }
    enough
}
