//! Globals, locals, parameters and constants.
//!
//! RenderDoc shows a local only below its `DebugDeclare` or `DebugValue`, and only within the scope that is in force
//! there. So each stands in the local's own scope, and a local that changes is in memory, where one declaration serves.

use glsl_ir::debug::{CallId, NamedConstant};
use glsl_ir::layout::Rules;
use glsl_ir::{Function, Name, Scalar, Span, Stmt, Storage, StorageTraits, Type, VarId, Variable};
use hashbrown::{HashMap, HashSet};

use super::{Debug, flag};
use crate::spirv::Writer;
use crate::spirv::code::{Id, Section};
use crate::spirv::operand::Operands;
use crate::spirv::types::Form;

/// A larger constant is not shown, since it would be written for that alone.
const MAX_CONSTANT_COMPONENTS: u32 = 1024;

#[derive(Clone, Copy)]
enum Local {
    Variable(VarId),
    Constant(NamedConstant),
}

#[derive(Default)]
pub(super) struct Locals {
    /// For the current function and each call that is inlined in it, what is still to be declared, the first last.
    pending: HashMap<Option<CallId>, Vec<(Span, Local)>>,
    /// The inlined calls that the walk has come to.
    entered: HashSet<Option<CallId>>,
    /// Each `DebugValue` of optimized code, with its value and the type that this had.
    values: Vec<(Id, Id, Id)>,
    /// Their variables and values.
    shown: HashSet<(VarId, Option<CallId>, Id)>,
}

