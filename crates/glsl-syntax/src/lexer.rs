//! Cuts one file into the preprocessor's tokens.

use std::ops::Range;
use std::sync::Arc;

use memchr::memchr3;

use crate::lexeme::{Kind, Lexeme, Punct};
use crate::recording::{Playback, Recording};
use crate::scan::{Strings, comment_end, is_blank, is_line_break, line_end, number_end, space_end, word_end};
use crate::text::Text;
use crate::{Interner, Span};

/// What a byte can start.
#[derive(Clone, Copy)]
enum Class {
    Letter,
    Separator(Punct),
    Blank,
    LineBreak,
    Other,
}

static CLASSES: [Class; 256] = {
    let mut table = [Class::Other; 256];
    let mut byte = 0u8;
    while byte.is_ascii() {
        table[byte as usize] = match Punct::separator(byte) {
            Some(punct) => Class::Separator(punct),
            None if byte.is_ascii_alphabetic() || byte == b'_' => Class::Letter,
            None if is_blank(byte) => Class::Blank,
            None if is_line_break(byte) => Class::LineBreak,
            None => Class::Other,
        };
        byte += 1;
    }
    table
};

/// How far a group that is left out has been passed over, in positions.
pub(crate) enum Skipped {
    ToDirective {
        hash: usize,
        name: Range<usize>,
    },
    /// The file's end, or a comment that is never closed.
    ToRest(usize),
}

fn span(base: u32, start: usize, end: usize) -> Span {
    Span::new(base + start as u32, base + end as u32)
}

/// A file's text, and its tokens if compiles share it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    pub text: Arc<Text>,
    pub recording: Option<Arc<Recording>>,
}

impl From<Text> for Contents {
    fn from(text: Text) -> Self {
        Self { text: Arc::new(text), recording: None }
    }
}

pub(crate) struct Lexer {
    text: Arc<Text>,
    position: usize,
    /// A position plus this is an offset.
    pub base: u32,
    /// Whether the line's end is the input's end.
    pub in_directive: bool,
    strings: Strings,
    /// If the text has been lexed before.
    playback: Option<Playback>,
}

impl Lexer {
    pub fn new(Contents { text, recording }: Contents, base: u32) -> Self {
        let playback = recording.map(Playback::new);
        Self { text, position: 0, base, in_directive: false, strings: Strings::default(), playback }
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
        let recording = self.playback.take().map(Playback::into_recording);
        *self = Self::new(Contents { text: self.text.clone(), recording }, self.base);
    }

    #[inline(never)]
    pub fn next(&mut self, names: &mut Interner) -> Lexeme {
        self.read_while(names, |_| false)
    }

    /// Offers `take` one token after another, and gives the first that it refuses. It must refuse the end.
    #[inline(always)]
    pub fn read_while(&mut self, names: &mut Interner, mut take: impl FnMut(Lexeme) -> bool) -> Lexeme {
        if let Some(playback) = &mut self.playback {
            let refused = playback.read_while((self.base, self.position as u32), self.in_directive, names, take);
            self.position = (refused.span.end - self.base) as usize;
            return refused;
        }
        let (text, base, mut position) = (&*self.text.joined, self.base, self.position);
        // A copy of `take` for each kind of token spares it a second look at the kind, and keeps the token in registers.
        macro_rules! offer {
            ($kind:expr, $start:expr, $end:expr) => {{
                let lexeme =
                    Lexeme { kind: $kind, span: span(base, $start, $end), spaced: $start != position, inert: false };
                position = $end;
                if !take(lexeme) {
                    self.position = position;
                    return lexeme;
                }
            }};
        }
        loop {
            let mut start = position + usize::from(text.get(position) == Some(&b' '));
            let mut starts_line = position == 0;
            loop {
                let Some(&byte) = text.get(start) else { break offer!(Kind::End, start, start) };
                match CLASSES[usize::from(byte)] {
                    Class::Letter => {
                        let end = word_end(text, start);
                        break offer!(Kind::Word(names.intern_start(&text[start..], end - start)), start, end);
                    }
                    Class::Separator(punct) => break offer!(Kind::Punct(punct), start, start + 1),
                    Class::Blank => start += 1,
                    Class::LineBreak if self.in_directive => break offer!(Kind::End, start, start),
                    Class::LineBreak => (start, starts_line) = (space_end(text, start), true),
                    Class::Other => match text[start..] {
                        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => {
                            let end = number_end(text, start);
                            break offer!(Kind::Number(names.intern_start(&text[start..], end - start)), start, end);
                        }
                        [b'/', b'/', ..] => start = line_end(text, start),
                        [b'/', b'*', ..] => match comment_end(text, start) {
                            Some(end) => start = end,
                            None => break offer!(Kind::UnclosedComment, start, text.len()),
                        },
                        [b'#', ..] if starts_line && !self.in_directive => {
                            break offer!(Kind::Directive, start, start + 1);
                        }
                        [b'"', ..] if let Some(end) = self.strings.end(text, start) => {
                            break offer!(Kind::String(names.intern(&text[start..end])), start, end);
                        }
                        _ => match Punct::operator(&text[start..]) {
                            Some((punct, length)) => break offer!(Kind::Punct(punct), start, start + length),
                            None => break offer!(Kind::Stray(byte), start, start + 1),
                        },
                    },
                }
            }
        }
    }

    /// Passes over a group that `#if` leaves out, up to and over the name of the next directive that has one. Gives that
    /// name, and the span from the `#` on; or `None` if only the file's end or a comment without one is left.
    pub fn skip_to_directive(&mut self) -> Option<(&[u8], Span)> {
        let found = match &mut self.playback {
            Some(playback) => playback.skip_to_directive(),
            None => self.scan_to_directive(),
        };
        match found {
            Skipped::ToDirective { hash, name } => {
                self.position = name.end;
                Some((&self.text.joined[name], span(self.base, hash, self.position)))
            }
            Skipped::ToRest(position) => {
                (self.position, self.playback) = (position, None);
                None
            }
        }
    }

    /// Only comments and strings can hide a `#`, so all else is jumped over.
    fn scan_to_directive(&mut self) -> Skipped {
        let text = &*self.text.joined;
        let (mut at, mut starts_line, mut hash) = (self.position, false, None);
        loop {
            if let Some(hash) = hash {
                at += text[at..].iter().take_while(|&&byte| is_blank(byte)).count();
                if text.get(at).is_some_and(|&byte| matches!(CLASSES[usize::from(byte)], Class::Letter)) {
                    return Skipped::ToDirective { hash, name: at..word_end(text, at) };
                }
            }
            let Some(found) = memchr3(b'#', b'/', b'"', &text[at..]).map(|length| at + length) else {
                return Skipped::ToRest(text.len());
            };
            if let Some(&before) = text[at..found].iter().rfind(|&&byte| !is_blank(byte)) {
                (starts_line, hash) = (is_line_break(before), None);
            }
            (at, starts_line, hash) = match text[found..] {
                [b'/', b'*', ..] => match comment_end(text, found) {
                    Some(end) => (end, starts_line, hash),
                    None => return Skipped::ToRest(found),
                },
                [b'/', b'/', ..] => (line_end(text, found), false, None),
                [b'#', ..] => (found + 1, false, starts_line.then_some(found)),
                [b'"', ..] if let Some(end) = self.strings.end(text, found) => (end, false, None),
                _ => (found + 1, false, None),
            };
        }
    }
}
