//! Programs as a proptest strategy, which shrinks them by editing the record of their choices.

use proptest::prelude::Rng;
use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::generate::generate;
use crate::tape::{Entry, Source, Span, rest_of_span};
use crate::{Profile, Program};

/// A proptest strategy of programs.
///
/// Shrinking takes some thousand steps, so raise `ProptestConfig::max_shrink_iters`.
pub fn programs(profile: Profile) -> impl Strategy<Value = Program> {
    Programs(profile)
}

#[derive(Debug)]
struct Programs(Profile);

impl Strategy for Programs {
    type Tree = Shrinker;
    type Value = Program;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        Ok(Shrinker::new(self.0, runner.rng().next_u64()))
    }
}

/// The ways to edit a record at one entry, the boldest first.
#[derive(Clone, Copy)]
enum Edit {
    /// Drops an element of a list, or gives a span its lowest answers.
    Remove,
    /// Puts in a span's place one of its own kind that it holds.
    Hoist,
    Lower,
}

const EDITS: [Edit; 3] = [Edit::Remove, Edit::Hoist, Edit::Lower];

/// How many of the spans inside one are tried in its place.
const HOISTED_SPANS: usize = 8;

impl Edit {
    fn apply(self, record: &[Entry], at: usize) -> Vec<Vec<Entry>> {
        let span_end = |open: usize| open + 1 + rest_of_span(&record[open + 1..]);
        let replace = |end: usize, new: &[Entry]| [&record[..at], new, &record[end..]].concat();
        match (self, record[at]) {
            (Edit::Remove, open @ Entry::Open(_)) => {
                vec![replace(span_end(at), &[]), replace(span_end(at), &[open, Entry::Close])]
            }
            (Edit::Hoist, open @ Entry::Open(Span::Statement | Span::Expression)) => {
                let end = span_end(at);
                let replacement = |inner: usize| match record[inner..] {
                    [Entry::Open(Span::List), first, ..] if first == open => Some(inner + 1..span_end(inner) - 1),
                    [entry, ..] if entry == open => Some(inner..span_end(inner)),
                    _ => None,
                };
                let replacements = (at + 1..end).filter_map(replacement).take(HOISTED_SPANS);
                replacements.map(|inner| replace(end, &record[inner])).collect()
            }
            (Edit::Lower, Entry::Choice(choice)) => {
                let lower = [0, 1, choice / 2].into_iter().filter(|&lower| lower < choice);
                lower.map(|lower| replace(at + 1, &[Entry::Choice(lower)])).collect()
            }
            _ => Vec::new(),
        }
    }
}

#[derive(Clone)]
struct Recorded {
    program: Program,
    record: Vec<Entry>,
}

impl Recorded {
    fn new(profile: Profile, source: Source) -> Self {
        let (program, record) = generate(profile, source, None);
        Recorded { program, record }
    }

    /// Every step of shrinking lowers this, so shrinking ends.
    fn size(&self) -> (usize, u64) {
        let choice = |entry: &Entry| if let Entry::Choice(choice) = entry { u64::from(*choice) } else { 0 };
        (self.program.source.len(), self.record.iter().map(choice).sum())
    }
}

/// Sweeps each kind of edit over the record, until a whole round gains nothing.
pub(crate) struct Shrinker {
    profile: Profile,
    /// The smallest program known to fail.
    best: Recorded,
    /// The program on trial, if any.
    trial: Option<Recorded>,
    edit: usize,
    position: usize,
    /// How many of the edits at `position` have been tried.
    tried: usize,
    round_gained: bool,
}

impl Shrinker {
    pub(crate) fn new(profile: Profile, seed: u64) -> Self {
        let best = Recorded::new(profile, Source::Seed(seed));
        Shrinker { profile, best, trial: None, edit: 0, position: 0, tried: 0, round_gained: false }
    }

    fn next_record(&mut self) -> Option<Vec<Entry>> {
        loop {
            if self.edit == EDITS.len() {
                std::mem::take(&mut self.round_gained).then_some(())?;
                self.edit = 0;
            }
            if self.position >= self.best.record.len() {
                (self.edit, self.position) = (self.edit + 1, 0);
                continue;
            }
            if let Some(record) = EDITS[self.edit].apply(&self.best.record, self.position).into_iter().nth(self.tried) {
                self.tried += 1;
                return Some(record);
            }
            (self.position, self.tried) = (self.position + 1, 0);
        }
    }

    /// Puts the next smaller program on trial, if there is one.
    fn propose(&mut self) -> bool {
        self.trial = None;
        while let Some(record) = self.next_record() {
            let candidate = Recorded::new(self.profile, Source::Record(&record));
            if candidate.size() < self.best.size() {
                self.trial = Some(candidate);
                break;
            }
        }
        self.trial.is_some()
    }
}

impl ValueTree for Shrinker {
    type Value = Program;

    fn current(&self) -> Program {
        self.trial.as_ref().unwrap_or(&self.best).program.clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(failed) = self.trial.take() {
            (self.best, self.tried, self.round_gained) = (failed, 0, true);
        }
        self.propose()
    }

    fn complicate(&mut self) -> bool {
        self.trial.is_some() && self.propose()
    }
}

/// The smallest program found that `fails`, starting from `Program::from_seed(profile, seed)`, which must fail.
pub fn shrink(profile: Profile, seed: u64, mut fails: impl FnMut(&Program) -> bool) -> Program {
    let mut shrinker = Shrinker::new(profile, seed);
    let mut on_trial = shrinker.simplify();
    while on_trial {
        on_trial = if fails(&shrinker.current()) { shrinker.simplify() } else { shrinker.complicate() };
    }
    shrinker.current()
}
