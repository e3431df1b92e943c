//! Global variables, and the decorations that they share with the members of blocks.

use glsl_ir::layout::Rules;
use glsl_ir::{
    BuiltIn, BuiltInTraits, Decorations, ImageClass, Layout, Length, Mode, QualifierWord, Qualifiers, Scalar,
    StageTraits, Storage, StorageTraits, Type, VarId, Variable,
};
use hashbrown::HashMap;
use spirv::{Capability, Decoration, Op, StorageClass};

use super::Writer;
use super::built_ins::{self, Meaning};
use super::capabilities::{EXPLICIT_VERTICES, NEVER, Need};
use super::code::{Id, Marks, Section};
use super::operand::Operand;
use super::per_vertex::BuiltInBlock;
use super::types::Form;

/// The decoration that says what a qualifier does, and what that needs.
fn decoration_of(word: QualifierWord) -> Option<(Decoration, Option<Capability>)> {
    use QualifierWord::*;
    Some(match word {
        Invariant => (Decoration::Invariant, None),
        Flat => (Decoration::Flat, None),
        NoPerspective => (Decoration::NoPerspective, None),
        Centroid => (Decoration::Centroid, None),
        Sample => (Decoration::Sample, Some(Capability::SampleRateShading)),
        Patch => (Decoration::Patch, None),
        Coherent => (Decoration::Coherent, None),
        Volatile => (Decoration::Volatile, None),
        Restrict => (Decoration::Restrict, None),
        ReadOnly => (Decoration::NonWritable, None),
        WriteOnly => (Decoration::NonReadable, None),
        PerPrimitive => (Decoration::PerPrimitiveEXT, Some(Capability::MeshShadingEXT)),
        PerVertex => (Decoration::PerVertexKHR, Some(Capability::FragmentBarycentricKHR)),
        Explicit => (Decoration::ExplicitInterpAMD, None),
        // These qualify accesses.
        DeviceCoherent | QueueFamilyCoherent | WorkgroupCoherent | SubgroupCoherent | ShaderCallCoherent
        | NonPrivate | NonTemporal => return None,
        Smooth => return None,
        Const | In | Out | Inout | Attribute | Varying | Uniform | Buffer | Shared | Precise | Lowp | Mediump
        | Highp | NonUniform | TaskPayload | RayPayload | IncomingRayPayload | HitAttribute | CallableData
        | IncomingCallableData | HitObjectAttribute | ByReference | Literal => {
            unreachable!("a declaration does not keep this word")
        }
    })
}

/// The built-in input of SPIR-V that `variable` is.
fn native_input(variable: &Variable) -> Option<spirv::BuiltIn> {
    match built_ins::meaning(variable.decorations.built_in?) {
        Meaning::Native(built_in) => (variable.storage == Storage::Input).then_some(built_in),
        Meaning::Color(_) | Meaning::Hint | Meaning::Missing => None,
    }
}

/// A built-in that is only declared would ask for a capability, or a mode, that the shader does not need.
pub(super) fn is_needed_unused(decorations: &Decorations) -> bool {
    match decorations.built_in {
        None => true,
        Some(built_in) if built_in.has(BuiltInTraits::PER_SAMPLE) => true,
        Some(_) => decorations.has(Qualifiers::KEEP) || decorations.get(Layout::XfbOffset).is_some(),
    }
}

/// What a name or a decoration belongs to.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Whole(Id),
    /// A struct type, and the position of one of its members.
    Member(Id, u32),
}

impl Target {
    pub fn id(self) -> Id {
        let (Self::Whole(id) | Self::Member(id, _)) = self;
        id
    }

    /// The id, and the position of the member if it is one.
    pub fn parts(self) -> (Id, Option<u32>) {
        match self {
            Self::Whole(id) => (id, None),
            Self::Member(id, index) => (id, Some(index)),
        }
    }

    /// The one of two opcodes that suits it.
    pub fn opcode(self, whole: Op, member: Op) -> Op {
        if let Self::Whole(_) = self { whole } else { member }
    }
}

