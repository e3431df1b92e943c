//! Where each local is declared: at the first statement that names it, in the narrowest block around all that do.
//!
//! A GLSL local starts afresh in each round of a loop, while one of the IR keeps its value. So one that may be read
//! before it is assigned is declared outside every loop. A definite-assignment analysis finds those.

use std::ptr;

use glsl_ir::{ExprId, ExprKind, Function, Module, SideTable, Stmt, StmtKind, Storage, VarId, WriteMask};
use hashbrown::HashMap;
use smallvec::SmallVec;

use super::loops::Shape;
use super::trees::{as_variable, whole_assignment};

/// The locals that are declared at one statement.
#[derive(Default)]
pub(super) struct Declarations {
    /// Those that need a line of their own before it.
    pub before: SmallVec<[VarId; 2]>,
    /// The one that the statement itself declares, by assigning it.
    pub initialized: Option<VarId>,
    /// Whether that one is the counter of the `for` that follows, and is not named after it.
    pub starts_loop: bool,
}

/// The declarations of one function, by the address of their statement.
pub(super) type Scopes = HashMap<*const Stmt, Declarations>;

/// A statement. They are numbered in the order of the text.
struct Node<'a> {
    statement: &'a Stmt,
    parent: Option<usize>,
    /// The outermost loop around it.
    outermost_loop: Option<usize>,
    /// The number of the first statement after it and all that is inside it.
    end: usize,
    /// How many blocks are around its own.
    depth: usize,
}

/// What is known of a local that has been named.
#[derive(Clone, Copy)]
struct Usage {
    /// The statement to declare it at.
    anchor: usize,
    /// The last statement that names it.
    last: usize,
    may_be_read_unassigned: bool,
}

const ALL_LANES: u8 = 0b1111;

/// Finds the scopes of functions, one after the other.
pub(super) struct ScopeFinder<'a> {
    module: &'a Module,
    nodes: Vec<Node<'a>>,
    /// The number of the first statement of each open block.
    open_blocks: Vec<usize>,
    usages: SideTable<VarId, Option<Usage>>,
    named: Vec<VarId>,
    /// The lanes of each local that are assigned on every path to here.
    assigned: SideTable<VarId, u8>,
    /// Each change to `assigned`, with the lanes from before it.
    trail: Vec<(VarId, u8)>,
}

