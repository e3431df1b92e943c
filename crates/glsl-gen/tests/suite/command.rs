//! The `glsl-gen` command.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

fn generate(folder: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glsl-gen"));
    command.args(["--seed", "7", "--count", "3", "--out-dir"]).arg(folder).output().unwrap()
}

#[test]
fn writes_programs_that_give_their_expected_results() {
    let folder = tempfile::tempdir().unwrap();
    assert!(generate(folder.path()).status.success());
    assert_eq!(folder.path().read_dir().unwrap().count(), 6);
    for seed in 7..10 {
        let name = format!("{seed}.comp");
        crate::common::check_text(&name, &std::fs::read_to_string(folder.path().join(&name)).unwrap());
        let json: Value =
            serde_json::from_slice(&std::fs::read(folder.path().join(format!("{seed}.json"))).unwrap()).unwrap();
        assert_eq!(json["version"], 1);
        for result in json["expected"].as_array().unwrap() {
            let buffers = json["buffers"].as_array().unwrap();
            let buffer = buffers.iter().find(|buffer| buffer["binding"] == result["binding"]).unwrap();
            let size = 4 * buffer["words"].as_array().unwrap().len() as u64;
            assert_eq!(buffer["kind"], "storage");
            assert!(
                result["components"].as_array().unwrap().iter().all(|part| part["offset"].as_u64().unwrap() < size)
            );
        }
    }
}

#[test]
fn names_a_folder_that_it_cannot_write_to() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = generate(file.path());
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: cannot write to "));
}
