//! SPIR-V types. One IR type has as many as it has [forms](Form).

use glsl_dialect::SpecialParameter;
use glsl_ir::layout::Rules;
use glsl_ir::{
    Dimension, ImageClass, ImageFormat, ImageType, Length, Member, Scalar, Special, Storage, StructId, Type, TypeKind,
    TypeParameter,
};
use hashbrown::HashMap;
use spirv::{Capability, Decoration, Dim, FPEncoding, Op, StorageClass};

use super::Writer;
use super::capabilities::FLOAT4;
use super::code::{Id, Section};
use super::globals::Target;
use super::operand::{Operand, Operands};

const RECENT_POINTERS: usize = 32;

const FLOAT4_E2M1: Operand = Operand::raw(4225);

/// What a type's declaration says beyond the IR's type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Form {
    /// Nothing: it is the type of a value.
    Plain,
    /// Offsets and strides. A `bool` is a `uint`.
    Laid(Rules),
    /// Like `Laid`, for a storage buffer before SPIR-V 1.3.
    BufferBlock(Rules),
    /// That it is an input or an output.
    Interface(Storage),
    /// The format of a storage image.
    Format(ImageFormat),
}

/// The types that have been declared.
#[derive(Default)]
pub(super) struct Known {
    /// By scalar, columns and rows.
    numeric: [[[Id; 4]; 4]; Scalar::ALL.len()],
    /// A cache of pointer types, since each access needs one: the class, the pointee and the type.
    recent_pointers: [(u32, Id, Id); RECENT_POINTERS],
    others: HashMap<(Type, Form), Id>,
    /// References that have been declared forward, whose blocks are still to be declared.
    forward: Vec<(Id, StructId)>,
    /// How many structs are being declared.
    nesting: u32,
}

impl Known {
    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        (self.numeric, self.recent_pointers) = Default::default();
        self.others.clear();
        debug_assert!(self.forward.is_empty() && self.nesting == 0, "no type is being declared");
    }

    /// Says what stands for a type that was declared in a way of its own.
    pub fn define(&mut self, ty: Type, form: Form, id: Id) {
        self.others.insert((ty, form), id);
    }

    /// The numeric type's id, or `NONE` if it has none yet.
    #[inline]
    pub fn numeric(&self, ty: Type) -> Id {
        self.numeric[ty.scalar() as usize][usize::from(ty.columns() - 1) & 3][usize::from(ty.rows() - 1) & 3]
    }
}

