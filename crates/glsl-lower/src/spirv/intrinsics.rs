//! The instructions for the IR's intrinsics.

use glsl_ir::edit::{Passing, access_qualifiers};
use glsl_ir::library::Takes;
use glsl_ir::{Effects, ExprId, ExprKind, Intrinsic, Qualifiers, Scalar, Storage, Type, VarId};
use smallvec::SmallVec;
use spirv::{
    Capability, Decoration, GlslStd450Op as Std, ImageFormat, ImageOperands, NonsemanticDebugprintfOp, Op, Scope,
};

use super::Writer;
use super::code::{Id, Marks};
use super::globals::Target;
use super::operand::{Operand, Operands};
use super::selection::{Piece, Selection, for_scalar, select};

/// The position of the format among the operands of `OpTypeImage`.
const FORMAT: usize = 6;

impl Writer<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], result: Option<VarId>) {
        let out = (0..arguments.len()).find(|&at| matches!(intrinsic.takes(at), Takes::Out | Takes::InOut));
        let result = result.or(out.and_then(|at| self.module.root_variable(arguments[at])));
        let variable = result.map(|result| &self.module[result]);
        if variable.is_none() && !intrinsic.effects().contains(Effects::OBSERVABLE) {
            return;
        }
        let ty = variable.map_or(Type::VOID, |variable| variable.ty);
        let marks = variable.map_or(Marks::empty(), |variable| self.precision(ty, variable.decorations.flags));
        let types: SmallVec<[Type; 6]> = arguments.iter().map(|&argument| self.module.ty(argument)).collect();
        let scalar = types.first().map_or(Scalar::Bool, |&first| self.module.types.scalar(first));
        let value = match select(intrinsic, &types, scalar) {
            Selection::Instruction(op, template, needs) => {
                let operands = self.fill_template(&template, intrinsic, arguments);
                let given = Self::given_type(intrinsic, &types, ty);
                let id = self.instruction(op, &operands, intrinsic.effects(), given, marks);
                needs.iter().for_each(|&need| self.need(id, need));
                self.interface.has_interlock |=
                    matches!(intrinsic, Intrinsic::BeginInterlock | Intrinsic::EndInterlock);
                id
            }
            Selection::Matrix(operation) => self.matrix_operation(operation, arguments, ty),
            Selection::Saturate => {
                let operands = self.values(&arguments[1..]);
                let value = self.compute(Op::FConvert, ty, marks, &operands);
                self.decorate(Target::Whole(value), operands![Decoration::SaturatedToLargestFloat8NormalConversionEXT]);
                value
            }
            Selection::Spelled => self.spelled_instruction(intrinsic, arguments),
            Selection::Interpolate(op) => self.interpolate(op, arguments, ty, marks),
            Selection::Atomic(ops) => {
                let (arguments, ordering) = intrinsic.split_ordering(self.module, arguments);
                self.memory_atomic(ops, arguments, ordering)
            }
            Selection::ImageAtomic(ops) => {
                let (arguments, ordering) = intrinsic.split_ordering(self.module, arguments);
                self.image_atomic(ops, arguments, ordering)
            }
            Selection::NamedBarrier(op) => return self.named_barrier(op, arguments),
            Selection::MemoryBarrier(scope, memory) => return self.memory_barrier(scope, memory),
            Selection::ControlBarrier(scope) => return self.control_barrier(scope),
            Selection::Subgroup(ops, how, capability) => {
                let mut operands = self.fill_template(&[Piece::ArgumentsFrom(0)], intrinsic, arguments);
                operands.insert_many(0, how.map(Operand::from));
                self.subgroup(for_scalar(ops, scalar), ty, marks, operands, capability)
            }

            Selection::ArrayLength => self.array_length(arguments[0]),
            Selection::Image(op, has_level) => self.image_access(op, has_level, arguments, ty, marks),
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
                Piece::Switch(at) => {
                    let is_on = self.module.as_constant(arguments[at]).expect("valid IR has a constant here").bits[0];
                    operands.push(self.uint(is_on as u32).into());
                }
                Piece::Set(name) => operands.push(self.code.import(name).into()),
                Piece::TaskPayload => {
                    let module = self.module;
                    let payload = module.globals.iter().find(|&&id| module[id].storage == Storage::TaskPayload);
                    operands.extend(payload.and_then(|&id| self.address_of(id)).map(Operand::from));
                }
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
            Passing::ReadPlace | Passing::UpdatedPlace => Some(self.address(argument).into()),
            Passing::Out => None,
        }
    }

    /// The type of what an intrinsic gives for arguments of these `types`, whether or not a variable of type `taken` takes it.
    fn given_type(intrinsic: Intrinsic, types: &[Type], taken: Type) -> Type {
        if taken != Type::VOID { taken } else { intrinsic.overload(types).expect("valid IR calls an overload").result }
    }

    /// Adds the instruction of an intrinsic that has these `effects` and gives a `ty`.
    pub(super) fn instruction(&mut self, op: Op, operands: &[Operand], effects: Effects, ty: Type, marks: Marks) -> Id {
        if effects.contains(Effects::ENDS_INVOCATION) {
            let block = self.code.block;
            self.end_block(op, operands);
            block
        } else if effects.contains(Effects::OBSERVABLE) {
            let ty = if ty == Type::VOID && op != Op::ExtInst { Id::NONE } else { self.ty(ty) };
            self.code.effect(op, ty, operands)
        } else {
            self.compute(op, ty, marks, operands)
        }
    }

    pub(super) fn values(&mut self, arguments: &[ExprId]) -> Operands {
        arguments.iter().map(|&argument| self.value(argument).into()).collect()
    }

    pub(super) fn requiring(&mut self, id: Id, capability: Capability) -> Id {
        self.require(id, capability);
        id
    }

    pub(super) fn address(&mut self, place: ExprId) -> Id {
        let pointer = self.place(place);
        self.chain(&pointer)
    }

    fn interpolate(&mut self, op: Std, arguments: &[ExprId], ty: Type, marks: Marks) -> Id {
        let mut operands = self.values(&arguments[1..]);
        operands.insert(0, self.address(arguments[0]).into());
        let value = self.compute(Op::ExtInst, ty, marks, &self.standard(op, &operands));
        self.requiring(value, Capability::InterpolationFunction)
    }

    pub(super) fn scope(&mut self, scope: Scope) -> Id {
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
        let low = self.gather(Type::vector(Scalar::U32, 2), &self.lanes_of_value(ballot, 2));
        self.compute(Op::Bitcast, Scalar::U64.into(), Marks::empty(), operands![low])
    }

    fn array_length(&mut self, array: ExprId) -> Id {
        let ExprKind::Member(block, member) = self.module[array].kind else {
            self.refuse(format_args!("length of an array of resources"));
            return self.undefined(Type::INT);
        };
        let block = self.address(block);
        let length = self.compute(Op::ArrayLength, Type::UINT, Marks::empty(), operands![block, member]);
        self.convert(length, Type::UINT, Type::INT, Marks::empty())
    }

    /// Loads or stores a texel. One that `has_level` gives it where another gives its sample.
    fn image_access(&mut self, op: Op, has_level: bool, arguments: &[ExprId], ty: Type, marks: Marks) -> Id {
        let (mut operands, is_store) = (self.values(arguments), op == Op::ImageWrite);
        let (mut mask, mut optional) = (ImageOperands::NONE, Operands::new());
        if has_level || self.module.ty(arguments[0]).as_image().is_some_and(|image| image.multisampled) {
            mask |= if has_level { ImageOperands::LOD } else { ImageOperands::SAMPLE };
            optional.push(operands.remove(2));
        }
        let declared = self.module.root_variable(arguments[0]).map(|root| self.module[root].decorations.qualifiers);
        let qualifiers = access_qualifiers(self.module, arguments[0]) | declared.unwrap_or_default();
        let coherence = self.coherence(qualifiers);
        if let Some(scope) = coherence.scope {
            mask |= if is_store { ImageOperands::MAKE_TEXEL_AVAILABLE } else { ImageOperands::MAKE_TEXEL_VISIBLE };
            optional.push(self.memory_scope(scope).into());
        }
        mask.set(ImageOperands::NON_PRIVATE_TEXEL, coherence.is_non_private);
        mask.set(ImageOperands::VOLATILE_TEXEL, coherence.is_volatile);
        mask.set(ImageOperands::NONTEMPORAL, qualifiers.contains(Qualifiers::NON_TEMPORAL) && self.is_at_least(6));
        if !mask.is_empty() {
            operands.push(mask.into());
            operands.extend(optional);
        }
        let (id, capability) = match is_store {
            true => (self.code.effect(op, Id::NONE, &operands), Capability::StorageImageWriteWithoutFormat),
            false => (self.compute(op, ty, marks, &operands), Capability::StorageImageReadWithoutFormat),
        };
        if has_level {
            self.require(id, Capability::ImageReadWriteLodAMD);
        }
        if op == Op::ImageSparseRead {
            self.require(id, Capability::SparseResidency);
        }
        if qualifiers.contains(Qualifiers::VOLATILE) {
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
