//! The text of a module, for people and for `spirv-as`.

use glsl_ir::{Component, Scalar};
use hashbrown::{HashMap, HashSet};
use spirv::Op;

use super::code::{Code, Id};
use super::operand::{Kind, Operand, read_text, word_count};
use super::source_debug;

pub(super) fn print(code: &Code, order: &[Id], minor_version: u8) -> String {
    let names = Names::new(code, order);
    let mut text = format!("; SPIR-V\n; Version: 1.{minor_version}\n");
    for &id in order {
        let (opcode, mut operands) = code.spelled(id);
        let result = code[id].has_result.then(|| format!("%{}", names.of(id)));
        let ty = (code[id].ty != Id::NONE).then(|| format!("%{}", names.of(code[id].ty)));
        let (before, name, after) = match Op::from_u32(opcode) {
            Some(op) => (result.map(|result| result + " ="), format!("{op:?}"), [ty, None]),
            None => {
                let count = 1 + ty.iter().chain(&result).count() + operands.len();
                (None, format!("Unknown({opcode}, {count})"), [ty, result])
            }
        };
        text += &format!("{:>14} Op{name}", before.unwrap_or_default());
        after.iter().flatten().for_each(|id| text += &format!(" {id}"));
        while !operands.is_empty() {
            text += " ";
            text += &take_operand(&mut operands, &names);
        }
        text += "\n";
    }
    text
}

/// Spells the first operand, which may be several words, and takes it off.
fn take_operand(operands: &mut &[Operand], names: &Names<'_>) -> String {
    let first = operands[0];
    let count = match first.kind {
        Kind::Text => operands.iter().take_while(|operand| operand.word >> 24 != 0).count() + 1,
        Kind::Literal(scalar) => word_count(scalar),
        _ => 1,
    };
    let words;
    (words, *operands) = operands.split_at(count);
    match first.kind {
        Kind::Id => format!("%{}", names.of(first.id())),
        Kind::Text => format!("\"{}\"", read_text(words).replace('\\', "\\\\").replace('"', "\\\"")),
        Kind::Literal(scalar) => number(scalar, words),
        Kind::Dim => first.spelling().unwrap_or_default().replacen("Dim", "", 1),
        _ => first.spelling().unwrap_or_default(),
    }
}

fn number(scalar: Scalar, words: &[Operand]) -> String {
    let bits = words.iter().rev().fold(0, |bits, operand| bits << 32 | u64::from(operand.word));
    let value = Component::from_bits(scalar, bits);
    let fraction_bits = match scalar {
        Scalar::F16 => 10,
        Scalar::F32 => 23,
        Scalar::F64 => 52,
        _ => return value.int().to_string(),
    };
    let bias = (1 << (scalar.width() - fraction_bits - 2)) - 1;
    let (exponent, fraction) = ((bits >> fraction_bits) as i32 & (2 * bias + 1), bits & ((1 << fraction_bits) - 1));
    let sign = if bits >> (scalar.width() - 1) != 0 { "-" } else { "" };
    // Decimal text cannot say infinity or NaN, and assemblers differ on whether they read a subnormal number.
    let hexadecimal = |fraction: u64, exponent: i32| {
        format!("{sign}0x1.{}p{exponent:+}", format!("{fraction:016x}").trim_end_matches('0')).replace(".p", "p")
    };
    if exponent == 2 * bias + 1 {
        hexadecimal(fraction << (64 - fraction_bits), bias + 1)
    } else if exponent == 0 && fraction != 0 {
        let highest = fraction.ilog2();
        hexadecimal(fraction << (63 - highest) << 1, 1 - bias - (fraction_bits - highest) as i32)
    } else if scalar == Scalar::F64 {
        format!("{:?}", value.float())
    } else {
        format!("{:?}", value.float() as f32)
    }
}

/// A name for each id: its own, one that describes a type or a constant, or else a number.
struct Names<'a> {
    code: &'a Code,
    names: Vec<String>,
}

impl<'a> Names<'a> {
    fn new(code: &'a Code, order: &[Id]) -> Self {
        let named = order.iter().filter(|&&id| code[id].op == Op::Name).map(|&id| code.operands(id));
        let mut own: HashMap<Id, String> = named.map(|name| (name[0].id(), read_text(&name[1..]))).collect();
        let mut names = Self { code, names: vec![String::new(); code.bound()] };
        let (mut taken, mut count) = (HashSet::new(), 0);
        for &id in order.iter().filter(|&&id| code[id].has_result) {
            let wanted = own.remove(&id).or_else(|| names.describe(id)).unwrap_or_default();
            let stem = wanted.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
            let mut name = stem.clone();
            while name.is_empty() || !taken.insert(name.clone()) {
                count += 1;
                name = if stem.is_empty() { count.to_string() } else { format!("{stem}_{count}") };
            }
            names.names[id.index()] = name;
        }
        names
    }

    fn of(&self, id: Id) -> &str {
        &self.names[self.code.resolve(id).index()]
    }

    fn describe(&self, id: Id) -> Option<String> {
        let (instruction, operands) = (&self.code[id], self.code.operands(id));
        let part = |at: usize| self.of(operands[at].id());
        let width = || if operands[0].word == 32 { String::new() } else { operands[0].word.to_string() };
        Some(match instruction.op {
            Op::ExtInstImport => read_text(operands).rsplit_once('.')?.0.to_owned(),
            Op::ExtInst if let Some(name) = source_debug::name_of(self.code, id) => format!("debug_{name}"),
            Op::TypeVoid => "void".to_owned(),
            Op::TypeBool => "bool".to_owned(),
            Op::TypeInt => format!("{}int{}", if operands[1].word == 0 { "u" } else { "" }, width()),
            Op::TypeFloat => format!("float{}", width()),
            Op::TypeVector => format!("v{}{}", operands[1].word, part(0)),
            Op::TypeMatrix => format!("mat{}{}", operands[1].word, part(0)),
            Op::TypePointer => format!("{}_{}", operands[0].spelling()?, part(1)),
            Op::ConstantTrue => "true".to_owned(),
            Op::ConstantFalse => "false".to_owned(),
            Op::Undef => format!("undef_{}", self.of(instruction.ty)),
            Op::Constant => {
                let value = take_operand(&mut &*operands, self);
                format!("{}_{}", self.of(instruction.ty), value.trim_end_matches(".0").replace('-', "n"))
            }
            _ => return None,
        })
    }
}
