//! Locals as SSA values (mem2reg), built in one pass over the structured control flow.
//!
//! Each local holds the id of its value. A branch logs what it overwrites, so that the changes on each edge into a
//! [`Join`] can be collected and undone, and those that differ become phis.

use std::mem::take;

use glsl_ir::edit::{
    Observer, Passing, Usage, Usages, arguments, find_crowded_locals, survey, visit_written_variables,
};
use glsl_ir::{
    Function, FunctionId, Intrinsic, Module, SideTable, Stmt, StmtKind, Type, Types, VarId, Variable, visit_statements,
};
use smallvec::SmallVec;
use spirv::Op;

use super::Writer;
use super::code::{Id, Slot};
use super::operand::{Operand, Operands};

/// A larger local stays in memory, where a driver need not give each component a register.
const MAX_VALUE_COMPONENTS: u32 = 1024;
/// A longer list of a join's changes is freed, and not used again.
const MAX_SPARE_CHANGES: usize = 256;

#[derive(Clone, Copy, Default)]
struct State {
    /// Its value, or its address if it is in memory. `NONE` until it has one.
    id: Id,
    is_in_memory: bool,
    /// It is dead outside the block of this depth: [`Usage::home_depth`].
    home_depth: u32,
    /// The length of the log just after its latest entry.
    logged_at: u32,
    /// While edges are merged, one more than its row in their table.
    row: u32,
}

#[derive(Default)]
pub(super) struct Variables {
    states: SideTable<VarId, State>,
    usages: Usages,
    /// A variable, with the `id` and `logged_at` that it had before.
    log: Vec<(VarId, Id, u32)>,
    /// Where the log of the innermost branch starts.
    floor: u32,
    /// How many blocks of the IR enclose the current statement, the function's body aside.
    pub depth: u32,
    /// While edges are merged: the variables that they change, and for each a row with its value on each edge.
    merged: Vec<VarId>,
    table: Vec<Id>,
    /// Empty lists for the `changes` of joins.
    spare_changes: Vec<Vec<(VarId, Id)>>,
}

/// A block where edges meet.
pub(super) struct Join {
    pub label: Id,
    /// The length of the log at the statement that owns it, and that statement's depth.
    floor: u32,
    depth: u32,
    /// The block that each edge comes from, and where its changes end.
    edges: SmallVec<[(Id, u32); 2]>,
    changes: Vec<(VarId, Id)>,
}

impl Join {
    pub fn is_reached(&self) -> bool {
        !self.edges.is_empty()
    }
}

impl Variables {
    /// Begins a module, in tables that are empty.
    pub fn start(&mut self, module: &Module) {
        self.states.grow_like(&module.variables, State::default());
        self.usages.grow_like(&module.variables, Usage::default());
    }

    /// Finds how `functions` use the variables.
    pub fn survey(&mut self, module: &Module, functions: &[FunctionId], observer: &mut impl Observer) {
        for body in functions.iter().map(|&function| &module[function].body) {
            let branching = survey(module, body, &mut self.usages, observer);
            find_crowded_locals(module, body, branching, &mut self.usages);
        }
    }

    pub fn usages(&self) -> &Usages {
        &self.usages
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.states.truncate(0);
        self.usages.truncate(0);
        self.log.clear();
        debug_assert_eq!((self.floor, self.depth), (0, 0), "every branch has been left");
    }

    /// Gives a variable the value that it has when the function starts.
    pub fn define(&mut self, variable: VarId, value: Id) {
        self.states[variable].id = value;
    }

    pub fn define_address(&mut self, variable: VarId, address: Id) {
        (self.states[variable].id, self.states[variable].is_in_memory) = (address, true);
    }

    pub fn keep_in_memory(&mut self, variable: VarId) {
        self.states[variable].is_in_memory = true;
    }

    /// The address of a variable that is in memory; `NONE` if it has none yet.
    #[inline]
    pub fn address(&self, variable: VarId) -> Option<Id> {
        let state = &self.states[variable];
        state.is_in_memory.then_some(state.id)
    }

    /// The value of a local, or `NONE`.
    pub fn get(&self, variable: VarId) -> Id {
        self.states[variable].id
    }

