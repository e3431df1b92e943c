//! What a pipeline needs around one shader: its descriptors, its attributes or attachments, and the other stage.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use ash::vk;
use glsl_opt::reflect::{BlockKind, InterfaceVariable, StageReflection};
use glsl_opt::{Compiler, FileIncluder, Optimization, Options, Source, Stage, Target};

/// An array of descriptors without a length is given this one.
const OPEN_LENGTH: u32 = 16;

#[derive(Default)]
pub struct Interface {
    pub stage: vk::ShaderStageFlags,
    /// By set, then by binding: the kind of descriptor, and how many.
    pub sets: Vec<BTreeMap<u32, (vk::DescriptorType, u32)>>,
    /// By location.
    pub attributes: BTreeMap<u32, vk::Format>,
    pub attachments: BTreeMap<u32, vk::Format>,
    /// It passes each varying to or from a buffer, so that the driver can neither drop one nor know its value.
    pub neighbour: Option<(vk::ShaderStageFlags, Vec<u32>)>,
}

fn compiler() -> Compiler {
    let mut options = Options::default();
    (options.target, options.optimization) = (Target::Vulkan1_1, Optimization::None);
    Compiler::new(options).with_includer(FileIncluder::default())
}

impl Interface {
    pub fn of(path: &Path) -> Result<Self> {
        let shader = compiler().compile(&Source::new(&path.to_string_lossy(), &std::fs::read(path)?))?;
        let reflection = shader.reflect()?;
        let own = reflection.stage(shader.stage()).context("the shader's stage is not reflected")?;
        let mut interface = Self::default();
        interface.add_descriptors(own);
        match shader.stage() {
            Stage::Compute => interface.stage = vk::ShaderStageFlags::COMPUTE,
            Stage::Vertex => {
                (interface.stage, interface.attributes) = (vk::ShaderStageFlags::VERTEX, formats(&own.inputs));
                interface.add_neighbour(vk::ShaderStageFlags::FRAGMENT, &own.outputs)?;
            }
            Stage::Fragment => {
                (interface.stage, interface.attachments) = (vk::ShaderStageFlags::FRAGMENT, formats(&own.outputs));
                interface.add_neighbour(vk::ShaderStageFlags::VERTEX, &own.inputs)?;
            }
            _ => bail!("only vertex, fragment and compute shaders are measured"),
        }
        Ok(interface)
    }

    fn add_descriptors(&mut self, stage: &StageReflection) {
        let blocks = stage.blocks.iter().map(|block| {
            let is_uniform = block.kind == BlockKind::Uniform;
            let kind = if is_uniform { vk::DescriptorType::UNIFORM_BUFFER } else { vk::DescriptorType::STORAGE_BUFFER };
            (block.set, block.binding, kind, block.array_length)
        });
        let handles = stage.uniforms.iter().map(|it| (it.set, it.binding, descriptor_type(&it.ty), it.array_length));
        for (set, binding, kind, length) in blocks.chain(handles) {
            let Some(binding) = binding else { continue };
            let set = set.unwrap_or(0) as usize;
            self.sets.resize(self.sets.len().max(set + 1), BTreeMap::new());
            self.sets[set].insert(binding, (kind, length.map_or(1, |it| if it == 0 { OPEN_LENGTH } else { it })));
        }
    }

    fn add_neighbour(&mut self, stage: vk::ShaderStageFlags, varyings: &[InterfaceVariable]) -> Result<()> {
        let is_vertex = stage == vk::ShaderStageFlags::VERTEX;
        let (mut declarations, mut members, mut copies) = (String::new(), String::new(), String::new());
        for (index, varying) in varyings.iter().enumerate() {
            let Some(location) = varying.location else { continue };
            let length = varying.array_length.map(|length| format!("[{length}]")).unwrap_or_default();
            let (name, ty) = (format!("v{index}"), &varying.ty);
            let is_float = ["float", "vec", "mat"].iter().any(|start| ty.starts_with(start));
            let storage = if is_vertex {
                "out"
            } else if is_float {
                "in"
            } else {
                "flat in"
            };
            let component =
                if varying.component == 0 { String::new() } else { format!(", component = {}", varying.component) };
            writeln!(declarations, "layout(location = {location}{component}) {storage} {ty} {name}{length};")?;
            writeln!(members, "{ty} {name}{length};")?;
            if is_vertex {
                writeln!(copies, "{name} = records[gl_VertexIndex].{name};")?;
            } else {
                writeln!(copies, "records[0].{name} = {name};")?;
            }
        }
        let (name, access, position) = if is_vertex {
            ("neighbour.vert", "readonly", "gl_Position = records[gl_VertexIndex].position")
        } else {
            ("neighbour.frag", "writeonly", "records[0].position = gl_FragCoord")
        };
        let set = self.sets.len();
        let text = format!(
            "#version 450
            {declarations}
            struct Record {{ vec4 position; {members} }};
            layout(set = {set}, binding = 0) {access} buffer Records {{ Record records[]; }};
            void main() {{ {position}; {copies} }}"
        );
        self.sets.push(BTreeMap::from([(0, (vk::DescriptorType::STORAGE_BUFFER, 1))]));
        self.neighbour = Some((stage, compiler().compile(&Source::new(name, &text))?.to_spirv()?));
        Ok(())
    }
}

/// That of an opaque type, as GLSL spells it.
fn descriptor_type(ty: &str) -> vk::DescriptorType {
    match ty {
        "sampler" | "samplerShadow" => vk::DescriptorType::SAMPLER,
        _ if ty.starts_with("accelerationStructure") => vk::DescriptorType::ACCELERATION_STRUCTURE_KHR,
        _ if ty.contains("subpassInput") => vk::DescriptorType::INPUT_ATTACHMENT,
        _ if ty.ends_with("imageBuffer") => vk::DescriptorType::STORAGE_TEXEL_BUFFER,
        _ if ty.ends_with("Buffer") => vk::DescriptorType::UNIFORM_TEXEL_BUFFER,
        _ if ty.contains("image") => vk::DescriptorType::STORAGE_IMAGE,
        _ if ty.contains("texture") => vk::DescriptorType::SAMPLED_IMAGE,
        _ => vk::DescriptorType::COMBINED_IMAGE_SAMPLER,
    }
}

/// A format of four components for each location that the variables take.
fn formats(variables: &[InterfaceVariable]) -> BTreeMap<u32, vk::Format> {
    let mut formats = BTreeMap::new();
    for variable in variables {
        let Some(first) = variable.location else { continue };
        let format = match variable.ty.chars().next() {
            Some('i') => vk::Format::R32G32B32A32_SINT,
            Some('u') => vk::Format::R32G32B32A32_UINT,
            _ => vk::Format::R32G32B32A32_SFLOAT,
        };
        let columns = variable.ty.split_once("mat").and_then(|(_, size)| size.chars().next()?.to_digit(10));
        let count = columns.unwrap_or(1) * variable.array_length.unwrap_or(1);
        formats.extend((first..first + count).map(|location| (location, format)));
    }
    formats
}
