//! The `gl_PerVertex` blocks between stages.
//!
//! A stage's block must have the members of its neighbour's, which another compiler may have written. So unless the
//! shader declares it again, it has those that glslang gives it, whether they are used or not. In the IR only `gl_in`
//! and `gl_out` are blocks, and any other output is a variable of its own.

use glsl_ir::{BuiltIn, BuiltInTraits, Decorations, Layout, PER_VERTEX, Qualifiers, Stage, Storage, Type, VarId};
use smallvec::SmallVec;
use spirv::{Decoration, Op, StorageClass};

use super::Writer;
use super::built_ins::{Meaning, meaning};
use super::code::{Id, Section};
use super::globals::{Target, is_needed_unused};
use super::operand::Operands;
use super::types::Form;

pub(super) const BLOCK_NAME: &str = "gl_PerVertex";

/// The GLSL version from which the block has `gl_CullDistance`.
const CULL_DISTANCE_SINCE: u16 = 450;

/// A member as the IR has it.
type Declared<'a> = (Type, &'a Decorations);

/// The type of a block of built-ins, and its members in order.
pub(super) struct BuiltInBlock {
    pub ty: Id,
    pub members: SmallVec<[BuiltIn; 4]>,
}

impl Writer<'_> {
    /// The position of `built_in` in the SPIR-V type `block`.
    pub(super) fn position_in(&self, block: Id, built_in: BuiltIn) -> u32 {
        let known = self.interface.built_in_blocks.iter().find(|each| each.ty == block);
        let position = known.and_then(|block| block.members.iter().position(|&member| member == built_in));
        position.expect("a block of built-ins has each member that SPIR-V has") as u32
    }

    /// If `variable` is a block of built-ins, or an array of them such as `gl_in`, declares that block.
    pub(super) fn declare_block_of(&mut self, variable: VarId) {
        let (module, variable) = (self.module, &self.module[variable]);
        let (block, form) = (module.types.without_arrays(variable.ty), Form::Interface(variable.storage));
        let members = module.types.members(block);
        if members.iter().any(|member| member.decorations.built_in.is_some()) {
            let mut own: SmallVec<[Decorations; 4]> = members.iter().map(|each| each.decorations.clone()).collect();
            own.iter_mut().for_each(|each| each.qualifiers |= variable.decorations.qualifiers & Qualifiers::INVARIANT);
            let declared: SmallVec<[Declared; 4]> = members.iter().map(|each| each.ty).zip(&own).collect();
            // No stage reads a mesh's blocks as blocks, so they have no more than the IR's members.
            let is_mesh = module.stage == Stage::Mesh;
            let is_whole = is_mesh || variable.decorations.has(Qualifiers::REDECLARED);
            let name = module.types.block(block).filter(|_| is_mesh).map_or(BLOCK_NAME, |block| &module[block.name]);
            let ty = self.built_in_block(name, &declared, variable.storage, is_whole);
            self.types.define(block, form, ty);
        }
    }

    /// The outputs that belong in a block, because a stage that reads `gl_in` may follow.
    pub(super) fn per_vertex_outputs(&self) -> SmallVec<[VarId; 4]> {
        let module = self.module;
        if !matches!(module.stage, Stage::Vertex | Stage::TessEvaluation) {
            return SmallVec::new();
        }
        let outputs = || module.globals.iter().copied().filter(|&id| module[id].storage == Storage::Output);
        let is_member = |built_in| PER_VERTEX.contains(&built_in) && self.has_built_in(built_in);
        let members: SmallVec<[VarId; 4]> =
            outputs().filter(|&id| module[id].decorations.built_in.is_some_and(is_member)).collect();
        // IR that was built by hand may have a block of its own, or give the members what only a whole block can have.
        let has_built_ins = |ty| module.types.members(ty).iter().any(|member| member.decorations.built_in.is_some());
        let buffer = |&id: &VarId| {
            let decorations = &module[id].decorations;
            decorations.get(Layout::XfbOffset).map(|_| decorations.get(Layout::XfbBuffer).unwrap_or(0))
        };
        let buffers = || members.iter().filter_map(buffer);
        let can_gather = buffers().min() == buffers().max() && !outputs().any(|id| has_built_ins(module[id].ty));
        if can_gather { members } else { SmallVec::new() }
    }

    pub(super) fn gather_outputs(&mut self, variables: &[VarId]) {
        let module = self.module;
        let declared: SmallVec<[Declared; 4]> =
            variables.iter().map(|&id| (module[id].ty, &module[id].decorations)).collect();
        let all = || declared.iter().map(|&(_, decorations)| decorations);
        let is_redeclared =
            all().any(|each| each.has(Qualifiers::REDECLARED) && each.is_built_in_with(BuiltInTraits::MARKS_BLOCK));
        let ty = self.built_in_block(BLOCK_NAME, &declared, Storage::Output, is_redeclared);
        let address = self.global_variable(StorageClass::Output, ty, None);
        self.name_as(Target::Whole(address), "");
        let captured = || all().filter(|each| each.get(Layout::XfbOffset).is_some());
        self.decorate_capture(address, |qualifier| captured().find_map(|each| each.get(qualifier)));
        if is_redeclared {
            self.code.keep(address);
        }
        for decorations in all().filter(|each| is_needed_unused(each)) {
            self.code.keep(address);
            self.require_built_in(address, decorations.built_in, Storage::Output);
        }
        variables.iter().for_each(|&id| self.variables.define_address(id, address));
        self.interface.gathered_outputs = address;
    }

    /// Whether a block that is not declared again has `built_in`, even if the shader cannot name it.
    fn is_implicit_member(&self, built_in: BuiltIn) -> bool {
        let language = &self.module.language;
        [BuiltIn::Position, BuiltIn::PointSize].contains(&built_in)
            || built_in == BuiltIn::ClipDistance && !language.is_es()
            || built_in == BuiltIn::CullDistance && !language.is_es() && language.version.number >= CULL_DISTANCE_SINCE
    }

    fn built_in_block(&mut self, name: &str, declared: &[Declared], storage: Storage, is_redeclared: bool) -> Id {
        let find = |built_in| declared.iter().find(|(_, decorations)| decorations.built_in == Some(built_in));
        // The order is the same whatever a redeclaration's is.
        let others = declared.iter().filter_map(|(_, each)| each.built_in).filter(|each| !PER_VERTEX.contains(each));
        let mut members: SmallVec<[BuiltIn; 4]> = PER_VERTEX.iter().copied().chain(others).collect();
        members.retain(|&mut each| find(each).is_some() || !is_redeclared && self.is_implicit_member(each));
        members.retain(|&mut each| meaning(each) != Meaning::Missing);

        let member_type = |&built_in: &BuiltIn| match find(built_in) {
            Some(&(ty, _)) => self.type_in(ty, Form::Interface(storage)).into(),
            None if built_in.is_array() => {
                let operands = operands![self.ty(built_in.element()), self.uint(1)];
                self.code.global(Op::TypeArray, Id::NONE, operands).into()
            }
            None => self.ty(built_in.element()).into(),
        };
        let parts: Operands = members.iter().map(member_type).collect();
        let ty = self.code.define(Section::Globals, Op::TypeStruct, Id::NONE, &parts);
        self.name_as(Target::Whole(ty), name);
        self.decorate(Target::Whole(ty), operands![Decoration::Block]);
        for (position, &built_in) in (0..).zip(&members) {
            let mut implicit = Decorations::default();
            implicit.built_in = Some(built_in);
            let (member, decorations) = find(built_in).copied().unwrap_or((built_in.element(), &implicit));
            let target = Target::Member(ty, position);
            self.name_as(target, built_in.name());
            self.decorate_precision(target, member, decorations);
            self.decorate_interface(target, member, decorations, storage);
            // The other members need their capabilities only where they are used.
            self.require_built_in(ty, Some(built_in).filter(|&it| it == BuiltIn::PrimitiveShadingRate), storage);
        }
        self.interface.built_in_blocks.push(BuiltInBlock { ty, members });
        ty
    }
}
