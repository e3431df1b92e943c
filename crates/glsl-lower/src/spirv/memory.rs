//! Pointers, loads and stores, and the conversion between a value and its form in a block.

use glsl_ir::edit::{UNSTABLE, access_qualifiers};
use glsl_ir::layout::Rules;
use glsl_ir::{
    BuiltIn, Decorations, Dimension, ExprId, ExprKind, Flags, ImageClass, Length, Qualifiers, Scalar, Special,
    StageTraits, Storage, StorageTraits, Type, TypeKind, Types, VarId, WriteMask,
};
use spirv::{Capability, Decoration, MemoryAccess, Op, StorageClass};

use super::Writer;
use super::code::{Id, Marks};
use super::globals::Target;
use super::lanes::Lanes;
use super::listing::MAX_OPERANDS;
use super::operand::{Operand, Operands};

/// The alignment of a reference's block if it declares none.
const DEFAULT_REFERENCE_ALIGN: u32 = 16;

/// A place in memory, whose access chain is not made yet.
#[derive(Clone, Copy)]
pub(super) struct Pointer {
    base: Id,
    /// Where the base and the indices start and end in [`Writer::paths`]. It is empty while there is no index.
    path: (u32, u32),
    pub class: StorageClass,
    storage: Storage,
    /// What is there, to the IR and to SPIR-V.
    ty: Type,
    pub pointee: Id,
    is_read_only: bool,
    /// Whether it can be loaded from where the source would not.
    is_safe: bool,
    /// Whether each access must happen, even if nothing uses what it loads.
    is_volatile: bool,
    /// The memory qualifiers on the way to it.
    pub qualifiers: Qualifiers,

    /// If a dynamic index picks its resource: what that takes when the index is uniform, and when it is not.
    indexing: Option<[Capability; 2]>,
    is_non_uniform: bool,
    /// Behind a reference: the layout, and a number whose lowest set bit divides the address.
    physical: Option<(Rules, u32)>,
}

impl Pointer {
    /// Takes on the qualifiers of a variable or member on the way to it.
    fn qualify(&mut self, decorations: &Decorations) {
        self.is_volatile |= decorations.has(Qualifiers::VOLATILE) && self.storage.has(StorageTraits::SHARED);
        self.qualifiers |= decorations.qualifiers & Qualifiers::MEMORY;
    }

    /// Whether to read a part of it by loading all of it, so that its parts share the load: it is a vector or a matrix
    /// that never changes. Not if its scalars are narrow, since a device may be able to load those and no more.
    pub fn is_loaded_whole(&self) -> bool {
        self.is_read_only && self.ty.is_numeric() && self.ty.scalar().width() >= 32
    }
}

fn holds_array(types: &Types, ty: Type) -> bool {
    // The bound keeps the search short. What is past it cannot be converted at all.
    let is_searched = || types.components(ty) as usize <= MAX_OPERANDS;
    ty.is_array() || is_searched() && types.members(ty).iter().any(|member| holds_array(types, member.ty))
}

/// What an expression of variables, elements and members names.
pub(super) enum Access {
    Value(Id),
    Memory(Pointer),
}

