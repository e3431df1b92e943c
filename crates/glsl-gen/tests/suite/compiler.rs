//! The optimizer, the IR's text and the GLSL writer keep a program's meaning. Each check also validates the IR.

use glsl_gen::{Baseline, Failure, Program, check_invariance};
use glsl_ir::text;
use glsl_opt::ir::Module;
use glsl_opt::{Backend, Compiler, LinkOptions, Optimization, Shader, Source};
use glsl_passes::{Level, Transformations};

use crate::{EDGE, EXACT, holds};

pub fn optimized(baseline: &Baseline) -> Shader {
    let mut shader = baseline.shader().clone();
    shader.optimize();
    shader
}

pub fn optimizes(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    if baseline.shaders().len() == 1 {
        return baseline.check(optimized(&baseline).ir());
    }
    let mut linked = program.link(program.options())?;
    linked.optimize();
    baseline.check_all(&Vec::from_iter(linked.shaders().iter().map(Shader::ir)))
}

#[test]
fn equivalence_with_strict_floats() {
    holds(EDGE, 1000, optimizes);
}

#[test]
fn equivalence_with_default_floats() {
    holds(EXACT, 1000, optimizes);
}

/// Optimizes for size, for a target without calls, for one with variables and calls, and twice over.
pub fn optimizes_for_other_ends(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let usual = glsl_passes::Options { strict_float: program.options().strict_float, ..Default::default() };
    let for_size = glsl_passes::Options { level: Level::Size, ..usual.clone() };
    let for_registers = glsl_passes::Options { inline_all: true, free_operands: true, ..usual.clone() };
    let transformations = Transformations::INLINE.complement();
    let for_source = glsl_passes::Options { transformations, free_operands: true, ..usual.clone() };
    for first in [for_size, for_registers, for_source] {
        let mut module = baseline.shader().ir().clone();
        for options in [&first, &usual] {
            glsl_passes::optimize(&mut module.internal, options);
            baseline.check(&module)?;
        }
    }
    Ok(())
}

#[test]
fn other_levels_keep_the_meaning() {
    holds(EDGE, 100, optimizes_for_other_ends);
    holds(EXACT, 100, optimizes_for_other_ends);
}

/// No stage of a program is longer at `-Os` than at `-O`.
pub fn is_no_longer_for_size(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let is_linked = baseline.shaders().len() > 1;
    for backend in [Backend::Spirv, Backend::Glsl] {
        let lengths = |optimization| -> Result<Vec<usize>, Failure> {
            let mut options = program.options();
            (options.backend, options.optimization) = (backend, optimization);
            let shaders = if is_linked {
                let mut linked = program.link(options)?;
                linked.optimize();
                linked.into_shaders()
            } else {
                let name = format!("generated.{}", baseline.shader().stage().name());
                vec![Compiler::new(options).compile(&Source::new(&name, program.source()))?]
            };
            let length = |shader: &Shader| {
                Ok(if backend == Backend::Glsl { shader.to_glsl()?.len() } else { shader.to_spirv()?.len() })
            };
            shaders.iter().map(length).collect()
        };
        let (for_size, for_speed) = (lengths(Optimization::Size)?, lengths(Optimization::Speed)?);
        if for_size.iter().zip(&for_speed).any(|(size, speed)| size > speed) {
            return Err(Failure::Refused(format!(
                "{backend:?} is {for_size:?} long for size, {for_speed:?} for speed"
            )));
        }
    }
    Ok(())
}

#[test]
fn code_for_size_is_never_longer() {
    holds(EXACT, 40, is_no_longer_for_size);
}

/// One transformation may hide another's fault, or depend on its work.
pub fn optimizes_without_each_transformation(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let strict_float = program.options().strict_float;
    Transformations::all().iter().map(Transformations::complement).chain([Transformations::empty()]).try_for_each(
        |transformations| {
            let mut module = baseline.shader().ir().clone();
            glsl_passes::optimize(
                &mut module.internal,
                &glsl_passes::Options { strict_float, transformations, ..Default::default() },
            );
            baseline.check(&module).inspect_err(|_| eprintln!("with {transformations:?}"))
        },
    )
}

#[test]
fn any_transformation_can_be_switched_off() {
    holds(EDGE, 60, optimizes_without_each_transformation);
}

pub fn text_round_trips(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    for shader in [baseline.shader(), &optimized(&baseline)] {
        let printed = shader.to_ir_text();
        let parsed = text::parse(&printed).map_err(|error| Failure::Refused(format!("{error}\n{printed}")))?;
        assert_eq!(text::print(&parsed), printed);
        baseline.check(&Module { internal: parsed })?;
    }
    Ok(())
}

#[test]
fn ir_text_round_trips() {
    holds(EDGE, 100, text_round_trips);
}

/// Checks the GLSL output of a program's shaders, compiled and linked again.
pub fn check_as_glsl(program: &Program, baseline: &Baseline, shaders: &[Shader]) -> Result<(), Failure> {
    let compiler = Compiler::new(program.options());
    let mut objects = Vec::new();
    for shader in shaders {
        objects.push(compiler.check(&Source::new(&format!("written.{}", shader.stage().name()), &shader.to_glsl()?))?);
    }
    if let [_] = shaders {
        return baseline.check(objects.remove(0).into_shader()?.ir());
    }
    baseline
        .check_all(&Vec::from_iter(compiler.link(objects, &LinkOptions::default())?.shaders().iter().map(Shader::ir)))
}

pub fn glsl_compiles_again(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let mut shaders = baseline.shaders().to_vec();
    check_as_glsl(program, &baseline, &shaders)?;
    shaders.iter_mut().for_each(Shader::optimize);
    check_as_glsl(program, &baseline, &shaders)
}

#[test]
fn glsl_output_keeps_the_meaning() {
    holds(EDGE, 300, glsl_compiles_again);
    holds(EXACT, 100, glsl_compiles_again);
}

#[test]
fn an_invariant_position_is_computed_alike_beside_other_code() {
    let optimize = |mut shader: Shader| {
        shader.optimize();
        Ok(shader)
    };
    holds(EDGE, 2000, |program| check_invariance(program, optimize));
}

#[test]
fn desktop_glsl_has_nothing_mediump() {
    holds(EDGE, 200, |program| {
        let text = Baseline::new(program)?.shader().to_ir_text();
        let is_es = program.source().contains("precision ");
        assert!(is_es || !text.contains("mediump") && !text.contains("lowp"), "{text}");
        Ok(())
    });
}
