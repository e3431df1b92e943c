//! The words of a command, GLSL's numeric types by name, and numbers as bytes.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};

/// The error of a test that asks for something that the driver does not offer. It says what.
#[derive(Debug)]
pub struct Unsupported(pub String);

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub fn unsupported<T>(what: impl Into<String>) -> Result<T> {
    bail!(Unsupported(what.into()))
}

/// Brackets and commas only decorate a command.
pub fn words(command: &str) -> Vec<&str> {
    command.split(|it: char| it.is_whitespace() || "(),;".contains(it)).filter(|word| !word.is_empty()).collect()
}

pub fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().map_err(|_| anyhow!("`{word}` is no number of the right kind"))
}

/// The first `N` words.
pub fn floats<const N: usize>(words: &[&str]) -> Result<[f32; N]> {
    let floats = words.iter().take(N).map(|word| Ok(float(word)? as f32)).collect::<Result<Vec<_>>>()?;
    floats.try_into().map_err(|_| anyhow!("expected {N} numbers"))
}

fn float(word: &str) -> Result<f64> {
    number(word).or_else(|_| number(word.trim_end_matches('f')))
}

/// Splits `name[2]` into the name and the index, which is 0 if there is none.
pub fn split_index(name: &str) -> (&str, u32) {
    let split = name.strip_suffix(']').and_then(|rest| rest.rsplit_once('['));
    split.and_then(|(array, index)| Some((array, index.parse().ok()?))).unwrap_or((name, 0))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Float,
    Double,
    Int,
    Uint,
    Int64,
    Uint64,
    Bool,
}

/// Each scalar's name, and the start of the names of its vectors and matrices.
const SCALARS: [(Scalar, &str, &str); 7] = [
    (Scalar::Float, "float", ""),
    (Scalar::Double, "double", "d"),
    (Scalar::Int, "int", "i"),
    (Scalar::Uint, "uint", "u"),
    (Scalar::Int64, "int64_t", "i64"),
    (Scalar::Uint64, "uint64_t", "u64"),
    (Scalar::Bool, "bool", "b"),
];

impl Scalar {
    pub fn size(self) -> usize {
        if matches!(self, Self::Double | Self::Int64 | Self::Uint64) { 8 } else { 4 }
    }

    /// The bytes of a number. One in hexadecimal gives the bits, even of a float.
    pub fn encode(self, word: &str) -> Result<Vec<u8>> {
        let bits = match (word.split_once("0x"), self) {
            (Some(("-", digits)), _) => u64::from_str_radix(digits, 16)?.wrapping_neg(),
            (Some((_, digits)), _) => u64::from_str_radix(digits, 16)?,
            (None, Self::Float) => (float(word)? as f32).to_bits().into(),
            (None, Self::Double) => float(word)?.to_bits(),
            // As in C's `strtol`, a fraction is dropped.
            (None, _) => number::<i128>(word.split_once('.').map_or(word, |(whole, _)| whole))? as u64,
        };
        Ok(bits.to_le_bytes()[..self.size()].to_vec())
    }
}

/// A scalar, vector or matrix type.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub scalar: Scalar,
    pub columns: usize,
    pub rows: usize,
}

impl Shape {
    pub fn named(name: &str) -> Result<Self> {
        let shape = |&(scalar, scalar_name, prefix): &(Scalar, &str, &str)| {
            let (columns, rows) = match name.strip_prefix(prefix).and_then(|rest| rest.split_at_checked(3)) {
                _ if name == scalar_name => ("1", "1"),
                Some(("vec", rows)) => ("1", rows),
                Some(("mat", size)) => size.split_once('x').unwrap_or((size, size)),
                _ => return None,
            };
            Some(Self { scalar, columns: columns.parse().ok()?, rows: rows.parse().ok()? })
        };
        SCALARS.iter().find_map(shape).context(Unsupported(format!("values of the type `{name}`")))
    }

    /// The bytes of one value, column by column and without gaps. Numbers that are missing are 0.
    pub fn encode(self, words: &[&str]) -> Result<Vec<u8>> {
        let words = words.iter().chain(std::iter::repeat(&"0")).take(self.columns * self.rows);
        Ok(words.map(|word| self.scalar.encode(word)).collect::<Result<Vec<_>>>()?.concat())
    }
}
