//! Checks that a module is valid IR, so that all other code can just index and match. It never panics, whatever the
//! module holds, and takes time in proportion to the module's size.
//!
//! Declarations:
//! - Every id, name and list belongs to the module.
//! - A vector has at most four components, a matrix is made of floats, and a fixed length is at least one. A
//!   specialized length is a global integer specialization constant. No struct holds itself or a block, or has
//!   changed its size inside another type. A reference points to a block. Types nest at most [`MAX_TYPE_DEPTH`] deep.
//! - Each variable is declared once, as a global, a parameter or a local, with a storage that fits. None is `void`.
//!   Only uniforms and `in` parameters hold opaque values, and only globals unsized arrays. Buffers and push
//!   constants are blocks.
//! - Only a private or uniform variable has an initializer, which is a constant of its type. Every specialization
//!   constant has one, of constants and earlier specialization constants.
//! - Nothing has two precisions, and a built-in has the type that GLSL gives it. What has a `component` fits its
//!   location from there on.
//! - Subroutines differ in name and index, and subroutine uniforms in name and locations. Each of those has a subroutine,
//!   and its selector is made of `uint`s, as its table says.
//! - The entry point is defined, and takes and gives nothing. A prototype has no body. No call is recursive.
//!
//! Expressions:
//! - Operands come before their users, and each node records a depth above theirs, up to
//!   [`MAX_EXPRESSION_DEPTH`](crate::MAX_EXPRESSION_DEPTH). Sharing does not make the trees much larger than the arena.
//! - A variable is a global or belongs to the function that mentions it.
//! - A constant has as many components as its type, each within its width, and is not opaque.
//! - An operation's operands fit its row of the [table](crate::ops). Indices, members, lanes and the parts of a
//!   construction fit their base, and a texture expression has the operands that its image needs.
//! - Each node has the type that follows from its operands.
//!
//! Statements:
//! - An assignment writes a place that may be written, with a value of its type. A mask has some but not all lanes
//!   of a vector.
//! - A condition is a `bool`, and a selector a scalar integer, with distinct labels and at most one default.
//! - `break` and `continue` have somewhere to go, no jump leaves a `continuing` block, nothing follows a jump, and
//!   `return` gives the function's type. Blocks nest at most [`MAX_NESTING`](crate::MAX_NESTING) deep.
//! - Arguments fit a function's parameters or an intrinsic's row. Those of `out` and `inout` parameters are distinct
//!   locals, and a result goes to a local of its type.
//!
//! Stages: the module's stage has each storage class, built-in and intrinsic that it uses, as their tables say. Only a
//! stage with fragments discards, and only one with quads takes derivatives. A mode of another stage means nothing.

/// A [`Fault`] with this message.
macro_rules! fault {
    ($($message:tt)*) => { $crate::validate::Fault::new(format_args!($($message)*)) };
}

/// Returns a [`Fault`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::out_of_line(move || fault!($($message)*)));
        }
    };
}

mod call;
mod declaration;
mod expression;
mod statement;
mod subroutine;
mod texture;

use std::fmt;

pub use self::declaration::check_parameters;
pub use self::expression::parts_fit;
pub use self::texture::texture_type;
use crate::{FunctionId, Id, Module, SideTable, Span, StructId, Type, VarId};

/// How deep arrays and structs may nest in valid IR.
pub const MAX_TYPE_DEPTH: u32 = 128;

/// Checking stops after this many errors.
const MAX_ERRORS: usize = 32;

/// How many inner nodes the trees may have for each node of the arena and each root, counting a shared one each time.
const MAX_SHARING: usize = 64;

/// One way in which a module is not valid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong.
    pub message: String,
    /// The statement or declaration that holds it.
    pub span: Span,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// Checks a module. The errors are at least one, and at most one for each statement or declaration.
pub fn validate(module: &Module) -> Result<(), Vec<Error>> {
    let mut validator = Validator {
        module,
        errors: Vec::new(),
        claims: module.variables.side_table(Claim { owner: Owner::NOBODY, ty: Type::VOID }),
        depths: module.types.struct_ids().map(|_| None).collect(),
        referenced: Vec::new(),
        scope: Owner::MODULE,
        allowance: module.exprs.len().saturating_mul(MAX_SHARING),
        calls: Vec::new(),
    };
    validator.declarations();
    // Code is checked against the declarations, which must be sound for that.
    if validator.errors.is_empty() {
        module.functions.ids().for_each(|id| validator.body(id));
        validator.recursion();
    }
    if validator.errors.is_empty() { Ok(()) } else { Err(validator.errors) }
}

/// In debug builds, panics if the pass that has just run has left `module` invalid.
#[inline]
#[track_caller]
pub fn debug_validate(module: &Module, pass: &str) {
    debug_assert_eq!(validate(module), Ok(()), "the IR is invalid after {pass}");
}

/// An [`Error`] that has no place yet. It is one word, so that a result stays in a register.
struct Fault(Box<Error>);

impl Fault {
    #[cold]
    fn new(message: fmt::Arguments<'_>) -> Self {
        Self(Box::new(Error { message: message.to_string(), span: Span::default() }))
    }
}

type Checked<T = ()> = Result<T, Fault>;

/// Who declares a variable. It is a number, since each mention of a variable compares it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Owner(u32);

impl Owner {
    const NOBODY: Self = Self(0);
    const MODULE: Self = Self(1);

    fn function(id: FunctionId) -> Self {
        Self(2 + id.index() as u32)
    }
}

/// All that a mention of a variable is checked against.
#[derive(Clone, Copy)]
struct Claim {
    owner: Owner,
    ty: Type,
}

struct Validator<'m> {
    module: &'m Module,
    errors: Vec<Error>,
    claims: SideTable<VarId, Claim>,
    /// The depth of each struct that has been checked.
    depths: SideTable<StructId, Option<u32>>,
    /// Blocks that references name, which are checked later so that chains of them need no recursion.
    referenced: Vec<StructId>,
    /// Whose code is being checked.
    scope: Owner,
    /// How many more inner nodes of expressions may be visited.
    allowance: usize,
    /// Caller, callee and place of every call, sorted by caller.
    calls: Vec<(FunctionId, FunctionId, Span)>,
}

impl Validator<'_> {
    fn is_global(&self, id: VarId) -> bool {
        self.claims.get(id).is_some_and(|claim| claim.owner == Owner::MODULE)
    }

    #[inline]
    fn report(&mut self, result: Checked, span: Span) {
        if let Err(fault) = result {
            self.add_error(fault, span);
        }
    }

    #[cold]
    fn add_error(&mut self, Fault(error): Fault, span: Span) {
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(Error { span, ..*error });
        }
    }

    /// Both types must have been checked.
    #[inline]
    fn expect(&self, what: &str, found: Type, wanted: Type) -> Checked {
        if found == wanted { Ok(()) } else { Err(self.mismatch(what, found, wanted)) }
    }

    #[cold]
    fn mismatch(&self, what: &str, found: Type, wanted: Type) -> Fault {
        fault!("{what} is `{}`, not `{}`", self.type_name(found), self.type_name(wanted))
    }

    #[cold]
    fn type_name(&self, ty: Type) -> String {
        self.module.type_name(ty).escape_debug().to_string()
    }
}
