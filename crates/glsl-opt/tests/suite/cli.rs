//! The command, run as a user would.

use std::fs;
use std::path::Path;

use crate::common::Folder;

const FRAGMENT: &str = "#version 450
layout(location = 0) in vec4 v;
layout(location = 0) out vec4 color;
void main() { color = v * 2.0; }
";
const VERTEX: &str = "#version 450
layout(location = 0) out vec4 v;
void main() { v = gl_Position = vec4(gl_VertexIndex); }
";
const BROKEN: &str = "#version 450\nvoid main() { nothing; }\n";
const INCLUDING: &str = "#version 450\n#include \"near.h\"\n#include <far $1.h>\nvoid main() { NEAR; FAR; }\n";

impl Folder {
    fn succeed(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!((run.status, &*run.stderr), (0, ""), "{arguments}");
        run.stdout
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

#[test]
fn stats_list_each_step_and_change_no_output() {
    let folder = Folder::with(&[("a.frag", &FRAGMENT.replace("2.0", "1.0"))]);
    let run = folder.run("--stats -S a.frag -o -");
    let without_time = |line: &str| {
        let words: Vec<_> = line.split_whitespace().collect();
        [&words[..1], &words[3..]].concat().join(" ")
    };
    let steps: Vec<_> = run.stderr.lines().map(without_time).collect();
    assert_eq!(steps, ["check", "link 2 instructions", "optimize 1 instructions", "lower 1 instructions", "write"]);
    assert_eq!(run.stdout, folder.succeed("-S a.frag -o -"));
}

#[test]
fn the_ending_of_the_output_chooses_its_form() {
    let folder = Folder::with(&[("a.frag", FRAGMENT)]);
    let starts: [(&str, &[u8]); 7] = [
        ("spv", b"\x03\x02\x23\x07"),
        ("bin", b"\x03\x02\x23\x07"),
        ("spvasm", b"; SPIR-V"),
        ("TGSI", b"FRAG"),
        ("glsl", b"#version 450"),
        ("ir", b"(glsl-ir 1)"),
        ("json", b"{"),
    ];
    for (ending, start) in starts {
        folder.succeed(&format!("a.frag -o out.{ending}"));
        assert!(folder.read(&format!("out.{ending}")).starts_with(start), "{ending}");
    }
    assert_eq!(folder.succeed("a.frag").as_bytes(), folder.read("out.ir"));
    assert!(folder.succeed("-c -mfmt=c a.frag -o -").starts_with("{0x07230203,0x00010000,"));
    assert!(folder.succeed("-c -mfmt=num --target-env=vulkan1.2 a.frag -o -").starts_with("0x07230203,0x00010500,"));
    assert!(folder.succeed("-c -mfmt=num --target-spv=spv1.4 a.frag -o -").starts_with("0x07230203,0x00010400,"));
}

#[test]
fn ir_text_compiles_as_its_source_does() {
    let folder = Folder::with(&[("a.frag", FRAGMENT)]);
    folder.succeed("-O0 --target-env vulkan1.0 a.frag -o a.ir");
    assert_eq!(folder.succeed("-S a.ir -o -"), folder.succeed("-S a.frag -o -"));
}

#[test]
fn outputs_are_named_as_glslc_names_them() {
    let folder = Folder::with(&[("in/a.frag", FRAGMENT), ("in/b.vert.glsl", VERTEX), ("in/c.txt", FRAGMENT)]);
    folder.succeed("-c in/a.frag in/b.vert.glsl -fshader-stage=fragment in/c.txt");
    folder.succeed("-S in/a.frag");
    assert_eq!(folder.list("."), ["a.frag.spv", "a.frag.spvasm", "b.vert.spv", "c.txt.spv", "in"]);
}

#[test]
fn a_bad_input_stops_no_other_and_spoils_no_file() {
    let files = [("a.frag", BROKEN), ("b.frag", FRAGMENT), ("c.frag", BROKEN), ("out/a.frag.spv", "old")];
    for jobs in [1, 3] {
        let folder = Folder::with(&files);
        let run = folder.run(&format!("-j {jobs} --error-format short --out-dir out a.frag b.frag c.frag"));
        let places: Vec<_> = run.stderr.lines().map(|line| line.split(' ').next().unwrap()).collect();
        assert_eq!((run.status, &places[..]), (1, &["a.frag:2:15:", "c.frag:2:15:"][..]));
        assert_eq!(folder.list("out"), ["a.frag.spv", "b.frag.spv"]);
        assert_eq!(folder.read("out/a.frag.spv"), b"old");
    }
}

#[test]
fn a_program_is_written_by_stage() {
    let folder = Folder::with(&[("a.frag", FRAGMENT), ("a.vert", VERTEX)]);
    folder.succeed("--link --out-dir out a.frag a.vert");
    assert_eq!(folder.list("out"), ["frag.spv", "program.json", "vert.spv"]);
    assert_eq!(folder.succeed("--link --emit reflect a.frag a.vert").as_bytes(), folder.read("out/program.json"));
}

#[test]
fn the_whole_interface_is_preserved_on_request() {
    let vertex = "#version 450
        layout(location = 0) in vec4 idle_attribute;
        layout(location = 0) out vec4 constant_varying;
        layout(location = 1) out vec4 unread_varying;
        layout(binding = 0) uniform Idle { vec4 idle_member; };
        void main() { gl_Position = constant_varying = unread_varying = vec4(1); }";
    let fragment = "#version 450
        layout(location = 0) in vec4 constant_varying;
        layout(location = 1) in vec4 unread_varying;
        layout(location = 0) out vec4 color;
        layout(binding = 1) uniform sampler2D idle_sampler;
        void main() { bool is_front = gl_FrontFacing; color = constant_varying; }";
    let folder = Folder::with(&[("a.vert", vertex), ("a.frag", fragment)]);
    let [resources, varyings] =
        [&["idle_member", "idle_sampler"][..], &["idle_attribute", "constant_varying", "unread_varying"]];
    for form in ["spirv-asm", "glsl", "ir", "reflect"] {
        let kept = |option: &str| {
            let text = folder.succeed(&format!("--link --target-env vulkan1.0 --emit {form} {option} a.vert a.frag"));
            [resources, varyings].map(|names| names.iter().filter(|name| text.contains(*name)).count())
        };
        assert_eq!(["-O", "--preserve-bindings", "--preserve-interface"].map(kept), [[0, 0], [2, 0], [2, 3]], "{form}");
    }
    assert!(folder.succeed("--preserve-interface -S a.frag -o -").contains("BuiltIn FrontFacing"));
    let tgsi = folder.succeed("--preserve-interface --emit tgsi a.frag");
    assert!(["DCL IN[1]", "DCL SAMP["].iter().all(|declaration| tgsi.contains(declaration)), "{tgsi}");
}

#[test]
fn make_rules_list_the_included_files() {
    let folder =
        Folder::with(&[("s/a.frag", INCLUDING), ("s/near.h", "#define NEAR 1"), ("i/far $1.h", "#define FAR 2")]);
    let prerequisites = ": s/a.frag s/near.h i/far\\ $$1.h\n";
    assert_eq!(folder.succeed("-M -Ii s/a.frag"), format!("a.frag.spv{prerequisites}"));
    folder.succeed("-MD -I i s/a.frag -o out.spv");
    assert_eq!(folder.read("out.spv.d"), format!("out.spv{prerequisites}").as_bytes());
    folder.succeed("-c -MD -MF rule -MT $(all) -I i s/a.frag");
    assert_eq!(folder.read("rule"), format!("$(all){prerequisites}").as_bytes());
}

#[test]
fn help_and_completions_need_no_input() {
    for arguments in ["--help", "--completions bash"] {
        assert!(Folder::with(&[]).succeed(arguments).contains("--strict-float"), "{arguments}");
    }
    assert!(Folder::with(&[]).succeed("-V").starts_with("glsl-opt "));
}

#[test]
fn standard_input_needs_a_stage() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run_with_input("--check -", FRAGMENT).status, 2);
    assert_eq!(folder.run_with_input("--check --stage frag -", FRAGMENT).status, 0);
    assert_eq!(folder.run_with_input("--check -", &format!("{VERTEX}#pragma shader_stage(vertex)")).status, 0);
}