impl Writer<'_> {
    /// The address of a variable, if it is in memory.
    #[inline]
    pub(super) fn address_of(&mut self, variable: VarId) -> Option<Id> {
        Some(match self.variables.address(variable)? {
            Id::NONE => self.allocate(variable),
            address => address,
        })
    }

    #[cold]
    fn allocate(&mut self, variable: VarId) -> Id {
        if !self.module[variable].storage.is_local() {
            self.refuse(format_args!("`{}`", &self.module[self.module[variable].name]));
        }
        let address = self.variable_like(variable);
        self.variables.define_address(variable, address);
        address
    }

    fn pointer(&self, base: Id, ty: Type, storage: Storage) -> Pointer {
        Self::pointer_to(base, self.code.pointer_parts(self.code[base].ty), ty, storage)
    }

    fn pointer_to(base: Id, (class, pointee): (StorageClass, Id), ty: Type, storage: Storage) -> Pointer {
        Pointer {
            base,
            path: (0, 0),
            class,
            storage,
            ty,
            pointee,
            is_read_only: storage.is_read_only(),
            is_safe: true,
            is_volatile: false,
            qualifiers: Qualifiers::empty(),

            indexing: None,
            is_non_uniform: false,
            physical: None,
        }
    }

    #[inline(never)]
    pub(super) fn read(&mut self, expr: ExprId) -> Id {
        match self.access(expr, true) {
            Access::Value(value) => value,
            Access::Memory(pointer) => self.load(&pointer, self.precision_of(expr)),
        }
    }

    /// An image or a sampler, whose index is non-uniform if `user` is said to be.
    pub(super) fn descriptor(&mut self, expr: ExprId, user: ExprId) -> Id {
        match self.access(expr, true) {
            Access::Value(value) => value,
            Access::Memory(mut pointer) => {
                let is_said = self.module[user].flags.contains(Flags::NONUNIFORM);
                pointer.is_non_uniform |= is_said && pointer.indexing.is_some();
                self.load(&pointer, self.precision_of(expr))
            }
        }
    }

    /// What `expr` names. If it is only `to_read`, more may be [loaded](Pointer::is_loaded_whole) than it names;
    /// [`narrow_loads`](Self::narrow_loads) undoes that where nothing else uses the load.
    pub(super) fn access(&mut self, expr: ExprId, to_read: bool) -> Access {
        let (base, index) = match self.module[expr].kind {
            ExprKind::Variable(variable) => return self.access_variable(variable),
            ExprKind::Deref(reference) => return Access::Memory(self.dereference(reference)),
            ExprKind::Element(base, index)
                if let ExprKind::Variable(id) = self.module[base].kind
                    && self.module[id].decorations.has(Qualifiers::DESCRIPTOR_HEAP) =>
            {
                return self.access_heap(id, index, expr);
            }
            ExprKind::Member(base, index) => (base, Ok(index)),
            ExprKind::Element(base, index) => (base, self.constant_index(index).ok_or(index)),
            _ => return Access::Value(self.value(expr)),
        };
        let whole = self.access(base, to_read);
        match index {
            Ok(index) => self.access_part(whole, base, index, to_read),
            Err(index) => self.access_element(whole, base, index, expr),
        }
    }

    #[inline(never)]
    fn access_variable(&mut self, id: VarId) -> Access {
        let Some(address) = self.address_of(id) else { return Access::Value(self.local_value(id)) };
        let variable = &self.module[id];
        let mut pointer = self.pointer(address, variable.ty, variable.storage);
        pointer.qualify(&variable.decorations);
        // A descriptor need not be valid unless it is used.
        pointer.is_safe = !variable.storage.has(StorageTraits::BOUND)
            || !self.module.types.has_opaque(variable.ty) && !self.module.is_bound_block(id);
        match variable.decorations.built_in {
            None => Access::Memory(pointer),
            Some(built_in) => self.access_built_in(id, built_in, pointer),
        }
    }

    #[inline(never)]
    fn access_built_in(&mut self, id: VarId, built_in: BuiltIn, mut pointer: Pointer) -> Access {
        let (variable, address) = (&self.module[id], pointer.base);
        if address == self.interface.gathered_outputs {
            let position = self.position_in(pointer.pointee, built_in);
            let index = self.index(position);
            self.extend_path(&mut pointer, index);
            pointer.pointee = self.part_type(pointer.pointee, position);
            self.require_built_in(address, Some(built_in), variable.storage);
        }
        pointer.is_read_only &= self.module.never_changes(id);
        if self.has_memory_model && self.is_volatile_built_in(&variable.decorations) {
            pointer.qualifiers |= Qualifiers::VOLATILE;
        }
        if built_in.is_narrow_mask(variable.ty) {
            pointer.ty = Type::vector(Scalar::U32, 4);
            let ballot = self.load(&pointer, Marks::empty());
            return Access::Value(self.narrow_ballot(ballot));
        }
        Access::Memory(pointer)
    }

    #[cold]
    fn access_heap(&mut self, id: VarId, index: ExprId, element: ExprId) -> Access {
        let (variable, (address, parts)) = (&self.module[id], self.heap_element(id, index));
        let mut pointer = Self::pointer_to(address, parts, self.module.ty(element), variable.storage);
        pointer.qualify(&variable.decorations);
        pointer.is_safe = false;
        Access::Memory(pointer)
    }

    #[inline(never)]
    fn dereference(&mut self, reference: ExprId) -> Pointer {
        let qualifiers = access_qualifiers(self.module, reference);
        let (ty, address) = (self.module.ty(reference), self.value(reference));
        let mut pointer = self.pointer(address, ty, Storage::Buffer);
        if let TypeKind::Reference(block) = ty.kind() {
            let align = self.module.types[block].reference_align.unwrap_or(DEFAULT_REFERENCE_ALIGN);
            (pointer.ty, pointer.is_safe) = (Type::structure(block), false);
            pointer.physical = Some((self.reference_rules(block), align));
            // In the GLSL450 memory model only a declaration can be `Coherent`. `Volatile` asks for that and more.
            let members = &self.module.types[block].members;
            pointer.is_volatile = qualifiers.contains(Qualifiers::VOLATILE)
                || !self.has_memory_model
                    && !qualifiers.is_empty()
                    && !members.iter().all(|member| member.decorations.has(UNSTABLE));
            pointer.qualifiers = qualifiers;
        }
        pointer
    }

    #[inline(never)]
    fn access_part(&mut self, whole: Access, base: ExprId, index: u32, to_read: bool) -> Access {
        // An index that is out of range may give anything, but must not be written as it is.
        let count = self.module.types.part_count(self.module.ty(base)).unwrap_or(i32::MAX as u32);
        let index = if index < count { index } else { 0 };
        let value = match whole {
            Access::Memory(pointer) if to_read && pointer.is_loaded_whole() => {
                self.load(&pointer, self.precision_of(base))
            }
            Access::Memory(mut pointer) => {
                self.step(&mut pointer, index);
                return Access::Memory(pointer);
            }
            Access::Value(value) => value,
        };
        Access::Value(self.extract(value, index))
    }

    #[inline(never)]
    fn access_element(&mut self, whole: Access, base: ExprId, index: ExprId, element: ExprId) -> Access {
        let (ty, mut value) = (self.module.ty(base), self.dynamic_index(index));
        // A local that holds a constant gives one here, and it may be out of range.
        if self.code[value].op == Op::Constant {
            let words = self.code.operands(value);
            let index = if words[1..].iter().all(|high| high.word == 0) { words[0].word } else { u32::MAX };
            return self.access_part(whole, base, index, false);
        }
        let mut pointer = match whole {
            Access::Value(vector) if ty.is_vector() => {
                let (ty, marks) = (ty.with_size(1), self.precision_of(element));
                return Access::Value(self.compute(Op::VectorExtractDynamic, ty, marks, operands![vector, value]));
            }
            Access::Value(composite) => self.spill(composite, ty),
            Access::Memory(pointer) => pointer,
        };
        if let Some(capabilities) = self.indexing_capabilities(&pointer) {
            match self.code.as_constant(value) {
                // A specialization constant is a constant index, for which a device needs no feature.
                Some(constant) => value = constant,
                None => {
                    pointer.indexing = Some(capabilities);
                    let flags = self.module[index].flags | self.module[element].flags;
                    pointer.is_non_uniform |= flags.contains(Flags::NONUNIFORM);
                }
            }
        }
        pointer.is_safe = false;
        self.descend(&mut pointer, value, 0, None);
        Access::Memory(pointer)
    }

    /// For an array of resources, what it takes to index it dynamically and to index it non-uniformly.
    fn indexing_capabilities(&self, pointer: &Pointer) -> Option<[Capability; 2]> {
        use Capability::*;
        let leaf = self.module.types.without_arrays(pointer.ty);
        Some(match leaf.kind() {
            TypeKind::Image(image) => match (image.class, image.dimension) {
                (ImageClass::Subpass, _) => {
                    [InputAttachmentArrayDynamicIndexing, InputAttachmentArrayNonUniformIndexing]
                }
                (ImageClass::Storage, Dimension::Buffer) if self.options.vulkan => {
                    [StorageTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayNonUniformIndexing]
                }
                (_, Dimension::Buffer) if self.options.vulkan => {
                    [UniformTexelBufferArrayDynamicIndexing, UniformTexelBufferArrayNonUniformIndexing]
                }
                (ImageClass::Storage, _) => [StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing],
                _ => [SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing],
            },
            TypeKind::Special(Special::Sampler | Special::ShadowSampler) => {
                [SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing]
            }
            TypeKind::Special(Special::AccelerationStructure) => [self.ray_capability(), ShaderNonUniform],
            TypeKind::Special(Special::SpirvHandle) => [Shader, ShaderNonUniform],
            TypeKind::Struct(id) if self.module.types[id].is_block && pointer.storage == Storage::Uniform => {
                [UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing]
            }
            TypeKind::Struct(id) if self.module.types[id].is_block && pointer.storage == Storage::Buffer => {
                [StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing]
            }
            _ => return None,
        })
    }

    /// Puts a value in memory, to be indexed. A constant gets a variable of its own that starts with it.
    #[inline(never)]
    fn spill(&mut self, value: Id, ty: Type) -> Pointer {
        let (pointee, is_constant) = (self.code[value].ty, self.code.is_fixed(value));
        let address = if !is_constant {
            let address = self.function_variable(pointee);
            self.code.effect(Op::Store, Id::NONE, operands![address, value]);
            if matches!(self.module.types.without_arrays(ty).kind(), TypeKind::Reference(_)) {
                self.decorate(Target::Whole(address), operands![Decoration::AliasedPointer]);
            }
            address
        } else if let Some(&table) = self.interface.tables.get(&value) {
            table
        } else {
            let table = self.global_variable(StorageClass::Private, pointee, Some(value));
            self.interface.tables.insert(value, table);
            table
        };
        Pointer { is_read_only: is_constant, ..self.pointer(address, ty, Storage::Private) }
    }

    /// Moves `pointer` to its member, element, column or lane `index`.
    pub(super) fn step(&mut self, pointer: &mut Pointer, index: u32) {
        let (members, mut position) = (self.module.types.members(pointer.ty), index);
        if let Some(built_in) = members.get(index as usize).and_then(|member| member.decorations.built_in) {
            if !self.has_built_in(built_in) {
                self.refuse(format_args!("`{}`", built_in.name()));
                pointer.ty = members[index as usize].ty;
                pointer.pointee = self.ty(pointer.ty);
                return;
            }
            position = self.position_in(pointer.pointee, built_in);
            self.require_built_in(pointer.base, Some(built_in), pointer.storage);
        }
        if let Some(member) = members.get(index as usize) {
            pointer.qualify(&member.decorations);
        }
        let constant = self.index(position);
        self.descend(pointer, constant, position, Some(index));
    }

    /// Adds `operand` to the path. It names the part that is at `position` in SPIR-V and at `index` in the IR.
    fn descend(&mut self, pointer: &mut Pointer, operand: Id, position: u32, index: Option<u32>) {
        let types = &self.module.types;
        let part = types.part(pointer.ty, index.unwrap_or(0)).expect("a valid path names a part");
        if let Some((rules, offsets)) = &mut pointer.physical {
            std::hint::cold_path();
            *offsets |= match pointer.ty.kind() {
                TypeKind::Struct(id) => {
                    let offset = self.layouts.offsets(id, *rules)[position as usize];
                    *rules = rules.of_member(&types[id].members[position as usize]);
                    offset
                }
                TypeKind::Array(_) => self.layouts.array_stride(part, *rules).wrapping_mul(index.unwrap_or(1)),
                _ => part.scalar().width() / 8,
            };
        }
        self.extend_path(pointer, operand);
        (pointer.ty, pointer.pointee) = (part, self.part_type(pointer.pointee, position));
    }

    /// A path grows where it is if it is the last, and is copied to the end if not.
    #[inline]
    fn extend_path(&mut self, pointer: &mut Pointer, index: Id) {
        let ((mut start, end), last) = (pointer.path, self.paths.len() as u32);
        if start == end {
            self.paths.push(pointer.base.into());
            start = last;
        } else if end != last {
            self.paths.extend_from_within(start as usize..end as usize);
            start = last;
        }
        self.paths.push(index.into());
        pointer.path = (start, self.paths.len() as u32);
    }

    /// The place in memory that an intrinsic takes.
    pub(super) fn place(&mut self, place: ExprId) -> Pointer {
        match self.access(place, false) {
            Access::Memory(pointer) => pointer,
            Access::Value(_) => unreachable!("what an intrinsic takes as a place is in memory"),
        }
    }

    /// The element of an array in memory at which a cooperative matrix starts.
    pub(super) fn first_element(&mut self, array: ExprId, index: ExprId) -> Pointer {
        let (mut pointer, index) = (self.place(array), self.value(index));
        pointer.is_safe = false;
        self.descend(&mut pointer, index, 0, None);
        pointer
    }

    /// The one access chain for the whole path.
    #[inline]
    pub(super) fn chain(&mut self, pointer: &Pointer) -> Id {
        let (start, end) = pointer.path;
        if start == end { pointer.base } else { self.indexed_chain(pointer) }
    }

    #[inline(never)]
    fn indexed_chain(&mut self, pointer: &Pointer) -> Id {
        let ty = self.pointer_type(pointer.class, pointer.pointee);
        let marks = if pointer.is_non_uniform { Marks::NON_UNIFORM } else { Marks::empty() };
        let path = &self.paths[pointer.path.0 as usize..pointer.path.1 as usize];
        let chain = self.code.shared_value(Op::AccessChain, ty, marks, path, pointer.is_safe);
        match pointer.indexing {
            Some([_, non_uniform]) if pointer.is_non_uniform => {
                self.require(chain, Capability::ShaderNonUniform);
                self.require(chain, non_uniform);
            }
            Some([dynamic, _]) => self.require(chain, dynamic),
            None => {}
        }
        chain
    }

    /// The `operands` of a load or a store and those of its [access](Self::memory_access), if it needs any.
    #[inline]
    fn with_memory_access(&mut self, operands: &[Operand], pointer: &Pointer, is_store: bool) -> Option<Operands> {
        // Without Vulkan's memory model, the other qualifiers are decorations.
        let may_need = self.has_memory_model || pointer.qualifiers.contains(Qualifiers::NON_TEMPORAL);
        if pointer.physical.is_some() || may_need {
            self.with_any_memory_access(operands, pointer, is_store)
        } else {
            None
        }
    }

    #[inline(never)]
    fn with_any_memory_access(&mut self, operands: &[Operand], pointer: &Pointer, is_store: bool) -> Option<Operands> {
        let mut access = self.memory_access(pointer, is_store);
        if access[0] == MemoryAccess::NONE.into() {
            return None;
        }
        access.insert_from_slice(0, operands);
        Some(access)
    }

    /// The mask that says how memory is accessed, and its operands.
    pub(super) fn memory_access(&mut self, pointer: &Pointer, is_store: bool) -> Operands {
        let (mut mask, mut operands) = (MemoryAccess::NONE, Operands::new());
        if let Some((_, offsets)) = pointer.physical {
            let least = self.layouts.extent(pointer.ty, Rules::new(glsl_ir::Packing::Scalar)).align;
            mask |= MemoryAccess::ALIGNED;
            mask.set(MemoryAccess::VOLATILE, pointer.is_volatile);
            operands.push(least.max(1 << offsets.trailing_zeros().min(31)).into());
        }
        // The qualifiers of an image are those of its texels.
        if !pointer.ty.is_opaque() {
            let is_workgroup = pointer.class == StorageClass::Workgroup;
            let is_shared = is_workgroup || pointer.storage == Storage::Buffer;
            let implied = if is_workgroup { Qualifiers::WORKGROUP_COHERENT } else { Qualifiers::empty() };
            let coherence = self.coherence(pointer.qualifiers | implied);
            mask.set(MemoryAccess::NONTEMPORAL, pointer.qualifiers.contains(Qualifiers::NON_TEMPORAL));
            mask.set(MemoryAccess::NON_PRIVATE_POINTER, coherence.is_non_private && is_shared);
            if coherence.is_volatile {
                mask |= MemoryAccess::VOLATILE;
            }
            if let Some(scope) = coherence.scope.filter(|_| is_shared) {
                mask |=
                    if is_store { MemoryAccess::MAKE_POINTER_AVAILABLE } else { MemoryAccess::MAKE_POINTER_VISIBLE };
                operands.push(self.memory_scope(scope).into());
            }
        }
        operands.insert(0, mask.into());
        operands
    }

    /// Loads what is there, in the form that it has there.
    fn load_unconverted(&mut self, pointer: &Pointer, mut marks: Marks) -> Id {
        marks.set(Marks::NON_UNIFORM, pointer.is_non_uniform);

        let address = operands![self.chain(pointer)];
        let qualified = self.with_memory_access(address, pointer, false);
        let operands = qualified.as_deref().unwrap_or(address);
        if pointer.is_read_only {
            self.code.shared_value(Op::Load, pointer.pointee, marks, operands, pointer.is_safe)
        } else {
            let load = self.code.value(Op::Load, pointer.pointee, marks, operands);
            if pointer.is_volatile {
                self.code.keep(load);
            }
            load
        }
    }

    #[inline]
    pub(super) fn load(&mut self, pointer: &Pointer, marks: Marks) -> Id {
        if pointer.ty.is_opaque() || pointer.pointee == self.ty(pointer.ty) {
            self.load_unconverted(pointer, marks)
        } else {
            self.load_converted(pointer, marks)
        }
    }

    /// Loads what has another form in a block than as a value.
    #[inline(never)]
    fn load_converted(&mut self, pointer: &Pointer, marks: Marks) -> Id {
        if !pointer.ty.is_aggregate() {
            let bits = self.load_unconverted(pointer, Marks::empty());
            let zero = self.number(pointer.ty.with_scalar(Scalar::U32), 0.0);
            let ty = self.ty(pointer.ty);
            return self.code.shared_value(Op::INotEqual, ty, Marks::empty(), operands![bits, zero], false);
        }
        if self.is_copied_whole(pointer.ty) {
            let laid = self.load_unconverted(pointer, Marks::empty());
            return self.compute(Op::CopyLogical, pointer.ty, marks, operands![laid]);
        }
        // Part by part, so that only the parts that are used are loaded.
        let members = self.module.types.members(pointer.ty);
        let mut parts = Operands::new();
        for index in 0..self.convertible_parts(pointer.ty) {
            let mut part = *pointer;
            self.step(&mut part, index);
            let marks =
                members.get(index as usize).map_or(marks, |member| self.precision(member.ty, member.decorations.flags));
            parts.push(self.load(&part, marks).into());
        }
        let ty = self.ty(pointer.ty);
        if self.error.is_some() { self.undefined(pointer.ty) } else { self.composite(ty, &parts) }
    }

    /// Whether one instruction must convert it between two layouts, since the number of its parts is specialized.
    fn is_copied_whole(&self, ty: Type) -> bool {
        let types = &self.module.types;
        let is_specialized = matches!(types.array(ty), Some((_, Length::Specialized(_))));
        is_specialized && self.is_at_least(4) && !types.holds(ty, |leaf| leaf.scalar() == Scalar::Bool)
    }

    /// How many parts there are to convert between two layouts; none if that cannot be done.
    fn convertible_parts(&mut self, ty: Type) -> u32 {
        let types = &self.module.types;
        let count = types.part_count(ty).filter(|_| types.components(ty) as usize <= MAX_OPERANDS);
        count.unwrap_or_else(|| {
            self.refuse(format_args!("way to copy a whole `{}` into or out of a block", self.module.type_name(ty)));
            0
        })
    }

    /// `value` as the SPIR-V type `form`.
    fn convert_form(&mut self, value: Id, ty: Type, form: Id) -> Id {
        if self.code[value].ty == form {
            return value;
        }
        if !ty.is_aggregate() {
            return self.convert(value, ty, ty.with_scalar(Scalar::U32), Marks::empty());
        }
        if self.is_copied_whole(ty) {
            return self.code.value(Op::CopyLogical, form, Marks::empty(), operands![value]);
        }
        let mut parts = Operands::new();
        for index in 0..self.convertible_parts(ty) {
            let ty = self.module.types.part(ty, index).expect("the index is in range");
            let part = self.extract(value, index);
            parts.push(self.convert_form(part, ty, self.part_type(form, index)).into());
        }
        self.composite(form, &parts)
    }

    /// A block of built-ins has other members in SPIR-V. And SPIRV-Cross cannot write HLSL that stores a whole array to
    /// a buffer, so one that must be taken apart anyway is not put together again.
    fn is_stored_in_parts(&self, pointer: &Pointer, value: Id) -> bool {
        let types = &self.module.types;
        let has_built_ins = types.members(pointer.ty).first().is_some_and(|first| first.decorations.built_in.is_some());
        let is_converted = pointer.storage == Storage::Buffer && self.code[value].ty != pointer.pointee;
        has_built_ins || is_converted && holds_array(types, pointer.ty) && !self.is_copied_whole(pointer.ty)
    }

    fn store(&mut self, pointer: &Pointer, value: Id) {
        if self.is_stored_in_parts(pointer, value) {
            for index in 0..self.convertible_parts(pointer.ty) {
                let (mut part, value) = (*pointer, self.extract(value, index));
                self.step(&mut part, index);
                self.store(&part, value);
            }
            return;
        }
        let value = self.convert_form(value, pointer.ty, pointer.pointee);
        let operands = operands![self.chain(pointer), value];
        let qualified = self.with_memory_access(operands, pointer, true);
        self.code.effect(Op::Store, Id::NONE, qualified.as_deref().unwrap_or(operands));
    }

    /// Assigns to the whole of a place in memory.
    pub(super) fn assign_memory(&mut self, target: ExprId, value: ExprId) {
        let Access::Memory(pointer) = self.access(target, false) else { return };
        let source =
            if pointer.ty.is_aggregate() { self.access(value, true) } else { Access::Value(self.value(value)) };
        let value = match source {
            Access::Memory(source) if source.pointee == pointer.pointee => {
                self.load_unconverted(&source, Marks::empty())
            }
            Access::Memory(source) => self.load(&source, self.precision_of(value)),
            Access::Value(value) => value,
        };
        self.store(&pointer, value);
    }

    pub(super) fn store_lanes(&mut self, pointer: Pointer, mask: WriteMask, written: &Lanes) {
        // Another invocation may be writing the other lanes.
        let is_shared = pointer.storage.has(StorageTraits::SHARED)
            || pointer.storage == Storage::Output && self.module.stage.has(StageTraits::SHARED_OUTPUTS);
        if mask.count() > 1 && !is_shared {
            let before = self.load(&pointer, Marks::empty());
            let after = self.overwrite(before, pointer.ty, Flags::empty(), mask, written);
            return self.store(&pointer, after);
        }
        for (index, &lane) in mask.lanes().zip(written.iter()) {
            let mut part = pointer;
            self.step(&mut part, index.into());
            let value = self.splat(part.ty, lane);
            self.store(&part, value);
        }
    }

    /// Where only one part of what a chain loads is used, lets the chain go on to that part. Runs once it is known
    /// what is live.
    pub(super) fn narrow_loads(&mut self) {
        for at in 0..self.parts_of_loads.len() {
            let (code, part) = (&self.code, self.parts_of_loads[at]);
            if code[part].op != Op::CompositeExtract || !code.is_live(part) {
                continue;
            }
            let load = code.operands(part)[0].id();
            let &[chain] = code.operands(load) else { continue };
            let chain = chain.id();
            if code[load].uses != 1 || code[chain].uses != 1 || code[chain].op != Op::AccessChain {
                continue;
            }
            let (mut path, wide) = (Operands::from_slice(code.operands(chain)), code[chain].ty);
            for index in Operands::from_slice(&code.operands(part)[1..]) {
                let index = self.index(index.word);
                self.code.keep(index);
                path.push(index.into());
            }
            let narrow = self.pointer_type(self.code.pointer_parts(wide).0, self.code[part].ty);
            self.code.keep(narrow);
            self.code[wide].uses -= 1;
            self.code.set_operands(chain, &path);
            (self.code[chain].ty, self.code[load].ty) = (narrow, self.code[part].ty);
            (self.code[part].uses, self.code[part].replacement) = (0, load);
        }
    }
}
