//! Makes names unique, in the order in which they are asked for.

use hashbrown::{HashMap, HashSet};

use crate::text::spelling::{self, SUFFIX_MARK};

/// One name space.
#[derive(Default)]
pub(super) struct Namer {
    taken: HashSet<String>,
    /// The last number that was put after each stem.
    counts: HashMap<String, u32>,
}

impl Namer {
    pub fn has(&self, atom: &str) -> bool {
        self.taken.contains(atom)
    }

    /// `name` itself if it is free, or else `name%1`, `name%2` and so on. An empty name is never free.
    pub fn unique(&mut self, name: &str, is_reserved: impl Fn(&str) -> bool) -> String {
        let stem = spelling::escape_name(name);
        let mut atom = stem.clone();
        while atom.is_empty() || spelling::literal(&atom).is_some() || is_reserved(&atom) || self.has(&atom) {
            let count = self.counts.entry_ref(&stem).or_default();
            *count += 1;
            atom = format!("{stem}{SUFFIX_MARK}{count}");
        }
        self.taken.insert(atom.clone());
        atom
    }

    /// An empty name, told apart by `hint` if that is enough.
    pub fn unnamed(&mut self, hint: &str) -> String {
        let atom = format!("{SUFFIX_MARK}{}", spelling::escape_name(hint));
        if self.taken.insert(atom.clone()) { atom } else { self.unique("", |_| false) }
    }
}
