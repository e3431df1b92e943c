//! Expressions and assignments.

use glsl_ir::edit::access_qualifiers;
use glsl_ir::{Expr, ExprId, ExprKind, Flags, Op, Role, Scalar, VarId, WriteMask};
use smallvec::SmallVec;

use super::{Flow, Simplifier};
use crate::build::Motion;
use crate::graph::{Kind, ValueId, Values};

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
        let value = self.value_or_place(expr);
        let value = if self.build.graph[value].is_place { self.load(value) } else { value };
        self.known_equal(value).unwrap_or(value)
    }

    pub(super) fn exprs(&mut self, exprs: &[ExprId]) -> Values {
        exprs.iter().map(|&expr| self.expr(expr)).collect()
    }

    /// Leaves a place unloaded, so that only the part that is asked for is read.
    fn value_or_place(&mut self, expr: ExprId) -> ValueId {
        let module = self.module;
        let Expr { kind, ty, flags, .. } = &module[expr];
        let (ty, own_flags) = (*ty, *flags - Flags::NONUNIFORM);
        let value = match kind {
            ExprKind::Constant(id) => return self.build.leaf(Kind::Constant(*id), ty, Flags::empty()),
            ExprKind::Variable(variable) => self.variable(*variable),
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
                self.build.numbered(Kind::Deref(qualifiers), &[reference], ty, own_flags, Motion::Free)
            }
            ExprKind::Construct(parts) => {
                let parts = self.exprs(&module[*parts]);
                self.build.compose(ty, &parts, own_flags)
            }
            ExprKind::Operation(op, operands) => {
                let operands = self.exprs(operands);
                match operands[..] {
                    [condition, then, otherwise] if *op == Op::Csel && self.build.ty(condition).is_scalar() => {
                        self.select(condition, [then, otherwise], own_flags)
                    }
                    _ => self.build.operation(*op, &operands, ty, own_flags),
                }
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
        };
        if flags.contains(Flags::NONUNIFORM) && ty.is_opaque() { self.nonuniform(value) } else { value }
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
    pub(super) fn variable(&mut self, id: VarId) -> ValueId {
        let variable = &self.module[id];
        if self.plan.variables[id].is_value() {
            self.walk.state.get(id).unwrap_or_else(|| self.build.undefined(variable.ty))
        } else if self.module.never_changes(id) {
            // Whatever is read from the block inherits its scope, so one access lets all that it dominates move freely.
            let may_be_unbound =
                self.module.is_bound_block(id) && !variable.ty.is_array() && !self.plan.variables[id].is_always_read;
            let motion = if may_be_unbound { Motion::Guarded } else { Motion::Free };
            self.build.numbered(Kind::Variable(id), &[], variable.ty, variable.decorations.flags.precision(), motion)
        } else if let Some(initializer) = variable.initializer.filter(|_| self.plan.variables[id].is_constant) {
            self.expr(initializer)
        } else {
            self.variable_place(id)
        }
    }

    pub(super) fn variable_place(&mut self, id: VarId) -> ValueId {
        let variable = &self.module[id];
        self.build.leaf(Kind::Place(id), variable.ty, variable.decorations.flags.precision())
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
            ExprKind::Variable(variable) => self.variable_place(variable),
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
        match self.module.root_variable(target).filter(|&root| self.plan.variables[root].is_value()) {
            Some(variable) => {
                let mut path = SmallVec::<[Access; 4]>::new();
                self.collect_path(target, &mut path);
                let updated = if path.is_empty() && mask.is_none() {
                    value
                } else {
                    let old = self.variable(variable);
                    self.update(old, &path, mask, value, self.module[target].flags)
                };
                self.write_variable(variable, updated);
            }
            None => {
                let place = self.place(target);
                self.store(place, mask, value);
            }
        }
        Flow::Continues
    }

    pub(super) fn write_variable(&mut self, variable: VarId, value: ValueId) {
        if !self.plan.variables[variable].is_value() {
            let place = self.variable_place(variable);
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
