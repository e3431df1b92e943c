//! An engine multiplies its matrices once for a draw, and not once for each vertex, with no change to its shader.

use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Error, Options, PreshaderHome, Source};

/// The bytes of a `mat4` that scales by `factor`.
fn scaling(factor: f32) -> Vec<u8> {
    let columns = [[factor, 0.0, 0.0, 0.0], [0.0, factor, 0.0, 0.0], [0.0, 0.0, factor, 0.0], [0.0, 0.0, 0.0, 1.0]];
    columns.as_flattened().iter().flat_map(|number| number.to_ne_bytes()).collect()
}

fn main() -> Result<(), Error> {
    // When the pipeline is made: its layout gets one more uniform buffer.
    let mut options = Options::default();
    options.preshader = Some(PreshaderHome::Block { set: 0, binding: 1 });
    let shader = Compiler::new(options).compile(&Source::new("lit.vert", include_str!("shaders/lit.vert")))?;
    let preshader = shader.preshader().expect("its products of matrices are worth one");
    let layout = preshader.layout();
    for read in &layout.reads {
        println!("The preshader reads {} bytes of `{}`, and gives {}.", read.size, read.name, layout.results.size);
    }

    // Whenever a uniform changes.
    let scene = [scaling(2.0), scaling(3.0), scaling(5.0), vec![0; 16]].concat();
    let mut results = vec![0; layout.results.size as usize];
    preshader.run(&[&scene], &mut results)?;

    // At the draw, for which the interpreter stands in.
    let mut inputs = Inputs::default();
    inputs.set_buffer(0, 0, scene).set_buffer(0, 1, results).set("position", [1.0, 0.0, 0.0]);
    let outcome = shader.run(&inputs)?;
    print!("{outcome}");
    assert_eq!(outcome.value("gl_Position").map(|position| position[0].clone()), Some(Some(30.0.into())));

    // Or the GPU fills that buffer, by one dispatch.
    println!("As a compute shader it has {} words.", shader.preshader_as_compute_shader()?.to_spirv()?.len());
    Ok(())
}
