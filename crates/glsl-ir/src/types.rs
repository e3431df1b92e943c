//! Types. A [`Type`] is one word; only arrays, structs and special types with parameters need the module's [`Types`] table.

use std::fmt;

use hashbrown::HashMap;

use crate::{Arena, Decorations, Id, ImageType, Name, Opacity, Scalar, Special, VarId};

id!(
    /// An interned array type.
    pub ArrayId
);
id!(
    /// A struct or block. Two declarations are two types, however alike.
    pub StructId
);

id!(
    /// The interned parameters of a special type.
    pub ParametersId
);

/// A type of one module. Equal types have equal words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(u32);

/// A [`Type`], taken apart for matching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Image(ImageType),
    /// A sampler, an atomic counter or another row of the table of special types. See [`Types::parameters`].
    Special(Special),
    /// See [`Types::array`].
    Array(ArrayId),
    /// A struct or an interface block.
    Struct(StructId),
    /// The address of a buffer block (`buffer_reference`).
    Reference(StructId),
}

// The top three bits are a tag. A numeric type has tag 0, and a byte each for its scalar, rows and columns.
const TAG_SHIFT: u32 = 29;
const PAYLOAD: u32 = (1 << TAG_SHIFT) - 1;
const VOID: u32 = 1;
const IMAGE: u32 = 2;
/// Its payload is a byte for the kind, and above that 0 or one more than the id of its parameters.
const SPECIAL: u32 = 3;
const ARRAY: u32 = 4;
const STRUCT: u32 = 5;
const REFERENCE: u32 = 6;
const PARAMETERS_SHIFT: u32 = 8;
/// Enough bits for any scalar, and few enough that looking it up needs no bounds check.
const SCALAR_MASK: u32 = Scalar::ALL.len().next_power_of_two() as u32 - 1;

impl Type {
    /// `void`.
    pub const VOID: Self = Self::tagged(VOID, 0);
    /// `bool`.
    pub const BOOL: Self = Self::vector(Scalar::Bool, 1);
    /// `int`.
    pub const INT: Self = Self::vector(Scalar::I32, 1);
    /// `uint`.
    pub const UINT: Self = Self::vector(Scalar::U32, 1);
    /// `float`.
    pub const FLOAT: Self = Self::vector(Scalar::F32, 1);
    /// `vec2`.
    pub const VEC2: Self = Self::vector(Scalar::F32, 2);
    /// `vec3`.
    pub const VEC3: Self = Self::vector(Scalar::F32, 3);
    /// `vec4`.
    pub const VEC4: Self = Self::vector(Scalar::F32, 4);
    /// `atomic_uint`.
    pub const ATOMIC_COUNTER: Self = Self::special(Special::AtomicCounter);

    const fn tagged(tag: u32, payload: u32) -> Self {
        Self(tag << TAG_SHIFT | payload)
    }

    #[inline]
    const fn tag(self) -> u32 {
        self.0 >> TAG_SHIFT
    }

    /// A vector, or with a `size` of 1 a scalar.
    #[inline]
    pub const fn vector(scalar: Scalar, size: u8) -> Self {
        Self::matrix(scalar, 1, size)
    }

    /// A matrix, or with one column a vector.
    #[inline]
    pub const fn matrix(scalar: Scalar, columns: u8, rows: u8) -> Self {
        Self(scalar as u32 | (rows as u32) << 8 | (columns as u32) << 16)
    }

    /// A combined sampler, a texture, a storage image or a subpass input.
    pub const fn image(image: ImageType) -> Self {
        Self::tagged(IMAGE, image.to_bits())
    }

    /// A special type that has no parameters. [`Types::special_of`] makes the others.
    pub const fn special(kind: Special) -> Self {
        Self::tagged(SPECIAL, kind as u32)
    }

    /// A struct or block.
    pub fn structure(id: StructId) -> Self {
        Self::tagged(STRUCT, id.0)
    }

    /// The address of such a block.
    pub fn reference(id: StructId) -> Self {
        Self::tagged(REFERENCE, id.0)
    }