impl Writer<'_> {
    /// The type of a value.
    #[inline]
    pub(super) fn ty(&mut self, ty: Type) -> Id {
        if !ty.is_numeric() {
            return self.other_type(ty, Form::Plain);
        }
        match self.types.numeric(ty) {
            Id::NONE => self.declare_numeric(ty),
            known => known,
        }
    }

    #[inline]
    pub(super) fn pointer_type(&mut self, class: StorageClass, pointee: Id) -> Id {
        let recent = &mut self.types.recent_pointers[(pointee.index() + class as usize) % RECENT_POINTERS];
        if (recent.0, recent.1) != (class as u32, pointee) {
            *recent = (class as u32, pointee, self.code.global(Op::TypePointer, Id::NONE, operands![class, pointee]));
        }
        recent.2
    }

    /// The type of part `index` of a SPIR-V composite type.
    pub(super) fn part_type(&self, ty: Id, index: u32) -> Id {
        self.code.operands(ty)[if self.code[ty].op == Op::TypeStruct { index as usize } else { 0 }].id()
    }

    #[inline(never)]
    fn declare_numeric(&mut self, ty: Type) -> Id {
        let (scalar, columns, rows) = (ty.scalar(), ty.columns(), ty.rows());
        use Scalar::*;
        let (op, operands): (_, &[_]) = match scalar {
            _ if ty.is_matrix() => (Op::TypeMatrix, operands![self.ty(ty.column()), u32::from(columns)]),
            _ if ty.is_vector() => (Op::TypeVector, operands![self.ty(scalar.into()), u32::from(rows)]),
            Bool => (Op::TypeBool, &[]),
            F16 | F32 | F64 => (Op::TypeFloat, operands![scalar.width()]),
            BF16 => (Op::TypeFloat, operands![16, FPEncoding::BFloat16KHR]),
            E4M3 => (Op::TypeFloat, operands![8, FPEncoding::Float8E4M3EXT]),
            E5M2 => (Op::TypeFloat, operands![8, FPEncoding::Float8E5M2EXT]),
            E2M1 => (Op::TypeFloat, operands![4, FLOAT4_E2M1]),
            I8 | I16 | I32 | I64 | U8 | U16 | U32 | U64 => {
                (Op::TypeInt, operands![scalar.width(), u32::from(scalar.is_signed())])
            }
        };
        let id = self.code.define(Section::Globals, op, Id::NONE, operands);
        self.types.numeric[scalar as usize][usize::from(columns - 1)][usize::from(rows - 1)] = id;
        match scalar {
            _ if !ty.is_scalar() => {}
            F64 => self.require(id, Capability::Float64),
            I64 | U64 => self.require(id, Capability::Int64),
            BF16 => self.require(id, Capability::BFloat16TypeKHR),
            E4M3 | E5M2 => self.require(id, Capability::Float8EXT),
            E2M1 => self.need(id, FLOAT4),
            // What the short ones need depends on their use.
            Bool | I8 | U8 | I16 | U16 | F16 | I32 | U32 | F32 => {}
        }
        id
    }

    #[inline]
    pub(super) fn type_in(&mut self, ty: Type, form: Form) -> Id {
        match form {
            _ if !ty.is_numeric() => self.other_type(ty, form),
            Form::Laid(_) if ty.scalar() == Scalar::Bool => self.ty(ty.with_scalar(Scalar::U32)),
            _ => self.ty(ty),
        }
    }

    /// A type that is not numeric.
    #[inline(never)]
    fn other_type(&mut self, ty: Type, form: Form) -> Id {
        let form = match (ty.kind(), form) {
            (TypeKind::Void, _) => return self.code.global(Op::TypeVoid, Id::NONE, &[]),

            (TypeKind::Reference(_) | TypeKind::Special(_), _) => Form::Plain,
            (TypeKind::Struct(id), Form::Interface(_)) if !self.module.types[id].is_block => Form::Plain,
            _ => form,
        };
        if let Some(&known) = self.types.others.get(&(ty, form)) {
            return known;
        }
        let id = match ty.kind() {
            TypeKind::Image(image) => self.declare_image(image, form),
            TypeKind::Struct(id) => self.declare_struct(id, form),
            TypeKind::Reference(block) => self.declare_reference(block),
            TypeKind::Array(_) => self.declare_array(ty, form),
            TypeKind::Special(special) => self.declare_special(special, ty),
            TypeKind::Void | TypeKind::Scalar(_) | TypeKind::Vector(..) | TypeKind::Matrix(..) => {
                unreachable!("these need no table")
            }
        };
        self.types.others.insert((ty, form), id);
        if self.types.nesting == 0 && !self.types.forward.is_empty() {
            self.complete_references();
        }
        id
    }

    #[inline(never)]
    fn declare_special(&mut self, special: Special, ty: Type) -> Id {
        let (op, capability) = match special {
            Special::Sampler | Special::ShadowSampler => return self.code.global(Op::TypeSampler, Id::NONE, &[]),
            Special::AtomicCounter => return self.ty(Type::UINT),
            Special::SpirvValue | Special::SpirvHandle | Special::SpirvObject => return self.spelled_type(ty),
            Special::CooperativeMatrix => return self.matrix_type(self.matrix(ty)),
            Special::Function | Special::Instruction => unreachable!("nothing holds the name of a function"),
            Special::AccelerationStructure => (Op::TypeAccelerationStructureKHR, self.ray_capability()),
            Special::RayQuery => (Op::TypeRayQueryKHR, Capability::RayQueryKHR),
            Special::HitObject => (Op::TypeHitObjectEXT, Capability::ShaderInvocationReorderEXT),
            Special::TensorLayout => (Op::TypeTensorLayoutNV, Capability::TensorAddressingNV),
            Special::TensorView => (Op::TypeTensorViewNV, Capability::TensorAddressingNV),
        };
        let mut operands = Operands::new();
        for (at, &parameter) in self.module.types.parameters(ty).iter().enumerate() {
            let is_switch = special.parameters().get(at) == Some(&SpecialParameter::Switch);
            operands.push(
                if is_switch {
                    self.scalar((parameter.number() != Some(0)).into())
                } else {
                    self.type_parameter(parameter)
                }
                .into(),
            );
        }
        let id = self.code.global(op, Id::NONE, &operands);
        self.requiring(id, capability)
    }

    pub(super) fn type_parameter(&mut self, parameter: TypeParameter) -> Id {
        match parameter {
            TypeParameter::Scalar(scalar) => self.ty(scalar.into()),
            TypeParameter::Number(number) => self.uint(number),
            TypeParameter::Specialized(constant) => self.specialized_length(constant),
        }
    }

    fn declare_array(&mut self, ty: Type, form: Form) -> Id {
        let (element, length) = self.module.types.array(ty).expect("it is an array");
        let mut operands = Operands::from_slice(operands![self.type_in(element, form)]);
        match length {
            Length::Fixed(count) => operands.push(self.uint(count).into()),
            Length::Specialized(variable) => operands.push(self.specialized_length(variable).into()),
            // A built-in array that the shader never indexes.
            Length::Unsized if matches!(form, Form::Interface(_)) => operands.push(self.uint(1).into()),
            Length::Unsized => {}
        }
        let op = if operands.len() == 1 { Op::TypeRuntimeArray } else { Op::TypeArray };
        match form {
            Form::Laid(rules) if self.module.types.block(element).is_none() => {
                let id = self.code.define(Section::Globals, op, Id::NONE, &operands);
                let stride = self.layouts.array_stride(element, rules);
                self.decorate(Target::Whole(id), operands![Decoration::ArrayStride, stride]);
                id
            }
            _ => self.code.global(op, Id::NONE, &operands),
        }
    }

    fn declare_struct(&mut self, id: StructId, form: Form) -> Id {
        let definition = &self.module.types[id];
        let members = definition.members.iter();
        let member_form = |member: &Member| match form {
            Form::Laid(rules) | Form::BufferBlock(rules) => Form::Laid(rules.of_member(member)),
            _ => form,
        };
        self.types.nesting += 1;
        let mut parts = Operands::with_capacity(members.len());
        members.clone().for_each(|member| parts.push(self.type_in(member.ty, member_form(member)).into()));
        self.types.nesting -= 1;

        let ty = self.code.define(Section::Globals, Op::TypeStruct, Id::NONE, &parts);
        self.name_as(Target::Whole(ty), &self.module[definition.name]);
        if definition.is_block && form != Form::Plain {
            let kind = if matches!(form, Form::BufferBlock(_)) { Decoration::BufferBlock } else { Decoration::Block };
            self.decorate(Target::Whole(ty), operands![kind]);
        }
        let offsets = match form {
            Form::Laid(rules) | Form::BufferBlock(rules) => Some(self.layouts.offsets(id, rules)),
            _ => None,
        };
        for (index, member) in members.enumerate() {
            let target = Target::Member(ty, index as u32);
            self.name(target, member.name);
            self.decorate_precision(target, member.ty, &member.decorations);
            self.decorate_as_spelled(target, &member.decorations);
            match (member_form(member), &offsets) {
                (Form::Laid(rules), Some(offsets)) => self.decorate_laid_member(target, member, offsets[index], rules),
                (Form::Interface(storage), _) => {
                    self.decorate_interface(target, member.ty, &member.decorations, storage)
                }
                _ => {}
            }
        }
        ty
    }

    fn decorate_laid_member(&mut self, target: Target, member: &Member, offset: u32, rules: Rules) {
        let leaf = self.module.types.without_arrays(member.ty);
        if leaf.is_matrix() {
            self.decorate(target, operands![if rules.row_major { Decoration::RowMajor } else { Decoration::ColMajor }]);
            self.decorate(target, operands![Decoration::MatrixStride, rules.matrix_stride(leaf)]);
        }
        self.decorate(target, operands![Decoration::Offset, offset]);
        self.decorate_memory(target, member.decorations.qualifiers);
    }

    /// A reference is declared forward, since its block may be a struct that is still being declared.
    fn declare_reference(&mut self, block: StructId) -> Id {
        let id = self.code.reserve(Op::TypePointer);
        self.require(id, Capability::PhysicalStorageBufferAddresses);
        let class = StorageClass::PhysicalStorageBuffer.into();
        self.code.attach(Section::Globals, Op::TypeForwardPointer, (id, None), |all| all.push(class));
        self.types.forward.push((id, block));
        id
    }

    #[cold]
    fn complete_references(&mut self) {
        self.types.nesting += 1;
        while let Some((id, block)) = self.types.forward.pop() {
            let pointee = self.type_in(Type::structure(block), Form::Laid(self.reference_rules(block)));
            self.code.place(id, Section::Globals.into(), operands![StorageClass::PhysicalStorageBuffer, pointee]);
        }
        self.types.nesting -= 1;
    }

    pub(super) fn reference_rules(&self, block: StructId) -> Rules {
        Rules::of_block(&self.module.types[block], Storage::Buffer)
    }

    fn declare_image(&mut self, image: ImageType, form: Form) -> Id {
        let is_storage = image.class == ImageClass::Storage;
        let (format, is_extended) = match form {
            Form::Format(format) if is_storage => (texel_format(format), !format.is_basic()),
            _ => (spirv::ImageFormat::Unknown, false),
        };
        let (dimension, capabilities) = dimension(image);
        if self.options.vulkan && dimension == Dim::DimRect {
            self.refuse(format_args!("`{image}`"));
        }
        let [depth, arrayed, multisampled] = [image.shadow, image.arrayed, image.multisampled].map(u32::from);
        let sampled = 1 + u32::from(is_storage || image.class == ImageClass::Subpass);
        let texel = self.ty(image.scalar.into());
        let operands = operands![texel, dimension, depth, arrayed, multisampled, sampled, format];
        let id = self.code.global(Op::TypeImage, Id::NONE, operands);
        let needs = [
            capabilities.map(|pair| pair[usize::from(is_storage)]),
            (is_extended && image.scalar.width() == 32).then_some(Capability::StorageImageExtendedFormats),
            (image.scalar.width() == 64).then_some(Capability::Int64ImageEXT),
            (is_storage && image.multisampled).then_some(Capability::StorageImageMultisample),
            (is_storage && image.multisampled && image.arrayed).then_some(Capability::ImageMSArray),
        ];
        needs.into_iter().flatten().for_each(|capability| self.require(id, capability));
        // SPIR-V 1.6 took the sampler away from buffer textures.
        if image.class != ImageClass::Combined || dimension == Dim::DimBuffer && self.is_at_least(6) {
            return id;
        }
        self.code.global(Op::TypeSampledImage, Id::NONE, operands![id])
    }
}

