//! The memory that one check leaves for the next.

use glsl_ir::{Block, Stage};
use glsl_syntax::{TranslationUnit, ast};

use super::Checker;
use super::declare::Functions;
use super::identifier::Identifier;
use super::scope::Scopes;
use crate::{Compiled, Options};

/// The tables of a shader with more names and expressions are freed, so that it does not hold memory for good.
const MAX_KEPT_ITEMS: usize = 1 << 15;

/// Checks shaders one after another with the same tables and stacks. All that it holds is empty.
#[derive(Default)]
pub struct Workspace {
    pub(super) scopes: Scopes,
    pub(super) functions: Functions,
    pub(super) identifiers: Vec<Identifier>,
    pub(super) block: Block,
    pub(super) operators: Vec<ast::ExprId>,
}

impl Workspace {
    /// Checks one shader and builds its IR, as `glCompileShader` does: it need not have a `main`.
    pub fn compile(&mut self, source: &TranslationUnit, stage: Stage, options: &Options) -> Compiled {
        let mut checker = Checker::new(source, stage, options, std::mem::take(self));
        if checker.check_directives().is_ok() {
            checker.items();
        }
        let compiled = checker.finish(self);
        let items = source.names.len() + source.ast.items.len() + source.ast.expr_count() + self.block.capacity();
        if items > MAX_KEPT_ITEMS {
            *self = Self::default();
        }
        self.scopes.clear();
        self.functions.clear();
        self.identifiers.clear();
        self.block.clear();
        compiled
    }
}
