//! libshaderc's C interface, on glsl-opt. Programs bring shaderc's own headers, which document each function.
//!
//! A compile only reads its options, and borrows memory of its own from the compiler, so any number of threads may
//! compile at once.

mod compile;
mod include;
mod kind;
mod options;
mod result;

use std::ffi::{CStr, c_char};

/// # Safety
/// `pointer` is null, or points to `count` bytes that outlive the call.
unsafe fn bytes<'a>(pointer: *const c_char, count: usize) -> &'a [u8] {
    if pointer.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(pointer.cast(), count) } }
}

/// # Safety
/// `pointer` is null, or a string that ends in NUL and outlives the call.
unsafe fn string<'a>(pointer: *const c_char) -> Option<std::borrow::Cow<'a, str>> {
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }.to_string_lossy())
}
