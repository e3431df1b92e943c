//! Keeps values out of the types that a dialect has only in part.
//!
//! With `GL_EXT_shader_16bit_storage` or `GL_EXT_shader_8bit_storage` alone, a *narrow* value can be loaded, stored and
//! converted to or from its 32-bit twin, and that is all. The optimizer also puts one in a temporary, swizzles it and
//! chooses between two. Here all of that is done in 32 bits, which loses nothing, and asks no more of the device.

use std::mem::take;

use glsl_ir::edit::{arguments, operands, rewrite_block, with_operands};
use glsl_ir::{
    Block, Expr, ExprId, ExprKind, Flags, FunctionId, Module, Op, Operands, Scalar, Stmt, StmtKind, Type, VarId,
    visit_statements,
};
use hashbrown::HashSet;

use super::trees::{as_variable, operands_of};

/// Rewrites `function`.
pub(super) fn avoid_partial_types(module: &mut Module, function: FunctionId) {
    let mut body = take(&mut module.functions[function].body);
    if Scalar::ALL.iter().any(|&scalar| module.language.has(scalar.declared()) && is_narrow(module, scalar.into())) {
        Widener::new(module, function, &body).block(&mut body);
    }

    module.functions[function].body = body;
}

fn is_narrow(module: &Module, ty: Type) -> bool {
    ty.has_lanes() && ty.scalar().width() < 32 && !module.language.has(ty.scalar().computed())
}

fn twin(ty: Type) -> Type {
    ty.with_scalar(Scalar::new(ty.scalar().kind(), 32).expect("each kind of scalar has 32 bits too"))
}

struct Widener<'m> {
    module: &'m mut Module,
    function: FunctionId,
    /// The narrow locals, which now have the type of their twins.
    widened: HashSet<VarId>,
}

impl<'m> Widener<'m> {
    fn new(module: &'m mut Module, function: FunctionId, body: &[Stmt]) -> Self {
        let locals = module[function].locals.iter().copied();
        let mut widened: HashSet<VarId> = locals.filter(|&local| is_narrow(module, module[local].ty)).collect();
        // What a call writes must have the callee's type.
        visit_statements(body, &mut |statement| {
            let written = arguments(module, &statement.kind).filter(|(_, passing)| passing.writes());
            for variable in written.filter_map(|(place, _)| as_variable(module, place)).chain(statement.kind.result()) {
                widened.remove(&variable);
            }
        });
        for &local in &widened {
            module.variables[local].ty = twin(module[local].ty);
        }
        Self { module, function, widened }
    }

    fn block(&mut self, block: &mut Block) {
        rewrite_block(block, &mut |mut statement, output| match statement.kind {
            StmtKind::Assign { target, .. } if is_narrow(self.module, self.module.ty(target)) => {
                self.assignment(&statement, output);
            }
            _ => {
                statement.kind.map_roots(self, Self::same_type);
                output.push(statement);
            }
        });
    }

    /// An assignment to a narrow place.
    fn assignment(&mut self, statement: &Stmt, output: &mut Block) {
        let StmtKind::Assign { target, mask, value } = statement.kind else {
            unreachable!("the caller has matched it")
        };
        let mut assign = |target, mask, value| output.push(StmtKind::Assign { target, mask, value }.at(statement.span));
        if self.is_in_widened_local(target) {
            return assign(self.wide(target), mask, self.wide(value));
        }
        let target = self.with_same_operands(target);
        let Some(lanes) = mask.filter(|_| self.module.ty(value).is_vector()) else {
            return assign(target, mask, self.same_type(value));
        };
        // A swizzle may name one lane only.
        let ty = self.module.ty(value);
        let whole = self.module.add_temporary(self.function, twin(ty), Flags::empty());
        let whole = self.module.variable(whole);
        assign(whole, None, self.wide(value));
        for (at, lane) in (0..).zip(lanes.lanes()) {
            let part = self.module.part(whole, at);
            assign(target, Some(glsl_ir::WriteMask(1 << lane)), self.convert(part, ty.with_size(1)));
        }
    }

