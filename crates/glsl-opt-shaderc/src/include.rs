//! `#include`, through the caller's two callbacks.

use std::collections::HashMap;
use std::ffi::{CString, c_char, c_int, c_void};
use std::sync::{Mutex, PoisonError};

use glsl_opt::{Include, IncludedFile, Includer};

use crate::bytes;

/// `shaderc_include_result`. One without a name is a failure, and its content says why.
#[repr(C)]
pub(crate) struct Answer {
    name: *const c_char,
    name_length: usize,
    content: *const c_char,
    content_length: usize,
    user_data: *mut c_void,
}

/// Takes the user's data, the path, whether that is in angle brackets, the including file, and the depth.
pub(crate) type Resolve = unsafe extern "C" fn(*mut c_void, *const c_char, c_int, *const c_char, usize) -> *mut Answer;
pub(crate) type Release = unsafe extern "C" fn(*mut c_void, *mut Answer);

#[derive(Clone, Copy)]
pub(crate) struct Callbacks {
    pub resolve: Resolve,
    pub release: Option<Release>,
    pub user_data: *mut c_void,
}

// SAFETY: they are called only during a compile, on the thread that asked for it.
unsafe impl Send for Callbacks {}
unsafe impl Sync for Callbacks {}

pub(crate) struct CallbackIncluder {
    callbacks: Callbacks,
    /// How deep each file was included when it last was.
    depths: Mutex<HashMap<String, usize>>,
}

impl Includer for CallbackIncluder {
    /// A path in quotes that is not found is asked for again, as if it were in angle brackets.
    fn include(&self, include: Include) -> Result<IncludedFile, String> {
        let mut again = include;
        again.is_system = true;
        self.ask(include).or_else(|why| if include.is_system { Err(why) } else { self.ask(again) })
    }
}

impl CallbackIncluder {
    pub fn new(callbacks: Callbacks) -> Self {
        Self { callbacks, depths: Mutex::default() }
    }

    fn ask(&self, include: Include) -> Result<IncludedFile, String> {
        let Callbacks { resolve, release, user_data } = self.callbacks;
        let mut depths = self.depths.lock().unwrap_or_else(PoisonError::into_inner);
        let depth = depths.get(include.from).map_or(1, |outer| outer + 1);
        let [path, from] = [include.path, include.from].map(|text| CString::new(text).map_err(|_| "a name has a NUL"));
        let (path, from) = (path?, from?);
        // SAFETY: the caller has promised these of its callbacks, and an answer lives until it is released.
        let (name, content) = unsafe {
            let pointer = resolve(user_data, path.as_ptr(), include.is_system.into(), from.as_ptr(), depth);
            let answer = pointer.as_ref().ok_or("the callback gave no answer")?;
            let name = String::from_utf8_lossy(bytes(answer.name, answer.name_length)).into_owned();
            let content = bytes(answer.content, answer.content_length).to_vec();
            release.inspect(|release| release(user_data, pointer));
            (name, content)
        };
        if name.is_empty() {
            return Err(String::from_utf8_lossy(&content).into());
        }
        depths.insert(name.clone(), depth);
        Ok(IncludedFile::new(name, content))
    }
}
