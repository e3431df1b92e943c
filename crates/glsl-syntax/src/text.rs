//! The bytes of one file, as it was saved and as the lexer reads it.

use std::sync::{Arc, OnceLock};

use memchr::{memchr_iter, memchr2_iter};

use crate::recording::Recording;

#[derive(Clone, Debug, Default)]
pub(crate) struct Text {
    /// Without line continuations. Positions count bytes of this.
    pub joined: Vec<u8>,
    /// With them, if there are any.
    continued: Option<Vec<u8>>,
    /// For each continuation, the position after it in `joined` and in the saved text.
    splices: Vec<(u32, u32)>,
    /// Where the saved text's lines start. Most compiles never ask.
    line_starts: OnceLock<Vec<u32>>,
    /// Its tokens, if compiles share it.
    pub recording: Option<Arc<Recording>>,
}

/// The length of the line break that `text` starts with, or 0.
fn line_break(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

/// Without a byte order mark or final NULs.
pub(crate) fn trimmed(bytes: &[u8]) -> &[u8] {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}

impl Text {
    /// One that is not GLSL, and so continues no line.
    pub fn plain(bytes: &[u8]) -> Self {
        Self { joined: trimmed(bytes).into(), ..Self::default() }
    }

    pub fn new(bytes: &[u8]) -> Self {
        let saved = trimmed(bytes);
        let (mut joined, mut splices, mut copied) = (Vec::with_capacity(saved.len()), Vec::new(), 0);
        for backslash in memchr_iter(b'\\', saved) {
            let length = line_break(&saved[backslash + 1..]);
            if length > 0 {
                joined.extend_from_slice(&saved[copied..backslash]);
                copied = backslash + 1 + length;
                splices.push((joined.len() as u32, copied as u32));
            }
        }
        joined.extend_from_slice(&saved[copied..]);
        Self { joined, continued: (copied > 0).then(|| saved.into()), splices, ..Self::default() }
    }

    /// What was given, once [`trimmed`].
    pub fn saved(&self) -> &[u8] {
        self.continued.as_ref().unwrap_or(&self.joined)
    }

    pub fn saved_position(&self, position: u32) -> u32 {
        let passed = self.splices.partition_point(|&(spliced, _)| spliced <= position);
        let (spliced, saved) = self.splices[..passed].last().copied().unwrap_or_default();
        (saved + (position - spliced)).min(self.saved().len() as u32)
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let saved = self.saved();
            let ends = memchr2_iter(b'\n', b'\r', saved).filter(|&at| line_break(&saved[at..]) == 1);
            std::iter::once(0).chain(ends.map(|at| at as u32 + 1)).collect()
        })
    }

    /// The number of the line that holds a position, from 1.
    pub fn line(&self, position: u32) -> u32 {
        let position = self.saved_position(position);
        self.line_starts().partition_point(|&start| start <= position) as u32
    }

    /// Where the saved text has the start of that line.
    pub fn line_start(&self, position: u32) -> u32 {
        self.line_starts()[self.line(position) as usize - 1]
    }
}
