//! The command under the names of glslc and glslang. What it prints there is in `tests/data/cli`.

use std::fs;

use crate::common::Folder;

const SKY: &str = "#version 450
#include \"inc/tint.h\"
layout(location = 1) in vec4 spare;
layout(location = 0) out vec4 color;
void main() { color = TINT; }
";

fn project() -> Folder {
    Folder::with(&[
        ("a.frag", SKY),
        ("inc/tint.h", "#include \"gain.h\"\n#define TINT vec4(GAIN)\n"),
        ("inc/gain.h", "#define GAIN 0.5\n"),
        ("a.vert", "#version 450\nvoid main() { gl_Position = vec4(gl_MaxDrawBuffers); }\n"),
        ("k.glsl", "#version 450\nvoid kernel() {}\n"),
        ("outer.comp", "#version 450\n#include \"inc/back.h\"\n"),
        ("inc/back.h", "#include \"k.h\"\n"),
        ("k.h", "void main() {}\n"),
        ("wide.vert", "#version 450\nlayout(location = 1) out float spare;\nvoid main() { spare = 1.0; }\n"),
        (
            "ported.comp",
            "#version 450\n#extension GL_EXT_control_flow_attributes : require\nlayout(set = 0, binding = 0) buffer B { float b[2], c; };\nlayout(binding = 1) uniform U { float u[2], v; };\nlayout(constant_id = 0) const float GAIN = 2.0;\nvoid main() { c = v * GAIN; }\n",
        ),
        ("few.conf", "MaxDrawBuffers 3\nwhileLoops 1\n"),
    ])
}

/// The status, and the files that a run makes.
fn made_by(arguments: &str) -> (i32, String) {
    let folder = project();
    let before = folder.list(".");
    let status = folder.run(&format!("--as {arguments}")).status;
    (status, folder.list(".").into_iter().filter(|name| !before.contains(name)).collect::<Vec<_>>().join(" "))
}

#[test]
fn each_name_has_its_own_outputs_and_statuses() {
    for (arguments, status, files) in [
        ("glslc a.frag", 0, "a.spv"),
        ("glslc -c -MD a.frag a.vert", 0, "a.frag.spv a.frag.spv.d a.vert.spv a.vert.spv.d"),
        ("glslc -S -fshader-stage=comp -Dkernel=main k.glsl", 0, "k.spvasm"),
        ("glslc a.vert -o out.json", 0, "out.json"),
        ("glslc a.frag a.vert", 1, ""),
        ("glslc none.frag", 1, ""),
        ("glslc --version a.frag", 1, ""),
        ("glslc -fhlsl-iomap a.frag", 1, ""),
        ("glslc -x hlsl a.frag", 1, ""),
        ("glslc a.spvasm", 1, ""),
        ("glslang -V a.vert a.frag", 0, "frag.spv vert.spv"),
        ("glslangValidator -V -S comp -e kernel --sep kernel k.glsl", 0, "comp.spv"),
        ("glslang -V outer.comp", 0, "comp.spv"),
        ("glslang -V -S comp -Pvoid\tmain(){} k.glsl", 0, "comp.spv"),
        ("glslang a.vert", 0, ""),
        ("glslang ported.comp", 0, ""),
        ("glslang -G ported.comp", 0, "comp.spv"),
        ("glslang -V wide.vert a.frag", 3, ""),
        ("glslang -V -R --sbs B uniform ported.comp", 2, ""),
        ("glslang -V --sub 4294967295 ported.comp", 3, ""),
        ("glslang -o out.spv a.vert", 1, ""),
        ("glslang -V -o out.spv a.vert a.frag", 1, ""),
        ("glslang -V -H a.vert", 1, ""),
        ("glslang -V -D a.vert", 1, ""),
        ("glslang -V --vn 1st a.vert", 1, ""),
        ("glslang -V -Dgl_Position a.vert a.frag", 2, ""),
        ("glslang -V -S comp k.glsl", 3, ""),
        ("clang a.frag", 2, ""),
    ] {
        assert_eq!(made_by(arguments), (status, files.into()), "{arguments}");
    }
}

#[test]
fn make_rules_are_spelled_as_each_tool_spells_them() {
    let folder = project();
    folder.run("--as glslc -MD a.frag -o out.spv");
    assert_eq!(folder.read("out.spv.d"), b"out.spv: a.frag inc/tint.h inc/gain.h\n");
    folder.run("--as glslang -V a.frag --vn sky --depfile out.d -o out.h");
    assert_eq!(folder.read("out.d"), b"out.h: a.frag ./inc/gain.h ./inc/tint.h\n");
    assert!(folder.read("out.h").starts_with(b"#pragma once\nconst uint32_t sky[] = {\n\t0x07230203,"));
}

#[test]
fn each_name_has_its_own_defaults() {
    let folder = project();
    for (arguments, wanted, unwanted) in [
        ("glslc -S -o - a.frag", "%spare", "OpLine"),
        ("glslc -S -o - -O a.frag", "Location 0", "OpName"),
        ("glslc -S -o - -O -g a.frag", "OpName %color", "%spare"),
        ("glslang -V --spirv-dis -Os a.frag", "OpName %color", "%spare"),
        ("glslang -V --spirv-dis -e start a.vert", "\"main\"", "start"),
        ("glslang -V --spirv-dis -e start --sep main a.vert", "Vertex %main \"start\"", "OpLine"),
        ("glslang -V --spirv-dis -R --sbs U push_constant ported.comp", "%U 1 Offset 8", "Binding 1"),
        ("glslc -S -o - a.vert", "%float 8", "OpFNegate"),
        ("glslang -V --spirv-dis a.vert", "%float 32", "OpFNegate"),
        ("glslang -V --spirv-dis few.conf a.vert", "%float 3.0", "%float 32"),
        ("glslc -S -o - -flimit-file few.conf a.vert", "%float 3.0", "%float 8"),
    ] {
        let text = folder.run(&format!("--as {arguments}")).stdout;
        assert!(text.contains(wanted) && !text.contains(unwanted), "{arguments}:\n{text}");
    }
}

#[test]
fn links_take_their_names_and_replace_nothing() {
    let folder = Folder::with(&[("taken/glslang", "another program")]);
    for _ in 0..2 {
        assert_eq!(folder.run("--install-links bin").status, 0);
    }
    for (link, start) in
        [("glslc", "shaderc v"), ("glslang", "Glslang Version: "), ("glslangValidator", "Glslang Version: ")]
    {
        let output =
            std::process::Command::new(folder.0.path().join("bin").join(link)).arg("--version").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.starts_with(start) && text.contains("This is glsl-opt"), "{link}: {text}");
    }
    assert_eq!(folder.run("--install-links taken").status, 2);
    assert_eq!(fs::read_dir(folder.0.path().join("taken")).unwrap().count(), 1);
}
