//! Statements. What is running is a stack of frames, so neither nesting nor calls take the host's stack.

use super::{Cause, Cell, Error, Machine, Ran, Use};
use crate::{Case, ExprId, ExprKind, FunctionId, Stmt, StmtKind, Storage, VarId, WriteMask};

/// A block that is running.
struct Frame<'m> {
    rest: &'m [Stmt],
    owner: Owner<'m>,
}

/// What a block belongs to, which says what follows it.
#[derive(Clone, Copy)]
enum Owner<'m> {
    Branch,
    Body(Repetition<'m>),
    Continuing(Repetition<'m>),
    /// With the cases that follow.
    Case(&'m [Case]),
    Call(Call<'m>),
}

#[derive(Clone, Copy)]
struct Repetition<'m> {
    body: &'m [Stmt],
    continuing: &'m [Stmt],
    break_if: Option<ExprId>,
}

#[derive(Clone, Copy)]
struct Call<'m> {
    function: FunctionId,
    arguments: &'m [ExprId],
    result: Option<VarId>,
}

impl<'m> Machine<'m> {
    pub(super) fn run_main(&mut self) -> Ran {
        let main = Call { function: self.module.entry.ok_or(Error::NotLinked)?, arguments: &[], result: None };
        let mut frames = vec![self.enter(main)?];
        while let Some(frame) = frames.last_mut() {
            self.burn(1)?;
            self.stack.clear();
            if let Some(statement) = frame.rest.split_off_first() {
                self.span = statement.span;
                self.statement(&statement.kind, &mut frames)?;
            } else {
                let next = self.after(frame.owner)?;
                frames.pop();
                frames.extend(next);
            }
        }
        Ok(())
    }

    fn statement(&mut self, statement: &'m StmtKind, frames: &mut Vec<Frame<'m>>) -> Ran {
        let module = self.module;
        match *statement {
            StmtKind::Assign { target, mask, value } => self.assign(target, mask, value)?,
            StmtKind::If { condition, ref then, ref otherwise, .. } => {
                let rest = if self.decide(condition)? != 0 { then } else { otherwise };
                frames.push(Frame { rest, owner: Owner::Branch });
            }
            StmtKind::Loop { ref body, ref continuing, break_if, .. } => {
                frames.push(Frame { rest: body, owner: Owner::Body(Repetition { body, continuing, break_if }) });
            }
            StmtKind::Switch { selector, ref cases, .. } => {
                let label = self.decide(selector)?;
                let labelled = cases.iter().position(|case| case.labels.contains(&label));
                let first = labelled.or_else(|| cases.iter().position(|case| case.is_default));
                frames.extend(first.map(|first| Frame { rest: &[], owner: Owner::Case(&cases[first..]) }));
            }
            StmtKind::Break => _ = unwind(frames, |owner| matches!(owner, Owner::Body(_) | Owner::Case(_))),
            StmtKind::Continue => {
                let body = unwind(frames, |owner| matches!(owner, Owner::Body(_)));
                frames.extend(body.map(|owner| Frame { rest: &[], owner }));
            }
            StmtKind::Return(value) => {
                self.evaluate_all(value.as_slice())?;
                if let Some(Owner::Call(call)) = unwind(frames, |owner| matches!(owner, Owner::Call(_))) {
                    self.leave(call, value.is_some())?;
                }
            }
            StmtKind::Discard => {
                self.outcome.discarded = true;
                frames.clear();
            }
            StmtKind::Call { function, arguments, result } => {
                frames.push(self.enter(Call { function, arguments: &module[arguments], result })?);
            }
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                self.intrinsic(intrinsic, &module[arguments], result)?;
                if statement.ends_invocation() {
                    frames.clear();
                }
            }
        }
        Ok(())
    }

    /// The block that runs in place of one that has reached its end.
    fn after(&mut self, owner: Owner<'m>) -> Ran<Option<Frame<'m>>> {
        Ok(match owner {
            Owner::Branch | Owner::Case([]) => None,
            Owner::Case([next, later @ ..]) => Some(Frame { rest: &next.body, owner: Owner::Case(later) }),
            Owner::Body(it) => Some(Frame { rest: it.continuing, owner: Owner::Continuing(it) }),
            Owner::Continuing(it) => {
                let goes_on = it.break_if.map_or(Ok(0), |condition| self.decide(condition))? == 0;
                goes_on.then_some(Frame { rest: it.body, owner: Owner::Body(it) })
            }
            Owner::Call(call) => self.leave(call, false).map(|()| None)?,
        })
    }

    /// The bits of a condition or selector.
    fn decide(&mut self, id: ExprId) -> Ran<u64> {
        let cell = self.scalar(id)?;
        self.depend(cell.undefined, Use::Branch);
        Ok(cell.bits)
    }

    fn assign(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) -> Ran {
        let (start, place, ty) = (self.evaluate(value)?, self.locate(target)?, self.module.ty(target));
        let Some(mask) = mask else { return self.store(place, ty, start) };
        mask.lanes().zip(start..).try_for_each(|(lane, from)| {
            let part = self.part(place, ty, lane.into())?;
            self.store(part, ty.with_size(1), from)
        })
    }

    /// Gives a variable the value that starts at `from` on the stack.
    pub(super) fn set(&mut self, variable: VarId, from: usize) -> Ran {
        let place = self.home(variable)?;
        self.store(place, self.module[variable].ty, from)
    }

    /// Makes a variable that lives in cells undefined.
    pub(super) fn forget(&mut self, variable: VarId, cause: Cause) -> Ran {
        let Some(start) = self.homes[variable] else { return self.burn(1) };
        let size = self.size(self.module[variable].ty);
        self.cells[start as usize..][..size].fill(Cell::undefined(cause));
        self.burn(size)
    }

    fn enter(&mut self, call: Call<'m>) -> Ran<Frame<'m>> {
        let function = Some(&self.module[call.function]).filter(|it| it.is_defined).ok_or(Error::NotLinked)?;
        function.locals.iter().try_for_each(|&local| self.forget(local, Cause::Uninitialized))?;
        for (&parameter, &argument) in function.parameters.iter().zip(call.arguments) {
            if self.module[parameter].storage == Storage::OutParameter {
                self.forget(parameter, Cause::Uninitialized)?;
            } else {
                self.evaluate(argument).and_then(|start| self.set(parameter, start))?;
            }
        }
        Ok(Frame { rest: &function.body, owner: Owner::Call(call) })
    }

    /// Copies out the parameters, which nothing could tell from their locals, and then the value on the stack.
    fn leave(&mut self, call: Call<'m>, has_value: bool) -> Ran {
        let module = self.module;
        for (&parameter, &argument) in module[call.function].parameters.iter().zip(call.arguments) {
            if let ExprKind::Variable(local) = module[argument].kind
                && module[parameter].storage != Storage::InParameter
            {
                let (start, place) = (self.stack.len(), self.home(parameter)?);
                self.load(place, module[parameter].ty)?;
                self.set(local, start)?;
            }
        }
        match call.result {
            Some(result) if has_value => self.set(result, 0),
            Some(result) => self.forget(result, Cause::Uninitialized),
            None => Ok(()),
        }
    }
}

/// Drops frames up to and with the innermost whose owner `is_target`, and gives that owner.
fn unwind<'m>(frames: &mut Vec<Frame<'m>>, is_target: impl Fn(&Owner<'m>) -> bool) -> Option<Owner<'m>> {
    std::iter::from_fn(|| frames.pop()).map(|frame| frame.owner).find(is_target)
}
