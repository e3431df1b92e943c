//! Generic signatures. Each speaks of one type `T`, the specification's `genType`, and stands for an overload for each
//! scalar and shape that `T` may have.

use glsl_dialect::{Dialect, Limit, Scope};
use smallvec::SmallVec;

use super::{Action, Overload, Parameter};
use crate::ops::Shapes;
use crate::{ImageClass, ImageType, Scalar, Special, Storage, Type};

/// A set of scalars, with a bit for each.
pub(crate) type Scalars = u32;

/// The type of a parameter or result, in terms of `T`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `T`. The first such argument says what `T` is.
    Same,
    /// The scalar of `T`.
    Part,
    /// The shape of `T`, with this scalar.
    Shaped(Scalar),
    /// `T` as a signed integer.
    Signed,
    /// `T` as an unsigned integer.
    Unsigned,
    /// This type, whatever `T` is.
    Fixed(Type),
    /// A vector of any size, with the scalar of `T`.
    AnyVector,
    /// A matrix whose columns are `T`s, one for each component of the last argument.
    Outer,
    /// `T` with its rows as columns.
    Transposed,
    /// A storage image, which is the first argument. `T` is its scalar.
    Image,
    /// The integer coordinate of a texel of that image.
    Coordinate,
    /// Four `T`s.
    Color,
    /// Any scalar, vector or matrix.
    AnyNumber,
    /// Any array.
    AnyArray,
    /// Any type. The intrinsic's [rule](crate::Intrinsic::check) narrows it, as it does the next two.
    Any,
    /// A special type of this kind, with any parameters.
    Special(Special),
    /// As a result: the type of the variable that takes it.
    Stated,
    /// As a result: the type of the argument at this position.
    Like(u8),
}

/// What a built-in function does with an argument, and so demands of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Its value.
    Value,
    /// Its value, which is a constant.
    Constant(Bound),
    /// A constant that is an index into [`Module::strings`](crate::Module::strings).
    String,
    /// A whole local, which it writes.
    Out,
    /// A place that it reads and writes, such as an [object](crate::Opacity::Object).
    Place,
    /// A place in memory that invocations share, which it reads and writes; or an atomic counter.
    Memory,
    /// A place in an input; never a swizzle.
    Interpolant,
    /// A place that is the unsized array at the end of a buffer.
    RuntimeArray,
    /// A whole local, which it reads and writes.
    InOut,
    /// An object, which it only reads.
    Object,
    /// A place in memory that invocations share, which it only reads.
    Loaded,
    /// Such a place, which it only writes.
    Stored,
    /// A whole variable of such a class, which GLSL names by its location.
    Payload(PayloadKind),
    /// A constant scope, set of storage classes or memory semantics. [`takes`](crate::Intrinsic::takes) calls it a value.
    Ordering,
    /// What the SPIR-V instruction that the first argument names declares.
    Declared,
}

/// What an intrinsic hands to the shaders that it starts, or takes from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PayloadKind {
    /// That of a ray.
    Ray,
    /// The data of a callable shader.
    Callable,
    /// The attribute of a hit object.
    HitObject,
}

impl PayloadKind {
    /// The storage classes that hold one.
    pub fn classes(self) -> &'static [Storage] {
        match self {
            Self::Ray => &[Storage::RayPayload, Storage::IncomingRayPayload],
            Self::Callable => &[Storage::CallableData, Storage::IncomingCallableData],
            Self::HitObject => &[Storage::HitObjectAttribute],
        }
    }
}

/// The values that a constant argument may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Any.
    Any,
    /// Any, or an expression of specialization constants.
    Specialized,
    /// A power of two.
    PowerOfTwo,
    /// From zero to below this limit.
    Below(Limit),
}

/// How many arguments a parameter stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Just one.
    One,
    /// One, if the call has that many.
    Optional,
    /// One, if the image is multisampled.
    IfMultisampled,
    /// All that are left.
    Rest,
    /// This many, if the call has any more.
    AllOrNone(u8),
}

/// A parameter or result of a signature.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub form: Form,
    pub takes: Takes,
    pub presence: Presence,
}

impl Slot {
    /// Whether it is the scope and semantics that an extension lets a call add, of which a message says nothing.
    fn is_ordering_option(&self) -> bool {
        self.takes == Takes::Ordering && self.presence != Presence::One
    }
}

/// The overloads of a function that differ only in `T`.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    pub(crate) scalars: Scalars,
    pub(crate) shapes: Shapes,
    pub(crate) parameters: &'static [Slot],
    pub(crate) result: Form,
    pub(crate) scope: Scope,
    pub(crate) action: Action,
}

