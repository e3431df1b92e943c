//! Step 4: live values and steps go back into trees, and out of SSA form.
//!
//! A value that is used once is written where it is used. One that is used more often, or must be computed earlier,
//! gets a temporary that is assigned once. A phi gets a variable that is assigned on each of its edges.

mod coalesce;
mod copies;
mod debug;
mod gather;
mod narrow;
mod pressure;
mod schedule;
mod values;
mod vectorize;

use glsl_ir::edit::renumber_calls;
use glsl_ir::{
    Block, Case, ExprId, ExprKind, Function, FunctionId, Hint, Id, Module, Op, SideTable, Span, Special, Stmt,
    StmtKind, Storage, Type, VarId,
};
use schedule::Schedule;
use smallvec::SmallVec;

use crate::Options;
use crate::graph::{Action, Graph, RegionId, ValueId};
use crate::mark::{Demand, Live};

/// The functions and globals that the optimized code mentions.
pub(crate) struct Survivors {
    /// In the order of their new ids.
    functions: Vec<FunctionId>,
    new_ids: SideTable<FunctionId, Option<FunctionId>>,
    /// The globals and the parameters.
    variables: SideTable<VarId, bool>,
    /// For each function, whether some caller reads its result.
    read_results: SideTable<FunctionId, bool>,
    /// Whether code may have been dropped after it was noted here.
    has_dropped_code: bool,
}

impl Survivors {
    /// Starts with the entry point, or with all functions if there is none.
    pub fn new(module: &Module) -> Self {
        let (new_ids, variables) = (module.functions.side_table(None), module.variables.side_table(false));
        let read_results = module.functions.side_table(false);
        let mut survivors = Self { functions: Vec::new(), new_ids, variables, read_results, has_dropped_code: false };
        for id in module.functions.ids().filter(|&id| module.entry.is_none_or(|entry| entry == id)) {
            survivors.keep_function(id);
        }
        survivors
    }

    /// Gives its new id.
    pub fn keep_function(&mut self, id: FunctionId) -> FunctionId {
        *self.new_ids[id].get_or_insert_with(|| {
            self.functions.push(id);
            FunctionId::from_index(self.functions.len() - 1)
        })
    }

    /// The old id of the function whose new one is `index`.
    pub fn function_at(&self, index: usize) -> Option<FunctionId> {
        self.functions.get(index).copied()
    }

    pub fn has_variable(&self, id: VarId) -> bool {
        self.variables[id]
    }

    /// Whether each parameter and each result is sure to be needed, so that no walk has to look for dead ones. `module`
    /// still has its old functions.
    pub fn need_their_signatures(&self, module: &Module) -> bool {
        let is_needed = |&id: &VarId| self.variables[id] && module[id].storage != Storage::OutParameter;
        let is_whole = |&id: &FunctionId| {
            (self.read_results[id] || module[id].result == Type::VOID) && module[id].parameters.iter().all(is_needed)
        };
        !self.has_dropped_code && self.functions.iter().all(is_whole)
    }
}

/// What grafting fills. Its memory serves one function after another.
#[derive(Default)]
pub(crate) struct Tables {
    schedule: Schedule,
    exprs: SideTable<ValueId, Option<ExprId>>,
    statements: Vec<Stmt>,
    locals: Vec<VarId>,
    in_memory: Vec<VarId>,
}

impl Tables {
    /// The optimized form of function `id`.
    pub fn graft(
        &mut self,
        module: &mut Module,
        id: FunctionId,
        graph: &mut Graph,
        live: &mut Live,
        survivors: &mut Survivors,
        options: &Options,
    ) -> Function {
        let Self { schedule, exprs, statements, locals, in_memory } = self;
        let first_vectorized = graph.values.next_id();
        vectorize::vectorize(graph, live, &mut module.constants, options);
        schedule.find(graph, live, first_vectorized, module, options);
        module.exprs.reserve(live.order.len());
        graph.refill(exprs, None);
        let (first_expr, demand) = (module.exprs.next_id(), &live.demand);
        let mut grafter = Grafter {
            module,
            function: id,
            graph,
            demand,
            schedule,
            survivors,
            exprs,
            statements,
            locals,
            in_memory,
            has_calls: false,
        };
        let (mut body, has_calls) = (grafter.region(Graph::ROOT), grafter.has_calls);
        if options.free_operands {
            coalesce::coalesce(module, &mut body, locals, in_memory, first_expr, options);
            survivors.has_dropped_code = true;
        }
        in_memory.clear();
        // This comes last: until all are grafted, `module` has its functions under their old ids.
        if has_calls {
            renumber_calls(module, &mut body, &mut |callee| survivors.keep_function(callee));
        }
        let old = &module[id];
        Function { parameters: old.parameters.clone(), locals: locals.split_off(0), body, ..*old }
    }
}

