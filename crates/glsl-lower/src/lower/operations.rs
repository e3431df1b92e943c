//! Replaces the operations that a target lacks with their [formulas](super::formulas).

use std::rc::Rc;

use glsl_ir::ops::{Recipe, Step};
use glsl_ir::{Block, Expr, ExprId, ExprKind, Flags, Module, Op, SHALLOW_DEPTH, Stmt, StmtKind, Type};
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::builder::Builder;
use super::formulas::{self, Formula};
use super::{Feature, Lacks};
use crate::Unsupported;

/// An operation with the types of its operands and of its result.
type Instance = (Op, SmallVec<[Type; 4]>, Type);

/// Expands the operations of one module.
pub(super) struct Expander<'l> {
    lacks: &'l Lacks,
    formulas: HashMap<Instance, Option<Rc<Formula>>>,
    /// The operations whose formulas are being built, the outermost first.
    open: Vec<Instance>,
    error: Option<Unsupported>,
}

impl<'l> Expander<'l> {
    pub fn new(lacks: &'l Lacks) -> Self {
        Self { lacks, formulas: HashMap::new(), open: Vec::new(), error: None }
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
                found |= matches!(module[expr].kind, ExprKind::Operation(..)) && self.is_lacking(module, expr);
            });
        });
        found
    }

    #[inline]
    fn is_lacking(&self, module: &Module, expr: ExprId) -> bool {
        let Expr { kind: ExprKind::Operation(op, operands), ty, .. } = &module[expr] else { return false };
        let first = module.ty(operands[usize::from(*op == Op::Csel)]);
        let involves = |shape: fn(Type) -> bool| shape(*ty) || operands.iter().any(|&each| shape(module.ty(each)));
        self.lacks.lacks_operation(*op, first.scalar())
            || self.lacks.lacks(Feature::MatrixOperations) && involves(Type::is_matrix)
            || self.lacks.lacks(Feature::VectorOperations)
                && involves(|ty| ty.rows() > 1)
                && (*op != Op::Bitcast || first.rows() == ty.rows())
    }

    fn tree(&mut self, builder: &mut Builder<'_>, expr: ExprId) -> ExprId {
        let mut operands = builder.operands(expr);
        for operand in &mut operands {
            *operand = self.tree(builder, *operand);
        }
        let rebuilt = builder.with_operands(expr, &operands);
        let expanded = self.node(builder, rebuilt);
        if expanded == expr { expr } else { keep_shallow(builder, expanded) }
    }

    /// `expr`, whose operands are done, or what stands for it.
    fn node(&mut self, builder: &mut Builder<'_>, expr: ExprId) -> ExprId {
        let Expr { kind: ExprKind::Operation(op, operands), ty, flags, .. } = builder.module[expr] else { return expr };
        if self.error.is_some() || !self.is_lacking(builder.module, expr) {
            return expr;
        }
        let instance: Instance = (op, operands.iter().map(|&operand| builder.module.ty(operand)).collect(), ty);
        let lacks = self.lacks;
        let entry = self.formulas.entry(instance.clone());
        let formula = entry.or_insert_with(|| formulas::find(lacks, op, &instance.1, ty).map(Rc::new)).clone();
        let Some(formula) = formula.filter(|_| !self.open.contains(&instance)) else {
            let message =
                format!("the target lacks `{}` on `{}`, and all that could stand for it", op.name(), instance.1[0]);
            self.error = Some(Unsupported::new(message, builder.span));
            return expr;
        };
        self.open.push(instance);
        let result = self.instantiate(builder, &formula, &operands, flags);
        self.open.pop();
        result
    }

    fn instantiate(
        &mut self,
        builder: &mut Builder<'_>,
        formula: &Formula,
        operands: &[ExprId],
        flags: Flags,
    ) -> ExprId {
        let Recipe { steps, result } = &formula.recipe;
        let mut values = SmallVec::<[ExprId; 32]>::new();
        for ((step, ty), &uses) in steps.iter().zip(&formula.uses) {
            let module = &mut *builder.module;
            let gather = |positions: &[usize]| positions.iter().map(|&at| values[at]).collect::<SmallVec<[_; 4]>>();
            let value = match step {
                Step::Operand(at) => operands[*at],
                Step::Constant(constant) => module.constant(constant.clone()),
                Step::Swizzle(at, lanes) => module.swizzle(values[*at], *lanes),
                Step::Column(at, column) => module.part(values[*at], (*column).into()),
                Step::Construct(parts) => module.construct(*ty, &gather(parts)),
                Step::Operation(op, inputs) => {
                    let value = operation(module, *op, &gather(inputs), *ty, formula.flags(flags, *op, *ty));
                    let value = self.node(builder, value);
                    keep_shallow(builder, value)
                }
            };
            values.push(if uses > 1 { builder.share(value) } else { value });
        }
        let value = values[*result];
        if flags.contains(Flags::NONUNIFORM) {
            let Expr { kind, ty, flags, .. } = builder.module[value];
            return builder.module.add_expr(kind, ty, flags | Flags::NONUNIFORM);
        }
        value
    }
}

fn operation(module: &mut Module, op: Op, operands: &[ExprId], ty: Type, flags: Flags) -> ExprId {
    let value = match op {
        Op::Convert => module.convert(operands[0], ty.scalar()),
        Op::Bitcast => module.bitcast(operands[0], ty),
        _ => module.operation(op, operands),
    };
    if matches!(module[value].kind, ExprKind::Operation(..)) && !operands.contains(&value) {
        module.exprs[value].flags = flags;
    }
    value
}

fn keep_shallow(builder: &mut Builder<'_>, expr: ExprId) -> ExprId {
    let Expr { kind, ty, depth, .. } = builder.module[expr];
    let is_computed = matches!(kind, ExprKind::Operation(..) | ExprKind::Construct(_) | ExprKind::Texture(_));
    if depth > SHALLOW_DEPTH && is_computed && !builder.module.types.has_opaque(ty) { builder.save(expr) } else { expr }
}
