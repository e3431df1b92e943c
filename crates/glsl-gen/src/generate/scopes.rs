//! Atomics and barriers that name their scope and semantics, under Vulkan's memory model.

use super::effects::Effects;
use super::expressions::Expr;
use super::{Generator, Role};
use crate::tape::Span;
use crate::types::Type;

/// What an operation does to its memory, which limits its semantics.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Load,
    Store,
    Update,
    /// It has semantics of its own for a comparison that fails.
    Compare,
    /// A barrier of memory alone, which cannot be relaxed.
    Fence,
}

const RELAXED: &str = "gl_StorageSemanticsNone, gl_SemanticsRelaxed";
const ACQUIRE: &str = "gl_SemanticsAcquire | gl_SemanticsMakeVisible";
const RELEASE: &str = "gl_SemanticsRelease | gl_SemanticsMakeAvailable";

const SCOPES: [&str; 4] = ["gl_ScopeDevice", "gl_ScopeQueueFamily", "gl_ScopeWorkgroup", "gl_ScopeSubgroup"];
const CLASSES: [&str; 3] = [
    "gl_StorageSemanticsBuffer",
    "gl_StorageSemanticsShared",
    "gl_StorageSemanticsBuffer | gl_StorageSemanticsShared | gl_StorageSemanticsImage",
];

impl Generator<'_> {
    /// The last arguments of a call: its scope, storage classes and semantics.
    pub(super) fn ordering(&mut self, access: Access) -> String {
        let (loads, stores) = (u32::from(access != Access::Store), u32::from(access != Access::Load));
        let semantics = self.tape.weighted(&[
            (None, 2 * u32::from(access != Access::Fence)),
            (Some("gl_SemanticsAcquireRelease"), loads * stores),
            (Some(ACQUIRE), loads),
            (Some(RELEASE), stores),
        ]);
        let (scope, classes) = (self.tape.pick(&SCOPES), self.tape.pick(&CLASSES));
        let order = semantics.map_or(RELAXED.into(), |semantics| format!("{classes}, {semantics}"));
        match access {
            Access::Compare if semantics == Some(ACQUIRE) => format!("{scope}, {order}, {order}"),
            Access::Compare => format!("{scope}, {order}, {RELAXED}"),
            _ => format!("{scope}, {order}"),
        }
    }

    pub(super) fn atomic_load(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let place = self.place_in(ty, depth, |role| role == Role::Memory)?;
        self.perform(Effects::read(place.bit));
        Some(Expr::stored(format!("atomicLoad({}, {})", place.text, self.ordering(Access::Load)), ty))
    }

    /// An atomic store, or a barrier.
    pub(super) fn scoped_statement(&mut self, depth: u32) {
        let ty = self.word_type().into();
        let find_place =
            |g: &mut Self| g.tape.chance(70).then(|| g.place_in(&ty, 1, |role| role == Role::Memory)).flatten();
        if let Some(place) = self.span(Span::Other, find_place) {
            let (value, ordering) = (self.expression(&ty, depth), self.ordering(Access::Store));
            self.perform(Effects::write(place.bit));
            self.line(format_args!("atomicStore({}, {}, {ordering});", place.text, value.text));
        } else if (!self.is_group() || self.is_uniform()) && self.tape.chance(70) {
            let (scope, ordering) = (self.tape.pick(&SCOPES[2..]), self.ordering(Access::Update));
            self.line(format_args!("controlBarrier({scope}, {ordering});"));
        } else {
            let ordering = self.ordering(Access::Fence);
            self.line(format_args!("memoryBarrier({ordering});"));
        }
    }
}