impl<'a> ScopeFinder<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self {
            module,
            nodes: Vec::new(),
            open_blocks: Vec::new(),
            usages: module.variables.side_table(None),
            named: Vec::new(),
            assigned: module.variables.side_table(0),
            trail: Vec::new(),
        }
    }

    pub fn find(&mut self, function: &'a Function) -> Scopes {
        self.nodes.clear();
        let first_local = self.named.len();
        self.block(&function.body, None);
        let mut scopes = Scopes::new();
        for &variable in &self.named[first_local..] {
            let usage = self.usages[variable].expect("a local that is named has a usage");
            let outside = self.nodes[usage.anchor].outermost_loop.filter(|_| usage.may_be_read_unassigned);
            let statement = self.nodes[outside.unwrap_or(usage.anchor)].statement;
            let declarations = scopes.entry(ptr::from_ref(statement)).or_default();
            if self.initializes(statement, variable) {
                declarations.initialized = Some(variable);
                declarations.starts_loop = self.is_counter(variable, usage);
            } else {
                declarations.before.push(variable);
            }
        }
        scopes
    }

    /// The locals that the functions name.
    pub fn into_locals(self) -> Vec<VarId> {
        self.named
    }

    fn initializes(&self, statement: &Stmt, variable: VarId) -> bool {
        let assigned = whole_assignment(self.module, statement).map(|(target, _)| target).or(statement.kind.result());
        assigned == Some(variable) && self.usages[variable].is_some_and(|usage| !usage.may_be_read_unassigned)
    }

    fn is_counter(&self, variable: VarId, Usage { anchor, last, .. }: Usage) -> bool {
        let start = &self.nodes[anchor];
        self.nodes.get(anchor + 1).is_some_and(|next| {
            let StmtKind::Loop { continuing, .. } = &next.statement.kind else { return false };
            let stepped = continuing.first().and_then(|step| whole_assignment(self.module, step));
            let is_within = (anchor + 1..next.end).contains(&last);
            is_within
                && start.statement.kind.result().is_none()
                && stepped.is_some_and(|(counter, _)| counter == variable)
        })
    }

    /// Tells whether control can reach the block's end.
    fn block(&mut self, block: &'a [Stmt], parent: Option<usize>) -> bool {
        let outermost_loop = parent.and_then(|at| {
            let Node { outermost_loop, statement, .. } = self.nodes[at];
            outermost_loop.or(matches!(statement.kind, StmtKind::Loop { .. }).then_some(at))
        });
        let depth = self.open_blocks.len();
        self.open_blocks.push(self.nodes.len());
        for statement in block {
            let at = self.nodes.len();
            self.nodes.push(Node { statement, parent, outermost_loop, end: at, depth });
            self.statement(statement, at);
            self.nodes[at].end = self.nodes.len();
        }
        self.open_blocks.pop();
        !block.last().is_some_and(|last| last.kind.is_jump())
    }

    fn statement(&mut self, statement: &'a Stmt, at: usize) {
        let module = self.module;
        match &statement.kind {
            &StmtKind::Assign { target, mask, value } => self.assignment(target, mask, value, at),
            StmtKind::If { condition, then, otherwise, .. } => {
                self.read(*condition, at);
                self.branches(then, otherwise, at);
            }
            StmtKind::Loop { body, continuing, break_if, .. } => {
                self.repetition(Shape::of(module, body, continuing, *break_if), at);
            }
            StmtKind::Switch { selector, cases, .. } => {
                self.read(*selector, at);
                for case in cases {
                    self.optional_block(&case.body, at);
                }
            }
            StmtKind::Call { function, arguments, .. } => {
                let pairs = || module[*function].parameters.iter().zip(&module[*arguments]);
                let is_out = |parameter: VarId| module[parameter].storage == Storage::OutParameter;
                pairs().filter(|(each, _)| !is_out(**each)).for_each(|(_, &argument)| self.read(argument, at));
                let results = pairs().filter(|(each, _)| is_out(**each));
                results.filter_map(|(_, &each)| as_variable(module, each)).for_each(|each| self.write(each, None, at));
            }
            other => module.visit_roots(other, |root| self.read(root, at)),
        }
        if let Some(result) = statement.kind.result() {
            self.write(result, None, at);
        }
    }

    fn assignment(&mut self, target: ExprId, mask: Option<WriteMask>, value: ExprId, at: usize) {
        self.read(value, at);
        match as_variable(self.module, target) {
            Some(variable) => self.write(variable, mask, at),
            // The rest of the variable lives on, as if it were read and written back.
            None => self.read(target, at),
        }
    }

    fn branches(&mut self, then: &'a [Stmt], otherwise: &'a [Stmt], at: usize) {
        match (self.optional_block(then, at), self.optional_block(otherwise, at)) {
            (Some(first), Some(second)) => {
                for (variable, lanes) in first {
                    if let Ok(found) = second.binary_search_by_key(&variable, |&(each, _)| each) {
                        self.assign(variable, lanes & second[found].1);
                    }
                }
            }
            (Some(only), None) | (None, Some(only)) => {
                for (variable, lanes) in only {
                    self.assign(variable, lanes);
                }
            }
            (None, None) => {}
        }
    }

    /// A loop's header belongs to the block around the loop. A `continue` may skip any of the body's assignments.
    fn repetition(&mut self, shape: Shape<'a>, at: usize) {
        let mark = self.trail.len();
        shape.condition.into_iter().for_each(|condition| self.read(condition, at));
        if let Some(&Stmt { kind: StmtKind::Assign { target, mask, value }, .. }) = shape.step {
            self.assignment(target, mask, value, at);
        }
        self.undo(mark);
        self.optional_block(shape.body, at);
    }

    /// Walks a block that may not run. Gives what it assigns, in order, unless control cannot reach its end.
    fn optional_block(&mut self, block: &'a [Stmt], at: usize) -> Option<Vec<(VarId, u8)>> {
        let mark = self.trail.len();
        let falls_through = self.block(block, Some(at));
        let mut assigned: Vec<_> = self.trail[mark..].iter().map(|&(each, _)| (each, self.assigned[each])).collect();
        assigned.sort_unstable();
        self.undo(mark);
        falls_through.then_some(assigned)
    }

    fn undo(&mut self, mark: usize) {
        self.trail.drain(mark..).rev().for_each(|(variable, lanes)| self.assigned[variable] = lanes);
    }

    fn assign(&mut self, variable: VarId, lanes: u8) {
        let before = self.assigned[variable];
        if before | lanes != before {
            self.trail.push((variable, before));
            self.assigned[variable] |= lanes;
        }
    }

    fn write(&mut self, variable: VarId, mask: Option<WriteMask>, at: usize) {
        // The lanes that a short vector does not have count as assigned.
        let absent_lanes = (ALL_LANES << self.module[variable].ty.rows()) & ALL_LANES;
        self.mention(variable, at);
        self.assign(variable, mask.map_or(ALL_LANES, |mask| mask.0 | absent_lanes));
    }

    fn read(&mut self, root: ExprId, at: usize) {
        let module = self.module;
        module.visit_tree(root, &mut |node| {
            if let ExprKind::Variable(variable) = module[node].kind {
                self.mention(variable, at);
                if let Some(usage) = &mut self.usages[variable] {
                    usage.may_be_read_unassigned |= self.assigned[variable] != ALL_LANES;
                }
            }
        });
    }

    /// Moves the anchor of a local out to the narrowest block that holds statement `at` too.
    fn mention(&mut self, variable: VarId, at: usize) {
        if self.module[variable].storage != Storage::Local {
            return;
        }
        let usage = self.usages[variable].get_or_insert_with(|| {
            self.named.push(variable);
            Usage { anchor: at, last: at, may_be_read_unassigned: false }
        });
        usage.last = at;
        let is_open = |at: usize| self.open_blocks.get(self.nodes[at].depth).is_some_and(|&first| first <= at);
        while let Some(parent) = self.nodes[usage.anchor].parent.filter(|_| !is_open(usage.anchor)) {
            usage.anchor = parent;
        }
    }
}
