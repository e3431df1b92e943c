//! Replaces the lanes of a fragment shader's inputs that are constants, or the same as lanes of another input.

use glsl_ir::{
    Component, Constant, ExprId, ExprKind, Module, Qualifiers, SideTable, Span, StageTraits, Stmt, StmtKind, Storage,
    VarId, WriteMask, visit_statements,
};
use hashbrown::HashMap;

use super::Interface;
use super::remove::privatize;

/// A lane of a variable.
type Lane = (VarId, u8);

/// What a lane of an output holds, or where a lane of an input can be had.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    /// Nothing is ever stored, so any value will do.
    Undefined,
    Constant(u64),
    /// Only the lane itself tells.
    Own,
    /// The same as this lane of another varying.
    Copy(Lane),
}

type Values = SideTable<VarId, [Value; 4]>;

/// Tells whether the consumer has changed.
pub(super) fn known_inputs(producer: &Module, consumer: &mut Module, interface: &Interface) -> bool {
    let mut input_of = producer.variables.side_table(None);
    for &(output, input) in &interface.pairs {
        // Reading a `sample` input is what makes the shader run for each sample.
        let is_fixed = interface.consumed[input].is_read_in_place
            || consumer[input].decorations.has(Qualifiers::KEEP | Qualifiers::SAMPLE);
        input_of[output] = Some(input).filter(|_| consumer[input].ty.has_lanes() && !is_fixed);
    }
    let mut values = constants(producer);
    // A geometry shader's outputs change between one vertex and the next.
    if !producer.stage.has(StageTraits::EMITS) {
        find_copies(producer, consumer, interface, &input_of, &mut values);
    }
    let mut copies = Vec::new();
    for &(output, input) in interface.pairs.iter().filter(|&&(output, _)| input_of[output].is_some()) {
        let lanes = &values[output][..consumer[input].ty.rows().into()];
        if is_worth_replacing(lanes, interface.consumed[input].reads()) {
            copies.push(replace(consumer, input, lanes));
        }
    }
    if copies.is_empty() {
        return false;
    }
    let main = consumer.entry.expect("a linked stage has an entry point");
    // A copy reads only lanes that keep their own value, and those are assigned first.
    let (own, borrowed): (Vec<_>, Vec<_>) = copies.into_iter().unzip();
    consumer.functions[main].body.splice(0..0, own.into_iter().chain(borrowed).flatten());
    true
}

/// The lanes that an assignment to a whole scalar or vector variable writes, each with the lane of its value.
fn stored_lanes(
    module: &Module,
    statement: &StmtKind,
) -> Option<(VarId, ExprId, impl Iterator<Item = (u8, u8)> + use<>)> {
    let &StmtKind::Assign { target, mask, value } = statement else { return None };
    let ExprKind::Variable(variable) = module[target].kind else { return None };
    let written = mask.unwrap_or(WriteMask((1 << module.ty(target).rows()) - 1));
    module.ty(target).has_lanes().then(|| (variable, value, written.lanes().zip(0..)))
}

/// The expression, and its lane, that swizzles and constructions take `lane` of `expr` from.
fn origin(module: &Module, expr: ExprId, mut lane: u8) -> (ExprId, u8) {
    match module[expr].kind {
        ExprKind::Swizzle(base, lanes) => return origin(module, base, lanes[usize::from(lane)]),
        ExprKind::Construct(parts) => {
            for &part in &module[parts] {
                match lane.checked_sub(module.ty(part).rows()) {
                    Some(rest) => lane = rest,
                    None => return origin(module, part, lane),
                }
            }
        }
        _ => {}
    }
    (expr, lane)
}

/// A lane is a constant if every store gives it that one: where none runs, it is undefined.
fn constants(module: &Module) -> Values {
    let mut values = module.variables.side_table([Value::Undefined; 4]);
    let mut record = |statement: &Stmt| {
        if let Some((variable, value, lanes)) = stored_lanes(module, &statement.kind) {
            for (lane, from) in lanes.filter(|_| module[variable].storage == Storage::Output) {
                let (source, at) = origin(module, value, from);
                let stored =
                    module.as_constant(source).map_or(Value::Own, |it| Value::Constant(it.bits[usize::from(at)]));
                let known = &mut values[variable][usize::from(lane)];
                *known = if *known == Value::Undefined || *known == stored { stored } else { Value::Own };
            }
        } else if let StmtKind::Assign { target, .. } = statement.kind
            && let Some(variable) = module.root_variable(target)
        {
            values[variable] = [Value::Own; 4];
        }
    };
    module.functions.iter().for_each(|(_, function)| visit_statements(&function.body, &mut record));
    values
}

