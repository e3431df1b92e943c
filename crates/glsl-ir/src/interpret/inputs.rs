//! What a run is given, how names find their variables, and what variables hold when it starts.

use std::collections::BTreeMap;
use std::fmt;

use hashbrown::HashMap;

use super::memory::Place;
use super::stand_in::{self, Digest};
use super::{Cause, Cell, Error, MAX_MEMORY, Machine, Mediump, Ran, Value};
use crate::text::spelling;
use crate::{
    Component, Constant, Layout, Module, Qualifiers, Scalar, StageTraits, Storage, StorageTraits, Type, VarId,
    Variable, layout,
};

/// What a run is given. Whatever the module does not declare is ignored, for the optimizer drops what is unused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inputs {
    /// The leading [components](Constant::bits) of inputs, uniforms, buffers and specialization constants, or of
    /// parts of them: `lights[1].color`. A block with no instance name goes by the names of its members.
    /// A runtime array grows to hold what it is given.
    pub values: BTreeMap<String, Vec<u64>>,
    /// The bytes of uniform and storage buffers by set and binding, before `values` are written into them.
    /// Blocks with one binding share them.
    pub buffers: BTreeMap<(u32, u32), Vec<u8>>,
    /// The bits of specialization constants by `constant_id`.
    pub constant_ids: BTreeMap<u32, u64>,
    /// What is not given and has no initializer is zero; or with a seed, small numbers that depend on it and the name.
    pub seed: Option<u64>,
    /// How much work the run may do: about one unit for each statement, and for each component that is read.
    pub fuel: u64,
    /// Whether an operation whose result GLSL leaves undefined just gives the value that folding picks.
    pub trusts_folding: bool,
    /// How `mediump` is computed.
    pub mediump: Mediump,
    /// Whether costly operations on floats give another last bit than folding does, as a GPU's may.
    pub approximates: bool,
}

impl Default for Inputs {
    fn default() -> Self {
        let (values, buffers, constant_ids, mediump) = Default::default();
        Self {
            values,
            buffers,
            constant_ids,
            seed: None,
            fuel: 10_000_000,
            trusts_folding: false,
            mediump,
            approximates: false,
        }
    }
}

/// The `buffer_reference` to the first byte of a buffer that is given, as one of [`Inputs::buffers`] or by its members'
/// [`Inputs::values`]. Its set and binding are below 32,768.
pub fn buffer_address(set: u32, binding: u32) -> u64 {
    1 << 63 | u64::from(set) << 48 | u64::from(binding) << 32
}

/// Why [`Inputs::assign`] does not take a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(String);

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InputError {}

impl Inputs {
    /// Adds to `values` from a text such as `lights[1].color=1,0.5,0`, with numbers spelled as in the IR's text.
    pub fn assign(&mut self, module: &Module, assignment: &str) -> Result<(), InputError> {
        let error = |subject: &str, problem: &str| InputError(format!("`{}` {problem}", subject.escape_debug()));
        let (name, numbers) = assignment.split_once('=').ok_or_else(|| error(assignment, "is not NAME=VALUE,..."))?;
        let (name, words) = (name.trim(), numbers.split(',').map(str::trim));
        let path =
            Path::find(module, name).ok_or_else(|| error(name, "is no input, uniform or buffer of the shader"))?;
        let (types, count) = (&module.types, words.clone().count());
        let size = types.components(path.ty) as usize;
        let repeats = types.array(path.ty).is_some() && types.part_count(path.ty).is_none();
        if types.has_opaque(path.ty) || size > MAX_MEMORY {
            return Err(error(name, "cannot be given a value"));
        } else if count != size && !(repeats && count.is_multiple_of(size)) {
            return Err(error(
                name,
                &format!("is `{}`, which does not have {count} components", module.type_name(path.ty)),
            ));
        }
        let bits = words.zip(spelling::scalars(path.ty, types).into_iter().cycle()).map(|(word, scalar)| {
            let value = spelling::component(scalar, word);
            value.map(|value| value.bits).ok_or_else(|| error(word, &format!("is no `{}`", scalar.name())))
        });
        self.values.insert(name.to_owned(), bits.collect::<Result<_, _>>()?);
        Ok(())
    }

