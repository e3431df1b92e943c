//! What glslang does with its files: all or nothing, with one module for each stage.

use std::path::{Path, PathBuf};

use glsl_opt::{Code, Diagnostic, LinkOptions, Location, Severity, Shader, ShaderObject, Stage, khronos};

pub use super::glslang::Settings;
use crate::plan::{Action, Plan};
use crate::report::{Failure, Report, Status, harmless};
use crate::{depfile, words};

pub fn run(plan: &Plan) -> Report {
    let (mut report, settings) = (Report::default(), &plan.arguments.glslang);
    if let Err(failure) = compile(plan, &mut report) {
        report.fail(failure, &plan.arguments);
    }
    let is_refused = matches!(report.status, Status::BadShader | Status::BadLink);
    if is_refused && matches!(plan.action, Action::Emit(_)) {
        report.stdout.extend(b"SPIR-V is not generated for failed compile or link\n");
    }
    if settings.is_silent && report.status != Status::BadUsage {
        report.stderr.clear();
    }
    // When it only checks, the messages are its output.
    if plan.action == Action::Check && !settings.links && report.status != Status::BadUsage {
        report.stdout = std::mem::take(&mut report.stderr).into();
    }
    report
}

/// `ERROR: file:3: text`, with a line break.
pub fn line(diagnostic: &Diagnostic, settings: &Settings) -> String {
    let place = |at: &Location| {
        // Editors take a shader that is only checked for source string 0.
        let is_string_0 =
            !settings.links && !settings.shows_absolute_paths && diagnostic.shader.as_ref() == Some(&at.file);
        let absolute = std::path::absolute(&at.file).ok().filter(|_| settings.shows_absolute_paths);
        let file = absolute
            .map_or(if is_string_0 { "0".into() } else { at.file.clone() }, |path| path.to_string_lossy().into());
        let column = if settings.shows_columns { format!(":{}", at.column) } else { String::new() };
        format!("{}:{}{column}: ", harmless(&file), at.line)
    };
    let severity = if diagnostic.severity == Severity::Error { "ERROR" } else { "WARNING" };
    format!(
        "{severity}: {}{}\n",
        diagnostic.location.as_ref().map(place).unwrap_or_default(),
        khronos::text(diagnostic)
    )
}

fn compile(plan: &Plan, report: &mut Report) -> Result<(), Failure> {
    let (Plan { compiler, arguments, inputs, action, .. }, settings) = (plan, &plan.arguments.glslang);
    let texts = inputs.iter().map(|input| input.read(plan)).collect::<Result<Vec<_>, _>>()?;
    let mut objects = Vec::new();
    for text in &texts {
        if *action == Action::Preprocess {
            let output = compiler.preprocess(&text.source())?;
            report.warn(&output.warnings, arguments)?;
            report.stdout.extend(output.text.bytes());
            continue;
        }
        let checked = compiler.check(&text.source());
        let has_messages = checked.as_ref().map_or(true, |object| !object.warnings().is_empty());
        if !settings.is_quiet && (settings.links || has_messages || texts.len() > 1) {
            report.stderr += &format!("{}\n", harmless(&text.name));
        }
        let warned = checked.map_err(Failure::from).and_then(|it| report.warn(it.warnings(), arguments).map(|()| it));
        match warned {
            Ok(object) => objects.push(object),
            Err(failure) => report.fail(failure, arguments),
        }
    }
    if report.errors > 0 {
        report.stderr += &format!("ERROR: {} compilation errors.  No code generated.\n\n", report.errors);
    } else if settings.links {
        let shaders = link(plan, objects).map_err(Failure::Link)?;
        if matches!(action, Action::Emit(_)) {
            write(plan, &shaders, report)?;
        }
    }
    Ok(())
}

/// The optimized shader of each stage. Unless they are to be a program, each stage is linked on its own.
fn link(plan: &Plan, mut objects: Vec<ShaderObject>) -> Result<Vec<Shader>, glsl_opt::Error> {
    let mut options = LinkOptions::default();
    options.separable = true;
    let is_graphics = |object: &ShaderObject| object.stage() != Stage::Compute;
    let graphics: Vec<_> = objects.iter().filter(|object| objects.len() > 1 && is_graphics(object)).cloned().collect();
    // Stages that are no program may still not contradict each other.
    if graphics.len() > 1
        && let Err(error) = plan.compiler.link(graphics, &options)
        && error.diagnostics().iter().any(|each| each.code == Code::InterfaceMismatch)
    {
        return Err(error);
    }
    let mut shaders = Vec::new();
    while let Some(stage) = objects.first().map(ShaderObject::stage) {
        let is_program = plan.arguments.glslang.is_program && stage != Stage::Compute;
        let belongs = |object: &mut ShaderObject| object.stage() == stage || is_program && is_graphics(object);
        match <[_; 1]>::try_from(objects.extract_if(.., belongs).collect::<Vec<_>>()) {
            Ok([only]) => {
                let mut shader = only.into_shader()?;
                shader.optimize();
                shaders.push(shader);
            }
            Err(several) => {
                let mut program = plan.compiler.link(several, &options)?;
                program.optimize();
                shaders.extend(program.into_shaders());
            }
        }
    }
    Ok(shaders)
}

fn write(plan: &Plan, shaders: &[Shader], report: &mut Report) -> Result<(), Failure> {
    let Plan { arguments, inputs, .. } = plan;
    let output =
        |stage: Stage| &inputs.iter().find(|input| input.stage == Some(stage)).expect("it has a source").output;
    if shaders.len() > 1 && arguments.output.is_some() {
        return Err(Failure::Usage("-o names one file, but each stage has a module of its own".into()));
    }
    let (included, mut rules) = (plan.included_paths(), Vec::new());
    let sources = inputs.iter().filter_map(|input| input.prerequisite.as_ref());
    let prerequisites: Vec<&Path> = sources.chain(&included).map(PathBuf::as_path).collect();
    for shader in shaders {
        report.write(output(shader.stage()), words::format(&shader.to_spirv()?, arguments));
        if arguments.glslang.disassembles {
            report.stdout.extend(shader.to_spirv_assembly()?.bytes());
        }
        if arguments.depfile_path.is_some() {
            rules.extend(depfile::rule(None, output(shader.stage()), &prerequisites).map_err(Failure::Usage)?);
        }
    }
    if let Some(path) = &arguments.depfile_path {
        report.write_rule(path, rules);
    }
    Ok(())
}
