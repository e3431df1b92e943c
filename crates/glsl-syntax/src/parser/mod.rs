//! The parser: lalrpop's tables, fed by [`tokens`] and building through [`builder`].

mod brackets;
mod builder;
mod nesting;
mod recovery;
mod syntax_error;
mod tokens;

lalrpop_util::lalrpop_mod!(grammar, "/parser/grammar.rs");

use crate::preprocessor::Preprocessor;
use crate::{Code, Diagnostic, Interner, Limits, Outcome, TranslationUnit, Workspace};
use builder::Builder;
use glsl_dialect::Api;
use syntax_error::Stop;
use tokens::Tokens;

/// Parses all that the preprocessor gives which `start` makes. `size` is a guess at the source's length.
pub(crate) fn parse<'a>(
    start: impl Fn(Interner) -> Preprocessor<'a>,
    size: usize,
    limits: &Limits,
    workspace: &mut Workspace,
) -> Outcome<TranslationUnit> {
    let mut preprocessor = start(std::mem::take(&mut workspace.names));
    let mut builder = Builder::new(&mut preprocessor.names, size, *limits, workspace);
    // A syntax error after another error is most often its echo.
    let stop = run(&mut preprocessor, &mut builder).filter(|_| !preprocessor.has_errors());
    if preprocessor.language.api == Api::OpenGl
        && let Some(&pragma) = preprocessor.global_pragmas.iter().find(|&&pragma| builder.is_in_function(pragma))
    {
        preprocessor.report(Diagnostic::new(Code::Syntax, pragma, "this pragma must stand outside functions"));
    }
    let (ast, error) = builder.finish(workspace);
    if let (Some(stop), None) = (stop, &error) {
        return recovery::report_syntax_errors(start(Interner::default()), stop, limits).finish(|_, _| None);
    }
    if let Some(error) = error.or_else(|| nesting::check(&ast, limits).err().filter(|_| !preprocessor.has_errors())) {
        preprocessor.report(error);
    }
    preprocessor.finish(|names, directives| Some(TranslationUnit { ast, names, directives }))
}

/// Parses up to the end, or says where it had to stop.
#[inline(never)]
fn run(preprocessor: &mut Preprocessor, builder: &mut Builder) -> Option<Stop> {
    grammar::ShaderParser::new().parse(builder, Tokens::new(preprocessor)).err().map(Stop::new)
}
