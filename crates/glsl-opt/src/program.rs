//! Linking shader objects.

use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;
use std::path::PathBuf;

use glsl_dialect::Api;

use glsl_front::link;

use glsl_syntax::SourceMap;

use crate::adapt::{Linkage, adapt};
use crate::shader::Origin;
use crate::shortest::optimize_for_goal;
use crate::{
    Budget, Compiler, Components, Diagnostic, Error, ErrorKind, Lacks, Optimization, Options, Shader, ShaderObject,
    Stage, ir,
};

/// What OpenGL's API lets a program say before `glLinkProgram`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LinkOptions {
    /// `GL_PROGRAM_SEPARABLE`: the first stage's inputs and the last stage's outputs all stay.
    pub separable: bool,
    /// `glBindAttribLocation`: names and their locations.
    pub attribute_locations: Vec<(String, u32)>,
    /// `glBindFragDataLocationIndexed`: names, their locations and their indices.
    pub fragment_outputs: Vec<(String, u32, u32)>,
    /// `glTransformFeedbackVaryings`: these outputs stay, and get their buffers and offsets.
    pub transform_feedback: Vec<String>,
    /// `GL_SEPARATE_ATTRIBS`: each of those has a buffer of its own. Otherwise they are interleaved.
    pub separate_feedback: bool,
}

impl LinkOptions {
    fn for_linker(&self, options: &Options, api: Api) -> link::Options {
        let Self { separable, attribute_locations, fragment_outputs, transform_feedback, separate_feedback } =
            self.clone();
        link::Options {
            separable,
            assign_locations: api == Api::OpenGl || options.assign_locations,
            assign_bindings: api == Api::OpenGl || options.assign_bindings,
            attribute_locations,
            fragment_outputs,
            transform_feedback,
            separate_feedback,
        }
    }
}

/// Linked shaders, one a stage, whose interfaces match.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) shaders: Vec<Shader>,
    warnings: Vec<Diagnostic>,
    included_files: Vec<String>,
    included_paths: Vec<PathBuf>,
}

pub(crate) fn refusal(errors: Vec<link::Error>, origins: &[Origin]) -> Error {
    let nowhere = SourceMap::default();
    let resolve = |link::Error { shader, diagnostic }| {
        Diagnostic::resolve(diagnostic, shader.map_or(&nowhere, |index: usize| &origins[index].sources))
    };
    let warnings = origins.iter().flat_map(|origin| origin.warnings.iter().cloned());
    Error::new(ErrorKind::Invalid, warnings.chain(errors.into_iter().map(resolve)).collect())
}

fn each_once<'a, T: Clone + Eq + Hash + 'a>(items: impl Iterator<Item = &'a T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.filter(|&item| seen.insert(item)).cloned().collect()
}

impl ShaderObject {
    /// The shader on its own, with all of its interface kept. It is not optimized yet.
    ///
    /// # Errors
    /// If it has no `main`, or calls a function that it does not define.
    pub fn into_shader(self) -> Result<Shader, Error> {
        let Self { unit, origin, .. } = self;
        let options = LinkOptions::default().for_linker(&origin.options, unit.language.api);
        let module = link::link_alone(unit, &options, &origin.options.resources);
        let module = module.map_err(|errors| refusal(errors, std::slice::from_ref(&origin)))?;
        let mut shader = Shader::from_front_end(module, origin)?;
        adapt(
            std::slice::from_mut(&mut shader),
            &Linkage { programs: &[1], options: &LinkOptions::default(), state: None },
        )?;
        Ok(shader)
    }
}

impl Compiler {
    /// Links shader objects, as `glLinkProgram` does. Several may share a stage. The program is not optimized yet.
    ///
    /// ```
    /// use glsl_opt::{Compiler, LinkOptions, Options, Source, Target};
    ///
    /// let mut options = Options::default();
    /// options.target = Target::OpenGl;
    /// let compiler = Compiler::new(options);
    /// let vertex = Source::new("a.vert", "varying float fog; void main() { fog = 0.5; gl_Position = gl_Vertex; }");
    /// let fragment = Source::new("a.frag", "varying float fog; void main() { gl_FragColor = vec4(fog * 2.0); }");
    /// let objects = [compiler.check(&vertex)?, compiler.check(&fragment)?];
    /// let mut program = compiler.link(objects, &LinkOptions::default())?;
    /// program.optimize();
    /// assert!(program.shaders()[1].to_glsl()?.contains("gl_FragColor = vec4(1.0)"));
    /// # Ok::<(), glsl_opt::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the shaders do not make a program.
    pub fn link(
        &self,
        objects: impl IntoIterator<Item = ShaderObject>,
        options: &LinkOptions,
    ) -> Result<Program, Error> {
        let mut program = self.link_as_written(objects, options)?;
        let programs = &[program.shaders.len()];
        adapt(&mut program.shaders, &Linkage { programs, options, state: None })?;
        Ok(program)
    }

