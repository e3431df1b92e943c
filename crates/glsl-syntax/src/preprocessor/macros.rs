//! The table of macros: `#define`, `#undef`, and those that are predefined.

use std::ops::Range;

use glsl_dialect::{Extension, restriction};
use hashbrown::HashMap;

use super::directive::Line;
use super::{Preprocessor, Result, error};
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::{Code, Diagnostic, Name, Span, Symbol};

/// What a name means to the preprocessor.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Definition {
    /// Nobody has asked yet. Predefined macros are looked up when a shader first names them.
    Unknown,
    Undefined,
    Line,
    File,
    Number(u16),
    /// The number of a [`Macro`].
    Macro(u32),
}

pub(super) struct Macro {
    /// The name in the `#define`.
    pub span: Span,
    /// `None` if it is written without parentheses.
    pub parameters: Option<usize>,
    /// Where [`Macros::parameter_names`] has those.
    names: Range<usize>,
    pub body: Range<usize>,
    /// Whether its expansion is being scanned.
    pub active: bool,
}

#[derive(Default)]
pub(super) struct Macros {
    /// By symbol.
    definitions: Vec<Definition>,
    /// Every macro that was ever defined.
    pub all: Vec<Macro>,
    pub bodies: Vec<Lexeme>,
    parameter_names: Vec<Symbol>,
    /// The parameters of the macro that is being defined.
    parameters: HashMap<Symbol, u32>,
}

impl Macros {
    pub fn clear(&mut self) {
        self.definitions.clear();
        self.all.clear();
        self.bodies.clear();
        self.parameter_names.clear();
    }

    #[inline]
    pub fn may_have(&self, name: Symbol) -> bool {
        !matches!(self.definitions.get(name.index()), Some(Definition::Undefined))
    }

    pub fn leave(&mut self, index: u32) {
        self.all[index as usize].active = false;
    }

    fn are_alike(&self, a: &Macro, b: &Macro) -> bool {
        let kinds = |of: &Macro| self.bodies[of.body.clone()].iter().map(|token| token.kind);
        a.parameters == b.parameters && kinds(a).eq(kinds(b))
    }

    /// Whether two that are alike also name their parameters alike, and have white space in the same places.
    fn are_spelled_alike(&self, a: &Macro, b: &Macro) -> bool {
        let spaces = |of: &Macro| self.bodies[of.body.clone()].iter().skip(1).map(|token| token.spaced);
        self.parameter_names[a.names.clone()] == self.parameter_names[b.names.clone()] && spaces(a).eq(spaces(b))
    }
}

