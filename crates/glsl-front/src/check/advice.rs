//! Errors that come with advice: what an unknown name may have meant, and how to mend a type.

use glsl_dialect::Keyword;
use glsl_ir::{Scalar, Storage, Type};
use glsl_syntax::ast::{BinaryOp, DeclarationKind, Item, Name};
use glsl_syntax::{Code, Diagnostic, Span, Symbol, advice};

use super::scope::Binding;
use super::{Checker, Reported, feature, source_span};
use crate::builtins;

/// What a name should have stood for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Value,
    Function,
    Type,
}

impl Checker<'_> {
    /// Reports a name that stands for nothing, once in its scope.
    #[cold]
    pub(super) fn report_undeclared(&mut self, name: Name, wanted: Wanted) -> Reported {
        let (text, language) = (self.text(name.symbol), self.env.language);
        self.scopes.poison(name);
        if let Some(keyword) = Keyword::availability(text) {
            return self.report_unavailable(name, &keyword.explain(&language).to_string());
        }
        let kind = match wanted {
            Wanted::Value => "name",
            Wanted::Function => "function",
            Wanted::Type => "type",
        };
        let error = Diagnostic::new(Code::UnknownName, name.span, format!("unknown {kind} `{text}`"));
        if let Some(span) = self.later_declaration(name) {
            let note = (wanted == Wanted::Function).then(|| "move the function up, or declare a prototype".into());
            return self.report(error.with_label(span, "declared here, after its use").with_notes(note));
        }
        let is_value = wanted == Wanted::Value;
        let certain = || self.member_of_instance(text).filter(|_| is_value).or_else(|| advice::foreign(text));
        let error = match (certain(), self.local_out_of_scope(text).filter(|_| is_value)) {
            (None, Some(span)) => error.with_label(span, "this one is no longer in scope"),
            (note, _) => self
                .source
                .directives
                .blame_extension(error.with_notes(note.or_else(|| self.likely_name(text, wanted)))),
        };
        self.report(error)
    }

    fn likely_name(&self, text: &str, wanted: Wanted) -> Option<String> {
        let suits = |symbol: &Symbol| match self.scopes.get(*symbol) {
            Binding::Variable(_) | Binding::Constant(_) | Binding::Member(..) => wanted == Wanted::Value,
            Binding::Function => wanted == Wanted::Function,
            Binding::Type(_) => wanted != Wanted::Value,
            _ => false,
        };
        let macros = self.source.directives.macros.iter().map(|name| name.symbol);
        let own = self.scopes.names().filter(suits).chain(macros).map(|symbol| self.text(symbol));
        let built_in = match wanted {
            Wanted::Value => builtins::variable_names(&self.env),
            Wanted::Function => glsl_ir::library::function_names(&self.env.dialect()),
            Wanted::Type => Vec::new(),
        };
        let keywords: Vec<_> = glsl_dialect::keywords(&self.env.language).collect();
        advice::likely(text, own.chain(built_in.iter().chain(&keywords).map(String::as_str)))
    }

    /// Where a function, global or macro of this name is declared further down.
    fn later_declaration(&self, used: Name) -> Option<Span> {
        let is_later = |name: &Name| name.symbol == used.symbol && name.span.start > used.span.start;
        let in_item = |item: &Item| match *item {
            Item::Function(prototype, ..) => Some(self.ast[prototype].name).filter(is_later),
            Item::Declaration(declaration) => match self.ast[declaration].kind {
                DeclarationKind::Variables(all) => self.ast[all.declarators].iter().map(|it| it.name).find(is_later),
                _ => None,
            },
        };
        let as_macro = || self.source.directives.macros.iter().copied().find(is_later);
        self.ast.items.iter().find_map(in_item).or_else(as_macro).map(|name| name.span)
    }

    fn local_out_of_scope(&self, text: &str) -> Option<Span> {
        let locals = self.module[self.function].locals.iter().rev().map(|&local| &self.module[local]);
        let mut namesakes = locals.filter(|local| local.storage == Storage::Local && self.module[local.name] == *text);
        namesakes.next().map(|local| source_span(local.span))
    }

    /// The instance name of the first block that has one, and for which `fits` holds.
    fn instance_of(&self, fits: impl Fn(&glsl_ir::Struct) -> bool) -> Option<&str> {
        let globals = self.module.globals.iter().map(|&global| &self.module[global]);
        let blocks = globals.filter(|global| self.module.types.block(global.ty).is_some_and(&fits));
        blocks.map(|global| &self.module[global.name]).find(|name| !name.is_empty())
    }

    fn member_of_instance(&self, text: &str) -> Option<String> {
        let instance =
            self.instance_of(|block| block.members.iter().any(|member| self.module[member.name] == *text))?;
        Some(format!("did you mean `{instance}.{text}`?"))
    }

    /// For a block's name where a value should be.
    pub(super) fn advice_on_block(&self, text: &str) -> String {
        match self.instance_of(|block| self.module[block.name] == *text) {
            Some(instance) => format!("did you mean `{instance}`?"),
            None => "the block has no instance name, so its members are named on their own".into(),
        }
    }

    /// Reports a keyword or built-in that is missing here, for a `reason` that is the rest of a sentence.
    #[cold]
    pub(super) fn report_unavailable(&mut self, name: Name, reason: &str) -> Reported {
        let text = self.text(name.symbol);
        let error = Diagnostic::new(Code::Unavailable, name.span, format!("`{text}` {reason}"));
        self.report_dialect(error.with_notes(advice::replaced(text, &self.env.language)))
    }

    /// Reports what the dialect lacks. A forgotten `#version` or `#extension` line is one mistake, so it gets one error.
    pub(super) fn report_dialect(&mut self, mut error: Diagnostic) -> Reported {
        fn remedy(error: &Diagnostic) -> &str {
            error.message.find("needs `#").map_or("", |at| &error.message[at + "needs `".len()..])
        }
        let lacks_version = remedy(&error).starts_with("#version") && self.source.directives.version_span.is_none();
        let is_echo = |earlier: &Diagnostic| match remedy(&error) {
            "" => false,
            _ if lacks_version => remedy(earlier).starts_with("#version"),
            line if line.starts_with("#extension") => remedy(earlier) == line,
            _ => earlier.message == error.message,
        };
        if self.diagnostics.iter().any(is_echo) {
            return Reported;
        }
        if lacks_version {
            error = error.with_note(format!("the file has no `#version` line, so it is {}", self.env.language.version));
        }
        self.report(error)
    }

    /// For an integer that some dialects would convert to a float.
    pub(super) fn advice_on_integers(&self) -> Option<String> {
        let version = self.env.language.version;
        (!self.has(&feature::IMPLICIT_CONVERSIONS))
            .then(|| format!("{version} converts no `int` to `float`: write `2.0` for `2`, and `float(i)` for `i`"))
    }

    /// How to make a `to` of a `from`.
    pub(super) fn advice_on_conversion(&self, from: Type, to: Type) -> Option<String> {
        if !from.is_numeric() || !to.is_numeric() {
            return None;
        }
        if from.is_vector() && to.has_lanes() && from.rows() > to.rows() {
            return Some(format!("select components, as in `.{}`", &"xyzw"[..to.rows().into()]));
        }
        if from.is_vector() && to.is_vector() && from.rows() < to.rows() {
            return Some(format!(
                "add components, as in `{to}(...{}, 1)`",
                ", 0".repeat((to.rows() - from.rows() - 1).into())
            ));
        }
        let has_constructor = from.is_scalar() || from.is_matrix() == to.is_matrix();
        let about_dialect = self.advice_on_integers().filter(|_| from == Type::INT && to == Type::FLOAT);
        about_dialect.or_else(|| has_constructor.then(|| format!("convert it with `{to}(...)`")))
    }

    pub(super) fn advice_on_operands(&self, op: BinaryOp, [left, right]: [Type; 2]) -> Option<String> {
        let by_component = match op {
            BinaryOp::Less => Some("lessThan"),
            BinaryOp::LessEqual => Some("lessThanEqual"),
            BinaryOp::Greater => Some("greaterThan"),
            BinaryOp::GreaterEqual => Some("greaterThanEqual"),
            _ => None,
        };
        let either = |is: fn(Type) -> bool| is(left) || is(right);
        Some(match (op, by_component) {
            _ if !left.is_numeric() || !right.is_numeric() => return None,
            (BinaryOp::Rem, _) if either(Type::is_float) => "for floats, use `mod(x, y)`".into(),
            (_, Some(name)) if either(Type::is_vector) => format!("use `all({name}(a, b))` or `any({name}(a, b))`"),
            (BinaryOp::Mul, _) if left.is_matrix() && right.is_vector() && left.columns() != right.rows() => {
                format!("`{left}` multiplies a vector of {} components", left.columns())
            }
            _ if either(Type::is_float) && either(|ty| ty.scalar() == Scalar::I32) => self.advice_on_integers()?,
            _ => return None,
        })
    }
}
