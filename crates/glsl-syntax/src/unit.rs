//! A parsed shader, with what its directives said.

use glsl_dialect::{Extension, ExtensionSet, Language};

use crate::ast::Ast;
use crate::{Interner, Name, Span};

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
    /// The enabled extensions from each offset on, in order.
    pub(crate) changes: Vec<(u32, ExtensionSet)>,
}

impl Directives {
    pub(crate) fn new(language: Language) -> Self {
        Self {
            language,
            version_span: None,
            requested: Vec::new(),
            macros: Vec::new(),
            stage: None,
            invariant_all: None,
            vulkan_memory_model: None,
            changes: Vec::new(),
        }
    }

    /// The dialect in force where `span` starts.
    pub fn language_at(&self, span: Span) -> Language {
        let passed = self.changes.partition_point(|&(offset, _)| offset <= span.start);
        let extensions = self.changes[..passed].last().map_or(ExtensionSet::EMPTY, |&(_, set)| set);
        Language { extensions, ..self.language }
    }
}
