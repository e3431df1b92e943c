//! What one statement reads and writes: its uses and definitions.
//!
//! Only what the statement names is covered. What a callee does to globals, and an intrinsic's
//! [`Effects`](crate::Effects) on memory as a whole, are not.

use crate::library::Takes;
use crate::spirv::SpirvPassing;
use crate::{ExprId, ExprKind, Intrinsic, Module, StmtKind, Storage, StorageTraits, Type, VarId, WriteMask};

/// What a function or an intrinsic does with one argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// Takes its value.
    Value,
    /// Reads a place, so a copy of its value will not do.
    ReadPlace,
    /// Reads and writes a place: an `inout` argument, or the memory of an atomic.
    UpdatedPlace,
    /// Writes a whole local, and does not read it.
    Out,
}

impl Passing {
    /// How the argument of a parameter with this storage is passed.
    #[inline]
    pub fn to_parameter(storage: Storage) -> Self {
        debug_assert!(storage.is_local() && storage != Storage::Local, "it is a parameter");
        if !storage.has(StorageTraits::WRITTEN_BACK) {
            Self::Value
        } else if storage == Storage::OutParameter {
            Self::Out
        } else {
            Self::UpdatedPlace
        }
    }

    /// How the argument at `position`, of type `ty`, is passed to an intrinsic. A SPIR-V instruction has
    /// its own say, which [`arguments`] heeds.
    pub fn to_intrinsic(intrinsic: Intrinsic, position: usize, ty: Type) -> Self {
        match intrinsic.takes(position) {
            Takes::Value | Takes::Constant(_) | Takes::String | Takes::Ordering | Takes::Declared => Self::Value,
            // An atomic counter is a handle: what it names is written, and the variable that holds it is not.
            Takes::Memory if ty.is_opaque() => Self::ReadPlace,
            Takes::Memory | Takes::Stored | Takes::Place | Takes::InOut | Takes::Payload(_) => Self::UpdatedPlace,
            Takes::Interpolant | Takes::RuntimeArray | Takes::Loaded | Takes::Object => Self::ReadPlace,
            Takes::Out => Self::Out,
        }
    }

    fn to_instruction(module: &Module, arguments: &[ExprId], position: usize) -> Self {
        let instruction = module.spirv_instruction(arguments[0]).expect("valid IR names an instruction");
        let passing = position.checked_sub(1).and_then(|at| instruction.parameters().nth(at));
        if !matches!(passing, Some((SpirvPassing::Reference, _))) {
            Self::Value
        } else if module.storage_of(arguments[position]).is_some_and(Storage::is_read_only) {
            Self::ReadPlace
        } else {
            Self::UpdatedPlace
        }
    }

    /// Whether the argument must stay a place.
    #[inline]
    pub fn is_place(self) -> bool {
        self != Self::Value
    }

    /// Whether what the argument holds before the call matters.
    #[inline]
    pub fn reads(self) -> bool {
        self != Self::Out
    }

    /// Whether the call may change what the argument holds.
    #[inline]
    pub fn writes(self) -> bool {
        matches!(self, Self::UpdatedPlace | Self::Out)
    }
}

/// One thing that a statement does to variables or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Evaluates a tree, and so reads each variable in it.
    Read(ExprId),
    /// Stores. The indices that lead to the place are reads of their own.
    Write(Write),
}

/// A store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    /// `None` for memory behind a reference.
    pub variable: Option<VarId>,
    /// How much of it is written.
    pub extent: Extent,
}

/// How much of a variable a store writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// All of it, which kills its old value.
    Whole,
    /// Some lanes of a variable that is a vector.
    Lanes(WriteMask),
    /// This place inside it, or some lanes of that.
    Part(ExprId),
}

impl Write {
    #[inline]
    fn to_place(module: &Module, place: ExprId, mask: Option<WriteMask>) -> Self {
        match module[place].kind {
            ExprKind::Variable(id) => Self { variable: Some(id), extent: mask.map_or(Extent::Whole, Extent::Lanes) },
            _ => Self { variable: module.root_variable(place), extent: Extent::Part(place) },
        }
    }
}

impl StmtKind {
    /// The local that takes the result of a call or an intrinsic.
    #[inline]
    pub fn result(&self) -> Option<VarId> {
        match *self {
            Self::Call { result, .. } | Self::Intrinsic { result, .. } => result,
            _ => None,
        }
    }

