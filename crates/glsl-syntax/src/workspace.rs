//! The memory that one parse leaves for the next.

use crate::parser::{self, Input, Memory};
use crate::{Includer, Options, Outcome, TranslationUnit};

/// With more nodes, names and tokens, all is freed, so that one huge shader does not hold memory for good.
const MAX_KEPT_ITEMS: usize = 1 << 16;

/// Parses shaders one after another in the same arenas and tables. Of a shader it keeps only the words that it had.
#[derive(Default)]
pub struct Workspace(Memory);

impl Workspace {
    /// Preprocesses and parses the shader `source`, which messages call `name`.
    pub fn parse(
        &mut self,
        name: &str,
        source: &[u8],
        options: &Options,
        includer: &dyn Includer,
    ) -> Outcome<TranslationUnit> {
        let input = Input::new(name, source, options, includer);
        let outcome = parser::if_valid(&input, &mut self.0);
        if outcome.is_none() || self.0.capacity() > MAX_KEPT_ITEMS {
            *self = Self::default();
        }
        outcome.unwrap_or_else(|| parser::by_grammar(&input))
    }

    /// Takes back the memory of a shader that it parsed.
    pub fn recycle(&mut self, TranslationUnit { mut ast, mut names, .. }: TranslationUnit) {
        if ast.node_count() + names.len() > MAX_KEPT_ITEMS {
            *self = Self::default();
            return;
        }
        ast.clear();
        names.clear();
        (self.0.ast, self.0.preprocessor.names) = (ast, names);
    }
}
