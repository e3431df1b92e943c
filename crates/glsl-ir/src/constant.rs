//! Constants of any type, as flat lists of components.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Index;

use hashbrown::{DefaultHashBuilder, HashTable};
use smallvec::{SmallVec, smallvec};

use crate::{Arena, Component, Scalar, Swizzle, Type, Types};

id!(
    /// An interned constant: equal ids mean equal types and bits.
    pub ConstId
);

/// A value that is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    /// Its type.
    pub ty: Type,
    /// The [`Component::bits`] of every scalar in it: a matrix column by column, an array or struct part by part.
    pub bits: SmallVec<[u64; 4]>,
}

impl Constant {
    /// A numeric constant whose components are all `value`, which has the scalar of `ty`.
    #[inline]
    pub fn splat(ty: Type, value: Component) -> Self {
        Self { ty, bits: smallvec![value.bits; ty.components()] }
    }

    /// A numeric constant, from the bits of each of its components.
    #[inline]
    pub fn from_fn(ty: Type, mut bits_at: impl FnMut(usize) -> u64) -> Self {
        let (count, mut inline) = (ty.components(), [0; 4]);
        let Some(lanes) = inline.get_mut(..count) else {
            return Self { ty, bits: SmallVec::from_vec((0..count).map(bits_at).collect()) };
        };
        lanes.iter_mut().enumerate().for_each(|(index, lane)| *lane = bits_at(index));
        Self { ty, bits: SmallVec::from_buf_and_len(inline, count) }
    }

    /// A numeric constant whose components are all `value`, converted.
    pub fn number(ty: Type, value: f64) -> Self {
        Self::splat(ty, Component::from_float(Scalar::F64, value).convert(ty.scalar()))
    }

    /// The constant whose bits are all zero. The caller bounds the size of `ty`.
    pub fn zero(ty: Type, types: &Types) -> Self {
        Self { ty, bits: smallvec![0; types.components(ty) as usize] }
    }

    /// A constant of type `ty` with the components of `parts`, one after the other.
    pub fn join<'a>(ty: Type, parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut bits = SmallVec::new();
        for part in parts {
            match part.bits[..] {
                [only] => bits.push(only),
                _ => bits.extend_from_slice(&part.bits),
            }
        }
        Self { ty, bits }
    }

    /// Component `index` of a numeric constant. A scalar is broadcast to every index.
    #[inline]
    pub fn component(&self, index: usize) -> Component {
        Component { scalar: self.ty.scalar(), bits: self.bits[if self.bits.len() == 1 { 0 } else { index }] }
    }

    /// The components of a numeric constant.
    #[inline]
    pub fn components(&self) -> impl Iterator<Item = Component> + Clone {
        let scalar = self.ty.scalar();
        self.bits.iter().map(move |&bits| Component { scalar, bits })
    }

    /// The one value that all components of a numeric constant have.
    #[inline]
    pub fn as_splat(&self) -> Option<Component> {
        let same = self.ty.is_numeric() && self.bits.iter().all(|&bits| bits == self.bits[0]);
        same.then(|| self.component(0))
    }

    /// The value of a scalar integer that fits a `u32`.
    #[inline]
    pub fn as_index(&self) -> Option<u32> {
        (self.ty.is_scalar() && self.ty.is_integer()).then(|| self.component(0).int().try_into().ok())?
    }

    /// Those lanes of a scalar or vector.
    pub fn swizzle(&self, lanes: Swizzle) -> Self {
        Self::from_fn(self.ty.with_size(lanes.len() as u8), |index| self.bits[usize::from(lanes[index])])
    }

    /// Member, element, column or component `index`, if there is one.
    pub fn part(&self, index: u32, types: &Types) -> Option<Self> {
        let ty = types.part(self.ty, index)?;
        let bits = self.bits.get(types.components_before(self.ty, index)..)?.get(..types.components(ty) as usize)?;
        Some(Self { ty, bits: SmallVec::from_slice(bits) })
    }
}

impl<T: Into<Component>> From<T> for Constant {
    #[inline]
    fn from(value: T) -> Self {
        let component = value.into();
        Self { ty: component.scalar.into(), bits: SmallVec::from_buf_and_len([component.bits, 0, 0, 0], 1) }
    }
}

/// The constants of a module, each stored once.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    values: Arena<ConstId, Constant>,
    ids: HashTable<ConstId>,
    hasher: DefaultHashBuilder,
}

impl Constants {
    /// The id of `constant`.
    pub fn intern(&mut self, constant: Constant) -> ConstId {
        let hash = hash_of(&self.hasher, constant.ty, &constant.bits);
        self.find(hash, constant.ty, &constant.bits).unwrap_or_else(|| self.add(hash, constant))
    }

    /// The same for a scalar, which most are.
    pub fn intern_scalar(&mut self, value: Component) -> ConstId {
        let (ty, bits) = (value.scalar.into(), [value.bits]);
        let hash = hash_of(&self.hasher, ty, &bits);
        self.find(hash, ty, &bits).unwrap_or_else(|| self.add(hash, value.into()))
    }

    #[inline(always)]
    fn find(&self, hash: u64, ty: Type, bits: &[u64]) -> Option<ConstId> {
        let is_it = |known: &Constant| {
            known.ty == ty && known.bits.len() == bits.len() && known.bits.iter().zip(bits).all(|(a, b)| a == b)
        };
        self.ids.find(hash, |&id| is_it(&self.values[id])).copied()
    }

    #[inline(never)]
    fn add(&mut self, hash: u64, constant: Constant) -> ConstId {
        let Self { values, ids, hasher } = self;
        let id = values.add(constant);
        ids.insert_unique(hash, id, |&id| hash_of(hasher, values[id].ty, &values[id].bits));
        id
    }

    /// Makes room for `additional` more.
    pub fn reserve(&mut self, additional: usize) {
        let Self { values, ids, hasher } = self;
        values.reserve(additional);
        ids.reserve(additional, |&id| hash_of(hasher, values[id].ty, &values[id].bits));
    }

    /// The constant, unless `id` belongs to another module.
    pub fn get(&self, id: ConstId) -> Option<&Constant> {
        self.values.get(id)
    }

    /// A table that holds `value` for each constant.
    pub fn side_table<T: Clone>(&self, value: T) -> Arena<ConstId, T> {
        self.values.side_table(value)
    }
}

#[inline]
fn hash_of(hasher: &DefaultHashBuilder, ty: Type, bits: &[u64]) -> u64 {
    let mut hasher = hasher.build_hasher();
    ty.hash(&mut hasher);
    match bits {
        [only] => only.hash(&mut hasher),
        _ => u64::hash_slice(bits, &mut hasher),
    }
    hasher.finish()
}

impl Index<ConstId> for Constants {
    type Output = Constant;

    #[inline]
    fn index(&self, id: ConstId) -> &Constant {
        &self.values[id]
    }
}
