//! The compiler, and the functions that compile.

use std::ffi::c_char;
use std::panic::{AssertUnwindSafe, catch_unwind};

use glsl_opt::khronos::{self, Tool};
use glsl_opt::{Code, Compiler, Diagnostic, Error, ErrorKind, Severity, Source};

use crate::include::CallbackIncluder;
use crate::kind::Kind;
use crate::options::Settings;
use crate::result::{Outcome, Status};
use crate::{bytes, string};

const NO_ASSEMBLY: &str = "SPIR-V assembly as input is not supported";

/// Holds the memory that one compile leaves for the next. Each compile brings its own options.
#[derive(Default)]
struct Handle(Compiler);

#[unsafe(no_mangle)]
extern "C" fn shaderc_compiler_initialize() -> Box<Handle> {
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_compiler_release(_: Option<Box<Handle>>) {}

/// Gives the output, and the warnings.
type Writer = fn(&Compiler, &Source) -> Result<(Vec<u8>, Vec<Diagnostic>), Error>;

const BINARY: Writer = |compiler, source| {
    let shader = compiler.compile(source)?;
    Ok((shader.to_spirv()?.into_iter().flat_map(u32::to_ne_bytes).collect(), shader.warnings().to_vec()))
};

const ASSEMBLY: Writer = |compiler, source| {
    let shader = compiler.compile(source)?;
    Ok((shader.to_spirv_assembly()?.into(), shader.warnings().to_vec()))
};

const PREPROCESSED: Writer = |compiler, source| compiler.preprocess(source).map(|it| (it.text.into(), it.warnings));

/// Defines a function for each form of output. The entry point's name is for HLSL: in GLSL it is `main`.
macro_rules! compilers {
    ($($name:ident $write:ident;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(
            handle: Option<&Handle>,
            text: *const c_char,
            length: usize,
            kind: u32,
            name: *const c_char,
            _entry_point: *const c_char,
            settings: Option<&Settings>,
        ) -> Box<Outcome> {
            // SAFETY: the text comes with its length, and the name ends in NUL.
            let (text, name) = unsafe { (bytes(text, length), string(name)) };
            let work = || match name {
                Some(name) => {
                    compile(handle, Source::new(&name, text), kind, settings.cloned().unwrap_or_default(), $write)
                }
                None => Outcome::refusal(Status::CompilationError, "the input file's name is null"),
            };
            let fault = |_| Outcome::refusal(Status::InternalError, "a fault in the compiler");
            Box::new(catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(fault))
        }
    )*};
}

compilers! {
    shaderc_compile_into_spv BINARY;
    shaderc_compile_into_spv_assembly ASSEMBLY;
    shaderc_compile_into_preprocessed_text PREPROCESSED;
}

#[unsafe(no_mangle)]
extern "C" fn shaderc_assemble_into_spv(
    _: Option<&Handle>,
    _text: *const c_char,
    _length: usize,
    _: Option<&Settings>,
) -> Box<Outcome> {
    Box::new(Outcome::refusal(Status::ConfigurationError, NO_ASSEMBLY))
}

fn compile(handle: Option<&Handle>, source: Source, kind: u32, mut settings: Settings, write: Writer) -> Outcome {
    if let Some(fault) = settings.fault() {
        return Outcome::refusal(Status::ConfigurationError, fault);
    }
    let source = match Kind::from_number(kind) {
        Some(Kind::Forced(stage)) => source.with_stage(stage),
        Some(Kind::Default(stage)) => source.with_default_stage(stage),
        Some(Kind::Inferred) => source,
        Some(Kind::Assembly) => return Outcome::refusal(Status::ConfigurationError, NO_ASSEMBLY),
        None => return Outcome::refusal(Status::InvalidStage, "there is no such kind of shader"),
    };
    Tool::Shaderc.complete(&mut settings.options);
    let options = std::mem::take(&mut settings.options);
    let mut compiler = match handle {
        Some(Handle(kept)) => kept.with_options(options),
        None => Compiler::new(options),
    };
    if let Some(callbacks) = settings.callbacks {
        compiler = compiler.with_includer(CallbackIncluder::new(callbacks));
    }
    match write(&compiler, &source) {
        Ok((output, warnings)) => report(Status::Success, &output, warnings, &settings),
        Err(error) if error.diagnostics()[0].code == Code::UnknownStage => {
            // shaderc counts no error here.
            Outcome::new(Status::InvalidStage, &[], &khronos::shaderc_line(&error.diagnostics()[0]))
        }
        Err(error) => {
            let status =
                if error.kind() == ErrorKind::Internal { Status::InternalError } else { Status::CompilationError };
            report(status, &[], error.diagnostics().to_vec(), &settings)
        }
    }
}

fn report(status: Status, output: &[u8], mut diagnostics: Vec<Diagnostic>, settings: &Settings) -> Outcome {
    diagnostics.retain(|each| !settings.hides_warnings || khronos::is_error(each));
    let mut errors = 0;
    for diagnostic in diagnostics.iter_mut().filter(|each| settings.fails_on_warnings || khronos::is_error(each)) {
        diagnostic.severity = Severity::Error;
        errors += 1;
    }
    let messages: String = diagnostics.iter().map(khronos::shaderc_line).collect();
    let mut outcome = match status {
        Status::Success if errors > 0 => Outcome::new(Status::CompilationError, &[], &messages),
        _ => Outcome::new(status, output, &messages),
    };
    (outcome.errors, outcome.warnings) = (errors, diagnostics.len() - errors);
    outcome
}
