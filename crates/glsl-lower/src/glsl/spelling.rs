//! How GLSL spells each operation, texture expression and intrinsic.

use glsl_dialect::{Dialect, Extension, ExtensionSet, feature};
use glsl_ir::built_in::Spelling;
use glsl_ir::library::Function;
use glsl_ir::{Dimension, ImageClass, ImageType, Language, Module, Op, Role, Scalar, Stage, Types, Variable};
use glsl_ir::{ExprId, Texture, TextureOp, Type, TypeKind};
use smallvec::SmallVec;

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Precedence {
    Conditional,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Relation,
    Shift,
    Sum,
    Product,
    Prefix,
    Postfix,
}

/// The syntax of an operation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Prefix(&'static str),
    Infix(&'static str, Precedence),
    Call(&'static str),
    /// The name of the result's type, called.
    Constructor,
    /// `?:`.
    Conditional,
    /// `mix`, which takes the operands of `csel` backwards.
    Mix,
}

impl Form {
    /// The built-in function that it calls.
    pub fn function(self) -> Option<&'static str> {
        match self {
            Self::Call(name) => Some(name),
            Self::Mix => Some("mix"),
            Self::Prefix(_) | Self::Infix(..) | Self::Constructor | Self::Conditional => None,
        }
    }
}

/// The syntax of `op`, unless `dialect` has none for these types.
pub(super) fn operation(op: Op, operands: &[Type], result: Type, dialect: &Dialect) -> Option<Form> {
    let form = form(op, operands, result)?;
    let scalar = operands[0].scalar();
    let has_function = |name| {
        let function = Function::named(name).expect("the library has each function that spells an operation");
        match form {
            // Its namesake, which blends, is older.
            Form::Mix => function.exact(dialect, &Types::default(), &[result, result, operands[0]]).is_some(),
            _ => function.exists_for(dialect, scalar),
        }
    };
    // Drivers have `min` and its kin for integers in every version, but the specifications do not.
    let needs_integers = matches!(op, Op::Abs | Op::Sign | Op::Min | Op::Max | Op::Clamp)
        || matches!(op, Op::Rem | Op::BitNot | Op::BitAnd | Op::BitOr | Op::BitXor | Op::Shl | Op::Shr);
    let has_integers = !(needs_integers && scalar.is_integer()) || dialect.language.allows(&feature::INTEGER_OPERATORS);
    (has_integers && form.function().is_none_or(has_function)).then_some(form)
}

