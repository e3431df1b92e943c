//! Turns atomic counters into `uint`s in storage buffers, one buffer for each binding.

use std::collections::BTreeMap;

use glsl_ir::edit::{rewrite_expressions, rewrite_statements};
use glsl_ir::{
    Block, Decorations, ExprKind, Intrinsic, Layout, Member, Module, Name, Op, Packing, Stmt, StmtKind, Storage,
    Struct, Type, VarId, Variable,
};
use hashbrown::HashMap;

use super::rewrite;

/// The name of each buffer is `prefix` and its binding.
pub(crate) fn move_to_buffers(module: &mut Module, prefix: &str) {
    let mut by_binding = BTreeMap::<u32, Vec<VarId>>::new();
    for id in std::mem::take(&mut module.globals) {
        if module.types.without_arrays(module[id].ty) == Type::ATOMIC_COUNTER {
            by_binding.entry(module[id].decorations.get(Layout::Binding).unwrap_or(0)).or_default().push(id);
        } else {
            module.globals.push(id);
        }
    }
    let mut homes = HashMap::new();
    for (binding, mut counters) in by_binding {
        counters.sort_by_key(|&id| module[id].decorations.get(Layout::Offset));
        let buffer = declare_buffer(module, &format!("{prefix}{binding}"), &counters);
        homes.extend(counters.into_iter().zip((0..).map(|member| (buffer, member))));
    }
    if !homes.is_empty() {
        rewrite_expressions(module, |module, place| match module[place].kind {
            ExprKind::Variable(id) => {
                let &(buffer, member) = homes.get(&id)?;
                let buffer = module.variable(buffer);
                Some(module.member(buffer, member))
            }
            ExprKind::Element(base, index) if module.ty(place) == Type::ATOMIC_COUNTER => {
                Some(module.element(base, index))
            }
            _ => None,
        });
    }
    // A barrier for counters is there even where no counter is.
    rewrite_statements(module, |module, _, statement, block| translate(module, statement, block));
}

fn declare_buffer(module: &mut Module, name: &str, counters: &[VarId]) -> VarId {
    let member = |&id: &VarId| {
        let mut decorations = Decorations::default();
        decorations.flags = module[id].decorations.flags;
        module[id]
            .decorations
            .get(Layout::Offset)
            .into_iter()
            .for_each(|offset| decorations.set(Layout::Offset, offset));
        Member { name: module[id].name, ty: rewrite::with_innermost(module, module[id].ty, Type::UINT), decorations }
    };
    let (members, name) = (counters.iter().map(member).collect(), module.add_name(name));
    let block = Struct { name, members, is_block: true, packing: Some(Packing::Std430), reference_align: None };
    let ty = Type::structure(module.types.add_struct(block));
    module
        .add_global(Variable { span: module[counters[0]].span, ..Variable::new(Name::default(), ty, Storage::Buffer) })
}

fn translate(module: &mut Module, mut statement: Stmt, block: &mut Block) {
    let StmtKind::Intrinsic { intrinsic, arguments, result } = &mut statement.kind else {
        return block.push(statement);
    };
    let (original, result, span) = (*intrinsic, *result, statement.span);
    #[expect(clippy::wildcard_enum_match_arm, reason = "the others are the same on a buffer")]
    let addend = match original {
        Intrinsic::CounterRead => module.constant(0u32),
        Intrinsic::CounterIncrement => module.constant(1u32),
        Intrinsic::CounterDecrement => module.constant(u32::MAX),
        Intrinsic::CounterSubtract => module.operation(Op::Neg, &[module[*arguments][1]]),
        Intrinsic::MemoryBarrierAtomicCounter => {
            *intrinsic = Intrinsic::MemoryBarrierBuffer;
            return block.push(statement);
        }
        _ => return block.push(statement),
    };
    (*intrinsic, *arguments) = (Intrinsic::AtomicAdd, module.add_list(&[module[*arguments][0], addend]));
    block.push(statement);
    // Only a decrement gives the value from after it.
    if let (Intrinsic::CounterDecrement, Some(result)) = (original, result) {
        let before = module.variable(result);
        block.push(StmtKind::assign(before, module.operation(Op::Add, &[before, addend])).at(span));
    }
}
