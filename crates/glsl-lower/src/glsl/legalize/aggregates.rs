//! Arrays, structs and vectors as wholes: tables of constants, copies part by part, and gathered lanes.

use glsl_ir::edit::{Temporaries, is_cheap, with_operands};
use glsl_ir::{ExprId, ExprKind, Flags, Name, Op, Qualifiers, StmtKind, Storage, Swizzle, Type, Variable, WriteMask};
use smallvec::SmallVec;

use super::{Context, Legalizer};
use crate::glsl::features::Feature;
use crate::glsl::trees::{any_node, are_alike, decorations, mentions, operands_of};

/// The most scalars that are copied one part at a time.
const MAX_SPLIT_COMPONENTS: u32 = 1 << 16;

impl Legalizer<'_> {
    /// Whether `ty` can be neither constructed nor assigned, as arrays cannot before 1.20 and ES 3.00.
    pub(super) fn must_split(&self, ty: Type) -> bool {
        let members = self.module.types.members(ty);
        ty.is_aggregate()
            && !self.has(Feature::GLSL_120)
            && (ty.is_array() || members.iter().any(|member| self.must_split(member.ty)))
    }

    /// A driver may size such an array by the indices that it sees, and then refuses to copy it whole.
    fn is_built_in_array(&self, expr: ExprId) -> bool {
        self.module.ty(expr).is_array() && decorations(self.module, expr).is_some_and(|each| each.built_in.is_some())
    }

    /// Turns the initializers that need an array constructor into assignments.
    pub(super) fn assign_initial_arrays(&mut self) {
        for id in self.module.globals.clone() {
            if self.module[id].storage == Storage::Private
                && self.must_split(self.module[id].ty)
                && let Some(value) = self.module.variables[id].initializer.take()
            {
                let target = self.module.variable(id);
                self.store(target, value);
            }
        }
    }

    /// `value`, in a temporary if it cannot be constructed where it is used.
    pub(super) fn materialize(&mut self, value: ExprId) -> ExprId {
        let is_built = matches!(self.module[value].kind, ExprKind::Constant(_) | ExprKind::Construct(_));
        if is_built && self.must_split(self.module.ty(value)) { self.save(value) } else { value }
    }

    /// `base`, as a `const` global if it is a constant array or struct. `flags` are those of the part that is read.
    pub(super) fn table(&mut self, base: ExprId, flags: Flags) -> ExprId {
        let ty = self.module.ty(base);
        let (ExprKind::Constant(constant), true) = (self.module[base].kind, ty.is_aggregate()) else { return base };
        let flags = if ty.is_array() { (flags | self.module[base].flags).precision() } else { Flags::empty() };
        let variable = *self.tables.entry((constant, flags)).or_insert_with(|| {
            let mut variable = Variable::new(Name::default(), ty, Storage::Private);
            variable.decorations.qualifiers = Qualifiers::READONLY;
            variable.decorations.flags = flags;
            self.module.add_global(Variable { initializer: Some(base), ..variable })
        });
        self.module.variable(variable)
    }

    /// Assigns `value` to `target`, both legal.
    pub(super) fn store(&mut self, target: ExprId, mut value: ExprId) {
        let ty = self.module.ty(target);
        if !(self.must_split(ty) || self.is_built_in_array(target) || self.is_built_in_array(value)) {
            return self.emit(StmtKind::assign(target, value));
        }
        if self.module.types.components(ty) > MAX_SPLIT_COMPONENTS {
            return self.refuse("a copy of so large an array");
        }
        if self.module.root_variable(target).is_some_and(|root| mentions(self.module, value, root)) {
            value = self.save(value);
        }
        let target = self.with_fixed_indices(target);
        self.store_parts(target, value);
    }

    /// `place`, with a temporary for each index that reads part of a variable, which a store might change.
    pub(super) fn with_fixed_indices(&mut self, place: ExprId) -> ExprId {
        match self.module[place].kind {
            ExprKind::Member(base, _) => {
                let base = self.with_fixed_indices(base);
                with_operands(self.module, place, &[base])
            }
            ExprKind::Element(base, index) => {
                let reads_memory =
                    any_node(self.module, index, |kind| matches!(kind, ExprKind::Element(..) | ExprKind::Member(..)));
                let index = if reads_memory { self.save(index) } else { index };
                let base = self.with_fixed_indices(base);
                with_operands(self.module, place, &[base, index])
            }
            _ => place,
        }
    }

    fn store_parts(&mut self, target: ExprId, value: ExprId) {
        for at in 0..self.module.types.part_count(self.module.ty(target)).unwrap_or(0) {
            let part = match self.module[value].kind {
                ExprKind::Construct(parts) => self.module[parts][at as usize],
                _ => self.module.part(value, at),
            };
            let place = self.module.part(target, at);
            if self.must_split(self.module.ty(place)) {
                self.store_parts(place, part);
            } else {
                self.emit(StmtKind::assign(place, part));
            }
        }
    }

    /// The vector that `expr` takes lanes of, and which. A whole value is its own lanes.
    fn lanes_of(&self, expr: ExprId) -> (ExprId, Swizzle) {
        match self.module[expr].kind {
            ExprKind::Swizzle(base, lanes) => (base, lanes),
            _ => (expr, Swizzle::new(0..self.module.ty(expr).rows())),
        }
    }

    /// The vector of `parts`, in which neighbouring lanes of one vector are one swizzle.
    pub(super) fn gather(&mut self, parts: &[ExprId]) -> ExprId {
        let mut merged = SmallVec::<[ExprId; 4]>::new();
        for &part in parts {
            let (base, lanes) = self.lanes_of(part);
            match merged.last().map(|&last| self.lanes_of(last)) {
                Some((earlier, first)) if self.module.ty(base).is_vector() && are_alike(self.module, earlier, base) => {
                    merged.pop();
                    merged.push(self.module.swizzle(base, Swizzle::new(first.iter().chain(lanes.iter()).copied())));
                }
                _ => merged.push(part),
            }
        }
        let size = merged.iter().map(|&part| self.module.ty(part).rows()).sum();
        if merged.iter().all(|&part| self.module.ty(part).is_scalar() && are_alike(self.module, part, merged[0])) {
            return self.module.splat(merged[0], size);
        }
        self.module.construct(self.module.ty(parts[0]).with_size(size), &merged)
    }

    /// Narrows `v = vec4(v.xy, a, v.w)` to `v.z = a`.
    pub(super) fn changed_lanes(
        &mut self,
        target: ExprId,
        mask: Option<WriteMask>,
        value: ExprId,
    ) -> (Option<WriteMask>, ExprId) {
        let (None, ExprKind::Construct(parts), true) =
            (mask, self.module[value].kind, self.module.ty(value).is_vector())
        else {
            return (mask, value);
        };
        let (mut changed, mut written, mut first) = (SmallVec::<[ExprId; 4]>::new(), 0, 0);
        for &part in &self.module[parts] {
            let (base, lanes) = self.lanes_of(part);
            let count = lanes.len() as u8;
            if !(are_alike(self.module, base, target) && lanes.iter().copied().eq(first..first + count)) {
                changed.push(part);
                written |= ((1 << count) - 1) << first;
            }
            first += count;
        }
        if changed.is_empty() || changed.len() == parts.len() {
            return (mask, value);
        }
        (Some(WriteMask(written)), self.gather(&changed))
    }

    /// Writes `v = vector_insert(v, a, i)` as `v[i] = a`, if that is what the assignment is.
    pub(super) fn insert_in_place(&mut self, target: ExprId, value: ExprId, context: Context) -> bool {
        let Some([vector, component, index]) = operands_of(self.module, value, Op::VectorInsert) else { return false };
        if !is_cheap(self.module, target) || !are_alike(self.module, target, vector) {
            return false;
        }
        let (component, index) = (self.expr(component, context), self.index(index, context));
        let lane = self.module.element(target, index);
        self.store(lane, component);
        true
    }
}
