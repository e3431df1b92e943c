//! How a value comes to show: in a member of a buffer of its own, or where there are no buffers, mixed into an output.

use super::effects::Effects;
use super::expressions::Expr;
use super::grid::{Grid, Growth};
use super::interface::{RESULT_BINDING, buffer};
use super::{Generator, Role, Variable};
use crate::layout::{Layout, Packing};
use crate::number::{FLOAT, Scalar};
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

impl Generator<'_> {
    /// Stores most of the variables from `first` on. The rest are there to be dead.
    pub(super) fn observe_variables(&mut self, first: usize) {
        for index in first..self.variables.len() {
            let Variable { label, name, ty, role, is_read, grid, .. } = self.variables[index].clone();
            let percent = match role {
                Role::Counter(_) => 0,
                Role::ReadOnly if is_read => 25,
                _ => 85,
            };
            if self.tape.chance(percent) {
                self.observe(label, Expr { grid: grid.unwrap_or(Grid::stored(&ty)), text: name, ty }, Tolerance::NONE);
            }
        }
    }

    pub(super) fn observe_stored(&mut self, label: u32, value: &str, ty: &Type) {
        self.observe(label, Expr::stored(value.into(), ty), Tolerance::NONE);
    }

    pub(super) fn observe(&mut self, label: u32, value: Expr, tolerance: Tolerance) {
        self.perform(Effects::write(Effects::RESULTS));
        if !self.has_buffers() {
            return self.span(Span::Other, |g| g.trace(value));
        }
        // Where it runs more than once, every value should leave a trace.
        let is_repeated = !self.context.in_main || self.context.repeats > 1;
        let operator = if is_repeated && value.ty.scalar().is_some_and(Scalar::is_integer) { "+=" } else { "=" };
        let name = format!("r{label}");
        let (target, ty) = self.own_element(&name, &value.ty);
        self.line(format_args!("{target} {operator} {};", value.text));
        self.results.push((name, ty, tolerance));
    }

    /// Puts one of a value's vectors into a trace. Exact floats are added to what is there, which a NaN would hide.
    fn trace(&mut self, value: Expr) {
        let mut text = value.operand().into_owned();
        let part = self.descend(&mut text, value.ty, 0, &|ty| matches!(ty, Type::Vector(..)));
        let Type::Vector(scalar, width) = part else { unreachable!("that is what was sought") };
        let ty = Type::Vector(FLOAT, width);
        let value = self.convert(Expr { text, ty: part, grid: value.grid }, scalar, &ty, FLOAT);
        let (value, first) = (self.narrow(value, None), usize::from(self.tape.between(0, 4 - width)));
        let target = format!("{}.{}", self.tape.pick(&self.traces), &"xyzw"[first..][..width.into()]);
        if !self.is_exact() {
            return self.line(format_args!("{target} = {};", value.text));
        }
        let grid = Growth::Sum(1).result([Grid::stored(&ty)].into_iter());
        let sum = self.narrow(Expr { text: format!("{target} + part"), ty: ty.clone(), grid }, None);
        self.line(format_args!("{{ {ty} part = {}; {target} = {}; }}", value.text, sum.text));
    }

    pub(super) fn result_block(&mut self) {
        if self.results.is_empty() {
            return;
        }
        let layout = Layout { packing: Packing::Std430, row_major: false };
        let precision = |name: &String| if self.program.certain.contains(name) { "highp " } else { "" };
        let text: String =
            self.results.iter().map(|(name, ty, _)| format!("{}{ty} {name}; ", precision(name))).collect();
        // Unless it is `restrict`, each store to it makes an optimizer forget what the other buffers hold.
        let qualifier = if self.tape.chance(20) { "" } else { "restrict " };
        self.declare(format_args!(
            "layout({layout}, binding = {RESULT_BINDING}) {qualifier}buffer Results {{ {text}}};"
        ));
        self.program.buffers.push(buffer(RESULT_BINDING, layout, &self.results));
    }
}
