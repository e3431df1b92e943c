//! Reaches a built-in function that a name of the interface hides, through a function that is defined before that name.
//!
//! ```glsl
//! float sin_1(float t1) { return sin(t1); }
//! uniform float sin;
//! ```

use std::mem::{replace, take};

use glsl_ir::edit::{operands, with_operands};
use glsl_ir::library::Takes;
use glsl_ir::{
    ConstId, Expr, ExprId, ExprKind, ExprList, Flags, Function, FunctionId, ImageClass, Intrinsic, Name, Qualifiers,
    StmtKind, Storage, Type, VarId, Variable,
};
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::{Context, Legalizer};

/// The wrappers of one module.
#[derive(Default)]
pub(super) struct Wrappers {
    /// In the order in which they were first needed.
    pub functions: Vec<FunctionId>,
    known: HashMap<Signature, FunctionId>,
}

/// All that the text of a wrapper depends on.
#[derive(PartialEq, Eq, Hash)]
struct Signature {
    built_in: String,
    result: (Type, Flags),
    inputs: Vec<Input>,
}

#[derive(PartialEq, Eq, Hash)]
enum Input {
    Parameter(Type, Flags, Qualifiers),
    /// A texel offset or a cluster size must be constant, so such an operand stays in the wrapper.
    Constant(ConstId),
    /// `sampler2D(texture, sampler)` cannot be passed, so its parts are.
    Combination(Type),
}

/// A call that is being taken apart.
#[derive(Default)]
struct Call {
    inputs: Vec<Input>,
    arguments: Vec<ExprId>,
    parameters: Vec<VarId>,
}

impl Legalizer<'_> {
    /// A temporary with the value of `node`, an operation or a texture read with legal operands that calls `built_in`.
    pub(super) fn call_through_wrapper(&mut self, built_in: &str, node: ExprId) -> ExprId {
        let Expr { ty, flags, .. } = self.module[node];
        let mut call = Call::default();
        let value = self.on_parameters(node, &mut call);
        let result = self.module.add_temporary(self.function, ty, flags);
        self.call_wrapper(built_in, call, Some(result), |wrapper| {
            let value = wrapper.value(value, Context::default());
            wrapper.emit(StmtKind::Return(Some(value)));
        });
        self.module.variable(result)
    }

    /// Does what an intrinsic named `built_in` does with these legal arguments, or refuses if they cannot be passed on.
    pub(super) fn run_through_wrapper(
        &mut self,
        built_in: &str,
        intrinsic: Intrinsic,
        arguments: ExprList,
        result: Option<VarId>,
    ) {
        let mut call = Call::default();
        let mut inner = SmallVec::<[ExprId; 8]>::from_slice(&self.module[arguments]);
        for (position, argument) in inner.iter_mut().enumerate() {
            let Expr { kind, ty, flags, .. } = self.module[*argument];
            match (intrinsic.takes(position), kind) {
                (Takes::Value | Takes::Constant(_), ExprKind::Constant(constant)) => {
                    call.inputs.push(Input::Constant(constant))
                }
                // An image's format, or a place in memory, does not survive being a parameter.
                (Takes::Value, _) if !ty.is_opaque() => *argument = self.pass(*argument, flags.precision(), &mut call),
                _ => return self.refuse(&format!("a call of `{built_in}`, which a name of the interface hides")),
            }
        }
        let arguments = self.module.add_list(&inner);
        self.call_wrapper(built_in, call, result, |wrapper| {
            let (ty, flags) = wrapper.type_and_flags(result);
            let result = result.map(|_| wrapper.module.add_temporary(wrapper.function, ty, flags));
            wrapper.emit(StmtKind::Intrinsic { intrinsic, arguments, result });
            if let Some(result) = result {
                let value = wrapper.module.variable(result);
                wrapper.emit(StmtKind::Return(Some(value)));
            }
        });
    }

    /// `node`, with a new parameter for each operand that can be passed.
    fn on_parameters(&mut self, node: ExprId, call: &mut Call) -> ExprId {
        let is_texture = matches!(self.module[node].kind, ExprKind::Texture(_));
        let mut inner = operands(self.module, node);
        for operand in &mut inner {
            let Expr { kind, ty, flags, .. } = self.module[*operand];
            match kind {
                ExprKind::Constant(constant) if is_texture => call.inputs.push(Input::Constant(constant)),
                ExprKind::Construct(_) if ty.is_opaque() => {
                    call.inputs.push(Input::Combination(ty));
                    *operand = self.on_parameters(*operand, call);
                }
                _ => {
                    // A constant has no precision of its own.
                    let has_precision = !flags.precision().is_empty();
                    let precision = if has_precision { flags } else { self.module[node].flags }.precision();
                    *operand = self.pass(*operand, precision, call);
                }
            }
        }
        with_operands(self.module, node, &inner)
    }

    /// Adds `argument` to the call, and gives the parameter that it becomes.
    fn pass(&mut self, argument: ExprId, precision: Flags, call: &mut Call) -> ExprId {
        let ty = self.module.ty(argument);
        let mut parameter = Variable::new(Name::default(), ty, Storage::InParameter);
        parameter.decorations.flags = precision;
        // A storage image is only asked for its size here, and a parameter may drop none of its memory qualifiers.
        if ty.as_image().is_some_and(|image| image.class == ImageClass::Storage) {
            let image = self.module.root_variable(argument).expect("an image is part of a variable");
            let own = self.module[image].decorations.qualifiers & Qualifiers::MEMORY;
            parameter.decorations.qualifiers = own | Qualifiers::READONLY | Qualifiers::WRITEONLY;
        }
        call.inputs.push(Input::Parameter(ty, precision, parameter.decorations.qualifiers));
        let parameter = self.module.variables.add(parameter);
        call.parameters.push(parameter);
        call.arguments.push(argument);
        self.module.variable(parameter)
    }

    fn type_and_flags(&self, result: Option<VarId>) -> (Type, Flags) {
        result.map_or((Type::VOID, Flags::empty()), |id| (self.module[id].ty, self.module[id].decorations.flags))
    }

    /// Emits the call. If no wrapper fits it yet, `emit_body` fills a new one.
    fn call_wrapper(&mut self, built_in: &str, call: Call, result: Option<VarId>, emit_body: impl FnOnce(&mut Self)) {
        let (ty, flags) = self.type_and_flags(result);
        let signature = Signature { built_in: built_in.to_owned(), result: (ty, flags), inputs: call.inputs };
        let function = match self.wrappers.known.get(&signature) {
            Some(&function) => function,
            None => {
                let function = Function::new(self.module.add_name(built_in), ty);
                let function = Function { parameters: call.parameters, result_flags: flags.precision(), ..function };
                let function = self.define_wrapper(function, emit_body);
                self.wrappers.known.insert(signature, function);
                function
            }
        };
        let arguments = self.module.add_list(&call.arguments);
        self.emit(StmtKind::Call { function, arguments, result });
    }

    fn define_wrapper(&mut self, function: Function, emit_body: impl FnOnce(&mut Self)) -> FunctionId {
        let function = self.module.functions.add(function);
        self.wrappers.functions.push(function);

        let caller = replace(&mut self.function, function);
        let (output, narrowed, hidden) = (take(&mut self.output), take(&mut self.narrowed), take(&mut self.hidden));
        emit_body(self);
        self.module.functions[function].body = replace(&mut self.output, output);
        (self.function, self.narrowed, self.hidden) = (caller, narrowed, hidden);
        function
    }
}
