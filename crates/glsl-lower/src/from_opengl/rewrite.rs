//! The walks and small builders that the steps share.

use glsl_ir::{Block, BuiltIn, ExprId, ExprKind, FunctionId, Length, Module, Stmt, Storage, Type, VarId};
use smallvec::SmallVec;

/// Replaces each expression of every function with what `rule` makes of it, if anything. Operands come first, and
/// what the rule makes is not visited again.
pub(super) fn expressions(module: &mut Module, mut rule: impl FnMut(&mut Module, ExprId) -> Option<ExprId>) {
    statements(module, |module, _, mut statement, block| {
        statement.kind.map_roots(module, |module, root| tree(module, root, &mut rule));
        block.push(statement);
    });
}

fn tree(module: &mut Module, id: ExprId, rule: &mut impl FnMut(&mut Module, ExprId) -> Option<ExprId>) -> ExprId {
    let id = module.map_operands(id, |module, operand| tree(module, operand, rule));
    rule(module, id).unwrap_or(id)
}

/// Hands each statement of every function to `rule`, inner ones first, which adds what takes its place to the block.
pub(super) fn statements(module: &mut Module, mut rule: impl FnMut(&mut Module, FunctionId, Stmt, &mut Block)) {
    for function in module.functions.ids() {
        let mut body = std::mem::take(&mut module.functions[function].body);
        block(&mut body, &mut |statement, block| rule(module, function, statement, block));
        module.functions[function].body = body;
    }
}

fn block(statements: &mut Block, rule: &mut dyn FnMut(Stmt, &mut Block)) {
    let room = Block::with_capacity(statements.len());
    for mut statement in std::mem::replace(statements, room) {
        statement.kind.blocks_mut().for_each(|inner| block(inner, rule));
        rule(statement, statements);
    }
}

/// The `Element`s and `Member`s from a variable to `place`, each with the type that it takes a part of.
pub(super) fn steps(module: &Module, mut place: ExprId) -> SmallVec<[(Type, ExprKind); 4]> {
    let mut steps = SmallVec::new();
    while let kind @ (ExprKind::Element(base, _) | ExprKind::Member(base, _)) = module[place].kind {
        steps.push((module.ty(base), kind));
        place = base;
    }
    steps.reverse();
    steps
}

/// The first global of that storage that is this built-in.
pub(super) fn find_built_in(module: &Module, storage: Storage, built_in: BuiltIn) -> Option<VarId> {
    module
        .globals
        .iter()
        .copied()
        .find(|&id| module[id].storage == storage && module[id].decorations.built_in == Some(built_in))
}

/// `ty` with another type inside all its arrays.
pub(super) fn with_innermost(module: &mut Module, ty: Type, innermost: Type) -> Type {
    let Some((element, length)) = module.types.array(ty) else { return innermost };
    let element = with_innermost(module, element, innermost);
    module.types.array_of(element, length)
}

/// An array of `count` of `element`, or with no count `element` itself.
pub(super) fn repeated(module: &mut Module, element: Type, count: Option<u32>) -> Type {
    count.map_or(element, |count| module.types.array_of(element, Length::Fixed(count)))
}
