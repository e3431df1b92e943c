//! How GLSL spells each operation, texture expression and intrinsic.

use glsl_ir::{Dimension, ImageClass, ImageType, Intrinsic, Language, Module, Op, Role, Scalar, Stage};
use glsl_ir::{Texture, TextureOp, Type, TypeKind};

use super::features::Feature;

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

/// The syntax of `op`, unless `language` has none for these types.
pub(super) fn operation(op: Op, operands: &[Type], result: Type, language: &Language) -> Option<Form> {
    let (form, feature) = form_and_feature(op, operands, result)?;
    // An extension that brings a type brings its functions too.
    let comes_with_type = operands.iter().chain([&result]).any(|ty| ty.scalar().width() != 32);
    (comes_with_type || feature.is_in(language)).then_some(form)
}

fn form_and_feature(op: Op, operands: &[Type], result: Type) -> Option<(Form, Feature)> {
    use Precedence as P;
    let first = operands[0];
    let infix = |text, precedence| (Form::Infix(text, precedence), Feature::ALWAYS);
    let on_integers = |text, precedence| (Form::Infix(text, precedence), Feature::INTEGERS);
    let call = |name| (Form::Call(name), Feature::ALWAYS);
    let call_with = |name, feature| (Form::Call(name), feature);
    let on_numbers = |name| if first.is_float() { call(name) } else { call_with(name, Feature::INTEGERS) };
    let by_shape = |scalar, vector| if first.is_scalar() { scalar } else { vector };
    Some(match op {
        Op::Neg => (Form::Prefix("-"), Feature::ALWAYS),
        Op::Add => infix("+", P::Sum),
        Op::Sub => infix("-", P::Sum),
        Op::Mul if operands.iter().all(|ty| ty.is_matrix()) => call("matrixCompMult"),
        Op::Mul | Op::Product => infix("*", P::Product),
        Op::Div => infix("/", P::Product),
        Op::Rem => on_integers("%", P::Product),
        Op::Abs | Op::Sign | Op::Min | Op::Max | Op::Clamp => on_numbers(op.name()),

        Op::Mod | Op::Step | Op::Smoothstep | Op::Floor | Op::Ceil | Op::Fract | Op::Sqrt => call(op.name()),
        Op::Exp | Op::Exp2 | Op::Log | Op::Log2 | Op::Pow | Op::Radians | Op::Degrees => call(op.name()),
        Op::Sin | Op::Cos | Op::Tan | Op::Asin | Op::Acos | Op::Atan | Op::Any | Op::All => call(op.name()),
        Op::Dot | Op::Length | Op::Distance | Op::Normalize | Op::Cross | Op::Reflect | Op::Refract => call(op.name()),
        Op::Trunc | Op::Sinh | Op::Cosh | Op::Tanh | Op::Asinh | Op::Acosh | Op::Atanh => {
            call_with(op.name(), Feature::GLSL_130)
        }
        Op::Lrp => call("mix"),
        Op::Rsq => call("inversesqrt"),
        Op::Atan2 => call("atan"),
        Op::FaceForward => call("faceforward"),
        Op::Fma => call_with("fma", Feature::PRECISE),
        Op::Round => call_with("round", Feature::INTEGERS),
        Op::RoundEven => call_with("roundEven", Feature::GLSL_130),
        Op::IsNan => call_with("isnan", Feature::GLSL_130),
        Op::IsInf => call_with("isinf", Feature::GLSL_130),
        Op::FrexpSig | Op::FrexpExp => call_with("frexp", Feature::BIT_FIELDS),
        Op::Ldexp => call_with("ldexp", Feature::BIT_FIELDS),

        Op::Less => by_shape(infix("<", P::Relation), call("lessThan")),
        Op::LessEqual => by_shape(infix("<=", P::Relation), call("lessThanEqual")),
        Op::Equal => by_shape(infix("==", P::Equality), call("equal")),
        Op::NotEqual => by_shape(infix("!=", P::Equality), call("notEqual")),
        Op::Not => by_shape((Form::Prefix("!"), Feature::ALWAYS), call("not")),
        Op::And | Op::Or if first.is_vector() => return None,
        Op::And => infix("&&", P::And),
        Op::Or => infix("||", P::Or),
        Op::Csel if first.is_scalar() => (Form::Conditional, Feature::ALWAYS),
        Op::Csel => (Form::Mix, if result.is_float() { Feature::GLSL_130 } else { Feature::INTEGER_MIX }),

        Op::BitNot => (Form::Prefix("~"), Feature::INTEGERS),
        Op::BitAnd => on_integers("&", P::BitAnd),
        Op::BitOr => on_integers("|", P::BitOr),
        Op::BitXor => on_integers("^", P::BitXor),
        Op::Shl => on_integers("<<", P::Shift),
        Op::Shr => on_integers(">>", P::Shift),
        Op::BitReverse => call_with("bitfieldReverse", Feature::BIT_FIELDS),
        Op::BitCount => call_with("bitCount", Feature::BIT_FIELDS),
        Op::FindLsb => call_with("findLSB", Feature::BIT_FIELDS),
        Op::FindMsb => call_with("findMSB", Feature::BIT_FIELDS),
        Op::MulHigh if first.scalar().is_signed() => call_with("imulExtended", Feature::BIT_FIELDS),
        Op::MulHigh => call_with("umulExtended", Feature::BIT_FIELDS),
        Op::BitfieldExtract => call_with("bitfieldExtract", Feature::BIT_FIELDS),
        Op::BitfieldInsert => call_with("bitfieldInsert", Feature::BIT_FIELDS),
        Op::Carry | Op::Borrow | Op::Bfm | Op::Bfi | Op::VectorInsert => return None,

        Op::Convert => (Form::Constructor, Feature::ALWAYS),
        Op::Bitcast => return bitcast(first, result),
        Op::PackUnorm2x16 => call_with("packUnorm2x16", Feature::PACK_UNORM_2X16),
        Op::PackSnorm2x16 => call_with("packSnorm2x16", Feature::PACK_2X16),
        Op::PackUnorm4x8 => call_with("packUnorm4x8", Feature::PACK_4X8),
        Op::PackSnorm4x8 => call_with("packSnorm4x8", Feature::PACK_4X8),
        Op::PackHalf2x16 => call_with("packHalf2x16", Feature::PACK_2X16),
        Op::UnpackUnorm2x16 => call_with("unpackUnorm2x16", Feature::PACK_UNORM_2X16),
        Op::UnpackSnorm2x16 => call_with("unpackSnorm2x16", Feature::PACK_2X16),
        Op::UnpackUnorm4x8 => call_with("unpackUnorm4x8", Feature::PACK_4X8),
        Op::UnpackSnorm4x8 => call_with("unpackSnorm4x8", Feature::PACK_4X8),
        Op::UnpackHalf2x16 => call_with("unpackHalf2x16", Feature::PACK_2X16),

        Op::OuterProduct => call_with("outerProduct", Feature::GLSL_120),
        Op::Transpose => call_with("transpose", Feature::GLSL_120),
        Op::Determinant => call_with("determinant", Feature::GLSL_150),
        Op::Inverse => call_with("inverse", Feature::GLSL_140),

        Op::Dfdx => call_with("dFdx", Feature::DERIVATIVES),
        Op::Dfdy => call_with("dFdy", Feature::DERIVATIVES),
        Op::Fwidth => call_with("fwidth", Feature::DERIVATIVES),
        Op::DfdxFine => call_with("dFdxFine", Feature::DERIVATIVE_CONTROL),
        Op::DfdyFine => call_with("dFdyFine", Feature::DERIVATIVE_CONTROL),
        Op::FwidthFine => call_with("fwidthFine", Feature::DERIVATIVE_CONTROL),
        Op::DfdxCoarse => call_with("dFdxCoarse", Feature::DERIVATIVE_CONTROL),
        Op::DfdyCoarse => call_with("dFdyCoarse", Feature::DERIVATIVE_CONTROL),
        Op::FwidthCoarse => call_with("fwidthCoarse", Feature::DERIVATIVE_CONTROL),
    })
}

