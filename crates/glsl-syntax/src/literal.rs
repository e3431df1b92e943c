//! The values of numbers and strings.

use crate::ast::Scalar;
use crate::token::Literal;
use crate::{Code, Diagnostic, Span};
use glsl_dialect::available::{FLOAT_E2M1, FLOAT16, INT16, INT64_TYPES, INTEGERS};
use glsl_dialect::{Availability, Language};

/// The value of an integer, unless that needs more than 64 bits, and its suffix. `None` if it has no digits.
fn split_integer(text: &str) -> Option<(Option<u64>, &str)> {
    let (rest, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    let (mut value, mut length) = (Some(0u64), 0);
    for digit in rest.bytes().map_while(|byte| char::from(byte).to_digit(radix)) {
        value = value.and_then(|value| value.checked_mul(radix.into())?.checked_add(digit.into()));
        length += 1;
    }
    (length > 0).then(|| (value, &rest[length..]))
}

fn integer_suffix(suffix: &str) -> Option<(Scalar, u32, &'static Availability)> {
    Some(match suffix {
        "" => (Scalar::I32, 32, &Availability::ALWAYS),
        "u" | "U" => (Scalar::U32, 32, &INTEGERS),
        "l" | "L" => (Scalar::I64, 64, &INT64_TYPES),
        "ul" | "UL" | "uL" | "Ul" => (Scalar::U64, 64, &INT64_TYPES),
        "s" | "S" => (Scalar::I16, 16, &INT16),
        "us" | "US" | "uS" | "Us" => (Scalar::U16, 16, &INT16),
        _ => return None,
    })
}

/// The value of an integer in a directive, whatever its suffix.
pub(crate) fn directive_integer(text: &str) -> Option<u64> {
    let (value, suffix) = split_integer(text)?;
    integer_suffix(suffix).and(value)
}

/// The value of a number, and perhaps a warning.
pub(crate) fn number(text: &str, span: Span, language: &Language) -> Result<(Literal, Option<Diagnostic>), Diagnostic> {
    let is_float = text.bytes().find(|byte| !byte.is_ascii_digit()).is_some_and(|byte| b".eE".contains(&byte));
    let read = if is_float { float(text, span, language) } else { integer(text, span, language) };
    let (literal, available, remark) =
        read.ok_or_else(|| Diagnostic::new(Code::Syntax, span, "this is not a valid number"))?;
    match remark {
        _ if !language.has(available) => Err(Diagnostic::new(
            Code::Unavailable,
            span,
            format!("this number's suffix {}", available.explain(language)),
        )),
        Some(remark) if remark.is_error() => Err(remark),
        _ => Ok((literal, remark)),
    }
}

type Read = (Literal, &'static Availability, Option<Diagnostic>);

fn integer(text: &str, span: Span, language: &Language) -> Option<Read> {
    let (value, suffix) = split_integer(text)?;
    let (scalar, bits, available) = integer_suffix(suffix)?;
    let mask = u64::MAX >> (64 - bits);
    let (value, fits) = value.map_or((mask, false), |value| (value & mask, value <= mask));
    // The first versions leave an overflow undefined.
    let report = if language.version.at_least(130, 300) { Diagnostic::new } else { Diagnostic::warning };
    let remark =
        (!fits).then(|| report(Code::LiteralOverflow, span, format!("this number does not fit in {bits} bits")));
    Some((Literal::Int(scalar, value), available, remark))
}

fn float(text: &str, span: Span, language: &Language) -> Option<Read> {
    let digits = text.find(['f', 'F', 'l', 'L', 'h', 'H']).map_or(text, |suffix| &text[..suffix]);
    let suffix = &text[digits.len()..];
    let (literal, available) = match suffix {
        "" | "f" | "F" => (Literal::Float(Scalar::F32, digits.parse::<f32>().ok()?.into()), &Availability::ALWAYS),
        "lf" | "LF" => (Literal::Float(Scalar::F64, digits.parse().ok()?), Scalar::F64.declared()),
        "hf" | "HF" => (Literal::Float(Scalar::F16, digits.parse().ok()?), &FLOAT16),
        "fe2m1" | "FE2M1" => (Literal::Float(Scalar::E2M1, digits.parse().ok()?), &FLOAT_E2M1),
        _ => return None,
    };
    // Drivers accept the suffix everywhere, and shaders rely on it.
    let too_early = suffix.len() == 1 && !language.version.at_least(120, 300);
    let remark = too_early
        .then(|| Diagnostic::warning(Code::FloatSuffix, span, format!("{} has no `f` suffix", language.version)));
    Some((literal, available, remark))
}

/// The text of a string token without its quotes, escapes left as they are.
pub(crate) fn unquoted(token: &str) -> &str {
    &token[1..token.len() - 1]
}

/// The bytes that a string token stands for.
pub(crate) fn string(token: &str) -> Vec<u8> {
    let mut text = unquoted(token).bytes().peekable();
    let mut bytes = Vec::new();
    while let Some(byte) = text.next() {
        let Some(escape) = text.next_if(|_| byte == b'\\') else {
            bytes.push(byte);
            continue;
        };
        let mut digits = |first: u8, radix: u8| {
            let digit = |byte: &u8| char::from(*byte).to_digit(radix.into());
            let more = std::iter::from_fn(|| digit(&text.next_if(|byte| digit(byte).is_some())?));
            more.take(2).fold(first, |value, digit| value.wrapping_mul(radix).wrapping_add(digit as u8))
        };
        bytes.push(match escape {
            b'a' => 0x07,
            b'b' => 0x08,
            b't' => b'\t',
            b'n' => b'\n',
            b'v' => 0x0b,
            b'f' => 0x0c,
            b'r' => b'\r',
            b'x' => digits(0, 16),
            b'0'..=b'7' => digits(escape - b'0', 8),
            other => other,
        });
    }
    bytes
}
