//! Drops the outputs, and the lanes of outputs, that the next stage does not read.

use glsl_ir::{
    Block, BuiltIn, Decorations, Module, Name, Qualifiers, SideTable, StageTraits, StmtKind, Storage, Swizzle, VarId,
    WriteMask,
};

use super::access::{WHOLE, vector_variable};
use super::{Interface, is_kept, varyings};

const NOTHING: WriteMask = WriteMask(0);

/// The built-in outputs that serve only a fragment shader, each with the input that it becomes.
const PASSED_ON: [(BuiltIn, BuiltIn); 6] = [
    (BuiltIn::FrontColor, BuiltIn::Color),
    (BuiltIn::BackColor, BuiltIn::Color),
    (BuiltIn::FrontSecondaryColor, BuiltIn::SecondaryColor),
    (BuiltIn::BackSecondaryColor, BuiltIn::SecondaryColor),
    (BuiltIn::TexCoord, BuiltIn::TexCoord),
    (BuiltIn::FogFragCoord, BuiltIn::FogFragCoord),
];

/// Tells whether the producer has lost a store, and so may have dead code.
pub(super) fn unread_outputs(producer: &mut Module, consumer: &mut Module, interface: &Interface) -> bool {
    let mut wanted = wanted_lanes(producer, consumer, interface);
    let mut is_changed = false;
    for at in 0..producer.globals.len() {
        let output = producer.globals[at];
        if is_kept(producer, output) {
            wanted[output] = WHOLE;
        } else if wanted[output] != WHOLE && interface.produced[output].is_read() {
            is_changed |= wanted[output] == NOTHING && make_private(producer, output);
            wanted[output] = WHOLE;
        }
    }
    for function in producer.functions.ids() {
        let mut body = std::mem::take(&mut producer.functions[function].body);
        is_changed |= trim_stores(producer, &mut body, &wanted);
        producer.functions[function].body = body;
    }
    let variables = &producer.variables;
    producer
        .globals
        .retain(|&global| wanted[global] != NOTHING || variables[global].decorations.has(Qualifiers::REDECLARED));

    let mut is_unread = consumer.variables.side_table(false);
    varyings(consumer, Storage::Input).for_each(|input| is_unread[input] = true);
    interface.pairs.iter().for_each(|&(_, input)| is_unread[input] = false);
    consumer.globals.retain(|&global| !is_unread[global]);
    is_changed
}

/// The lanes of each of the producer's variables that anything outside it may read.
fn wanted_lanes(producer: &Module, consumer: &Module, interface: &Interface) -> SideTable<VarId, WriteMask> {
    let mut wanted = producer.variables.side_table(WHOLE);
    varyings(producer, Storage::Output).for_each(|output| wanted[output] = NOTHING);
    for &(output, input) in &interface.pairs {
        wanted[output] = if is_kept(consumer, input) { WHOLE } else { interface.consumed[input].lanes_read() };
    }
    if consumer.stage.has(StageTraits::FRAGMENTS) {
        let is = |module: &Module, global: VarId, built_in| module[global].decorations.built_in == Some(built_in);
        for (source, input) in PASSED_ON {
            let input = consumer.globals.iter().find(|&&global| is(consumer, global, input));
            if let Some(&output) = producer.globals.iter().find(|&&global| is(producer, global, source)) {
                wanted[output] = input.map_or(NOTHING, |&input| interface.consumed[input].lanes_read());
            }
        }
    }
    wanted
}

/// Turns an output that only its own shader reads into a private variable, where it can be one: the invocations of a
/// control shader share their outputs, and a block or a built-in is no ordinary variable.
fn make_private(module: &mut Module, output: VarId) -> bool {
    let is_ordinary = module.types.block(module[output].ty).is_none() && module[output].decorations.built_in.is_none();
    let can_be_private = is_ordinary && !module.stage.has(StageTraits::SHARED_OUTPUTS);
    if can_be_private {
        privatize(module, output);
    }
    can_be_private
}

/// Takes a varying out of the interface, with its name and all qualifiers that belong there.
pub(super) fn privatize(module: &mut Module, varying: VarId) {
    let variable = &mut module.variables[varying];
    let flags = variable.decorations.flags;
    (variable.name, variable.storage, variable.decorations) =
        (Name::default(), Storage::Private, Decorations::default());
    variable.decorations.flags = flags;
}

fn trim_stores(module: &mut Module, block: &mut Block, wanted: &SideTable<VarId, WriteMask>) -> bool {
    let mut is_changed = false;
    block.retain_mut(|statement| {
        let StmtKind::Assign { target, mask, value } = &mut statement.kind else {
            statement.kind.blocks_mut().for_each(|inner| is_changed |= trim_stores(module, inner, wanted));
            return true;
        };
        let wanted = module.root_variable(*target).map_or(WHOLE, |root| wanted[root]);
        let is_vector = vector_variable(module, *target).is_some();
        let written = mask.unwrap_or(WriteMask((1 << module.ty(*target).rows()) - 1));
        let kept = WriteMask(written.0 & wanted.0);
        if wanted == NOTHING || is_vector && kept == NOTHING {
            is_changed = true;
            return false;
        }
        if is_vector && kept != written {
            let positions = written.lanes().zip(0..).filter(|(lane, _)| kept.0 >> lane & 1 != 0).map(|(_, at)| at);
            (*mask, *value) = (Some(kept), module.swizzle(*value, Swizzle::new(positions)));
            is_changed = true;
        }
        true
    });
    is_changed
}
