//! Any bytes as GLSL, through the preprocessor and the whole compiler.

#![no_main]

use glsl_opt::{Source, Stage};
use glsl_opt_fuzz::{compiler, exercise};

/// A word that gives a stage away. A seed's file ending is lost, and each stage should get its own seeds.
const STAGE_WORDS: [(&str, Stage); 5] = [
    ("local_size", Stage::Compute),
    ("max_vertices", Stage::Geometry),
    ("vertices", Stage::TessControl),
    ("gl_TessCoord", Stage::TessEvaluation),
    ("gl_Position", Stage::Vertex),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let stage = STAGE_WORDS.iter().find(|(word, _)| text.contains(word)).map_or(Stage::Fragment, |&(_, stage)| stage);
    let (compiler, source) = (compiler(), Source::new("fuzzed", bytes).with_stage(stage));
    drop(compiler.preprocess(&source));
    match compiler.check(&source).and_then(|object| object.into_shader()) {
        Ok(shader) => exercise(shader),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
