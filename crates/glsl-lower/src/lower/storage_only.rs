//! Keeps values out of the 8- and 16-bit types that a shader only stores.
//!
//! With `GL_EXT_shader_16bit_storage` or `GL_EXT_shader_8bit_storage` alone, or their capabilities in SPIR-V, a *narrow*
//! value can be loaded, stored and converted to or from its 32-bit twin, and that is all. The IR also has constants of
//! it, and the optimizer puts one in a temporary, swizzles it and chooses between two. Here all of that is done in 32
//! bits, which loses nothing, and asks no more of the device.

use std::mem::take;

use glsl_ir::edit::{Extent, Observer, Position, Usages, Write, arguments, operands, rewrite_block, with_operands};
use glsl_ir::{
    Block, Expr, ExprId, ExprKind, Flags, FunctionId, Module, Op, Operands, Scalar, Stmt, StmtKind, Storage, Type,
    VarId, visit_statements,
};
use hashbrown::HashSet;

/// A set of scalars.
#[derive(Clone, Copy, Default, PartialEq)]
struct Scalars(u32);

impl Scalars {
    /// For each capability of SPIR-V that allows arithmetic in 8 or 16 bits, the scalars that it serves.
    const BY_CAPABILITY: [Self; 3] = [
        Self(1 << Scalar::I8 as u32 | 1 << Scalar::U8 as u32),
        Self(1 << Scalar::I16 as u32 | 1 << Scalar::U16 as u32),
        Self(1 << Scalar::F16 as u32),
    ];
    const SHORT: Self = Self(Self::BY_CAPABILITY[0].0 | Self::BY_CAPABILITY[1].0 | Self::BY_CAPABILITY[2].0);

    /// Adds the scalar of `ty`. One that is not numeric has none that is short.
    #[inline]
    fn add(&mut self, ty: Type) {
        self.0 |= 1 << ty.scalar() as u32;
    }

    /// Whether `ty` is made of one of them.
    #[inline]
    fn make(self, ty: Type) -> bool {
        self.0 >> ty.scalar() as u32 & 1 != 0
    }

    fn meet(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// For GLSL: rewrites `module` for the types that its dialect has only in part, and has no variables of.
pub(crate) fn avoid_partial_types(module: &mut Module) {
    let (language, mut narrow, mut is_declared) = (&module.language, Scalars::default(), false);
    for &scalar in Scalar::ALL {
        if Scalars::SHORT.make(scalar.into()) && !language.has(scalar.computed()) {
            narrow.add(scalar.into());
            is_declared |= language.has(scalar.declared());
        }
    }
    if is_declared {
        widen(module, &module.callees_first(), narrow, |_| true);
    }
}

/// Whether any node, be it dead, has a type that may be narrow. A scan of the arena costs far less than a walk.
pub(crate) fn has_short_types(module: &Module) -> bool {
    module.exprs.iter().any(|(_, expr)| Scalars::SHORT.make(expr.ty))
}

/// For SPIR-V: learns, during a survey, which types a module does no arithmetic in, whatever its dialect allows.
pub(crate) struct NarrowUses<'m> {
    module: &'m Module,
    /// The short scalars that any value is made of.
    seen: Scalars,
    /// What is computed with, passed, or kept where no storage capability reaches.
    computed: Scalars,
    /// What is more than loaded, stored and converted to or from its twin, so that a rewrite may change something.
    moved: Scalars,
}

impl<'m> NarrowUses<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self { module, seen: Scalars::default(), computed: Scalars::default(), moved: Scalars::default() }
    }

    /// A copy of the module with the surveyed `functions` rewritten for those types, unless they need no change.
    pub fn widened(self, functions: &[FunctionId], usages: &Usages) -> Option<Module> {
        let uncomputed = Scalars::BY_CAPABILITY.iter().filter(|scalars| !scalars.meet(self.computed));
        let narrow = Scalars(uncomputed.fold(0, |all, scalars| all | scalars.0) & self.seen.0);
        if narrow == Scalars::default() {
            return None;
        }
        // A local that needs no phi is only a name in SPIR-V, so a copy through it stays a copy of the bits.
        let must_widen = |local: VarId| !usages[local].is_single_value();
        let mut locals = functions.iter().flat_map(|&function| &self.module[function].locals);
        if !narrow.meet(self.moved) && !locals.any(|&local| narrow.make(self.module[local].ty) && must_widen(local)) {
            return None;
        }
        let mut module = self.module.clone();
        widen(&mut module, functions, narrow, must_widen);
        Some(module)
    }

    fn note_variable(&mut self, id: VarId) {
        if matches!(self.module[id].storage, Storage::Shared | Storage::Private) {
            self.computed.add(self.module.types.without_arrays(self.module[id].ty));
        }
    }

    /// Notes how a value of a short type is made, and what its `user` does with it.
    #[inline(never)]
    fn note_value(&mut self, node: &Expr, user: Option<&Expr>) {
        let (module, ty) = (self.module, node.ty);
        self.seen.add(ty);
        match node.kind {
            ExprKind::Variable(id) => self.note_variable(id),
            ExprKind::Operation(Op::Convert, from) if !changes_kind(module.ty(from[0]), ty) => {}
            ExprKind::Swizzle(base, lanes) if lanes.len() == 1 && is_vector_in_memory(module, base) => {}
            ExprKind::Element(base, _) if !module.ty(base).is_vector() => {}
            ExprKind::Member(..) | ExprKind::Deref(_) | ExprKind::Texture(_) => {}
            ExprKind::Operation(op, _) if is_arithmetic(op) => self.computed.add(ty),
            _ => self.moved.add(ty),
        }
        let Some(user) = user else { return };
        match user.kind {
            ExprKind::Operation(Op::Convert, _) if user.ty != twin(ty) => self.moved.add(ty),
            ExprKind::Operation(op, operands) if is_arithmetic(op) => self.computed.add(module.ty(operands[0])),
            ExprKind::Element(_, index) => self.moved.add(module.ty(index)),
            _ => {}
        }
    }
}