/// The image's dimension, and what it needs as a texture and as a storage image.
fn dimension(image: ImageType) -> (Dim, Option<[Capability; 2]>) {
    use Capability::*;
    match image.dimension {
        _ if image.class == ImageClass::Subpass => (Dim::DimSubpassData, Some([InputAttachment; 2])),
        Dimension::D1 => (Dim::Dim1D, Some([Sampled1D, Image1D])),
        Dimension::D2 | Dimension::External | Dimension::ExternalYuv => (Dim::Dim2D, None),
        Dimension::D3 => (Dim::Dim3D, None),
        Dimension::Cube => (Dim::DimCube, image.arrayed.then_some([SampledCubeArray, ImageCubeArray])),
        Dimension::Rect => (Dim::DimRect, Some([SampledRect, ImageRect])),
        Dimension::Buffer => (Dim::DimBuffer, Some([SampledBuffer, ImageBuffer])),
    }
}

/// SPIR-V's name for a format.
fn texel_format(format: ImageFormat) -> spirv::ImageFormat {
    macro_rules! formats {
        ($($same:ident)*) => {
            match format {
                $(ImageFormat::$same => spirv::ImageFormat::$same,)*
                ImageFormat::Rgb10A2ui => spirv::ImageFormat::Rgb10a2ui,
            }
        };
    }
    formats! {
        Rgba32f Rgba16f R32f Rgba8 Rgba8Snorm Rgba32i Rgba16i Rgba8i R32i Rgba32ui Rgba16ui Rgba8ui R32ui
        Rg32f Rg16f R11fG11fB10f R16f Rgba16 Rgb10A2 Rg16 Rg8 R16 R8 Rgba16Snorm Rg16Snorm Rg8Snorm R16Snorm R8Snorm
        Rg32i Rg16i Rg8i R16i R8i Rg32ui Rg16ui Rg8ui R16ui R8ui R64i R64ui
    }
}
