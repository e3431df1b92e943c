//! Asks the dialect for its [features](glsl_dialect::feature), and reports those that it lacks; and likewise
//! the context for its [restrictions](glsl_dialect::restriction).

use glsl_dialect::{Availability, Context, Feature, Restriction};

use glsl_syntax::{Code, Diagnostic, Span};

use super::{Checked, Checker, Reported};

impl Checker<'_> {
    pub(super) fn has(&self, feature: &Feature) -> bool {
        self.env.language.has(&feature.availability)
    }

    /// Fails unless the dialect has `feature`.
    #[inline]
    pub(super) fn require(&mut self, feature: &Feature, span: Span) -> Checked {
        if self.has(feature) { Ok(()) } else { Err(self.report_lack(feature.what, &feature.availability, span)) }
    }

    /// Reports that the dialect does not allow `what`, and which would.
    #[cold]
    pub(super) fn report_lack(&mut self, what: &str, availability: &Availability, span: Span) -> Reported {
        let reason = availability.explain(&self.env.language).as_rule();
        self.report_dialect(Diagnostic::new(Code::Unavailable, span, format!("{what} {reason}")))
    }

    /// Fails if the source uses `feature` and the dialect lacks it.
    #[inline]
    pub(super) fn require_if(&mut self, is_used: bool, feature: &Feature, span: Span) -> Checked {
        if is_used { self.require(feature, span) } else { Ok(()) }
    }

    pub(super) fn context(&self) -> Option<Context> {
        self.source.directives.context
    }

    #[inline]
    pub(super) fn is_restricted(&self, restriction: &Restriction) -> bool {
        restriction.holds(self.context(), &self.env.language)
    }

    /// The message with which the context refuses something, if it does.
    #[inline]
    pub(super) fn refusal(&self, restriction: &Restriction) -> Option<String> {
        restriction.refusal(self.context(), &self.env.language)
    }

    /// Fails if the source does what the context refuses.
    #[inline]
    pub(super) fn restrict_if(&mut self, is_used: bool, restriction: &Restriction, span: Span) -> Checked {
        if is_used && self.context().is_some() { self.restrict(restriction, span) } else { Ok(()) }
    }

    #[cold]
    fn restrict(&mut self, restriction: &Restriction, span: Span) -> Checked {
        match self.refusal(restriction) {
            Some(message) => Err(self.report(Diagnostic::new(Code::Unavailable, span, message))),
            None => Ok(()),
        }
    }
}