/// A [`Signature`], from `<scalars of T, shapes of T>(parameters) -> result, scope, action`.
macro_rules! signature {
    ($(<$scalars:ident, $shapes:ident>)? ($($parameter:expr),*) -> $result:expr, $scope:expr, $action:expr) => {
        $crate::library::Signature {
            scalars: [$($scalars,)? 0][0],
            shapes: [$($crate::ops::Shapes::$shapes,)? $crate::ops::Shapes::All][0],
            parameters: const { &[$($parameter),*] },
            result: $result.form,
            scope: $scope,
            action: $action,
        }
    };
}
pub(crate) use signature;

impl Form {
    /// The type for an `argument` of a call whose first argument is `first`.
    #[inline]
    fn resolve(self, generic: Type, first: Type, argument: Type) -> Option<Type> {
        Some(match self {
            Self::Same => generic,
            Self::Part => generic.with_size(1),
            Self::Shaped(scalar) => generic.with_scalar(scalar),
            Self::Signed => generic.with_scalar(generic.scalar().signed()),
            Self::Unsigned => generic.with_scalar(generic.scalar().unsigned()),
            Self::Fixed(ty) => ty,
            Self::AnyVector => generic.with_size(argument.rows().max(2)),
            Self::Outer => Type::matrix(generic.scalar(), argument.rows(), generic.rows()),
            Self::Transposed => Type::matrix(generic.scalar(), generic.rows(), generic.columns()),
            Self::Image => first,
            Self::Coordinate => Type::vector(Scalar::I32, first.as_image()?.coordinates()),
            Self::Color => generic.with_size(4),
            Self::AnyNumber => Some(argument).filter(|ty| ty.is_numeric())?,
            Self::AnyArray => Some(argument).filter(|ty| ty.is_array())?,
            Self::Any | Self::Like(_) => argument,
            Self::Special(kind) if argument.is_special(kind) => argument,
            Self::Special(kind) => Type::special(kind),
            Self::Stated => Type::VOID,
        })
    }
}

impl Signature {
    /// Whether `T` may be made of `scalar`.
    #[inline]
    pub(crate) fn has_scalar(&self, scalar: Scalar) -> bool {
        self.scalars >> scalar as u32 & 1 != 0
    }

    /// Whether its `T` can be `scalar` in some dialect, and not only in the IR.
    pub fn is_offered_for(&self, scalar: Scalar) -> bool {
        self.has_scalar(scalar) && self.scope.availability != glsl_dialect::Availability::NOWHERE
    }

    pub(crate) fn takes_image(&self) -> bool {
        self.parameters.first().is_some_and(|first| first.form == Form::Image)
    }

    /// `T` in a call with these arguments, but made of `scalar` if one is given. It is `void` where there is no `T`.
    #[inline]
    fn generic(&self, arguments: &[Type], scalar: Option<Scalar>) -> Option<Type> {
        let Some(anchor) = self.parameters.iter().position(|slot| matches!(slot.form, Form::Same | Form::Image)) else {
            return Some(Type::VOID);
        };
        let argument = *arguments.get(anchor)?;
        let generic = if self.takes_image() {
            argument.as_image().filter(|image| image.class == ImageClass::Storage)?.scalar.into()
        } else if self.shapes.contains(argument) {
            argument.with_scalar(scalar.unwrap_or(argument.scalar()))
        } else {
            return None;
        };
        self.has_scalar(generic.scalar()).then_some(generic)
    }

    /// The overload that comes closest to `arguments`, in whatever dialect. It may want more of them, or fewer.
    #[inline]
    pub(crate) fn closest(&self, arguments: &[Type]) -> Option<Overload> {
        self.overload(self.generic(arguments, None)?, arguments)
    }

    /// The same, if `dialect` has it. With a `scalar`, `T` is made of that whatever the arguments are made of.
    #[inline]
    pub(crate) fn closest_in(&self, dialect: &Dialect, arguments: &[Type], scalar: Option<Scalar>) -> Option<Overload> {
        let generic = self.generic(arguments, scalar)?;
        if self.exists(dialect, generic) { self.overload(generic, arguments) } else { None }
    }

    #[inline]
    fn exists(&self, dialect: &Dialect, generic: Type) -> bool {
        let is_computed = generic == Type::VOID || self.takes_image() || dialect.has(generic.scalar().computed());
        is_computed && dialect.is_in(&self.scope)
    }

    /// Whether `dialect` has an overload with just these parameters. It must be that of an [operation](Action::Apply).
    #[inline]
    pub(crate) fn operation_takes(&self, dialect: &Dialect, arguments: &[Type]) -> bool {
        debug_assert!(self.parameters.iter().all(|slot| (slot.takes, slot.presence) == (Takes::Value, Presence::One)));
        self.parameters.len() == arguments.len()
            && self.generic(arguments, None).is_some_and(|generic| {
                let fits = |(slot, &ty): (&Slot, &Type)| slot.form.resolve(generic, arguments[0], ty) == Some(ty);
                self.parameters.iter().zip(arguments).all(fits) && self.exists(dialect, generic)
            })
    }

