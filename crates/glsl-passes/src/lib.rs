//! The optimizer: trees in, trees out, on a fixed schedule.
//!
//! Internal: programs use it through `glsl_opt`.
//!
//! 1. [`prepare`] spreads `precise`, decides what to inline and which variables become values, and removes the early
//!    returns of what is inlined.
//! 2. [`simplify`] walks each function once and makes a [`graph`] of values, through the folding builder of [`build`].
//! 3. [`mark`] finds which lanes of which values, and which steps, the effects need. [`regroup`] then
//!    reassociates their arithmetic.
//! 4. [`graft`] puts those back into trees.
//!
//! The textbook passes are parts of those four steps:
//!
//! | pass | where |
//! | --- | --- |
//! | SSA construction (mem2reg), copy propagation | `simplify::{state, merge, loops}` |
//! | scalar replacement of aggregates (SROA) | `build::aggregates`, `simplify::exprs` |
//! | constant folding, peephole rules, value range analysis | `build::{folding, rules, ranges}` |
//! | conditional constant propagation, if-conversion, tail merging | `simplify::branches` |
//! | global value numbering (GVN), common subexpression elimination (CSE) | `build::numbering` |
//! | inlining | `prepare`, `simplify::calls` |
//! | full loop unrolling | `simplify::loops` |
//! | store-to-load forwarding, dead store elimination (DSE), alias analysis | `simplify::memory` |
//! | aggressive dead code elimination (DCE), demanded lanes | `mark`, `unused` |
//! | dead argument elimination | `parameters` |
//! | reassociation, matrix chain ordering | `regroup` |
//! | global code motion (GCM), loop-invariant code motion (LICM) | `graft::schedule` |
//! | superword-level parallelism (SLP) vectorization | `graft::vectorize` |
//! | SSA destruction, copy coalescing | `graft::{copies, coalesce}` |
//! | link-time optimization of varyings | [`varyings`] |

#![allow(rustdoc::private_intra_doc_links, reason = "this crate is read with `--document-private-items`")]

mod build;
mod few;
mod graft;
mod graph;
mod mark;
mod nonuniform;
mod parameters;
mod prepare;
mod regroup;
mod simplify;
mod unused;
pub mod varyings;
mod verify;

use std::collections::BTreeSet;

use glsl_ir::validate::debug_validate;
use glsl_ir::{Arena, Module};

use graft::Survivors;
use mark::Live;
pub use nonuniform::mark_nonuniform_indices;
use prepare::Plan;
pub use prepare::{position_slice, spread_precise};
use simplify::{OutOfFuel, Walk};

/// A dead parameter may leave one of its caller dead, which takes another run to find.
const MAX_PARAMETER_ROUNDS: usize = 3;

/// A workspace is freed after a graph or a module of more items, so that one huge shader does not hold memory for good.
const MAX_KEPT_ITEMS: usize = 1 << 15;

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
    pub struct Transformations: u32 {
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
        /// A vector goes through a chain of matrices one by one.
        const MATRICES = 1 << 12;
        /// A vector's scalar factor is applied where that is cheapest, as after a dot product.
        const SCALES = 1 << 13;
        /// Products are reassociated.
        const PRODUCTS = 1 << 14;
        /// Sums are reassociated, and common factors taken out.
        const SUMS = 1 << 15;
        /// Integer sums and products are reassociated.
        const INTEGERS = 1 << 16;
        /// `continue` becomes `if`.
        const CONTINUES = 1 << 17;
        /// Parameters and results that nothing needs are dropped.
        const PARAMETERS = 1 << 18;
        /// Push constants are read together, early in a function.
        const PUSH_CONSTANTS = 1 << 19;
    }
}

/// How to optimize.
#[derive(Clone, Debug)]
pub struct Options {
    /// What to optimize for.
    pub level: Level,
    /// No rewrite may change a bit of a float.
    pub strict_float: bool,
    /// Range analysis decides nothing about integers. It assumes that none is undefined or overflows its precision, and
    /// so could drop the clamp of an index in a shader that is out to get past it.
    pub distrusts_integer_ranges: bool,
    /// Resources stay even if nothing uses them.
    pub preserve_bindings: bool,
    /// So do inputs.
    pub preserve_inputs: bool,
    /// The target has no calls.
    pub inline_all: bool,
    /// The target reads inputs and uniforms, swizzles and masks its writes at no cost, so those need no temporary.
    pub free_operands: bool,
    /// An operation on a vector costs the target no more than one on a scalar.
    pub counts_vectors: bool,
    /// A preshader will compute what depends only on uniforms, so that is worth grouping and costs nothing.
    pub hoists_uniforms: bool,
    /// A variable that is stepped by a constant is merged with no other, so that it can be a `for` loop's counter on a
    /// target that lets nothing else assign to one.
    pub isolate_loop_counters: bool,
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
            distrusts_integer_ranges: false,
            preserve_bindings: false,
            preserve_inputs: false,
            inline_all: false,
            free_operands: false,
            counts_vectors: false,
            hoists_uniforms: false,
            isolate_loop_counters: false,
            transformations: Transformations::all(),
            max_inlined_size: 1 << 18,
            max_unroll_growth: 4096,
        }
    }
}

