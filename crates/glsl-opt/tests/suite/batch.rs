//! `--batch`, run as a user would.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use serde_json::{Value, json};

use crate::common::{Folder, Run};

const FRAGMENT: &str = "#version 450
#include \"scale.h\"
layout(location = 0) in vec4 v;
layout(location = 0) out vec4 color;
void main() { color = v * SCALE; }
";
const VERTEX: &str = "#version 450\nlayout(location = 0) out vec4 v;\nvoid main() { v = gl_Position = vec4(1); }\n";

/// It takes long enough for other threads to run ahead of it.
fn slow_shader(end: &str) -> String {
    let statements = "x = sin(x) + 1.0;\n".repeat(2000);
    format!("#version 450\nlayout(location = 0) out float x;\nvoid main() {{\n{statements}}}\n{end}")
}

fn folder() -> Folder {
    Folder::with(&[
        ("a.frag", FRAGMENT),
        ("a.vert", VERTEX),
        ("scale.h", "#ifndef SCALE\n#define SCALE 2.0\n#endif\n"),
        ("slow.frag", &slow_shader("")),
        ("slow-reader.frag", &slow_shader("#include \"scale.h\"\n")),
        ("word.frag", "#version 450\n#include <word.h>\n"),
        ("far/word.h", "far\n"),
        ("near/other.h", ""),
    ])
}

fn jsonl(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{}\n", Value::from_iter(line.split(' ')))).collect()
}

impl Folder {
    fn run_batch(&self, arguments: &str, batch: impl AsRef<[u8]>) -> Run {
        fs::write(self.0.path().join("b.jsonl"), batch).unwrap();
        self.run(format!("--batch b.jsonl {arguments}").trim_end())
    }

    /// All files but the batch, down to one folder deep.
    fn contents(&self) -> BTreeMap<String, Vec<u8>> {
        let inside = |name: String| match self.0.path().join(&name).is_dir() {
            true => self.list(&name).iter().map(|file| format!("{name}/{file}")).collect(),
            false => vec![name],
        };
        let names = self.list(".").into_iter().flat_map(inside).filter(|name| name != "b.jsonl");
        names.map(|name| (name.clone(), self.read(&name))).collect()
    }
}

/// With any number of threads, `lines` give the files, output and status of `separate`, run one after the other.
fn check(common: &str, lines: &[&str], separate: &[&str], status: i32) -> String {
    let expected = folder();
    let stdout: String = separate.iter().map(|line| expected.run(&format!("{common} {line}")).stdout).collect();
    let [alone, together] = [1, 4].map(|jobs| {
        let folder = folder();
        let run = folder.run_batch(&format!("-j{jobs} {common}"), jsonl(lines));
        assert_eq!((run.status, &run.stdout), (status, &stdout), "-j{jobs}: {}", run.stderr);
        assert!(folder.contents() == expected.contents(), "-j{jobs}: {:?}", folder.contents().keys());
        run.stderr
    });
    assert_eq!(alone, together);
    alone
}

#[test]
fn lines_give_what_separate_runs_do() {
    let lines = [
        "slow.frag -o slow.spv",
        "a.frag -o 3.spv",
        "a.frag -o 4.spv -MD -USCALE -DSCALE=4.0",
        "a.frag -o=also-3.spv -D SCALE=1.5*2.0 -USCALE -DSCALE=3.0 --target-env vulkan1.1",
        "a.frag -o 1.0.spv --target-env=vulkan1.0 -Os -g -MD -MF rule -MT all",
        "--link a.vert a.frag --out-dir program",
        "a.vert a.frag --out-dir each -j 2 --strip",
        "-E word.frag -I near -Ifar",
        "-E word.frag -o word.glsl -I far",
        "-M a.frag",
        "-fshader-stage=vert a.vert -S -o -",
        "--run --input v=1,2,3,4 a.frag",
    ];
    let said = check("--target-env vulkan1.1 -DSCALE=3.0", &lines, &lines, 0);
    assert_eq!(said, "note: 12 lines, 0 failed; 11 outputs, 1 equal to an earlier one, 0 left untouched\n");
}

#[test]
fn a_line_reads_what_earlier_lines_have_written() {
    let lines = [
        "slow.frag -o slow.spv",
        "a.frag --target-env vulkan -o a.ir",
        "a.ir -o from-ir.spv",
        "-E a.vert -o near/word.h",
        "-E word.frag -Inear -Ifar",
        "-E a.frag -o far/word.h",
        "-E word.frag -Ifar",
    ];
    let folder = folder();
    assert!(folder.run("-E word.frag -Inear -Ifar").stdout.contains("far"));
    // The generated headers have a `#version` line of their own, which is an error.
    let said = check("--error-format=short", &lines, &lines, 1);
    assert!(said.contains("near/word.h:1") && said.contains("far/word.h:1"), "{said}");
}

#[test]
fn a_line_finds_its_way_through_a_folder_that_an_earlier_line_has_made() {
    let lines = ["slow.frag --out-dir new", "-E word.frag -Inew/../far", "-E new/../a.vert"];
    check("-O0", &lines, &lines, 0);
}

