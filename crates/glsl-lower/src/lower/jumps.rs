//! Takes one kind of jump out of a region: `return` from a function, `continue` from a loop, `break` from a case.
//!
//! What follows `if (c) { ...; jump; }` moves into the `else`. Anywhere else the jump clears a flag that guards the
//! rest of the region; guards stand side by side, so a long run of jumps does not nest.

use glsl_ir::edit::{Builder, Temporaries, append};
use glsl_ir::{Block, ExprId, Flags, Op, Span, Stmt, StmtKind, Type, visit_statements};

/// How many levels moving code into an `else` may add, before guards take over.
const MAX_MOVES: usize = 16;

/// The kind of jump to remove.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Jump {
    /// With the variable that takes the result.
    Return(Option<ExprId>),
    Continue,
    Break,
}

/// Whether control that gets past some statements has taken the jump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Taken {
    Never,
    Maybe,
    Always,
}

/// Removes the jumps of one region.
pub(super) struct Remover<'b, 'm> {
    builder: &'b mut Builder<'m>,
    jump: Jump,
    /// True on entry, and false once the jump is taken.
    running: ExprId,
    is_flag_read: bool,
    moves: usize,
}

impl<'b, 'm> Remover<'b, 'm> {
    pub fn new(builder: &'b mut Builder<'m>, jump: Jump, running: ExprId) -> Self {
        Self { builder, jump, running, is_flag_read: false, moves: 0 }
    }

    /// Rewrites a block that is in no loop or switch of the region.
    pub fn remove(&mut self, block: &mut Block) -> Taken {
        let mut rest = std::mem::take(block).into_iter();
        self.sequence(&mut rest, block)
    }

    /// Moves all of `rest` to `output`.
    fn sequence(&mut self, rest: &mut std::vec::IntoIter<Stmt>, output: &mut Block) -> Taken {
        let first = self.up_to_jump(rest, output);
        let mut last = first;
        while let (Taken::Maybe, Some(next)) = (last, rest.as_slice().first()) {
            let (span, mut guarded) = (next.span, Block::new());
            last = self.up_to_jump(rest, &mut guarded);
            self.is_flag_read = true;
            output.push(StmtKind::branch(self.running, guarded, Block::new()).at(span));
        }
        if last == Taken::Always { last } else { first }
    }

    /// Moves statements to `output` until one may have jumped.
    fn up_to_jump(&mut self, rest: &mut std::vec::IntoIter<Stmt>, output: &mut Block) -> Taken {
        while let Some(mut statement) = rest.next() {
            if self.replace(&statement, output) {
                return Taken::Always;
            }
            let taken = match &mut statement.kind {
                StmtKind::If { then, otherwise, .. } => self.branch([then, otherwise], rest),
                other => [Taken::Never, Taken::Maybe][usize::from(self.leave_breakable(other))],
            };
            output.push(statement);
            if taken != Taken::Never {
                return taken;
            }
        }
        Taken::Never
    }

    fn branch(&mut self, [then, otherwise]: [&mut Block; 2], rest: &mut std::vec::IntoIter<Stmt>) -> Taken {
        let open_arm = match (self.remove(then), self.remove(otherwise)) {
            (Taken::Always, Taken::Never) if self.moves < MAX_MOVES => otherwise,
            (Taken::Never, Taken::Always) if self.moves < MAX_MOVES => then,
            (first, second) => return if first == second { first } else { Taken::Maybe },
        };
        let mut moved = Block::new();
        self.moves += 1;
        let taken = self.sequence(rest, &mut moved);
        self.moves -= 1;
        append(open_arm, moved);
        if taken == Taken::Always { taken } else { Taken::Maybe }
    }

    /// If `statement` is the jump, adds what stands for it to `output`.
    fn replace(&mut self, statement: &Stmt, output: &mut Block) -> bool {
        match (&statement.kind, self.jump) {
            (&StmtKind::Return(Some(value)), Jump::Return(Some(result))) => {
                output.push(StmtKind::assign(result, value).at(statement.span));
            }
            (StmtKind::Return(_), Jump::Return(_))
            | (StmtKind::Continue, Jump::Continue)
            | (StmtKind::Break, Jump::Break) => {}
            _ => return false,
        }
        output.push(self.set_flag(false, statement.span));
        true
    }

