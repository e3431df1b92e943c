//! Bytes that the caller owns.

use std::ffi::c_void;

use crate::diagnostic::Diagnostics;

pub(crate) struct Buffer {
    /// Words, for their alignment. The bytes after `size` are zero, and there is at least one.
    words: Vec<u32>,
    size: usize,
    /// What a log says, as data.
    pub diagnostics: Diagnostics,
}

impl From<Vec<u32>> for Buffer {
    fn from(mut words: Vec<u32>) -> Self {
        let size = size_of_val(&words[..]);
        words.push(0);
        Self { words, size, diagnostics: Diagnostics::default() }
    }
}

impl From<&[u8]> for Buffer {
    fn from(bytes: &[u8]) -> Self {
        let word = |chunk: &[u8]| u32::from_ne_bytes(std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0)));
        Self { size: bytes.len(), ..Self::from(bytes.chunks(4).map(word).collect::<Vec<_>>()) }
    }
}

impl From<String> for Buffer {
    fn from(text: String) -> Self {
        text.as_bytes().into()
    }
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_buffer_data(buffer: Option<&Buffer>) -> *const c_void {
    buffer.map_or(&[0][..], |buffer| &buffer.words).as_ptr().cast()
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_buffer_size(buffer: Option<&Buffer>) -> usize {
    buffer.map_or(0, |buffer| buffer.size)
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_buffer_free(_: Option<Box<Buffer>>) {}
