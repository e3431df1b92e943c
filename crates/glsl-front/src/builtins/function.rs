//! A built-in function, and the overloads that fit a call.

use glsl_dialect::Scope;
use glsl_ir::{Dimension, ImageClass, ImageType, Intrinsic, Length, Op, Role, Scalar, Type, Types};
use smallvec::SmallVec;

use super::images::ImageFunction;
use super::rows::Row;
use super::textures::{Offset, TextureFunction};
use super::{Environment, functions};

/// How an argument reaches a built-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passing {
    /// As a value of the parameter's type.
    In,
    /// As a fresh local, which the caller copies back.
    Out,
    /// As the place itself, of exactly the parameter's type.
    Place,
}

/// A parameter of one overload.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameter {
    pub ty: Type,
    pub passing: Passing,
    /// What it is for, in a texture function.
    pub(super) role: Option<Role>,
}

impl Parameter {
    pub(super) const fn value(ty: Type) -> Self {
        Self { ty, passing: Passing::In, role: None }
    }
}

/// What a call builds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    /// The operation on the arguments.
    Apply(Op),
    /// The same at `highp`, whatever the arguments' precision.
    Highp(Op),
    /// The operation on the arguments in reverse order.
    Reversed(Op),
    /// The operation on the first two arguments, and again on that and the third.
    Twice(Op),
    /// A bit operation on 8 or 16 bits, by way of the one on 32.
    Widened(Op),
    Median,
    Modf,
    Frexp,
    /// The first operation is the result, and the second goes to the last argument.
    WithOverflow(Op, Op),
    MultiplyExtended,
    /// Always zero, as GLSL 4.40 defines it.
    Noise,
    FixedTransform,
    Run(Intrinsic),
    Texture(TextureFunction),
}

/// One signature of a built-in function, with every type filled in.
#[derive(Clone, Debug)]
pub(crate) struct Overload {
    pub parameters: SmallVec<[Parameter; 6]>,
    pub result: Type,
    pub(super) action: Action,
}

impl Overload {
    /// Whether constant arguments make the call a constant expression.
    pub fn is_constant(&self) -> bool {
        use Action::*;
        matches!(self.action, Apply(_) | Highp(_) | Reversed(_) | Twice(_) | Widened(_) | Median)
    }

    /// Whether building it may add statements.
    pub fn has_effects(&self) -> bool {
        use Action::*;
        match self.action {
            // A coordinate that holds the depth too is used twice.
            Texture(_) => self.parameters[0].ty.as_image().is_some_and(|image| image.shadow),
            action => matches!(action, Median | Modf | Frexp | WithOverflow(..) | MultiplyExtended | Run(_)),
        }
    }

    fn all_parameters(&self, arguments: &[Type], fits: impl Fn(&Parameter, Type) -> bool) -> bool {
        self.parameters.len() == arguments.len()
            && self.parameters.iter().zip(arguments).all(|(parameter, &argument)| fits(parameter, argument))
    }

    fn takes_exactly(&self, arguments: &[Type]) -> bool {
        self.all_parameters(arguments, |parameter, argument| parameter.ty == argument)
    }

    fn takes_shapes_of(&self, arguments: &[Type]) -> bool {
        self.all_parameters(arguments, |&Parameter { ty, passing, .. }, argument| {
            let converts = passing != Passing::Place && ty.is_numeric() && argument.is_numeric();
            ty == if converts { argument.with_scalar(ty.scalar()) } else { argument }
        })
    }
}

/// All the overloads of one name, in whichever dialect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Function(Family);

#[derive(Clone, Copy, Debug)]
enum Family {
    Rows(&'static [Row]),
    Texture(TextureFunction),
    Image(ImageFunction),
}

impl Function {
    /// The function that some dialect has under `name`.
    pub fn named(name: &str) -> Option<Self> {
        let texture = || TextureFunction::named(name).map(Family::Texture);
        let image = || ImageFunction::named(name).map(Family::Image);
        functions::named(name).map(Family::Rows).or_else(texture).or_else(image).map(Self)
    }

    fn scopes(self, env: &Environment) -> impl Iterator<Item = Scope> {
        let (rows, other) = match self.0 {
            Family::Rows(rows) => (rows, None),
            Family::Texture(function) => (&[][..], Some(function.scope(env))),
            Family::Image(function) => (&[][..], Some(function.scope().scope())),
        };
        rows.iter().map(|row| row.scope).chain(other)
    }

    /// Whether it has an overload here.
    pub fn exists(self, env: &Environment) -> bool {
        self.scopes(env).any(|scope| env.is_in(&scope))
    }

