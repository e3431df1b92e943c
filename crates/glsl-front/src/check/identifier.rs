//! What follows from the spelling of a name, worked out once for each symbol.

use glsl_ir::Swizzle;
use glsl_syntax::Symbol;
use glsl_syntax::ast::Name;

use super::Checker;

/// The letters of a swizzle all come from one of these.
pub const LANE_NAMES: [&[u8; 4]; 3] = [b"xyzw", b"rgba", b"stpq"];

#[derive(Clone, Copy, Default)]
pub struct Identifier {
    /// Its text in the module. It is empty until something of that name is declared.
    stored: glsl_ir::Name,
    /// Known once it is stored.
    has_gl_prefix: bool,
    /// Known once it has been a swizzle.
    lanes: Option<Swizzle>,
}

impl Checker<'_> {
    /// Its text in the module.
    #[inline]
    pub(super) fn add_name(&mut self, name: Name) -> glsl_ir::Name {
        self.declared_identifier(name.symbol).stored
    }

    /// Whether a name that is being declared starts with `gl_`.
    #[inline]
    pub(super) fn has_gl_prefix(&mut self, name: Name) -> bool {
        self.declared_identifier(name.symbol).has_gl_prefix
    }

    /// What [`add_name`](Self::add_name) has given for it, or else the empty name.
    #[inline]
    pub(super) fn stored_name(&self, symbol: Symbol) -> glsl_ir::Name {
        self.identifiers[symbol.index()].stored
    }

    #[inline]
    fn declared_identifier(&mut self, symbol: Symbol) -> &Identifier {
        if self.stored_name(symbol).is_empty() {
            self.store_name(symbol);
        }
        &self.identifiers[symbol.index()]
    }

    #[inline(never)]
    fn store_name(&mut self, symbol: Symbol) {
        let text = self.text(symbol);
        let identifier = &mut self.identifiers[symbol.index()];
        (identifier.stored, identifier.has_gl_prefix) = (self.module.add_name(text), text.starts_with("gl_"));
    }

    /// The lanes that it names, if it is a swizzle of some vector.
    #[inline]
    pub(super) fn lanes_named(&mut self, symbol: Symbol) -> Option<Swizzle> {
        let lanes = &mut self.identifiers[symbol.index()].lanes;
        if lanes.is_none() {
            *lanes = read_swizzle(self.source.names[symbol].as_bytes());
        }
        *lanes
    }
}

#[inline(never)]
fn read_swizzle(text: &[u8]) -> Option<Swizzle> {
    let names = LANE_NAMES.into_iter().find(|names| names.iter().any(|&name| name == text[0]))?;
    let mut lanes = [0; 4];
    let lanes = lanes.get_mut(..text.len())?;
    for (lane, letter) in lanes.iter_mut().zip(text) {
        *lane = names.iter().position(|name| name == letter)? as u8;
    }
    Some(Swizzle::new(lanes.iter().copied()))
}
