//! Works on the items of a stream with several threads, and finishes them in their order.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use hashbrown::HashMap;

/// As much as the main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// A larger `-j` counts as this.
const MAX_THREADS: usize = 1024;

/// How much may wait behind a slow item, for each thread. Past that, threads take no new item.
const WAITING_BYTES_PER_THREAD: usize = 8 << 20;

/// A group is at most this part of a thread's share of the items so far.
const GROUPS_PER_THREAD: usize = 8;

/// The status that Rust gives a panic.
const PANIC_STATUS: i32 = 101;

/// The number of threads that `-j` asks for.
pub fn count(jobs: Option<NonZero<usize>>) -> usize {
    jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from).min(MAX_THREADS)
}

/// Cuts a stream into groups of up to `most` items. For several threads they start small and grow with the stream, so
/// that no thread is left alone with a large share of the work.
pub fn groups<T>(mut items: impl Iterator<Item = T>, most: usize, threads: usize) -> impl Iterator<Item = Vec<T>> {
    let mut taken = 0;
    std::iter::from_fn(move || {
        let size = if threads == 1 { most } else { (taken / (GROUPS_PER_THREAD * threads)).clamp(1, most) };
        taken += size;
        Some(Vec::from_iter(items.by_ref().take(size))).filter(|group| !group.is_empty())
    })
}

/// The results that wait for their turn: a reorder buffer.
struct Waiting<R> {
    /// Each with its size, by the index of its item.
    results: HashMap<usize, (R, usize)>,
    bytes: usize,
    /// The index that is being finished, or else is the next to be.
    turn: usize,
}

impl<R> Waiting<R> {
    fn take_due(&mut self) -> Option<(R, usize)> {
        self.results.remove(&self.turn)
    }
}

/// Calls `finish(work(item))` for each item. `work` runs on up to `threads` threads, this one among them, and `finish`
/// on one at a time, in the order of the items. `size` gives the bytes that a result holds while it waits.
pub fn in_order<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    size: impl Fn(&R) -> usize + Sync,
    finish: impl FnMut(R) + Send,
) {
    if threads <= 1 {
        return items.map(work).for_each(finish);
    }
    let (items, finish) = (Mutex::new(items.fuse().enumerate()), Mutex::new(finish));
    let (shared, has_room) = (Mutex::new(Waiting { results: HashMap::new(), bytes: 0, turn: 0 }), Condvar::new());
    let max_bytes = threads.saturating_mul(WAITING_BYTES_PER_THREAD);
    let serve = || loop {
        let Some((index, item)) = lock(&items).next() else { return };
        let result = work(item);
        let bytes = size(&result);
        let mut waiting = lock(&shared);
        waiting.results.insert(index, (result, bytes));
        waiting.bytes += bytes;
        // Whoever takes the result that is due moves the turn on, so no other thread finds one meanwhile.
        while let Some((result, bytes)) = waiting.take_due() {
            drop(waiting);
            lock(&finish)(result);
            waiting = lock(&shared);
            if waiting.bytes > max_bytes {
                has_room.notify_all();
            }
            waiting.bytes -= bytes;
            waiting.turn += 1;
        }
        drop(has_room.wait_while(waiting, |waiting| waiting.bytes > max_bytes));
    };
    // After a panic the other threads would wait for its item for ever.
    let serve = || catch_unwind(AssertUnwindSafe(serve)).unwrap_or_else(|_| std::process::exit(PANIC_STATUS));
    thread::scope(|scope| {
        // If the system has no more threads, those that there are do the work.
        _ = (1..threads)
            .try_for_each(|_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, serve).map(drop));
        serve();
    });
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
