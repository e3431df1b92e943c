//! What the library says of itself.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_known_extensions() -> *const c_char {
    static NAMES: LazyLock<CString> = LazyLock::new(|| {
        CString::new(glsl_opt::Options::known_extensions().collect::<Vec<_>>().join(" ")).expect("no name has a NUL")
    });
    NAMES.as_ptr()
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_build_id() -> *const c_char {
    static ID: LazyLock<CString> = LazyLock::new(|| CString::new(glsl_opt::BUILD_ID).expect("the id has no NUL"));
    ID.as_ptr()
}
