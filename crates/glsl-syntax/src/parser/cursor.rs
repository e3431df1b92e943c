//! The tokens of the declaration or function that is being parsed, and some that follow.

use super::tokens::{Meanings, Tokens};
use crate::lexeme::Punct;
use crate::token::{Spanned, Token};

/// How many tokens are read at a time. The lexer and the parser each run faster for staying in their own loop.
const BATCH: usize = 256;

pub(super) struct Cursor<'p, 'a> {
    tokens: Tokens<'p, 'a>,
    /// It always holds the next token and the one after it. Past the shader's end those are [`Token::End`].
    buffer: Vec<Spanned>,
    /// Where the item starts.
    item: usize,
    next: usize,
    /// The offset after the last token that was taken.
    pub end: u32,
}

impl<'p, 'a> Cursor<'p, 'a> {
    pub fn new(tokens: Tokens<'p, 'a>, buffer: Vec<Spanned>) -> Self {
        let mut cursor = Self { tokens, buffer, item: 0, next: 0, end: 0 };
        cursor.read_on();
        cursor
    }

    pub fn into_memory(mut self) -> (Meanings, Vec<Spanned>) {
        self.buffer.clear();
        (self.tokens.into_memory(), self.buffer)
    }

    /// Forgets the last item. False at the shader's end.
    pub fn start_item(&mut self) -> bool {
        self.item = self.next;
        !matches!(self.peek(), Token::End)
    }

    #[inline(never)]
    fn read_on(&mut self) {
        self.buffer.drain(..self.item);
        (self.item, self.next) = (0, self.next - self.item);
        while self.buffer.len() < self.next + 2 {
            self.tokens.read(self.buffer.len() + BATCH, &mut self.buffer);
        }
    }

    #[inline(always)]
    pub fn peek(&self) -> &Token {
        &self.buffer[self.next].token
    }

    #[inline(always)]
    pub fn peek_second(&self) -> &Token {
        &self.buffer[self.next + 1].token
    }

    /// The offset of the next token.
    #[inline(always)]
    pub fn start(&self) -> u32 {
        self.buffer[self.next].span.start
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        self.end = self.buffer[self.next].span.end;
        self.next += 1;
        if self.buffer.len() < self.next + 2 {
            self.read_on();
        }
    }

    #[inline(always)]
    pub fn is_at(&self, punct: Punct) -> bool {
        matches!(self.peek(), Token::Punct(next) if *next == punct)
    }

    /// Takes the next token, if it is this one.
    #[inline(always)]
    pub fn eat(&mut self, punct: Punct) -> bool {
        let is_there = self.is_at(punct);
        if is_there {
            self.advance();
        }
        is_there
    }

    #[inline(always)]
    pub fn expect(&mut self, punct: Punct) -> Option<()> {
        self.eat(punct).then_some(())
    }

    /// The item's tokens from its start, up to a `;` or the end of a function's body.
    pub fn item_again(&mut self) -> impl Iterator<Item = Spanned> {
        self.next = self.item;
        let (mut depth, mut may_be_function, mut is_over) = (0usize, false, false);
        std::iter::from_fn(move || {
            let next = self.buffer[self.next];
            match next.token {
                _ if is_over => return None,
                Token::End => return None,
                Token::Punct(Punct::OpenBrace) => depth += 1,
                Token::Punct(Punct::CloseBrace) => {
                    depth = depth.saturating_sub(1);
                    is_over = depth == 0 && may_be_function;
                }
                _ if depth > 0 => {}
                Token::Punct(Punct::Semicolon) => is_over = true,
                // A body follows the parameters, or the attributes after them.
                token => may_be_function = matches!(token, Token::Punct(Punct::CloseParen | Punct::CloseBracket)),
            }
            self.advance();
            // Nothing goes back here again.
            self.item = self.next;
            Some(next)
        })
    }
}
