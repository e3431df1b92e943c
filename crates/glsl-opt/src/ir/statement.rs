//! Statements: everything that has an effect, and structured control flow.

use glsl_ir::{LoopHints, Stmt, StmtKind, WriteMask};

use super::{ExprId, FunctionId, Hint, Intrinsic, Module, VarId};

/// A piece of a shader's source, which [`Shader::locate`](crate::Shader::locate) finds. The default is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span(pub(crate) glsl_ir::Span);

/// A statement. A [`StatementKind`] converts to one that has no span and no hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statement {
    /// What it does.
    pub kind: StatementKind,
    /// Where it came from.
    pub span: Span,
    /// Whether to flatten a branch or unroll a loop.
    pub hint: Option<Hint>,
    /// The other attributes of a loop, which go wherever the statement does.
    loop_hints: LoopHints,
}

impl From<StatementKind> for Statement {
    fn from(kind: StatementKind) -> Self {
        Self { kind, span: Span::default(), hint: None, loop_hints: LoopHints::default() }
    }
}

/// What a statement does. Nothing follows a jump in its block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatementKind {
    /// Evaluates `value` and the indices in `target`, and then stores.
    Assign {
        /// A place.
        target: ExprId,
        /// Which lanes of a vector are written, with bit 0 for `x`: some but not all. Without a mask, all of the target is.
        mask: Option<u8>,
        /// Of the target's type, or with a mask one component for each of its lanes.
        value: ExprId,
    },
    /// Runs one of two blocks.
    If {
        /// A `bool`.
        condition: ExprId,
        /// Runs if it is true.
        then: Vec<Statement>,
        /// Runs if it is false.
        otherwise: Vec<Statement>,
    },
    /// Runs `body` and `continuing` in turn until something leaves.
    Loop {
        /// Runs first.
        body: Vec<Statement>,
        /// Runs after the body's end or a `Continue`. No jump leaves it.
        continuing: Vec<Statement>,
        /// A `bool`, evaluated after `continuing`, that ends the loop if it is true.
        break_if: Option<ExprId>,
    },
    /// Enters the case that has the selector's value, else the default case, else none.
    Switch {
        /// A scalar integer.
        selector: ExprId,
        /// The cases, in the order of falling through.
        cases: Vec<Case>,
    },
    /// Leaves the innermost loop or switch.
    Break,
    /// Goes to the `continuing` block of the innermost loop.
    Continue,
    /// Leaves the function. One with a result that reaches its end instead returns an undefined value.
    Return(Option<ExprId>),
    /// `discard`: ends the invocation and drops its fragment. A driver may also take it to mean `demote`.
    Discard,
    /// `terminateInvocation`: ends the invocation and drops its fragment.
    Terminate,
    /// Calls a function; never recursively.
    Call {
        /// The function.
        function: FunctionId,
        /// One for each parameter, of its type. Those of `out` and `inout` parameters are distinct whole locals.
        arguments: Vec<ExprId>,
        /// The local that takes the result.
        result: Option<VarId>,
    },
    /// A built-in that has effects, or that depends on more than the values of its arguments.
    Intrinsic {
        /// Which.
        intrinsic: Intrinsic,
        /// As in GLSL. What an atomic changes or an interpolation reads, and the array of `length`, is a place.
        arguments: Vec<ExprId>,
        /// The local that takes the result.
        result: Option<VarId>,
    },
}

/// One entry of a `switch`. Control that reaches the end of its body falls into the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The [bits](super::Constant::bits) of the values that lead here.
    pub labels: Vec<u64>,
    /// Whether all values without a label lead here.
    pub is_default: bool,
    /// What runs.
    pub body: Vec<Statement>,
}

/// # Statements
impl Module {
    /// A copy of a function's statements.
    pub fn body(&self, function: FunctionId) -> Vec<Statement> {
        self.describe_block(&self.internal[function].body)
    }

