//! From the globals of a module to the records of its reflection.

use std::collections::BTreeMap;

use glsl_ir::built_in::Count;
use glsl_ir::layout::{Layouts, Rules, is_per_vertex};
use glsl_ir::{
    Component, Decorations, Layout, Mode, Module, Packing, Qualifiers, Stage, StageTraits, Storage, StorageTraits,
    Struct, Type, TypeKind, VarId, Variable,
};

use super::feedback::CaptureCursor;
use super::leaves::{Leaf, Position, TooMany, Walk};
use super::{
    Block, BlockKind, BlockMember, InterfaceVariable, Mesh, Number, Payload, SpecializationConstant, StageReflection,
    Uniform, subroutines,
};
use crate::Unsupported;
use crate::tgsi::{Assignment, Registers};

/// About how many bytes the entries of one stage may take: enough for half a million.
pub const MAX_SIZE: usize = 64 << 20;

/// The initializers of uniforms by name, kept from before a translation that has no place for them in the IR.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Initializers(BTreeMap<String, Vec<Number>>);

impl Initializers {
    /// Adds those of `module`.
    pub(crate) fn add(&mut self, module: &Module) -> Result<(), Unsupported> {
        let has_one = |variable: &Variable| variable.initializer.is_some() || named_unit(variable).is_some();
        let uniforms =
            module.globals.iter().filter(|&&id| module[id].storage == Storage::Uniform && has_one(&module[id]));
        let uniforms = gather(module, uniforms.copied(), None)?.uniforms;
        self.0.extend(uniforms.into_iter().filter_map(|uniform| Some((uniform.name, uniform.initializer?))));
        Ok(())
    }
}

// Internal: users get a reflection from their shader.
#[doc(hidden)]
impl StageReflection {
    /// The reflection of a module.
    ///
    /// # Errors
    ///
    /// If its arrays of structs have so many parts that it would exceed [`MAX_SIZE`].
    pub fn of(module: &Module) -> Result<Self, Unsupported> {
        gather(module, module.globals.iter().copied(), None)
    }

    /// The reflection of a module that is lowered for [TGSI](crate::tgsi::write), with a `register` in each entry.
    /// What has none is left out, and so are system values.
    ///
    /// # Errors
    ///
    /// As for [`StageReflection::of`], or if TGSI cannot hold one of the globals.
    pub fn of_tgsi(module: &Module) -> Result<Self, Unsupported> {
        let registers = Registers::of(module)?;
        let stage = gather(module, module.globals.iter().copied(), Some(&registers))?;
        Ok(Self { shared_size: registers.shared_size(), ..stage })
    }

    /// Gives the uniforms that [`from_opengl`](crate::from_opengl) has moved their initializers back.
    pub fn restore(&mut self, Initializers(known): &Initializers) {
        let moved = self.blocks.iter_mut().filter(|block| block.name == crate::from_opengl::DEFAULT_BLOCK);
        let members = moved.flat_map(|block| &mut block.members).map(|it| (&it.name, &mut it.initializer));
        for (name, initializer) in members.chain(self.uniforms.iter_mut().map(|it| (&it.name, &mut it.initializer))) {
            *initializer = initializer.take().or_else(|| known.get(name).cloned());
        }
    }
}

fn gather(
    module: &Module,
    globals: impl Iterator<Item = VarId>,
    registers: Option<&Registers<'_>>,
) -> Result<StageReflection, Unsupported> {
    let mut gatherer = Gatherer::new(module, registers);
    let mut stage = StageReflection { workgroup_size_ids: module.modes.local_size_ids(), ..StageReflection::default() };
    stage.workgroup_size = module.stage.has(StageTraits::WORKGROUPS).then(|| module.modes.local_size());
    stage.mesh = mesh(module);
    stage.subroutines = subroutines::functions(module);
    stage.subroutine_uniforms = subroutines::uniforms(module, &mut gatherer)?;
    for id in globals {
        gatherer.global(id, &mut stage).map_err(|too_many| too_many.at(module[id].span))?;
    }
    Ok(stage)
}

fn mesh(module: &Module) -> Option<Mesh> {
    let modes = Some(&module.modes).filter(|_| module.stage == Stage::Mesh)?;
    Some(Mesh {
        primitive: modes.primitive(Mode::OutputPrimitive)?.name().to_owned(),
        max_vertices: modes.number(Mode::OutputVertices)?,
        max_primitives: modes.number(Mode::OutputPrimitives)?,
    })
}

