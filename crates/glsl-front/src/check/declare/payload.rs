//! What one shader hands to another that it starts: the payloads of tasks and rays, attributes of hits, callable data.

use glsl_ir::{Layout, Storage, StorageTraits, VarId, Variable};
use glsl_syntax::Span;
use glsl_syntax::ast::QualifierWord as Word;

use crate::check::{Checked, Checker, source_span};

/// The class that `word` declares, if it is that of a payload.
#[cold]
pub fn payload_class(word: Word) -> Option<Storage> {
    Storage::ALL.iter().copied().find(|class| class.has(StorageTraits::PAYLOAD) && class.keyword() == word.name())
}

impl Checker<'_> {
    #[cold]
    pub(super) fn check_payload(&mut self, payload: &Variable, span: Span) -> Checked {
        let (stage, word) = (self.env.stage, payload.storage.keyword());
        ensure!(self, stage.is_in(payload.storage.stages()), span, "a {} shader has no `{word}`", stage.noun());
        ensure!(self, !self.is_unsized(payload.ty), span, "this array needs a size");
        let Some(location) = payload.decorations.get(Layout::Location) else { return Ok(()) };
        // An incoming payload is passed on by its location, as the others are.
        #[expect(clippy::wildcard_enum_match_arm, reason = "any other class has locations of its own")]
        let family = match payload.storage {
            Storage::IncomingRayPayload => Storage::RayPayload,
            Storage::IncomingCallableData => Storage::CallableData,
            Storage::TaskPayload | Storage::HitAttribute => bail!(self, span, "a `{word}` has no `location`"),
            class => class,
        };
        let is_new = self.defaults.payload_locations.insert((family, location));
        ensure!(self, is_new, span, "another payload has the location {location}");
        Ok(())
    }

    /// Of a class that has one variable, a shader may declare several if it uses only one.
    pub(in crate::check) fn finish_payloads(&mut self) -> Checked {
        if !self.module.globals.iter().any(|&id| self.module[id].storage.has(StorageTraits::PAYLOAD)) {
            return Ok(());
        }
        let stage = self.env.stage;
        let is_single = |class: &&Storage| class.has(StorageTraits::PAYLOAD) && class.has(StorageTraits::SINGLE);
        for &class in Storage::ALL.iter().filter(is_single).filter(|class| stage.is_in(class.stages())) {
            let declared: Vec<VarId> =
                self.module.globals.iter().copied().filter(|&id| self.module[id].storage == class).collect();
            let mut used = declared.iter().filter(|&&id| self.usage(id).is_used);
            let kept = used.next().or(declared.first()).copied();
            if let Some(&second) = used.next() {
                bail!(self, source_span(self.module[second].span), "a shader uses at most one `{}`", class.keyword());
            }
            let glsl_ir::Module { globals, variables, .. } = &mut self.module;
            globals.retain(|&id| variables[id].storage != class || Some(id) == kept);
        }
        Ok(())
    }
}
