//! Program objects and pipelines, their variants, and program binaries.

use std::ffi::c_void;

use glsl_opt::ShaderObject;

use crate::boundary::{Out, Status, items, produce, required};
use crate::buffer::Buffer;
use crate::compile::{Device, Program, copy_objects};
use crate::diagnostic::Log;
use crate::interface::Reflection;
use crate::options::Options;
use crate::state::{self, DrawState};

pub(crate) struct ProgramObject {
    pub linked: glsl_opt::ProgramObject,
    pub reflection: Reflection,
    device: Device,
}

impl ProgramObject {
    fn new(linked: glsl_opt::ProgramObject, options: &Options) -> (Self, Log) {
        let (reflection, warnings) = (Reflection::of(linked.interface()), Log::of_warnings(linked.warnings()));
        (Self { linked, reflection, device: options.device.clone() }, warnings)
    }
}

pub(crate) struct Pipeline {
    joined: glsl_opt::Pipeline,
    device: Device,
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_link_object(
    options: Option<&Options>,
    objects: *const Option<&ShaderObject>,
    count: usize,
    program: Out<ProgramObject>,
    log: Out<Buffer>,
) -> Status {
    produce(program, log, || {
        let (options, objects) = (required(options, "options")?, unsafe { copy_objects(objects, count)? });
        Ok(ProgramObject::new(options.compiler().link_object(objects, &options.link)?, options))
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_program_object_free(_: Option<Box<ProgramObject>>) {}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_variant(
    program: Option<&ProgramObject>,
    state: *const DrawState,
    variant: Out<Program>,
    log: Out<Buffer>,
) -> Status {
    produce(variant, log, || {
        let (program, state) = (required(program, "program")?, unsafe { state::read(state)? });
        Program::lowered(program.linked.variant(&state)?, &program.device)
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_store_binary(program: Option<&ProgramObject>, binary: Out<Buffer>) -> Status {
    produce(binary, None, || Ok((required(program, "program")?.linked.to_binary()[..].into(), Log::default())))
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_load_binary(
    options: Option<&Options>,
    binary: *const c_void,
    size: usize,
    program: Out<ProgramObject>,
    log: Out<Buffer>,
) -> Status {
    produce(program, log, || {
        let (options, binary) = (required(options, "options")?, unsafe { items(binary.cast(), size, "binary")? });
        Ok(ProgramObject::new(options.compiler().load_binary(binary)?, options))
    })
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_pipeline_new(
    programs: *const Option<&ProgramObject>,
    count: usize,
    pipeline: Out<Pipeline>,
    log: Out<Buffer>,
) -> Status {
    produce(pipeline, log, || {
        let programs = unsafe { items(programs, count, "programs")? }.iter().map(|&it| required(it, "a program"));
        let programs = programs.collect::<Result<Vec<_>, _>>()?;
        let joined = glsl_opt::Pipeline::new(programs.iter().map(|program| &program.linked))?;
        Ok((Pipeline { joined, device: programs[0].device.clone() }, Log::default()))
    })
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_pipeline_variant(
    pipeline: Option<&Pipeline>,
    state: *const DrawState,
    variant: Out<Program>,
    log: Out<Buffer>,
) -> Status {
    produce(variant, log, || {
        let (pipeline, state) = (required(pipeline, "pipeline")?, unsafe { state::read(state)? });
        Program::lowered(pipeline.joined.variant(&state)?, &pipeline.device)
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_pipeline_free(_: Option<Box<Pipeline>>) {}