    /// The type, taken apart.
    #[inline(always)]
    pub const fn kind(self) -> TypeKind {
        let payload = self.0 & PAYLOAD;
        match self.tag() {
            0 if self.columns() > 1 => TypeKind::Matrix(self.scalar(), self.columns(), self.rows()),
            0 if self.rows() > 1 => TypeKind::Vector(self.scalar(), self.rows()),
            0 => TypeKind::Scalar(self.scalar()),
            VOID => TypeKind::Void,
            IMAGE => TypeKind::Image(ImageType::from_bits(payload)),
            SPECIAL => TypeKind::Special(Special::ALL[payload as u8 as usize]),
            ARRAY => TypeKind::Array(ArrayId(payload)),
            STRUCT => TypeKind::Struct(StructId(payload)),
            _ => TypeKind::Reference(StructId(payload)),
        }
    }

    /// Whether it is a scalar, a vector or a matrix, of any scalar (`bool` too).
    #[inline]
    pub const fn is_numeric(self) -> bool {
        self.tag() == 0
    }

    /// Whether it is a scalar.
    #[inline]
    pub const fn is_scalar(self) -> bool {
        self.0 >> 8 == 0x101
    }

    /// Whether it is a scalar or a vector.
    #[inline]
    pub const fn has_lanes(self) -> bool {
        self.0 >> 16 == 1
    }

    /// Whether it is a vector of two or more.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.has_lanes() && self.rows() > 1
    }

    /// Whether it is a matrix.
    #[inline]
    pub const fn is_matrix(self) -> bool {
        self.columns() > 1
    }

    /// Whether it is numeric and made of floats.
    #[inline]
    pub const fn is_float(self) -> bool {
        self.scalar().is_float() && self.is_numeric()
    }

    /// Whether it is numeric and made of integers.
    #[inline]
    pub const fn is_integer(self) -> bool {
        self.scalar().is_integer() && self.is_numeric()
    }

    /// Whether it is an array.
    #[inline]
    pub const fn is_array(self) -> bool {
        self.tag() == ARRAY
    }

    /// Whether it is a combined sampler, a texture, a storage image or a subpass input.
    #[inline]
    pub const fn is_image(self) -> bool {
        self.tag() == IMAGE
    }

    /// Whether it is a reference.
    #[inline]
    pub const fn is_reference(self) -> bool {
        self.tag() == REFERENCE
    }

    /// Whether it is an array or a struct.
    #[inline]
    pub const fn is_aggregate(self) -> bool {
        matches!(self.tag(), ARRAY | STRUCT)
    }

    /// What can be done with it, if it is an image or a special type.
    #[inline]
    pub const fn opacity(self) -> Option<Opacity> {
        match self.tag() {
            IMAGE => Some(Opacity::Handle),
            SPECIAL => Some(Special::ALL[self.0 as u8 as usize].opacity()),
            _ => None,
        }
    }

    /// Whether it is a [handle](Opacity::Handle) or an [object](Opacity::Object), neither of which can be assigned.
    #[inline]
    pub const fn is_opaque(self) -> bool {
        matches!(self.opacity(), Some(Opacity::Handle | Opacity::Object))
    }

    /// Whether it is Vulkan's `sampler` or `samplerShadow`.
    pub fn is_sampler(self) -> bool {
        self == Self::special(Special::Sampler) || self == Self::special(Special::ShadowSampler)
    }

    fn parameters_id(self) -> Option<ParametersId> {
        let stored = if self.tag() == SPECIAL { (self.0 & PAYLOAD) >> PARAMETERS_SHIFT } else { 0 };
        stored.checked_sub(1).map(ParametersId)
    }

    /// Whether it is a special type of that kind, with whatever parameters.
    #[inline]
    pub const fn is_special(self, kind: Special) -> bool {
        self.tag() == SPECIAL && self.0 as u8 == kind as u8
    }

    /// Whether it is a cooperative matrix.
    #[inline]
    pub const fn is_cooperative(self) -> bool {
        self.is_special(Special::CooperativeMatrix)
    }

    /// The image type, if it is one.
    pub const fn as_image(self) -> Option<ImageType> {
        if self.tag() == IMAGE { Some(ImageType::from_bits(self.0 & PAYLOAD)) } else { None }
    }

    /// The struct or block, if it is one.
    #[inline]
    pub const fn as_struct(self) -> Option<StructId> {
        if self.tag() == STRUCT { Some(StructId(self.0 & PAYLOAD)) } else { None }
    }

    /// The scalar of a numeric type. Any other type counts as 64 opaque bits.
    #[inline]
    pub const fn scalar(self) -> Scalar {
        if self.is_numeric() { Scalar::ALL[(self.0 & SCALAR_MASK) as usize] } else { Scalar::U64 }
    }

    /// The size of a vector or of a matrix's column; 1 for a scalar, and 0 if it is not numeric.
    #[inline]
    pub const fn rows(self) -> u8 {
        if self.is_numeric() { (self.0 >> 8) as u8 } else { 0 }
    }

    /// The columns of a matrix; 1 for a scalar or vector, and 0 if it is not numeric.
    #[inline]
    pub const fn columns(self) -> u8 {
        if self.is_numeric() { (self.0 >> 16) as u8 } else { 0 }
    }

    /// Rows times columns.
    #[inline]
    pub const fn components(self) -> usize {
        self.rows() as usize * self.columns() as usize
    }

    /// The same shape with another scalar.
    #[inline]
    pub const fn with_scalar(self, scalar: Scalar) -> Self {
        Self::matrix(scalar, self.columns(), self.rows())
    }

    /// A scalar or vector of the same scalar.
    #[inline]
    pub const fn with_size(self, size: u8) -> Self {
        Self::vector(self.scalar(), size)
    }

    /// The one of two scalars or vectors that has more lanes.
    #[inline]
    pub(crate) fn wider(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    /// The type of a matrix's column.
    #[inline]
    pub const fn column(self) -> Self {
        self.with_size(self.rows())
    }
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Self::vector(scalar, 1)
    }
}

