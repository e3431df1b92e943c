//! Interned names.

use std::hash::{BuildHasher, Hasher};
use std::ops::{Index, Range};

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

#[derive(Clone, Copy, Debug)]
struct Entry {
    symbol: Symbol,
    start: u32,
    end: u32,
}

impl Entry {
    #[inline]
    fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The text of each [`Symbol`]: `&names[symbol]`. It starts empty, so no name costs anything until it is used.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    text: String,
    entries: Vec<Entry>,
    table: HashTable<Entry>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    /// The symbol of this text. Bytes that are not UTF-8 become U+FFFD.
    #[inline]
    pub fn intern(&mut self, text: &[u8]) -> Symbol {
        let hash = hash_of(&self.hasher, text);
        self.find(hash, text).unwrap_or_else(|| self.add(hash, text))
    }

    /// The symbol of this name, if the source holds it.
    pub fn get(&self, name: &str) -> Option<Symbol> {
        self.find(hash_of(&self.hasher, name.as_bytes()), name.as_bytes())
    }

    /// The number of symbols.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no symbol.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Makes room for as many names as a source of this many bytes tends to have.
    pub(crate) fn reserve_for_source(&mut self, bytes: usize) {
        let names = 64 + bytes.min(1 << 16) / 32;
        self.text.reserve(names * 12);
        self.entries.reserve(names);
        self.table.reserve(names, |entry| hash_of(&self.hasher, self.text[entry.range()].as_bytes()));
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.entries.clear();
        self.table.clear();
    }

    /// A number above every symbol's index, with room to spare, for tables that grow with the interner.
    pub(crate) fn capacity(&self) -> usize {
        2 * self.entries.len() + 64
    }

    #[inline]
    fn find(&self, hash: u64, text: &[u8]) -> Option<Symbol> {
        let is_it = |entry: &Entry| self.text.as_bytes().get(entry.range()) == Some(text);
        self.table.find(hash, is_it).map(|entry| entry.symbol)
    }

    #[inline(never)]
    fn add(&mut self, hash: u64, text: &[u8]) -> Symbol {
        let Ok(text) = str::from_utf8(text) else { return self.intern(String::from_utf8_lossy(text).as_bytes()) };
        let start = self.text.len() as u32;
        self.text.push_str(text);
        let entry = Entry { symbol: Symbol(self.entries.len() as u32), start, end: self.text.len() as u32 };
        self.entries.push(entry);
        self.table.insert_unique(hash, entry, |entry| hash_of(&self.hasher, self.text[entry.range()].as_bytes()));
        entry.symbol
    }
}

#[inline]
fn hash_of(hasher: &DefaultHashBuilder, text: &[u8]) -> u64 {
    let mut hasher = hasher.build_hasher();
    hasher.write(text);
    hasher.finish()
}

impl Index<Symbol> for Interner {
    type Output = str;

    #[inline]
    fn index(&self, symbol: Symbol) -> &str {
        &self.text[self.entries[symbol.index()].range()]
    }
}
