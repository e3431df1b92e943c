//! Lists what transform feedback captures, and its buffers.

use std::collections::BTreeMap;

use glsl_ir::{Module, Storage, feedback};

use super::resources::variable;
use super::{Resource, enums};
use crate::Unsupported;
use crate::reflect::gather::Gatherer;

/// The lists of varyings and of buffers.
#[derive(Default)]
pub(super) struct Captures {
    pub varyings: Vec<Resource>,
    pub buffers: Vec<Resource>,
}

impl Captures {
    /// `module` is the last stage before the rasterizer, and `names` are those of `glTransformFeedbackVaryings`.
    pub fn of(module: &Module, names: &[String], is_separate: bool) -> Result<Self, Unsupported> {
        if feedback::has_offsets(module) {
            return Self::by_offsets(module);
        }
        let plan = feedback::plan(module, names, is_separate).expect("the linker has checked the names");
        let (mut lists, mut captures) = (Self::default(), plan.captures.iter().peekable());
        for name in names {
            let Some(capture) = captures.next_if(|capture| capture.name == *name) else {
                let array_size = feedback::skipped_components(name).unwrap_or(0);
                lists.varyings.push(Resource { name: name.clone(), array_size, ..Resource::default() });
                continue;
            };
            let element = module.types.without_arrays(capture.ty);
            let varying = Resource {
                name: name.clone(),
                ty: enums::type_named(&module.type_name(element)),
                array_size: module.types.components(capture.ty) / module.types.components(element),
                offset: Some(capture.offset),
                ..Resource::default()
            };
            lists.add(varying, capture.buffer, plan.strides[capture.buffer as usize]);
        }
        Ok(lists)
    }

    fn by_offsets(module: &Module) -> Result<Self, Unsupported> {
        let (mut gatherer, mut sorted) = (Gatherer::new(module, None), BTreeMap::new());
        for &id in module.globals.iter().filter(|&&id| module[id].storage == Storage::Output) {
            for part in gatherer.interface(id).map_err(|too_many| too_many.at(module[id].span))? {
                let (Some(buffer), Some(stride)) = (part.xfb_buffer, part.xfb_stride) else { continue };
                // OpenGL leaves out the name of a block that has no instance name.
                let name =
                    part.name.split_once('.').filter(|_| module[id].name.is_empty()).map_or(&*part.name, |it| it.1);
                let varying = Resource { offset: part.xfb_offset, ..variable(name, &part.ty, part.array_length) };
                sorted.insert((buffer, part.xfb_offset), (varying, stride));
            }
        }
        let mut lists = Self::default();
        sorted.into_iter().for_each(|((buffer, _), (varying, stride))| lists.add(varying, buffer, stride));
        Ok(lists)
    }

    /// The varyings come in the order of their buffers.
    fn add(&mut self, varying: Resource, buffer_binding: u32, stride: u32) {
        if self.buffers.last().is_none_or(|last| last.buffer_binding != buffer_binding) {
            self.buffers.push(Resource {
                buffer_binding,
                transform_feedback_buffer_stride: stride,
                ..Resource::default()
            });
        }
        let index = self.buffers.len() - 1;
        self.buffers[index].active_variables.push(self.varyings.len() as u32);
        self.varyings.push(Resource { transform_feedback_buffer_index: Some(index as u32), ..varying });
    }
}
