//! Functions, their lexical blocks, and the calls that were inlined.

use glsl_ir::debug::{CallId, InlinedCall, Subprogram, SubprogramId};
use glsl_ir::{FunctionId, Name, Span, Type, VarId};
use hashbrown::HashMap;

use super::{Debug, flag};
use crate::spirv::Writer;
use crate::spirv::code::{Id, Section};
use crate::spirv::operand::Operands;

/// A described function, by its position in [`Scopes::routines`].
#[derive(Clone, Copy, Default)]
pub(super) struct RoutineId(usize);

struct Routine {
    /// The `DebugFunction`.
    id: Id,
    /// By their starts, outer ones first.
    blocks: Vec<Block>,
    /// Where the name of each parameter starts.
    parameters: Vec<u32>,
}

struct Block {
    id: Id,
    span: Span,
    parent: Option<usize>,
}

impl Routine {
    /// The position of the innermost block around an offset.
    fn block_at(&self, offset: u32) -> Option<usize> {
        let last_begun = self.blocks.partition_point(|block| block.span.start <= offset).checked_sub(1);
        std::iter::successors(last_begun, |&at| self.blocks[at].parent).find(|&at| offset < self.blocks[at].span.end)
    }

    fn scope_at(&self, offset: u32) -> Id {
        self.block_at(offset).map_or(self.id, |at| self.blocks[at].id)
    }
}

#[derive(Default)]
pub(super) struct Scopes {
    routines: Vec<Routine>,
    of_subprograms: HashMap<SubprogramId, RoutineId>,
    /// The `DebugInlinedAt` of each call.
    calls: HashMap<CallId, Id>,
    /// The function that is being written.
    pub current: RoutineId,
}

impl<'a> Writer<'a> {
    pub(super) fn subprogram(&self, id: Option<SubprogramId>) -> Option<&'a Subprogram> {
        Some(&self.module.debug.as_ref()?.subprograms[id?])
    }

    pub(super) fn inlined_call(&self, call: Option<CallId>) -> Option<InlinedCall> {
        self.module.debug.as_ref()?.call(call?)
    }

    /// Runs at the start of the function's first block.
    pub(in crate::spirv) fn describe_function(&mut self, id: FunctionId) {
        if self.options.source_debug.is_none() {
            return;
        }
        let function = &self.module[id];
        let routine = match function.subprogram {
            Some(subprogram) => self.routine_of(subprogram),
            None => self.add_routine(function.name, function.span, function.result, &function.parameters),
        };
        self.state().scopes.current = routine;
        self.note_position();
        let described = self.state().scopes.routines[routine.0].id;
        let definition = self.annotation(Debug::DebugFunctionDefinition, operands![described, self.functions[id]]);
        self.code.keep(definition);
        if self.module.entry == Some(id) {
            let operands = operands![described, self.state().unit, self.code.string("glsl-opt"), self.code.string("")];
            self.annotate(Section::Globals, Debug::DebugEntryPoint, operands);
        }
        self.gather_locals(function);
    }

    /// Goes on at the function's closing brace.
    pub(in crate::spirv) fn move_to_end_of(&mut self, id: FunctionId) {
        if self.options.source_debug.is_some() {
            let function = &self.module[id];
            self.move_to(self.subprogram(function.subprogram).map_or(function.span, |subprogram| subprogram.end));
            self.declare_locals_before(u32::MAX, None);
        }
    }

    fn routine_of(&mut self, id: SubprogramId) -> RoutineId {
        if let Some(&known) = self.state().scopes.of_subprograms.get(&id) {
            return known;
        }
        let subprogram = self.subprogram(Some(id)).expect("only debug information has subprograms");
        let routine = self.add_routine(subprogram.name, subprogram.span, subprogram.result, &subprogram.parameters);
        self.state().scopes.of_subprograms.insert(id, routine);
        let mut spans = subprogram.blocks.clone();
        spans.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
        // All the blocks of a macro have the span of its use.
        spans.dedup();
        for span in spans {
            let around = &self.state().scopes.routines[routine.0];
            let (parent, scope) = (around.block_at(span.start), around.scope_at(span.start));
            let [source, line, column] = self.declared_at(span);
            let id = self.describe_distinct(Debug::DebugLexicalBlock, operands![source, line, column, scope]);
            self.state().scopes.routines[routine.0].blocks.push(Block { id, span, parent });
        }
        routine
    }

    fn add_routine(&mut self, name: Name, span: Span, result: Type, parameters: &[VarId]) -> RoutineId {
        let module = self.module;
        let mut signature = Operands::from_slice(operands![self.uint(flag::PUBLIC), self.describe_type(result)]);
        signature.extend(parameters.iter().map(|&parameter| self.describe_type(module[parameter].ty).into()));
        let (name, ty) = (self.code.string(&module[name]), self.describe(Debug::DebugTypeFunction, &signature));
        let [source, line, column] = self.declared_at(span);
        let flags = flag::PUBLIC | if self.source_debug().is_optimized { flag::OPTIMIZED } else { flag::NONE };
        let operands = operands![name, ty, source, line, column, self.state().unit, name, self.uint(flags), line];
        let id = self.describe_distinct(Debug::DebugFunction, operands);
        let parameters = parameters.iter().map(|&parameter| module[parameter].span.start).collect();
        let routines = &mut self.state().scopes.routines;
        routines.push(Routine { id, blocks: Vec::new(), parameters });
        RoutineId(routines.len() - 1)
    }

    /// The function of the source that a span in the code of `owner` belongs to.
    fn routine_at(&mut self, span: Span, owner: RoutineId) -> &Routine {
        let routine = self.inlined_call(span.call).map_or(owner, |call| self.routine_of(call.callee));
        &self.state().scopes.routines[routine.0]
    }

    /// The innermost lexical scope around a span in the code of `owner`.
    pub(super) fn scope_at(&mut self, span: Span, owner: RoutineId) -> Id {
        self.routine_at(span, owner).scope_at(span.start)
    }

    /// The number, from 1, of the parameter that is declared at `span`.
    pub(super) fn parameter_at(&mut self, span: Span, owner: RoutineId) -> Option<u32> {
        let mut numbered = self.routine_at(span, owner).parameters.iter().zip(1..);
        let (_, number) = numbered.find(|&(&start, _)| start == span.start)?;
        // The parameters that one macro declares cannot be told apart.
        numbered.all(|(&start, _)| start != span.start).then_some(number)
    }

    /// The `DebugInlinedAt` of a call in the code of `owner`.
    pub(super) fn inlined_at(&mut self, mut call: Option<CallId>, owner: RoutineId) -> Option<Id> {
        let (mut outer, mut undescribed) = (None, Vec::new());
        while let Some((id, InlinedCall { site, .. })) = call.zip(self.inlined_call(call)) {
            outer = self.state().scopes.calls.get(&id).copied();
            if outer.is_some() {
                break;
            }
            undescribed.push((id, site));
            call = site.call;
        }
        for (id, site) in undescribed.into_iter().rev() {
            let [_, line, _] = self.declared_at(site);
            let mut operands = Operands::from_slice(operands![line, self.scope_at(site, owner)]);
            operands.extend(outer.map(Id::into));
            let described = self.describe_distinct(Debug::DebugInlinedAt, &operands);
            self.state().scopes.calls.insert(id, described);
            outer = Some(described);
        }
        outer
    }
}
