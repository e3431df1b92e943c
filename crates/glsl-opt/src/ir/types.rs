//! Types.

use glsl_ir::Special;
use glsl_ir::spirv::SpirvWord;
use glsl_ir::validate::check_parameters;

use super::{Decorations, Dimension, ImageClass, Module, Packing, Scalar, VarId, invalid};
use crate::Error;

/// A type. [`Module::type_kind`] takes one apart, and [`Module::add_type`] makes any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type(pub(super) glsl_ir::Type);

impl Type {
    /// `void`.
    pub const VOID: Self = Self(glsl_ir::Type::VOID);
    /// `bool`.
    pub const BOOL: Self = Self(glsl_ir::Type::BOOL);
    /// `int`.
    pub const INT: Self = Self(glsl_ir::Type::INT);
    /// `uint`.
    pub const UINT: Self = Self(glsl_ir::Type::UINT);
    /// `float`.
    pub const FLOAT: Self = Self(glsl_ir::Type::FLOAT);
    /// `vec2`.
    pub const VEC2: Self = Self(glsl_ir::Type::VEC2);
    /// `vec3`.
    pub const VEC3: Self = Self(glsl_ir::Type::VEC3);
    /// `vec4`.
    pub const VEC4: Self = Self(glsl_ir::Type::VEC4);

    /// What a scalar, vector or matrix is made of.
    pub fn scalar(self) -> Option<Scalar> {
        self.0.is_numeric().then(|| self.0.scalar().public())
    }

    /// The size of a vector, or 1 for a scalar.
    pub fn lanes(self) -> Option<u8> {
        self.0.has_lanes().then(|| self.0.rows())
    }
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Self(scalar.internal().into())
    }
}

/// A [`Type`], taken apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeKind {
    /// The result of a function that has none.
    Void,
    /// One component.
    Scalar(Scalar),
    /// Two to four components.
    Vector(Scalar, u8),
    /// Floats in two to four columns (the first number) and rows (the second).
    Matrix(Scalar, u8, u8),
    /// A combined sampler, a texture, a storage image or a subpass input.
    Image(Image),
    /// Vulkan's `sampler`, or with `true` its `samplerShadow`.
    Sampler(bool),
    /// OpenGL's `atomic_uint`.
    AtomicCounter,
    /// Elements of one type.
    Array(Type, Length),
    /// A struct or an interface block. Two declarations are two types, however alike.
    Struct(Struct),
    /// The address of a buffer block of this type (`buffer_reference`).
    Reference(Type),
    /// Any other type, by its name in GLSL, such as `rayQueryEXT`, `coopmat` or `spirv_type`, with its `<parameters>`.
    Special(&'static str, Vec<TypeParameter>),
}

/// A parameter of a type such as `coopmat`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeParameter {
    /// The type of the components.
    Scalar(Scalar),
    /// A number; 0 or 1 for a `bool`. That of a `spirv_type` only tells it from the others in its module.
    Number(u32),
    /// The value of a specialization constant.
    Specialized(VarId),
}

/// How many elements an array has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Length {
    /// That many, at least one.
    Fixed(u32),
    /// Known only when running.
    Unsized,
    /// The value of a specialization constant.
    Specialized(VarId),
}

/// The type of a combined sampler, texture, storage image or subpass input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Image {
    /// What can be done with it.
    pub class: ImageClass,
    /// The scalar of its texels.
    pub scalar: Scalar,
    /// Its shape.
    pub dimension: Dimension,
    /// Whether it has layers.
    pub arrayed: bool,
    /// Whether each texel has several samples.
    pub multisampled: bool,
    /// Whether sampling compares depths.
    pub shadow: bool,
}

impl Image {
    /// One that has no layers, samples or comparison.
    pub fn new(class: ImageClass, scalar: Scalar, dimension: Dimension) -> Self {
        Self { class, scalar, dimension, arrayed: false, multisampled: false, shadow: false }
    }
}

