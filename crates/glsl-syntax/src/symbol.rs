//! Interned names.

use std::hash::BuildHasher;
use std::ops::{Index, Range};

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::scan::{CHUNK, chunk};

/// A name. Symbols of one [`Interner`] are numbered densely from 0, so a `Vec` can map them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Symbol(pub(crate) u32);

impl Symbol {
    /// The symbol's number, below [`Interner::len`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A name's length and its first bytes, with zeros past its end. That is the whole of nearly every name, which is then
/// hashed and compared without a loop.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Key {
    head: [u8; CHUNK],
    length: u32,
}

impl Key {
    /// That of the first `length` bytes of `text`.
    #[inline(always)]
    fn new(text: &[u8], length: usize) -> Self {
        // A window slides over these to mask the head.
        static MASKS: [[u8; CHUNK]; 2] = [[u8::MAX; CHUNK], [0; CHUNK]];
        let mask = chunk(&MASKS.as_flattened()[CHUNK.saturating_sub(length)..]);
        let head = u128::from_le_bytes(chunk(text)) & u128::from_le_bytes(mask);
        Self { head: head.to_le_bytes(), length: length as u32 }
    }

    #[inline(always)]
    fn hash(&self, hasher: &DefaultHashBuilder, name: &[u8]) -> u64 {
        if name.len() <= CHUNK { hasher.hash_one(u128::from_le_bytes(self.head)) } else { hasher.hash_one(name) }
    }
}

/// The text of each [`Symbol`]: `&names[symbol]`. It starts empty, so no name costs anything until it is used.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    texts: Texts,
    table: HashTable<(Key, Symbol)>,
    hasher: DefaultHashBuilder,
}

#[derive(Clone, Debug, Default)]
struct Texts {
    all: String,
    /// By symbol.
    ranges: Vec<Range<u32>>,
}

impl Texts {
    #[inline]
    fn of(&self, symbol: Symbol) -> &str {
        let Range { start, end } = self.ranges[symbol.index()];
        &self.all[start as usize..end as usize]
    }
}

impl Interner {
    /// The symbol of this text. Bytes that are not UTF-8 become U+FFFD.
    #[inline(never)]
    pub fn intern(&mut self, name: &[u8]) -> Symbol {
        self.intern_start(name, name.len())
    }

    /// The symbol of the first `length` bytes of `text`. It is quickest if more follow.
    #[inline(always)]
    pub(crate) fn intern_start(&mut self, text: &[u8], length: usize) -> Symbol {
        let (key, name) = (Key::new(text, length), &text[..length]);
        let hash = key.hash(&self.hasher, name);
        self.find(hash, key, name).unwrap_or_else(|| self.add(hash, key, name))
    }

    /// The symbol of this name, if the source holds it.
    pub fn get(&self, name: &str) -> Option<Symbol> {
        let key = Key::new(name.as_bytes(), name.len());
        self.find(key.hash(&self.hasher, name.as_bytes()), key, name.as_bytes())
    }

    /// The number of symbols.
    pub fn len(&self) -> usize {
        self.texts.ranges.len()
    }

    /// Whether there is no symbol.
    pub fn is_empty(&self) -> bool {
        self.texts.ranges.is_empty()
    }

    /// Makes room for as many names as a source of this many bytes tends to have.
    pub(crate) fn reserve_for_source(&mut self, bytes: usize) {
        let names = 64 + bytes.min(1 << 14) / 32;
        self.texts.all.reserve(names * 12);
        self.texts.ranges.reserve(names);
        self.table.reserve(names, |(key, symbol)| key.hash(&self.hasher, self.texts.of(*symbol).as_bytes()));
    }

    pub(crate) fn clear(&mut self) {
        self.texts.all.clear();
        self.texts.ranges.clear();
        self.table.clear();
    }

    /// A number above every symbol's index, with room to spare, for tables that grow with the interner.
    pub(crate) fn capacity(&self) -> usize {
        2 * self.len() + 64
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.texts.all.capacity() + size_of_val(&*self.texts.ranges) + self.table.allocation_size()
    }

    #[inline(always)]
    fn find(&self, hash: u64, key: Key, name: &[u8]) -> Option<Symbol> {
        let is_it = |&(other, symbol): &_| key == other && (name.len() <= CHUNK || self[symbol].as_bytes() == name);
        self.table.find(hash, is_it).map(|&(_, symbol)| symbol)
    }

    #[inline(never)]
    fn add(&mut self, hash: u64, key: Key, name: &[u8]) -> Symbol {
        let Ok(name) = str::from_utf8(name) else { return self.intern(String::from_utf8_lossy(name).as_bytes()) };
        let (symbol, Self { texts, table, hasher }) = (Symbol(self.len() as u32), self);
        let start = texts.all.len() as u32;
        texts.all.push_str(name);
        texts.ranges.push(start..texts.all.len() as u32);
        table.insert_unique(hash, (key, symbol), |(key, symbol)| key.hash(hasher, texts.of(*symbol).as_bytes()));
        symbol
    }
}

impl Index<Symbol> for Interner {
    type Output = str;

    #[inline]
    fn index(&self, symbol: Symbol) -> &str {
        self.texts.of(symbol)
    }
}
