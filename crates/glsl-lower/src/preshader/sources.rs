//! The uniforms that a preshader may read, and where their bytes lie.

use glsl_ir::layout::{Layouts, Rules};
use glsl_ir::{
    ExprId, ExprKind, Layout, Module, Packing, Qualifiers, SideTable, StageTraits, StmtKind, Storage, Type, VarId,
    visit_statements,
};
use hashbrown::HashMap;

use super::scalars::{Components, Scalars};
use super::{Room, VECTOR_SIZE};
use crate::reflect::{BlockKind, PreshaderRange};
use crate::tgsi::Registers;

/// Whether code is judged as a part of the shader, or by what feeds `gl_Position` alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Purpose {
    Position,
    Other,
}

pub(super) struct Sources<'m> {
    module: &'m Module,
    layouts: Layouts<'m>,
    /// If the target is TGSI.
    registers: Option<Registers<'m>>,
    /// How far into each block every invocation reads, in code for that purpose.
    always_read: HashMap<(VarId, Purpose), u32>,
    /// The buffers that loads have named so far, with empty ranges.
    buffers: Vec<PreshaderRange>,
}

impl<'m> Sources<'m> {
    /// `None` if TGSI cannot hold the module, which its writer will report.
    pub fn new(module: &'m Module, room: Room, feeds_position: &SideTable<ExprId, bool>) -> Option<Self> {
        let registers = if room == Room::Registers { Some(Registers::of(module).ok()?) } else { None };
        let mut sources =
            Self { module, layouts: Layouts::new(module), registers, always_read: HashMap::new(), buffers: Vec::new() };
        for statement in &module[module.entry?].body {
            if !matches!(statement.kind, StmtKind::Loop { .. }) {
                module.visit_roots(&statement.kind, |root| {
                    let purpose = if feeds_position[root] { Purpose::Position } else { Purpose::Other };
                    sources.note_reads(root, purpose);
                });
            }
            if may_leave(module, statement) {
                break;
            }
        }
        // The block that takes the results is always there.
        if let Some(id) = room.block_in(module) {
            sources.always_read.extend([Purpose::Position, Purpose::Other].map(|purpose| ((id, purpose), u32::MAX)));
        }
        Some(sources)
    }

    /// Records the parts of blocks in a tree that every invocation computes.
    fn note_reads(&mut self, expr: ExprId, purpose: Purpose) {
        let module = self.module;
        let Some((id, end)) = self.end_in_block(expr) else {
            return module.visit_operands(&module[expr].kind, |operand| match module[expr].kind {
                // How far an index reaches is not known, but all before its array is there.
                ExprKind::Element(base, _)
                    if operand == base
                        && let Some((start, _, id)) = self.start_in_block(base) =>
                {
                    self.note_end(id, start, purpose)
                }
                _ => self.note_reads(operand, purpose),
            });
        };
        self.note_end(id, end, purpose);
    }

    fn note_end(&mut self, id: VarId, end: u32, purpose: Purpose) {
        for purpose in [purpose, Purpose::Other] {
            self.always_read.entry((id, purpose)).and_modify(|known| *known = end.max(*known)).or_insert(end);
        }
    }

    /// The block that a place with constant indices is in, and the byte after that place.
    fn end_in_block(&self, place: ExprId) -> Option<(VarId, u32)> {
        let (start, rules, id) = self.start_in_block(place)?;
        Some((id, start.saturating_add(self.layouts.extent(self.module.ty(place), rules).size)))
    }

    fn start_in_block(&self, place: ExprId) -> Option<(u32, Rules, VarId)> {
        let module = self.module;
        let id = module.root_variable(place).filter(|&id| !module[id].ty.is_array())?;
        let rules = Rules::of_block(module.types.block(module[id].ty)?, module[id].storage);
        self.follow(module[id].ty, rules, &constant_path(module, place)?).map(|(start, rules)| (start, rules, id))
    }

    pub fn ranges(self) -> Vec<PreshaderRange> {
        self.buffers
    }

