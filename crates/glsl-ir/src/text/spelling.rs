//! How names, strings, built-in types and numbers are spelled, in both directions.

use std::fmt::{self, Write};

use crate::{Component, Dimension, ImageClass, ImageType, Scalar, ScalarKind, Special, Type, Types};

/// What follows this in a name only tells equal names apart.
pub(super) const SUFFIX_MARK: char = '%';
pub(super) const LANES: [char; 4] = ['x', 'y', 'z', 'w'];

fn escape(text: &str, is_plain: impl Fn(usize, char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, each) in text.char_indices() {
        if is_plain(at, each) { escaped.push(each) } else { escaped.extend(each.escape_unicode()) }
    }
    escaped
}

/// An atom that no number starts like.
pub(super) fn escape_name(name: &str) -> String {
    escape(name, |at, each| {
        each.is_ascii_alphabetic() || each == '_' || at > 0 && (each.is_ascii_digit() || ".[]".contains(each))
    })
}

pub(super) fn quote(text: &str) -> String {
    format!("\"{}\"", escape(text, |_, each| matches!(each, ' '..='~') && !matches!(each, '"' | '\\')))
}

/// Replaces each `\u{...}`, the only escape there is.
fn unescape(text: &str) -> Option<String> {
    let mut pieces = text.split('\\');
    let mut plain = pieces.next()?.to_owned();
    for piece in pieces {
        let (digits, rest) = piece.strip_prefix("u{")?.split_once('}')?;
        plain.push(char::from_u32(u32::from_str_radix(digits, 16).ok()?)?);
        plain.push_str(rest);
    }
    Some(plain)
}

pub(super) fn unescape_name(atom: &str) -> Option<String> {
    unescape(atom.split(SUFFIX_MARK).next()?)
}

pub(super) fn unquote(string: &str) -> Option<String> {
    unescape(string.strip_prefix('"')?.strip_suffix('"')?)
}

pub(super) fn lanes(word: &str) -> Option<Vec<u8>> {
    let lanes = word.chars().map(|letter| LANES.iter().position(|&lane| lane == letter).map(|lane| lane as u8));
    if word.len() <= LANES.len() { lanes.collect() } else { None }
}

/// The flag that is spelled as its name in lower case.
pub(super) fn flag<F: bitflags::Flags>(word: &str) -> Option<F> {
    let is_named = |name: &str| name.bytes().map(|byte| byte.to_ascii_lowercase()).eq(word.bytes());
    F::FLAGS.iter().find(|flag| is_named(flag.name())).map(|flag| F::from_bits_retain(flag.value().bits()))
}

/// The type, other than an array or struct, that is displayed as `word`.
pub(super) fn built_in_type(word: &str) -> Option<Type> {
    // The one type whose name has more before its scalar's prefix.
    if let Some(rest) = word.strip_prefix(Dimension::ExternalYuv.prefix()) {
        let image = |&scalar: &Scalar| image_type(scalar, rest.strip_prefix(scalar.prefix())?);
        return Scalar::ALL.iter().find_map(image).filter(|ty| ty.to_string() == word);
    }
    let prefixed = |&scalar: &Scalar| {
        let rest = word.strip_prefix(scalar.prefix())?;
        numeric_type(scalar, rest).or_else(|| image_type(scalar, rest))
    };
    match word {
        "void" => Some(Type::VOID),
        _ if let Some(special) = Special::from_name(word) => Some(Type::special(special)),
        _ => Scalar::from_name(word).map(Type::from).or_else(|| Scalar::ALL.iter().find_map(prefixed)),
    }
}

fn numeric_type(scalar: Scalar, shape: &str) -> Option<Type> {
    match *shape.as_bytes() {
        [b'v', b'e', b'c', size @ b'2'..=b'4'] => Some(Type::vector(scalar, size - b'0')),
        [b'm', b'a', b't', size @ b'2'..=b'4'] => Some(Type::matrix(scalar, size - b'0', size - b'0')),
        [b'm', b'a', b't', columns @ b'2'..=b'4', b'x', rows @ b'2'..=b'4'] => {
            Some(Type::matrix(scalar, columns - b'0', rows - b'0'))
        }
        _ => None,
    }
}

