//! What is bound to OpenGL's units and binding points, and the descriptors that the reflection asks for.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use ash::vk::{self, DescriptorType as Kind};
use glsl_opt::reflect::{Block, BlockKind, PreshaderRange};

use super::framebuffer::Framebuffer;
use super::images::{Image, LAYOUT, TextureObject};
use super::program::{Source, Variant};
use super::uniforms::Uniforms;
use crate::lavapipe::{Mapped, Run};
use crate::shader_test::texture::{Target, Texture};
use crate::shader_test::values::unsupported;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BufferTarget {
    Storage,
    Counters,
    Feedback,
}

#[derive(Default)]
pub struct Bindings {
    pub textures: BTreeMap<u32, TextureObject>,
    pub active_texture: u32,
    pub images: BTreeMap<u32, Image>,
    pub buffers: BTreeMap<(BufferTarget, u32), Mapped<u8>>,
}

impl Bindings {
    pub fn texture(&mut self, unit: u32) -> Result<&mut TextureObject> {
        self.textures.get_mut(&unit).with_context(|| format!("unit {unit} has no texture"))
    }

    pub fn buffer(&self, target: BufferTarget, index: u32) -> Result<&Mapped<u8>> {
        self.buffers.get(&(target, index)).with_context(|| format!("{target:?} buffer {index} is not bound"))
    }

    pub fn buffers_of(&self, target: BufferTarget) -> impl Iterator<Item = (u32, &Mapped<u8>)> {
        self.buffers.range((target, 0)..=(target, u32::MAX)).map(|(&(_, index), buffer)| (index, buffer))
    }

    /// A layout, and a descriptor set for each program.
    pub fn descriptor_sets(
        &self,
        run: &mut Run,
        variant: &Variant,
        uniforms: &Uniforms,
        framebuffer: &Framebuffer,
    ) -> Result<(vk::PipelineLayout, Vec<vk::DescriptorSet>)> {
        // Stages agree on bindings, though each may declare other members of the default block.
        let (mut blocks, mut opaques) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for stage in variant.reflection.stages.values() {
            for block in &stage.blocks {
                blocks.entry(block.set.zip(block.binding).context("a block has no binding")?).or_default().push(block);
            }
            for uniform in &stage.uniforms {
                opaques.insert(uniform.set.zip(uniform.binding).context("a uniform has no binding")?, uniform);
            }
        }
        let source = |(set, binding), index| {
            variant.sources.get(&[set, binding, index]).context("a descriptor belongs to no resource of the program")
        };

        let mut buffers = Vec::new();
        for (&slot, declarations) in &blocks {
            let is_uniform = declarations[0].kind == BlockKind::Uniform;
            let element = |index| {
                let buffer = if is_uniform {
                    let mut bytes = uniforms.contents(declarations, index)?;
                    run_preshaders(variant, uniforms, &blocks, slot, &mut bytes)?;
                    run.buffer(&bytes)?.buffer
                } else {
                    let Source { initial, is_counters, .. } = *source(slot, index)?;
                    self.buffer(if is_counters { BufferTarget::Counters } else { BufferTarget::Storage }, initial)?
                        .buffer
                };
                Ok(vk::DescriptorBufferInfo::default().buffer(buffer).range(vk::WHOLE_SIZE))
            };
            let infos = (0..declarations[0].array_length.unwrap_or(1)).map(element).collect::<Result<Vec<_>>>()?;
            buffers.push((slot, if is_uniform { Kind::UNIFORM_BUFFER } else { Kind::STORAGE_BUFFER }, infos));
        }

        let mut images = Vec::new();
        for (slot, uniform) in opaques {
            let kind = match uniform.input_attachment_index {
                Some(_) => Kind::INPUT_ATTACHMENT,
                None if uniform.ty.contains("sampler") => Kind::COMBINED_IMAGE_SAMPLER,
                None => Kind::STORAGE_IMAGE,
            };
            let element = |index| {
                if let Some(first) = uniform.input_attachment_index {
                    return unsampled(run, &framebuffer.colors[(first + index) as usize]);
                }
                let source = source(slot, index)?;
                let unit = uniforms.unit(&source.name).unwrap_or(source.initial);
                match self.images.get(&unit) {
                    _ if kind == Kind::COMBINED_IMAGE_SAMPLER => self.sampler_descriptor(run, &uniform.ty, unit),
                    Some(image) => unsampled(run, image),
                    None => unsupported("an image unit without an image"),
                }
            };
            images.push((slot, kind, (0..uniform.array_length.unwrap_or(1)).map(element).collect::<Result<Vec<_>>>()?));
        }

        let write = |binding, kind| vk::WriteDescriptorSet::default().dst_binding(binding).descriptor_type(kind);
        let buffers =
            buffers.iter().map(|((set, binding), kind, infos)| (*set, write(*binding, *kind).buffer_info(infos)));
        let images =
            images.iter().map(|((set, binding), kind, infos)| (*set, write(*binding, *kind).image_info(infos)));
        // There are at most as many programs as stages.
        let mut sets = vec![Vec::new(); variant.modules.len()];
        buffers.chain(images).for_each(|(set, write)| sets[set as usize].push(write));
        run.layout_and_sets(sets)
    }

    fn sampler_descriptor(&self, run: &mut Run, ty: &str, unit: u32) -> Result<vk::DescriptorImageInfo> {
        let target = match ty.trim_end_matches("Shadow") {
            "sampler1D" => Target::Line,
            "sampler2D" => Target::Plane,
            "sampler2DRect" => Target::Rectangle,
            "sampler1DArray" => Target::LineArray,
            "sampler2DArray" => Target::PlaneArray,
            _ => return unsupported(format!("the type {ty}")),
        };
        let is_same = |bound| bound == target || (bound, target) == (Target::Rectangle, Target::Plane);
        match self.textures.get(&unit).filter(|texture| is_same(texture.image.target)) {
            Some(texture) => texture.descriptor(run, ty),
            None => TextureObject::new(run, &Texture { target, ..Texture::black([1; 3]) })?.descriptor(run, ty),
        }
    }
}

/// Fills in the results that go to the uniform buffer at `slot`.
fn run_preshaders(
    variant: &Variant,
    uniforms: &Uniforms,
    blocks: &BTreeMap<(u32, u32), Vec<&Block>>,
    slot: (u32, u32),
    bytes: &mut [u8],
) -> Result<()> {
    let slot_of = |range: &PreshaderRange| range.set.zip(range.binding);
    let contents =
        |read| uniforms.contents(slot_of(read).and_then(|it| blocks.get(&it)).context("no block is there")?, 0);
    for preshader in variant.preshaders.iter().filter(|it| slot_of(&it.layout().results) == Some(slot)) {
        let buffers = preshader.layout().reads.iter().map(contents).collect::<Result<Vec<_>>>()?;
        let results = &mut bytes[preshader.layout().results.offset as usize..];
        preshader.run(&Vec::from_iter(buffers.iter().map(Vec::as_slice)), results)?;
    }
    Ok(())
}

fn unsampled(run: &mut Run, image: &Image) -> Result<vk::DescriptorImageInfo> {
    Ok(vk::DescriptorImageInfo::default().image_view(image.view(run)?).image_layout(LAYOUT))
}
