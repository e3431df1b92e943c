//! Variants, pipelines and program binaries.
//!
//! A file is written as for the [linker](crate::linker), with a `// state:` line for each variant that it shows. Several
//! programs make a pipeline. Every variant must come out alike from the programs' binaries, and agree with the others
//! on where each uniform is.

use std::collections::BTreeMap;
use std::fmt::Write;

use file_tests::{Case, Suite};
use glsl_opt::{
    Backend, BlendEquation, Comparison, Compiler, DrawState, Error, FromOpenGl, Options, Pipeline, PointSize, Program,
    ProgramObject,
};

use crate::linker::listings;

fn state(words: &str) -> DrawState {
    let mut state = DrawState::default();
    for word in words.split_whitespace() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("default", _) => {}
            ("window", _) => state.window = true,
            ("viewport-flips", _) => state.viewport_flips_y = true,
            ("alpha", name) => state.alpha_test = Comparison::from_name(name).unwrap(),
            ("planes", mask) => state.clip_planes = mask.parse().unwrap(),
            ("two-sided", _) => state.two_sided_color = true,
            ("flat", _) => state.flat_color = true,
            ("point-size", name) => state.point_size = PointSize::from_name(name).unwrap(),
            ("sprite", mask) => state.sprite_coordinates = mask.parse().unwrap(),
            ("lower-left", _) => state.sprite_origin_lower_left = true,
            ("unclamped-vertices", _) => state.clamp_vertex_color = false,
            ("clamped-fragments", _) => state.clamp_fragment_color = true,
            ("attachments", count) => state.color_attachments = count.parse().unwrap(),
            ("multisampled", _) => state.multisampled = true,
            ("blend", name) => state.blend_equation = Some(BlendEquation::from_name(name).unwrap()),
            _ => panic!("unknown state: {word}"),
        }
    }
    state
}

fn variant(programs: &[ProgramObject], state: &DrawState) -> Result<Program, Error> {
    match programs {
        [only] => only.variant(state),
        several => Pipeline::new(several)?.variant(state),
    }
}

/// The set, binding and offset of each resource and member, by stage and name.
type Places = BTreeMap<(String, String), [Option<u32>; 3]>;

fn check_places(variant: &Program, known: &mut Places) {
    for (stage, reflection) in variant.reflect().unwrap().stages {
        let resources = reflection.uniforms.iter().map(|it| (&it.name, [it.set, it.binding, None]));
        let members = reflection.blocks.iter().flat_map(|block| {
            block.members.iter().map(|member| (&member.name, [block.set, block.binding, Some(member.offset)]))
        });
        for (name, place) in resources.chain(members) {
            assert_eq!(*known.entry((stage.clone(), name.clone())).or_insert(place), place, "`{name}` has moved");
        }
    }
}

fn show(case: &Case) -> Result<String, Error> {
    let listings = listings(case);
    let compiler = listings[0].compiler();
    let programs = listings.iter().map(|listing| listing.compiler().link_object(listing.objects()?, &listing.options));
    let programs = programs.collect::<Result<Vec<_>, _>>()?;
    let loaded: Vec<_> = programs.iter().map(|program| compiler.load_binary(&program.to_binary()).unwrap()).collect();
    let is_tgsi = compiler.options().backend == Backend::Tgsi;
    let outputs = |program: &Program| {
        let shaders = program.shaders().iter();
        shaders.map(|it| if is_tgsi { it.to_tgsi() } else { it.to_spirv_assembly() }).collect::<Result<String, _>>()
    };
    let (mut shown, mut places) = (String::new(), Places::new());
    for words in case.text.lines().filter_map(|line| line.strip_prefix("// state: ")) {
        let program = variant(&programs, &state(words))?;
        assert_eq!(outputs(&program)?, outputs(&variant(&loaded, &state(words)).unwrap()).unwrap());
        writeln!(shown, "; {words}").unwrap();
        if is_tgsi {
            shown += &outputs(&program)?;
        } else {
            check_places(&program, &mut places);
            program.shaders().iter().for_each(|shader| shown += &glsl_ir::text::print_short(&shader.ir().internal));
        }
    }
    Ok(shown)
}

/// These files stand for what users have stored, and must never be edited. Each is a header in hexadecimal, and then
/// the rest as it is.
fn stored_binary_is_read_whole(case: &Case) {
    let (header, contents) = case.text.trim_end().split_once('\n').unwrap();
    let header = header.split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap());
    let bytes: Vec<u8> = header.chain(contents.bytes()).collect();
    let mut options = Options::default();
    options.from_opengl = Some(FromOpenGl::TEXTURE);
    let program = Compiler::new(options).load_binary(&bytes).unwrap();
    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(&bytes[16..]).unwrap();
    assert_eq!(json(&program.to_binary()), json(&bytes));
    for shader in program.variant(&state("window alpha=less planes=1")).unwrap().shaders() {
        shader.to_spirv().unwrap();
    }
}

pub fn register(suite: &mut Suite) {
    suite.outputs("variants/shown", |case| show(case).map_err(|error| error.to_string()));
    suite.each("variants/stored", stored_binary_is_read_whole);
}
