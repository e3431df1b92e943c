//! Refuses a tree that is too deep to walk by recursion. Children come before their parents, so one pass does it.

use crate::ast::{Ast, BaseType, ExprId, ExprKind, List, SpirvOperand, StmtId, StmtKind, TypeId};
use crate::{Diagnostic, Limits, Span};

/// No expression has more nodes than `largest_expression`.
pub(super) fn check(ast: &Ast, largest_expression: usize, limits: &Limits) -> Result<(), Diagnostic> {
    let measure = Measure { ast, limits };
    if largest_expression > limits.nesting as usize {
        measure.all(&ast.exprs, "expression", |expr, depths| (measure.expr(&expr.kind, depths), expr.span))?;
    }
    measure.all(&ast.stmts, "statement", |stmt, depths| (measure.stmt(&stmt.kind, depths), stmt.span))?;
    measure.all(&ast.types, "struct", |ty, depths| (measure.base_type(&ty.base, depths), ty.span))
}

struct Measure<'a> {
    ast: &'a Ast,
    limits: &'a Limits,
}

impl Measure<'_> {
    fn all<T>(&self, nodes: &[T], what: &str, depth: impl Fn(&T, &[u32]) -> (u32, Span)) -> Result<(), Diagnostic> {
        if nodes.len() <= self.limits.nesting as usize {
            return Ok(());
        }
        let mut depths = Vec::with_capacity(nodes.len());
        for node in nodes {
            let (depth, span) = depth(node, &depths);
            if depth > self.limits.nesting {
                return Err(self.limits.too_deep(what, span));
            }
            depths.push(depth);
        }
        Ok(())
    }

    #[inline]
    fn expr(&self, kind: &ExprKind, depths: &[u32]) -> u32 {
        let of = |id: ExprId| depths[id.index()];
        let deepest = |list: List<ExprId>| self.ast[list].iter().copied().map(of).max().unwrap_or(0);
        let of_operand = |operand: &SpirvOperand| match *operand {
            SpirvOperand::Plain(value) | SpirvOperand::Id(_, value) => of(value),
            SpirvOperand::List(_, values) => deepest(values),
        };
        let of_type = |ty: TypeId| {
            let parameters = match self.ast[ty].base {
                BaseType::Generic(_, parameters) => Some(deepest(parameters)),
                BaseType::Spirv(operands) => self.ast[operands].iter().map(of_operand).max(),
                _ => None,
            };
            self.ast[self.ast[ty].sizes].iter().flatten().copied().map(of).max().max(parameters)
        };
        1 + match *kind {
            ExprKind::Bool(_)
            | ExprKind::Int(..)
            | ExprKind::Float(..)
            | ExprKind::String(_)
            | ExprKind::YuvStandard(_)
            | ExprKind::Name(_) => 0,
            ExprKind::Unary(_, a) | ExprKind::Field(a, _) | ExprKind::Length(a) => of(a),
            ExprKind::Binary(_, a, b) if matches!(self.ast[a].kind, ExprKind::Binary(..)) => (of(a) - 1).max(of(b)),
            ExprKind::Binary(_, a, b) | ExprKind::Assign(_, a, b) | ExprKind::Index(a, b) => of(a).max(of(b)),
            ExprKind::Conditional(a, b, c) => of(a).max(of(b)).max(of(c)),
            ExprKind::Sequence(list) | ExprKind::Call(_, list) | ExprKind::InitializerList(list) => deepest(list),
            ExprKind::Construct(ty, list) => deepest(list).max(of_type(ty).unwrap_or(0)),
            ExprKind::Type(ty) => of_type(ty).unwrap_or(0),
        }
    }

    fn stmt(&self, kind: &StmtKind, depths: &[u32]) -> u32 {
        let of = |id: StmtId| depths[id.index()];
        let body = |id: StmtId| of(id) - u32::from(matches!(self.ast[id].kind, StmtKind::Block(_)));
        1 + match *kind {
            StmtKind::Block(list) | StmtKind::Switch(_, list) => {
                self.ast[list].iter().copied().map(of).max().unwrap_or(0)
            }
            StmtKind::If(_, then, Some(next)) if matches!(self.ast[next].kind, StmtKind::If(..)) => {
                body(then).max(of(next) - 1)
            }
            StmtKind::If(_, then, otherwise) => body(then).max(otherwise.map_or(0, body)),
            StmtKind::While(_, inner) | StmtKind::DoWhile(inner, _) | StmtKind::For { body: inner, .. } => body(inner),
            _ => 0,
        }
    }

    fn base_type(&self, base: &BaseType, depths: &[u32]) -> u32 {
        let BaseType::Struct(_, members) = *base else { return 0 };
        1 + self.ast[members].iter().map(|member| depths[member.ty.index()]).max().unwrap_or(0)
    }
}