    /// A program that has not been [adapted](adapt) to its target.
    pub(crate) fn link_as_written(
        &self,
        objects: impl IntoIterator<Item = ShaderObject>,
        options: &LinkOptions,
    ) -> Result<Program, Error> {
        let (units, origins): (Vec<_>, Vec<_>) = objects.into_iter().map(|object| (object.unit, object.origin)).unzip();
        let is_vulkan = units.iter().any(|unit| unit.language.api == Api::Vulkan);
        let options = options.for_linker(&self.options, if is_vulkan { Api::Vulkan } else { Api::OpenGl });
        let linked =
            link::link(units, &options, &self.options.resources).map_err(|errors| refusal(errors, &origins))?;
        let shader = |link::Linked { module, shader }| {
            Shader::from_front_end(module, Origin { options: self.options.clone(), ..origins[shader].clone() })
        };
        Ok(Program {
            shaders: linked.into_iter().map(shader).collect::<Result<_, _>>()?,
            warnings: origins.iter().flat_map(|origin| origin.warnings.iter().cloned()).collect(),
            included_files: each_once(origins.iter().flat_map(|origin| origin.sources.included_files())),
            included_paths: each_once(origins.iter().flat_map(|origin| origin.sources.included_paths())),
        })
    }
}

impl Program {
    /// A program about whose sources there is nothing more to say.
    pub(crate) fn of(shaders: Vec<Shader>) -> Self {
        Self { shaders, warnings: Vec::new(), included_files: Vec::new(), included_paths: Vec::new() }
    }

    /// Its shaders, in the order of the pipeline.
    pub fn shaders(&self) -> &[Shader] {
        &self.shaders
    }

    /// Its shaders, to keep or to change.
    pub fn into_shaders(self) -> Vec<Shader> {
        self.shaders
    }

    /// The shader of one stage.
    pub fn shader(&self, stage: Stage) -> Option<&Shader> {
        self.shaders.iter().find(|shader| shader.stage() == stage)
    }

    /// The warnings about all of its sources.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The names of the files that its sources include.
    pub fn included_files(&self) -> &[String] {
        &self.included_files
    }

    /// [`Shader::included_paths`] of all its sources.
    pub fn included_paths(&self) -> &[PathBuf] {
        &self.included_paths
    }

    /// [`Shader::set`] for every stage. The result is false if none has anything of this name.
    ///
    /// # Errors
    /// If the numbers do not fit its type.
    pub fn set(&mut self, name: &str, components: &str) -> Result<bool, Error> {
        self.shaders.iter_mut().try_fold(false, |found, shader| Ok(found | shader.set(name, components)?))
    }

    /// [`Shader::set_value`] for every stage. The result is false if none has anything of this name.
    ///
    /// # Errors
    /// If the value does not fit its type.
    pub fn set_value(&mut self, name: &str, value: impl Components) -> Result<bool, Error> {
        self.shaders.iter_mut().try_fold(false, |found, shader| Ok(found | shader.set_value(name, &value)?))
    }

    /// Optimizes each stage, and across stages: varyings that are unread, constant or copies of others go.
    pub fn optimize(&mut self) {
        optimize_for_goal(self, |program| &mut program.shaders, Self::optimize_at_one_level);
    }

    fn optimize_at_one_level(&mut self) {
        self.shaders.iter_mut().for_each(Shader::optimize_code);
        self.optimize_varyings();
        crate::preshader::extract_all(&mut self.shaders);
    }

    fn optimize_varyings(&mut self) {
        let keeps_varyings =
            |options: &Options| options.optimization == Optimization::None || options.preserve_interface;
        if self.shaders.iter().any(|shader| keeps_varyings(&shader.origin.options)) {
            return;
        }
        let (mut modules, mut origins): (Vec<_>, Vec<_>) =
            self.shaders.drain(..).map(|it| (it.ir.internal, it.origin)).unzip();
        glsl_passes::varyings::optimize(&mut modules, |position, module| origins[position].run_optimizer(module));
        self.shaders.extend(modules.into_iter().zip(origins).map(|(module, origin)| Shader::trusted(module, origin)));
    }

    /// [`Shader::exhausted_budgets`] of all stages together.
    pub fn exhausted_budgets(&self) -> Vec<Budget> {
        let all: BTreeSet<Budget> = self.shaders.iter().flat_map(Shader::exhausted_budgets).collect();
        all.into_iter().collect()
    }

    /// [`Shader::lower`] for every stage.
    ///
    /// # Errors
    /// If something that the back end lacks cannot be rewritten.
    pub fn lower(mut self, lacks: &Lacks) -> Result<Self, Error> {
        self.shaders = self.shaders.into_iter().map(|shader| shader.lower(lacks)).collect::<Result<_, _>>()?;
        Ok(self)
    }

    /// [`Shader::transform`] for every stage. The pass must leave the stages' interfaces matching.
    ///
    /// # Errors
    /// If the pass fails, or leaves IR that is not valid.
    pub fn transform(mut self, mut pass: impl FnMut(&mut ir::Module) -> Result<(), Error>) -> Result<Self, Error> {
        self.shaders = self.shaders.into_iter().map(|shader| shader.transform(&mut pass)).collect::<Result<_, _>>()?;
        Ok(self)
    }
}
