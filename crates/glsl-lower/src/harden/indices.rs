//! Robust access: clamps each index to the array, matrix or vector that it selects from.

use glsl_ir::edit::{Builder, Temporaries, append, operands, rewrite_statements, with_operands};
use glsl_ir::layout::is_per_vertex;
use glsl_ir::{
    BuiltIn, Constant, ExprId, ExprKind, Flags, Intrinsic, Length, Module, Op, SHALLOW_DEPTH, Scalar, StageTraits,
    StmtKind, Storage, Type,
};

use super::{built_in, precision, precision_holding};
use crate::Unsupported;

/// Clamps every index that is not known to be in range.
///
/// # Errors
/// If an index that is no constant selects from an array whose length the shader cannot learn.
pub fn clamp_indices(module: &mut Module) -> Result<(), Unsupported> {
    let mut is_reached = module.functions.side_table(false);
    module.callees_first().into_iter().for_each(|function| is_reached[function] = true);
    let mut unbounded = None;
    rewrite_statements(module, |module, function, mut statement, block| {
        if !is_reached[function] {
            return block.push(statement);
        }
        let mut builder = Builder { span: statement.span, ..Builder::new(module, function) };
        statement.kind.map_roots(&mut builder, |builder, root| {
            clamp_tree(builder, root).unwrap_or_else(|Unbounded| {
                unbounded.get_or_insert(builder.span);
                root
            })
        });
        // A loop evaluates its one expression after its continuing block.
        if let StmtKind::Loop { continuing, .. } = &mut statement.kind {
            append(continuing, builder.prelude);
        } else {
            block.append(&mut builder.prelude);
        }
        block.push(statement);
    });
    let message = "robust access cannot clamp this index: the array has no length that a shader can ask for";
    unbounded.map_or(Ok(()), |span| Err(Unsupported::new(message, span)))
}

/// An array of descriptors, or one in a uniform block or behind a reference, has no size.
struct Unbounded;

fn clamp_tree(builder: &mut Builder, expr: ExprId) -> Result<ExprId, Unbounded> {
    let mut operands = operands(builder.module, expr);
    for operand in &mut operands {
        *operand = clamp_tree(builder, *operand)?;
    }
    if let ExprKind::Element(..) = builder.module[expr].kind
        && !is_in_range(builder.module, operands[0], operands[1])
    {
        if builder.module.types.array(builder.module.ty(operands[0])).is_some_and(|it| it.1 == Length::Unsized) {
            // The length must be that of the very array that is accessed.
            operands[0] = builder.share_place(operands[0]);
        }
        match last_index(builder, operands[0]) {
            Some(last) => operands[1] = clamp(builder, operands[1], last),
            None if builder.module.as_constant(operands[1]).is_some() => {}
            None => return Err(Unbounded),
        }
    }
    Ok(with_operands(builder.module, expr, &operands))
}

/// Whether `array` has an element for each vertex of an input or output patch.
fn is_patch(module: &Module, array: ExprId, storage: Storage) -> bool {
    module.stage.has(StageTraits::PATCHES)
        && matches!(module[array].kind, ExprKind::Variable(id) if module[id].storage == storage && is_per_vertex(module, id))
}

fn is_in_range(module: &Module, base: ExprId, index: ExprId) -> bool {
    if let ExprKind::Variable(id) = module[index].kind {
        // A control shader may write its outputs at no other index, not even an equal one.
        return module[id].decorations.built_in == Some(BuiltIn::InvocationId)
            && is_patch(module, base, Storage::Output);
    }
    let count = module.types.part_count(module.ty(base)).filter(|_| !is_patch(module, base, Storage::Input));
    module.as_constant(index).and_then(Constant::as_index).is_some_and(|at| at < count.unwrap_or(1))
}

/// The greatest index into `base`, as an `int` that is not negative.
fn last_index(builder: &mut Builder, base: ExprId) -> Option<ExprId> {
    let (ty, module) = (builder.module.ty(base), &mut *builder.module);
    let count = if is_patch(module, base, Storage::Input) {
        built_in(module, Storage::Input, BuiltIn::PatchVertices)
    } else if let Some(count) = module.types.part_count(ty) {
        return Some(module.constant(i32::try_from(count - 1).unwrap_or(i32::MAX)));
    } else if let Some((_, Length::Specialized(count))) = module.types.array(ty) {
        let count = module.variable(count);
        module.convert(count, Scalar::I32)
    } else if ty.is_cooperative() {
        let any = module.constant(Constant::zero(ty, &module.types));
        ask(builder, Intrinsic::MatrixLength, any)
    } else if module.root_variable(base).is_some_and(|root| module[root].storage == Storage::Buffer)
        && matches!(module[base].kind, ExprKind::Member(..))
    {
        ask(builder, Intrinsic::ArrayLength, base)
    } else {
        return None;
    };
    let [zero, one] = [0, 1].map(|number: i32| builder.module.constant(number));
    let last = builder.module.operation(Op::Sub, &[count, one]);
    Some(builder.module.operation(Op::Max, &[last, zero]))
}

/// The length that `intrinsic` gives for `subject`.
fn ask(builder: &mut Builder, intrinsic: Intrinsic, subject: ExprId) -> ExprId {
    let length = builder.add_temporary(Type::INT, precision(builder.module, Flags::HIGHP));
    let arguments = builder.module.add_list(&[subject]);
    builder.prelude.push(StmtKind::Intrinsic { intrinsic, arguments, result: Some(length) }.at(builder.span));
    builder.module.variable(length)
}

fn clamp(builder: &mut Builder, index: ExprId, last: ExprId) -> ExprId {
    let module = &mut *builder.module;
    let needed = precision_holding(module.as_constant(last).and_then(Constant::as_index));
    // A narrow type may not hold the bound.
    let own = module.ty(index).scalar();
    let scalar = if own.width() < 32 { Scalar::I32 } else { own };
    let (wide, last) = (module.convert(index, scalar), module.convert(last, scalar));
    let clamped = if scalar.is_signed() {
        let zero = module.constant(Constant::number(scalar.into(), 0.0));
        module.operation(Op::Clamp, &[wide, zero, last])
    } else {
        module.operation(Op::Min, &[wide, last])
    };
    if module[clamped].flags.is_relaxed() {
        module.exprs[clamped].flags = (module[clamped].flags | needed).precision();
    }
    if module[clamped].depth > SHALLOW_DEPTH { builder.save(clamped) } else { clamped }
}
