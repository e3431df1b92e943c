//! The scope and the line of each instruction.

use glsl_ir::{ExprId, Span};
use spirv::Op;

use super::Debug;
use super::scopes::RoutineId;
use crate::spirv::Writer;
use crate::spirv::code::{Id, Place, Slot};
use crate::spirv::operand::Operands;

/// Where the instructions come from, from `first` up to the next position's.
#[derive(Clone, Copy)]
pub(super) struct Position {
    first: usize,
    span: Span,
    owner: RoutineId,
}

/// What holds at the end of a block. None of it reaches the next.
#[derive(Clone, Copy, Default)]
struct InForce {
    /// The lexical scope, and the call that it is inlined at.
    scope: Option<(Id, Option<Id>)>,
    line: Option<(Id, u32)>,
}

impl Writer<'_> {
    #[cold]
    pub(in crate::spirv) fn note_position(&mut self) {
        let position = Position { first: self.code.bound(), span: self.span, owner: self.state().scopes.current };
        self.state().positions.push(position);
    }

    /// The value of an expression, whose instructions keep its own line if the optimizer has moved it.
    #[cold]
    pub(in crate::spirv) fn traced_value(&mut self, expr: ExprId) -> Id {
        let Some(provenance) = self.module.debug.as_ref().and_then(|debug| debug.provenance(expr)) else {
            return self.untraced_value(expr);
        };
        let user = self.span;
        if !provenance.span.is_none() {
            self.move_to(provenance.span);
        }
        let value = self.untraced_value(expr);
        if let Some((variable, call)) = provenance.holder {
            self.show_value(variable, call, value);
        }
        self.move_to(user);
        value
    }

    pub(super) fn add_scopes_and_lines(&mut self) {
        let mut blocks = vec![InForce::default(); self.code.places()];
        let mut exits = Vec::new();
        for id in std::mem::take(&mut self.code.in_functions) {
            let (op, place) = (self.code[id].op, self.code[id].place);
            if self.code.is_live(id) && place.is_slot(Slot::Body) {
                self.locate(id, place, &mut blocks[place.0 as usize]);
            } else if self.code.is_live(id) && place.is_slot(Slot::Exit) && op != Op::Unreachable {
                exits.push(id);
            }
            self.code.in_functions.push(id);
        }
        // Nothing may come between a merge and its branch, so an exit's line ends the body.
        for id in exits {
            let body = self.code[id].place.label().slot(Slot::Body);
            let in_force = &mut blocks[body.0 as usize];
            // A block that is only a branch may yet be dropped.
            if self.code[id].op != Op::Branch || in_force.scope.is_some() {
                self.locate(id, body, in_force);
            }
        }
    }

    /// Adds to `body` whatever it takes to put the scope and the line of an instruction in force.
    fn locate(&mut self, instruction: Id, body: Place, in_force: &mut InForce) {
        let positions = &self.state().positions;
        let passed = positions.partition_point(|position| position.first <= instruction.index());
        let Position { span, owner, .. } = positions[passed - 1];
        let (scope, call) = (self.scope_at(span, owner), self.inlined_at(span.call, owner));
        if in_force.scope.replace((scope, call)) != Some((scope, call)) {
            let operands: Operands = [scope].into_iter().chain(call).map(Id::into).collect();
            self.annotate(body, Debug::DebugScope, &operands);
        }
        let line = self.line_of(span);
        match line {
            _ if std::mem::replace(&mut in_force.line, line) == line => {}
            Some((source, line)) => {
                let (line, column) = (self.uint(line), self.uint(0));
                self.annotate(body, Debug::DebugLine, operands![source, line, line, column, column]);
            }
            None => self.annotate(body, Debug::DebugNoLine, &[]),
        }
    }
}
