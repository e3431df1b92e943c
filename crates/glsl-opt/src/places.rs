//! Where a driver must put the resources of a program object.

use std::sync::Arc;

use crate::adapt::{Linkage, adapt};
use crate::interface::Place;
use crate::reflect::StageReflection;
use crate::{Backend, DrawState, Error, Program, ProgramObject, Shader};

impl ProgramObject {
    /// Where the translation [from OpenGL](crate::Options::from_opengl) puts its resources, in all of its variants. One
    /// that the optimizer has dropped has no place. A variant may use fewer, and adds the [places](Program::places) of
    /// its state.
    ///
    /// # Errors
    /// If the program is not translated, or Vulkan cannot express it.
    pub fn places(&self) -> Result<Vec<Place>, Error> {
        let mut shaders = self.program.shaders.clone();
        if shaders[0].origin.options.from_opengl.is_none() {
            return Err(Error::request(
                "only a program that is translated for Vulkan has places for all its variants".into(),
            ));
        }
        let (programs, state) = (&[shaders.len()], Some(&DrawState::default()));
        adapt(&mut shaders, &Linkage { programs, options: &self.options, state })?;
        places_in(&shaders)
    }
}

impl Program {
    /// All that a driver must supply to a [variant](ProgramObject::variant), and where: descriptors and offsets if it is
    /// translated [from OpenGL](crate::Options::from_opengl), and registers if it is for [`Backend::Tgsi`]. In a variant
    /// of a [`Pipeline`](crate::Pipeline), a place's stages say which program its resource belongs to.
    ///
    /// # Errors
    /// If it is no variant, is for neither of those, or TGSI cannot express it.
    pub fn places(&self) -> Result<Vec<Place>, Error> {
        let owner = |shader: &Shader| shader.origin.interface.as_ref().map(Arc::as_ptr);
        let programs = self.shaders.chunk_by(|one, other| owner(one) == owner(other));
        Ok(programs.map(places_in).collect::<Result<Vec<_>, _>>()?.concat())
    }
}

/// `shaders` are those of one program.
fn places_in(shaders: &[Shader]) -> Result<Vec<Place>, Error> {
    let interface = shaders[0].origin.interface.as_ref();
    let interface = interface.ok_or_else(|| Error::request("only a variant of a program object has places".into()))?;
    let reflect = |shader: &Shader| {
        let (module, options) = (&shader.ir.internal, &shader.origin.options);
        let reflection = if options.from_opengl.is_some() {
            StageReflection::of(module).map_err(|error| shader.origin.unsupported(error))?
        } else if options.backend == Backend::Tgsi {
            shader.reflect_tgsi_stage()?
        } else {
            return Err(Error::request(
                "only a variant for TGSI, or one that is translated for Vulkan, has places".into(),
            ));
        };
        Ok((module.stage, reflection))
    };
    Ok(interface.places(&shaders.iter().map(reflect).collect::<Result<Vec<_>, _>>()?))
}
