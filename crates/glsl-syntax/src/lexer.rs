//! Cuts one file into the preprocessor's tokens.

use std::sync::Arc;

use memchr::memchr3;

use crate::lexeme::{Kind, Lexeme, Punct};
use crate::recording::Playback;
use crate::scan::{comment_end, is_blank, is_line_break, line_end, number_end, space_end, string_end, word_end};
use crate::text::Text;
use crate::{Interner, Span};

/// By byte, [`Punct::separator`].
static SEPARATORS: [Option<Punct>; 256] = {
    let mut table = [None; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = Punct::separator(byte as u8);
        byte += 1;
    }
    table
};

pub(crate) struct Lexer {
    text: Arc<Text>,
    position: usize,
    /// A position plus this is an offset.
    pub base: u32,
    /// Whether the line's end is the input's end.
    pub in_directive: bool,
    /// Where the last string that was not closed gave up: no quote before it can start one.
    stringless_until: usize,
    /// If the text has been lexed before.
    playback: Option<Playback>,
}

impl Lexer {
    pub fn new(text: Arc<Text>, base: u32) -> Self {
        let playback = text.recording.clone().map(Playback::new);
        Self { text, position: 0, base, in_directive: false, stringless_until: 0, playback }
    }

    pub fn position(&self) -> u32 {
        self.position as u32
    }

    pub fn offset(&self) -> u32 {
        self.base + self.position()
    }

    pub fn is_finished(&self) -> bool {
        self.position == self.text.joined.len()
    }

    pub fn finish(&mut self) {
        (self.position, self.playback) = (self.text.joined.len(), None);
    }

    pub fn rewind(&mut self) {
        *self = Self::new(self.text.clone(), self.base);
    }

    /// [`Self::next`] for callers off the hot path.
    #[inline(never)]
    pub fn next_out_of_line(&mut self, names: &mut Interner) -> Lexeme {
        self.next(names)
    }

    #[inline(always)]
    pub fn next(&mut self, names: &mut Interner) -> Lexeme {
        let (kind, start, end) = match &mut self.playback {
            Some(playback) => playback.next(self.in_directive, names),
            None => self.scan(names),
        };
        let spaced = start != self.position;
        self.position = end;
        Lexeme { kind, span: self.span(start, end), spaced, inert: false }
    }

    fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.base + start as u32, self.base + end as u32)
    }

    /// The next token, and the positions of its start and its end.
    #[inline(always)]
    fn scan(&mut self, names: &mut Interner) -> (Kind, usize, usize) {
        let text = &*self.text.joined;
        let mut start = self.position + usize::from(text.get(self.position) == Some(&b' '));
        let mut starts_line = self.position == 0;
        let (kind, end) = loop {
            let Some(&byte) = text.get(start) else { break (Kind::End, start) };
            if byte.is_ascii_alphabetic() | (byte == b'_') {
                let end = word_end(text, start);
                break (Kind::Word(names.intern_start(&text[start..], end - start)), end);
            }
            if let Some(separator) = SEPARATORS[usize::from(byte)] {
                break (Kind::Punct(separator), start + 1);
            }
            match byte {
                b'\n' | b'\r' if self.in_directive => break (Kind::End, start),
                b'\n' | b'\r' => (start, starts_line) = (space_end(text, start), true),
                b' ' | b'\t' | 0x0b | 0x0c => start += 1,
                b'0'..=b'9' | b'.' if byte != b'.' || text.get(start + 1).is_some_and(u8::is_ascii_digit) => {
                    let end = number_end(text, start);
                    break (Kind::Number(names.intern_start(&text[start..], end - start)), end);
                }
                b'/' if text.get(start + 1) == Some(&b'/') => start = line_end(text, start),
                b'/' if text.get(start + 1) == Some(&b'*') => match comment_end(text, start) {
                    Some(end) => start = end,
                    None => break (Kind::UnclosedComment, text.len()),
                },
                b'#' if starts_line && !self.in_directive => break (Kind::Directive, start + 1),
                b'"' if start >= self.stringless_until => match string_end(text, start) {
                    Some(end) => break (Kind::String(names.intern(&text[start..end])), end),
                    None => self.stringless_until = line_end(text, start),
                },
                _ => match Punct::operator(&text[start..]) {
                    Some((punct, length)) => break (Kind::Punct(punct), start + length),
                    None => break (Kind::Stray(byte), start + 1),
                },
            }
        };
        (kind, start, end)
    }

    /// Passes over a group that `#if` leaves out, up to and over the name of the next directive that has one. Gives that
    /// name, and the span from the `#` on; or `None` at the file's end.
    pub fn skip_to_directive(&mut self) -> Option<(&[u8], Span)> {
        let found = match &mut self.playback {
            Some(playback) => playback.skip_to_directive(),
            None => self.scan_to_directive(),
        };
        let Some([hash, name, end]) = found else {
            self.finish();
            return None;
        };
        self.position = end;
        Some((&self.text.joined[name..end], self.span(hash, end)))
    }

    /// The positions of the `#`, the name and its end. Only comments and strings can hide a `#`, so all else is jumped over.
    fn scan_to_directive(&mut self) -> Option<[usize; 3]> {
        let text = &*self.text.joined;
        let (mut at, mut starts_line, mut hash) = (self.position, false, None);
        loop {
            if let Some(hash) = hash {
                at += text[at..].iter().take_while(|&&byte| is_blank(byte)).count();
                if text.get(at).is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'_') {
                    return Some([hash, at, word_end(text, at)]);
                }
            }
            let found = at + memchr3(b'#', b'/', b'"', &text[at..])?;
            if let Some(&before) = text[at..found].iter().rfind(|&&byte| !is_blank(byte)) {
                (starts_line, hash) = (is_line_break(before), None);
            }
            (at, starts_line, hash) = match text[found..] {
                [b'/', b'*', ..] => (comment_end(text, found)?, starts_line, hash),
                [b'/', b'/', ..] => (line_end(text, found), false, None),
                [b'#', ..] => (found + 1, false, starts_line.then_some(found)),
                [b'"', ..] if found >= self.stringless_until => {
                    let end = string_end(text, found);
                    if end.is_none() {
                        self.stringless_until = line_end(text, found);
                    }
                    (end.unwrap_or(found + 1), false, None)
                }
                _ => (found + 1, false, None),
            };
        }
    }
}