    /// The local that takes the result of a call or an intrinsic.
    #[inline]
    pub fn result_mut(&mut self) -> Option<&mut VarId> {
        match self {
            Self::Call { result, .. } | Self::Intrinsic { result, .. } => result.as_mut(),
            _ => None,
        }
    }
}

/// The arguments of a call or an intrinsic, each with how it is passed. Other statements have none.
#[inline]
pub fn arguments<'a>(module: &'a Module, statement: &'a StmtKind) -> impl Iterator<Item = (ExprId, Passing)> {
    let list = match *statement {
        StmtKind::Call { arguments, .. } | StmtKind::Intrinsic { arguments, .. } => &module[arguments],
        _ => &[],
    };
    let passing = move |position: usize, argument: ExprId| match *statement {
        StmtKind::Call { function, .. } => Passing::to_parameter(module[module[function].parameters[position]].storage),
        StmtKind::Intrinsic { intrinsic: Intrinsic::SpirvInstruction, .. } => {
            Passing::to_instruction(module, list, position)
        }
        StmtKind::Intrinsic { intrinsic, .. } => Passing::to_intrinsic(intrinsic, position, module.ty(argument)),
        _ => unreachable!("only calls and intrinsics have arguments"),
    };
    list.iter().enumerate().map(move |(position, &argument)| (argument, passing(position, argument)))
}

/// Calls `visit` on each read of a statement, and then on each write, as they happen. Its blocks are left out.
///
/// A loop's one read is its `break_if`, which happens after its blocks.
#[inline]
pub fn visit_accesses(module: &Module, statement: &StmtKind, mut visit: impl FnMut(Access)) {
    match *statement {
        StmtKind::Assign { target, value, .. } => {
            visit(Access::Read(value));
            visit_indices(module, target, |index| visit(Access::Read(index)));
        }
        StmtKind::Call { .. } | StmtKind::Intrinsic { .. } => {
            let mut writes_argument = false;
            for (argument, passing) in arguments(module, statement) {
                writes_argument |= passing.writes();
                if passing.reads() {
                    visit(Access::Read(argument));
                }
            }
            if !writes_argument && statement.result().is_none() {
                return;
            }
        }
        _ => return module.visit_roots(statement, |root| visit(Access::Read(root))),
    }
    visit_writes(module, statement, |write| visit(Access::Write(write)));
}

/// Calls `visit` on each write of a statement. Its blocks are left out.
#[inline]
pub fn visit_writes(module: &Module, statement: &StmtKind, mut visit: impl FnMut(Write)) {
    match *statement {
        StmtKind::Assign { target, mask, .. } => visit(Write::to_place(module, target, mask)),
        StmtKind::Call { result, .. } | StmtKind::Intrinsic { result, .. } => {
            for (argument, passing) in arguments(module, statement) {
                if passing.writes() {
                    visit(Write::to_place(module, argument, None));
                }
            }
            if result.is_some() {
                visit(Write { variable: result, extent: Extent::Whole });
            }
        }
        _ => {}
    }
}

/// Calls `visit` on each variable that a statement writes, in whole or in part. Its blocks are left out.
#[inline]
pub fn visit_written_variables(module: &Module, statement: &StmtKind, mut visit: impl FnMut(VarId)) {
    visit_writes(module, statement, |write| write.variable.into_iter().for_each(&mut visit));
}

/// Calls `visit` on each mention of a variable in a tree.
#[inline]
pub fn visit_variables(module: &Module, root: ExprId, mut visit: impl FnMut(VarId)) {
    module.visit_tree(root, &mut |node| {
        if let ExprKind::Variable(variable) = module[node].kind {
            visit(variable);
        }
    });
}

/// Calls `visit` on the trees that are evaluated to find `place`: its indices, and the reference at its root.
#[inline]
fn visit_indices(module: &Module, mut place: ExprId, mut visit: impl FnMut(ExprId)) {
    loop {
        place = match module[place].kind {
            ExprKind::Member(base, _) => base,
            ExprKind::Element(base, index) => {
                visit(index);
                base
            }
            ExprKind::Deref(reference) => return visit(reference),
            _ => return,
        };
    }
}
