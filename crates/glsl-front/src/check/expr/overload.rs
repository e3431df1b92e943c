//! Chooses the function that a call means.

use glsl_ir::edit::Passing;
use glsl_ir::library::{self, Overload, Takes};
use glsl_ir::spirv::SpirvPassing;
use glsl_ir::{FunctionId, Scalar, Type};
use glsl_syntax::Diagnostic;
use glsl_syntax::ast::Name;
use smallvec::SmallVec;

use crate::check::advice::Wanted;
use crate::check::{Checked, Checker, Reported, feature};

/// The most signatures that a message lists.
const MAX_LISTED: usize = 12;

pub enum Callee {
    Own(FunctionId),
    BuiltIn(Overload),
}

/// How an argument reaches its parameter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
    /// A built-in works on the argument where it is.
    Place,
    /// The same, and only reads it.
    ReadPlace,
}

impl Checker<'_> {
    /// The type and direction of a callee's parameter.
    pub(super) fn parameter(&self, callee: &Callee, index: usize) -> (Type, Direction) {
        match callee {
            Callee::Own(function) if let Some(instruction) = self.functions.instruction(*function) => {
                let parameter = self.module.spirv[usize::from(instruction)].parameters().nth(index);
                let (passing, ty) = parameter.expect("the instruction has the function's parameters");
                (ty, if passing == SpirvPassing::Reference { Direction::Place } else { Direction::In })
            }
            Callee::Own(function) => {
                let parameter = &self.module[self.module[*function].parameters[index]];
                let direction = match Passing::to_parameter(parameter.storage) {
                    Passing::Out => Direction::Out,
                    Passing::UpdatedPlace => Direction::InOut,
                    Passing::Value | Passing::ReadPlace => Direction::In,
                };
                (parameter.ty, direction)
            }
            Callee::BuiltIn(overload) => {
                let parameter = overload.parameters[index];
                let direction = match parameter.takes {
                    Takes::Value
                    | Takes::Constant(_)
                    | Takes::String
                    | Takes::Ordering
                    | Takes::Payload(_)
                    | Takes::Declared => Direction::In,
                    Takes::Memory if parameter.ty == Type::ATOMIC_COUNTER => Direction::In,
                    Takes::Out => Direction::Out,
                    Takes::InOut => Direction::InOut,
                    Takes::Loaded | Takes::Object => Direction::ReadPlace,
                    Takes::Place | Takes::Memory | Takes::Stored | Takes::Interpolant | Takes::RuntimeArray => {
                        Direction::Place
                    }
                };
                (parameter.ty, direction)
            }
        }
    }

    #[inline(never)]
    pub(super) fn choose_callee(&mut self, name: Name, arguments: &[Type]) -> Checked<Callee> {
        if let Some(function) = self.find_function(name.symbol, arguments) {
            return Ok(Callee::Own(function));
        }
        let is_hidden =
            self.functions.named(name.symbol).next().is_some() && self.has(&feature::FUNCTIONS_HIDE_BUILT_INS);
        let built_in = self.built_in_function(name.symbol).filter(|_| !is_hidden);
        match built_in.and_then(|function| function.exact(&self.env.dialect(), &self.module.types, arguments)) {
            Some(overload) => Ok(Callee::BuiltIn(overload)),
            None => self.choose_by_conversions(name, built_in, arguments),
        }
    }

    #[inline(never)]
    fn choose_by_conversions(
        &mut self,
        name: Name,
        built_in: Option<library::Function>,
        arguments: &[Type],
    ) -> Checked<Callee> {
        let own = self.functions.named(name.symbol).filter(|&id| self.module[id].parameters.len() == arguments.len());
        let mut candidates: SmallVec<[Callee; 2]> =
            own.map(Callee::Own).filter(|each| self.accepts(each, arguments)).collect();
        let is_ranked = candidates.len() < 2 || self.has(&feature::RANKED_OVERLOADS);
        let overloads =
            built_in.into_iter().flat_map(|each| each.candidates(&self.env.dialect(), &self.module.types, arguments));
        candidates.extend(overloads.map(Callee::BuiltIn).filter(|each| self.accepts(each, arguments)));
        if candidates.is_empty() {
            return Err(self.report_no_overload(name, built_in, arguments));
        }
        // One of the shader's own functions, which come first, replaces a built-in with the same parameters.
        let beats = |first: usize, second: usize| {
            !self.is_better_somewhere(&candidates[second], &candidates[first], arguments)
                && (self.is_better_somewhere(&candidates[first], &candidates[second], arguments)
                    || first < second
                        && self.has_same_parameters(&candidates[first], &candidates[second], arguments.len()))
        };
        let best = (1..candidates.len()).fold(0, |best, other| if beats(other, best) { other } else { best });
        if !(is_ranked && (0..candidates.len()).all(|other| other == best || beats(best, other))) {
            let listed = candidates.iter().map(|each| self.signature(name, each, arguments.len())).collect();
            return Err(self.report(self.bad_call(name, "several overloads of", "take", arguments, listed)));
        }
        Ok(candidates.swap_remove(best))
    }

    pub(super) fn accepts(&self, callee: &Callee, arguments: &[Type]) -> bool {
        arguments.iter().enumerate().all(|(index, &argument)| match self.parameter(callee, index) {
            (parameter, Direction::In) => self.converts(argument, parameter),
            (parameter, Direction::Out) => self.converts(parameter, argument),
            (parameter, _) => parameter == argument,
        })
    }

    fn has_same_parameters(&self, first: &Callee, second: &Callee, count: usize) -> bool {
        (0..count).all(|index| self.parameter(first, index).0 == self.parameter(second, index).0)
    }

    /// Whether some argument fits `first` better than it fits `second`.
    fn is_better_somewhere(&self, first: &Callee, second: &Callee, arguments: &[Type]) -> bool {
        arguments.iter().enumerate().any(|(index, argument)| {
            let conversion = |callee| match self.parameter(callee, index) {
                (parameter, Direction::Out) => (parameter.scalar(), argument.scalar()),
                (parameter, _) => (argument.scalar(), parameter.scalar()),
            };
            is_better(conversion(first), conversion(second))
        })
    }

    #[cold]
    fn report_no_overload(&mut self, name: Name, built_in: Option<library::Function>, arguments: &[Type]) -> Reported {
        let own = self.functions.named(name.symbol);
        let mut notes: Vec<_> =
            own.map(|id| self.signature(name, &Callee::Own(id), self.module[id].parameters.len())).collect();
        notes.reverse();
        let text = self.text(name.symbol);
        notes.extend(
            built_in.into_iter().flat_map(|function| function.signatures(text, &self.env.dialect(), arguments)),
        );
        match built_in {
            _ if !notes.is_empty() => {}
            Some(function) => return self.report_unavailable(name, &function.explain(&self.env.dialect()).to_string()),
            None => return self.report_undeclared(name, Wanted::Function),
        }
        let as_float = |&ty: &Type| if ty.scalar() == Scalar::I32 { ty.with_scalar(Scalar::F32) } else { ty };
        let floats: Vec<_> = arguments.iter().map(as_float).collect();
        let takes_floats = self.find_function(name.symbol, &floats).is_some()
            || built_in
                .is_some_and(|function| function.exact(&self.env.dialect(), &self.module.types, &floats).is_some());
        let advice = self.advice_on_integers().filter(|_| takes_floats);
        self.report(self.bad_call(name, "no overload of", "takes", arguments, notes).with_notes(advice))
    }

    #[cold]
    fn bad_call(
        &self,
        name: Name,
        subject: &str,
        verb: &str,
        arguments: &[Type],
        candidates: Vec<String>,
    ) -> Diagnostic {
        let types: Vec<_> = arguments.iter().map(|&ty| self.type_name(ty)).collect();
        let message = format!("{subject} `{}` {verb} `({})`", self.text(name.symbol), types.join(", "));
        let mut error = Diagnostic::error(name.span, message);
        error.notes.extend(candidates.iter().take(MAX_LISTED).map(|signature| format!("candidate: {signature}")));
        if candidates.len() > MAX_LISTED {
            error.notes.push(format!("and {} more", candidates.len() - MAX_LISTED));
        }
        error
    }

    fn signature(&self, name: Name, callee: &Callee, count: usize) -> String {
        let parameter = |index| match self.parameter(callee, index) {
            (ty, Direction::In | Direction::ReadPlace) => self.type_name(ty),
            (ty, Direction::Out) => format!("out {}", self.type_name(ty)),
            (ty, _) => format!("inout {}", self.type_name(ty)),
        };
        let result = match callee {
            Callee::Own(function) => self.module[*function].result,
            Callee::BuiltIn(overload) => overload.result,
        };
        let parameters: Vec<_> = (0..count).map(parameter).collect();
        format!("`{} {}({})`", self.type_name(result), self.text(name.symbol), parameters.join(", "))
    }
}

/// Whether one conversion, from a scalar to a scalar, is better than another. Of some pairs neither is.
fn is_better(first: (Scalar, Scalar), second: (Scalar, Scalar)) -> bool {
    use Scalar::*;
    let rank = |conversion| match conversion {
        (from, to) if from == to => 0,
        (I8 | U8 | I16 | U16, I32) | (F16 | F32, F64) => 1,
        // GLSL 4.00 ranks `int` to `uint` no higher than `int` to `float`.
        (I32, U32) => 3,
        (from, to) if from.is_float() == to.is_float() => 2,
        _ => 3,
    };
    if first.1.is_float() == second.1.is_float() && first.0 == second.0 && rank(first).min(rank(second)) > 1 {
        let order = |(_, to): (Scalar, Scalar)| (to.width(), !to.is_signed());
        order(first) < order(second)
    } else {
        rank(first) < rank(second)
    }
}
