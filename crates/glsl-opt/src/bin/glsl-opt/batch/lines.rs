//! Reads a batch's file line by line, and says what is wrong with a line.

use std::fmt;
use std::io::{self, BufRead};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::arguments::ErrorFormat;
use crate::report::{Report, Status, harmless};

/// Above what systems allow a command line.
const MAX_LINE_BYTES: usize = 4 << 20;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Where a line stands.
#[derive(Clone, PartialEq)]
pub struct LinePlace {
    file: Arc<str>,
    /// From 1, counting blank lines.
    pub number: usize,
}

impl LinePlace {
    pub fn as_json(&self) -> Value {
        json!({ "file": *self.file, "line": self.number })
    }
}

impl fmt::Display for LinePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", harmless(&self.file), self.number)
    }
}

/// A line that is not blank.
pub struct Line {
    pub place: LinePlace,
    /// Cut off one byte past the limit.
    pub text: Vec<u8>,
}

/// Why a line is no compile.
pub struct Mistake {
    message: String,
    /// In the line's text.
    offset: usize,
}

impl Line {
    pub fn words(&self) -> Result<Vec<String>, Mistake> {
        if self.text.len() > MAX_LINE_BYTES {
            return Err(self.mistake(format!("the line is longer than {} MiB", MAX_LINE_BYTES >> 20), None));
        }
        serde_json::from_slice(&self.text).map_err(|error| {
            let (text, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
            let message = format!("a line must be a JSON array of strings: {}", text.trim_end_matches(&place));
            Mistake { message, offset: error.column().saturating_sub(1) }
        })
    }

    /// A mistake at the first string that starts with `word`, or else at the start of the array.
    pub fn mistake(&self, message: impl Into<String>, word: Option<&str>) -> Mistake {
        let at_word = word.and_then(|word| {
            let quoted = Value::from(word).to_string();
            let start = &quoted.as_bytes()[..quoted.len() - 1];
            self.text.windows(start.len()).position(|each| each == start)
        });
        let indent = self.text.len() - self.text.trim_ascii_start().len();
        Mistake { message: message.into(), offset: at_word.unwrap_or(indent) }
    }

    pub fn report(&self, Mistake { message, offset }: Mistake, format: ErrorFormat) -> Report {
        let (place, before) = (&self.place, &self.text[..offset.min(self.text.len())]);
        let column = String::from_utf8_lossy(before).chars().count() + 1;
        let stderr = match format {
            ErrorFormat::Human => format!("error: {}\n --> {place}:{column}\n\n", harmless(&message)),
            ErrorFormat::Short => format!("{place}:{column}: error: {}\n", harmless(&message)),
            ErrorFormat::Json => {
                let location = json!({ "file": *place.file, "line": place.number, "column": column, "length": 1 });
                let batch = place.as_json();
                format!(
                    "{}\n",
                    json!({ "severity": "error", "message": message, "location": location, "batch": batch })
                )
            }
        };
        Report { stderr, status: Status::BadUsage, ..Report::default() }
    }
}

/// The lines of a file, which end in LF, CRLF or CR. Each is given as soon as its end has arrived. An error is the last.
pub struct Lines<R> {
    /// `None` after an error.
    reader: Option<R>,
    /// That of the last line.
    place: LinePlace,
    /// Whether that ended in CR, so that an LF would belong to it.
    follows_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R, name: &str) -> Self {
        Self { reader: Some(reader), place: LinePlace { file: name.into(), number: 0 }, follows_cr: false }
    }

    fn next_text(&mut self) -> io::Result<Option<Vec<u8>>> {
        let Some(reader) = &mut self.reader else { return Ok(None) };
        if std::mem::take(&mut self.follows_cr) && reader.fill_buf()?.starts_with(b"\n") {
            reader.consume(1);
        }
        let mut text = Vec::new();
        loop {
            let buffer = reader.fill_buf()?;
            if buffer.is_empty() {
                self.reader = None;
                text.pop_if(|last| *last == 0);
                return Ok(Some(text));
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (length, room) = (end.unwrap_or(buffer.len()), MAX_LINE_BYTES + 1 - text.len());
            text.extend_from_slice(&buffer[..length.min(room)]);
            if let Some(end) = end {
                self.follows_cr = buffer[end] == b'\r';
                reader.consume(end + 1);
                return Ok(Some(text));
            }
            reader.consume(length);
        }
    }

    fn next_line(&mut self) -> io::Result<Option<Line>> {
        while let Some(mut text) = self.next_text()? {
            self.place.number += 1;
            if self.place.number == 1 {
                if matches!(text[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [b'[', 0, ..] | [0, b'[', ..]) {
                    return Err(io::Error::other("it is UTF-16; save it as UTF-8"));
                } else if text.starts_with(BYTE_ORDER_MARK) && text.len() <= MAX_LINE_BYTES {
                    text.drain(..BYTE_ORDER_MARK.len());
                }
            }
            if !text.trim_ascii().is_empty() || text.len() > MAX_LINE_BYTES {
                return Ok(Some(Line { place: self.place.clone(), text }));
            }
        }
        Ok(None)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_line().inspect_err(|_| self.reader = None).transpose()
    }
}
