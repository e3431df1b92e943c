//! A module's words, as bytes or as text for a C compiler.

use crate::arguments::{Arguments, WordFormat};

pub fn format(words: &[u32], arguments: &Arguments) -> Vec<u8> {
    let list = |per_line: usize, indent: &str| {
        let line = |words: &[u32]| words.iter().map(|word| format!("{word:#010x}")).collect::<Vec<_>>().join(",");
        words.chunks(per_line).map(|words| format!("{indent}{}", line(words))).collect::<Vec<_>>().join(",\n")
    };
    match (&arguments.variable_name, arguments.word_format) {
        (Some(name), _) => format!("#pragma once\nconst uint32_t {name}[] = {{\n{}\n}};\n", list(8, "\t")).into(),
        (None, WordFormat::Bin) => words.iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().into_flattened(),
        (None, WordFormat::C) => format!("{{{}}}\n", list(4, "")).into(),
        (None, WordFormat::Num) => format!("{}\n", list(4, "")).into(),
    }
}

/// `text`, if C takes it as the name of a variable.
pub fn variable_name(text: &str) -> Result<String, String> {
    let is_name =
        text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(|c| c == '_' || c.is_alphanumeric());
    if is_name { Ok(text.into()) } else { Err(format!("`{text}` is no name for a variable in C")) }
}
