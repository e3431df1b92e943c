//! The expression of each value.

use glsl_ir::edit::access_qualifiers;
use glsl_ir::{
    Constant, Expr, ExprId, ExprKind, Flags, Name, Op, Operands, Qualifiers, SHALLOW_DEPTH, Scalar, Span, StmtKind,
    Storage, Texture, Type, VarId, Variable, WriteMask,
};
use smallvec::SmallVec;

use super::Grafter;
use crate::few::Few;
use crate::graph::{Kind, ValueId, count_lanes};

impl Grafter<'_> {
    /// Builds the values that are scheduled at one site, from `first` on, and assigns those that need a temporary.
    #[inline]
    pub(super) fn compute_values(&mut self, first: Option<ValueId>, span: Span) {
        if let Some(first) = first {
            self.compute_from(first, span);
        }
    }

    #[inline(never)]
    fn compute_from(&mut self, first: ValueId, span: Span) {
        let mut next = Some(first);
        while let Some(id) = next {
            let (value, placement, mut span) = (&self.graph[id], &self.schedule[id], span);
            let mut expr = match (value.kind, &value.operands[..]) {
                // Most values are such.
                (Kind::Operation(op), &[left, right]) if placement.kept == value.all_lanes => {
                    let operands = [self.expr(left), self.expr(right)];
                    let depth = self.module[operands[0]].depth.max(self.module[operands[1]].depth).saturating_add(1);
                    let (kind, flags) =
                        (ExprKind::Operation(op, Operands::new(&operands)), value.flags - Flags::NONUNIFORM);
                    self.module.exprs.add(Expr { kind, ty: value.ty, flags, depth })
                }
                _ => self.build(id),
            };
            if self.module.debug.is_some() {
                (expr, span) = self.trace(id, expr, span);
            }
            let is_too_deep =
                self.module[expr].depth > SHALLOW_DEPTH && !value.is_place && !self.module.types.has_opaque(value.ty);
            if let Kind::Intrinsic(intrinsic) = value.kind {
                let (arguments, result) = (self.list(&value.operands), self.module.root_variable(expr));
                self.push(StmtKind::Intrinsic { intrinsic, arguments, result }, span);
            } else if let Kind::Deref(own) = value.kind {
                expr = self.dereference_as(expr, own.qualifiers(), value.operands[0], span);
            } else if placement.needs_temporary || is_too_deep {
                let temporary = self.new_local(value.namesake, self.module.ty(expr), value.flags);
                let target = self.module.variable(temporary);
                self.push(StmtKind::assign(target, expr), span);
                expr = target;
            }
            self.exprs[id] = Some(expr);
            next = placement.next;
        }
    }

    /// `place`, which `reference` points to, with just these `qualifiers`. They come from the variable that holds it.
    fn dereference_as(&mut self, place: ExprId, qualifiers: Qualifiers, reference: ValueId, span: Span) -> ExprId {
        if access_qualifiers(self.module, place) == qualifiers {
            return place;
        }
        let holder = self.new_local(self.graph[reference].namesake, self.graph[reference].ty, Flags::empty());
        self.module.variables[holder].decorations.qualifiers = qualifiers;
        self.in_memory.push(holder);
        let target = self.module.variable(holder);
        let reference = self.expr(reference);
        self.push(StmtKind::assign(target, reference), span);
        self.module.deref(target)
    }

    /// The expression of a value that has been computed, or that needs no computing.
    #[inline]
    pub(super) fn expr(&mut self, id: ValueId) -> ExprId {
        self.exprs[id].unwrap_or_else(|| self.first_mention(id))
    }

    #[inline(never)]
    fn first_mention(&mut self, id: ValueId) -> ExprId {
        let expr = self.build(id);
        *self.exprs[id].insert(expr)
    }

    pub(super) fn new_local(&mut self, namesake: Option<VarId>, ty: Type, flags: Flags) -> VarId {
        let mut variable =
            Variable::new(namesake.map_or(Name::default(), |id| self.module[id].name), ty, Storage::Local);
        variable.decorations.flags = flags - Flags::NONUNIFORM - Flags::INVARIANT;
        // A comparison has the precision of its operands, but a `bool` has none.
        if ty.scalar() == Scalar::Bool {
            variable.decorations.flags -= Flags::PRECISION;
        }
        let id = self.module.variables.add(variable);
        self.locals.push(id);
        id
    }

    pub(super) fn result_variable(&mut self, result: Option<ValueId>) -> Option<VarId> {
        let expr = self.expr(result?);
        Some(self.module.root_variable(expr).expect("a result is built as a local"))
    }

    fn operation(&mut self, id: ValueId, op: Op, flags: Flags) -> ExprId {
        let (value, kept) = (&self.graph[id], self.schedule[id].kept);
        let (operands, ty) = if kept == value.all_lanes {
            (Few::map(&value.operands, |operand| self.expr(operand)), value.ty)
        } else {
            let narrowed = |operand: ValueId| match self.graph[operand].ty.is_vector() {
                true => self.pick_lanes(operand, WriteMask(kept).lanes()),
                false => self.expr(operand),
            };
            (Few::map(&value.operands, narrowed), value.ty.with_size(count_lanes(kept)))
        };
        self.module.add_expr(ExprKind::Operation(op, Operands::new(&operands)), ty, flags)
    }

    fn build(&mut self, id: ValueId) -> ExprId {
        let value = &self.graph[id];
        let (ty, flags) = (value.ty, value.flags - Flags::NONUNIFORM);
        match value.kind {
            Kind::Undefined => self.module.constant(Constant::zero(ty, &self.module.types)),

            Kind::Constant(constant) => self.module.add_expr(ExprKind::Constant(constant), ty, flags),
            Kind::Variable(variable) | Kind::Place(variable) => self.mention(variable),
            Kind::Deref(_) => {
                let reference = self.expr(value.operands[0]);
                self.module.deref(reference)
            }
            Kind::Part(index) => {
                let base = self.expr(value.operands[0]);
                if value.is_place && self.module.ty(base).has_lanes() {
                    let index = self.module.constant(index as i32);
                    return self.module.element(base, index);
                }
                self.module.part(base, index)
            }
            Kind::Element => {
                let (base, index) = (self.expr(value.operands[0]), self.qualified(value.operands[1]));
                self.module.element(base, index)
            }
            Kind::Gather(_) => self.gather(id),
            Kind::Compose => {
                let parts: SmallVec<[ExprId; 8]> = value.operands.iter().map(|&part| self.expr(part)).collect();
                self.module.construct_within(ty, &parts, flags)
            }
            Kind::Operation(op) => self.operation(id, op, flags),
            Kind::Texture(op, roles) => {
                let operands = self.list(&value.operands);
                self.module.add_expr(ExprKind::Texture(Texture { op, roles, operands }), ty, flags)
            }
            Kind::Copy if ty.is_opaque() && value.flags.contains(Flags::NONUNIFORM) => {
                let expr = self.expr(value.operands[0]);
                self.with_nonuniform(expr)
            }
            Kind::Copy | Kind::Load => self.expr(value.operands[0]),
            Kind::Phi(_) | Kind::Result | Kind::Intrinsic(_) => {
                let variable = self.new_local(value.namesake, ty, flags);
                self.module.variable(variable)
            }
        }
    }

    /// A variable of the source. A local, or a parameter of an inlined function, is declared anew.
    fn mention(&mut self, mut variable: VarId) -> ExprId {
        let declared = &self.module[variable];
        if !declared.storage.is_local() || self.module[self.function].parameters.contains(&variable) {
            self.survivors.variables[variable] = true;
        } else {
            variable = self.new_local(Some(variable), declared.ty, declared.decorations.flags);
            self.in_memory.push(variable);
        }
        self.module.variable(variable)
    }

    /// An index, with its `nonuniformEXT`.
    fn qualified(&mut self, index: ValueId) -> ExprId {
        let expr = self.expr(index);
        if self.graph[index].flags.contains(Flags::NONUNIFORM) { self.with_nonuniform(expr) } else { expr }
    }

    fn with_nonuniform(&mut self, expr: ExprId) -> ExprId {
        let expr = self.module[expr];
        self.module.add_expr(expr.kind, expr.ty, expr.flags | Flags::NONUNIFORM)
    }
}
