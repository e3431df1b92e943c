//! How `#include` finds its files.

use std::ffi::OsString;
use std::fs::Metadata;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glsl_syntax::FileName;

use crate::file_cache::{self, FileCache};

/// One `#include`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Include<'a> {
    /// What stands between the quotes or angle brackets.
    pub path: &'a str,
    /// Whether those are angle brackets.
    pub is_system: bool,
    /// The name of the file that holds the directive.
    pub from: &'a str,
    /// `path` and `from`, with any bytes that are not UTF-8.
    exact_path: &'a Path,
    exact_from: &'a Path,
}

/// `exact`, unless an includer that passes the request on has changed its `text`.
fn path_for<'a>(text: &'a str, exact: &'a Path) -> &'a Path {
    if exact.to_string_lossy() == text { exact } else { Path::new(text) }
}

/// The answer to an [`Include`].
#[derive(Clone, Debug)]
pub struct IncludedFile {
    name: FileName,
    text: Arc<[u8]>,
}

impl IncludedFile {
    /// A file that messages and lists of dependencies call `name`. One name must always stand for one text.
    pub fn new(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        Self { name: FileName { text: name.into(), path: None }, text: text.into().into() }
    }

    /// Where it is on disk, if a [`FileIncluder`] found it.
    pub fn path(&self) -> Option<&Path> {
        self.name.path.as_deref()
    }
}

/// Finds included files. A closure will do:
///
/// ```
/// use glsl_opt::{Compiler, Include, IncludedFile, Source};
///
/// let compiler = Compiler::default().with_includer(|include: Include| match include.path {
///     "pi.glsl" => Ok(IncludedFile::new("pi.glsl", "#define PI 3.14159")),
///     _ => Err("no such file".to_owned()),
/// });
/// let output = compiler.preprocess(&Source::new("a.frag", "#version 450\n#include <pi.glsl>\nPI"))?;
/// assert!(output.text.contains("3.14159"));
/// # Ok::<(), glsl_opt::Error>(())
/// ```
pub trait Includer: Send + Sync {
    /// The file that `include` names.
    ///
    /// # Errors
    /// Why it cannot be had, for the message.
    fn include(&self, include: Include) -> Result<IncludedFile, String>;
}

impl<F: Fn(Include) -> Result<IncludedFile, String> + Send + Sync> Includer for F {
    fn include(&self, include: Include) -> Result<IncludedFile, String> {
        self(include)
    }
}

/// Reads included files from disk: `"path"` from beside the including file or else from the given folders, and
/// `<path>` from those folders alone. A shader can name any file that the process may read. `#pragma once` holds
/// for a file however its path is spelled.
#[derive(Clone, Debug, Default)]
pub struct FileIncluder {
    folders: Vec<PathBuf>,
    cache: Option<Arc<FileCache>>,
}

impl FileIncluder {
    /// Searches these folders, in order.
    pub fn new(folders: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self::default().with_folders(folders)
    }

    /// Remembers up to `max_bytes` of the files that it reads, together with its clones, on any thread.
    ///
    /// It still searches for each file, and reads it again unless its size, its times and its identity are as before. A
    /// file is not remembered while its last change is so recent that another could leave those times the same. Only
    /// Unix tells enough for that, so elsewhere every file is read again.
    ///
    /// ```
    /// use glsl_opt::{Compiler, FileIncluder};
    ///
    /// let files = FileIncluder::new(["shaders/common"]).with_cache(16 << 20);
    /// let for_tools = Compiler::default().with_includer(files.with_folders(["tools", "shaders/common"]));
    /// let for_game = Compiler::default().with_includer(files);
    /// ```
    #[must_use]
    pub fn with_cache(self, max_bytes: usize) -> Self {
        Self { cache: Some(Arc::new(FileCache::new(max_bytes))), ..self }
    }

    /// An includer that searches other folders, and shares this one's cache.
    #[must_use]
    pub fn with_folders(&self, folders: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self { folders: folders.into_iter().map(Into::into).collect(), cache: self.cache.clone() }
    }

    /// The paths where it looks for `include`, in order.
    #[doc(hidden)]
    pub fn candidates<'a>(&'a self, include: Include<'a>) -> impl Iterator<Item = PathBuf> + 'a {
        let beside = path_for(include.from, include.exact_from).parent().filter(|_| !include.is_system);
        let folders = beside.into_iter().chain(self.folders.iter().map(PathBuf::as_path));
        let wanted = path_for(include.path, include.exact_path);
        folders.map(move |folder| folder.join(wanted))
    }

    /// Any file, through the cache if there is one. It may be cut off after `limit` bytes.
    #[doc(hidden)]
    pub fn read(&self, path: &Path, limit: u64) -> io::Result<Arc<[u8]>> {
        match &self.cache {
            Some(cache) => cache.read(path, &path.metadata()?, limit),
            None => Ok(file_cache::read(path, limit)?.0),
        }
    }

    /// What all paths to one plain file have in common, through links of either kind.
    #[doc(hidden)]
    pub fn identify(path: &Path) -> Option<OsString> {
        Self::identify_by(path, &path.metadata().ok()?)
    }

    /// The same, for a caller that has the file's metadata.
    #[doc(hidden)]
    #[cfg_attr(unix, expect(unused_variables, reason = "only other systems need the path"))]
    pub fn identify_by(path: &Path, file: &Metadata) -> Option<OsString> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            file.is_file().then(|| format!("{}:{}", file.dev(), file.ino()).into())
        }
        #[cfg(not(unix))]
        path.canonicalize().ok().filter(|_| file.is_file()).map(Into::into)
    }
}

impl Includer for FileIncluder {
    fn include(&self, include: Include) -> Result<IncludedFile, String> {
        // A device or a pipe might never end.
        let plain_file = |path: PathBuf| path.metadata().ok().filter(Metadata::is_file).map(|file| (path, file));
        let found = self.candidates(include).find_map(plain_file);
        let (path, metadata) = found.ok_or("there is no such file on the search path")?;
        let text = match &self.cache {
            Some(cache) => cache.read(&path, &metadata, u64::MAX),
            None => file_cache::read(&path, u64::MAX).map(|(text, _)| text),
        };
        let text = text.map_err(|error| error.to_string())?;
        Ok(IncludedFile { name: FileName { text: path.to_string_lossy().into(), path: Some(path) }, text })
    }
}

/// The caller's includer, as the preprocessor sees it.
pub(crate) struct Adapter<'a>(pub Option<&'a dyn Includer>);

impl glsl_syntax::Includer for Adapter<'_> {
    fn include(
        &self,
        path: &[u8],
        is_system: bool,
        from: &FileName,
    ) -> Result<(FileName, std::sync::Arc<[u8]>), String> {
        let includer = self.0.ok_or("the compiler was given no includer")?;
        let text = &*String::from_utf8_lossy(path);
        #[cfg(unix)]
        let exact_path = Path::new(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(path));
        #[cfg(not(unix))]
        let exact_path = Path::new(text);
        let exact_from = from.path.as_deref().unwrap_or(Path::new(&from.text));
        includer
            .include(Include { path: text, is_system, from: &from.text, exact_path, exact_from })
            .map(|file| (file.name, file.text))
    }

    fn identify(&self, path: &Path) -> Option<OsString> {
        self.0.and_then(|_| FileIncluder::identify(path))
    }
}
