//! Statements and control flow.

use glsl_dialect::restriction;
use glsl_ir::edit::Temporaries;
use glsl_ir::{Block, ExprId, Flags, Hint, Intrinsic, MAX_NESTING, Op, Stage, StageTraits, StmtKind, Type, VarId};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, Condition, DeclarationKind, StmtId, StmtKind as Syntax};
use smallvec::SmallVec;

use super::scope::Binding;
use super::{Checked, Checker, Reported, feature, ir_span};

/// How deep the blocks of the IR may nest, which leaves room for passes.
const MAX_DEPTH: u32 = MAX_NESTING as u32 - 64;
/// A longer chain of `else if` is cut into pieces of this many arms, which follow one another.
const ARMS_IN_A_PIECE: usize = 32;

/// Where in its function a statement stands.
#[derive(Clone, Copy, Default)]
pub struct Flow {
    /// The blocks of the IR around it.
    depth: u32,
    /// The bodies of loops around it.
    pub loops: u16,
    pub in_switch: bool,
    /// Whether a `return` comes before it.
    pub has_returned: bool,
    /// Whether the function so far does anything that its caller could notice, beyond results and `out` parameters.
    pub has_lasting_effects: bool,
}

impl Flow {
    /// Whether every run of the function comes here exactly once.
    pub fn is_straight(&self) -> bool {
        self.depth == 0 && !self.has_returned
    }
}

/// An `if` that waits for its `else`.
struct Arm {
    condition: ExprId,
    then: Block,
    hint: Option<Hint>,
    span: Span,
    /// Where the statements of its `else` start.
    otherwise: usize,
}

