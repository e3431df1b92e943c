//! `shaderc_compilation_result_t`.

use std::ffi::{CString, c_char};

#[derive(Clone, Copy, PartialEq)]
#[repr(u32)]
pub(crate) enum Status {
    Success = 0,
    InvalidStage = 1,
    CompilationError = 2,
    InternalError = 3,
    NullResultObject = 4,
    ConfigurationError = 8,
}

pub(crate) struct Outcome {
    pub status: Status,
    /// Whole words, so that a module is aligned. Text is followed by a NUL.
    words: Vec<u32>,
    length: usize,
    messages: CString,
    pub errors: usize,
    pub warnings: usize,
}

impl Outcome {
    pub fn new(status: Status, output: &[u8], messages: &str) -> Self {
        let mut padded = output.to_vec();
        padded.resize((output.len() + 1).next_multiple_of(4), 0);
        let words = padded.as_chunks().0.iter().map(|&bytes| u32::from_ne_bytes(bytes)).collect();
        let messages = CString::new(messages).expect("control characters in messages are escaped");
        Self { status, words, length: output.len(), messages, errors: 0, warnings: 0 }
    }

    /// A failure that is about no place in a shader.
    pub fn refusal(status: Status, why: &str) -> Self {
        Self { errors: 1, ..Self::new(status, &[], &format!("shaderc: error: {why}\n")) }
    }
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_result_release(_: Option<Box<Outcome>>) {}

#[unsafe(no_mangle)]
extern "C" fn shaderc_result_get_length(result: Option<&Outcome>) -> usize {
    result.map_or(0, |result| result.length)
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_result_get_bytes(result: Option<&Outcome>) -> *const c_char {
    result.map_or(std::ptr::null(), |result| result.words.as_ptr().cast())
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_result_get_num_warnings(result: Option<&Outcome>) -> usize {
    result.map_or(0, |result| result.warnings)
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_result_get_num_errors(result: Option<&Outcome>) -> usize {
    result.map_or(0, |result| result.errors)
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_result_get_compilation_status(result: Option<&Outcome>) -> Status {
    result.map_or(Status::NullResultObject, |result| result.status)
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_result_get_error_message(result: Option<&Outcome>) -> *const c_char {
    result.map_or(c"".as_ptr(), |result| result.messages.as_ptr())
}
