//! Reads and writes of variables, through members, indices and swizzles.

use super::effects::Effects;
use super::expressions::Expr;
use super::grid::Grid;
use super::versions::Level;
use super::{Generator, Role, Variable};
use crate::number::INT;
use crate::tape::Span;
use crate::types::Type;

/// Something that can be assigned to.
pub(super) struct Place {
    pub(super) text: String,
    pub(super) ty: Type,
    /// The variable's bit in `Effects`.
    pub(super) bit: u128,
}

/// Whether a swizzle, at most, makes a `wanted` out of a `found`. A written swizzle cannot repeat a component.
fn gives(found: &Type, wanted: &Type, written: bool) -> bool {
    match (found, wanted) {
        (Type::Vector(a, width), Type::Vector(b, wanted_width)) => a == b && (!written || width >= wanted_width),
        _ => found == wanted,
    }
}

impl Generator<'_> {
    /// Picks among the variables that have a weight, and favours those that this expression, or any, has not read.
    fn variable(&mut self, weight: impl Fn(&Self, &Variable) -> u32) -> Option<&mut Variable> {
        let novelty = |variable: &Variable| match variable.is_read {
            _ if self.unordered.reads & variable.bit != 0 => 1,
            true => 4,
            false => 8,
        };
        let weigh = |variable: &Variable| (variable.label, weight(self, variable) * novelty(variable));
        let options: Vec<_> = self.variables.iter().map(weigh).collect();
        let label = self.tape.select(options.iter().copied())?;
        self.variables.iter_mut().find(|variable| variable.label == label)
    }

    /// Reads a value of a type out of some variable, if any holds one.
    pub(super) fn read(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let test = |found: &Type| gives(found, ty, false);
        let variable = self.variable(|g, variable| match g.allows(Effects::read(variable.bit)) {
            true if variable.ty == *ty => 4,
            true => variable.ty.holds(&test).into(),
            false => 0,
        })?;
        variable.is_read = true;
        let Variable { name, ty: whole, grid, bit, .. } = variable.clone();
        self.perform(Effects::read(bit));
        let grid = grid.unwrap_or(Grid::stored(ty));
        Some(self.extract(Expr { text: name, ty: whole, grid }, ty, depth))
    }

    /// Takes a value of a type out of an expression that holds one.
    pub(super) fn extract(&mut self, whole: Expr, ty: &Type, depth: u32) -> Expr {
        let mut text = whole.operand().into_owned();
        let found = self.descend(&mut text, whole.ty, depth, &|found| gives(found, ty, false));
        self.swizzle(&mut text, &found, ty, false, depth);
        Expr { text, ty: ty.clone(), grid: whole.grid }
    }

    /// Adds selectors to `text` until its type passes the test, and returns that type.
    pub(super) fn descend(
        &mut self,
        text: &mut String,
        mut ty: Type,
        depth: u32,
        test: &impl Fn(&Type) -> bool,
    ) -> Type {
        while !test(&ty) {
            let members = (0..).zip(ty.parts()).map(|(index, part)| (index, part.holds(test).into()));
            let member = self.tape.select(members.collect::<Vec<_>>().into_iter()).unwrap_or(0);
            ty = self.select_part(text, &ty, member as u8, depth);
        }
        ty
    }

    /// Adds a selector to `text`: of this member if it is a struct, and otherwise of any element.
    fn select_part(&mut self, text: &mut String, ty: &Type, member: u8, depth: u32) -> Type {
        *text += &match ty {
            Type::Struct(..) => format!(".m{member}"),
            _ => {
                let index = self.index(ty.part_count(), depth);
                format!("[{}]", self.maybe_astray(index))
            }
        };
        ty.part(member)
    }

    fn swizzle(&mut self, text: &mut String, found: &Type, wanted: &Type, written: bool, depth: u32) {
        let (&Type::Vector(_, width), &Type::Vector(_, wanted_width)) = (found, wanted) else { return };
        if width == wanted_width && (width == 1 || !self.tape.chance(25)) {
            return;
        }
        if width == 1 {
            *text = format!("{wanted}({text})");
        } else if wanted_width == 1 && self.tape.chance(20) {
            self.select_part(text, found, 0, depth);
        } else {
            let mut components = Vec::from(&b"xyzw"[..width.into()]);
            text.push('.');
            for _ in 0..wanted_width {
                let index = self.tape.below(components.len() as u32) as usize;
                text.push(if written { components.remove(index) } else { components[index] }.into());
            }
        }
    }

    /// An index below `length`.
    pub(super) fn index(&mut self, length: u8, depth: u32) -> String {
        self.span(Span::Other, |g| {
            let is_in_range = |variable: &Variable| matches!(variable.role, Role::Counter(most) if most < length);
            if !g.literal
                && g.variables.iter().any(is_in_range)
                && g.tape.chance(60)
                && let Some(counter) = g.variable(|_, variable| is_in_range(variable).into())
            {
                return counter.name.clone();
            }
            if depth == 0 || !g.tape.chance(45) {
                return g.tape.below(length.into()).to_string();
            }
            let scalar = g.word_type();
            let index = g.expression(&scalar.into(), (depth - 1).min(1));
            match scalar {
                INT if !g.has(Level::Integers) => format!("{} > 0 ? {} : 0", index.operand(), length - 1),
                INT if length.is_power_of_two() => format!("{} & {}", index.operand(), length - 1),
                INT => format!("clamp({}, 0, {})", index.text, length - 1),
                _ => format!("{} % {length}u", index.operand()),
            }
        })
    }

    /// Begins a place at a variable that has a weight. It counts as read, so that nothing else writes it meanwhile.
    fn root(&mut self, weight: impl Fn(&Variable) -> u32) -> Option<Place> {
        let variable = self.variable(|g, variable| {
            let is_mutable = matches!(variable.role, Role::Mutable | Role::Private | Role::Memory);
            if is_mutable && g.allows(Effects::write(variable.bit)) { weight(variable) } else { 0 }
        })?;
        let place = Place { text: variable.name.clone(), ty: variable.ty.clone(), bit: variable.bit };
        self.perform(Effects::read(place.bit));
        Some(place)
    }

    /// A variable or a part of one.
    pub(super) fn any_place(&mut self, depth: u32) -> Option<Place> {
        let mut place = self.root(|variable| if variable.role == Role::Private { 2 } else { 1 })?;
        while !self.is_value(&place.ty)
            || place.ty.part_count() > 0 && self.tape.chance(if place.ty.scalar().is_some() { 55 } else { 75 })
        {
            if let Type::Vector(scalar, width) = place.ty {
                let part = Type::Vector(scalar, self.tape.between(1, width));
                self.swizzle(&mut place.text, &place.ty, &part, true, depth);
                return Some(Place { ty: part, ..place });
            }
            let member = self.tape.between(0, place.ty.part_count() - 1);
            place.ty = self.select_part(&mut place.text, &place.ty, member, depth);
        }
        Some(place)
    }

    /// A place of a type, in a variable whose role passes the test.
    pub(super) fn place_in(&mut self, ty: &Type, depth: u32, role: impl Fn(Role) -> bool) -> Option<Place> {
        let test = |found: &Type| gives(found, ty, true);
        let mut place = self.root(|variable| (role(variable.role) && variable.ty.holds(&test)).into())?;
        let found = self.descend(&mut place.text, place.ty, depth, &test);
        self.swizzle(&mut place.text, &found, ty, true, depth);
        Some(Place { ty: ty.clone(), ..place })
    }

    /// A place of a type, in a new variable if no other has one.
    pub(super) fn place(&mut self, ty: &Type, depth: u32) -> Place {
        self.place_in(ty, depth, |_| true).unwrap_or_else(|| self.new_place(ty))
    }

    /// Declares a variable ahead of the current statement.
    pub(super) fn new_place(&mut self, ty: &Type) -> Place {
        let variable = Variable::new("v", self.tape.label(), ty.clone(), Role::Mutable);
        let value = self.constant(ty);
        self.write_line(format_args!("{ty} {} = {};", variable.name, value.text));
        let place = Place { text: variable.name.clone(), ty: ty.clone(), bit: variable.bit };
        self.variables.push(variable);
        self.perform(Effects::read(place.bit));
        place
    }
}