/// What the entry point and the functions need to know of the globals.
#[derive(Default)]
pub(super) struct Interface {
    /// Every global `OpVariable`.
    pub variables: Vec<Id>,
    /// The variables of the IR that are built-ins.
    pub built_ins: Vec<(BuiltIn, VarId)>,
    /// Each built-in input that is a variable of its own, with its type and its address.
    built_in_inputs: Vec<(spirv::BuiltIn, Id, Id)>,
    pub built_in_blocks: Vec<BuiltInBlock>,
    /// The `gl_PerVertex` that is the address of several output variables of the IR.
    pub gathered_outputs: Id,
    /// The storage buffers that are in the `Uniform` class, and the blocks in the `Workgroup` class.
    pub buffer_blocks: Vec<Id>,
    /// The private variable that holds each constant that is indexed dynamically.
    pub tables: HashMap<Id, Id>,
    /// The specialization constants that `OpSpecConstantOp` cannot compute.
    pub computed_in_functions: Vec<VarId>,
    pub workgroup_size: Id,
    pub has_transform_feedback: bool,
    pub has_interlock: bool,
    /// The variables of the heaps of resources and of samplers.
    pub heaps: [Id; 2],
    /// The type through which each variable sees its heap.
    pub heap_views: HashMap<VarId, Id>,
}

impl Interface {
    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.variables.clear();
        self.built_ins.clear();
        self.built_in_inputs.clear();
        self.built_in_blocks.clear();
        self.buffer_blocks.clear();
        self.tables.clear();
        self.computed_in_functions.clear();
        self.heap_views.clear();
        (self.gathered_outputs, self.workgroup_size, self.heaps) = Default::default();
        (self.has_transform_feedback, self.has_interlock) = (false, false);
    }
}