struct Grafter<'a> {
    module: &'a mut Module,
    function: FunctionId,
    graph: &'a Graph,
    demand: &'a Demand,
    schedule: &'a Schedule,
    survivors: &'a mut Survivors,
    /// The expression that stands for each value so far.
    exprs: &'a mut SideTable<ValueId, Option<ExprId>>,
    /// Those of the unfinished blocks, the innermost last. So each block is allocated once, at its size.
    statements: &'a mut Vec<Stmt>,
    locals: &'a mut Vec<VarId>,
    /// Those of `locals` that are loaded and stored, in whole or in part, or that have memory qualifiers.
    in_memory: &'a mut Vec<VarId>,
    has_calls: bool,
}

impl Grafter<'_> {
    fn region(&mut self, region: RegionId) -> Block {
        let start = self.statements.len();
        self.steps(region);
        self.statements.split_off(start)
    }

    fn steps(&mut self, region: RegionId) {
        if !self.graph[region].is_live {
            return;
        }
        for (contents, &first) in self.graph[region].steps.iter().zip(self.schedule.firsts_from(region)) {
            self.compute_values(first, contents.span);
            if contents.is_live {
                self.step(&contents.action, contents.span);
            }
        }
    }

    fn step(&mut self, action: &Action, span: Span) {
        match action {
            Action::If { condition, then, otherwise, hint } => {
                let (then, otherwise) = (self.region(*then), otherwise.map_or_else(Block::new, |id| self.region(id)));
                self.push_if(*condition, [then, otherwise], *hint, span);
            }
            Action::Loop { scope, body, continuing, break_if, hints, .. } => {
                let start = self.statements.len();
                self.compute_values(self.schedule.firsts_from(*scope)[0], span);
                self.steps(*body);
                let body = self.statements.split_off(start);
                let continuing = continuing.map_or_else(Block::new, |id| self.region(id));
                let break_if = break_if.map(|value| self.expr(value));
                self.push(StmtKind::Loop { body, continuing, break_if, hints: *hints }, span);
            }
            Action::Switch { selector, cases, hint, .. } => {
                let cases = cases.iter().map(|case| Case {
                    labels: case.labels.clone(),
                    is_default: case.is_default,
                    body: self.region(case.region),
                });
                let (cases, selector) = (cases.collect(), self.expr(*selector));
                self.push(StmtKind::Switch { selector, cases, hint: *hint }, span);
            }
            Action::Nothing => {}
            Action::Copies(pairs) if pairs.is_empty() => {}
            _ => self.simple_step(action, span),
        }
    }

    #[inline]
    fn push(&mut self, statement: StmtKind, span: Span) {
        self.statements.push(statement.at(span));
    }

    #[inline(never)]
    fn simple_step(&mut self, action: &Action, span: Span) {
        let kind = match action {
            Action::Copies(copies) => return self.copies(copies, span),
            Action::Store { place, mask, value } => {
                StmtKind::Assign { target: self.expr(*place), mask: *mask, value: self.expr(*value) }
            }
            &Action::Call { function, ref arguments, result } => {
                self.has_calls = true;
                self.survivors.read_results[function] |= result.is_some_and(|it| self.schedule[it].uses > 0);
                StmtKind::Call { function, arguments: self.list(arguments), result: self.result_variable(result) }
            }
            &Action::Intrinsic { intrinsic, ref arguments, result } => {
                self.has_calls |=
                    arguments.iter().any(|&argument| self.graph[argument].ty.is_special(Special::Function));
                StmtKind::Intrinsic { intrinsic, arguments: self.list(arguments), result: self.result_variable(result) }
            }
            Action::Break => StmtKind::Break,
            Action::Continue => StmtKind::Continue,
            Action::Return(value) => StmtKind::Return(value.map(|value| self.expr(value))),
            Action::Discard => StmtKind::Discard,

            Action::Nothing | Action::Observe(_) => return,
            Action::If { .. } | Action::Loop { .. } | Action::Switch { .. } => unreachable!("`step` grafts regions"),
        };
        self.push(kind, span);
    }

    #[inline(never)]
    fn push_if(&mut self, condition: ValueId, sides: [Block; 2], hint: Option<Hint>, span: Span) {
        let [then, otherwise] = sides;
        let mut statement = StmtKind::If { condition: self.expr(condition), then, otherwise, hint };
        if tidy_if(self.module, &mut statement) {
            self.push(statement, span);
        } else {
            self.survivors.has_dropped_code = true;
        }
    }

    fn list(&mut self, values: &[ValueId]) -> glsl_ir::ExprList {
        let mut exprs = SmallVec::<[ExprId; 8]>::new();
        values.iter().for_each(|&value| exprs.push(self.expr(value)));
        self.module.add_list(&exprs)
    }
}

/// Turns round an `if` whose first side is empty, and says whether it does anything.
fn tidy_if(module: &mut Module, statement: &mut StmtKind) -> bool {
    let StmtKind::If { condition, then, otherwise, .. } = statement else { unreachable!("it is an `if`") };
    if then.is_empty() {
        std::mem::swap(then, otherwise);
        *condition = match module[*condition].kind {
            ExprKind::Operation(Op::Not, operands) => operands[0],
            _ => module.operation(Op::Not, &[*condition]),
        };
    }
    !then.is_empty()
}
