//! Rewrites trees and blocks. Nodes never change: a rewrite adds new ones, and shares what it leaves as it is.

use smallvec::SmallVec;

use crate::{Block, Expr, ExprId, ExprKind, Flags, FunctionId, Module, Operands, Stmt, StmtKind, Texture, VarId};

impl StmtKind {
    /// Replaces the root of each of its trees, but not those in its blocks. `context` is the module, or holds it.
    #[inline(never)]
    pub fn map_roots<C: AsMut<Module>>(&mut self, context: &mut C, mut map: impl FnMut(&mut C, ExprId) -> ExprId) {
        match self {
            Self::Assign { target, value, .. } => {
                *value = map(context, *value);
                *target = map(context, *target);
            }
            Self::If { condition: root, .. } | Self::Switch { selector: root, .. } => *root = map(context, *root),
            Self::Loop { break_if: root, .. } | Self::Return(root) => *root = root.map(|root| map(context, root)),
            Self::Call { arguments, .. } | Self::Intrinsic { arguments, .. } => {
                let mut roots = SmallVec::<[ExprId; 8]>::from_slice(&context.as_mut()[*arguments]);
                roots.iter_mut().for_each(|root| *root = map(context, *root));
                *arguments = context.as_mut().add_list(&roots);
            }
            Self::Break | Self::Continue | Self::Discard => {}
        }
    }
}

impl AsMut<Self> for Module {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl Module {
    /// `expr` with each operand replaced by `replace` of it. It is `expr` itself if none changes, and is not folded.
    pub fn map_operands(&mut self, expr: ExprId, mut replace: impl FnMut(&mut Self, ExprId) -> ExprId) -> ExprId {
        let Expr { kind, ty, flags, .. } = self[expr];
        let mut operands = operands(self, expr);
        let mut changed = false;
        for operand in &mut operands {
            let new = replace(self, *operand);
            changed |= new != std::mem::replace(operand, new);
        }
        if !changed {
            return expr;
        }
        let kind = match kind {
            ExprKind::Constant(_) | ExprKind::Variable(_) => kind,
            ExprKind::Element(..) => ExprKind::Element(operands[0], operands[1]),
            ExprKind::Member(_, index) => ExprKind::Member(operands[0], index),
            ExprKind::Swizzle(_, lanes) => ExprKind::Swizzle(operands[0], lanes),
            ExprKind::Deref(_) => ExprKind::Deref(operands[0]),
            ExprKind::Construct(_) => ExprKind::Construct(self.add_list(&operands)),
            ExprKind::Operation(op, _) => ExprKind::Operation(op, Operands::new(&operands)),
            ExprKind::Texture(texture) => ExprKind::Texture(Texture { operands: self.add_list(&operands), ..texture }),
        };
        self.add_expr(kind, ty, flags)
    }

    /// `new`, with the `nonuniformEXT` of the node that it replaces.
    pub fn carry_nonuniform(&mut self, old: ExprId, new: ExprId) -> ExprId {
        let Expr { kind, ty, flags, .. } = self[new];
        let is_lost = (self[old].flags - flags).contains(Flags::NONUNIFORM) && self.as_constant(new).is_none();
        if is_lost { self.add_expr(kind, ty, flags | Flags::NONUNIFORM) } else { new }
    }
}

/// The operands of any node, in order.
pub fn operands(module: &Module, expr: ExprId) -> SmallVec<[ExprId; 8]> {
    let mut operands = SmallVec::new();
    module.visit_operands(&module[expr].kind, |operand| operands.push(operand));
    operands
}

/// `expr` with other operands, one for each that it has. It is not folded.
pub fn with_operands(module: &mut Module, expr: ExprId, operands: &[ExprId]) -> ExprId {
    let mut operands = operands.iter();
    module.map_operands(expr, |_, _| *operands.next().expect("each operand has its replacement"))
}

/// A tree with each node replaced by what `rule` makes of it, if anything. Operands come first, and what the rule
/// makes is not visited again.
pub fn rewrite_tree(
    module: &mut Module,
    root: ExprId,
    rule: &mut impl FnMut(&mut Module, ExprId) -> Option<ExprId>,
) -> ExprId {
    let root = module.map_operands(root, |module, operand| rewrite_tree(module, operand, rule));
    rule(module, root).unwrap_or(root)
}

/// Hands each statement in and below `block` to `rule`, inner ones first, which adds what takes its place to a block.
pub fn rewrite_block(block: &mut Block, rule: &mut dyn FnMut(Stmt, &mut Block)) {
    let room = Block::with_capacity(block.len());
    for mut statement in std::mem::replace(block, room) {
        statement.kind.blocks_mut().for_each(|inner| rewrite_block(inner, rule));
        rule(statement, block);
    }
}

/// Gives each call in and below `block`, and each argument that names a function, the new id of that function.
pub fn renumber_calls(module: &mut Module, block: &mut Block, new_id: &mut impl FnMut(FunctionId) -> FunctionId) {
    for statement in block {
        match &mut statement.kind {
            StmtKind::Call { function, .. } => *function = new_id(*function),
            StmtKind::Assign { .. } => {}
            StmtKind::Intrinsic { arguments, .. }
                if module[*arguments].iter().all(|&it| module.as_function(it).is_none()) => {}
            kind @ StmtKind::Intrinsic { .. } => kind.map_roots(module, |module, argument| {
                module.as_function(argument).map_or(argument, |function| module.function_name(new_id(function)))
            }),
            other => other.blocks_mut().for_each(|inner| renumber_calls(module, inner, new_id)),
        }
    }
}

/// [`rewrite_block`] for the body of every function.
pub fn rewrite_statements(module: &mut Module, mut rule: impl FnMut(&mut Module, FunctionId, Stmt, &mut Block)) {
    for function in module.functions.ids() {
        let mut body = std::mem::take(&mut module.functions[function].body);
        rewrite_block(&mut body, &mut |statement, block| rule(module, function, statement, block));
        module.functions[function].body = body;
    }
}

/// [`rewrite_tree`] for every tree of every function.
pub fn rewrite_expressions(module: &mut Module, mut rule: impl FnMut(&mut Module, ExprId) -> Option<ExprId>) {
    rewrite_statements(module, |module, _, mut statement, block| {
        statement.kind.map_roots(module, |module, root| rewrite_tree(module, root, &mut rule));
        block.push(statement);
    });
}

/// Puts `successor` of each variable in its place, in and below `block`.
pub fn rename_variables(module: &mut Module, block: &mut [Stmt], successor: &impl Fn(VarId) -> VarId) {
    let mut rename = |module: &mut Module, node: ExprId| match module[node] {
        Expr { kind: ExprKind::Variable(variable), ty, flags, .. } if successor(variable) != variable => {
            Some(module.add_expr(ExprKind::Variable(successor(variable)), ty, flags))
        }
        _ => None,
    };
    for Stmt { kind, .. } in block {
        kind.blocks_mut().for_each(|inner| rename_variables(module, inner, successor));
        kind.map_roots(module, |module, root| rewrite_tree(module, root, &mut rename));
        if let Some(result) = kind.result_mut() {
            *result = successor(*result);
        }
    }
}

/// Whether the last statement of `block` is a jump.
#[inline]
pub fn ends_in_jump(block: &[Stmt]) -> bool {
    block.last().is_some_and(|last| last.kind.is_jump())
}

/// Adds `statements` to the end of `block`, unless a jump keeps control from getting there.
pub fn append(block: &mut Block, statements: impl IntoIterator<Item = Stmt>) {
    if !ends_in_jump(block) {
        block.extend(statements);
    }
}
