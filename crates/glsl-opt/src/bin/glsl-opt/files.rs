//! Reading inputs, and writing outputs whole or not at all.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

pub fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// At most one byte past `limit` is read, which is enough for the compiler to refuse the file.
pub fn read(path: &Path, limit: u32) -> io::Result<Vec<u8>> {
    use io::Read;
    let limit = u64::from(limit) + 1;
    let mut bytes = Vec::with_capacity(16 << 10);
    if is_standard_stream(path) {
        io::stdin().take(limit).read_to_end(&mut bytes)?;
    } else {
        fs::File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// Writes beside `path` and renames, so that nobody sees half a file.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static WRITTEN: AtomicUsize = AtomicUsize::new(0);
    // Renaming would replace a device or a link, and not write to it.
    if fs::symlink_metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let number = WRITTEN.fetch_add(1, Ordering::Relaxed);
    let temporary = path.with_file_name(format!(".glsl-opt-{}-{number}", std::process::id()));
    fs::write(&temporary, bytes).and_then(|()| fs::rename(&temporary, path)).inspect_err(|_| {
        _ = fs::remove_file(&temporary);
    })
}
