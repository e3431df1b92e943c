//! What the checker accepts and refuses, and the IR that it builds.
//!
//! A file follows OpenGL's rules unless it says `// target: vulkan`.

use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Error, Optimization, Options, Shader, Source, Target};

use crate::golden::{Case, cases, check_diagnostics, check_outputs};

fn compiler(target: Target) -> Compiler {
    let mut options = Options::default();
    options.target = target;
    options.optimization = Optimization::None;
    Compiler::new(options)
}

fn compiler_for(case: &Case) -> Compiler {
    compiler(if case.setting("target") == Some("vulkan") { Target::Vulkan1_1 } else { Target::OpenGl })
}

/// Compiles a fragment shader that may say `CHECK(condition)`. Its first line is line 1.
fn compile_checks(text: &str) -> Result<Shader, Error> {
    let prelude = "#version 450\nout int failed;\n#define CHECK(c) if (!(c)) failed = __LINE__\n#line 1\n";
    let text = format!("{prelude}{}", text.replace("void main() {", "void main() { failed = 0;"));
    compiler(Target::OpenGl).compile(&Source::new("checks.frag", &text))
}

fn assert_checks_hold(name: &str, text: &str) {
    let shader = compile_checks(text).unwrap_or_else(|error| panic!("{name}: {error}"));
    let outcome = shader.run(&Inputs::default()).unwrap();
    assert!(outcome.undefined().is_none(), "{name}: {outcome}");
    assert_eq!(outcome.value("failed"), Some(vec![Some(0.into())]), "{name}: the check on this line fails");
}

fn first_error(text: &str) -> String {
    compile_checks(text).expect_err("it must be refused").diagnostics()[0].message.clone()
}

#[test]
fn errors_are_where_the_files_say() {
    check_diagnostics("checker/errors", |case| match compiler_for(case).check(&case.source()) {
        Ok(object) => object.warnings().to_vec(),
        Err(error) => error.diagnostics().to_vec(),
    });
}

#[test]
fn shaders_become_this_ir() {
    check_outputs("checker/ir", |case| {
        compiler_for(case).compile(&case.source()).unwrap_or_else(|error| panic!("{error}")).to_ir_text()
    });
}

#[test]
fn the_ir_computes_what_the_source_means() {
    cases("checker/runs").iter().for_each(|case| assert_checks_hold(&case.name, &case.text));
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
