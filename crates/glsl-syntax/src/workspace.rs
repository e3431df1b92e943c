//! The memory that one parse leaves for the next.

use crate::ast::Ast;
use crate::preprocessor::Preprocessor;
use crate::{Includer, Interner, Options, Outcome, TranslationUnit, parser};

/// A tree or an interner with more items is freed, so that one huge shader does not hold memory for good.
const MAX_KEPT_ITEMS: usize = 1 << 14;

/// Parses shaders one after another in the same arenas and tables. All that it holds is empty.
#[derive(Debug, Default)]
pub struct Workspace {
    pub(crate) names: Interner,
    pub(crate) ast: Ast,
    /// For the elements of unfinished lists.
    pub(crate) open: Ast,
}

impl Workspace {
    /// Preprocesses and parses the shader `source`, which messages call `name`.
    pub fn parse(
        &mut self,
        name: &str,
        source: &[u8],
        options: &Options,
        includer: &dyn Includer,
    ) -> Outcome<TranslationUnit> {
        let start = |names| {
            let mut preprocessor = Preprocessor::new(options, includer);
            preprocessor.names = names;
            preprocessor.start(name, source);
            preprocessor
        };
        let outcome = parser::parse(start, source.len(), &options.limits, self);
        if outcome.value.is_none() {
            *self = Self::default();
        }
        outcome
    }

    /// Takes back the memory of a shader that it parsed.
    pub fn recycle(&mut self, TranslationUnit { ast, names, .. }: TranslationUnit) {
        if ast.node_count() + names.len() > MAX_KEPT_ITEMS {
            *self = Self::default();
            return;
        }
        (self.ast, self.names) = (ast, names);
        self.ast.clear();
        self.open.clear();
        self.names.clear();
    }
}
