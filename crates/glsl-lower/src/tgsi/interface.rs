//! Gives the inputs, outputs and system values their registers.
//!
//! Each variable claims a run of semantics. The claims of one file are then numbered in order, so variables that
//! share a location share a register, and no number is left out.

use std::collections::BTreeMap;

use glsl_ir::layout::{Layouts, is_per_vertex};
use glsl_ir::{
    BuiltIn, Decorations, Layout, Module, Qualifiers, Scalar, Span, Stage, Storage, StorageTraits, Type, VarId,
};

use super::program::{File, REGISTER_SIZE, Register, WORD_SIZE};
use super::semantic::{self, Semantic};
use super::usage::{Usage, Usages};
use super::{lacking, too_many};
use crate::Unsupported;

/// How many inputs or outputs virglrenderer takes.
const MAX_PORTS: usize = 64;

/// One register's meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot {
    pub semantic: Semantic,
    pub index: u32,
    /// Keeps an attribute of the shader's own apart from a built-in one with the same location.
    is_own_attribute: bool,
}

impl Slot {
    pub fn new(semantic: Semantic, index: u32) -> Self {
        Self { semantic, index, is_own_attribute: false }
    }
}

/// What a declaration says beside its slot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Declaration {
    pub qualifiers: Qualifiers,
    pub is_per_vertex: bool,
    /// The vertex stream of each lane of an output.
    pub streams: [u32; 4],
}

/// The registers of one file, in order.
pub(super) type Declarations = BTreeMap<Slot, Declaration>;

/// Where a variable, or a member of a block, starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Port {
    pub file: File,
    pub slot: Slot,
    /// In bytes, from the start of the slot's register.
    pub offset: u32,
    /// Whether it is clamped to 0..=1 when written.
    pub saturates: bool,
}

/// The inputs and outputs of a shader.
#[derive(Default)]
pub(super) struct Interface {
    pub inputs: Declarations,
    pub system_values: Declarations,
    pub outputs: Declarations,
    /// A block that is no array, but perhaps of vertices, has a port for each member.
    pub ports: BTreeMap<(VarId, Option<u32>), Port>,
    /// How many clip distances the inputs and the outputs have. The cull distances follow them.
    pub clip_distances: [u32; 2],
    pub cull_distances: [u32; 2],
}

/// A variable, or a member of a block, without its array of vertices.
struct Item<'m> {
    key: (VarId, Option<u32>),
    ty: Type,
    decorations: &'m Decorations,
    declaration: Declaration,
    is_output: bool,
    usage: Usage,
    location: Option<u32>,
    span: Span,
}

impl Interface {
    pub fn new(module: &Module, layouts: &Layouts<'_>, usages: &Usages) -> Result<Self, Unsupported> {
        let mut items = Vec::new();
        for &variable in &module.globals {
            if module[variable].storage.has(StorageTraits::VARYING) {
                list_items(module, layouts, variable, usages[variable], &mut items);
            }
        }
        let mut interface = Self::default();
        for item in &items {
            let count = module.types.part_count(item.ty).unwrap_or(1);
            match item.decorations.built_in {
                Some(BuiltIn::ClipDistance) => interface.clip_distances[usize::from(item.is_output)] = count,
                Some(BuiltIn::CullDistance) => interface.cull_distances[usize::from(item.is_output)] = count,
                _ => {}
            }
        }
        // Those without a location come last, and take what is free.
        items.sort_by_key(|item| item.location.is_none());
        items.iter().try_for_each(|item| interface.claim(module, layouts, item))?;
        Ok(interface)
    }

    pub fn declarations(&self, file: File) -> &Declarations {
        match file {
            File::SystemValue => &self.system_values,
            File::Input | File::SpecialInput => &self.inputs,
            _ => &self.outputs,
        }
    }

    pub fn register(&self, file: File, slot: Slot) -> Register {
        Register::new(file, self.declarations(file).range(..slot).count() as u32)
    }