/// GLSL's spelling. Arrays and structs need their module: see [`Module::type_name`](crate::Module::type_name).
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            TypeKind::Void => f.write_str("void"),
            TypeKind::Scalar(scalar) => f.write_str(scalar.name()),
            TypeKind::Vector(scalar, size) => write!(f, "{}vec{size}", scalar.prefix()),
            TypeKind::Matrix(scalar, columns, rows) if columns == rows => write!(f, "{}mat{rows}", scalar.prefix()),
            TypeKind::Matrix(scalar, columns, rows) => write!(f, "{}mat{columns}x{rows}", scalar.prefix()),
            TypeKind::Image(image) => image.fmt(f),
            TypeKind::Special(special) => f.write_str(special.name()),
            TypeKind::Array(_) => f.write_str("array"),
            TypeKind::Struct(_) => f.write_str("struct"),
            TypeKind::Reference(_) => f.write_str("reference"),
        }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// How many elements an array has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    /// That many, at least one.
    Fixed(u32),
    /// Known only when running, or not yet settled by the linker.
    Unsized,
    /// The value of a specialization constant.
    Specialized(VarId),
}

/// A parameter of a special type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TypeParameter {
    /// A scalar type.
    Scalar(Scalar),
    /// A number.
    Number(u32),
    /// The value of a specialization constant.
    Specialized(VarId),
}

impl TypeParameter {
    /// Its number, unless that is specialized.
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// The parameters of a cooperative matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CooperativeMatrix {
    /// The type of its components.
    pub scalar: Scalar,
    /// The invocations that hold it together.
    pub scope: TypeParameter,
    /// Its rows.
    pub rows: TypeParameter,
    /// Its columns.
    pub columns: TypeParameter,
    /// Its part in a product.
    pub usage: TypeParameter,
}

