//! Conditional directives, and the integer expressions of `#if` and `#line`.

use glsl_dialect::restriction;

use super::directive::Line;
use super::{Preprocessor, Result, error};
use crate::ast::BinaryOp;
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::{Span, literal};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Branch {
    If,
    Ifdef,
    Ifndef,
    Elif,
    Else,
    Endif,
}

impl Branch {
    pub fn named(directive: &[u8]) -> Option<Self> {
        Some(match directive {
            b"if" => Self::If,
            b"ifdef" => Self::Ifdef,
            b"ifndef" => Self::Ifndef,
            b"elif" => Self::Elif,
            b"else" => Self::Else,
            b"endif" => Self::Endif,
            _ => return None,
        })
    }

    fn opens(self) -> bool {
        matches!(self, Self::If | Self::Ifdef | Self::Ifndef)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The current group is read.
    Reading,
    /// No group has been chosen yet.
    Seeking,
    /// An earlier group was chosen, or the whole conditional is left out.
    Done,
}

/// An `#if` whose `#endif` is still to come.
pub(super) struct Conditional {
    pub span: Span,
    state: State,
    has_else: bool,
    /// Whether it lies in a group that is left out.
    is_left_out: bool,
}

/// Where in an expression an operand stands.
#[derive(Clone, Copy)]
struct Context {
    depth: u32,
    /// False where `&&` or `||` has already decided: such an operand has no errors of value.
    counts: bool,
}

impl Preprocessor<'_> {
    fn is_skipping(&self) -> bool {
        self.conditionals.last().is_some_and(|open| open.state != State::Reading)
    }

    pub(super) fn skip_groups_left_out(&mut self) {
        while self.is_skipping()
            && let Some((name, span)) = self.lexer.skip_to_directive()
        {
            let Some(branch) = Branch::named(name) else { continue };
            // Of a conditional that is left out whole, only the nesting matters.
            let is_left_out = branch.opens() || self.conditionals.last().is_some_and(|open| open.is_left_out);
            let outcome = if is_left_out {
                self.branch(branch, span, Line::new(&[Lexeme::new(Kind::End, span)]))
            } else {
                let tokens = self.read_line();
                let outcome = self.branch(branch, span, Line::new(&tokens));
                self.recycle(tokens);
                outcome
            };
            if let Err(error) = outcome {
                self.report(*error);
            }
        }
    }

    pub(super) fn branch(&mut self, branch: Branch, span: Span, line: Line) -> Result {
        if branch.opens() {
            let is_left_out = self.is_skipping();
            let state = if is_left_out { State::Done } else { State::Seeking };
            self.conditionals.push(Conditional { span, state, has_else: false, is_left_out });
        }
        let Some(index) = (self.includes.outer_conditionals()..self.conditionals.len()).next_back() else {
            return error(span, "this directive has no `#if`");
        };
        let open = &mut self.conditionals[index];
        let is_left_out = open.is_left_out;
        if branch == Branch::Endif {
            self.conditionals.pop();
        } else if std::mem::replace(&mut open.has_else, branch == Branch::Else) {
            return error(span, "this directive comes after `#else`");
        } else if std::mem::replace(&mut open.state, State::Done) == State::Seeking {
            self.conditionals[index].state = if self.holds(branch, line)? { State::Reading } else { State::Seeking };
        }
        if matches!(branch, Branch::Else | Branch::Endif) && !is_left_out { self.expect_end(line) } else { Ok(()) }
    }

    fn holds(&mut self, branch: Branch, mut line: Line) -> Result<bool> {
        match branch {
            Branch::If | Branch::Elif => {
                let tokens = self.expand_line(line, Self::next_in_condition);
                let mut line = Line::new(&tokens);
                let value = self.evaluate(&mut line)?;
                self.expect_end(line)?;
                self.recycle(tokens);
                Ok(value != 0)
            }
            Branch::Ifdef | Branch::Ifndef => {
                let name = self.expect_word(line.take(), "the name of a macro")?;
                self.expect_end(line)?;
                Ok(self.is_defined(name) == (branch == Branch::Ifdef))
            }
            Branch::Else | Branch::Endif => Ok(true),
        }
    }

    /// The next token after expansion, except that the operand of `defined` stays as it is.
    fn next_in_condition(&mut self) -> Lexeme {
        let lexeme = self.read_expanded();
        if lexeme.kind == Kind::Word(self.defined) {
            // A token from a macro's body has the span of the macro's call.
            if self.options.context.is_some() && self.sources.text(lexeme.span) != b"defined" {
                self.restrict(&restriction::EXPANDED_DEFINED, lexeme.span);
            }
            let first = Lexeme { inert: true, ..self.read() };
            if first.is(Punct::OpenParen) {
                let name = Lexeme { inert: true, ..self.read() };
                self.pending.push(name);
            }
            self.pending.push(first);
        }
        lexeme
    }

