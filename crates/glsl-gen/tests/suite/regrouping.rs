//! Reassociation changes only the rounding, leaves alone what it must, and regroups a position by its own expression.
//!
//! The programs are runs of the arithmetic that it looks for, on values that are used any number of times.

use std::cell::Cell;
use std::fmt::Write;

use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Options, Shader, Source};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::runner;

const PASSES: [&str; 4] = ["matrices", "scales", "products", "sums"];

/// Each is the type of its result and an expression. `S`, `V` and `M` stand for a scalar, a vector and a matrix.
/// No divisor is near zero, no normalized vector is short, and no inverted matrix is near to singular.
#[rustfmt::skip]
const FORMULAS: &[(char, &str)] = &[
    ('S', "S * S"), ('S', "S + S"), ('S', "S - S"), ('S', "-S"), ('S', "S * -0.7"), ('S', "S * (1.0 - S)"),
    ('S', "(S + 1.0) * S"), ('S', "S / (abs(S) + 0.5)"), ('S', "(S * 0.3 - S * 1.7 + 0.2) * 3.0"), ('S', "dot(V, V)"),
    ('S', "dot(V, V) - S"), ('S', "dot(V, vec3(1.0, 0.3, -1.0))"), ('S', "dot(V.xyx * V.zzy, V)"), ('S', "V.y"),
    ('S', "length(V)"), ('V', "V * S"), ('V', "S * V * S"), ('V', "V * V"), ('V', "V + V"), ('V', "V - V"), ('V', "-V"),
    ('V', "V - S"), ('V', "V * 0.6"), ('V', "V * vec3(0.5, -2.0, 1.1)"), ('V', "V / (-0.5 - abs(S))"), ('V', "V.zxy"),
    ('V', "V * S - V * V * S"), ('V', "normalize(abs(V) + 0.5)"), ('V', "normalize((abs(V) + 0.5) * (-0.5 - abs(S)))"),
    ('V', "normalize((abs(V) + 0.5) * normalize(abs(V) + 0.5))"), ('V', "cross(V, V)"), ('V', "V - cross(V, V)"),
    ('V', "reflect(V, V)"), ('V', "V * (s0 < s1 ? -1.0 : 1.0)"), ('V', "M * V"), ('V', "V * M"), ('V', "M * V - V"),
    ('V', "M * M * V"), ('V', "vec3(mat2(M * M) * V.xy, S)"), ('V', "vec3(V.xy * mat2(M), S)"), ('M', "M * M"),
    ('M', "transpose(M)"), ('M', "M * S"), ('V', "inverse(m0 + mat3(4.0)) * V"), ('V', "transpose(inverse(m1 - mat3(4.0))) * V"),
];

/// A formula, and the choices of its operands.
type Statement = (usize, [usize; 6]);

fn statements() -> impl Strategy<Value = Vec<Statement>> {
    vec((0..FORMULAS.len(), [0..6usize, 0..6, 0..6, 0..6, 0..6, 0..6]), 1..10)
}

fn type_name(letter: char) -> &'static str {
    match letter {
        'S' => "float",
        'V' => "vec3",
        _ => "mat3",
    }
}

/// A vertex shader that is being written.
struct Program {
    /// Each value so far, with the letter of its type.
    values: Vec<(char, String)>,
    body: String,
}

impl Program {
    fn new() -> Self {
        let mut program = Self { values: Vec::new(), body: String::new() };
        for (letter, at) in "SVM".chars().flat_map(|letter| [(letter, 0), (letter, 1)]) {
            // A seed gives numbers that are too round.
            let name = format!("{}{at}", letter.to_ascii_lowercase());
            program.define(letter, name.clone(), &format!("given_{name} * 1.37 - 0.61"));
        }
        program
    }

    fn define(&mut self, letter: char, name: String, value: &str) {
        writeln!(self.body, "{} {name} = {value};", type_name(letter)).unwrap();
        self.values.push((letter, name));
    }

    /// The value of this type that has `back` others after it, or else the first.
    fn recent(&self, letter: char, back: usize) -> &str {
        &self.values.iter().rev().filter(|value| value.0 == letter).take(back + 1).last().unwrap().1
    }

    /// Adds statements, and gives a vector that depends on the last scalar and vector.
    fn add(&mut self, statements: &[Statement]) -> String {
        for &(formula, choices) in statements {
            let ((letter, text), mut choices) = (FORMULAS[formula], choices.into_iter());
            let operand = |c| {
                if "SVM".contains(c) { self.recent(c, choices.next().unwrap() / 2).to_owned() } else { c.to_string() }
            };
            let value: String = text.chars().map(operand).collect();
            self.define(letter, format!("t{}", self.body.lines().count()), &value);
        }
        format!("vec4({}, {})", self.recent('V', 0), self.recent('S', 0))
    }

