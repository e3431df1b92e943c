//! Functions, calls and returns.
//!
//! An `out` or `inout` parameter is a pointer, but both sides treat it as a value that is copied in and out.

use glsl_ir::{ExprId, FunctionId, Hint, Storage, Type, VarId};
use smallvec::SmallVec;
use spirv::{Decoration, FunctionControl, Op, StorageClass};

use super::Writer;
use super::code::{Id, Marks, Slot};
use super::globals::Target;
use super::operand::Operands;

/// The function that is being written.
pub(super) struct Frame {
    result: Type,
    first_block: Id,
    /// Each parameter that is a pointer but is held as a value, with its address and the value that it came with.
    outputs: Vec<(VarId, Id, Id)>,
}

impl Default for Frame {
    fn default() -> Self {
        Self { result: Type::VOID, first_block: Id::NONE, outputs: Vec::new() }
    }
}

impl Writer<'_> {
    pub(super) fn function(&mut self, id: FunctionId) {
        let function = &self.module[id];
        self.move_to(function.span);
        self.variables.place_locals(self.module, function);
        self.code.open_scope(Id::NONE);
        let parameters = self.declare_function(id);
        self.frame = Frame { result: function.result, first_block: self.begin_function_body(), outputs: Vec::new() };
        self.describe_function(id);
        for at in 0..self.interface.computed_in_functions.len() {
            let constant = self.interface.computed_in_functions[at];
            let value = self.derive_specialization_constant(constant);
            self.variables.define(constant, value);
        }
        for (&variable, parameter) in function.parameters.iter().zip(parameters) {
            self.receive(variable, parameter);
        }
        self.statements(&function.body);
        if self.is_reachable() {
            self.move_to_end_of(id);
            self.leave_function(None);
        }
        let end = self.code.new_block();
        self.code.state(end, Op::FunctionEnd, &[]);
        self.code.close_scope();
    }

    /// Writes the `OpFunction`, and gives its parameters.
    fn declare_function(&mut self, id: FunctionId) -> SmallVec<[Id; 4]> {
        let function = &self.module[id];
        let mut types = Operands::from_slice(operands![self.ty(function.result)]);
        for variable in function.parameters.iter().map(|&variable| &self.module[variable]) {
            if self.module.types.has_opaque(variable.ty) {
                self.refuse(format_args!("parameter of type `{}`", self.module.type_name(variable.ty)));
            }
            let ty = self.ty(variable.ty);
            let is_value = variable.storage == Storage::InParameter;
            types.push(if is_value { ty } else { self.pointer_type(StorageClass::Function, ty) }.into());
        }
        let (ty, place) = (self.code.global(Op::TypeFunction, Id::NONE, &types), self.code.new_block());
        let mut control = FunctionControl::NONE;
        control.set(FunctionControl::INLINE, function.hint == Some(Hint::Inline));
        control.set(FunctionControl::DONT_INLINE, function.hint == Some(Hint::DontInline));
        let own = self.code.define(place, Op::Function, types[0].id(), operands![control, ty]);
        self.code[own].marks = self.precision(function.result, function.result_flags);
        self.code.keep(own);
        self.functions[id] = own;
        if self.module.entry == Some(id) {
            self.name(Target::Whole(own), function.name);
        } else {
            self.name_local(own, function.name);
        }
        types[1..].iter().map(|ty| self.code.define(place, Op::FunctionParameter, ty.id(), &[])).collect()
    }

    fn receive(&mut self, id: VarId, parameter: Id) {
        let variable = &self.module[id];
        self.code.keep(parameter);
        if variable.storage == Storage::InParameter {
            self.code[parameter].marks = self.precision(variable.ty, variable.decorations.flags);
            self.name_local(parameter, variable.name);
            self.decorate_aliasing(parameter, variable, [Decoration::Aliased, Decoration::Restrict]);
            return self.assign_variable(id, parameter);
        }
        self.describe_own_variable(parameter, variable);
        if self.variables.address(id).is_some() {
            return self.variables.define_address(id, parameter);
        }
        let value = if variable.storage == Storage::InOutParameter { self.load_copy(id, parameter) } else { Id::NONE };
        self.variables.define(id, value);
        self.frame.outputs.push((id, parameter, value));
    }

    fn load_copy(&mut self, variable: VarId, address: Id) -> Id {
        let variable = &self.module[variable];
        self.compute(Op::Load, variable.ty, self.precision(variable.ty, variable.decorations.flags), operands![address])
    }

    pub(super) fn leave_function(&mut self, value: Option<ExprId>) {
        let value = value.map(|value| self.value(value));
        for at in 0..self.frame.outputs.len() {
            let (variable, address, received) = self.frame.outputs[at];
            let value = self.code.resolve(self.variables.get(variable));
            if value != received {
                self.code.effect(Op::Store, Id::NONE, operands![address, value]);
            }
        }
        if self.frame.result == Type::VOID {
            return self.end_block(Op::Return, &[]);
        }
        let value = value.unwrap_or_else(|| self.undefined(self.frame.result));
        self.end_block(Op::ReturnValue, operands![value]);
    }

    /// A new variable of the current function.
    pub(super) fn function_variable(&mut self, pointee: Id) -> Id {
        let ty = self.pointer_type(StorageClass::Function, pointee);
        let place = self.code[self.frame.first_block].place.slot(Slot::Head);
        self.code.define(place, Op::Variable, ty, operands![StorageClass::Function])
    }

    /// A new variable of the current function that is like `variable`.
    pub(super) fn variable_like(&mut self, variable: VarId) -> Id {
        let variable = &self.module[variable];
        let ty = self.ty(variable.ty);
        let address = self.function_variable(ty);
        self.describe_own_variable(address, variable);
        address
    }

    pub(super) fn call(&mut self, callee: FunctionId, arguments: &[ExprId], result: Option<VarId>) {
        let module = self.module;
        let mut operands = Operands::from_slice(operands![self.functions[callee]]);
        let mut copies = SmallVec::<[(VarId, Id); 4]>::new();
        for (&parameter, &argument) in module[callee].parameters.iter().zip(arguments) {
            let storage = module[parameter].storage;
            let operand = match module.root_variable(argument).filter(|_| storage != Storage::InParameter) {
                None => self.value(argument),
                Some(variable) => self.address_of(variable).unwrap_or_else(|| {
                    let address = self.variable_like(variable);
                    if storage == Storage::InOutParameter {
                        let value = self.local_value(variable);
                        self.code.effect(Op::Store, Id::NONE, operands![address, value]);
                    }
                    copies.push((variable, address));
                    address
                }),
            };
            operands.push(operand.into());
        }
        let ty = self.ty(module[callee].result);
        let value = self.code.effect(Op::FunctionCall, ty, &operands);
        self.code[value].marks = self.code[self.functions[callee]].marks & Marks::RELAXED;
        for (variable, address) in copies {
            let value = self.load_copy(variable, address);
            self.assign_variable(variable, value);
        }
        if let Some(result) = result {
            self.assign_variable(result, value);
        }
    }
}
