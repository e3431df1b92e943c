//! Scopes, semantics and barriers, in the GLSL450 memory model and in Vulkan's.
//!
//! In the first, declarations are `Coherent` and `Volatile`. In the second each access says so, and in which scope.

use glsl_ir::{Decorations, ExprId, Qualifiers, StageTraits};
use spirv::{Capability, MemorySemantics as Memory, Op, Scope};

use super::Writer;
use super::code::Id;
use super::operand::Operands;

pub(super) const ALL_MEMORY: Memory =
    Memory::UNIFORM_MEMORY.union(Memory::WORKGROUP_MEMORY).union(Memory::IMAGE_MEMORY);

/// The qualifiers that make an access coherent, from the widest scope to the narrowest.
const SCOPES: [(Qualifiers, Scope); 5] = [
    (Qualifiers::DEVICE_COHERENT, Scope::Device),
    (Qualifiers::COHERENT.union(Qualifiers::VOLATILE).union(Qualifiers::QUEUE_FAMILY_COHERENT), Scope::QueueFamily),
    (Qualifiers::WORKGROUP_COHERENT, Scope::Workgroup),
    (Qualifiers::SUBGROUP_COHERENT, Scope::Subgroup),
    (Qualifiers::SHADER_CALL_COHERENT, Scope::ShaderCallKHR),
];

/// What an access must say of itself.
#[derive(Default)]
pub(super) struct Coherence {
    /// Where a write is made available, or a read is made visible.
    pub scope: Option<Scope>,
    pub is_non_private: bool,
    pub is_volatile: bool,
}

impl Writer<'_> {
    pub(super) fn coherence(&self, qualifiers: Qualifiers) -> Coherence {
        if !self.has_memory_model {
            return Coherence::default();
        }
        let scope = SCOPES.into_iter().find(|&(words, _)| qualifiers.intersects(words)).map(|(_, scope)| scope);
        let is_non_private = scope.is_some() || qualifiers.contains(Qualifiers::NON_PRIVATE);
        Coherence { scope, is_non_private, is_volatile: qualifiers.contains(Qualifiers::VOLATILE) }
    }

    /// Whether SPIR-V wants it said that this built-in changes.
    pub(super) fn is_volatile_built_in(&self, decorations: &Decorations) -> bool {
        let stage = self.module.stage;
        decorations.built_in.is_some_and(|it| it.is_volatile_in(stage))
            && (self.is_at_least(6) || stage.has(StageTraits::RAYS))
    }

    /// The scope of the atomics and barriers that name none.
    pub(super) fn default_scope(&self) -> Scope {
        if self.has_memory_model { Scope::QueueFamily } else { Scope::Device }
    }

    pub(super) fn memory_scope(&mut self, scope: Scope) -> Id {
        let stage = self.module.stage;
        if scope == Scope::Workgroup && !stage.has(StageTraits::WORKGROUPS | StageTraits::SHARED_OUTPUTS) {
            self.refuse(format_args!("scope of a workgroup in a {} shader", stage.noun()));
        }
        let id = self.uint(scope as u32);
        if scope == Scope::Device && self.has_memory_model {
            self.requiring(id, Capability::VulkanMemoryModelDeviceScope)
        } else {
            id
        }
    }

    /// The scope that an argument names.
    pub(super) fn named_scope(&self, argument: ExprId) -> Scope {
        self.constant_index(argument).and_then(Scope::from_u32).expect("valid IR names a scope")
    }

    /// The semantics that each pair of arguments, the storage classes and the order, makes.
    pub(super) fn named_semantics(&self, arguments: &[ExprId]) -> Vec<u32> {
        let bits = |argument: ExprId| self.constant_index(argument).expect("valid IR has constant semantics");
        let orders = (Memory::ACQUIRE | Memory::RELEASE | Memory::ACQUIRE_RELEASE).bits();
        // Storage classes mean nothing to a relaxed access, and Vulkan forbids them there.
        let semantics = |&[classes, order]: &[ExprId; 2]| {
            if bits(order) & orders == 0 { bits(order) } else { bits(classes) | bits(order) }
        };
        arguments.as_chunks().0.iter().map(semantics).collect()
    }

    /// `memoryBarrier` or `controlBarrier`, with their scopes and semantics.
    pub(super) fn named_barrier(&mut self, op: Op, arguments: &[ExprId]) {
        let (scopes, semantics) = arguments.split_at(arguments.len() - 2);
        let mut operands: Operands =
            scopes.iter().map(|&scope| self.memory_scope(self.named_scope(scope)).into()).collect();
        operands.push(self.uint(self.named_semantics(semantics)[0]).into());
        self.code.effect(op, Id::NONE, &operands);
    }

    fn semantics(&mut self, mut memory: Memory) -> Id {
        if self.options.vulkan && memory.contains(Memory::ATOMIC_COUNTER_MEMORY) {
            memory = (memory - Memory::ATOMIC_COUNTER_MEMORY) | Memory::UNIFORM_MEMORY;
        }
        let id = self.uint((memory | Memory::ACQUIRE_RELEASE).bits());
        if memory.contains(Memory::ATOMIC_COUNTER_MEMORY) { self.requiring(id, Capability::AtomicStorage) } else { id }
    }

    pub(super) fn memory_barrier(&mut self, scope: Scope, memory: Memory) {
        let scope = if scope == Scope::Device { self.default_scope() } else { scope };
        let operands = operands![self.scope(scope), self.semantics(memory)];
        self.code.effect(Op::MemoryBarrier, Id::NONE, operands);
    }

    pub(super) fn control_barrier(&mut self, scope: Scope) {
        let (memory_scope, semantics) = match scope {
            Scope::Subgroup => (scope, self.semantics(ALL_MEMORY)),
            _ if self.module.stage.has(StageTraits::WORKGROUPS) => (scope, self.semantics(Memory::WORKGROUP_MEMORY)),
            _ if self.has_memory_model => (scope, self.semantics(Memory::OUTPUT_MEMORY)),
            // In a control shader the barrier itself orders the outputs.
            _ => (Scope::Invocation, self.uint(Memory::RELAXED.bits())),
        };
        let operands = operands![self.scope(scope), self.scope(memory_scope), semantics];
        self.code.effect(Op::ControlBarrier, Id::NONE, operands);
    }
}
