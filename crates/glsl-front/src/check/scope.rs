//! What each name stands for: a table by symbol, and a log that undoes the bindings of a scope when it closes.

use glsl_dialect::available::SPIRV_INTRINSICS;
use glsl_dialect::restriction;
use glsl_ir::{ExprId, FunctionId, Type, VarId};
use glsl_syntax::ast::Name;
use glsl_syntax::{Span, Symbol};

use super::advice::Wanted;
use super::{Checked, Checker, Reported, feature};
use crate::builtins::{self, Declared, Missing};

const BUILT_IN_LEVEL: u32 = 0;
const GLOBAL_LEVEL: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding {
    Unbound,
    /// Its declaration was wrong, or it has none and that has been reported.
    Poison,
    Variable(VarId),
    /// A `const`, folded away.
    Constant(ExprId),
    /// A member of a block that has no instance name.
    Member(VarId, u32),
    Type(Type),
    /// One or more of the shader's own functions.
    Function,
    /// A subroutine type, by its dispatcher.
    SubroutineType(FunctionId),
    /// A subroutine uniform: its selector, and the dispatcher of its type.
    SubroutineUniform(VarId, FunctionId),
    /// The name of one or more interface blocks.
    Block,
    /// A built-in variable that a redeclaration of `gl_PerVertex` leaves out.
    Withheld,
}

#[derive(Clone, Copy)]
struct Entry {
    binding: Binding,
    level: u32,
    span: Span,
}

#[derive(Default)]
pub struct Scopes {
    entries: Vec<Entry>,
    /// Each name that is bound in an open scope, with the entry that it hides.
    hidden: Vec<(Symbol, Entry)>,
    level: u32,
}

/// Where a scope starts in the logs.
#[derive(Clone, Copy)]
pub struct Scope {
    hidden: usize,
    precisions: usize,
}

impl Scopes {
    /// Opens the global scope of a shader that has this many symbols.
    pub fn start(&mut self, symbols: usize) {
        let unbound = Entry { binding: Binding::Unbound, level: BUILT_IN_LEVEL, span: Span::NONE };
        self.entries.resize(symbols, unbound);
        self.hidden.reserve(symbols);
        self.level = GLOBAL_LEVEL;
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.hidden.clear();
    }

    pub fn get(&self, symbol: Symbol) -> Binding {
        self.entries[symbol.index()].binding
    }

    /// What the innermost scope itself binds `symbol` to.
    pub fn get_innermost(&self, symbol: Symbol) -> Binding {
        let entry = &self.entries[symbol.index()];
        if entry.level == self.level { entry.binding } else { Binding::Unbound }
    }

    /// Where the visible declaration of `symbol` stands.
    pub fn declared_at(&self, symbol: Symbol) -> Span {
        self.entries[symbol.index()].span
    }

    /// The names that the open scopes bind, the latest first.
    pub fn names(&self) -> impl Iterator<Item = Symbol> {
        self.hidden.iter().rev().map(|&(symbol, _)| symbol)
    }

    /// Whether a name has been bound since `scope` was opened.
    pub fn has_names_since(&self, scope: Scope) -> bool {
        self.hidden.len() > scope.hidden
    }

    pub fn is_global(&self) -> bool {
        self.level == GLOBAL_LEVEL
    }

    /// Binds `name` in the innermost scope, whatever it stood for.
    pub fn bind(&mut self, name: Name, binding: Binding) {
        let entry = Entry { binding, level: self.level, span: name.span };
        self.hidden.push((name.symbol, std::mem::replace(&mut self.entries[name.symbol.index()], entry)));
    }

    /// Binds a name that no scope binds, outside them all.
    pub fn bind_built_in(&mut self, symbol: Symbol, binding: Binding) {
        self.entries[symbol.index()].binding = binding;
    }

    /// Makes the uses of a name whose declaration failed fail in silence, unless it has another declaration.
    #[cold]
    pub fn poison(&mut self, name: Name) {
        if self.get_innermost(name.symbol) == Binding::Unbound {
            self.bind(name, Binding::Poison);
        }
    }
}

