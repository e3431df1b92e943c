//! The files that several compiles read, lexed once for all of them.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glsl_dialect::Api;
use hashbrown::{DefaultHashBuilder, HashMap, HashSet};

use crate::lexer::Contents;
use crate::recording::Recording;
use crate::text::{Text, trimmed};

/// A shorter file is as quick to lex as to look up, and a longer one would crowd out the others.
const SHARED_LENGTHS: Range<usize> = SAMPLE..1 << 20;
/// How much of each end of a file is hashed at first.
const SAMPLE: usize = 256;
/// Past this, no more is recorded.
const MAX_BYTES: usize = 16 << 20;
/// When files of this many bytes have found no room, all is forgotten, since other files are now in use. Doing that sooner
/// would have a large set of files recorded again and again.
const MAX_REFUSED_BYTES: usize = 16 * MAX_BYTES;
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
    /// With whether it was for Vulkan: one compile may try the rules of both APIs, which is no sign of more to come.
    seen: HashSet<(u64, bool)>,
    recorded: HashMap<u64, Recorded>,
    bytes: usize,
    refused_bytes: usize,
}

#[derive(Clone, Debug)]
struct Recorded {
    contents: Contents,
    /// What an includer gave. One that remembers files gives just this again, which then needs no comparing.
    given: Option<Arc<[u8]>>,
}

impl Recorded {
    fn is_of(&self, bytes: &[u8]) -> bool {
        self.given.as_deref().is_some_and(|given| std::ptr::eq(given, bytes))
            || self.contents.text.saved() == trimmed(bytes)
    }
}

impl SharedFiles {
    /// `given` holds the `bytes`, if they come from an includer.
    pub(crate) fn contents(&self, bytes: &[u8], given: Option<&Arc<[u8]>>, api: Api) -> Contents {
        if !SHARED_LENGTHS.contains(&bytes.len()) {
            return Text::new(bytes).into();
        }
        // Its length and its ends tell nearly all files apart, for much less than a hash of the whole.
        let mut hash = self.hasher.hash_one((bytes.len(), &bytes[..SAMPLE], &bytes[bytes.len() - SAMPLE..]));
        if let Some(alike) = self.recorded(hash) {
            if alike.is_of(bytes) {
                return alike.contents;
            }
            hash = self.hasher.hash_one(bytes);
            if let Some(known) = self.recorded(hash).filter(|known| known.is_of(bytes)) {
                return known.contents;
            }
        }
        let mut contents = Contents::from(Text::new(bytes));
        if self.state().wants(hash, bytes.len(), api) {
            let recording = Recording::of(contents.clone());
            // The text may be there three times, and gets a table of its lines.
            let size = recording.bytes() + 4 * bytes.len();
            contents.recording = Some(Arc::new(recording));
            let mut state = self.state();
            if state.recorded.insert(hash, Recorded { contents: contents.clone(), given: given.cloned() }).is_none() {
                state.bytes += size;
            }
        }
        contents
    }

    fn recorded(&self, hash: u64) -> Option<Recorded> {
        self.state().recorded.get(&hash).cloned()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Notes a file that has no recording, and says whether it should get one.
    fn wants(&mut self, hash: u64, length: usize, api: Api) -> bool {
        if self.refused_bytes > MAX_REFUSED_BYTES {
            *self = Self::default();
        } else if self.seen.len() == MAX_SEEN {
            self.seen.clear();
        }
        let (is_new, has_room) = (self.seen.insert((hash, api == Api::Vulkan)), self.bytes < MAX_BYTES);
        if !is_new && !has_room {
            self.refused_bytes += length;
        }
        !is_new && has_room
    }
}
