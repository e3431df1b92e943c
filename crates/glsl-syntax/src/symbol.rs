//! Interned names.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Index, Range};

use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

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

/// A name of up to 15 bytes, as nearly all are: those, zeros, and its length. It is hashed and compared without a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Short([u64; 2]);

impl Short {
    /// The first `length` bytes of `text`.
    #[inline(always)]
    fn new(text: &[u8], length: usize) -> Option<Self> {
        // A window slides over these to mask the name.
        static MASKS: [[u8; CHUNK]; 2] = [[u8::MAX; CHUNK], [0; CHUNK]];
        if length >= CHUNK {
            return None;
        }
        let bytes =
            u128::from_le_bytes(chunk(text)) & u128::from_le_bytes(chunk(&MASKS.as_flattened()[CHUNK - length..]));
        Some(Self([bytes as u64, (bytes >> 64) as u64 | (length as u64) << 56]))
    }
}

impl Hash for Short {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u128(u128::from(self.0[0]) | u128::from(self.0[1]) << 64);
    }
}

/// The text of each [`Symbol`]: `&names[symbol]`. It starts empty, so no name costs anything until it is used.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    texts: Texts,
    short: HashMap<Short, Symbol>,
    long: HashTable<Symbol>,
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

    fn add(&mut self, name: &str) -> Symbol {
        let start = self.all.len() as u32;
        self.all.push_str(name);
        self.ranges.push(start..self.all.len() as u32);
        Symbol(self.ranges.len() as u32 - 1)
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
        self.find(text, length).unwrap_or_else(|| self.add(text, length))
    }

    /// The symbol of this name, if the source holds it.
    pub fn get(&self, name: &str) -> Option<Symbol> {
        self.find(name.as_bytes(), name.len())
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
        self.short.reserve(names);
    }

    pub(crate) fn clear(&mut self) {
        self.texts.all.clear();
        self.texts.ranges.clear();
        self.short.clear();
        self.long.clear();
    }

    /// A number above every symbol's index, with room to spare, for tables that grow with the interner.
    pub(crate) fn capacity(&self) -> usize {
        2 * self.len() + 64
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.texts.all.capacity()
            + size_of_val(&*self.texts.ranges)
            + self.short.allocation_size()
            + self.long.allocation_size()
    }

    #[inline(always)]
    fn find(&self, text: &[u8], length: usize) -> Option<Symbol> {
        match Short::new(text, length) {
            Some(short) => self.short.get(&short).copied(),
            None => self.find_long(&text[..length]),
        }
    }

    #[inline(never)]
    fn find_long(&self, name: &[u8]) -> Option<Symbol> {
        self.long.find(self.hasher.hash_one(name), |&symbol| self[symbol].as_bytes() == name).copied()
    }

    #[inline(never)]
    fn add(&mut self, text: &[u8], length: usize) -> Symbol {
        let Ok(name) = str::from_utf8(&text[..length]) else {
            return self.intern(String::from_utf8_lossy(&text[..length]).as_bytes());
        };
        let symbol = self.texts.add(name);
        let hash = |&symbol: &Symbol| self.hasher.hash_one(self.texts.of(symbol).as_bytes());
        match Short::new(text, length) {
            Some(short) => _ = self.short.insert(short, symbol),
            None => _ = self.long.insert_unique(hash(&symbol), symbol, hash),
        }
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