impl CooperativeMatrix {
    /// `gl_MatrixUseA`.
    pub const A: TypeParameter = TypeParameter::Number(0);
    /// `gl_MatrixUseB`.
    pub const B: TypeParameter = TypeParameter::Number(1);
    /// `gl_MatrixUseAccumulator`.
    pub const ACCUMULATOR: TypeParameter = TypeParameter::Number(2);
}

named_enum! {
    /// The rules that place a block's members. `shared` and `packed` are laid out as `std140`.
    Packing in public_packing { Std140 "std140", Std430 "std430", Scalar "scalar", Shared "shared", Packed "packed", }
}

/// A member of a struct or block.
#[derive(Clone, Debug)]
pub struct Member {
    /// Its name.
    pub name: Name,
    /// Its type.
    pub ty: Type,
    /// Its qualifiers, those that it inherits from its block included.
    pub decorations: Decorations,
}

/// A struct or an interface block.
#[derive(Clone, Debug, Default)]
pub struct Struct {
    /// The struct's name, or the block's (not its instance's).
    pub name: Name,
    /// Its members, in order.
    pub members: Vec<Member>,
    /// Whether it is an interface block.
    pub is_block: bool,
    /// The layout of a uniform, buffer or push-constant block.
    pub packing: Option<Packing>,
    /// `buffer_reference_align`, for a block that references point to.
    pub reference_align: Option<u32>,
}

/// What is known of an array or struct without walking it.
#[derive(Clone, Copy, Debug, Default)]
struct Summary {
    components: u32,
    depth: u32,
    has_opaque: bool,
    has_object: bool,
    has_open_length: bool,
}

/// Few shaders have more types of arrays than this.
const USUAL_ARRAYS: usize = 28;

/// The arrays and structs of a module.
#[derive(Clone, Debug, Default)]
pub struct Types {
    arrays: Arena<ArrayId, (Type, Length, Summary)>,
    array_ids: HashMap<(Type, Length), ArrayId>,
    structs: Arena<StructId, (Struct, Summary)>,
    parameters: Arena<ParametersId, Vec<TypeParameter>>,
    parameter_ids: HashMap<Vec<TypeParameter>, ParametersId>,
}

impl Types {
    /// The type of an array.
    pub fn array_of(&mut self, element: Type, length: Length) -> Type {
        let known = self.array_ids.get(&(element, length)).copied();
        Type::tagged(ARRAY, known.unwrap_or_else(|| self.add_array(element, length)).0)
    }

    #[inline(never)]
    fn add_array(&mut self, element: Type, length: Length) -> ArrayId {
        let mut summary = self.summary(element);
        summary.depth += 1;
        match length {
            Length::Fixed(count) => summary.components = summary.components.saturating_mul(count),
            _ => summary.has_open_length = true,
        }
        if self.arrays.is_empty() {
            self.arrays.reserve(USUAL_ARRAYS);
            self.array_ids.reserve(USUAL_ARRAYS);
        }
        let id = self.arrays.add((element, length, summary));
        self.array_ids.insert((element, length), id);
        id
    }

    /// The special type of that kind with these parameters.
    pub fn special_of(&mut self, kind: Special, parameters: &[TypeParameter]) -> Type {
        if parameters.is_empty() {
            return Type::special(kind);
        }
        let lists = &mut self.parameters;
        let id = self.parameter_ids.entry(parameters.to_vec()).or_insert_with(|| lists.add(parameters.to_vec()));
        assert!(id.0 < PAYLOAD >> PARAMETERS_SHIFT, "a module has too many special types");
        Type::tagged(SPECIAL, kind as u32 | (id.0 + 1) << PARAMETERS_SHIFT)
    }

    /// The parameters, if `ty` is a special type; otherwise none.
    pub fn parameters(&self, ty: Type) -> &[TypeParameter] {
        ty.parameters_id().map_or(&[], |id| &self.parameters[id])
    }

    /// The parameters, if `ty` is a valid cooperative matrix.
    #[inline(never)]
    pub fn cooperative_matrix(&self, ty: Type) -> Option<CooperativeMatrix> {
        match *self.parameters(ty) {
            [TypeParameter::Scalar(scalar), scope, rows, columns, usage] if ty.is_cooperative() => {
                Some(CooperativeMatrix { scalar, scope, rows, columns, usage })
            }
            _ => None,
        }
    }

