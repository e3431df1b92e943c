//! A whole shader, from its IR to its outputs.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, Weak};

use glsl_ir::validate::debug_validate;
use glsl_ir::{ExprId, ExprKind, Module};
use glsl_lower::reflect::Initializers;
use glsl_lower::{Unsupported, harden};
use glsl_syntax::SourceMap;

use crate::interface::Interface;
use crate::preshader::{self, Hoisting};
use crate::shortest::optimize_for_goal;
use crate::workspaces::Workspaces;
use crate::{
    Backend, Budget, Code, Compiler, Diagnostic, DrawState, Error, ErrorKind, Lacks, Location, Optimization, Options,
    Source, Stage, ir,
};

/// What a shader was compiled from and with.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    pub options: Arc<Options>,
    /// What the IR's spans refer to.
    pub sources: Arc<SourceMap>,
    pub warnings: Vec<Diagnostic>,
    /// The initializers of uniforms that the translation from OpenGL has moved into a block.
    pub initializers: Option<Initializers>,
    /// All that it has been lowered for, which a writer's own lowering must not bring back.
    pub lacks: Lacks,
    /// The budgets that have run out since [`Shader::optimize`] last began.
    pub exhausted: BTreeSet<Budget>,
    /// Whether the caller has built or changed its IR, which may then be valid and yet break the rules of an output.
    pub is_hand_made: bool,
    /// Whether the optimizer has run, after which its variables are no longer the source's.
    pub is_optimized: bool,
    /// Whether it is to be small, and has turned out smaller when optimized for speed.
    pub is_shorter_for_speed: bool,
    /// The state that it is a variant for.
    pub state: Option<DrawState>,
    /// Whether any offsets for transform feedback are not the source's, but come from a list of names.
    pub is_captured_by_name: bool,
    /// That of the program object that it comes from.
    pub interface: Option<Arc<Interface>>,
    /// If it is to have a preshader. The shaders of a program object leave that to their variants.
    pub hoisting: Option<Hoisting>,
    /// Its compiler's, as long as that is kept.
    pub workspaces: Weak<Workspaces>,
}

impl Origin {
    pub fn new(options: Arc<Options>, sources: SourceMap, warnings: Vec<Diagnostic>) -> Self {
        Self {
            options,
            sources: Arc::new(sources),
            warnings,
            initializers: None,
            lacks: Lacks::NOTHING,
            exhausted: BTreeSet::new(),
            is_hand_made: false,
            is_optimized: false,
            is_shorter_for_speed: false,
            state: None,
            is_captured_by_name: false,
            interface: None,
            hoisting: None,
            workspaces: Weak::new(),
        }
    }

    pub fn workspaces(&self) -> Arc<Workspaces> {
        self.workspaces.upgrade().unwrap_or_default()
    }

    /// Optimizes the module that came of it, unless its options say not to.
    pub fn run_optimizer(&mut self, module: &mut Module) {
        if let Some(mut options) = self.options.for_optimizer(&module.language) {
            options.hoists_uniforms &= self.hoisting.as_ref().is_none_or(|hoisting| !hoisting.is_done);
            if self.is_shorter_for_speed {
                options.level = glsl_passes::Level::Speed;
            }
            self.exhausted.append(&mut self.workspaces().optimizer.lend(|it| it.optimize(module, &options)));
            self.is_optimized = true;
        } else if self.options.backend != Backend::Glsl {
            // GLSL output keeps the qualifiers themselves.
            glsl_passes::spread_precise(module);
        }
    }

    pub fn unsupported(&self, Unsupported { message, span }: Unsupported) -> Error {
        Error::new(ErrorKind::Unsupported, vec![Diagnostic::at(Code::Unsupported, span, message, &self.sources)])
    }
}

/// One stage's shader, whole and valid. It keeps the [`Options`] that it was compiled with.
#[derive(Clone, Debug)]
pub struct Shader {
    pub(crate) ir: ir::Module,
    pub(crate) origin: Origin,
}

