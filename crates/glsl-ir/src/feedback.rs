//! Transform feedback: where in its buffers each captured output goes.
//!
//! The source can say that with `xfb_offset`. Otherwise the application gives a list of names, which [`plan`] lays out.

use crate::layout::{Layouts, Rules, round_up};
use crate::{Layout, Module, Packing, Storage, Type, VarId};

/// An output, or a part of one, that the application has named.
#[derive(Clone, Debug)]
pub struct Capture {
    /// As it was given.
    pub name: String,
    /// The output.
    pub output: VarId,
    /// The members and elements that lead to the part.
    pub path: Vec<u32>,
    /// The type of the part.
    pub ty: Type,
    /// Its buffer.
    pub buffer: u32,
    /// Its first byte in a vertex's record.
    pub offset: u32,
}

/// How a list of names is laid out.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// In the order of the list, without `gl_NextBuffer` and `gl_SkipComponents`.
    pub captures: Vec<Capture>,
    /// The bytes of a record in each buffer.
    pub strides: Vec<u32>,
    /// Why OpenGL refuses the list, if it does so though the list has a meaning.
    pub misuse: Option<String>,
}

/// Lays out the `names` of `glTransformFeedbackVaryings`, with a buffer for each if `is_separate`. The plan is empty if
/// the source has offsets, which take the place of the list.
///
/// # Errors
///
/// A sentence that says which name is wrong.
pub fn plan(module: &Module, names: &[String], is_separate: bool) -> Result<Plan, String> {
    let mut plan = Plan::default();
    if names.is_empty() || has_offsets(module) {
        return Ok(plan);
    }
    let layouts = Layouts::new(module);
    let (mut end, mut align) = (0u32, WORD);
    for (at, name) in names.iter().enumerate() {
        let complaint = |why: &str| format!("transform feedback names {name:?}{why}");
        let skipped = skipped_components(name);
        let is_marker = skipped.is_some() || name == "gl_NextBuffer";
        if is_marker && is_separate {
            return Err(complaint(", which only interleaved buffers allow"));
        }
        if name == "gl_NextBuffer" || is_separate && at > 0 {
            plan.strides.push(round_up(end, align));
            (end, align) = (0, WORD);
        }
        if is_marker {
            end = end.saturating_add(WORD * skipped.unwrap_or(0));
            continue;
        }
        if names[..at].contains(name) {
            return Err(complaint(" twice"));
        }
        let (output, path, ty) = find(module, name).ok_or_else(|| complaint(", which is no output of this shader"))?;
        if !module.types.without_arrays(ty).is_numeric() {
            plan.misuse.get_or_insert_with(|| complaint(", which is a struct or a block: name its members"));
        }
        for (path, ty) in without_blocks(module, path, ty) {
            let extent = layouts.extent(ty, Rules::new(Packing::Scalar));
            if !end.is_multiple_of(extent.align) {
                plan.misuse.get_or_insert_with(|| {
                    complaint(&format!(" at byte {end}, which is no multiple of {}", extent.align))
                });
            }
            let (buffer, offset) = (plan.strides.len() as u32, round_up(end, extent.align));
            let capture = Capture { name: name.clone(), output, path, ty, buffer, offset };
            if let Some(why) = plan.captures.iter().find_map(|earlier| capture.clash(earlier, module)) {
                plan.misuse.get_or_insert_with(|| complaint(&why));
            }
            plan.captures.push(capture);
            (end, align) = (offset.saturating_add(extent.size), align.max(extent.align));
        }
    }
    plan.strides.push(round_up(end, align));
    Ok(plan)
}

/// A part of an output, or if it is a block or an array of them each member.
fn without_blocks(module: &Module, path: Vec<u32>, ty: Type) -> Vec<(Vec<u32>, Type)> {
    let Some(count) = module.types.block(ty).and(module.types.part_count(ty)) else { return vec![(path, ty)] };
    let parts = (0..count).filter_map(|index| Some(([&path[..], &[index]].concat(), module.types.part(ty, index)?)));
    parts.flat_map(|(path, ty)| without_blocks(module, path, ty)).collect()
}

/// The bytes of a component that is skipped, and the least alignment of a record.
const WORD: u32 = 4;

/// The number in `gl_SkipComponents1` to `gl_SkipComponents4`.
pub fn skipped_components(name: &str) -> Option<u32> {
    let digit = name.strip_prefix("gl_SkipComponents").filter(|rest| matches!(*rest, "1" | "2" | "3" | "4"))?;
    digit.parse().ok()
}

