//! Expressions of a wanted type.

use std::borrow::Cow;

use super::access::Place;
use super::effects::Effects;
use super::grid::Grid;
use super::scopes::Access;
use super::versions::Level;
use super::{Generator, Role};
use crate::number::{BOOL, Class, DOUBLE, FLOAT, HALF, INT, Number, Scalar, UINT};
use crate::tape::Span;
use crate::types::Type;

#[derive(Clone)]
pub(super) struct Expr {
    pub(super) text: String,
    pub(super) ty: Type,
    /// Where its floats lie, if floats are exact.
    pub(super) grid: Grid,
}

impl Expr {
    /// An expression whose floats, if it has any, are on its type's stored grid.
    pub(super) fn stored(text: String, ty: &Type) -> Expr {
        Expr { text, ty: ty.clone(), grid: Grid::stored(ty) }
    }

    pub(super) fn construct(ty: &Type, parts: &[Expr]) -> Expr {
        let texts: Vec<_> = parts.iter().map(|part| part.text.as_str()).collect();
        let grid = parts.iter().map(|part| part.grid).fold(Grid::default(), Grid::union);
        Expr { text: format!("{ty}({})", texts.join(", ")), ty: ty.clone(), grid }
    }

    /// The text, in parentheses unless it binds as tightly as a postfix operator.
    pub(super) fn operand(&self) -> Cow<'_, str> {
        let mut depth = 0;
        let has_infix = self.text.bytes().any(|byte| {
            depth += i32::from(matches!(byte, b'(' | b'[')) - i32::from(matches!(byte, b')' | b']'));
            byte == b' ' && depth == 0
        });
        if has_infix || self.text.starts_with(['-', '+', '!', '~']) {
            format!("({})", self.text).into()
        } else {
            self.text.as_str().into()
        }
    }
}

#[derive(Clone, Copy)]
enum Form {
    Constant,
    Read,
    Repeat,
    Operation,
    Constructor,
    LikeOperations,
    Extraction,
    Conversion,
    Selection,
    ShortCircuit,
    Equality,
    Call,
    Update,
    Atomic,
    Image,
    Sequence,
    Folded,
    DotProduct,
    Widened,
    AtomicLoad,
}

/// Conditions and indices may ask for more depth than is left, but never get past this.
const DEEPEST_EXPRESSION: u32 = 4;

/// Longer expressions are not repeated, or repeats of repeats would grow without bound.
const LONGEST_REPEAT: usize = 80;

/// The end of each function's name, and how many values it takes after the place. Only the first takes floats.
const ATOMICS: [(&str, usize); 8] =
    [("Exchange", 1), ("Add", 1), ("Min", 1), ("Max", 1), ("And", 1), ("Or", 1), ("Xor", 1), ("CompSwap", 2)];

