//! GLSL 1.10 with atomic counters has functions that give a `uint`, and no name for that type.

use glsl_ir::edit::{rewrite_block, rewrite_tree};
use glsl_ir::{Block, ExprId, Module, Op, StmtKind, Type, VarId, visit_statements};
use hashbrown::{HashMap, HashSet};

use super::trees::{Mentions, as_variable, operands_of};

/// Turns `uint t = atomicCounter(c); ... float(t)` into `float t = float(atomicCounter(c)); ... t`, and drops a result
/// that nothing reads. The printer adds the conversion, where a result is no `uint`.
pub(super) fn convert_counters_at_once(module: &mut Module, body: &mut Block) {
    let mut conversions = HashMap::new();
    visit_statements(body, &mut |statement| {
        module.visit_roots(&statement.kind, |root| {
            module.visit_tree(root, &mut |node| {
                conversions.extend(converted_variable(module, node).map(|variable| (variable, module.ty(node))));
            });
        });
    });
    let mentions = Mentions::of(module, &[body]);
    let mut retyped = HashSet::new();
    rewrite_block(body, &mut |mut statement, output| {
        if let StmtKind::Intrinsic { arguments, result: result @ Some(_), .. } = &mut statement.kind
            && module[*arguments].first().is_some_and(|&subject| module.ty(subject) == Type::ATOMIC_COUNTER)
            && let Some(variable) = *result
        {
            // The statement itself is one mention.
            match (mentions.count(variable), conversions.get(&variable)) {
                (1, _) => *result = None,
                (2, Some(&ty)) => {
                    module.variables[variable].ty = ty;
                    retyped.insert(variable);
                }
                _ => {}
            }
        }
        output.push(statement);
    });
    if retyped.is_empty() {
        return;
    }
    rewrite_block(body, &mut |mut statement, output| {
        statement.kind.map_roots(module, |module, root| {
            rewrite_tree(module, root, &mut |module, node| {
                let variable = converted_variable(module, node).filter(|variable| retyped.contains(variable))?;
                Some(module.variable(variable))
            })
        });
        output.push(statement);
    });
}

fn converted_variable(module: &Module, node: ExprId) -> Option<VarId> {
    let [operand] = operands_of(module, node, Op::Convert)?;
    as_variable(module, operand)
}
