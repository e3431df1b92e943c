//! What the command prints. A file's divider says `---- error` if the command fails.

use file_tests::{Case, Suite};

use crate::common::{Folder, Run};

fn by_status(status: i32, printed: String) -> Result<String, String> {
    match status {
        0 => Ok(printed),
        1..=3 => Err(printed),
        _ => panic!("the command crashed with status {status}:\n{printed}"),
    }
}

/// A file has a `// run:` line with the options. It stores the status and all that is printed.
fn transcript(case: &Case) -> Result<String, String> {
    let folder = Folder::with(&[(&case.name, &case.text), ("lib.h", "#define TWICE(x) (x + missing)\nint 1;\n")]);
    let Run { status, stdout, stderr } = folder.run(&format!("{} {}", case.setting("run").unwrap(), case.name));
    by_status(status, format!("status {status}\n{stdout}{stderr}"))
}

/// A file has one everyday mistake, which gets one message. It follows Vulkan's rules unless it has a `// target:`.
fn message_for_mistake(case: &Case) -> Result<String, String> {
    let header = "float shade(float x) {\n    return x * gain;\n}\n";
    let folder = Folder::with(&[(&case.name, &case.text), ("shade.h", header)]);
    let run = folder.run(&format!("--target-env {} -c {}", case.setting("target").unwrap_or("vulkan"), case.name));
    let count = |severity| run.stderr.lines().filter(|line| line.starts_with(severity)).count();
    assert_eq!((count("error") + count("warning"), run.status), (1, count("error") as i32), "{}", run.stderr);
    by_status(run.status, run.stderr)
}

pub fn register(suite: &mut Suite) {
    suite.outputs("cli", transcript);
    suite.outputs("mistakes", message_for_mistake);
}