    pub(super) fn specialize(&self, module: &Module) -> HashMap<VarId, Constant> {
        layout::specialize(module, |id| {
            let Variable { name, ty, ref decorations, .. } = module[id];
            let by_id = self.constant_ids.get(&decorations.get(Layout::ConstantId).filter(|_| ty.is_scalar())?);
            let bits = self.values.get(&module[name]).and_then(|bits| bits.first()).or(by_id)?;
            Some(Component::from_bits(ty.scalar(), *bits).into())
        })
    }
}

/// A part of a global that the application may set.
struct Path {
    variable: VarId,
    steps: Vec<u32>,
    ty: Type,
}

impl Path {
    fn find(module: &Module, text: &str) -> Option<Self> {
        module.globals.iter().filter(|&&id| is_given(module, &module[id])).find_map(|&variable| {
            let Variable { name, ty, .. } = module[variable];
            let whole = Self { variable, steps: Vec::new(), ty };
            if name.is_empty() {
                whole.follow(module, &format!(".{text}"))
            } else {
                whole.follow(module, text.strip_prefix(&module[name])?)
            }
        })
    }

    fn follow(mut self, module: &Module, mut rest: &str) -> Option<Self> {
        while !rest.is_empty() {
            let index = if let Some(inside) = rest.strip_prefix('[') {
                let (digits, after) = inside.split_once(']').filter(|_| self.ty.as_struct().is_none())?;
                rest = after;
                digits
                    .parse()
                    .ok()
                    .filter(|&index| module.types.part_count(self.ty).is_none_or(|count| index < count))?
            } else {
                let name = rest.strip_prefix('.')?.split(['.', '[']).next()?;
                rest = &rest[1 + name.len()..];
                module.types.members(self.ty).iter().position(|member| &module[member.name] == name)? as u32
            };
            self.ty = module.types.part(self.ty, index)?;
            self.steps.push(index);
        }
        Some(self)
    }
}

/// What a shader is handed by the one that has started it, and hands back.
pub(super) const INCOMING: [Storage; 2] = [Storage::IncomingRayPayload, Storage::IncomingCallableData];

/// Whether its first value comes from outside.
fn is_given(module: &Module, variable: &Variable) -> bool {
    let is_fetched = variable.decorations.has(Qualifiers::FRAMEBUFFER_FETCH);
    let is_read_only = variable.storage.is_read_only_in(module.stage);
    is_read_only || variable.storage.has(StorageTraits::RESOURCE) || is_fetched || INCOMING.contains(&variable.storage)
}

