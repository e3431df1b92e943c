//! Goes on after a syntax error, at no cost to a shader that has none.
//!
//! The source is preprocessed again, and this time its tokens are kept. A likely repair counts only if the parser then
//! gets well past the place, so a later error is no echo of an earlier one.

use glsl_dialect::Keyword;

use super::brackets::Brackets;
use super::builder::Builder;
use super::syntax_error::{Scene, Stop};
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::preprocessor::Preprocessor;
use crate::{Code, Diagnostic, Limits, Span, advice};

/// How many tokens all trials together may parse.
const FUEL: usize = 1 << 22;
/// How many tokens after the error a repair must let through.
const PROOF: usize = 3;
/// A longer shader gets its first syntax error only, and is not read to its end.
const MAX_TOKENS: usize = 1 << 19;
const MAX_ERRORS: usize = 20;

/// A change to the tokens, which takes out `removed` of them and puts one or none in.
struct Repair {
    at: usize,
    removed: usize,
    inserted: Option<Lexeme>,
    error: Diagnostic,
}

struct Recovery<'a, 'l> {
    preprocessor: Preprocessor<'a>,
    lexemes: Vec<Lexeme>,
    limits: &'l Limits,
    fuel: usize,
}

/// Reports the error at `stop`, and those after it, to a `preprocessor` that has just started.
#[cold]
pub(super) fn report_syntax_errors<'a>(
    mut preprocessor: Preprocessor<'a>,
    stop: Stop,
    limits: &Limits,
) -> Preprocessor<'a> {
    let lexemes = preprocessor.read_all(stop.span, MAX_TOKENS);
    let is_whole = lexemes.len() < MAX_TOKENS && !preprocessor.has_errors();
    // With a brace too few or too many, a repair may seem to work and yet be wrong.
    let may_go_on = is_whole && Brackets::surplus_of_braces(&lexemes) == 0;
    let mut recovery = Recovery { preprocessor, lexemes, limits, fuel: FUEL };
    let (mut errors, mut stop) = (Vec::new(), Some(stop));
    while let Some(current) = stop {
        let (error, next) = recovery.explain(&current);
        errors.push(recovery.preprocessor.directives.blame_extension(error));
        stop = next.filter(|_| may_go_on && errors.len() < MAX_ERRORS && !recovery.preprocessor.has_errors());
    }
    recovery.preprocessor.report_earlier(errors);
    recovery.preprocessor
}

impl Recovery<'_, '_> {
    /// The error at `stop` and, if it could be repaired, where the parser stops next.
    fn explain(&mut self, stop: &Stop) -> (Diagnostic, Option<Stop>) {
        let at = stop.position(&self.lexemes);
        let starts_line = self.scene(stop, at).starts_line();
        let mut repairs = self.repairs_of_punctuation(stop, at);
        repairs.extend(self.repairs_of_spelling(at));
        for Repair { at: changed, removed, inserted, error } in repairs {
            let Some(fuel) = self.fuel.checked_sub(self.lexemes.len()) else { break };
            self.fuel = fuel;
            let mut repaired = self.lexemes.clone();
            repaired.splice(changed..changed + removed, inserted);
            self.preprocessor.replay(&repaired);
            let mut builder = Builder::new(&mut self.preprocessor.names, 0, *self.limits, &mut Default::default());
            let next = super::run(&mut super::tokens::one_by_one(&mut self.preprocessor), &mut builder).err();
            if next.as_ref().is_none_or(|next| next.position(&repaired) > at + PROOF) {
                self.lexemes = repaired;
                // Two errors on one line are more likely one, which the repair has only moved.
                let line = |stop: &Stop| self.preprocessor.sources.line(stop.span.start);
                return (error, next.filter(|next| line(next) != line(stop) || starts_line));
            }
        }
        (self.scene(stop, at).describe(), None)
    }

    fn scene<'s>(&'s self, stop: &'s Stop, at: usize) -> Scene<'s> {
        let Preprocessor { names, sources, directives, .. } = &self.preprocessor;
        Scene { stop, lexemes: &self.lexemes, at, names, sources, language: directives.language_at(stop.span) }
    }

    /// A forgotten `{`, a `;` forgotten at the end of a line, and a `)` too few or too many at the end of a statement.
    fn repairs_of_punctuation(&self, stop: &Stop, at: usize) -> Vec<Repair> {
        let scene = self.scene(stop, at);
        let Some(end) = scene.end_of_previous().filter(|_| scene.sources.expansion(stop.span).is_none()) else {
            return Vec::new();
        };
        // A fault in a macro's body would be found again at each use.
        let statement = &self.lexemes[Scene::statement_so_far(&self.lexemes, at)];
        let follows_macro = statement.iter().any(|lexeme| scene.sources.expansion(lexeme.span).is_some());
        let insert =
            |punct, error| Repair { at, removed: 0, inserted: Some(Lexeme::new(Kind::Punct(punct), end)), error };
        let repair = if stop.allows("{") && Brackets::surplus_of_braces(&self.lexemes) < 0 {
            Some(insert(Punct::OpenBrace, scene.expected("`{`", end)))
        } else if stop.allows(";") && scene.starts_line() {
            Some(insert(Punct::Semicolon, scene.expected("`;`", end)))
        } else if stop.allows(")") && (scene.is(0, Punct::Semicolon) || scene.is(0, Punct::OpenBrace)) && !follows_macro
        {
            Some(insert(Punct::CloseParen, scene.describe()))
        } else if scene.is(0, Punct::CloseParen) && scene.is(1, Punct::Semicolon) {
            Some(Repair { at, removed: 1, inserted: None, error: scene.describe() })
        } else {
            None
        };
        Vec::from_iter(repair)
    }

    /// The words of the statement so far that are nearly keywords.
    fn repairs_of_spelling(&mut self, at: usize) -> Vec<Repair> {
        let Preprocessor { names, language, .. } = &mut self.preprocessor;
        let mut repairs = Vec::new();
        for at in Scene::statement_so_far(&self.lexemes, at) {
            let Lexeme { kind: Kind::Word(symbol), span, .. } = self.lexemes[at] else { continue };
            let word = &names[symbol];
            let is_identifier = Keyword::availability(word).is_none() && advice::foreign(word).is_none();
            let Some(meant) = advice::closest(word, glsl_dialect::keywords(language)).filter(|_| is_identifier) else {
                continue;
            };
            let error = misspelt(word, span, &meant);
            let inserted = Some(Lexeme::new(Kind::Word(names.intern(meant.as_bytes())), span));
            repairs.push(Repair { at, removed: 1, inserted, error });
        }
        repairs
    }
}

fn misspelt(word: &str, span: Span, meant: &str) -> Diagnostic {
    Diagnostic::new(Code::Syntax, span, format!("unknown keyword `{word}`"))
        .with_note(format!("did you mean `{meant}`?"))
}