impl Preprocessor<'_> {
    #[inline(always)]
    pub(super) fn is_defined(&mut self, name: Symbol) -> bool {
        self.macros.may_have(name) && self.definition(name) != Definition::Undefined
    }

    pub(super) fn definition(&mut self, name: Symbol) -> Definition {
        if name.index() >= self.macros.definitions.len() {
            self.macros.definitions.resize(self.names.capacity(), Definition::Unknown);
        }
        if self.macros.definitions[name.index()] == Definition::Unknown {
            // This is asked of every name in a shader, and nearly all differ from the predefined ones at once.
            let may_be_predefined = matches!(self.names[name].as_bytes(), [b'_', b'_', ..] | [b'G' | b'V', ..]);
            self.macros.definitions[name.index()] =
                if may_be_predefined { self.predefinition(name) } else { Definition::Undefined };
        }
        self.macros.definitions[name.index()]
    }

    #[inline(never)]
    fn predefinition(&self, name: Symbol) -> Definition {
        match &self.names[name] {
            "__LINE__" => Definition::Line,
            "__FILE__" => Definition::File,
            other => self.dialect_macro(other).map_or(Definition::Undefined, Definition::Number),
        }
    }

    /// The name that a `#define` or `#undef` is about, and what it means so far.
    fn name_to_change(&mut self, token: &Lexeme) -> Result<(Symbol, Definition)> {
        let name = self.expect_word(token, "the name of a macro")?;
        let definition = self.definition(name);
        if name == self.defined {
            return error(token.span, "`defined` cannot be defined or undefined");
        }
        self.check_length(name, token.span);
        Ok((name, definition))
    }

    fn refuse_reserved_name(&self, token: &Lexeme) -> Result {
        if let text @ ("__LINE__" | "__FILE__" | "__VERSION__") = self.word(token) {
            return error(token.span, format!("the name `{text}` is reserved"));
        }
        // A header that spells an extension out in SPIR-V defines its macro too.
        let may_stand_in = self.language.enables(Extension::ExtSpirvIntrinsics);
        if self.word(token).starts_with("GL_") && !self.includes.in_predefinitions && !may_stand_in {
            return error(token.span, "names of macros that start with `GL_` are reserved");
        }
        Ok(())
    }

    pub(super) fn undefine(&mut self, mut line: Line) -> Result {
        let token = line.take();
        let (name, _) = self.name_to_change(token)?;
        // Desktop shaders do hide predefined macros, and drivers let them.
        if self.language.version.is_es() {
            self.refuse_reserved_name(token)?;
        } else if self.word(token).starts_with("GL_") && !self.includes.in_predefinitions {
            self.restrict(&restriction::HIDDEN_GL_MACROS, token.span);
        }
        self.macros.definitions[name.index()] = Definition::Undefined;
        self.expect_end(line)
    }

    pub(super) fn define(&mut self, mut line: Line) -> Result {
        let token = line.take();
        let (name, earlier) = self.name_to_change(token)?;
        self.refuse_reserved_name(token)?;
        self.macros.parameters.clear();
        let first_name = self.macros.parameter_names.len();
        let has_parameters = line.peek().is(Punct::OpenParen) && !line.peek().spaced;
        let parameters = if has_parameters { Some(self.parameters(&mut line)?) } else { None };
        let names = first_name..self.macros.parameter_names.len();
        let new = Macro { span: token.span, parameters, names, body: self.body(line)?, active: false };
        if let Definition::Macro(index) = earlier
            && !self.includes.in_predefinitions
        {
            let earlier = &self.macros.all[index as usize];
            if !self.macros.are_alike(earlier, &new) {
                let error = Diagnostic::new(
                    Code::Preprocessor,
                    new.span,
                    format!("`{}` is defined again, differently", &self.names[name]),
                );
                return Err(error.with_label(earlier.span, "the first definition").into());
            }
            if !self.macros.are_spelled_alike(earlier, &new) {
                self.restrict(&restriction::RESPELLED_MACROS, new.span);
            }
        }
        self.macros.definitions[name.index()] = Definition::Macro(self.macros.all.len() as u32);
        self.directives.macros.push(Name { symbol: name, span: new.span });
        self.macros.all.push(new);
        Ok(())
    }

    /// Reads `(a, b)`, and gives the number of names.
    fn parameters(&mut self, line: &mut Line) -> Result<usize> {
        let mut separator = line.take();
        if line.peek().is(Punct::CloseParen) {
            separator = line.take();
        }
        while !separator.is(Punct::CloseParen) {
            let token = line.take();
            let name = self.expect_word(token, "the name of a parameter")?;
            if self.macros.parameters.insert(name, self.macros.parameters.len() as u32).is_some() {
                return error(token.span, format!("the macro has two parameters named `{}`", &self.names[name]));
            }
            self.macros.parameter_names.push(name);
            separator = line.take();
            if !separator.is(Punct::Comma) && !separator.is(Punct::CloseParen) {
                return self.expected("`,` or `)`", separator);
            }
        }
        Ok(self.macros.parameters.len())
    }

    fn body(&mut self, line: Line) -> Result<Range<usize>> {
        let tokens = line.rest();
        if let Some(paste) = tokens.first().into_iter().chain(tokens.last()).find(|token| token.is(Punct::Paste)) {
            return error(paste.span, "`##` needs a token on each side");
        }
        if let Some(paste) = tokens.iter().find(|token| token.is(Punct::Paste)) {
            self.restrict(&restriction::TOKEN_PASTING, paste.span);
        }
        for (at, hash) in tokens.iter().enumerate().filter(|(_, token)| token.is(Punct::Hash)) {
            // Vulkan's reference compiler has it, for `debugPrintfEXT`.
            if !self.language.is_vulkan() {
                return error(hash.span, "GLSL has no `#` operator");
            }
            let next = tokens.get(at + 1).map(|token| token.kind);
            if !matches!(next, Some(Kind::Word(name)) if self.macros.parameters.contains_key(&name)) {
                return error(hash.span, "`#` must be followed by a parameter of the macro");
            }
        }
        let Macros { bodies, parameters, .. } = &mut self.macros;
        let start = bodies.len();
        bodies.extend(tokens.iter().map(|&token| match token.kind {
            Kind::Word(name) => parameters.get(&name).map_or(token, |&n| Lexeme { kind: Kind::Parameter(n), ..token }),
            _ => token,
        }));
        Ok(start..bodies.len())
    }
}
