//! Each rule alone is as exact as it claims, on every type for which its pattern is well typed.

use glsl_ir::ops::Folded;
use glsl_ir::{Component, Constant, Constants, Flags, Id, Module, Op, Scalar, Stage, Type, VarId};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

use super::filter::rules_for;
use super::matcher::Bindings;
use super::rules::{Claim, Pattern, RULES, Rule};
use super::{Builder, Motion, Tables};
use crate::graph::{Kind, ValueId};
use crate::{Options, Transformations};

const SCALARS: [Scalar; 8] =
    [Scalar::F32, Scalar::F64, Scalar::F16, Scalar::I32, Scalar::U32, Scalar::I8, Scalar::U64, Scalar::Bool];
const ROUNDS: usize = 1500;

fn component(scalar: Scalar, claim: Claim) -> BoxedStrategy<Component> {
    let number = move |value: f64| Pattern::component(value, scalar);
    let small =
        (-16..=16).prop_map(move |eighths| number(f64::from(eighths) / if scalar.is_float() { 4.0 } else { 1.0 }));
    let edges =
        select(&[0.0, -0.0, 1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, 1e-45, 3e38, -2147483648.0][..]);
    let any_bits = any::<u64>().prop_map(move |bits| Component::from_bits(scalar, bits));
    match claim {
        Claim::Rounds if scalar.is_float() => small.boxed(),
        _ => prop_oneof![small, edges.prop_map(number), any_bits].boxed(),
    }
}

/// A value for each letter. The letter at `choice`, if there is one, is a `bool`.
fn letters(ty: Type, choice: usize, claim: Claim, runner: &mut TestRunner) -> Vec<Constant> {
    let mut letter = |ty: Type| {
        let lanes = vec(component(ty.scalar(), claim), ty.components());
        Constant { ty, bits: lanes.new_tree(runner).unwrap().current().iter().map(|lane| lane.bits).collect() }
    };
    (0..Pattern::LETTERS).map(|at| letter(if at == choice { ty.with_scalar(Scalar::Bool) } else { ty })).collect()
}

fn evaluate(build: &Builder<'_>, id: ValueId, letters: &[Constant], is_undefined: &mut bool) -> Constant {
    let value = &build.graph[id];
    let operands: Vec<_> =
        value.operands.iter().map(|&operand| evaluate(build, operand, letters, is_undefined)).collect();
    match value.kind {
        Kind::Variable(letter) => letters[letter.index()].clone(),
        Kind::Gather(lanes) => Constant {
            ty: value.ty,
            bits: operands.iter().zip(lanes).map(|(from, at)| from.bits[at as usize]).collect(),
        },
        Kind::Operation(op) => {
            let Folded { value, is_undefined: here } = op.fold(&operands.iter().collect::<Vec<_>>(), value.ty);
            *is_undefined |= here;
            value
        }
        _ => build.as_constant(id).unwrap().clone(),
    }
}

fn without_rules() -> Options {
    Options { transformations: !Transformations::RULES, ..Options::default() }
}

/// It has a variable for each letter. The builder asks only for their storage.
fn module_of_letters() -> Module {
    let mut module = Module::new(Stage::Fragment);
    for _ in 0..Pattern::LETTERS {
        let letter = glsl_ir::Variable::new(module.add_name("letter"), Type::FLOAT, glsl_ir::Storage::Input);
        module.add_global(letter);
    }
    module
}

fn variable(build: &mut Builder<'_>, letter: usize, ty: Type) -> ValueId {
    build.numbered(Kind::Variable(VarId::from_index(letter)), &[], ty, Flags::empty(), Motion::Free)
}

/// Variables for the letters that stand for any value, and constants for the others.
fn leaves(build: &mut Builder<'_>, letters: &[Constant]) -> [ValueId; Pattern::LETTERS] {
    std::array::from_fn(|at| match at < Pattern::K {
        true => variable(build, at, letters[at].ty),
        false => build.constant(letters[at].clone()),
    })
}

