//! Arrays, structs and vectors as wholes: tables of constants, copies part by part, and gathered lanes.

use std::mem::{replace, take};

use glsl_dialect::feature;
use glsl_ir::edit::{Temporaries, is_cheap, with_operands};
use glsl_ir::{
    Constant, ExprId, ExprKind, ExprList, Flags, Function, FunctionId, Length, LoopHints, Mode, Name, Op, Qualifiers,
    StmtKind, Storage, Swizzle, Type, VarId, Variable, WriteMask,
};
use smallvec::SmallVec;

use super::{Context, Legalizer};
use crate::glsl::trees::{any_node, are_alike, decorations, mentions, operands_of};

/// The most scalars that are copied one part at a time.
const MAX_SPLIT_COMPONENTS: u32 = 1 << 16;

impl Legalizer<'_> {
    /// Whether `ty` can be neither constructed nor assigned: it has an array whose length is a specialization constant,
    /// or any array where arrays are no values. And glslang constructs no array of cooperative matrices.
    pub(super) fn must_split(&self, ty: Type) -> bool {
        self.module.types.has_open_length(ty)
            || ty.is_aggregate() && !self.has(&feature::ARRAY_VALUES) && self.has_array(ty)
            || ty.is_aggregate()
                && self.module.modes.has(Mode::VulkanMemoryModel)
                && self.module.types.holds(ty, Type::is_cooperative)
    }

    fn has_array(&self, ty: Type) -> bool {
        ty.is_array() || self.module.types.members(ty).iter().any(|member| self.has_array(member.ty))
    }

    /// Gives `function` an `out` parameter in place of a result that has a specialized length, which no caller could assign.
    pub(super) fn return_through_parameter(&mut self, function: FunctionId) {
        let Function { result, result_flags, .. } = self.module[function];
        if !self.module.types.has_open_length(result) {
            return;
        }
        let mut parameter = Variable::new(self.module.add_name("result"), result, Storage::OutParameter);
        parameter.decorations.flags = result_flags;
        let parameter = self.module.variables.add(parameter);
        self.result_parameters.insert(function, parameter);
        let function = &mut self.module.functions[function];
        function.parameters.push(parameter);
        (function.result, function.result_flags) = (Type::VOID, Flags::empty());
    }

    /// The `arguments` of a call of such a function, and after them the variable that was to take its `result`.
    pub(super) fn with_result_argument(
        &mut self,
        arguments: ExprList,
        parameter: VarId,
        result: Option<VarId>,
    ) -> ExprList {
        let result = match result {
            Some(result) => self.module.variable(result),
            None => self.temporary(self.module[parameter].ty, self.module[parameter].decorations.flags),
        };
        let arguments = [&self.module[arguments], &[result]].concat();
        self.module.add_list(&arguments)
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
        let ExprKind::Constant(constant) = self.module[base].kind else { return base };
        if !ty.is_aggregate() {
            return base;
        }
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
        let ty = self.module.ty(target);
        if let Some((_, Length::Specialized(length))) = self.module.types.array(ty) {
            return self.store_in_loop(target, value, length);
        }
        let count = self.module.types.part_count(ty).expect("valid IR copies no array without a size");
        for at in 0..count {
            let part = match self.module[value].kind {
                ExprKind::Construct(parts) => self.module[parts][at as usize],
                _ => self.module.part(value, at),
            };
            let place = self.module.part(target, at);
            self.store_part(place, part);
        }
    }

    fn store_part(&mut self, place: ExprId, part: ExprId) {
        if self.must_split(self.module.ty(place)) {
            self.store_parts(place, part);
        } else {
            self.emit(StmtKind::assign(place, part));
        }
    }

    /// `for (int i = 0; i < length; i++) target[i] = value[i];`
    fn store_in_loop(&mut self, target: ExprId, value: ExprId, length: VarId) {
        let length = self.module.variable(length);
        let ty = self.module.ty(length);
        let index = self.temporary(ty, Flags::empty());
        let [zero, one] = [0.0, 1.0].map(|number| self.module.constant(Constant::number(ty, number)));
        self.emit(StmtKind::assign(index, zero));

        let outer = take(&mut self.output);
        let is_done = self.module.operation(Op::LessEqual, &[length, index]);
        self.emit(StmtKind::branch(is_done, vec![StmtKind::Break.at(self.span)], Vec::new()));
        // A constant of such a type holds one element, which stands for all.
        let source_index = if self.module.as_constant(value).is_some() { zero } else { index };
        let (place, part) = (self.module.element(target, index), self.module.element(value, source_index));
        self.store_part(place, part);
        let body = replace(&mut self.output, outer);

        let next = self.module.operation(Op::Add, &[index, one]);
        let continuing = vec![StmtKind::assign(index, next).at(self.span)];
        self.emit(StmtKind::Loop { body, continuing, break_if: None, hints: LoopHints::default() });
    }

    /// The vector that `expr` takes lanes of, and which. A whole value is its own lanes.
    fn lanes_of(&self, expr: ExprId) -> (ExprId, Swizzle) {
        match self.module[expr].kind {
            ExprKind::Swizzle(base, lanes) => (base, lanes),
            _ => (expr, Swizzle::new(0..self.module.ty(expr).rows())),
        }
    }

    /// The vector of `parts`, in which neighbouring lanes of one vector are one swizzle. The IR holds it in the
    /// precision `declared`.
    pub(super) fn gather(&mut self, parts: &[ExprId], declared: Flags) -> ExprId {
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
        let ty = self.module.ty(parts[0]).with_size(size);
        let vector = self.module.construct(ty, &merged);
        match self.module[vector].kind {
            kind @ ExprKind::Construct(_) if merged.len() > 1 => self.module.add_expr(kind, ty, declared.precision()),
            _ => vector,
        }
    }

    /// Narrows `v = vec4(v.xy, a, v.w)` to `v.z = a`.
    pub(super) fn changed_lanes(
        &mut self,
        target: ExprId,
        mask: Option<WriteMask>,
        value: ExprId,
    ) -> (Option<WriteMask>, ExprId) {
        let ExprKind::Construct(parts) = self.module[value].kind else { return (mask, value) };
        if mask.is_some() || !self.module.ty(value).is_vector() {
            return (mask, value);
        }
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
        (Some(WriteMask(written)), self.gather(&changed, self.module[value].flags))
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
