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
    /// The compiler has panicked in a line of a batch.
    Panic,
}

impl From<glsl_opt::Error> for Failure {
    fn from(error: glsl_opt::Error) -> Self {
        Self::Compile(error)
    }
}

/// A file to write.
pub struct Output {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub is_make_rule: bool,
}

#[derive(Default)]
pub struct Report {
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// What is still to be written, in order.
    pub files: Vec<Output>,
    pub status: Status,
    /// How many of each have been reported.
    pub errors: usize,
    pub warnings: usize,
}

impl Report {
    /// That of a job which has only failed.
    pub fn of(failure: Failure, arguments: &Arguments) -> Self {
        let mut report = Self::default();
        report.fail(failure, arguments);
        report
    }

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
        if let Some(line) = arguments.line.as_ref().filter(|_| arguments.error_format == ErrorFormat::Human) {
            diagnostic.notes.push(format!("from {line}"));
        }
        self.stderr += &match (arguments.name, arguments.error_format) {
            (Name::Glslc, _) => khronos::shaderc_line(&diagnostic),
            (Name::Glslang, _) => glslang_job::line(&diagnostic, &arguments.glslang),
            (_, ErrorFormat::Human) if wants_color() => diagnostic.render(Style::Colored) + "\n\n",
            (_, ErrorFormat::Human) => diagnostic.render(Style::Plain) + "\n\n",
            (_, ErrorFormat::Short) => with_line(&diagnostic.render(Style::Short), arguments) + "\n",
            (_, ErrorFormat::Json) => json_line(diagnostic_as_json(&diagnostic), arguments),
        };
    }

    pub fn warn(&mut self, warnings: &[Diagnostic], arguments: &Arguments) -> Result<(), Failure> {
        warnings.iter().for_each(|warning| self.diagnostic(warning, arguments));
        if warnings.iter().any(|warning| is_fatal(warning, arguments)) { Err(Failure::Warnings) } else { Ok(()) }
    }

    pub fn write(&mut self, path: &Path, bytes: Vec<u8>) {
        self.add(Output { path: path.into(), bytes, is_make_rule: false });
    }

    pub fn write_rule(&mut self, path: &Path, bytes: Vec<u8>) {
        self.add(Output { path: path.into(), bytes, is_make_rule: true });
    }

    fn add(&mut self, output: Output) {
        if files::is_standard_stream(&output.path) {
            self.stdout.extend(output.bytes);
        } else {
            // Most jobs have one file, and all reports of a run are held at once.
            self.files.reserve_exact(1);
            self.files.push(output);
        }
    }

    /// The bytes of its text and its files.
    pub fn size(&self) -> usize {
        self.stdout.len() + self.stderr.len() + self.files.iter().map(|file| file.bytes.len()).sum::<usize>()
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
            Failure::Panic => {
                self.message("internal compiler error", arguments);
                Status::Bug
            }
        });
    }

    fn message(&mut self, message: &str, arguments: &Arguments) {
        self.stderr += &match arguments.error_format {
            ErrorFormat::Json => json_line(json!({ "severity": "error", "message": message }), arguments),
            _ => arguments.name.complaint(&with_line(message, arguments)),
        };
    }

    pub fn print(self, arguments: &Arguments) -> Status {
        if !self.stderr.is_empty() {
            _ = io::stderr().write_all(self.stderr.as_bytes());
        }
        if self.stdout.is_empty() {
            return self.status;
        }
        match io::stdout().write_all(&self.stdout).and_then(|()| io::stdout().flush()) {
            // A reader such as `head` has seen enough.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Self::of(Failure::Usage(format!("cannot write: {error}")), arguments).print(arguments).max(self.status)
            }
            _ => self.status,
        }
    }
}

/// `message`, and after it the line of a batch that it is for.
fn with_line(message: &str, arguments: &Arguments) -> String {
    arguments.line.as_ref().map_or_else(|| message.into(), |line| format!("{message} (from {line})"))
}

fn json_line(mut message: Value, arguments: &Arguments) -> String {
    if let Some(line) = &arguments.line {
        message["batch"] = line.as_json();
    }
    format!("{message}\n")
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
