//! Tests of the IR's tools that are no data files.

mod interpret;
mod layout;
mod text;
mod validate;

/// Runs `test` on the stack that the library promises to do with, four times over for a build without optimization.
fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    let size = if cfg!(debug_assertions) { 2 << 20 } else { 512 << 10 };
    std::thread::Builder::new().stack_size(size).spawn(test).unwrap().join().unwrap();
}
