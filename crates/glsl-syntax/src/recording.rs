//! The tokens of a whole file, kept so that other compiles need not lex it.
//!
//! No macro changes what the tokens are, or which lines are directives. So one recording serves every variant.

use std::sync::Arc;

use crate::lexeme::{Kind, Lexeme};
use crate::lexer::{Contents, Lexer, Skipped};
use crate::{Interner, Span};

#[derive(Clone, Copy, Debug)]
struct Recorded {
    /// Its symbol is one of the recording's own.
    kind: Kind,
    start: u32,
    end: u32,
}

#[derive(Debug)]
pub(crate) struct Recording {
    /// With a [`Kind::End`] for each directive's line, and one for the file.
    tokens: Vec<Recorded>,
    names: Arc<Interner>,
    /// Where among the tokens each directive has its name.
    directives: Vec<u32>,
}

impl Recording {
    pub fn of(contents: Contents) -> Self {
        let mut lexer = Lexer::new(contents, 0);
        let (mut tokens, mut names, mut directives) = (Vec::<Recorded>::new(), Interner::default(), Vec::new());
        loop {
            let Lexeme { kind, span, .. } = lexer.next(&mut names);
            let follows_hash = tokens.last().is_some_and(|last| last.kind == Kind::Directive);
            tokens.push(Recorded { kind, start: span.start, end: span.end });
            match kind {
                Kind::Word(_) if follows_hash => directives.push(tokens.len() as u32 - 1),
                Kind::Directive => lexer.in_directive = true,
                Kind::End if lexer.in_directive => lexer.in_directive = false,
                Kind::End => break,
                _ => {}
            }
        }
        tokens.shrink_to_fit();
        Self { tokens, names: Arc::new(names), directives }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.tokens) + size_of_val(&*self.directives) + self.names.bytes()
    }
}

/// Gives a recording's tokens as the lexer would.
pub(crate) struct Playback {
    recording: Arc<Recording>,
    /// The index of the next token.
    next: usize,
    /// How many of the directives are known to lie before that.
    passed: usize,
    /// What turns the recording's symbols into the shader's, from the first token on.
    translation: Option<usize>,
}

impl Playback {
    pub fn new(recording: Arc<Recording>) -> Self {
        Self { translation: None, recording, next: 0, passed: 0 }
    }

    pub fn into_recording(self) -> Arc<Recording> {
        self.recording
    }

    /// As [`Lexer::read_while`], after a token that ended at `position`. Offsets are `base` plus positions.
    #[inline(always)]
    pub fn read_while(
        &mut self,
        (base, mut position): (u32, u32),
        in_directive: bool,
        names: &mut Interner,
        mut take: impl FnMut(Lexeme) -> bool,
    ) -> Lexeme {
        let Recording { tokens, names: own_names, .. } = &*self.recording;
        let translation = *self.translation.get_or_insert_with(|| names.translation_from(own_names));
        // The end of a line is a token only in its directive, and there it stays the next one.
        let mut next = self.next
            + usize::from(!in_directive && tokens[self.next].kind == Kind::End && self.next + 1 < tokens.len());
        for &Recorded { kind, start, end } in &tokens[next..] {
            let lexeme = |kind| Lexeme {
                kind,
                span: Span::new(base + start, base + end),
                spaced: start != position,
                inert: false,
            };
            // A copy for each kind, as in the lexer.
            macro_rules! offer {
                ($kind:expr) => {{
                    let lexeme = lexeme($kind);
                    (!take(lexeme)).then_some(lexeme)
                }};
            }
            let refused = match kind {
                Kind::Word(own) => offer!(Kind::Word(names.translate(translation, own_names, own))),
                Kind::Punct(punct) => offer!(Kind::Punct(punct)),
                Kind::Number(own) => offer!(Kind::Number(names.translate(translation, own_names, own))),
                Kind::String(own) => offer!(Kind::String(names.translate(translation, own_names, own))),
                other => offer!(other),
            };
            if let Some(refused) = refused {
                self.next = next + usize::from(kind != Kind::End);
                return refused;
            }
            (next, position) = (next + 1, end);
        }
        unreachable!("the end is always refused")
    }

    /// Goes past the next directive's name.
    pub fn skip_to_directive(&mut self) -> Skipped {
        let Recording { tokens, directives, .. } = &*self.recording;
        self.passed += directives[self.passed..].iter().take_while(|&&name| (name as usize) < self.next).count();
        let Some(&name) = directives.get(self.passed) else {
            let rest = tokens.iter().rev().take_while(|last| matches!(last.kind, Kind::End | Kind::UnclosedComment));
            return Skipped::ToRest(rest.last().expect("a file has an end").start as usize);
        };
        self.next = name as usize + 1;
        let (hash, name) = (tokens[self.next - 2], tokens[self.next - 1]);
        Skipped::ToDirective { hash: hash.start as usize, name: name.start as usize..name.end as usize }
    }
}