    /// Takes one expression from the line. Values have 64 bits, and wrap.
    pub(super) fn evaluate(&mut self, line: &mut Line) -> Result<i64> {
        self.operators_above(0, line, Context { depth: 0, counts: true })
    }

    fn operators_above(&mut self, precedence: u8, line: &mut Line, context: Context) -> Result<i64> {
        let mut left = self.operand(line, context)?;
        while let Some(op) = binary_operator(line.peek()).filter(|op| op.precedence() > precedence) {
            let span = line.take().span;
            let decided = (op == BinaryOp::And && left == 0) || (op == BinaryOp::Or && left != 0);
            let inner = Context { depth: context.depth + 1, counts: context.counts && !decided };
            left = match apply(op, left, self.operators_above(op.precedence(), line, inner)?) {
                None if context.counts => return error(span, "division by zero"),
                value => value.unwrap_or(0),
            };
        }
        Ok(left)
    }

    fn operand(&mut self, line: &mut Line, context: Context) -> Result<i64> {
        let token = line.take();
        if context.depth > self.options.limits.nesting {
            return Err(self.options.limits.too_deep("expression", token.span).into());
        }
        let inner = Context { depth: context.depth + 1, ..context };
        match token.kind {
            Kind::Punct(Punct::Plus) => self.operand(line, inner),
            Kind::Punct(Punct::Minus) => Ok(self.operand(line, inner)?.wrapping_neg()),
            Kind::Punct(Punct::Tilde) => Ok(!self.operand(line, inner)?),
            Kind::Punct(Punct::Bang) => Ok((self.operand(line, inner)? == 0).into()),
            Kind::Punct(Punct::OpenParen) => {
                let value = self.operators_above(0, line, inner)?;
                self.close_parenthesis(line).map(|()| value)
            }
            _ => self.leaf(token, line, context.counts),
        }
    }

    fn leaf(&mut self, token: &Lexeme, line: &mut Line, counts: bool) -> Result<i64> {
        match token.kind {
            Kind::Number(text) => match literal::directive_integer(&self.names[text]) {
                Some(value) => Ok(value as i64),
                None => self.expected("an integer", token),
            },
            Kind::Word(word) if word == self.defined => {
                let first = line.take();
                let parenthesized = first.is(Punct::OpenParen);
                let name = self.expect_word(if parenthesized { line.take() } else { first }, "the name of a macro")?;
                if parenthesized {
                    self.close_parenthesis(line)?;
                }
                Ok(self.is_defined(name).into())
            }
            Kind::Word(name) if counts && self.language.version.is_es() => {
                error(token.span, format!("`{}` is not a macro, and GLSL ES does not take it for 0", &self.names[name]))
            }
            Kind::Word(_) => Ok(0),
            _ => self.expected("an integer expression", token),
        }
    }

    fn close_parenthesis(&self, line: &mut Line) -> Result {
        let token = line.take();
        if token.is(Punct::CloseParen) { Ok(()) } else { self.expected("`)`", token) }
    }
}

fn binary_operator(token: &Lexeme) -> Option<BinaryOp> {
    let Kind::Punct(punct) = token.kind else { return None };
    punct.binary_operator()
}

/// `None` for a division by zero.
fn apply(op: BinaryOp, left: i64, right: i64) -> Option<i64> {
    Some(match op {
        BinaryOp::Div | BinaryOp::Rem if right == 0 => return None,
        BinaryOp::Div => left.wrapping_div(right),
        BinaryOp::Rem => left.wrapping_rem(right),
        BinaryOp::Mul => left.wrapping_mul(right),
        BinaryOp::Add => left.wrapping_add(right),
        BinaryOp::Sub => left.wrapping_sub(right),
        BinaryOp::Shl => left.wrapping_shl(right as u32),
        BinaryOp::Shr => left.wrapping_shr(right as u32),
        BinaryOp::Less => (left < right).into(),
        BinaryOp::Greater => (left > right).into(),
        BinaryOp::LessEqual => (left <= right).into(),
        BinaryOp::GreaterEqual => (left >= right).into(),
        BinaryOp::Equal => (left == right).into(),
        BinaryOp::NotEqual => (left != right).into(),
        BinaryOp::BitAnd => left & right,
        BinaryOp::BitXor => left ^ right,
        BinaryOp::BitOr => left | right,
        BinaryOp::And => (left != 0 && right != 0).into(),
        BinaryOp::Xor => ((left != 0) != (right != 0)).into(),
        BinaryOp::Or => (left != 0 || right != 0).into(),
    })
}