impl Checker<'_> {
    pub(super) fn statements(&mut self, statements: &[StmtId]) {
        statements.iter().for_each(|&statement| self.statement(statement));
    }

    /// Checks a statement. Its errors go no further.
    pub(super) fn statement(&mut self, id: StmtId) {
        if !self.has_given_up() {
            self.try_statement(id).ok();
        }
    }

    fn try_statement(&mut self, id: StmtId) -> Checked {
        let statement = &self.ast[id];
        let span = statement.span;
        self.move_to(span);
        let is_uncounted = matches!(statement.kind, Syntax::While(..) | Syntax::DoWhile(..));
        self.restrict_if(is_uncounted, &restriction::FREE_LOOPS, span)?;
        match statement.kind {
            Syntax::Empty => {}
            Syntax::Expr(expr) => self.effects_of(expr)?,
            Syntax::Declaration(declaration) => self.declaration(declaration),
            Syntax::Block(statements) => self.lexical_block(span, |this| this.statements(&this.ast[statements])),
            Syntax::If(..) => self.if_chain(id)?,
            Syntax::Switch(selector, body) => self.switch(statement, selector, body)?,
            Syntax::While(condition, body) => {
                self.lexical_block(span, |this| this.loop_of(statement, Some(condition), None, body))?
            }
            Syntax::For { init, condition, step, body } => self.lexical_block(span, |this| {
                this.counted_loop(init, condition, step, |this| this.loop_of(statement, condition, step, body))
            })?,
            Syntax::DoWhile(body, condition) => self.do_while(statement, body, condition)?,
            Syntax::Return(value) => self.return_statement(value, span)?,
            _ => self.simple_statement(statement.kind, span)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn simple_statement(&mut self, kind: Syntax, span: Span) -> Checked {
        let statement = match kind {
            Syntax::Break if self.flow.loops > 0 || self.flow.in_switch => StmtKind::Break,
            Syntax::Break => bail!(self, span, "`break` must be inside a loop or a `switch`"),
            Syntax::Continue if self.flow.loops > 0 => StmtKind::Continue,
            Syntax::Continue => bail!(self, span, "`continue` must be inside a loop"),
            Syntax::Case(_) | Syntax::Default => bail!(self, span, "a label must be directly inside a `switch`"),
            Syntax::IgnoreIntersection | Syntax::TerminateRay if self.env.stage != Stage::AnyHit => {
                bail!(self, span, "only an any-hit shader can ignore a hit or end a ray")
            }
            Syntax::IgnoreIntersection => StmtKind::keyword(Intrinsic::IgnoreIntersection),
            Syntax::TerminateRay => StmtKind::keyword(Intrinsic::TerminateRay),
            _ if !self.env.stage.has(StageTraits::FRAGMENTS) => {
                bail!(self, span, "only a fragment shader has a fragment to drop")
            }
            Syntax::Discard if self.options.discard_demotes && self.is_vulkan() => StmtKind::keyword(Intrinsic::Demote),
            Syntax::Discard => StmtKind::Discard,
            Syntax::TerminateInvocation => StmtKind::keyword(Intrinsic::Terminate),
            _ => StmtKind::keyword(Intrinsic::Demote),
        };
        if !matches!(statement, StmtKind::Break | StmtKind::Continue) {
            self.note_effect(true);
        }
        self.emit(statement);
        Ok(())
    }

    #[inline(never)]
    fn return_statement(&mut self, source: Option<ast::ExprId>, span: Span) -> Checked {
        self.flow.has_returned = true;
        let ty = self.module[self.function].result;
        let value = match source {
            None if ty == Type::VOID => None,
            None => bail!(self, span, "this function must return `{}`", self.type_name(ty)),
            Some(_) if ty == Type::VOID => bail!(self, span, "a `void` function cannot return a value"),
            Some(source) => {
                let (value, span) = (self.value(source)?, self.span_of(source));
                let converted = self.expect_type(value, ty, span)?;
                self.require_if(converted != value && !self.is_vulkan(), &feature::CONVERTED_RETURNS, span)?;
                Some(converted)
            }
        };
        self.emit(StmtKind::Return(value));
        Ok(())
    }

    #[inline]
    pub(super) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.open_scope();
        let result = check(self);
        self.close_scope(scope);
        result
    }

    /// Runs `check`, whose statements will stand one block deeper.
    #[inline]
    pub(super) fn nested<T>(&mut self, span: Span, check: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let depth = self.flow.depth;
        ensure_limit!(self, depth < MAX_DEPTH, span, "control flow nests more than {MAX_DEPTH} deep");
        self.flow.depth += 1;
        let result = check(self);
        self.flow.depth = depth;
        result
    }

    /// Checks a statement whose braces, if it has any, open no scope.
    fn unscoped(&mut self, id: StmtId) {
        match self.ast[id].kind {
            Syntax::Block(statements) => self.statements(&self.ast[statements]),
            _ => self.statement(id),
        }
    }

    /// The block of a branch.
    fn branch_block(&mut self, id: StmtId) -> Checked<Block> {
        let start = self.block.len();
        self.nested(self.ast[id].span, |this| {
            this.lexical_block(this.ast[id].span, |this| this.unscoped(id));
            Ok(())
        })?;
        Ok(self.take_block(start))
    }

    /// An `if` with all its `else if`s. A flag tells each further piece of a long chain that no arm has run yet.
    #[inline(never)]
    fn if_chain(&mut self, first: StmtId) -> Checked {
        let mut flag = None;
        let mut rest = self.if_piece(first, &mut flag)?;
        while let Some((next, flag_variable)) = rest.zip(flag) {
            let (start, span) = (self.block.len(), self.ast[next].span);
            rest = self.nested(span, |this| this.if_piece(next, &mut flag))?;
            let (piece, is_pending) = (self.take_block(start), self.module.variable(flag_variable));
            self.block.push(StmtKind::branch(is_pending, piece, Block::new()).at(ir_span(span)));
        }
        Ok(())
    }

    /// The first arms of a chain. If there are more, it sets `flag` when they must be tried, and gives the next.
    fn if_piece(&mut self, first: StmtId, flag: &mut Option<VarId>) -> Checked<Option<StmtId>> {
        let (start, depth) = (self.block.len(), self.flow.depth);
        let mut arms = SmallVec::new();
        let rest = self.if_arms(first, &mut arms);
        self.flow.depth = depth;
        let rest = rest?;
        if rest.is_some() {
            let flag = *flag.get_or_insert_with(|| self.add_temporary(Type::BOOL, Flags::empty()));
            let yes = self.module.constant(true);
            self.initialize(flag, yes);
        }
        while let Some(Arm { condition, then, hint, span, otherwise }) = arms.pop() {
            let otherwise = self.take_block(otherwise);
            self.block.push(StmtKind::If { condition, then, otherwise, hint }.at(ir_span(span)));
        }
        if let Some(flag) = flag.filter(|_| rest.is_some()) {
            let no = self.module.constant(false);
            self.initialize(flag, no);
            self.block[start..].rotate_right(1);
        }
        Ok(rest)
    }

    /// Checks arms up to the end of the chain or of the piece, and leaves the last `else` on the stack of statements.
    fn if_arms(&mut self, mut id: StmtId, arms: &mut SmallVec<[Arm; 1]>) -> Checked<Option<StmtId>> {
        while let ast::Stmt { kind: Syntax::If(condition, then, otherwise), attributes, span } = self.ast[id] {
            if arms.len() == ARMS_IN_A_PIECE {
                return Ok(Some(id));
            }
            self.move_to(span);
            let hint = self.branch_hint(attributes);
            let condition = self.condition(condition).unwrap_or_else(|_| self.module.constant(true));
            let then = self.branch_block(then)?;
            arms.push(Arm { condition, then, hint, span, otherwise: self.block.len() });
            self.flow.depth += 1;
            let Some(otherwise) = otherwise else { return Ok(None) };
            id = otherwise;
        }
        self.lexical_block(self.ast[id].span, |this| this.unscoped(id));
        Ok(None)
    }

    /// A `while` or `for` loop, in the scope that its header and body share.
    #[inline(never)]
    fn loop_of(
        &mut self,
        statement: &ast::Stmt,
        condition: Option<Condition>,
        step: Option<ast::ExprId>,
        body: StmtId,
    ) -> Checked {
        let start = self.block.len();
        let continuing = self.nested(statement.span, |this| {
            if let Some(Ok(condition)) = condition.map(|condition| this.loop_condition(condition)) {
                this.break_unless(condition);
            }
            let start = this.block.len();
            if let Some(step) = step {
                this.span = ir_span(this.span_of(step));
                this.effects_of(step).ok();
            }
            let continuing = this.take_expression_block(start, statement.span)?;
            this.in_loop(|this| this.unscoped(body));
            Ok(continuing)
        })?;
        let (body, hints) = (self.take_block(start), self.loop_hints(statement.attributes));
        self.block.push(StmtKind::Loop { body, continuing, break_if: None, hints }.at(ir_span(statement.span)));
        Ok(())
    }

    #[inline(never)]
    fn do_while(&mut self, statement: &ast::Stmt, body: StmtId, condition: ast::ExprId) -> Checked {
        let body = self.in_loop(|this| this.branch_block(body))?;
        let start = self.block.len();
        self.span = ir_span(self.span_of(condition));
        let condition = self.nested(statement.span, |this| this.condition(condition))?;
        let break_if = Some(self.negate(condition));
        let (continuing, hints) =
            (self.take_expression_block(start, statement.span)?, self.loop_hints(statement.attributes));
        self.block.push(StmtKind::Loop { body, continuing, break_if, hints }.at(ir_span(statement.span)));
        Ok(())
    }

    fn in_loop<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        self.flow.loops += 1;
        let result = check(self);
        self.flow.loops -= 1;
        result
    }

    fn loop_condition(&mut self, condition: Condition) -> Checked<ExprId> {
        let declaration = match condition {
            Condition::Expr(expr) => {
                self.span = ir_span(self.span_of(expr));
                return self.condition(expr);
            }
            Condition::Declaration(declaration) => declaration,
        };
        self.declaration(declaration);
        let DeclarationKind::Variables(variables) = self.ast[declaration].kind else { return Err(Reported) };
        let ast::Declarator { name, initializer, .. } = *self.ast[variables.declarators].first().ok_or(Reported)?;
        let value = match self.resolve(name)? {
            Binding::Variable(variable) => self.module.variable(variable),
            Binding::Constant(value) => value,
            _ => return Err(Reported),
        };
        self.check_condition(value, initializer.ok_or(Reported)?)
    }

    /// Leaves the loop if `condition` is false.
    pub(super) fn break_unless(&mut self, condition: ExprId) {
        if !self.module.as_constant(condition).is_some_and(|known| known.component(0).is_true()) {
            let is_done = self.negate(condition);
            self.emit(StmtKind::branch(is_done, vec![StmtKind::Break.at(self.span)], Block::new()));
        }
    }

    fn negate(&mut self, condition: ExprId) -> ExprId {
        self.module.operation(Op::Not, &[condition])
    }
}