    /// The scalar of a numeric type or a cooperative matrix. See [`Type::scalar`] for any other.
    pub fn scalar(&self, ty: Type) -> Scalar {
        self.cooperative_matrix(ty).map_or(ty.scalar(), |matrix| matrix.scalar)
    }

    /// Declares a struct or block.
    pub fn add_struct(&mut self, definition: Struct) -> StructId {
        let summary = self.summarize(&definition);
        self.structs.add((definition, summary))
    }

    /// Replaces a definition: completes a forward declaration, or sizes or decorates a block's members.
    /// Arrays of it and structs around it keep their [`components`](Self::components).
    pub fn redefine_struct(&mut self, id: StructId, definition: Struct) {
        let summary = self.summarize(&definition);
        self.structs[id] = (definition, summary);
    }

    /// Every struct ever declared, used or not.
    pub fn struct_ids(&self) -> impl Iterator<Item = StructId> + use<> {
        self.structs.ids()
    }

    /// Whether `ty` names nothing beyond this table.
    pub fn contains(&self, ty: Type) -> bool {
        match ty.kind() {
            TypeKind::Array(id) => id.index() < self.arrays.len(),
            TypeKind::Struct(id) | TypeKind::Reference(id) => id.index() < self.structs.len(),
            TypeKind::Special(_) => ty.parameters_id().is_none_or(|id| id.index() < self.parameters.len()),
            TypeKind::Void | TypeKind::Scalar(_) | TypeKind::Vector(..) | TypeKind::Matrix(..) | TypeKind::Image(_) => {
                true
            }
        }
    }

    /// The element and length, if `ty` is an array.
    #[inline]
    pub fn array(&self, ty: Type) -> Option<(Type, Length)> {
        let (element, length, _) = self.arrays[ty.is_array().then_some(ArrayId(ty.0 & PAYLOAD))?];
        Some((element, length))
    }

    /// The members, if `ty` is a struct or block; otherwise none.
    #[inline]
    pub fn members(&self, ty: Type) -> &[Member] {
        ty.as_struct().map_or(&[], |id| &self[id].members)
    }

    /// What is left of `ty` when all array dimensions are taken off.
    #[inline]
    pub fn without_arrays(&self, mut ty: Type) -> Type {
        while let Some((element, _)) = self.array(ty) {
            ty = element;
        }
        ty
    }

    /// The block that `ty` is, or is an array of.
    #[inline]
    pub fn block(&self, ty: Type) -> Option<&Struct> {
        self.without_arrays(ty).as_struct().map(|id| &self[id]).filter(|definition| definition.is_block)
    }

    /// Whether it is an array of handles or of blocks, as an array of descriptors is.
    pub fn is_resource_array(&self, ty: Type) -> bool {
        ty.is_array() && (self.has_handle(ty) || self.block(ty).is_some())
    }

    /// What indexing gives: an array's element, a matrix's column, or a component of a vector or a cooperative matrix.
    #[inline]
    pub fn element(&self, ty: Type) -> Option<Type> {
        match ty.tag() {
            ARRAY => self.array(ty).map(|(element, _)| element),
            SPECIAL => self.cooperative_matrix(ty).map(|matrix| matrix.scalar.into()),
            _ if ty.is_matrix() => Some(ty.column()),
            _ => (ty.rows() > 1).then(|| ty.with_size(1)),
        }
    }

    /// The number of members, elements, columns or components, if `ty` has parts and their number is fixed.
    #[inline]
    pub fn part_count(&self, ty: Type) -> Option<u32> {
        match ty.tag() {
            STRUCT => Some(self.members(ty).len() as u32),
            ARRAY => match self.array(ty)?.1 {
                Length::Fixed(count) => Some(count),
                _ => None,
            },
            _ if ty.is_matrix() => Some(ty.columns().into()),
            _ => (ty.rows() > 1).then(|| ty.rows().into()),
        }
    }