    fn is_in_widened_local(&self, place: ExprId) -> bool {
        self.module.root_variable(place).is_some_and(|root| self.widened.contains(&root))
    }

    /// Whether a narrow `expr` is read from memory as it stands: it is a place, or one fixed lane of one.
    fn is_load(&self, expr: ExprId) -> bool {
        match self.module[expr].kind {
            ExprKind::Swizzle(base, lanes) => lanes.len() == 1 && self.is_load(base),
            ExprKind::Element(base, _) if self.module.ty(base).is_vector() => false,
            _ => self.module.is_place(expr) && !self.is_in_widened_local(expr),
        }
    }

    /// Whether it only moves components, and so does the same in any width.
    fn only_moves(&self, expr: ExprId) -> bool {
        match self.module[expr].kind {
            ExprKind::Swizzle(..) | ExprKind::Construct(_) | ExprKind::Operation(Op::Csel | Op::VectorInsert, _) => {
                true
            }
            ExprKind::Element(base, _) => self.module.ty(base).is_vector(),
            _ => false,
        }
    }

    /// `expr`, rewritten, in its own type.
    fn same_type(&mut self, expr: ExprId) -> ExprId {
        let ty = self.module.ty(expr);
        if let Some([operand]) = operands_of(self.module, expr, Op::Convert) {
            let operand = self.wide(operand);
            let converted = self.convert(operand, ty);
            return self.with_flags_of(expr, converted);
        }
        let is_stored = self.is_in_widened_local(expr) || self.module.as_constant(expr).is_some();
        if is_narrow(self.module, ty) && !self.is_load(expr) && (is_stored || self.only_moves(expr)) {
            let wide = self.wide(expr);
            return self.convert(wide, ty);
        }
        self.with_same_operands(expr)
    }

    fn with_same_operands(&mut self, expr: ExprId) -> ExprId {
        let mut rewritten = operands(self.module, expr);
        let is_element = matches!(self.module[expr].kind, ExprKind::Element(..));
        for (at, operand) in rewritten.iter_mut().enumerate() {
            *operand = if is_element && at == 1 { self.wide(*operand) } else { self.same_type(*operand) };
        }
        with_operands(self.module, expr, &rewritten)
    }

    /// `expr`, rewritten, and in its twin's type if it is narrow.
    fn wide(&mut self, expr: ExprId) -> ExprId {
        let Expr { kind, ty, flags, .. } = self.module[expr];
        if !is_narrow(self.module, ty) {
            return self.same_type(expr);
        }
        match kind {
            ExprKind::Constant(_) => self.module.convert(expr, twin(ty).scalar()),
            ExprKind::Variable(local) if self.widened.contains(&local) => self.module.add_expr(kind, twin(ty), flags),
            _ if self.only_moves(expr) && !self.is_load(expr) => {
                let mut widened = operands(self.module, expr);
                for operand in &mut widened {
                    *operand = self.wide(*operand);
                }
                let moved = with_operands(self.module, expr, &widened);
                self.module.add_expr(self.module[moved].kind, twin(ty), flags)
            }
            _ => {
                let narrow = self.same_type(expr);
                self.convert(narrow, twin(ty))
            }
        }
    }

    /// `value` as a `ty`. It is not folded, since a narrow vector is made of one wide vector and not of its components.
    fn convert(&mut self, value: ExprId, ty: Type) -> ExprId {
        if self.module.ty(value) == ty {
            return value;
        }
        self.module.add_expr(ExprKind::Operation(Op::Convert, Operands::new(&[value])), ty, Flags::empty())
    }

    fn with_flags_of(&mut self, original: ExprId, expr: ExprId) -> ExprId {
        self.module.add_expr(self.module[expr].kind, self.module.ty(expr), self.module[original].flags)
    }
}

impl AsMut<Module> for Widener<'_> {
    fn as_mut(&mut self) -> &mut Module {
        self.module
    }
}
