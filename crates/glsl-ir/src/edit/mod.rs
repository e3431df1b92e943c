//! What every pass needs to read and change a function. Look here before writing a walk or a helper.
//!
//! | to | use |
//! | --- | --- |
//! | learn what a statement reads and writes | [`visit_accesses`], [`visit_writes`], [`arguments`] |
//! | learn where a local is live, and whether it is indexed | [`survey`] |
//! | learn whether an access is `coherent` or `volatile` | [`access_qualifiers`] |
//! | learn which variables would take too many phis | [`find_crowded_locals`], [`find_crowded_globals`] |
//! | rewrite trees and blocks | [`rewrite_expressions`], [`rewrite_statements`], [`with_operands`], [`rename_variables`] |
//! | use a value twice, or after a store | [`Temporaries`], which [`Builder`] implements, and [`is_cheap`] |
//! | take jumps out | [`remove_early_returns`], [`remove_continues`], [`remove_breaks`] |

mod access;
mod crowding;
mod jumps;
mod qualifiers;
mod rewrite;
mod temporaries;
mod usage;

pub use access::{
    Access, Extent, Passing, Write, arguments, visit_accesses, visit_variables, visit_writes, visit_written_variables,
};
pub use crowding::{Branching, find_crowded_globals, find_crowded_locals};
pub use jumps::{
    MAX_MOVES, ReturnFlag, Taken, remove_breaks, remove_continues, remove_early_returns, remove_own_continues,
};
pub use qualifiers::{UNSTABLE, access_qualifiers, own_qualifiers, qualify_passed_images};
pub use rewrite::{
    append, ends_in_jump, operands, rename_variables, renumber_calls, rewrite_block, rewrite_expressions,
    rewrite_statements, rewrite_tree, with_operands,
};
pub use temporaries::{Builder, Temporaries, is_cheap};
pub use usage::{Observer, Position, Usage, Usages, survey};
