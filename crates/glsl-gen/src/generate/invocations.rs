//! What invocations do together. Each has its own element of all memory that is written, and reads another's only
//! between two barriers, or after a signal.

use std::rc::Rc;

use glsl_opt::Stage;

use super::effects::Effects;
use super::expressions::Expr;
use super::grid::{Grid, Growth};
use super::versions::Level;
use super::{Generator, Role, Variable};
use crate::number::{BOOL, FLOAT, INT, UINT};
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

pub(super) const QUAD: u8 = 4;

/// Loops in which all invocations get to `MEET` in each round, wherever they have said `continue`.
const MEETING_LOOPS: [(&str, &str); 3] = [
    ("for (int I = 0; I < TRIPS; I++, MEET) {", "}"),
    ("int I = 0; do {", "} while ((MEET, ++I < TRIPS));"),
    ("int I = 0; while ((MEET, I++ < TRIPS)) {", "}"),
];

impl Generator<'_> {
    /// Whether several invocations of this stage run together.
    pub(super) fn is_group(&self) -> bool {
        self.program.invocations > 1 && !self.is_producer()
    }

    pub(super) fn is_quad(&self) -> bool {
        self.is_group() && self.program.stage == Stage::Fragment
    }

    /// A driver may take a derivative coarsely or finely, unless the shader says which, and GLSL ES cannot.
    fn has_known_derivatives(&self) -> bool {
        !(self.program.profile.drawable && self.program.is_es)
    }

    pub(super) fn has_helpers(&self) -> bool {
        self.palette.demotion.is_some() || self.program.helper.is_some()
    }

    /// Whether every invocation gets here, once.
    pub(super) fn is_uniform(&self) -> bool {
        self.context.is_uniform && !self.diverged
    }

    /// Makes something that not all invocations may evaluate.
    pub(super) fn divergent<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.context.is_uniform, false);
        let made = make(self);
        self.context.is_uniform = outer;
        made
    }

    /// The invocation's own part of some memory, and the type that the memory needs to have one for each.
    pub(super) fn own_element(&self, name: &str, ty: &Type) -> (String, Type) {
        match self.is_group() {
            true => (format!("{name}[own]"), Type::Array(Rc::new(ty.clone()), self.program.invocations)),
            false => (name.into(), ty.clone()),
        }
    }

    pub(super) fn choose_helper(&mut self) {
        if self.is_quad() && !self.program.profile.drawable && self.tape.chance(15) {
            self.program.helper = Some(self.tape.between(0, QUAD - 1));
        }
    }

    /// Declares `own`, the invocation's index, and what else tells it from the others.
    pub(super) fn group_interface(&mut self) {
        let add = |g: &mut Self, name: &str, ty: Type, role| {
            let variable = Variable::new("", g.tape.label(), ty, role).named(name);
            g.variables.push(Variable { bit: if name.contains("elper") { Effects::HELPER } else { 0 }, ..variable });
        };
        self.declare(format_args!("int own;"));
        add(self, "own", INT.into(), Role::Counter(self.program.invocations - 1));
        if self.palette.demotion.is_some() {
            let status = self.helper_status();
            add(self, status, BOOL.into(), Role::ReadOnly);
        }
        if self.program.stage == Stage::Compute {
            let (ty, count) = (self.any_type(), self.program.invocations);
            self.declare(format_args!("shared {ty} board[{count}];"));
            let board = Variable::new("", self.tape.label(), ty, Role::Memory).named("board[own]");
            self.add_unwritten(board);
        }
    }

    pub(super) fn find_own_index(&mut self) {
        match self.program.stage {
            Stage::Compute => self.line(format_args!("own = int(gl_LocalInvocationIndex);")),
            _ => self.line(format_args!("own = int(gl_FragCoord.x) + 2 * int(gl_FragCoord.y);")),
        }
    }

    fn helper_status(&mut self) -> &'static str {
        // Before SPIR-V 1.6, a driver need not change the variable when the fragment is demoted.
        self.tape.weighted(&[
            ("helperInvocationEXT()", 1),
            ("gl_HelperInvocation", u32::from(!self.program.profile.drawable)),
        ])
    }

    /// A statement that needs several invocations.
    pub(super) fn group_statement(&mut self) -> Option<()> {
        let (is_compute, is_uniform) = (self.program.stage == Stage::Compute, self.is_uniform());
        let has_subgroups = self.program.invocations > self.program.profile.subgroup_size;
        // A demotion inside an expression would come before or after the expression's other effects.
        let can_demote = self.palette.demotion.is_some() && self.context.returns.is_none();
        let can_all_meet = is_uniform && self.has_known_derivatives();
        let forms = [
            (
                Self::meeting_loop as fn(&mut Self),
                can_all_meet || self.palette.has_subgroups && self.context.repeats == 1,
            ),
            (Self::exchange, is_compute && is_uniform),
            (Self::handover, is_compute && is_uniform && has_subgroups && self.program.profile.waits),
            // Vulkan does not promise this of a driver.
            (Self::derivative_in_a_branch, !is_compute && is_uniform && !self.program.profile.drawable),
            (Self::demotion, can_demote),
        ];
        let index = self.tape.select((0..).zip(forms.map(|(_, is_possible)| is_possible.into())))?;
        forms[index as usize].0(self);
        Some(())
    }

    /// The text that reads another invocation's element of the shared array, and its type.
    fn neighbours_element(&mut self) -> (String, Type) {
        let board = self.unwritten.iter().find(|variable| variable.name == "board[own]").expect("a workgroup has it");
        let (ty, bit, count) = (board.ty.clone(), board.bit, self.program.invocations);
        self.perform(Effects::read(bit));
        (format!("board[(own + {}) % {count}]", self.tape.between(1, count - 1)), ty)
    }

    fn exchange(&mut self) {
        let (label, (element, ty)) = (self.tape.label(), self.neighbours_element());
        if self.tape.chance(60) {
            self.initialize("board[own]", &ty, 1);
        }
        self.line(format_args!("barrier(); {ty} v{label} = {element}; barrier();"));
        self.variables.push(Variable::new("v", label, ty, Role::Mutable));
    }

    /// The first invocation spins until the last, which is in another subgroup, has a value for it.
    fn handover(&mut self) {
        let (label, last) = (self.tape.label(), self.program.invocations - 1);
        let (ready, value) = (format!("ready{label}"), self.purely(|g| g.expression(&UINT.into(), 1)));
        self.declare(format_args!("shared uint {ready}, gift{label};"));
        self.line(format_args!("uint v{label} = {};", value.text));
        self.line(format_args!("if (own == 0) {ready} = gift{label} = 0u;"));
        self.line(format_args!("barrier();"));
        self.line(format_args!(
            "if (own == {last}) {{ gift{label} = v{label} | 1u; memoryBarrierShared(); {ready} = 1u; }}"
        ));
        let wait = self.wait_for(&ready);
        self.line(format_args!("if (own == 0) {{ {wait} memoryBarrierShared(); v{label} = gift{label}; }}"));
        self.variables.push(Variable::new("v", label, UINT.into(), Role::Mutable));
    }

    fn meeting_loop(&mut self) {
        let (label, trips) = (self.tape.label(), self.tape.between(1, 4));
        let is_compute = self.program.stage == Stage::Compute;
        let needs_all = self.is_uniform() && (!self.palette.has_subgroups || self.tape.chance(50));
        let (place, meeting) = if !needs_all {
            let place = self.new_place(&UINT.into());
            let meeting = format!("{0} = {0} * 3u + subgroupAdd({0} | 1u)", place.text);
            (place, meeting)
        } else if is_compute {
            let (element, ty) = self.neighbours_element();
            let place = self.new_place(&ty);
            let meeting = format!("barrier(), {} = {element}, barrier()", place.text);
            (place, meeting)
        } else {
            let place = self.new_place(&FLOAT.into());
            let slope = self.derivative(
                Expr::stored(format!("{} * gl_FragCoord.y", place.text), &place.ty),
                Grid { whole: 6, fraction: 3 },
            );
            let meeting = format!("{} = {}", place.text, self.narrow(slope, None).text);
            (place, meeting)
        };
        let (opening, closing) = self.tape.pick(&MEETING_LOOPS);
        let counter = Variable::new("i", label, INT.into(), Role::Counter(trips));
        let [opening, closing] = [opening, closing].map(|text| {
            text.replace("TRIPS", &trips.to_string()).replace('I', &counter.name).replace("MEET", &meeting)
        });
        self.line(format_args!("{opening}"));
        self.scope(|g| {
            let context = &mut g.context;
            (context.can_break, context.can_continue, context.must_finish) =
                (!needs_all, true, needs_all || context.must_finish);
            (context.repeats, context.is_uniform) = (context.repeats * u32::from(trips), false);
            if g.tape.chance(70) {
                g.line(format_args!("    if (own == {}) continue;", counter.name));
            }
            g.variables.push(counter);
            g.block(1, 2, 5);
        });
        self.line(format_args!("{closing}"));
        self.observe_stored(label, &place.text, &place.ty);
    }

    /// A derivative of a value that lies on `grid`.
    fn derivative(&mut self, value: Expr, grid: Grid) -> Expr {
        let name = self.tape.pick(&["dFdx", "dFdy", "fwidth"]);
        let is_fine =
            self.has(Level::Modern) && !self.program.is_es && (self.program.profile.drawable || self.tape.chance(50));
        let text = format!("{name}{}({})", if is_fine { "Fine" } else { "" }, value.text);
        Expr { text, grid: Growth::Sum(2).result([grid].into_iter()), ..value }
    }

    /// All of the quad computes a coordinate, and some of it takes the derivatives.
    fn derivative_in_a_branch(&mut self) {
        let (label, ty) = (self.tape.label(), Type::Vector(FLOAT, 2));
        let value = self.storable(&ty, 2);
        self.line(format_args!("vec2 v{label} = {};", value.text));
        let condition = if self.tape.chance(50) { self.condition() } else { "own > 1".into() };
        self.line(format_args!("if ({condition}) {{"));
        self.span(Span::Other, |g| {
            g.indented(|g| {
                let coordinate = Expr::stored(format!("v{label}"), &ty);
                let result = if g.palette.has_textures && !g.is_exact() && g.tape.chance(50) {
                    let text = format!("{}{}, v{label})", g.palette.version.level.spell("texture("), g.picture());
                    Expr::stored(text, &Type::Vector(FLOAT, 4))
                } else {
                    g.derivative(coordinate, Grid::stored(&ty))
                };
                g.observe(label, result, Tolerance::NONE);
            });
        });
        self.line(format_args!("}}"));
    }

    /// A demotion, around which the others look at whether the fragment is a helper.
    fn demotion(&mut self) {
        let (label, status, keyword) =
            (self.tape.label(), self.helper_status(), self.palette.demotion.expect("it demotes"));
        self.line(format_args!("bool v{label} = {status};"));
        let condition = if self.tape.chance(50) { self.condition() } else { format!("own == {}", self.tape.below(4)) };
        self.perform(Effects::write(Effects::HELPER | Effects::RESULTS));
        self.line(format_args!("if ({condition}) {keyword};"));
        self.discards = true;
        if self.is_uniform() && self.has_known_derivatives() {
            let both = Expr::stored(format!("vec2(v{label}, {status})"), &Type::Vector(FLOAT, 2));
            let slope = self.derivative(both, Grid::default());
            self.observe(label, slope, Tolerance::NONE);
        }
    }
}
