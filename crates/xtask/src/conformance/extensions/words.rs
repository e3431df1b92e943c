//! The 32-bit numbers of a program's file, and their comparison with what a run left.

use anyhow::{Context, Result, ensure};

/// How many wrong words a failure lists.
const LISTED: usize = 12;

#[derive(Clone, Copy)]
enum Spelling {
    Decimal,
    Hexadecimal,
    Float,
}

#[derive(Clone, Copy)]
pub struct Word {
    pub bits: u32,
    spelling: Spelling,
    line: usize,
}

impl Word {
    /// Takes `7`, `-7`, `0x7f` or `0.5`.
    pub fn parse(text: &str, line: usize) -> Result<Self> {
        let (spelling, bits) = if let Some(digits) = text.strip_prefix("0x") {
            (Spelling::Hexadecimal, u32::from_str_radix(digits, 16).ok())
        } else if text.contains('.') {
            (Spelling::Float, text.parse().map(f32::to_bits).ok())
        } else {
            (Spelling::Decimal, text.parse().map(i32::cast_unsigned).ok())
        };
        Ok(Self {
            bits: bits.with_context(|| format!("line {line}: `{text}` is not a 32-bit number"))?,
            spelling,
            line,
        })
    }

    /// Floats compare by value, since the optimizer may lose the sign of a zero.
    fn matches(self, bits: u32) -> bool {
        match self.spelling {
            Spelling::Decimal | Spelling::Hexadecimal => bits == self.bits,
            Spelling::Float => f32::from_bits(bits) == f32::from_bits(self.bits),
        }
    }

    fn spell(self, bits: u32) -> String {
        match self.spelling {
            Spelling::Decimal => bits.cast_signed().to_string(),
            Spelling::Hexadecimal => format!("{bits:#x}"),
            Spelling::Float => format!("{:?}", f32::from_bits(bits)),
        }
    }
}

pub fn compare(found: &[u32], wanted: &[Word]) -> Result<()> {
    ensure!(found.len() == wanted.len(), "there are {} words, and the file states {}", found.len(), wanted.len());
    let mut wrong = Vec::new();
    for (index, (&bits, word)) in found.iter().zip(wanted).enumerate() {
        if !word.matches(bits) {
            let (line, found, wanted) = (word.line, word.spell(bits), word.spell(word.bits));
            wrong.push(format!("line {line}: word {index} is {found} and should be {wanted}"));
        }
    }
    let listed = wrong[..wrong.len().min(LISTED)].join("\n");
    ensure!(wrong.is_empty(), "{} of {} words are wrong\n{listed}", wrong.len(), wanted.len());
    Ok(())
}
