//! Takes a value apart as OpenGL's introspection does: down to what is no struct, and at most one array of that.

use std::fmt::Write;

use glsl_ir::layout::{Layouts, Rules};
use glsl_ir::{Decorations, Module, Span, Type};

use crate::Unsupported;

/// Where a part starts, by each way of counting.
#[derive(Clone, Copy)]
pub(super) struct Position<'m> {
    /// Bytes, under `rules`.
    pub offset: u32,
    pub rules: Rules,
    /// Interface locations.
    pub location: u32,
    /// Those of the innermost member, or else of the variable.
    pub decorations: &'m Decorations,
}

/// A part that is listed.
pub(super) struct Leaf<'m> {
    pub name: String,
    /// The members and elements that lead to it.
    pub path: Vec<u32>,
    /// Its type, or its elements'.
    pub ty: Type,
    /// 0 for an array without a size.
    pub array_length: Option<u32>,
    pub position: Position<'m>,
}

impl Leaf<'_> {
    pub fn elements(&self) -> u32 {
        self.array_length.unwrap_or(1).max(1)
    }
}

/// The leaves would take more room than is left.
pub(super) struct TooMany;

impl TooMany {
    pub fn at(self, span: Span) -> Unsupported {
        Unsupported::new("this has too many parts to list in a reflection", span)
    }
}

pub(super) struct Walk<'a, 'm> {
    module: &'m Module,
    layouts: &'a Layouts<'m>,
    /// The bytes that leaves may still take.
    room: &'a mut usize,
    name: String,
    path: Vec<u32>,
    pub leaves: Vec<Leaf<'m>>,
}

impl<'a, 'm> Walk<'a, 'm> {
    pub fn new(module: &'m Module, layouts: &'a Layouts<'m>, room: &'a mut usize) -> Self {
        Self { module, layouts, room, name: String::new(), path: Vec::new(), leaves: Vec::new() }
    }

    /// Adds the leaves of a value that has this name, and that `path` leads to.
    pub fn start(&mut self, name: &str, path: &[u32], ty: Type, position: Position<'m>) -> Result<(), TooMany> {
        (self.name, self.path) = (name.to_owned(), path.to_owned());
        self.visit(ty, position)
    }

    fn visit(&mut self, ty: Type, mut position: Position<'m>) -> Result<(), TooMany> {
        let (module, layouts, stem) = (self.module, self.layouts, self.name.len());
        *self.room = self.room.checked_sub(stem + size_of::<Leaf<'_>>()).ok_or(TooMany)?;
        match (module.types.array(ty), ty.as_struct()) {
            (Some((element, length)), _) if element.is_aggregate() => {
                let (stride, locations) = (layouts.array_stride(element, position.rules), layouts.locations(element));
                for index in 0..layouts.default_length(length).unwrap_or(1) {
                    _ = write!(self.name, "[{index}]");
                    self.part(stem, index, element, position)?;
                    position.offset = position.offset.saturating_add(stride);
                    position.location = position.location.saturating_add(locations);
                }
            }
            (_, Some(id)) => {
                let offsets = layouts.offsets(id, position.rules);
                for ((member, index), &offset) in module.types[id].members.iter().zip(0..).zip(offsets.iter()) {
                    let (offset, rules) = (position.offset.saturating_add(offset), position.rules.of_member(member));
                    _ = write!(self.name, ".{}", &module[member.name]);
                    self.part(
                        stem,
                        index,
                        member.ty,
                        Position { offset, rules, decorations: &member.decorations, ..position },
                    )?;
                    position.location = position.location.saturating_add(layouts.locations(member.ty));
                }
            }
            (array, None) => self.leaves.push(Leaf {
                name: self.name.clone(),
                path: self.path.clone(),
                ty: array.map_or(ty, |(element, _)| element),
                array_length: array.map(|(_, length)| layouts.default_length(length).unwrap_or(0)),
                position,
            }),
        }
        Ok(())
    }

    /// Visits a part whose name has been added, and goes back to the first `stem` bytes of that.
    fn part(&mut self, stem: usize, index: u32, ty: Type, position: Position<'m>) -> Result<(), TooMany> {
        self.path.push(index);
        self.visit(ty, position)?;
        self.path.pop();
        self.name.truncate(stem);
        Ok(())
    }
}
