//! Picks the few [rules](super::rules) that may match an operation, with a table that is computed from their patterns.

use glsl_ir::ops::Properties;
use glsl_ir::{Constant, Op};

use super::rules::{Pattern, RULES, Rule};
use crate::graph::{Graph, Kind, ValueId};

/// What a value is at a glance. Values that look alike may still differ, so a rule is matched in full afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Glance(u8);

impl Glance {
    pub const OTHER: Self = Self(0);
    // A constant goes by its first component.
    const ZERO: Self = Self(1);
    const ONE: Self = Self(2);
    const MINUS_ONE: Self = Self(3);
    const OTHER_CONSTANT: Self = Self(4);
    /// The operations share the rest.
    const FIRST_OPERATION: u8 = 5;
    const COUNT: u8 = 32;

    #[inline]
    pub const fn of_operation(op: Op) -> Self {
        Self(Self::FIRST_OPERATION + op as u8 % (Self::COUNT - Self::FIRST_OPERATION))
    }

    pub fn of_constant(constant: &Constant) -> Self {
        if !constant.ty.has_lanes() {
            return Self::OTHER_CONSTANT;
        }
        let first = constant.component(0);
        if first.scalar.is_float() {
            return Self::of_number(first.float());
        }
        match first.bits {
            0 => Self::ZERO,
            1 => Self::ONE,
            bits if bits == Pattern::component(-1.0, first.scalar).bits => Self::MINUS_ONE,
            _ => Self::OTHER_CONSTANT,
        }
    }

    const fn of_number(number: f64) -> Self {
        match number {
            0.0 => Self::ZERO,
            1.0 => Self::ONE,
            -1.0 => Self::MINUS_ONE,
            _ => Self::OTHER_CONSTANT,
        }
    }

    const fn may_match(self, pattern: Pattern) -> bool {
        match pattern {
            Pattern::Letter(..Pattern::K) => true,
            Pattern::Letter(_) => Self::ZERO.0 <= self.0 && self.0 < Self::FIRST_OPERATION,
            Pattern::Number(number) => self.0 == Self::of_number(number).0,
            Pattern::Operation(op, _) => self.0 == Self::of_operation(op).0,
        }
    }
}

/// A bit for each rule of one operation.
type RuleSet = u16;

/// How many of an operation's operands are glanced at.
const POSITIONS: usize = 3;

/// The rules of one operation.
#[derive(Clone, Copy)]
struct Filter {
    /// Where they start in [`RULES`].
    start: u16,
    all: RuleSet,
    /// Those that take one letter for the first two operands.
    need_equal_operands: RuleSet,
    /// Those in which the first two operands have one of their [`near_letters`] in common.
    need_common_value: RuleSet,
    /// Those in which one of the two is an operation with a constant operand.
    need_inner_constant: RuleSet,
    /// For each position, and each glance of the operand there, those that cannot match.
    ruled_out: [[RuleSet; Glance::COUNT as usize]; POSITIONS],
}

impl Filter {
    const EMPTY: Self = Self {
        start: 0,
        all: 0,
        need_equal_operands: 0,
        need_common_value: 0,
        need_inner_constant: 0,
        ruled_out: [[0; _]; _],
    };

    const fn add(&mut self, index: usize, operands: &[Pattern]) {
        if self.all == 0 {
            self.start = index as u16;
        }
        let position = self.all.count_ones();
        assert!(self.start as usize + position as usize == index, "the rules for one operation stand together");
        assert!(position < RuleSet::BITS, "an operation has more rules than a `RuleSet` has bits");
        let rule = 1 << position;
        self.all |= rule;
        if matches!(*operands, [Pattern::Letter(first), Pattern::Letter(second), ..] if first == second) {
            self.need_equal_operands |= rule;
        }
        if let [first, second, ..] = *operands {
            self.need_common_value |= if near_letters(first) & near_letters(second) != 0 { rule } else { 0 };
            self.need_inner_constant |=
                if has_constant_letter(first) || has_constant_letter(second) { rule } else { 0 };
        }
        let mut at = 0;
        while at < operands.len() && at < POSITIONS {
            let mut glance = 0;
            while glance < Glance::COUNT {
                self.ruled_out[at][glance as usize] |= if Glance(glance).may_match(operands[at]) { 0 } else { rule };
                glance += 1;
            }
            at += 1;
        }
    }

