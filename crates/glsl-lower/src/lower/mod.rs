//! IR to IR lowering: rewrites what a target [lacks](Lacks) with what it has.
//!
//! Each pass leaves valid IR of the same meaning, and does nothing to a function that holds nothing for it. The
//! passes do not tidy up after themselves: the optimizer runs again if [`lower`] reports a change.

mod aggregates;
mod bit_formulas;
mod float_formulas;
mod formulas;
mod inline;
mod lacks;
mod operations;
mod substitutes;
mod switch;

pub use aggregates::MAX_SPLIT_COMPONENTS;
use glsl_ir::edit::{Builder, MAX_MOVES, remove_continues, remove_early_returns};
use glsl_ir::{Function, MAX_NESTING, Module, Span, Stmt, StmtKind, visit_statements};
pub use inline::MAX_INLINED_SIZE;
pub use lacks::{Feature, Lacks};
pub(crate) use substitutes::{Instance, Repertoire, Sink, Substitutes};

use crate::Unsupported;

/// Rewrites `module` for a target, and says whether anything changed.
///
/// # Errors
///
/// If an operation that the target lacks cannot be made of those that it has, or if the result would be too large
/// or nest too deep. The module is then of no further use.
pub fn lower(module: &mut Module, lacks: &Lacks) -> Result<bool, Unsupported> {
    let mut changed = inline::inline_calls(module, lacks)?;
    let mut expander = operations::Expander::new(lacks);
    for function in module.functions.ids() {
        let mut body = std::mem::take(&mut module.functions[function].body);
        let builder = &mut Builder::new(module, function);
        let mut reshaped = lacks.lacks(Feature::EarlyReturn) && remove_early_returns(builder, &mut body, MAX_MOVES);
        reshaped |= lacks.lacks(Feature::Switch) && switch::remove_switches(builder, &mut body);
        reshaped |= lacks.lacks(Feature::Continue) && remove_continues(builder, &mut body);
        if reshaped {
            check_nesting(&body, 1)?;
        }
        changed |= lacks.lacks(Feature::Aggregates) && aggregates::split_aggregates(builder, &mut body)?;
        changed |= reshaped | expander.expand_block(builder, &mut body)?;
        module.functions[function].body = body;
    }
    Ok(changed)
}

/// Whether [`lower`] may have something to do. Most shaders need not be copied to be lowered.
pub fn is_needed(module: &Module, lacks: &Lacks) -> bool {
    let expander = operations::Expander::new(lacks);
    let has_work = |function: &Function| {
        let mut found = false;
        visit_statements(&function.body, &mut |statement| {
            let is_last = || function.body.last().is_some_and(|last| std::ptr::eq(last, statement));
            found = found
                || expander.has_work(module, statement)
                || match statement.kind {
                    StmtKind::Return(_) => lacks.lacks(Feature::EarlyReturn) && !is_last(),
                    StmtKind::Switch { .. } => lacks.lacks(Feature::Switch),
                    StmtKind::Continue => lacks.lacks(Feature::Continue),
                    _ => false,
                };
        });
        found
    };
    lacks.lacks(Feature::Aggregates)
        || module.functions.iter().any(|(id, function)| inline::is_inlined(module, id, lacks) || has_work(function))
}

fn check_nesting(block: &[Stmt], depth: usize) -> Result<(), Unsupported> {
    for statement in block {
        for inner in statement.kind.blocks() {
            check_nesting(inner, deeper(depth, statement.span)?)?;
        }
    }
    Ok(())
}

/// The depth of a block of the statement at `span`, which is in a block at `depth`.
fn deeper(depth: usize, span: Span) -> Result<usize, Unsupported> {
    if depth < MAX_NESTING {
        return Ok(depth + 1);
    }
    Err(Unsupported::new(format!("lowered for this target, blocks would nest more than {MAX_NESTING} deep"), span))
}
