//! A shader on its way through the linker, and the questions that every step asks about its globals.

use glsl_dialect::{Api, Restriction, Version};
use glsl_ir::locations::vertex_type;
use glsl_ir::{BuiltIn, Decorations, Layout, Module, Qualifiers, Stage, Storage, Type, VarId};

use crate::{Unit, Usage};

/// One of the shaders given, and after merging all those of its stage.
pub(super) struct Shader {
    /// Its position among the shaders given.
    pub position: usize,
    pub unit: Unit,
}

/// A global, or with an index a member of the block that it is.
pub(super) type Part = (VarId, Option<u32>);

/// What two declarations must share to declare the same thing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key<'a> {
    Variable(&'a str),
    /// A block goes by its block name, which each storage has to itself.
    Block(Storage, &'a str),
}

impl Shader {
    pub fn module(&self) -> &Module {
        &self.unit.module
    }

    pub fn stage(&self) -> Stage {
        self.module().stage
    }

    pub fn stage_name(&self) -> &'static str {
        self.stage().noun()
    }

    pub fn version(&self) -> Version {
        self.unit.language.version
    }

    pub fn is_vulkan(&self) -> bool {
        self.unit.language.api == Api::Vulkan
    }

    /// The message with which its context refuses something, if it does.
    pub fn refusal(&self, restriction: &Restriction) -> Option<String> {
        restriction.refusal(self.unit.context, &self.unit.language)
    }

    pub fn is_used(&self, variable: VarId) -> bool {
        self.unit.usage(variable).is_used
    }

    pub fn globals(&self, storage: Storage) -> impl Iterator<Item = VarId> {
        self.module().globals.iter().copied().filter(move |&global| self.module()[global].storage == storage)
    }

    /// The inputs or outputs that are no built-ins.
    pub fn own_globals(&self, storage: Storage) -> impl Iterator<Item = VarId> {
        self.globals(storage).filter(|&global| self.is_own(global))
    }

    /// Whether it is no built-in.
    pub fn is_own(&self, global: VarId) -> bool {
        !self.name(global).starts_with("gl_") && !self.module().is_spirv_built_in(&self.module()[global].decorations)
    }

    /// The name of a variable, or the block name of a block.
    pub fn name(&self, variable: VarId) -> &str {
        let (Key::Variable(name) | Key::Block(_, name)) = self.key(variable);
        name
    }

    pub fn key(&self, variable: VarId) -> Key<'_> {
        let (module, variable) = (self.module(), &self.module()[variable]);
        match module.types.block(variable.ty) {
            Some(block) => Key::Block(variable.storage, &module[block.name]),
            None => Key::Variable(&module[variable.name]),
        }
    }

    /// How a message names a global.
    pub fn describe(&self, variable: VarId) -> String {
        let kind = self.module()[variable].storage.noun();
        match self.key(variable) {
            Key::Variable(name) => format!("{kind} `{name}`"),
            Key::Block(_, name) => format!("{kind} block `{name}`"),
        }
    }

    /// How many members a global has if it is a block, and otherwise 0.
    pub fn member_count(&self, variable: VarId) -> u32 {
        self.module().types.block(self.module()[variable].ty).map_or(0, |block| block.members.len() as u32)
    }

    /// A global, and then each of its members if it is a block.
    pub fn parts(&self, variable: VarId) -> impl Iterator<Item = Part> + use<> {
        [None].into_iter().chain((0..self.member_count(variable)).map(Some)).map(move |member| (variable, member))
    }

    /// The type and the decorations of a part.
    pub fn declaration(&self, (variable, member): Part) -> (Type, &Decorations) {
        let (types, variable) = (&self.module().types, &self.module()[variable]);
        match member.map(|at| &types.members(types.without_arrays(variable.ty))[at as usize]) {
            Some(member) => (member.ty, &member.decorations),
            None => (variable.ty, &variable.decorations),
        }
    }

    pub fn usage(&self, (variable, member): Part) -> Usage {
        member.map_or_else(|| self.unit.usage(variable), |member| self.unit.member_usage(variable, member))
    }

    pub fn usage_mut(&mut self, (variable, member): Part) -> &mut Usage {
        let Some(member) = member else {
            while self.unit.usage.get(variable).is_none() {
                self.unit.usage.add(Usage::default());
            }
            return &mut self.unit.usage[variable];
        };
        self.unit.member_usage.entry((variable, member)).or_default()
    }

    pub fn decorations_mut(&mut self, variable: VarId) -> &mut Decorations {
        &mut self.unit.module.variables[variable].decorations
    }

    /// The first part of any global in `storage` whose decorations pass `test`.
    pub fn find_part(&self, storage: Storage, test: impl Fn(&Decorations) -> bool) -> Option<Part> {
        let module = self.module();
        self.globals(storage).find_map(|global| {
            if test(&module[global].decorations) {
                return Some((global, None));
            }
            let at =
                module.types.block(module[global].ty)?.members.iter().position(|member| test(&member.decorations))?;
            Some((global, Some(at as u32)))
        })
    }

    /// Where the shader declares a built-in: on its own, or in `gl_in` or `gl_out`.
    pub fn built_in(&self, storage: Storage, built_in: BuiltIn) -> Option<Part> {
        self.find_part(storage, |decorations| decorations.built_in == Some(built_in))
    }

    /// Whether the shader assigns to a built-in output anywhere.
    pub fn writes(&self, built_in: BuiltIn) -> bool {
        self.built_in(Storage::Output, built_in).is_some_and(|part| self.usage(part).is_written)
    }

    pub fn is_patch(&self, variable: VarId) -> bool {
        self.parts(variable).any(|part| self.declaration(part).1.has(Qualifiers::PATCH))
    }

    /// The type that an input or output has for one vertex.
    pub fn vertex_type(&self, variable: VarId) -> Type {
        vertex_type(self.module(), variable)
    }

    /// The first location and component of an input or output, or of its first member.
    pub fn location(&self, variable: VarId) -> Option<(u32, u32)> {
        self.parts(variable).take(2).find_map(|part| {
            let decorations = self.declaration(part).1;
            Some((decorations.get(Layout::Location)?, decorations.get(Layout::Component).unwrap_or(0)))
        })
    }
}
