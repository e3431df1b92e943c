//! A built-in function, and the overloads that fit a call.

use glsl_dialect::{Dialect, Lack, Scope};
use smallvec::SmallVec;

use super::textures::{Offset, TextureFunction};
use super::{Signature, Takes, functions};
use crate::intrinsic::Syntax;
use crate::ops::Properties;
use crate::{Dimension, ImageClass, ImageType, Intrinsic, Length, Op, Role, Scalar, TextureOp, Type, Types};

/// A parameter of one overload.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its type. Only a value or an `out` argument may be converted to or from it.
    pub ty: Type,
    /// What the function does with the argument.
    pub takes: Takes,
    /// What it is for, in a texture function.
    pub role: Option<Role>,
}

impl Parameter {
    pub(super) const fn with_role(role: Role, ty: Type) -> Self {
        Self { ty, takes: Takes::Value, role: Some(role) }
    }
}

/// What a call builds.
#[derive(Clone, Copy, Debug)]
pub enum Action {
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
    /// The middle one of three.
    Median,
    /// `modf`.
    Modf,
    /// `frexp`.
    Frexp,
    /// The first operation is the result, and the second goes to the last argument.
    WithOverflow(Op, Op),
    /// Both halves of a product.
    MultiplyExtended,
    /// Always zero, as GLSL 4.40 defines it.
    Noise,
    /// `ftransform`.
    FixedTransform,
    /// The intrinsic, on the same arguments.
    Run(Intrinsic),
    /// The intrinsic on all but the last argument, which takes the texel of its sparse result.
    Sparse(Intrinsic),
    /// A texture expression.
    Texture(TextureFunction),
}

/// One signature of a built-in function, with every type filled in.
#[derive(Clone, Debug)]
pub struct Overload {
    /// One for each argument.
    pub parameters: SmallVec<[Parameter; 6]>,
    /// The type of its result.
    pub result: Type,
    /// Whether the result is more of what the first argument holds, and so of its precision.
    pub has_generic_result: bool,
    /// What a call builds.
    pub action: Action,
}

impl Overload {
    /// Whether constant arguments make the call a constant expression.
    pub fn is_constant(&self) -> bool {
        use Action::*;
        match self.action {
            Run(intrinsic) => intrinsic.is_pure(),
            action => matches!(action, Apply(_) | Highp(_) | Reversed(_) | Twice(_) | Widened(_) | Median),
        }
    }

    /// Whether it takes a derivative, and has no meaning without.
    pub fn needs_quads(&self) -> bool {
        match self.action {
            Action::Apply(op) => op.has(Properties::DERIVATIVE),
            Action::Texture(function) => {
                function.op == TextureOp::QueryLod || self.parameters.iter().any(|it| it.role == Some(Role::Bias))
            }
            _ => false,
        }
    }

    /// Whether building it may add statements.
    pub fn has_effects(&self) -> bool {
        use Action::*;
        match self.action {
            // A coordinate that holds the depth too is used twice.
            Texture(function) if function.is_sparse => true,
            Texture(_) => self.parameters[0].ty.as_image().is_some_and(|image| image.shadow),
            action => {
                matches!(action, Median | Modf | Frexp | WithOverflow(..) | MultiplyExtended | Run(_) | Sparse(_))
            }
        }
    }

    fn all_parameters(&self, arguments: &[Type], fits: impl Fn(&Parameter, Type) -> bool) -> bool {
        self.parameters.len() == arguments.len()
            && self.parameters.iter().zip(arguments).all(|(parameter, &argument)| fits(parameter, argument))
    }

    /// Whether its parameters have just these types.
    #[inline]
    pub fn takes_exactly(&self, arguments: &[Type]) -> bool {
        self.all_parameters(arguments, |parameter, argument| parameter.ty == argument)
    }

    fn takes_shapes_of(&self, arguments: &[Type]) -> bool {
        self.all_parameters(arguments, |&Parameter { ty, takes, .. }, argument| {
            let converts = matches!(takes, Takes::Value | Takes::Constant(_) | Takes::Out | Takes::Ordering)
                && ty.is_numeric()
                && argument.is_numeric();
            ty == if converts { argument.with_scalar(ty.scalar()) } else { argument }
        })
    }
}

