//! Picks a row of the table of operations, and fills the holes of its template.

use glsl_opt::Stage;

use super::Generator;
use super::effects::Effects;
use super::expressions::Expr;
use super::grid::Growth;
use super::operations::{FAMILIES, Family, Needs, Operation, Shape};
use super::versions::Level;
use crate::number::{BOOL, Class, DOUBLE, FLOAT, INT, Number, Scalar, UINT};
use crate::outcome::Tolerance;
use crate::tape::Span;
use crate::types::Type;

/// More than any family has operations, so that a family's index and an operation's make one key.
const FAMILY_KEYS: u32 = 64;

/// One use of a template.
struct Filling {
    operation: Operation,
    ty: Type,
    scalar: Scalar,
    depth: u32,
    /// What the letters `N`, `R` and `E` stand for, and the dimensions `v` and `n`.
    free_scalar: Option<Scalar>,
    free_width: Option<u8>,
    operands: Vec<(Expr, Effects)>,
}

impl Generator<'_> {
    /// An operation with a result of a type. With exact floats, it is one that does not round.
    pub(super) fn operation(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let operation = self.usable_operation(ty, u32::MAX)?;
        self.fill(operation, ty, depth)
    }

    /// An operation on plain operands, where the rare ones are as likely as the common ones.
    pub(super) fn any_operation(&mut self, ty: &Type) -> Option<Expr> {
        let operation = self.usable_operation(ty, 1)?;
        self.fill(operation, ty, 0)
    }

    fn usable_operation(&mut self, ty: &Type, heaviest: u32) -> Option<Operation> {
        let is_exact = self.is_exact();
        self.pick_operation(ty, |row| match row.growth {
            Growth::Rounded(_) | Growth::Unbounded if is_exact => 0,
            _ => row.weight.min(heaviest),
        })
    }

    /// One operation several times over, on other operands each time.
    pub(super) fn like_operations(&mut self, ty: &Type, count: u8) -> Option<Vec<Expr>> {
        let operation = self.usable_operation(ty, u32::MAX)?;
        (0..count).map(|_| self.fill(operation, ty, 0)).collect()
    }

    /// An operation that rounds, on exact operands, and how far its result may be off.
    pub(super) fn rounded_operation(&mut self, ty: &Type, depth: u32) -> Option<(Expr, Tolerance)> {
        let operation = self.pick_operation(ty, |row| matches!(row.growth, Growth::Rounded(_)).into())?;
        let Growth::Rounded(tolerance) = operation.growth else { return None };
        Some((self.fill(operation, ty, depth)?, tolerance))
    }

    fn offers(&self, family: &Family, ty: &Type) -> bool {
        let has_shape = match (family.shape, ty) {
            (Shape::Any, Type::Vector(..)) | (Shape::Matrix, Type::Matrix(..)) => true,
            (Shape::Vector, &Type::Vector(_, width)) => width > 1,
            (Shape::Width(wanted), &Type::Vector(_, width)) => width == wanted,
            (Shape::Square, Type::Matrix(_, columns, rows)) => columns == rows,
            _ => false,
        };
        let has_quad = self.program.stage == Stage::Fragment && self.is_uniform();
        let has_needs = match family.needs {
            Needs::Nothing => true,
            Needs::SideEffects => !self.pure,
            Needs::Doubles => self.palette.has_doubles,
            Needs::SizedTypes => self.palette.has_sized_types,
            Needs::Textures => self.palette.has_textures,
            Needs::Workgroups => self.program.stage == Stage::Compute,
            Needs::WorkgroupsAndSideEffects => self.program.stage == Stage::Compute && !self.pure,
            Needs::Subgroups => self.palette.has_subgroups,
            Needs::WholeSubgroup => {
                self.palette.has_subgroups
                    && self.is_group()
                    && self.is_uniform()
                    && self.program.invocations.is_multiple_of(self.program.profile.subgroup_size)
            }
            Needs::LoneSubgroup => self.palette.has_subgroups && !self.is_group(),
            // A driver chooses the pixels of a derivative that is not fine.
            Needs::Derivatives => has_quad && !self.program.profile.drawable,
            Needs::FineDerivatives => has_quad && !self.program.is_es,
            Needs::CoarseDerivatives => has_quad && !self.program.is_es && !self.program.profile.drawable,
            Needs::ImplicitLod => has_quad && self.palette.has_textures,
        };
        has_shape && has_needs && ty.scalar().is_some_and(family.components)
    }

    fn pick_operation(&mut self, ty: &Type, weigh: impl Fn(&Operation) -> u32) -> Option<Operation> {
        let (mut options, scalar) = (Vec::with_capacity(128), ty.scalar()?);
        for (index, family) in (0..).zip(FAMILIES).filter(|(_, family)| self.offers(family, ty)) {
            let rows = (index * FAMILY_KEYS..).zip(family.operations);
            let rows = rows.filter(|(_, row)| self.palette.version.level.allows(row.template, scalar));
            // With one invocation they show little.
            let factor = if self.is_group() && family.needs.are_of_groups() { 3 } else { 1 };
            options.extend(rows.map(|(key, row)| (key, factor * weigh(row))));
        }
        let key = self.tape.select(options.iter().copied())?;
        let family = &FAMILIES[(key / FAMILY_KEYS) as usize];
        if family.needs.are_of_groups() && family.needs != Needs::Subgroups {
            self.perform(Effects::read(Effects::TOGETHER));
        }
        Some(family.operations[(key % FAMILY_KEYS) as usize])
    }

    fn fill(&mut self, operation: Operation, ty: &Type, depth: u32) -> Option<Expr> {
        let scalar = ty.scalar()?;
        let mut filling = Filling {
            operation,
            ty: ty.clone(),
            scalar,
            depth,
            free_scalar: None,
            free_width: None,
            operands: Vec::new(),
        };
        let (mut text, mut rest) = (String::new(), operation.template);
        while let Some((before, after)) = rest.split_once('{') {
            let (hole, after) = after.split_once('}')?;
            let filled = match operation.template.contains("{=") {
                true => self.purely(|g| g.hole(hole, &mut filling)),
                false => self.hole(hole, &mut filling),
            }?;
            text += self.palette.version.level.spell(before);
            let is_argument = (text.ends_with('(') || text.ends_with(", ")) && after.starts_with([',', ')']);
            text += &if is_argument { filled.text.as_str().into() } else { filled.operand() };
            rest = after;
        }
        // glslang 12, which judges exact programs, folds some functions of the sized types wrongly.
        let is_sized = |scalar: Scalar| scalar.bits != 32 && scalar != DOUBLE;
        let is_constant = filling.operands.iter().all(|(_, effects)| effects.reads | effects.writes == 0);
        if self.is_exact() && is_constant && is_sized(filling.free_scalar.unwrap_or(scalar)) {
            return None;
        }
        let floats = filling.operands.iter().filter(|(operand, _)| scalar.is_float() && operand.ty.holds_floats());
        Some(Expr {
            text: text + rest,
            ty: ty.clone(),
            grid: operation.growth.result(floats.map(|(operand, _)| operand.grid)),
        })
    }

    fn hole(&mut self, hole: &str, filling: &mut Filling) -> Option<Expr> {
        let Filling { scalar, depth, .. } = *filling;
        let text = match (hole, hole.split_at(1)) {
            ("picture", _) => self.picture(),
            ("@", _) => filling.ty.to_string(),
            ("shift", _) => self.shift_count(scalar, filling.ty.part_count().max(1), depth),
            ("divisor", _) => self.divisor(&filling.ty, scalar, depth),
            ("modulus", _) => self.positive(&filling.ty, scalar, depth),
            ("field", _) => self.bit_field(depth),
            (_, ("#", value)) => Number::new(scalar, value.parse().ok()?).to_string(),
            (_, ("=", index)) => filling.operands[index.parse::<usize>().ok()?].0.text.clone(),
            (_, (">", operand)) => {
                let ty = self.hole_type(operand, filling);
                let place = self.place(&ty, depth);
                self.perform(Effects::write(place.bit));
                place.text
            }
            _ => return Some(self.operand(hole, filling)),
        };
        Some(Expr::stored(text, &filling.ty))
    }

    fn hole_type(&mut self, hole: &str, filling: &mut Filling) -> Type {
        let (letter, dimensions) = hole.split_at(1);
        let scalar = match letter {
            "T" | "K" => filling.scalar,
            "B" => BOOL,
            "I" => INT,
            "U" => UINT,
            "F" => FLOAT,
            "D" => DOUBLE,
            "N" => *filling.free_scalar.get_or_insert_with(|| self.scalar_type(|scalar| scalar != BOOL)),
            "R" => *filling.free_scalar.get_or_insert_with(|| self.scalar_type(Scalar::is_float)),
            _ => *filling.free_scalar.get_or_insert_with(|| self.scalar_type(|_| true)),
        };
        let (columns, rows) = match filling.ty {
            Type::Matrix(_, columns, rows) => (columns, rows),
            _ => (1, filling.ty.part_count().max(1)),
        };
        let mut dimension = |letter| match letter {
            b'c' => columns,
            b'r' => rows,
            b'v' if rows > 1 && !self.has(Level::Arrays) => rows,
            b'v' => *filling.free_width.get_or_insert_with(|| self.vector_width()),
            b'n' => *filling.free_width.get_or_insert_with(|| self.width()),
            digit => digit - b'0',
        };
        match *dimensions.as_bytes() {
            [width] => Type::Vector(scalar, dimension(width)),
            [columns, rows] => Type::Matrix(scalar, dimension(columns), dimension(rows)),
            _ if columns > 1 => Type::Matrix(scalar, columns, rows),
            _ => Type::Vector(scalar, rows),
        }
    }

    fn operand(&mut self, hole: &str, filling: &mut Filling) -> Expr {
        let finite = hole.strip_prefix("finite ");
        let ty = self.hole_type(finite.unwrap_or(hole), filling);
        let (depth, scalar) = (filling.depth, ty.scalar().unwrap_or(filling.scalar));
        // `x - x` and its like are what many rules look for.
        let twin = filling.operands.iter().find(|(earlier, effects)| earlier.ty == ty && effects.writes == 0);
        let (operand, effects) = match twin {
            _ if hole.starts_with('K') => self.measure(|g| g.constant(&ty)),
            Some(twin) if self.allows(twin.1) && self.tape.chance(7) => twin.clone(),
            _ if finite.is_some() && !self.is_exact() => self.measure(|g| g.finite(&ty, scalar, depth)),
            _ => self.measure(|g| g.expression(&ty, depth)),
        };
        let count = ["{T", "{K"].iter().flat_map(|hole| filling.operation.template.matches(hole)).count().max(1) as u8;
        let operand = self.narrow(operand, filling.operation.growth.operand_bits(scalar, count));
        filling.operands.push((operand.clone(), effects));
        operand
    }

    fn finite(&mut self, ty: &Type, scalar: Scalar, depth: u32) -> Expr {
        let value = self.purely(|g| g.expression(ty, depth.min(1))).text;
        let limit = Number::new(scalar, 1e30);
        Expr::stored(format!("clamp(mix({value}, {ty}(1), isnan({value})), -{limit}, {limit})"), ty)
    }

    /// A count by which a `scalar` can be shifted.
    pub(super) fn shift_count(&mut self, scalar: Scalar, width: u8, depth: u32) -> String {
        self.span(Span::Other, |g| {
            let most = scalar.bits - 1;
            if !g.tape.chance(40) {
                let any = g.tape.between(0, most);
                return g.tape.pick(&[1, 0, most, 2, any, any]).to_string();
            }
            let (count, width) = (g.tape.pick(&[INT, UINT]), g.tape.pick(&[1, width]));
            let value = g.expression(&Type::Vector(count, width), depth);
            format!("{} & {}", value.operand(), Number::from_bits(count, most.into()))
        })
    }

    /// An integer that is neither 0 nor, since the least integer cannot be divided by it, -1.
    pub(super) fn divisor(&mut self, ty: &Type, scalar: Scalar, depth: u32) -> String {
        if scalar.class == Class::Signed && self.tape.chance(20) {
            return Number::new(scalar, self.tape.pick(&[-2.0, -3.0, -8.0])).to_string();
        }
        self.positive(ty, scalar, depth)
    }

    fn positive(&mut self, ty: &Type, scalar: Scalar, depth: u32) -> String {
        self.span(Span::Other, |g| {
            if !(g.has(Level::Integers) && g.tape.chance(40)) {
                return Number::from_bits(scalar, g.tape.pick(&[2, 1, 3, 4, 6, 7, 8, 10, 12, 64, scalar.max()]))
                    .to_string();
            }
            let (value, one) = (g.expression(ty, depth), Number::from_bits(scalar, 1));
            format!("max({}, {one})", value.text)
        })
    }

    /// The offset and the length of a field that lies within 32 bits.
    fn bit_field(&mut self, depth: u32) -> String {
        self.span(Span::Other, |g| {
            let int = |g: &mut Self| g.purely(|g| g.expression(&INT.into(), depth.min(1))).operand().into_owned();
            match g.tape.below(5) {
                0 | 1 => {
                    let any = g.tape.between(0, 32);
                    let length = g.tape.pick(&[1, 0, 31, 32, 8, any, any]);
                    format!("{}, {length}", g.tape.between(0, 32 - length))
                }
                2 => format!("{} & 15, {} & 15", int(g), int(g)),
                3 => format!("0, 32 - ({} & 1) * {}", int(g), g.tape.pick(&[1, 32])),
                _ => format!("{0} & 31, 32 - ({0} & 31)", int(g)),
            }
        })
    }
}
