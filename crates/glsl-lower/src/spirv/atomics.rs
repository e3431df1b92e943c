//! Atomic operations on memory and on texels.

use glsl_ir::edit::access_qualifiers;
use glsl_ir::{ExprId, ImageFormat, Qualifiers, Scalar, Type};
use spirv::{Capability, MemorySemantics as Memory, Op, StorageClass};

use super::Writer;
use super::code::{Id, Marks};
use super::operand::Operands;
use super::selection::{ByKind, for_scalar};

/// What an atomic instruction needs beyond what its type does.
fn atomic_capability(op: Op, scalar: Scalar, class: StorageClass) -> Option<Capability> {
    use Capability::*;
    let by_width = |capabilities: [Capability; 3]| Some(capabilities[scalar.width() as usize / 32]);
    match op {
        Op::AtomicFAddEXT => by_width([AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT]),
        Op::AtomicFMinEXT | Op::AtomicFMaxEXT => {
            by_width([AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT])
        }
        _ if scalar.is_integer() && scalar.width() == 64 => Some(Int64Atomics),
        Op::AtomicLoad | Op::AtomicIIncrement | Op::AtomicIDecrement => None,
        _ => (class == StorageClass::AtomicCounter).then_some(AtomicStorageOps),
    }
}

/// What an atomic instruction works on.
struct Location {
    address: Id,
    class: StorageClass,
    ty: Type,
    qualifiers: Qualifiers,
}

impl Writer<'_> {
    /// `ordering` is the scope and the semantics, if the call gives them.
    pub(super) fn memory_atomic(&mut self, ops: ByKind, arguments: &[ExprId], ordering: &[ExprId]) -> Id {
        let pointer = self.place(arguments[0]);

        let (address, class) = (self.chain(&pointer), pointer.class);
        let ty = if class == StorageClass::AtomicCounter { Type::UINT } else { self.module.ty(arguments[0]) };
        let before = self.atomic(
            ops,
            &Location { address, class, ty, qualifiers: pointer.qualifiers },
            &arguments[1..],
            ordering,
        );
        if ops[0] != Op::AtomicIDecrement {
            return before;
        }
        let one = self.uint(1);
        self.compute(Op::ISub, ty, Marks::empty(), operands![before, one])
    }

    pub(super) fn image_atomic(&mut self, ops: ByKind, arguments: &[ExprId], ordering: &[ExprId]) -> Id {
        let image = self.module.ty(arguments[0]).as_image().expect("the first argument is the image");
        let declared = self.module.root_variable(arguments[0]).map(|root| &self.module[root].decorations);
        if self.options.vulkan && !declared.and_then(|it| it.format).is_some_and(ImageFormat::is_one_word) {
            self.refuse(format_args!("atomic operation on an image whose format is not `r32i`, `r32ui` or `r32f`"));
        }
        let pointer = self.place(arguments[0]);
        let (address, coordinate) = (self.chain(&pointer), self.value(arguments[1]));
        let sample = if image.multisampled { self.value(arguments[2]) } else { self.uint(0) };
        let (class, ty, marks) = (StorageClass::Image, Type::from(image.scalar), self.code[address].marks);
        let address = if declared.is_some_and(|it| it.has(Qualifiers::DESCRIPTOR_HEAP)) {
            let untyped = self.untyped_pointer(class);
            self.code.value(
                Op::UntypedImageTexelPointerEXT,
                untyped,
                marks,
                operands![pointer.pointee, address, coordinate, sample],
            )
        } else {
            let texel = self.ty(ty);
            let typed = self.pointer_type(class, texel);
            self.code.value(Op::ImageTexelPointer, typed, marks, operands![address, coordinate, sample])
        };
        let location = Location { address, class, ty, qualifiers: access_qualifiers(self.module, arguments[0]) };
        self.atomic(ops, &location, &arguments[2 + usize::from(image.multisampled)..], ordering)
    }

    /// Unless the call says otherwise, it is relaxed, and atomic for the whole device.
    fn atomic(&mut self, ops: ByKind, location: &Location, values: &[ExprId], ordering: &[ExprId]) -> Id {
        let op = for_scalar(ops, location.ty.scalar());
        let (scope, semantics) = match ordering.split_first() {
            Some((&scope, semantics)) => (self.named_scope(scope), self.named_semantics(semantics)),
            None => {
                (self.default_scope(), vec![Memory::RELAXED.bits(); 1 + usize::from(op == Op::AtomicCompareExchange)])
            }
        };
        let volatile = if self.coherence(location.qualifiers).is_volatile { Memory::VOLATILE.bits() } else { 0 };
        let mut operands = Operands::from_slice(operands![location.address, self.memory_scope(scope)]);
        operands.extend(semantics.into_iter().map(|bits| self.uint(bits | volatile).into()));
        // SPIR-V takes the new value before the one to compare with.
        operands.extend(self.values(values).into_iter().rev());
        let result = if op == Op::AtomicStore { Id::NONE } else { self.ty(location.ty) };
        let before = self.code.effect(op, result, &operands);
        if let Some(capability) = atomic_capability(op, location.ty.scalar(), location.class) {
            self.require(before, capability);
        }
        before
    }
}
