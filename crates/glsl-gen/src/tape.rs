//! The record of every choice that made a program.
//!
//! The generator asks a [`Tape`] whenever it has a choice. The answers come from a seed, from a fuzzer's bytes or
//! from an earlier record. Every sequence of answers gives a valid program, and lower answers give simpler ones, so
//! shrinking is editing the record. Choices are grouped in nested spans, so that an edit disturbs only its own span.

/// What a span of choices made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    /// Any number of spans, and no choices of its own.
    List,
    Statement,
    Expression,
    Other,
}

/// One step of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Open(Span),
    Close,
    Choice(u32),
    /// The number in a declared name. It is recorded so that deleting one declaration renames no other.
    Label(u32),
}

/// Where the answers come from.
#[derive(Clone, Copy)]
pub(crate) enum Source<'a> {
    Seed(u64),
    Bytes(&'a [u8]),
    Record(&'a [Entry]),
}

pub(crate) struct Tape<'a> {
    source: Source<'a>,
    record: Vec<Entry>,
    next_label: u32,
    /// How many of the open spans the replayed record lacks. All their answers are the lowest.
    missing_spans: usize,
}

/// The length of the entries up to and with the `Close` of the span that they begin in.
pub(crate) fn rest_of_span(entries: &[Entry]) -> usize {
    let mut depth = 0;
    for (at, entry) in entries.iter().enumerate() {
        match entry {
            Entry::Open(_) => depth += 1,
            Entry::Close if depth == 0 => return at + 1,
            Entry::Close => depth -= 1,
            Entry::Choice(_) | Entry::Label(_) => {}
        }
    }
    entries.len()
}

impl<'a> Tape<'a> {
    pub(crate) fn new(source: Source<'a>) -> Self {
        let label = |entry: &Entry| if let Entry::Label(label) = entry { Some(label + 1) } else { None };
        let next_label = match source {
            Source::Record(entries) => entries.iter().filter_map(label).max().unwrap_or(0),
            Source::Seed(_) | Source::Bytes(_) => 0,
        };
        Tape { source, record: Vec::with_capacity(2048), next_label, missing_spans: 0 }
    }

    pub(crate) fn into_record(self) -> Vec<Entry> {
        self.record
    }

    /// A number below `bound`, unless a record is being replayed.
    fn fresh(&mut self, bound: u32) -> Option<u32> {
        match &mut self.source {
            Source::Seed(state) => {
                // SplitMix64, spelled out so that a seed names the same program in every release of a dependency.
                *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
                let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
                let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
                Some(((mixed ^ (mixed >> 31)) % u64::from(bound)) as u32)
            }
            Source::Bytes(bytes) => {
                let wanted = (bound - 1).checked_ilog(256).map_or(0, |log| log as usize + 1);
                let (taken, rest) = bytes.split_at(wanted.min(bytes.len()));
                *bytes = rest;
                Some(taken.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)) % bound)
            }
            Source::Record(_) => None,
        }
    }

    /// The replayed entries that are still to come, if the record has the current span.
    fn upcoming(&mut self) -> Option<&mut &'a [Entry]> {
        match &mut self.source {
            Source::Record(entries) if self.missing_spans == 0 => Some(entries),
            _ => None,
        }
    }

    fn replayed_choice(&mut self) -> Option<u32> {
        let entries = self.upcoming()?;
        let [Entry::Choice(choice), rest @ ..] = *entries else { return None };
        *entries = rest;
        Some(*choice)
    }

    pub(crate) fn open(&mut self, span: Span) {
        self.record.push(Entry::Open(span));
        if let Some(entries) = self.upcoming() {
            let next = entries.iter().position(|entry| matches!(entry, Entry::Open(_) | Entry::Close));
            if let Some(at) = next.filter(|&at| entries[at] != Entry::Close) {
                *entries = &entries[at + 1..];
                return;
            }
        }
        self.missing_spans += 1;
    }

    pub(crate) fn close(&mut self) {
        self.record.push(Entry::Close);
        match self.upcoming() {
            Some(entries) => *entries = &entries[rest_of_span(entries)..],
            None => self.missing_spans -= 1,
        }
    }

    /// How many spans the list that was just opened holds. A replayed list may have fewer than `least`.
    pub(crate) fn length(&mut self, least: u32, most: u32) -> u32 {
        if let Some(extra) = self.fresh(most - least + 1) {
            return least + extra;
        }
        let mut entries = self.upcoming().map_or(&[][..], |entries| *entries);
        let mut count = 0;
        while let [Entry::Open(_), rest @ ..] = entries {
            entries = &rest[rest_of_span(rest)..];
            count += 1;
        }
        count
    }

    /// A number that no other declaration has.
    pub(crate) fn label(&mut self) -> u32 {
        let label = if let Some(entries) = self.upcoming()
            && let [Entry::Label(label), rest @ ..] = *entries
        {
            *entries = rest;
            *label
        } else {
            self.next_label += 1;
            self.next_label - 1
        };
        self.record.push(Entry::Label(label));
        label
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        let choice = self.fresh(bound).or_else(|| self.replayed_choice()).map_or(0, |choice| choice % bound);
        self.record.push(Entry::Choice(choice));
        choice
    }

    /// A small number from `least` to `most`, both included.
    pub(crate) fn between(&mut self, least: u8, most: u8) -> u8 {
        least + self.below(u32::from(most - least) + 1) as u8
    }

    /// True in `percent` cases of a hundred. Shrinks to false.
    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.weighted(&[(false, 100 - percent), (true, percent)])
    }

    pub(crate) fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    /// One of the options by its weight, or the first if all weights are zero.
    pub(crate) fn weighted<T: Copy>(&mut self, options: &[(T, u32)]) -> T {
        let index = self.select((0..).zip(options).map(|(index, option)| (index, option.1)));
        options[index.unwrap_or(0) as usize].0
    }

    /// The key of one `(key, weight)` pair. The key is what is recorded, so it outlasts changes to the other options.
    pub(crate) fn select(&mut self, options: impl Iterator<Item = (u32, u32)> + Clone) -> Option<u32> {
        let mut options = options.filter(|&(_, weight)| weight > 0);
        let total = options.clone().map(|(_, weight)| weight).sum::<u32>();
        let chosen = match self.fresh(total.max(1)) {
            Some(mut point) => {
                options.find(|&(_, weight)| point.checked_sub(weight).map(|rest| point = rest).is_none())
            }
            None => {
                let wanted = self.replayed_choice();
                options.clone().find(|&(key, _)| Some(key) == wanted).or_else(|| options.next())
            }
        };
        let key = chosen.map(|(key, _)| key);
        self.record.push(Entry::Choice(key.unwrap_or(0)));
        key
    }
}
