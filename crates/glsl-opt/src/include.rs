//! How `#include` finds its files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use glsl_syntax::FileName;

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
    text: Vec<u8>,
}

impl IncludedFile {
    /// A file that messages and lists of dependencies call `name`. One name must always stand for one text.
    pub fn new(name: impl Into<String>, text: impl Into<Vec<u8>>) -> Self {
        Self { name: FileName { text: name.into(), path: None }, text: text.into() }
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
}

impl FileIncluder {
    /// Searches these folders, in order.
    pub fn new(folders: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self { folders: folders.into_iter().map(Into::into).collect() }
    }

    /// What all paths to one plain file have in common, through links of either kind.
    #[doc(hidden)]
    pub fn identify(path: &Path) -> Option<OsString> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            let file = path.metadata().ok().filter(std::fs::Metadata::is_file)?;
            Some(format!("{}:{}", file.dev(), file.ino()).into())
        }
        #[cfg(not(unix))]
        path.canonicalize().ok().filter(|path| path.is_file()).map(Into::into)
    }
}

impl Includer for FileIncluder {
    fn include(&self, include: Include) -> Result<IncludedFile, String> {
        let beside = path_for(include.from, include.exact_from).parent().filter(|_| !include.is_system);
        let folders = beside.into_iter().chain(self.folders.iter().map(PathBuf::as_path));
        let wanted = path_for(include.path, include.exact_path);
        // A device or a pipe might never end.
        let found = folders.map(|folder| folder.join(wanted)).find(|path| path.is_file());
        let path = found.ok_or("there is no such file on the search path")?;
        let text = std::fs::read(&path).map_err(|error| error.to_string())?;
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
            .map(|file| (file.name, file.text.into()))
    }

    fn identify(&self, path: &Path) -> Option<OsString> {
        self.0.and_then(|_| FileIncluder::identify(path))
    }
}
