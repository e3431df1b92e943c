//! Finds where words, numbers, strings, comments and lines end, many bytes at a time.

use memchr::{memchr_iter, memchr2};

/// As many bytes as a vector register holds on every 64-bit processor.
pub(crate) const CHUNK: usize = 16;

/// The first bytes of `text`, with zeros past its end.
#[inline(always)]
pub(crate) fn chunk(text: &[u8]) -> [u8; CHUNK] {
    #[cold]
    fn padded(text: &[u8]) -> [u8; CHUNK] {
        let mut chunk = [0; CHUNK];
        chunk[..text.len()].copy_from_slice(text);
        chunk
    }
    text.first_chunk().copied().unwrap_or_else(|| padded(text))
}

/// The first position from `at` on whose byte fails the test, as a zero must.
///
/// A test without branches becomes a few vector instructions, and so the length of a run is no branch to mispredict.
#[inline(always)]
fn run_end(text: &[u8], mut at: usize, test: impl Fn(u8) -> bool) -> usize {
    loop {
        let mut fails = chunk(&text[at..]);
        for byte in &mut fails {
            *byte = if test(*byte) { 0 } else { u8::MAX };
        }
        let length = u128::from_le_bytes(fails).trailing_zeros() as usize / 8;
        at += length;
        if length < CHUNK {
            return at;
        }
    }
}

/// White space within a line.
pub(crate) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0b | 0x0c)
}

pub(crate) const fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[inline(always)]
pub(crate) fn word_end(text: &[u8], at: usize) -> usize {
    run_end(text, at, |byte| (byte | 0x20).is_ascii_lowercase() | byte.is_ascii_digit() | (byte == b'_'))
}

/// The end of blanks and line breaks.
#[inline(always)]
pub(crate) fn space_end(text: &[u8], at: usize) -> usize {
    run_end(text, at, |byte| (byte == b' ') | (b'\t'..=b'\r').contains(&byte))
}

pub(crate) fn line_end(text: &[u8], at: usize) -> usize {
    memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |length| at + length)
}

/// The position after the `/* */` that starts at `at`.
pub(crate) fn comment_end(text: &[u8], at: usize) -> Option<usize> {
    let inside = &text[at + 2..];
    memchr_iter(b'/', inside).find(|&slash| inside[..slash].ends_with(b"*")).map(|slash| at + 2 + slash + 1)
}

#[inline(always)]
fn digits_end(text: &[u8], at: usize) -> usize {
    run_end(text, at, |byte| byte.is_ascii_digit())
}

/// The end of a number, taking any letters after it as its suffix.
#[inline(never)]
pub(crate) fn number_end(text: &[u8], start: usize) -> usize {
    let mut at = digits_end(text, start);
    if text.get(at) == Some(&b'.') {
        at = digits_end(text, at + 1);
    }
    match text[at..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => word_end(text, at + 2),
        [b'A'..=b'z', ..] => word_end(text, at),
        _ => at,
    }
}

/// Finds the ends of a file's strings, in linear time however many are not closed.
#[derive(Default)]
pub(crate) struct Strings {
    /// The end of the last line with one that is not: no later quote on it starts a string.
    none_until: usize,
}

impl Strings {
    /// The position after the string that starts at `start`, if its line closes it.
    #[cold]
    pub fn end(&mut self, text: &[u8], start: usize) -> Option<usize> {
        let mut at = start + 1;
        while start >= self.none_until {
            match text[at..] {
                [] | [b'\n' | b'\r', ..] => self.none_until = at,
                [b'"', ..] => return Some(at + 1),
                [b'\\', escaped, ..] if !is_line_break(escaped) => at += 2,
                _ => at += 1,
            }
        }
        None
    }
}
