//! IR to IR lowering: rewrites what a target [lacks](Lacks) with what it has.
//!
//! Each pass leaves valid IR of the same meaning, and does nothing to a function that holds nothing for it. The
//! passes do not tidy up after themselves: the optimizer runs again if [`lower`] reports a change.

mod aggregates;
mod bit_formulas;
mod demote;
mod float_formulas;
mod formulas;
mod inline;
mod lacks;
mod operations;
pub(crate) mod storage_only;
mod substitutes;
mod switch;

pub use aggregates::MAX_SPLIT_COMPONENTS;
pub(crate) use formulas::Nature;
use glsl_ir::edit::{Builder, MAX_MOVES, ReturnFlag, remove_continues, remove_early_returns};
use glsl_ir::validate::debug_validate;
use glsl_ir::{Block, Function, MAX_NESTING, Module, Span, Stmt, StmtKind, visit_statements};
pub use inline::MAX_INLINED_SIZE;
pub use lacks::{Feature, Lacks};
pub(crate) use substitutes::{Formula, Instance, Repertoire, Sink, Substitutes};

use crate::Unsupported;

/// Takes one kind of control flow out of a function's body, and says whether there was any.
type Removal = fn(&mut Builder<'_>, &mut Block) -> bool;

/// The passes that may make blocks nest deeper, in order, each after what it removes and its name.
const CONTROL_FLOW_PASSES: [(Feature, &str, Removal); 3] = [
    (Feature::EarlyReturn, "removing early returns", |builder, body| {
        remove_early_returns(builder, body, ReturnFlag::Running, MAX_MOVES)
    }),
    (Feature::Switch, "removing switches", switch::remove_switches),
    (Feature::Continue, "removing continues", remove_continues),
];

/// Rewrites `module` for a target, and says whether anything changed.
///
/// # Errors
///
/// If an operation that the target lacks cannot be made of those that it has, or if the result would be too large
/// or nest too deep. The module is then of no further use.
pub fn lower(module: &mut Module, lacks: &Lacks) -> Result<bool, Unsupported> {
    let mut changed = inline::inline_calls(module, lacks)?;
    debug_validate(module, "inlining");
    if lacks.lacks(Feature::Demote) && demote::remove_demotes(module) {
        module.functions.iter().try_for_each(|(_, function)| check_nesting(&function.body, 1))?;
        debug_validate(module, "removing `demote`");
        changed = true;
    }
    for (feature, name, remove) in CONTROL_FLOW_PASSES {
        if lacks.lacks(feature) {
            changed |= run_pass(module, name, |builder, body| {
                let reshaped = remove(builder, body);
                if reshaped {
                    check_nesting(body, 1)?;
                }
                Ok(reshaped)
            })?;
        }
    }
    if lacks.lacks(Feature::Aggregates) {
        changed |= run_pass(module, "splitting aggregates", aggregates::split_aggregates)?;
    }
    let mut expander = operations::Expander::new(lacks);
    changed |= run_pass(module, "expanding operations", |builder, body| expander.expand_block(builder, body))?;
    Ok(changed)
}

/// Runs `pass` on the body of each function, and says whether it changed any.
fn run_pass(
    module: &mut Module,
    name: &str,
    mut pass: impl FnMut(&mut Builder<'_>, &mut Block) -> Result<bool, Unsupported>,
) -> Result<bool, Unsupported> {
    let mut changed = false;
    for function in module.functions.ids() {
        let mut body = std::mem::take(&mut module.functions[function].body);
        changed |= pass(&mut Builder::new(module, function), &mut body)?;
        module.functions[function].body = body;
    }
    debug_validate(module, name);
    Ok(changed)
}

/// Whether [`lower`] may have something to do. Most shaders need not be copied to be lowered.
pub fn is_needed(module: &Module, lacks: &Lacks) -> bool {
    let expander = operations::Expander::new(lacks);
    // The arena also holds dead nodes, but a scan of it costs far less than a walk of the trees, and mostly finds nothing.
    let may_expand = module.exprs.iter().any(|(_, expr)| expander.may_be_lacking(expr));
    let has_work = |function: &Function| {
        let mut found = false;
        visit_statements(&function.body, &mut |statement| {
            let is_last = || function.body.last().is_some_and(|last| std::ptr::eq(last, statement));
            found = found
                || may_expand && expander.has_work(module, statement)
                || match statement.kind {
                    StmtKind::Return(_) => lacks.lacks(Feature::EarlyReturn) && !is_last(),
                    StmtKind::Switch { .. } => lacks.lacks(Feature::Switch),
                    StmtKind::Continue => lacks.lacks(Feature::Continue),
                    ref other => demote::is_demote(other) && lacks.lacks(Feature::Demote),
                };
        });
        found
    };
    lacks.lacks(Feature::Aggregates)
        || must_inline(module, lacks)
        || module.functions.iter().any(|(_, function)| has_work(function))
}

/// Whether the module has a function that the target cannot call.
pub fn must_inline(module: &Module, lacks: &Lacks) -> bool {
    module.functions.ids().any(|id| inline::is_inlined(module, id, lacks))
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
