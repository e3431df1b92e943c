//! Keeps values out of the 8- and 16-bit types that a shader only stores.
//!
//! With `GL_EXT_shader_16bit_storage` or `GL_EXT_shader_8bit_storage` alone, or their capabilities in SPIR-V, a *narrow*
//! value can be loaded, stored and converted to or from its 32-bit twin, and that is all. The IR also has constants of
//! it, and the optimizer puts one in a temporary, swizzles it and chooses between two. Here all of that is done in 32
//! bits, which loses nothing, and asks no more of the device.

use std::borrow::Cow;
use std::mem::take;

use glsl_ir::edit::{Usage, arguments, operands, rewrite_block, survey, with_operands};
use glsl_ir::{
    Block, Expr, ExprId, ExprKind, Flags, FunctionId, Module, Op, Operands, Scalar, Stmt, StmtKind, Storage, Type,
    VarId, visit_statements,
};
use hashbrown::HashSet;
use smallvec::SmallVec;

/// The narrow scalars.
type Scalars = SmallVec<[Scalar; 5]>;

/// For GLSL: rewrites `module` for the types that its dialect has only in part, and has no variables of.
pub(crate) fn avoid_partial_types(module: &mut Module) {
    let language = &module.language;
    let is_partial = |scalar: &Scalar| is_short(*scalar) && !language.has(scalar.computed());
    let narrow: Scalars = Scalar::ALL.iter().copied().filter(is_partial).collect();
    if narrow.iter().any(|scalar| language.has(scalar.declared())) {
        widen(module, &narrow, |_| true);
    }
}

/// For SPIR-V: `module`, rewritten for the types that it does no arithmetic in, whatever its dialect allows.
pub(crate) fn without_needless_arithmetic(module: &Module) -> Cow<'_, Module> {
    let mut narrow = Scalars::new();
    for (_, expr) in module.exprs.iter().filter(|(_, expr)| expr.ty.has_lanes() && is_short(expr.ty.scalar())) {
        if !narrow.contains(&expr.ty.scalar()) {
            narrow.push(expr.ty.scalar());
        }
    }
    if !narrow.is_empty() {
        // One capability serves the signed and the unsigned type.
        let capability = |scalar: Scalar| (scalar.is_float(), scalar.width());
        visit_computed_types(module, |ty| {
            narrow.retain(|each| !ty.is_numeric() || capability(*each) != capability(ty.scalar()))
        });
    }
    if narrow.is_empty() {
        return Cow::Borrowed(module);
    }
    let mut module = module.clone();
    let mut usages = module.variables.side_table(Usage::default());
    for (_, function) in module.functions.iter() {
        survey(&module, &function.body, &mut usages, &mut ());
    }
    // A local that needs no phi is only a name in SPIR-V, so a copy through it stays a copy of the bits.
    widen(&mut module, &narrow, |local| !usages[local].is_single_value());
    Cow::Owned(module)
}

fn is_short(scalar: Scalar) -> bool {
    scalar != Scalar::Bool && scalar.width() < 32 && !scalar.is_narrow_float()
}

/// Calls `visit` on the types of what is computed with, passed, or kept where no storage capability reaches.
fn visit_computed_types(module: &Module, mut visit: impl FnMut(Type)) {
    for function in module.callees_first() {
        visit_statements(&module[function].body, &mut |statement| {
            arguments(module, &statement.kind).for_each(|(argument, _)| visit(module.ty(argument)));
            statement.kind.result().into_iter().for_each(|result| visit(module[result].ty));
            let mut visit_node = |node: ExprId| match module[node].kind {
                ExprKind::Operation(Op::Convert | Op::Csel | Op::VectorInsert, _) => {}
                ExprKind::Operation(_, operands) => {
                    [operands[0], node].into_iter().for_each(|each| visit(module.ty(each)))
                }
                ExprKind::Variable(id) if matches!(module[id].storage, Storage::Shared | Storage::Private) => {
                    visit(module.types.without_arrays(module[id].ty));
                }
                _ => {}
            };
            module.visit_roots(&statement.kind, |root| module.visit_tree(root, &mut visit_node));
        });
    }
}