/// Finds the outputs that `main` stores once, outside any branch, from a lane that it has stored in an earlier one.
fn find_copies(
    producer: &Module,
    consumer: &Module,
    interface: &Interface,
    input_of: &SideTable<VarId, Option<VarId>>,
    values: &mut Values,
) {
    const HOW_READ: Qualifiers = Qualifiers::FLAT.union(Qualifiers::NOPERSPECTIVE).union(Qualifiers::CENTROID);
    let mut is_settled = producer.variables.side_table(false);
    let mut first_carriers = HashMap::new();
    for statement in producer.entry.iter().flat_map(|&main| &producer[main].body) {
        let stored = stored_lanes(producer, &statement.kind);
        let Some((variable, value, lanes)) = stored.filter(|&(variable, ..)| interface.produced[variable].writes == 1)
        else {
            continue;
        };
        if let Some(input) = input_of[variable] {
            let (sent, received) = (&producer[variable].decorations, &consumer[input].decorations);
            let manner = (sent.flags, sent.has(Qualifiers::INVARIANT), received.flags, received.qualifiers & HOW_READ);
            let read = interface.consumed[input].lanes_read();
            for (lane, from) in lanes.filter(|&(lane, _)| read.0 >> lane & 1 != 0 && lane < consumer[input].ty.rows()) {
                let (source, at) = origin(producer, value, from);
                let ExprKind::Variable(source) = producer[source].kind else { continue };
                if is_settled[source] || producer[source].storage.is_read_only() {
                    let carrier = *first_carriers.entry((source, at, manner)).or_insert((input, lane));
                    if carrier.0 != input {
                        values[variable][usize::from(lane)] = Value::Copy(carrier);
                    }
                }
            }
        }
        is_settled[variable] = producer[variable].storage == Storage::Local;
    }
}

/// Whether some read gains, and none would have to gather its lanes from several places.
fn is_worth_replacing(lanes: &[Value], reads: impl Iterator<Item = WriteMask>) -> bool {
    let place = |value: &Value| match *value {
        Value::Copy((input, _)) => Value::Copy((input, 0)),
        Value::Constant(_) | Value::Undefined => Value::Undefined,
        Value::Own => Value::Own,
    };
    let mut gains = false;
    for read in reads {
        let mut places = read.lanes().filter_map(|lane| lanes.get(usize::from(lane))).map(place);
        let first = places.next();
        if places.any(|other| Some(other) != first) {
            return false;
        }
        gains |= first != Some(Value::Own);
    }
    gains
}

/// Makes `input` a private variable, with a new input in its place in the interface. Gives the statements that fill it:
/// from the new input and from constants, and from other inputs.
fn replace(module: &mut Module, input: VarId, lanes: &[Value]) -> (Vec<Stmt>, Vec<Stmt>) {
    let successor = module.variables.add(module[input].clone());
    let position = module.globals.iter().position(|&global| global == input).expect("an input is a global");
    module.globals.insert(position, successor);
    privatize(module, input);

    let (ty, mut own, mut borrowed) = (module[input].ty, Vec::new(), Vec::new());
    for (&value, lane) in lanes.iter().zip(0u8..) {
        let read = |module: &mut Module, (variable, lane): Lane| {
            let whole = module.variable(variable);
            module.part(whole, lane.into())
        };
        let source = match value {
            Value::Undefined => module.constant(Constant::number(ty.with_size(1), 0.0)),
            Value::Constant(bits) => module.constant(Component { scalar: ty.scalar(), bits }),
            Value::Own => read(module, (successor, lane)),
            Value::Copy(carrier) => read(module, carrier),
        };
        let mask = ty.is_vector().then_some(WriteMask(1 << lane));
        let statement = StmtKind::Assign { target: module.variable(input), mask, value: source }.at(Span::default());
        if matches!(value, Value::Copy(_)) { &mut borrowed } else { &mut own }.push(statement);
    }
    (own, borrowed)
}
