//! Writes the text of a legal module whose loops have been shaped.

mod declarations;
mod expressions;
mod interface;
mod literals;
mod statements;
mod survey;
mod wrap;

use std::fmt::{Display, Write};

use glsl_ir::{FunctionId, Module};

use self::survey::Survey;
use super::features::Feature;
use super::names::Names;
use super::scopes::{ScopeFinder, Scopes};

const INDENT: &str = "    ";

/// The text of `module`, with `functions` in that order.
pub(super) fn module(module: &Module, functions: &[FunctionId]) -> String {
    let mut finder = ScopeFinder::new(module);
    let scopes: Vec<Scopes> = functions.iter().map(|&id| finder.find(&module[id])).collect();
    let survey = Survey::of(module, functions, &finder.into_locals());
    let names = Names::new(module, &survey.structs, functions);
    let mut printer = Printer { module, survey, names, scopes: Scopes::new(), text: String::new(), depth: 0 };
    printer.preamble();
    printer.globals();
    for (&id, scopes) in functions.iter().zip(scopes) {
        printer.scopes = scopes;
        printer.function(id);
    }
    printer.text
}

struct Printer<'a> {
    module: &'a Module,
    survey: Survey,
    names: Names,
    /// Those of the function that is being written.
    scopes: Scopes,
    text: String,
    /// How far lines are indented.
    depth: usize,
}

impl Printer<'_> {
    fn has(&self, feature: Feature) -> bool {
        feature.is_in(&self.module.language)
    }

    fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn show(&mut self, value: impl Display) {
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{value}");
    }

    fn indent(&mut self) {
        self.text.extend(std::iter::repeat_n(INDENT, self.depth));
    }

    /// Leaves one empty line.
    fn paragraph(&mut self) {
        if !self.text.ends_with("\n\n") {
            self.put("\n");
        }
    }

    /// Writes `items` in parentheses, with commas between them.
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.put("(");
        for (at, item) in items.into_iter().enumerate() {
            if at > 0 {
                self.put(", ");
            }
            write(self, item);
        }
        self.put(")");
    }
}
