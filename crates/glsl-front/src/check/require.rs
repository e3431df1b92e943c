//! Asks the dialect for its [features](glsl_dialect::feature), and reports those that it lacks.

use glsl_dialect::{Availability, Feature};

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
}
