//! The instructions for the IR's intrinsics.

use glsl_ir::edit::{Passing, access_qualifiers};
use glsl_ir::library::Takes;
use glsl_ir::{Effects, ExprId, ExprKind, Intrinsic, Qualifiers, Scalar, StageTraits, Type, VarId};
use smallvec::SmallVec;
use spirv::{
    Capability, GlslStd450Op as Std, ImageFormat, ImageOperands, MemorySemantics as Memory, NonsemanticDebugprintfOp,
    Op, Scope, StorageClass,
};

use super::Writer;
use super::code::{Id, Marks};
use super::memory::Access;
use super::operand::{Operand, Operands};
use super::selection::{ALL_MEMORY, ByKind, Need, Piece, Selection, for_scalar, select};

/// The position of the format among the operands of `OpTypeImage`.
const FORMAT: usize = 6;

/// What an atomic instruction needs beyond what its type does.
fn atomic_capability(op: Op, scalar: Scalar, class: StorageClass) -> Option<Capability> {
    use Capability::*;
    let by_width = |capabilities: [Capability; 3]| Some(capabilities[scalar.width() as usize / 32]);
    match op {
        Op::AtomicFAddEXT => by_width([AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT]),
        Op::AtomicFMinEXT | Op::AtomicFMaxEXT => {
            by_width([AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT])
        }
        Op::AtomicLoad | Op::AtomicIIncrement | Op::AtomicIDecrement => None,
        _ if class == StorageClass::AtomicCounter => Some(AtomicStorageOps),
        _ => (scalar.is_integer() && scalar.width() == 64).then_some(Int64Atomics),
    }
}

