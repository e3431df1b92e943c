//! Statements, which the invocations of a subgroup run in step.
//!
//! What is running is a stack of frames, so neither nesting nor calls take the host's stack. Each frame has a mask of
//! the invocations that run it. A jump takes them out of the frames that it leaves, and they join the others again when
//! the frame below goes on: at the end of an `if`, a `switch`, a loop or a call, and at a loop's continuing block.

use smallvec::{SmallVec, smallvec};

use super::accesses::Direction;
use super::cooperative::SUBGROUP_SCOPE;
use super::{Cause, Cell, Error, Machine, Ran, Use};
use crate::intrinsic::{Lanes, Meaning};
use crate::{Case, ExprId, ExprKind, FunctionId, Stmt, StmtKind, Storage, VarId, WriteMask};

/// A construct that is running.
pub(super) struct Frame<'m> {
    construct: Construct<'m>,
    /// Which of its blocks runs, and what is left of that.
    block: usize,
    rest: &'m [Stmt],
    active: Lanes,
    /// The invocations that wait for a later block, with its number.
    waiting: SmallVec<[(usize, Lanes); 1]>,
}

#[derive(Clone, Copy)]
enum Construct<'m> {
    If { otherwise: &'m [Stmt] },
    Loop { body: &'m [Stmt], continuing: &'m [Stmt], break_if: Option<ExprId> },
    Switch(&'m [Case]),
    Call(Call<'m>),
}

/// The number of an `else` block, and of a continuing block.
const SECOND: usize = 1;

#[derive(Clone, Copy)]
struct Call<'m> {
    function: FunctionId,
    arguments: &'m [ExprId],
    result: Option<VarId>,
}

impl<'m> Frame<'m> {
    fn new(construct: Construct<'m>, rest: &'m [Stmt], active: Lanes) -> Self {
        Self { construct, block: 0, rest, active, waiting: SmallVec::new() }
    }

    /// Goes on to a block, with the invocations that waited for it.
    fn enter(&mut self, block: usize, rest: &'m [Stmt]) {
        (self.block, self.rest) = (block, rest);
        let admitted = self.waiting.iter().filter(|&&(wanted, _)| wanted == block);
        self.active = admitted.fold(self.active, |all, &(_, lanes)| all | lanes);
        self.waiting.retain(|&mut (wanted, _)| wanted != block);
    }

    /// Goes on to the next case that any invocation runs. Tells whether there is one.
    fn enter_case(&mut self, cases: &'m [Case]) -> bool {
        let next = if self.active != 0 { Some(self.block + 1) } else { self.waiting.iter().map(|it| it.0).min() };
        next.filter(|&next| next < cases.len()).map(|next| self.enter(next, &cases[next].body)).is_some()
    }
}

impl<'m> Machine<'m> {
    /// The frame in which the active invocations start.
    pub(super) fn enter_main(&mut self) -> Ran<Frame<'m>> {
        self.call(Call { function: self.module.entry.ok_or(Error::NotLinked)?, arguments: &[], result: None })
    }

    /// Runs one statement, or goes from one block to the next. Gives the statement if it is a workgroup's barrier.
    pub(super) fn step(&mut self, frames: &mut Vec<Frame<'m>>) -> Ran<Option<&'m Stmt>> {
        let frame = frames.last_mut().expect("a subgroup that has ended takes no step");
        self.active = frame.active;
        self.burn(1)?;
        self.stack.clear();
        let Some(statement) = frame.rest.split_off_first().filter(|_| self.active != 0) else {
            if !self.next_block(frame)? {
                frames.pop();
            }
            return Ok(None);
        };
        self.span = statement.span;
        self.statement(&statement.kind, frames)?;
        Ok(self.is_workgroup_barrier(&statement.kind).then_some(statement))
    }

    /// A barrier that names its subgroup as its scope has nothing to wait for.
    fn is_workgroup_barrier(&self, statement: &StmtKind) -> bool {
        let StmtKind::Intrinsic { intrinsic, arguments, .. } = *statement else { return false };
        let scope = || self.module.as_constant(*self.module[arguments].first()?)?.as_index();
        matches!(intrinsic.meaning(), Meaning::Barrier) && scope() != Some(SUBGROUP_SCOPE)
    }

    /// Has the current invocation alone run a function that an intrinsic names, and gives the scalar that it returns.
    pub(super) fn call_back(&mut self, name: ExprId, arguments: &[Cell]) -> Ran<Cell> {
        // GLSL forbids it, and here it would take the host's stack.
        if std::mem::replace(&mut self.is_called_back, true) {
            return Err(Error::Lacks("a function of matrix components that calls another"));
        }
        let (module, active, span) = (self.module, self.active, self.span);
        let function = module.as_function(name).expect("a valid intrinsic names a function");
        self.active = 1 << self.lane();
        let mut frames = vec![self.call(Call { function, arguments: &[], result: None })?];
        self.replace(0, arguments);
        let mut from = 0;
        for &parameter in &module[function].parameters {
            self.set(parameter, from)?;
            from += self.size(module[parameter].ty);
        }
        while frames.first().is_some_and(|frame| frame.active != 0) {
            let barrier = self.step(&mut frames)?;
            self.depend(barrier.map(|_| Cause::Divergent), Use::Barrier);
        }
        // A `return` has left its value on the stack.
        let returned = self.stack.first().copied().filter(|_| !frames.is_empty());
        (self.active, self.span, self.is_called_back) = (active, span, false);
        Ok(returned.unwrap_or(Cell::undefined(Cause::Uninitialized)))
    }

    fn statement(&mut self, statement: &'m StmtKind, frames: &mut Vec<Frame<'m>>) -> Ran {
        let (module, active) = (self.module, self.active);
        match *statement {
            StmtKind::Assign { target, mask, value } => self.assign(target, mask, value)?,
            StmtKind::If { condition, ref then, ref otherwise, .. } => {
                let taken = self.lanes_where(condition)?;
                let waiting = smallvec![(SECOND, active & !taken)];
                frames.push(Frame { waiting, ..Frame::new(Construct::If { otherwise }, then, taken) });
            }
            StmtKind::Loop { ref body, ref continuing, break_if, .. } => {
                frames.push(Frame::new(Construct::Loop { body, continuing, break_if }, body, active));
            }
            StmtKind::Switch { selector, ref cases, .. } => {
                let mut frame = Frame::new(Construct::Switch(cases), &[], 0);
                self.for_each_active(|machine| {
                    let label = machine.decide(selector)?;
                    let labelled = cases.iter().position(|case| case.labels.contains(&label));
                    let first = labelled.or_else(|| cases.iter().position(|case| case.is_default));
                    frame.waiting.extend(first.map(|first| (first, 1 << machine.lane())));
                    Ok(())
                })?;
                frames.push(frame);
            }
            StmtKind::Break => {
                leave_frames(frames, active, |it| matches!(it, Construct::Loop { .. } | Construct::Switch(_)));
            }
            StmtKind::Continue => {
                leave_frames(frames, active, |it| matches!(it, Construct::Loop { .. })).waiting.push((SECOND, active));
            }
            StmtKind::Return(value) => {
                let frame = leave_frames(frames, active, |it| matches!(it, Construct::Call(_)));
                let Construct::Call(call) = frame.construct else { unreachable!("that is the frame that was sought") };
                self.for_each_active(|machine| machine.return_from(call, value))?;
            }
            StmtKind::Discard => self.for_each_active(Self::drop_fragment)?,
            StmtKind::Call { function, arguments, result } => {
                frames.push(self.call(Call { function, arguments: &module[arguments], result })?);
            }
            StmtKind::Intrinsic { intrinsic, arguments, result } => {
                self.intrinsic(intrinsic, &module[arguments], result)?;
            }
        }
        if statement.ends_invocation() {
            frames.iter_mut().for_each(|frame| frame.active &= !active);
            self.active_invocations().for_each(|index| self.invocations[index].is_killed = true);
        }
        Ok(())
    }

    /// Moves a frame whose block has ended on to its next one. Tells whether there is one.
    fn next_block(&mut self, frame: &mut Frame<'m>) -> Ran<bool> {
        match (frame.construct, frame.block) {
            (Construct::If { .. }, SECOND) => return Ok(false),
            (Construct::If { otherwise }, _) => {
                frame.active = 0;
                frame.enter(SECOND, otherwise);
            }
            (Construct::Loop { body, break_if, .. }, SECOND) => {
                frame.active &= !break_if.map_or(Ok(0), |condition| self.lanes_where(condition))?;
                frame.enter(0, body);
            }
            (Construct::Loop { continuing, .. }, _) => frame.enter(SECOND, continuing),
            (Construct::Switch(cases), _) => return Ok(frame.enter_case(cases)),
            (Construct::Call(call), _) => {
                return self.for_each_active(|machine| machine.return_from(call, None)).map(|()| false);
            }
        }
        Ok(frame.active != 0)
    }

    /// The active invocations in which a condition holds.
    fn lanes_where(&mut self, condition: ExprId) -> Ran<Lanes> {
        let mut lanes = 0;
        self.for_each_active(|machine| {
            lanes |= Lanes::from(machine.decide(condition)? != 0) << machine.lane();
            Ok(())
        })?;
        Ok(lanes)
    }

    /// The bits of a condition or selector.
    fn decide(&mut self, id: ExprId) -> Ran<u64> {
        let cell = self.scalar(id)?;
        self.depend(cell.undefined, Use::Branch);
        Ok(cell.bits)
    }

    /// All invocations evaluate before any stores, for a derivative reads its neighbours' variables.
    fn assign(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId) -> Ran {
        let (ty, mut stores) = (self.module.ty(target), SmallVec::<[_; 4]>::new());
        for index in self.active_invocations() {
            self.current = index;
            let start = self.evaluate(value)?;
            self.relax_for(target, start, self.module.ty(value));
            stores.push((index, start, self.locate(target)?));
        }
        for (index, start, place) in stores {
            self.current = index;
            self.touch(target, place, Direction::Write)?;
            let Some(mask) = mask else {
                self.store(place, ty, start)?;
                continue;
            };
            for (lane, from) in mask.lanes().zip(start..) {
                let part = self.part(place, ty, lane.into())?;
                self.store(part, ty.with_size(1), from)?;
            }
        }
        Ok(())
    }

    /// Gives a variable the value that starts at `from` on the stack.
    pub(super) fn set(&mut self, id: VarId, from: usize) -> Ran {
        let (place, variable) = (self.home(id)?, &self.module[id]);
        self.relax(from, variable.ty, variable.decorations.flags);
        self.store(place, variable.ty, from)
    }

    /// Makes a variable that lives in cells undefined.
    pub(super) fn forget(&mut self, variable: VarId, cause: Cause) -> Ran {
        let Some(start) = self.own().homes[variable] else { return self.burn(1) };
        let size = self.size(self.module[variable].ty);
        self.cells[start as usize..][..size].fill(Cell::undefined(cause));
        self.burn(size)
    }

    fn call(&mut self, call: Call<'m>) -> Ran<Frame<'m>> {
        let function = Some(&self.module[call.function]).filter(|it| it.is_defined).ok_or(Error::NotLinked)?;
        self.for_each_active(|machine| {
            function.locals.iter().try_for_each(|&local| machine.forget(local, Cause::Uninitialized))?;
            for (&parameter, &argument) in function.parameters.iter().zip(call.arguments) {
                if machine.module[parameter].storage == Storage::OutParameter {
                    machine.forget(parameter, Cause::Uninitialized)?;
                } else {
                    machine.evaluate(argument).and_then(|start| machine.set(parameter, start))?;
                }
            }
            Ok(())
        })?;
        Ok(Frame::new(Construct::Call(call), &function.body, self.active))
    }

    /// Copies out the parameters, which nothing could tell from their locals, and then the value.
    fn return_from(&mut self, call: Call<'m>, value: Option<ExprId>) -> Ran {
        let (module, function) = (self.module, &self.module[call.function]);
        if let Some(value) = value {
            self.evaluate(value)?;
            self.relax(0, function.result, function.result_flags);
        }
        for (&parameter, &argument) in function.parameters.iter().zip(call.arguments) {
            if let ExprKind::Variable(local) = module[argument].kind
                && module[parameter].storage != Storage::InParameter
            {
                let (start, place) = (self.stack.len(), self.home(parameter)?);
                self.load(place, module[parameter].ty)?;
                self.set(local, start)?;
            }
        }
        match call.result {
            Some(result) if value.is_some() => self.set(result, 0),
            Some(result) => self.forget(result, Cause::Uninitialized),
            None => Ok(()),
        }
    }
}

/// Takes invocations out of the frames up to and with the innermost that `is_target`, and gives that frame.
fn leave_frames<'f, 'm>(
    frames: &'f mut [Frame<'m>],
    lanes: Lanes,
    is_target: impl Fn(Construct<'m>) -> bool,
) -> &'f mut Frame<'m> {
    let target = frames.iter().rposition(|frame| is_target(frame.construct)).expect("a valid jump has a target");
    frames[target..].iter_mut().for_each(|frame| frame.active &= !lanes);
    &mut frames[target]
}
