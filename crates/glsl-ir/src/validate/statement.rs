//! Checks assignments and control flow.

use glsl_dialect::stage::{EVERY_STAGE, Stages, having};
use smallvec::SmallVec;

use super::{Checked, MAX_ERRORS, Owner, Validator};
use crate::{
    Case, Component, ExprId, ExprKind, FunctionId, MAX_NESTING, Qualifiers, StageTraits, Stmt, StmtKind, Storage, Type,
    Variable, WriteMask,
};

/// What surrounds a statement.
#[derive(Clone, Copy)]
struct Context {
    function: FunctionId,
    nesting: u16,
    may_break: bool,
    may_continue: bool,
    is_in_continuing: bool,
}

impl Validator<'_> {
    pub(super) fn body(&mut self, function: FunctionId) {
        self.scope = Owner::function(function);
        let context = Context { function, nesting: 0, may_break: false, may_continue: false, is_in_continuing: false };
        self.block(&self.module[function].body, context);
    }

    fn block(&mut self, block: &[Stmt], context: Context) {
        for (at, statement) in block.iter().enumerate() {
            if self.errors.len() >= MAX_ERRORS {
                return;
            }
            if let StmtKind::Assign { target, mask, value } = statement.kind {
                let checked = self.assignment(target, mask, value);
                self.report(checked, statement.span);
                continue;
            }
            let checked = self.statement(statement, context, at + 1 == block.len());
            self.report(checked, statement.span);
            let inner = Context { nesting: context.nesting + 1, ..context };
            match &statement.kind {
                _ if usize::from(context.nesting) >= MAX_NESTING => {}
                StmtKind::If { then, otherwise, .. } => {
                    self.block(then, inner);
                    if !otherwise.is_empty() {
                        self.block(otherwise, inner);
                    }
                }
                StmtKind::Loop { body, continuing, .. } => {
                    self.block(body, Context { may_break: true, may_continue: true, ..inner });
                    self.block(
                        continuing,
                        Context { may_break: false, may_continue: false, is_in_continuing: true, ..inner },
                    );
                }
                StmtKind::Switch { cases, .. } => {
                    for case in cases {
                        self.block(&case.body, Context { may_break: true, ..inner });
                    }
                }
                _ => {}
            }
        }
    }

    /// Checks a statement that is no assignment, but not its blocks.
    #[inline(never)]
    fn statement(&mut self, statement: &Stmt, context: Context, is_last: bool) -> Checked {
        match statement.kind {
            StmtKind::Assign { .. } => unreachable!("the caller has matched it"),
            StmtKind::Call { function, arguments, result } => {
                self.call(function, arguments, result)?;
                self.calls.push((context.function, function, statement.span));
                return Ok(());
            }
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                let is_jump = statement.kind.is_jump();
                ensure!(is_last || !is_jump, "a statement follows this jump");
                ensure!(!(is_jump && context.is_in_continuing), "a jump cannot leave a `continuing` block");
                self.intrinsic(intrinsic, arguments, result)?;
                self.module.visit_callees(&statement.kind, |callee| {
                    self.calls.push((context.function, callee, statement.span))
                });
                return Ok(());
            }
            StmtKind::If { condition, .. } | StmtKind::Loop { break_if: Some(condition), .. } => {
                let found = self.root(condition)?;
                self.expect("the condition", found, Type::BOOL)?;
            }
            StmtKind::Loop { break_if: None, .. } => {}
            StmtKind::Switch { selector, ref cases, .. } => self.switch(selector, cases)?,
            StmtKind::Break | StmtKind::Continue | StmtKind::Return(_) | StmtKind::Discard => {
                ensure!(is_last, "a statement follows this jump");
                return self.jump(&statement.kind, context);
            }
        }
        ensure!(usize::from(context.nesting) < MAX_NESTING, "blocks nest deeper than {MAX_NESTING}");
        Ok(())
    }

    #[inline(never)]
    fn jump(&mut self, jump: &StmtKind, context: Context) -> Checked {
        match *jump {
            StmtKind::Break if context.may_break => Ok(()),
            StmtKind::Continue if context.may_continue => Ok(()),
            _ if context.is_in_continuing => Err(fault!("a jump cannot leave a `continuing` block")),
            StmtKind::Break => Err(fault!("`break` is in no loop or switch")),
            StmtKind::Continue => Err(fault!("`continue` is in no loop")),
            StmtKind::Return(value) => {
                let found = value.map_or(Ok(Type::VOID), |value| self.root(value))?;
                self.expect("the returned value", found, self.module[context.function].result)
            }
            _ => self.only_in(having(StageTraits::FRAGMENTS), "discard"),
        }
    }

    pub(super) fn only_in(&self, stages: Stages, what: &str) -> Checked {
        ensure!(self.module.stage.is_in(stages), "a {} shader has no `{what}`", self.module.stage.noun());
        Ok(())
    }

    pub(super) fn only_in_quads(&self, what: &str) -> Checked {
        self.only_in(if self.module.has_quads() { EVERY_STAGE } else { 0 }, what)
    }

    #[inline(never)]
    fn assignment(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) -> Checked {
        let (mut wanted, found) = (self.inlined_root(target)?, self.inlined_root(value)?);
        self.writable(target)?;
        if let Some(mask) = mask {
            let is_partial = wanted.is_vector() && (1..(1 << wanted.rows()) - 1).contains(&mask.0);
            ensure!(is_partial, "a mask must have some but not all lanes of its `{}`", self.type_name(wanted));
            wanted = wanted.with_size(mask.count());
        }
        if !wanted.is_numeric() {
            ensure!(!self.is_unsized(wanted), "an unsized array cannot be assigned");
            ensure!(!self.module.types.has_opaque(wanted), "an opaque value cannot be assigned");
        }
        self.expect("the value", found, wanted)
    }

    /// `place` has been checked as an expression.
    #[inline]
    pub(super) fn writable(&self, place: ExprId) -> Checked {
        let is_plain = |local: &Variable| local.storage == Storage::Local && local.decorations.qualifiers.is_empty();
        match self.module[place].kind {
            ExprKind::Variable(id) if is_plain(&self.module[id]) => Ok(()),
            _ => self.writable_path(place),
        }
    }

    #[inline(never)]
    fn writable_path(&self, mut place: ExprId) -> Checked {
        let module = self.module;
        loop {
            let (decorations, base) = match module[place].kind {
                ExprKind::Variable(id) => {
                    let storage = module[id].storage;
                    ensure!(!storage.is_read_only_in(module.stage), "`{}` variables cannot be written", storage.name());
                    (Some(&module[id].decorations), None)
                }
                ExprKind::Member(base, index) => {
                    (Some(&module.types.members(module.ty(base))[index as usize].decorations), Some(base))
                }
                ExprKind::Element(base, _) => (None, Some(base)),
                ExprKind::Deref(_) => (None, None),
                _ => return Err(fault!("the target is not a place")),
            };
            ensure!(decorations.is_none_or(|it| !it.has(Qualifiers::READONLY)), "the target is `readonly`");
            let Some(base) = base else { return Ok(()) };
            place = base;
        }
    }

    #[inline(never)]
    fn switch(&mut self, selector: ExprId, cases: &[Case]) -> Checked {
        let ty = self.root(selector)?;
        ensure!(ty.is_scalar() && ty.is_integer(), "a selector cannot be `{}`", self.type_name(ty));
        ensure!(cases.iter().filter(|case| case.is_default).count() <= 1, "there is more than one default");
        let mut labels: SmallVec<[u64; 16]> = cases.iter().flat_map(|case| &case.labels).copied().collect();
        labels.sort_unstable();
        ensure!(labels.is_sorted_by(|first, second| first < second), "a label is there twice");
        let fits = labels.last().is_none_or(|&bits| Component::from_bits(ty.scalar(), bits).bits == bits);
        ensure!(fits, "a label has bits beyond the width of `{ty}`");
        Ok(())
    }
}
