//! When the optimizer uses up a budget, the caller can learn of it, and it is no warning.

use glsl_opt::{Budget, Compiler, LinkOptions, Options, Shader, Source};

use crate::common::Folder;

fn fragment(functions: &str, body: &str) -> String {
    format!(
        "#version 450
        #extension GL_EXT_control_flow_attributes : require
        layout(location = 0) flat in int k;
        layout(location = 0) out float x;
        {functions}
        void main() {{ x = gl_FragCoord.x; {body} }}"
    )
}

fn compile(options: Options, text: &str) -> Shader {
    let shader = Compiler::new(options).compile(&Source::new("a.frag", text)).unwrap();
    assert!(shader.warnings().is_empty());
    shader
}

const LONG_LOOP: &str = "[[unroll]] for (int i = 0; i < 1000; i++) x = sin(x);";

#[test]
fn a_loop_that_is_not_worth_unrolling_uses_up_nothing() {
    let text = fragment("", &LONG_LOOP.replace("[[unroll]]", ""));
    assert_eq!(compile(Options::default(), &text).exhausted_budgets(), []);
}

#[test]
fn the_limit_on_unrolling_is_reported() {
    let text = fragment("", &LONG_LOOP.replace("1000", "100"));
    let mut options = Options::default();
    assert_eq!(compile(options.clone(), &text).exhausted_budgets(), []);
    options.limits.unroll_growth = 50;
    assert_eq!(compile(options, &text).exhausted_budgets(), [Budget::Unrolling]);
}

#[test]
fn the_limit_on_inlining_is_reported() {
    let text = fragment("float f(float y) { return sin(y); }", "x = f(f(x));");
    let mut options = Options::default();
    assert_eq!(compile(options.clone(), &text).exhausted_budgets(), []);
    options.limits.inlined_nodes = 1;
    assert_eq!(compile(options, &text).exhausted_budgets(), [Budget::Inlining]);
}

#[test]
fn the_end_of_trials_is_reported() {
    let text = fragment("", "int n = 0; for (int i = 0; i < 200; i++) for (int j = 0; j < 200; j++) n++; x = n;");
    assert_eq!(compile(Options::default(), &text).exhausted_budgets(), [Budget::Trials]);
}

/// Each `break` looks at all the variables that the round has assigned so far, which takes quadratic work.
#[test]
fn without_fuel_the_shader_stays_as_it_was() {
    let round: String = (0..5000).map(|n| format!("bool b{n} = k == {n}; if (b{n}) break;")).collect();
    let text = fragment("", &format!("for (; x < 9.0; x += x) {{ {round} }}"));
    let mut shader = Compiler::default().check(&Source::new("a.frag", &text)).unwrap().into_shader().unwrap();
    let before = shader.to_ir_text();
    shader.optimize();
    assert_eq!(shader.exhausted_budgets(), [Budget::Fuel]);
    assert!(shader.to_ir_text() == before);
}

/// The loop's bound is known only once the vertex shader's constant has reached it.
#[test]
fn a_program_reports_what_runs_out_across_stages() {
    let compiler = Compiler::default();
    let vertex = "#version 450\nlayout(location = 0) flat out int k; void main() { k = 1000; }";
    let fragment = fragment("", &LONG_LOOP.replace("1000", "k"));
    assert_eq!(compile(Options::default(), &fragment).exhausted_budgets(), []);
    let objects = [("a.vert", vertex), ("a.frag", &fragment)]
        .map(|(name, text)| compiler.check(&Source::new(name, text)).unwrap());
    let mut program = compiler.link(objects, &LinkOptions::default()).unwrap();
    program.optimize();
    assert_eq!(program.exhausted_budgets(), [Budget::Unrolling]);
    assert_eq!(program.shaders()[0].exhausted_budgets(), []);
}

#[test]
fn only_stats_show_it() {
    let folder = Folder::with(&[("a.frag", &fragment("", LONG_LOOP))]);
    let quiet = folder.run("-Werror a.frag -o a.spv");
    assert_eq!((quiet.status, &*quiet.stderr), (0, ""));
    let run = folder.run("-Werror --stats a.frag -o a.spv");
    let line = run.stderr.lines().find(|line| line.starts_with("optimize")).unwrap();
    assert!(run.status == 0 && line.ends_with("instructions  budgets used up: unrolling"), "{}", run.stderr);
}
