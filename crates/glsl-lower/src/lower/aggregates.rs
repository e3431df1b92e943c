//! Takes structs and arrays apart into the scalars, vectors and matrices that fit registers: scalar replacement of
//! aggregates (SROA).
//!
//! First each copy of a whole struct or array becomes copies of its parts. Then a local that is only ever reached by
//! constant paths becomes one local for each part that is used. One that is indexed when the shader runs, or that a
//! call takes or gives whole, stays as it is.

use glsl_ir::edit::{Builder, Temporaries, operands, with_operands};
use glsl_ir::{Block, ExprId, ExprKind, Flags, Module, Stmt, StmtKind, Storage, VarId, visit_statements};
use hashbrown::{HashMap, HashSet};

use crate::Unsupported;

/// How many components the copies of one function may hold.
pub const MAX_SPLIT_COMPONENTS: u32 = 1 << 18;

/// Says whether there was anything to take apart.
pub(super) fn split_aggregates(builder: &mut Builder<'_>, body: &mut Block) -> Result<bool, Unsupported> {
    let has_copies = split_copies(builder, body, &mut 0)?;
    Ok(split_locals(builder, body) || has_copies)
}

fn split_copies(builder: &mut Builder<'_>, block: &mut Block, components: &mut u32) -> Result<bool, Unsupported> {
    let mut changed = false;
    for mut statement in std::mem::take(block) {
        for inner in statement.kind.blocks_mut() {
            changed |= split_copies(builder, inner, components)?;
        }
        match statement.kind {
            StmtKind::Assign { target, value, .. } if builder.module.ty(target).is_aggregate() => {
                builder.span = statement.span;
                split_copy(builder, target, value, components)?;
                block.append(&mut builder.prelude);
                changed = true;
            }
            _ => block.push(statement),
        }
    }
    Ok(changed)
}

fn split_copy(
    builder: &mut Builder<'_>,
    target: ExprId,
    value: ExprId,
    components: &mut u32,
) -> Result<(), Unsupported> {
    let (types, ty) = (&builder.module.types, builder.module.ty(target));
    *components = components.saturating_add(types.components(ty));
    let refuse = |obstacle: &str| {
        let message = format!("a copy of `{}` cannot be taken apart: {obstacle}", builder.module.type_name(ty));
        Err(Unsupported::new(message, builder.span))
    };
    if types.has_open_length(ty) {
        return refuse("its length is not fixed");
    }
    if *components > MAX_SPLIT_COMPONENTS {
        return refuse(&format!("that makes over {MAX_SPLIT_COMPONENTS} components"));
    }
    let (value, target) = (store_constructed(builder, value), builder.pin(target));
    copy(builder, target, value);
    Ok(())
}

/// `path`, with a constructor at its root moved to a temporary, since that may read what the copy writes.
fn store_constructed(builder: &mut Builder<'_>, path: ExprId) -> ExprId {
    let mut operands = operands(builder.module, path);
    match builder.module[path].kind {
        ExprKind::Element(..) | ExprKind::Member(..) => {
            operands[0] = store_constructed(builder, operands[0]);
            with_operands(builder.module, path, &operands)
        }
        ExprKind::Construct(_) => {
            let temporary = builder.temporary(builder.module.ty(path), Flags::empty());
            fill(builder, temporary, path);
            temporary
        }
        _ => path,
    }
}

/// Assigns to a place that `value` does not read.
fn fill(builder: &mut Builder<'_>, target: ExprId, value: ExprId) {
    if !builder.module.ty(value).is_aggregate() {
        builder.emit_assignment(target, value);
    } else if let ExprKind::Construct(_) = builder.module[value].kind {
        for (part, index) in operands(builder.module, value).into_iter().zip(0..) {
            let target = builder.module.part(target, index);
            fill(builder, target, part);
        }
    } else {
        let value = store_constructed(builder, value);
        copy(builder, target, value);
    }
}

/// Copies a constant or a place. Two places of one type are the same or do not overlap.
fn copy(builder: &mut Builder<'_>, target: ExprId, value: ExprId) {
    let value = builder.pin(value);
    copy_parts(builder, target, value);
}

