//! A parsed shader, with what its directives said.

use glsl_dialect::{Context, Extension, ExtensionSet, Language};

use crate::ast::Ast;
use crate::{Diagnostic, Interner, Name, Span};

/// One shader, preprocessed and parsed.
#[derive(Clone, Debug)]
pub struct TranslationUnit {
    /// The syntax tree.
    pub ast: Ast,
    /// The text of its symbols.
    pub names: Interner,
    /// What the preprocessor learned.
    pub directives: Directives,
}

/// What `#version`, `#extension`, `#define` and `#pragma` said.
#[derive(Clone, Debug)]
pub struct Directives {
    /// The version and API, with every extension that is enabled anywhere in the shader.
    pub language: Language,
    /// The context that compiles the shader, if that is known.
    pub context: Option<Context>,
    /// The extensions that the driver has, enabled or not.
    pub supported: ExtensionSet,
    /// The `#version` line, if there is one.
    pub version_span: Option<Span>,
    /// The extensions that `#extension` lines enable by name, in order, each once.
    pub requested: Vec<Extension>,
    /// The name in each `#define`.
    pub macros: Vec<Name>,
    /// The argument of `#pragma shader_stage(...)`.
    pub stage: Option<Name>,
    /// `#pragma STDGL invariant(all)`
    pub invariant_all: Option<Span>,
    /// `#pragma use_vulkan_memory_model`
    pub vulkan_memory_model: Option<Span>,
    /// `#pragma use_storage_buffer`
    pub storage_buffer: Option<Span>,
    /// The first extension that a line enables and that is not supported: its name, and where that stands.
    pub unsupported: Option<(String, Span)>,
    /// The enabled extensions from each offset on, in order.
    pub(crate) changes: Vec<(u32, ExtensionSet)>,
}

impl Directives {
    pub(crate) fn new(language: Language, context: Option<Context>, supported: ExtensionSet) -> Self {
        Self {
            language,
            context,
            supported,
            version_span: None,
            requested: Vec::new(),
            macros: Vec::new(),
            stage: None,
            invariant_all: None,
            vulkan_memory_model: None,
            storage_buffer: None,
            unsupported: None,
            changes: Vec::new(),
        }
    }

    /// `error`, about something unknown; or, after a line that enables an extension which is not supported, one that
    /// says so.
    pub fn blame_extension(&self, mut error: Diagnostic) -> Diagnostic {
        if let Some((name, span)) = self.unsupported.as_ref().filter(|(_, span)| span.start < error.span.start) {
            let message = format!("this may need the extension `{name}`, which is not supported");
            error.notes.insert(0, format!("without it: {}", std::mem::replace(&mut error.message, message)));
            error.labels.push((*span, "enabled here".into()));
        }
        error
    }

    /// The dialect in force where `span` starts.
    pub fn language_at(&self, span: Span) -> Language {
        let is_passed = |&(offset, _): &(u32, ExtensionSet)| offset <= span.start;
        // Nearly all code comes after the last change.
        let passed = if self.changes.last().is_some_and(is_passed) {
            self.changes.len()
        } else {
            self.changes.partition_point(is_passed)
        };
        let extensions = self.changes[..passed].last().map_or(ExtensionSet::EMPTY, |&(_, set)| set);
        Language { extensions, ..self.language }
    }
}
