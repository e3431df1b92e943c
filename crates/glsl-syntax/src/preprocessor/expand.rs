//! Macro expansion, by C's rules.
//!
//! A macro's replacement is pushed onto the pending tokens, above a mark for its end, and is scanned again from there.
//! Only the expansion of an argument recurses.

use std::ops::Range;

use smallvec::SmallVec;

use super::macros::Definition;
use super::{Preprocessor, Result, error, error_of};
use crate::lexeme::{Kind, Lexeme, Punct};
use crate::lexer::Lexer;
use crate::source::Expansion;
use crate::text::Text;
use crate::{Code, Span, Symbol};

/// The arguments of one call.
struct Arguments {
    tokens: Vec<Lexeme>,
    ranges: SmallVec<[Argument; 4]>,
}

/// Where one argument is among [`Arguments::tokens`].
struct Argument {
    written: Range<usize>,
    /// After expansion, once that was needed.
    expanded: Option<Range<usize>>,
}

impl Preprocessor<'_> {
    /// The next token after macro expansion.
    #[inline(never)]
    pub(super) fn read_expanded(&mut self) -> Lexeme {
        let next = self.read();
        self.expanded(next)
    }

    /// The first token that comes of the one just read.
    #[inline(always)]
    pub(super) fn expanded(&mut self, mut lexeme: Lexeme) -> Lexeme {
        while let Kind::Word(name) = lexeme.kind
            && self.is_defined(name)
        {
            match self.expand(name, lexeme) {
                Some(kept) => return kept,
                None => lexeme = self.read(),
            }
        }
        lexeme
    }

    /// Expands the word just read, if it calls a macro. Gives the next token, or `None` if a replacement is now pending.
    #[inline(never)]
    fn expand(&mut self, name: Symbol, word: Lexeme) -> Option<Lexeme> {
        let number = match self.definition(name) {
            Definition::Unknown | Definition::Undefined => return Some(word),
            _ if word.inert => return Some(word),
            Definition::Macro(index) => {
                return self.call(index, word).unwrap_or_else(|error| {
                    self.halt(*error);
                    None
                });
            }
            Definition::Line => self.line_at(word.span.start),
            Definition::File => self.renumbering().string_number,
            Definition::Number(number) => number.into(),
        };
        Some(Lexeme { kind: Kind::Number(self.names.intern(number.to_string().as_bytes())), ..word })
    }

    #[inline(never)]
    fn call(&mut self, index: u32, word: Lexeme) -> Result<Option<Lexeme>> {
        let called = &self.macros.all[index as usize];
        if called.active {
            return Ok(Some(Lexeme { inert: true, ..word }));
        }
        let (parameters, body, definition) = (called.parameters, called.body.clone(), called.span);
        let is_outermost = self.pending.is_empty();
        let mut span = word.span;
        let mut arguments = Arguments { tokens: Vec::new(), ranges: SmallVec::new() };
        if let Some(count) = parameters {
            if !self.take_open_parenthesis() {
                return Ok(Some(word));
            }
            arguments.tokens = self.buffer();
            span = span.to(self.read_arguments(&word, count, &mut arguments)?);
        }
        if is_outermost {
            self.sources.expansions.push(Expansion { call: span, definition });
        }
        let mut replacement = self.substitute(body, span, &mut arguments)?;
        if let Some(first) = replacement.first_mut() {
            first.spaced = word.spaced;
        }
        if !self.halted {
            self.macros.all[index as usize].active = true;
            self.pending.push(Lexeme::new(Kind::EndOfMacro(index), span));
            self.pending.extend(replacement.iter().rev());
        }
        self.recycle(replacement);
        if parameters.is_some() {
            self.recycle(arguments.tokens);
        }
        Ok(None)
    }

    fn take_open_parenthesis(&mut self) -> bool {
        let next = self.read();
        let found = next.is(Punct::OpenParen);
        if !found {
            self.pending.push(next);
        }
        found
    }

    /// Reads up to the closing parenthesis, and gives its span.
    fn read_arguments(&mut self, name: &Lexeme, count: usize, arguments: &mut Arguments) -> Result<Span> {
        let Arguments { tokens, ranges } = arguments;
        let (mut depth, mut start) = (0, 0);
        let close = loop {
            let token = self.read();
            match token.kind {
                Kind::End => return error(name.span, format!("this call of `{}` has no `)`", self.word(name))),
                Kind::Punct(Punct::CloseParen) if depth == 0 => break token.span,
                Kind::Punct(Punct::Comma) if depth == 0 => {
                    ranges.push(Argument { written: start..tokens.len(), expanded: None });
                    start = tokens.len();
                    continue;
                }
                Kind::Punct(Punct::OpenParen) => depth += 1,
                Kind::Punct(Punct::CloseParen) => depth -= 1,
                _ => {}
            }
            tokens.push(token);
        };
        if count > 0 || !ranges.is_empty() || !tokens.is_empty() {
            ranges.push(Argument { written: start..tokens.len(), expanded: None });
        }
        if ranges.len() != count {
            let (name, span, given) = (self.word(name), name.span.to(close), ranges.len());
            let plural = if count == 1 { "" } else { "s" };
            return error(span, format!("the macro `{name}` takes {count} argument{plural}, not {given}"));
        }
        self.spend(tokens.len(), name.span).map(|()| close)
    }

    fn spend(&mut self, tokens: usize, span: Span) -> Result {
        let Some(left) = self.fuel.checked_sub(tokens) else {
            let limit = self.options.limits.macro_tokens;
            return error_of(Code::Limit, span, format!("macros expand to more than the limit of {limit} tokens"));
        };
        self.fuel = left;
        Ok(())
    }

    /// The body with arguments put in and `##` done.
    fn substitute(&mut self, body: Range<usize>, span: Span, arguments: &mut Arguments) -> Result<Vec<Lexeme>> {
        self.spend(body.len() + 1, span)?;
        let mut result = self.buffer();
        // Where the left operand of a `##` starts. An empty argument leaves no token to paste to.
        let (mut operand_start, mut pasting) = (0, false);
        for at in body.clone() {
            let token = self.macros.bodies[at];
            let start = result.len();
            match token.kind {
                Kind::Punct(Punct::Paste) => {
                    pasting = true;
                    continue;
                }
                Kind::Punct(Punct::Hash) => continue,
                Kind::Parameter(number) if at > body.start && self.macros.bodies[at - 1].is(Punct::Hash) => {
                    let written = arguments.ranges[number as usize].written.clone();
                    result.push(self.stringify(&arguments.tokens[written], span)?);
                }
                Kind::Parameter(number) => {
                    let is_pasted = pasting || (at + 1 < body.end && self.macros.bodies[at + 1].is(Punct::Paste));
                    let range = self.argument(arguments, number as usize, is_pasted, span)?;
                    self.spend(range.len(), span)?;
                    result.extend_from_slice(&arguments.tokens[range]);
                    if let Some(first) = result.get_mut(start) {
                        first.spaced = token.spaced;
                    }
                }
                _ => result.push(Lexeme { span, ..token }),
            }
            if !std::mem::take(&mut pasting) {
                operand_start = start;
            } else if operand_start < start && start < result.len() {
                let right = result.remove(start);
                result[start - 1] = self.paste(&result[start - 1], &right, span)?;
            }
        }
        Ok(result)
    }

    /// Where an argument's tokens are, expanded unless `##` takes them.
    fn argument(&mut self, arguments: &mut Arguments, number: usize, raw: bool, span: Span) -> Result<Range<usize>> {
        let Argument { written, expanded } = &mut arguments.ranges[number];
        let tokens = &mut arguments.tokens;
        match expanded {
            _ if raw => return Ok(written.clone()),
            Some(expanded) => return Ok(expanded.clone()),
            None if self.argument_depth >= self.options.limits.nesting => {
                return Err(self.options.limits.too_deep("macro call", span).into());
            }
            None => {}
        }
        let start = tokens.len();
        self.pending.push(Lexeme::new(Kind::End, span));
        self.pending.extend(tokens[written.clone()].iter().rev());
        self.argument_depth += 1;
        tokens.extend(std::iter::repeat_with(|| self.read_expanded()).take_while(|token| token.kind != Kind::End));
        self.argument_depth -= 1;
        Ok(expanded.insert(start..tokens.len()).clone())
    }

    /// The `#` operator.
    #[cold]
    fn stringify(&mut self, tokens: &[Lexeme], span: Span) -> Result<Lexeme> {
        let mut text = String::new();
        for token in tokens {
            text.extend((token.spaced && !text.is_empty()).then_some(' '));
            text += &token.text(&self.names).replace('\\', "\\\\").replace('"', "\\\"");
        }
        self.spend(text.len(), span)?;
        Ok(Lexeme::new(Kind::String(self.names.intern(format!("\"{text}\"").as_bytes())), span))
    }

    #[inline(never)]
    fn paste(&mut self, left: &Lexeme, right: &Lexeme, span: Span) -> Result<Lexeme> {
        let text = format!("{}{}", left.text(&self.names), right.text(&self.names));
        self.spend(text.len(), span)?;
        let mut lexer = Lexer::new(Text::plain(text.as_bytes()).into(), 0);
        let kind = lexer.next(&mut self.names).kind;
        if !lexer.is_finished() || !matches!(kind, Kind::Word(_) | Kind::Number(_) | Kind::Punct(_)) {
            return error(span, format!("`##` gives `{text}`, which is not one token"));
        }
        Ok(Lexeme { kind, span, spaced: left.spaced, inert: false })
    }
}