fn image_type(scalar: Scalar, word: &str) -> Option<Type> {
    let (class, mut rest) =
        ImageClass::ALL.iter().find_map(|&class| Some((class, word.strip_prefix(class.name())?)))?;
    let [shadow, arrayed, multisampled] =
        ["Shadow", "Array", "MS"].map(|ending| rest.strip_suffix(ending).map(|before| rest = before).is_some());
    let dimension = match class {
        ImageClass::Subpass => rest.is_empty().then_some(Dimension::D2)?,
        _ => Dimension::from_name(rest)?,
    };
    Some(Type::image(ImageType { class, scalar, dimension, arrayed, multisampled, shadow }))
}

/// The scalar of each component of `ty`, whose size the caller bounds.
pub fn scalars(ty: Type, types: &Types) -> Vec<Scalar> {
    match types.array(ty) {
        _ if types.components(ty) == 0 => Vec::new(),
        Some((element, _)) => scalars(element, types).repeat(types.part_count(ty).unwrap_or(1) as usize),
        None if ty.is_aggregate() => types.members(ty).iter().flat_map(|member| scalars(member.ty, types)).collect(),
        None => vec![types.scalar(ty); ty.components().max(1)],
    }
}

/// Whether a constant of type `ty` is written without its type.
pub(super) fn has_literals(ty: Type) -> bool {
    [Type::BOOL, Type::INT, Type::UINT, Type::FLOAT].contains(&ty)
}

/// The `bool`, `int`, `uint` or `float` that `word` is by its look.
pub(super) fn literal(word: &str) -> Option<Component> {
    let candidates = [Scalar::Bool, if word.ends_with('u') { Scalar::U32 } else { Scalar::I32 }, Scalar::F32];
    let is_whole = word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    candidates[..if is_whole { 2 } else { 3 }].iter().find_map(|&scalar| component(scalar, word))
}

/// The value of `word` as a `scalar`, if it fits.
pub(crate) fn component(scalar: Scalar, word: &str) -> Option<Component> {
    match scalar.kind() {
        ScalarKind::Bool => word.parse::<bool>().ok().map(Component::from),
        ScalarKind::Float => float(scalar, word),
        ScalarKind::Signed | ScalarKind::Unsigned => {
            let digits = word.strip_suffix('u').filter(|_| !scalar.is_signed()).unwrap_or(word);
            let decimal = |value: i128| Some(Component::from_bits(scalar, value as u64)).filter(|it| it.int() == value);
            hexadecimal(scalar, digits).or_else(|| decimal(digits.parse().ok()?))
        }
    }
}

fn hexadecimal(scalar: Scalar, word: &str) -> Option<Component> {
    let bits = u64::from_str_radix(word.strip_prefix("0x")?, 16).ok()?;
    Some(Component::from_bits(scalar, bits)).filter(|value| value.bits == bits)
}

fn float(scalar: Scalar, word: &str) -> Option<Component> {
    if let Some(bits) = word.strip_prefix("nan:") {
        return hexadecimal(scalar, bits).filter(|value| value.float().is_nan());
    }
    // Rust also reads `NaN` and `Infinity`, which must stay free as names.
    if !matches!(word, "nan" | "inf") && word.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return None;
    }
    let value: f64 = if scalar == Scalar::F32 { word.parse::<f32>().ok()?.into() } else { word.parse().ok()? };
    // Floats of 4 bits have no NaN.
    Some(Component::from_float(scalar, value)).filter(|it| !value.is_nan() || it.float().is_nan())
}

/// Displays a component so that [`component`] reads back the same bits.
pub(crate) struct Spelled(pub Component);

impl fmt::Display for Spelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(value) = *self;
        match value.scalar.kind() {
            ScalarKind::Bool => value.is_true().fmt(f),
            ScalarKind::Signed => value.int().fmt(f),
            ScalarKind::Unsigned => value.bits.fmt(f).and_then(|()| f.write_char('u')),
            ScalarKind::Float if value.float().is_nan() => {
                let is_canonical = value.bits == value.with_float(f64::NAN).bits;
                if is_canonical { f.write_str("nan") } else { write!(f, "nan:{:#x}", value.bits) }
            }
            ScalarKind::Float if value.scalar == Scalar::F64 => write!(f, "{:?}", value.float()),
            ScalarKind::Float => write!(f, "{:?}", value.float() as f32),
        }
    }
}
