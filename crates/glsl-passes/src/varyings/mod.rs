//! Optimizes across the stages of a linked program.
//!
//! First, a fragment shader's input that is a constant, or the same as another input, is replaced by that. Then, from
//! the last stage to the first, the stores of whatever the next stage does not read are dropped, and with them the code
//! that fed them. The first stage's inputs, the last stage's outputs, the inputs that make a shader run for each
//! sample, and all that has [`Qualifiers::KEEP`] stay.

mod access;
mod propagate;
mod remove;

use glsl_ir::{Layout, Module, Qualifiers, StageTraits, Storage, VarId};
use hashbrown::HashMap;

use self::access::Accesses;

/// Optimizes the interfaces between `stages`, which are optimized already and in the order of the pipeline.
/// `optimize_again` is called with the position of each module that changes, before its neighbours learn from it.
pub fn optimize(stages: &mut [Module], mut optimize_again: impl FnMut(usize, &mut Module)) {
    let count = stages.len();
    if let [.., producer, consumer] = stages
        && consumer.stage.has(StageTraits::FRAGMENTS)
        && let Some(interface) = Interface::between(producer, consumer)
        && propagate::known_inputs(producer, consumer, &interface)
    {
        optimize_again(count - 1, consumer);
    }
    for position in (0..count.saturating_sub(1)).rev() {
        if let [producer, consumer, ..] = &mut stages[position..]
            && let Some(interface) = Interface::between(producer, consumer)
            && remove::unread_outputs(producer, consumer, &interface)
        {
            optimize_again(position, producer);
        }
    }
}

/// What two neighbouring stages do with the varyings between them.
struct Interface {
    produced: Accesses,
    consumed: Accesses,
    /// Each input that is read or kept, after its output. Built-ins are left out.
    pairs: Vec<(VarId, VarId)>,
}

/// What an output and its input have in common.
#[derive(PartialEq, Eq, Hash)]
enum Identity<'a> {
    Place { location: u32, component: u32 },
    Variable(&'a str),
    Block(&'a str),
}

impl Interface {
    /// `None` if an input that is read has no output of its own, for then any output may be what it reads.
    fn between(producer: &Module, consumer: &Module) -> Option<Self> {
        // An instruction that is spelled out in SPIR-V may write an output in any way.
        if !producer.spirv.is_empty() {
            return None;
        }
        let outputs: HashMap<_, _> =
            varyings(producer, Storage::Output).map(|id| (identity(producer, id), id)).collect();
        let consumed = Accesses::of(consumer);
        let is_live = |&input: &VarId| consumed[input].is_read() || is_kept(consumer, input);
        let pair = |input| Some((*outputs.get(&identity(consumer, input))?, input));
        let pairs = varyings(consumer, Storage::Input).filter(is_live).map(pair).collect::<Option<_>>()?;
        Some(Self { produced: Accesses::of(producer), consumed, pairs })
    }
}

fn is_kept(module: &Module, variable: VarId) -> bool {
    module[variable].decorations.has(Qualifiers::KEEP) || module.is_per_sample_input(variable)
}

/// The inputs or the outputs that are no built-ins.
fn varyings(module: &Module, storage: Storage) -> impl Iterator<Item = VarId> {
    module.globals.iter().copied().filter(move |&global| {
        let variable = &module[global];
        let first_member = module.types.block(variable.ty).and_then(|block| block.members.first());
        variable.storage == storage
            && first_member.map_or(&variable.decorations, |it| &it.decorations).built_in.is_none()
    })
}

fn identity(module: &Module, varying: VarId) -> Identity<'_> {
    let (variable, block) = (&module[varying], module.types.block(module[varying].ty));
    let first_member = block.and_then(|block| block.members.first()).map(|member| &member.decorations);
    let place = [&variable.decorations].into_iter().chain(first_member).find_map(|decorations| {
        let component = decorations.get(Layout::Component).unwrap_or(0);
        Some(Identity::Place { location: decorations.get(Layout::Location)?, component })
    });
    place.unwrap_or_else(|| {
        block.map_or(Identity::Variable(&module[variable.name]), |it| Identity::Block(&module[it.name]))
    })
}
