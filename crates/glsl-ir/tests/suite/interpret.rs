//! The interpreter, where a file of `tests/data/interpret` cannot give the inputs or the size.

use glsl_ir::interpret::{Error, Inputs, Outcome, buffer_address, run};
use glsl_ir::text::parse;
use glsl_ir::validate::validate;

use crate::on_small_stack;

fn run_text(text: &str, inputs: &Inputs) -> Result<Outcome, Error> {
    let module = parse(text).unwrap();
    validate(&module).unwrap();
    run(&module, inputs)
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

#[test]
fn blocks_share_the_bytes_of_their_binding() {
    let text = "
        (block Words std430 ((array uint) words)) (buffer Words %w (binding 1))
        (block Turned std430 (mat2 m row_major) (bool flag)) (buffer Turned %t (binding 1))
        (block Node (uint key)) (block Root ((reference Node) node)) (push_constant Root %r)
        (function main ()
          (assign (element (member %t m) 0) (bitcast vec2 (uvec2 7 8)))
          (assign (member %t flag) (not (member %t flag)))
          (let (int count) (intrinsic length (member %w words)))
          (assign (member (deref (member %r node)) key) (add (element (member %w words) 2) (convert uint count))))";
    let mut inputs = Inputs::default();
    inputs.buffers.extend([((0, 1), bytes(&[1, 2, 3, 4, 5, 6])), ((2, 0), bytes(&[0, 0]))]);
    inputs.values.insert("node".into(), vec![buffer_address(2, 0) + 4]);
    let outcome = run_text(text, &inputs).unwrap();
    assert_eq!(outcome.buffers.into_values().collect::<Vec<_>>(), [bytes(&[7, 2, 8, 4, 0, 6]), bytes(&[0, 14])]);
}

#[test]
fn a_texture_depends_on_each_operand_and_on_nothing_else() {
    let read = |operands: &str| {
        let declarations = "(uniform (array sampler2D 2) a) (uniform sampler2D b) (output vec4 o)";
        let text = format!("{declarations} (function main () (assign o (texture {operands})))");
        run_text(&text, &Inputs::default()).unwrap().to_string()
    };
    let different = [
        "sample b (vec2 0 1)",
        "sample b (vec2 1 0)",
        "gather b (vec2 0 1)",
        "sample (element a 0) (vec2 0 1)",
        "sample (element a 1) (vec2 0 1)",
        "sample b (vec2 0 1) (lod 1.0)",
        "sample b (vec2 0 1) (bias 1.0)",
        "sample b (vec2 0 1) (offset (ivec2 0 1))",
    ];
    assert_eq!(different.map(read).iter().collect::<std::collections::BTreeSet<_>>().len(), different.len());
    for same in ["sample b (vec2 -0.0 1)", "sample_projective b (vec3 0 4 4)", "sample b (vec2 0 1) (bias 0.0)"] {
        assert_eq!(read(same), read(different[0]));
    }
}

#[test]
fn a_seed_fills_what_is_not_given() {
    let text = "(input vec4 a) (spec_constant int n (constant_id 3) (init 1)) (output vec4 o) (output int m)
        (function main () (assign o a) (assign m n))";
    let [first, second] = [1, 2].map(|seed| {
        let mut inputs = Inputs::default();
        inputs.seed = Some(seed);
        inputs.constant_ids.insert(3, 9);
        inputs.values.insert("a[0]".into(), vec![5f32.to_bits().into()]);
        run_text(text, &inputs).unwrap().to_string()
    });
    assert!(first != second && [first, second].iter().all(|text| text.starts_with("m = 9\no = 5.0, 0.")));
}

#[test]
fn large_variables_are_refused_and_long_chains_of_calls_run() {
    let large = "(private (array (array mat4 4000000000) 4000000000) a) (function main () (assign a a))";
    assert_eq!(run_text(large, &Inputs::default()), Err(Error::OutOfMemory));
    assert_eq!(run_text("(prototype f ()) (function main () (call f))", &Inputs::default()), Err(Error::NotLinked));
    on_small_stack(|| {
        let chain: String = (0..20_000).map(|at| format!("(function f{at} () (call f{}))", at + 1)).collect();
        let text = format!("{chain} (function f20000 () (discard)) (function main () (call f0))");
        assert!(run_text(&text, &Inputs::default()).unwrap().discarded);
    });
}