impl Generator<'_> {
    /// An expression with at most `depth` levels of operations.
    pub(super) fn expression(&mut self, ty: &Type, depth: u32) -> Expr {
        let depth = depth.min(DEEPEST_EXPRESSION.saturating_sub(self.open_expressions));
        self.open_expressions += 1;
        let (expr, effects) = self.measure(|g| {
            g.span(Span::Expression, |g| {
                let form = g.form(ty, depth);
                g.expression_of_form(form, ty, depth).unwrap_or_else(|| g.leaf(ty))
            })
        });
        self.open_expressions -= 1;
        if effects.writes == 0
            && expr.text.len() <= LONGEST_REPEAT
            && expr.text.contains([' ', '['])
            && effects.reads != 0
        {
            self.recent.push((expr.clone(), effects));
        }
        expr
    }

    /// An expression that can be stored in a variable.
    pub(super) fn storable(&mut self, ty: &Type, depth: u32) -> Expr {
        let expr = self.expression(ty, depth);
        self.narrow(expr, None)
    }

    fn form(&mut self, ty: &Type, depth: u32) -> Form {
        let inner = u32::from(depth > 0);
        let variable = u32::from(!self.literal);
        let effect = inner * variable * u32::from(!self.pure);
        let vector = inner * u32::from(matches!(ty, Type::Vector(..)));
        let boolean = inner * u32::from(*ty == BOOL.into());
        let word = u32::from(*ty == INT.into() || *ty == UINT.into());
        let scoped = effect * word * u32::from(self.palette.has_memory_scopes);
        let leaf = if depth > 1 { 1 } else { 3 };
        self.tape.weighted(&[
            (Form::Constant, leaf * if *ty == BOOL.into() { 1 } else { 3 }),
            (Form::Read, leaf * 10 * variable),
            (Form::Repeat, 9 * variable),
            (Form::Operation, 55 * inner * u32::from(ty.scalar().is_some()) + 60 * boolean),
            (Form::Constructor, 10 * inner * u32::from(ty.part_count() > 0)),
            (Form::LikeOperations, 5 * vector * u32::from(ty.part_count() > 0)),
            (Form::Extraction, 6 * inner),
            (Form::Conversion, 6 * vector),
            (Form::Selection, 5 * inner),
            (Form::ShortCircuit, 25 * boolean),
            (Form::Equality, 8 * boolean),
            (Form::Call, 12 * inner * variable * u32::from(!self.functions.is_empty())),
            (Form::Update, 4 * effect),
            (Form::Atomic, 2 * effect * word + 20 * scoped),
            (Form::Image, 25 * inner * variable * u32::from(self.image_holds(ty))),
            (Form::Sequence, effect),
            (Form::Folded, 2 * inner * variable),
            (Form::DotProduct, 30 * inner * u32::from(self.is_dot_product(ty))),
            (Form::Widened, 20 * inner * u32::from(self.can_be_widened(ty))),
            (Form::AtomicLoad, 10 * scoped),
        ])
    }

    fn expression_of_form(&mut self, form: Form, ty: &Type, depth: u32) -> Option<Expr> {
        let below = depth.saturating_sub(1);
        match form {
            Form::Constant => Some(self.constant(ty)),
            Form::Read => self.read(ty, depth.max((self.open_expressions <= 3).into())),
            Form::Repeat => self.repeat(ty),
            Form::Operation => self.operation(ty, below),
            Form::Constructor => Some(self.constructor(ty, below)),
            Form::LikeOperations => Some(Expr::construct(ty, &self.like_operations(&ty.part(0), ty.part_count())?)),
            Form::Extraction => self.extraction(ty, below),
            Form::Conversion => self.conversion(ty, below),
            Form::Selection => Some(self.selection(ty, below)),
            Form::ShortCircuit => Some(self.short_circuit(below)),
            Form::Equality => Some(self.equality(below)),
            Form::Call => self.call_for(ty, below),
            Form::Update => self.place_in(ty, below, |_| true).map(|place| self.update(&place, below)),
            Form::Atomic => self.atomic(ty, below),
            Form::Image => self.image_access(ty, below),
            Form::Sequence => self.sequence(ty, below),
            Form::DotProduct => self.dot_product(ty, below),
            Form::Widened => self.widened(ty, below),
            Form::AtomicLoad => self.atomic_load(ty, below),
            Form::Folded => {
                self.literal = true;
                let expr = self.purely(|g| g.operation(ty, below));
                self.literal = false;
                expr
            }
        }
    }

    /// A variable if there is one of the type, or else a value made from a variable of another type.
    fn leaf(&mut self, ty: &Type) -> Expr {
        if self.literal {
            return self.constant(ty);
        }
        self.read(ty, 0).unwrap_or_else(|| match *ty {
            Type::Vector(to, width) => {
                let from = self.scalar_type(|from| from != to);
                match self.read(&Type::Vector(from, width), 0) {
                    Some(value) => self.convert(value, from, ty, to),
                    None => self.constant(ty),
                }
            }
            _ => self.constructor(ty, 0),
        })
    }

    /// An earlier expression again, whose variables may or may not have changed since.
    fn repeat(&mut self, ty: &Type) -> Option<Expr> {
        let weigh = |(expr, effects): &(Expr, Effects)| u32::from(expr.ty == *ty && self.allows(*effects));
        let options: Vec<_> = (0..).zip(self.recent.iter().rev().take(16).map(weigh)).collect();
        let age = self.tape.select(options.into_iter())?;
        let (expr, effects) = self.recent[self.recent.len() - 1 - age as usize].clone();
        self.perform(effects);
        Some(expr)
    }

    fn constructor(&mut self, ty: &Type, depth: u32) -> Expr {
        let mut parts = Vec::new();
        match *ty {
            Type::Vector(scalar, _) | Type::Matrix(scalar, ..) if self.tape.chance(20) => {
                parts.push(self.expression(&scalar.into(), depth));
            }
            Type::Matrix(scalar, ..) if depth > 0 && self.has(Level::Arrays) && self.tape.chance(20) => {
                let other = self.matrix_type(scalar);
                parts.push(self.expression(&other, depth));
            }
            Type::Vector(scalar, mut left) => {
                while left > 0 {
                    let width = self.tape.between(1, left.min(ty.part_count() - 1));
                    parts.push(self.expression(&Type::Vector(scalar, width), depth));
                    left -= width;
                }
            }
            _ => parts.extend(ty.parts().map(|part| self.storable(&part, depth / 2))),
        }
        Expr::construct(ty, &parts)
    }

    /// A swizzle, element or member of a computed value.
    fn extraction(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let whole = match (self.any_type(), ty) {
            (whole, _) if whole != *ty && whole.holds(&|part| part == ty) => whole,
            (_, &Type::Vector(scalar, _)) => Type::Vector(scalar, self.vector_width()),
            _ => return None,
        };
        let whole = self.expression(&whole, depth);
        let grid = if whole.ty.scalar().is_some() { whole.grid } else { Grid::stored(ty) };
        Some(Expr { grid, ..self.extract(whole, ty, depth) })
    }

    fn conversion(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let Type::Vector(to, width) = *ty else { return None };
        let from = self.scalar_type(|from| from != to);
        let source = Type::Vector(from, width);
        let is_repeated = from.is_float() && to.is_integer() && !self.is_exact();
        let value = if is_repeated {
            self.purely(|g| g.expression(&source, depth.min(1)))
        } else {
            self.expression(&source, depth)
        };
        Some(self.convert(value, from, ty, to))
    }

    /// Converts a vector, which is first brought into the range of the type that it gets.
    pub(super) fn convert(&mut self, mut value: Expr, from: Scalar, ty: &Type, to: Scalar) -> Expr {
        let stored = Grid::stored(ty);
        let has_bits = self.has(Level::Integers);
        if from.is_integer() && to == BOOL && has_bits && self.tape.chance(70) {
            // Most integers are true, and a branch should go both ways.
            value.text = format!("{} & {}", value.operand(), Number::from_bits(from, self.tape.pick(&[1, 2, 4])));
        } else if from.is_float() && to.is_integer() {
            if !self.is_exact() && !has_bits {
                value.text = format!("sign({}) * 3.0", value.text);
            } else if !self.is_exact() {
                let limit = Number::new(from, if from == HALF || to.bits < 32 { 127.0 } else { 2e9 });
                value.text = format!("clamp(mix({0}, {1}(0), isnan({0})), -{limit}, {limit})", value.text, value.ty);
            } else if to.bits < 32 {
                value = self.narrow(value, None);
            }
            if to.class == Class::Unsigned {
                value.text = format!("abs({})", value.text);
            }
        } else if from.is_integer() && to.is_float() && self.is_exact() && !has_bits {
            return Expr::stored(format!("mod({ty}({}), 32.0)", value.text), ty);
        } else if from.is_integer() && to.is_float() && self.is_exact() {
            let mask = Number::from_bits(from, (1 << stored.whole) - 1);
            value.text = match from.class {
                Class::Signed => format!("({} & {mask}) - {}", value.operand(), Number::new(from, 3.0)),
                _ => format!("{} & {mask}", value.operand()),
            };
            value.grid = Grid { fraction: 0, ..stored };
        } else if from.is_float() && to == HALF {
            value = self.fit(value, stored);
        }
        let grid = if to.is_float() && from != BOOL { value.grid } else { Grid::default() };
        Expr { grid, ..Expr::construct(ty, &[value]) }
    }

    /// An expression for a context that converts implicitly, which now and then has to.
    pub(super) fn convertible(&mut self, ty: &Type, depth: u32) -> Expr {
        let from = match *ty {
            Type::Vector(UINT, width) => Some(Type::Vector(INT, width)),
            Type::Vector(FLOAT, width) if !self.is_exact() => Some(Type::Vector(INT, width)),
            Type::Vector(DOUBLE, width) => Some(Type::Vector(FLOAT, width)),
            _ => None,
        };
        let is_converted = !self.program.is_es && self.has(Level::Arrays) && self.tape.chance(5);
        self.storable(from.as_ref().filter(|_| is_converted).unwrap_or(ty), depth)
    }

    fn selection(&mut self, ty: &Type, depth: u32) -> Expr {
        let arm = |g: &mut Self| g.divergent(|g| g.expression(ty, depth));
        let arms = |g: &mut Self| g.in_order(arm, arm);
        let (condition, (yes, no)) = self.in_order(|g| g.expression(&BOOL.into(), depth.max(1)), arms);
        let text = format!("{} ? {} : {}", condition.operand(), yes.operand(), no.operand());
        Expr { text, ty: ty.clone(), grid: yes.grid.union(no.grid) }
    }

    fn short_circuit(&mut self, depth: u32) -> Expr {
        let operator = self.tape.pick(&["&&", "||"]);
        let operand = |g: &mut Self| g.expression(&BOOL.into(), depth.max(1));
        let (left, right) = self.in_order(operand, |g| g.divergent(operand));
        Expr::stored(format!("{} {operator} {}", left.operand(), right.operand()), &left.ty)
    }

    fn equality(&mut self, depth: u32) -> Expr {
        let operator = self.tape.pick(&["==", "!="]);
        let ty = self.any_type();
        let (left, right) = (self.expression(&ty, depth), self.expression(&ty, depth));
        Expr::stored(format!("{} {operator} {}", left.operand(), right.operand()), &BOOL.into())
    }

    /// An assignment, compound assignment, increment or decrement.
    pub(super) fn update(&mut self, place: &Place, depth: u32) -> Expr {
        let Place { text: target, ty, bit } = place;
        let operators: &[&str] = match ty.scalar() {
            Some(scalar) if scalar.is_integer() && self.has(Level::Integers) => {
                &["+=", "++", "-=", "--", "*=", "^=", "|=", "&=", "<<=", ">>=", "/="]
            }
            Some(scalar) if scalar.is_integer() || scalar.is_float() && !self.is_exact() => {
                &["+=", "++", "-=", "--", "*=", "/="]
            }
            _ => &[],
        };
        let operator = if !operators.is_empty() && self.tape.chance(40) { self.tape.pick(operators) } else { "=" };
        let text = match (operator, ty.scalar()) {
            ("++" | "--", _) if self.tape.chance(50) => format!("{operator}{target}"),
            ("++" | "--", _) => format!("{target}{operator}"),
            ("<<=" | ">>=", Some(scalar)) => format!("{target} {operator} {}", self.shift_count(scalar, 1, depth)),
            ("/=", Some(scalar)) if scalar.is_integer() => format!("{target} /= {}", self.divisor(ty, scalar, depth)),
            ("=", _) => format!("{target} = {}", self.convertible(ty, depth).text),
            (_, Some(scalar)) if matches!(ty, Type::Matrix(..)) || self.tape.chance(25) => {
                format!("{target} {operator} {}", self.expression(&scalar.into(), depth).text)
            }
            _ => format!("{target} {operator} {}", self.expression(ty, depth).text),
        };
        self.perform(Effects::write(*bit));
        Expr::stored(text, ty)
    }

    fn atomic(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let place = self.place_in(ty, depth, |role| role == Role::Memory)?;
        let call = self.atomic_call("atomic", &place.text, ty, depth);
        self.perform(Effects::write(place.bit));
        Some(call)
    }

    pub(super) fn atomic_call(&mut self, prefix: &str, target: &str, ty: &Type, depth: u32) -> Expr {
        let (name, count) = self.tape.pick(if ty.holds_floats() { &ATOMICS[..1] } else { &ATOMICS });
        let mut values: Vec<_> = (0..count).map(|_| self.storable(ty, depth).text).collect();
        if self.palette.has_memory_scopes && self.tape.chance(80) {
            values.push(self.ordering(if count == 2 { Access::Compare } else { Access::Update }));
        }
        Expr::stored(format!("{prefix}{name}({target}, {})", values.join(", ")), ty)
    }

    fn sequence(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let effect = |g: &mut Self| g.any_place(depth).map(|place| g.update(&place, depth));
        let (effect, value) = self.in_order(effect, |g| g.expression(ty, depth));
        Some(Expr { text: format!("({}, {})", effect?.text, value.text), ..value })
    }
}
