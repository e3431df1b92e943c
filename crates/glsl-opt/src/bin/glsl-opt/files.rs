//! Reading inputs, and writing outputs whole or not at all.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// The folders where a name such as `/dev/stdout` leads. Their entries stand for open files, whatever those are called.
const DESCRIPTOR_FOLDERS: [&str; 2] = ["/proc", "/dev/fd"];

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

/// The plain file, present or not, that `path` leads to. `None` for a device, a pipe or the like.
pub fn plain_file(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = Path::new(".").join(path);
    for _ in 0..MAX_LINKS {
        let names_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder) else {
            return Ok(None);
        };
        let folder = folder.canonicalize()?;
        if DESCRIPTOR_FOLDERS.iter().any(|each| folder.starts_with(each)) {
            return Ok(None);
        }
        match fs::symlink_metadata(&path) {
            Ok(link) if link.is_symlink() => path = folder.join(fs::read_link(&path)?),
            Ok(other) if !other.is_file() => return Ok(None),
            _ => return Ok(Some(folder.join(name))),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// Writes beside the file and renames, so that nobody sees half of it. It keeps its mode, and links to it stay links.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static WRITTEN: AtomicUsize = AtomicUsize::new(0);
    let Some(path) = plain_file(path)? else { return fs::write(path, bytes) };
    let number = WRITTEN.fetch_add(1, Ordering::Relaxed);
    let temporary = path.with_file_name(format!(".glsl-opt-{}-{number}", std::process::id()));
    let fill = || {
        let mut file = fs::File::create(&temporary)?;
        if let Ok(old) = fs::metadata(&path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)
    };
    fill().and_then(|()| fs::rename(&temporary, &path)).inspect_err(|_| {
        _ = fs::remove_file(&temporary);
    })
}
