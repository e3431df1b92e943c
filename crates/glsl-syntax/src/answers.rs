//! What an includer has answered, for reading a shader again. Not every includer would say the same twice.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use crate::{FileName, Includer};

type Answer = Result<(FileName, Arc<[u8]>), String>;

/// The same answers lead to the same questions, so their order is all that must be known of those.
pub(crate) struct Answers<'a> {
    includer: &'a dyn Includer,
    all: RefCell<Vec<Answer>>,
    given: Cell<usize>,
}

impl<'a> Answers<'a> {
    pub fn new(includer: &'a dyn Includer) -> Self {
        Self { includer, all: RefCell::default(), given: Cell::new(0) }
    }

    pub fn rewind(&self) {
        self.given.set(0);
    }
}

impl Includer for Answers<'_> {
    fn include(&self, path: &[u8], system: bool, from: &FileName) -> Answer {
        let (mut all, next) = (self.all.borrow_mut(), self.given.replace(self.given.get() + 1));
        if next == all.len() {
            all.push(self.includer.include(path, system, from));
        }
        all[next].clone()
    }

    fn identify(&self, path: &Path) -> Option<OsString> {
        self.includer.identify(path)
    }
}
