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

/// The space at which to break `line`, unless it fits in `room` or there is none. The best is inside the fewest
/// brackets, then at the loosest operator, then the last.
fn best_break(line: &str, room: usize) -> Option<usize> {
    if line.len() <= room {
        return None;
    }
    let mut depth = 0;
    let mut best: Option<((i32, usize), usize)> = None;
    for (at, byte) in line.bytes().enumerate() {
        if at > room && best.is_some() {
            break;
        }
        match byte {
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth -= 1,
            b' ' if at >= SHORTEST_PIECE => {
                if let Some(rank) = rank_of_break(&line[..at], &line[at + 1..])
                    && best.is_none_or(|(cost, _)| (depth, rank) <= cost)
                {
                    best = Some(((depth, rank), at));
                }
            }
            _ => {}
        }
    }
    best.map(|(_, at)| at)
}

/// How bad it is to break a line between `before` and `after`, if that is allowed.
fn rank_of_break(before: &str, after: &str) -> Option<usize> {
    if before.ends_with(',') {
        return Some(0);
    }
    let group = OPERATORS.iter().position(|group| group.iter().any(|operator| after.starts_with(operator)))?;
    Some(1 + group)
}
