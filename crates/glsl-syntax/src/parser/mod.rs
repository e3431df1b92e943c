//! The parser: lalrpop's tables, fed by [`tokens`] and building through [`builder`].
//!
//! The grammar defines the language, and finds every syntax error. But its tables take over twice the instructions of
//! recursive descent, so each declaration or function is first offered to [`descent`], which knows the common forms.

mod brackets;
mod builder;
mod cursor;
mod descent;
mod nesting;
mod recovery;
mod syntax_error;
mod tokens;

lalrpop_util::lalrpop_mod!(grammar, "/parser/grammar.rs");

use std::mem::take;

use crate::answers::Answers;
use crate::ast::Ast;
use crate::preprocessor::{self, Preprocessor};
use crate::token::{Spanned, Token};
use crate::{Code, Diagnostic, Includer, Options, Outcome, TranslationUnit};
use builder::Builder;
use cursor::Cursor;
use descent::Descent;
use glsl_dialect::Api;
use syntax_error::Stop;
use tokens::{Meanings, Tokens};

/// A shader to parse.
pub(crate) struct Input<'a> {
    name: &'a str,
    source: &'a [u8],
    options: &'a Options,
    includer: Answers<'a>,
}

/// The arenas and buffers that one parse leaves for the next.
#[derive(Default)]
pub(crate) struct Memory {
    pub preprocessor: preprocessor::Memory,
    pub ast: Ast,
    /// For the elements of unfinished lists.
    open: Ast,
    meanings: Meanings,
    tokens: Vec<Spanned>,
}

impl Memory {
    /// How many items its buffers have room for.
    pub fn capacity(&self) -> usize {
        self.preprocessor.capacity() + self.tokens.capacity()
    }
}

impl<'a> Input<'a> {
    pub fn new(name: &'a str, source: &'a [u8], options: &'a Options, includer: &'a dyn Includer) -> Self {
        Self { name, source, options, includer: Answers::new(includer) }
    }

    fn start(&self, memory: preprocessor::Memory) -> Preprocessor<'_> {
        self.includer.rewind();
        let mut preprocessor = Preprocessor::new(self.options, &self.includer, memory);
        preprocessor.start(self.name, self.source);
        preprocessor
    }
}

/// Parses a shader that has no error. It reads ahead, and so could not tell which of several errors comes first.
pub(crate) fn if_valid(input: &Input, memory: &mut Memory) -> Option<Outcome<TranslationUnit>> {
    let mut preprocessor = input.start(take(&mut memory.preprocessor));
    let builder = Builder::new(&mut preprocessor.names, input.source.len(), input.options.limits, memory);
    let tokens = Tokens::new(&mut preprocessor, take(&mut memory.meanings));
    let mut descent = Descent::new(Cursor::new(tokens, take(&mut memory.tokens)), builder);
    while descent.cursor.start_item() {
        if descent.item().is_none() {
            descent.builder.drop_unfinished_lists();
            run(&mut descent.cursor.item_again(), &mut descent.builder).ok()?;
        }
    }
    let Descent { cursor, builder, .. } = descent;
    (memory.meanings, memory.tokens) = cursor.into_memory();
    memory.preprocessor = preprocessor.take_memory();
    Some(finish(preprocessor, builder, input, memory)).filter(|outcome| outcome.value.is_some())
}

/// Parses any shader.
#[cold]
pub(crate) fn by_grammar(input: &Input) -> Outcome<TranslationUnit> {
    let mut memory = Memory::default();
    let mut preprocessor = input.start(Default::default());
    let mut builder = Builder::new(&mut preprocessor.names, input.source.len(), input.options.limits, &mut memory);
    let parsed = run(&mut tokens::one_by_one(&mut preprocessor), &mut builder);
    match parsed {
        // A syntax error after another error is most often its echo.
        Err(stop) if !preprocessor.has_errors() && !builder.has_refused() => {
            let again = input.start(Default::default());
            recovery::report_syntax_errors(again, stop, &input.options.limits).finish(|_, _| None)
        }
        _ => finish(preprocessor, builder, input, &mut memory),
    }
}

/// Reports what the grammar lets through.
fn finish(
    mut preprocessor: Preprocessor,
    mut builder: Builder,
    input: &Input,
    memory: &mut Memory,
) -> Outcome<TranslationUnit> {
    if preprocessor.language.api == Api::OpenGl
        && let Some(&pragma) = preprocessor.global_pragmas.iter().find(|&&pragma| builder.is_in_function(pragma))
    {
        preprocessor.report(Diagnostic::new(Code::Syntax, pragma, "this pragma must stand outside functions"));
    }
    let largest_expression = builder.largest_expression();
    let (ast, error) = builder.finish(memory);
    let too_deep =
        || nesting::check(&ast, largest_expression, &input.options.limits).err().filter(|_| !preprocessor.has_errors());
    if let Some(error) = error.or_else(too_deep) {
        preprocessor.report(error);
    }
    preprocessor.finish(|names, directives| Some(TranslationUnit { ast, names, directives }))
}

/// Has the grammar parse up to the end, or says where it had to stop.
fn run(tokens: &mut dyn Iterator<Item = Spanned>, builder: &mut Builder) -> Result<(), Stop> {
    let located = tokens.map(|Spanned { token, span }| Ok::<(u32, Token, u32), _>((span.start, token, span.end)));
    grammar::ShaderParser::new().parse(builder, located).map_err(Stop::new)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NoIncludes;

    #[test]
    fn an_item_that_is_left_to_the_grammar_does_not_start_the_shader_again() {
        let source =
            b"#version 450\nfloat, a; int b[] = { 1 }, c; void f() [[a]] { if (a) { int g(); } } invariant a; int d;";
        let options = Options::default();
        let outcome = if_valid(&Input::new("a", source, &options, &NoIncludes), &mut Memory::default());
        assert_eq!(outcome.and_then(|outcome| outcome.value).map(|unit| unit.ast.items.len()), Some(5));
    }
}