    /// Replaces a function's statements. [`Module::validate`] checks them.
    pub fn set_body(&mut self, function: FunctionId, body: Vec<Statement>) {
        self.internal.functions[function].body = self.internal_block(body);
    }

    fn describe_block(&self, block: &[Stmt]) -> Vec<Statement> {
        block.iter().map(|statement| self.describe_statement(statement)).collect()
    }

    fn describe_statement(&self, statement: &Stmt) -> Statement {
        use StatementKind::*;
        let kind = match statement.kind {
            StmtKind::Assign { target, mask, value } => Assign { target, mask: mask.map(|mask| mask.0), value },
            StmtKind::If { condition, ref then, ref otherwise, .. } => {
                If { condition, then: self.describe_block(then), otherwise: self.describe_block(otherwise) }
            }
            StmtKind::Loop { ref body, ref continuing, break_if, .. } => {
                Loop { body: self.describe_block(body), continuing: self.describe_block(continuing), break_if }
            }
            StmtKind::Switch { selector, ref cases, .. } => {
                let cases = cases.iter().map(|case| Case {
                    labels: case.labels.to_vec(),
                    is_default: case.is_default,
                    body: self.describe_block(&case.body),
                });
                Switch { selector, cases: cases.collect() }
            }
            StmtKind::Break => Break,
            StmtKind::Continue => Continue,
            StmtKind::Return(value) => Return(value),
            StmtKind::Discard => Discard,
            StmtKind::Intrinsic { intrinsic: glsl_ir::Intrinsic::Terminate, .. } => Terminate,
            StmtKind::Call { function, arguments, result } => {
                Call { function, arguments: self.internal[arguments].to_vec(), result }
            }
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                Intrinsic { intrinsic: intrinsic.public(), arguments: self.internal[arguments].to_vec(), result }
            }
        };
        let (hint, loop_hints) = match statement.kind {
            StmtKind::If { hint, .. } | StmtKind::Switch { hint, .. } => (hint, LoopHints::default()),
            StmtKind::Loop { mut hints, .. } => (hints.unrolling.take(), hints),
            _ => Default::default(),
        };
        Statement { kind, span: Span(statement.span), hint: hint.map(glsl_ir::Hint::public), loop_hints }
    }

    fn internal_block(&mut self, block: Vec<Statement>) -> Vec<Stmt> {
        block.into_iter().map(|statement| self.internal_statement(statement)).collect()
    }

    fn internal_statement(&mut self, Statement { kind, span, hint, loop_hints: mut hints }: Statement) -> Stmt {
        use StmtKind::*;
        let hint = hint.map(Hint::internal);
        let kind = match kind {
            StatementKind::Assign { target, mask, value } => Assign { target, mask: mask.map(WriteMask), value },
            StatementKind::If { condition, then, otherwise } => {
                If { condition, then: self.internal_block(then), otherwise: self.internal_block(otherwise), hint }
            }
            StatementKind::Loop { body, continuing, break_if } => {
                hints.unrolling = hint;
                Loop { body: self.internal_block(body), continuing: self.internal_block(continuing), break_if, hints }
            }
            StatementKind::Switch { selector, cases } => {
                let cases = cases.into_iter().map(|case| glsl_ir::Case {
                    labels: case.labels.into(),
                    is_default: case.is_default,
                    body: self.internal_block(case.body),
                });
                Switch { selector, cases: cases.collect(), hint }
            }
            StatementKind::Break => Break,
            StatementKind::Continue => Continue,
            StatementKind::Return(value) => Return(value),
            StatementKind::Discard => Discard,
            StatementKind::Terminate => StmtKind::keyword(glsl_ir::Intrinsic::Terminate),
            StatementKind::Call { function, arguments, result } => {
                Call { function, arguments: self.internal.add_list(&arguments), result }
            }
            StatementKind::Intrinsic { intrinsic, arguments, result } => {
                Intrinsic { intrinsic: intrinsic.internal(), arguments: self.internal.add_list(&arguments), result }
            }
        };
        kind.at(span.0)
    }
}