impl Observer for NarrowUses<'_> {
    #[inline]
    fn statement(&mut self, statement: &StmtKind, _: Position) {
        let module = self.module;
        match *statement {
            StmtKind::Assign { mask: Some(lanes), value, .. } if lanes.count() > 1 => self.moved.add(module.ty(value)),
            StmtKind::Call { arguments, result, .. } | StmtKind::Intrinsic { arguments, result, .. } => {
                module[arguments].iter().for_each(|&argument| self.computed.add(module.ty(argument)));
                result.into_iter().for_each(|result| self.computed.add(module[result].ty));
            }
            _ => {}
        }
    }

    #[inline]
    fn read(&mut self, node: &Expr, user: Option<&Expr>) {
        if Scalars::SHORT.make(node.ty) {
            self.note_value(node, user);
        } else if let (true, ExprKind::Variable(id)) = (node.ty.is_array(), node.kind) {
            self.note_variable(id);
        }
    }

    #[inline]
    fn write(&mut self, write: Write) {
        write.variable.into_iter().for_each(|id| self.note_variable(id));
        let Extent::Part(mut place) = write.extent else { return };
        while let kind @ (ExprKind::Element(base, _) | ExprKind::Member(base, _)) = self.module[place].kind {
            if let ExprKind::Element(_, index) = kind {
                self.moved.add(self.module.ty(index));
            }
            place = base;
        }
    }
}

fn is_arithmetic(op: Op) -> bool {
    !matches!(op, Op::Convert | Op::Csel | Op::VectorInsert)
}

fn is_vector_in_memory(module: &Module, expr: ExprId) -> bool {
    module.ty(expr).is_vector() && module.storage_of(expr).is_some_and(|storage| !storage.is_local())
}

/// Whether a conversion goes from one to another of floats, integers and booleans.
fn changes_kind(from: Type, to: Type) -> bool {
    (from.is_float(), from.is_integer()) != (to.is_float(), to.is_integer())
}

/// Rewrites `functions`. Of their `narrow` locals, those that `must_widen` get the type of their twins.
fn widen(module: &mut Module, functions: &[FunctionId], narrow: Scalars, must_widen: impl Fn(VarId) -> bool) {
    for &function in functions {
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
    narrow: Scalars,
    function: FunctionId,
    /// The narrow locals, which now have the type of their twins.
    widened: HashSet<VarId>,
}

impl Widener<'_> {
    fn is_narrow(&self, ty: Type) -> bool {
        ty.has_lanes() && self.narrow.make(ty)
    }

    fn widen_locals(&mut self, body: &[Stmt], must_widen: impl Fn(VarId) -> bool) {
        let module = &*self.module;
        let locals = module[self.function].locals.iter().copied();
        let mut widened: HashSet<VarId> =
            locals.filter(|&local| self.is_narrow(module[local].ty) && must_widen(local)).collect();
        if widened.is_empty() {
            return;
        }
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
            _ if !self.mentions_narrow(&statement.kind) => output.push(statement),
            StmtKind::Assign { target, .. } if self.is_narrow(self.module.ty(target)) => {
                self.assignment(&statement, output);
            }
            _ => {
                statement.kind.map_roots(self, Self::same_type);
                output.push(statement);
            }
        });
    }

    fn mentions_narrow(&self, statement: &StmtKind) -> bool {
        let (module, mut scalars) = (&*self.module, Scalars::default());
        module.visit_roots(statement, |root| module.visit_tree(root, &mut |node| scalars.add(module.ty(node))));
        scalars.meet(self.narrow)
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
            if self.is_narrow(ty) && changes_kind(from, ty) {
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
