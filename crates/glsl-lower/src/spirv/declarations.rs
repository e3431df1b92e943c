//! SPIR-V's rules for declarations that valid IR can break. The checker and the linker keep a shader's source to them.

use std::fmt;

use glsl_dialect::Keyword;
use glsl_dialect::feature::RUNTIME_UNIFORM_ARRAYS;
use glsl_ir::built_in::Count;
use glsl_ir::layout::{Layouts, Rules, is_per_vertex};
use glsl_ir::locations::{self, Counting};
use glsl_ir::{
    BuiltIn, BuiltInTraits, Decorations, ImageClass, Layout, Length, Mode, Module, Qualifiers, Scalar, Span,
    StageTraits, Storage, StorageTraits, StructId, Type, TypeKind, VarId, Variable,
};
use hashbrown::{HashMap, HashSet};

use super::Options;
use super::built_ins::{Meaning, meaning};
use crate::Unsupported;

const UNINTERPOLATED: Qualifiers = Qualifiers::FLAT.union(Qualifiers::PER_VERTEX).union(Qualifiers::EXPLICIT);

type Checked = Result<(), Unsupported>;

/// Fails, saying that SPIR-V has no such thing, unless the condition holds.
macro_rules! ensure {
    ($checker:ident, $condition:expr, $($what:tt)*) => {
        if !$condition {
            return Err($checker.lacks(format_args!($($what)*)));
        }
    };
}

/// Checks a module that did not come from the linker, before it is [written](super::write).
///
/// # Errors
///
/// If its modes or its variables would make the SPIR-V invalid.
pub fn check_declarations(module: &Module, options: &Options<'_>) -> Result<(), Unsupported> {
    let mut checker =
        Checker { module, options, span: Span::default(), seen: HashSet::new(), built_ins: HashMap::new() };
    checker.modes()?;
    for &id in &module.globals {
        checker.global(id)?;
    }
    let count = |class| module.globals.iter().filter(|&&id| module[id].storage == class).count();
    ensure!(checker, count(Storage::PushConstant) <= 1, "second block of push constants");
    for &class in Storage::ALL.iter().filter(|class| class.has(StorageTraits::SINGLE)) {
        ensure!(checker, count(class) <= 1, "second {}", class.noun());
    }
    ensure!(
        checker,
        count(Storage::Shared) == 0 || count(Storage::SharedBlock) == 0,
        "shared variable beside a shared block"
    );
    for function in module.callees_first().into_iter().map(|id| &module[id]) {
        for variable in function.parameters.iter().chain(&function.locals).map(|&id| &module[id]) {
            checker.span = variable.span;
            checker.ty(variable.ty, Holder::Plain, None)?;
        }
    }
    [Storage::Input, Storage::Output].into_iter().try_for_each(|storage| checker.locations(storage))
}

/// What holds a type, as far as that limits it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Plain,
    /// A block in memory, with its rules.
    Memory(Rules),
    /// A buffer, whose last member may have no length.
    Buffer(Rules),
    /// An input or output that is no built-in.
    Varying {
        must_be_flat: bool,
    },
}

struct Checker<'a> {
    module: &'a Module,
    options: &'a Options<'a>,
    span: Span,
    seen: HashSet<(StructId, Holder)>,
    /// The built-ins so far, and whether each may be declared again.
    built_ins: HashMap<(Storage, BuiltIn), bool>,
}

