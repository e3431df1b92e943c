//! Gives the outputs that transform feedback captures their buffers and offsets.
//!
//! Only a whole variable can have those, so a part of one is copied to an output of its own. So is a built-in, which
//! must be captured as the shader wrote it, and not as a later pass corrects it.

use glsl_ir::feedback::Plan;
use glsl_ir::layout::Layouts;
use glsl_ir::locations::Numbering;
use glsl_ir::{Decorations, ExprId, Layout, Module, Qualifiers, StmtKind, Storage, Variable};

use super::taken_locations;
use crate::around::{add_epilogue, globals};

const CAPTURE: [Layout; 3] = [Layout::XfbBuffer, Layout::XfbOffset, Layout::XfbStride];

/// Carries out a `plan` for `producer`, whose outputs go to `consumer`.
pub fn capture_by_name(producer: &mut Module, consumer: Option<&Module>, plan: &Plan) {
    let mut copier = Copier { locations: taken_locations(producer, consumer), epilogue: Vec::new() };
    for capture in &plan.captures {
        let (stream, own) = (capture.stream(producer), &mut producer.variables[capture.output].decorations);
        let layout = [(Layout::XfbBuffer, capture.buffer), (Layout::XfbOffset, capture.offset)];
        if capture.path.is_empty() && own.built_in.is_none() && own.get(Layout::XfbOffset).is_none() {
            layout.into_iter().for_each(|(qualifier, value)| own.set(qualifier, value));
            own.qualifiers |= Qualifiers::KEEP;
            continue;
        }
        // Only its copy has to stay.
        own.qualifiers.set(Qualifiers::KEEP, own.get(Layout::XfbOffset).is_some());
        let whole = producer.variable(capture.output);
        let part = capture.path.iter().fold(whole, |base, &index| producer.part(base, index));
        let layout = layout.into_iter().chain((stream != 0).then_some((Layout::Stream, stream)));
        copier.copy(producer, &capture.name, part, &Vec::from_iter(layout));
    }
    if !plan.captures.is_empty() {
        producer.modes.set_xfb_strides((0..).zip(plan.strides.iter().copied()).filter(|&(_, stride)| stride != 0));
    }
    add_epilogue(producer, copier.epilogue);
}

/// Captures a copy of each built-in that has an `xfb_offset` in the source.
pub fn capture_built_ins_early(producer: &mut Module, consumer: Option<&Module>) {
    let is_captured = |it: &Decorations| it.built_in.is_some() && it.get(Layout::XfbOffset).is_some();
    let captured =
        Vec::from_iter(globals(producer, Storage::Output).filter(|&id| is_captured(&producer[id].decorations)));
    let mut copier = Copier { locations: taken_locations(producer, consumer), epilogue: Vec::new() };
    for id in captured {
        let (name, whole) = (producer[producer[id].name].to_owned(), producer.variable(id));
        let layout = producer[id].decorations.layout().to_vec();
        copier.copy(producer, &name, whole, &layout);
        CAPTURE.into_iter().for_each(|qualifier| producer.variables[id].decorations.remove(qualifier));
    }
    add_epilogue(producer, copier.epilogue);
}

/// Takes the buffers, offsets and strides off all outputs.
pub fn forget_captures(module: &mut Module) {
    let forget =
        |decorations: &mut Decorations| CAPTURE.into_iter().for_each(|qualifier| decorations.remove(qualifier));
    module.modes.set_xfb_strides([]);
    for id in Vec::from_iter(globals(module, Storage::Output)) {
        forget(&mut module.variables[id].decorations);
        if let Some(block) = module.types.without_arrays(module[id].ty).as_struct() {
            let mut definition = module.types[block].clone();
            definition.members.iter_mut().for_each(|member| forget(&mut member.decorations));
            module.types.redefine_struct(block, definition);
        }
    }
}

struct Copier {
    locations: Numbering,
    epilogue: Vec<StmtKind>,
}

impl Copier {
    fn copy(&mut self, module: &mut Module, name: &str, part: ExprId, layout: &[(Layout, u32)]) {
        let words: Vec<&str> =
            name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let location = self.locations.allocate(Layouts::new(module).locations(module.ty(part)));
        // The location keeps `a.b` apart from `a_b`.
        let name = module.add_name(&format!("xfb{location}_{}", words.join("_")));
        let mut copy = Variable::new(name, module.ty(part), Storage::Output);
        copy.decorations.flags = module[part].flags.precision();
        copy.decorations.qualifiers = Qualifiers::KEEP;
        copy.decorations.qualifiers.set(Qualifiers::FLAT, module.types.without_arrays(copy.ty).is_integer());
        copy.decorations.assign_location(location);
        layout.iter().for_each(|&(qualifier, value)| copy.decorations.set(qualifier, value));
        let copy = module.add_global(copy);
        self.epilogue.push(StmtKind::assign(module.variable(copy), part));
    }
}
