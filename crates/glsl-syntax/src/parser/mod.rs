//! The parser: lalrpop's tables, fed by [`tokens`] and building through [`builder`].

mod builder;
mod nesting;
mod syntax_error;
mod tokens;

lalrpop_util::lalrpop_mod!(grammar, "/parser/grammar.rs");

use crate::preprocessor::Preprocessor;
use crate::{Api, Diagnostic, Limits, Outcome, TranslationUnit, Workspace};
use builder::Builder;
use tokens::Tokens;

/// Parses all that a started preprocessor gives. `size` is a guess at the source's length.
pub(crate) fn parse(
    mut preprocessor: Preprocessor,
    size: usize,
    limits: &Limits,
    workspace: &mut Workspace,
) -> Outcome<TranslationUnit> {
    let mut builder = Builder::new(&mut preprocessor.names, size, *limits, workspace);
    let mut tokens = Tokens::new(&mut preprocessor);
    let parsed = grammar::ShaderParser::new().parse(&mut builder, &mut tokens);
    // A syntax error after another error is most often its echo.
    let syntax_error = parsed.err().filter(|_| !tokens.preprocessor.has_errors());
    let syntax_error = syntax_error.map(|error| syntax_error::describe(error, &tokens));
    if preprocessor.language.api == Api::OpenGl
        && let Some(&pragma) = preprocessor.global_pragmas.iter().find(|&&pragma| builder.is_in_function(pragma))
    {
        preprocessor.report(Diagnostic::error(pragma, "this pragma must stand outside functions"));
    }
    let (ast, error) = builder.finish(workspace);
    if let Some(error) = error.or(syntax_error).or_else(|| nesting::check(&ast, limits).err()) {
        preprocessor.report(error);
    }
    preprocessor.finish(|names, directives| Some(TranslationUnit { ast, names, directives }))
}
