//! The declaration that each writer gives for each qualifier, mode and image format.
//!
//! A file is a [template](crate::templates), with a row's word in place of `$WORD`. It stores a line for each shader:
//! `word: SPIR-V | GLSL | TGSI`. A column holds the declarations that not all of the file's shaders have.

use std::collections::BTreeSet;

use file_tests::{Case, Suite};
use glsl_dialect::QualifierWord;
use glsl_ir::modes::Spelling;
use glsl_ir::{ImageFormat, Layout};
use glsl_opt::Error;

use crate::templates::{outputs, rows, stored_line};

/// How a declaration starts in SPIR-V, GLSL and TGSI. In GLSL, all that comes before `main` is one.
const STARTS: [&[&str]; 3] = [
    &["OpCapability", "OpExecutionMode", "OpDecorate", "OpMemberDecorate", "OpTypeImage"],
    &[""],
    &["PROPERTY", "DCL"],
];

fn declarations(text: &str, starts: &[&str]) -> Vec<String> {
    let lines = text.lines().map(str::trim).take_while(|line| !line.starts_with("void main"));
    let instructions = lines.map(|line| if line.starts_with('%') { line.split_once(" = ").unwrap().1 } else { line });
    instructions.filter(|line| starts.iter().any(|start| line.starts_with(start))).map(String::from).collect()
}

fn listing(case: &Case) -> Result<String, Error> {
    let mut shaders = Vec::new();
    for row in rows(case, |text, word| text.replace("$WORD", word)) {
        for (word, shader) in &row.shaders {
            let outputs = outputs(shader)?;
            let columns = [0, 1, 2].map(|at| outputs[at].as_ref().map(|text| declarations(text, STARTS[at])));
            shaders.push((row.code, *word, columns));
        }
    }
    let is_common = |at: usize, line: &String| {
        shaders.iter().filter_map(|(.., columns)| columns[at].as_ref()).all(|lines| lines.contains(line))
    };
    let mut text = String::new();
    for row in shaders.chunk_by(|first, second| first.0 == second.0) {
        text += &format!("{}\n", row[0].0);
        for (_, word, columns) in row {
            let own = |at: usize| {
                let lines = columns[at].as_ref()?.iter().filter(|line| !is_common(at, line));
                Some(lines.cloned().collect::<Vec<_>>().join("; "))
            };
            text += &stored_line(word, [0, 1, 2].map(own));
        }
    }
    Ok(text)
}

fn every_word_is_listed(cases: &[Case]) {
    let qualifiers = QualifierWord::ALL.iter().filter(|word| !word.kept().is_empty()).map(|word| word.name());
    let mut missing: BTreeSet<&str> = qualifiers
        .chain(Layout::ALL.iter().map(|layout| layout.name()))
        .chain(ImageFormat::ALL.iter().map(|format| format.name()))
        .chain(Spelling::all().map(|spelling| spelling.word))
        .collect();
    for row in cases.iter().flat_map(|case| case.settings("row")) {
        row.split(':').take(1).flat_map(str::split_whitespace).for_each(|word| _ = missing.remove(word));
    }
    assert!(missing.is_empty(), "no file of tests/data/declarations has a row for {missing:?}");
}

pub fn register(suite: &mut Suite) {
    suite.outputs("declarations", listing);
    suite.test("every_qualifier_has_its_declarations_stored", &["declarations"], every_word_is_listed);
}
