//! Diagnostics as text for people.

use std::borrow::Cow;
use std::fmt;

use annotate_snippets::{Annotation, AnnotationKind, Element, Level, Origin, Renderer, Snippet};

use crate::{Diagnostic, Error, Label, Location, Severity};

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

/// Whether a character can drive a terminal, or reorder the text around it.
fn is_harmful(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text from a shader or a file name, escaped.
pub(crate) fn harmless(text: &str) -> Cow<'_, str> {
    if !text.contains(is_harmful) {
        return text.into();
    }
    text.chars().map(|c| if is_harmful(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

/// A source line with its `marks`, under its file, line and column.
fn quote<'a>(location: &'a Location, marks: impl IntoIterator<Item = Annotation<'a>>) -> Vec<Element<'a>> {
    let Location { file, line, column, excerpt, marked } = location;
    // The renderer deals with all else. The stand-in is as long in bytes, so the marks stay where they are.
    let text = excerpt.replace(|c| matches!(c, '\u{80}'..='\u{9f}'), "\u{bf}");
    let snippet = Snippet::source(text).line_start(*line as usize).annotations(marks);
    if excerpt[..marked.start].chars().count() + 1 == *column as usize {
        return vec![snippet.path(harmless(file)).into()];
    }
    // The start of the line is cut off, so the renderer would count the column wrongly.
    vec![Origin::path(harmless(file)).line(*line as usize).char_column(*column as usize).into(), snippet.into()]
}

fn mark(label: &Label) -> Annotation<'_> {
    AnnotationKind::Context.span(label.location.marked.clone()).label(harmless(&label.message))
}

fn share_a_line(one: &Location, other: &Location) -> bool {
    (&one.file, one.line, &one.excerpt) == (&other.file, other.line, &other.excerpt)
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
        let is_beside = |label: &&Label| self.location.as_ref().is_some_and(|at| share_a_line(at, &label.location));
        let (beside, elsewhere): (Vec<_>, Vec<_>) = self.labels.iter().partition(is_beside);
        let place = self.location.iter().flat_map(|location| {
            let primary = AnnotationKind::Primary.span(location.marked.clone());
            quote(location, std::iter::once(primary).chain(beside.iter().copied().map(mark)))
        });
        let shader =
            self.shader.as_deref().filter(|_| self.location.is_none()).map(|name| Origin::path(harmless(name)));
        let labels = elsewhere.into_iter().flat_map(|label| quote(&label.location, [mark(label)]));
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
