//! Marks as `precise` all that a `precise` or `invariant` variable is computed from: a backward slice.
//!
//! The analysis is flow-insensitive, and takes every condition of a function to bear on all that the function
//! assigns. Both only mark too much.

use glsl_ir::edit::{arguments, visit_writes};
use glsl_ir::{
    Decorations, ExprId, ExprKind, Flags, FunctionId, Id, Module, Qualifiers, StmtKind, Type, VarId, visit_statements,
};
use smallvec::SmallVec;

/// Something that values flow into.
#[derive(Clone, Copy)]
enum Sink {
    Variable(VarId),
    Result(FunctionId),
    /// Whether and how often the statements of a function run.
    Control(FunctionId),
}

#[derive(Clone, Copy)]
enum Source {
    Tree(ExprId),
    Sink(Sink),
}

pub(crate) fn spread_precise(module: &mut Module) {
    let exact_structs = structs_with_exact_members(module);
    let has_exact_member = |ty: Type| {
        !exact_structs.is_empty()
            && module.types.without_arrays(ty).as_struct().is_some_and(|id| exact_structs[id.index()])
    };
    let variables =
        module.variables.iter().filter(|(_, each)| is_exact(&each.decorations) || has_exact_member(each.ty));
    let results = module.functions.iter().filter(|(_, function)| function.result_flags.contains(Flags::PRECISE));
    let seeds = variables.map(|(id, _)| Sink::Variable(id)).chain(results.map(|(id, _)| Sink::Result(id)));
    let mut pending: Vec<Source> = seeds.map(Source::Sink).collect();
    if pending.is_empty() {
        return;
    }
    let mut flows = Flows::new(module);
    while let Some(source) = pending.pop() {
        match source {
            Source::Sink(sink) => pending.extend(std::mem::take(flows.of(sink))), // Taken, so followed once.
            Source::Tree(expr) => {
                let kind = module[expr].kind;
                match kind {
                    ExprKind::Variable(variable) => pending.push(Source::Sink(Sink::Variable(variable))),
                    ExprKind::Operation(..) => module.exprs[expr].flags |= Flags::PRECISE,
                    _ => {}
                }
                module.visit_operands(&kind, |operand| pending.push(Source::Tree(operand)));
            }
        }
    }
}

fn is_exact(decorations: &Decorations) -> bool {
    decorations.flags.contains(Flags::PRECISE) || decorations.has(Qualifiers::INVARIANT)
}

/// For each struct, whether anything in it is exact. Empty if nothing is.
fn structs_with_exact_members(module: &Module) -> Vec<bool> {
    let types = &module.types;
    if !types.struct_ids().any(|id| types[id].members.iter().any(|member| is_exact(&member.decorations))) {
        return Vec::new();
    }
    let mut exact = Vec::new();
    for id in types.struct_ids() {
        let holds_exact =
            |ty| types.without_arrays(ty).as_struct().and_then(|inner| exact.get(inner.index())) == Some(&true);
        exact.push(types[id].members.iter().any(|member| is_exact(&member.decorations) || holds_exact(member.ty)));
    }
    exact
}

/// The sources of each sink.
struct Flows {
    sources: Vec<SmallVec<[Source; 2]>>,
    variables: usize,
}

impl Flows {
    fn new(module: &Module) -> Self {
        let variables = module.variables.len();
        let mut flows = Self { sources: vec![SmallVec::new(); variables + 2 * module.functions.len()], variables };
        for (id, function) in module.functions.iter() {
            flows.of(Sink::Result(id)).push(Source::Sink(Sink::Control(id)));
            visit_statements(&function.body, &mut |statement| flows.add(module, id, &statement.kind));
        }
        flows
    }

    fn of(&mut self, sink: Sink) -> &mut SmallVec<[Source; 2]> {
        &mut self.sources[match sink {
            Sink::Variable(variable) => variable.index(),
            Sink::Result(function) => self.variables + 2 * function.index(),
            Sink::Control(function) => self.variables + 2 * function.index() + 1,
        }]
    }

    fn add(&mut self, module: &Module, function: FunctionId, statement: &StmtKind) {
        match *statement {
            StmtKind::Assign { .. } | StmtKind::Intrinsic { .. } => visit_writes(module, statement, |write| {
                if let Some(variable) = write.variable {
                    self.add_statement(module, function, statement, Sink::Variable(variable));
                }
            }),
            StmtKind::Call { function: callee, .. } => self.add_call(module, function, statement, callee),
            StmtKind::Return(_) => self.add_statement(module, function, statement, Sink::Result(function)),
            _ => self.add_statement(module, function, statement, Sink::Control(function)),
        }
    }

    /// All that `statement` mentions, and whether it runs, flows into `sink`.
    fn add_statement(&mut self, module: &Module, function: FunctionId, statement: &StmtKind, sink: Sink) {
        self.of(sink).push(Source::Sink(Sink::Control(function)));
        module.visit_roots(statement, |root| self.of(sink).push(Source::Tree(root)));
    }

    /// Values flow through a call by its parameters and its result, each on its own.
    fn add_call(&mut self, module: &Module, caller: FunctionId, call: &StmtKind, callee: FunctionId) {
        self.of(Sink::Control(callee)).push(Source::Sink(Sink::Control(caller)));
        if let Some(result) = call.result() {
            self.of(Sink::Variable(result)).push(Source::Sink(Sink::Result(callee)));
        }
        for (&parameter, (argument, passing)) in module[callee].parameters.iter().zip(arguments(module, call)) {
            self.of(Sink::Variable(parameter)).push(Source::Tree(argument));
            if passing.writes()
                && let Some(local) = module.root_variable(argument)
            {
                self.of(Sink::Variable(local)).push(Source::Sink(Sink::Variable(parameter)));
            }
        }
    }
}