    /// Why it does not exist here, as the rest of a sentence that starts with its name.
    pub fn explain(self, env: &Environment) -> String {
        env.explain(self.scopes(env))
    }

    /// The overload whose parameters have exactly these types.
    pub fn exact(self, env: &Environment, types: &Types, arguments: &[Type]) -> Option<Overload> {
        let fits = |overload: &Overload| overload.takes_exactly(arguments);
        match self.0 {
            Family::Rows(rows) => rows.iter().find_map(|row| row.instantiate(env, arguments, None).filter(fits)),
            _ => self.for_image(env, types, arguments).filter(fits),
        }
    }

    /// The overloads whose parameters differ from `arguments` in their scalars at most.
    pub fn candidates(self, env: &Environment, types: &Types, arguments: &[Type]) -> Vec<Overload> {
        let Family::Rows(rows) = self.0 else {
            return self
                .for_image(env, types, arguments)
                .into_iter()
                .filter(|it| it.takes_shapes_of(arguments))
                .collect();
        };
        let mut found = Vec::<Overload>::new();
        let instances = rows.iter().flat_map(|row| Scalar::ALL.iter().map(move |&scalar| (row, scalar)));
        for overload in instances.filter_map(|(row, scalar)| row.instantiate(env, arguments, Some(scalar))) {
            // `min(T, T)` and `min(T, scalar of T)` are one overload where `T` is a scalar.
            let own: SmallVec<[Type; 6]> = overload.parameters.iter().map(|parameter| parameter.ty).collect();
            if overload.takes_shapes_of(arguments) && !found.iter().any(|earlier| earlier.takes_exactly(&own)) {
                found.push(overload);
            }
        }
        found
    }

    /// The signatures that exist here, for a message about a call of `name` with `arguments`.
    pub fn signatures(self, name: &str, env: &Environment, arguments: &[Type]) -> Vec<String> {
        match self.0 {
            Family::Rows(rows) => {
                rows.iter().filter(|row| env.is_in(&row.scope)).map(|row| row.describe(name, env)).collect()
            }
            _ => self.example(name, env, arguments.first().and_then(|first| first.as_image())).into_iter().collect(),
        }
    }

    /// A texture or image function has too many overloads to list, so one stands for all: that for the `given`
    /// image, or else for the plainest.
    fn example(self, name: &str, env: &Environment, given: Option<ImageType>) -> Option<String> {
        let mut types = Types::default();
        let offsets = types.array_of(Type::vector(Scalar::I32, 2), Length::Fixed(4));
        let takes_offsets = matches!(self.0, Family::Texture(function) if function.offset == Offset::Four);
        let overload = given.into_iter().chain(plain_images()).find_map(|image| {
            self.for_image(env, &types, &[Type::image(image), offsets][..1 + usize::from(takes_offsets)])
        })?;
        let type_name = |it: &Parameter| if it.ty == offsets { "ivec2[4]".into() } else { it.ty.to_string() };
        let list = overload.parameters.iter().map(type_name).collect::<Vec<_>>().join(", ");
        Some(format!("`{name}({list})`, and the like for other images"))
    }

    /// The type of an image leaves one overload for each number of arguments.
    fn for_image(self, env: &Environment, types: &Types, arguments: &[Type]) -> Option<Overload> {
        let image = arguments.first()?.as_image()?;
        match self.0 {
            Family::Texture(function) => function.overload(env, image, types, arguments),
            Family::Image(function) => function.overload(env, image),
            Family::Rows(_) => None,
        }
    }
}

/// The names of the functions that exist here, for advice on a misspelt one.
pub(crate) fn function_names(env: &Environment) -> Vec<String> {
    let images = Intrinsic::ALL.iter().map(|intrinsic| intrinsic.name()).chain(["imageSize", "imageSamples"]);
    let all = functions::NAMES.split_whitespace().chain(images).map(String::from).chain(TextureFunction::usual_names());
    all.filter(|name| Function::named(name).is_some_and(|function| function.exists(env))).collect()
}

/// An image for each texture or image function to take, the most usual first.
fn plain_images() -> impl Iterator<Item = ImageType> {
    let classes =
        [(ImageClass::Combined, Scalar::F32), (ImageClass::Storage, Scalar::I32), (ImageClass::Subpass, Scalar::F32)];
    let dimensions = [Dimension::D2].iter().chain(Dimension::ALL);
    classes.into_iter().flat_map(move |(class, scalar)| {
        dimensions.clone().flat_map(move |&dimension| {
            (0..8).map(move |switches| {
                let [arrayed, multisampled, shadow] = [1, 2, 4].map(|bit| switches & bit != 0);
                ImageType { class, scalar, dimension, arrayed, multisampled, shadow }
            })
        })
    })
}