/// A float and an integer of its width; the functions from the first to the second, and back.
const REINTERPRETATIONS: [(Scalar, Scalar, &str, &str); 6] = [
    (Scalar::F32, Scalar::I32, "floatBitsToInt", "intBitsToFloat"),
    (Scalar::F32, Scalar::U32, "floatBitsToUint", "uintBitsToFloat"),
    (Scalar::F64, Scalar::I64, "doubleBitsToInt64", "int64BitsToDouble"),
    (Scalar::F64, Scalar::U64, "doubleBitsToUint64", "uint64BitsToDouble"),
    (Scalar::F16, Scalar::I16, "float16BitsToInt16", "int16BitsToFloat16"),
    (Scalar::F16, Scalar::U16, "float16BitsToUint16", "uint16BitsToFloat16"),
];

/// The scalar of a vector, and the scalar that the whole vector packs into; the functions that pack and unpack.
const PACKINGS: [(Scalar, Scalar, &str, &str); 12] = [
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
];

/// Whether a reference converts to and from `ty`.
pub(super) fn holds_address(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Reference(_) | TypeKind::Scalar(Scalar::U64) | TypeKind::Vector(Scalar::U32, 2))
}

fn bitcast(from: Type, to: Type) -> Option<(Form, Feature)> {
    let constructor = (Form::Constructor, Feature::ALWAYS);
    if !from.is_numeric() || !to.is_numeric() {
        return (holds_address(from) && holds_address(to)).then_some(constructor);
    }
    let table = match (from.rows(), to.rows()) {
        (before, after) if before == after && from.is_float() == to.is_float() => return Some(constructor),
        (before, after) if before == after => &REINTERPRETATIONS[..],
        (1, _) | (_, 1) => &PACKINGS[..],
        _ => return None,
    };
    let pair = (from.scalar(), to.scalar());
    let name = table.iter().find_map(|&(first, second, there, back)| {
        (pair == (first, second)).then_some(there).or((pair == (second, first)).then_some(back))
    })?;
    Some((Form::Call(name), Feature::BIT_ENCODING))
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
    let mut name = String::from(match op {
        TextureOp::Sample | TextureOp::SampleProjective if is_old && image.shadow => "shadow",
        TextureOp::Sample | TextureOp::SampleProjective => "texture",
        TextureOp::Fetch => "texelFetch",
        TextureOp::Gather => "textureGather",
        TextureOp::Size if is_storage => "imageSize",
        TextureOp::Size => "textureSize",
        TextureOp::Levels => "textureQueryLevels",
        TextureOp::Samples if is_storage => "imageSamples",
        TextureOp::Samples => "textureSamples",
        TextureOp::QueryLod if Feature::GLSL_400.is_in(&module.language) => "textureQueryLod",
        TextureOp::QueryLod => "textureQueryLOD",
        TextureOp::SubpassLoad => "subpassLoad",
    });
    let shape = if image.dimension == Dimension::External { Dimension::D2 } else { image.dimension };
    let endings = [
        (is_old, shape.name()),
        (is_old && image.arrayed, "Array"),
        (op == TextureOp::SampleProjective, "Proj"),
        (is_sample && roles.has(Role::Lod), "Lod"),
        (roles.has(Role::GradientX), "Grad"),
        (roles.has(Role::Offset), "Offset"),
        (roles.has(Role::Offsets), "Offsets"),
        (is_old && is_sample, vendor(texture, image, module)),
    ];
    name.extend(endings.into_iter().filter_map(|(present, ending)| present.then_some(ending)));
    TextureFunction { name, is_too_wide: is_old && is_sample && result.is_scalar() && !module.language.is_es() }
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
            _ if !Feature::GLSL_130.is_in(language) => true,
            Dimension::Rect | Dimension::Buffer => {
                !Feature::GLSL_140.is_in(language) && (is_plain || Feature::GPU_SHADER_4.is_in(language))
            }
            Dimension::External => is_plain && !Feature::EXTERNAL_IMAGE_ESSL3.is_in(language),
            _ => false,
        }
}

