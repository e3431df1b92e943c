//! The bytes of one file, as it was saved and as the lexer reads it.

use std::sync::OnceLock;

use memchr::{memchr_iter, memchr2_iter};

#[derive(Debug, Default)]
pub(crate) struct Text {
    /// Without line continuations. Positions count bytes of this.
    pub joined: Vec<u8>,
    splices: Vec<Splice>,
    /// With the continuations, if there are any and somebody has asked.
    continued: OnceLock<Vec<u8>>,
    /// Where the saved text's lines start. Most compiles never ask.
    line_starts: OnceLock<Vec<u32>>,
}

/// A line continuation that has been taken out.
#[derive(Clone, Debug)]
struct Splice {
    /// The position after it in the joined text, and in the saved one.
    joined: u32,
    saved: u32,
    line_break: &'static [u8],
}

/// The line break that `text` starts with.
fn line_break(text: &[u8]) -> Option<&'static [u8]> {
    [&b"\r\n"[..], b"\n", b"\r"].into_iter().find(|each| text.starts_with(each))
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
            if let Some(line_break) = line_break(&saved[backslash + 1..]) {
                joined.extend_from_slice(&saved[copied..backslash]);
                copied = backslash + 1 + line_break.len();
                splices.push(Splice { joined: joined.len() as u32, saved: copied as u32, line_break });
            }
        }
        joined.extend_from_slice(&saved[copied..]);
        Self { joined, splices, ..Self::default() }
    }

    /// What was given, once [`trimmed`].
    pub fn saved(&self) -> &[u8] {
        if self.splices.is_empty() {
            return &self.joined;
        }
        self.continued.get_or_init(|| {
            let (mut saved, mut copied) = (Vec::new(), 0);
            for &Splice { joined, line_break, .. } in &self.splices {
                saved.extend([&self.joined[copied..joined as usize], b"\\", line_break].concat());
                copied = joined as usize;
            }
            saved.extend_from_slice(&self.joined[copied..]);
            saved
        })
    }

    pub fn saved_position(&self, position: u32) -> u32 {
        let passed = self.splices.partition_point(|splice| splice.joined <= position);
        let saved = self.splices[..passed].last().map_or(position, |last| last.saved + (position - last.joined));
        saved.min(self.saved().len() as u32)
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let saved = self.saved();
            let ends = memchr2_iter(b'\n', b'\r', saved).filter(|&at| !saved[at..].starts_with(b"\r\n"));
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
