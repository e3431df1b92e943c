//! Where things go: locations and components, vertex streams, transform feedback, and offsets in blocks.

use glsl_ir::layout::{Layouts, Rules, round_up};
use glsl_ir::{Decorations, Layout, Mode, ModeValue, Packing, Type};
use glsl_syntax::Span;

use super::qualifier::Qualified;
use super::types::Members;
use crate::check::{Checked, Checker};

impl Checker<'_> {
    /// Checks `component` and `index` on an input or output of type `ty`, which may get its location from its block.
    pub(super) fn check_location(&mut self, all: &Qualified, ty: Type, has_placed_block: bool) -> Checked {
        for refinement in [Layout::Component, Layout::Index].into_iter().filter_map(|layout| all.number(layout)) {
            let (is_placed, name) = (has_placed_block || all.number(Layout::Location).is_some(), refinement.name);
            ensure!(self, is_placed, name.span, "`{}` needs a `location`", self.text(name.symbol));
            self.check_setting_limit(refinement)?;
        }
        let Some(component) = all.number(Layout::Component) else { return Ok(()) };
        let (element, span) = (self.module.types.without_arrays(ty), component.name.span);
        ensure!(self, element.has_lanes(), span, "`{}` cannot have a `component`", self.type_name(element));
        let width = element.scalar().width().div_ceil(32);
        ensure!(self, component.value % width == 0, span, "`{element}` must start at component 0 or 2");
        self.check_range(component, width * u32::from(element.rows()), 0, 3)
    }

    /// If any member of a block has a location, gives each one, and takes away the block's own.
    #[inline(never)]
    pub(super) fn locate_members(&mut self, block: &mut Decorations, members: &mut Members) -> Checked {
        if members.list.iter().all(|member| member.decorations.get(Layout::Location).is_none()) {
            return Ok(());
        }
        let mut next = block.get(Layout::Location);
        block.remove(Layout::Location);
        let mut taken = Vec::new();
        for (member, name) in members.list.iter_mut().zip(&members.names) {
            let Some(location) = member.decorations.get(Layout::Location).or(next) else {
                bail!(self, name.span, "in a block without a `location`, all members have one or none has");
            };
            member.decorations.set(Layout::Location, location);
            let end = location.saturating_add(Layouts::new(&self.module).locations(member.ty));
            next = next.and(Some(end));
            taken.extend(member.decorations.get(Layout::Component).is_none().then_some((location, end, name.span)));
        }
        self.check_disjoint(taken)
    }

    /// Checks the ranges that members take: each has a start, an end and the member's place in the source.
    fn check_disjoint(&mut self, mut taken: Vec<(u32, u32, Span)>) -> Checked {
        taken.sort_by_key(|&(start, ..)| start);
        match taken.windows(2).find(|pair| pair[1].0 < pair[0].1) {
            Some(pair) => bail!(self, pair[1].2, "this member overlaps another"),
            None => Ok(()),
        }
    }

    /// Gives an output the current stream and transform feedback buffer, unless it names its own.
    pub(super) fn route_output(&mut self, decorations: &mut Decorations, all: &Qualified) -> Checked {
        for setting in [Layout::Stream, Layout::XfbBuffer].into_iter().filter_map(|layout| all.number(layout)) {
            self.check_setting_limit(setting)?;
        }
        if self.defaults.stream != 0 && decorations.get(Layout::Stream).is_none() {
            decorations.set(Layout::Stream, self.defaults.stream);
        }
        if [Layout::XfbOffset, Layout::XfbStride].into_iter().any(|layout| decorations.get(layout).is_some()) {
            self.choose_xfb_buffer(decorations);
        }
        Ok(())
    }

    fn choose_xfb_buffer(&mut self, decorations: &mut Decorations) {
        decorations.set(Layout::XfbBuffer, decorations.get(Layout::XfbBuffer).unwrap_or(self.defaults.xfb_buffer));
    }

    /// Checks the `xfb_offset` of an output or member.
    pub(super) fn check_capture(&mut self, decorations: &Decorations, ty: Type, span: Span) -> Checked {
        let Some(offset) = decorations.get(Layout::XfbOffset) else { return Ok(()) };
        let unit = self.capture_unit(ty);
        ensure!(self, !self.is_unsized(ty), span, "an array without a size cannot have an `xfb_offset`");
        ensure!(self, offset % unit == 0, span, "this `xfb_offset` must be a multiple of {unit}");
        Ok(())
    }

    /// The bytes of the widest scalar in a captured `ty`.
    fn capture_unit(&self, ty: Type) -> u32 {
        [64, 32].into_iter().find(|&width| self.holds(ty, |leaf| leaf.scalar().width() == width)).unwrap_or(16) / 8
    }

    /// The offset after a captured `ty` that starts at `offset` or at the next place that suits it.
    fn capture_end(&self, ty: Type, offset: u32) -> u32 {
        round_up(offset, self.capture_unit(ty))
            .saturating_add(Layouts::new(&self.module).extent(ty, Rules::new(Packing::Scalar)).size)
    }

    /// Checks that the members of an output block stay in its stream and buffer, and hands its `xfb_offset` on to them.
    #[inline(never)]
    pub(super) fn route_members(&mut self, block: &mut Decorations, members: &mut Members, span: Span) -> Checked {
        let buffer = block.get(Layout::XfbBuffer).unwrap_or(self.defaults.xfb_buffer);
        let shared = [(Layout::Stream, block.get(Layout::Stream).unwrap_or(0)), (Layout::XfbBuffer, buffer)];
        let mut next = block.get(Layout::XfbOffset);
        if next.is_some() {
            members.list.iter().try_for_each(|member| self.check_capture(block, member.ty, span))?;
            block.remove(Layout::XfbOffset);
        }
        for (member, name) in members.list.iter_mut().zip(&members.names) {
            let decorations = &mut member.decorations;
            for (layout, value) in shared {
                let agrees = decorations.get(layout).is_none_or(|own| own == value);
                ensure!(self, agrees, name.span, "a member's `{}` must be its block's, {value}", layout.name());
                decorations.remove(layout);
            }
            if let Some(stride) = decorations.get(Layout::XfbStride) {
                self.module.modes.set(Mode::XfbStride, ModeValue::Pair(buffer, stride));
            }
            decorations.remove(Layout::XfbStride);
            self.check_capture(decorations, member.ty, name.span)?;
            let following = next.map(|next| round_up(next, self.capture_unit(member.ty)));
            if let Some(offset) = decorations.get(Layout::XfbOffset).or(following) {
                decorations.set(Layout::XfbOffset, offset);
                next = next.map(|_| self.capture_end(member.ty, offset));
                self.choose_xfb_buffer(block);
            }
        }
        Ok(())
    }

    /// Checks `offset` and `align` on the members of a uniform or buffer block.
    pub(super) fn check_offsets(&mut self, members: &Members, packing: Packing) -> Checked {
        if members.list.iter().all(|member| member.decorations.layout().is_empty()) {
            return Ok(());
        }
        let layouts = Layouts::new(&self.module);
        let extents: Vec<_> =
            members.list.iter().map(|each| layouts.extent(each.ty, Rules::new(packing).of_member(each))).collect();
        let mut taken = Vec::with_capacity(extents.len());
        let mut end = 0;
        for ((member, name), extent) in members.list.iter().zip(&members.names).zip(extents) {
            let [offset, align] = [Layout::Offset, Layout::Align].map(|layout| member.decorations.get(layout));
            let has_rules = !matches!(packing, Packing::Shared | Packing::Packed) || offset.or(align).is_none();
            ensure!(self, has_rules, name.span, "`offset` and `align` need a block that is `std140` or `std430`");
            ensure!(self, align.is_none_or(u32::is_power_of_two), name.span, "`align` must be a power of two");
            if let Some(offset) = offset {
                let unit = self.offset_unit(member.ty, extent.align, offset);
                ensure!(self, offset % unit == 0, name.span, "this `offset` must be a multiple of {unit}");
                ensure!(self, offset >= end || self.is_vulkan(), name.span, "this `offset` must be at least {end}");
            }
            let start = round_up(offset.unwrap_or(round_up(end, extent.align)), align.unwrap_or(1));
            end = start.saturating_add(extent.size);
            taken.push((start, end, name.span));
        }
        self.check_disjoint(taken)
    }

    /// What the `offset` of a member must be a multiple of. Vulkan lets a vector start anywhere within 16 bytes that it
    /// does not straddle.
    fn offset_unit(&self, ty: Type, align: u32, offset: u32) -> u32 {
        let bytes = ty.scalar().width() / 8;
        let is_relaxed = self.is_vulkan() && ty.is_vector() && offset % 16 + bytes * u32::from(ty.rows()) <= 16;
        if is_relaxed { bytes } else { align.max(1) }
    }
}
