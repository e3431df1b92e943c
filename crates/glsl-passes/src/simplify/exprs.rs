//! Expressions and assignments.

use glsl_ir::edit::access_qualifiers;
use glsl_ir::{Expr, ExprId, ExprKind, Flags, Op, Role, Scalar, VarId, WriteMask};
use smallvec::SmallVec;

use super::{Flow, Simplifier};
use crate::build::Motion;
use crate::few::Few;
use crate::graph::{Instability, Kind, ValueId, Values};

/// One level of an assignment's target.
#[derive(Clone, Copy)]
enum Access {
    Part(u32),
    /// A lane of a vector, at an index that is not known.
    Lane(ValueId),
}

impl Simplifier<'_> {
    #[inline]
    pub(super) fn expr(&mut self, expr: ExprId) -> ValueId {
        if self.build.traces { self.traced_expr(expr) } else { self.untraced_expr(expr) }
    }

    pub(super) fn untraced_expr(&mut self, expr: ExprId) -> ValueId {
        let mut value = self.value_or_place(expr);
        if self.build.graph[value].is_place {
            value = self.load(value);
        }
        if self.build.graph[value].is_equated { self.known_equal(value).unwrap_or(value) } else { value }
    }

    pub(super) fn exprs(&mut self, exprs: &[ExprId]) -> Values {
        let mut values = Values::with_capacity(exprs.len());
        exprs.iter().for_each(|&expr| values.push(self.expr(expr)));
        values
    }

    /// Leaves a place unloaded, so that only the part that is asked for is read. Half of all nodes are leaves, which
    /// so need no further call.
    #[inline(always)]
    fn value_or_place(&mut self, expr: ExprId) -> ValueId {
        let node = &self.module[expr];
        let value = match &node.kind {
            ExprKind::Constant(id) => return self.build.interned(*id),
            ExprKind::Operation(op, operands) => return self.operation(*op, operands, node),
            ExprKind::Variable(variable) => self.variable(*variable),
            _ => self.part_or_whole(node),
        };
        if node.flags.contains(Flags::NONUNIFORM) && node.ty.is_opaque() { self.nonuniform(value) } else { value }
    }

    #[inline(never)]
    fn operation(&mut self, op: Op, operands: &[ExprId], node: &Expr) -> ValueId {
        let flags = node.flags - Flags::NONUNIFORM;
        if let [left, right] = *operands {
            let operands = [self.expr(left), self.expr(right)];
            return self.build.operation(op, &operands, node.ty, flags);
        }
        let operands = Few::map(operands, |operand| self.expr(operand));
        match operands[..] {
            [condition, then, otherwise] if op == Op::Csel && self.build.ty(condition).is_scalar() => {
                self.select(condition, [then, otherwise], flags)
            }
            _ => self.build.operation(op, &operands, node.ty, flags),
        }
    }

    /// A node that picks from its operand, or puts its operands together.
    #[inline(never)]
    fn part_or_whole(&mut self, Expr { kind, ty, flags, .. }: &Expr) -> ValueId {
        let (module, ty, own_flags) = (self.module, *ty, *flags - Flags::NONUNIFORM);
        match kind {
            ExprKind::Element(base, index) => {
                let (base, index) = (self.value_or_place(*base), self.index(*base, *index));
                self.build.element(base, index)
            }
            ExprKind::Member(base, index) => {
                let base = self.value_or_place(*base);
                self.build.part(base, *index)
            }
            ExprKind::Swizzle(base, lanes) => {
                let base = self.expr(*base);
                self.build.swizzle(base, lanes)
            }
            ExprKind::Deref(reference) => {
                let (qualifiers, reference) = (access_qualifiers(module, *reference), self.expr(*reference));
                self.build.numbered(Kind::Deref(Instability::of(qualifiers)), &[reference], ty, own_flags, Motion::Free)
            }
            ExprKind::Construct(parts) => {
                let parts = self.exprs(&module[*parts]);
                self.build.compose(ty, &parts, own_flags)
            }
            ExprKind::Texture(texture) => {
                let operands = self.exprs(&module[texture.operands]);
                let derives = module.takes_derivative(kind);
                if derives && let Some(coordinate) = texture.roles.position(Role::Coordinate) {
                    self.build.feed_derivative(operands[coordinate]);
                }
                let motion = if derives { Motion::Anchored } else { Motion::Guarded };
                self.build.numbered(Kind::Texture(texture.op, texture.roles), &operands, ty, own_flags, motion)
            }
            ExprKind::Constant(_) | ExprKind::Variable(_) | ExprKind::Operation(..) => {
                unreachable!("`value_or_place` takes these itself")
            }
        }
    }

    fn index(&mut self, array: ExprId, index: ExprId) -> ValueId {
        let (module, value) = (self.module, self.expr(index));
        let is_nonuniform = module[index].flags.contains(Flags::NONUNIFORM);
        if is_nonuniform && module.types.is_resource_array(module.ty(array)) { self.nonuniform(value) } else { value }
    }

    /// Marks a resource or its index. On any other value the flag has no effect, and is dropped.
    #[cold]
    fn nonuniform(&mut self, value: ValueId) -> ValueId {
        let value = if self.build.graph[value].is_place { self.load(value) } else { value };
        let known = &self.build.graph[value];
        if known.flags.contains(Flags::NONUNIFORM) || matches!(known.kind, Kind::Constant(_) | Kind::Undefined) {
            return value;
        }
        self.build.numbered(Kind::Copy, &[value], known.ty, known.flags | Flags::NONUNIFORM, Motion::Free)
    }

    /// What a variable holds, or its place if it is in memory.
    #[inline]
    pub(super) fn variable(&mut self, id: VarId) -> ValueId {
        self.walk.state.get(id).unwrap_or_else(|| self.unknown_variable(id))
    }

    #[inline(never)]
    fn unknown_variable(&mut self, id: VarId) -> ValueId {
        let variable = &self.module[id];
        if self.plan.variables[id].is_value() {
            self.build.undefined(variable.ty)
        } else if let Some(known) = self.build.known_variable(id) {
            known
        } else if self.module.never_changes(id) {
            // Whatever is read from the block inherits its scope, so one access lets all that it dominates move freely.
            let may_be_unbound =
                self.module.is_bound_block(id) && !variable.ty.is_array() && !self.plan.variables[id].is_always_read;
            self.build.variable(id, if may_be_unbound { Motion::Guarded } else { Motion::Free })
        } else if let Some(initializer) = variable.initializer.filter(|_| self.plan.variables[id].is_constant) {
            self.expr(initializer)
        } else {
            self.build.place(id)
        }
    }

    /// The place that `expr` names, even in a variable that never changes.
    pub(super) fn place(&mut self, expr: ExprId) -> ValueId {
        match self.module[expr].kind {
            // The opaque parameter of an inlined function stands for its argument.
            ExprKind::Variable(variable)
                if self.plan.variables[variable].is_value()
                    && self.module.types.has_opaque(self.module[variable].ty) =>
            {
                self.variable(variable)
            }
            ExprKind::Variable(variable) => self.build.place(variable),
            ExprKind::Element(base, index) => {
                let (base, index) = (self.place(base), self.index(base, index));
                self.build.element(base, index)
            }
            ExprKind::Member(base, index) => {
                let base = self.place(base);
                self.build.part(base, index)
            }
            _ => self.value_or_place(expr),
        }
    }

    #[inline(never)]
    pub(super) fn assign(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) -> Flow {
        let value = self.expr(value);
        if let (ExprKind::Variable(variable), None) = (&self.module[target].kind, mask) {
            self.write_variable(*variable, value);
        } else if let Some(root) = self.module.root_variable(target).filter(|&it| self.plan.variables[it].is_value()) {
            let mut path = SmallVec::<[Access; 4]>::new();
            self.collect_path(target, &mut path);
            let old = self.variable(root);
            let updated = self.update(old, &path, mask, value, self.module[target].flags);
            self.write_variable(root, updated);
        } else {
            let place = self.place(target);
            self.store(place, mask, value);
        }
        Flow::Continues
    }

    pub(super) fn write_variable(&mut self, variable: VarId, value: ValueId) {
        if !self.plan.variables[variable].is_value() {
            let place = self.build.place(variable);
            return self.store(place, None, value);
        }
        self.walk.state.set(variable, value);
        let declared = &self.module[variable];
        if !declared.name.is_empty() && declared.storage.is_local() {
            self.build.graph[value].namesake.get_or_insert(variable);
            if self.build.traces {
                self.note_holder(variable, value);
            }
        }
    }

    fn collect_path(&mut self, target: ExprId, path: &mut SmallVec<[Access; 4]>) {
        match self.module[target].kind {
            ExprKind::Member(base, index) => {
                self.collect_path(base, path);
                path.push(Access::Part(index));
            }
            ExprKind::Element(base, index) => {
                self.collect_path(base, path);
                let index = self.expr(index);
                path.push(
                    self.build.known_index(self.module.ty(base), index).map_or(Access::Lane(index), Access::Part),
                );
            }
            kind => debug_assert!(matches!(kind, ExprKind::Variable(_)), "a tracked place starts at a variable"),
        }
    }

    /// `old` with `value` stored at the end of `path`, in a place of the precision `declared`.
    fn update(
        &mut self,
        old: ValueId,
        path: &[Access],
        mask: Option<WriteMask>,
        value: ValueId,
        declared: Flags,
    ) -> ValueId {
        match (path, mask) {
            ([], None) => value,
            ([], Some(mask)) => self.build.overwrite(old, mask, value, declared),
            (&[Access::Part(index), ref rest @ ..], _) => {
                let part = self.build.part(old, index);
                let part = self.update(part, rest, mask, value, declared);
                self.build.replace_part(old, index, part, declared)
            }
            (&[Access::Lane(index), ..], _) => {
                let index = match self.build.ty(index).scalar() {
                    Scalar::I32 | Scalar::U32 => index,
                    _ => self.build.operation(Op::Convert, &[index], Scalar::I32.into(), Flags::empty()),
                };
                let (ty, flags) = (self.build.ty(old), self.build.precision_holding(&[old, value], declared));
                self.build.operation(Op::VectorInsert, &[old, value, index], ty, flags)
            }
        }
    }
}
