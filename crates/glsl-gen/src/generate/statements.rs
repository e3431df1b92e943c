//! Blocks, and the statements that do not branch.

use glsl_opt::Stage;

use super::effects::Effects;
use super::expressions::Expr;
use super::grid::{Grid, Growth};
use super::versions::Level;
use super::{Generator, Role, Variable};
use crate::number::{BOOL, DOUBLE, FLOAT, INT, Scalar, UINT};
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

#[derive(Clone, Copy)]
enum Form {
    Declaration,
    LateInitialization,
    Assignment,
    Accumulation,
    Swap,
    Observation,
    Rounded,
    Call,
    If,
    Diamond,
    Loop,
    Switch,
    GuardedJump,
    Barrier,
    Emission,
    ImageStore,
    CursorMove,
    Group,
    Wait,
    Narrow,
    Unrelated,
    NarrowFloat,
    Scoped,
}

const DEEPEST_NESTING: u32 = 4;

impl Generator<'_> {
    /// The depth of a full expression.
    pub(super) fn depth(&mut self) -> u32 {
        self.tape.weighted(&[(1, 8), (0, 3), (2, 8), (3, 2)])
    }

    /// Up to `most` statements, and then the stores that show the variables from `first_variable` on.
    pub(super) fn statements(&mut self, least: u32, most: u32, first_variable: usize) {
        let most = most.min(self.statements_left).max(least);
        self.list(Span::Statement, least, most, Self::statement);
        self.span(Span::Other, |g| g.observe_variables(first_variable));
    }

    pub(super) fn statement(&mut self) {
        self.statements_left = self.statements_left.saturating_sub(1);
        self.cost += self.context.repeats;
        let nests = u32::from(self.context.nesting < DEEPEST_NESTING && self.statements_left > 0);
        let exact = u32::from(self.is_exact());
        let jumps = if self.context.can_break {
            14
        } else if self.context.in_main {
            1
        } else {
            10
        };
        let form = self.tape.weighted(&[
            (Form::Observation, 5),
            (Form::Declaration, if self.context.nesting == 1 { 24 } else { 8 }),
            (Form::LateInitialization, 3),
            (Form::Assignment, 32),
            (Form::Accumulation, 5 * exact),
            (Form::Swap, if self.context.can_continue { 8 } else { 2 }),
            (Form::Rounded, 6 * exact * u32::from(self.has_buffers())),
            (Form::Call, if self.context.can_continue { 30 } else { 12 } * u32::from(!self.functions.is_empty())),
            (Form::If, 12 * nests),
            (Form::Diamond, 3 * nests),
            (Form::Loop, 12 * nests),
            (Form::Switch, 4 * nests * u32::from(self.has(Level::Integers))),
            (Form::GuardedJump, jumps),
            (Form::Barrier, if self.program.stage == Stage::TessControl { 5 } else { self.has(Level::Modern).into() }),
            (Form::Emission, 16 * u32::from(self.program.stage == Stage::Geometry)),
            (Form::ImageStore, 16 * u32::from(self.program.image.is_some())),
            (Form::CursorMove, 12 * u32::from(self.referenced != 0)),
            (Form::Group, if self.is_uniform() { 40 } else { 6 } * nests * u32::from(self.is_group())),
            (Form::Wait, 15 * u32::from(self.palette.has_waits && self.has_buffers())),
            (Form::Narrow, 40 * u32::from(!self.narrow_members.is_empty())),
            (Form::Unrelated, 25 * u32::from(self.palette.has_invariance && self.context.in_main)),
            (Form::NarrowFloat, 25 * u32::from(!self.narrow_floats.is_empty())),
            (Form::Scoped, 25 * u32::from(self.palette.has_memory_scopes)),
        ]);
        let depth = self.depth();
        let written = match form {
            Form::Assignment => self.assignment(depth),
            Form::Accumulation => self.accumulation(depth),
            Form::Swap => self.swap(),
            Form::Rounded => self.rounded_result(),
            Form::Call => self.call_statement(depth.min(1)),
            Form::ImageStore => self.image_store(depth),
            Form::Diamond => self.diamond(),
            Form::Loop => self.loop_statement(),
            Form::Group => self.group_statement(),
            _ => None,
        };
        match form {
            _ if written.is_some() => {}
            Form::Observation => self.observation(depth),
            Form::LateInitialization => self.late_initialization(depth),
            Form::If => self.if_statement(),
            Form::Switch => self.switch_statement(),
            Form::GuardedJump => self.guarded_jump(),
            Form::Barrier => self.barrier(),
            Form::Emission => self.emission(),
            Form::CursorMove => self.move_cursor(),
            Form::Wait => self.wait(),
            Form::Narrow => self.narrow_access(depth),
            Form::Unrelated => self.unrelated_code(),
            Form::NarrowFloat => self.narrow_float_store(depth),
            Form::Scoped => self.scoped_statement(depth),
            _ => self.declaration(depth),
        }
    }

    pub(super) fn declaration(&mut self, depth: u32) {
        let label = self.tape.label();
        let ty = self.any_type();
        let role = if self.tape.chance(25) { Role::ReadOnly } else { Role::Mutable };
        let precise = if self.has(Level::Modern) && ty.scalar().is_some_and(Scalar::is_float) && self.tape.chance(10) {
            "precise "
        } else {
            ""
        };
        let value = if role == Role::Mutable { self.convertible(&ty, depth) } else { self.expression(&ty, depth) };
        let grid = (role == Role::ReadOnly && ty.scalar().is_some()).then_some(value.grid);
        let variable = Variable { grid, ..Variable::new("v", label, ty, role) };
        let value = self.sabotage.site(value);
        let ty = self.qualified(&variable.ty);
        self.line(format_args!("{precise}{ty} {} = {value};", variable.name));
        self.variables.push(variable);
    }

    /// A variable without an initializer, which is then written part by part, or in both arms of an `if`.
    fn late_initialization(&mut self, depth: u32) {
        let mut variable = Variable::new("v", self.tape.label(), self.variable_type(), Role::Mutable);
        let (name, ty) = (variable.name.clone(), variable.ty.clone());
        let declarator = self.declarator(&ty, &name);
        self.line(format_args!("{declarator};"));
        match ty {
            Type::Vector(scalar, 3..) if self.tape.chance(40) => {
                // The other components are never written, and never read.
                (variable.name, variable.ty) = (format!("{name}.zx"), Type::Vector(scalar, 2));
                self.initialize(&variable.name, &variable.ty, depth);
            }
            _ if !self.is_value(&ty) || ty.part_count() > 0 && self.tape.chance(60) => {
                for (index, part) in ty.parts().enumerate() {
                    let is_struct = matches!(ty, Type::Struct(..));
                    let target = if is_struct { format!("{name}.m{index}") } else { format!("{name}[{index}]") };
                    self.initialize(&target, &part, depth / 2);
                }
            }
            _ => {
                let condition = self.condition();
                self.both_sides(&condition, |g| g.initialize(&name, &ty, depth));
            }
        }
        self.variables.push(variable);
    }

    /// Writes something that is not in scope yet.
    pub(super) fn initialize(&mut self, target: &str, ty: &Type, depth: u32) {
        let value = self.storable(ty, depth);
        let value = self.sabotage.site(value);
        if self.is_careless() {
            return self.leave_unset(target, &value);
        }
        self.line(format_args!("{target} = {value};"));
    }

    fn assignment(&mut self, depth: u32) -> Option<()> {
        let place = self.span(Span::Other, |g| g.any_place(2))?;
        let update = self.update(&place, depth);
        self.line(format_args!("{};", update.text));
        Some(())
    }

    /// A compound assignment to exact floats, and the assignment that brings them back to their grid.
    fn accumulation(&mut self, depth: u32) -> Option<()> {
        let ty = Type::Vector(self.scalar_type(Scalar::is_float), self.width());
        let place = self.span(Span::Other, |g| g.place_in(&ty, 0, |_| true))?;
        let (operator, growth) =
            self.tape.pick(&[("+=", Growth::Sum(1)), ("-=", Growth::Sum(1)), ("*=", Growth::Product(0))]);
        let value = self.storable(&ty, depth);
        self.perform(Effects::write(place.bit));
        self.line(format_args!("{} {operator} {};", place.text, value.text));
        let grid = growth.result([Grid::stored(&ty), value.grid].into_iter());
        let narrowed = self.narrow(Expr { text: place.text.clone(), ty, grid }, None);
        self.line(format_args!("{} = {};", place.text, narrowed.text));
        Some(())
    }

    /// Exchanges two places. In a loop, this is what a careless way out of SSA form gets wrong.
    fn swap(&mut self) -> Option<()> {
        let label = self.tape.label();
        let first = self.span(Span::Other, |g| g.any_place(0))?;
        self.unordered = Effects::default();
        let second = self.span(Span::Other, |g| {
            let place = g.place(&first.ty, 0);
            if place.text == first.text { g.new_place(&first.ty) } else { place }
        });
        self.perform(Effects::write(first.bit | second.bit));
        let (ty, first, second) = (first.ty, first.text, second.text);
        self.line(format_args!("{ty} t{label} = {first}; {first} = {second}; {second} = t{label};"));
        Some(())
    }

    fn observation(&mut self, depth: u32) {
        let (label, ty) = (self.tape.label(), self.any_type());
        let value = self.expression(&ty, depth);
        self.observe(label, value, Tolerance::NONE);
    }

    /// One operation whose result shows at once, so that no later one can hide a fault in it.
    pub(super) fn probe(&mut self) {
        let label = self.tape.label();
        let scalar = if self.has(Level::Integers) && self.tape.chance(50) {
            self.tape.pick(&[INT, UINT, FLOAT, BOOL])
        } else {
            self.scalar_type(|_| true)
        };
        let ty = Type::Vector(scalar, self.tape.weighted(&[(1, 1), (2, 1), (3, 1), (4, 3)]));
        if let Some(value) = self.any_operation(&ty) {
            self.observe(label, value, Tolerance::NONE);
        }
    }

    fn rounded_result(&mut self) -> Option<()> {
        let label = self.tape.label();
        let scalar = if self.palette.has_doubles && self.tape.chance(50) { DOUBLE } else { FLOAT };
        let width = self.tape.between(1, 4);
        let ty = if width > 1 && self.tape.chance(4) {
            Type::Matrix(scalar, width, width)
        } else {
            Type::Vector(scalar, width)
        };
        let (value, tolerance) = self.rounded_operation(&ty, 1)?;
        self.observe(label, value, tolerance);
        Some(())
    }
}
