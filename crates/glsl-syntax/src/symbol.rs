//! Interned names.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Index;

use glsl_dialect::Keyword;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::scan::{CHUNK, chunk};

/// With more bytes of names, those of earlier shaders are dropped, so that their table stays in the processor's cache.
const MAX_KEPT_TEXT: usize = 24 << 10;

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

/// Where a name's text is, and what can be said of it whatever the shader.
#[derive(Clone, Copy, Debug)]
struct Spelling {
    start: u32,
    end: u32,
    /// Whether it is a keyword or is reserved in some dialect.
    may_be_keyword: bool,
}

/// A short name that this shader or an earlier one has had.
#[derive(Clone, Copy, Debug)]
struct Known {
    /// It holds only for the shader of that number.
    symbol: Symbol,
    shader: u32,
    /// Its place among [`Interner::vocabulary`].
    spelling: u32,
}

/// The text of each [`Symbol`]: `&names[symbol]`. It starts empty, so no name costs anything until it is used.
///
/// Shaders that follow one another have most names in common. So it keeps their spellings, but numbers them anew.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    text: String,
    /// By symbol.
    spellings: Vec<Spelling>,
    /// Those of all short names.
    vocabulary: Vec<Spelling>,
    short: HashMap<Short, Known>,
    long: HashTable<Symbol>,
    hasher: DefaultHashBuilder,
    /// Counts the shaders.
    shader: u32,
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
        let Some(short) = Short::new(text, length) else { return self.intern_long(&text[..length]) };
        let Some(known) = self.short.get_mut(&short) else { return self.add(&text[..length], Some(short)) };
        if known.shader != self.shader {
            (known.symbol, known.shader) = (Symbol(self.spellings.len() as u32), self.shader);
            self.spellings.push(self.vocabulary[known.spelling as usize]);
        }
        known.symbol
    }

    /// This one's symbol for one of `other`.
    #[inline(never)]
    pub(crate) fn adopt(&mut self, other: &Self, symbol: Symbol) -> Symbol {
        let Spelling { start, end, .. } = other.spellings[symbol.index()];
        self.intern_start(&other.text.as_bytes()[start as usize..], (end - start) as usize)
    }

    /// The symbol of this name, if the source holds it.
    pub fn get(&self, name: &str) -> Option<Symbol> {
        match Short::new(name.as_bytes(), name.len()) {
            Some(short) => self.short.get(&short).filter(|known| known.shader == self.shader).map(|known| known.symbol),
            None => self.find_long(name.as_bytes()),
        }
    }

    /// The number of symbols.
    pub fn len(&self) -> usize {
        self.spellings.len()
    }

    /// Whether there is no symbol.
    pub fn is_empty(&self) -> bool {
        self.spellings.is_empty()
    }

    pub(crate) fn may_be_keyword(&self, symbol: Symbol) -> bool {
        self.spellings[symbol.index()].may_be_keyword
    }

    /// Makes room for as many names as a source of this many bytes tends to have, if it is the first.
    pub(crate) fn reserve_for_source(&mut self, bytes: usize) {
        if self.shader == 0 {
            let names = 64 + bytes.min(1 << 14) / 32;
            self.text.reserve(names * 12);
            self.spellings.reserve(names);
            self.vocabulary.reserve(names);
            self.short.reserve(names);
        }
    }

    /// Forgets all symbols.
    pub(crate) fn clear(&mut self) {
        self.spellings.clear();
        self.long.clear();
        self.shader = self.shader.wrapping_add(1);
        if self.text.len() > MAX_KEPT_TEXT || self.shader == 0 {
            self.text.clear();
            self.vocabulary.clear();
            self.short.clear();
        }
    }

    /// A number above every symbol's index, with room to spare, for tables that grow with the interner.
    pub(crate) fn capacity(&self) -> usize {
        2 * self.len() + 64
    }

    /// About how much memory it takes.
    pub(crate) fn bytes(&self) -> usize {
        let spellings = (self.spellings.capacity() + self.vocabulary.capacity()) * size_of::<Spelling>();
        self.text.capacity() + spellings + self.short.allocation_size() + self.long.allocation_size()
    }

    fn find_long(&self, name: &[u8]) -> Option<Symbol> {
        self.long.find(self.hasher.hash_one(name), |&symbol| self[symbol].as_bytes() == name).copied()
    }

    #[inline(never)]
    fn intern_long(&mut self, name: &[u8]) -> Symbol {
        self.find_long(name).unwrap_or_else(|| self.add(name, None))
    }

    #[inline(never)]
    fn add(&mut self, name: &[u8], short: Option<Short>) -> Symbol {
        let Ok(name) = str::from_utf8(name) else { return self.intern(String::from_utf8_lossy(name).as_bytes()) };
        let (symbol, start) = (Symbol(self.len() as u32), self.text.len() as u32);
        self.text.push_str(name);
        let may_be_keyword = !name.starts_with(|first: char| first.is_ascii_digit()) && Keyword::find(name).is_some();
        let spelling = Spelling { start, end: self.text.len() as u32, may_be_keyword };
        self.spellings.push(spelling);
        if let Some(short) = short {
            self.short.insert(short, Known { symbol, shader: self.shader, spelling: self.vocabulary.len() as u32 });
            self.vocabulary.push(spelling);
        } else {
            let hash = |symbol: &Symbol| self.hasher.hash_one(self.spellings[symbol.index()].of(&self.text).as_bytes());
            self.long.insert_unique(hash(&symbol), symbol, hash);
        }
        symbol
    }
}

impl Spelling {
    #[inline]
    fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }
}

impl Index<Symbol> for Interner {
    type Output = str;

    #[inline]
    fn index(&self, symbol: Symbol) -> &str {
        self.spellings[symbol.index()].of(&self.text)
    }
}
