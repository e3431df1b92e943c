//! Reads S-expressions into one flat list, without recursion, and offers cursors over it.

use std::fmt::Display;

use super::ParseError;
use crate::Span;

pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// The error is boxed to keep the frames of recursive callers small.
pub(super) type Parsed<T> = Result<T, Box<ParseError>>;

/// An atom, a string or a list. A list's descendants follow it.
#[derive(Clone, Copy)]
struct Node {
    span: Span,
    descendants: u32,
}

pub(super) struct Document<'t> {
    text: &'t str,
    nodes: Vec<Node>,
}

impl<'t> Document<'t> {
    pub fn read(text: &'t str) -> Parsed<Self> {
        let fail = |offset: usize, message: &str| Err(ParseError::new(text, offset, message.to_owned()));
        if u32::try_from(text.len()).is_err() {
            return fail(0, "the text is longer than 4 GiB");
        }
        let (mut nodes, mut open) = (Vec::new(), Vec::new());
        let mut at = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
        while let Some(&first) = text.as_bytes().get(at) {
            let (start, rest) = (at, &text.as_bytes()[at + 1..]);
            let run = |ends: fn(u8) -> bool| rest.iter().position(|&byte| ends(byte)).unwrap_or(rest.len());
            at += 1;
            match first {
                _ if is_blank(first) => continue,
                b';' => {
                    at += run(|byte| matches!(byte, b'\n' | b'\r'));
                    continue;
                }
                b')' => {
                    let Some(list) = open.pop() else { return fail(start, "this `)` closes nothing") };
                    let descendants = (nodes.len() - list - 1) as u32;
                    let Node { span, .. } = nodes[list];
                    nodes[list] = Node { span: Span { end: at as u32, ..span }, descendants };
                    continue;
                }
                b'(' => open.push(nodes.len()),
                b'"' => match rest.iter().position(|&byte| byte == b'"') {
                    Some(length) => at += length + 1,
                    None => return fail(start, "this string has no end"),
                },
                _ => at += run(|byte| is_blank(byte) || b"();\"".contains(&byte)),
            }
            nodes.push(Node { span: Span::new(start as u32, at as u32), descendants: 0 });
        }
        match open.pop() {
            Some(list) => fail(nodes[list].span.start as usize, "this `(` is not closed"),
            None => Ok(Self { text, nodes }),
        }
    }

    pub fn items(&'t self) -> Items<'t> {
        Items { document: self, next: 0, end: self.nodes.len() as u32, close: self.text.len() as u32 }
    }
}

fn is_blank(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0
}

/// One atom, string or list.
#[derive(Clone, Copy)]
pub(super) struct Item<'t> {
    document: &'t Document<'t>,
    index: u32,
}

impl<'t> Item<'t> {
    fn node(self) -> Node {
        self.document.nodes[self.index as usize]
    }

    pub fn span(self) -> Span {
        self.node().span
    }

    pub fn text(self) -> &'t str {
        &self.document.text[self.span().start as usize..self.span().end as usize]
    }

    pub fn as_atom(self) -> Option<&'t str> {
        Some(self.text()).filter(|text| !text.starts_with(['(', '"']))
    }

    pub fn as_list(self) -> Option<Items<'t>> {
        let (next, Node { span, descendants }) = (self.index + 1, self.node());
        let items = Items { document: self.document, next, end: next + descendants, close: span.end - 1 };
        self.text().starts_with('(').then_some(items)
    }

    /// The first word of a list, and the rest.
    pub fn as_form(self) -> Option<(&'t str, Items<'t>)> {
        let mut items = self.as_list()?;
        Some((items.next()?.as_atom()?, items))
    }

    /// An atom with nothing after it, or a list's first word and the rest.
    pub fn as_option(self) -> Option<(&'t str, Items<'t>)> {
        let nothing = Items { document: self.document, next: 0, end: 0, close: self.span().end };
        self.as_form().or(self.as_atom().map(|word| (word, nothing)))
    }

    #[cold]
    pub fn error(self, message: impl Display) -> Box<ParseError> {
        ParseError::new(self.document.text, self.span().start as usize, message.to_string())
    }

    #[cold]
    pub fn unexpected(self, wanted: &str) -> Box<ParseError> {
        let start = self.as_form().map_or(self.text().to_owned(), |(head, _)| format!("({head} ...)"));
        let found: String = start.chars().take(40).flat_map(char::escape_debug).collect();
        self.error(format_args!("expected {wanted}, found `{found}`"))
    }

    /// What `meaning` makes of an atom.
    pub fn word<T>(self, wanted: &str, meaning: impl FnOnce(&'t str) -> Option<T>) -> Parsed<T> {
        self.as_atom().and_then(meaning).ok_or_else(|| self.unexpected(wanted))
    }
}

/// What is left of a list.
#[derive(Clone, Copy)]
pub(super) struct Items<'t> {
    document: &'t Document<'t>,
    next: u32,
    end: u32,
    /// The offset of the list's `)`.
    close: u32,
}

impl<'t> Iterator for Items<'t> {
    type Item = Item<'t>;

    fn next(&mut self) -> Option<Item<'t>> {
        let item = self.peek()?;
        self.next += 1 + item.node().descendants;
        Some(item)
    }
}

impl<'t> Items<'t> {
    pub fn peek(self) -> Option<Item<'t>> {
        (self.next < self.end).then_some(Item { document: self.document, index: self.next })
    }

    pub fn expect(&mut self, wanted: &str) -> Parsed<Item<'t>> {
        self.next()
            .ok_or_else(|| ParseError::new(self.document.text, self.close as usize, format!("expected {wanted}")))
    }

    pub fn word<T>(&mut self, wanted: &str, meaning: impl FnOnce(&'t str) -> Option<T>) -> Parsed<T> {
        self.expect(wanted)?.word(wanted, meaning)
    }

    pub fn number(&mut self) -> Parsed<u32> {
        self.word("a number", |word| word.parse().ok())
    }

    pub fn list(&mut self, wanted: &str) -> Parsed<Self> {
        let item = self.expect(wanted)?;
        item.as_list().ok_or_else(|| item.unexpected(wanted))
    }

    /// Takes the next item if it is an atom that `meaning` knows.
    pub fn optional_word<T>(&mut self, meaning: impl FnOnce(&'t str) -> Option<T>) -> Option<T> {
        let value = meaning(self.peek()?.as_atom()?)?;
        self.next();
        Some(value)
    }

    /// Takes the next item if it is a list that starts with `head`, and gives the rest of that.
    pub fn clause(&mut self, head: &str) -> Option<Self> {
        let (_, rest) = self.peek()?.as_form().filter(|&(word, _)| word == head)?;
        self.next();
        Some(rest)
    }

    /// The one item that is left.
    pub fn only(mut self, wanted: &str) -> Parsed<Item<'t>> {
        let item = self.expect(wanted)?;
        self.finish().map(|()| item)
    }

    pub fn finish(self) -> Parsed<()> {
        self.peek().map_or(Ok(()), |extra| Err(extra.unexpected("`)`")))
    }
}
