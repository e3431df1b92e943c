//! The start and end of a function, inlining, the calls that stay, and intrinsics.

use glsl_ir::edit::{Passing, arguments};

use glsl_ir::{
    Effects, ExprId, FunctionId, Intrinsic, StmtKind, Storage, StorageTraits, Swizzle, Type, VarId, WriteMask,
};

use super::{Flow, Simplifier, Walked};
use crate::Transformations;
use crate::build::Motion;
use crate::graph::{Action, Graph, Kind, ValueId, Values, values_of};

impl Simplifier<'_> {
    pub(super) fn function(&mut self, id: FunctionId) -> Walked<()> {
        let module = self.module;
        self.build.span = module[id].span;
        self.build.pins_code = self.plan.functions[id].pins_code;
        self.declare_variables(id);
        let globals = if module.entry == Some(id) { &module.globals[..] } else { &[] };
        for &variable in globals.iter().chain(&module[id].parameters) {
            if self.plan.variables[variable].is_value() {
                self.initialize(variable);
            }
        }
        if self.statements(&module[id].body)? == Flow::Continues {
            self.move_to_end_of(id);
            self.store_results();
        }
        Ok(())
    }

    fn declare_variables(&mut self, id: FunctionId) {
        for &variable in self.module[id].parameters.iter().chain(&self.module[id].locals) {
            self.walk.state.declare(variable, self.depth + self.plan.variables[variable].home_depth);
        }
    }

    fn initialize(&mut self, id: VarId) {
        let variable = &self.module[id];
        let initial = if variable.storage == Storage::InParameter {
            Some(self.build.variable(id, Motion::Free))
        } else if variable.storage == Storage::InOutParameter {
            let place = self.build.place(id);
            Some(self.load(place))
        } else {
            variable.initializer.map(|initializer| self.expr(initializer))
        };
        if let Some(initial) = initial {
            self.walk.state.set(id, initial);
            if self.build.traces {
                self.note_holder(id, initial);
            }
        }
        if variable.storage == Storage::Output || variable.storage.has(StorageTraits::WRITTEN_BACK) {
            self.walk.results.push(id);
        }
    }

    #[inline(never)]
    pub(super) fn leave_function(&mut self, value: Option<ExprId>) -> Flow {
        let value = value.map(|value| self.expr(value));
        if self.inlining > 0 {
            // It is the last statement of the body.
            self.returned = value;
            return Flow::Continues;
        }
        self.store_results();
        if value.is_some() || self.build.region != Graph::ROOT {
            self.build.step(Action::Return(value));
        }
        Flow::Jumped
    }

    fn store_results(&mut self) {
        for at in 0..self.walk.results.len() {
            if let Some(value) = self.walk.state.get(self.walk.results[at]) {
                let place = self.build.place(self.walk.results[at]);
                self.store_defined(place, value);
            }
        }
    }

    /// GLSL has no value of a block, or of an array of them, so those are stored and merged part by part.
    pub(super) fn is_block(&self, ty: Type) -> bool {
        self.module.types.block(ty).is_some()
    }

    /// Stores the parts of `value` that are defined.
    fn store_defined(&mut self, place: ValueId, value: ValueId) {
        let (ty, kind) = (self.build.ty(value), self.build.kind(value));
        if ty.is_aggregate() && kind != Kind::Undefined && (kind == Kind::Compose || self.is_block(ty)) {
            for (place, part) in self.build.parts(place).into_iter().zip(self.build.parts(value)) {
                self.store_defined(place, part);
            }
        } else if self.build.options.free_operands && matches!(kind, Kind::Gather(_)) {
            let sources = self.build.graph[value].operands.iter().enumerate();
            let defined = sources.filter(|&(_, &source)| self.build.kind(source) != Kind::Undefined);
            let mask = WriteMask(defined.fold(0, |mask, (index, _)| mask | 1 << index));
            let value = self.build.swizzle(value, &Swizzle::new(mask.lanes()));
            self.store(place, (mask.count() < ty.rows()).then_some(mask), value);
        } else {
            self.store(place, None, value);
        }
    }

    #[inline(never)]
    pub(super) fn call(&mut self, function: FunctionId, call: &StmtKind) -> Walked {
        if !self.plan.functions[function].is_inlined {
            self.keep_call(function, call);
            return Ok(Flow::Continues);
        }
        let (caller, site) = (self.frame, self.build.span);
        self.enter(function, call)?;
        let flow = self.statements(&self.module[function].body);
        self.frame = caller;
        let flow = flow?;
        if self.build.traces {
            self.build.span = site;
        }
        self.inlining -= 1;
        self.depth -= 1;
        if flow == Flow::Continues {
            self.copy_back(function, call);
        }
        Ok(flow)
    }

    #[inline(never)]
    fn enter(&mut self, function: FunctionId, call: &StmtKind) -> Walked<()> {
        self.spend(self.module[function].locals.len())?;
        let values: Values = arguments(self.module, call).map(|(argument, _)| self.expr(argument)).collect();
        self.depth += 1;
        self.inlining += 1;
        self.returned = None;
        self.declare_variables(function);
        self.enter_frame(function);
        for (&parameter, value) in self.module[function].parameters.iter().zip(values) {
            if self.module[parameter].storage != Storage::OutParameter {
                self.write_variable(parameter, value);
            }
        }
        Ok(())
    }

    fn read_variable(&mut self, variable: VarId) -> ValueId {
        let value = self.variable(variable);
        if self.build.graph[value].is_place { self.load(value) } else { value }
    }

    #[inline(never)]
    fn copy_back(&mut self, function: FunctionId, call: &StmtKind) {
        let module = self.module;
        for (&parameter, (argument, passing)) in module[function].parameters.iter().zip(arguments(module, call)) {
            if passing.writes() {
                let local = module.root_variable(argument).expect("a written argument is a local");
                let value = self.read_variable(parameter);
                self.write_variable(local, value);
            }
        }
        let returned = self.returned.take();
        if let Some(result) = call.result() {
            let value = returned.unwrap_or_else(|| self.build.undefined(self.module[result].ty));
            self.write_variable(result, value);
        }
    }

    /// The operands of a call or an intrinsic that stays. A tracked local that is passed as a place goes through its
    /// own place in memory, which nothing else uses.
    fn pass_arguments(&mut self, call: &StmtKind) -> Values {
        let derives = matches!(*call, StmtKind::Call { function, .. } if self.plan.functions[function].derives);
        let mut operands = Values::new();
        for (argument, passing) in arguments(self.module, call) {
            if passing == Passing::Value {
                let value = self.expr(argument);
                if derives {
                    self.build.feed_derivative(value);
                }
                operands.push(value);
                continue;
            }
            operands.push(self.place(argument));
            if passing.reads()
                && let Some(local) = self.tracked_root(argument)
            {
                let (place, value) = (self.build.place(local), self.variable(local));
                if derives {
                    self.build.feed_derivative(value);
                }
                self.store(place, None, value);
            }
        }
        operands
    }

    /// Forgets what the places that `call` writes held, and loads the tracked locals among them again.
    fn reload_arguments(&mut self, call: &StmtKind, operands: &[ValueId]) {
        for ((argument, passing), &place) in arguments(self.module, call).zip(operands) {
            if !passing.writes() {
                continue;
            }
            self.forget(place);
            if let Some(local) = self.tracked_root(argument) {
                let place = self.build.place(local);
                let value = self.load(place);
                self.write_variable(local, value);
            }
        }
    }

    /// The variable that `place` is in, if the walk tracks its contents. An opaque one only stands for another.
    fn tracked_root(&self, place: ExprId) -> Option<VarId> {
        let root = self.module.root_variable(place)?;
        (self.plan.variables[root].is_value() && !self.module.types.has_opaque(self.module[root].ty)).then_some(root)
    }

    #[inline(never)]
    fn keep_call(&mut self, function: FunctionId, call: &StmtKind) {
        let (module, result) = (self.module, call.result());
        let values = self.pass_arguments(call);
        let known = self.walk.memory.recall_call(function, &values).filter(|&known| self.build.graph.is_visible(known));
        if let Some((result, known)) = result.zip(known) {
            return self.write_variable(result, known);
        }
        let ty = module[function].result;
        let value = (ty != Type::VOID).then(|| self.result(ty, module[function].result_flags));
        if let Some(value) = value.filter(|_| self.is_repeatable(function)) {
            self.walk.memory.remember_call(function, values_of(&values), value);
        }
        self.build.step(Action::Call { function, arguments: values_of(&values), result: value });
        if self.plan.functions[function].has_effects {
            self.walk.memory.forget_all();
        }
        self.reload_arguments(call, &values);
        if let Some((result, value)) = result.zip(value) {
            self.write_variable(result, value);
        }
    }

    /// Whether a second call with the same arguments does nothing but give the same result.
    fn is_repeatable(&self, function: FunctionId) -> bool {
        let (module, summary) = (self.module, &self.plan.functions[function]);
        self.build.options.allows(Transformations::NUMBER)
            && !(summary.has_effects || summary.may_vary)
            && module[function].parameters.iter().all(|&parameter| module[parameter].storage == Storage::InParameter)
    }

    fn result(&mut self, ty: Type, flags: glsl_ir::Flags) -> ValueId {
        self.build.unique(Kind::Result, &[], ty, flags.precision(), Motion::Anchored)
    }

    #[inline(never)]
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, call: &StmtKind) -> Flow {
        let (module, result) = (self.module, call.result());
        let values = self.pass_arguments(call);
        if intrinsic.is_pure() {
            if let Some(result) = result {
                let (ty, flags) = (module[result].ty, module[result].decorations.flags.precision());
                // What feeds an invariant output must round as the GPU does, and an intrinsic is not marked as feeding one.
                let may_round = ty.is_float() && values.iter().any(|&value| self.build.ty(value).is_float());
                let folded = if may_round && self.plan.has_invariant {
                    None
                } else {
                    self.build.fold_intrinsic(intrinsic, &values, ty)
                };
                let value = folded.unwrap_or_else(|| {
                    self.build.numbered(Kind::Intrinsic(intrinsic), &values, ty, flags, Motion::Free)
                });
                self.write_variable(result, value);
            }
            return Flow::Continues;
        }
        let value = result.map(|result| self.result(module[result].ty, module[result].decorations.flags));
        self.build.step(Action::Intrinsic { intrinsic, arguments: values_of(&values), result: value });
        if call.is_jump() {
            return Flow::Jumped;
        }

        if intrinsic.effects().intersects(Effects::ORDERS_MEMORY | Effects::EMITS | Effects::CHANGES_BUILT_INS) {
            self.walk.memory.forget_all();
        }
        self.reload_arguments(call, &values);
        if let Some(position) = intrinsic.loaded_from().filter(|_| !intrinsic.effects().contains(Effects::OBSERVABLE)) {
            // One without a result loads into its first argument.
            let loaded = value.unwrap_or_else(|| self.load(values[0]));
            self.count_shared_load(values[position]);
            self.observe_if_needed(values[position], loaded);
        }
        if let Some((result, value)) = result.zip(value) {
            self.write_variable(result, value);
        }
        Flow::Continues
    }
}