    #[inline]
    fn overload(&self, generic: Type, arguments: &[Type]) -> Option<Overload> {
        // An argument that the call lacks counts as `void`.
        let argument = |at: usize| arguments.get(at).copied().unwrap_or(Type::VOID);
        let (first, mut parameters) = (argument(0), SmallVec::<[Parameter; 6]>::new());
        for slot in self.parameters {
            let left = arguments.len().saturating_sub(parameters.len());
            let count = match slot.presence {
                Presence::One => 1,
                Presence::Optional => left.min(1),
                Presence::IfMultisampled => first.as_image().is_some_and(|image| image.multisampled).into(),
                Presence::Rest => left,
                Presence::AllOrNone(count) => left.min(1) * usize::from(count),
            };
            for _ in 0..count {
                let ty = slot.form.resolve(generic, first, argument(parameters.len()))?;
                parameters.push(Parameter { ty, takes: slot.takes, role: None });
            }
        }
        let model =
            if let Form::Like(position) = self.result { position.into() } else { arguments.len().saturating_sub(1) };
        let result = self.result.resolve(generic, first, argument(model))?;
        let has_generic_result = matches!(self.result, Form::Same | Form::Color);
        Some(Overload { parameters, result, has_generic_result, action: self.action })
    }

    /// The overload for such an image, whatever the other arguments are.
    pub(crate) fn for_image(&self, dialect: &Dialect, image: ImageType) -> Option<Overload> {
        self.closest_in(dialect, &[Type::image(image)], None)
    }

    /// As in "`min(T, scalar of T)`, where T is a scalar or vector of float or double". It names the scalars that
    /// `has_scalar` accepts.
    pub(crate) fn describe(&self, name: &str, has_scalar: impl Fn(Scalar) -> bool) -> String {
        let parameter = |slot: &Slot| {
            let form = match slot.form {
                Form::Fixed(ty) => ty.to_string(),
                Form::Same | Form::Outer | Form::Transposed => "T".into(),
                Form::Part => "scalar of T".into(),
                Form::Shaped(scalar) => format!("T of {}", scalar.name()),
                Form::Signed => "signed T".into(),
                Form::Unsigned => "unsigned T".into(),
                Form::AnyVector => "vector".into(),
                Form::Image => "image of T".into(),
                Form::Coordinate => "coordinate".into(),
                Form::Color => "four of T".into(),
                Form::AnyNumber => "number".into(),
                Form::AnyArray => "array".into(),
                Form::Any | Form::Stated | Form::Like(_) if matches!(slot.takes, Takes::Payload(_)) => {
                    "location".into()
                }
                Form::Any | Form::Stated | Form::Like(_) => "value".into(),
                Form::Special(kind) => kind.name().into(),
            };
            match slot.presence {
                Presence::One if slot.takes == Takes::Out => format!("out {form}"),
                Presence::One => form,
                Presence::Optional | Presence::IfMultisampled => format!("[{form}]"),
                Presence::Rest => format!("{form}..."),
                Presence::AllOrNone(count) => format!("[{}]", vec![form; count.into()].join(", ")),
            }
        };
        let list = self
            .parameters
            .iter()
            .filter(|slot| !slot.is_ordering_option())
            .map(parameter)
            .collect::<Vec<_>>()
            .join(", ");
        let scalars = Scalar::ALL.iter().filter(|&&scalar| self.has_scalar(scalar) && has_scalar(scalar));
        let scalars = scalars.map(|scalar| scalar.name()).collect::<Vec<_>>().join(" or ");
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

#[cfg(test)]
mod tests {
    use glsl_dialect::available::ALWAYS;

    use super::*;
    use crate::library::vocabulary::*;

    fn parameters(signature: &Signature, arguments: &[Type]) -> Vec<(Type, Takes)> {
        signature.closest(arguments).unwrap().parameters.iter().map(|each| (each.ty, each.takes)).collect()
    }

    #[test]
    fn a_signature_has_any_number_of_parameters_of_any_kind() {
        const LONG: Signature = signature! {
            <FLOATS, Lanes>(UINT, T, T, T, T, T, T, T, taken(Takes::Place, T), out(INTS), constant(INT, Bound::Any), present(Presence::Optional, PART))
                -> VOID, ALWAYS.scope(), Action::Noise
        };
        let ints = Type::vector(Scalar::I32, 3);
        let mut arguments = [&[Type::UINT][..], &[Type::VEC3; 8], &[ints, Type::INT]].concat();
        let last = [(Type::VEC3, Takes::Place), (ints, Takes::Out), (Type::INT, Takes::Constant(Bound::Any))];
        assert_eq!(parameters(&LONG, &arguments)[8..], last);
        arguments.push(Type::INT);
        assert_eq!(parameters(&LONG, &arguments)[11..], [(Type::FLOAT, Takes::Value)]);
    }
}
