//! Reading inputs.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glsl_opt::FileIncluder;

/// How much of the files that it has read a run remembers.
const CACHE_BYTES: usize = 32 << 20;

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The path of the file that an input is read from.
pub fn on_disk(path: &Path) -> &Path {
    if is_standard_stream(path) { Path::new("/dev/stdin") } else { path }
}

/// What messages call an input.
pub fn name(path: &Path) -> Cow<'_, str> {
    if is_standard_stream(path) { "<stdin>".into() } else { path.to_string_lossy() }
}

pub fn includer(folders: &[PathBuf]) -> FileIncluder {
    FileIncluder::new(folders).with_cache(CACHE_BYTES)
}

/// At most one byte past `limit` is read, which is enough for the compiler to refuse the file.
pub fn read(reader: &FileIncluder, path: &Path, limit: u32) -> io::Result<Arc<[u8]>> {
    let limit = u64::from(limit) + 1;
    if !is_standard_stream(path) {
        return reader.read(path, limit);
    }
    let mut bytes = Vec::new();
    io::stdin().take(limit).read_to_end(&mut bytes)?;
    Ok(bytes.into())
}
