//! Breaks long lines, at the loosest operator or comma that is in reach.

use super::{INDENT, Printer};

const WIDTH: usize = 120;
/// A break leaves at least this much on its line.
const SHORTEST_PIECE: usize = 24;

/// What a continuation line may start with, from the best. It may also start after a comma, which ranks first.
const OPERATORS: [&[&str]; 6] = [
    &["? ", ": "],
    &["|| "],
    &["&& "],
    &["== ", "!= ", "< ", "<= ", "> ", ">= ", "| ", "^ ", "& "],
    &["+ ", "- "],
    &["* ", "/ "],
];

impl Printer<'_> {
    /// Breaks the line that is being written, if it is too long.
    pub(super) fn wrap_line(&mut self) {
        let start = self.text.rfind('\n').map_or(0, |end| end + 1);
        let margin = (self.depth + 2) * INDENT.len();
        if self.text.len() - start <= WIDTH || margin > WIDTH / 2 || self.text[start..].contains('"') {
            return;
        }
        let line = self.text.split_off(start);
        let (mut rest, mut room) = (line.as_str(), WIDTH);
        while let Some(at) = best_break(rest, room) {
            self.text.extend([&rest[..at], "\n"]);
            self.text.extend(std::iter::repeat_n(' ', margin));
            (rest, room) = (&rest[at + 1..], WIDTH - margin);
        }
        self.put(rest);
    }
}

/// The space at which to break `line`, unless it fits in `room` or there is none.
fn best_break(line: &str, room: usize) -> Option<usize> {
    let (mut depth, mut best) = (0, None);
    for (at, byte) in line.bytes().enumerate().take_while(|_| line.len() > room) {
        if at > room && best.is_some() {
            break;
        }
        depth += i32::from(matches!(byte, b'(' | b'[')) - i32::from(matches!(byte, b')' | b']'));
        if byte == b' ' && at >= SHORTEST_PIECE {
            let starts = |operators: &&[&str]| operators.iter().any(|operator| line[at + 1..].starts_with(operator));
            let rank = if line[..at].ends_with(',') {
                Some(0)
            } else {
                OPERATORS.iter().position(starts).map(|rank| rank + 1)
            };
            if let Some(rank) = rank.filter(|&rank| best.is_none_or(|(cost, _)| (depth, rank) <= cost)) {
                best = Some(((depth, rank), at));
            }
        }
    }
    best.map(|(_, at)| at)
}
