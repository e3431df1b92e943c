//! Pairs the brackets before a syntax error, to find the one that is to blame.

use crate::lexeme::{Kind, Lexeme, Punct};
use crate::{SourceMap, Span};

pub(super) struct Brackets {
    /// Those that are not closed, outermost first, each with a token on the line that gives its indentation.
    open: Vec<(Lexeme, Span)>,
    /// In the last function or struct, the first `{` and `}` that pair up though their lines are indented differently.
    pub misaligned: Option<(Span, Span)>,
}

impl Brackets {
    pub fn new(lexemes: &[Lexeme], sources: &SourceMap) -> Self {
        let (mut open, mut misaligned) = (Vec::<(Lexeme, Span)>::new(), None);
        // A condition or a parameter list may take several lines, of which the first counts.
        let mut header = None;
        for &lexeme in lexemes {
            let anchor = header.take().filter(|_| lexeme.is(Punct::OpenBrace)).unwrap_or(lexeme.span);
            match lexeme.kind {
                Kind::Punct(Punct::OpenBrace) if open.is_empty() => (open, misaligned) = (vec![(lexeme, anchor)], None),
                Kind::Punct(Punct::OpenBrace | Punct::OpenParen | Punct::OpenBracket) => open.push((lexeme, anchor)),
                Kind::Punct(Punct::CloseParen | Punct::CloseBracket) => header = open.pop().map(|(_, anchor)| anchor),
                Kind::Punct(Punct::CloseBrace) => {
                    let differs = |&(_, anchor): &_| sources.indentation(anchor) != sources.indentation(lexeme.span);
                    let pair = open.pop().filter(differs).map(|(opening, _)| (opening.span, lexeme.span));
                    misaligned = misaligned.or(pair);
                }
                _ => {}
            }
        }
        Self { open, misaligned }
    }

    /// How many more `{` than `}` there are.
    pub fn surplus_of_braces(lexemes: &[Lexeme]) -> isize {
        lexemes
            .iter()
            .map(|each| isize::from(each.is(Punct::OpenBrace)) - isize::from(each.is(Punct::CloseBrace)))
            .sum()
    }

    /// The innermost open bracket, if it is of this kind.
    pub fn innermost(&self, punct: Punct) -> Option<Span> {
        self.open.last().filter(|(last, _)| last.is(punct)).map(|(last, _)| last.span)
    }

    pub fn are_all_closed(&self) -> bool {
        self.open.is_empty()
    }
}
