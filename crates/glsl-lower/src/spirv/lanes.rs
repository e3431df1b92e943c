//! Vectors as lists of lanes, and the fewest instructions that gather them.
//!
//! Swizzles, constructors and masked assignments only say where each lane comes from. When the vector is needed it is
//! either *merged* from its sources by shuffles and an insertion, or *constructed* from runs of lanes.

use std::ops::{Deref, DerefMut, Range};

use glsl_ir::{ExprId, ExprKind, Flags, Type};
use smallvec::SmallVec;
use spirv::Op;

use super::Writer;
use super::code::Id;
use super::memory::Access;
use super::operand::{Operand, Operands};

/// How many instructions a lane is followed back through. The bound keeps the writer linear.
const MAX_SEARCH: usize = 8;

/// Where a lane's value is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lane {
    /// Anything will do.
    Undefined,
    Scalar(Id),
    /// In that lane of a vector.
    Of(Id, u8),
}

impl Lane {
    fn vector(self) -> Option<Id> {
        if let Self::Of(vector, _) = self { Some(vector) } else { None }
    }
}

/// At most four lanes. It dereferences to them.
#[derive(Clone, Copy)]
pub(super) struct Lanes {
    lanes: [Lane; 4],
    len: u8,
}

impl Lanes {
    const EMPTY: Self = Self { lanes: [Lane::Undefined; 4], len: 0 };

    pub fn push(&mut self, lane: Lane) {
        self.lanes[usize::from(self.len)] = lane;
        self.len += 1;
    }

    #[inline]
    fn sources(&self) -> Sources {
        let mut sources = Sources { vectors: [Id::NONE; 4], vector_count: 0, scalar_count: 0, are_in_place: true };
        for (&lane, at) in self.iter().zip(0..) {
            match lane {
                Lane::Undefined => {}
                Lane::Scalar(_) => sources.scalar_count += 1,
                Lane::Of(vector, index) => {
                    sources.are_in_place &= index == at;
                    if !sources.vectors.contains(&vector) {
                        sources.vectors[usize::from(sources.vector_count)] = vector;
                        sources.vector_count += 1;
                    }
                }
            }
        }
        sources
    }

    /// The position and value of each lane that is a scalar.
    fn scalars(&self) -> impl Iterator<Item = (usize, Id)> + Clone {
        self.iter()
            .enumerate()
            .filter_map(|(at, &lane)| if let Lane::Scalar(id) = lane { Some((at, id)) } else { None })
    }
}

/// Where some lanes come from.
#[derive(Clone, Copy)]
struct Sources {
    /// The vectors, each once, and then `NONE`.
    vectors: [Id; 4],
    vector_count: u8,
    /// How many of the lanes are scalars.
    scalar_count: u8,
    /// Whether each lane from a vector has the position that it has there.
    are_in_place: bool,
}

impl Sources {
    fn vectors(&self) -> &[Id] {
        &self.vectors[..self.vector_count.into()]
    }

    /// The only vector, if its lanes stay where they are.
    fn unmoved_vector(&self) -> Option<Id> {
        (self.vector_count == 1 && self.are_in_place).then_some(self.vectors[0])
    }
}

impl FromIterator<Lane> for Lanes {
    #[inline]
    fn from_iter<Items: IntoIterator<Item = Lane>>(items: Items) -> Self {
        let mut lanes = Self::EMPTY;
        items.into_iter().for_each(|lane| lanes.push(lane));
        lanes
    }
}

impl Deref for Lanes {
    type Target = [Lane];

    fn deref(&self) -> &[Lane] {
        &self.lanes[..self.len.into()]
    }
}

impl DerefMut for Lanes {
    fn deref_mut(&mut self) -> &mut [Lane] {
        &mut self.lanes[..self.len.into()]
    }
}

/// How to gather lanes, and how many instructions that adds.
#[derive(Clone, Copy)]
struct Plan {
    sources: Sources,
    constructs: bool,
    cost: u8,
}

