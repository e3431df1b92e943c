//! Rewrites a function so that its only `return` is its last statement.
//!
//! What follows an `if` that returns on one side moves into the other side. Anywhere else a flag guards what follows,
//! and the optimizer drops the flag if nothing reads it.

use glsl_ir::{Block, ExprId, Flags, FunctionId, Module, Op, Span, Stmt, StmtKind, Type, VarId};

/// How much deeper blocks may get by moving. Guards, which at most double the depth, take over from there.
pub(super) const MAX_MOVED_DEPTH: u16 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Returns {
    Never,
    Sometimes,
    Always,
}

/// Gives the variables that it adds.
pub(super) fn remove_early_returns(module: &mut Module, id: FunctionId) -> impl Iterator<Item = VarId> + use<> {
    let (ty, flags, span) = (module[id].result, module[id].result_flags, module[id].span);
    let flag = module.add_temporary(id, Type::BOOL, Flags::empty());
    let result = (ty != Type::VOID).then(|| module.add_temporary(id, ty, flags));
    let has_returned = module.variable(flag);
    let rewriter = Rewriter {
        has_returned,
        is_running: module.operation(Op::Not, &[has_returned]),
        result: result.map(|result| module.variable(result)),
        yes: module.constant(true),
    };
    let mut body = std::mem::take(&mut module.functions[id].body);
    rewriter.sequence(&mut body, MAX_MOVED_DEPTH);
    body.insert(0, StmtKind::assign(has_returned, module.constant(false)).at(span));
    if !body.last().is_some_and(|last| last.kind.is_jump()) {
        body.push(StmtKind::Return(rewriter.result).at(span));
    }
    module.functions[id].body = body;
    [Some(flag), result].into_iter().flatten()
}

struct Rewriter {
    has_returned: ExprId,
    is_running: ExprId,
    result: Option<ExprId>,
    yes: ExprId,
}

fn ends_in_return(block: &[Stmt]) -> bool {
    match block.last().map(|last| &last.kind) {
        Some(StmtKind::If { then, otherwise, .. }) => ends_in_return(then) && ends_in_return(otherwise),
        last => matches!(last, Some(StmtKind::Return(_))),
    }
}

impl Rewriter {
    fn record_return(&self, value: Option<ExprId>, span: Span, block: &mut Block) {
        block.extend(self.result.zip(value).map(|(result, value)| StmtKind::assign(result, value).at(span)));
        block.push(StmtKind::assign(self.has_returned, self.yes).at(span));
    }

    /// Rewrites a block outside all loops and switches.
    fn sequence(&self, block: &mut Block, moves_left: u16) -> Returns {
        let mut rest = std::mem::take(block).into_iter();
        let first = self.run(&mut rest, block, moves_left);
        while let (Returns::Sometimes, Some(next)) = (first, rest.as_slice().first()) {
            let (span, mut guarded) = (next.span, Block::new());
            let returns = self.run(&mut rest, &mut guarded, moves_left);
            block.push(StmtKind::branch(self.is_running, guarded, Block::new()).at(span));
            if returns == Returns::Always {
                return returns;
            }
        }
        first
    }

    /// Moves statements to `block` up to the first that may return.
    fn run(&self, rest: &mut std::vec::IntoIter<Stmt>, block: &mut Block, mut moves_left: u16) -> Returns {
        while let Some(mut statement) = rest.next() {
            let returns = match &mut statement.kind {
                StmtKind::Return(value) => {
                    self.record_return(*value, statement.span, block);
                    return Returns::Always;
                }
                StmtKind::If { then, otherwise, .. } => {
                    let open_side = match (ends_in_return(then), ends_in_return(otherwise)) {
                        (true, false) => Some(&mut *otherwise),
                        (false, true) => Some(&mut *then),
                        _ => None,
                    };
                    let goes_on = |side: &&mut Block| !side.last().is_some_and(|last| last.kind.is_jump());
                    if let Some(side) = open_side.filter(goes_on).filter(|_| moves_left > 0) {
                        side.extend(rest.by_ref());
                        moves_left -= 1;
                    }
                    let (first, second) = (self.sequence(then, moves_left), self.sequence(otherwise, moves_left));
                    if first == second { first } else { Returns::Sometimes }
                }
                kind => {
                    if self.break_out_of_all(kind) {
                        Returns::Sometimes
                    } else {
                        Returns::Never
                    }
                }
            };
            block.push(statement);
            if returns != Returns::Never {
                return returns;
            }
        }
        Returns::Never
    }

    fn break_out_of_all(&self, statement: &mut StmtKind) -> bool {
        statement.blocks_mut().fold(false, |returns, block| self.break_out(block) | returns)
    }

    /// Rewrites a block inside a loop or switch, and says whether it may return.
    fn break_out(&self, block: &mut Block) -> bool {
        let mut returns = false;
        for mut statement in std::mem::take(block) {
            let span = statement.span;
            if let StmtKind::Return(value) = statement.kind {
                self.record_return(value, span, block);
                block.push(StmtKind::Break.at(span));
                return true;
            }
            let inner_returns = self.break_out_of_all(&mut statement.kind);
            let stops_breaks = !matches!(statement.kind, StmtKind::If { .. });
            block.push(statement);
            if inner_returns && stops_breaks {
                block.push(StmtKind::branch(self.has_returned, vec![StmtKind::Break.at(span)], Block::new()).at(span));
            }
            returns |= inner_returns;
        }
        returns
    }
}
