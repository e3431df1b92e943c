//! Diagnostics as text for people.

use std::borrow::Cow;
use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::{Diagnostic, Error, Location, Severity};

/// How to write a [`Diagnostic`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// With the source lines, the places marked.
    #[default]
    Plain,
    /// The same, with a terminal's colours.
    Colored,
    /// One line: `file:line:column: error: message`.
    Short,
}

/// Text from a shader or a file name must not be able to drive a terminal.
fn harmless(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() }).collect()
}

fn snippet<'a>(location: &'a Location, kind: AnnotationKind, label: Option<&'a str>) -> Snippet<'a, Annotation<'a>> {
    let annotation = kind.span(location.marked.clone()).label(label.map(harmless));
    Snippet::source(&location.excerpt)
        .path(harmless(&location.file))
        .line_start(location.line as usize)
        .annotation(annotation)
}

impl Diagnostic {
    /// The diagnostic as text, with no final line break.
    pub fn render(&self, style: Style) -> String {
        let renderer = match style {
            Style::Plain => Renderer::plain(),
            Style::Colored => Renderer::styled(),
            Style::Short => return self.one_line(),
        };
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let place = self.location.as_ref().map(|location| snippet(location, AnnotationKind::Primary, None));
        let shader = self.shader.as_deref().filter(|_| place.is_none()).map(|name| Origin::path(harmless(name)));
        let labels =
            self.labels.iter().map(|label| snippet(&label.location, AnnotationKind::Context, Some(&label.message)));
        let note = |note: &String| Level::NOTE.message(note.split('\n').map(harmless).collect::<Vec<_>>().join("\n"));
        let group = level.primary_title(harmless(&self.message)).elements(place).elements(shader);
        renderer.render(&[group.elements(labels).elements(self.notes.iter().map(note))])
    }

    fn one_line(&self) -> String {
        let place = match (&self.location, &self.shader) {
            (Some(Location { file, line, column, .. }), _) => format!("{file}:{line}:{column}: "),
            (None, Some(shader)) => format!("{shader}: "),
            (None, None) => String::new(),
        };
        harmless(&format!("{place}{}: {}", self.severity, self.message)).into_owned()
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Style::Plain))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.diagnostics().iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n"))
    }
}

/// The same as `Display`, since this is what `unwrap` and an error from `main` show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
