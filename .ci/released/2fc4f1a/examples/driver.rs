//! The compiler's part of a small OpenGL driver, for a device that has neither `fma` nor `lrp`.

use glsl_opt::ir::Op;
use glsl_opt::{Backend, Compiler, Error, Lacks, LinkOptions, Options, Resource, Source, Stage, Target};

const DEVICE_LACKS: Lacks = Lacks::NOTHING.operations(&[Op::Fma, Op::Lrp]);

fn main() -> Result<(), Error> {
    // When the context is made.
    let mut options = Options::default();
    options.target = Target::OpenGl;
    options.backend = Backend::Tgsi;
    options.extensions = Some(vec!["GL_ARB_texture_rectangle".into(), "GL_ARB_draw_instanced".into()]);
    options.resources.set(Resource::MaxDrawBuffers, 4);
    let compiler = Compiler::new(options);

    // glCompileShader. An error displays as the info log.
    let vertex = compiler.check(&Source::new("0", include_str!("shaders/water.vert")).with_stage(Stage::Vertex))?;
    let fragment = compiler.check(&Source::new("1", include_str!("shaders/water.frag")).with_stage(Stage::Fragment))?;

    // glBindAttribLocation and glLinkProgram.
    let mut link_options = LinkOptions::default();
    link_options.attribute_locations.push(("grid".into(), 0));
    let mut program = compiler.link([vertex, fragment], &link_options)?;
    program.optimize();

    for shader in program.lower(&DEVICE_LACKS)?.shaders() {
        let tgsi = shader.to_tgsi()?;
        println!("{tgsi}");
        assert!(!tgsi.contains("LRP") && !tgsi.contains("FMA"));
        // What glUniform needs.
        for uniform in shader.reflect_tgsi()?.stages.values().flat_map(|stage| &stage.uniforms) {
            println!("; {} is in register {:?}", uniform.name, uniform.register);
        }
    }
    Ok(())
}