impl Machine<'_> {
    pub(super) fn apply_inputs(&mut self) -> Ran {
        let (module, inputs) = (self.module, self.inputs);
        // Fuel is for the shader's own work; this is bounded by memory.
        self.fuel = u64::MAX;
        let find =
            |name: &str| Path::find(module, name).filter(|it| module[it.variable].storage != Storage::SpecConstant);
        let given: Vec<_> = inputs.values.iter().filter_map(|(name, bits)| Some((find(name)?, bits))).collect();
        for index in 0..self.invocations.len() {
            self.current = index;
            let is_due = |machine: &Self, id: VarId| index == 0 || !machine.is_common(&module[id]);
            for (&id, seed) in module.globals.iter().zip(inputs.seed.iter().cycle()) {
                if is_due(self, id) {
                    self.scramble(id, seed.wrapping_add((index as u64) << 32))?;
                }
            }
            for (path, bits) in &given {
                if is_due(self, path.variable) {
                    self.give(path, bits.len(), |at| Some(bits[at]))?;
                }
            }
            let Some(member) = self.group.and_then(|group| group.members.get(index)) else { continue };
            for (name, Value(components)) in &member.values {
                if let Some(path) = find(name) {
                    self.give(&path, components.len(), |at| components[at].map(|it| it.bits))?;
                }
            }
        }
        for (index, member) in
            self.group.into_iter().flat_map(|it| &it.members).enumerate().take(self.invocations.len())
        {
            self.current = index;
            if member.is_helper && module.stage.has(StageTraits::FRAGMENTS) {
                self.drop_fragment()?;
            }
        }
        self.fuel = inputs.fuel;
        Ok(())
    }

    /// Sets the first `count` components. One that has no `bits` is undefined.
    fn give(&mut self, path: &Path, count: usize, bits: impl Fn(usize) -> Option<u64>) -> Ran {
        let (types, mut place) = (&self.module.types, self.home(path.variable)?);
        let mut ty = self.module[path.variable].ty;
        for &index in &path.steps {
            self.lengthen(place, ty, index as usize + 1)?;
            place = self.part(place, ty, index)?;
            ty = types.part(ty, index).unwrap_or(ty);
        }
        let element_size = types.element(ty).map_or(1, |element| self.size(element).max(1));
        self.lengthen(place, ty, count.div_ceil(element_size))?;
        let cell = |at, scalar| bits(at).map(|bits| Cell::new(Component::from_bits(scalar, bits).bits));
        self.overwrite(place, ty, |at, scalar| {
            (at < count).then(|| cell(at, scalar).unwrap_or(Cell::undefined(Cause::Uninitialized)))
        })
    }

    fn scramble(&mut self, id: VarId, seed: u64) -> Ran {
        let variable = &self.module[id];
        let binding = variable.decorations.get(Layout::Binding);
        let has_bytes = binding.is_some_and(|binding| {
            self.inputs.buffers.contains_key(&(variable.decorations.get(Layout::Set).unwrap_or(0), binding))
        });
        if !is_given(self.module, variable)
            || has_bytes
            || variable.initializer.is_some()
            || self.module.types.has_opaque(variable.ty)
            || self.group.is_some() && self.identity(variable).is_some()
        {
            return Ok(());
        }
        self.named_parts(id)?.into_iter().try_for_each(|(name, place, ty)| {
            let digest = Digest::of_name(&name).with(seed);
            self.overwrite(place, ty, |at, scalar| {
                Some(Cell::new(stand_in::number(scalar, digest.with(at as u64)).bits))
            })
        })
    }

    /// Replaces each component for which `new` has a value.
    fn overwrite(&mut self, place: Place, ty: Type, new: impl Fn(usize, Scalar) -> Option<Cell>) -> Ran {
        let old = self.typed_cells(place, ty)?.into_iter().enumerate();
        self.stack.extend(old.map(|(at, (scalar, cell))| new(at, scalar).unwrap_or(cell)));
        self.store(place, ty, 0)?;
        self.stack.clear();
        Ok(())
    }

    /// Makes room for a variable that is not in a buffer, and gives it its first value.
    pub(super) fn allocate(&mut self, id: VarId) -> Ran<u32> {
        let (module, start) = (self.module, self.cells.len());
        let variable = &module[id];
        let size = self.size(variable.ty);
        self.claim(size)?;
        let cause = if variable.storage == Storage::Output { Cause::Unwritten } else { Cause::Uninitialized };
        let starts_as_zero = is_given(module, variable) || variable.decorations.has(Qualifiers::ZEROED);
        let blank = if starts_as_zero { Cell::new(0) } else { Cell::undefined(cause) };
        self.cells.resize(start + size, blank);
        let first = self.specialized.get(&id).or(variable.initializer.and_then(|value| module.as_constant(value)));
        let mut cells = Vec::new();
        match first.cloned() {
            Some(constant) => self.splat_constant(&constant.bits, constant.ty, &mut cells),
            None => cells.extend(self.identity(variable).into_iter().flatten().map(Cell::new)),
        }
        self.cells[start..].iter_mut().zip(cells).for_each(|(cell, first)| *cell = first);
        if variable.storage == Storage::Uniform && module.types.has_opaque(variable.ty) {
            self.make_handles(id, start)?;
        }
        u32::try_from(start).map_err(|_| Error::OutOfMemory)
    }

    fn make_handles(&mut self, id: VarId, start: usize) -> Ran {
        let name = Digest::of_name(&self.module[self.module[id].name]);
        self.for_each_leaf(Place::Cells(start), self.module[id].ty, &mut |machine, place, ty| {
            if let (Place::Cells(at), true) = (place, ty.is_opaque()) {
                let handle = name.with((at - start) as u64).0;
                machine.cells[at] = Cell::new(handle);
                machine.resources.insert(handle, (id, at - start));
            }
            Ok(())
        })
    }
}
