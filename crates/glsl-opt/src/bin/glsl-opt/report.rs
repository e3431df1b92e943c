//! What a job has to say. Jobs run in any order, so each collects its text, which is printed in the inputs' order.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use glsl_opt::{Diagnostic, ErrorKind, Location, Severity, Style, khronos};
use serde_json::{Value, json};

use crate::arguments::{Arguments, ErrorFormat};
use crate::files;
use crate::names::{Name, glslang_job};
use crate::progress::is_capable_terminal;

/// How a run ends, from the best to the worst. Each name has its own numbers for these.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success,
    BadShader,
    BadLink,
    BadUsage,
    Bug,
}

/// Why a job ended early.
pub enum Failure {
    Compile(glsl_opt::Error),
    /// Shaders that compile, and whose warnings have been reported, do not link.
    Link(glsl_opt::Error),
    /// There were warnings, which have been reported, under `-Werror`.
    Warnings,
    /// `--run` did not reach the end of the shader.
    Run(String),
    /// Wrong usage, or an I/O error.
    Usage(String),
}

impl From<glsl_opt::Error> for Failure {
    fn from(error: glsl_opt::Error) -> Self {
        Self::Compile(error)
    }
}

#[derive(Default)]
pub struct Report {
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// What is still to be written, in order.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    pub status: Status,
    /// How many of each have been reported.
    pub errors: usize,
    pub warnings: usize,
}

impl Report {
    fn diagnostic(&mut self, diagnostic: &Diagnostic, arguments: &Arguments) {
        let mut diagnostic = diagnostic.clone();
        if is_fatal(&diagnostic, arguments) {
            diagnostic.severity = Severity::Error;
            self.errors += 1;
        } else if arguments.no_warnings {
            return;
        } else {
            self.warnings += 1;
        }
        self.stderr += &match (arguments.name, arguments.error_format) {
            (Name::Glslc, _) => khronos::shaderc_line(&diagnostic),
            (Name::Glslang, _) => glslang_job::line(&diagnostic, &arguments.glslang),
            (_, ErrorFormat::Human) if wants_color() => diagnostic.render(Style::Colored) + "\n\n",
            (_, ErrorFormat::Human) => diagnostic.render(Style::Plain) + "\n\n",
            (_, ErrorFormat::Short) => diagnostic.render(Style::Short) + "\n",
            (_, ErrorFormat::Json) => format!("{}\n", diagnostic_as_json(&diagnostic)),
        };
    }

    pub fn warn(&mut self, warnings: &[Diagnostic], arguments: &Arguments) -> Result<(), Failure> {
        warnings.iter().for_each(|warning| self.diagnostic(warning, arguments));
        if warnings.iter().any(|warning| is_fatal(warning, arguments)) { Err(Failure::Warnings) } else { Ok(()) }
    }

    pub fn write(&mut self, path: &Path, bytes: &[u8]) {
        if files::is_standard_stream(path) {
            self.stdout.extend_from_slice(bytes);
        } else {
            self.files.push((path.into(), bytes.into()));
        }
    }

    pub fn fail(&mut self, failure: Failure, arguments: &Arguments) {
        self.files.clear();
        self.status = self.status.max(match failure {
            Failure::Compile(error) => {
                error.diagnostics().iter().for_each(|each| self.diagnostic(each, arguments));
                match error.kind() {
                    ErrorKind::Request => Status::BadUsage,
                    ErrorKind::Internal => Status::Bug,
                    _ => Status::BadShader,
                }
            }
            Failure::Link(error) => {
                let errors = error.diagnostics().iter().filter(|each| each.severity == Severity::Error);
                errors.for_each(|each| self.diagnostic(each, arguments));
                if error.kind() == ErrorKind::Internal { Status::Bug } else { Status::BadLink }
            }
            Failure::Warnings => Status::BadShader,
            Failure::Run(message) => {
                self.message(&message, arguments);
                Status::BadShader
            }
            Failure::Usage(message) => {
                self.message(&message, arguments);
                Status::BadUsage
            }
        });
    }

    fn message(&mut self, message: &str, arguments: &Arguments) {
        self.stderr += &match arguments.error_format {
            ErrorFormat::Json => format!("{}\n", json!({ "severity": "error", "message": message })),
            _ => arguments.name.complaint(message),
        };
    }

    pub fn print(self, name: Name) -> Status {
        _ = io::stderr().write_all(self.stderr.as_bytes());
        if self.stdout.is_empty() {
            return self.status;
        }
        match io::stdout().write_all(&self.stdout).and_then(|()| io::stdout().flush()) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                usage_error(name, &format!("cannot write: {error}"))
            }
            _ => self.status,
        }
    }
}

fn wants_color() -> bool {
    is_capable_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn is_fatal(diagnostic: &Diagnostic, arguments: &Arguments) -> bool {
    diagnostic.severity == Severity::Error
        || arguments.warnings_as_errors && !arguments.no_warnings
        || arguments.name != Name::Native && khronos::is_error(diagnostic)
}

/// glslc's last line, as in `1 warning and 2 errors generated.`
pub fn summary(reports: &[Report]) -> Report {
    let counted =
        |count: usize, what: &str| (count > 0).then(|| format!("{count} {what}{}", if count == 1 { "" } else { "s" }));
    let warnings = counted(reports.iter().map(|report| report.warnings).sum(), "warning");
    let errors = counted(reports.iter().map(|report| report.errors).sum(), "error");
    let both: Vec<_> = warnings.into_iter().chain(errors).collect();
    let stderr = if both.is_empty() { String::new() } else { format!("{} generated.\n", both.join(" and ")) };
    Report { stderr, ..Report::default() }
}

/// A file's name must not be able to drive a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub fn usage_error(name: Name, message: &str) -> Status {
    _ = io::stderr().write_all(name.complaint(message).as_bytes());
    Status::BadUsage
}

fn location_as_json(location: &Location) -> Value {
    let length = location.excerpt[location.marked.clone()].chars().count();
    json!({ "file": location.file, "line": location.line, "column": location.column, "length": length })
}

fn diagnostic_as_json(diagnostic: &Diagnostic) -> Value {
    let labels = diagnostic.labels.iter();
    let labels = labels.map(|label| json!({ "location": location_as_json(&label.location), "message": label.message }));
    json!({
        "severity": diagnostic.severity.to_string(),
        "code": diagnostic.code.name(),
        "message": diagnostic.message,
        "shader": diagnostic.shader,
        "location": diagnostic.location.as_ref().map(location_as_json),
        "labels": labels.collect::<Value>(),
        "notes": diagnostic.notes,
    })
}
