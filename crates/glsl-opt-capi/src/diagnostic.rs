//! Errors and warnings, as an info log and as `glsl_opt_diagnostic`s.

use std::ffi::c_char;

use glsl_opt::{Location, Style};

use crate::boundary::Storage;
use crate::buffer::Buffer;

#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Severity {
    Error,
    Warning,
    Note,
}

#[repr(C)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub code: *const c_char,
    pub message: *const c_char,
    pub file: *const c_char,
    pub line: u32,
    pub column: u32,
}

/// The diagnostics of a log, and the strings that they point to.
#[derive(Default)]
pub(crate) struct Diagnostics {
    list: Vec<Diagnostic>,
    storage: Storage,
}

impl Diagnostics {
    fn add(&mut self, severity: Severity, code: &str, message: &str, file: &str, location: Option<&Location>) {
        let (file, line, column) = location.map_or((file, 0, 0), |it| (&it.file, it.line, it.column));
        let [code, message, file] = [code, message, file].map(|text| self.storage.string(text));
        self.list.push(Diagnostic { severity, code, message, file, line, column });
    }
}

/// What a call has to tell.
#[derive(Default)]
pub(crate) struct Log {
    text: String,
    diagnostics: Diagnostics,
}

impl Log {
    pub fn of_warnings(warnings: &[glsl_opt::Diagnostic]) -> Self {
        Self::new(warnings.iter().map(|warning| warning.render(Style::Plain) + "\n").collect(), warnings)
    }

    pub fn of_error(error: &glsl_opt::Error) -> Self {
        Self::new(error.to_string(), error.diagnostics())
    }

    /// An error that the C interface has found itself.
    pub fn of_message(code: glsl_opt::Code, message: &str) -> Self {
        let mut diagnostics = Diagnostics::default();
        diagnostics.add(Severity::Error, code.name(), message, "", None);
        Self { text: format!("error: {message}\n"), diagnostics }
    }

    fn new(text: String, all: &[glsl_opt::Diagnostic]) -> Self {
        let mut diagnostics = Diagnostics::default();
        for each in all {
            let severity = if each.severity == glsl_opt::Severity::Error { Severity::Error } else { Severity::Warning };
            let (code, shader) = (each.code.name(), each.shader.as_deref().unwrap_or_default());
            diagnostics.add(severity, code, &each.message, shader, each.location.as_ref());
            for label in &each.labels {
                diagnostics.add(Severity::Note, code, &label.message, shader, Some(&label.location));
            }
            each.notes.iter().for_each(|note| diagnostics.add(Severity::Note, code, note, shader, None));
        }
        Self { text, diagnostics }
    }
}

impl From<Log> for Buffer {
    fn from(Log { text, diagnostics }: Log) -> Self {
        let mut buffer = Self::from(text);
        buffer.diagnostics = diagnostics;
        buffer
    }
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_diagnostic_at(log: Option<&Buffer>, index: usize) -> Option<&Diagnostic> {
    log?.diagnostics.list.get(index)
}