/// A struct or an interface block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Struct {
    /// The struct's name, or the block's (not its instance's).
    pub name: String,
    /// Its members, in order.
    pub members: Vec<Member>,
    /// Whether it is an interface block.
    pub is_block: bool,
    /// The layout of a block in memory. Without one, a uniform block is `std140` and any other `std430`.
    pub packing: Option<Packing>,
    /// `buffer_reference_align`, for a block that references point to.
    pub reference_align: Option<u32>,
}

impl Struct {
    /// A struct that is no block.
    pub fn new(name: impl Into<String>, members: Vec<Member>) -> Self {
        Self { name: name.into(), members, is_block: false, packing: None, reference_align: None }
    }
}

/// A member of a struct or block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// Its name.
    pub name: String,
    /// Its type.
    pub ty: Type,
    /// Its qualifiers, those that it inherits from its block included.
    pub decorations: Decorations,
}

impl Member {
    /// A member with no qualifier.
    pub fn new(name: impl Into<String>, ty: Type) -> Self {
        Self { name: name.into(), ty, decorations: Decorations::default() }
    }
}

/// # Types
impl Module {
    /// GLSL's spelling of a type.
    pub fn type_name(&self, ty: Type) -> String {
        self.internal.type_name(ty.0)
    }

    /// Takes a type apart.
    pub fn type_kind(&self, ty: Type) -> TypeKind {
        use glsl_ir::TypeKind as Kind;
        match ty.0.kind() {
            Kind::Void => TypeKind::Void,
            Kind::Scalar(scalar) => TypeKind::Scalar(scalar.public()),
            Kind::Vector(scalar, size) => TypeKind::Vector(scalar.public(), size),
            Kind::Matrix(scalar, columns, rows) => TypeKind::Matrix(scalar.public(), columns, rows),
            Kind::Image(glsl_ir::ImageType { class, scalar, dimension, arrayed, multisampled, shadow }) => {
                let plain = Image::new(class.public(), scalar.public(), dimension.public());
                TypeKind::Image(Image { arrayed, multisampled, shadow, ..plain })
            }
            Kind::Special(Special::Sampler) => TypeKind::Sampler(false),
            Kind::Special(Special::ShadowSampler) => TypeKind::Sampler(true),
            Kind::Special(Special::AtomicCounter) => TypeKind::AtomicCounter,
            Kind::Special(kind) => {
                let parameters = self.internal.types.parameters(ty.0).iter().map(|parameter| match *parameter {
                    glsl_ir::TypeParameter::Scalar(scalar) => TypeParameter::Scalar(scalar.public()),
                    glsl_ir::TypeParameter::Number(number) => TypeParameter::Number(number),
                    glsl_ir::TypeParameter::Specialized(id) => TypeParameter::Specialized(id),
                });
                TypeKind::Special(
                    if ty.0.is_spirv() { SpirvWord::Type.name() } else { kind.name() },
                    parameters.collect(),
                )
            }
            Kind::Array(_) => match self.internal.types.array(ty.0).expect("it is an array") {
                (element, glsl_ir::Length::Fixed(count)) => TypeKind::Array(Type(element), Length::Fixed(count)),
                (element, glsl_ir::Length::Unsized) => TypeKind::Array(Type(element), Length::Unsized),
                (element, glsl_ir::Length::Specialized(id)) => TypeKind::Array(Type(element), Length::Specialized(id)),
            },
            Kind::Struct(id) => TypeKind::Struct(self.describe_struct(&self.internal.types[id])),
            Kind::Reference(id) => TypeKind::Reference(Type(glsl_ir::Type::structure(id))),
        }
    }