#[test]
fn wrong_usage_is_named() {
    let folder = Folder::with(&[("a.frag", FRAGMENT), ("b/a.frag", FRAGMENT), ("a.vert", VERTEX)]);
    for (arguments, words) in [
        ("none.frag", "cannot read `none.frag`"),
        ("a.frag -o none/a.spv", "cannot write `none/a.spv`"),
        ("a.frag a.vert -o a.spv", "`-o` takes one input"),
        ("--out-dir . a.frag b/a.frag", "would both be written to"),
        ("--link a.frag a.vert -o a.spv", "needs `--out-dir`"),
        ("-fhlsl-iomap a.frag", "`-fhlsl-iomap` is not supported"),
        ("-V a.frag -o a.spv", "`-V` is `--version`"),
        ("a.frag -o a.spv --version", "`-V` is `--version`"),
        ("-gVS", "`-V` is `--version`"),
        ("-ch a.frag", "nothing was compiled"),
        ("--completions bash a.frag", "cannot be used with"),
        ("-x hlsl a.frag", "hlsl"),
        ("-std=451 a.frag", "cannot use the version `451`"),
        ("a.frag -o a.spv --out-dir out", "cannot be used with"),
        ("a.frag -o -c", "a value is required"),
        ("a.frag --out-dir=", "a value is required"),
        ("a.frag -j0", "invalid value"),
        ("-c", "required arguments"),
        ("-MF a.d a.frag", "need `-MD` or `-M`"),
        ("--set none=1 a.frag", "`none` is no uniform"),
        ("--run --input v=1,2 a.frag", "does not have 2 components"),
        ("--from-opengl --target-env opengl a.frag", "needs a Vulkan target"),
    ] {
        let run = folder.run(arguments);
        assert!(run.status == 2 && run.stderr.contains(words), "{arguments}: {} {}", run.status, run.stderr);
    }
    assert_eq!(folder.list("."), ["a.frag", "a.vert", "b"]);
}

#[test]
fn the_examples_of_meshes_and_rays_compile() {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/shaders");
    for (set, how, count) in [("meshlets", "--link", 4), ("rays", "-c", 7)] {
        let folder = Folder::with(&[]);
        let mut shaders = String::new();
        for file in fs::read_dir(examples.join(set)).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            fs::copy(file.path(), folder.0.path().join(&name)).unwrap();
            if !name.contains(".glsl") {
                shaders.extend([" ", &name]);
            }
        }
        folder.succeed(&format!("--target-env vulkan1.3 --out-dir out {how}{shaders}"));
        assert_eq!(folder.list("out").len(), count, "{set}");
    }
}
