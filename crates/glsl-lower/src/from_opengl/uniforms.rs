//! Takes the uniforms apart. Their values go to one block, and each sampler, image, counter or block becomes a variable
//! with at most one dimension: `lights[i].maps[j]` is `lights.maps[i * n + j]`.

use glsl_ir::edit::rewrite_expressions;
use glsl_ir::layout::{Layouts, Rules, round_up};
use glsl_ir::{
    Decorations, ExprId, ExprKind, Layout, Member, Module, Name, Op, Packing, Scalar, Span, Storage, StorageTraits,
    Struct, StructId, Type, VarId, Variable,
};
use hashbrown::HashMap;

use super::rewrite;
use crate::Unsupported;
use crate::state::state_offset;

/// How many variables the structs of one shader may be split into.
const MAX_RESOURCES: usize = 1 << 16;

/// It leaves room for the uniforms of a variant.
const MAX_BLOCK_SIZE: u32 = u32::MAX - 256;

/// The layout of the block of loose uniforms, of which each stage declares the members that it has.
struct DefaultBlock<'n> {
    name: &'n str,
    offsets: HashMap<String, u32>,
    size: u32,
}

impl DefaultBlock<'_> {
    fn place(&mut self, name: &str, ty: Type, layouts: &Layouts<'_>) {
        if state_offset(name, 0).is_none() && !self.offsets.contains_key(name) {
            let extent = layouts.extent(ty, Rules::new(Packing::Std140));
            let offset = round_up(self.size, extent.align);
            self.size = offset.saturating_add(extent.size);
            self.offsets.insert(name.to_owned(), offset);
        }
    }

    /// Once all stages have placed theirs.
    fn offset(&self, name: &str) -> u32 {
        state_offset(name, self.size).unwrap_or_else(|| self.offsets[name])
    }
}

/// The members that lead from a variable to a resource in it.
type ResourceKey = (VarId, Vec<u32>);

#[derive(Default)]
struct Splitter {
    resources: HashMap<ResourceKey, VarId>,
    /// Each struct that holds opaque values, without them: its type unless nothing is left, and where each member went.
    remainders: HashMap<StructId, (Option<Type>, Vec<u32>)>,
    /// The block's variable, and the member that each uniform with values became.
    members: HashMap<VarId, (VarId, u32)>,
}

/// Gathers the loose uniforms of a program's stages in a block called `name`. An error comes with its stage's position.
pub(crate) fn gather(stages: &mut [&mut Module], name: &str) -> Result<(), (usize, Unsupported)> {
    let (mut block, mut splits) = (DefaultBlock { name, offsets: HashMap::new(), size: 0 }, Vec::new());
    for (at, module) in stages.iter_mut().enumerate() {
        let (splitter, values) = split_all(module).map_err(|error| (at, error))?;
        let layouts = Layouts::new(module);
        values.iter().for_each(|&(id, ty)| block.place(&module[module[id].name], ty, &layouts));
        if let Some(&(last, _)) = values.last().filter(|_| block.size > MAX_BLOCK_SIZE) {
            return Err((at, Unsupported::new("the loose uniforms do not fit in one block", module[last].span)));
        }
        splits.push((splitter, values));
    }
    for (module, (mut splitter, values)) in stages.iter_mut().zip(splits) {
        if !values.is_empty() {
            splitter.declare_block(module, &block, &values);
        }
        if !values.is_empty() || !splitter.resources.is_empty() {
            rewrite_expressions(module, |module, place| splitter.redirect(module, place));
        }
    }
    Ok(())
}

/// Declares the resources in a stage's uniforms, and gives the type of what is left of each.
fn split_all(module: &mut Module) -> Result<(Splitter, Vec<(VarId, Type)>), Unsupported> {
    let (mut splitter, mut values) = (Splitter::default(), Vec::new());
    for id in std::mem::take(&mut module.globals) {
        let Variable { ty, storage, name, .. } = module[id];
        let element = module.types.element(ty).filter(|_| ty.is_array()).unwrap_or(ty);
        if !storage.has(StorageTraits::BOUND) || is_resource(module, element) {
            module.globals.push(id);
            continue;
        }
        let whole =
            Resource { name: module[name].to_owned(), ty, count: None, decorations: module[id].decorations.clone() };
        splitter.split(module, &mut (id, Vec::new()), whole)?;
        values.extend(splitter.remainder(module, ty).map(|ty| (id, ty)));
    }
    Ok((splitter, values))
}

/// Whether a value of this type takes a descriptor, or is a counter.
fn is_resource(module: &Module, ty: Type) -> bool {
    ty.is_opaque() || ty.as_struct().is_some_and(|id| module.types[id].is_block)
}

fn holds_resource(module: &Module, ty: Type) -> bool {
    module.types.has_opaque(ty) || module.types.block(ty).is_some()
}

/// A part of a uniform, on the way down to the resources in it.
struct Resource {
    name: String,
    ty: Type,
    /// The product of the dimensions around it, if there are any.
    count: Option<u32>,
    decorations: Decorations,
}

