//! Where a stage's results go, and their declaration: an array of `uvec4`.

use glsl_ir::layout::{Layouts, Rules, round_up};
use glsl_ir::locations::Numbering;
use glsl_ir::{
    Decorations, Layout, Length, Member, Module, Name, Packing, Qualifiers, Scalar, Storage, StorageTraits, Struct,
    Type, VarId, Variable,
};

use super::{Array, VECTOR_SIZE};
use crate::Unsupported;
use crate::from_opengl::DEFAULT_BLOCK;
use crate::reflect::PreshaderRange;
use crate::state::{state_end, state_offset};

/// The name of the block that holds nothing but results, less that of its stage.
const OWN_BLOCK: &str = "PreshaderResults";

/// Where a stage's results go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// In the registers of TGSI's `CONST[0]`, after the stage's loose uniforms.
    Registers,
    /// In a uniform block, which the stages of a program share.
    Block {
        /// The block's name.
        name: &'static str,
        /// Its descriptor set.
        set: u32,
        /// Its binding.
        binding: u32,
        /// The first byte of the stage's results.
        offset: u32,
    },
}

/// The resources that have a descriptor, each with its set and binding.
fn descriptors(module: &Module) -> impl Iterator<Item = (VarId, u32, u32)> {
    module.globals.iter().filter(|&&id| module[id].storage.has(StorageTraits::BOUND)).filter_map(|&id| {
        let decorations = &module[id].decorations;
        Some((id, decorations.get(Layout::Set).unwrap_or(0), decorations.get(Layout::Binding)?))
    })
}

impl Room {
    /// A block of their own.
    ///
    /// # Errors
    ///
    /// The position of a stage that has a resource at this set and binding, or one of the results' names.
    pub fn in_own_block(stages: &[&Module], set: u32, binding: u32) -> Result<Self, (usize, Unsupported)> {
        for (at, module) in stages.iter().enumerate() {
            if let Some((id, ..)) = descriptors(module).find(|it| (it.1, it.2) == (set, binding)) {
                let name = &module[module.types.block(module[id].ty).map_or(module[id].name, |block| block.name)];
                let message = format!("`{name}` has set {set} and binding {binding}, which are to be the preshader's");
                return Err((at, Unsupported::new(message, module[id].span)));
            }
            let own_names =
                [format!("{OWN_BLOCK}_{}", module.stage.name()), format!("preshaded_{}", module.stage.name())];
            for &id in &module.globals {
                let block = module.types.block(module[id].ty);
                let members = block
                    .into_iter()
                    .filter(|_| module[id].name.is_empty())
                    .flat_map(|it| &it.members)
                    .map(|it| it.name);
                let mut names =
                    members.chain(block.map(|it| it.name)).chain([module[id].name]).map(|name| &module[name]);
                if let Some(name) = names.find(|name| own_names.iter().any(|own| own == name)) {
                    return Err((
                        at,
                        Unsupported::new(format!("the name `{name}` is to be the preshader's"), module[id].span),
                    ));
                }
            }
        }
        Ok(Self::Block { name: OWN_BLOCK, set, binding, offset: 0 })
    }

    /// The end of the default block of a program that has just been translated for `set`. A variant leaves room for the
    /// uniforms of every state.
    pub fn in_default_block(stages: &[&Module], mut set: u32, is_variant: bool) -> Self {
        let (mut taken, mut binding, mut end) = (Numbering::default(), None, 0);
        for module in stages {
            for (id, own_set, own_binding) in descriptors(module) {
                taken.reserve(own_binding, 1);
                let Some(block) = block_named(module, id, DEFAULT_BLOCK) else { continue };
                (set, binding) = (own_set, Some(own_binding));
                let (layouts, rules) = (Layouts::new(module), Rules::new(Packing::Std140));
                for member in &block.members {
                    if !is_variant || state_offset(&module[member.name], 0).is_none() {
                        let offset = member.decorations.get(Layout::Offset).unwrap_or(0);
                        end = offset.saturating_add(layouts.extent(member.ty, rules).size).max(end);
                    }
                }
            }
        }
        let offset = round_up(if is_variant { state_end(end) } else { end }, VECTOR_SIZE);
        Self::Block { name: DEFAULT_BLOCK, set, binding: binding.unwrap_or_else(|| taken.allocate(1)), offset }
    }

