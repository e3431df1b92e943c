//! Statements: everything that has an effect, and structured control flow.

use smallvec::SmallVec;

use crate::debug::CallId;
use crate::{Effects, ExprId, ExprList, FunctionId, Hint, Intrinsic, LoopHints, VarId};

/// How deep blocks may nest in valid IR. The front end accepts less, which leaves room for passes.
pub const MAX_NESTING: usize = 384;

/// A range of bytes in the front end's map of sources. The default is no place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
    /// In a module with [debug information](crate::debug), the inlined call that made this copy of the source.
    pub call: Option<CallId>,
}

impl Span {
    /// The bytes from `start` up to `end`.
    #[inline]
    pub const fn new(start: u32, end: u32) -> Self {
        Self { start, end, call: None }
    }

    /// Whether it is no place.
    pub fn is_none(self) -> bool {
        self.end == 0
    }
}

/// The lanes of a vector that an assignment writes: bit 0 is `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WriteMask(pub u8);

impl WriteMask {
    /// The lanes, in rising order.
    #[inline]
    pub fn lanes(self) -> impl Iterator<Item = u8> + Clone {
        (0..4).filter(move |lane| self.0 >> lane & 1 != 0)
    }

    /// How many lanes there are.
    #[inline]
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }
}

/// Statements that run in order. Nothing follows a jump in its block.
pub type Block = Vec<Stmt>;

/// One entry of a `switch`. Control that reaches the end of its body falls into the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Case {
    /// The values that lead here, as [`Component::bits`](crate::Component::bits) of the selector's type.
    pub labels: SmallVec<[u64; 2]>,
    /// Whether all values without a label lead here.
    pub is_default: bool,
    /// What runs.
    pub body: Block,
}

/// What a statement does.
#[derive(Clone, Debug, PartialEq)]
pub enum StmtKind {
    /// Evaluates `value` and the indices in `target`, and then stores.
    Assign {
        /// A place.
        target: ExprId,
        /// Which lanes of a vector are written: some but not all. Without a mask, all of the target is.
        mask: Option<WriteMask>,
        /// Of the target's type, or with a mask one component for each of its lanes.
        value: ExprId,
    },
    /// Runs one of two blocks.
    If {
        /// A `bool`.
        condition: ExprId,
        /// Runs if it is true.
        then: Block,
        /// Runs if it is false.
        otherwise: Block,
        /// Whether to flatten it.
        hint: Option<Hint>,
    },
    /// Runs `body` and `continuing` in turn until something leaves.
    Loop {
        /// A `while` or `for` loop's starts with `if (!condition) break`.
        body: Block,
        /// Runs after the body's end or a `continue`. No jump leaves it.
        continuing: Block,
        /// A `bool`, evaluated after `continuing`, that ends the loop if it is true.
        break_if: Option<ExprId>,
        /// Whether to unroll it, and what the source promises of it.
        hints: LoopHints,
    },
    /// Enters the case that has the selector's value, else the default case, else none.
    Switch {
        /// A scalar integer.
        selector: ExprId,
        /// The cases, in the order of falling through.
        cases: Vec<Case>,
        /// Whether to flatten it.
        hint: Option<Hint>,
    },
    /// Leaves the innermost loop or switch.
    Break,
    /// Goes to the `continuing` block of the innermost loop.
    Continue,
    /// Leaves the function. One with a result that reaches its end instead returns an undefined value.
    Return(Option<ExprId>),
    /// `discard`: ends the invocation and drops its fragment.
    Discard,

    /// Calls a function; never recursively.
    Call {
        /// The function.
        function: FunctionId,
        /// One for each parameter, of its type. That of an `out` or `inout` parameter is a whole
        /// [`Storage::Local`](crate::Storage::Local) variable that is no other `out` or `inout` argument of this call.
        arguments: ExprList,
        /// The local that takes the result.
        result: Option<VarId>,
    },
    /// A built-in that has effects, or that depends on more than the values of its arguments.
    Intrinsic {
        /// Which.
        intrinsic: Intrinsic,
        /// As its row says.
        arguments: ExprList,
        /// The local that takes the result.
        result: Option<VarId>,
    },
}

/// A statement, and the source that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Stmt {
    /// What it does.
    pub kind: StmtKind,
    /// Where it is.
    pub span: Span,
}

impl StmtKind {
    /// An assignment of the whole target.
    #[inline]
    pub fn assign(target: ExprId, value: ExprId) -> Self {
        Self::Assign { target, mask: None, value }
    }

    /// An `if` with no hint.
    pub fn branch(condition: ExprId, then: Block, otherwise: Block) -> Self {
        Self::If { condition, then, otherwise, hint: None }
    }

    /// An intrinsic that takes and gives nothing.
    pub fn keyword(intrinsic: Intrinsic) -> Self {
        Self::Intrinsic { intrinsic, arguments: ExprList::default(), result: None }
    }

    /// The statement at `span`.
    #[inline]
    pub fn at(self, span: Span) -> Stmt {
        Stmt { kind: self, span }
    }

    /// Whether it is a `break`, `continue`, `return` or the end of the invocation.
    #[inline]
    pub fn is_jump(&self) -> bool {
        matches!(self, Self::Break | Self::Continue | Self::Return(_)) || self.ends_invocation()
    }

    /// Whether it is `discard`, or an intrinsic that [ends the invocation](Effects::ENDS_INVOCATION).
    #[inline]
    pub fn ends_invocation(&self) -> bool {
        match self {
            Self::Intrinsic { intrinsic, .. } => intrinsic.effects().contains(Effects::ENDS_INVOCATION),
            other => matches!(other, Self::Discard),
        }
    }

    /// The blocks directly inside it, in order.
    #[inline]
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        let (pair, cases) = match self {
            Self::If { then, otherwise, .. } => (Some([then, otherwise]), &[][..]),
            Self::Loop { body, continuing, .. } => (Some([body, continuing]), &[][..]),
            Self::Switch { cases, .. } => (None, &cases[..]),
            _ => (None, &[][..]),
        };
        pair.into_iter().flatten().chain(cases.iter().map(|case| &case.body))
    }

    /// The blocks directly inside it, in order.
    #[inline]
    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        let (pair, cases) = match self {
            Self::If { then, otherwise, .. } => (Some([then, otherwise]), &mut [][..]),
            Self::Loop { body, continuing, .. } => (Some([body, continuing]), &mut [][..]),
            Self::Switch { cases, .. } => (None, &mut cases[..]),
            _ => (None, &mut [][..]),
        };
        pair.into_iter().flatten().chain(cases.iter_mut().map(|case| &mut case.body))
    }
}

/// Calls `visit` on each statement in and below `block`, outer ones first.
pub fn visit_statements<'a>(block: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for statement in block {
        visit(statement);
        match &statement.kind {
            StmtKind::If { then: first, otherwise: second, .. }
            | StmtKind::Loop { body: first, continuing: second, .. } => {
                visit_statements(first, visit);
                if !second.is_empty() {
                    visit_statements(second, visit);
                }
            }
            StmtKind::Switch { cases, .. } => cases.iter().for_each(|case| visit_statements(&case.body, visit)),
            _ => {}
        }
    }
}