/// Renaming makes sure of what a file system is free to do: to give a deleted file's identity to a new one.
#[test]
fn an_output_may_have_the_identity_of_a_deleted_source() {
    let folder = folder();
    let mut command = Command::new(env!("CARGO_BIN_EXE_glsl-opt"));
    command.current_dir(&folder.0).args(["--batch", "-", "-E"]).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    input.write_all(jsonl(&["a.vert"]).as_bytes()).unwrap();
    output.read_line(&mut String::new()).unwrap();
    fs::rename(folder.0.path().join("a.vert"), folder.0.path().join("out")).unwrap();
    input.write_all(jsonl(&["a.frag -o out"]).as_bytes()).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn no_line_overwrites_what_an_earlier_one_has_read_or_written() {
    let lines = [
        "slow-reader.frag -o x.spv",
        "a.frag -o near/../x.spv -MD",
        "a.vert -o scale.h",
        "a.vert -o a.vert",
        "a.vert -o b.jsonl",
        "a.vert -o twice.spv",
        "a.vert -o twice.spv",
    ];
    let expected = "\
error: this output and that of line 1 would both be written to `near/../x.spv` (from b.jsonl:2)
error: writing `scale.h` would overwrite the source of line 1 (from b.jsonl:3)
error: writing `a.vert` would overwrite the source `a.vert` (from b.jsonl:4)
error: writing `b.jsonl` would overwrite the batch itself (from b.jsonl:5)
note: 7 lines, 4 failed; 3 outputs, 1 equal to an earlier one, 1 left untouched
";
    assert_eq!(check("-O0", &lines, &[lines[0], lines[5]], 2), expected);
}

#[test]
fn messages_come_in_order_and_name_their_line() {
    let lines = ["slow.frag -Dsin=x", "a.frag -DSCALE=two", "a.frag -o a.spv", "a.frag -DSCALE=four"];
    let said = check("--error-format=short", &lines, &lines, 1);
    let mut origins: Vec<_> = said.lines().filter_map(|line| Some(line.split_once(" (from ")?.1)).collect();
    origins.dedup();
    assert_eq!(origins, ["b.jsonl:1)", "b.jsonl:2)", "b.jsonl:4)"]);
    assert!(folder().run_batch("", jsonl(&lines[1..])).stderr.contains("= note: from b.jsonl:3\n"));
    assert!(folder().run_batch("--stats", jsonl(&lines[2..3])).stderr.starts_with("b.jsonl:1:\ncheck"));
}

#[test]
fn a_bad_line_is_named_and_stops_no_other() {
    let too_long = format!("[\"{}\"]", "a".repeat(5 << 20));
    let cases = [
        ("a.frag -o a.spv", 1, "must be a JSON array of strings: expected value"),
        (r#"["é.frag", 1]"#, 12, "expected a string"),
        (r#"["a.frag""#, 9, "EOF while parsing"),
        (r#"["a.frag"] []"#, 12, "trailing characters"),
        (&too_long, 1, "longer than 4 MiB"),
        ("  []", 3, "<FILE>"),
        (r#"["a.frag", "--bogus"]"#, 12, "'--bogus'"),
        (r#"["a.frag", "--stage", "none"]"#, 12, "`none` is not a stage"),
        (r#"["a.frag", "-fhlsl-iomap"]"#, 12, "`-fhlsl-iomap` is not supported"),
        (r#"["a.frag", "a.vert", "-o", "a.spv"]"#, 1, "`-o` takes one input"),
        (r#"["a.frag", "--limit-file", "none"]"#, 1, "cannot read the limits"),
        (r#"["--help"]"#, 1, "cannot stand in a batch"),
        (r#"["a.frag", "-V"]"#, 1, "cannot stand in a batch"),
        (r#"["a.frag", "--batch", "b.jsonl"]"#, 12, "`--batch` cannot stand in a batch"),
        (r#"["--completions", "bash"]"#, 2, "`--completions` cannot stand in a batch"),
        (r#"["--install-links", "links"]"#, 2, "`--install-links` cannot stand in a batch"),
    ];
    let folder = folder();
    let batch: String = cases.iter().map(|(line, ..)| format!("{line}\n")).collect();
    let run = folder.run_batch("", batch + &jsonl(&["a.frag -o last.spv"]));
    let messages: Vec<_> = run.stderr.split("\n\n").collect();
    assert_eq!((run.status, &*run.stdout, messages.len()), (2, "", cases.len() + 1), "{}", run.stderr);
    for (index, ((_, column, words), message)) in cases.iter().zip(messages).enumerate() {
        let place = format!("\n --> b.jsonl:{}:{column}", index + 1);
        assert!(message.contains(words) && message.ends_with(&place), "{message}");
    }
    assert!(!folder.read("last.spv").is_empty());
}

#[test]
fn messages_stay_json() {
    let batch = jsonl(&["a.frag -DSCALE=two", "none.frag", "a.frag --bogus", "a.frag -o a.spv"]);
    let run = folder().run_batch("--error-format json", batch);
    let messages: Vec<Value> = run.stderr.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [wrong, missing, bad, last] = &messages[..] else { panic!("{}", run.stderr) };
    for (index, message) in [wrong, missing, bad].into_iter().enumerate() {
        assert_eq!(message["batch"], json!({ "file": "b.jsonl", "line": index + 1 }));
    }
    assert_eq!(wrong["shader"], "a.frag");
    assert_eq!(bad["location"], json!({ "file": "b.jsonl", "line": 3, "column": 11, "length": 1 }));
    assert_eq!(last["summary"], json!({ "lines": 4, "failed": 3, "outputs": 1, "equal": 0, "untouched": 0 }));
    let unreadable = folder().run("--batch none --error-format json");
    assert_eq!(serde_json::from_str::<Value>(&unreadable.stderr).unwrap()["severity"], "error");
}

#[test]
fn a_batch_may_be_saved_in_any_way() {
    let folder = folder();
    let clean = "[\"a.frag\"]\n\n \t\n[\"none.frag\"]\n[\"a.vert\"]\n";
    let outcome = |text: &str| {
        let run = folder.run_batch("", text);
        (run.status, run.stdout, run.stderr)
    };
    let expected = outcome(clean);
    assert!(expected.2.contains("(from b.jsonl:4)\nnote: 3 lines, 1 failed"), "{}", expected.2);
    let (with_mark, with_nul) = (format!("\u{feff}{clean}"), format!("{clean}\0"));
    for text in [&clean.replace('\n', "\r\n"), &clean.replace('\n', "\r"), clean.trim_end(), &with_mark, &with_nul] {
        assert_eq!(outcome(text), expected, "{text:?}");
    }
    assert_eq!(outcome("").0, 0);
    let run = folder.run_batch("", with_mark.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(run.status == 2 && run.stderr.starts_with("error: cannot read `b.jsonl`: it is UTF-16"), "{}", run.stderr);
}

#[test]
fn the_command_line_need_not_be_whole_but_must_be_right() {
    let lines = ["--link a.vert", "--link a.frag"];
    check("--separable", &lines, &lines, 0);
    for (arguments, words) in [
        ("--batch none", "cannot read `none`"),
        ("--batch near", "cannot read `near`"),
        ("--batch a --batch=b", "only once"),
        ("--batch a --bogus", "'--bogus'"),
        ("--separable a.frag", "--link"),
    ] {
        let run = folder().run(arguments);
        assert!(run.status == 2 && run.stderr.contains(words), "{arguments}: {} {}", run.status, run.stderr);
    }
}

#[test]
fn standard_input_is_read_once() {
    let folder = folder();
    let batch = jsonl(&["slow.frag --check", "- -o first.spv", "- -o second.spv"]);
    fs::write(folder.0.path().join("b.jsonl"), &batch).unwrap();
    let arguments = "-j4 --error-format short --stage vert --batch";
    let run = folder.run_with_input(&format!("{arguments} b.jsonl"), VERTEX);
    assert!(run.stderr.starts_with("b.jsonl:3:2: error: standard input can be read only once\nnote"), "{}", run.stderr);
    assert!(!folder.read("first.spv").is_empty());
    let run = folder.run_with_input(&format!("{arguments} -"), &batch);
    assert!(run.stderr.starts_with("<stdin>:2:2: error: standard input can be read only once\n"), "{}", run.stderr);
}

#[test]
fn a_line_is_finished_before_the_next_arrives() {
    let folder = folder();
    let mut command = Command::new(env!("CARGO_BIN_EXE_glsl-opt"));
    command.current_dir(&folder.0).args(["--batch", "-", "-j3", "-Ifar", "-E", "word.frag"]).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for word in ["word1", "word2", "word3"] {
        fs::write(folder.0.path().join("far/word.h"), word).unwrap();
        input.write_all(b"[]\n").unwrap();
        assert_eq!(output.by_ref().map(Result::unwrap).find(|line| line.starts_with("word")).unwrap(), word);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_unchanged_output_stays_untouched_on_request() {
    let folder = folder();
    let file = |name: &str| fs::File::options().append(true).open(folder.0.path().join(name)).unwrap();
    let touched_by = |arguments: &str| {
        let names = ["a.spv", "a.spv.d"];
        names.iter().for_each(|name| file(name).set_modified(SystemTime::UNIX_EPOCH).unwrap());
        assert_eq!(folder.run(arguments).status, 0);
        names.map(|name| file(name).metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH)
    };
    let line = "a.frag -o a.spv -MD";
    folder.run_batch("", jsonl(&[line]));
    for arguments in [line, "--batch b.jsonl"] {
        assert_eq!(touched_by(arguments), [true, true]);
        assert_eq!(touched_by(&format!("{arguments} --write-if-changed")), [false, false]);
        assert_eq!(touched_by(&format!("{arguments} --write-if-changed -DSCALE=3.0")), [true, false]);
    }
    assert!(folder.run("--batch b.jsonl --write-if-changed -DSCALE=3.0").stderr.ends_with("1 left untouched\n"));
}
