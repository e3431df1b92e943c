//! Reports mistakes.

use std::fmt;

use glsl_ir::{ExprId, Name, Type};
use glsl_syntax::{Code, Diagnostic, Span};

use super::Checker;

/// The number of diagnostics after which the checker stops.
const MAX_DIAGNOSTICS: usize = 100;

/// Stands for an error that is already among the diagnostics.
#[derive(Clone, Copy, Debug)]
pub struct Reported;

pub type Checked<T = ()> = Result<T, Reported>;

/// Reports an error, and goes on.
macro_rules! error {
    ($checker:ident, $span:expr, $($message:tt)+) => {
        $checker.report_error($span, format_args!($($message)+))
    };
}

/// Reports an error, and returns. The closure moves what the message names, so that a check that passes need not store it.
macro_rules! bail {
    ($($error:tt)+) => {
        return Err(glsl_ir::out_of_line(move || error!($($error)+)))
    };
}

/// Unless a condition holds, reports an error and returns.
macro_rules! ensure {
    ($checker:ident, $condition:expr, $($error:tt)+) => {
        if !$condition {
            bail!($checker, $($error)+);
        }
    };
}

/// Unless the source keeps within a limit of the compiler, reports an error and returns.
macro_rules! ensure_limit {
    ($checker:ident, $condition:expr, $span:expr, $($message:tt)+) => {
        if !$condition {
            return Err(glsl_ir::out_of_line(move || {
                $checker.report(glsl_syntax::Diagnostic::new(glsl_syntax::Code::Limit, $span, format!($($message)+)))
            }));
        }
    };
}

impl Checker<'_> {
    #[cold]
    pub(super) fn report_error(&mut self, span: Span, message: fmt::Arguments) -> Reported {
        self.report(Diagnostic::error(span, message.to_string()))
    }

    #[cold]
    pub(super) fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        if self.diagnostics.len() + 1 < MAX_DIAGNOSTICS {
            self.diagnostics.push(diagnostic);
        } else if !self.has_given_up() {
            self.diagnostics.push(Diagnostic::new(
                Code::Limit,
                diagnostic.span,
                "too many errors; the rest is not checked",
            ));
        }
        Reported
    }

    /// Warnings never fill the room that errors have.
    #[cold]
    pub(super) fn warn(&mut self, code: Code, span: Span, message: &str) {
        if self.diagnostics.len() < MAX_DIAGNOSTICS / 2 && !self.options.disabled_warnings.contains(&code) {
            self.diagnostics.push(Diagnostic::warning(code, span, message));
        }
    }

    /// Reports an error about something that clashes with what stands at `earlier`.
    #[cold]
    pub(super) fn report_clash(&mut self, span: Span, message: String, earlier: Span) -> Reported {
        let error = Diagnostic::error(span, message);
        self.report(if earlier == Span::NONE { error } else { error.with_label(earlier, "first declared here") })
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.diagnostics.len() >= MAX_DIAGNOSTICS
    }

    pub(super) fn type_name(&self, ty: Type) -> String {
        self.module.type_name(ty)
    }

    pub(super) fn type_name_of(&self, expr: ExprId) -> String {
        self.type_name(self.module.ty(expr))
    }

    pub(super) fn name_of(&self, name: Name) -> String {
        self.module[name].to_owned()
    }
}
