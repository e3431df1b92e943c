//! Questions about expressions and statements that several steps of the writer ask.

use glsl_ir::edit::{own_qualifiers, visit_variables};
use glsl_ir::{
    Decorations, Effects, ExprId, ExprKind, Module, Op, Qualifiers, Stmt, StmtKind, VarId, visit_statements,
};
use hashbrown::HashMap;

/// The operands of `expr`, if it is an `op`.
pub(super) fn operands_of<const N: usize>(module: &Module, expr: ExprId, op: Op) -> Option<[ExprId; N]> {
    match module[expr].kind {
        ExprKind::Operation(found, operands) if found == op => operands[..].try_into().ok(),
        _ => None,
    }
}

/// The variable that `expr` is the whole of.
pub(super) fn as_variable(module: &Module, expr: ExprId) -> Option<VarId> {
    match module[expr].kind {
        ExprKind::Variable(variable) => Some(variable),
        _ => None,
    }
}

/// The decorations of the variable or member that `expr` is.
pub(super) fn decorations(module: &Module, expr: ExprId) -> Option<&Decorations> {
    match module[expr].kind {
        ExprKind::Variable(variable) => Some(&module[variable].decorations),
        ExprKind::Member(base, at) => Some(&module.types.members(module.ty(base))[at as usize].decorations),
        _ => None,
    }
}

/// The variable and the value, if `statement` assigns the whole of a variable.
pub(super) fn whole_assignment(module: &Module, statement: &Stmt) -> Option<(VarId, ExprId)> {
    match statement.kind {
        StmtKind::Assign { target, mask: None, value } => Some((as_variable(module, target)?, value)),
        _ => None,
    }
}

/// Whether any node of a tree passes `test`.
pub(super) fn any_node(module: &Module, root: ExprId, test: impl Fn(&ExprKind) -> bool) -> bool {
    let mut found = false;
    module.visit_tree(root, &mut |node| found = found || test(&module[node].kind));
    found
}

/// Whether any node of a tree in or below `block` passes `test`.
pub(super) fn any_node_in(module: &Module, block: &[Stmt], test: impl Fn(&ExprKind) -> bool) -> bool {
    let mut found = false;
    visit_statements(block, &mut |statement| {
        module.visit_roots(&statement.kind, |root| found = found || any_node(module, root, &test));
    });
    found
}

/// Whether it may matter which invocations run `block` together. Any call is taken to hold a barrier or the like.
pub(super) fn is_convergent(module: &Module, block: &[Stmt]) -> bool {
    let mut found = false;
    visit_statements(block, &mut |statement| {
        found |= match statement.kind {
            StmtKind::Intrinsic { intrinsic, .. } => intrinsic.effects().contains(Effects::CONVERGENT),
            ref other => matches!(other, StmtKind::Call { .. }),
        };
    });
    found || any_node_in(module, block, |node| module.takes_derivative(node))
}

/// Whether `node` names a `volatile` variable or member, whose reads may be neither dropped nor merged.
pub(super) fn is_volatile(module: &Module, node: &ExprKind) -> bool {
    own_qualifiers(module, node).contains(Qualifiers::VOLATILE)
}

/// Whether a tree names `variable`.
pub(super) fn mentions(module: &Module, root: ExprId, variable: VarId) -> bool {
    any_node(module, root, |kind| *kind == ExprKind::Variable(variable))
}

/// Whether one of two trees can stand for both. It may miss that for two constructors or texture reads.
pub(super) fn are_alike(module: &Module, left: ExprId, right: ExprId) -> bool {
    have_same_shape(module, left, right) && !any_node(module, left, |node| is_volatile(module, node))
}

fn have_same_shape(module: &Module, left: ExprId, right: ExprId) -> bool {
    let alike = |left, right| have_same_shape(module, left, right);
    match (module[left].kind, module[right].kind) {
        (first, second) if first == second => module.ty(left) == module.ty(right),
        (ExprKind::Element(a, i), ExprKind::Element(b, j)) => alike(a, b) && alike(i, j),
        (ExprKind::Member(a, i), ExprKind::Member(b, j)) => i == j && alike(a, b),
        (ExprKind::Swizzle(a, i), ExprKind::Swizzle(b, j)) => i == j && alike(a, b),
        (ExprKind::Deref(a), ExprKind::Deref(b)) => alike(a, b),
        (ExprKind::Operation(f, a), ExprKind::Operation(g, b)) => {
            f == g && module.ty(left) == module.ty(right) && a.iter().zip(b.iter()).all(|(&a, &b)| alike(a, b))
        }
        _ => false,
    }
}

/// The opposite of a `bool`, without a `!` where that is exact.
pub(super) fn negate(module: &mut Module, condition: ExprId) -> ExprId {
    let ExprKind::Operation(op, operands) = module[condition].kind else {
        return module.operation(Op::Not, &[condition]);
    };
    let is_ordered = module.ty(operands[0]).is_integer();
    match (op, &operands[..]) {
        (Op::Not, &[operand]) => operand,
        (Op::Equal, _) => module.operation(Op::NotEqual, &operands),
        (Op::NotEqual, _) => module.operation(Op::Equal, &operands),
        (Op::Less, &[left, right]) if is_ordered => module.operation(Op::LessEqual, &[right, left]),
        (Op::LessEqual, &[left, right]) if is_ordered => module.operation(Op::Less, &[right, left]),
        (Op::Or, &[left, right]) => {
            let opposites = [negate(module, left), negate(module, right)];
            module.operation(Op::And, &opposites)
        }
        _ => module.operation(Op::Not, &[condition]),
    }
}

/// How often statements name each variable, to read or to write it.
#[derive(Default)]
pub(super) struct Mentions(HashMap<VarId, usize>);

impl Mentions {
    /// Those in and below `blocks`.
    pub fn of(module: &Module, blocks: &[&[Stmt]]) -> Self {
        let mut mentions = Self::default();
        mentions.add(module, blocks, 1);
        mentions
    }

    /// Adds `change` for each mention in and below `blocks`.
    pub fn add(&mut self, module: &Module, blocks: &[&[Stmt]], change: isize) {
        blocks.iter().for_each(|block| visit_statements(block, &mut |statement| self.tally(module, statement, change)));
    }

    fn tally(&mut self, module: &Module, statement: &Stmt, change: isize) {
        let mut note = |variable: VarId| {
            let count = self.0.entry(variable).or_default();
            *count = count.saturating_add_signed(change);
        };
        statement.kind.result().into_iter().for_each(&mut note);
        module.visit_roots(&statement.kind, |root| visit_variables(module, root, &mut note));
    }

    pub fn count(&self, variable: VarId) -> usize {
        self.0.get(&variable).copied().unwrap_or(0)
    }
}