impl Compiler {
    /// Takes IR that was built by hand, or that came from another [`Shader`]. It is not optimized.
    ///
    /// # Errors
    /// If the IR is not valid.
    pub fn load_ir(&self, module: ir::Module) -> Result<Shader, Error> {
        Shader::new(module.internal, self.origin(SourceMap::default(), Vec::new())).loaded()
    }

    /// Reads the text that [`Shader::to_ir_text`] writes. The shader is not optimized.
    ///
    /// # Errors
    /// If the text is not valid IR.
    pub fn parse_ir(&self, source: &Source) -> Result<Shader, Error> {
        let sources = SourceMap::of_plain_text(source.name, source.text);
        let text = String::from_utf8_lossy(sources.files().next().unwrap_or_default().1);
        let module = glsl_ir::text::parse(&text).map_err(|error| {
            let span = glsl_ir::Span::new(error.offset as u32, error.offset as u32 + 1);
            Error::new(ErrorKind::Invalid, vec![Diagnostic::at(Code::Invalid, span, error.message, &sources)])
        })?;
        Shader::new(module, self.origin(sources, Vec::new())).loaded()
    }
}

impl Shader {
    fn new(internal: Module, origin: Origin) -> Self {
        Self { ir: ir::Module { internal }, origin }
    }

    /// Takes IR that the compiler made itself, which only debug builds validate.
    pub(crate) fn trusted(module: Module, origin: Origin) -> Self {
        debug_validate(&module, "one of the compiler's own passes");
        Self::new(module, origin)
    }

    /// Takes the front end's IR, and hardens it if the options say so. A fault in it becomes an error here, and not a
    /// panic or wrong code later.
    pub(crate) fn from_front_end(mut module: Module, origin: Origin) -> Result<Self, Error> {
        // Indices come first, since those of the loops that store zeros need no clamp.
        if origin.options.robust_access {
            harden::clamp_indices(&mut module).map_err(|error| origin.unsupported(error))?;
        }
        if origin.options.zero_initializes() {
            harden::zero_initialize(&mut module).map_err(|error| origin.unsupported(error))?;
        }
        Self::new(module, origin).validated().map_err(Error::into_internal)
    }

    fn loaded(self) -> Result<Self, Error> {
        let mut shader = self.hand_made()?;
        // IR that is still to be translated gets its room then.
        if shader.origin.options.from_opengl.is_none() || shader.ir.internal.language.is_vulkan() {
            preshader::reserve(std::slice::from_mut(&mut shader), &[1], false)?;
        }
        Ok(shader)
    }

    fn hand_made(mut self) -> Result<Self, Error> {
        self.origin.is_hand_made = true;
        self.validated()
    }

    fn validated(mut self) -> Result<Self, Error> {
        self.ir.validate_in(&self.origin.sources)?;
        glsl_passes::mark_nonuniform_indices(&mut self.ir.internal);
        Ok(self)
    }

    /// Its stage.
    pub fn stage(&self) -> Stage {
        self.ir.stage()
    }