    /// The room that starts this many bytes later. Each stage has registers of its own.
    #[must_use]
    pub fn after(mut self, bytes: u32) -> Self {
        if let Self::Block { offset, .. } = &mut self {
            *offset = offset.saturating_add(bytes);
        }
        self
    }

    /// Whether offsets can still count this many more bytes.
    pub(super) fn holds(self, bytes: u32) -> bool {
        !matches!(self.after(bytes), Self::Block { offset: u32::MAX, .. })
    }

    /// The default block, if it takes the results and `module` declares it.
    pub(super) fn block_in(self, module: &Module) -> Option<VarId> {
        let Self::Block { set, binding, .. } = self else { return None };
        descriptors(module).find(|it| (it.1, it.2) == (set, binding)).map(|(id, ..)| id)
    }

    /// Declares this many vectors of results. Their range lacks its register and offset in TGSI.
    pub(super) fn declare(self, module: &mut Module, vectors: u32) -> (Array, PreshaderRange) {
        let ty = module.types.array_of(Type::vector(Scalar::U32, 4), Length::Fixed(vectors));
        let range = PreshaderRange { size: vectors * VECTOR_SIZE, ..PreshaderRange::default() };
        // Among loose uniforms the name must be one that no shader has.
        let is_loose = !matches!(self, Self::Block { name: OWN_BLOCK, .. });
        let array_name = format!("{}preshaded_{}", if is_loose { "gl_" } else { "" }, module.stage.name());
        let Self::Block { name, set, binding, offset } = self else {
            let mut variable = Variable::new(module.add_name(&array_name), ty, Storage::Uniform);
            variable.decorations.qualifiers |= Qualifiers::KEEP;
            return ((module.add_global(variable), None), range);
        };
        // GLSL wants the blocks of one name to be alike in all stages.
        let name = if is_loose { name.to_owned() } else { format!("{name}_{}", module.stage.name()) };
        let range = PreshaderRange { name, set: Some(set), binding: Some(binding), offset, ..range };
        let array = member(module, &array_name, ty, offset);
        let Some(id) = self.block_in(module) else {
            return ((declare_block(module, &range, Storage::Uniform, vec![array]), Some(0)), range);
        };
        let block = module[id].ty.as_struct().expect("only the default block has this binding");
        let mut definition = module.types[block].clone();
        let index = definition.members.len() as u32;
        definition.members.push(array);
        module.types.redefine_struct(block, definition);
        ((id, Some(index)), range)
    }
}

fn block_named<'m>(module: &'m Module, id: VarId, name: &str) -> Option<&'m Struct> {
    module.types.block(module[id].ty).filter(|block| &module[block.name] == name && module[id].name.is_empty())
}

pub(super) fn member(module: &mut Module, name: &str, ty: Type, offset: u32) -> Member {
    let mut decorations = Decorations::default();
    decorations.set(Layout::Offset, offset);
    Member { name: module.add_name(name), ty, decorations }
}

/// Declares the block that holds `range`. It stays even if the optimizer finds no use for it, as the reflection names it.
pub(super) fn declare_block(
    module: &mut Module,
    range: &PreshaderRange,
    storage: Storage,
    members: Vec<Member>,
) -> VarId {
    let (name, packing) = (module.add_name(&range.name), Some(Packing::Std140));
    let ty = module.types.add_struct(Struct { name, members, is_block: true, packing, reference_align: None });
    let mut variable = Variable::new(Name::default(), Type::structure(ty), storage);
    variable.decorations.qualifiers |= Qualifiers::KEEP;
    if let Some((set, binding)) = range.set.zip(range.binding) {
        variable.decorations.set(Layout::Set, set);
        variable.decorations.set(Layout::Binding, binding);
    }
    module.add_global(variable)
}
