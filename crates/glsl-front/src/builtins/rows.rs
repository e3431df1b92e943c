//! Generic signatures. A row speaks of one type `T`, the specification's `genType`, and stands for an overload for
//! each scalar and shape that `T` may have.

use glsl_dialect::Scope;
use glsl_ir::ops::Shapes;
use glsl_ir::{Scalar, ScalarKind, Type};

use super::Environment;
use super::function::{Action, Overload, Parameter, Passing};

/// A set of scalars, with a bit for each.
pub(super) type Scalars = u16;

pub(super) const fn scalars(mut members: &[Scalar]) -> Scalars {
    let mut set = 0;
    while let [first, rest @ ..] = members {
        set |= 1 << *first as u16;
        members = rest;
    }
    set
}

/// The type of a parameter or result, in terms of `T`.
#[derive(Clone, Copy, Debug)]
pub(super) enum Form {
    /// `T`.
    Same,
    /// The scalar of `T`.
    Part,
    /// The shape of `T`, with this scalar.
    Shaped(Scalar),
    /// `T` as a signed integer.
    Signed,
    /// This type, whatever `T` is.
    Fixed(Type),
    /// A vector of any size, with the scalar of `T`.
    AnyVector,
    /// A matrix whose columns are `T`s, one for each component of the last argument.
    Outer,
    /// `T` with its rows as columns.
    Transposed,
}

/// A parameter or result of a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub form: Form,
    pub passing: Passing,
}

/// The overloads of a function that differ only in `T`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub scalars: Scalars,
    pub shapes: Shapes,
    pub parameters: [Option<Slot>; 4],
    pub result: Slot,
    pub scope: Scope,
    pub action: Action,
}

/// The parameters of a [`Row`]. They are stored in it, since a pointer would need relocating at start-up.
pub(super) const fn slots(given: &[Slot]) -> [Option<Slot>; 4] {
    let (mut slots, mut at) = ([None; 4], 0);
    while at < given.len() {
        slots[at] = Some(given[at]);
        at += 1;
    }
    slots
}

/// The integer of the same width and of that kind.
pub(super) fn with_kind(integer: Scalar, kind: ScalarKind) -> Scalar {
    Scalar::new(kind, integer.width()).unwrap_or(integer)
}

impl Form {
    #[inline]
    fn resolve(self, generic: Type, argument: Type) -> Type {
        match self {
            Self::Same => generic,
            Self::Part => generic.with_size(1),
            Self::Shaped(scalar) => generic.with_scalar(scalar),
            Self::Signed => generic.with_scalar(with_kind(generic.scalar(), ScalarKind::Signed)),
            Self::Fixed(ty) => ty,
            Self::AnyVector => generic.with_size(argument.rows().max(2)),
            Self::Outer => Type::matrix(generic.scalar(), argument.rows(), generic.rows()),
            Self::Transposed => Type::matrix(generic.scalar(), generic.rows(), generic.columns()),
        }
    }
}

impl Row {
    fn slots(&self) -> impl Iterator<Item = Slot> {
        self.parameters.iter().map_while(|&slot| slot)
    }

    fn has_scalar(&self, scalar: Scalar, env: &Environment) -> bool {
        self.scalars >> scalar as u16 & 1 != 0 && env.has(scalar.computed())
    }

    /// The overload in which `T` is the type of the first argument that stands for it, with `scalar` if one is given.
    #[inline]
    pub fn instantiate(&self, env: &Environment, arguments: &[Type], scalar: Option<Scalar>) -> Option<Overload> {
        if self.slots().count() != arguments.len() {
            return None;
        }
        let mut generic = Type::VOID;
        if let Some(anchor) = self.slots().position(|slot| matches!(slot.form, Form::Same)) {
            let scalar = scalar.unwrap_or(arguments[anchor].scalar());
            if !self.shapes.contains(arguments[anchor]) || !self.has_scalar(scalar, env) {
                return None;
            }
            generic = arguments[anchor].with_scalar(scalar);
        }
        let parameter = |(slot, &argument): (Slot, _)| Parameter {
            passing: slot.passing,
            ..Parameter::value(slot.form.resolve(generic, argument))
        };
        env.is_in(&self.scope).then(|| Overload {
            parameters: self.slots().zip(arguments).map(parameter).collect(),
            result: self.result.form.resolve(generic, arguments.last().copied().unwrap_or(Type::VOID)),
            action: self.action,
        })
    }

    /// The signature, as in "`min(T, scalar of T)`, where T is a scalar or vector of float or double".
    pub fn describe(&self, name: &str, env: &Environment) -> String {
        let parameter = |slot: Slot| {
            let form = match slot.form {
                Form::Fixed(ty) => ty.to_string(),
                Form::Part => "scalar of T".into(),
                Form::Shaped(scalar) => format!("T of {}", scalar.name()),
                Form::AnyVector => "vector".into(),
                Form::Same | Form::Signed | Form::Outer | Form::Transposed => "T".into(),
            };
            if slot.passing == Passing::Out { format!("out {form}") } else { form }
        };
        let list = self.slots().map(parameter).collect::<Vec<_>>().join(", ");
        let scalars = Scalar::ALL.iter().filter(|&&scalar| self.has_scalar(scalar, env)).map(|scalar| scalar.name());
        let scalars = scalars.collect::<Vec<_>>().join(" or ");
        let shapes = match self.shapes {
            _ if scalars.is_empty() => return format!("`{name}({list})`"),
            Shapes::One => "",
            Shapes::All | Shapes::Lanes => "a scalar or vector of ",
            Shapes::Vector => "a vector of ",
            Shapes::Two => "a vector of two ",
            Shapes::Three => "a vector of three ",
            Shapes::Four => "a vector of four ",
            Shapes::Matrix => "a matrix of ",
            Shapes::Square => "a square matrix of ",
        };
        format!("`{name}({list})`, where T is {shapes}{scalars}")
    }
}
