//! Branches, loops and jumps.

use glsl_opt::Stage;

use super::access::Place;
use super::effects::Effects;
use super::versions::Level;
use super::{Generator, Role, Variable};
use crate::number::{BOOL, FLOAT, INT, Number, UINT};

use crate::tape::Span;
use crate::types::Type;

/// No statement runs more often than this in one call of its function.
const MOST_REPEATS: u32 = 40;

/// A way to write a loop. `I` stands for its counter, `N` for its limit and `C` for a condition.
#[derive(Clone, Copy)]
struct LoopForm {
    before: &'static str,
    opening: &'static str,
    /// The first statement of the body, where no `continue` can skip it.
    first: &'static str,
    closing: &'static str,
    /// By how much the counter may exceed `N - 1` in the body.
    overshoot: u8,
}

const fn counted(opening: &'static str, overshoot: u8) -> LoopForm {
    LoopForm { before: "", opening, first: "", closing: "}", overshoot }
}

const fn manual(opening: &'static str, first: &'static str, closing: &'static str) -> LoopForm {
    LoopForm { before: "int I = 0;", opening, first, closing, overshoot: 1 }
}

const LOOPS: [(LoopForm, u32); 15] = [
    (counted("for (int I = 0; I < N; I++) {", 0), 12),
    (counted("for (int I = 0; I != N; ++I) {", 0), 1),
    (counted("for (int I = 1; I <= N; I += 1) {", 1), 2),
    (counted("for (int I = 0; N > I; I += 2) {", 0), 2),
    (counted("for (int I = N - 1; I >= 0; I--) {", 0), 2),
    (counted("for (int I = N; I > 0; I >>= 1) {", 1), 1),
    (counted("for (int I = 0; I < N && C; I++) {", 0), 2),
    (counted("for (int I = 0; I < N; I++, STEP) {", 0), 3),
    (LoopForm { before: "int I;", ..counted("for (I = 0; I < N; I++) {", 0) }, 2),
    (manual("while (I < N) {", "I++;", "}"), 2),
    (manual("while (I++ < N) {", "", "}"), 2),
    (manual("while (true) {", "if (++I > N) break;", "}"), 2),
    (manual("do {", "", "} while (++I < N);"), 3),
    (manual("do {", "I++;", "} while (C && I < N);"), 2),
    (LoopForm { before: "const int I = 0;", ..manual("do {", "", "} while (false);") }, 2),
];

#[derive(Clone, Copy)]
enum Jump {
    Break,
    Continue,
    Return,
    Discard,
}

