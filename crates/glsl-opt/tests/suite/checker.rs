//! What the checker does with input that is too long for a file, and the notes on its errors.

use crate::common::{assert_checks_hold, compile_checks};

fn first_error(text: &str) -> String {
    compile_checks(text).expect_err("it must be refused").diagnostics()[0].message.clone()
}

#[test]
fn a_long_chain_of_else_if_runs_exactly_one_arm() {
    let arms: String = (0..100).map(|arm| format!("if (++tests > n) hits += {arm} + 1000; else ")).collect();
    let body =
        format!("int tests = 0, hits = 0; {arms} hits += 1100; CHECK(hits == n + 1000 && tests == min(n + 1, 100));");
    assert_checks_hold("chain", &format!("void main() {{ for (int n = 0; n <= 100; n++) {{ {body} }} }}"));
}

#[test]
fn a_long_sum_keeps_its_order_of_evaluation() {
    let terms = vec!["n + n++"; 500].join(" + ");
    assert_checks_hold("sum", &format!("void main() {{ int n = 0; CHECK({terms} == 499 * 500); }}"));
}

#[test]
fn types_and_comparisons_that_double_at_each_step_are_refused() {
    let structs = |depth| (0..depth).map(|at| format!("struct S{} {{ S{at} a, b; }};", at + 1)).collect::<String>();
    let shader = |depth| format!("struct S0 {{ int a; }}; {} S{depth} s, t; void main() {{ s == t; }}", structs(depth));
    assert!(first_error(&shader(40)).contains("holds more than"));
    assert!(first_error(&shader(20)).contains("too large in all"));
}

#[test]
fn notes_offer_a_likely_name_and_the_candidates() {
    let notes = |text| compile_checks(text).unwrap_err().diagnostics()[0].notes.clone();
    assert_eq!(notes("float albedo; void main() { albdo; }"), ["did you mean `albedo`?"]);
    assert_eq!(notes("void f(out int a) {} void main() { f(); }"), ["candidate: `void f(out int)`"]);
}

#[test]
fn normalized_images_of_16_bits_need_the_drivers_support() {
    let text =
        "#version 310 es\n#extension GL_NV_image_formats : require\nlayout(r16) readonly uniform highp image2D image;";
    let check = |extensions: &[&str]| {
        let mut options = glsl_opt::Options::default();
        options.target = glsl_opt::Target::OpenGl;
        options.extensions = Some(extensions.iter().map(|&name| name.into()).collect());
        let checked = glsl_opt::Compiler::new(options).check(&glsl_opt::Source::new("a.frag", text));
        checked.map(drop).map_err(|error| error.diagnostics()[0].message.clone())
    };
    assert_eq!(check(&["GL_NV_image_formats", "GL_EXT_texture_norm16"]), Ok(()));
    assert_eq!(check(&["GL_NV_image_formats"]), Err("`r16` needs a driver that has `GL_EXT_texture_norm16`".into()));
}
