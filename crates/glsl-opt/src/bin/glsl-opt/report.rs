//! What a job has to say. Jobs run in any order, so each collects its text, which is printed in the inputs' order.

use std::io::{self, Write};
use std::path::PathBuf;

use glsl_opt::{Diagnostic, ErrorKind, Location, Severity, Style};
use serde_json::{Value, json};

use crate::arguments::{Arguments, ErrorFormat};
use crate::progress::is_capable_terminal;

/// The exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    BadShader = 1,
    BadUsage = 2,
    Bug = 70,
}

/// Why a job ended early.
pub enum Failure {
    Compile(glsl_opt::Error),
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
    status: Status,
}

impl Report {
    pub fn diagnostics(&mut self, diagnostics: &[Diagnostic], arguments: &Arguments) {
        for diagnostic in diagnostics.iter().filter(|each| each.severity == Severity::Error || !arguments.no_warnings) {
            let mut diagnostic = diagnostic.clone();
            if arguments.warnings_as_errors {
                diagnostic.severity = Severity::Error;
            }
            self.stderr += &match arguments.error_format {
                ErrorFormat::Human if wants_color() => diagnostic.render(Style::Colored) + "\n\n",
                ErrorFormat::Human => diagnostic.render(Style::Plain) + "\n\n",
                ErrorFormat::Short => diagnostic.render(Style::Short) + "\n",
                ErrorFormat::Json => format!("{}\n", diagnostic_as_json(&diagnostic)),
            };
        }
    }

    pub fn fail(&mut self, failure: Failure, arguments: &Arguments) {
        self.files.clear();
        self.status = self.status.max(match failure {
            Failure::Compile(error) => {
                self.diagnostics(error.diagnostics(), arguments);
                match error.kind() {
                    ErrorKind::Request => Status::BadUsage,
                    ErrorKind::Internal => Status::Bug,
                    _ => Status::BadShader,
                }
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
            _ => plain_error(message),
        };
    }

    pub fn print(self) -> Status {
        _ = io::stderr().write_all(self.stderr.as_bytes());
        if self.stdout.is_empty() {
            return self.status;
        }
        match io::stdout().write_all(&self.stdout).and_then(|()| io::stdout().flush()) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => usage_error(&format!("cannot write: {error}")),
            _ => self.status,
        }
    }
}

fn wants_color() -> bool {
    is_capable_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn plain_error(message: &str) -> String {
    format!("error: {}\n", harmless(message))
}

/// A file's name must not be able to drive a terminal.
pub fn harmless(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub fn usage_error(message: &str) -> Status {
    _ = io::stderr().write_all(plain_error(message).as_bytes());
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