/// The syntax of `op` in the dialects that have it.
fn form(op: Op, operands: &[Type], result: Type) -> Option<Form> {
    use Form::{Call, Infix, Prefix};
    use Precedence as P;
    let first = operands[0];
    let by_shape = |scalar, vector| if first.is_scalar() { scalar } else { vector };
    Some(match op {
        Op::Neg => Prefix("-"),
        Op::Add => Infix("+", P::Sum),
        Op::Sub => Infix("-", P::Sum),
        Op::Mul if operands.iter().all(|ty| ty.is_matrix()) => Call("matrixCompMult"),
        Op::Mul | Op::Product => Infix("*", P::Product),
        Op::Div => Infix("/", P::Product),
        Op::Rem => Infix("%", P::Product),
        Op::Abs | Op::Sign | Op::Min | Op::Max | Op::Clamp => Call(op.name()),

        Op::Mod | Op::Step | Op::Smoothstep | Op::Floor | Op::Ceil | Op::Fract | Op::Sqrt => Call(op.name()),
        Op::Exp | Op::Exp2 | Op::Log | Op::Log2 | Op::Pow | Op::Radians | Op::Degrees => Call(op.name()),
        Op::Sin | Op::Cos | Op::Tan | Op::Asin | Op::Acos | Op::Atan | Op::Any | Op::All => Call(op.name()),
        Op::Dot | Op::Length | Op::Distance | Op::Normalize | Op::Cross | Op::Reflect | Op::Refract => Call(op.name()),
        Op::Trunc | Op::Sinh | Op::Cosh | Op::Tanh | Op::Asinh | Op::Acosh | Op::Atanh => Call(op.name()),
        Op::Lrp => Call("mix"),
        Op::Rsq => Call("inversesqrt"),
        Op::Atan2 => Call("atan"),
        Op::FaceForward => Call("faceforward"),
        Op::Fma => Call("fma"),
        Op::Round => Call("round"),
        Op::RoundEven => Call("roundEven"),
        Op::IsNan => Call("isnan"),
        Op::IsInf => Call("isinf"),
        Op::FrexpSig | Op::FrexpExp => Call("frexp"),
        Op::Ldexp => Call("ldexp"),

        Op::Less => by_shape(Infix("<", P::Relation), Call("lessThan")),
        Op::LessEqual => by_shape(Infix("<=", P::Relation), Call("lessThanEqual")),
        Op::Equal => by_shape(Infix("==", P::Equality), Call("equal")),
        Op::NotEqual => by_shape(Infix("!=", P::Equality), Call("notEqual")),
        Op::Not => by_shape(Prefix("!"), Call("not")),
        Op::And | Op::Or if first.is_vector() => return None,
        Op::And => Infix("&&", P::And),
        Op::Or => Infix("||", P::Or),
        Op::Csel if first.is_scalar() => Form::Conditional,
        Op::Csel => Form::Mix,

        Op::BitNot => Prefix("~"),
        Op::BitAnd => Infix("&", P::BitAnd),
        Op::BitOr => Infix("|", P::BitOr),
        Op::BitXor => Infix("^", P::BitXor),
        Op::Shl => Infix("<<", P::Shift),
        Op::Shr => Infix(">>", P::Shift),
        Op::BitReverse => Call("bitfieldReverse"),
        Op::BitCount => Call("bitCount"),
        Op::FindLsb => Call("findLSB"),
        Op::FindMsb => Call("findMSB"),
        Op::MulHigh if first.scalar().is_signed() => Call("imulExtended"),
        Op::MulHigh => Call("umulExtended"),
        Op::BitfieldExtract => Call("bitfieldExtract"),
        Op::BitfieldInsert => Call("bitfieldInsert"),
        Op::Carry | Op::Borrow | Op::Bfm | Op::Bfi | Op::VectorInsert => return None,

        Op::Convert => Form::Constructor,
        Op::Bitcast => return bitcast(first, result),
        Op::PackUnorm2x16 => Call("packUnorm2x16"),
        Op::PackSnorm2x16 => Call("packSnorm2x16"),
        Op::PackUnorm4x8 => Call("packUnorm4x8"),
        Op::PackSnorm4x8 => Call("packSnorm4x8"),
        Op::PackHalf2x16 => Call("packHalf2x16"),
        Op::UnpackUnorm2x16 => Call("unpackUnorm2x16"),
        Op::UnpackSnorm2x16 => Call("unpackSnorm2x16"),
        Op::UnpackUnorm4x8 => Call("unpackUnorm4x8"),
        Op::UnpackSnorm4x8 => Call("unpackSnorm4x8"),
        Op::UnpackHalf2x16 => Call("unpackHalf2x16"),

        Op::OuterProduct => Call("outerProduct"),
        Op::Transpose => Call("transpose"),
        Op::Determinant => Call("determinant"),
        Op::Inverse => Call("inverse"),

        Op::Dfdx => Call("dFdx"),
        Op::Dfdy => Call("dFdy"),
        Op::Fwidth => Call("fwidth"),
        Op::DfdxFine => Call("dFdxFine"),
        Op::DfdyFine => Call("dFdyFine"),
        Op::FwidthFine => Call("fwidthFine"),
        Op::DfdxCoarse => Call("dFdxCoarse"),
        Op::DfdyCoarse => Call("dFdyCoarse"),
        Op::FwidthCoarse => Call("fwidthCoarse"),
    })
}

/// A float and an integer of its width; the functions from the first to the second, and back.
const REINTERPRETATIONS: [(Scalar, Scalar, &str, &str); 12] = [
    (Scalar::F32, Scalar::I32, "floatBitsToInt", "intBitsToFloat"),
    (Scalar::F32, Scalar::U32, "floatBitsToUint", "uintBitsToFloat"),
    (Scalar::F64, Scalar::I64, "doubleBitsToInt64", "int64BitsToDouble"),
    (Scalar::F64, Scalar::U64, "doubleBitsToUint64", "uint64BitsToDouble"),
    (Scalar::F16, Scalar::I16, "float16BitsToInt16", "int16BitsToFloat16"),
    (Scalar::F16, Scalar::U16, "float16BitsToUint16", "uint16BitsToFloat16"),
    (Scalar::BF16, Scalar::I16, "bfloat16BitsToIntEXT", "intBitsToBFloat16EXT"),
    (Scalar::BF16, Scalar::U16, "bfloat16BitsToUintEXT", "uintBitsToBFloat16EXT"),
    (Scalar::E4M3, Scalar::I8, "floate4m3BitsToIntEXT", "intBitsToFloate4m3EXT"),
    (Scalar::E4M3, Scalar::U8, "floate4m3BitsToUintEXT", "uintBitsToFloate4m3EXT"),
    (Scalar::E5M2, Scalar::I8, "floate5m2BitsToIntEXT", "intBitsToFloate5m2EXT"),
    (Scalar::E5M2, Scalar::U8, "floate5m2BitsToUintEXT", "uintBitsToFloate5m2EXT"),
];

