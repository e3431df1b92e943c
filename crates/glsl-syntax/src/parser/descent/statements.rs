//! Statements.

use glsl_dialect::Word;

use super::Descent;
use crate::ast::*;
use crate::lexeme::Punct;
use crate::token::Token;

impl Descent<'_, '_> {
    /// Those between braces.
    pub(super) fn statements(&mut self) -> Option<List<StmtId>> {
        self.braces(Self::statement)
    }

    fn statement(&mut self) -> Option<StmtId> {
        let start = self.cursor.start();
        let kind = match *self.cursor.peek() {
            Token::Punct(Punct::OpenBrace) => StmtKind::Block(self.statements()?),
            Token::Punct(Punct::OpenBracket) => return self.attributed_statement(),
            Token::Word(word) if word != Word::Struct => self.control_statement(word)?,
            _ => return self.simple_statement(),
        };
        Some(self.builder.stmt(kind, start, self.cursor.end))
    }

    /// The statement that another governs.
    fn body(&mut self) -> Option<StmtId> {
        self.nested(Self::statement)
    }

    /// A declaration, an expression, or nothing but the `;`.
    fn simple_statement(&mut self) -> Option<StmtId> {
        let start = self.cursor.start();
        let kind = match (self.cursor.peek(), self.cursor.peek_second()) {
            // A statement that starts with a constructor is of no use, and so is rare.
            (Token::Type(_) | Token::Generic(_) | Token::Qualifier(_) | Token::Word(Word::Struct), _)
            | (Token::Identifier(_), Token::Identifier(_)) => StmtKind::Declaration(self.local_declaration()?),
            _ => match self.expression_up_to(Punct::Semicolon)? {
                Some(expr) => self.builder.expression_statement(expr),
                None => StmtKind::Empty,
            },
        };
        Some(self.builder.stmt(kind, start, self.cursor.end))
    }

    fn control_statement(&mut self, word: Word) -> Option<StmtKind> {
        self.cursor.advance();
        Some(match word {
            Word::If => {
                let (condition, then) = (self.parenthesized()?, self.body()?);
                StmtKind::If(condition, then, if self.eat_word(Word::Else) { Some(self.body()?) } else { None })
            }
            Word::For => {
                self.cursor.expect(Punct::OpenParen)?;
                let init = self.simple_statement()?;
                let condition = self.expression_up_to(Punct::Semicolon)?.map(Condition::Expr);
                StmtKind::For { init, condition, step: self.expression_up_to(Punct::CloseParen)?, body: self.body()? }
            }
            Word::While => StmtKind::While(Condition::Expr(self.parenthesized()?), self.body()?),
            Word::Do => {
                let body = self.body()?;
                let condition = self.eat_word(Word::While).then(|| self.parenthesized())??;
                self.cursor.eat(Punct::Semicolon).then_some(StmtKind::DoWhile(body, condition))?
            }
            Word::Switch => StmtKind::Switch(self.parenthesized()?, self.statements()?),
            Word::Case => StmtKind::Case(self.expression_up_to(Punct::Colon)??),
            Word::Default if self.cursor.eat(Punct::Colon) => StmtKind::Default,
            Word::Return => StmtKind::Return(self.expression_up_to(Punct::Semicolon)?),
            Word::Break if self.cursor.eat(Punct::Semicolon) => StmtKind::Break,
            Word::Continue if self.cursor.eat(Punct::Semicolon) => StmtKind::Continue,
            Word::Discard if self.cursor.eat(Punct::Semicolon) => StmtKind::Discard,
            _ => return None,
        })
    }

    /// Only one attribute, without a value: `[[unroll]]`.
    #[inline(never)]
    fn attributed_statement(&mut self) -> Option<StmtId> {
        self.cursor.advance();
        self.cursor.expect(Punct::OpenBracket)?;
        let name = self.name()?;
        self.cursor.expect(Punct::CloseBracket)?;
        self.cursor.expect(Punct::CloseBracket)?;
        let (attributes, statement) = (self.builder.single(Setting { name, value: None }), self.body()?);
        Some(self.builder.attributed(attributes, statement))
    }

    fn eat_word(&mut self, word: Word) -> bool {
        let is_there = matches!(self.cursor.peek(), Token::Word(next) if *next == word);
        if is_there {
            self.cursor.advance();
        }
        is_there
    }

    fn parenthesized(&mut self) -> Option<ExprId> {
        self.cursor.expect(Punct::OpenParen)?;
        self.expression_up_to(Punct::CloseParen)?
    }
}
