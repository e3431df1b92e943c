//! Marks as `precise` all that a `precise` variable is computed from, and likewise for `invariant`: a backward slice.
//!
//! The analysis is flow-insensitive, and takes every condition of a function to bear on all that the function
//! assigns. Both only mark too much.

use glsl_ir::edit::{Access, Extent, arguments, visit_accesses, visit_writes};
use glsl_ir::{
    BuiltIn, Decorations, ExprId, ExprKind, Flags, FunctionId, Id, Member, Module, Qualifiers, SideTable, Stage,
    StmtKind, Storage, Type, TypeKind, VarId, Variable, visit_statements,
};
use smallvec::SmallVec;

/// Something that values flow into.
#[derive(Clone, Copy)]
enum Sink {
    Variable(VarId),
    Result(FunctionId),
    /// Whether and how often the statements of a function run.
    Control(FunctionId),
    /// All memory behind references.
    Referenced,
    /// The members that have the qualifier, wherever they are.
    MarkedMembers,
}

#[derive(Clone, Copy)]
enum Source {
    Tree(ExprId),
    /// The place that an assignment writes, and does not read.
    Target(ExprId),
    Sink(Sink),
}

/// Marks the operations that feed what is `precise` or `invariant`, for the optimizer and the writers.
pub fn spread_precise(module: &mut Module) {
    if says_precise_or_invariant(module) {
        spread(module, Flags::PRECISE);
        spread(module, Flags::INVARIANT);
    }
}

/// Most shaders do not, and this is the quick way to tell.
fn says_precise_or_invariant(module: &Module) -> bool {
    let says = |it: &Decorations| it.flags.contains(Flags::PRECISE) || it.has(Qualifiers::INVARIANT);
    module.variables.iter().any(|(_, variable)| says(&variable.decorations))
        || module.types.struct_ids().any(|id| module.types[id].members.iter().any(|member| says(&member.decorations)))
        || module.functions.iter().any(|(_, function)| function.result_flags.intersects(Flags::EXACT))
}

/// Sets the flag `mark` on each operation that feeds something with the qualifier of that name.
fn spread(module: &mut Module, mark: Flags) {
    let is_on: Seed = if mark == Flags::INVARIANT {
        |decorations| decorations.has(Qualifiers::INVARIANT)
    } else {
        |decorations| decorations.flags.contains(Flags::PRECISE)
    };
    let results = module.functions.iter().filter(|(_, function)| function.result_flags.contains(mark));
    for source in slice(module, is_on, results.map(|(id, _)| Sink::Result(id))) {
        if mark == Flags::INVARIANT {
            hold_in_full(module, source);
        }
        if let Source::Tree(expr) = source
            && let ExprKind::Operation(..) = module[expr].kind
        {
            module.exprs[expr].flags |= mark;
        }
    }
}

/// For each expression, whether `gl_Position` may depend on it.
pub fn position_slice(module: &Module) -> SideTable<ExprId, bool> {
    // All that a control shader hands on is for computing positions.
    let is_for_positions = |&id: &VarId| module.stage == Stage::TessControl && module[id].storage == Storage::Output;
    let handed_on = module.globals.iter().copied().filter(is_for_positions).map(Sink::Variable);
    let mut feeds = module.exprs.side_table(false);
    for source in slice(module, |decorations| decorations.built_in == Some(BuiltIn::Position), handed_on) {
        if let Source::Tree(expr) = source {
            feeds[expr] = true;
        }
    }
    feeds
}

/// Tells the variables and members that a slice starts from.
type Seed = fn(&Decorations) -> bool;

/// All that flows into those, and into `others`.
fn slice(module: &Module, is_on: Seed, others: impl Iterator<Item = Sink>) -> Vec<Source> {
    let marked = Marked::new(module, is_on);
    let is_seed = |variable: &Variable| {
        // A block's members are found store by store, so that one of them does not mark the others.
        marked.is_on(&variable.decorations)
            || module.types.block(variable.ty).is_none() && marked.is_inside(module, variable.ty)
    };
    let variables = module.variables.iter().filter(|(_, variable)| is_seed(variable));
    let seeds = variables.map(|(id, _)| Sink::Variable(id)).chain(others);
    let members = (!marked.structs.is_empty()).then_some(Sink::MarkedMembers);
    let is_marked_reference = |(_, variable): (_, &Variable)| {
        marked.is_on(&variable.decorations)
            && matches!(module.types.without_arrays(variable.ty).kind(), TypeKind::Reference(_))
    };
    let referenced = module.variables.iter().any(is_marked_reference).then_some(Sink::Referenced);
    let mut pending: Vec<Source> = seeds.chain(members).chain(referenced).map(Source::Sink).collect();
    if pending.is_empty() {
        return pending;
    }
    let (mut flows, mut found) = (Flows::new(module, marked), Vec::new());
    while let Some(source) = pending.pop() {
        found.push(source);
        match source {
            Source::Sink(sink) => pending.extend(std::mem::take(flows.of(sink))), // Taken, so followed once.
            Source::Target(_) => {}
            Source::Tree(expr) => {
                let kind = module[expr].kind;
                match kind {
                    ExprKind::Variable(variable) => pending.push(Source::Sink(Sink::Variable(variable))),
                    ExprKind::Deref(_) => pending.push(Source::Sink(Sink::Referenced)),
                    _ => {}
                }
                module.visit_operands(&kind, |operand| pending.push(Source::Tree(operand)));
            }
        }
    }
    found
}

