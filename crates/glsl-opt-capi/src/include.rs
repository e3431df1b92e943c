//! The caller's callback for `#include`.

use std::ffi::{CString, c_char, c_int, c_void};

use glsl_opt::{Include, IncludedFile, Includer};

use crate::boundary::{Status, items, required, run, string};

pub(crate) type Answer = Option<IncludedFile>;
pub(crate) type Function = unsafe extern "C" fn(*mut c_void, *const c_char, c_int, *const c_char, *mut Answer);

#[derive(Clone, Copy)]
pub(crate) struct Callback {
    pub function: Function,
    pub user: *mut c_void,
}

// SAFETY: the callback runs only on the thread that calls `glsl_opt_compile`, as the header says.
unsafe impl Send for Callback {}
unsafe impl Sync for Callback {}

impl Includer for Callback {
    fn include(&self, include: Include) -> Result<IncludedFile, String> {
        let for_c = |text: &str| CString::new(text).map_err(|_| "its name holds a NUL");
        let (path, from, mut answer) = (for_c(include.path)?, for_c(include.from)?, None);
        // SAFETY: all pointers outlive the call.
        unsafe { (self.function)(self.user, path.as_ptr(), include.is_system.into(), from.as_ptr(), &raw mut answer) };
        Ok(answer.ok_or("the includer has no such file")?)
    }
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_include_provide(
    answer: Option<&mut Answer>,
    name: *const c_char,
    text: *const u8,
    size: usize,
) -> Status {
    run(|| {
        let (name, text) = unsafe { (string(name, "name")?, items(text, size, "text")?) };
        *required(answer, "answer")? = Some(IncludedFile::new(name, text));
        Ok(())
    })
}
