//! From source to objects, programs and their outputs.

use std::ffi::{c_char, c_int};

use glsl_opt::{Lacks, Shader, ShaderObject, Source, Stage};

use crate::boundary::{Failure, Out, Status, items, member, produce, required, string};
use crate::buffer::Buffer;
use crate::diagnostic::Log;
use crate::options::{Format, Options};

/// `glsl_opt_stage`, in the order of its values.
pub(crate) const STAGES: [Stage; 14] = [
    Stage::Vertex,
    Stage::TessControl,
    Stage::TessEvaluation,
    Stage::Geometry,
    Stage::Fragment,
    Stage::Compute,
    Stage::Task,
    Stage::Mesh,
    Stage::RayGeneration,
    Stage::Intersection,
    Stage::AnyHit,
    Stage::ClosestHit,
    Stage::Miss,
    Stage::Callable,
];

/// What the output is for.
#[derive(Clone, Default)]
pub(crate) struct Device {
    pub lacks: Lacks,
    pub format: Format,
}

pub(crate) struct Program {
    pub linked: glsl_opt::Program,
    device: Device,
}

impl Program {
    pub fn shader(&self, stage: u32) -> Result<&Shader, Failure> {
        let shader = self.linked.shader(member(&STAGES, stage, "stage")?);
        shader.ok_or_else(|| Failure::bad_argument("stage", "is not in the program"))
    }

    /// Optimizes and lowers.
    fn finish(mut linked: glsl_opt::Program, device: &Device) -> Result<(Self, Log), Failure> {
        linked.optimize();
        Self::lowered(linked, device)
    }

    pub fn lowered(mut linked: glsl_opt::Program, device: &Device) -> Result<(Self, Log), Failure> {
        if device.lacks != Lacks::NOTHING {
            linked = linked.lower(&device.lacks)?;
        }
        let warnings = Log::of_warnings(linked.warnings());
        Ok((Self { linked, device: device.clone() }, warnings))
    }
}

#[repr(C)]
pub(crate) struct Value {
    pub name: *const c_char,
    pub components: *const c_char,
}

/// # Safety
/// As for [`string`] and [`items`].
unsafe fn source<'a>(stage: u32, name: *const c_char, text: *const u8, size: usize) -> Result<Source<'a>, Failure> {
    let (name, text) = unsafe { (string(name, "name")?, items(text, size, "text")?) };
    Ok(Source::new(name, text).with_stage(member(&STAGES, stage, "stage")?))
}

/// # Safety
/// As for [`items`].
pub(crate) unsafe fn copy_objects(
    objects: *const Option<&ShaderObject>,
    count: usize,
) -> Result<Vec<ShaderObject>, Failure> {
    unsafe { items(objects, count, "objects")? }.iter().map(|&object| required(object, "an object").cloned()).collect()
}

fn write(shader: &Shader, format: Format) -> Result<Buffer, Failure> {
    Ok(match format {
        Format::Spirv => shader.to_spirv()?.into(),
        Format::Tgsi => shader.to_tgsi()?.into(),
        Format::Glsl => shader.to_glsl()?.into(),
        Format::Ir => shader.to_ir_text().into(),
    })
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_preprocess(
    options: Option<&Options>,
    stage: u32,
    name: *const c_char,
    text: *const u8,
    size: usize,
    output: Out<Buffer>,
    log: Out<Buffer>,
) -> Status {
    produce(output, log, || {
        let source = unsafe { source(stage, name, text, size)? };
        let preprocessed = required(options, "options")?.compiler().preprocess(&source)?;
        Ok((preprocessed.text.into(), Log::of_warnings(&preprocessed.warnings)))
    })
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_translate(
    options: Option<&Options>,
    stage: u32,
    name: *const c_char,
    text: *const u8,
    size: usize,
    output: Out<Buffer>,
    log: Out<Buffer>,
) -> Status {
    produce(output, log, || {
        let (source, options) = (unsafe { source(stage, name, text, size)? }, required(options, "options")?);
        if options.compile.preshader.is_some() {
            return Err(Failure::bad_argument("options", "ask for a preshader, which only a program can give"));
        }
        let mut shader = options.compiler().compile(&source)?;
        if options.device.lacks != Lacks::NOTHING {
            shader = shader.lower(&options.device.lacks)?;
        }
        Ok((write(&shader, options.device.format)?, Log::of_warnings(shader.warnings())))
    })
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_compile(
    options: Option<&Options>,
    stage: u32,
    name: *const c_char,
    text: *const u8,
    size: usize,
    object: Out<ShaderObject>,
    log: Out<Buffer>,
) -> Status {
    produce(object, log, || {
        let source = unsafe { source(stage, name, text, size)? };
        let object = required(options, "options")?.compiler().check(&source)?;
        let warnings = Log::of_warnings(object.warnings());
        Ok((object, warnings))
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_object_free(_: Option<Box<ShaderObject>>) {}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_link(
    options: Option<&Options>,
    objects: *const Option<&ShaderObject>,
    count: usize,
    program: Out<Program>,
    log: Out<Buffer>,
) -> Status {
    produce(program, log, || {
        let (options, objects) = (required(options, "options")?, unsafe { copy_objects(objects, count)? });
        Program::finish(options.compiler().link(objects, &options.link)?, &options.device)
    })
}

#[unsafe(no_mangle)]
pub(crate) unsafe extern "C" fn glsl_opt_specialize(
    program: Option<&Program>,
    values: *const Value,
    count: usize,
    specialized: Out<Program>,
    log: Out<Buffer>,
) -> Status {
    produce(specialized, log, || {
        let Program { linked, device } = required(program, "program")?;
        let mut linked = linked.clone();
        for value in unsafe { items(values, count, "values")? } {
            let (name, components) = unsafe { (string(value.name, "name")?, string(value.components, "components")?) };
            linked.set(name, components)?;
        }
        Program::finish(linked, device)
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_ran_out_of_fuel(program: Option<&Program>) -> c_int {
    program.is_some_and(|program| !program.linked.exhausted_budgets().is_empty()).into()
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_program_free(_: Option<Box<Program>>) {}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_write(
    program: Option<&Program>,
    stage: u32,
    output: Out<Buffer>,
    log: Out<Buffer>,
) -> Status {
    produce(output, log, || {
        let program = required(program, "program")?;
        Ok((write(program.shader(stage)?, program.device.format)?, Log::default()))
    })
}

#[unsafe(no_mangle)]
pub(crate) extern "C" fn glsl_opt_reflect(program: Option<&Program>, output: Out<Buffer>, log: Out<Buffer>) -> Status {
    produce(output, log, || {
        let Program { linked, device } = required(program, "program")?;
        let reflection = if device.format == Format::Tgsi { linked.reflect_tgsi() } else { linked.reflect() };
        Ok((reflection?.to_json().into(), Log::default()))
    })
}
