//! Compares types and declarations across two modules.

use glsl_ir::layout::{Layouts, Rules};
use glsl_ir::{Decorations, Layout, Length, Module, Qualifiers, Storage, Struct, StructId, Type, TypeKind};
use hashbrown::HashSet;

/// What must be equal beside the shape of two types.
#[derive(Clone, Copy)]
pub(super) struct Strictness {
    /// The names of structs.
    pub struct_names: bool,
    /// The names of members.
    pub member_names: bool,
    /// The precision of members.
    pub precision: bool,
    /// The qualifiers of block members, out of these.
    pub qualifiers: Qualifiers,
    /// Whether an array without a size, as a variable or as a block's member, matches one of any size.
    pub open_arrays: bool,
}

/// The qualifiers that say how a varying is interpolated. `smooth` is the absence of the others.
pub(super) const INTERPOLATION: Qualifiers = Qualifiers::FLAT.union(Qualifiers::NOPERSPECTIVE);
/// The qualifiers that say where it is sampled.
pub(super) const SAMPLING: Qualifiers = Qualifiers::CENTROID.union(Qualifiers::SAMPLE);

/// The end of a sentence such as "differs from its declaration in the vertex shader in ...".
pub(super) type Difference = String;

/// The first of `compared` that only one of the two has.
pub(super) fn qualifiers(left: &Decorations, right: &Decorations, compared: Qualifiers) -> Result<(), Difference> {
    match ((left.qualifiers ^ right.qualifiers) & compared).iter_names().next() {
        Some((_, Qualifiers::PER_PRIMITIVE)) => Err("the qualifier `perprimitiveEXT`".into()),
        Some((name, _)) => Err(format!("the qualifier `{}`", name.to_lowercase())),
        None => Ok(()),
    }
}

pub(super) fn require(same: bool, what: &str) -> Result<(), Difference> {
    if same { Ok(()) } else { Err(what.into()) }
}

pub(super) struct Comparison<'a> {
    modules: [&'a Module; 2],
    strictness: Strictness,
    /// Pairs that are equal or being compared, which keeps shared and cyclic definitions linear.
    assumed: HashSet<(StructId, StructId)>,
}

impl<'a> Comparison<'a> {
    pub fn new(left: &'a Module, right: &'a Module, strictness: Strictness) -> Self {
        Self { modules: [left, right], strictness, assumed: HashSet::new() }
    }

    /// Compares the types of two variables or two members.
    pub fn types(&mut self, left: Type, right: Type) -> Result<(), Difference> {
        let [first, second] = self.modules;
        let mismatch = || format!("its type, `{}` against `{}`", first.type_name(left), second.type_name(right));
        let (mut left, mut right, mut may_be_open) = (left, right, self.strictness.open_arrays);
        while let (Some(one), Some(other)) = (first.types.array(left), second.types.array(right)) {
            let same = match (one.1, other.1) {
                (Length::Unsized, _) | (_, Length::Unsized) if may_be_open => true,
                (Length::Specialized(one), Length::Specialized(other)) => {
                    first[one].decorations.get(Layout::ConstantId) == second[other].decorations.get(Layout::ConstantId)
                }
                (one, other) => one == other,
            };
            if !same {
                return Err(mismatch());
            }
            (left, right, may_be_open) = (one.0, other.0, false);
        }
        match (left.kind(), right.kind()) {
            (TypeKind::Struct(one), TypeKind::Struct(other)) if self.same_name(one, other) => self.structs(one, other),
            (TypeKind::Reference(one), TypeKind::Reference(other)) if self.same_name(one, other) => Ok(()),
            (TypeKind::Struct(_) | TypeKind::Reference(_) | TypeKind::Array(_), _) => Err(mismatch()),
            // The parameters of a type have other ids in each module.
            (TypeKind::Special(_), TypeKind::Special(_)) if first.type_name(left) == second.type_name(right) => Ok(()),
            (TypeKind::Special(_), _) => Err(mismatch()),
            _ if left == right => Ok(()),
            _ => Err(mismatch()),
        }
    }

    /// Blocks have met already, by name or by location.
    fn same_name(&self, left: StructId, right: StructId) -> bool {
        let [first, second] = self.modules;
        let (left, right) = (&first.types[left], &second.types[right]);
        !self.strictness.struct_names
            || first[left.name] == second[right.name]
            || left.is_block && left.packing.is_none()
    }

    fn structs(&mut self, left: StructId, right: StructId) -> Result<(), Difference> {
        if !self.assumed.insert((left, right)) {
            return Ok(());
        }
        let outcome = self.members(&self.modules[0].types[left], &self.modules[1].types[right]);
        if outcome.is_err() {
            self.assumed.remove(&(left, right));
        }
        outcome
    }

    fn members(&mut self, left: &Struct, right: &Struct) -> Result<(), Difference> {
        let [first, second] = self.modules;
        require(left.is_block == right.is_block, "being a block")?;
        require(left.members.len() == right.members.len(), "the number of its members")?;
        require(left.packing == right.packing, "its packing")?;
        for (one, other) in left.members.iter().zip(&right.members) {
            let name = &first[one.name];
            if self.strictness.member_names && name != &second[other.name] {
                return Err(format!("the name of a member, `{name}` against `{}`", &second[other.name]));
            }
            // Only a matrix shows whether it is row-major.
            let element = first.types.without_arrays(one.ty);
            let hidden = if element.has_lanes() { Qualifiers::ROW_MAJOR } else { Qualifiers::empty() };
            self.types(one.ty, other.ty)
                .and_then(|()| self.decorations(&one.decorations, &other.decorations, hidden))
                .map_err(|difference| format!("member `{name}`, in {difference}"))?;
        }
        Ok(())
    }

    fn decorations(&self, left: &Decorations, right: &Decorations, hidden: Qualifiers) -> Result<(), Difference> {
        qualifiers(left, right, self.strictness.qualifiers - hidden)?;
        require(!self.strictness.precision || left.flags.precision() == right.flags.precision(), "its precision")?;
        let place = |decorations: &Decorations| {
            decorations
                .get(Layout::Location)
                .map(|location| (location, decorations.get(Layout::Component).unwrap_or(0)))
        };
        require(place(left).zip(place(right)).is_none_or(|(one, other)| one == other), "its location")
    }

    /// Compares where two uniform or buffer blocks, whose types are equal, put their members.
    pub fn offsets(&self, types: [Type; 2], storage: Storage) -> Result<(), Difference> {
        let [left, right] = [0, 1].map(|side| {
            let module = self.modules[side];
            let id = module.types.without_arrays(types[side]).as_struct()?;
            let block = Some(&module.types[id]).filter(|block| block.is_block && block.packing.is_some())?;
            // Until an array has its size, what follows it has no offset.
            let is_open = |member: &glsl_ir::Member| module.types.has_open_length(member.ty);
            let is_settled = !block.members.iter().rev().skip(1).any(is_open);
            is_settled.then(|| Layouts::new(module).offsets(id, Rules::of_block(block, storage)))
        });
        require(left.zip(right).is_none_or(|(left, right)| left == right), "the offsets of its members")
    }
}