impl Writer<'_> {
    /// Puts the source's variables in memory, to be declared as the walk passes them.
    pub(super) fn gather_locals(&mut self, function: &Function) {
        if self.source_debug().is_optimized {
            return;
        }
        let mut pending = HashMap::<_, Vec<_>>::from([(None, Vec::new())]);
        for &id in function.parameters.iter().chain(&function.locals) {
            let Variable { name, ty, span, .. } = self.module[id];
            if !name.is_empty() && !self.module.types.has_handle(ty) {
                self.variables.keep_in_memory(id);
                pending.entry(span.call).or_default().push((span, Local::Variable(id)));
            }
        }
        glsl_ir::visit_statements(&function.body, &mut |statement| _ = pending.entry(statement.span.call).or_default());
        for (&call, locals) in &mut pending {
            let subprogram = self.inlined_call(call).map_or(function.subprogram, |call| Some(call.callee));
            let constants = self.subprogram(subprogram).into_iter().flat_map(|subprogram| &subprogram.constants);
            locals.extend(constants.map(|&constant| (Span { call, ..constant.span }, Local::Constant(constant))));
            locals.sort_by_key(|(span, _)| span.start);
            locals.reverse();
        }
        self.state().locals.pending = pending;
    }

    /// Declares the locals that the source declares before the statement or in it, but not in its blocks.
    #[cold]
    pub(in crate::spirv) fn declare_locals_up_to(&mut self, statement: &Stmt) {
        // An inlined call has no statement of its own, so its first one stands for it.
        let mut span = statement.span;
        while let Some(call) = self.inlined_call(span.call)
            && self.state().locals.entered.insert(span.call)
        {
            span = call.site;
            self.declare_locals_before(span.end, span.call);
        }
        let (Span { start, end, call }, has_blocks) = (statement.span, statement.kind.blocks().next().is_some());
        self.declare_locals_before(if has_blocks { start } else { end }, call);
    }

    /// Declares the locals before an offset, in the current function or in a call that is inlined in it.
    pub(super) fn declare_locals_before(&mut self, offset: u32, call: Option<CallId>) {
        let here = self.span;
        while let Some(pending) = self.state().locals.pending.get_mut(&call)
            && let Some((span, local)) = pending.pop_if(|(span, _)| span.start < offset || span.is_none())
        {
            self.move_to(span);
            let (op, name, ty, location) = match local {
                Local::Variable(id) => {
                    (Debug::DebugDeclare, self.module[id].name, self.module[id].ty, self.address_of(id))
                }
                Local::Constant(constant) => {
                    (Debug::DebugValue, constant.name, self.module.ty(constant.value), self.shown_constant(constant))
                }
            };
            if let Some(location) = location {
                let declaration = self.locate_local(op, name, ty, location);
                self.code.keep(declaration);
            }
        }
        self.move_to(here);
    }

    /// Says where the local is that is declared at the current span.
    fn locate_local(&mut self, op: Debug, name: Name, ty: Type, location: Id) -> Id {
        let (span, owner) = (self.span, self.state().scopes.current);
        let (name, ty) = (self.code.string(&self.module[name]), self.describe_type(ty));
        let ([source, line, column], scope) = (self.declared_at(span), self.scope_at(span, owner));
        let mut operands =
            Operands::from_slice(operands![name, ty, source, line, column, scope, self.uint(flag::LOCAL)]);
        operands.extend(self.parameter_at(span, owner).map(|number| self.uint(number).into()));
        let local = self.describe(Debug::DebugLocalVariable, &operands);
        let as_it_is = self.describe(Debug::DebugExpression, &[]);
        self.annotation(op, operands![local, location, as_it_is])
    }

    /// Its value, unless that is large or would ask the device for a type that the code may not need.
    fn shown_constant(&mut self, constant: NamedConstant) -> Option<Id> {
        let (types, ty) = (&self.module.types, self.module.ty(constant.value));
        let needs_capability =
            |leaf: Type| !leaf.is_numeric() || leaf.scalar() != Scalar::Bool && leaf.scalar().width() != 32;
        let is_shown = types.components(ty) <= MAX_CONSTANT_COMPONENTS && !types.holds(ty, needs_capability);
        is_shown.then(|| self.value(constant.value))
    }

    /// Says that a variable of the source, which the optimizer has done away with, holds `value`.
    pub(super) fn show_value(&mut self, variable: VarId, call: Option<CallId>, value: Id) {
        let Variable { name, ty, span, .. } = self.module[variable];
        let is_in_block = self.code[value].place.is_in_function();
        if is_in_block
            && self.ty(ty) == self.code[value].ty
            && self.state().locals.shown.insert((variable, call, value))
        {
            self.move_to(Span { call, ..span });
            let shown = (self.locate_local(Debug::DebugValue, name, ty, value), value, self.code[value].ty);
            self.state().locals.values.push(shown);
        }
    }

    /// Keeps the `DebugValue` of each value that is written, unless that is a load which has been narrowed. Nor may it
    /// be all that keeps a block from being dropped.
    pub(super) fn keep_live_values(&mut self) {
        let mut has_code = vec![false; self.code.places()];
        self.code.live_in_functions().for_each(|id| has_code[self.code[id].place.0 as usize] = true);
        for (shown, value, ty) in std::mem::take(&mut self.state().locals.values) {
            let value = self.code.resolve(value);
            if self.code.is_live(value) && self.code[value].ty == ty && has_code[self.code[shown].place.0 as usize] {
                self.code.keep(shown);
            }
        }
    }

    /// Describes the globals that the module has, and unless it is optimized the source's constants.
    pub(super) fn describe_globals(&mut self) {
        let (module, mut seen) = (self.module, HashSet::new());
        for (id, variable) in module.globals.iter().map(|&id| (id, &module[id])) {
            let location = self.variables.get(id);
            if location == Id::NONE || !self.code.is_live(location) || self.code[location].place.is_in_function() {
                continue;
            }
            let name = if location == self.interface.gathered_outputs { "" } else { &module[variable.name] };
            let is_temporary = name.is_empty()
                && !variable.storage.has(StorageTraits::VARYING)
                && module.types.block(variable.ty).is_none();
            if !is_temporary && seen.insert((location, name)) {
                let ty = self.describe_type_of_global(variable, location);
                self.describe_global(name, ty, variable.span, location);
            }
        }
        let Some(debug) = module.debug.as_ref().filter(|_| !self.source_debug().is_optimized) else { return };
        for &constant in &debug.constants {
            if let Some(value) = self.shown_constant(constant) {
                let ty = self.describe_type(module.ty(constant.value));
                self.describe_global(&module[constant.name], ty, constant.span, value);
            }
        }
    }

    fn describe_type_of_global(&mut self, variable: &Variable, location: Id) -> Id {
        let (module, &Variable { ty, storage, .. }) = (self.module, variable);
        let block = module.types.block(ty);
        if storage.has(StorageTraits::VARYING) {
            let (_, pointee) = self.code.pointer_parts(self.code[location].ty);
            if let Some(described) = self.describe_built_in_block(pointee, block.map(|block| &module[block.name])) {
                return described;
            }
        }
        if variable.decorations.built_in.is_some_and(|built_in| built_in.is_narrow_mask(ty)) {
            return self.describe_type(Type::vector(Scalar::U32, 4));
        }
        let is_laid_out = storage != Storage::SpecConstant
            && matches!(self.class_and_form(variable).1, Form::Laid(_) | Form::BufferBlock(_));
        self.describe_type_in(ty, block.filter(|_| is_laid_out).map(|block| Rules::of_block(block, storage)))
    }

    fn describe_global(&mut self, name: &str, ty: Id, span: Span, location: Id) {
        let (name, [source, line, column]) = (self.code.string(name), self.declared_at(span));
        let operands =
            operands![name, ty, source, line, column, self.state().unit, name, location, self.uint(flag::DEFINITION)];
        self.annotate(Section::Globals, Debug::DebugGlobalVariable, operands);
    }
}