impl Generator<'_> {
    pub(super) fn condition(&mut self) -> String {
        let depth = self.tape.weighted(&[(1, 3), (2, 2)]);
        let condition = self.expression(&BOOL.into(), depth);
        self.sabotage.site(condition)
    }

    pub(super) fn indented(&mut self, make: impl FnOnce(&mut Self)) {
        self.scope(|g| {
            g.context.nesting += 1;
            g.context.is_uniform = false;
            make(g);
        });
    }

    /// An `if` and an `else`, each of which `make` fills.
    pub(super) fn both_sides(&mut self, condition: &str, mut make: impl FnMut(&mut Self)) {
        for opening in [format!("if ({condition}) {{"), "} else {".into()] {
            self.line(format_args!("{opening}"));
            self.span(Span::Other, |g| g.indented(&mut make));
        }
        self.line(format_args!("}}"));
    }

    /// The inside of a pair of braces, which ends in a jump in `jumps` cases of a hundred.
    pub(super) fn block(&mut self, least: u32, most: u32, jumps: u32) {
        self.span(Span::Other, |g| {
            g.indented(|g| {
                g.statements(least, most, g.variables.len());
                let is_harmless = g.context.can_break || !g.context.in_main;
                if g.tape.chance(if is_harmless || jumps == 100 { jumps } else { jumps / 5 }) {
                    g.jump();
                }
            });
        });
    }

    fn jump(&mut self) {
        let context = &self.context;
        // A discard inside an expression would come before or after the expression's other effects.
        let can_discard = self.program.stage == Stage::Fragment
            && context.returns.is_none()
            && !context.must_finish
            && self.palette.demotion != Some("discard");
        match self.tape.weighted(&[
            (Jump::Break, 8 * u32::from(context.can_break)),
            (Jump::Continue, 8 * u32::from(context.can_continue)),
            (Jump::Return, if context.in_main { 1 } else { 8 } * u32::from(!context.must_finish)),
            (Jump::Discard, 2 * u32::from(can_discard)),
        ]) {
            Jump::Break => self.line(format_args!("break;")),
            Jump::Continue => self.line(format_args!("continue;")),
            Jump::Return => self.return_statement(),
            Jump::Discard => {
                (self.diverged, self.discards) = (true, true);
                self.line(format_args!("discard;"));
            }
        }
    }

    pub(super) fn return_statement(&mut self) {
        self.diverged = true;
        let Some(ty) = self.context.returns.clone() else { return self.line(format_args!("return;")) };
        let depth = self.depth();
        // GLSL 1.20 converts all but a returned value.
        let value = if self.has(Level::Modern) { self.convertible(&ty, depth) } else { self.storable(&ty, depth) };
        let value = self.sabotage.site(value);
        self.line(format_args!("return {value};"));
    }

    pub(super) fn guarded_jump(&mut self) {
        let condition = self.condition();
        self.line(format_args!("if ({condition}) {{"));
        self.block(0, 1, 100);
        self.line(format_args!("}}"));
    }

    pub(super) fn if_statement(&mut self) {
        let condition = self.condition();
        self.line(format_args!("if ({condition}) {{"));
        self.block(1, 2, 12);
        if self.tape.chance(12) {
            // No variable can be declared ahead of this condition, so it gets none to write.
            let condition = self.divergent(|g| g.purely(Self::condition));
            self.line(format_args!("}} else if ({condition}) {{"));
            self.block(1, 2, 12);
        }
        if self.tape.chance(50) {
            self.line(format_args!("}} else {{"));
            self.block(1, 2, 12);
        }
        self.line(format_args!("}}"));
    }

    /// An `if` whose sides begin with the same expression, and end by writing the same place.
    pub(super) fn diamond(&mut self) -> Option<()> {
        let place = self.span(Span::Other, |g| g.any_place(0))?;
        let ty = if self.palette.has_textures { Type::Vector(FLOAT, 4) } else { place.ty.clone() };
        let common = self.divergent(|g| g.purely(|g| g.storable(&ty, 1)));
        let condition = self.condition();
        self.both_sides(&condition, |g| {
            let (first, variable) = (g.variables.len(), Variable::new("v", g.tape.label(), ty.clone(), Role::Mutable));
            g.list(Span::Statement, 0, 1, Self::statement);
            g.line(format_args!("{ty} {} = {};", variable.name, common.text));
            g.variables.push(variable);
            g.statements(0, 0, first);
            let update = g.purely(|g| g.update(&place, 1));
            g.line(format_args!("{};", update.text));
        });
        Some(())
    }

    pub(super) fn switch_statement(&mut self) {
        let scalar = self.tape.pick(&[INT, UINT]);
        let depth = self.depth().min(1);
        let selector = self.expression(&scalar.into(), depth);
        match self.tape.chance(85) {
            true => self.line(format_args!("switch ({} & {}) {{", selector.operand(), Number::new(scalar, 3.0))),
            false => self.line(format_args!("switch ({}) {{", selector.text)),
        }
        let case = |value| format!("case {}:", Number::new(scalar, value));
        let mut labels = vec![case(0.0), "default:".into(), case(1.0), case(2.0), case(3.0), case(-1.0)];
        self.scope(|g| {
            g.context.can_break = true;
            g.list(Span::Other, 1, 3, |g| {
                let count = g.tape.weighted(&[(1, 3), (2, 1)]);
                let mut take_label = |_| labels.remove(g.tape.below(labels.len() as u32) as usize);
                let taken: Vec<_> = (0..count).map(&mut take_label).collect();
                g.line(format_args!("{} {{", taken.join(" ")));
                g.block(1, 2, 15);
                let closing = if g.tape.chance(60) { "} break;" } else { "}" };
                g.line(format_args!("{closing}"));
            });
        });
        self.line(format_args!("}}"));
    }

    pub(super) fn loop_statement(&mut self) -> Option<()> {
        let label = self.tape.label();
        let level = self.palette.version.level;
        let form = self.tape.weighted(&LOOPS.map(|(form, weight)| {
            (form, weight * u32::from(!form.opening.contains(">>") || level >= Level::Integers))
        }));
        let trips = self.tape.weighted(&[(2, 6), (1, 2), (0, 1), (3, 8), (4, 6), (7, 2), (17, 1), (35, 1)]);
        let repeats = self.context.repeats * u32::from(trips).max(1);
        if repeats > MOST_REPEATS {
            return None;
        }
        let limit = self.span(Span::Other, |g| g.loop_limit(label, trips));
        let counter = Variable::new("i", label, INT.into(), Role::Counter(trips.max(1) - 1 + form.overshoot));
        let [before, opening, first, closing] = [form.before, form.opening, form.first, form.closing]
            .map(|text| self.divergent(|g| g.loop_text(text, &counter.name, &limit)));
        if !before.is_empty() {
            self.line(format_args!("{before}"));
        }
        let carried = self.span(Span::Other, |g| g.tape.chance(45).then(|| g.carried_place()).flatten());
        self.line(format_args!("{opening}"));
        self.scope(|g| {
            (g.context.can_break, g.context.can_continue, g.context.repeats) = (true, true, repeats);
            if !first.is_empty() {
                g.line(format_args!("    {first}"));
            }
            g.variables.push(counter.clone());
            g.span(Span::Other, |g| g.indented(|g| carried.iter().for_each(|place| g.carry(place, &counter.name))));
            g.block(u32::from(carried.is_none()), 3, 5);
        });
        self.line(format_args!("{closing}"));
        if !before.is_empty() {
            self.variables.push(Variable { role: Role::ReadOnly, ..counter });
        }
        Some(())
    }

    /// A place for a loop to change in each round, whose value is known when the loop starts.
    fn carried_place(&mut self) -> Option<Place> {
        let (label, is_new) = (self.tape.label(), self.tape.chance(35));
        let place = if is_new { self.new_place(&INT.into()) } else { self.any_place(0)? };
        self.observe_stored(label, &place.text, &place.ty);
        Some(place)
    }

    fn carry(&mut self, place: &Place, counter: &str) {
        let (label, target) = (self.tape.label(), &place.text);
        self.observe_stored(label, target, &place.ty);
        if place.ty == INT.into() && self.tape.chance(70) {
            let operator = self.tape.weighted(&[("=", 1), ("+=", 1), ("^=", self.has(Level::Integers).into())]);
            self.perform(Effects::write(place.bit));
            self.line(format_args!("{target} {operator} {counter};"));
        } else {
            self.perform(Effects::read(place.bit));
            let update = self.update(place, 1);
            self.line(format_args!("{};", update.text));
        }
    }

    /// A limit of at most `trips`, which is either plain to see or computed ahead of the loop.
    fn loop_limit(&mut self, label: u32, trips: u8) -> String {
        if !self.tape.chance(40) {
            return trips.to_string();
        }
        let value = self.expression(&INT.into(), 0);
        let less = match self.has(Level::Integers) {
            true => format!("{} & {}", value.operand(), trips.min(1)),
            false => format!("{} > 0 ? {} : 0", value.operand(), trips.min(1)),
        };
        self.line(format_args!("int n{label} = {trips} - ({less});"));
        format!("n{label}")
    }

    fn loop_text(&mut self, template: &str, counter: &str, limit: &str) -> String {
        let text = template.replace('I', counter).replace('N', limit);
        let text = if template.contains('C') {
            text.replace('C', &format!("({})", self.condition()))
        } else if template.contains("STEP") {
            let step = self.span(Span::Other, |g| g.any_place(1).map(|place| g.update(&place, 1)));
            text.replace("STEP", step.as_ref().map_or(counter, |step| &step.text))
        } else {
            text
        };
        self.unordered = Effects::default();
        text
    }
}
