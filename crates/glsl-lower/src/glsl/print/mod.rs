//! Writes the text of a legal module whose loops have been shaped.

mod declarations;
mod expressions;
mod interface;
mod literals;
mod needs;
mod spirv;
mod statements;
mod subroutines;
mod survey;
mod wrap;

use std::fmt::{Display, Write};

use glsl_dialect::Feature;
use glsl_ir::{FunctionId, Module};

use self::needs::Needs;
use self::survey::Survey;
use super::names::{Interface, Names};
use super::scopes::{ScopeFinder, Scopes};
use crate::Unsupported;

const INDENT: &str = "    ";

/// The text of `module`, with `wrappers` before its globals, and `functions` after them.
pub(super) fn module(
    module: &Module,
    interface: &Interface,
    wrappers: &[FunctionId],
    functions: &[FunctionId],
) -> Result<String, Unsupported> {
    let all = [wrappers, functions].concat();
    let mut finder = ScopeFinder::new(module);
    let mut scopes = Scopes::new();
    for &id in &all {
        scopes.extend(finder.find(&module[id]));
    }
    let survey = Survey::of(module, &all, &finder.into_locals());
    let names = Names::new(module, interface, &survey.structs, &all);
    let needs = Needs::new(module);
    let mut printer = Printer { module, interface, survey, names, scopes, needs, text: String::new(), depth: 0 };
    printer.preamble();
    wrappers.iter().for_each(|&id| printer.function(id));
    printer.paragraph();
    printer.globals();
    printer.subroutines();
    printer.spirv_declarations();
    functions.iter().for_each(|&id| printer.function(id));
    printer.check_interface_names();
    // Only now is it known which extensions the text needs.
    Ok(printer.needs.directives(module)? + &printer.text)
}

struct Printer<'a> {
    module: &'a Module,
    interface: &'a Interface,
    survey: Survey,
    names: Names,
    scopes: Scopes,
    needs: Needs,
    text: String,
    /// How far lines are indented.
    depth: usize,
}

impl Printer<'_> {
    fn has(&self, feature: &Feature) -> bool {
        self.needs.dialect.language.allows(feature)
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
        if !self.text.ends_with("\n\n") && self.text != "\n" {
            self.put("\n");
        }
    }

    /// Writes `items` in parentheses, with commas between them.
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, write: impl FnMut(&mut Self, T)) {
        self.enclosed(["(", ")"], items, write);
    }

    fn enclosed<T>(
        &mut self,
        [open, close]: [&str; 2],
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.put(open);
        for (at, item) in items.into_iter().enumerate() {
            if at > 0 {
                self.put(", ");
            }
            write(self, item);
        }
        self.put(close);
    }
}