    #[inline]
    pub fn set(&mut self, variable: VarId, value: Id) {
        let state = &mut self.states[variable];
        if state.home_depth < self.depth && state.logged_at <= self.floor {
            self.log.push((variable, state.id, state.logged_at));
            state.logged_at = self.log.len() as u32;
        }
        state.id = value;
    }

    /// Starts a branch. Its result goes to [`leave`](Self::leave).
    pub fn enter(&mut self) -> u32 {
        self.depth += 1;
        std::mem::replace(&mut self.floor, self.log.len() as u32)
    }

    /// Ends a branch, and undoes its assignments.
    pub fn leave(&mut self, outer_floor: u32) {
        for (variable, id, logged_at) in self.log.drain(self.floor as usize..).rev() {
            (self.states[variable].id, self.states[variable].logged_at) = (id, logged_at);
        }
        self.depth -= 1;
        self.floor = outer_floor;
    }

    /// A join that belongs to the current statement.
    pub fn join(&mut self, label: Id) -> Join {
        let changes = self.spare_changes.pop().unwrap_or_default();
        Join { label, floor: self.log.len() as u32, depth: self.depth, edges: SmallVec::new(), changes }
    }

    /// Takes back the memory of a join.
    pub fn recycle(&mut self, Join { mut changes, .. }: Join) {
        if (1..=MAX_SPARE_CHANGES).contains(&changes.capacity()) {
            changes.clear();
            self.spare_changes.push(changes);
        }
    }

    /// Adds an edge from the block `from`, with the values that the locals have now.
    pub fn add_edge(&self, join: &mut Join, from: Id) {
        let changed = self.log[join.floor as usize..].iter().map(|&(variable, ..)| (variable, &self.states[variable]));
        let visible = changed.filter(|(_, state)| state.home_depth <= join.depth);
        visible.for_each(|(variable, state)| join.changes.push((variable, state.id)));
        join.edges.push((from, join.changes.len() as u32));
    }

    /// Decides which locals of `function` must be in memory, and where the others live.
    pub fn place_locals(&mut self, module: &Module, function: &Function) {
        for &variable in function.parameters.iter().chain(&function.locals) {
            let (&Variable { ty, ref decorations, .. }, usage) = (&module[variable], self.usages[variable]);
            let state = &mut self.states[variable];
            state.is_in_memory = usage.is_indexed
                || usage.is_crowded
                || !decorations.spirv.is_empty()
                || !ty.is_numeric() && needs_memory(&module.types, ty);
            state.home_depth = usage.home_depth.into();
        }
        if !module.spirv.is_empty() {
            visit_statements(&function.body, &mut |statement| self.keep_references_in_memory(module, &statement.kind));
        }
    }

    fn keep_references_in_memory(&mut self, module: &Module, statement: &StmtKind) {
        if let StmtKind::Intrinsic { intrinsic: Intrinsic::SpirvInstruction, .. } = statement {
            let places = arguments(module, statement).filter(|&(_, passing)| passing != Passing::Value);
            places.filter_map(|(place, _)| module.root_variable(place)).for_each(|root| self.keep_in_memory(root));
        }
    }
}

/// Whether a survey could change nothing, as in most small shaders: no local can be indexed, and none has a home
/// but the function's body.
pub(super) fn needs_no_survey(module: &Module, function: &Function) -> bool {
    let has_blocks =
        |kind: &StmtKind| matches!(kind, StmtKind::If { .. } | StmtKind::Loop { .. } | StmtKind::Switch { .. });
    !function.body.iter().any(|statement| has_blocks(&statement.kind))
        && function.parameters.iter().chain(&function.locals).all(|&local| module[local].ty.has_lanes())
}

/// Whether a local of this type cannot be a value.
fn needs_memory(types: &Types, ty: Type) -> bool {
    let is_too_large = || types.has_open_length(ty) || types.components(ty) > MAX_VALUE_COMPONENTS;
    // Mesa's drivers refuse an `OpCompositeInsert` into an array or struct that holds a cooperative matrix.
    types.has_object(ty) || ty.is_aggregate() && (is_too_large() || types.holds(ty, Type::is_cooperative))
}

/// A phi in a loop's header, with its variable and the value from before the loop.
pub(super) type Carried = (VarId, Id, Id);