/// What the extension that brings an old sampling function adds to its name.
fn vendor(Texture { roles, .. }: Texture, image: ImageType, module: &Module) -> &'static str {
    let language = &module.language;
    let has_gradient = roles.has(Role::GradientX);
    if language.is_es() {
        let has_late_lod = roles.has(Role::Lod) && module.stage == Stage::Fragment;
        if image.shadow || has_gradient || has_late_lod { "EXT" } else { "" }
    } else if has_gradient && Feature::ARB_TEXTURE_LOD.is_in(language) && !Feature::GPU_SHADER_4.is_in(language) {
        "ARB"
    } else {
        ""
    }
}

/// The name of an intrinsic whose first argument is a `subject`, in pieces.
pub(super) fn intrinsic(intrinsic: Intrinsic, subject: Option<Type>, language: &Language) -> [&'static str; 3] {
    let name = intrinsic.name();
    let vendor = if Feature::GLSL_460.is_in(language) { "" } else { "ARB" };
    match intrinsic {
        Intrinsic::CounterRead | Intrinsic::CounterIncrement | Intrinsic::CounterDecrement => [name, "", ""],
        Intrinsic::CounterSubtract => [name, "", vendor],
        Intrinsic::AnyInvocation | Intrinsic::AllInvocations | Intrinsic::AllInvocationsEqual => {
            [name.trim_end_matches("ARB"), "", vendor]
        }
        _ if subject == Some(Type::ATOMIC_COUNTER) => ["atomicCounter", name.trim_start_matches("atomic"), vendor],
        _ => [name, "", ""],
    }
}