    /// Makes a type. Equal kinds give equal types, but for structs.
    ///
    /// # Errors
    /// If there can be no such type, such as a vector of five.
    pub fn add_type(&mut self, kind: TypeKind) -> Result<Type, Error> {
        use glsl_ir::Type as Internal;
        Ok(Type(match kind {
            TypeKind::Void => Internal::VOID,
            TypeKind::Scalar(scalar) => scalar.internal().into(),
            TypeKind::Vector(scalar, size @ 2..=4) => Internal::vector(scalar.internal(), size),
            TypeKind::Matrix(scalar, columns @ 2..=4, rows @ 2..=4)
                if scalar.is_float() && !scalar.internal().is_narrow_float() =>
            {
                Internal::matrix(scalar.internal(), columns, rows)
            }
            TypeKind::Image(Image { class, scalar, dimension, arrayed, multisampled, shadow })
                if class != ImageClass::Subpass || dimension == Dimension::D2 =>
            {
                let (class, scalar, dimension) = (class.internal(), scalar.internal(), dimension.internal());
                Internal::image(glsl_ir::ImageType { class, scalar, dimension, arrayed, multisampled, shadow })
            }
            TypeKind::Sampler(false) => Internal::special(Special::Sampler),
            TypeKind::Sampler(true) => Internal::special(Special::ShadowSampler),
            TypeKind::AtomicCounter => Internal::ATOMIC_COUNTER,
            TypeKind::Array(element, length) if element != Type::VOID && length != Length::Fixed(0) => {
                let length = match length {
                    Length::Fixed(count) => glsl_ir::Length::Fixed(count),
                    Length::Unsized => glsl_ir::Length::Unsized,
                    Length::Specialized(id) => glsl_ir::Length::Specialized(id),
                };
                self.internal.types.array_of(element.0, length)
            }
            TypeKind::Struct(definition) => Internal::structure(self.add_struct(definition)),
            TypeKind::Reference(block) if let Some(id) = block.0.as_struct() => Internal::reference(id),
            TypeKind::Special(name, ref parameters) if let Some(ty) = self.special_type(name, parameters) => ty,
            _ => return Err(invalid(format!("there is no type `{kind:?}`"))),
        }))
    }

    fn special_type(&mut self, name: &str, parameters: &[TypeParameter]) -> Option<glsl_ir::Type> {
        let kind = match *parameters {
            [TypeParameter::Number(index)] if name == SpirvWord::Type.name() => {
                self.internal.spirv.get(index as usize).filter(|it| it.word == SpirvWord::Type)?.kind_of_type()
            }
            _ => Special::from_name(name)?,
        };
        let internal = |parameter: &TypeParameter| match *parameter {
            TypeParameter::Scalar(scalar) => glsl_ir::TypeParameter::Scalar(scalar.internal()),
            TypeParameter::Number(number) => glsl_ir::TypeParameter::Number(number),
            TypeParameter::Specialized(id) => glsl_ir::TypeParameter::Specialized(id),
        };
        let parameters: Vec<_> = parameters.iter().map(internal).collect();
        check_parameters(kind, &parameters).ok().map(|()| self.internal.types.special_of(kind, &parameters))
    }

    fn describe_struct(&self, definition: &glsl_ir::Struct) -> Struct {
        let &glsl_ir::Struct { name, ref members, is_block, packing, reference_align } = definition;
        let members = members.iter().map(|member| Member {
            name: self.internal[member.name].into(),
            ty: Type(member.ty),
            decorations: Decorations(member.decorations.clone()),
        });
        let packing = packing.map(glsl_ir::Packing::public);
        Struct { name: self.internal[name].into(), members: members.collect(), is_block, packing, reference_align }
    }

    fn add_struct(
        &mut self,
        Struct { name, members, is_block, packing, reference_align }: Struct,
    ) -> glsl_ir::StructId {
        let (name, packing) = (self.internal.add_name(&name), packing.map(Packing::internal));
        let members = members.into_iter().map(|member| glsl_ir::Member {
            name: self.internal.add_name(&member.name),
            ty: member.ty.0,
            decorations: member.decorations.0,
        });
        let members = members.collect();
        self.internal.types.add_struct(glsl_ir::Struct { name, members, is_block, packing, reference_align })
    }
}
