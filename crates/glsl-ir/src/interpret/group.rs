//! The invocations that run together: who they are, and whose turn it is.

use smallvec::{SmallVec, smallvec};

use super::control::Frame;
use super::{Cause, Error, Invocation, Machine, Ran, Results, Use, Values};
use crate::intrinsic::{Lanes, lanes_below, lanes_in};
use crate::modes::DerivativeGroup;
use crate::{BuiltIn, Constant, Mode, StageTraits, Stmt, Storage, StorageTraits, VarId, Variable};

/// The invocations of a workgroup or a patch, as many as the shader declares. In any other stage they are as many as
/// there are `members`, and at least one; fragments are made up to whole quads, which lie side by side.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    /// A power of two from 4 to 128.
    pub subgroup_size: u32,
    /// What the first invocations are given beside the run's [`Inputs`](super::Inputs).
    pub members: Vec<Member>,
}

impl Default for Group {
    fn default() -> Self {
        Self { subgroup_size: 32, members: Vec::new() }
    }
}

/// What one invocation of a [`Group`] is given.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Member {
    /// Its inputs, named as in [`Inputs::values`](super::Inputs::values).
    pub values: Values,
    /// Whether it is a helper from the start, as a fragment outside its primitive is.
    pub is_helper: bool,
}

pub(super) const QUAD: usize = 4;

/// The steps that a subgroup takes before the next has its turn. So one may wait for another, and yet they drift apart,
/// which shows a barrier that is missing.
const TURN: usize = 500;

struct Subgroup<'m> {
    first: usize,
    lanes: Lanes,
    frames: Vec<Frame<'m>>,
    /// The barrier that it waits at.
    barrier: Option<&'m Stmt>,
}

impl<'m> Machine<'m> {
    pub(super) fn subgroup_size(&self) -> usize {
        self.group.map_or(1, |group| group.subgroup_size as usize)
    }

    /// The current invocation's place in its subgroup.
    #[inline]
    pub(super) fn lane(&self) -> usize {
        self.current & (self.subgroup_size() - 1)
    }

    pub(super) fn active_invocations(&self) -> impl Iterator<Item = usize> + use<> {
        let first = self.current - self.lane();
        lanes_in(self.active).map(move |lane| first + lane)
    }

    /// Has each active invocation do something, on an empty stack.
    pub(super) fn for_each_active(&mut self, mut act: impl FnMut(&mut Self) -> Ran) -> Ran {
        self.active_invocations().try_for_each(|index| {
            self.current = index;
            self.stack.clear();
            act(self)
        })
    }

    /// Whether all invocations see one copy of a variable.
    pub(super) fn is_common(&self, variable: &Variable) -> bool {
        let is_shared_output =
            variable.storage == Storage::Output && self.module.stage.has(StageTraits::SHARED_OUTPUTS);
        let own = StorageTraits::PER_INVOCATION | StorageTraits::VARYING | StorageTraits::PAYLOAD;
        is_shared_output || variable.storage.has(StorageTraits::SHARED) || !variable.storage.has(own)
    }

    fn workgroup_size(&self) -> [usize; 3] {
        let (modes, given) = (&self.module.modes, &self.inputs.constant_ids);
        let is_size = |id: &&VarId| self.module[**id].decorations.built_in == Some(BuiltIn::WorkGroupSize);
        let specialized = self.module.globals.iter().find(is_size).and_then(|id| self.specialized.get(id));
        std::array::from_fn(|axis| {
            let by_id = modes.local_size_ids()[axis].and_then(|id| given.get(&id));
            let size = by_id.or(specialized.map(|size| &size.bits[axis]));
            size.map_or(modes.local_size()[axis], |&size| size as u32).max(1) as usize
        })
    }

    /// Whether the quads of a workgroup are squares, and not four in a row.
    fn has_square_quads(&self) -> bool {
        self.module.modes.word(Mode::DerivativeGroup, DerivativeGroup::from_name) == Some(DerivativeGroup::Quads)
    }

    /// Where the current invocation lies in its workgroup. Those of a quad follow each other.
    fn local_id(&self) -> [usize; 3] {
        let (index, [width, height, _]) = (self.current, self.workgroup_size());
        if self.has_square_quads() {
            let (quad, across) = (index % (width * height) / QUAD, width / 2);
            return [quad % across * 2 + index % 2, quad / across * 2 + index % QUAD / 2, index / width / height];
        }
        [index % width, index / width % height, index / width / height]
    }

