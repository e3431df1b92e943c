//! Debug information that takes several files or a long one, and the options for one output.

use glsl_opt::{Compiler, Options, Source, SpirvOptions, Target, TgsiOptions};

use crate::common::Folder;

/// The operands of each debug instruction of this name.
fn instructions<'a>(assembly: &'a str, name: &str) -> Vec<Vec<&'a str>> {
    let operands = |line: &'a str| Some(line.split_once(&format!(" {name} "))?.1.split(' ').collect());
    assembly.lines().filter_map(operands).collect()
}

/// The text of an `OpString` that has no quotes or backslashes.
fn string<'a>(assembly: &'a str, id: &str) -> &'a str {
    let (_, rest) = assembly.split_once(&format!("{id} = OpString \"")).unwrap();
    rest.split_once('"').unwrap().0
}

fn assembly_of(files: &[(&str, &str)]) -> String {
    let run = Folder::with(files).run("--source-debug-info -S a.comp -o -");
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout
}

#[test]
fn an_included_file_has_its_own_text_and_lines() {
    let header = "shared uint total;\nvoid add() {\n    atomicAdd(total, 1u);\n}\n";
    let assembly =
        assembly_of(&[("a.comp", "#version 450\n#include \"b.h\"\nvoid main() { add(); }\n"), ("b.h", header)]);
    let sources = instructions(&assembly, "DebugSource");
    assert_eq!((string(&assembly, sources[1][0]), string(&assembly, sources[1][1])), ("b.h", header));
    let (before, _) = assembly.split_once("OpAtomicIAdd").unwrap();
    let line = instructions(before, "DebugLine").pop().unwrap();
    assert!(line[0] != "%debug_source" && line[1] == "%uint_3", "{line:?}");
}

#[test]
fn a_long_file_is_continued_between_its_characters() {
    let text = format!("#version 450\n{}void main() {{}}\n", "// €€€€€€€€€€€€€€€€€€€€\n".repeat(10_000));
    let assembly = assembly_of(&[("a.comp", &text)]);
    let mut pieces = vec![instructions(&assembly, "DebugSource")[0][1]];
    pieces.extend(instructions(&assembly, "DebugSourceContinued").concat());
    assert_eq!(pieces.len(), 3);
    assert!(pieces.iter().map(|id| string(&assembly, id)).collect::<String>() == text);
}

#[test]
fn a_writer_s_options_stand_in_for_the_compiler_s() {
    let text = "#version 330\nin vec3 v; out float x; uniform sampler2D unused;\nvoid main() { x = v.x * v.y + v.z; }";
    let compile = |options: &Options| Compiler::new(options.clone()).compile(&Source::new("a.frag", text)).unwrap();
    let mut options = Options::default();
    (options.target, options.preserve_bindings) = (Target::OpenGl, true);
    let plain = compile(&options);
    (options.spirv_version, options.entry_point) = (Some((1, 3)), Some("start".to_owned()));
    (options.strip, options.debug_info, options.strict_float, options.preserve_interface) = (true, true, true, true);
    let other = compile(&options);

    assert_ne!(plain.to_spirv().unwrap(), other.to_spirv().unwrap());
    assert_eq!(plain.to_spirv_with(&SpirvOptions::from(&options)).unwrap(), other.to_spirv().unwrap());
    assert_eq!(other.to_spirv_with(&SpirvOptions::default()).unwrap(), plain.to_spirv().unwrap());
    assert_ne!(plain.to_tgsi().unwrap(), other.to_tgsi().unwrap());
    assert_eq!(plain.to_tgsi_with(&TgsiOptions::from(&options)).unwrap(), other.to_tgsi().unwrap());
}
