//! Reads files, and remembers them for as long as they provably stay the same.

use std::ffi::OsString;
use std::fmt;
use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use hashbrown::HashMap;

/// A larger file is read into a buffer that grows, so that a lack of memory is an error and no abort.
const MAX_PRESIZED_BYTES: u64 = 16 << 20;

/// What an entry takes beside its path and its text.
const ENTRY_BYTES: usize = 256;

/// Well above the step of the clocks that file systems take their times from, which is up to 16 ms.
const CLOCK_STEP: Duration = Duration::from_millis(100);

/// The step of a file system that keeps no fractions of a second. FAT's is the longest.
const WHOLE_STEP: Duration = Duration::from_secs(2);

/// At most `limit` bytes of a file, and what was known of it before they were read.
pub(crate) fn read(path: &Path, limit: u64) -> io::Result<(Arc<[u8]>, Metadata)> {
    let mut file = File::open(path)?;
    let metadata = file.metadata()?;
    let size = metadata.len().min(limit);
    // The files of `/proc` claim to be empty.
    if metadata.is_file() && (1..=MAX_PRESIZED_BYTES).contains(&size) {
        let mut bytes: Arc<[u8]> = std::iter::repeat_n(0, size as usize).collect();
        file.read_exact(Arc::get_mut(&mut bytes).expect("it is new"))?;
        return Ok((bytes, metadata));
    }
    let mut bytes = Vec::new();
    file.take(limit).read_to_end(&mut bytes)?;
    Ok((bytes.into(), metadata))
}

/// What a file system says of a file. Any change to the file changes this, unless it comes within a step of the last.
#[derive(PartialEq)]
struct Stamp {
    device_and_inode: (u64, u64),
    size: u64,
    modified: SystemTime,
    /// Unlike `modified`, a program cannot set this back.
    changed: SystemTime,
}

impl Stamp {
    #[cfg(unix)]
    fn of(file: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        let changed = Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec().try_into().ok()?);
        file.is_file().then_some(Self {
            device_and_inode: (file.dev(), file.ino()),
            size: file.len(),
            modified: file.modified().ok()?,
            changed: SystemTime::UNIX_EPOCH.checked_add(changed)?,
        })
    }

    /// Other systems do not tell enough to rule out a change.
    #[cfg(not(unix))]
    fn of(_: &Metadata) -> Option<Self> {
        None
    }

    /// Whether a change after `now` is sure to give another stamp. Git calls a file "racily clean" if it is not.
    fn is_settled(&self, now: SystemTime) -> bool {
        let last = self.modified.max(self.changed);
        let has_fraction = last.duration_since(SystemTime::UNIX_EPOCH).is_ok_and(|time| time.subsec_nanos() != 0);
        let step = if has_fraction { CLOCK_STEP } else { CLOCK_STEP + WHOLE_STEP };
        now.duration_since(last).is_ok_and(|age| age > step)
    }
}

pub(crate) struct FileCache {
    max_bytes: usize,
    entries: Mutex<Entries>,
}

#[derive(Default)]
struct Entries {
    by_path: HashMap<OsString, (Stamp, Arc<[u8]>)>,
    bytes: usize,
}

impl FileCache {
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, entries: Mutex::default() }
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The file at `path`, of which the system has just said `metadata`. It may be cut off after `limit` bytes.
    pub fn read(&self, path: &Path, metadata: &Metadata, limit: u64) -> io::Result<Arc<[u8]>> {
        if let Some(current) = Stamp::of(metadata)
            && let Some((stamp, bytes)) = self.entries().by_path.get(path.as_os_str())
            && *stamp == current
        {
            return Ok(Arc::clone(bytes));
        }
        let now = SystemTime::now();
        let (bytes, metadata) = read(path, limit)?;
        if let Some(stamp) = Stamp::of(&metadata)
            && stamp.is_settled(now)
            && stamp.size == bytes.len() as u64
        {
            self.remember(path, stamp, &bytes);
        }
        Ok(bytes)
    }

    /// When there is no room, all is forgotten. The files that are still in use come back at the price of one read.
    fn remember(&self, path: &Path, stamp: Stamp, bytes: &Arc<[u8]>) {
        let cost = |bytes: &[u8]| ENTRY_BYTES + path.as_os_str().len() + bytes.len();
        if cost(bytes) > self.max_bytes {
            return;
        }
        let mut entries = self.entries();
        if let Some((_, outdated)) = entries.by_path.remove(path.as_os_str()) {
            entries.bytes -= cost(&outdated);
        }
        if cost(bytes) > self.max_bytes - entries.bytes {
            *entries = Entries::default();
        }
        entries.bytes += cost(bytes);
        entries.by_path.insert(path.into(), (stamp, Arc::clone(bytes)));
    }
}

impl fmt::Debug for FileCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FileCache").field("max_bytes", &self.max_bytes).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_distrusted_within_a_step_of_its_last_change() {
        let at = |milliseconds| SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds);
        for (modified, changed, now, is_settled) in [
            (1_500, 1_500, 1_510, false),
            (1_500, 1_500, 1_700, true),
            (500, 1_500, 1_510, false),
            (9_500, 1_500, 1_700, false),
            (2_000, 2_000, 3_900, false),
            (2_000, 2_000, 4_200, true),
        ] {
            let stamp = Stamp { device_and_inode: (1, 1), size: 1, modified: at(modified), changed: at(changed) };
            assert_eq!(stamp.is_settled(at(now)), is_settled, "{modified}, {changed}, {now}");
        }
    }
}
