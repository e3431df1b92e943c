//! Reads and writes places.

use glsl_ir::{BuiltIn, ExprId, ExprKind, Scalar, Type, WriteMask};
use smallvec::{SmallVec, smallvec};

use super::emit::{Lanes, first_lanes, leading, readable_groups, used_lanes};
use super::place::{Arrangement, Choice, Index, Place};
use super::value::{Channel, Value, words};
use super::{Home, Result, Selector};
use crate::tgsi::interface::Slot;
use crate::tgsi::opcode::Opcode;
use crate::tgsi::program::{File, Instruction, REGISTER_SIZE, Register, Source, WORD_SIZE};
use crate::tgsi::semantic::Semantic;

/// Words that go to one register, or to one `STORE` at the byte offset that comes first.
type Write = (u32, Lanes);

impl Selector<'_> {
    /// The value of a variable, member or element.
    pub(super) fn read(&mut self, expr: ExprId) -> Result<Value> {
        let module = self.module;
        match module[expr].kind {
            ExprKind::Variable(variable) if let Home::Value(start) = self.homes[variable] => {
                Ok(Value::from_slice(&self.named_values[start as usize..][..module.ty(expr).components()]))
            }
            ExprKind::Member(base, index) if !self.is_stored(expr) => self.read_part(base, Index::Known(index)),
            ExprKind::Element(base, index) if !self.is_stored(expr) => {
                let index = self.index(base, index)?;
                self.read_part(base, index)
            }
            _ => {
                let place = self.place(expr)?;
                self.load(&place)
            }
        }
    }

    /// Whether a path starts in registers of its own, or must be put there to be indexed.
    fn is_stored(&self, path: ExprId) -> bool {
        match self.module[path].kind {
            ExprKind::Variable(variable) => !matches!(self.homes[variable], Home::Value(_)),
            ExprKind::Member(base, _) => self.is_stored(base),
            ExprKind::Element(base, index) => {
                self.module.as_constant(index).is_none() && !self.module.ty(base).is_vector() || self.is_stored(base)
            }
            _ => false,
        }
    }

    fn read_part(&mut self, base: ExprId, index: Index) -> Result<Value> {
        let (types, ty, whole) = (&self.module.types, self.module.ty(base), self.value(base)?);
        match index {
            Index::Known(index) => {
                let size = types.part(ty, index).map_or(0, |part| types.components(part) as usize);
                Ok(Value::from_slice(&whole[types.components_before(ty, index)..][..size]))
            }
            Index::Computed(index) => {
                let choice = Choice { index, count: whole.len() as u32, stride: (0, 0) };
                self.select_among(choice, ty.scalar(), &mut |_, lane| Ok(smallvec![whole[lane as usize]]))
            }
        }
    }

    /// For each value of `choice` from `first` on, whether the index has it.
    fn matches(&mut self, choice: Choice, first: u32) -> Value {
        let values: Value = (first..choice.count).map(Channel::word).collect();
        values.chunks(4).flat_map(|values| self.lanewise(Opcode::Useq, &[&[choice.index], values])).collect()
    }

    /// The scalar or vector that `option` gives for the value that the index has.
    fn select_among(
        &mut self,
        choice: Choice,
        scalar: Scalar,
        option: &mut dyn FnMut(&mut Self, u32) -> Result<Value>,
    ) -> Result<Value> {
        let mut selected = option(self, 0)?;
        for (is_chosen, value) in self.matches(choice, 1).into_iter().zip(1..) {
            let value = option(self, value)?;
            selected = self.choose(&[is_chosen], &value, &selected, scalar);
        }
        Ok(selected)
    }

    /// What `read` gives for the scalar or vector at `place`, which it gets without choices.
    pub(super) fn resolve_choices(
        &mut self,
        place: &Place,
        read: &dyn Fn(&mut Self, &Place) -> Value,
    ) -> Result<Value> {
        let Some(&choice) = place.choices.last() else { return Ok(read(self, place)) };
        self.select_among(choice, place.ty.scalar(), &mut |this, value| {
            this.resolve_choices(&place.chosen(value), read)
        })
    }

    pub(super) fn load(&mut self, place: &Place) -> Result<Value> {
        self.check_type(place.ty)?;
        if place.ty.has_lanes() {
            return self.resolve_choices(place, &Self::load_vector);
        }
        let mut value = Value::new();
        for index in 0..self.module.types.part_count(place.ty).expect("a value has a fixed size") {
            let part = self.part(place, index)?;
            value.extend_from_slice(&self.load(&part)?);
        }
        self.check_length().map(|()| value)
    }

    /// The register that holds the byte at `offset` of `place`.
    pub(super) fn register_at(&mut self, place: &Place, offset: u32) -> Register {
        let address = place.displacement.map(|displacement| self.addresses.intern(displacement));
        Register { index: place.register.index + offset / REGISTER_SIZE, address, ..place.register }
    }

    /// The registers and lanes of a scalar or vector that is not in memory.
    pub(super) fn channels(&mut self, place: &Place) -> Value {
        let offsets = (0..place.ty.rows().into()).map(|lane: u32| place.offset + lane * place.component_stride());
        offsets
            .map(|offset| Channel::new(self.register_at(place, offset), offset % REGISTER_SIZE / WORD_SIZE))
            .collect()
    }

    fn load_vector(&mut self, place: &Place) -> Value {
        let value = match place.register.file {
            File::Buffer | File::Shared => self.load_from_memory(place),
            File::SystemValue | File::SpecialInput | File::SpecialOutput => return self.load_special(place),
            _ => self.channels(place),
        };
        // In a block, any word but zero is true.
        if place.ty.scalar() == Scalar::Bool && matches!(place.arrangement, Arrangement::Block(_)) {
            return self.lanewise(Opcode::Usne, &[&value, &[Channel::word(0)]]);
        }
        value
    }

    /// The address of the byte at `offset` of a place in memory.
    pub(super) fn byte_address(&mut self, place: &Place, offset: u32) -> Source {
        match place.displacement {
            None => Channel::word(offset),
            Some(displacement) if offset == 0 => displacement,
            Some(displacement) => self.scaled_index(Channel::word(offset), 1, Some(displacement)),
        }
        .source()
    }

    fn load_from_memory(&mut self, place: &Place) -> Value {
        let (rows, size) = (u32::from(place.ty.rows()), place.ty.scalar().width() / 8);
        let run = if place.component_stride() == size { REGISTER_SIZE / size } else { 1 };
        let mut value = Value::new();
        for first in (0..rows).step_by(run as usize) {
            let address = self.byte_address(place, place.offset.saturating_add(first * place.component_stride()));
            let mask = first_lanes((run.min(rows - first) * size / WORD_SIZE) as usize);
            let load =
                Instruction::new(Opcode::Load, Register::NOTHING, mask, &[Source::whole(place.register), address]);
            let words = self.finish(Instruction { coherent: place.is_coherent, ..load });
            value.extend(words.into_iter().step_by((size / WORD_SIZE) as usize));
        }
        value
    }

    fn fetch(&mut self, channels: &[Channel]) -> Value {
        let source = self.source(&leading(channels));
        self.apply(Opcode::Fetch, channels.len(), &[source])
    }

    fn fetch_system_vector(&mut self, semantic: Semantic) -> Value {
        let register = self.shader.interface.register(File::SystemValue, Slot::new(semantic, 0));
        self.fetch(&[0u8, 1, 2].map(|lane| Channel::new(register, lane)))
    }

    fn load_special(&mut self, place: &Place) -> Value {
        let (channels, zero) = (self.channels(place), [Channel::word(0)]);
        let size = self.module.modes.local_size();
        match place.built_in {
            Some(BuiltIn::FrontFacing) => self.lanewise(Opcode::Fslt, &[&zero, &channels]),
            Some(BuiltIn::HelperInvocation) => self.lanewise(Opcode::Usne, &[&channels, &zero]),
            Some(BuiltIn::GlobalInvocationId) => {
                let (group, thread) =
                    (self.fetch_system_vector(Semantic::BlockId), self.fetch_system_vector(Semantic::ThreadId));
                let global = self.lanewise(Opcode::Umad, &[&group, &size.map(Channel::word), &thread]);
                channels.iter().map(|channel| global[channel.lane as usize]).collect()
            }
            Some(BuiltIn::LocalInvocationIndex) => {
                let thread = self.fetch_system_vector(Semantic::ThreadId);
                let row = self.scalar(Opcode::Umad, &[thread[2], Channel::word(size[1]), thread[1]]);
                smallvec![self.scalar(Opcode::Umad, &[row, Channel::word(size[0]), thread[0]])]
            }
            // virglrenderer hands these integers to any opcode.
            Some(BuiltIn::VertexId | BuiltIn::VertexIndex | BuiltIn::InstanceId | BuiltIn::InvocationId) => channels,
            _ => self.fetch(&channels),
        }
    }

    /// Writes `value` to all of `place`, or to the lanes of `mask`.
    pub(super) fn store(&mut self, place: &Place, mask: Option<WriteMask>, mut value: Value) -> Result<()> {
        let place = &self.detach(place, mask, &mut value)?;
        self.store_parts(place, mask, &mut &value[..])
    }

    /// Copies whatever an early instruction of a store would overwrite before a later one reads it.
    fn detach(&mut self, place: &Place, mask: Option<WriteMask>, value: &mut Value) -> Result<Place> {
        let mut place = place.clone();
        let target = place.register;
        let is_one_register = self.register_count(place.ty)? == 1 && place.choices.is_empty();
        let first = target.index + place.offset / REGISTER_SIZE;
        // A choice among the components of a `dvec4` reaches one register further.
        let own_registers = first..first + self.register_count(place.ty)? + place.choices.len() as u32;
        let is_overwritten = |channel: &Channel| match (channel.register.file, target.file) {
            (File::Variable, File::Variable) => own_registers.contains(&channel.register.index),
            (File::Array, File::Array) => channel.register.dimension == target.dimension,
            (read, written) => read == written && channel.is_mutable(),
        };
        if is_one_register && place.ty.has_lanes() && !self.reads_what_it_wrote(&place, mask, value) {
            return Ok(place);
        }
        let is_at_risk = |this: &Self, channel: &Channel| {
            is_overwritten(channel)
                || channel.register.address.is_some_and(|id| is_overwritten(&this.addresses.value(id)))
        };
        if value.iter().any(|channel| is_at_risk(self, channel)) {
            *value = self.snapshot_all(place.ty, value);
        }
        let indices = place.choices.iter_mut().map(|choice| &mut choice.index).chain(&mut place.displacement);
        for index in indices.filter(|index| is_overwritten(index)) {
            *index = self.scalar(Opcode::Mov, &[*index]);
        }
        Ok(place)
    }

    /// Whether, of the `MOV`s that write a vector, one reads a lane that an earlier one changed.
    fn reads_what_it_wrote(&mut self, place: &Place, mask: Option<WriteMask>, value: &[Channel]) -> bool {
        let Some((offset, lanes)) = self.writes(place, mask, value).pop() else { return false };
        let (target, mut written) = (self.register_at(place, offset), 0u8);
        readable_groups(&lanes).any(|group| {
            let mut channels = group.lanes().filter_map(|lane| lanes[usize::from(lane)]);
            let reads_target = |channel: Channel| {
                let Register { file, index, .. } = channel.register;
                let may_be_target = file == target.file && (index == target.index || file == File::Array);
                channel.register.is_indirect() || may_be_target && written >> channel.lane & 1 != 0
            };
            let is_stale = written != 0 && channels.any(reads_target);
            written |= group.0;
            is_stale
        })
    }

    /// A copy of `value`, which is (some lanes of) a `ty`.
    fn snapshot_all(&mut self, ty: Type, value: &[Channel]) -> Value {
        let types = &self.module.types;
        if ty.has_lanes() {
            return self.snapshot(value, ty.scalar());
        }
        let mut copy = Value::new();
        for part in
            (0..types.part_count(ty).expect("a value has a fixed size")).filter_map(|index| types.part(ty, index))
        {
            let part = self.snapshot_all(part, &value[copy.len()..][..types.components(part) as usize]);
            copy.extend_from_slice(&part);
        }
        copy
    }

    /// Takes the components that it writes off the front of `value`.
    fn store_parts(&mut self, place: &Place, mask: Option<WriteMask>, value: &mut &[Channel]) -> Result<()> {
        self.check_type(place.ty)?;
        if place.ty.has_lanes() {
            let (own, rest) = value.split_at(mask.map_or(place.ty.rows(), WriteMask::count).into());
            *value = rest;
            self.store_chosen(place, mask, own);
            return Ok(());
        }
        for index in 0..self.module.types.part_count(place.ty).expect("a value has a fixed size") {
            let part = self.part(place, index)?;
            self.store_parts(&part, None, value)?;
        }
        self.check_length()
    }

    fn store_chosen(&mut self, place: &Place, mask: Option<WriteMask>, value: &[Channel]) {
        let Some(&choice) = place.choices.last() else { return self.store_vector(place, mask, value) };
        let is_temporary = matches!(place.register.file, File::Variable | File::Array);
        let matches = self.matches(choice, 0);
        if is_temporary && place.ty.is_scalar() && choice.stride.0 < REGISTER_SIZE {
            let vector = Place { ty: place.ty.with_size(choice.count as u8), ..place.chosen(0) };
            let old = self.channels(&vector);
            let new = self.choose(&matches, value, &old, place.ty.scalar());
            return self.store_vector(&vector, None, &new);
        }
        for (is_chosen, index) in matches.into_iter().zip(0..) {
            self.begin_branch(is_chosen);
            self.store_chosen(&place.chosen(index), mask, value);
            self.control(Opcode::Endif);
        }
    }

    /// The words of `value`, by the register or the run of 16 bytes that they go to.
    fn writes(&self, place: &Place, mask: Option<WriteMask>, value: &[Channel]) -> SmallVec<[Write; 2]> {
        let mut writes = SmallVec::<[Write; 2]>::new();
        for (lane, component) in mask.unwrap_or(first_lanes(4)).lanes().zip(value) {
            let start = place.offset.saturating_add(u32::from(lane) * place.component_stride());
            for (word, offset) in
                words(&[*component], place.ty.scalar()).into_iter().zip([start, start.saturating_add(WORD_SIZE)])
            {
                if writes.last().is_none_or(|&(first, _)| offset - first >= REGISTER_SIZE) {
                    writes.push((if place.is_memory() { offset } else { offset - offset % REGISTER_SIZE }, [None; 4]));
                }
                if let Some((first, lanes)) = writes.last_mut() {
                    lanes[((offset - *first) / WORD_SIZE) as usize] = Some(word);
                }
            }
        }
        writes
    }

    fn store_vector(&mut self, place: &Place, mask: Option<WriteMask>, value: &[Channel]) {
        if place.is_memory() {
            return self.store_to_memory(place, mask, value);
        }
        for (offset, mut lanes) in self.writes(place, mask, value) {
            let register = self.register_at(place, offset);
            for (channel, lane) in lanes.iter_mut().zip(0u8..) {
                channel.take_if(|channel| *channel == Channel::new(register, lane) && !place.saturates);
            }
            if register.file == File::SpecialOutput {
                let source = self.source(&lanes);
                let mask = used_lanes(&lanes);
                self.push(Instruction::new(Opcode::Mov, register, mask, &[source]));
            } else {
                self.copy(register, &lanes, place.saturates);
            }
        }
    }

    fn store_to_memory(&mut self, place: &Place, mask: Option<WriteMask>, value: &[Channel]) {
        let value = match place.ty.scalar() {
            Scalar::Bool => self.lanewise(Opcode::And, &[value, &[Channel::word(1)]]),
            _ => value.into(),
        };
        for (offset, lanes) in self.writes(place, mask, &value) {
            let sources = [self.byte_address(place, offset), self.source(&lanes)];
            let mask = used_lanes(&lanes);
            let store = Instruction::new(Opcode::Store, place.register, mask, &sources);
            self.push(Instruction { coherent: place.is_coherent, ..store });
        }
    }
}
