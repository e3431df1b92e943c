//! Files that stand for many shaders, each of which goes through all three writers with nothing optimized.
//!
//! A line `// row: WORDS: CODE` makes a shader for each of the words, with the code in place of `$ROW`.

use file_tests::Case;
use glsl_opt::{Compiler, Error, ErrorKind, Optimization, Options, Shader, Source};

use crate::spirv::target;

pub struct Row<'a> {
    pub code: &'a str,
    /// Each word, and its shader.
    pub shaders: Vec<(&'a str, Shader)>,
}

/// `fill` puts a word into a shader's text.
pub fn rows(case: &Case, fill: fn(&str, &str) -> String) -> impl Iterator<Item = Row<'_>> {
    let mut options = Options::default();
    (options.target, options.optimization) = (target(case), Optimization::None);
    let compiler = Compiler::new(options);
    let template: String = case.text.split_inclusive('\n').filter(|line| !line.contains(" row: ")).collect();
    case.settings("row").map(move |row| {
        let (words, code) = row.split_once(": ").expect("a row has words and code");
        let compile = |word| {
            let text = fill(&template.replace("$ROW", code), word);
            let source = Source::new(&case.name, &text);
            let shader = if case.is_ir() { compiler.parse_ir(&source) } else { compiler.compile(&source) };
            (word, shader.unwrap_or_else(|error| panic!("{word}: {code}: {error}")))
        };
        Row { code, shaders: words.split(' ').map(compile).collect() }
    })
}

/// A shader's SPIR-V assembly, GLSL and TGSI, with `None` where the writer refuses it.
pub fn outputs(shader: &Shader) -> Result<[Option<String>; 3], Error> {
    let unless_refused = |output: Result<String, Error>| match output {
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(None),
        output => output.map(Some),
    };
    Ok([
        unless_refused(shader.to_spirv_assembly())?,
        unless_refused(shader.to_glsl())?,
        unless_refused(shader.to_tgsi())?,
    ])
}

/// The line that a file stores for the shader of `word`.
pub fn stored_line(word: &str, columns: [Option<String>; 3]) -> String {
    format!("  {word}: {}\n", columns.map(|column| column.unwrap_or("-".into())).join(" | "))
}