impl Options {
    /// What only makes a driver's machine code faster is left out of small code, and of code that people read.
    fn allows(&self, transformation: Transformations) -> bool {
        let for_drivers = Transformations::INTEGERS | Transformations::CONTINUES | Transformations::PUSH_CONSTANTS;
        let has_driver = self.level == Level::Speed && !self.free_operands;
        self.transformations.contains(transformation) && (has_driver || !for_drivers.intersects(transformation))
    }
}

/// A bound on the optimizer's work. When one is used up, the shader is still right, but less optimized.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Budget {
    /// The fuel for a whole run, in proportion to the shader's size. Without it, the run leaves the shader as it was.
    Fuel,
    /// The part of the fuel that is for trying to unroll loops and to prune switches. Without it, they stay.
    Trials,
    /// `Limits::inlined_nodes`. A function that was worth inlining is called instead.
    Inlining,
    /// `Limits::unroll_growth`, or the 256 rounds that are unrolled at most. A loop that was allowed all of that
    /// growth, as one marked `[[unroll]]` is, stays a loop.
    Unrolling,
}

impl Budget {
    /// Its name in lower case, as `--stats` shows it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fuel => "fuel",
            Self::Trials => "trials",
            Self::Inlining => "inlining",
            Self::Unrolling => "unrolling",
        }
    }
}

/// Optimizes a valid module whose [indices are marked](mark_nonuniform_indices), and gives the budgets that it used up.
pub fn optimize(module: &mut Module, options: &Options) -> BTreeSet<Budget> {
    Workspace::default().optimize(module, options)
}

/// Optimizes modules one after another in the same graph and tables. Nothing of one reaches the next.
#[derive(Default)]
pub struct Workspace {
    walk: Walk,
    live: Live,
    regroup: regroup::Tables,
    graft: graft::Tables,
    /// The most items that the graph has had, or has made room for.
    largest_graph: usize,
}

/// What a run may have left for another.
struct Outcome {
    /// Unrolling or inlining made all stores to an array constant, so its elements can now become values.
    freed_an_array: bool,
    may_have_dead_parameters: bool,
}

impl Workspace {
    /// See [`optimize`].
    pub fn optimize(&mut self, module: &mut Module, options: &Options) -> BTreeSet<Budget> {
        spread_precise(module);
        let mut outcome = self.optimize_once(module, options);
        if outcome.freed_an_array {
            outcome = self.optimize_once(module, options);
        }
        for _ in 0..MAX_PARAMETER_ROUNDS {
            let is_worth_a_look = outcome.may_have_dead_parameters && options.allows(Transformations::PARAMETERS);
            if !is_worth_a_look || !parameters::drop_dead_parameters(module) {
                break;
            }
            // How often a position is regrouped must not depend on the rest of its shader.
            let transformations = options.transformations - Transformations::MATRICES - Transformations::SUMS;
            outcome = self.optimize_once(module, &Options { transformations, ..options.clone() });
        }
        let exhausted = std::mem::take(&mut self.walk.exhausted);
        if self.largest_graph.max(module.exprs.len()).max(module.variables.len()) > MAX_KEPT_ITEMS {
            *self = Self::default();
        }
        exhausted
    }

    fn optimize_once(&mut self, module: &mut Module, options: &Options) -> Outcome {
        let plan = Plan::new(module, options);
        debug_validate(module, "preparing to optimize");
        self.walk.start(module, &plan);
        let result = self.rebuild_functions(module, &plan, options);
        debug_validate(module, "optimizing");
        self.walk.exhausted.extend(plan.exhausts_inlining.then_some(Budget::Inlining));
        result.unwrap_or_else(|OutOfFuel| {
            self.walk.exhausted.insert(Budget::Fuel);
            Outcome { freed_an_array: false, may_have_dead_parameters: true }
        })
    }

    /// Replaces the module's functions by optimized ones: all of them, or none.
    fn rebuild_functions(&mut self, module: &mut Module, plan: &Plan, options: &Options) -> Result<Outcome, OutOfFuel> {
        let mut survivors = Survivors::new(module);
        let mut functions = Arena::default();
        while let Some(function) = survivors.function_at(functions.len()) {
            let walked = self.walk.simplify(module, function, plan, options, |build| {
                debug_assert_eq!(
                    verify::verify(&build.graph),
                    Ok(()),
                    "in the graph of `{}`",
                    &build.module[build.module[function].name]
                );
                self.live.mark(&mut build.graph, build.module, plan);
                self.regroup.regroup(build, &mut self.live, function);
            });
            let graph = &mut self.walk.tables.graph;
            let grafted =
                walked.map(|()| self.graft.graft(module, function, graph, &mut self.live, &mut survivors, options));
            self.largest_graph = self.largest_graph.max(graph.size()).max(plan.functions[function].size as usize);
            graph.clear();
            functions.add(grafted?);
        }
        let may_have_dead_parameters = !survivors.need_their_signatures(module);
        module.entry = module.entry.map(|entry| survivors.keep_function(entry));
        module.functions = functions;
        unused::drop_unused_globals(module, &survivors, options);
        Ok(Outcome { freed_an_array: self.walk.freed_an_array(), may_have_dead_parameters })
    }
}
