//! The record of the descriptors that a run touches, and of the accesses that other invocations may wait for.

use super::memory::Place;
use super::{Machine, Ran};
use crate::edit::{UNSTABLE, access_qualifiers};
use crate::{ExprId, ExprKind, Qualifiers, StorageTraits, VarId};

/// A read or write of memory that is `volatile`, `coherent` or `shared`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Access {
    /// The invocation that made it.
    pub invocation: usize,
    /// The variable, or the member of a block, that it lies in.
    pub name: String,
    /// Whether it writes. An atomic operation is a read and then a write.
    pub is_write: bool,
    /// Whether the memory is `volatile`.
    pub is_volatile: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Read,
    Write,
}

impl Machine<'_> {
    /// Records an access to `path`, which lies at `place`.
    #[inline]
    pub(super) fn touch(&mut self, path: ExprId, place: Place, direction: Direction) -> Ran {
        if self.records_accesses { self.record_access(path, place, direction) } else { Ok(()) }
    }

    fn record_access(&mut self, path: ExprId, place: Place, direction: Direction) -> Ran {
        let (module, root) = (self.module, self.module.root_variable(path));
        let is_in = |traits| module.storage_of(path).is_some_and(|storage| storage.has(traits));
        if let (Some(variable), Place::Bytes(at), true) = (root, place, is_in(StorageTraits::BOUND)) {
            self.use_descriptor(variable, at.element as usize);
        }
        let is_shared = is_in(StorageTraits::COHERENT);
        if !is_shared && !matches!(place, Place::Bytes(_)) {
            return Ok(());
        }
        let qualifiers =
            access_qualifiers(module, path) | if is_shared { Qualifiers::COHERENT } else { Qualifiers::empty() };
        let (mut name, mut expr) = (root.map(|id| module[id].name), path);
        while let ExprKind::Element(base, _) | ExprKind::Member(base, _) = module[expr].kind {
            if let (ExprKind::Member(_, at), Some(block)) = (module[expr].kind, module.types.block(module.ty(base))) {
                name = Some(block.members[at as usize].name);
            }
            expr = base;
        }
        self.log(&module[name.unwrap_or_default()], qualifiers, direction)
    }

    /// Records a use of the texture, sampler or image that a handle stands for.
    pub(super) fn touch_handle(&mut self, handle: u64, direction: Option<Direction>) -> Ran {
        let Some(&(id, index)) = self.resources.get(&handle).filter(|_| self.records_accesses) else { return Ok(()) };
        self.use_descriptor(id, index);
        let (module, variable) = (self.module, &self.module[id]);
        direction.map_or(Ok(()), |it| self.log(&module[variable.name], variable.decorations.qualifiers, it))
    }

    fn use_descriptor(&mut self, id: VarId, index: usize) {
        if !self.used_descriptors.insert((id, index)) {
            return;
        }
        let (module, variable) = (self.module, &self.module[id]);
        let name = &module[module.types.block(variable.ty).map_or(variable.name, |block| block.name)];
        let is_one = !variable.ty.is_array() && !module.types.has_opaque(variable.ty) || variable.ty.is_opaque();
        self.seen.descriptors.insert(if is_one { name.to_owned() } else { format!("{name}[{index}]") });
    }

    fn log(&mut self, name: &str, qualifiers: Qualifiers, direction: Direction) -> Ran {
        if !qualifiers.intersects(UNSTABLE) {
            return Ok(());
        }
        let (is_write, is_volatile) = (direction == Direction::Write, qualifiers.contains(Qualifiers::VOLATILE));
        self.seen.accesses.push(Access { invocation: self.current, name: name.to_owned(), is_write, is_volatile });
        self.claim(1 + name.len() / 8)
    }
}
