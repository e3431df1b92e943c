//! A count of the inputs or lines done, shown on a terminal once a run has taken a while.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);

/// `None` where nothing is shown.
pub struct Progress(Option<Mutex<State>>);

struct State {
    done: usize,
    /// What follows that number.
    caption: String,
    due: Instant,
    is_shown: bool,
}

impl Progress {
    /// `total` is called only if the count can be shown.
    pub fn new(things: &str, total: impl FnOnce() -> Option<usize>) -> Self {
        Self(is_capable_terminal().then(|| {
            let caption = total().map_or_else(|| format!(" {things}"), |total| format!("/{total} {things}"));
            Mutex::new(State { done: 0, caption, due: Instant::now() + DELAY, is_shown: false })
        }))
    }

    fn state(&self) -> Option<MutexGuard<'_, State>> {
        self.0.as_ref()?.lock().ok()
    }

    pub fn advance(&self, count: usize) {
        let Some(mut state) = self.state() else { return };
        state.done += count;
        if Instant::now() >= state.due {
            _ = write!(io::stderr(), "\r{}{}", state.done, state.caption);
            (state.due, state.is_shown) = (Instant::now() + INTERVAL, true);
        }
    }

    /// Takes the count off the terminal, and keeps it off while `print` runs.
    pub fn hide_for<R>(&self, print: impl FnOnce() -> R) -> R {
        let mut state = self.state();
        if state.as_mut().is_some_and(|state| std::mem::take(&mut state.is_shown)) {
            _ = write!(io::stderr(), "\r\x1b[K");
        }
        print()
    }

    pub fn finish(self) {
        self.hide_for(|| ());
    }
}

/// Whether standard error goes to a terminal that obeys escape sequences.
pub fn is_capable_terminal() -> bool {
    io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
