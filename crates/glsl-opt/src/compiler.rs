//! From source text to a checked shader object.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use glsl_dialect::Api;
use glsl_syntax::{Outcome, SourceMap, Workspace};

use crate::include::Adapter;
use crate::shader::Origin;
use crate::workspaces::Workspaces;
use crate::{Code, Diagnostic, Error, ErrorKind, Includer, Options, Shader, Source, Stage, Target};

/// Compiles shaders under one set of [`Options`]. It costs nothing to make, and threads may share it.
/// One that is kept is faster: it reuses its memory, and the tokens of files that it has met before.
#[derive(Clone, Default)]
pub struct Compiler {
    pub(crate) options: Arc<Options>,
    includer: Option<Arc<dyn Includer>>,
    workspaces: Arc<Workspaces>,
}

/// A shader that is checked but not linked, as after `glCompileShader`: it may lack `main`, and call functions that
/// it only declares.
#[derive(Clone, Debug)]
pub struct ShaderObject {
    pub(crate) unit: glsl_front::Unit,
    pub(crate) origin: Origin,
    is_meant_for_vulkan: bool,
}

/// What [`Compiler::preprocess`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preprocessed {
    /// The source with macros expanded and files included. `#version`, `#extension`, `#pragma` and `#line` stay.
    pub text: String,
    /// The names of the included files.
    pub included_files: Vec<String>,
    /// The paths of those that a [`FileIncluder`](crate::FileIncluder) found.
    pub included_paths: Vec<PathBuf>,
    /// The preprocessor's warnings.
    pub warnings: Vec<Diagnostic>,
}

/// A failure to check a shader under one API's rules.
struct Refusal {
    error: Error,
    /// The offset of the first error, for telling which API's rules fit the shader better.
    progress: u32,
    /// Whether the parser let it through, so that it is the checker that refuses it.
    is_parsed: bool,
    is_meant_for_vulkan: bool,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, progress: 0, is_parsed: false, is_meant_for_vulkan: false }
    }
}

impl Refusal {
    fn new(diagnostics: Vec<glsl_syntax::Diagnostic>, sources: &SourceMap) -> Self {
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        let progress = errors.map(|error| error.span.start).min().unwrap_or(0);
        Self { progress, ..Error::new(ErrorKind::Invalid, Diagnostic::resolve_all(diagnostics, sources)).into() }
    }

    /// Each API refuses what only the other has, so the one that got further is right.
    fn or_further(self, other: Self) -> Self {
        if other.progress > self.progress { other } else { self }
    }
}

impl Compiler {
    /// A compiler that refuses `#include`.
    pub fn new(options: Options) -> Self {
        Self { options: Arc::new(options), ..Self::default() }
    }

    /// Lets shaders `#include` what `includer` finds.
    #[must_use]
    pub fn with_includer(self, includer: impl Includer + 'static) -> Self {
        Self { includer: Some(Arc::new(includer)), ..self }
    }

    /// A compiler with other options, which shares this one's includer and all that it keeps between compiles.
    #[must_use]
    pub fn with_options(&self, options: Options) -> Self {
        Self { options: Arc::new(options), ..self.clone() }
    }

    /// The options.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Checks, completes and optimizes one shader, on its own.
    ///
    /// # Errors
    /// If the shader is not valid, or not whole.
    pub fn compile(&self, source: &Source) -> Result<Shader, Error> {
        let mut shader = self.check(source)?.into_shader()?;
        shader.optimize();
        Ok(shader)
    }

    /// Checks one shader, as `glCompileShader` does.
    ///
    /// ```
    /// use glsl_opt::{Compiler, Source};
    ///
    /// let source = Source::new("a.vert", "#version 450\nvoid main() { gl_Position = origin; }");
    /// let error = Compiler::default().check(&source).unwrap_err();
    /// let info_log = error.to_string();
    /// assert!(info_log.contains("a.vert:2:29"));
    ///
    /// let place = error.diagnostics()[0].location.as_ref().unwrap();
    /// assert_eq!((place.line, &place.excerpt[place.marked.clone()]), (2, "origin"));
    /// ```
    ///
    /// # Errors
    /// If the shader is not valid, or its stage is not known.
    pub fn check(&self, source: &Source) -> Result<ShaderObject, Error> {
        let outcome = match self.chosen_api()? {
            Some(api) => self.check_under(api, source),
            None => self.check_under_either(source),
        };
        outcome.map_err(|refusal| refusal.error)
    }

    /// Checks the shaders of one program. Under [`Target::Detect`], if one needs Vulkan's rules then all follow them.
    pub fn check_all(&self, sources: &[Source]) -> Vec<Result<ShaderObject, Error>> {
        let mut objects: Vec<_> = sources.iter().map(|source| self.check(source)).collect();
        let follows =
            |api, object: &Result<ShaderObject, _>| object.as_ref().is_ok_and(|it| it.unit.language.api == api);
        if objects.iter().any(|object| follows(Api::Vulkan, object)) {
            for (object, source) in objects.iter_mut().zip(sources).filter(|(object, _)| !follows(Api::Vulkan, object))
            {
                *object = self.check_under(Api::Vulkan, source).map_err(|refusal| refusal.error);
            }
        }
        objects
    }