    fn claim(&mut self, module: &Module, layouts: &Layouts<'_>, item: &Item<'_>) -> Result<(), Unsupported> {
        if item.decorations.has(Qualifiers::FRAMEBUFFER_FETCH) {
            return Err(lacking("outputs that start as the framebuffer's value", item.span));
        }
        let port = self.port(module, item)?;
        let count = match item.decorations.built_in {
            _ if port.slot.semantic.is_dense() => (port.offset
                + WORD_SIZE * module.types.components(item.ty).min(u16::MAX.into()))
            .div_ceil(REGISTER_SIZE),
            Some(BuiltIn::TexCoord | BuiltIn::FragData)
                if item.key.1.is_none() && !is_staged(module, item.key.0, item.usage) =>
            {
                layouts.locations(item.ty).min(u64::BITS - item.usage.parts.leading_zeros())
            }
            _ => layouts.locations(item.ty),
        };
        let declarations = match port.file {
            File::SystemValue => &mut self.system_values,
            File::Input | File::SpecialInput => &mut self.inputs,
            _ => &mut self.outputs,
        };
        let is_narrow = layouts.opengl_attribute_locations(item.ty) == count;
        let step = if port.slot.semantic == Semantic::Attribute && is_narrow { 2 } else { 1 };
        for at in 0..count {
            let qualifiers = item.declaration.qualifiers | member_qualifiers(module, layouts, item.ty, at);
            let slot = Slot { index: port.slot.index.saturating_add(at * step), ..port.slot };
            let declaration = declarations.entry(slot).or_insert(Declaration { qualifiers, ..item.declaration });
            // Variables of several streams may share a location.
            let element = module.types.without_arrays(item.ty);
            let words = usize::from(element.rows()) * element.scalar().width().div_ceil(32) as usize;
            let lanes = declaration.streams.iter_mut().skip((port.offset / WORD_SIZE) as usize).take(words);
            lanes.for_each(|stream| *stream = item.declaration.streams[0]);
            if declarations.len().max(at as usize) > MAX_PORTS {
                return Err(too_many(if item.is_output { "outputs" } else { "inputs" }, MAX_PORTS as u32, item.span));
            }
        }
        if item.decorations.built_in == Some(BuiltIn::GlobalInvocationId) {
            declarations.insert(Slot::new(Semantic::BlockId, 0), item.declaration);
        }
        self.ports.insert(item.key, port);
        Ok(())
    }

    fn port(&self, module: &Module, item: &Item<'_>) -> Result<Port, Unsupported> {
        let (stage, built_in) = (module.stage, item.decorations.built_in);
        let (slot, mut lane) = match built_in {
            Some(built_in) => {
                let found = semantic::of_built_in(built_in, stage, item.is_output);
                let (semantic, index, lane) =
                    found.ok_or_else(|| lacking(format!("`{}`", built_in.name()), item.span))?;
                (Slot::new(semantic, index), lane)
            }
            None => (self.own_slot(stage, item), item.decorations.get(Layout::Component).unwrap_or(0)),
        };
        if built_in == Some(BuiltIn::CullDistance) {
            lane = self.clip_distances[usize::from(item.is_output)];
        }
        let is_integer_color = stage == Stage::Fragment && module.types.without_arrays(item.ty).is_integer();
        let file = match (item.is_output, slot.semantic.is_plain(stage, item.is_output)) {
            (true, true) if !is_integer_color => File::Output,
            (true, _) => File::SpecialOutput,
            (false, true) => File::Input,
            (false, false) if slot.semantic.is_system_value(stage) => File::SystemValue,
            (false, false) => File::SpecialInput,
        };
        let is_color = matches!(slot.semantic, Semantic::Color | Semantic::BackColor);
        let saturates = is_color && !matches!(stage, Stage::Fragment | Stage::TessControl);
        Ok(Port { file, slot, offset: lane.saturating_mul(WORD_SIZE), saturates })
    }

