//! A preshader as a compute shader of one invocation, for Vulkan.

use std::collections::BTreeSet;

use glsl_dialect::Api;
use glsl_ir::{ExprId, Flags, Function, Module, Scalar, Span, Stage, StmtKind, Storage, Type};

use super::room::{declare_block, member};
use super::tape::Operation;
use super::{Preshader, WORD_SIZE};
use crate::reflect::{BlockKind, PreshaderRange};

/// It reads each buffer where the shader does, and writes the results' buffer as a storage buffer. Without a preshader
/// it does nothing.
pub fn compute_shader(preshader: Option<&Preshader>) -> Module {
    let mut module = Module::new(Stage::Compute);
    module.language.api = Api::Vulkan;
    let name = module.add_name("main");
    module.entry = Some(module.functions.add(Function::new(name, Type::VOID)));
    if let Some(preshader) = preshader {
        compute(&mut module, preshader);
    }
    module
}

fn compute(module: &mut Module, Preshader { layout, tape }: &Preshader) {
    let (main, written) = (module.entry.expect("it has `main`"), &layout.results);
    let mut own_offsets: BTreeSet<u32> =
        (written.offset..written.offset + written.size).step_by(WORD_SIZE as usize).collect();
    let offsets_in = |at| tape.loads.iter().filter(move |load| load.source == at).map(|load| load.offset);
    // The default block holds both uniforms and results.
    let shared = layout.reads.iter().position(|read| (read.set, read.binding) == (written.set, written.binding));
    own_offsets.extend(shared.into_iter().flat_map(offsets_in));
    let results = Words::declare(module, written, Storage::Buffer, own_offsets);
    let mut buffers = Vec::new();
    for (at, read) in layout.reads.iter().enumerate() {
        let storage = if read.kind == BlockKind::PushConstant { Storage::PushConstant } else { Storage::Uniform };
        let own = (shared != Some(at)).then(|| Words::declare(module, read, storage, offsets_in(at).collect()));
        buffers.push(own.unwrap_or_else(|| results.clone()));
    }

    let mut values: Vec<ExprId> = tape.constants.iter().map(|&constant| module.constant(constant)).collect();
    let assign = |module: &mut Module, target, value| {
        module.functions[main].body.push(StmtKind::assign(target, value).at(Span::default()));
    };
    for load in &tape.loads {
        let word = buffers[load.source].at(module, load.offset);
        values.push(module.bitcast(word, load.scalar.into()));
    }
    for &Operation { op, scalar, operands, .. } in &tape.operations {
        let operands = &operands.map(|number| values[number as usize])[..op.arity()];
        let value = module.try_operation(op, operands, Some(scalar.into())).expect("the shader had this operation");
        let temporary = module.add_temporary(main, scalar.into(), Flags::empty());
        let temporary = module.variable(temporary);
        assign(module, temporary, value);
        values.push(temporary);
    }
    for (&number, offset) in tape.results.iter().zip((written.offset..).step_by(WORD_SIZE as usize)) {
        let (target, value) = (results.at(module, offset), values[number as usize]);
        let is_bool = module.ty(value) == Type::BOOL;
        let word = if is_bool { module.convert(value, Scalar::U32) } else { module.bitcast(value, Type::UINT) };
        assign(module, target, word);
    }
}

/// A block with a `uint` at each offset that is used, so that no other byte need exist.
#[derive(Clone)]
struct Words {
    block: ExprId,
    offsets: Vec<u32>,
}

impl Words {
    fn declare(module: &mut Module, range: &PreshaderRange, storage: Storage, offsets: BTreeSet<u32>) -> Self {
        let members = offsets.iter().map(|&at| member(module, &format!("word{at}"), Type::UINT, at)).collect();
        let variable = declare_block(module, range, storage, members);
        module.variables[variable].name = module.add_name(&format!("words{}", module.globals.len()));
        Self { block: module.variable(variable), offsets: offsets.into_iter().collect() }
    }

    fn at(&self, module: &mut Module, offset: u32) -> ExprId {
        module.member(self.block, self.offsets.binary_search(&offset).expect("the word is declared") as u32)
    }
}