impl Writer<'_> {
    pub(super) fn declare_globals(&mut self) {
        // Whatever is computed here and is no constant is never used: each function computes it again.
        self.code.open_scope(Id::NONE);
        let module = self.module;
        let globals = || module.globals.iter().copied();
        let is_constant = |&id: &VarId| module[id].storage == Storage::SpecConstant;
        let gathered = self.per_vertex_outputs();
        // The constants come first, since types depend on them.
        for id in globals().filter(is_constant) {
            self.span = module[id].span;
            self.declare_specialization_constant(id);
        }
        for id in globals().filter(|id| !is_constant(id)) {
            self.span = module[id].span;
            if let Some(built_in) = module[id].decorations.built_in {
                self.interface.built_ins.push((built_in, id));
            }
            match gathered.iter().position(|&output| output == id) {
                None => self.declare_variable(id),
                Some(0) => self.gather_outputs(&gathered),
                Some(_) => {}
            }
        }
        self.code.close_scope();
    }

    fn declare_variable(&mut self, id: VarId) {
        let variable = &self.module[id];
        let Variable { storage, ref decorations, .. } = *variable;
        if decorations.built_in.is_some_and(|built_in| !self.has_built_in(built_in)) {
            // It is refused where it is used.
            return self.variables.define_address(id, Id::NONE);
        }
        if decorations.has(Qualifiers::DESCRIPTOR_HEAP) {
            // Only its elements have addresses.
            return self.variables.define_address(id, Id::NONE);
        }
        let (class, form) = self.class_and_form(variable);
        if storage.has(StorageTraits::VARYING) {
            self.declare_block_of(id);
        }
        let is_mask = decorations.built_in.is_some_and(|built_in| built_in.is_narrow_mask(variable.ty));
        let pointee = self.type_in(if is_mask { Type::vector(Scalar::U32, 4) } else { variable.ty }, form);
        let mut initializer = variable.initializer.map(|value| self.constant_operand(value));
        if initializer.is_some_and(|value| !self.code.is_constant(value)) {
            self.refuse(format_args!("constant that could initialize `{}`", &self.module[variable.name]));
        }
        if decorations.has(Qualifiers::ZEROED) {
            initializer = Some(self.code.global(Op::ConstantNull, pointee, &[]));
        }
        if let Some(address) = self.input_of_another_name(variable, pointee) {
            return self.variables.define_address(id, address);
        }
        let address = self.global_variable(class, pointee, initializer);
        self.variables.define_address(id, address);
        if let Some(built_in) = native_input(variable) {
            self.interface.built_in_inputs.push((built_in, pointee, address));
        }
        if class == StorageClass::Private || storage.has(StorageTraits::INTERNAL) {
            return self.describe_own_variable(address, variable);
        }

        let target = Target::Whole(address);
        // A block without an instance name is called "". SPIRV-Reflect gives a null pointer for what has no name.
        self.name_as(target, &self.module[variable.name]);
        self.decorate_precision(target, variable.ty, decorations);
        if storage.has(StorageTraits::VARYING) {
            self.decorate_stage_variable(address, variable);
        } else if storage == Storage::SharedBlock {
            self.decorate_shared_block(address);
        } else if storage.has(StorageTraits::PAYLOAD) {
            self.decorate_aliasing(address, variable, [Decoration::AliasedPointer, Decoration::RestrictPointer]);
        } else if storage == Storage::Spirv {
            self.decorate_numbers(target, &[(Decoration::Location, decorations.get(Layout::Location))]);
        } else {
            self.decorate_resource(address, variable, class);
        }
        self.decorate_as_spelled(target, decorations);
        if matches!(form, Form::BufferBlock(_)) || storage == Storage::SharedBlock {
            self.interface.buffer_blocks.push(address);
        }
        let is_unseen = storage.has(StorageTraits::PAYLOAD) || storage == Storage::SharedBlock;
        if is_needed_unused(decorations) && !is_unseen || storage == Storage::Input && self.options.preserve_inputs {
            self.code.keep(address);
        }
    }

    /// An extension may give a built-in a second name, such as `gl_DrawIDARB`, but SPIR-V has each only once.
    fn input_of_another_name(&mut self, variable: &Variable, pointee: Id) -> Option<Id> {
        let built_in = native_input(variable)?;
        let &(_, other_pointee, address) = self.interface.built_in_inputs.iter().find(|each| each.0 == built_in)?;
        if other_pointee != pointee {
            self.refuse(format_args!("second `{built_in:?}` input, of another type"));
            return None;
        }
        Some(address)
    }

    pub(super) fn global_variable(&mut self, class: StorageClass, pointee: Id, initializer: Option<Id>) -> Id {
        let ty = self.pointer_type(class, pointee);
        let operands: &[Operand] = match initializer {
            Some(value) => operands![class, value],
            None => operands![class],
        };
        let address = self.code.define(Section::Globals, Op::Variable, ty, operands);
        self.interface.variables.push(address);
        address
    }

    /// Decorates a variable that is no part of the interface.
    pub(super) fn describe_own_variable(&mut self, address: Id, variable: &Variable) {
        self.name_local(address, variable.name);
        self.decorate_as_spelled(Target::Whole(address), &variable.decorations);
        self.decorate_precision(Target::Whole(address), variable.ty, &variable.decorations);
        self.decorate_aliasing(address, variable, [Decoration::AliasedPointer, Decoration::RestrictPointer]);
    }

    fn decorate_shared_block(&mut self, address: Id) {
        if !self.is_at_least(4) {
            self.refuse(format_args!("`shared` blocks, which need SPIR-V 1.4 (Vulkan 1.2)"));
        }
        self.require(address, Capability::WorkgroupMemoryExplicitLayoutKHR);
        let module = self.module;
        if module.globals.iter().filter(|&&id| module[id].storage == Storage::SharedBlock).count() > 1 {
            self.decorate(Target::Whole(address), operands![Decoration::Aliased]);
        }
    }

    /// Whatever holds a reference must say whether its block is aliased (the first choice) or not.
    pub(super) fn decorate_aliasing(&mut self, id: Id, variable: &Variable, choices: [Decoration; 2]) {
        if self.module.types.without_arrays(variable.ty).is_reference() {
            let is_restricted = variable.decorations.has(Qualifiers::RESTRICT);
            self.decorate(Target::Whole(id), operands![choices[usize::from(is_restricted)]]);
        }
    }

    pub(super) fn class_and_form(&mut self, variable: &Variable) -> (StorageClass, Form) {
        let (types, storage) = (&self.module.types, variable.storage);
        let rules = types.block(variable.ty).map(|block| Rules::of_block(block, storage));
        let laid = || rules.expect("valid IR has only blocks in this storage class");
        if variable.decorations.built_in.map(built_ins::meaning) == Some(Meaning::Hint) {
            return (StorageClass::Private, Form::Plain);
        }
        match storage {
            Storage::Input => (StorageClass::Input, Form::Interface(storage)),
            Storage::Output => (StorageClass::Output, Form::Interface(storage)),
            Storage::Uniform if rules.is_none() => self.class_and_form_of_loose_uniform(variable),
            Storage::Uniform => (StorageClass::Uniform, Form::Laid(laid())),
            Storage::Buffer if self.is_at_least(3) => (StorageClass::StorageBuffer, Form::Laid(laid())),
            Storage::Buffer
                if self.module.modes.has(Mode::StorageBufferClass)
                    || variable.decorations.has(Qualifiers::DESCRIPTOR_HEAP) =>
            {
                self.require_extension("SPV_KHR_storage_buffer_storage_class", 3);
                (StorageClass::StorageBuffer, Form::Laid(laid()))
            }
            Storage::Buffer => (StorageClass::Uniform, Form::BufferBlock(laid())),
            Storage::PushConstant => (StorageClass::PushConstant, Form::Laid(laid())),
            Storage::Shared => (StorageClass::Workgroup, Form::Plain),
            Storage::Private => (StorageClass::Private, Form::Plain),
            Storage::SharedBlock => (StorageClass::Workgroup, Form::Laid(laid())),
            Storage::ShaderRecord => (StorageClass::ShaderRecordBufferKHR, Form::Laid(laid())),
            Storage::TaskPayload => (StorageClass::TaskPayloadWorkgroupEXT, Form::Plain),
            Storage::HitObjectAttribute => (StorageClass::HitObjectAttributeEXT, Form::Plain),
            Storage::RayPayload => (StorageClass::RayPayloadKHR, Form::Plain),
            Storage::IncomingRayPayload => (StorageClass::IncomingRayPayloadKHR, Form::Plain),
            Storage::HitAttribute => (StorageClass::HitAttributeKHR, Form::Plain),
            Storage::CallableData => (StorageClass::CallableDataKHR, Form::Plain),
            Storage::IncomingCallableData => (StorageClass::IncomingCallableDataKHR, Form::Plain),
            Storage::Spirv => (self.spelled_class(variable), Form::Plain),
            Storage::Local
            | Storage::InParameter
            | Storage::OutParameter
            | Storage::InOutParameter
            | Storage::SpecConstant => {
                unreachable!("it is no global variable")
            }
        }
    }

    fn class_and_form_of_loose_uniform(&mut self, variable: &Variable) -> (StorageClass, Form) {
        let leaf = self.module.types.without_arrays(variable.ty);
        let is_counter = leaf == Type::ATOMIC_COUNTER;
        if self.options.vulkan && (is_counter || !leaf.is_opaque()) {
            let (name, ty) = (&self.module[variable.name], self.module.type_name(variable.ty));
            self.refuse(format_args!("uniform of type `{ty}` outside a block, as `{name}` is"));
        }
        let class = if is_counter { StorageClass::AtomicCounter } else { StorageClass::UniformConstant };
        (class, variable.decorations.format.map_or(Form::Plain, Form::Format))
    }

    fn decorate_resource(&mut self, address: Id, variable: &Variable, class: StorageClass) {
        let (target, decorations) = (Target::Whole(address), &variable.decorations);
        let leaf = self.module.types.without_arrays(variable.ty);
        if !variable.storage.has(StorageTraits::BOUND) {
            return;
        }
        let default = self.options.vulkan.then_some(0);
        let is_counter = class == StorageClass::AtomicCounter;
        let numbers = [
            (Decoration::Location, decorations.get(Layout::Location).filter(|_| !self.options.vulkan && !is_counter)),
            (Decoration::DescriptorSet, decorations.get(Layout::Set).or(default)),
            (Decoration::Binding, decorations.get(Layout::Binding).or(default)),
            (Decoration::InputAttachmentIndex, decorations.get(Layout::InputAttachmentIndex)),
            (Decoration::Offset, is_counter.then(|| decorations.get(Layout::Offset).unwrap_or(0))),
        ];
        self.decorate_numbers(target, &numbers);
        if leaf.as_image().is_some_and(|image| image.class == ImageClass::Storage) {
            self.decorate_memory(target, decorations.qualifiers);
        }
        if is_counter {
            self.require(address, Capability::AtomicStorage);
        }
        match self.module.types.array(variable.ty) {
            Some((element, _)) if self.options.vulkan && element.is_array() => {
                self.refuse(format_args!("array of arrays of resources, as `{}` is", &self.module[variable.name]));
            }
            Some((_, Length::Unsized)) => self.require(address, Capability::RuntimeDescriptorArray),
            _ => {}
        }
    }

    fn decorate_stage_variable(&mut self, address: Id, variable: &Variable) {
        let Variable { ty, storage, ref decorations, .. } = *variable;
        if decorations.has(Qualifiers::FRAMEBUFFER_FETCH) {
            self.refuse(format_args!("`inout` fragment output"));
        }
        self.require_built_in(address, decorations.built_in, storage);
        let members = self.module.types.block(ty).map_or(&[][..], |block| &block.members);
        let is_placed = |each: &Decorations| each.built_in.is_some() || each.get(Layout::Location).is_some();
        if !is_placed(decorations)
            && !self.module.is_spirv_built_in(decorations)
            && !members.first().is_some_and(|member| is_placed(&member.decorations))
        {
            self.refuse(format_args!("input or output without a location, as `{}` is", &self.module[variable.name]));
        }
        if members.is_empty() {
            self.decorate_interface(Target::Whole(address), ty, decorations, storage);
        } else {
            // A location is on the variable or on every member, never on both.
            let is_on_members = members.iter().all(|member| member.decorations.get(Layout::Location).is_some());
            let location = decorations.get(Layout::Location).filter(|_| !is_on_members);
            self.decorate_numbers(Target::Whole(address), &[(Decoration::Location, location)]);
            if members.iter().all(|member| member.decorations.has(Qualifiers::PATCH)) {
                self.decorate(Target::Whole(address), operands![Decoration::Patch]);
            }
            self.decorate_rate_of_block(address, variable);
        }
        if storage == Storage::Output {
            let all = || std::iter::once(decorations).chain(members.iter().map(|member| &member.decorations));
            self.decorate_capture(address, |qualifier| all().find_map(|each| each.get(qualifier)));
        }
    }

    fn decorate_rate_of_block(&mut self, address: Id, variable: &Variable) {
        let rate = variable.decorations.qualifiers & (Qualifiers::PER_PRIMITIVE | Qualifiers::PER_VERTEX);
        let block = self.module.types.without_arrays(variable.ty);
        let members = self.module.types.members(block);
        if members.iter().all(|member| member.decorations.built_in.is_none()) {
            self.decorate_qualifiers(Target::Whole(address), rate);
        }
        if rate.contains(Qualifiers::PER_PRIMITIVE) {
            let ty = self.type_in(block, Form::Interface(variable.storage));
            (0..members.len() as u32)
                .for_each(|at| self.decorate_qualifiers(Target::Member(ty, at), Qualifiers::PER_PRIMITIVE));
        }
    }

    /// Says in which stream an output is, and which buffer captures it.
    pub(super) fn decorate_capture(&mut self, address: Id, layout: impl Fn(Layout) -> Option<u32>) {
        let target = Target::Whole(address);
        if let Some(stream @ 1..) = layout(Layout::Stream) {
            self.decorate(target, operands![Decoration::Stream, stream]);
            self.require(address, Capability::GeometryStreams);
        }
        if layout(Layout::XfbOffset).is_some() {
            let buffer = layout(Layout::XfbBuffer).unwrap_or(0);
            self.decorate(target, operands![Decoration::XfbBuffer, buffer]);
            let stride = glsl_ir::feedback::stride(self.module, &self.layouts, buffer);
            self.decorate(target, operands![Decoration::XfbStride, stride]);
            self.interface.has_transform_feedback = true;
        }
    }

    /// Decorates an input or output that is no block, or a member of one that is.
    pub(super) fn decorate_interface(&mut self, target: Target, ty: Type, decorations: &Decorations, storage: Storage) {
        let stage = self.module.stage;
        let mut qualifiers = decorations.qualifiers;
        let [mut location, component, mut index, offset] =
            [Layout::Location, Layout::Component, Layout::Index, Layout::XfbOffset].map(|each| decorations.get(each));
        match decorations.built_in.map(built_ins::meaning) {
            Some(Meaning::Native(built_in)) => {
                self.decorate(target, operands![Decoration::BuiltIn, built_in]);
                location = None;
                qualifiers.set(Qualifiers::PATCH, decorations.is_built_in_with(BuiltInTraits::PER_PATCH));
                let is_integer = self.module.types.without_arrays(ty).is_integer();
                qualifiers.set(Qualifiers::FLAT, stage.has(StageTraits::FRAGMENTS) && is_integer);
                if self.is_volatile_built_in(decorations) && !self.has_memory_model {
                    self.decorate(target, operands![Decoration::Volatile]);
                }
            }
            Some(Meaning::Color(source)) => (location, index) = (Some(0), (source > 0).then_some(source)),
            Some(Meaning::Hint | Meaning::Missing) | None => {}
        }
        let numbers = [
            (Decoration::Location, location),
            (Decoration::Component, component),
            (Decoration::Index, index),
            (Decoration::Offset, offset.filter(|_| storage == Storage::Output)),
        ];
        self.decorate_numbers(target, &numbers);
        let outer_end = if storage == Storage::Input { StageTraits::ATTRIBUTES } else { StageTraits::FRAGMENTS };
        if !stage.has(outer_end) {
            self.decorate_qualifiers(target, qualifiers & Qualifiers::SAMPLING);
        }
        self.decorate_qualifiers(target, qualifiers & Qualifiers::PATCH);
        self.decorate_qualifiers(target, qualifiers - Qualifiers::PATCH - Qualifiers::SAMPLING - Qualifiers::MEMORY);
    }

    pub(super) fn decorate_memory(&mut self, target: Target, mut qualifiers: Qualifiers) {
        if self.has_memory_model {
            qualifiers -= Qualifiers::COHERENT | Qualifiers::VOLATILE;
        } else if qualifiers.intersects(Qualifiers::VOLATILE | Qualifiers::ANY_COHERENT) {
            qualifiers |= Qualifiers::COHERENT;
        }
        self.decorate_qualifiers(target, qualifiers & Qualifiers::MEMORY);
    }

    #[inline]
    pub(super) fn decorate_precision(&mut self, target: Target, ty: Type, decorations: &Decorations) {
        if self.precision(ty, decorations.flags) == Marks::RELAXED {
            self.decorate(target, operands![Decoration::RelaxedPrecision]);
        }
    }

    #[inline]
    fn decorate_qualifiers(&mut self, target: Target, qualifiers: Qualifiers) {
        if !qualifiers.is_empty() {
            self.decorate_each_qualifier(target, qualifiers);
        }
    }

    #[inline(never)]
    fn decorate_each_qualifier(&mut self, target: Target, qualifiers: Qualifiers) {
        for (decoration, capability) in qualifiers.words().filter_map(decoration_of) {
            self.decorate(target, operands![decoration]);
            if let Some(capability) = capability {
                self.require(target.id(), capability);
            }
        }
        if qualifiers.contains(Qualifiers::PER_PRIMITIVE) && !self.is_at_least(4) {
            self.refuse(format_args!("`perprimitiveEXT`, which needs SPIR-V 1.4 (Vulkan 1.2)"));
        }
        if qualifiers.contains(Qualifiers::EXPLICIT) {
            self.need(target.id(), Need::Extension(EXPLICIT_VERTICES, NEVER));
        }
    }

    #[inline]
    fn decorate_numbers(&mut self, target: Target, numbers: &[(Decoration, Option<u32>)]) {
        for &(decoration, number) in numbers {
            if let Some(number) = number {
                self.decorate(target, operands![decoration, number]);
            }
        }
    }

    #[inline(never)]
    pub(super) fn decorate(&mut self, target: Target, decoration: &[Operand]) {
        let op = target.opcode(Op::Decorate, Op::MemberDecorate);
        self.code.attach(Section::Decorations, op, target.parts(), |all| match *decoration {
            [kind, argument] => all.extend([kind, argument]),
            _ => all.extend_from_slice(decoration),
        });
    }
}
