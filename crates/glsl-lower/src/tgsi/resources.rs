//! Gives the uniforms, blocks, samplers, images, atomic counters and shared variables their registers.
//!
//! Each file is filled in the order of declaration. The samplers and images in an array of structs lie member by
//! member, so that what one index chooses among is a run of registers of one type.

use glsl_ir::layout::{Layouts, Rules, round_up};
use glsl_ir::{
    Decorations, ImageClass, ImageType, Layout, Module, Packing, Qualifiers, Storage, Type, TypeKind, VarId, Variable,
};
use hashbrown::HashMap;

use super::program::{File, MAX_REGISTERS, REGISTER_SIZE, Register, Target, WORD_SIZE};
use super::usage::Usages;
use super::{lacking, too_many};
use crate::Unsupported;

/// How many samplers, images, buffers or constant buffers virglrenderer takes.
const MAX_RESOURCES: u32 = 32;

/// How shared variables are laid out.
pub(super) fn shared_rules() -> Rules {
    Rules::new(Packing::Std430)
}

/// A declared `SAMP` or `IMAGE` register.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub target: Target,
    pub is_writable: bool,
}

/// Where a variable starts.
#[derive(Clone, Copy)]
pub(super) struct Binding {
    /// Of its data, or of its counters.
    pub register: Register,
    /// In bytes, from there.
    pub offset: u32,
    first_sampler: u32,
    first_image: u32,
}

impl Binding {
    /// Its first register in the file of samplers or of images.
    pub fn first_view(&self, file: File) -> u32 {
        if file == File::Image { self.first_image } else { self.first_sampler }
    }
}

/// The resources of a shader.
#[derive(Default)]
pub(super) struct Resources {
    pub bindings: HashMap<VarId, Binding>,
    /// The registers of the loose uniforms, in constant buffer 0.
    pub constants: u32,
    /// The registers of each uniform block, from constant buffer 1 on.
    pub blocks: Vec<u32>,
    pub samplers: Vec<View>,
    pub images: Vec<View>,
    pub buffers: u32,
    /// The first register and the length of each counter or array of them.
    pub counters: Vec<(Register, u32)>,
    /// In bytes.
    pub shared_size: u32,
}

impl Resources {
    pub fn new(module: &Module, layouts: &Layouts<'_>, usages: &Usages) -> Result<Self, Unsupported> {
        let mut resources = Self::default();
        for &id in &module.globals {
            let variable = &module[id];
            let (first_sampler, first_image) = (resources.samplers.len() as u32, resources.images.len() as u32);
            let (register, offset) = match variable.storage {
                Storage::Uniform if module.types.block(variable.ty).is_none() => {
                    (resources.add_uniform(module, layouts, variable)?, 0)
                }
                Storage::Uniform | Storage::Buffer => (resources.add_blocks(module, layouts, variable)?, 0),
                Storage::Shared => {
                    let extent = layouts.extent(variable.ty, shared_rules());
                    let offset = round_up(resources.shared_size, extent.align);
                    resources.shared_size = offset.saturating_add(extent.size);
                    if resources.shared_size > i32::MAX as u32 {
                        return Err(too_many("bytes of shared memory", i32::MAX as u32, variable.span));
                    }
                    (Register::new(File::Shared, 0), offset)
                }
                // One that no expression reads may still be an array's length.
                Storage::SpecConstant => return Err(lacking("specialization constants", variable.span)),
                Storage::SharedBlock
                | Storage::TaskPayload
                | Storage::RayPayload
                | Storage::IncomingRayPayload
                | Storage::HitAttribute
                | Storage::CallableData
                | Storage::IncomingCallableData
                | Storage::HitObjectAttribute
                | Storage::ShaderRecord
                | Storage::Spirv => {
                    return Err(lacking(format_args!("`{}` storage", variable.storage.name()), variable.span));
                }
                Storage::PushConstant if usages[id].is_read => return Err(lacking("push constants", variable.span)),
                Storage::PushConstant
                | Storage::Input
                | Storage::Output
                | Storage::Local
                | Storage::InParameter
                | Storage::OutParameter
                | Storage::InOutParameter
                | Storage::Private => continue,
            };
            resources.bindings.insert(id, Binding { register, offset, first_sampler, first_image });
        }
        Ok(resources)
    }

    pub fn views(&self, file: File) -> &[View] {
        if file == File::Image { &self.images } else { &self.samplers }
    }

