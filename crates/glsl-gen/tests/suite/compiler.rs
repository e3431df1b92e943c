//! The optimizer, the IR's text and the GLSL writer keep a program's meaning. Each check also validates the IR.

use glsl_gen::{Baseline, Failure, Profile, Program};
use glsl_ir::text;
use glsl_opt::ir::Module;
use glsl_opt::{Compiler, Optimization, Shader, Source};
use glsl_passes::{Level, Transformations};

use crate::holds;

fn optimized(baseline: &Baseline) -> Shader {
    let mut shader = baseline.shader().clone();
    shader.optimize();
    shader
}

pub fn optimizes(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    baseline.check(optimized(&baseline).ir())
}

#[test]
fn equivalence_with_strict_floats() {
    holds(Profile::EDGE, 1000, optimizes);
}

#[test]
fn equivalence_with_default_floats() {
    holds(Profile::EXACT, 1000, optimizes);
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
    holds(Profile::EDGE, 100, optimizes_for_other_ends);
    holds(Profile::EXACT, 100, optimizes_for_other_ends);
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
    holds(Profile::EDGE, 60, optimizes_without_each_transformation);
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
    holds(Profile::EDGE, 100, text_round_trips);
}

pub fn glsl_compiles_again(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let mut options = program.options();
    options.optimization = Optimization::None;
    let (compiler, name) = (Compiler::new(options), format!("written.{}", program.file_ending()));
    for shader in [baseline.shader(), &optimized(&baseline)] {
        let written = shader.to_glsl()?;
        baseline.check(compiler.compile(&Source::new(&name, &written))?.ir())?;
    }
    Ok(())
}

#[test]
fn glsl_output_keeps_the_meaning() {
    holds(Profile::EDGE, 200, glsl_compiles_again);
}

pub fn writes_spirv(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    for shader in [baseline.shader(), &optimized(&baseline)] {
        assert_eq!(shader.to_spirv()?, shader.clone().to_spirv()?);
    }
    Ok(())
}

/// What the modules mean is for `cargo xtask differential` to judge.
#[test]
fn spirv_is_the_same_each_time() {
    holds(Profile::EDGE, 50, writes_spirv);
}
