//! The files that several compiles read, lexed once for all of them.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glsl_dialect::Api;
use hashbrown::{DefaultHashBuilder, HashMap, HashSet};

use crate::recording::Recording;
use crate::text::{Text, trimmed};

/// A shorter file is lexed as soon as it is found, and a longer one would crowd out the others.
const SHARED_LENGTHS: Range<usize> = SAMPLE..1 << 20;
const SAMPLE: usize = 256;
/// Past either of these, all is forgotten. What is still in use soon comes back.
const MAX_BYTES: usize = 32 << 20;
const MAX_SEEN: usize = 1 << 14;

/// A file is known by its bytes alone, so none is ever stale. It is recorded when it is met for the second time: a
/// recording has the tokens of every `#if` group, which a single compile does better to skip.
#[derive(Debug, Default)]
pub struct SharedFiles {
    hasher: DefaultHashBuilder,
    state: Mutex<State>,
}

/// Both tables go by a hash of a file's bytes.
#[derive(Debug, Default)]
struct State {
    /// One compile may try the rules of both APIs, which is no sign that the file will come again.
    seen: HashSet<(u64, bool)>,
    recorded: HashMap<u64, Arc<Text>>,
    bytes: usize,
}

impl SharedFiles {
    pub(crate) fn text(&self, bytes: &[u8], api: Api) -> Arc<Text> {
        if !SHARED_LENGTHS.contains(&bytes.len()) {
            return Arc::new(Text::new(bytes));
        }
        // Its length and its ends tell nearly all files apart, for much less than a hash of the whole.
        let mut hash = self.hasher.hash_one((bytes.len(), &bytes[..SAMPLE], &bytes[bytes.len() - SAMPLE..]));
        let is_it = |text: &Text| text.saved() == trimmed(bytes);
        match self.recorded(hash) {
            Some(text) if is_it(&text) => return text,
            Some(_) => hash = self.hasher.hash_one(bytes),
            None => {}
        }
        if let Some(text) = self.recorded(hash).filter(|text| is_it(text)) {
            return text;
        }
        let mut text = Arc::new(Text::new(bytes));
        if self.state().meets_again(hash, api) {
            let recording = Recording::of(text.clone());
            // The text may be there twice, and gets a table of its lines.
            let size = recording.bytes() + 3 * bytes.len();
            Arc::make_mut(&mut text).recording = Some(Arc::new(recording));
            self.state().keep(hash, text.clone(), size);
        }
        text
    }

    fn recorded(&self, hash: u64) -> Option<Arc<Text>> {
        self.state().recorded.get(&hash).cloned()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn meets_again(&mut self, hash: u64, api: Api) -> bool {
        if self.seen.len() == MAX_SEEN {
            self.seen.clear();
        }
        !self.seen.insert((hash, api == Api::Vulkan))
    }

    fn keep(&mut self, hash: u64, text: Arc<Text>, size: usize) {
        if self.bytes + size > MAX_BYTES {
            *self = Self::default();
        }
        if self.recorded.insert(hash, text).is_none() {
            self.bytes += size;
        }
    }
}
