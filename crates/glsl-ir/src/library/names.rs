//! Lists of the names of built-in functions.

use glsl_dialect::Dialect;

use super::{Function, TextureFunction, functions};
use crate::Intrinsic;

fn listed_names() -> impl Iterator<Item = String> {
    let intrinsics = Intrinsic::ALL.iter().flat_map(|intrinsic| intrinsic.spellings()).map(|&(name, _)| name);
    functions::NAMES.split_whitespace().chain(intrinsics).map(String::from)
}

/// The usual names of the functions that exist here, for advice on a misspelt one.
pub fn function_names(dialect: &Dialect) -> Vec<String> {
    let all = listed_names().chain(TextureFunction::usual_names());
    all.filter(|name| Function::named(name).is_some_and(|function| function.exists(dialect))).collect()
}

/// The functions of all dialects. A name may come more than once.
pub fn all_function_names() -> Vec<String> {
    listed_names().chain(TextureFunction::possible_names()).filter(|name| Function::named(name).is_some()).collect()
}