impl Writer<'_> {
    /// The lanes of a scalar or vector expression.
    pub(super) fn lanes(&mut self, expr: ExprId) -> Lanes {
        let node = &self.module[expr];
        if matches!(node.kind, ExprKind::Swizzle(..) | ExprKind::Construct(_))
            && !node.flags.contains(Flags::NONUNIFORM)
        {
            return self.lanes_of_tree(expr);
        }
        let value = self.value(expr);
        self.lanes_of_value(value, node.ty.rows())
    }

    /// The lanes of a swizzle or of a vector's constructor.
    pub(super) fn lanes_of_tree(&mut self, expr: ExprId) -> Lanes {
        let module = self.module;
        let mut lanes = Lanes::EMPTY;
        match module[expr].kind {
            ExprKind::Swizzle(base, swizzle)
                if swizzle.len() == 1 && module.ty(base).is_vector() && module.is_place(base) =>
            {
                lanes.push(self.lane_of_place(base, swizzle[0]));
            }
            ExprKind::Swizzle(base, swizzle) => {
                let all = self.lanes(base);
                swizzle.iter().for_each(|&index| lanes.push(all[usize::from(index)]));
            }
            ref kind => {
                module.visit_operands(kind, |part| self.lanes(part).iter().for_each(|&lane| lanes.push(lane)));
                self.keep_precision(&mut lanes, module[expr].flags);
            }
        }
        lanes
    }

    /// [Raises](Self::part_to_raise) a source of the `lanes` of a vector that has these flags, if it must.
    pub(super) fn keep_precision(&mut self, lanes: &mut Lanes, flags: Flags) {
        let sources = lanes.iter().filter_map(|&lane| match lane {
            Lane::Undefined => None,
            Lane::Scalar(source) | Lane::Of(source, _) => Some(source),
        });
        if !flags.is_relaxed()
            && let Some((relaxed, raised)) = self.part_to_raise(sources)
        {
            for lane in lanes.iter_mut() {
                if let Lane::Scalar(source) | Lane::Of(source, _) = lane
                    && *source == relaxed
                {
                    *source = raised;
                }
            }
        }
    }

    /// One lane of a vector that may be in memory, or a column: there the vector itself may never be needed.
    #[inline(never)]
    fn lane_of_place(&mut self, place: ExprId, index: u8) -> Lane {
        let vector = match self.access(place, true) {
            Access::Memory(mut pointer) if !pointer.is_loaded_whole() => {
                self.step(&mut pointer, index.into());
                return Lane::Scalar(self.load(&pointer, self.precision_of(place)));
            }
            Access::Memory(pointer) => self.load(&pointer, self.precision_of(place)),
            Access::Value(vector) => vector,
        };
        match self.code[vector].op {
            Op::CompositeExtract => Lane::Scalar(self.extract_directly(vector, index.into())),
            _ => self.lane_of_value(vector, index),
        }
    }

    pub(super) fn lanes_of_value(&self, value: Id, size: u8) -> Lanes {
        let lanes = match self.code[value].op {
            _ if size == 1 => [self.scalar_lane(value); 4],
            Op::Undef | Op::ConstantComposite | Op::SpecConstantComposite => {
                return (0..size).map(|index| self.lane_of_value(value, index)).collect();
            }
            _ => std::array::from_fn(|index| Lane::Of(value, index as u8)),
        };
        Lanes { lanes, len: size }
    }

    fn scalar_lane(&self, value: Id) -> Lane {
        if self.code[value].op == Op::Undef { Lane::Undefined } else { Lane::Scalar(value) }
    }

    #[inline]
    fn lane_of_value(&self, vector: Id, index: u8) -> Lane {
        match self.code[vector].op {
            Op::Undef => Lane::Undefined,
            Op::ConstantComposite | Op::SpecConstantComposite => {
                Lane::Scalar(self.code.operands(vector)[usize::from(index)].id())
            }
            _ => Lane::Of(vector, index),
        }
    }

    /// The size of a vector; 1 for anything else.
    #[inline]
    pub(super) fn size_of(&self, value: Id) -> u8 {
        let ty = self.code[value].ty;
        if self.code[ty].op == Op::TypeVector { self.code.operands(ty)[1].word as u8 } else { 1 }
    }

    /// Lane `index` of these scalars and vectors laid end to end.
    fn lane_among(&self, parts: impl Iterator<Item = Id>, mut index: u8) -> Lane {
        for part in parts.map(|part| self.code.resolve(part)) {
            match self.size_of(part) {
                1 if index == 0 => return self.scalar_lane(part),
                size if index < size => return self.lane_of_value(part, index),
                size => index -= size,
            }
        }
        Lane::Undefined
    }

    /// Where the instruction that made a lane's value took it from, if it only moved it.
    fn source_of(&self, lane: Lane) -> Option<Lane> {
        let (value, index) = match lane {
            Lane::Undefined => return None,
            Lane::Scalar(value) => (value, 0),
            Lane::Of(vector, index) => (vector, index),
        };
        let operands = || self.code.operands(value);
        let among = |parts: Range<usize>, index| self.lane_among(operands()[parts].iter().map(|part| part.id()), index);
        match self.code[value].op {
            Op::CompositeExtract if operands().len() == 2 && self.size_of(operands()[0].id()) > 1 => {
                Some(among(0..1, operands()[1].word as u8))
            }
            Op::VectorShuffle => Some(among(0..2, operands()[2 + usize::from(index)].word as u8)),
            Op::CompositeConstruct => Some(among(0..operands().len(), index)),
            Op::CompositeInsert if operands()[2].word == u32::from(index) => Some(among(0..1, 0)),
            Op::CompositeInsert => Some(among(1..2, index)),
            _ => None,
        }
    }

    /// Whether the instruction that made `value` took its lanes from others.
    #[inline]
    fn only_moves(&self, value: Id) -> bool {
        use Op::{CompositeConstruct, CompositeExtract, CompositeInsert, VectorShuffle};
        matches!(self.code[value].op, VectorShuffle | CompositeConstruct | CompositeExtract | CompositeInsert)
    }

    /// Where a lane's value was first made.
    #[inline]
    fn origin(&self, lane: Lane) -> Lane {
        match lane {
            Lane::Scalar(value) | Lane::Of(value, _) if self.only_moves(value) => self.follow_back(lane),
            _ => lane,
        }
    }

    #[inline]
    fn origins(&self, lanes: &Lanes) -> Lanes {
        let mut origins = *lanes;
        origins.iter_mut().for_each(|lane| *lane = self.origin(*lane));
        origins
    }

    #[inline(never)]
    fn follow_back(&self, mut lane: Lane) -> Lane {
        for _ in 0..MAX_SEARCH {
            let Some(source) = self.source_of(lane) else { break };
            lane = source;
        }
        lane
    }

    pub(super) fn extract_lane(&mut self, vector: Id, index: u8) -> Id {
        let ty = self.part_type(self.code[vector].ty, 0);
        self.lane_value(self.origin(self.lane_of_value(vector, index)), ty)
    }

    fn lane_value(&mut self, lane: Lane, scalar: Id) -> Id {
        match lane {
            Lane::Undefined => self.code.global(Op::Undef, scalar, &[]),
            Lane::Scalar(value) => value,
            Lane::Of(vector, index) => self.extract_directly(vector, index.into()),
        }
    }

    /// A vector that starts with `lanes`, which may be longer than they are.
    pub(super) fn gather_at_least(&mut self, ty: Type, lanes: &Lanes) -> Id {
        let starts_with = |lanes: &Lanes| {
            let sources = lanes.sources();
            sources.unmoved_vector().filter(|_| sources.scalar_count == 0)
        };
        let longer = starts_with(&self.origins(lanes)).or_else(|| starts_with(lanes));
        longer.filter(|&vector| self.size_of(vector) >= lanes.len).unwrap_or_else(|| self.gather(ty, lanes))
    }

    /// The scalar or vector of type `ty` that has these lanes.
    #[inline]
    pub(super) fn gather(&mut self, ty: Type, lanes: &Lanes) -> Id {
        match **lanes {
            [only] => self.gather_scalar(ty, only),
            _ => self.gather_vector(ty, lanes),
        }
    }

    fn gather_scalar(&mut self, ty: Type, lane: Lane) -> Id {
        let scalar = self.ty(ty);
        self.lane_value(self.origin(lane), scalar)
    }

    fn gather_vector(&mut self, ty: Type, lanes: &Lanes) -> Id {
        // Most are swizzles of a vector that was computed or loaded, which leave nothing to choose.
        if let Lane::Of(vector, _) = lanes[0]
            && !self.only_moves(vector)
            && lanes.iter().all(|lane| lane.vector() == Some(vector))
        {
            let is_in_place = lanes.iter().zip(0..).all(|(&lane, at)| lane == Lane::Of(vector, at));
            let ty = self.ty(ty);
            return if is_in_place && self.code[vector].ty == ty {
                vector
            } else {
                self.shuffle(ty, [vector; 2], lanes)
            };
        }
        self.gather_by_plan(ty, lanes)
    }

    #[inline(never)]
    fn gather_by_plan(&mut self, ty: Type, lanes: &Lanes) -> Id {
        let (origins, scalar) = (self.origins(lanes), self.ty(ty.with_size(1)));
        // Going back to the origins may leave the instructions between unused, so it wins a tie.
        let (mut chosen, mut plan) = (&origins, self.plan(&origins, scalar));
        if plan.cost > 0 && **lanes != *origins {
            let direct = self.plan(lanes, scalar);
            if direct.cost < plan.cost {
                (chosen, plan) = (lanes, direct);
            }
        }
        if plan.constructs {
            self.construct_vector(ty, chosen, &plan.sources)
        } else {
            self.merge_vector(ty, chosen, &plan.sources)
        }
    }

    /// `value`, which is a scalar, in each lane of a `ty`.
    pub(super) fn splat(&mut self, ty: Type, lane: Lane) -> Id {
        self.gather(ty, &Lanes { lanes: [lane; 4], len: ty.rows() })
    }

    /// The one scalar that all of `lanes` are, if there is one and it is no constant.
    pub(super) fn common_scalar(&self, lanes: &Lanes) -> Option<Lane> {
        let first = self.origin(lanes[0]);
        let is_variable = !matches!(first, Lane::Scalar(value) if self.code.is_fixed(value));
        (is_variable && lanes[1..].iter().all(|&lane| self.origin(lane) == first)).then_some(first)
    }

    /// Whether the lanes that come from vectors are those of one that has this `size`, each in its place.
    #[inline]
    fn is_whole(&self, sources: &Sources, size: u8) -> bool {
        sources.unmoved_vector().is_some_and(|vector| self.size_of(vector) == size)
    }

    fn plan(&self, lanes: &Lanes, scalar: Id) -> Plan {
        let sources = lanes.sources();
        let (vectors, scalars) = (sources.vector_count, sources.scalar_count);
        let all_constant = || lanes.scalars().all(|(_, id)| self.code.is_constant(id));
        if vectors == 0 {
            return Plan { sources, constructs: true, cost: u8::from(!all_constant()) };
        }
        let is_whole = self.is_whole(&sources, lanes.len);
        let merges = match scalars {
            0 if vectors == 1 => u8::from(!is_whole),
            0 => vectors - 1,
            _ if scalars == 1 && (is_whole || vectors > 1) || all_constant() => vectors,
            _ => vectors + 1,
        };
        // A single shuffle needs no extracts, and so keeps none alive.
        if merges <= 1 {
            return Plan { sources, constructs: false, cost: merges };
        }
        let constructions = self.cost_of_constructing(lanes, scalar);
        Plan { sources, constructs: constructions <= merges, cost: constructions.min(merges) }
    }

    #[inline(never)]
    fn cost_of_constructing(&self, lanes: &Lanes, scalar: Id) -> u8 {
        let mut cost = 1;
        self.visit_runs(lanes, scalar, |_, is_free| cost += u8::from(!is_free));
        cost
    }

    /// Splits `lanes` into the operands of an `OpCompositeConstruct`, and says of each whether it is at hand.
    fn visit_runs(&self, lanes: &Lanes, scalar: Id, mut visit: impl FnMut(Range<usize>, bool)) {
        let whole_at = |at: usize| {
            let Lane::Of(vector, 0) = lanes[at] else { return None };
            let end = at + usize::from(self.size_of(vector));
            lanes.get(at..end)?.iter().zip(0..).all(|(&lane, index)| lane == Lane::Of(vector, index)).then_some(end)
        };
        let is_at_hand = |lane: Lane| {
            let Lane::Of(vector, index) = lane else { return true };
            let operands = self.extraction(vector, index.into());
            self.code.is_available(Op::CompositeExtract, scalar, self.precision_of_sources(&operands), &operands)
        };
        let mut start = 0;
        while start < lanes.len() {
            let at_hand = whole_at(start).or_else(|| is_at_hand(lanes[start]).then_some(start + 1));
            let end = at_hand.unwrap_or_else(|| {
                // One shuffle takes lanes from two vectors.
                let extends = |&end: &usize| {
                    let run: Lanes = lanes[start..=end].iter().copied().collect();
                    lanes[end].vector().is_some() && whole_at(end).is_none() && run.sources().vector_count <= 2
                };
                start + 1 + (start + 1..lanes.len()).take_while(extends).count()
            });
            visit(start..end, at_hand.is_some());
            start = end;
        }
    }

    #[inline(never)]
    fn construct_vector(&mut self, ty: Type, lanes: &Lanes, sources: &Sources) -> Id {
        let scalar = self.ty(ty.with_size(1));
        // Copies of another lane keep a constant a constant.
        let Some(&filler) = lanes.iter().find(|&&lane| lane != Lane::Undefined) else { return self.undefined(ty) };
        let filler = if filler.vector().is_some() { Lane::Undefined } else { filler };
        // Without vectors, each lane is a run.
        let (mut ends, mut count) = ([1, 2, 3, 4], lanes.len());
        if sources.vector_count > 0 {
            count = 0;
            self.visit_runs(lanes, scalar, |run, _| (ends[count], count) = (run.end, count + 1));
        }
        let (mut parts, mut start) = ([Operand::from(Id::NONE); 4], 0);
        for (part, &end) in parts.iter_mut().zip(&ends[..count]) {
            let value = match lanes[start..end] {
                [Lane::Undefined] => self.lane_value(filler, scalar),
                [only] => self.lane_value(only, scalar),
                ref run => {
                    let run: Lanes = run.iter().copied().collect();
                    self.merge_vector(ty.with_size(run.len), &run, &run.sources())
                }
            };
            (*part, start) = (value.into(), end);
        }
        let ty = self.ty(ty);
        self.composite(ty, &parts[..count])
    }

    /// Gathers lanes, of which at least one comes from a vector, by shuffles and at most one insertion.
    fn merge_vector(&mut self, ty: Type, lanes: &Lanes, sources: &Sources) -> Id {
        if sources.scalar_count == 0 {
            return self.shuffle_all(ty, lanes, sources);
        }
        let scalars: SmallVec<[(usize, Id); 4]> = lanes.scalars().collect();
        if let [(at, value)] = *scalars
            && (!self.code.is_constant(value) || self.is_whole(sources, lanes.len))
        {
            let (merged, ty) = (self.shuffle_all(ty, lanes, sources), self.ty(ty));
            return self.rearrange(Op::CompositeInsert, ty, operands![value, merged, at as u32]);
        }
        // A vector has at least two lanes.
        let parts: Operands = scalars.iter().cycle().take(scalars.len().max(2)).map(|&(_, id)| id.into()).collect();
        let holder = self.ty(ty.with_size(parts.len() as u8));
        let (vector, mut lanes) = (self.composite(holder, &parts), *lanes);
        scalars.iter().zip(0..).for_each(|(&(at, _), index)| lanes[at] = Lane::Of(vector, index));
        self.shuffle_all(ty, &lanes, &lanes.sources())
    }

    /// A vector that has in place all of `lanes` that come from vectors.
    fn shuffle_all(&mut self, ty: Type, lanes: &Lanes, sources: &Sources) -> Id {
        let ty = self.ty(ty);
        match *sources.vectors() {
            [only] if self.is_whole(sources, lanes.len) => only,
            [only] => self.shuffle(ty, [only, only], lanes),
            [first, second, ref others @ ..] => {
                let (mut pair, mut lanes) = ([first, second], *lanes);
                for &next in others {
                    let merged = self.shuffle(ty, pair, &lanes);
                    for (lane, at) in lanes.iter_mut().zip(0..) {
                        if lane.vector().is_some_and(|vector| pair.contains(&vector)) {
                            *lane = Lane::Of(merged, at);
                        }
                    }
                    pair = [merged, next];
                }
                self.shuffle(ty, pair, &lanes)
            }
            [] => unreachable!("some lane comes from a vector"),
        }
    }

    /// A vector that has in place those of `lanes` that come from the two vectors.
    fn shuffle(&mut self, ty: Id, [first, second]: [Id; 2], lanes: &Lanes) -> Id {
        let mut operands = *operands![first, second, 0, 0, 0, 0];
        for (operand, &lane) in operands[2..].iter_mut().zip(lanes.iter()) {
            let index = match lane {
                Lane::Of(vector, index) if vector == first => index,
                Lane::Of(vector, index) if vector == second => index + self.size_of(first),
                _ => 0,
            };
            operand.word = index.into();
        }
        self.rearrange(Op::VectorShuffle, ty, &operands[..2 + lanes.len()])
    }
}