    /// Only preprocesses a shader. [`Target::Detect`] takes Vulkan's rules here if the shader's version allows them.
    ///
    /// # Errors
    /// If a directive or a macro call is wrong.
    pub fn preprocess(&self, source: &Source) -> Result<Preprocessed, Error> {
        let under = |api| {
            let options = self.parser_options(api, source)?;
            let Outcome { value, diagnostics, sources } =
                glsl_syntax::preprocess(source.name, source.text, &options, &Adapter(self.includer.as_deref()));
            let Some(text) = value else { return Err(Refusal::new(diagnostics, &sources)) };
            let warnings = Diagnostic::resolve_all(diagnostics, &sources);
            Ok(Preprocessed {
                text,
                included_files: sources.included_files().to_vec(),
                included_paths: sources.included_paths().to_vec(),
                warnings,
            })
        };
        let outcome = match self.chosen_api()? {
            Some(api) => under(api),
            None => under(Api::Vulkan).or_else(|first| under(Api::OpenGl).map_err(|second| first.or_further(second))),
        };
        outcome.map_err(|refusal| refusal.error)
    }

    /// The API whose rules the options ask for, if they do.
    fn chosen_api(&self) -> Result<Option<Api>, Error> {
        match (self.options.target(), self.options.from_opengl.is_some()) {
            (Target::OpenGl, true) => Err(Error::request("translating from OpenGL needs a Vulkan target".into())),
            (Target::OpenGl, false) | (_, true) => Ok(Some(Api::OpenGl)),
            (Target::Detect, false) => Ok(None),
            (_, false) => Ok(Some(Api::Vulkan)),
        }
    }

    /// What OpenGL's rules refuse follows Vulkan's only if something says that it is meant to.
    fn check_under_either(&self, source: &Source) -> Result<ShaderObject, Refusal> {
        let opengl = match self.check_under(Api::OpenGl, source) {
            Ok(object) => return Ok(object),
            Err(refusal) => refusal,
        };
        // Only Vulkan has a use for these two options.
        let is_expected = self.options.assign_locations || self.options.assign_bindings;
        match self.check_under(Api::Vulkan, source) {
            Ok(object) if is_expected || object.is_meant_for_vulkan => Ok(object),
            Err(vulkan) if is_expected || vulkan.is_meant_for_vulkan => Err(opengl.or_further(vulkan)),
            // Nothing is known of a shader that cannot be parsed.
            Err(vulkan) if !opengl.is_parsed && !vulkan.is_parsed => Err(opengl.or_further(vulkan)),
            Ok(_) | Err(_) => Err(opengl),
        }
    }

    fn parser_options(&self, api: Api, source: &Source) -> Result<glsl_syntax::Options, Error> {
        let stage = source.stage.or_else(|| source.assumed_stage());
        let stage_macro = stage.map(|stage| stage.internal().macro_name());
        let (path, shared_files) = (source.path.map(Into::into), Some(self.workspaces.files.clone()));
        Ok(glsl_syntax::Options { stage_macro, path, shared_files, ..self.options.for_parser(api)? })
    }

    fn check_under(&self, api: Api, source: &Source) -> Result<ShaderObject, Refusal> {
        self.workspaces.parser.lend(|workspace| self.check_in(workspace, api, source))
    }

    /// That of a shader which this compiler has read from `sources`.
    pub(crate) fn origin(&self, sources: SourceMap, warnings: Vec<Diagnostic>) -> Origin {
        Origin { workspaces: Arc::downgrade(&self.workspaces), ..Origin::new(self.options.clone(), sources, warnings) }
    }

    fn check_in(&self, workspace: &mut Workspace, api: Api, source: &Source) -> Result<ShaderObject, Refusal> {
        let options = self.parser_options(api, source)?;
        let Outcome { value, mut diagnostics, sources } =
            workspace.parse(source.name, source.text, &options, &Adapter(self.includer.as_deref()));
        let Some(parsed) = value else { return Err(Refusal::new(diagnostics, &sources)) };
        let by_pragma = parsed.directives.stage.filter(|_| source.stage.is_none()).map(|name| {
            let why = |error: Error| {
                glsl_syntax::Diagnostic::new(Code::UnknownStage, name.span, &error.diagnostics()[0].message)
            };
            Source::stage_named(&parsed.names[name.symbol]).map_err(|error| Refusal::new(vec![why(error)], &sources))
        });
        let stage = source.stage.or(by_pragma.transpose()?).or_else(|| source.assumed_stage()).ok_or_else(|| {
            let why = "the stage is not known: end the name in `.vert`, `.frag` or the like, or give the stage";
            let error = Diagnostic::without_place(Code::UnknownStage, why.into());
            Error::new(ErrorKind::Request, vec![Diagnostic { shader: Some(source.name.into()), ..error }])
        })?;
        let rules = self.options.for_checker();
        let compiled = self.workspaces.checker.lend(|checker| checker.compile(&parsed, stage.internal(), &rules));
        workspace.recycle(parsed);
        diagnostics.extend(compiled.diagnostics);
        let is_meant_for_vulkan = compiled.is_meant_for_vulkan;
        let Some(unit) = compiled.unit else {
            return Err(Refusal { is_parsed: true, is_meant_for_vulkan, ..Refusal::new(diagnostics, &sources) });
        };
        let warnings = Diagnostic::resolve_all(diagnostics, &sources);
        Ok(ShaderObject { unit, origin: self.origin(sources, warnings), is_meant_for_vulkan })
    }
}

impl fmt::Debug for Compiler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compiler").field("options", &self.options).finish_non_exhaustive()
    }
}

impl ShaderObject {
    /// Its stage.
    pub fn stage(&self) -> Stage {
        self.unit.module.stage.public()
    }

    /// The warnings so far.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.origin.warnings
    }

    /// The names of the files that it includes.
    pub fn included_files(&self) -> &[String] {
        self.origin.sources.included_files()
    }
}
