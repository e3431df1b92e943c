//! A shader's text, and how its stage is found.

use std::path::Path;

use crate::{Code, Diagnostic, ErrorKind, Stage};

/// The text of a shader, with its name.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a [u8],
    pub(crate) stage: Option<Stage>,
    pub(crate) default_stage: Option<Stage>,
    pub(crate) path: Option<&'a Path>,
}

impl<'a> Source<'a> {
    /// A shader that messages call `name`, and whose includes are looked for beside `name`.
    ///
    /// Its stage is the one that `#pragma shader_stage(...)` names, or else that of the name's ending: `a.frag`,
    /// `a.frag.glsl` and `a.FS` are fragment shaders.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        Self { name, text: text.as_ref(), stage: None, default_stage: None, path: None }
    }

    /// Sets the stage, whatever the name and the text say.
    #[must_use]
    pub fn with_stage(self, stage: Stage) -> Self {
        Self { stage: Some(stage), ..self }
    }

    /// Sets the stage that holds unless `#pragma shader_stage(...)` names one, whatever the name says.
    #[must_use]
    pub fn with_default_stage(self, stage: Stage) -> Self {
        Self { default_stage: Some(stage), ..self }
    }

    /// Says which file the text was read from, for a [`FileIncluder`](crate::FileIncluder). The name should be this
    /// path as text, but unlike the name a path need not be UTF-8.
    #[must_use]
    pub fn with_path(self, path: &'a Path) -> Self {
        Self { path: Some(path), ..self }
    }

    /// The stage that a word such as `vert`, `vertex` or `vs` names, in any case.
    ///
    /// # Errors
    /// If there is no such stage.
    pub fn stage_named(word: &str) -> Result<Stage, crate::Error> {
        let unknown = || {
            let endings: Vec<_> = Stage::ALL.iter().map(|stage| stage.name()).collect();
            let (last, others) = endings.split_last().expect("there are stages");
            let message = format!("`{word}` is not a stage: there are {} and {last}", others.join(", "));
            crate::Error::new(ErrorKind::Request, vec![Diagnostic::without_place(Code::UnknownStage, message)])
        };
        find_stage(word).ok_or_else(unknown)
    }

    /// The stage that holds unless the text names one.
    pub(crate) fn assumed_stage(&self) -> Option<Stage> {
        self.default_stage.or_else(|| self.stage_by_ending())
    }

    fn stage_by_ending(&self) -> Option<Stage> {
        let (stem, ending) = self.name.rsplit_once('.')?;
        find_stage(if ending.eq_ignore_ascii_case("glsl") { stem.rsplit_once('.')?.1 } else { ending })
    }
}

fn find_stage(word: &str) -> Option<Stage> {
    let is_named = |stage: &&glsl_ir::Stage| stage.names().any(|name| name.eq_ignore_ascii_case(word));
    glsl_ir::Stage::ALL.iter().find(is_named).map(|stage| stage.public())
}
