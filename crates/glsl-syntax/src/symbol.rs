//! Interned names.

use std::hash::{BuildHasher, Hash, Hasher};
use std::num::NonZero;
use std::ops::{Index, Range};
use std::sync::{Arc, Weak};

use glsl_dialect::Keyword;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::scan::{CHUNK, chunk};

/// Past these, the words of earlier shaders are dropped: their bytes or their translations' entries, and those translations.
const MAX_KEPT_TEXT: usize = 256 << 10;
const MAX_KEPT_TRANSLATIONS: usize = 256;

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

/// A name that this shader or an earlier one has had.
#[derive(Clone, Debug)]
struct Word {
    text: Range<u32>,
    /// It holds only for the shader of that number.
    symbol: Symbol,
    shader: u32,
    /// Whether it is a keyword or is reserved in some dialect.
    may_be_keyword: bool,
}

/// Names a [`Word`].
#[derive(Clone, Copy, Debug)]
struct WordId(NonZero<u32>);

impl WordId {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Which word each symbol of another interner is, as far as that has been needed.
#[derive(Clone, Debug)]
struct Translation {
    /// It keeps that one's address from being used again.
    _other: Weak<Interner>,
    words: Vec<Option<WordId>>,
}

/// The text of each [`Symbol`]: `&names[symbol]`. It starts empty, so no name costs anything until it is used.
///
/// Shaders that follow one another have most names in common. So it keeps their words, but numbers them anew.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    text: String,
    words: Vec<Word>,
    short: HashMap<Short, WordId>,
    long: HashTable<WordId>,
    hasher: DefaultHashBuilder,
    /// By symbol.
    symbols: Vec<WordId>,
    /// Counts the shaders.
    shader: u32,
    translations: Vec<Translation>,
    /// By the address of the other interner, its translation.
    translated: HashMap<usize, usize>,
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
        let word = self.find(text, length).unwrap_or_else(|| self.add(text, length));
        self.symbol_of(word)
    }

    /// The number by which [`Self::translate`] knows `other`, for this shader.
    pub(crate) fn translation_from(&mut self, other: &Arc<Self>) -> usize {
        *self.translated.entry(Arc::as_ptr(other).addr()).or_insert_with(|| {
            self.translations.push(Translation { _other: Arc::downgrade(other), words: vec![None; other.len()] });
            self.translations.len() - 1
        })
    }

    /// This one's symbol for one of `other`.
    #[inline(always)]
    pub(crate) fn translate(&mut self, translation: usize, other: &Self, symbol: Symbol) -> Symbol {
        match self.translations[translation].words[symbol.index()] {
            Some(word) => self.symbol_of(word),
            None => self.translate_anew(translation, other, symbol),
        }
    }

    #[inline(never)]
    fn translate_anew(&mut self, translation: usize, other: &Self, symbol: Symbol) -> Symbol {
        let own = self.intern(other[symbol].as_bytes());
        self.translations[translation].words[symbol.index()] = Some(self.symbols[own.index()]);
        own
    }

    /// The symbol of this name, if the source holds it.
    pub fn get(&self, name: &str) -> Option<Symbol> {
        let word = &self.words[self.find(name.as_bytes(), name.len())?.index()];
        (word.shader == self.shader).then_some(word.symbol)
    }

    /// The number of symbols.
    pub fn len(&self) -> usize {
        self.symbols.len()
    }

    /// Whether there is no symbol.
    pub fn is_empty(&self) -> bool {
        self.symbols.is_empty()
    }

    pub(crate) fn may_be_keyword(&self, symbol: Symbol) -> bool {
        self.words[self.symbols[symbol.index()].index()].may_be_keyword
    }

    /// Makes room for as many names as a source of this many bytes tends to have, if it is the first.
    pub(crate) fn reserve_for_source(&mut self, bytes: usize) {
        if self.shader == 0 {
            let names = 64 + bytes.min(1 << 14) / 32;
            self.text.reserve(names * 12);
            self.words.reserve(names);
            self.symbols.reserve(names);
            self.short.reserve(names);
        }
    }

    /// Forgets all symbols.
    pub(crate) fn clear(&mut self) {
        self.symbols.clear();
        self.shader += 1;
        let translated: usize = self.translations.iter().map(|translation| translation.words.len()).sum();
        let has_too_many = self.translations.len() > MAX_KEPT_TRANSLATIONS || translated > MAX_KEPT_TEXT;
        if self.text.len() > MAX_KEPT_TEXT || has_too_many || self.shader == u32::MAX {
            *self = Self::default();
        }
    }

    /// A number above every symbol's index, with room to spare, for tables that grow with the interner.
    pub(crate) fn capacity(&self) -> usize {
        2 * self.len() + 64
    }

    /// About how much memory its names take.
    pub(crate) fn bytes(&self) -> usize {
        let words = self.words.capacity() * (size_of::<Word>() + size_of::<WordId>());
        self.text.capacity() + words + self.short.allocation_size() + self.long.allocation_size()
    }

    #[inline(always)]
    fn symbol_of(&mut self, id: WordId) -> Symbol {
        let word = &mut self.words[id.index()];
        if word.shader != self.shader {
            (word.symbol, word.shader) = (Symbol(self.symbols.len() as u32), self.shader);
            self.symbols.push(id);
        }
        word.symbol
    }

    #[inline(always)]
    fn find(&self, text: &[u8], length: usize) -> Option<WordId> {
        match Short::new(text, length) {
            Some(short) => self.short.get(&short).copied(),
            None => self.find_long(&text[..length]),
        }
    }

    #[inline(never)]
    fn find_long(&self, name: &[u8]) -> Option<WordId> {
        let is_it = |id: &WordId| self.words[id.index()].of(&self.text).as_bytes() == name;
        self.long.find(self.hasher.hash_one(name), is_it).copied()
    }

    #[inline(never)]
    fn add(&mut self, text: &[u8], length: usize) -> WordId {
        let bytes = &text[..length];
        let Ok(name) = str::from_utf8(bytes) else {
            let symbol = self.intern(String::from_utf8_lossy(bytes).as_bytes());
            return self.symbols[symbol.index()];
        };
        let (start, symbol) = (self.text.len() as u32, Symbol(self.len() as u32));
        self.text.push_str(name);
        let may_be_keyword = !name.starts_with(|first: char| first.is_ascii_digit()) && Keyword::find(name).is_some();
        self.words.push(Word { text: start..self.text.len() as u32, symbol, shader: self.shader, may_be_keyword });
        let id = WordId(NonZero::new(self.words.len() as u32).expect("one was just added"));
        self.symbols.push(id);
        let hash = |id: &WordId| self.hasher.hash_one(self.words[id.index()].of(&self.text).as_bytes());
        match Short::new(text, length) {
            Some(short) => _ = self.short.insert(short, id),
            None => _ = self.long.insert_unique(hash(&id), id, hash),
        }
        id
    }
}

impl Word {
    #[inline]
    fn of<'t>(&self, text: &'t str) -> &'t str {
        &text[self.text.start as usize..self.text.end as usize]
    }
}

impl Index<Symbol> for Interner {
    type Output = str;

    #[inline]
    fn index(&self, symbol: Symbol) -> &str {
        self.words[self.symbols[symbol.index()].index()].of(&self.text)
    }
}
