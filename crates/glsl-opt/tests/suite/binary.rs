//! A program binary that is damaged is refused, and none crashes the library.

use glsl_opt::{
    BUILD_ID, Comparison, Compiler, DrawState, ErrorKind, FromOpenGl, LinkOptions, Options, Source, seal_binary,
};

const HEADER: usize = 16;

fn compiler() -> Compiler {
    let mut options = Options::default();
    options.from_opengl = Some(FromOpenGl::default());
    Compiler::new(options)
}

fn binary() -> Vec<u8> {
    let vertex = "uniform mat4 view; varying vec2 uv[2];
        void main() { gl_ClipVertex = gl_Position = view * gl_Vertex; gl_BackColor = gl_FrontColor = gl_Color; uv[1] = gl_Vertex.xy; }";
    let fragment = "uniform sampler2D image; varying vec2 uv[2];
        void main() { gl_FragColor = gl_Color * texture2D(image, uv[1] + gl_FragCoord.xy); }";
    let objects =
        [("a.vert", vertex), ("a.frag", fragment)].map(|(name, text)| compiler().check(&Source::new(name, text)));
    let mut options = LinkOptions::default();
    options.transform_feedback = vec!["uv[1]".into()];
    compiler().link_object(objects.map(Result::unwrap), &options).unwrap().to_binary()
}

fn refusal(bytes: &[u8]) -> String {
    let error = compiler().load_binary(bytes).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::UnusableBinary);
    error.to_string()
}

#[test]
fn every_cut_and_every_changed_byte_is_refused() {
    let mut bytes = binary();
    for at in 0..bytes.len() {
        refusal(&bytes[..at]);
        bytes[at] ^= 1 << (at % 8);
        refusal(&bytes);
        bytes[at] ^= 1 << (at % 8);
    }
    compiler().load_binary(&bytes).unwrap();
}

#[test]
fn a_later_version_is_refused_by_its_number() {
    let mut bytes = binary();
    bytes[8] += 1;
    assert!(refusal(&bytes).contains("it has version 2"));
}

#[test]
fn one_that_was_not_hardened_is_refused_where_shaders_must_be() {
    let mut options = compiler().options().clone();
    options.robust_access = true;
    assert_eq!(Compiler::new(options).load_binary(&binary()).unwrap_err().kind(), ErrorKind::UnusableBinary);
}

/// Each word is dropped, and replaced by another, behind a checksum that is right.
#[test]
fn forged_contents_give_errors_or_valid_variants() {
    let contents = String::from_utf8(binary().split_off(HEADER)).unwrap();
    let words: Vec<&str> =
        contents.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()).collect();
    let mut state = DrawState::default();
    (state.window, state.two_sided_color, state.clip_planes, state.alpha_test) = (true, true, 3, Comparison::Less);
    let mut loaded = 0;
    for (at, word) in words.iter().enumerate() {
        let start = word.as_ptr().addr() - contents.as_ptr().addr();
        for replacement in ["", words[(at * 7 + 3) % words.len()]] {
            let forged = [&contents[..start], replacement, &contents[start + word.len()..]].concat();
            let Ok(program) = compiler().load_binary(&seal_binary(forged.as_bytes())) else { continue };
            loaded += 1;
            for shader in program.variant(&state).iter().flat_map(|variant| variant.shaders()) {
                assert_eq!(shader.ir().validate(), Ok(()));
                drop(shader.to_spirv());
            }
        }
    }
    assert!(loaded > 20, "only {loaded} forgeries got past the reader");
}

#[test]
fn the_build_id_has_the_version_and_a_checksum() {
    let checksum = BUILD_ID.strip_prefix(concat!(env!("CARGO_PKG_VERSION"), "+")).unwrap();
    assert_ne!(u32::from_str_radix(checksum, 16), Ok(0));
}
