//! The `[[attributes]]` of branches, loops and functions. Those that do not apply are ignored, with a warning.

use glsl_dialect::{Site, feature};
use glsl_ir::modes::Spelling;
use glsl_ir::{Hint, LoopHints, ModeValue, Promise};
use glsl_syntax::Code;
use glsl_syntax::ast::{List, Name, Prototype, Setting};

use super::{Checked, Checker};

impl<'a> Checker<'a> {
    /// What the attributes of an `if` or a `switch` ask for.
    pub(super) fn branch_hint(&mut self, attributes: List<Setting>) -> Option<Hint> {
        let mut hint = None;
        for attribute in self.allowed_attributes(attributes) {
            match self.text(attribute.name.symbol) {
                "flatten" => hint = Some(Hint::Flatten),
                "dont_flatten" | "branch" => hint = Some(Hint::DontFlatten),
                _ => self.ignore_attribute(attribute.name),
            }
        }
        hint
    }

    /// What the attributes of a loop ask for and promise.
    pub(super) fn loop_hints(&mut self, attributes: List<Setting>) -> LoopHints {
        let mut hints = LoopHints::default();
        for attribute in self.allowed_attributes(attributes) {
            match self.text(attribute.name.symbol) {
                "unroll" => hints.unrolling = Some(Hint::Unroll),
                "dont_unroll" | "loop" => hints.unrolling = Some(Hint::DontUnroll),
                other => match Promise::from_name(other) {
                    Some(promise) => _ = self.add_promise(&mut hints, promise, attribute),
                    None => self.ignore_attribute(attribute.name),
                },
            }
        }
        hints
    }

    /// What the attributes of a function ask for. Those that are about the whole shader become its modes.
    #[cold]
    pub(super) fn function_hint(&mut self, prototype: &Prototype) -> Checked<Option<Hint>> {
        let (mut hint, ast) = (None, self.ast);
        for &Setting { name, .. } in prototype.attributes.iter().flat_map(|&list| &ast[list]) {
            let text = self.text(name.symbol);
            if let Some(asked @ (Hint::Inline | Hint::DontInline)) = Hint::from_name(text) {
                self.require(&feature::INLINING_HINTS, name.span)?;
                hint = Some(asked);
            } else if let Some(spelling) =
                Spelling::all().find(|each| each.site == Site::EntryPoint && each.word == text)
            {
                if !self.env.dialect().is_in(&spelling.scope) {
                    return Err(self.report_lack(&format!("`{text}`"), &spelling.scope.availability, name.span));
                }
                self.module.modes.set(spelling.mode, ModeValue::On);
            } else {
                self.ignore_attribute(name);
            }
        }
        Ok(hint)
    }

    fn add_promise(&mut self, hints: &mut LoopHints, promise: Promise, attribute: &Setting) -> Checked {
        let is_count = !matches!(promise, Promise::DependencyInfinite | Promise::DependencyLength);
        self.require_if(is_count, &feature::LOOP_COUNTS, attribute.name.span)?;
        match (promise.least(), attribute.value) {
            (None, None) => hints.promise(promise, None),
            (Some(least), Some(source)) => {
                let (value, span) = (self.value(source)?, self.span_of(source));
                let number = self.constant_integer(value, "the value of an attribute", span)?.int();
                let Some(number) = u32::try_from(number).ok().filter(|&number| number >= least) else {
                    bail!(self, span, "`{}` must be from {least} to {}", promise.name(), u32::MAX);
                };
                hints.promise(promise, Some(number));
            }
            (None, Some(_)) | (Some(_), None) => self.ignore_attribute(attribute.name),
        }
        Ok(())
    }

    /// The attributes; or none, and an error, if the dialect has none.
    fn allowed_attributes(&mut self, attributes: List<Setting>) -> &'a [Setting] {
        let attributes = &self.ast[attributes];
        match attributes.first() {
            Some(first) if self.require(&feature::ATTRIBUTES, first.name.span).is_err() => &[],
            _ => attributes,
        }
    }

    fn ignore_attribute(&mut self, name: Name) {
        self.warn(Code::IgnoredAttribute, name.span, "this attribute means nothing here, and is ignored");
    }
}