    /// The loads of a numeric `place`, if it is in a uniform that is sure to be there, and its indices are constant.
    pub fn load(&mut self, place: ExprId, purpose: Purpose, scalars: &mut Scalars) -> Option<Components> {
        let (module, ty) = (self.module, self.module.ty(place));
        let id = module.root_variable(place).filter(|&id| self.may_read(id, place, purpose))?;
        let path = constant_path(module, place)?;
        let (buffer, start, rules) = match module.types.block(module[id].ty) {
            Some(block) => {
                let (start, rules) = self.follow(module[id].ty, Rules::of_block(block, module[id].storage), &path)?;
                (self.block(id, &module[block.name])?, start, rules)
            }
            // Each column of a loose uniform has a register, as it has 16 bytes under `std140`.
            None => {
                let register = self.registers.as_ref()?.locate(id, &path)?.register;
                let buffer = PreshaderRange { register: Some(0), ..PreshaderRange::default() };
                (buffer, register * VECTOR_SIZE, Rules::new(Packing::Std140))
            }
        };
        // A block that is too large for that is refused by the writers.
        start.checked_add(16 * VECTOR_SIZE)?;
        let source = self.buffers.iter().position(|known| *known == buffer).unwrap_or_else(|| {
            self.buffers.push(buffer);
            self.buffers.len() - 1
        });
        let offsets = (0..ty.components() as u32).map(|index| start + rules.component_offset(ty, index));
        Some(offsets.map(|offset| scalars.load(source as u32, offset, ty.scalar())).collect())
    }

    /// A descriptor need not be valid unless the shader accesses it, nor its range longer than what is
    /// accessed. So a preshader reads no further into a block than every invocation does.
    fn may_read(&self, id: VarId, place: ExprId, purpose: Purpose) -> bool {
        let (module, variable) = (self.module, &self.module[id]);
        let reach = self.always_read.get(&(id, purpose));
        let is_bound = !module.is_bound_block(id)
            || self.end_in_block(place).zip(reach).is_some_and(|((_, end), &reach)| end <= reach);
        is_bound
            && matches!(variable.storage, Storage::Uniform | Storage::PushConstant)
            && !module.types.has_open_length(variable.ty)
            && !variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP)
    }

    fn block(&self, id: VarId, name: &str) -> Option<PreshaderRange> {
        let (variable, named) = (&self.module[id], PreshaderRange { name: name.into(), ..PreshaderRange::default() });
        Some(match &self.registers {
            Some(registers) => PreshaderRange { register: Some(registers.locate(id, &[])?.register), ..named },
            None if variable.storage == Storage::PushConstant => {
                PreshaderRange { kind: BlockKind::PushConstant, ..named }
            }
            None => {
                let [set, binding] = [Layout::Set, Layout::Binding].map(|each| variable.decorations.get(each));
                PreshaderRange { set: set.or(Some(0)), binding: Some(binding?), ..named }
            }
        })
    }

    /// The offset and the rules of the part of a block that `path` leads to.
    fn follow(&self, mut ty: Type, mut rules: Rules, path: &[u32]) -> Option<(u32, Rules)> {
        let (types, mut offset) = (&self.module.types, 0u32);
        for &index in path {
            let part = types.part(ty, index)?;
            offset = offset.checked_add(match ty.as_struct() {
                Some(id) => {
                    let offset = self.layouts.offsets(id, rules)[index as usize];
                    rules = rules.of_member(&types[id].members[index as usize]);
                    offset
                }
                None => self.layouts.array_stride(part, rules).checked_mul(index)?,
            })?;
            ty = part;
        }
        Some((offset, rules))
    }
}

/// The index of an element, if it is a constant within `base`.
pub(super) fn constant_index(module: &Module, base: ExprId, index: ExprId) -> Option<u32> {
    let count = module.types.part_count(module.ty(base))?;
    module.as_constant(index)?.as_index().filter(|&index| index < count)
}

/// The members and elements that lead from a variable to `place`.
fn constant_path(module: &Module, place: ExprId) -> Option<Vec<u32>> {
    let (base, index) = match module[place].kind {
        ExprKind::Member(base, index) => (base, index),
        ExprKind::Element(base, index) => (base, constant_index(module, base, index)?),
        _ => return Some(Vec::new()),
    };
    let mut path = constant_path(module, base)?;
    path.push(index);
    Some(path)
}

/// Whether an invocation may end in a statement of `main`, and so skip those after it.
pub(super) fn may_leave(module: &Module, statement: &glsl_ir::Stmt) -> bool {
    // The stages that compute a position cannot end in a call, and their positions must not depend on one.
    let calls_return = module.stage.has(StageTraits::PRE_RASTER);
    let mut leaves = false;
    visit_statements(std::slice::from_ref(statement), &mut |inner| {
        leaves |= match inner.kind {
            StmtKind::Return(_) => true,
            StmtKind::Call { .. } => !calls_return,
            ref kind => kind.ends_invocation(),
        };
    });
    leaves
}