    /// The first slot of a variable that the shader declares.
    fn own_slot(&self, stage: Stage, item: &Item<'_>) -> Slot {
        let (semantic, scale) = match (stage, item.is_output) {
            (Stage::Vertex, false) => (Semantic::Attribute, 2),
            (Stage::Fragment, true) => (Semantic::Color, 1),
            _ if item.declaration.qualifiers.contains(Qualifiers::PATCH) => (Semantic::Patch, 1),
            _ => (Semantic::Generic, 1),
        };
        let taken = if item.is_output { &self.outputs } else { &self.inputs };
        let next = || taken.keys().rfind(|slot| slot.semantic == semantic).map_or(0, |last| last.index / scale + 1);
        let location =
            item.location.unwrap_or_else(next).saturating_add(item.decorations.get(Layout::Index).unwrap_or(0));
        let is_own_attribute = semantic == Semantic::Attribute;
        Slot { semantic, index: location.min(u16::MAX.into()) * scale, is_own_attribute }
    }
}

/// Whether an output lives in temporaries, and is copied out when the shader ends or emits a vertex. Not every
/// driver can read or index an output, and virglrenderer takes `gl_ClipVertex` only whole.
pub(super) fn is_staged(module: &Module, variable: VarId, usage: Usage) -> bool {
    let variable = &module[variable];
    let is_awkward = usage.is_read || usage.is_indexed || variable.decorations.built_in == Some(BuiltIn::ClipVertex);
    variable.storage == Storage::Output && module.stage != Stage::TessControl && is_awkward
}

fn list_items<'m>(module: &'m Module, layouts: &Layouts<'_>, id: VarId, usage: Usage, items: &mut Vec<Item<'m>>) {
    let variable = &module[id];
    let (is_per_vertex, is_output) = (is_per_vertex(module, id), variable.storage == Storage::Output);
    let ty = module.types.element(variable.ty).filter(|_| is_per_vertex).unwrap_or(variable.ty);
    let mut location = variable.decorations.get(Layout::Location);
    let mut add = |member: Option<u32>, ty: Type, decorations: &'m Decorations| {
        let own_location = decorations.get(Layout::Location).or(location);
        location = own_location.map(|first| first.saturating_add(layouts.locations(ty)));
        let is_used = member.map_or(usage.parts != 0, |member| usage.uses_part(member));
        if decorations.built_in.is_some() && !is_used && !decorations.is_per_sample() {
            return;
        }
        let mut qualifiers = decorations.qualifiers | variable.decorations.qualifiers;
        let innermost = module.types.without_arrays(ty);
        if innermost.is_numeric() && innermost.scalar() != Scalar::F32 {
            qualifiers |= Qualifiers::FLAT;
        }
        let stream = decorations.get(Layout::Stream).or(variable.decorations.get(Layout::Stream)).unwrap_or(0);
        let (declaration, span) = (Declaration { qualifiers, is_per_vertex, streams: [stream; 4] }, variable.span);
        items.push(Item {
            key: (id, member),
            ty,
            decorations,
            declaration,
            is_output,
            usage,
            location: own_location,
            span,
        });
    };
    if ty.is_array() || module.types.block(ty).is_none() {
        return add(None, ty, &variable.decorations);
    }
    for (member, index) in module.types.members(ty).iter().zip(0..) {
        add(Some(index), member.ty, &member.decorations);
    }
}

/// The qualifiers of the member that holds register `at` of an array of blocks.
fn member_qualifiers(module: &Module, layouts: &Layouts<'_>, ty: Type, at: u32) -> Qualifiers {
    let Some(block) = module.types.block(ty) else { return Qualifiers::empty() };
    let mut rest = Some(at % layouts.locations(module.types.without_arrays(ty)).max(1));
    let member = block.members.iter().find(|member| {
        rest = rest.and_then(|rest| rest.checked_sub(layouts.locations(member.ty)));
        rest.is_none()
    });
    member.map_or(Qualifiers::empty(), |member| member.decorations.qualifiers)
}