/// The scalar of a vector, and the scalar that the whole vector packs into; the functions that pack and unpack.
const PACKINGS: [(Scalar, Scalar, &str, &str); 14] = [
    (Scalar::U32, Scalar::F64, "packDouble2x32", "unpackDouble2x32"),
    (Scalar::I32, Scalar::I64, "packInt2x32", "unpackInt2x32"),
    (Scalar::U32, Scalar::U64, "packUint2x32", "unpackUint2x32"),
    (Scalar::F16, Scalar::U32, "packFloat2x16", "unpackFloat2x16"),
    (Scalar::I16, Scalar::I32, "packInt2x16", "unpackInt2x16"),
    (Scalar::U16, Scalar::U32, "packUint2x16", "unpackUint2x16"),
    (Scalar::I16, Scalar::I64, "packInt4x16", "unpackInt4x16"),
    (Scalar::U16, Scalar::U64, "packUint4x16", "unpackUint4x16"),
    (Scalar::I8, Scalar::I16, "pack16", "unpack8"),
    (Scalar::U8, Scalar::U16, "pack16", "unpack8"),
    (Scalar::I8, Scalar::I32, "pack32", "unpack8"),
    (Scalar::U8, Scalar::U32, "pack32", "unpack8"),
    (Scalar::E2M1, Scalar::U8, "packFloat2xfe2m1EXT", "unpackFloat2xfe2m1EXT"),
    (Scalar::E2M1, Scalar::U16, "packFloat4xfe2m1EXT", "unpackFloat4xfe2m1EXT"),
];

/// Whether a reference converts to and from `ty`.
pub(super) fn holds_address(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Reference(_) | TypeKind::Scalar(Scalar::U64) | TypeKind::Vector(Scalar::U32, 2))
}

fn bitcast(from: Type, to: Type) -> Option<Form> {
    if !from.is_numeric() || !to.is_numeric() {
        return (holds_address(from) && holds_address(to)).then_some(Form::Constructor);
    }
    let table = match (from.rows(), to.rows()) {
        (before, after) if before == after && from.is_float() == to.is_float() => return Some(Form::Constructor),
        (before, after) if before == after => &REINTERPRETATIONS[..],
        (1, _) | (_, 1) => &PACKINGS[..],
        _ => return None,
    };
    let pair = (from.scalar(), to.scalar());
    let name = table.iter().find_map(|&(first, second, there, back)| {
        (pair == (first, second)).then_some(there).or((pair == (second, first)).then_some(back))
    })?;
    Some(Form::Call(name))
}

/// The form of a comparison whose operands have changed places.
pub(super) fn mirrored(form: Form) -> Option<Form> {
    Some(match form {
        Form::Infix("<", precedence) => Form::Infix(">", precedence),
        Form::Infix("<=", precedence) => Form::Infix(">=", precedence),
        Form::Call("lessThan") => Form::Call("greaterThan"),
        Form::Call("lessThanEqual") => Form::Call("greaterThanEqual"),
        Form::Infix("==" | "!=", _) => form,
        _ => return None,
    })
}

/// A texture function.
pub(super) struct TextureFunction {
    pub name: String,
    /// Whether it gives a `vec4` of which the expression wants the first component.
    pub is_too_wide: bool,
}

/// The function that reads an image as `texture` asks, and gives a `result`.
pub(super) fn texture(texture: Texture, result: Type, module: &Module) -> TextureFunction {
    let image = module.ty(module[texture.operands][0]).as_image().expect("the first operand is the image");
    let Texture { op, roles, .. } = texture;
    let is_storage = image.class == ImageClass::Storage;
    let is_sample = matches!(op, TextureOp::Sample | TextureOp::SampleProjective);
    let is_old = is_sample && image.shadow && result.is_vector() || names_its_shape(texture, image, &module.language);
    let is_sparse = result.as_struct().is_some();
    let mut name = String::from(match op {
        TextureOp::Sample if is_sparse => "sparseTexture",
        TextureOp::Fetch if is_sparse => "sparseTexelFetch",
        TextureOp::Gather if is_sparse => "sparseTextureGather",
        TextureOp::Sample | TextureOp::SampleProjective if is_old && image.shadow => "shadow",
        TextureOp::Sample | TextureOp::SampleProjective => "texture",
        TextureOp::Fetch => "texelFetch",
        TextureOp::Gather => "textureGather",
        TextureOp::Size if is_storage => "imageSize",
        TextureOp::Size => "textureSize",
        TextureOp::Levels => "textureQueryLevels",
        TextureOp::Samples if is_storage => "imageSamples",
        TextureOp::Samples => "textureSamples",
        // Not every driver that has the extension has the name that it later took.
        TextureOp::QueryLod if !is_in_version("textureQueryLod", module) => "textureQueryLOD",
        TextureOp::QueryLod => "textureQueryLod",
        TextureOp::SubpassLoad => "subpassLoad",
    });
    let shape = if image.dimension == Dimension::External { Dimension::D2 } else { image.dimension };
    let gathers_at_level = op == TextureOp::Gather && roles.has(Role::Lod);
    let endings = [
        (is_old, shape.name()),
        (is_old && image.arrayed, "Array"),
        (op == TextureOp::SampleProjective, "Proj"),
        (is_sample && roles.has(Role::Lod) || gathers_at_level, "Lod"),
        (roles.has(Role::GradientX), "Grad"),
        (roles.has(Role::Offset), "Offset"),
        (roles.has(Role::Offsets), "Offsets"),
        (roles.has(Role::MinLod), "Clamp"),
        (is_old && is_sample, vendor(texture, image, module)),
        (gathers_at_level, "AMD"),
        (!gathers_at_level && (is_sparse || roles.has(Role::MinLod)), "ARB"),
    ];
    name.extend(endings.into_iter().filter_map(|(present, ending)| present.then_some(ending)));
    TextureFunction { name, is_too_wide: is_old && is_sample && result.is_scalar() && !module.language.is_es() }
}