    /// The type of member, element, column or component `index`.
    #[inline]
    pub fn part(&self, ty: Type, index: u32) -> Option<Type> {
        self.element(ty).or_else(|| self.members(ty).get(index as usize).map(|member| member.ty))
    }

    /// How many components come before that part.
    pub fn components_before(&self, ty: Type, index: u32) -> usize {
        match self.element(ty) {
            // A constant one has the same value throughout.
            Some(_) if ty.is_cooperative() => 0,
            Some(element) => self.components(element) as usize * index as usize,
            None => self.members(ty).iter().take(index as usize).map(|each| self.components(each.ty) as usize).sum(),
        }
    }

    /// The scalars in `ty`, saturating. An opaque value or a reference is one, and an open array has one element.
    #[inline]
    pub fn components(&self, ty: Type) -> u32 {
        self.summary(ty).components
    }

    /// How deep arrays and structs nest in `ty`.
    pub fn depth(&self, ty: Type) -> u32 {
        self.summary(ty).depth
    }

    /// Whether `ty` is, or holds, a type other than an array or struct that passes `test`.
    pub fn holds(&self, ty: Type, test: impl Fn(Type) -> bool) -> bool {
        let element = self.without_arrays(ty);
        match element.as_struct() {
            Some(id) => self.struct_holds(id, &test),
            None => test(element),
        }
    }

    #[inline(never)]
    fn struct_holds(&self, outermost: StructId, test: &dyn Fn(Type) -> bool) -> bool {
        let (mut next, mut pending, mut seen) = (Some(outermost), Vec::new(), hashbrown::HashSet::new());
        while let Some(id) = next {
            for element in self[id].members.iter().map(|member| self.without_arrays(member.ty)) {
                match element.as_struct() {
                    Some(inner) => pending.extend(seen.insert(inner).then_some(inner)),
                    None if test(element) => return true,
                    None => {}
                }
            }
            next = pending.pop();
        }
        false
    }

    /// Whether `ty` is or holds an [object](Opacity::Object).
    #[inline]
    pub fn has_object(&self, ty: Type) -> bool {
        self.summary(ty).has_object
    }

    /// Whether `ty` is or holds [handles](Opacity::Handle), and no object.
    #[inline]
    pub fn has_handle(&self, ty: Type) -> bool {
        self.has_opaque(ty) && !self.has_object(ty)
    }

    /// Whether `ty` is or holds a handle or an object.
    #[inline]
    pub fn has_opaque(&self, ty: Type) -> bool {
        self.summary(ty).has_opaque
    }

    /// Whether `ty` is or holds an array whose length is not [`Length::Fixed`].
    #[inline]
    pub fn has_open_length(&self, ty: Type) -> bool {
        self.summary(ty).has_open_length
    }

    #[inline]
    fn summary(&self, ty: Type) -> Summary {
        match ty.tag() {
            ARRAY => self.arrays[ArrayId(ty.0 & PAYLOAD)].2,
            STRUCT => self.structs[StructId(ty.0 & PAYLOAD)].1,
            _ => Summary {
                components: ty.components().max(1) as u32,
                has_opaque: ty.is_opaque(),
                has_object: matches!(ty.opacity(), Some(Opacity::Object)),
                ..Summary::default()
            },
        }
    }

    fn summarize(&self, definition: &Struct) -> Summary {
        definition.members.iter().map(|member| self.summary(member.ty)).fold(Summary::default(), |all, one| Summary {
            components: all.components.saturating_add(one.components),
            depth: all.depth.max(one.depth + 1),
            has_opaque: all.has_opaque | one.has_opaque,
            has_object: all.has_object | one.has_object,
            has_open_length: all.has_open_length | one.has_open_length,
        })
    }
}

impl std::ops::Index<StructId> for Types {
    type Output = Struct;

    #[inline]
    fn index(&self, id: StructId) -> &Struct {
        &self.structs[id].0
    }
}
