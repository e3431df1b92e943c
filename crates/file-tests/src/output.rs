//! Compares a result with the one that its file stores, and blesses it.

use std::{env, fs};

use libtest_mimic::Failed;

use crate::Case;

/// How many lines of each side a failure shows.
const SHOWN_LINES: usize = 8;

#[derive(Debug, PartialEq)]
enum Verdict {
    Same,
    /// The file would hold this content if it were blessed.
    Differs(String),
    /// Blessing cannot mend it, for this reason.
    Wrong(&'static str),
}

fn judge(case: &Case, result: &Result<String, String>) -> Verdict {
    let (Ok(text) | Err(text)) = result;
    let expects_error = case.stored.as_ref().is_some_and(|stored| stored.is_error);
    if text.contains("internal compiler error") {
        return Verdict::Wrong("no file may expect a fault of the compiler");
    } else if result.is_err() && !expects_error {
        return Verdict::Wrong("this is an error; if one is right, make the file's divider `---- error`");
    } else if result.is_ok() && expects_error {
        return Verdict::Wrong("the file expects an error; if none is right, make its divider `----`");
    }
    let text = with_line_end(text);
    let divider = match &case.stored {
        Some(stored) if stored.text == text => return Verdict::Same,
        Some(stored) => &stored.divider,
        None if case.is_ir() => "; ----\n",
        None => "// ----\n",
    };
    Verdict::Differs(format!("{}{divider}{text}", with_line_end(&case.text)))
}

fn with_line_end(text: &str) -> String {
    if text.is_empty() || text.ends_with('\n') { text.into() } else { format!("{text}\n") }
}

pub(crate) fn check(case: &Case, result: Result<String, String>) -> Result<(), Failed> {
    let (Ok(actual) | Err(actual)) = &result;
    let path = case.path.display();
    match judge(case, &result) {
        Verdict::Same => Ok(()),
        Verdict::Wrong(reason) => Err(format!("{path}: {reason}\n{actual}").into()),
        Verdict::Differs(content) if env::var_os("BLESS").is_some_and(|value| value == "1") => {
            eprintln!("blessed {path}");
            Ok(fs::write(&case.path, content)?)
        }
        Verdict::Differs(_) => {
            let expected = case.stored_output().unwrap_or_default();
            let same_lines = expected.lines().zip(actual.lines()).take_while(|(a, b)| a == b).count();
            let excerpt = |text: &str| text.lines().skip(same_lines).take(SHOWN_LINES).collect::<Vec<_>>().join("\n");
            let divider_line = case.text.lines().count() + 1;
            let (line, expected, actual) = (divider_line + same_lines + 1, excerpt(expected), excerpt(actual));
            Err(format!("{path}:{line}: expected\n{expected}\nbut got (BLESS=1 accepts it)\n{actual}").into())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(content: &str, result: Result<&str, &str>) -> Verdict {
        judge(&Case::new("a.frag".as_ref(), content), &result.map(String::from).map_err(String::from))
    }

    #[test]
    fn blessing_rewrites_only_what_is_below_the_divider() {
        assert_eq!(verdict("in\n// ----\nout\n", Ok("out\n")), Verdict::Same);
        assert_eq!(verdict("in\n; ---- error\nbad\n", Err("bad")), Verdict::Same);
        for (content, result, blessed) in [
            ("in", Ok(""), "in\n// ----\n"),
            ("in\n// ----\nold\n", Ok("new\n"), "in\n// ----\nnew\n"),
            ("in\n; ---- error\nold\n", Err("new\n"), "in\n; ---- error\nnew\n"),
        ] {
            assert_eq!(verdict(content, result), Verdict::Differs(blessed.into()));
        }
    }

    #[test]
    fn blessing_never_turns_an_output_into_an_error_or_back() {
        for (content, result) in [
            ("in\n", Err("bad\n")),
            ("in\n// ----\nbad\n", Err("bad\n")),
            ("in\n// ---- error\nout\n", Ok("out\n")),
            ("in\n// ---- error\nbad\n", Err("internal compiler error: bad\n")),
        ] {
            assert!(matches!(verdict(content, result), Verdict::Wrong(_)), "{content}");
        }
    }
}
