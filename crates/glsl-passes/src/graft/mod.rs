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
    Block, Case, ExprId, ExprKind, Function, FunctionId, Hint, Id, Module, Op, SideTable, Span, Special, StmtKind,
    VarId,
};
use schedule::Schedule;
use smallvec::SmallVec;

use crate::Options;
use crate::graph::{Action, Graph, RegionId, Site, ValueId};
use crate::mark::{Demand, Live};

/// The functions and globals that the optimized code mentions.
pub(crate) struct Survivors {
    /// In the order of their new ids.
    functions: Vec<FunctionId>,
    new_ids: SideTable<FunctionId, Option<FunctionId>>,
    variables: SideTable<VarId, bool>,
}

impl Survivors {
    /// Starts with the entry point, or with all functions if there is none.
    pub fn new(module: &Module) -> Self {
        let (new_ids, variables) = (module.functions.side_table(None), module.variables.side_table(false));
        let mut survivors = Self { functions: Vec::new(), new_ids, variables };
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
}

/// The optimized form of function `id`.
pub(crate) fn graft(
    module: &mut Module,
    id: FunctionId,
    mut graph: Graph,
    Live { mut demand, order }: Live,
    survivors: &mut Survivors,
    options: &Options,
) -> Function {
    let first_vectorized = graph.values.next_id();
    let order = vectorize::vectorize(&mut graph, &mut demand, order, &mut module.constants, options);
    let (graph, demand) = (&graph, &demand);
    // A target with variables has a compiler of its own behind it, or a reader.
    let is_eager = if options.free_operands {
        graph.values.side_table(false)
    } else {
        pressure::find_eager(graph, demand, &order, first_vectorized)
    };
    let schedule = Schedule::new(graph, demand, &order, is_eager, module, options);
    module.exprs.reserve(graph.values.len());
    let (exprs, first_expr) = (graph.values.side_table(None), module.exprs.next_id());
    let mut grafter = Grafter {
        module,
        function: id,
        graph,
        demand,
        schedule: &schedule,
        survivors,
        exprs,
        locals: Vec::new(),
        in_memory: Vec::new(),
        has_calls: false,
    };
    let mut body = grafter.region(Graph::ROOT);
    let Grafter { mut locals, in_memory, has_calls, .. } = grafter;
    if options.free_operands {
        coalesce::coalesce(module, &mut body, &mut locals, &in_memory, first_expr, options);
    }
    // This comes last: until all are grafted, `module` has its functions under their old ids.
    if has_calls {
        renumber_calls(module, &mut body, &mut |callee| survivors.keep_function(callee));
    }
    let old = &module[id];
    Function { parameters: old.parameters.clone(), locals, body, ..*old }
}

struct Grafter<'a> {
    module: &'a mut Module,
    function: FunctionId,
    graph: &'a Graph,
    demand: &'a Demand,
    schedule: &'a Schedule,
    survivors: &'a mut Survivors,
    /// The expression that stands for each value so far.
    exprs: SideTable<ValueId, Option<ExprId>>,
    locals: Vec<VarId>,
    /// Those of `locals` that are loaded and stored, in whole or in part, or that have memory qualifiers.
    in_memory: Vec<VarId>,
    has_calls: bool,
}

impl Grafter<'_> {
    fn region(&mut self, region: RegionId) -> Block {
        let mut block = Block::new();
        if !self.graph[region].is_live {
            return block;
        }
        for (step, contents) in (0..).zip(&self.graph[region].steps) {
            self.compute_values(Site { region, step }, contents.span, &mut block);
            if contents.is_live {
                self.step(&contents.action, contents.span, &mut block);
            }
        }
        block
    }

    fn step(&mut self, action: &Action, span: Span, block: &mut Block) {
        match action {
            Action::If { condition, then, otherwise, hint } => {
                let (then, otherwise) = (self.region(*then), otherwise.map_or_else(Block::new, |id| self.region(id)));
                self.push_if(*condition, [then, otherwise], *hint, span, block);
            }
            Action::Loop { scope, body, continuing, break_if, hints, .. } => {
                let mut start = Block::new();
                self.compute_values(Site { region: *scope, step: 0 }, span, &mut start);
                start.append(&mut self.region(*body));
                let continuing = continuing.map_or_else(Block::new, |id| self.region(id));
                let break_if = break_if.map(|value| self.expr(value));
                block.push(StmtKind::Loop { body: start, continuing, break_if, hints: *hints }.at(span));
            }
            Action::Switch { selector, cases, hint, .. } => {
                let cases = cases.iter().map(|case| Case {
                    labels: case.labels.clone(),
                    is_default: case.is_default,
                    body: self.region(case.region),
                });
                let cases = cases.collect();
                block.push(StmtKind::Switch { selector: self.expr(*selector), cases, hint: *hint }.at(span));
            }
            _ => self.simple_step(action, span, block),
        }
    }

    #[inline(never)]
    fn simple_step(&mut self, action: &Action, span: Span, block: &mut Block) {
        let kind = match action {
            Action::Copies(copies) => return self.copies(copies, span, block),
            Action::Store { place, mask, value } => {
                StmtKind::Assign { target: self.expr(*place), mask: *mask, value: self.expr(*value) }
            }
            &Action::Call { function, ref arguments, result } => {
                self.has_calls = true;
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
        block.push(kind.at(span));
    }

    #[inline(never)]
    fn push_if(&mut self, condition: ValueId, sides: [Block; 2], hint: Option<Hint>, span: Span, block: &mut Block) {
        let [then, otherwise] = sides;
        let mut statement = StmtKind::If { condition: self.expr(condition), then, otherwise, hint };
        if tidy_if(self.module, &mut statement) {
            block.push(statement.at(span));
        }
    }

    fn list(&mut self, values: &[ValueId]) -> glsl_ir::ExprList {
        let exprs: SmallVec<[ExprId; 8]> = values.iter().map(|&value| self.expr(value)).collect();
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