fn copy_parts(builder: &mut Builder<'_>, target: ExprId, value: ExprId) {
    let ty = builder.module.ty(target);
    if !ty.is_aggregate() {
        return builder.emit_assignment(target, value);
    }
    for index in 0..builder.module.types.part_count(ty).expect("an open length has been refused") {
        let [target, value] = [target, value].map(|whole| builder.module.part(whole, index));
        copy_parts(builder, target, value);
    }
}

/// The local that a path of constant steps through structs and arrays starts at, and how many components come before
/// the part that it ends at.
fn constant_path(module: &Module, path: ExprId) -> Option<(VarId, usize)> {
    let (base, index) = match module[path].kind {
        ExprKind::Variable(variable) => return (module[variable].storage == Storage::Local).then_some((variable, 0)),
        ExprKind::Member(base, index) => (base, index),
        ExprKind::Element(base, index) => (base, module.as_constant(index)?.as_index()?),
        _ => return None,
    };
    let whole = module.ty(base);
    let is_exact = module.types.components(whole) < u32::MAX && !module.types.has_open_length(whole);
    let (variable, before) = constant_path(module, base).filter(|_| whole.is_aggregate() && is_exact)?;
    (index < module.types.part_count(whole)?).then(|| (variable, before + module.types.components_before(whole, index)))
}

/// The [`constant_path`] of a part of a struct or array that is none itself.
fn leaf(module: &Module, expr: ExprId) -> Option<(VarId, usize)> {
    let is_part = matches!(module[expr].kind, ExprKind::Member(..) | ExprKind::Element(..));
    (is_part && !module.ty(expr).is_aggregate()).then(|| constant_path(module, expr))?
}

fn split_locals(builder: &mut Builder<'_>, body: &mut Block) -> bool {
    let module = &*builder.module;
    let locals = module[builder.function].locals.iter().copied();
    let mut split: HashSet<VarId> = locals.filter(|&local| module[local].ty.is_aggregate()).collect();
    if !split.is_empty() {
        visit_statements(body, &mut |statement| keep_whole_uses(module, statement, &mut split));
    }
    if split.is_empty() {
        return false;
    }
    builder.module.functions[builder.function].locals.retain(|local| !split.contains(local));
    Splitter { split, parts: HashMap::new() }.block(builder, body);
    true
}

fn keep_whole_uses(module: &Module, statement: &Stmt, split: &mut HashSet<VarId>) {
    fn visit(module: &Module, expr: ExprId, split: &mut HashSet<VarId>) {
        match module[expr].kind {
            ExprKind::Variable(variable) => _ = split.remove(&variable),
            _ if leaf(module, expr).is_some() => {}
            ref other => module.visit_operands(other, |operand| visit(module, operand, split)),
        }
    }
    module.visit_roots(&statement.kind, |root| visit(module, root, split));
    if let Some(result) = statement.kind.result() {
        split.remove(&result);
    }
}

struct Splitter {
    split: HashSet<VarId>,
    /// What stands for each [`leaf`].
    parts: HashMap<(VarId, usize), ExprId>,
}

impl Splitter {
    fn block(&mut self, builder: &mut Builder<'_>, block: &mut Block) {
        for statement in block {
            statement.kind.map_roots(builder, |builder, root| self.tree(builder, root));
            statement.kind.blocks_mut().for_each(|inner| self.block(builder, inner));
        }
    }

    fn tree(&mut self, builder: &mut Builder<'_>, expr: ExprId) -> ExprId {
        if let Some(key) = leaf(builder.module, expr).filter(|(variable, _)| self.split.contains(variable)) {
            let precise = builder.module[key.0].decorations.flags & Flags::PRECISE;
            let (ty, flags) = (builder.module.ty(expr), builder.module[expr].flags.precision() | precise);
            return *self.parts.entry(key).or_insert_with(|| builder.temporary(ty, flags));
        }
        let mut operands = operands(builder.module, expr);
        operands.iter_mut().for_each(|operand| *operand = self.tree(builder, *operand));
        with_operands(builder.module, expr, &operands)
    }
}
