//! Takes one kind of jump out of a region: `return` from a function, `continue` from a loop, `break` from a case.
//!
//! What follows `if (c) { ...; jump; }` moves into the `else`. Anywhere else the jump flips a flag that guards the
//! rest of the region; guards stand side by side, so a long run of jumps does not nest.

use super::{Builder, Temporaries, append};
use crate::{Block, ExprId, Flags, Op, Span, Stmt, StmtKind, Type, visit_statements};

/// How many levels moving code into an `else` may add, before guards take over.
pub const MAX_MOVES: u16 = 16;

/// What the flag that stands for a `return` says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReturnFlag {
    /// That the function has returned. Where branches are flattened, such flags join as `a || b`.
    Returned,
    /// That it is still running. Where branches stay, a guard tests this without a negation.
    Running,
}

/// The kind of jump to remove.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    /// With the variable that takes the result.
    Return(Option<ExprId>, ReturnFlag),
    Continue,
    Break,
}

impl Jump {
    /// What the flag holds once the jump is taken. A switch's flag also says whether a case is entered, so a `break`
    /// clears it.
    fn flag_value(self) -> bool {
        matches!(self, Self::Return(_, ReturnFlag::Returned))
    }
}

/// Whether control that gets past some statements has taken the jump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    /// They hold no such jump.
    Never,
    /// The flag tells.
    Maybe,
    /// Every way through them ends in the jump.
    Always,
}

/// Removes the jumps of one region.
struct Remover<'b, 'm> {
    builder: &'b mut Builder<'m>,
    jump: Jump,
    /// Holds [`Jump::flag_value`] once the jump is taken, and the opposite until then.
    flag: ExprId,
    is_flag_read: bool,
    /// How many more levels moving code into an `else` may add.
    moves_left: u16,
}

impl<'b, 'm> Remover<'b, 'm> {
    fn new(builder: &'b mut Builder<'m>, jump: Jump, flag: ExprId, max_moves: u16) -> Self {
        Self { builder, jump, flag, is_flag_read: false, moves_left: max_moves }
    }

    /// Rewrites a block that is in no loop or switch of the region.
    fn remove(&mut self, block: &mut Block) -> Taken {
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
            output.push(self.if_flag_is(!self.jump.flag_value(), guarded, span));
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
                other => {
                    if self.leave_breakable(other) {
                        Taken::Maybe
                    } else {
                        Taken::Never
                    }
                }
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
            (Taken::Always, Taken::Never) if self.moves_left > 0 => otherwise,
            (Taken::Never, Taken::Always) if self.moves_left > 0 => then,
            (first, second) => return if first == second { first } else { Taken::Maybe },
        };
        let mut moved = Block::new();
        self.moves_left -= 1;
        let taken = self.sequence(rest, &mut moved);
        self.moves_left += 1;
        append(open_arm, moved);
        if taken == Taken::Always { taken } else { Taken::Maybe }
    }

    /// If `statement` is the jump, adds what stands for it to `output`.
    fn replace(&mut self, statement: &Stmt, output: &mut Block) -> bool {
        match (&statement.kind, self.jump) {
            (&StmtKind::Return(Some(value)), Jump::Return(Some(result), _)) => {
                output.push(StmtKind::assign(result, value).at(statement.span));
            }
            (StmtKind::Return(_), Jump::Return(..))
            | (StmtKind::Continue, Jump::Continue)
            | (StmtKind::Break, Jump::Break) => {}
            _ => return false,
        }
        output.push(self.set_flag(self.jump.flag_value(), statement.span));
        true
    }

    /// Makes the jumps that leave a loop or switch break out of it. Says whether there is one.
    fn leave_breakable(&mut self, statement: &mut StmtKind) -> bool {
        let is_left = matches!(
            (&*statement, self.jump),
            (StmtKind::Loop { .. }, Jump::Return(..)) | (StmtKind::Switch { .. }, Jump::Return(..) | Jump::Continue)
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
            let (span, leave) = (statement.span, StmtKind::Break.at(statement.span));
            if self.replace(&statement, block) {
                block.push(leave);
                return true;
            }
            let is_branch = matches!(statement.kind, StmtKind::If { .. });
            found |= is_branch && self.break_out_of_all(&mut statement.kind);
            let is_left = self.leave_breakable(&mut statement.kind);
            block.push(statement);
            if is_left {
                block.push(self.if_flag_is(self.jump.flag_value(), vec![leave], span));
                found = true;
            }
        }
        found
    }

    fn if_flag_is(&mut self, value: bool, then: Block, span: Span) -> Stmt {
        self.is_flag_read = true;
        let condition = if value { self.flag } else { self.builder.module.operation(Op::Not, &[self.flag]) };
        StmtKind::branch(condition, then, Block::new()).at(span)
    }

    fn set_flag(&mut self, value: bool, span: Span) -> Stmt {
        StmtKind::assign(self.flag, self.builder.module.constant(value)).at(span)
    }
}

/// Removes `jump` from a region that has a flag of its own, if it needs one.
fn remove_from_region(builder: &mut Builder<'_>, jump: Jump, region: &mut Block, max_moves: u16) {
    let variable = builder.add_temporary(Type::BOOL, Flags::empty());
    let flag = builder.module.variable(variable);
    let span = region.first().map_or(builder.span, |first| first.span);
    let mut remover = Remover::new(builder, jump, flag, max_moves);
    remover.remove(region);
    if remover.is_flag_read {
        region.insert(0, remover.set_flag(!jump.flag_value(), span));
    } else {
        remove_stores(region, flag);
        builder.module.functions[builder.function].locals.pop_if(|last| *last == variable);
    }
}

fn remove_stores(block: &mut Block, flag: ExprId) {
    block.retain(|statement| !matches!(statement.kind, StmtKind::Assign { target, .. } if target == flag));
    for inner in block.iter_mut().flat_map(|statement| statement.kind.blocks_mut()) {
        remove_stores(inner, flag);
    }
}

/// Leaves no `return` in a function's body but at its very end. Says whether there was another.
///
/// Blocks get up to `max_moves` levels deeper by moving, and guards at most double their depth.
pub fn remove_early_returns(builder: &mut Builder<'_>, body: &mut Block, flag: ReturnFlag, max_moves: u16) -> bool {
    let is_return = |statement: &Stmt| matches!(statement.kind, StmtKind::Return(_));
    let mut returns = 0;
    visit_statements(body, &mut |statement| returns += usize::from(is_return(statement)));
    if returns == usize::from(body.last().is_some_and(is_return)) {
        return false;
    }
    let function = &builder.module[builder.function];
    let (ty, flags, span) = (function.result, function.result_flags, function.span);
    let result = (ty != Type::VOID).then(|| builder.temporary(ty, flags));
    remove_from_region(builder, Jump::Return(result, flag), body, max_moves);
    append(body, result.map(|result| StmtKind::Return(Some(result)).at(span)));
    true
}

/// Makes each `break` out of a case's body clear `running`, a `bool` that is true on entry.
pub fn remove_breaks(builder: &mut Builder<'_>, body: &mut Block, running: ExprId) -> Taken {
    Remover::new(builder, Jump::Break, running, MAX_MOVES).remove(body)
}

/// Leaves no `continue` in or below `block`. Says whether there was one.
pub fn remove_continues(builder: &mut Builder<'_>, block: &mut Block) -> bool {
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
pub fn remove_own_continues(builder: &mut Builder<'_>, body: &mut Block) -> bool {
    let found = continues(body);
    if found {
        remove_from_region(builder, Jump::Continue, body, MAX_MOVES);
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
