//! Compares errors and warnings with the comments beside the lines that cause them. Nothing blesses these.
//!
//! In GLSL a comment is `//~ error: words` or `//~ warning: words`, and a line may have several. In IR text it is
//! `; error: words`.

/// An error or a warning.
#[derive(Debug)]
pub struct Message {
    /// Counted from 1. A message with no place matches a comment on any line.
    pub line: Option<usize>,
    /// It starts with `error: ` or `warning: `.
    pub text: String,
}

/// How much of a message its comment gives.
#[derive(Clone, Copy)]
pub enum Wording {
    /// All of it.
    Whole,
    /// Its severity, and any run of its words.
    Excerpt,
}

impl Wording {
    fn matches(self, comment: &str, message: &str) -> bool {
        match (self, comment.split_once(": ")) {
            (Self::Excerpt, Some((severity, words))) => message.starts_with(severity) && message.contains(words),
            _ => comment == message,
        }
    }
}

/// The expected messages of one line.
fn comments(line: &str) -> Vec<&str> {
    match line.find("; error: ") {
        Some(start) => vec![&line[start + "; ".len()..]],
        None => line.split("//~").skip(1).map(str::trim).collect(),
    }
}

/// Pairs each of `messages` with a comment in `text`, or lists those of either kind that are left over.
pub fn check_messages(text: &str, messages: &[Message], wording: Wording) -> Result<(), String> {
    let mut expected = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        expected.extend(comments(line).into_iter().map(|comment| (number, comment)));
    }
    let mut faults = String::new();
    for Message { line, text } in messages {
        let fits =
            |&(at, comment): &(usize, &str)| line.is_none_or(|line| line == at) && wording.matches(comment, text);
        match (expected.iter().position(fits), line) {
            (Some(index), _) => _ = expected.remove(index),
            (None, Some(line)) => faults += &format!("line {line}: unexpected {text}\n"),
            (None, None) => faults += &format!("unexpected {text}\n"),
        }
    }
    faults.extend(expected.iter().map(|(line, comment)| format!("line {line}: missing {comment}\n")));
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_needs_its_line_severity_and_words() {
        let passes = |text, line, wording| {
            check_messages(text, &[Message { line, text: "error: too long".into() }], wording).is_ok()
        };
        assert!(passes("\na; //~ error: long", Some(2), Wording::Excerpt));
        assert!(passes("\n(a) ; error: too long", None, Wording::Whole));
        assert!(!passes("\na; //~ error: long", Some(1), Wording::Excerpt));
        assert!(!passes("a; //~ error: long", Some(1), Wording::Whole));
        assert!(!passes("a; //~ warning: long", Some(1), Wording::Excerpt));
        assert!(!passes("a; //~ error: long //~ error: long", Some(1), Wording::Excerpt));
        assert!(!passes("a;", Some(1), Wording::Excerpt));
    }
}