/// The binding of a sampler, image or block, if the source gives it.
pub(super) fn named_unit(variable: &Variable) -> Option<u32> {
    variable.decorations.get(Layout::Binding).filter(|_| !variable.decorations.has(Qualifiers::ASSIGNED_BINDING))
}

pub(super) fn origin(decorations: &Decorations, rules: Rules) -> Position<'_> {
    Position { offset: 0, rules, location: 0, decorations }
}

pub(super) struct Gatherer<'m> {
    module: &'m Module,
    pub layouts: Layouts<'m>,
    registers: Option<&'m Registers<'m>>,
    room: usize,
}

impl<'m> Gatherer<'m> {
    pub fn new(module: &'m Module, registers: Option<&'m Registers<'m>>) -> Self {
        Self { module, layouts: Layouts::new(module), registers, room: MAX_SIZE }
    }

    /// Takes `bytes` off the room that is left.
    pub fn spend(&mut self, bytes: usize) -> Result<(), TooMany> {
        self.room = self.room.checked_sub(bytes).ok_or(TooMany)?;
        Ok(())
    }

    fn global(&mut self, id: VarId, stage: &mut StageReflection) -> Result<(), TooMany> {
        let variable = &self.module[id];
        let block = self.module.types.block(variable.ty);
        let kind = match variable.storage {
            Storage::Input => return self.interface(id).map(|parts| stage.inputs.extend(parts)),
            Storage::Output => return self.interface(id).map(|parts| stage.outputs.extend(parts)),
            Storage::Uniform if block.is_none() => return self.uniforms(id).map(|parts| stage.uniforms.extend(parts)),
            Storage::Uniform => BlockKind::Uniform,
            Storage::Buffer => BlockKind::Buffer,
            Storage::PushConstant => BlockKind::PushConstant,
            Storage::ShaderRecord => BlockKind::ShaderRecord,
            Storage::TaskPayload
            | Storage::RayPayload
            | Storage::IncomingRayPayload
            | Storage::HitAttribute
            | Storage::CallableData
            | Storage::IncomingCallableData
            | Storage::HitObjectAttribute => {
                stage.payloads.push(self.payload(variable));
                return Ok(());
            }
            Storage::SpecConstant => {
                stage.specialization_constants.extend(self.constant(id));
                return Ok(());
            }
            Storage::Local
            | Storage::InParameter
            | Storage::OutParameter
            | Storage::InOutParameter
            | Storage::Private
            | Storage::Shared
            | Storage::SharedBlock
            | Storage::Spirv => return Ok(()),
        };
        stage.blocks.extend(self.block(id, block.expect("valid IR has only blocks here"), kind)?);
        Ok(())
    }

    fn payload(&self, variable: &Variable) -> Payload {
        let module = self.module;
        Payload {
            name: module[module.types.block(variable.ty).map_or(variable.name, |block| block.name)].to_owned(),
            kind: variable.storage.keyword().to_owned(),
            ty: module.type_name(variable.ty),
            size: self.layouts.extent(variable.ty, Rules::new(Packing::Scalar)).size,
            location: variable.decorations.get(Layout::Location),
        }
    }

