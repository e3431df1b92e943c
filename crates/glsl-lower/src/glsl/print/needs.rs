//! Notes what the text uses as it is written, and so which extensions it needs, or what no extension can give it.

use std::fmt::Display;

use glsl_dialect::{Availability, Dialect, Extension, Feature, Keyword};
use glsl_ir::{Mode, Module, Span};

use super::Printer;
use crate::Unsupported;
use crate::glsl::extensions::{extension_for, no_way_to_write, with};
use crate::glsl::reserved::can_be_written;

pub(super) struct Needs {
    /// The module's, with the extensions that have been added.
    pub dialect: Dialect,
    /// The declaration or statement that is being written.
    pub span: Span,
    added: Vec<Extension>,
    /// The first thing that could not be written.
    error: Option<Unsupported>,
}

impl Needs {
    pub fn new(module: &Module) -> Self {
        Self { dialect: module.dialect(), span: Span::default(), added: Vec::new(), error: None }
    }

    /// Makes `has_it` true of the dialect, if need be with one more extension. Says whether that could be done.
    pub fn enable(&mut self, has_it: impl Fn(&Dialect) -> bool) -> bool {
        if has_it(&self.dialect) {
            return true;
        }
        let Some(extension) = extension_for(&self.dialect, has_it) else { return false };
        self.dialect = with(&self.dialect, extension);
        self.added.push(extension);
        true
    }

    /// The `#version` line and the `#extension` lines.
    pub fn directives(self, module: &Module) -> Result<String, Unsupported> {
        self.error.map_or(Ok(()), Err)?;
        let mut text = format!("#version {}\n", module.language.version.directive());
        // Google's extensions are of the preprocessor, whose work is done.
        let requested = module.requested_extensions().filter(|name| !name.starts_with("GL_GOOGLE_"));
        for name in requested.chain(self.added.iter().map(|extension| extension.name())) {
            if !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') || name.is_empty() {
                let what = format_args!("an extension named `{}`", name.escape_debug());
                return Err(no_way_to_write(what, &module.language, Span::default()));
            }
            text.extend(["#extension ", name, " : enable\n"]);
        }
        for pragma in
            [Mode::VulkanMemoryModel, Mode::StorageBufferClass].into_iter().filter(|&mode| module.modes.has(mode))
        {
            text.extend(["#pragma ", pragma.name(), "\n"]);
        }
        Ok(text)
    }
}

impl Printer<'_> {
    #[cold]
    pub(super) fn refuse(&mut self, what: impl Display) {
        self.needs.error.get_or_insert_with(|| no_way_to_write(what, &self.module.language, self.needs.span));
    }

    /// Notes that the text has `what`, which the dialects of which `has_it` is true allow.
    pub(super) fn need(&mut self, what: impl Display, has_it: impl Fn(&Dialect) -> bool) {
        if !self.needs.enable(has_it) {
            self.refuse(what);
        }
    }

    pub(super) fn need_name(&mut self, name: &str, availability: &Availability) {
        self.need(format_args!("`{name}`"), |dialect| dialect.has(availability));
    }

    pub(super) fn need_feature(&mut self, feature: &Feature) {
        self.need(feature.what.trim_end_matches(','), |dialect| dialect.language.allows(feature));
    }

    /// Writes a keyword, such as a qualifier or the name of a type.
    pub(super) fn keyword(&mut self, word: &str) {
        match Keyword::availability(word) {
            Some(availability) => self.need_name(word, &availability),
            None => self.refuse(format_args!("`{word}`")),
        }
        self.put(word);
    }

    /// The interface keeps its names, so none may be a keyword, now that all extensions are known.
    pub(super) fn check_interface_names(&mut self) {
        let language = self.needs.dialect.language;
        if let Some(name) = self.interface.names().filter(|name| !can_be_written(name, &language)).min() {
            self.needs.span = Span::default();
            self.refuse(format_args!("the name `{}`, which the interface has", name.escape_debug()));
        }
    }
}
