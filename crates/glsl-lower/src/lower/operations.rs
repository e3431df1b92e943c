//! Replaces the operations that a target lacks with their [formulas](super::formulas).

use glsl_ir::edit::{Builder, Temporaries, operands, with_operands};
use glsl_ir::{Block, Expr, ExprId, ExprKind, Module, Op, SHALLOW_DEPTH, Stmt, StmtKind, Type};

use super::substitutes::{Instance, Repertoire, Sink, Substitutes, subject};
use super::{Feature, Lacks};
use crate::Unsupported;

impl Lacks {
    /// Whether the target lacks `op`, on the scalar or on the shapes of these types.
    #[inline]
    fn lacks_on(&self, op: Op, operand: impl Fn(usize) -> Type, result: Type) -> bool {
        let involves = |shape: fn(Type) -> bool| shape(result) || (0..op.arity()).any(|at| shape(operand(at)));
        let changes_shape = || op == Op::Bitcast && operand(0).rows() != result.rows();
        self.lacks_operation(op, operand(subject(op)).scalar())
            || self.lacks(Feature::MatrixOperations) && involves(Type::is_matrix)
            || self.lacks(Feature::VectorOperations) && involves(|ty| ty.rows() > 1) && !changes_shape()
    }
}

impl Repertoire for Lacks {
    fn has(&self, instance: &Instance) -> bool {
        !self.lacks_on(instance.op, |at| instance.operands[at], instance.result)
    }
}

impl Sink for Builder<'_> {
    fn finish(&mut self, node: ExprId) -> ExprId {
        keep_shallow(self, node)
    }

    fn share(&mut self, value: ExprId) -> ExprId {
        Temporaries::share(self, value)
    }
}

/// Expands the operations of one module.
pub(super) struct Expander<'l> {
    lacks: &'l Lacks,
    substitutes: Substitutes,
    error: Option<Unsupported>,
}

impl<'l> Expander<'l> {
    pub fn new(lacks: &'l Lacks) -> Self {
        Self { lacks, substitutes: Substitutes::default(), error: None }
    }

    /// Says whether there was anything to expand.
    pub fn expand_block(&mut self, builder: &mut Builder<'_>, block: &mut Block) -> Result<bool, Unsupported> {
        let changed = self.block(builder, block);
        self.error.take().map_or(Ok(changed), Err)
    }

    fn block(&mut self, builder: &mut Builder<'_>, block: &mut Block) -> bool {
        let mut changed = false;
        for inner in block.iter_mut().flat_map(|statement| statement.kind.blocks_mut()) {
            changed |= self.block(builder, inner);
        }
        let Some(first) = block.iter().position(|statement| self.has_work(builder.module, statement)) else {
            return changed;
        };
        for mut statement in block.split_off(first) {
            if self.has_work(builder.module, &statement) {
                builder.span = statement.span;
                statement.kind.map_roots(builder, |builder, root| self.tree(builder, root));
                match &mut statement.kind {
                    StmtKind::Loop { continuing, .. } => continuing.append(&mut builder.prelude),
                    _ => block.append(&mut builder.prelude),
                }
            }
            block.push(statement);
        }
        true
    }

    pub fn has_work(&self, module: &Module, statement: &Stmt) -> bool {
        let mut found = false;
        module.visit_roots(&statement.kind, |root| {
            module.visit_tree(root, &mut |expr| {
                found |= self.may_be_lacking(&module[expr]) && self.is_lacking(module, expr);
            });
        });
        found
    }

    #[inline]
    pub fn may_be_lacking(&self, expr: &Expr) -> bool {
        matches!(expr.kind, ExprKind::Operation(op, _) if self.lacks.may_lack(op))
    }

    #[inline]
    fn is_lacking(&self, module: &Module, expr: ExprId) -> bool {
        let Expr { kind: ExprKind::Operation(op, operands), ty, .. } = &module[expr] else { return false };
        self.lacks.lacks_on(*op, |at| module.ty(operands[at]), *ty)
    }

    fn tree(&mut self, builder: &mut Builder<'_>, expr: ExprId) -> ExprId {
        let mut operands = operands(builder.module, expr);
        for operand in &mut operands {
            *operand = self.tree(builder, *operand);
        }
        let rebuilt = with_operands(builder.module, expr, &operands);
        let expanded = self.node(builder, rebuilt);
        if expanded == expr { expr } else { keep_shallow(builder, expanded) }
    }

    /// `expr`, whose operands are done, or what stands for it.
    fn node(&mut self, builder: &mut Builder<'_>, expr: ExprId) -> ExprId {
        let Some(instance) = Instance::of(builder.module, expr) else { return expr };
        if self.error.is_some() || self.lacks.has(&instance) {
            return expr;
        }
        if let Some(formula) = self.substitutes.find(&instance, self.lacks) {
            return formula.replace(builder, expr);
        }
        let (name, operand) = (instance.op.name(), instance.operands[0]);
        let message = format!("the target lacks `{name}` on `{operand}`, and all that could stand for it");
        self.error = Some(Unsupported::new(message, builder.span));
        expr
    }
}

fn keep_shallow(builder: &mut Builder<'_>, expr: ExprId) -> ExprId {
    let Expr { kind, ty, depth, .. } = builder.module[expr];
    let is_computed = matches!(kind, ExprKind::Operation(..) | ExprKind::Construct(_) | ExprKind::Texture(_));
    if depth > SHALLOW_DEPTH && is_computed && !builder.module.types.has_opaque(ty) { builder.save(expr) } else { expr }
}