/// All the overloads of one name, in whichever dialect.
#[derive(Clone, Copy, Debug)]
pub struct Function(Family);

#[derive(Clone, Copy, Debug)]
enum Family {
    /// The signatures of its own row, and those of an intrinsic that [shares its name](Syntax::Overloaded).
    Listed([&'static [Signature]; 2]),
    Texture(TextureFunction),
}

impl Function {
    /// The function that some dialect has under `name`.
    #[inline(never)]
    pub fn named(name: &str) -> Option<Self> {
        let operation = functions::named(name);
        // The long list of intrinsics is searched last.
        if operation.is_none()
            && let Some(function) = TextureFunction::named(name)
        {
            return Some(Self(Family::Texture(function)));
        }
        let own = operation.or_else(|| Intrinsic::signatures_of_function(name))?;
        let shared = || {
            let is_namesake =
                |intrinsic: &&Intrinsic| matches!(intrinsic.syntax(), Syntax::Overloaded(it) if it == name);
            let namesake = name.ends_with("EXT").then(|| Intrinsic::ALL.iter().find(is_namesake)).flatten();
            namesake.map_or(&[][..], |intrinsic| intrinsic.spellings()[0].1)
        };
        Some(Self(Family::Listed([own, shared()])))
    }

    fn listed(self) -> impl Iterator<Item = &'static Signature> {
        let lists = if let Family::Listed(lists) = self.0 { lists } else { [&[][..]; 2] };
        lists[0].iter().chain(lists[1])
    }

    /// The intrinsic that its first signature runs.
    pub fn intrinsic(self) -> Option<Intrinsic> {
        if let Action::Run(intrinsic) = self.listed().next()?.action { Some(intrinsic) } else { None }
    }

    fn scopes(self, dialect: &Dialect) -> impl Iterator<Item = Scope> {
        let texture = if let Family::Texture(function) = self.0 { Some(function.scope(dialect)) } else { None };
        self.listed().map(|signature| signature.scope).chain(texture)
    }

    /// Whether it has an overload here.
    pub fn exists(self, dialect: &Dialect) -> bool {
        self.scopes(dialect).any(|scope| dialect.is_in(&scope))
    }

    /// Whether it has an overload here that works on `scalar`s, provided that the dialect has those.
    pub fn exists_for(self, dialect: &Dialect, scalar: Scalar) -> bool {
        let Family::Listed(_) = self.0 else { return self.exists(dialect) };
        let fits = |signature: &Signature| signature.scalars == 0 || signature.has_scalar(scalar);
        self.listed().any(|signature| fits(signature) && dialect.is_in(&signature.scope))
    }

    /// Why it does not exist here.
    pub fn explain(self, dialect: &Dialect) -> Lack {
        dialect.explain(self.scopes(dialect))
    }

    /// The overload whose parameters have exactly these types.
    pub fn exact(self, dialect: &Dialect, types: &Types, arguments: &[Type]) -> Option<Overload> {
        let fits = |overload: &Overload| overload.takes_exactly(arguments);
        match self.0 {
            Family::Listed(_) => self.listed().find_map(|each| each.closest_in(dialect, arguments, None).filter(fits)),
            Family::Texture(function) => function.overload(dialect, types, arguments).filter(fits),
        }
    }

    /// The operation that the [exact](Self::exact) overload applies, as in most calls. It may miss one whose function
    /// also has other actions.
    pub fn exact_operation(self, dialect: &Dialect, arguments: &[Type]) -> Option<Op> {
        let Family::Listed([own, _]) = self.0 else { return None };
        for signature in own {
            let Action::Apply(op) = signature.action else { break };
            if signature.operation_takes(dialect, arguments) {
                return Some(op);
            }
        }
        None
    }

    /// The overloads whose parameters differ from `arguments` in their scalars at most.
    pub fn candidates(self, dialect: &Dialect, types: &Types, arguments: &[Type]) -> Vec<Overload> {
        let fits = |overload: &Overload| overload.takes_shapes_of(arguments);
        if let Family::Texture(function) = self.0 {
            return Vec::from_iter(function.overload(dialect, types, arguments).filter(fits));
        }
        let mut found = Vec::<Overload>::new();
        let instances = self.listed().flat_map(|each| Scalar::ALL.iter().map(move |&scalar| (each, scalar)));
        for overload in instances.filter_map(|(each, scalar)| each.closest_in(dialect, arguments, Some(scalar))) {
            // `min(T, T)` and `min(T, scalar of T)` are one overload where `T` is a scalar.
            let own: SmallVec<[Type; 6]> = overload.parameters.iter().map(|parameter| parameter.ty).collect();
            if fits(&overload) && !found.iter().any(|earlier| earlier.takes_exactly(&own)) {
                found.push(overload);
            }
        }
        found
    }

    /// The signatures that exist here, for a message about a call of `name` with `arguments`.
    pub fn signatures(self, name: &str, dialect: &Dialect, arguments: &[Type]) -> Vec<String> {
        match self.0 {
            Family::Listed([own, _]) if !own[0].takes_image() => {
                let here = self.listed().filter(|signature| dialect.is_in(&signature.scope));
                here.map(|signature| signature.describe(name, |scalar| dialect.has(scalar.computed()))).collect()
            }
            _ => Vec::from_iter(self.example(name, dialect, arguments.first().and_then(|first| first.as_image()))),
        }
    }

    /// A texture or image function has too many overloads to list, so one stands for all: that for the `given`
    /// image, or else for the plainest.
    fn example(self, name: &str, dialect: &Dialect, given: Option<ImageType>) -> Option<String> {
        let mut types = Types::default();
        let offsets = types.array_of(Type::vector(Scalar::I32, 2), Length::Fixed(4));
        let overload = given.into_iter().chain(plain_images()).find_map(|image| match self.0 {
            Family::Listed(_) => self.listed().find_map(|signature| signature.for_image(dialect, image)),
            Family::Texture(function) if function.offset == Offset::Four => {
                function.overload(dialect, &types, &[Type::image(image), offsets])
            }
            Family::Texture(function) => function.overload(dialect, &types, &[Type::image(image)]),
        })?;
        let type_name = |it: &Parameter| if it.ty == offsets { "ivec2[4]".into() } else { it.ty.to_string() };
        let list = overload.parameters.iter().map(type_name).collect::<Vec<_>>().join(", ");
        Some(format!("`{name}({list})`, and the like for other images"))
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::all_function_names;
    use crate::{Module, Stage};

    #[test]
    fn no_intrinsic_is_hidden_by_a_texture_function() {
        for name in all_function_names() {
            assert!(Intrinsic::signatures_of_function(&name).and(TextureFunction::named(&name)).is_none(), "{name}");
        }
    }

    #[test]
    fn the_exact_operation_is_that_of_the_exact_overload() {
        let (dialect, mut found) = (Module::new(Stage::Fragment).dialect(), 0);
        let types = [
            Type::FLOAT,
            Type::VEC3,
            Type::INT,
            Type::UINT,
            Type::vector(Scalar::Bool, 3),
            Type::matrix(Scalar::F32, 3, 3),
        ];
        for function in functions::NAMES.split_whitespace().filter_map(Function::named) {
            for (first, last) in types.iter().flat_map(|&first| types.map(|last| (first, last))) {
                for arguments in [&[last][..], &[first, last], &[first, first, last], &[first, last, last]] {
                    let Some(op) = function.exact_operation(&dialect, arguments) else { continue };
                    let action = function.exact(&dialect, &Types::default(), arguments).map(|it| it.action);
                    assert!(matches!(action, Some(Action::Apply(exact)) if exact == op), "{op:?} on {arguments:?}");
                    found += 1;
                }
            }
        }
        assert!(found > 0);
    }
}