impl Capture {
    /// The vertex stream of its output.
    pub fn stream(&self, module: &Module) -> u32 {
        let variable = &module[self.output];
        let members = module.types.block(variable.ty).into_iter().flat_map(|block| &block.members);
        let mut all = [&variable.decorations].into_iter().chain(members.map(|member| &member.decorations));
        all.find_map(|decorations| decorations.get(Layout::Stream)).unwrap_or(0)
    }

    /// Why both cannot be captured, as the end of a sentence.
    fn clash(&self, earlier: &Self, module: &Module) -> Option<String> {
        if self.output == earlier.output && self.path.iter().zip(&earlier.path).all(|(one, other)| one == other) {
            Some(format!(", which overlaps {:?}", earlier.name))
        } else if self.buffer == earlier.buffer && self.stream(module) != earlier.stream(module) {
            Some(format!(" and {:?} for one buffer, but they are in different streams", earlier.name))
        } else {
            None
        }
    }
}

fn outputs(module: &Module) -> impl Iterator<Item = VarId> {
    module.globals.iter().copied().filter(|&id| module[id].storage == Storage::Output)
}

/// Whether an output, or a member of one, has an `xfb_offset`.
pub fn has_offsets(module: &Module) -> bool {
    outputs(module).any(|id| {
        let members = module.types.block(module[id].ty).into_iter().flat_map(|block| &block.members);
        let mut all = members.map(|member| &member.decorations).chain([&module[id].decorations]);
        all.any(|decorations| decorations.get(Layout::XfbOffset).is_some())
    })
}

/// The stride of a buffer: as declared, or else just enough for what has an offset in it.
pub fn stride(module: &Module, layouts: &Layouts<'_>, buffer: u32) -> u32 {
    let mut declared = module.modes.xfb_strides().find(|&(each, _)| each == buffer).map(|(_, stride)| stride);
    let (mut end, mut align) = (0, WORD);
    for variable in outputs(module).map(|id| &module[id]) {
        let members = module.types.block(variable.ty).map_or(&[][..], |block| &block.members);
        let parts = members.iter().map(|member| (member.ty, &member.decorations));
        let whole = (if members.is_empty() { variable.ty } else { Type::FLOAT }, &variable.decorations);
        for (ty, decorations) in parts.chain([whole]) {
            if decorations.get(Layout::XfbBuffer).or(whole.1.get(Layout::XfbBuffer)).unwrap_or(0) != buffer {
                continue;
            }
            declared = declared.or(decorations.get(Layout::XfbStride));
            if let Some(offset) = decorations.get(Layout::XfbOffset) {
                let extent = layouts.extent(ty, Rules::new(Packing::Scalar));
                (end, align) = (end.max(offset.saturating_add(extent.size)), align.max(extent.align));
            }
        }
    }
    declared.unwrap_or(round_up(end, align))
}

/// What a name such as `Block.lights[1].color` stands for. A block without an instance name need not be named.
fn find(module: &Module, name: &str) -> Option<(VarId, Vec<u32>, Type)> {
    let dotted = format!(".{name}");
    outputs(module).find_map(|output| {
        let variable = &module[output];
        let own_name = &module[module.types.block(variable.ty).map_or(variable.name, |block| block.name)];
        let named = name.strip_prefix(own_name).and_then(|steps| follow(module, variable.ty, steps));
        let bare = || follow(module, variable.ty, &dotted).filter(|_| variable.name.is_empty());
        named.or_else(bare).map(|(path, ty)| (output, path, ty))
    })
}

/// The path and the type that a run of `.member` and `[index]` leads to.
fn follow(module: &Module, mut ty: Type, mut steps: &str) -> Option<(Vec<u32>, Type)> {
    let mut path = Vec::new();
    while !steps.is_empty() {
        let length = steps.get(1..)?.find(['.', '[']).map_or(steps.len(), |at| at + 1);
        let (step, rest) = steps.split_at(length);
        let index = match step.strip_prefix('.') {
            Some(name) => module.types.members(ty).iter().position(|member| &module[member.name] == name)? as u32,
            None => step.strip_prefix('[')?.strip_suffix(']').filter(|_| ty.is_array())?.parse().ok()?,
        };
        (ty, steps) = (module.types.part(ty, index).filter(|_| Some(index) < module.types.part_count(ty))?, rest);
        path.push(index);
    }
    Some((path, ty))
}
