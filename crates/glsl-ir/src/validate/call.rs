//! Checks calls of functions and of intrinsics, and that no function calls itself.

use smallvec::SmallVec;

use super::{Checked, Validator};
use crate::{
    Argument, Constant, Effects, ExprId, ExprKind, ExprList, FunctionId, ImageClass, Intrinsic, Scalar, Stage, Storage,
    Type, VarId,
};

impl Validator<'_> {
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

    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: ExprList, result: Option<VarId>) -> Checked {
        let (name, arguments) = (intrinsic.name(), self.list(arguments)?);
        stage_of(intrinsic).map_or(Ok(()), |stage| self.only_in(1 << stage as u32, name))?;
        arguments.iter().try_for_each(|&argument| self.root(argument).map(drop))?;
        let mut call = Call { validator: self, intrinsic, rest: arguments, generic: None };
        intrinsic.arguments().iter().try_for_each(|&rule| call.argument(rule))?;
        ensure!(call.rest.is_empty(), "`{name}` has too many arguments");
        if intrinsic == Intrinsic::InvocationBallot {
            call.generic = Some(Scalar::U64.into());
        }
        self.result(result, intrinsic.yields().and_then(|rule| call.type_of(rule)).unwrap_or(Type::VOID))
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

/// The one stage that has an intrinsic, if not all do.
fn stage_of(intrinsic: Intrinsic) -> Option<Stage> {
    match intrinsic {
        Intrinsic::Demote | Intrinsic::IsHelperInvocation => Some(Stage::Fragment),
        Intrinsic::EndPrimitive | Intrinsic::EndStreamPrimitive => Some(Stage::Geometry),
        _ if intrinsic.effects().contains(Effects::EMITS) => Some(Stage::Geometry),
        _ => intrinsic.arguments().contains(&Argument::Interpolant).then_some(Stage::Fragment),
    }
}

/// Matches the arguments of an intrinsic, each checked on its own, against its row.
struct Call<'a> {
    validator: &'a Validator<'a>,
    intrinsic: Intrinsic,
    rest: &'a [ExprId],
    /// The row's `T`, once an argument has settled it.
    generic: Option<Type>,
}

impl Call<'_> {
    fn next(&mut self) -> Checked<ExprId> {
        self.rest.split_off_first().copied().ok_or_else(|| fault!("`{}` has too few arguments", self.intrinsic.name()))
    }

    fn next_of(&mut self, wanted: Type) -> Checked {
        let found = self.validator.module.ty(self.next()?);
        self.validator.expect("an argument", found, wanted)
    }

    fn type_of(&self, rule: Argument) -> Option<Type> {
        match rule {
            Argument::Value => self.generic,
            Argument::Color => self.generic.map(|ty| ty.with_size(4)),
            Argument::Bool => Some(Type::BOOL),
            Argument::Int => Some(Type::INT),
            Argument::Uint => Some(Type::UINT),
            Argument::Vec2 => Some(Type::VEC2),
            Argument::Ballot => Some(Type::vector(Scalar::U32, 4)),
            Argument::Memory | Argument::Interpolant | Argument::RuntimeArray | Argument::Texel | Argument::Format => {
                None
            }
        }
    }

    fn argument(&mut self, rule: Argument) -> Checked {
        if let Some(wanted) = self.type_of(rule) {
            return self.next_of(wanted);
        }
        let (module, argument) = (self.validator.module, self.next()?);
        let ty = module.ty(argument);
        let storage = match module[module.path_root(argument)].kind {
            ExprKind::Variable(variable) => Some(module[variable].storage),
            kind => matches!(kind, ExprKind::Deref(_)).then_some(Storage::Buffer),
        };
        self.generic = Some(if ty == Type::ATOMIC_COUNTER { Type::UINT } else { ty });
        let (fits, wanted) = match rule {
            Argument::Memory if ty == Type::ATOMIC_COUNTER => return Ok(()),
            Argument::Memory => {
                let is_number = ty.is_scalar() && ty != Type::BOOL;
                (
                    is_number && matches!(storage, Some(Storage::Buffer | Storage::Shared)),
                    "a number in shared memory or a buffer",
                )
            }
            Argument::Interpolant => {
                (ty.has_lanes() && ty.is_float() && storage == Some(Storage::Input), "floats in an input")
            }
            Argument::RuntimeArray => {
                (self.validator.is_unsized(ty) && storage == Some(Storage::Buffer), "an unsized array in a buffer")
            }
            Argument::Texel => (self.texel(ty)?, "a storage image"),
            Argument::Format => {
                let index = module.as_constant(argument).filter(|_| ty == Type::UINT).and_then(Constant::as_index);
                let are_values = std::mem::take(&mut self.rest).iter().all(|&value| module.ty(value).is_numeric());
                (
                    are_values && index.is_some_and(|at| (at as usize) < module.strings.len()),
                    "a string's index, and numbers",
                )
            }
            _ => (ty.has_lanes(), "a scalar or a vector"),
        };
        ensure!(fits, "`{}` needs {wanted}", self.intrinsic.name());
        if rule == Argument::Memory { self.validator.writable(argument) } else { Ok(()) }
    }

    /// Whether `ty` is a storage image; if so, checks the arguments that name a texel of it.
    fn texel(&mut self, ty: Type) -> Checked<bool> {
        let Some(image) = ty.as_image().filter(|image| image.class == ImageClass::Storage) else { return Ok(false) };
        self.generic = Some(image.scalar.into());
        self.next_of(Type::vector(Scalar::I32, image.coordinates()))?;
        if image.multisampled {
            self.next_of(Type::INT)?;
        }
        Ok(true)
    }
}
