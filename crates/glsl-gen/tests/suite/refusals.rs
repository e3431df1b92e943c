//! An ill-typed change to a valid program, or to valid IR, is refused.

use glsl_gen::{Baseline, Profile, Program, programs};
use glsl_ir::{Constant, ExprKind, Module, Op, Scalar, StmtKind, Type, validate};
use glsl_opt::{Compiler, ErrorKind, Source};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::generator::expressions_in;
use crate::runner;

#[test]
fn ill_typed_programs_are_refused() {
    let outcome = runner(300).run(&any::<u64>().no_shrink(), |seed| {
        let (valid, text) = (Program::from_seed(Profile::EDGE, seed), Program::ill_typed_source(Profile::EDGE, seed));
        let name = format!("spoiled.{}", valid.file_ending());
        let error = Compiler::new(valid.options()).check(&Source::new(&name, &text)).err();
        let spoiled = text.lines().zip(valid.source().lines()).find(|(spoiled, line)| spoiled != line);
        prop_assert_eq!(error.map(|error| error.kind()), Some(ErrorKind::Invalid), "{:?} in\n{}", spoiled, text);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
}

/// A type that differs from a scalar, vector or matrix in one respect.
fn near_miss(ty: Type, in_width: bool) -> Type {
    match ty.scalar() {
        scalar if in_width => Type::vector(scalar, ty.rows() % 4 + 1),
        Scalar::F32 => ty.with_scalar(Scalar::F64),
        _ => ty.with_scalar(Scalar::F32),
    }
}

/// Gives another type to an expression whose type follows from its operands.
fn retype_expression(module: &mut Module, which: Index, in_width: bool) -> Option<()> {
    let mut derived = expressions_in(module);
    derived.retain(|&expr| {
        module.ty(expr).is_numeric() && !matches!(module[expr].kind, ExprKind::Operation(Op::Convert | Op::Bitcast, _))
    });
    let expr = &mut module.exprs[*derived.get(which.index(derived.len().max(1)))?];
    expr.ty = near_miss(expr.ty, in_width);
    Some(())
}

/// Puts a constant of another type in the place of an assigned value or a condition.
fn replace_value(module: &mut Module, which: Index, in_width: bool) -> Option<()> {
    let main = module.entry?;
    let mut body = std::mem::take(&mut module.functions[main].body);
    let roots = body.iter_mut().filter_map(|statement| match &mut statement.kind {
        StmtKind::Assign { value: root, .. } | StmtKind::If { condition: root, .. } => Some(root),
        _ => None,
    });
    let mut roots: Vec<_> = roots.filter(|root| module.ty(**root).is_numeric()).collect();
    let at = which.index(roots.len().max(1));
    let root = roots.get_mut(at)?;
    **root = module.constant(Constant::number(near_miss(module.ty(**root), in_width), 1.0));
    module.functions[main].body = body;
    Some(())
}

#[test]
fn ill_typed_ir_is_refused() {
    let changes = proptest::collection::vec(any::<(Index, bool)>(), 4);
    let outcome = runner(60).run(&(programs(Profile::EDGE), changes), |(program, changes)| {
        let baseline = Baseline::new(&program)?;
        for (which, in_width) in changes {
            for change in [retype_expression, replace_value] {
                let mut module = baseline.shader().ir().internal.clone();
                prop_assert!(change(&mut module, which, in_width).is_none() || validate::validate(&module).is_err());
            }
        }
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
}
