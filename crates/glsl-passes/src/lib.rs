//! The optimizer: trees in, trees out, on a fixed schedule.
//!
//! Internal: programs use it through `glsl_opt`.
//!
//! 1. [`prepare`] spreads `precise`, decides what to inline and which variables become values, and removes the early
//!    returns of what is inlined.
//! 2. [`simplify`] walks each function once and makes a [`graph`] of values, through the folding builder of [`build`].
//! 3. [`mark`] finds which lanes of which values, and which steps, the effects need.
//! 4. [`graft`] puts those back into trees.

#![allow(rustdoc::private_intra_doc_links, reason = "this crate is read with `--document-private-items`")]

mod build;
mod graft;
mod graph;
mod mark;
mod prepare;
mod simplify;
mod unused;
pub mod varyings;

use glsl_ir::{Arena, Module};

use graft::Survivors;
use prepare::Plan;
use simplify::Walk;

/// What to optimize for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// `-O`: inlining and unrolling may grow the code a little.
    #[default]
    Speed,
    /// `-Os`: nothing grows it.
    Size,
}

bitflags::bitflags! {
    /// The transformations that can be switched off, for tests and for bisecting.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Transformations: u16 {
        /// Operations on constants become constants.
        const FOLD = 1 << 0;
        /// Algebraic rules.
        const RULES = 1 << 1;
        /// Equal operations, and equal calls that only give a result, are computed once.
        const NUMBER = 1 << 2;
        /// Calls are replaced by their function's body.
        const INLINE = 1 << 3;
        /// Branches that cannot run are dropped.
        const PRUNE = 1 << 4;
        /// Short branches become `csel`.
        const SELECT = 1 << 5;
        /// Loops that run a known, small number of times are unrolled.
        const UNROLL = 1 << 6;
        /// Loads reuse what was last loaded or stored, and overwritten stores are dropped.
        const FORWARD = 1 << 7;
        /// What a loop does not change is computed before it.
        const HOIST = 1 << 8;
        /// Vector operations compute only the lanes that are used.
        const NARROW = 1 << 9;
        /// The same scalar operation for several lanes of a vector becomes one vector operation.
        const VECTORIZE = 1 << 10;
        /// What both sides of an `if` begin with moves before it, and a store that both end with after it.
        const SHARE = 1 << 11;
    }
}

/// How to optimize.
#[derive(Clone, Debug)]
pub struct Options {
    /// What to optimize for.
    pub level: Level,
    /// No rewrite may change a bit of a float.
    pub strict_float: bool,
    /// Resources stay even if nothing uses them.
    pub preserve_bindings: bool,
    /// The target has no calls.
    pub inline_all: bool,
    /// The target reads inputs and uniforms, swizzles and masks its writes at no cost, so those need no temporary.
    pub free_operands: bool,
    /// The transformations that are on.
    pub transformations: Transformations,
    /// How many expression nodes inlining may copy for one function.
    pub max_inlined_size: u32,
    /// How many instructions unrolling may add for one loop. Only `[[unroll]]` takes more than 128.
    pub max_unroll_growth: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            level: Level::Speed,
            strict_float: false,
            preserve_bindings: false,
            inline_all: false,
            free_operands: false,
            transformations: Transformations::all(),
            max_inlined_size: 1 << 18,
            max_unroll_growth: 4096,
        }
    }
}

impl Options {
    fn allows(&self, transformation: Transformations) -> bool {
        self.transformations.contains(transformation)
    }
}

/// Optimizes a valid module. One that would take more than linear time is left as it is.
pub fn optimize(module: &mut Module, options: &Options) {
    prepare::spread_precise(module);
    if optimize_once(module, options) == Some(Outcome::FreedAnArray) {
        optimize_once(module, options);
    }
}

#[derive(PartialEq)]
enum Outcome {
    Done,
    /// Unrolling or inlining made all stores to an array constant, so its elements can now become values.
    FreedAnArray,
}

fn optimize_once(module: &mut Module, options: &Options) -> Option<Outcome> {
    let plan = Plan::new(module, options);
    let mut walk = Walk::new(module, &plan);
    let mut survivors = Survivors::new(module);
    let mut functions = Arena::default();
    while let Some(function) = survivors.function_at(functions.len()) {
        let mut graph = walk.simplify(module, function, &plan, options)?;
        let demand = mark::mark(&mut graph, module, &plan);
        functions.add(graft::graft(module, function, graph, demand, &mut survivors, options));
    }
    module.entry = module.entry.map(|entry| survivors.keep_function(entry));
    module.functions = functions;
    unused::drop_unused_globals(module, &survivors, options);
    Some(if walk.freed_an_array() { Outcome::FreedAnArray } else { Outcome::Done })
}
