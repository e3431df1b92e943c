//! Recursive descent for the forms that nearly all shaders keep to, with the trees and spans that the grammar gives.
//!
//! `None` means only that an item is left to the grammar, which may take it or not. So a new construct needs no code here.
//! Tests check that the grammar takes all that this does, and builds the same.

mod declarations;
mod expressions;
mod statements;

use super::builder::{Builder, Mark, span};
use super::cursor::Cursor;
use crate::ast::{List, Name, Stored};
use crate::lexeme::Punct;
use crate::token::Token;

/// Deeper nesting is left to the grammar, whose stack is on the heap.
const MAX_DEPTH: u32 = 48;

pub(super) struct Descent<'p, 'a> {
    pub cursor: Cursor<'p, 'a>,
    pub builder: Builder,
    depth: u32,
}

impl<'p, 'a> Descent<'p, 'a> {
    pub fn new(cursor: Cursor<'p, 'a>, builder: Builder) -> Self {
        Self { cursor, builder, depth: 0 }
    }

    /// Every cycle of calls goes through this.
    #[inline(always)]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.depth == MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    #[inline]
    fn name(&mut self) -> Option<Name> {
        let (&Token::Identifier(symbol), start) = (self.cursor.peek(), self.cursor.start()) else { return None };
        self.cursor.advance();
        Some(Name { symbol, span: span(start, self.cursor.end) })
    }

    /// One or more elements with commas between them, as an unfinished list.
    #[inline]
    fn commas<T: Stored>(&mut self, element: impl Fn(&mut Self) -> Option<T>) -> Option<Mark> {
        let mark = self.builder.mark::<T>();
        loop {
            let parsed = element(self)?;
            self.builder.append(mark, parsed);
            if !self.cursor.eat(Punct::Comma) {
                return Some(mark);
            }
        }
    }

    #[inline]
    fn list<T: Stored>(&mut self, element: impl Fn(&mut Self) -> Option<T>) -> Option<List<T>> {
        let mark = self.commas(element)?;
        Some(self.builder.close(mark))
    }

    /// Any number of elements between braces.
    #[inline]
    fn braces<T: Stored>(&mut self, element: impl Fn(&mut Self) -> Option<T>) -> Option<List<T>> {
        self.cursor.expect(Punct::OpenBrace)?;
        let mark = self.builder.mark::<T>();
        while !self.cursor.eat(Punct::CloseBrace) {
            let parsed = self.nested(&element)?;
            self.builder.append(mark, parsed);
        }
        Some(self.builder.close(mark))
    }
}
