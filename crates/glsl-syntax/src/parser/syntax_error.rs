//! Says what the parser expected in the language's words, not the grammar's.

use std::convert::Infallible;

use lalrpop_util::ParseError;

use super::tokens::Tokens;
use crate::token::Token;
use crate::{Diagnostic, SourceMap, Span};

/// If the first token may come, then the phrase says it for all that can start the same thing. The first match holds.
const PHRASES: [(&str, &str); 4] =
    [("if", "a statement"), ("Literal", "an expression"), ("precision", "a declaration"), ("TypeWord", "a type")];

/// The tokens that are worth naming one by one, the likeliest first.
const NAMED: [(&str, &str); 11] = [
    ("Identifier", "a name"),
    (";", "`;`"),
    (",", "`,`"),
    (")", "`)`"),
    ("]", "`]`"),
    ("}", "`}`"),
    (":", "`:`"),
    ("{", "`{`"),
    ("while", "`while`"),
    ("(", "`(`"),
    ("=", "`=`"),
];

fn phrase(expected: &[String]) -> String {
    let allows = |token: &str| expected.iter().any(|each| each.trim_matches('"') == token);
    if let Some((_, phrase)) = PHRASES.iter().find(|(token, _)| allows(token)) {
        return (*phrase).into();
    }
    // An operand may also go on with a call or an assignment, and a statement may turn out to be a declaration.
    let after_operand = allows("BinaryOperator");
    let is_likely = |token| !(after_operand && matches!(token, "Identifier" | "(" | "="));
    let mut names: Vec<_> = NAMED.iter().filter(|(token, _)| allows(token) && is_likely(*token)).map(|n| n.1).collect();
    if after_operand && allows(";") {
        names.truncate(1);
    }
    match names.split_last() {
        None => "something else".into(),
        Some((last, [])) => (*last).into(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
    }
}

fn found(token: Token, span: Span, sources: &SourceMap) -> String {
    let text = String::from_utf8_lossy(sources.text(span));
    match token {
        Token::Punct(punct) => format!("`{}`", punct.text()),
        _ if sources.expansion(span).is_some() => format!("what `{text}` expands to"),
        Token::Identifier(_) | Token::Literal(_) => format!("`{text}`"),
        _ => format!("the keyword `{text}`"),
    }
}

pub(super) fn describe(error: ParseError<u32, Token, Infallible>, tokens: &Tokens) -> Diagnostic {
    let sources = &tokens.preprocessor.sources;
    let (span, expected, found) = match error {
        ParseError::UnrecognizedToken { token: (start, token, end), expected } => {
            let (span, previous) = (Span::new(start, end), tokens.ends[0]);
            let expected = phrase(&expected);
            // A forgotten semicolon belongs to the line before.
            let is_forgotten = expected.contains("`;`") && sources.line(previous) != sources.line(start);
            (if is_forgotten { Span::new(previous, previous) } else { span }, expected, found(token, span, sources))
        }
        ParseError::UnrecognizedEof { location, expected } => {
            let is_in_braces = expected.iter().any(|token| token == "\"}\"");
            let expected = if is_in_braces { "`}`".into() } else { phrase(&expected) };
            (Span::new(location, location), expected, "the end of the file".into())
        }
        ParseError::InvalidToken { location } | ParseError::ExtraToken { token: (location, ..) } => {
            return Diagnostic::error(Span::new(location, location), "syntax error");
        }
    };
    let error = Diagnostic::error(span, format!("expected {expected}, found {found}"));
    match tokens.dormant.filter(|(name, _)| sources.line(name.span.start) == sources.line(span.start)) {
        Some((name, available)) => {
            let (word, language) = (&tokens.preprocessor.names[name.symbol], &tokens.preprocessor.language);
            error.with_note(format!("the keyword `{word}` {}", available.explain(language)))
        }
        None => error,
    }
}
