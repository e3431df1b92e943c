//! Tells the reflection which register the writer gives each input, output and uniform.

use glsl_ir::layout::is_per_vertex;
use glsl_ir::{Module, StorageTraits, Type, VarId};

use super::Shader;
use super::program::{File, REGISTER_SIZE};
use super::resources::{element_count, view_file, views_before};
use super::semantic::Semantic;
use crate::Unsupported;

/// The first register of a variable, or of a part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// As TGSI spells it.
    pub file: &'static str,
    /// Its index in that file; for a uniform block, its constant buffer.
    pub register: u32,
    /// That of a varying, an output or a system value, as TGSI spells it.
    pub semantic: Option<String>,
}

/// The registers that [`write`](super::write) gives the globals of a module.
pub struct Registers<'m>(Shader<'m>);

impl<'m> Registers<'m> {
    /// Assigns them.
    ///
    /// # Errors
    ///
    /// If TGSI cannot hold one of the globals.
    pub fn of(module: &'m Module) -> Result<Self, Unsupported> {
        Shader::new(module).map(Self)
    }

    /// The bytes of shared memory that a compute shader needs.
    pub fn shared_size(&self) -> u32 {
        self.0.resources.shared_size
    }

    /// Where a part of `variable` starts, if it has a register. `path` holds the indices of the members and elements
    /// that lead to the part, less that of the vertex. It is empty for a uniform or buffer block.
    pub fn locate(&self, variable: VarId, path: &[u32]) -> Option<Assignment> {
        if self.0.module[variable].storage.has(StorageTraits::VARYING) {
            self.locate_port(variable, path)
        } else {
            self.locate_resource(variable, path)
        }
    }

    fn locate_port(&self, variable: VarId, path: &[u32]) -> Option<Assignment> {
        let Shader { module, interface, .. } = &self.0;
        let whole = module[variable].ty;
        let ty = if is_per_vertex(module, variable) { module.types.element(whole)? } else { whole };
        let (port, ty, path) = match (interface.ports.get(&(variable, None)), path) {
            (Some(port), _) => (port, ty, path),
            (None, [member, rest @ ..]) => {
                (interface.ports.get(&(variable, Some(*member)))?, module.types.part(ty, *member)?, rest)
            }
            (None, []) => return None,
        };
        let first = interface.register(port.file, port.slot).index + port.offset / REGISTER_SIZE;
        let register = first + self.follow(ty, path)?.0;
        let slot = interface.declarations(port.file).keys().nth(register as usize)?;
        let semantic = (slot.semantic != Semantic::Attribute).then(|| slot.to_string());
        Some(Assignment { file: port.file.name(), register, semantic })
    }

    fn locate_resource(&self, variable: VarId, path: &[u32]) -> Option<Assignment> {
        let Shader { module, resources, .. } = &self.0;
        let (binding, ty) = (resources.bindings.get(&variable)?, module[variable].ty);
        let (offset, part) = self.follow(ty, path)?;
        let (file, register) = match (binding.register.file, module.types.without_arrays(part).as_image()) {
            (_, Some(image)) => {
                let file = view_file(image);
                (file, binding.first_view(file) + self.view_offset(file, ty, path)?)
            }
            (File::Constant, _) if module.types.block(ty).is_some() => (File::Constant, binding.register.dimension?),
            (file, _) => (file, binding.register.index + offset),
        };
        Some(Assignment { file: file.name(), register, semantic: None })
    }

    /// How many registers come before a part of `ty`, and the part's type.
    fn follow(&self, ty: Type, path: &[u32]) -> Option<(u32, Type)> {
        path.iter().try_fold((0u32, ty), |(offset, ty), &index| {
            Some((offset.saturating_add(self.0.registers_before(ty, index)), self.0.module.types.part(ty, index)?))
        })
    }

    fn view_offset(&self, file: File, mut ty: Type, path: &[u32]) -> Option<u32> {
        let module = self.0.module;
        let (mut first, mut copies, mut copy) = (0, 1, 0);
        for &index in path {
            let count = module.types.part_count(ty)?;
            if ty.is_array() {
                (copies, copy) = (copies * count, copy * count + index);
            } else {
                first += copies * views_before(module, file, ty, index as usize);
            }
            ty = module.types.part(ty, index)?;
        }
        Some(first + copy * element_count(module, ty))
    }
}