impl Writer<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], result: Option<VarId>) {
        let out = (0..arguments.len()).find(|&at| intrinsic.takes(at) == Takes::Out);
        let result = result.or(out.and_then(|at| self.module.root_variable(arguments[at])));
        let variable = result.map(|result| &self.module[result]);
        if variable.is_none() && !intrinsic.effects().contains(Effects::OBSERVABLE) {
            return;
        }
        let ty = variable.map_or(Type::VOID, |variable| variable.ty);
        let marks = variable.map_or(Marks::empty(), |variable| self.precision(ty, variable.decorations.flags));
        let types: SmallVec<[Type; 6]> = arguments.iter().map(|&argument| self.module.ty(argument)).collect();
        let value = match select(intrinsic, &types) {
            Selection::Instruction(op, template, needs) => {
                let operands = self.fill_template(&template, intrinsic, arguments);
                let id = self.instruction(op, &operands, intrinsic, &types, marks);
                for &need in needs {
                    match need {
                        Need::Capable(capability) => self.require(id, capability),
                        Need::Extension(name, core_version) => self.require_extension(name, core_version),
                    }
                }
                id
            }
            Selection::Interpolate(op) => self.interpolate(op, arguments, ty, marks),
            Selection::Atomic(ops) => self.memory_atomic(ops, arguments),
            Selection::ImageAtomic(ops) => self.image_atomic(ops, arguments),
            Selection::MemoryBarrier(scope, memory) => return self.memory_barrier(scope, memory),
            Selection::ControlBarrier(scope) => return self.control_barrier(scope),
            Selection::Subgroup(ops, how, capability) => {
                let scalar = arguments.first().map_or(Scalar::Bool, |&first| self.module.ty(first).scalar());
                let mut operands = self.fill_template(&[Piece::ArgumentsFrom(0)], intrinsic, arguments);
                operands.insert_many(0, how.map(Operand::from));
                self.subgroup(for_scalar(ops, scalar), ty, marks, operands, capability)
            }

            Selection::ArrayLength => self.array_length(arguments[0]),
            Selection::ImageLoad => self.image_access(arguments, Some((ty, marks))),
            Selection::ImageStore => self.image_access(arguments, None),
            Selection::NarrowBallot => {
                let operands = self.values(arguments);
                let ballot = self.compute(Op::SubgroupBallotKHR, Type::vector(Scalar::U32, 4), marks, &operands);
                self.require(ballot, Capability::SubgroupBallotKHR);
                self.narrow_ballot(ballot)
            }
            Selection::Print => return self.print(arguments),
        };
        if let Some(result) = result {
            self.assign_variable(result, value);
        }
    }

    fn fill_template(&mut self, template: &[Piece], intrinsic: Intrinsic, arguments: &[ExprId]) -> Operands {
        let mut operands = Operands::new();
        for &piece in template {
            match piece {
                Piece::ArgumentsFrom(first) => {
                    operands.extend((first..arguments.len()).filter_map(|at| self.argument(intrinsic, arguments, at)));
                }
                Piece::Argument(at) => operands.extend(self.argument(intrinsic, arguments, at)),
                Piece::Constant(number) => operands.push(self.uint(number).into()),
                Piece::Group(scope) => operands.push(self.scope(scope).into()),
                Piece::Literal(word) => operands.push(word),
            }
        }
        operands
    }

    fn argument(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], position: usize) -> Option<Operand> {
        let argument = arguments[position];
        match Passing::to_intrinsic(intrinsic, position, self.module.ty(argument)) {
            Passing::Value if matches!(intrinsic.takes(position), Takes::Constant(..)) => {
                Some(self.constant_operand(argument).into())
            }
            Passing::Value => Some(self.value(argument).into()),
            Passing::ReadPlace | Passing::UpdatedPlace => Some(self.address(argument).0.into()),
            Passing::Out => None,
        }
    }

    /// Adds the instruction of an intrinsic whose arguments have these `types`.
    fn instruction(&mut self, op: Op, operands: &[Operand], intrinsic: Intrinsic, types: &[Type], marks: Marks) -> Id {
        let overload = intrinsic.overload(types).expect("valid IR calls an overload");
        let out = overload.parameters.iter().find(|parameter| parameter.takes == Takes::Out);
        let ty = out.map_or(overload.result, |out| out.ty);
        if intrinsic.effects().contains(Effects::ENDS_INVOCATION) {
            let block = self.code.block;
            self.end_block(op, operands);
            block
        } else if intrinsic.effects().contains(Effects::OBSERVABLE) {
            let ty = if ty == Type::VOID { Id::NONE } else { self.ty(ty) };
            self.code.effect(op, ty, operands)
        } else {
            self.compute(op, ty, marks, operands)
        }
    }

    fn values(&mut self, arguments: &[ExprId]) -> Operands {
        arguments.iter().map(|&argument| self.value(argument).into()).collect()
    }

    fn requiring(&mut self, id: Id, capability: Capability) -> Id {
        self.require(id, capability);
        id
    }

    /// The address of a place in memory, and its class.
    fn address(&mut self, place: ExprId) -> (Id, StorageClass) {
        match self.access(place, false) {
            Access::Memory(pointer) => (self.chain(&pointer), pointer.class),
            Access::Value(_) => unreachable!("what an intrinsic takes as a place is in memory"),
        }
    }

    fn interpolate(&mut self, op: Std, arguments: &[ExprId], ty: Type, marks: Marks) -> Id {
        let mut operands = self.values(&arguments[1..]);
        operands.insert(0, self.address(arguments[0]).0.into());
        let value = self.compute(Op::ExtInst, ty, marks, &self.standard(op, &operands));
        self.requiring(value, Capability::InterpolationFunction)
    }

    fn memory_atomic(&mut self, ops: ByKind, arguments: &[ExprId]) -> Id {
        let (address, class) = self.address(arguments[0]);
        let ty = if class == StorageClass::AtomicCounter { Type::UINT } else { self.module.ty(arguments[0]) };
        let before = self.atomic(ops, ty, address, class, &arguments[1..]);
        if ops[0] != Op::AtomicIDecrement {
            return before;
        }
        let one = self.uint(1);
        self.compute(Op::ISub, ty, Marks::empty(), operands![before, one])
    }

    fn image_atomic(&mut self, ops: ByKind, arguments: &[ExprId]) -> Id {
        let image = self.module.ty(arguments[0]).as_image().expect("the first argument is the image");
        let format = self.module.root_variable(arguments[0]).and_then(|root| self.module[root].decorations.format);
        if self.options.vulkan && !format.is_some_and(glsl_ir::ImageFormat::is_one_word) {
            self.refuse(format_args!("atomic operation on an image whose format is not `r32i`, `r32ui` or `r32f`"));
        }
        let (address, coordinate) = (self.address(arguments[0]).0, self.value(arguments[1]));
        let sample = if image.multisampled { self.value(arguments[2]) } else { self.uint(0) };
        let texel = self.ty(image.scalar.into());
        let (ty, marks) = (self.pointer_type(StorageClass::Image, texel), self.code[address].marks);
        let pointer = self.code.value(Op::ImageTexelPointer, ty, marks, operands![address, coordinate, sample]);
        let values = &arguments[2 + usize::from(image.multisampled)..];
        self.atomic(ops, image.scalar.into(), pointer, StorageClass::Image, values)
    }

    /// GLSL's atomics are relaxed, and atomic for the whole device.
    fn atomic(&mut self, ops: ByKind, ty: Type, address: Id, class: StorageClass, values: &[ExprId]) -> Id {
        let (op, relaxed) = (for_scalar(ops, ty.scalar()), self.uint(Memory::RELAXED.bits()));
        let mut operands = Operands::from_slice(operands![address, self.uint(Scope::Device as u32), relaxed]);
        if op == Op::AtomicCompareExchange {
            operands.push(relaxed.into());
        }
        // SPIR-V takes the new value before the one to compare with.
        operands.extend(self.values(values).into_iter().rev());
        let result = self.ty(ty);
        let before = self.code.effect(op, result, &operands);
        if let Some(capability) = atomic_capability(op, ty.scalar(), class) {
            self.require(before, capability);
        }
        before
    }

    fn semantics(&mut self, mut memory: Memory) -> Id {
        if self.options.vulkan && memory.contains(Memory::ATOMIC_COUNTER_MEMORY) {
            memory = (memory - Memory::ATOMIC_COUNTER_MEMORY) | Memory::UNIFORM_MEMORY;
        }
        let id = self.uint((memory | Memory::ACQUIRE_RELEASE).bits());
        if memory.contains(Memory::ATOMIC_COUNTER_MEMORY) { self.requiring(id, Capability::AtomicStorage) } else { id }
    }

    fn memory_barrier(&mut self, scope: Scope, memory: Memory) {
        let operands = operands![self.scope(scope), self.semantics(memory)];
        self.code.effect(Op::MemoryBarrier, Id::NONE, operands);
    }

    fn control_barrier(&mut self, scope: Scope) {
        let (memory_scope, semantics) = match scope {
            Scope::Subgroup => (scope, self.semantics(ALL_MEMORY)),
            // In a control shader the barrier itself orders the outputs.
            _ if !self.module.stage.has(StageTraits::WORKGROUPS) => {
                (Scope::Invocation, self.uint(Memory::RELAXED.bits()))
            }
            _ => (scope, self.semantics(Memory::WORKGROUP_MEMORY)),
        };
        let operands = operands![self.scope(scope), self.scope(memory_scope), semantics];
        self.code.effect(Op::ControlBarrier, Id::NONE, operands);
    }

    fn scope(&mut self, scope: Scope) -> Id {
        let id = self.uint(scope as u32);
        if scope != Scope::Subgroup {
            return id;
        }
        if !self.is_at_least(3) {
            self.refuse(format_args!("subgroup operations, which need SPIR-V 1.3 (Vulkan 1.1)"));
        }
        self.requiring(id, Capability::GroupNonUniform)
    }

    fn subgroup(&mut self, op: Op, ty: Type, marks: Marks, mut operands: Operands, capability: Capability) -> Id {
        let is_broadcast = matches!(op, Op::GroupNonUniformBroadcast | Op::GroupNonUniformQuadBroadcast);
        if is_broadcast && let Some(invocation) = self.code.as_constant(operands[1].id()) {
            operands[1] = invocation.into();
        } else if is_broadcast && !self.is_at_least(5) {
            self.refuse(format_args!("broadcast from an invocation that is not constant, as SPIR-V 1.5 has"));
        }
        operands.insert(0, self.scope(Scope::Subgroup).into());
        let value = self.compute(op, ty, marks, &operands);
        self.requiring(value, capability)
    }

    /// The low half of a `uvec4`, as a `uint64_t`.
    pub(super) fn narrow_ballot(&mut self, ballot: Id) -> Id {
        let low = self.gather(Type::vector(Scalar::U32, 2), self.lanes_of_value(ballot, 2));
        self.compute(Op::Bitcast, Scalar::U64.into(), Marks::empty(), operands![low])
    }

    fn array_length(&mut self, array: ExprId) -> Id {
        let ExprKind::Member(block, member) = self.module[array].kind else {
            self.refuse(format_args!("length of an array of resources"));
            return self.undefined(Type::INT);
        };
        let block = self.address(block).0;
        let length = self.compute(Op::ArrayLength, Type::UINT, Marks::empty(), operands![block, member]);
        self.convert(length, Type::UINT, Type::INT, Marks::empty())
    }

    /// Loads a texel of this type and precision, or without them stores one.
    fn image_access(&mut self, arguments: &[ExprId], loaded: Option<(Type, Marks)>) -> Id {
        let mut operands = self.values(arguments);
        if self.module.ty(arguments[0]).as_image().is_some_and(|image| image.multisampled) {
            let sample = operands.remove(2);
            operands.extend_from_slice(operands![ImageOperands::SAMPLE, sample]);
        }
        let (id, capability) = match loaded {
            Some((ty, marks)) => {
                (self.compute(Op::ImageRead, ty, marks, &operands), Capability::StorageImageReadWithoutFormat)
            }
            None => (self.code.effect(Op::ImageWrite, Id::NONE, &operands), Capability::StorageImageWriteWithoutFormat),
        };
        if access_qualifiers(self.module, arguments[0]).contains(Qualifiers::VOLATILE) {
            self.code.keep(id);
        }
        let format = self.code.operands(self.code[operands[0].id()].ty).get(FORMAT);
        if format == Some(&ImageFormat::Unknown.into()) { self.requiring(id, capability) } else { id }
    }

    fn print(&mut self, arguments: &[ExprId]) {
        self.require_extension("SPV_KHR_non_semantic_info", 6);
        let format = self.constant_index(arguments[0]).and_then(|index| self.module.strings.get(index as usize));
        let (set, format) =
            (self.code.import("NonSemantic.DebugPrintf"), self.code.string(format.map_or("", String::as_str)));
        let mut operands = Operands::from_slice(operands![set, NonsemanticDebugprintfOp::DebugPrintf as u32, format]);
        operands.extend(self.values(&arguments[1..]));
        let void = self.ty(Type::VOID);
        self.code.effect(Op::ExtInst, void, &operands);
    }
}