/// The values before and after the rule, if it applies and the first is defined.
fn rewrite(rule: &Rule, scalar: Scalar, letters: &[Constant], b_first: bool) -> Option<[Constant; 2]> {
    let (module, mut constants) = (module_of_letters(), Constants::default());
    let options = without_rules();
    let mut build = Builder::new(&module, &mut constants, &options, Tables::default(), 16);
    if b_first {
        // Commutative operands are sorted by age.
        variable(&mut build, 1, letters[1].ty);
    }
    let values = leaves(&mut build, letters).map(Some);
    let before =
        build.instantiate(&rule.pattern, &Bindings { values, ..Bindings::default() }, scalar, Flags::empty())?;
    let root = build.graph[before].clone();
    let after = build.apply_rule(rule, &root.operands, root.ty, root.flags)?;
    if let Kind::Operation(op) = root.kind {
        let is_tried = rules_for(&build.graph, op, &root.operands).any(|tried| tried.name == rule.name);
        assert!(
            is_tried || !matches!(rule.pattern, Pattern::Operation(own, _) if own == op),
            "{} is filtered out",
            rule.name
        );
    }
    let (mut was_undefined, mut is_undefined) = (false, false);
    let results =
        [evaluate(&build, before, letters, &mut was_undefined), evaluate(&build, after, letters, &mut is_undefined)];
    assert!(
        was_undefined || !is_undefined || rule.claim > Claim::LosesSignOfZero,
        "{} made {letters:?} undefined",
        rule.name
    );
    (!was_undefined).then_some(results)
}

fn holds(claim: Claim, before: Component, after: Component, inputs_are_finite: bool) -> bool {
    let (old, new) = (before.float(), after.float());
    let is_excused = !inputs_are_finite || !old.is_finite();
    match claim {
        _ if before.bits == after.bits => true,
        _ if !before.scalar.is_float() => false,
        _ if old.is_nan() && new.is_nan() => true,
        Claim::Exact => false,
        Claim::LosesSignOfZero => old == new,
        Claim::AssumesFinite => is_excused || old == new,
        Claim::Rounds => {
            is_excused || (old - new).abs() <= old.abs().max(1.0) * 2f64.powi(-(before.scalar.width() as i32) / 2)
        }
    }
}

#[test]
fn each_rule_keeps_its_claim() {
    let mut runner = TestRunner::deterministic();
    for rule in RULES {
        let mut checked = 0;
        for round in 0..ROUNDS {
            let scalar = SCALARS[round % SCALARS.len()];
            let (size, choice) = (1 + (round / 8 % 2) as u8, [9, 9, 9, 0, 1, 2][round / 16 % 6]);
            let letters = letters(Type::vector(scalar, size), choice, rule.claim, &mut runner);
            let Some([before, after]) = rewrite(rule, scalar, &letters, round % 3 == 0) else { continue };
            let are_finite = letters.iter().flat_map(Constant::components).all(|lane| lane.float().is_finite());
            let kept =
                before.components().zip(after.components()).all(|(old, new)| holds(rule.claim, old, new, are_finite));
            assert!(kept && before.ty == after.ty, "{}: {before:?} became {after:?} for {letters:?}", rule.name);
            checked += 1;
        }
        assert!(checked >= 3, "{} applied only {checked} times", rule.name);
    }
}

/// The operations whose bounds are known, or that bounds can decide.
const BOUNDED: [Op; 21] = {
    use Op::*;
    [
        Abs,
        Neg,
        Add,
        Sub,
        Mul,
        Min,
        Max,
        Clamp,
        Fract,
        Step,
        Length,
        Sqrt,
        Exp2,
        BitAnd,
        Rem,
        Shr,
        BitfieldExtract,
        Less,
        LessEqual,
        Equal,
        NotEqual,
    ]
};

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Builds a chain of operations, each on earlier values, and checks whatever the bounds decide about each.
    #[test]
    fn bounds_decide_rightly(
        (scalar, inputs) in select(&SCALARS[..7]).prop_flat_map(|scalar| (Just(scalar), vec(component(scalar, Claim::Rounds), 5))),
        chain in vec((select(&BOUNDED[..]), any::<[Index; 3]>()), 16),
    ) {
        let (module, mut constants, options) = (module_of_letters(), Constants::default(), without_rules());
        let mut build = Builder::new(&module, &mut constants, &options, Tables::default(), 64);
        let letters: Vec<Constant> = inputs.into_iter().map(Constant::from).collect();
        let mut values = leaves(&mut build, &letters).to_vec();
        for (op, picks) in chain {
            let operands: Vec<_> = picks[..op.arity()].iter().map(|pick| *pick.get(&values)).collect();
            let Some(value) = build.infer(op, &operands, scalar, Flags::empty()) else { continue };
            let mut is_undefined = false;
            let before = evaluate(&build, value, &letters, &mut is_undefined);
            if is_undefined || !before.component(0).float().is_finite() {
                continue;
            }
            if let Some(decided) = build.decide_by_range(op, &operands, before.ty, Flags::empty()) {
                let after = evaluate(&build, decided, &letters, &mut is_undefined);
                prop_assert!(before.component(0) == after.component(0), "{op:?}: {before:?} became {after:?}");
            }
            values.push(build.infer(Op::Convert, &[value], scalar, Flags::empty()).unwrap());
        }
    }
}
