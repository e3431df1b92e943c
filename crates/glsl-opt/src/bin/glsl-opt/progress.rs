//! A count of the inputs done, shown on a terminal once a batch has taken a while.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const DELAY: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);

pub struct Progress {
    total: usize,
    /// `None` where nothing is shown.
    state: Option<Mutex<State>>,
}

struct State {
    done: usize,
    due: Instant,
    is_shown: bool,
}

impl Progress {
    pub fn new(total: usize) -> Self {
        let state = || Mutex::new(State { done: 0, due: Instant::now() + DELAY, is_shown: false });
        Self { total, state: (total > 1 && is_capable_terminal()).then(state) }
    }

    pub fn advance(&self) {
        let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock) else { return };
        state.done += 1;
        if Instant::now() >= state.due {
            _ = write!(io::stderr(), "\r{}/{} shaders", state.done, self.total);
            (state.due, state.is_shown) = (Instant::now() + INTERVAL, true);
        }
    }

    pub fn finish(self) {
        if self.state.and_then(|state| state.into_inner().ok()).is_some_and(|state| state.is_shown) {
            _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

/// Whether standard error goes to a terminal that obeys escape sequences.
pub fn is_capable_terminal() -> bool {
    io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
