//! Reads statements. Recursion is bounded by [`MAX_NESTING`].

use super::{Parser, look_up};
use crate::text::sexpr::{Item, Items, Parsed};
use crate::text::spelling;
use crate::{
    Block, Case, ExprId, ExprKind, ExprList, Hint, Intrinsic, LoopHints, MAX_NESTING, Promise, Scalar, StmtKind,
    Storage, VarId, Variable, WriteMask,
};

impl<'t> Parser<'t> {
    pub(super) fn block(&mut self, mut items: Items<'t>, nesting: usize) -> Parsed<Block> {
        let block = self.statements(&mut items, nesting)?;
        items.finish().map(|()| block)
    }

    /// Reads up to the end, or to the clauses that follow a loop's body.
    fn statements(&mut self, items: &mut Items<'t>, nesting: usize) -> Parsed<Block> {
        let mut block = Block::new();
        while let Some(item) = items.peek() {
            let kind = match item.as_form() {
                Some(("continuing" | "break_if", _)) => break,
                Some(("if" | "loop" | "switch", _)) if nesting >= MAX_NESTING => {
                    return Err(item.error(format_args!("blocks nest deeper than {MAX_NESTING}")));
                }
                Some(("if", rest)) => self.branch(rest, nesting + 1).map(Some),
                Some(("loop", rest)) => self.repetition(rest, nesting + 1).map(Some),
                Some(("switch", rest)) => self.switch(rest, nesting + 1).map(Some),
                Some(("local", rest)) => self.local(item, rest).map(|_| None),
                _ => self.simple_statement(item).map(Some),
            };
            block.extend(kind?.map(|kind| kind.at(item.span())));
            items.next();
        }
        Ok(block)
    }

    fn optional_block(&mut self, items: &mut Items<'t>, head: &str, nesting: usize) -> Parsed<Block> {
        items.clause(head).map_or(Ok(Block::new()), |clause| self.block(clause, nesting))
    }

    fn branch(&mut self, mut items: Items<'t>, nesting: usize) -> Parsed<StmtKind> {
        let condition = self.expression(items.expect("a condition")?, 0)?;
        let hint = items.optional_word(Hint::from_name);
        let then = self.optional_block(&mut items, "then", nesting)?;
        let otherwise = self.optional_block(&mut items, "else", nesting)?;
        match items.next() {
            Some(extra) => Err(extra.unexpected("`(then ...)`, `(else ...)` or `)`")),
            None => Ok(StmtKind::If { condition, then, otherwise, hint }),
        }
    }

    fn repetition(&mut self, mut items: Items<'t>, nesting: usize) -> Parsed<StmtKind> {
        let hints = loop_hints(&mut items)?;
        let body = self.statements(&mut items, nesting)?;
        let continuing = self.optional_block(&mut items, "continuing", nesting)?;
        let break_if = items.clause("break_if").map(|clause| self.root(clause)).transpose()?;
        items.finish().map(|()| StmtKind::Loop { body, continuing, break_if, hints })
    }

    fn switch(&mut self, mut items: Items<'t>, nesting: usize) -> Parsed<StmtKind> {
        let selector = self.expression(items.expect("a selector")?, 0)?;
        let hint = items.optional_word(Hint::from_name);
        let mut cases = Vec::new();
        while let Some(mut clause) = items.clause("case") {
            let case = labels(clause.list("a list of labels")?, self.module.ty(selector).scalar())?;
            cases.push(Case { body: self.block(clause, nesting)?, ..case });
        }
        items.finish().map(|()| StmtKind::Switch { selector, cases, hint })
    }

    #[inline(never)]
    fn local(&mut self, whole: Item<'t>, items: Items<'t>) -> Parsed<VarId> {
        let (name, variable) = self.variable(whole, items, Storage::Local)?;
        self.add_to_scope(name, variable)
    }

