//! What every function does at the boundary: checks its arguments, stops panics and gives a status.

use std::ffi::{CStr, CString, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use glsl_opt::{Code, ErrorKind};

use crate::buffer::Buffer;
use crate::diagnostic::Log;

#[derive(Clone, Copy)]
#[repr(u32)]
pub(crate) enum Status {
    Ok,
    Invalid,
    Unsupported,
    BadArgument,
    InternalError,
    UnusableBinary,
}

pub(crate) struct Failure {
    status: Status,
    log: Log,
}

impl Failure {
    pub fn bad_argument(what: &str, fault: &str) -> Self {
        Self { status: Status::BadArgument, log: Log::of_message(Code::Request, &format!("`{what}` {fault}")) }
    }
}

impl From<glsl_opt::Error> for Failure {
    fn from(error: glsl_opt::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Unsupported => Status::Unsupported,
            ErrorKind::Request => Status::BadArgument,
            ErrorKind::Internal => Status::InternalError,
            ErrorKind::UnusableBinary => Status::UnusableBinary,
            _ => Status::Invalid,
        };
        Self { status, log: Log::of_error(&error) }
    }
}

/// Where the caller takes a handle. What it holds before is not looked at.
pub(crate) type Out<'a, T> = Option<&'a mut MaybeUninit<Option<Box<T>>>>;

fn without_unwinding<T>(body: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    let fault = |_| {
        Err(Failure { status: Status::InternalError, log: Log::of_message(Code::Internal, "a fault in the compiler") })
    };
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(fault)
}

/// Runs the body of a function that gives only a status.
pub(crate) fn run(body: impl FnOnce() -> Result<(), Failure>) -> Status {
    without_unwinding(body).map_or_else(|failure| failure.status, |()| Status::Ok)
}

/// Runs the body of a function that gives a handle and a log.
pub(crate) fn produce<T>(out: Out<T>, log: Out<Buffer>, body: impl FnOnce() -> Result<(T, Log), Failure>) -> Status {
    let outcome = required(out.as_ref(), "the result").and_then(|_| without_unwinding(body));
    let (status, handle, messages) = match outcome {
        Ok((handle, warnings)) => (Status::Ok, Some(Box::new(handle)), warnings),
        Err(failure) => (failure.status, None, failure.log),
    };
    if let Some(out) = out {
        out.write(handle);
    }
    if let Some(log) = log {
        log.write(Some(Box::new(Buffer::from(messages))));
    }
    status
}

pub(crate) fn required<T>(pointer: Option<T>, what: &str) -> Result<T, Failure> {
    pointer.ok_or_else(|| Failure::bad_argument(what, "is NULL"))
}

/// The member of a C enum, whose values are the positions in `members`.
pub(crate) fn member<T: Copy>(members: &[T], value: u32, what: &str) -> Result<T, Failure> {
    members.get(value as usize).copied().ok_or_else(|| Failure::bad_argument(what, "is no member of its enum"))
}

/// # Safety
/// `pointer` is null, or a string that ends in NUL and outlives the call.
pub(crate) unsafe fn string<'a>(pointer: *const c_char, what: &str) -> Result<&'a str, Failure> {
    let string = required((!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) }), what)?;
    string.to_str().map_err(|_| Failure::bad_argument(what, "is not UTF-8"))
}

/// # Safety
/// `pointer` is null, or points to `count` items that outlive the call.
pub(crate) unsafe fn items<'a, T>(pointer: *const T, count: usize, what: &str) -> Result<&'a [T], Failure> {
    if count == 0 {
        return Ok(&[]);
    }
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Failure::bad_argument(what, "is too long"));
    }
    required((!pointer.is_null()).then(|| unsafe { std::slice::from_raw_parts(pointer, count) }), what)
}

/// Keeps what the structs of a handle point to. It stays where it is when more is added, or when the storage moves.
#[derive(Default)]
pub(crate) struct Storage {
    strings: Vec<CString>,
    lists: Vec<Vec<u32>>,
}

impl Storage {
    /// NULL if there are none.
    pub fn words(&mut self, words: &[u32]) -> *const u32 {
        if words.is_empty() { std::ptr::null() } else { self.lists.push_mut(words.to_vec()).as_ptr() }
    }

    pub fn string(&mut self, text: &str) -> *const c_char {
        self.strings.push_mut(CString::new(text.replace('\0', "\u{FFFD}")).expect("no NUL is left")).as_ptr()
    }
}
