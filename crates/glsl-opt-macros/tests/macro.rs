//! The macro gives what the library does, reports to the Rust compiler, and has Cargo watch its files.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use glsl_opt::{Compiler, FileIncluder, Optimization, Options, Source, Stage, Target};
use glsl_opt_macros::include_spirv;
use tempfile::TempDir;

type Setter = fn(&mut Options);

fn by_library(name: &str, set: Setter) -> Vec<u32> {
    let (path, mut options) = (format!("tests/shaders/{name}"), Options::default());
    set(&mut options);
    let compiler = Compiler::new(options).with_includer(FileIncluder::new(["tests/shaders/common"]));
    let text = fs::read(&path).unwrap();
    compiler.compile(&Source::new(&path, &text).with_stage(Stage::Fragment)).unwrap().to_spirv().unwrap()
}

#[test]
fn each_option_does_what_the_librarys_does() {
    const PLAIN: &[u32] = include_spirv!("tests/shaders/sky.frag");
    assert_eq!(PLAIN, by_library("sky.frag", |_| {}));
    let cases: [(&'static [u32], Setter); 5] = [
        (include_spirv!("tests/shaders/sky.frag", target = "vulkan1.2",), |it| it.target = Target::Vulkan1_2),
        (include_spirv!("tests/shaders/sky.frag", define = ["A", "HAZE=3.0"]), |it| _ = it.define("HAZE", "3.0")),
        (include_spirv!("tests/shaders/sky.frag", optimize = "none"), |it| it.optimization = Optimization::None),
        (include_spirv!("tests/shaders/sky.frag", strip = true), |it| it.strip = true),
        (include_spirv!("tests/shaders/sky.frag", entry_point = "sky"), |it| it.entry_point = Some("sky".into())),
    ];
    for (words, set) in cases {
        assert_eq!(words, by_library("sky.frag", set));
        assert_ne!(words, PLAIN);
    }
    let flat = include_spirv!(
        "tests/shaders/flat.glsl",
        stage = "frag",
        include = ["tests/shaders/common"],
        optimize = "size"
    );
    assert_eq!(flat, by_library("flat.glsl", |it| it.optimization = Optimization::Size));
}

#[test]
fn debug_information_has_the_source_but_not_where_the_package_lies() {
    let words = include_spirv!("tests/shaders/sky.frag", debug_info = true);
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains("#ifndef HAZE") && !text.contains(env!("CARGO_MANIFEST_DIR")));
}

/// The macro as it was built for this test. A package that depended on it would build the whole compiler again.
fn built_macro() -> PathBuf {
    let files = fs::read_dir(env::current_exe().unwrap().parent().unwrap()).unwrap().map(Result::unwrap);
    let is_macro =
        |name: &str| name.starts_with(&format!("{DLL_PREFIX}glsl_opt_macros-")) && name.ends_with(DLL_SUFFIX);
    let builds = files.filter(|file| is_macro(&file.file_name().to_string_lossy()));
    builds.max_by_key(|file| file.metadata().unwrap().modified().unwrap()).unwrap().path()
}

/// A package whose program prints the words of `include_spirv!(arguments)`.
struct Package(TempDir);

impl Package {
    fn new(arguments: &str) -> Self {
        let package = Self(TempDir::new().unwrap());
        let manifest =
            "[package]\nname = 'user'\nedition = '2024'\n[[bin]]\nname = 'user'\npath = 'main.rs'\n[workspace]";
        package.write("Cargo.toml", manifest);
        package.write("a.frag", &SHADER.replace("SCALE", "1.0"));
        package.write("gain.h", "#define GAIN 3.0\n");
        package.call(arguments);
        package
    }

    fn call(&self, arguments: &str) {
        self.write("main.rs", &format!("fn main() {{ print!(\"{{:?}}\", macros::include_spirv!({arguments})) }}"));
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// What the program prints, if it builds, and what Cargo does.
    fn run(&self) -> (Option<String>, String) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--offline", "--color=never", "--target-dir=target"]).current_dir(&self.0);
        cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--extern=macros={}", built_macro().display()));
        let output = cargo.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.success().then(|| text(output.stdout)), text(output.stderr))
    }
}

const SHADER: &str =
    "#version 450\n#include \"gain.h\"\nlayout(location = 0) out float x;\nvoid main() { x = GAIN * SCALE; }\n";

#[test]
fn a_changed_file_is_compiled_again() {
    let package = Package::new("\"a.frag\"");
    let assert_gives = |value: f32| {
        let (words, log) = package.run();
        assert!(words.is_some_and(|words| words.contains(&value.to_bits().to_string())), "{value}: {log}");
        log
    };
    assert_gives(3.0);
    assert!(!assert_gives(3.0).contains("Compiling"), "nothing has changed");
    package.write("gain.h", "#define GAIN 5.0\n");
    assert_gives(5.0);
    package.write("a.frag", &SHADER.replace("SCALE", "7.0"));
    assert_gives(35.0);
}

#[test]
fn mistakes_are_reported_with_their_places() {
    let package = Package::new("\"a.frag\"");
    let unbound = "#define GAIN 1.0\nuniform sampler2D image;\n";
    // The arguments, the included file, whether it builds, and parts of the message.
    let cases: [(&str, &str, bool, &[&str]); 7] = [
        ("\"a.frag\"", "", false, &["error: unknown name `GAIN`", "a.frag:4:19", "main.rs:1:"]),
        ("\"a.frag\"", "\nint i = ;\n", false, &["error: expected", "gain.h:2:9"]),
        ("\"b.frag\"", "", false, &["error: cannot read `b.frag`"]),
        ("\"a.frag\", colour = true", "", false, &["error: there is no option `colour`"]),
        ("\"a.frag\", target = \"metal\"", "", false, &["error: expected one of opengl, vulkan1.0"]),
        ("\"a.frag\"", unbound, true, &["warning: ", "[missing-binding]", "gain.h:2:19"]),
        ("\"a.frag\", disable_warnings = [\"missing-binding\"]", unbound, true, &[]),
    ];
    for (arguments, header, builds, parts) in cases {
        package.call(arguments);
        package.write("gain.h", header);
        let (words, log) = package.run();
        assert_eq!((words.is_some(), log.contains("-->")), (builds, !parts.is_empty()), "{log}");
        parts.iter().for_each(|part| assert!(log.contains(part), "{part}: {log}"));
    }
}