    /// The warnings about its source.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.origin.warnings
    }

    /// The names of the files that its source includes.
    pub fn included_files(&self) -> &[String] {
        self.origin.sources.included_files()
    }

    /// The paths of the included files that a [`FileIncluder`](crate::FileIncluder) found. They need not be UTF-8.
    pub fn included_paths(&self) -> &[PathBuf] {
        self.origin.sources.included_paths()
    }

    /// The place in the source of one of its IR's spans.
    pub fn locate(&self, span: ir::Span) -> Option<Location> {
        Location::of(glsl_syntax::Span::new(span.0.start, span.0.end), &self.origin.sources)
    }

    /// Its IR.
    pub fn ir(&self) -> &ir::Module {
        &self.ir
    }

    /// Its IR, to keep.
    pub fn into_ir(self) -> ir::Module {
        self.ir
    }

    /// The number of statements and operations in the functions that its entry point reaches.
    pub fn instruction_count(&self) -> usize {
        let (module, mut count) = (&self.ir.internal, 0);
        let is_leaf = |expr: ExprId| matches!(module[expr].kind, ExprKind::Constant(_) | ExprKind::Variable(_));
        for function in module.callees_first() {
            glsl_ir::visit_statements(&module[function].body, &mut |statement| {
                count += 1;
                let mut count_node = |expr| count += usize::from(!is_leaf(expr));
                module.visit_roots(&statement.kind, |root| module.visit_tree(root, &mut count_node));
            });
        }
        count
    }

    /// Runs a pass of the caller's own, such as [`ir::Module::rewrite_expressions`].
    ///
    /// # Errors
    /// If the pass fails, or leaves IR that is not valid.
    pub fn transform(mut self, pass: impl FnOnce(&mut ir::Module) -> Result<(), Error>) -> Result<Self, Error> {
        pass(&mut self.ir)?;
        self.origin.hoisting.iter_mut().for_each(|hoisting| hoisting.whole = None);
        self.hand_made()
    }

    /// Optimizes it, as its options say.
    pub fn optimize(&mut self) {
        optimize_for_goal(self, std::slice::from_mut, Self::optimize_at_one_level);
    }

    fn optimize_at_one_level(&mut self) {
        self.optimize_code();
        self.extract_preshader();
    }

    pub(crate) fn optimize_code(&mut self) {
        self.rejoin_preshader();
        let Options { backend, optimization, .. } = *self.origin.options;
        self.origin.exhausted.clear();
        // Lowered first, a shader is optimized once and not twice. What cannot be lowered may yet turn out to be dead.
        if backend == Backend::Tgsi && optimization != Optimization::None {
            let mut lowered = self.ir.internal.clone();
            if glsl_lower::lower::lower(&mut lowered, &glsl_lower::tgsi::LACKS_BUT_CALLS).is_ok() {
                self.ir.internal = lowered;
            }
        }
        self.run_optimizer();
    }

    /// The optimizer's budgets that ran out in the last [`Shader::optimize`], or in a [`Shader::lower`] since. Most
    /// shaders have none. One that has is still right, but may be slower than it could be.
    ///
    /// ```
    /// use glsl_opt::{Budget, Compiler, Source};
    ///
    /// let text = "#version 450
    ///     #extension GL_EXT_control_flow_attributes : require
    ///     layout(location = 0) out float x;
    ///     void main() { x = gl_FragCoord.x; [[unroll]] for (int i = 0; i < 1000; i++) x = sin(x); }";
    /// let shader = Compiler::default().compile(&Source::new("a.frag", text))?;
    /// assert_eq!(shader.exhausted_budgets(), [Budget::Unrolling]);
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    pub fn exhausted_budgets(&self) -> Vec<Budget> {
        self.origin.exhausted.iter().copied().collect()
    }

    fn run_optimizer(&mut self) {
        self.origin.run_optimizer(&mut self.ir.internal);
    }

    /// Rewrites all that a back end lacks in terms of what it has, and optimizes the result. Later lowering, a
    /// writer's own included, does not bring any of it back; [`Shader::optimize`] may.
    ///
    /// # Errors
    /// If something that it lacks cannot be rewritten.
    pub fn lower(mut self, lacks: &Lacks) -> Result<Self, Error> {
        self.origin.lacks = Lacks(self.origin.lacks.0.union(&lacks.0));
        if self.lower_once()? && self.origin.options.optimization != Optimization::None {
            self.run_optimizer();
            // A rule may have brought a lacking operation back, as `clamp` for `min` of `max`.
            self.lower_once()?;
        }
        Ok(self)
    }

    /// Itself, or a lowered copy.
    pub(crate) fn lowered(&self, lacks: &Lacks) -> Result<Cow<'_, Self>, Error> {
        let is_needed = glsl_lower::lower::is_needed(&self.ir.internal, &lacks.0);
        Ok(if is_needed { Cow::Owned(self.clone().lower(lacks)?) } else { Cow::Borrowed(self) })
    }

    pub(crate) fn lower_once(&mut self) -> Result<bool, Error> {
        glsl_lower::lower::lower(&mut self.ir.internal, &self.origin.lacks.0)
            .map_err(|error| self.origin.unsupported(error))
    }
}
