//! Builds the statements that store zero to a place of any type.

use std::mem::{replace, take};

use glsl_ir::edit::{Builder, Temporaries};
use glsl_ir::{
    Block, Constant, ExprId, Flags, FunctionId, Length, LoopHints, Module, Op, Scalar, Span, StmtKind, Type, TypeKind,
};

use super::{precision, precision_holding};
use crate::Unsupported;

/// The most scalars that one store takes from a constant. A larger array is filled by a loop.
const LARGEST_CONSTANT: u32 = 256;
/// The most places in one shader. A few nested structs can have millions of members.
const MAX_PLACES: u32 = 1 << 20;

/// The invocations that share a variable.
#[derive(Clone, Copy)]
pub(super) struct Team {
    /// The number of this one among them.
    pub index: ExprId,
    /// How many they are, unless that is specialized.
    pub size: Option<u32>,
}

pub(super) struct Stores<'m> {
    /// Its prelude collects the statements.
    pub builder: Builder<'m>,
    places: u32,
    /// Where the shader went past [`MAX_PLACES`].
    excess: Option<Span>,
}

impl<'m> Stores<'m> {
    pub fn new(module: &'m mut Module, function: FunctionId) -> Self {
        Self { builder: Builder::new(module, function), places: 0, excess: None }
    }

    pub fn finish(self) -> Result<(), Unsupported> {
        let refusal = |span| Unsupported::new(format!("zero-initializing takes more than {MAX_PLACES} stores"), span);
        self.excess.map(refusal).map_or(Ok(()), Err)
    }

    pub fn is_exhausted(&self) -> bool {
        self.excess.is_some()
    }

    /// The statements so far.
    pub fn take(&mut self) -> Block {
        take(&mut self.builder.prelude)
    }

    pub fn emit(&mut self, statement: StmtKind) {
        self.builder.prelude.push(statement.at(self.builder.span));
    }

    /// What `build` emits, as a block of its own.
    fn block(&mut self, build: impl FnOnce(&mut Self)) -> Block {
        let outer = self.take();
        build(self);
        replace(&mut self.builder.prelude, outer)
    }

    /// The zero of a type, if one expression can say it.
    fn constant(&mut self, ty: Type) -> Option<ExprId> {
        let module = &mut *self.builder.module;
        if let TypeKind::Reference(_) = ty.kind() {
            let address = module.constant(Constant::number(Type::vector(Scalar::U32, 2), 0.0));
            return Some(module.bitcast(address, ty));
        }
        let types = &module.types;
        let is_small = types.components(ty) <= LARGEST_CONSTANT && !types.has_open_length(ty);
        let is_plain = is_small && types.block(ty).is_none() && !types.holds(ty, |leaf| !leaf.is_numeric());
        (is_plain || ty.is_cooperative()).then(|| module.constant(Constant::zero(ty, &module.types)))
    }

    /// A zero, in a temporary if need be.
    pub fn value(&mut self, ty: Type, flags: Flags) -> ExprId {
        self.constant(ty).unwrap_or_else(|| {
            let whole = self.builder.temporary(ty, flags);
            self.zero(whole);
            whole
        })
    }

    /// Stores zero to all of `place` that has a zero, which a ray query and its like have not.
    pub fn zero(&mut self, place: ExprId) {
        self.places += 1;
        if self.places > MAX_PLACES {
            self.excess.get_or_insert(self.builder.span);
            return;
        }
        let ty = self.builder.module.ty(place);
        if let Some(zero) = self.constant(ty) {
            self.builder.emit_assignment(place, zero);
        } else if let Some(count) = self.length(ty) {
            let first = self.builder.module.constant(0);
            self.for_each_element(place, [first, count], 1, Self::zero);
        } else {
            for index in 0..self.builder.module.types.members(ty).len() {
                let member = self.builder.module.member(place, index as u32);
                self.zero(member);
            }
        }
    }

    /// The length of an array, as an `int`.
    pub fn length(&mut self, ty: Type) -> Option<ExprId> {
        let module = &mut *self.builder.module;
        let count = match module.types.array(ty)?.1 {
            Length::Fixed(count) => module.constant(count),
            Length::Specialized(count) => module.variable(count),
            Length::Unsized => unreachable!("the linker has sized all but resources"),
        };
        Some(module.convert(count, Scalar::I32))
    }

    /// `for (int i = first; i < end; i += step) fill(array[i]);`
    fn for_each_element(
        &mut self,
        array: ExprId,
        [first, end]: [ExprId; 2],
        step: u32,
        fill: impl FnOnce(&mut Self, ExprId),
    ) {
        // A fragment shader of ES 1.00 need not have `highp`.
        let greatest = self.builder.module.as_constant(end).and_then(Constant::as_index).filter(|_| step == 1);
        let flags = precision(self.builder.module, precision_holding(greatest));
        let index = self.builder.save_as(first, flags);
        let body = self.block(|this| {
            let goes_on = this.builder.module.operation(Op::Less, &[index, end]);
            let is_done = this.builder.module.operation(Op::Not, &[goes_on]);
            this.emit(StmtKind::branch(is_done, vec![StmtKind::Break.at(this.builder.span)], Block::new()));
            let element = this.builder.module.element(array, index);
            fill(this, element);
        });
        let step = self.builder.module.constant(step as i32);
        let next = self.builder.module.operation(Op::Add, &[index, step]);
        let continuing = vec![self.builder.assign(index, next)];
        self.emit(StmtKind::Loop { body, continuing, break_if: None, hints: LoopHints::default() });
    }

    /// Lets only the first of `team` run what `build` emits.
    pub fn by_first(&mut self, team: Team, build: impl FnOnce(&mut Self)) {
        let then = self.block(build);
        let module = &mut *self.builder.module;
        let zero = module.constant(Constant::number(module.ty(team.index), 0.0));
        let is_first = module.operation(Op::Equal, &[team.index, zero]);
        self.emit(StmtKind::branch(is_first, then, Block::new()));
    }

    /// Shares the first `count` elements of `array` out among `team`, to `fill` them.
    pub fn share_out(&mut self, team: Team, array: ExprId, count: ExprId, fill: impl FnOnce(&mut Self, ExprId)) {
        if let Some(size) = team.size {
            let first = self.builder.module.convert(team.index, Scalar::I32);
            self.for_each_element(array, [first, count], size, fill);
        } else {
            let first = self.builder.module.constant(0);
            self.by_first(team, |this| this.for_each_element(array, [first, count], 1, fill));
        }
    }
}
