//! The names that the writer must not make.

use glsl_dialect::Keyword;
use glsl_ir::Language;
use glsl_ir::library::Function;

/// With `_` after it, each starts names that belong to the implementation: variables, macros, and WebGL's own.
const RESERVED_PREFIXES: [&str; 4] = ["gl", "GL", "webgl", "_webgl"];

/// Names that mean something in some dialect, and are in no table. The other predefined macros have a reserved form.
const SPECIAL_NAMES: [&str; 4] = ["main", "defined", "VULKAN", "debugPrintfEXT"];

/// WebGL 1 allows 256 characters. This leaves room for a number.
const MAX_STEM: usize = 240;

/// Whether any dialect has a keyword, a reserved word, a macro or a built-in function of this name.
pub(super) fn is_reserved(name: &str) -> bool {
    SPECIAL_NAMES.contains(&name) || Keyword::find(name).is_some() || Function::named(name).is_some()
}

/// Whether `language` takes `name` for an identifier.
pub(super) fn can_be_written(name: &str, language: &Language) -> bool {
    let is_taken = |keyword: Keyword| {
        if language.has(&keyword.available) { keyword.meaning.is_some() } else { language.has(&keyword.reserved) }
    };
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !Keyword::find(name).is_some_and(is_taken)
}

/// `name` without what GLSL forbids or reserves: other characters, a first digit, `__`, and the `_` of `gl_`.
pub(super) fn legal_identifier(name: &str) -> String {
    let name = name.trim_start_matches(|first: char| first.is_ascii_digit());
    let mut legal = String::with_capacity(name.len());
    for character in name.chars() {
        if character.is_ascii_alphanumeric() {
            legal.push(character);
        } else {
            push_underscore(&mut legal);
        }
    }
    legal
}

/// What to put before a number, to make a name like the [`legal_identifier`] `name`.
pub(super) fn numbered_stem(name: &str, if_empty: &str) -> String {
    if name.is_empty() {
        return if_empty.to_owned();
    }
    let mut stem = name[..name.len().min(MAX_STEM)].to_owned();
    push_underscore(&mut stem);
    stem
}

fn push_underscore(name: &mut String) {
    if !name.ends_with('_') && !RESERVED_PREFIXES.contains(&name.as_str()) {
        name.push('_');
    }
}
