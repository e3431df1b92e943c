//! The memory that one compile leaves for the next.

use std::sync::{Arc, Mutex, PoisonError};

/// Each step lets go of its arenas and tables after a huge shader, so what is kept has a bound.
#[derive(Default)]
pub(crate) struct Workspaces {
    /// The tokens of files that have come more than once.
    pub files: Arc<glsl_syntax::SharedFiles>,
    pub parser: Pool<glsl_syntax::Workspace>,
    pub checker: Pool<glsl_front::Workspace>,
    pub optimizer: Pool<glsl_passes::Workspace>,
    pub spirv: Pool<glsl_lower::spirv::Workspace>,
}

/// The workspaces of one kind that no thread is using.
#[derive(Default)]
pub(crate) struct Pool<T>(Mutex<Vec<Box<T>>>);

impl<T: Default> Pool<T> {
    /// Lets `work` use an idle workspace, or a new one. If it panics, that workspace is dropped.
    pub fn lend<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        let idle = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let workspace = idle().pop();
        let mut workspace = workspace.unwrap_or_default();
        let result = work(&mut workspace);
        idle().push(workspace);
        result
    }
}
