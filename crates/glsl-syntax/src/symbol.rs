//! Interned names.

use std::hash::BuildHasher;
use std::ops::Index;

use hashbrown::{DefaultHashBuilder, HashTable};

/// A name. Symbols of one [`Interner`] are numbered densely from 0, so a `Vec` can map them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(pub(crate) u32);

impl Symbol {
    /// The symbol's number, below [`Interner::len`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The text of each [`Symbol`]: `&names[symbol]`. It starts empty, so no name costs anything until it is used.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    text: String,
    ranges: Vec<(u32, u32)>,
    table: HashTable<Symbol>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    /// The symbol of this text. Bytes that are not UTF-8 become U+FFFD.
    pub fn intern(&mut self, text: &[u8]) -> Symbol {
        self.find(text).unwrap_or_else(|| self.add(text))
    }

    /// The symbol of this name, if the source holds it.
    pub fn get(&self, name: &str) -> Option<Symbol> {
        self.find(name.as_bytes())
    }

    /// The number of symbols.
    pub fn len(&self) -> usize {
        self.ranges.len()
    }

    /// Whether there is no symbol.
    pub fn is_empty(&self) -> bool {
        self.ranges.is_empty()
    }

    /// Makes room for as many names as a source of this many bytes tends to have.
    pub(crate) fn reserve_for_source(&mut self, bytes: usize) {
        let names = 48 + bytes.min(1 << 16) / 64;
        self.text.reserve(names * 12);
        self.ranges.reserve(names);
        self.table = HashTable::with_capacity(names);
    }

    /// A number above every symbol's index, and seldom reached, for tables that grow with the interner.
    pub(crate) fn capacity(&self) -> usize {
        self.ranges.capacity()
    }

    #[inline]
    fn find(&self, text: &[u8]) -> Option<Symbol> {
        self.table.find(self.hasher.hash_one(text), |&symbol| self[symbol].as_bytes() == text).copied()
    }

    fn add(&mut self, text: &[u8]) -> Symbol {
        let symbol = Symbol(self.ranges.len() as u32);
        let start = self.text.len() as u32;
        self.text.push_str(&String::from_utf8_lossy(text));
        self.ranges.push((start, self.text.len() as u32));
        let hash = |symbol: &Symbol| {
            let (start, end) = self.ranges[symbol.index()];
            self.hasher.hash_one(&self.text.as_bytes()[start as usize..end as usize])
        };
        self.table.insert_unique(hash(&symbol), symbol, hash);
        symbol
    }
}

impl Index<Symbol> for Interner {
    type Output = str;

    fn index(&self, symbol: Symbol) -> &str {
        let (start, end) = self.ranges[symbol.index()];
        &self.text[start as usize..end as usize]
    }
}