/// The operands of `texture` in the order of its function, with the variable that takes a sparse `texel`.
pub(super) fn texture_arguments(texture: Texture, texel: Option<ExprId>, module: &Module) -> SmallVec<[ExprId; 8]> {
    let [component, bias] = [Role::Component, Role::Bias].map(|role| module.texture_operand(texture, role));
    // The first gathers had no choice of component.
    let is_needed =
        |&component: &ExprId| bias.is_some() || module.as_constant(component).is_none_or(|it| it.bits[0] != 0);
    let operands = texture.roles.iter().zip(&module[texture.operands]);
    let first = operands.filter(|(role, _)| !matches!(role, Role::Component | Role::Bias)).map(|(_, &operand)| operand);
    first.chain(texel).chain(component.filter(is_needed)).chain(bias).collect()
}

/// Whether the module's version has the function without any extension.
fn is_in_version(name: &str, module: &Module) -> bool {
    let language = Language { extensions: ExtensionSet::EMPTY, ..module.language };
    Function::named(name).is_some_and(|function| function.exists(&Dialect { language, stage: module.stage }))
}

/// Whether the function has the image's shape in its name, as `texture2D` has.
fn names_its_shape(Texture { op, roles, .. }: Texture, image: ImageType, language: &Language) -> bool {
    let is_sample = matches!(op, TextureOp::Sample | TextureOp::SampleProjective);
    let has_old_name = (is_sample || matches!(op, TextureOp::Fetch | TextureOp::Size))
        && image.class == ImageClass::Combined
        && !image.multisampled
        && !(image.arrayed && image.dimension == Dimension::Cube);
    let is_plain = is_sample && !roles.has(Role::GradientX) && !roles.has(Role::Offset) && image.scalar.is_float();
    has_old_name
        && match image.dimension {
            _ if !language.allows(&feature::PLAIN_TEXTURE_NAMES) => true,
            Dimension::Rect | Dimension::Buffer => {
                !language.allows(&feature::PLAIN_RECTANGLE_NAMES)
                    && (is_plain || language.enables(Extension::ExtGpuShader4))
            }
            Dimension::External => is_plain && !language.enables(Extension::OesEglImageExternalEssl3),
            Dimension::D1 | Dimension::D2 | Dimension::D3 | Dimension::Cube | Dimension::ExternalYuv => false,
        }
}

/// What the extension that brings an old sampling function adds to its name.
fn vendor(Texture { roles, .. }: Texture, image: ImageType, module: &Module) -> &'static str {
    let language = &module.language;
    let (has_gradient, is_plain) =
        (roles.has(Role::GradientX), !roles.has(Role::Offset) && !image.arrayed && image.scalar.is_float());
    if language.is_es() {
        let has_late_lod = roles.has(Role::Lod) && module.stage == Stage::Fragment;
        if image.shadow || has_gradient || has_late_lod { "EXT" } else { "" }
    } else if has_gradient && is_plain && !language.enables(Extension::ExtGpuShader4) {
        "ARB"
    } else {
        ""
    }
}

/// How the source spells a built-in variable; or, in IR that has another name for it, how the dialect does.
pub(super) fn built_in(module: &Module, variable: &Variable) -> &'static Spelling {
    let built_in = variable.decorations.built_in.expect("it is a built-in");
    let element = module.types.without_arrays(variable.ty);
    let spellings = built_in.spellings_in(module.stage, variable.storage).filter(|each| each.element == element);
    let flaws = |each: &&Spelling| (!each.exists(&module.dialect()), module[variable.name] != *each.name);
    spellings.min_by_key(flaws).expect("valid IR has only the built-ins of its stage, in their types")
}