impl Checker<'_> {
    pub(super) fn open_scope(&mut self) -> Scope {
        self.scopes.level += 1;
        Scope { hidden: self.scopes.hidden.len(), precisions: self.precisions.mark() }
    }

    pub(super) fn close_scope(&mut self, scope: Scope) {
        let Scopes { entries, hidden, level } = &mut self.scopes;
        *level -= 1;
        for (symbol, entry) in hidden.drain(scope.hidden..).rev() {
            entries[symbol.index()] = entry;
        }
        self.precisions.rewind(scope.precisions);
    }

    /// Binds a new name of the shader's own in the innermost scope.
    pub(super) fn declare(&mut self, name: Name, binding: Binding) -> Checked {
        self.check_not_reserved(name)?;
        let is_built_in_type = matches!(binding, Binding::Type(_)) && self.has_gl_prefix(name);
        ensure!(self, !is_built_in_type, name.span, "the name of a type cannot start with `gl_`");
        match self.scopes.get_innermost(name.symbol) {
            Binding::Unbound | Binding::Poison => self.scopes.bind(name, binding),
            earlier => self.declare_again(name, earlier, binding)?,
        }
        Ok(())
    }

    #[cold]
    fn declare_again(&mut self, name: Name, earlier: Binding, binding: Binding) -> Checked {
        match (earlier, binding) {
            (Binding::Function, Binding::Function) | (Binding::Block, Binding::Block) => return Ok(()),
            (Binding::Function, Binding::Variable(_) | Binding::Constant(_))
                if self.has(&feature::SEPARATE_FUNCTION_NAMES) => {}
            (Binding::Variable(_) | Binding::Constant(_), Binding::Function)
                if self.has(&feature::SEPARATE_FUNCTION_NAMES) =>
            {
                return Ok(());
            }
            _ => return Err(self.report_redeclaration(name)),
        }
        self.scopes.bind(name, binding);
        Ok(())
    }

    #[cold]
    pub(super) fn report_redeclaration(&mut self, name: Name) -> Reported {
        let message = format!("`{}` is already declared in this scope", self.text(name.symbol));
        self.report_clash(name.span, message, self.scopes.declared_at(name.symbol))
    }

    #[inline]
    pub(super) fn check_not_reserved(&mut self, name: Name) -> Checked {
        if self.has_gl_prefix(name) || self.context().is_some() { self.check_spelling(name) } else { Ok(()) }
    }

    #[cold]
    fn check_spelling(&mut self, name: Name) -> Checked {
        let text = self.text(name.symbol);
        // A header that spells an extension out in SPIR-V declares its names too.
        let is_free = !text.starts_with("gl_") || self.env.language.has(&SPIRV_INTRINSICS);
        ensure!(self, is_free, name.span, "`{text}` starts with `gl_`, which is reserved");
        if self.context().is_some() {
            let is_webgl = text.starts_with("webgl_") || text.starts_with("_webgl_");
            self.restrict_if(is_webgl, &restriction::WEBGL_NAMES, name.span)?;
            self.restrict_if(text.contains("__"), &restriction::DOUBLE_UNDERSCORES, name.span)?;
        }
        Ok(())
    }

    /// What `name` stands for. A built-in variable or constant is declared here, on its first mention.
    #[inline]
    pub(super) fn resolve(&mut self, name: Name) -> Checked<Binding> {
        match self.scopes.get(name.symbol) {
            Binding::Unbound => self.resolve_built_in(name),
            Binding::Poison => Err(Reported),
            binding => Ok(binding),
        }
    }

    #[cold]
    fn resolve_built_in(&mut self, name: Name) -> Checked<Binding> {
        let is_relaxed = self.options.is_relaxed && self.is_vulkan() && self.env.stage == glsl_ir::Stage::Vertex;
        let text = match self.text(name.symbol) {
            "gl_VertexID" if is_relaxed => "gl_VertexIndex",
            "gl_InstanceID" if is_relaxed => "gl_InstanceIndex",
            text => text,
        };
        let binding = match builtins::declare(text, &self.env, &mut self.module) {
            Ok(Declared::Value(value)) => Binding::Constant(value),
            Ok(Declared::Variable(variable)) => Binding::Variable(variable),
            Err(Missing::Unknown) => return Err(self.report_undeclared(name, Wanted::Value)),
            Err(Missing::Unavailable(reason)) => {
                self.scopes.poison(name);
                return Err(self.report_unavailable(name, &reason));
            }
        };
        if text == glsl_ir::BuiltIn::LastFragData.name() {
            self.last_frag_data = Some(name.span);
        }
        self.scopes.bind_built_in(name.symbol, binding);
        self.restrict_if(text == "gl_MaxVaryingFloats", &restriction::MAX_VARYING_FLOATS, name.span)?;
        Ok(binding)
    }
}