    /// Makes the jumps that leave a loop or switch break out of it. Says whether there is one.
    fn leave_breakable(&mut self, statement: &mut StmtKind) -> bool {
        let is_left = matches!(
            (&*statement, self.jump),
            (StmtKind::Loop { .. }, Jump::Return(_)) | (StmtKind::Switch { .. }, Jump::Return(_) | Jump::Continue)
        );
        is_left && self.break_out_of_all(statement)
    }

    fn break_out_of_all(&mut self, statement: &mut StmtKind) -> bool {
        let mut found = false;
        for block in statement.blocks_mut() {
            found |= self.break_out(block);
        }
        found
    }

    fn break_out(&mut self, block: &mut Block) -> bool {
        let mut found = false;
        for mut statement in std::mem::take(block) {
            let leave = StmtKind::Break.at(statement.span);
            if self.replace(&statement, block) {
                block.push(leave);
                return true;
            }
            let is_branch = matches!(statement.kind, StmtKind::If { .. });
            found |= is_branch && self.break_out_of_all(&mut statement.kind);
            let is_left = self.leave_breakable(&mut statement.kind);
            block.push(statement);
            if is_left {
                block.push(self.unless_running(leave));
                found = true;
            }
        }
        found
    }

    fn unless_running(&mut self, statement: Stmt) -> Stmt {
        self.is_flag_read = true;
        let (stopped, span) = (self.builder.module.operation(Op::Not, &[self.running]), statement.span);
        StmtKind::branch(stopped, vec![statement], Block::new()).at(span)
    }

    fn set_flag(&mut self, value: bool, span: Span) -> Stmt {
        StmtKind::assign(self.running, self.builder.module.constant(value)).at(span)
    }
}

/// Removes `jump` from a region that has a flag of its own, if it needs one.
fn remove_from_region(builder: &mut Builder<'_>, jump: Jump, region: &mut Block) {
    let running = builder.temporary(Type::BOOL, Flags::empty());
    let flag = builder.module.root_variable(running);
    let span = region.first().map_or(builder.span, |first| first.span);
    let mut remover = Remover::new(builder, jump, running);
    remover.remove(region);
    if remover.is_flag_read {
        region.insert(0, remover.set_flag(true, span));
    } else {
        remove_stores(region, running);
        builder.module.functions[builder.function].locals.pop_if(|last| Some(*last) == flag);
    }
}

fn remove_stores(block: &mut Block, flag: ExprId) {
    block.retain(|statement| !matches!(statement.kind, StmtKind::Assign { target, .. } if target == flag));
    for inner in block.iter_mut().flat_map(|statement| statement.kind.blocks_mut()) {
        remove_stores(inner, flag);
    }
}

/// Leaves no `return` in a function's body but at its very end. Says whether there was another.
pub(super) fn remove_early_returns(builder: &mut Builder<'_>, body: &mut Block) -> bool {
    let is_return = |statement: &Stmt| matches!(statement.kind, StmtKind::Return(_));
    let mut returns = 0;
    visit_statements(body, &mut |statement| returns += usize::from(is_return(statement)));
    if returns == usize::from(body.last().is_some_and(is_return)) {
        return false;
    }
    let function = &builder.module[builder.function];
    let (ty, flags, span) = (function.result, function.result_flags, function.span);
    let result = (ty != Type::VOID).then(|| builder.temporary(ty, flags));
    remove_from_region(builder, Jump::Return(result), body);
    append(body, result.map(|result| StmtKind::Return(Some(result)).at(span)));
    true
}

/// Leaves no `continue` in or below `block`. Says whether there was one.
pub(super) fn remove_continues(builder: &mut Builder<'_>, block: &mut Block) -> bool {
    let mut changed = false;
    for statement in block {
        for inner in statement.kind.blocks_mut() {
            changed |= remove_continues(builder, inner);
        }
        if let StmtKind::Loop { body, .. } = &mut statement.kind {
            changed |= remove_own_continues(builder, body);
        }
    }
    changed
}

/// Makes control leave a loop's body only at its end or by `break`. Says whether it had a `continue`.
pub(super) fn remove_own_continues(builder: &mut Builder<'_>, body: &mut Block) -> bool {
    let found = continues(body);
    if found {
        remove_from_region(builder, Jump::Continue, body);
    }
    found
}

fn continues(block: &[Stmt]) -> bool {
    block.iter().any(|statement| match &statement.kind {
        StmtKind::Continue => true,
        StmtKind::Loop { .. } => false,
        other => other.blocks().any(|inner| continues(inner)),
    })
}