impl Splitter {
    /// Declares a variable for each resource in `part`, which `key` leads to.
    fn split(&mut self, module: &mut Module, key: &mut ResourceKey, mut part: Resource) -> Result<(), Unsupported> {
        let Variable { storage, span, .. } = module[key.0];
        if !holds_resource(module, part.ty) {
            return Ok(());
        }
        while let Some((element, _)) = module.types.array(part.ty) {
            let length = module.types.part_count(part.ty).unwrap_or(1);
            (part.ty, part.count) = (element, Some(part.count.unwrap_or(1).saturating_mul(length)));
        }
        if is_resource(module, part.ty) {
            if self.resources.len() >= MAX_RESOURCES {
                return Err(Unsupported::new(
                    format!("Vulkan does not take {MAX_RESOURCES} samplers and images"),
                    span,
                ));
            }
            let variable =
                Variable::new(module.add_name(&part.name), rewrite::repeated(module, part.ty, part.count), storage);
            self.resources
                .insert(key.clone(), module.add_global(Variable { decorations: part.decorations, span, ..variable }));
            return Ok(());
        }
        for (Member { name, ty, decorations }, index) in module.types.members(part.ty).to_vec().into_iter().zip(0..) {
            key.1.push(index);
            let name = format!("{}.{}", part.name, &module[name]);
            self.split(module, key, Resource { name, ty, decorations, count: part.count })?;
            key.1.pop();
        }
        Ok(())
    }

    /// What is left of `ty` without its resources.
    fn remainder(&mut self, module: &mut Module, ty: Type) -> Option<Type> {
        if !holds_resource(module, ty) {
            return Some(ty);
        }
        let id = module.types.without_arrays(ty).as_struct().filter(|&id| !module.types[id].is_block)?;
        if !self.remainders.contains_key(&id) {
            let (mut definition, mut positions) = (module.types[id].clone(), Vec::new());
            for member in std::mem::take(&mut definition.members) {
                positions.push(definition.members.len() as u32);
                definition.members.extend(self.remainder(module, member.ty).map(|ty| Member { ty, ..member }));
            }
            let rest = (!definition.members.is_empty()).then(|| Type::structure(module.types.add_struct(definition)));
            self.remainders.insert(id, (rest, positions));
        }
        Some(rewrite::with_innermost(module, ty, self.remainders[&id].0?))
    }

    fn declare_block(&mut self, module: &mut Module, block: &DefaultBlock<'_>, values: &[(VarId, Type)]) {
        let mut placed: Vec<_> =
            values.iter().map(|&(id, ty)| (block.offset(&module[module[id].name]), id, ty)).collect();
        placed.sort_by_key(|&(offset, ..)| offset);
        let span = placed.last().map_or(Span::default(), |&(_, id, _)| module[id].span);
        let (variable, mut members) = (module.variables.next_id(), Vec::new());
        for (offset, id, ty) in placed {
            let mut decorations = Decorations::default();
            decorations.flags = module[id].decorations.flags;
            decorations.set(Layout::Offset, offset);
            self.members.insert(id, (variable, members.len() as u32));
            members.push(Member { name: module[id].name, ty, decorations });
        }
        let (name, packing) = (module.add_name(block.name), Some(Packing::Std140));
        let ty = Type::structure(module.types.add_struct(Struct {
            name,
            members,
            is_block: true,
            packing,
            reference_align: None,
        }));
        module.add_global(Variable { span, ..Variable::new(Name::default(), ty, Storage::Uniform) });
        // First, so that it gets the lowest binding that is free.
        module.globals.rotate_right(1);
    }

    /// The new home of a place, as soon as its path has reached a resource or has left them all behind.
    fn redirect(&self, module: &mut Module, place: ExprId) -> Option<ExprId> {
        let (root, ty) = (module.root_variable(place)?, module.ty(place));
        let home = if is_resource(module, ty) {
            self.resource(module, root, place)?
        } else {
            let &(block, member) = self.members.get(&root).filter(|_| !holds_resource(module, ty))?;
            let block = module.variable(block);
            let whole = module.member(block, member);
            rewrite::steps(module, place).into_iter().fold(whole, |base, step| match step {
                (_, ExprKind::Element(_, index)) => module.element(base, index),
                (ty, ExprKind::Member(_, index)) if let Some(id) = ty.as_struct() => {
                    module.member(base, self.remainders[&id].1[index as usize])
                }
                _ => base,
            })
        };
        module.exprs[home].flags = module[place].flags;
        Some(home)
    }

    fn resource(&self, module: &mut Module, root: VarId, place: ExprId) -> Option<ExprId> {
        let steps = rewrite::steps(module, place);
        let members =
            steps.iter().filter_map(|step| if let ExprKind::Member(_, index) = step.1 { Some(index) } else { None });
        let variable = module.variable(*self.resources.get(&(root, members.collect()))?);
        let mut flat = None;
        for (array, step) in steps {
            let ExprKind::Element(_, index) = step else { continue };
            let (index, length) = (module.convert(index, Scalar::I32), module.types.part_count(array).unwrap_or(1));
            flat = Some(flat.map_or(index, |outer| {
                let length = module.constant(length as i32);
                let before = module.operation(Op::Mul, &[outer, length]);
                module.operation(Op::Add, &[before, index])
            }));
        }
        Some(flat.map_or(variable, |index| module.element(variable, index)))
    }
}