    pub fn leaves(
        &mut self,
        name: &str,
        path: &[u32],
        ty: Type,
        position: Position<'m>,
    ) -> Result<Vec<Leaf<'m>>, TooMany> {
        let mut walk = Walk::new(self.module, &self.layouts, &mut self.room);
        walk.start(name, path, ty, position).map(|()| walk.leaves)
    }

    /// `None` if the entry is left out, and otherwise its `register` and `semantic`.
    fn register(&self, id: VarId, path: &[u32]) -> Option<(Option<u32>, Option<String>)> {
        let Some(registers) = self.registers else { return Some((None, None)) };
        let Assignment { register, semantic, .. } = registers.locate(id, path).filter(|it| it.file != "SV")?;
        Some((Some(register), semantic))
    }

    fn set(&self, variable: &Variable) -> Option<u32> {
        let has_default = self.module.language.is_vulkan()
            && variable.storage.has(StorageTraits::BOUND)
            && !variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP);
        variable.decorations.get(Layout::Set).or(has_default.then_some(0))
    }

    pub fn interface(&mut self, id: VarId) -> Result<Vec<InterfaceVariable>, TooMany> {
        let (module, variable) = (self.module, &self.module[id]);
        let (per_vertex, block) = (is_per_vertex(module, id), module.types.block(variable.ty));
        let ty = module.types.element(variable.ty).filter(|_| per_vertex).unwrap_or(variable.ty);
        let name = &module[block.map_or(variable.name, |block| block.name)];
        let mut entries = Vec::new();
        // The location of the last part that has one of its own, less the locations before that part.
        let mut base = variable.decorations.get(Layout::Location).map(i64::from);
        let mut placed_member = None;
        let mut capture = CaptureCursor::default();
        for leaf in self.leaves(name, &[], ty, origin(&variable.decorations, Rules::new(Packing::Scalar)))? {
            let member =
                block.filter(|_| !ty.is_array()).map(|block| (leaf.path[0], &block.members[leaf.path[0] as usize]));
            let decorations = member.map_or(&variable.decorations, |(_, member)| &member.decorations);
            if let (Some((index, _)), Some(own)) = (member, decorations.get(Layout::Location))
                && placed_member.replace(index) != Some(index)
            {
                base = Some(i64::from(own) - i64::from(leaf.position.location));
            }
            let captured = capture.advance(module, variable, ty, &leaf);
            let Some((register, semantic)) = self.register(id, &leaf.path) else { continue };
            let is_of_primitives = decorations.built_in.is_some_and(|it| it.count() == Count::Primitives);
            let per_primitive = is_of_primitives
                || (decorations.qualifiers | variable.decorations.qualifiers).contains(Qualifiers::PER_PRIMITIVE);
            entries.push(InterfaceVariable {
                ty: module.type_name(leaf.ty),
                array_length: leaf.array_length,
                per_vertex: per_vertex && !per_primitive,
                per_primitive,
                patch: (decorations.qualifiers | variable.decorations.qualifiers).contains(Qualifiers::PATCH),
                built_in: decorations.built_in.map(|built_in| built_in.name().to_owned()),
                location: base.and_then(|base| (base + i64::from(leaf.position.location)).try_into().ok()),
                component: decorations.get(Layout::Component).unwrap_or(0),
                index: decorations.get(Layout::Index).unwrap_or(0),
                xfb_buffer: captured.map(|it| it.buffer),
                xfb_offset: captured.map(|it| it.offset),
                xfb_stride: captured.map(|it| glsl_ir::feedback::stride(module, &self.layouts, it.first_buffer)),
                noncoherent: decorations.has(Qualifiers::NONCOHERENT),
                yuv: decorations.has(Qualifiers::YUV),
                register,
                semantic,
                name: member
                    .filter(|_| decorations.built_in.is_some())
                    .map_or(leaf.name, |(_, it)| module[it.name].into()),
            });
        }
        Ok(entries)
    }

    fn uniforms(&mut self, id: VarId) -> Result<Vec<Uniform>, TooMany> {
        let (module, variable) = (self.module, &self.module[id]);
        let (decorations, is_opengl) = (&variable.decorations, !module.language.is_vulkan());
        let mut values = variable.initializer.and_then(|value| module.as_constant(value)).map(|it| it.bits.iter());
        let (mut entries, mut elements_before) = (Vec::new(), 0u32);
        for leaf in
            self.leaves(&module[variable.name], &[], variable.ty, origin(decorations, Rules::new(Packing::Std430)))?
        {
            let (before, is_image) = (elements_before, matches!(leaf.ty.kind(), TypeKind::Image(_)));
            elements_before = before.saturating_add(leaf.elements());
            // OpenGL gives each element of an array its own location and unit.
            let onward = |first: u32| first.saturating_add(if is_opengl { before } else { 0 });
            let initializer = match (&mut values, named_unit(variable).filter(|_| is_opengl && is_image)) {
                (Some(values), _) => {
                    let own = values.take(leaf.elements() as usize * leaf.ty.components());
                    Some(own.map(|&bits| Number::of(Component { scalar: leaf.ty.scalar(), bits })).collect())
                }
                (None, Some(unit)) => {
                    self.spend(leaf.elements() as usize * size_of::<Number>())?;
                    Some((i64::from(onward(unit))..).take(leaf.elements() as usize).map(Number::Integer).collect())
                }
                (None, None) => None,
            };
            let Some((register, _)) = self.register(id, &leaf.path) else { continue };
            entries.push(Uniform {
                ty: module.type_name(leaf.ty),
                array_length: leaf.array_length,
                location: decorations.get(Layout::Location).map(onward),
                set: self.set(variable),
                descriptor_heap: variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP),
                descriptor_stride: variable.decorations.get(Layout::DescriptorStride),
                binding: decorations.get(Layout::Binding).map(|first| if is_image { onward(first) } else { first }),
                offset: decorations.get(Layout::Offset).map(|first| first.saturating_add(leaf.position.offset)),
                input_attachment_index: decorations.get(Layout::InputAttachmentIndex),
                format: leaf.position.decorations.format.map(|format| format.name().to_owned()),
                register,
                initializer,
                name: leaf.name,
            });
        }
        Ok(entries)
    }

    pub fn block(&mut self, id: VarId, block: &'m Struct, kind: BlockKind) -> Result<Option<Block>, TooMany> {
        let (module, variable) = (self.module, &self.module[id]);
        let (ty, rules) = (module.types.without_arrays(variable.ty), Rules::of_block(block, variable.storage));
        let (Some((register, _)), Some(structure)) = (self.register(id, &[]), ty.as_struct()) else { return Ok(None) };
        let mut members = Vec::new();
        for (member, &offset) in block.members.iter().zip(self.layouts.offsets(structure, rules).iter()) {
            let position = Position { offset, ..origin(&member.decorations, rules.of_member(member)) };
            let top = module
                .types
                .array(member.ty)
                .filter(|(element, _)| variable.storage.has(StorageTraits::RUNTIME_ARRAYS) && element.is_aggregate());
            let leaves = match top {
                Some((element, _)) => self.leaves(&format!("{}[0]", &module[member.name]), &[], element, position)?,
                None => self.leaves(&module[member.name], &[], member.ty, position)?,
            };
            members.extend(leaves.into_iter().map(|leaf| BlockMember {
                top_level_array_length: top.map(|(_, length)| self.layouts.default_length(length).unwrap_or(0)),
                top_level_array_stride: top.map(|(element, _)| self.layouts.array_stride(element, position.rules)),
                ..self.member(leaf)
            }));
        }
        let is_readonly = |decorations: &Decorations| decorations.has(Qualifiers::READONLY);
        Ok(Some(Block {
            name: module[block.name].to_owned(),
            kind,
            size: self.layouts.extent(ty, rules).size,
            members,
            instance_name: (!variable.name.is_empty()).then(|| module[variable.name].to_owned()),
            array_length: self.instances(variable.ty),
            set: self.set(variable),
            descriptor_heap: variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP),
            descriptor_stride: variable.decorations.get(Layout::DescriptorStride),
            binding: variable.decorations.get(Layout::Binding),
            readonly: is_readonly(&variable.decorations) || block.members.iter().all(|it| is_readonly(&it.decorations)),
            register,
        }))
    }

    fn member(
        &self,
        Leaf { name, ty, array_length, position: Position { offset, rules, .. }, .. }: Leaf<'_>,
    ) -> BlockMember {
        BlockMember {
            name,
            ty: self.module.type_name(ty),
            offset,
            array_length,
            array_stride: array_length.map(|_| self.layouts.array_stride(ty, rules)),
            matrix_stride: ty.is_matrix().then(|| rules.matrix_stride(ty)),
            row_major: ty.is_matrix() && rules.row_major,
            ..BlockMember::default()
        }
    }

    /// The product of the dimensions of `ty`, if it has any.
    fn instances(&self, ty: Type) -> Option<u32> {
        let (element, length) = self.module.types.array(ty)?;
        Some(self.layouts.default_length(length).unwrap_or(0).saturating_mul(self.instances(element).unwrap_or(1)))
    }

    fn constant(&self, id: VarId) -> Option<SpecializationConstant> {
        let Variable { name, ty, ref decorations, .. } = self.module[id];
        Some(SpecializationConstant {
            name: self.module[name].to_owned(),
            ty: self.module.type_name(ty),
            id: decorations.get(Layout::ConstantId)?,
            default: self.layouts.default_value(id).and_then(|value| value.as_splat()).map(Number::of),
        })
    }
}
