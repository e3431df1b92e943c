//! Vertex shaders whose position is `invariant`, with code beside it that a macro turns on.

use super::effects::Effects;
use super::expressions::Expr;
use super::grid::{Grid, Growth};
use super::{Generator, Role, Variable};
use crate::number::FLOAT;
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

/// The macro that turns on code with no part in the invariant output.
pub(crate) const UNRELATED: &str = "UNRELATED";
pub(crate) const INVARIANT_OUTPUT: &str = "gl_Position";

impl Generator<'_> {
    /// Code that only a macro turns on. It may compute again what the rest does, and writes nothing but results.
    pub(super) fn unrelated_code(&mut self) {
        self.line(format_args!("#ifdef {UNRELATED}"));
        self.line(format_args!("{{"));
        self.indented(|g| {
            g.list(Span::Other, 1, 3, |g| {
                let (label, ty) = (g.tape.label(), g.any_type());
                // As if all had been read already, so that nothing may be written.
                g.perform(Effects::read(!Effects::RESULTS & !Effects::TOGETHER));
                let call = g.tape.chance(60).then(|| g.any_call()).flatten();
                let value = call.unwrap_or_else(|| g.expression(&ty, 2));
                g.observe(label, value, Tolerance::NONE);
            });
        });
        self.line(format_args!("}}"));
        self.line(format_args!("#endif"));
    }

    /// Sets the position by a call with a constant argument. More calls may decide whether it is inlined and folded.
    pub(super) fn bend_position(&mut self) {
        let ty = Type::Vector(FLOAT, 4);
        let (arguments, value) = (self.constant(&ty), self.purely(|g| g.storable(&ty, 2)));
        self.line(format_args!("{INVARIANT_OUTPUT} = bend({}, {});", value.text, arguments.text));
        self.line(format_args!("#ifdef {UNRELATED}"));
        self.list(Span::Other, 1, 3, |g| {
            let (label, [point, angle]) = (g.tape.label(), [(); 2].map(|()| g.purely(|g| g.storable(&ty, 1))));
            g.observe_stored(label, &format!("bend({}, {})", point.text, angle.text), &ty);
        });
        self.line(format_args!("#endif"));
    }

    /// The function that is called there. It sees no variable but its parameters.
    pub(super) fn bending_function(&mut self) {
        let ty = Type::Vector(FLOAT, 4);
        let parameters =
            ["point", "angle"].map(|name| Variable::new("", self.tape.label(), ty.clone(), Role::ReadOnly).named(name));
        let outer = (
            std::mem::replace(&mut self.variables, parameters.into()),
            std::mem::take(&mut self.recent),
            std::mem::take(&mut self.functions),
        );
        self.line(format_args!("vec4 bend(vec4 point, vec4 angle) {{"));
        self.indented(|g| {
            g.list(Span::Other, 2, 8, |g| {
                let value = g.purely(|g| if g.is_exact() { None } else { g.rounded_operation(&ty, 0).map(|it| it.0) });
                let value = value.unwrap_or_else(|| g.purely(|g| g.storable(&ty, 2)));
                let grid = Growth::Sum(1).result([value.grid, Grid::stored(&ty)].into_iter());
                let sum =
                    g.narrow(Expr { text: format!("point.yzwx + {}", value.operand()), ty: ty.clone(), grid }, None);
                g.line(format_args!("point = {};", sum.text));
            });
            g.line(format_args!("return point;"));
        });
        self.line(format_args!("}}"));
        (self.variables, self.recent, self.functions) = outer;
    }
}
