//! Any bytes as a program binary, as they are and behind a good header. What loads must give variants or errors.

#![no_main]

use glsl_opt::{BlendEquation, Comparison, Compiler, DrawState, ErrorKind, FromOpenGl, Options, Pipeline, PointSize};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The seeds start with a line that is their header in hexadecimal.
    let contents = bytes.splitn(2, |&byte| byte == b'\n').last().unwrap_or_default();
    for from_opengl in [None, Some(FromOpenGl::default())] {
        let mut options = Options::default();
        options.from_opengl = from_opengl;
        let compiler = Compiler::new(options);
        exercise(&compiler, bytes);
        exercise(&compiler, &glsl_opt::seal_binary(contents));
    }
});

fn exercise(compiler: &Compiler, bytes: &[u8]) {
    let program = match compiler.load_binary(bytes) {
        Ok(program) => program,
        Err(error) => return assert_eq!(error.kind(), ErrorKind::UnusableBinary),
    };
    compiler.load_binary(&program.to_binary()).expect("what was loaded can be stored");
    drop(Pipeline::new([&program]));
    let mut busy = DrawState::default();
    (busy.window, busy.two_sided_color, busy.flat_color, busy.clamp_fragment_color) = (true, true, true, true);
    (busy.alpha_test, busy.point_size) = (Comparison::Less, PointSize::Default);
    (busy.clip_planes, busy.sprite_coordinates, busy.color_attachments) = (5, 1, 2);
    let mut blending = DrawState::default();
    (blending.blend_equation, blending.multisampled) = (Some(BlendEquation::Multiply), true);
    for variant in [DrawState::default(), busy, blending].iter().filter_map(|state| program.variant(state).ok()) {
        for shader in variant.shaders() {
            assert_eq!(shader.ir().validate(), Ok(()));
            drop((shader.to_spirv(), shader.to_glsl(), shader.to_tgsi(), shader.reflect()));
        }
    }
}
