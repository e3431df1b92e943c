//! Works out the `#extension` lines that the output needs beyond those of its source.

use glsl_dialect::{Dialect, Extension, ExtensionSet, Language};
use glsl_ir::Span;

use crate::Unsupported;

/// The extension that would give `dialect` what `has_it` asks for. Of several, it is the one that implies the fewest.
pub(super) fn extension_for(dialect: &Dialect, has_it: impl Fn(&Dialect) -> bool) -> Option<Extension> {
    let Language { version, api, .. } = dialect.language;
    let helps = |&extension: &Extension| extension.is_offered(version, api) && has_it(&with(dialect, extension));
    ExtensionSet::ALL.iter().filter(helps).min_by_key(|extension| extension.with_implied().iter().count())
}

/// `dialect`, with one more `#extension` line.
pub(super) fn with(dialect: &Dialect, extension: Extension) -> Dialect {
    let extensions = dialect.language.extensions.union(extension.with_implied());
    Dialect { language: Language { extensions, ..dialect.language }, ..*dialect }
}

/// The error for something that `language` cannot say with any extension.
pub(super) fn no_way_to_write(what: impl std::fmt::Display, language: &Language, span: Span) -> Unsupported {
    Unsupported::new(format!("{} has no way to write {what}", language.version), span)
}
