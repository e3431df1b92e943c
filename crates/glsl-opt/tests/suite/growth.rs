//! Shapes whose SSA form grows by the square. Their output must not, and they must keep their meaning.

use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Optimization, Options, Shader, Source};

/// A name, what stands before `main`, and what stands in it. Text in `<<` and `>>` is repeated, with a count for `@`.
/// There are as many locals `t@`, and all are read at the end.
const SHAPES: [(&str, &str, &str); 10] = [
    ("fall-through", "", "switch (n) { <<case @: x = x * 3 + @;>> }"),
    ("breaks", "", "for (int i = 0; i < 3; i++) { <<t@ += i; if (n == @) break;>> }"),
    ("continues", "", "for (int i = 0; i < 3; i++) { <<t@ += i; if (n == @) continue;>> }"),
    ("cases", "", "switch (n) { <<case @: t@ = @; break;>> }"),
    ("else-if", "", "<<if (n == @) t@ = @; else >> x = 1;"),
    ("outputs", "<<layout(location = @ + 1) out int q@;>>", "<<q@ = x; x = x * 3 + @; if (n == @) return;>>"),
    (
        "inlined returns",
        "int f(int n) { for (int i = 0; i < 3; i++) { <<int u@ = n * i; if (u@ == @ + 1) return u@;>> } return 0; }",
        "x = f(n);",
    ),
    (
        "globals in callees",
        "<<int g@ = 0; void f@() { g@++; }>>",
        "for (int i = 0; i < 3; i++) { <<f@(); if (n == @) break;>> } <<x += g@;>>",
    ),
    (
        "members",
        "",
        "int b[256]; <<b[@ % 256] = x;>> for (int i = 0; i < 3; i++) { <<b[@ % 256] += i; if (n == @) break;>> } <<x += b[@ % 256];>>",
    ),
    (
        "nested switches",
        "",
        "for (int i = 0; i < 3; i++) switch (i) { default: switch (n) { <<case @: t@ += i; continue;>> } }",
    ),
];

fn expand(template: &str, count: usize) -> String {
    let Some((before, rest)) = template.split_once("<<") else { return template.into() };
    let (repeated, after) = rest.split_once(">>").unwrap();
    let copies: String = (0..count).map(|at| repeated.replace('@', &at.to_string())).collect();
    format!("{before}{copies}{}", expand(after, count))
}

fn compile(top: &str, body: &str, count: usize, optimization: Optimization) -> Shader {
    let template = format!(
        "#version 450\nlayout(location = 0) flat in int seed; layout(location = 0) out int result; {top}
        void main() {{ int n = seed & 511, x = seed; result = 0; <<int t@ = x;>> {body} <<x = x * 3 + t@;>> result = x; }}"
    );
    let mut options = Options::default();
    options.optimization = optimization;
    Compiler::new(options).compile(&Source::new("a.frag", &expand(&template, count))).unwrap()
}

#[test]
fn twice_the_source_gives_twice_the_module() {
    for (name, top, body) in SHAPES {
        for optimization in [Optimization::None, Optimization::Speed] {
            let [small, large] = [300, 600].map(|count| compile(top, body, count, optimization));
            assert_eq!(large.exhausted_budgets(), [], "{name}");
            let [small, large] = [small, large].map(|shader| shader.to_spirv().unwrap().len());
            assert!(2 * large < 5 * small, "{name}, {optimization:?}: {small} words, and then {large}");
        }
    }
}

#[test]
fn variables_in_memory_keep_their_meaning() {
    for (name, top, body) in SHAPES {
        let shaders = [Optimization::None, Optimization::Speed].map(|level| compile(top, body, 300, level));
        for seed in 0..4 {
            let [before, after] =
                shaders.each_ref().map(|shader| shader.run(Inputs::default().set_seed(seed)).unwrap());
            assert_eq!(after.to_string(), before.to_string(), "{name}, with seed {seed}");
        }
    }
}
