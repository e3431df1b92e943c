//! What the file tests and the other tests share.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Error, Optimization, Options, Shader, Source, Target};
use tempfile::TempDir;

/// Compiles a fragment shader that may say `CHECK(condition)`. Its first line is line 1.
pub fn compile_checks(text: &str) -> Result<Shader, Error> {
    let prelude = "#version 450\nout int failed;\n#define CHECK(c) if (!(c)) failed = __LINE__\n#line 1\n";
    let text = format!("{prelude}{}", text.replace("void main() {", "void main() { failed = 0;"));
    let mut options = Options::default();
    (options.target, options.optimization) = (Target::OpenGl, Optimization::None);
    Compiler::new(options).compile(&Source::new("checks.frag", &text))
}

pub fn assert_checks_hold(name: &str, text: &str) {
    let shader = compile_checks(text).unwrap_or_else(|error| panic!("{name}: {error}"));
    let outcome = shader.run(&Inputs::default()).unwrap();
    assert!(outcome.undefined().is_none(), "{name}: {outcome}");
    assert_eq!(outcome.value("failed"), Some(vec![Some(0.into())]), "{name}: the check on this line fails");
}

/// A temporary folder to run the command in.
pub struct Folder(pub TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, text) in files {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    pub fn run_with_input(&self, arguments: &str, input: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glsl-opt"));
        command.current_dir(&self.0).args(arguments.split(' '));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run { status: output.status.code().unwrap(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.run_with_input(arguments, "")
    }
}
