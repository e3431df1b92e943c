//! Separable programs that draw together.

use glsl_front::link;
use glsl_ir::StageTraits;
use glsl_lower::varyings;

use crate::adapt::Linkage;
use crate::object::variant_of;
use crate::program::refusal;
use crate::{DrawState, Error, LinkOptions, Program, ProgramObject, Shader};

/// Separable programs that draw together, as after `glUseProgramStages`, with their varyings matched.
#[derive(Clone, Debug)]
pub struct Pipeline {
    shaders: Vec<Shader>,
    /// The number of stages in each program.
    programs: Vec<usize>,
    /// Those of the program whose outputs transform feedback takes.
    options: LinkOptions,
}

impl Pipeline {
    /// Validates a pipeline, as `glValidateProgramPipeline` does. Each program is given once, in any order, and takes
    /// part with all of its stages. All were linked under the same [`Options`](crate::Options).
    ///
    /// # Errors
    /// If a program is not separable, the stages make no pipeline, or the varyings between two programs do not match.
    pub fn new<'a>(programs: impl IntoIterator<Item = &'a ProgramObject>) -> Result<Self, Error> {
        let mut programs = Vec::from_iter(programs);
        if programs.is_empty() || programs.iter().any(|it| !it.options.separable) {
            return Err(Error::request("a pipeline needs one or more programs that were linked as separable".into()));
        }
        programs.sort_by_key(|it| it.program.shaders[0].ir.internal.stage.position());
        let stages = programs.iter().flat_map(|it| &it.program.shaders).map(|shader| &shader.ir.internal);
        link::check_pipeline(&Vec::from_iter(stages)).map_err(|errors| refusal(errors, &[]))?;

        let mut pipeline = Self { shaders: Vec::new(), programs: Vec::new(), options: programs[0].options.clone() };
        for object in programs {
            pipeline.append(object)?;
        }
        Ok(pipeline)
    }

    fn append(&mut self, object: &ProgramObject) -> Result<(), Error> {
        let mut shaders = object.program.shaders.iter().cloned();
        let first = shaders.next().expect("a program has a stage");
        if !first.ir.internal.stage.has(StageTraits::FRAGMENTS) {
            // Transform feedback takes only the last stage before the rasterizer.
            self.shaders.iter_mut().for_each(|shader| varyings::forget_captures(&mut shader.ir.internal));
            self.options = object.options.clone();
        }
        match self.shaders.pop() {
            None => self.shaders.push(first),
            Some(last) => {
                let origins = [last.origin, first.origin];
                let joined =
                    link::join(last.ir.internal, first.ir.internal).map_err(|errors| refusal(errors, &origins))?;
                self.shaders
                    .extend(joined.into_iter().zip(origins).map(|(module, origin)| Shader::trusted(module, origin)));
            }
        }
        self.shaders.extend(shaders);
        self.programs.push(object.program.shaders.len());
        Ok(())
    }

    /// As [`ProgramObject::variant`]. Each program keeps its own uniforms: for Vulkan, the first in the order of the
    /// stages has them in the descriptor set of its options, and each later one in the next.
    ///
    /// # Errors
    /// As for [`ProgramObject::variant`].
    pub fn variant(&self, state: &DrawState) -> Result<Program, Error> {
        variant_of(
            self.shaders.clone(),
            &Linkage { programs: &self.programs, options: &self.options, state: Some(state) },
        )
    }
}
