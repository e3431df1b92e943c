//! Functions, `main`, and calls.

use glsl_opt::Stage;

use super::effects::Effects;
use super::expressions::Expr;
use super::varyings::Written;
use super::{Context, Generator, Role, Variable};
use crate::tape::Span;
use crate::types::Type;

/// The most statements that one call site may run in all.
const MOST_CALL_COST: u32 = 150;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    In,
    ConstIn,
    Out,
    InOut,
}

#[derive(Clone)]
pub(super) struct Function {
    label: u32,
    returns: Option<Type>,
    parameters: Vec<(Direction, Type)>,
    /// What it does to global variables.
    effects: Effects,
    discards: bool,
    cost: u32,
    is_called: bool,
}

impl Function {
    fn writes_arguments(&self) -> bool {
        self.parameters.iter().any(|(direction, _)| matches!(direction, Direction::Out | Direction::InOut))
    }
}

impl Generator<'_> {
    fn begin_function(&mut self, in_main: bool, returns: Option<Type>, statements: u32) {
        self.context = Context { in_main, is_uniform: in_main, returns, nesting: 1, repeats: 1, ..Context::default() };
        (self.statements_left, self.cost, self.diverged, self.discards) = (statements, 1, false, false);
    }

    pub(super) fn function(&mut self) {
        let label = self.tape.label();
        let returns = self.span(Span::Other, |g| g.tape.chance(75).then(|| g.any_type()));
        let parameters = self.list(Span::Other, 0, 3, Self::parameter);
        let texts: Vec<_> = parameters.iter().map(|(text, ..)| text.as_str()).collect();
        let return_type = returns.as_ref().map_or("void".into(), |ty| self.qualified(ty));
        self.line(format_args!("{return_type} f{label}({}) {{", texts.join(", ")));

        let globals =
            self.variables.iter().fold(Effects::RESULTS | Effects::HELPER, |bits, variable| bits | variable.bit);
        let ((), effects) = self.measure(|g| {
            g.scope(|g| {
                g.begin_function(false, returns.clone(), 5);
                let (unwritten, written) =
                    parameters.iter().partition::<Vec<_>, _>(|(_, direction, _)| *direction == Direction::Out);
                g.variables.extend(written.iter().map(|(.., variable)| variable.clone()));
                g.span(Span::Other, |g| unwritten.iter().for_each(|(.., variable)| g.bring_into_scope(variable)));
                g.statements(u32::from(returns.is_none()), 3, g.variables.len());
                if returns.is_some() && g.is_careless() {
                    g.unsure_return();
                } else if returns.is_some() {
                    g.return_statement();
                }
            });
        });
        self.line(format_args!("}}"));
        self.functions.push(Function {
            label,
            returns,
            parameters: parameters.into_iter().map(|(_, direction, variable)| (direction, variable.ty)).collect(),
            effects: effects.within(globals),
            discards: self.discards,
            cost: self.cost,
            is_called: false,
        });
    }

    /// A parameter's declaration, direction and variable.
    fn parameter(&mut self) -> (String, Direction, Variable) {
        let label = self.tape.label();
        let (qualifier, direction) = self.tape.weighted(&[
            (("", Direction::In), 8),
            (("const ", Direction::ConstIn), 1),
            (("out ", Direction::Out), 2),
            (("inout ", Direction::InOut), 4),
        ]);
        let role = if direction == Direction::ConstIn { Role::ReadOnly } else { Role::Mutable };
        let variable = Variable::new("p", label, self.any_type(), role);
        (format!("{qualifier}{} {}", self.qualified(&variable.ty), variable.name), direction, variable)
    }

    fn bring_into_scope(&mut self, variable: &Variable) {
        self.initialize(&variable.name, &variable.ty, 1);
        self.variables.push(variable.clone());
    }

    pub(super) fn main(&mut self) {
        self.line(format_args!("void main() {{"));
        self.scope(|g| {
            g.begin_function(true, None, 14);
            if g.referenced != 0 {
                g.line(format_args!("cursor = first;"));
            }
            g.span(Span::Other, Self::stage_prologue);
            g.span(Span::Other, Self::clear_image);
            g.write_the_unwritten();
            g.span(Span::Other, |g| g.write_relays(Written::AtStart));
            // Before anything else is added to the traces, one of them is set aside.
            let last = (!g.has_buffers() && !g.is_producer()).then(|| g.traces.pop()).flatten();
            g.span(Span::Other, |g| g.mixed_results(last));
            g.span(Span::Other, Self::observe_received);
            let first_local = g.variables.len();
            g.list(Span::Statement, 0, 2, |g| g.declaration(1));
            let (least, most) = g.tape.weighted(&[((0, 3), 3), ((16, 24), g.has_buffers().into())]);
            g.list(Span::Other, least, most, Self::probe);
            if g.palette.matrices.is_some() {
                g.list(Span::Other, 1, 2, Self::matrix_block);
            }
            g.list(Span::Statement, 3, 7, Self::statement);
            g.span(Span::Other, Self::call_the_uncalled);
            let is_private = |variable: &&Variable| variable.role == Role::Private || variable.bit == Effects::IMAGE;
            let globals: Vec<_> = g.variables[..first_local].iter().filter(is_private).cloned().collect();
            g.variables.extend(globals);
            g.span(Span::Other, |g| g.observe_variables(first_local));
            g.span(Span::Other, |g| g.write_relays(Written::AtEnd));
            if g.palette.has_invariance && g.tape.chance(50) {
                g.span(Span::Other, Self::bend_position);
            }
            if g.program.stage == Stage::Geometry {
                g.line(format_args!("EmitVertex();"));
            }
        });
        self.line(format_args!("}}"));
    }

    fn call_the_uncalled(&mut self) {
        for index in (0..self.functions.len()).rev() {
            if !self.functions[index].is_called && self.tape.chance(90) {
                self.span(Span::Other, |g| g.call_and_keep(index, 1));
            }
        }
    }

    fn callee(&mut self, test: impl Fn(&Function) -> bool) -> Option<usize> {
        let weigh = |function: &Function| {
            let is_usable = test(function)
                && self.allows(function.effects)
                && !(self.pure && function.writes_arguments())
                && !(function.discards && (self.context.returns.is_some() || self.context.must_finish))
                && function.cost * self.context.repeats <= MOST_CALL_COST;
            (function.label, u32::from(is_usable))
        };
        let options: Vec<_> = self.functions.iter().map(weigh).collect();
        let label = self.tape.select(options.into_iter())?;
        self.functions.iter().position(|function| function.label == label)
    }

    /// A call that gives a value of a type, or a value that holds one.
    pub(super) fn call_for(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let index =
            self.callee(|function| function.returns.as_ref().is_some_and(|returns| returns.holds(&|part| part == ty)))?;
        let call = Expr::stored(self.call(index, depth), self.functions[index].returns.as_ref()?);
        Some(Expr::stored(self.extract(call, ty, 0).text, ty))
    }

    /// A call of any function that gives a value.
    pub(super) fn any_call(&mut self) -> Option<Expr> {
        let index = self.callee(|function| function.returns.is_some())?;
        Some(Expr::stored(self.call(index, 1), self.functions[index].returns.as_ref()?))
    }

    pub(super) fn call_statement(&mut self, depth: u32) -> Option<()> {
        self.callee(|_| true).map(|index| self.call_and_keep(index, depth))
    }

    /// A call as a statement, whose value mostly goes to a new variable.
    fn call_and_keep(&mut self, index: usize, depth: u32) {
        let label = self.tape.label();
        let call = self.call(index, depth);
        match self.functions[index].returns.clone() {
            Some(ty) if self.tape.chance(90) => {
                let spelled = self.qualified(&ty);
                self.line(format_args!("{spelled} v{label} = {call};"));
                self.variables.push(Variable::new("v", label, ty, Role::Mutable));
            }
            _ => self.line(format_args!("{call};")),
        }
    }

    /// The arguments are evaluated before the body, and written after it, so they may share variables with it.
    fn call(&mut self, index: usize, depth: u32) -> String {
        self.functions[index].is_called = true;
        let function = self.functions[index].clone();
        let outer = self.unordered;
        let mut written = 0;
        let mut argument = |(direction, ty): &(Direction, Type)| match direction {
            Direction::In | Direction::ConstIn => self.storable(ty, depth).text,
            Direction::Out | Direction::InOut => {
                // What an earlier argument only read may be written.
                let earlier = self.unordered;
                self.unordered.reads = outer.reads | written;
                let place = self.span(Span::Other, |g| g.place(ty, depth.min(1)));
                self.unordered = self.unordered | earlier;
                written |= place.bit;
                place.text
            }
        };
        let arguments: Vec<_> = function.parameters.iter().map(&mut argument).collect();
        self.perform(function.effects | Effects::write(written));
        self.cost += function.cost * self.context.repeats;
        self.discards |= function.discards;
        self.diverged |= function.discards;
        format!("f{}({})", function.label, arguments.join(", "))
    }
}