/// Takes a relaxed precision from what only holds a value. A parameter may round its argument where the call stays, and
/// does not where it is inlined; so only the operations are left to round.
fn hold_in_full(module: &mut Module, source: Source) {
    let flags = match source {
        Source::Sink(Sink::Variable(id)) if module[id].storage.is_local() || module[id].storage == Storage::Private => {
            &mut module.variables[id].decorations.flags
        }
        Source::Sink(Sink::Result(function)) => &mut module.functions[function].result_flags,
        Source::Tree(expr) if matches!(module[expr].kind, ExprKind::Construct(_)) => &mut module.exprs[expr].flags,
        Source::Target(place) => &mut module.exprs[place].flags,
        _ => return,
    };
    *flags -= Flags::LOWP | Flags::MEDIUMP;
}

/// Which members have the qualifier.
struct Marked {
    seed: Seed,
    /// For each struct, whether anything in it has. Empty if nothing has.
    structs: Vec<bool>,
}

impl Marked {
    fn new(module: &Module, seed: Seed) -> Self {
        let (types, mut marked) = (&module.types, Self { seed, structs: Vec::new() });
        if types.struct_ids().any(|id| types[id].members.iter().any(|member| marked.is_on(&member.decorations))) {
            for id in types.struct_ids() {
                let holds = |member: &Member| marked.is_on(&member.decorations) || marked.is_inside(module, member.ty);
                marked.structs.push(types[id].members.iter().any(holds));
            }
        }
        marked
    }

    fn is_on(&self, decorations: &Decorations) -> bool {
        (self.seed)(decorations)
    }

    fn is_inside(&self, module: &Module, ty: Type) -> bool {
        !self.structs.is_empty()
            && module.types.without_arrays(ty).as_struct().and_then(|id| self.structs.get(id.index())) == Some(&true)
    }

    /// Whether `place` holds such a member, or is a part of one.
    fn overlaps(&self, module: &Module, mut place: ExprId) -> bool {
        let mut overlaps = self.is_inside(module, module.ty(place));
        while let ExprKind::Member(base, _) | ExprKind::Element(base, _) = module[place].kind {
            if let ExprKind::Member(_, index) = module[place].kind {
                overlaps |= self.is_on(&module.types.members(module.ty(base))[index as usize].decorations);
            }
            place = base;
        }
        overlaps
    }
}

/// The sources of each sink.
struct Flows {
    sources: Vec<SmallVec<[Source; 2]>>,
    variables: usize,
    marked: Marked,
}

impl Flows {
    fn new(module: &Module, marked: Marked) -> Self {
        let variables = module.variables.len();
        let mut flows =
            Self { sources: vec![SmallVec::new(); 2 + variables + 2 * module.functions.len()], variables, marked };
        for (id, function) in module.functions.iter() {
            flows.of(Sink::Result(id)).push(Source::Sink(Sink::Control(id)));
            visit_statements(&function.body, &mut |statement| flows.add(module, id, &statement.kind));
        }
        flows
    }

    fn of(&mut self, sink: Sink) -> &mut SmallVec<[Source; 2]> {
        &mut self.sources[match sink {
            Sink::Referenced => 0,
            Sink::MarkedMembers => 1,
            Sink::Variable(variable) => 2 + variable.index(),
            Sink::Result(function) => 2 + self.variables + 2 * function.index(),
            Sink::Control(function) => 2 + self.variables + 2 * function.index() + 1,
        }]
    }

    fn add(&mut self, module: &Module, function: FunctionId, statement: &StmtKind) {
        match *statement {
            StmtKind::Assign { .. } | StmtKind::Intrinsic { .. } => visit_writes(module, statement, |write| {
                self.add_statement(
                    module,
                    function,
                    statement,
                    write.variable.map_or(Sink::Referenced, Sink::Variable),
                );
                if matches!(write.extent, Extent::Part(place) if self.marked.overlaps(module, place)) {
                    self.add_statement(module, function, statement, Sink::MarkedMembers);
                }
            }),
            StmtKind::Call { function: callee, .. } => self.add_call(module, function, statement, callee),
            StmtKind::Return(_) => self.add_statement(module, function, statement, Sink::Result(function)),
            _ => self.add_statement(module, function, statement, Sink::Control(function)),
        }
    }

    /// All that `statement` reads, and whether it runs, flows into `sink`.
    fn add_statement(&mut self, module: &Module, function: FunctionId, statement: &StmtKind, sink: Sink) {
        self.of(sink).push(Source::Sink(Sink::Control(function)));
        if let StmtKind::Assign { target, .. } = *statement {
            self.of(sink).push(Source::Target(target));
        }
        visit_accesses(module, statement, |access| {
            if let Access::Read(root) = access {
                self.of(sink).push(Source::Tree(root));
            }
        });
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
