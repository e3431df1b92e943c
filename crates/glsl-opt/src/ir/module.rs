//! A shader's IR as a whole, and its functions.

use glsl_syntax::SourceMap;

use super::{FunctionId, Type, VarId};
use crate::{Code, Diagnostic, Error, ErrorKind, Stage};

/// The IR of one shader.
///
/// An id or a [`Type`] means something only to the module that gave it, and to later clones of that; optimizing and
/// lowering end its meaning too. As with an index into another vector, a method may panic on any other.
#[derive(Clone, Debug)]
pub struct Module {
    /// For this project's own tools. It may change in any release.
    #[doc(hidden)]
    pub internal: glsl_ir::Module,
}

/// What is declared of a function. [`Module::body`] gives what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Function {
    /// Its name, which overloads share.
    pub name: String,
    /// Its parameters, in order.
    pub parameters: Vec<VarId>,
    /// Its other variables.
    pub locals: Vec<VarId>,
    /// The type of its result.
    pub result: Type,
    /// False for a prototype, which only IR text can hold.
    pub is_defined: bool,
}

/// # The whole, and its functions
impl Module {
    /// A shader with nothing in it.
    pub fn new(stage: Stage) -> Self {
        Self { internal: glsl_ir::Module::new(stage.internal()) }
    }

    /// Its stage.
    pub fn stage(&self) -> Stage {
        self.internal.stage.public()
    }

    /// Checks every rule of the IR. The IR of a [`Shader`](crate::Shader) always passes.
    ///
    /// # Errors
    /// With a diagnostic for each of the first statements or declarations that break one.
    pub fn validate(&self) -> Result<(), Error> {
        self.validate_in(&SourceMap::default())
    }

    pub(crate) fn validate_in(&self, sources: &SourceMap) -> Result<(), Error> {
        glsl_ir::validate::validate(&self.internal).map_err(|errors| {
            let located =
                errors.into_iter().map(|error| Diagnostic::at(Code::Invalid, error.span, error.message, sources));
            Error::new(ErrorKind::Invalid, located.collect())
        })
    }

    /// The function that runs first: `main`.
    pub fn entry(&self) -> Option<FunctionId> {
        self.internal.entry
    }

    /// Chooses the function that runs first. It takes and gives nothing.
    pub fn set_entry(&mut self, function: FunctionId) {
        self.internal.entry = Some(function);
    }

    /// The functions that the entry point reaches, or all if there is none. Each comes after those that it calls.
    pub fn functions(&self) -> Vec<FunctionId> {
        self.internal.callees_first()
    }

    /// What is declared of a function.
    pub fn function(&self, function: FunctionId) -> Function {
        let glsl_ir::Function { name, ref parameters, ref locals, result, is_defined, .. } = self.internal[function];
        let (name, result) = (self.internal[name].into(), Type(result));
        Function { name, parameters: parameters.clone(), locals: locals.clone(), result, is_defined }
    }

    /// Declares a function that does nothing yet. [`Module::add_local`] gives it parameters.
    pub fn add_function(&mut self, name: &str, result: Type) -> FunctionId {
        let name = self.internal.add_name(name);
        self.internal.functions.add(glsl_ir::Function::new(name, result.0))
    }

    /// The formats of `debugPrintfEXT`, whose first argument is a constant index into them.
    pub fn strings(&self) -> &[String] {
        &self.internal.strings
    }
}