    pub(super) fn create_invocations(&mut self) -> Ran {
        let stage = self.module.stage;
        let count = match self.group {
            None => 1,
            Some(group) if !group.subgroup_size.is_power_of_two() || !(4..=128).contains(&group.subgroup_size) => {
                return Err(Error::SubgroupSize);
            }
            Some(_) if stage.has(StageTraits::WORKGROUPS) => {
                self.workgroup_size().into_iter().fold(1, usize::saturating_mul)
            }
            Some(_) if stage.has(StageTraits::SHARED_OUTPUTS) => {
                self.module.modes.number(Mode::OutputVertices).unwrap_or(1) as usize
            }
            Some(group) if stage.has(StageTraits::FRAGMENTS) => group.members.len().max(1).next_multiple_of(QUAD),
            Some(group) => group.members.len().max(1),
        };
        let has_odd_side = self.has_square_quads() && self.workgroup_size()[..2].iter().any(|side| side % 2 == 1);
        if self.has_quads() && (has_odd_side || !count.is_multiple_of(QUAD)) {
            return Err(Error::Lacks("a workgroup that is not made of whole quads"));
        }
        for index in 0..count {
            // A table's entry is half a component, and the first table is no larger than the module.
            self.claim(if index == 0 { 0 } else { self.module.variables.len() / 2 + size_of::<Invocation>() })?;
            let homes = self.module.variables.side_table(None);
            self.invocations.push(Invocation { homes, effects_run: 0, is_killed: false, results: Results::default() });
        }
        Ok(())
    }

    /// The components of a built-in that tells the current invocation where it is.
    #[expect(clippy::wildcard_enum_match_arm, reason = "the others come from the inputs of the run")]
    pub(super) fn identity(&self, variable: &Variable) -> Option<SmallVec<[u64; 4]>> {
        use BuiltIn::*;
        let (index, lane, size) = (self.current, self.lane(), self.subgroup_size());
        let built_in = variable.decorations.built_in.filter(|_| variable.storage == Storage::Input)?;
        let numbers = |numbers: &[usize]| numbers.iter().map(|&number| number as u64).collect();
        let mask =
            |lanes: Lanes| Constant::of_lanes(variable.ty, lanes & lanes_below(size)).bits.iter().copied().collect();
        let workgroup = |axis: usize| {
            let given = self.inputs.values.get(WorkGroupId.name()).and_then(|bits| bits.get(axis));
            given.map_or(0, |&bits| bits as u32)
        };
        Some(match built_in {
            NumSubgroups => numbers(&[self.invocations.len().div_ceil(size)]),
            SubgroupSize => numbers(&[size]),
            SubgroupEqMask => mask(1 << lane),
            SubgroupGeMask => mask(!lanes_below(lane)),
            SubgroupGtMask => mask(!lanes_below(lane + 1)),
            SubgroupLeMask => mask(lanes_below(lane + 1)),
            SubgroupLtMask => mask(lanes_below(lane)),
            _ if self.group.is_none() => return None,
            SubgroupId => numbers(&[index / size]),
            SubgroupInvocationId => numbers(&[lane]),
            LocalInvocationIndex => {
                let ([x, y, z], [width, height, _]) = (self.local_id(), self.workgroup_size());
                numbers(&[(z * height + y) * width + x])
            }
            InvocationId if self.module.stage.has(StageTraits::SHARED_OUTPUTS) => numbers(&[index]),
            LocalInvocationId => numbers(&self.local_id()),
            WorkGroupId => (0..3).map(|axis| workgroup(axis).into()).collect(),
            GlobalInvocationId => {
                let start = |axis| workgroup(axis).wrapping_mul(self.workgroup_size()[axis] as u32);
                (0..3).map(|axis| start(axis).wrapping_add(self.local_id()[axis] as u32).into()).collect()
            }
            HelperInvocation => smallvec![self.is_helper().into()],
            FragCoord => {
                let (x, y) = (index / QUAD * 2 + index % 2, index % QUAD / 2);
                [x as f32 + 0.5, y as f32 + 0.5, 0.0, 1.0].map(|it| it.to_bits().into()).into()
            }
            _ => return None,
        })
    }

    pub(super) fn run_subgroups(&mut self) -> Ran {
        let (count, size, mut subgroups) = (self.invocations.len(), self.subgroup_size(), Vec::new());
        for first in (0..count).step_by(size) {
            (self.current, self.active) = (first, lanes_below(size.min(count - first)));
            subgroups.push(Subgroup { first, lanes: self.active, frames: vec![self.enter_main()?], barrier: None });
        }
        let can_run = |subgroup: &Subgroup<'_>| subgroup.barrier.is_none() && !subgroup.frames.is_empty();
        loop {
            while subgroups.iter().any(can_run) {
                subgroups.iter_mut().filter(|it| can_run(it)).try_for_each(|subgroup| self.take_turn(subgroup))?;
            }
            let Some(barrier) = subgroups.iter().find_map(|subgroup| subgroup.barrier) else { return Ok(()) };
            for subgroup in &mut subgroups {
                let is_there = subgroup.barrier.take().is_some_and(|own| std::ptr::eq(own, barrier));
                self.span = barrier.span;
                self.depend((!is_there).then_some(Cause::Divergent), Use::Barrier);
            }
        }
    }

    fn take_turn(&mut self, subgroup: &mut Subgroup<'m>) -> Ran {
        self.current = subgroup.first;
        for _ in 0..TURN {
            subgroup.barrier = self.step(&mut subgroup.frames)?;
            if subgroup.barrier.is_some() {
                self.depend((self.active != subgroup.lanes).then_some(Cause::Divergent), Use::Barrier);
                break;
            } else if subgroup.frames.is_empty() {
                break;
            }
        }
        Ok(())
    }
}