impl Writer<'_> {
    /// The value of a variable that is not in memory.
    #[inline]
    pub(super) fn local_value(&mut self, variable: VarId) -> Id {
        self.value_or_undefined(variable, self.variables.get(variable))
    }

    #[inline]
    fn value_or_undefined(&mut self, variable: VarId, value: Id) -> Id {
        if value == Id::NONE { self.undefined(self.module[variable].ty) } else { self.code.resolve(value) }
    }

    fn phi(&mut self, variable: VarId, operands: &[Operand]) -> Id {
        let variable = &self.module[variable];
        let (ty, marks) = (self.ty(variable.ty), self.precision(variable.ty, variable.decorations.flags));
        let phi = self.code.value_in(Slot::Head, Op::Phi, ty, marks, operands);
        self.name_local(phi, variable.name);
        phi
    }

    /// Gives the locals their values in the block of `join`, which has just begun. The assignments on its edges must
    /// have been undone.
    pub(super) fn merge(&mut self, join: &Join) {
        let width = join.edges.len();
        let (mut variables, mut table) = (take(&mut self.variables.merged), take(&mut self.variables.table));
        let mut start = 0;
        for (column, &(_, end)) in join.edges.iter().enumerate() {
            let changes = &join.changes[start..end as usize];
            start = end as usize;
            for &(variable, value) in changes {
                let state = &mut self.variables.states[variable];
                if state.row == 0 {
                    variables.push(variable);
                    table.resize(table.len() + width, self.code.resolve(state.id));
                    state.row = variables.len() as u32;
                }
                table[(state.row as usize - 1) * width + column] = self.code.resolve(value);
            }
        }
        for (&variable, values) in variables.iter().zip(table.chunks(width.max(1))) {
            self.variables.states[variable].row = 0;
            let value = self.common_value(values).unwrap_or_else(|| {
                let mut operands = Operands::new();
                for (&value, &(from, _)) in values.iter().zip(&join.edges) {
                    operands.push(self.value_or_undefined(variable, value).into());
                    operands.push(from.into());
                }
                self.phi(variable, &operands)
            });
            self.variables.set(variable, value);
        }
        variables.clear();
        table.clear();
        (self.variables.merged, self.variables.table) = (variables, table);
    }

    /// The one value that will do on all edges. Where a variable is undefined any will, if it is available there.
    fn common_value(&self, values: &[Id]) -> Option<Id> {
        let first = values.iter().copied().find(|&value| value != Id::NONE).unwrap_or(Id::NONE);
        values.iter().all(|&value| value == first || value == Id::NONE && self.code.dominates(first)).then_some(first)
    }

    /// Starts a phi, in the header that has just begun, for each local that these blocks of a loop assign to.
    pub(super) fn open_phis(&mut self, blocks: [&[Stmt]; 2]) -> Vec<Carried> {
        let (module, Variables { states, depth, .. }) = (self.module, &mut self.variables);
        let mut carried = Vec::with_capacity(8);
        let mut carry = |variable: VarId| {
            let state = &mut states[variable];
            if !state.is_in_memory && state.home_depth <= *depth && state.row == 0 {
                state.row = 1;
                carried.push((variable, Id::NONE, Id::NONE));
            }
        };
        for block in blocks {
            visit_statements(block, &mut |statement| visit_written_variables(module, &statement.kind, &mut carry));
        }
        for &mut (variable, ref mut phi, ref mut before) in &mut carried {
            (*before, *phi) = (self.local_value(variable), self.phi(variable, &[]));
            self.variables.set(variable, *phi);
            self.variables.states[variable].row = 0;
        }
        carried
    }

    /// Completes the phis of a header with the values on the back edge, and drops those that never change.
    pub(super) fn close_phis(&mut self, carried: &[Carried], entry: Id, back: Id) {
        for &(variable, phi, before) in carried {
            let again = self.local_value(variable);
            // A constant must not take its place: the phi may have been used as an index, with no check of range.
            let unchanged = again == phi || again == self.code.resolve(before);
            if unchanged && self.code[self.code.resolve(before)].op != Op::Constant {
                self.code[phi].replacement = before;
            } else {
                self.code.set_operands(phi, operands![before, entry, again, back]);
            }
        }
    }
}