    fn add_blocks(
        &mut self,
        module: &Module,
        layouts: &Layouts<'_>,
        variable: &Variable,
    ) -> Result<Register, Unsupported> {
        let is_buffer = variable.storage == Storage::Buffer;
        let count = element_count(module, variable.ty);
        let first = if is_buffer { self.buffers } else { self.blocks.len() as u32 + 1 };
        if first.saturating_add(count) > MAX_RESOURCES {
            return Err(too_many(if is_buffer { "buffers" } else { "constant buffers" }, MAX_RESOURCES, variable.span));
        }
        if is_buffer {
            self.buffers += count;
            return Ok(Register::new(File::Buffer, first));
        }
        let block = module.types.without_arrays(variable.ty);
        let registers = layouts.extent(block, block_rules(module, variable)).size.div_ceil(REGISTER_SIZE);
        if registers > MAX_REGISTERS {
            return Err(too_many("registers in a uniform block", MAX_REGISTERS, variable.span));
        }
        self.blocks.extend((0..count).map(|_| registers));
        Ok(Register::new(File::Constant, 0).within(first))
    }

    fn add_uniform(
        &mut self,
        module: &Module,
        layouts: &Layouts<'_>,
        variable: &Variable,
    ) -> Result<Register, Unsupported> {
        let (innermost, registers) = (module.types.without_arrays(variable.ty), layouts.locations(variable.ty));
        let first = Register::new(File::Constant, self.constants).within(0);
        if self.constants.saturating_add(registers) > MAX_REGISTERS {
            return Err(too_many("registers of uniforms", MAX_REGISTERS, variable.span));
        }
        if innermost == Type::ATOMIC_COUNTER {
            let [binding, offset] = [Layout::Binding, Layout::Offset].map(|each| variable.decorations.get(each));
            let first = Register::new(File::Counter, offset.unwrap_or(0) / WORD_SIZE).within(binding.unwrap_or(0));
            self.counters.push((first, element_count(module, variable.ty)));
            return Ok(first);
        }
        if !innermost.is_opaque() {
            self.constants += registers;
        }
        self.add_views(module, variable, (variable.ty, &variable.decorations), 1)?;
        Ok(first)
    }

    /// Declares the samplers and images in `copies` of a part of `variable`.
    fn add_views(
        &mut self,
        module: &Module,
        variable: &Variable,
        (ty, decorations): (Type, &Decorations),
        copies: u32,
    ) -> Result<(), Unsupported> {
        if !module.types.has_opaque(ty) {
            return Ok(());
        }
        let (innermost, copies) = (module.types.without_arrays(ty), copies.saturating_mul(element_count(module, ty)));
        let (image, views, kind) = match innermost.kind() {
            TypeKind::Struct(id) => {
                let mut members = module.types[id].members.iter();
                return members
                    .try_for_each(|each| self.add_views(module, variable, (each.ty, &each.decorations), copies));
            }
            TypeKind::Image(image) if image.scalar.width() == 32 && image.class == ImageClass::Combined => {
                (image, &mut self.samplers, "samplers")
            }
            TypeKind::Image(image) if image.scalar.width() == 32 && image.class == ImageClass::Storage => {
                (image, &mut self.images, "images")
            }
            _ => return Err(lacking(format!("`{innermost}`"), variable.span)),
        };
        if copies.saturating_add(views.len() as u32) > MAX_RESOURCES {
            return Err(too_many(kind, MAX_RESOURCES, variable.span));
        }
        let target = Target { image, format: decorations.format, has_offset: false };
        views.extend((0..copies).map(|_| View { target, is_writable: !decorations.has(Qualifiers::READONLY) }));
        Ok(())
    }
}

/// The rules of the block that `variable` is, or is an array of.
pub(super) fn block_rules(module: &Module, variable: &Variable) -> Rules {
    module.types.block(variable.ty).map_or_else(shared_rules, |block| Rules::of_block(block, variable.storage))
}

/// The product of the lengths of the arrays around the innermost type of `ty`.
pub(super) fn element_count(module: &Module, mut ty: Type) -> u32 {
    let mut count = 1u32;
    while let Some((element, _)) = module.types.array(ty) {
        count = count.saturating_mul(module.types.part_count(ty).unwrap_or(1));
        ty = element;
    }
    count
}

/// The file of a combined sampler or storage image.
pub(super) fn view_file(image: ImageType) -> File {
    if image.class == ImageClass::Storage { File::Image } else { File::Sampler }
}

/// How many registers of `file`, that of samplers or of images, the members before `member` of one struct take.
pub(super) fn views_before(module: &Module, file: File, structure: Type, member: usize) -> u32 {
    let members = module.types.members(structure).iter().take(member);
    let views = members.filter(|each| module.types.has_opaque(each.ty)).map(|each| {
        let innermost = module.types.without_arrays(each.ty);
        let own = innermost.as_image().map(|image| u32::from(view_file(image) == file));
        element_count(module, each.ty) * own.unwrap_or_else(|| views_before(module, file, innermost, usize::MAX))
    });
    views.sum()
}
