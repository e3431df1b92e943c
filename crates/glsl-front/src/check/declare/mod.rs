//! Declarations: of variables, blocks, functions, precisions and the layout of the stage.

mod block;
mod framebuffer;
mod function;
mod generic;
mod interface;
mod layout;
mod modes;
mod payload;
mod placement;
mod precision;
mod qualifier;
mod redeclare;
mod resource;
mod spirv;
mod subroutine;
mod types;
mod variable;
mod workgroup;

pub use block::DEFAULT_REFERENCE_ALIGN;
pub use function::Functions;
use glsl_syntax::ast::{self, Declaration, DeclarationKind};
pub use modes::Defaults;
pub use precision::Precisions;
pub use types::Shape;

use super::Checker;

impl Checker<'_> {
    /// Checks a declaration, global or local. Its errors go no further.
    pub(super) fn declaration(&mut self, id: ast::Id<Declaration>) {
        let Declaration { kind, span } = &self.ast[id];
        let checked = match kind {
            DeclarationKind::Variables(variables) => self.variables(variables, *span),
            DeclarationKind::Block(block) => self.interface_block(block),
            DeclarationKind::Qualify(qualifiers, names) => self.qualify(*qualifiers, &self.ast[*names], *span),
            DeclarationKind::Precision(word, ty) => self.default_precision(*word, *ty),
            DeclarationKind::Prototype(prototype) => self.function_prototype(&self.ast[*prototype]),
        };
        checked.ok();
    }
}