/// Rewrites each function. Of its `narrow` locals, those that `must_widen` get the type of their twins.
fn widen(module: &mut Module, narrow: &[Scalar], must_widen: impl Fn(VarId) -> bool) {
    for function in module.callees_first() {
        let mut body = take(&mut module.functions[function].body);
        let mut widener = Widener { module, narrow, function, widened: HashSet::new() };
        widener.widen_locals(&body, &must_widen);
        widener.block(&mut body);
        module.functions[function].body = body;
    }
}

fn twin(ty: Type) -> Type {
    ty.with_scalar(Scalar::new(ty.scalar().kind(), 32).expect("each kind of scalar has 32 bits too"))
}

struct Widener<'m> {
    module: &'m mut Module,
    narrow: &'m [Scalar],
    function: FunctionId,
    /// The narrow locals, which now have the type of their twins.
    widened: HashSet<VarId>,
}

impl Widener<'_> {
    fn is_narrow(&self, ty: Type) -> bool {
        ty.has_lanes() && self.narrow.contains(&ty.scalar())
    }

    fn widen_locals(&mut self, body: &[Stmt], must_widen: impl Fn(VarId) -> bool) {
        let module = &*self.module;
        let locals = module[self.function].locals.iter().copied();
        let mut widened: HashSet<VarId> =
            locals.filter(|&local| self.is_narrow(module[local].ty) && must_widen(local)).collect();
        // What a call writes must have the callee's type.
        visit_statements(body, &mut |statement| {
            let written = arguments(module, &statement.kind).filter(|(_, passing)| passing.writes());
            for variable in written.filter_map(|(place, _)| module.root_variable(place)).chain(statement.kind.result())
            {
                widened.remove(&variable);
            }
        });
        for &local in &widened {
            self.module.variables[local].ty = twin(self.module[local].ty);
        }
        self.widened = widened;
    }

    fn block(&mut self, block: &mut Block) {
        rewrite_block(block, &mut |mut statement, output| match statement.kind {
            StmtKind::Assign { target, .. } if self.is_narrow(self.module.ty(target)) => {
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

    fn is_in_local(&self, place: ExprId) -> bool {
        self.module.root_variable(place).is_some_and(|root| self.module[root].storage.is_local())
    }

    /// Whether a narrow `expr` is read as it stands: it is a place, or one fixed lane of one in memory.
    fn is_load(&self, expr: ExprId) -> bool {
        match self.module[expr].kind {
            ExprKind::Swizzle(base, lanes) => lanes.len() == 1 && self.is_load(base) && !self.is_in_local(base),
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
        if let ExprKind::Operation(Op::Convert, operands) = self.module[expr].kind {
            let mut operand = self.wide(operands[0]);
            let from = self.module.ty(operand);
            if self.is_narrow(ty) && (from.is_float(), from.is_integer()) != (ty.is_float(), ty.is_integer()) {
                operand = self.convert(operand, twin(ty));
            }
            let converted = self.convert(operand, ty);
            return self.with_flags_of(expr, converted);
        }
        let is_stored = self.is_in_widened_local(expr) || self.module.as_constant(expr).is_some();
        if self.is_narrow(ty) && !self.is_load(expr) && (is_stored || self.only_moves(expr)) {
            let wide = self.wide(expr);
            return self.convert(wide, ty);
        }
        self.with_same_operands(expr)
    }

    fn with_same_operands(&mut self, expr: ExprId) -> ExprId {
        let mut rewritten = operands(self.module, expr);
        let is_element = matches!(self.module[expr].kind, ExprKind::Element(..));
        for (at, operand) in rewritten.iter_mut().enumerate() {
            let new = if is_element && at == 1 { self.wide(*operand) } else { self.same_type(*operand) };
            *operand = self.module.carry_nonuniform(*operand, new);
        }
        with_operands(self.module, expr, &rewritten)
    }

    /// `expr`, rewritten, and in its twin's type if it is narrow.
    fn wide(&mut self, expr: ExprId) -> ExprId {
        let Expr { kind, ty, flags, .. } = self.module[expr];
        if !self.is_narrow(ty) {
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
