//! Expressions, by precedence climbing.

use super::Descent;
use crate::ast::*;
use crate::lexeme::Punct;
use crate::token::Token;

/// What may follow an operand.
#[derive(Clone, Copy, PartialEq)]
enum Operand {
    /// A name or a type, and indices. It may turn out to be the type of a constructor.
    Path,
    /// It cannot be indexed.
    Literal,
    Value,
}

impl Descent<'_, '_> {
    /// An expression or none, and then `end`.
    #[inline(never)]
    pub(super) fn expression_up_to(&mut self, end: Punct) -> Option<Option<ExprId>> {
        let start = self.cursor.start();
        if self.cursor.eat(end) {
            return Some(None);
        }
        let mut expr = self.assignment()?;
        if self.cursor.eat(Punct::Comma) {
            let mark = self.builder.first(expr);
            self.commas(Self::assignment)?;
            let operands = self.builder.close(mark);
            expr = self.builder.expr(ExprKind::Sequence(operands), start, self.cursor.end);
        }
        self.cursor.eat(end).then_some(Some(expr))
    }

    #[inline(never)]
    pub(super) fn assignment(&mut self) -> Option<ExprId> {
        self.nested(|this| {
            let (start, first) = (this.cursor.start(), this.unary()?);
            let op = match *this.cursor.peek() {
                Token::Punct(Punct::Assign) => None,
                Token::Punct(Punct::CompoundAssign(op)) => Some(op),
                Token::Punct(Punct::Binary(_) | Punct::Plus | Punct::Minus | Punct::Question) => {
                    return this.conditional(first, start);
                }
                _ => return Some(first),
            };
            this.cursor.advance();
            let value = this.assignment()?;
            Some(this.builder.expr(ExprKind::Assign(op, first, value), start, this.cursor.end))
        })
    }

    /// Binary operators, and perhaps a `?`, after their first operand.
    fn conditional(&mut self, first: ExprId, start: u32) -> Option<ExprId> {
        let condition = self.operators_above(0, first)?;
        if !self.cursor.eat(Punct::Question) {
            return Some(condition);
        }
        let (then, otherwise) = (self.expression_up_to(Punct::Colon)??, self.assignment()?);
        Some(self.builder.expr(ExprKind::Conditional(condition, then, otherwise), start, self.cursor.end))
    }

    fn operators_above(&mut self, precedence: u8, mut left: ExprId) -> Option<ExprId> {
        while let Some(op) = self.operator_above(precedence) {
            self.cursor.advance();
            let mut right = self.unary()?;
            if self.operator_above(op.precedence()).is_some() {
                right = self.nested(|this| this.operators_above(op.precedence(), right))?;
            }
            left = self.builder.binary(op, left, right);
        }
        Some(left)
    }

    #[inline(always)]
    fn operator_above(&self, precedence: u8) -> Option<BinaryOp> {
        let Token::Punct(punct) = self.cursor.peek() else { return None };
        punct.binary_operator().filter(|op| op.precedence() > precedence)
    }

    #[inline(never)]
    fn unary(&mut self) -> Option<ExprId> {
        let start = self.cursor.start();
        let (kind, operand) = match *self.cursor.peek() {
            Token::Identifier(symbol) => {
                let name = self.name()?;
                match self.cursor.eat(Punct::OpenParen) {
                    true => (ExprKind::Call(name, self.arguments()?), Operand::Value),
                    false => (ExprKind::Name(symbol), Operand::Path),
                }
            }
            Token::Literal(literal) => {
                self.cursor.advance();
                (literal.into(), Operand::Literal)
            }
            Token::Punct(Punct::OpenParen) => {
                self.cursor.advance();
                let inner = self.expression_up_to(Punct::CloseParen)??;
                let expr = self.builder.parenthesized(inner, start, self.cursor.end);
                return self.postfix(expr, Operand::Value, start);
            }
            Token::Punct(punct) => {
                let op = prefix_operator(punct)?;
                self.cursor.advance();
                let operand = self.nested(Self::unary)?;
                return Some(self.builder.expr(ExprKind::Unary(op, operand), start, self.cursor.end));
            }
            Token::NonUniform => {
                self.cursor.advance();
                let name = self.builder.nonuniform_name(start, self.cursor.end);
                self.cursor.expect(Punct::OpenParen)?;
                (ExprKind::Call(name, self.arguments()?), Operand::Value)
            }
            _ => {
                let base = self.builtin_type()?;
                let ty = self.builder.ty(base, List::EMPTY, start, self.cursor.end);
                match self.cursor.eat(Punct::OpenParen) {
                    true => (ExprKind::Construct(ty, self.arguments()?), Operand::Value),
                    false => (ExprKind::Type(ty), Operand::Path),
                }
            }
        };
        let expr = self.builder.expr(kind, start, self.cursor.end);
        self.postfix(expr, operand, start)
    }

    #[inline(always)]
    fn postfix(&mut self, expr: ExprId, operand: Operand, start: u32) -> Option<ExprId> {
        let is_postfix = |punct| matches!(punct, Punct::Dot | Punct::OpenBracket | Punct::Increment | Punct::Decrement);
        match *self.cursor.peek() {
            Token::Punct(punct) if is_postfix(punct) => self.postfix_operators(expr, operand, start),
            _ => Some(expr),
        }
    }

    #[inline(never)]
    fn postfix_operators(&mut self, mut expr: ExprId, mut operand: Operand, start: u32) -> Option<ExprId> {
        loop {
            let kind = if self.cursor.eat(Punct::Dot) {
                let name = self.name()?;
                if self.cursor.eat(Punct::OpenParen) {
                    let arguments = self.arguments()?;
                    self.builder.method(expr, name, arguments)
                } else {
                    ExprKind::Field(expr, name)
                }
            } else if operand != Operand::Literal && self.cursor.eat(Punct::OpenBracket) {
                let kind = match self.expression_up_to(Punct::CloseBracket)? {
                    Some(index) => ExprKind::Index(expr, index),
                    None if operand == Operand::Path => ExprKind::Type(self.builder.path_as_type(expr, true)),
                    None => return None,
                };
                expr = self.builder.expr(kind, start, self.cursor.end);
                continue;
            } else if operand == Operand::Path && self.cursor.eat(Punct::OpenParen) {
                ExprKind::Construct(self.builder.path_as_type(expr, false), self.arguments()?)
            } else if self.cursor.eat(Punct::Increment) {
                ExprKind::Unary(UnaryOp::PostIncrement, expr)
            } else if self.cursor.eat(Punct::Decrement) {
                ExprKind::Unary(UnaryOp::PostDecrement, expr)
            } else {
                return Some(expr);
            };
            (expr, operand) = (self.builder.expr(kind, start, self.cursor.end), Operand::Value);
        }
    }

    /// From after the `(`.
    #[inline(never)]
    fn arguments(&mut self) -> Option<List<ExprId>> {
        if self.cursor.eat(Punct::CloseParen) {
            return Some(List::EMPTY);
        }
        let mark = self.commas(Self::assignment)?;
        self.cursor.expect(Punct::CloseParen)?;
        Some(self.builder.arguments(mark))
    }
}

fn prefix_operator(punct: Punct) -> Option<UnaryOp> {
    Some(match punct {
        Punct::Plus => UnaryOp::Plus,
        Punct::Minus => UnaryOp::Minus,
        Punct::Bang => UnaryOp::Not,
        Punct::Tilde => UnaryOp::BitNot,
        Punct::Increment => UnaryOp::PreIncrement,
        Punct::Decrement => UnaryOp::PreDecrement,
        _ => return None,
    })
}
