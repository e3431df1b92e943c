//! Locals as SSA values (mem2reg), built in one pass over the structured control flow.
//!
//! Each local holds the id of its value. A branch logs what it overwrites, so that the changes on each edge into a
//! [`Join`] can be collected and undone, and those that differ become phis.

use glsl_ir::edit::{Passing, Usage, Usages, arguments, find_crowded_locals, survey, visit_written_variables};
use glsl_ir::{Function, Intrinsic, Module, SideTable, Stmt, StmtKind, Type, VarId, visit_statements};
use smallvec::SmallVec;
use spirv::Op;

use super::Writer;
use super::code::{Id, Slot};
use super::operand::Operands;

/// A larger local stays in memory, where a driver need not give each component a register.
const MAX_VALUE_COMPONENTS: u32 = 1024;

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

pub(super) struct Variables {
    states: SideTable<VarId, State>,
    usages: Usages,
    /// A variable, with the `id` and `logged_at` that it had before.
    log: Vec<(VarId, Id, u32)>,
    /// Where the log of the innermost branch starts.
    floor: u32,
    /// How many blocks of the IR enclose the current statement, the function's body aside.
    pub depth: u32,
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
    pub fn new(module: &Module) -> Self {
        let (states, usages) =
            (module.variables.side_table(State::default()), module.variables.side_table(Usage::default()));
        Self { states, usages, log: Vec::new(), floor: 0, depth: 0 }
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
    pub fn join(&self, label: Id) -> Join {
        Join { label, floor: self.log.len() as u32, depth: self.depth, edges: SmallVec::new(), changes: Vec::new() }
    }

    /// Adds an edge from the block `from`, with the values that the locals have now.
    pub fn add_edge(&self, join: &mut Join, from: Id) {
        let changed = self.log[join.floor as usize..].iter().map(|&(variable, ..)| (variable, &self.states[variable]));
        let visible = changed.filter(|(_, state)| state.home_depth <= join.depth);
        join.changes.extend(visible.map(|(variable, state)| (variable, state.id)));
        join.edges.push((from, join.changes.len() as u32));
    }

    /// Finds which locals of `function` must be in memory, and where the others live.
    pub fn survey(&mut self, module: &Module, function: &Function) {
        let branching = survey(module, &function.body, &mut self.usages, &mut ());
        find_crowded_locals(module, &function.body, branching, &mut self.usages);
        for &variable in function.parameters.iter().chain(&function.locals) {
            let (ty, types, usage) = (module[variable].ty, &module.types, self.usages[variable]);
            let is_too_large =
                ty.is_aggregate() && (types.has_open_length(ty) || types.components(ty) > MAX_VALUE_COMPONENTS);
            // Mesa's drivers refuse an `OpCompositeInsert` into an array or struct that holds a cooperative matrix.
            let holds_matrices = ty.is_aggregate() && types.holds(ty, Type::is_cooperative);
            let state = &mut self.states[variable];
            state.is_in_memory = is_too_large
                || holds_matrices
                || usage.is_indexed
                || usage.is_crowded
                || types.has_object(ty)
                || !module[variable].decorations.spirv.is_empty();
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

    fn phi(&mut self, variable: VarId, operands: &Operands) -> Id {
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
        let (mut variables, mut table) = (SmallVec::<[VarId; 8]>::new(), SmallVec::<[Id; 16]>::new());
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
                    operands.extend_from_slice(operands![self.value_or_undefined(variable, value), from]);
                }
                self.phi(variable, &operands)
            });
            self.variables.set(variable, value);
        }
    }

    /// The one value that will do on all edges. Where a variable is undefined any will, if it is available there.
    fn common_value(&self, values: &[Id]) -> Option<Id> {
        let first = values.iter().copied().find(|&value| value != Id::NONE).unwrap_or(Id::NONE);
        values.iter().all(|&value| value == first || value == Id::NONE && self.code.dominates(first)).then_some(first)
    }

    /// Starts a phi, in the header that has just begun, for each local that these blocks of a loop assign to.
    pub(super) fn open_phis(&mut self, blocks: [&[Stmt]; 2]) -> Vec<Carried> {
        let (module, mut carried) = (self.module, Vec::new());
        let mut carry = |variable: VarId| {
            let state = self.variables.states[variable];
            if !state.is_in_memory && state.home_depth <= self.variables.depth && state.row == 0 {
                let (before, phi) = (self.local_value(variable), self.phi(variable, &Operands::new()));
                carried.push((variable, phi, before));
                self.variables.set(variable, phi);
                self.variables.states[variable].row = 1;
            }
        };
        for block in blocks {
            visit_statements(block, &mut |statement| visit_written_variables(module, &statement.kind, &mut carry));
        }
        carried.iter().for_each(|&(variable, ..)| self.variables.states[variable].row = 0);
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