    fn source(&self, head: &str, ending: &str) -> String {
        let members = self.values[..6].iter().map(|(letter, name)| format!("{} given_{name};", type_name(*letter)));
        let members: String = members.collect();
        format!("{head}\nlayout(binding = 0) uniform Given {{ {members} }};\nvoid main() {{\n{}{ending}\n}}", self.body)
    }
}

fn compile(source: &str, disabled: &[&str], strict_float: bool) -> Shader {
    let mut options = Options::default();
    options.disabled_transformations = disabled.iter().map(|&name| name.into()).collect();
    options.strict_float = strict_float;
    Compiler::new(options).compile(&Source::new("a.vert", source)).unwrap_or_else(|error| panic!("{error}\n{source}"))
}

fn numbers(shader: &Shader, name: &str, seed: u64) -> Vec<f64> {
    let outcome = shader.run(Inputs::default().set_seed(seed)).unwrap();
    outcome.value(name).unwrap().into_iter().map(|number| number.unwrap().numbers().unwrap()[0]).collect()
}

fn with_result(statements: &[Statement], head: &str, qualifier: &str) -> String {
    let mut program = Program::new();
    let result = program.add(statements);
    program
        .source(&format!("{head}\n{qualifier} layout(location = 0) out vec4 result;"), &format!("result = {result};"))
}

/// In doubles, another rounding is far below any mistake.
#[test]
fn regrouping_changes_only_the_rounding() {
    const CASES: u32 = 400;
    let fired = PASSES.map(|_| Cell::new(0));
    let property = |statements: Vec<Statement>| {
        let source = with_result(&statements, "#version 450", "")
            .replace("float", "double")
            .replace("vec", "dvec")
            .replace("mat", "dmat");
        let (plain, regrouped) = (compile(&source, &PASSES, false), compile(&source, &[], false));
        for (before, after) in
            (0..3).flat_map(|seed| numbers(&plain, "result", seed).into_iter().zip(numbers(&regrouped, "result", seed)))
        {
            prop_assert!(
                (before - after).abs() <= 1e-9 * before.abs().max(1.0),
                "{before} became {after} in\n{source}"
            );
        }
        for (pass, count) in PASSES.iter().zip(&fired) {
            count.set(count.get() + u32::from(compile(&source, &[pass], false).to_ir_text() != regrouped.to_ir_text()));
        }
        Ok(())
    };
    runner(CASES).run(&statements(), property).unwrap();
    assert!(fired.iter().all(|count| count.get() > CASES / 50), "{PASSES:?} change only {fired:?} programs");
}

#[test]
fn what_is_exact_or_relaxed_is_not_regrouped() {
    let property = |statements: Vec<Statement>| {
        for (head, qualifier, strict_float) in [
            ("#version 450", "precise", false),
            ("#version 450", "invariant", false),
            ("#version 450", "", true),
            ("#version 320 es\nprecision mediump float;", "", false),
        ] {
            let source = with_result(&statements, head, qualifier);
            let [plain, regrouped] =
                [&PASSES[..], &[]].map(|disabled| compile(&source, disabled, strict_float).to_ir_text());
            prop_assert_eq!(plain, regrouped, "{}", source);
        }
        Ok(())
    };
    runner(100).run(&statements(), property).unwrap();
}

/// The other code comes before the position's and after it, and uses its parts.
#[test]
fn a_position_has_the_same_bits_beside_other_code() {
    let property = |(own, other): (Vec<Statement>, Vec<Statement>)| {
        let mut program = Program::new();
        let early = program.add(&other);
        program.values.truncate(6);
        let position = format!("gl_Position = {};", program.add(&own));
        let late = program.add(&other);
        let head = "#version 450\nlayout(location = 0) out vec4 early;\nlayout(location = 1) out vec4 late;";
        let beside = program.source(head, &format!("early = {early}; {position} late = {late};"));
        let mut program = Program::new();
        let position = format!("gl_Position = {};", program.add(&own));
        let [alone, crowded] =
            [&program.source("#version 450", &position), &beside].map(|source| compile(source, &[], false));
        for seed in 0..3 {
            prop_assert_eq!(numbers(&alone, "gl_Position", seed), numbers(&crowded, "gl_Position", seed), "{}", beside);
        }
        Ok(())
    };
    runner(400).run(&(statements(), statements()), property).unwrap();
}
