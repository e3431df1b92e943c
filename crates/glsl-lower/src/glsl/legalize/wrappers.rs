//! Reaches a built-in function that a name of the interface hides, through a function that is defined before that name.
//!
//! ```glsl
//! float sin_1(float t1) { return sin(t1); }
//! uniform float sin;
//! ```

use std::mem::{replace, take};

use glsl_ir::edit::{operands, with_operands};
use glsl_ir::{
    ConstId, Expr, ExprId, ExprKind, Flags, Function, FunctionId, Name, StmtKind, Storage, Type, VarId, Variable,
};
use hashbrown::HashMap;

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
    Parameter(Type, Flags),
    /// A texel offset must be constant, so the constants of a texture function stay in the wrapper.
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
        let signature = Signature { built_in: built_in.to_owned(), result: (ty, flags), inputs: call.inputs };
        let function = match self.wrappers.known.get(&signature) {
            Some(&function) => function,
            None => {
                let function = self.define_wrapper(built_in, call.parameters, value);
                self.wrappers.known.insert(signature, function);
                function
            }
        };
        let result = self.module.add_temporary(self.function, ty, flags);
        let arguments = self.module.add_list(&call.arguments);
        self.emit(StmtKind::Call { function, arguments, result: Some(result) });
        self.module.variable(result)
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
                    let mut parameter = Variable::new(Name::default(), ty, Storage::InParameter);
                    parameter.decorations.flags = precision;
                    let parameter = self.module.variables.add(parameter);
                    call.inputs.push(Input::Parameter(ty, precision));
                    call.parameters.push(parameter);
                    call.arguments.push(replace(operand, self.module.variable(parameter)));
                }
            }
        }
        with_operands(self.module, node, &inner)
    }

    fn define_wrapper(&mut self, built_in: &str, parameters: Vec<VarId>, value: ExprId) -> FunctionId {
        let function = Function::new(self.module.add_name(built_in), self.module.ty(value));
        let result_flags = self.module[value].flags.precision();
        let function = self.module.functions.add(Function { parameters, result_flags, ..function });
        self.wrappers.functions.push(function);

        let caller = replace(&mut self.function, function);
        let (output, narrowed, hidden) = (take(&mut self.output), take(&mut self.narrowed), take(&mut self.hidden));
        let value = self.value(value, Context::default());
        self.emit(StmtKind::Return(Some(value)));
        self.module.functions[function].body = replace(&mut self.output, output);
        (self.function, self.narrowed, self.hidden) = (caller, narrowed, hidden);
        function
    }
}
