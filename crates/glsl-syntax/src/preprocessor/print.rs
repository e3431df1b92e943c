//! Writes the token stream as text that compiles to the same shader.

use super::Preprocessor;
use super::directive::Line;
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::{Outcome, Span};

/// Up to this many lines that gave no token stay as empty lines, so that line numbers mostly hold.
const MAX_GAP: u32 = 1000;

#[derive(Default)]
struct Printer {
    text: String,
    /// The file and line that the last line of `text` came from.
    place: Option<(String, u32)>,
    previous: Option<Kind>,
}

/// Whether two tokens would read as others with nothing between them.
fn would_join(left: Kind, right: Kind) -> bool {
    use Punct::*;
    let is_operator =
        |punct| matches!(punct, Plus | Minus | Increment | Decrement | Assign | Bang | Binary(_) | CompoundAssign(_));
    match (left, right) {
        (Kind::Word(_) | Kind::Number(_), Kind::Word(_) | Kind::Number(_)) => true,
        (Kind::Number(_), Kind::Punct(Dot)) | (Kind::Punct(Dot), Kind::Number(_)) => true,
        (Kind::Punct(left), Kind::Punct(right)) => is_operator(left) && is_operator(right),
        _ => false,
    }
}

impl Printer {
    fn move_to(&mut self, (file, line): (&str, u32), needs_own_line: bool) {
        let breaks = match &self.place {
            Some((last_file, last)) if last_file == file && line < *last && !needs_own_line => return,
            Some((last_file, last)) if last_file == file => line.saturating_sub(*last).max(needs_own_line.into()),
            Some(_) => 1,
            None => line.saturating_sub(1),
        };
        if breaks > 0 || self.place.is_none() {
            self.text.extend((0..if breaks > MAX_GAP { 1 } else { breaks }).map(|_| '\n'));
            (self.place, self.previous) = (Some((file.into(), line)), None);
        }
    }

    fn token(&mut self, token: &Lexeme, text: &str) {
        if self.previous.is_some_and(|previous| token.spaced || would_join(previous, token.kind)) {
            self.text.push(' ');
        }
        self.text.push_str(text);
        self.previous = Some(token.kind);
    }
}

impl Preprocessor<'_> {
    /// Notes a directive that the compiler after the preprocessor needs too.
    pub(super) fn keep(&mut self, span: Span, name: &Lexeme, line: Line) {
        let Some(kept) = &mut self.kept else { return };
        let mut printer = Printer { text: "#".into(), ..Printer::default() };
        for token in std::iter::once(name).chain(line.rest()) {
            printer.token(token, &token.text(&self.names));
        }
        kept.push((span, printer.text));
    }

    pub fn print(mut self, name: &str, source: &[u8]) -> Outcome<String> {
        self.kept = Some(Vec::new());
        self.start(name, source);
        let mut printer = Printer::default();
        loop {
            let token = self.read_expanded();
            let place = |span: Span| self.sources.line(span.start).unwrap_or_default();
            let directives = self.kept.replace(Vec::new()).unwrap_or_default();
            for (span, text) in &directives {
                printer.move_to(place(*span), true);
                printer.text.push_str(text);
            }
            if token.kind == Kind::End {
                return self.finish(|_, _| Some(printer.text + "\n"));
            }
            printer.move_to(place(token.span), !directives.is_empty());
            printer.token(&token, &token.text(&self.names));
        }
    }
}