impl Checker<'_> {
    fn lacks(&self, what: fmt::Arguments<'_>) -> Unsupported {
        self.options.lacks(what, self.span)
    }

    fn modes(&self) -> Checked {
        let (module, stage) = (self.module, self.module.stage.noun());
        // A workgroup has a default size, and either tessellation stage may hold the modes of both.
        if !module.stage.has(StageTraits::PATCHES)
            && let Some((_, what)) = module.missing_modes().find(|&(mode, _)| mode != Mode::LocalSize)
        {
            return Err(self.lacks(format_args!("{stage} shader that does not declare {what}")));
        }
        for (mode, value) in module.modes.iter() {
            ensure!(self, mode.allows(module.stage, value), "{stage} shader with this {}", mode.noun());
        }
        Ok(())
    }

    fn global(&mut self, id: VarId) -> Checked {
        let (module, types) = (self.module, &self.module.types);
        let variable @ &Variable { ty, storage, ref decorations, span, .. } = &module[id];
        self.span = span;
        if storage.has(StorageTraits::VARYING) {
            return self.varying(id);
        }
        if storage == Storage::SpecConstant && decorations.get(Layout::ConstantId).is_some() {
            ensure!(self, ty.is_scalar(), "`constant_id` on a `{}`", module.type_name(ty));
        }
        let is_subpass = types.without_arrays(ty).as_image().is_some_and(|image| image.class == ImageClass::Subpass);
        let has_attachment = decorations.get(Layout::InputAttachmentIndex).is_some();
        ensure!(
            self,
            is_subpass || !has_attachment || !storage.has(StorageTraits::BOUND),
            "`input_attachment_index` on this type"
        );
        ensure!(self, !is_subpass || has_attachment && self.options.vulkan, "subpass input like this one");
        ensure!(self, !is_subpass || module.stage.has(StageTraits::FRAGMENTS), "subpass input in this stage");
        ensure!(self, storage != Storage::PushConstant || !ty.is_array(), "array of push constant blocks");
        let holder = match types.block(ty).map(|block| Rules::of_block(block, storage)) {
            Some(rules) if storage.has(StorageTraits::RUNTIME_ARRAYS) => Holder::Buffer(rules),
            Some(rules) if storage == Storage::Uniform && module.language.allows(&RUNTIME_UNIFORM_ARRAYS) => {
                Holder::Buffer(rules)
            }
            Some(rules) if storage.has(StorageTraits::RESOURCE | StorageTraits::BLOCKS_ONLY) => Holder::Memory(rules),
            _ => Holder::Plain,
        };
        let is_descriptor = storage.has(StorageTraits::BOUND) && (holder != Holder::Plain || types.has_opaque(ty));
        self.ty(if is_descriptor { self.without_open_length(ty) } else { ty }, holder, Some(&variable.decorations))
    }

    /// The element of `ty` if that is an array without a length, and otherwise `ty`.
    fn without_open_length(&self, ty: Type) -> Type {
        self.module.types.array(ty).filter(|&(_, length)| length == Length::Unsized).map_or(ty, |(element, _)| element)
    }

    fn varying(&mut self, id: VarId) -> Checked {
        let (module, stage) = (self.module, self.module.stage);
        let Variable { ty, storage, ref decorations, .. } = module[id];
        let members = module.types.block(ty).map_or(&[][..], |block| &block.members);
        let parts = || std::iter::once(decorations).chain(members.iter().map(|member| &member.decorations));
        let is_color = storage == Storage::Output && stage.has(StageTraits::FRAGMENTS);
        let is_built_in = |each: &Decorations| each.built_in.is_some();
        let built_ins = members.iter().filter(|member| is_built_in(&member.decorations)).count();
        ensure!(self, built_ins == 0 || built_ins == members.len(), "block of which only some members are built in");
        for (at, part) in parts().enumerate() {
            let has = |layout| part.get(layout).is_some();
            ensure!(self, !has(Layout::Index) || is_color && at == 0, "`index` on anything but a fragment output");
            ensure!(self, part.get(Layout::Index).is_none_or(|index| index <= 1), "`index` above 1");
            ensure!(self, !(is_built_in(part) && has(Layout::Component)), "`component` on a built-in");
            ensure!(self, !part.has(Qualifiers::PATCH) || stage.has(StageTraits::PATCHES), "`patch` in this stage");
        }
        let placed = members.iter().filter(|member| member.decorations.get(Layout::Location).is_some()).count();
        ensure!(self, placed == 0 || placed == members.len(), "block of which only some members have a location");
        if let Some(built_in) = decorations.built_in
            && built_in.has(BuiltInTraits::PER_PATCH)
            && let Count::Exactly(count) = built_in.count()
        {
            ensure!(self, module.types.part_count(ty) == Some(count), "`{}` of this length", built_in.name());
        }
        let is_arrayed = stage.has(storage.arrayed_by()) && !parts().any(|part| part.has(Qualifiers::PATCH));
        if built_ins > 0 {
            let is_between_stages = is_arrayed || storage == Storage::Output && !is_color && !ty.is_array();
            ensure!(self, is_between_stages, "such a block of built-ins as an {} of this stage", storage.noun());
        }
        for built_in in parts().filter_map(|part| part.built_in) {
            // The writer makes one variable of an input's several names.
            let may_repeat = storage == Storage::Input && members.is_empty();
            let is_clear =
                self.built_ins.insert((storage, built_in), may_repeat).is_none_or(|other| other && may_repeat);
            ensure!(self, is_clear || meaning(built_in) == Meaning::Hint, "second `{}`", built_in.name());
        }
        if parts().any(is_built_in) || module.is_spirv_built_in(decorations) {
            return Ok(());
        }
        ensure!(self, !is_arrayed || is_per_vertex(module, id), "{} here that is no array of vertices", storage.noun());
        let is_interpolated = storage == Storage::Input && stage.has(StageTraits::FRAGMENTS);
        let must_be_flat = is_interpolated && !decorations.has(UNINTERPOLATED);
        self.ty(self.without_open_length(ty), Holder::Varying { must_be_flat }, None)
    }

    /// Checks a type, and all that it holds or points to.
    fn ty(&mut self, ty: Type, holder: Holder, decorations: Option<&Decorations>) -> Checked {
        let mut pending = vec![(ty, holder)];
        while let Some((ty, holder)) = pending.pop() {
            let types = &self.module.types;
            let name = || self.module.type_name(ty);
            if let Holder::Varying { must_be_flat } = holder
                && !ty.is_aggregate()
            {
                ensure!(self, ty.is_numeric() && ty.scalar() != Scalar::Bool, "input or output of type `{}`", name());
                let is_interpolated = matches!(ty.scalar(), Scalar::F16 | Scalar::F32);
                ensure!(
                    self,
                    is_interpolated || !must_be_flat,
                    "fragment input of type `{}` that is not `flat`",
                    name()
                );
            }
            ensure!(self, holder == Holder::Plain || ty.opacity().is_none(), "block that holds a `{}`", name());
            match ty.kind() {
                TypeKind::Array(_) => {
                    let (element, length) = types.array(ty).expect("it is an array");
                    ensure!(self, length != Length::Unsized, "array without a length here, as `{}` is", name());
                    pending.push((element, holder));
                }
                TypeKind::Image(image) => {
                    ensure!(self, Keyword::find(&name()).is_some_and(|word| word.meaning.is_some()), "`{image}`");
                    let format =
                        decorations.and_then(|each| each.format).filter(|_| image.class == ImageClass::Storage);
                    ensure!(
                        self,
                        format.is_none_or(|format| format.scalar() == image.scalar),
                        "`{image}` of this format"
                    );
                }
                TypeKind::Reference(id) => {
                    pending.push((Type::structure(id), Holder::Buffer(Rules::of_block(&types[id], Storage::Buffer))));
                }
                TypeKind::Struct(id) if self.seen.insert((id, holder)) => self.members(id, holder, &mut pending)?,
                TypeKind::Struct(_) | TypeKind::Special(_) | TypeKind::Void => {}
                TypeKind::Scalar(_) | TypeKind::Vector(..) | TypeKind::Matrix(..) => {}
            }
        }
        Ok(())
    }

    /// Checks the offsets of a struct's members, and adds their types to `pending`.
    fn members(&self, id: StructId, holder: Holder, pending: &mut Vec<(Type, Holder)>) -> Checked {
        let members = &self.module.types[id].members;
        for (at, member) in members.iter().enumerate() {
            pending.push(match holder {
                Holder::Plain => (member.ty, holder),
                Holder::Buffer(rules) if at + 1 == members.len() => {
                    (self.without_open_length(member.ty), Holder::Memory(rules.of_member(member)))
                }
                Holder::Memory(rules) | Holder::Buffer(rules) => (member.ty, Holder::Memory(rules.of_member(member))),
                Holder::Varying { must_be_flat } => (
                    member.ty,
                    Holder::Varying { must_be_flat: must_be_flat && !member.decorations.has(UNINTERPOLATED) },
                ),
            });
        }
        let (Holder::Memory(rules) | Holder::Buffer(rules)) = holder else { return Ok(()) };
        let layouts = Layouts::new(self.module);
        let mut placed: Vec<_> = layouts.offsets(id, rules).iter().copied().zip(members).collect();
        placed.sort_by_key(|&(offset, _)| offset);
        let mut end = 0;
        for (offset, member) in placed {
            let (extent, name) = (layouts.extent(member.ty, rules.of_member(member)), &self.module[member.name]);
            ensure!(self, offset >= end && offset % extent.align == 0, "member at the offset that `{name}` has");
            end = offset.saturating_add(extent.size);
        }
        Ok(())
    }

    /// OpenGL lets two variables have one location, and Vulkan does not.
    fn locations(&mut self, storage: Storage) -> Checked {
        let module = self.module;
        let is_placed = |id: &VarId| module[*id].storage == storage && module[*id].decorations.built_in.is_none();
        let owners = module.globals.iter().copied().filter(is_placed);
        let mut claims: Vec<_> = owners.flat_map(|owner| locations::claims(module, owner, Counting::Usual)).collect();
        claims.sort_by_key(|claim| (claim.index, claim.start));
        let is_color = |&id: &VarId| module[id].decorations.built_in.map(meaning) == Some(Meaning::Color(0));
        let takes_zero = storage == Storage::Output && module.globals.iter().any(is_color);
        let is_taken = claims.first().is_some_and(|claim| (claim.index, claim.start) == (0, 0));
        ensure!(self, !(takes_zero && is_taken), "output at location 0 beside `gl_FragColor` or `gl_FragData`");
        match locations::first_conflict(&claims).filter(|_| self.options.vulkan) {
            Some((_, second, _)) => {
                self.span = module[second.owner].span;
                Err(self.lacks(format_args!("two {}s that share location {} like this", storage.noun(), second.start)))
            }
            None => Ok(()),
        }
    }
}
