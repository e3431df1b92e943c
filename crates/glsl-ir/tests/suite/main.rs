//! Tests of the IR's tools. Most read their cases from `tests/data`.

mod fold;
mod interpret;
mod layout;
mod text;
mod validate;

use std::fs;
use std::path::Path;

/// The name and text of each file in a folder of `tests/data`.
fn data_files(folder: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

/// Runs `test` on the stack that the library promises to do with, four times over for a build without optimization.
fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    let size = if cfg!(debug_assertions) { 2 << 20 } else { 512 << 10 };
    std::thread::Builder::new().stack_size(size).spawn(test).unwrap().join().unwrap();
}