    #[inline(never)]
    fn simple_statement(&mut self, item: Item<'t>) -> Parsed<StmtKind> {
        let (head, mut rest) = item.as_form().ok_or_else(|| item.unexpected("a statement"))?;
        let jump = match head {
            "assign" => return self.assignment(rest),
            "let" => return self.definition(item, rest),
            "break" => StmtKind::Break,
            "continue" => StmtKind::Continue,
            "discard" => StmtKind::Discard,
            "terminate" => StmtKind::keyword(Intrinsic::Terminate),
            "return" => {
                let value = rest.next().map(|value| self.expression(value, 0)).transpose()?;
                self.returned = self.returned.or(value.map(|value| self.module.ty(value)));
                StmtKind::Return(value)
            }
            _ => return self.invocation(item, None)?.ok_or_else(|| item.unexpected("a statement")),
        };
        rest.finish().map(|()| jump)
    }

    fn assignment(&mut self, mut items: Items<'t>) -> Parsed<StmtKind> {
        let target = self.expression(items.expect("a place")?, 0)?;
        if items.count() < 2 {
            return self.store(target, items.only("a value")?);
        }
        let rising = |word| spelling::lanes(word).filter(|lanes| lanes.is_sorted_by(|a, b| a < b));
        let lanes = items.word("a write mask", rising)?;
        let mask = WriteMask(lanes.iter().map(|lane| 1 << lane).sum());
        Ok(StmtKind::Assign { target, mask: Some(mask), value: self.root(items)? })
    }

    /// `(let NAME VALUE)` or `(let (TYPE NAME DECORATION...) VALUE)`: a new local and its value.
    fn definition(&mut self, whole: Item<'t>, mut items: Items<'t>) -> Parsed<StmtKind> {
        let (declaration, value) = (items.expect("a name")?, items.only("a value")?);
        if let Some(parts) = declaration.as_list() {
            let local = self.local(whole, parts)?;
            let target = self.module.variable(local);
            return self.store(target, value);
        }
        if let Some(("call" | "intrinsic", _)) = value.as_form() {
            return Err(declaration.unexpected("`(TYPE NAME)` for the result of a call"));
        }
        let value = self.expression(value, 0)?;
        let variable = Variable::new(self.name(declaration)?, self.module.ty(value), Storage::Local);
        let local = self.add_to_scope(declaration, Variable { span: whole.span(), ..variable })?;
        Ok(StmtKind::assign(self.module.variable(local), value))
    }

    /// Gives all of `target` a value, which for a variable may be the result of a call.
    fn store(&mut self, target: ExprId, value: Item<'t>) -> Parsed<StmtKind> {
        if let ExprKind::Variable(result) = self.module[target].kind
            && let Some(invocation) = self.invocation(value, Some(result))?
        {
            return Ok(invocation);
        }
        Ok(StmtKind::assign(target, self.expression(value, 0)?))
    }

    fn invocation(&mut self, item: Item<'t>, result: Option<VarId>) -> Parsed<Option<StmtKind>> {
        Ok(match item.as_form() {
            Some(("call", mut rest)) => {
                let function = look_up(&self.functions, rest.expect("a function")?, "a function")?;
                Some(StmtKind::Call { function, arguments: self.arguments(rest)?, result })
            }
            Some(("intrinsic", mut rest)) => {
                let intrinsic = rest.word("an intrinsic", Intrinsic::from_name)?;
                Some(StmtKind::Intrinsic { intrinsic, arguments: self.arguments(rest)?, result })
            }
            _ => None,
        })
    }

    fn arguments(&mut self, items: Items<'t>) -> Parsed<ExprList> {
        let arguments = self.expressions(items, 0)?;
        Ok(self.module.add_list(&arguments))
    }
}

fn labels(items: Items<'_>, scalar: Scalar) -> Parsed<Case> {
    let mut case = Case::default();
    for item in items {
        match item.text() {
            "default" => case.is_default = true,
            _ => case.labels.push(item.word("a label", |word| spelling::component(scalar, word))?.bits),
        }
    }
    Ok(case)
}

fn loop_hints(items: &mut Items<'_>) -> Parsed<LoopHints> {
    let mut hints = LoopHints::default();
    hints.unrolling = items.optional_word(Hint::from_name);
    while let Some((word, mut rest)) = items.peek().and_then(Item::as_option)
        && let Some(promise) = Promise::from_name(word)
    {
        let number =
            |least| rest.word(&format!("a number from {least} on"), |word| word.parse().ok().filter(|&it| it >= least));
        hints.promise(promise, promise.least().map(number).transpose()?);
        rest.finish()?;
        items.next();
    }
    Ok(hints)
}