    /// Those of `rules` that are left after a look at the operands of the first two operands.
    #[inline(never)]
    fn look_deeper(&self, mut rules: RuleSet, graph: &Graph, first: ValueId, second: ValueId) -> RuleSet {
        let inner = |id: ValueId| if let Kind::Operation(_) = graph[id].kind { &graph[id].operands[..] } else { &[] };
        let (of_first, of_second) = (inner(first), inner(second));
        let is_near_first = |value: &ValueId| *value == first || of_first.contains(value);
        if rules & self.need_common_value != 0 && !is_near_first(&second) && !of_second.iter().any(is_near_first) {
            rules &= !self.need_common_value;
        }
        let is_constant = |&value: &ValueId| matches!(graph[value].kind, Kind::Constant(_));
        if rules & self.need_inner_constant != 0 && !of_first.iter().chain(of_second).any(is_constant) {
            rules &= !self.need_inner_constant;
        }
        rules
    }
}

/// A bit for the letter that a pattern is, or for each that it has as an operand.
const fn near_letters(pattern: Pattern) -> u8 {
    let (mut letters, mut rest) = match pattern {
        Pattern::Letter(letter) => return 1 << letter,
        Pattern::Number(_) => return 0,
        Pattern::Operation(_, operands) => (0, operands),
    };
    while let [operand, others @ ..] = rest {
        if let Pattern::Letter(letter) = *operand {
            letters |= 1 << letter;
        }
        rest = others;
    }
    letters
}

/// Whether it is an operation with an operand that stands for any constant.
const fn has_constant_letter(pattern: Pattern) -> bool {
    matches!(pattern, Pattern::Operation(..)) && near_letters(pattern) >> Pattern::K != 0
}

static FILTERS: [Filter; Op::ALL.len()] = {
    let (mut filters, mut index) = ([Filter::EMPTY; _], 0);
    while index < RULES.len() {
        let Pattern::Operation(op, operands) = RULES[index].pattern else { panic!("a pattern is an operation") };
        Filter::add(&mut filters[op as usize], index, operands);
        index += 1;
    }
    filters
};

/// The rules that may match `op` of these operands, in their order.
#[inline(always)]
pub(super) fn rules_for(graph: &Graph, op: Op, operands: &[ValueId]) -> impl Iterator<Item = &'static Rule> + use<> {
    let filter = &FILTERS[op as usize];
    let glance = |operand: ValueId| usize::from(graph[operand].glance.0 % Glance::COUNT);
    let [as_first, as_second, as_third] = &filter.ruled_out;
    let mut ruled_out = as_first[glance(operands[0])];
    if let [first, second, ref rest @ ..] = *operands {
        ruled_out |= as_second[glance(second)];
        if op.has(Properties::COMMUTATIVE) {
            ruled_out &= as_first[glance(second)] | as_second[glance(first)];
        }
        ruled_out |= rest.first().map_or(0, |&third| as_third[glance(third)]);
        ruled_out |= if first == second { 0 } else { filter.need_equal_operands };
    }
    let mut rest = filter.all & !ruled_out;
    if rest & (filter.need_common_value | filter.need_inner_constant) != 0 {
        rest = filter.look_deeper(rest, graph, operands[0], operands[1]);
    }
    std::iter::from_fn(move || {
        let rule = (rest != 0).then(|| &RULES[usize::from(filter.start) + rest.trailing_zeros() as usize])?;
        rest &= rest - 1;
        Some(rule)
    })
}
