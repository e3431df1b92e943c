//! Checks calls of functions and of intrinsics, and that no function calls itself.

use smallvec::SmallVec;

use super::{Checked, Fault, Validator};
use crate::library::{Bound, Takes};
use crate::{
    Constant, ExprId, ExprKind, ExprList, FunctionId, Intrinsic, Layout, Special, Storage, StorageTraits, Type, VarId,
};

/// How many arguments a message lists.
const MAX_NAMED_ARGUMENTS: usize = 16;

impl Validator<'_> {
    #[inline(never)]
    pub(super) fn call(&mut self, id: FunctionId, arguments: ExprList, result: Option<VarId>) -> Checked {
        let module = self.module;
        let function = module.functions.get(id).ok_or_else(|| fault!("a function belongs to another module"))?;
        let (wanted, found) = (function.parameters.len(), arguments.len());
        ensure!(wanted == found, "the function takes {wanted} arguments, not {found}");
        let mut written = SmallVec::<[VarId; 4]>::new();
        for (&parameter, &argument) in function.parameters.iter().zip(self.list(arguments)?) {
            let found = self.root(argument)?;
            self.expect("an argument", found, module[parameter].ty)?;
            match module[argument].kind {
                _ if module[parameter].storage == Storage::InParameter => {}
                ExprKind::Variable(local) if module[local].storage == Storage::Local => written.push(local),
                _ => return Err(fault!("an `out` or `inout` argument must be a whole local")),
            }
        }
        written.sort_unstable();
        ensure!(written.is_sorted_by(|first, second| first < second), "two `out` or `inout` arguments are one local");
        self.result(result, function.result)
    }

    fn result(&self, result: Option<VarId>, ty: Type) -> Checked {
        let Some(local) = result else { return Ok(()) };
        let wanted = self.in_scope(local)?;
        ensure!(self.module[local].storage == Storage::Local, "a result must go to a local");
        self.expect("the result", ty, wanted)
    }

    #[inline(never)]
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: ExprList, result: Option<VarId>) -> Checked {
        let (name, arguments) = (intrinsic.name(), self.list(arguments)?);
        self.only_in(intrinsic.stages(), name)?;
        let types = arguments.iter().map(|&argument| self.root(argument)).collect::<Checked<SmallVec<[Type; 6]>>>()?;
        let overload = intrinsic.overload(&types).ok_or_else(|| self.no_overload(intrinsic, &types))?;
        for (parameter, &argument) in overload.parameters.iter().zip(arguments) {
            self.intrinsic_argument(name, parameter.takes, argument)?;
        }
        let stated = result.filter(|_| intrinsic.states_result()).map(|local| self.in_scope(local)).transpose()?;
        let ty = stated.unwrap_or(overload.result);
        intrinsic.check(self.module, arguments, ty).map_err(|misuse| fault!("`{name}` {misuse}"))?;
        self.result(result, ty)
    }

    #[cold]
    fn no_overload(&self, intrinsic: Intrinsic, types: &[Type]) -> Fault {
        let found: Vec<_> = types.iter().take(MAX_NAMED_ARGUMENTS).map(|&ty| self.type_name(ty)).collect();
        fault!("`{}` does not take `({})`", intrinsic.name(), found.join(", "))
    }

    /// Checks what the type of an argument does not show.
    fn intrinsic_argument(&self, name: &str, takes: Takes, argument: ExprId) -> Checked {
        let module = self.module;
        let (ty, storage, constant) = (module.ty(argument), module.storage_of(argument), module.as_constant(argument));
        let index = constant.and_then(Constant::as_index);
        let is_in = |traits| storage.is_some_and(|storage| storage.has(traits));
        let (fits, wanted) = match takes {
            Takes::Value if ty.is_special(Special::Function) => (constant.is_some(), "the name of a function"),
            Takes::Value | Takes::Declared => return Ok(()),
            Takes::Ordering => (index.is_some(), "a constant scope and semantics"),
            Takes::Payload(kind) => (
                matches!(module[argument].kind, ExprKind::Variable(id) if kind.classes().contains(&module[id].storage)
                    && module[id].decorations.get(Layout::Location).is_some()),
                "a payload that has a location",
            ),
            Takes::Memory if ty == Type::ATOMIC_COUNTER => return Ok(()),
            Takes::Constant(Bound::Any) => (constant.is_some(), "a constant"),
            Takes::Constant(Bound::Specialized) => {
                (self.is_made_of(argument, &|id| module[id].storage == Storage::SpecConstant), "a constant")
            }
            Takes::Constant(Bound::Below(_)) => (index.is_some(), "a constant that is not negative"),
            Takes::Constant(Bound::PowerOfTwo) => (index.is_some_and(u32::is_power_of_two), "a constant power of two"),
            Takes::String => (index.is_some_and(|at| (at as usize) < module.strings.len()), "a string's index"),
            Takes::Out | Takes::InOut => (
                matches!(module[argument].kind, ExprKind::Variable(_)) && storage == Some(Storage::Local),
                "a whole local",
            ),
            Takes::Place | Takes::Object => (storage.is_some(), "a place"),
            Takes::Memory | Takes::Loaded | Takes::Stored => {
                (is_in(StorageTraits::SHARED), "a number in shared memory or a buffer")
            }
            Takes::Interpolant => (storage == Some(Storage::Input), "floats in an input"),
            Takes::RuntimeArray => {
                (self.is_unsized(ty) && is_in(StorageTraits::RUNTIME_ARRAYS), "an unsized array in a buffer")
            }
        };
        ensure!(fits, "`{name}` needs {wanted}");
        if matches!(takes, Takes::Memory | Takes::Stored | Takes::Place) { self.writable(argument) } else { Ok(()) }
    }

    /// Walks the calls depth first, with a stack of its own.
    pub(super) fn recursion(&mut self) {
        #[derive(Clone, Copy, PartialEq)]
        enum Visit {
            NotYet,
            Running,
            Done,
        }
        let calls = std::mem::take(&mut self.calls);
        let calls_of =
            |id| calls[calls.partition_point(|call| call.0 < id)..].iter().take_while(move |call| call.0 == id);
        let mut visits = self.module.functions.side_table(Visit::NotYet);
        let mut stack = Vec::new();
        for &(root, ..) in &calls {
            if visits[root] == Visit::NotYet {
                stack.push((root, calls_of(root)));
            }
            while let Some((caller, rest)) = stack.last_mut() {
                visits[*caller] = Visit::Running;
                match rest.next() {
                    Some(&(_, callee, span)) => match visits[callee] {
                        Visit::NotYet => stack.push((callee, calls_of(callee))),
                        Visit::Running => self.report(Err(fault!("this call is recursive")), span),
                        Visit::Done => {}
                    },
                    None => {
                        visits[*caller] = Visit::Done;
                        stack.pop();
                    }
                }
            }
        }
    }
}
