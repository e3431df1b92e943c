//! Finds the file that an output's path leads to, and writes it whole or not at all.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hashbrown::DefaultHashBuilder;

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// The folders where a name such as `/dev/stdout` leads. Their entries stand for open files, whatever those are called.
const DESCRIPTOR_FOLDERS: [&str; 2] = ["/proc", "/dev/fd"];

/// A hash of a file's real folder and its name, which all paths to it have in common even before it exists.
pub type Place = u64;

/// A plain file, present or not.
pub struct PlainFile<'a> {
    /// Its last part is no symbolic link.
    pub path: Cow<'a, Path>,
    pub place: Place,
    /// What is there now.
    pub old: Option<Metadata>,
    temporary: PathBuf,
}

impl PlainFile<'_> {
    pub fn holds(&self, bytes: &[u8]) -> bool {
        self.old.as_ref().is_some_and(|old| old.len() == bytes.len() as u64)
            && fs::read(&self.path).is_ok_and(|old| old == bytes)
    }

    /// Writes beside the file and renames, so that nobody sees half of it. It keeps its mode, and links to it stay links.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let fill = || {
            let mut file = fs::File::create(&self.temporary)?;
            if let Some(old) = &self.old {
                file.set_permissions(old.permissions())?;
            }
            file.write_all(bytes)
        };
        fill().and_then(|()| fs::rename(&self.temporary, &self.path)).inspect_err(|_| {
            _ = fs::remove_file(&self.temporary);
        })
    }
}

/// Follows paths. Outputs mostly share a folder, so it remembers the last.
#[derive(Default)]
pub struct Finder {
    /// Many files are about to be written, so it pays to ask once whether their folder is empty.
    pub expects_many: bool,
    last: Option<Folder>,
    hasher: DefaultHashBuilder,
}

struct Folder {
    spelled: OsString,
    real: PathBuf,
    holds_descriptors: bool,
    is_known_to_have_been_empty: bool,
    /// Files are written one at a time, so one name serves them all.
    temporary: PathBuf,
}

impl Folder {
    fn at(spelled: &Path, expects_many: bool) -> io::Result<Self> {
        let real = Path::new(".").join(spelled).canonicalize()?;
        let is_empty = || real.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        Ok(Self {
            spelled: spelled.into(),
            holds_descriptors: DESCRIPTOR_FOLDERS.iter().any(|each| real.starts_with(each)),
            is_known_to_have_been_empty: expects_many && is_empty(),
            temporary: spelled.join(format!(".glsl-opt-{}", std::process::id())),
            real,
        })
    }
}

impl Finder {
    /// The plain file that `path` leads to. `None` for a device, a pipe or the like.
    pub fn find<'a>(
        &mut self,
        path: &'a Path,
        has_written: impl Fn(Place) -> bool,
    ) -> io::Result<Option<PlainFile<'a>>> {
        let mut path = Cow::Borrowed(path);
        for _ in 0..MAX_LINKS {
            let names_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
            let (Some(spelled), Some(name), false) = (path.parent(), path.file_name(), names_folder) else {
                return Ok(None);
            };
            let folder = match &mut self.last {
                Some(last) if last.spelled == spelled.as_os_str() => last,
                last => last.insert(Folder::at(spelled, self.expects_many)?),
            };
            if folder.holds_descriptors {
                return Ok(None);
            }
            let place = self.hasher.hash_one((folder.real.as_os_str(), name));
            let may_exist = !folder.is_known_to_have_been_empty || has_written(place);
            match may_exist.then(|| path.symlink_metadata().ok()).flatten() {
                Some(link) if link.is_symlink() => path = folder.real.join(path.read_link()?).into(),
                Some(other) if !other.is_file() => return Ok(None),
                old => return Ok(Some(PlainFile { path, place, old, temporary: folder.temporary.clone() })),
            }
        }
        Err(io::Error::other("too many levels of symbolic links"))
    }
}
