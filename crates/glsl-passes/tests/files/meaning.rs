//! Interprets a module before and after the optimizer, on seeded inputs, and compares the outcomes.
//!
//! A module with an entry point is run from there. In one without, each function is run on its own. A run counts if the
//! original ends and depends on nothing undefined. A function with no such run needs a line that says why:
//! `; not compared: FUNCTION REASON`.

use file_tests::Case;
use glsl_ir::interpret::{Error, Inputs, Outcome, Value, Values, run};
use glsl_ir::{Component, ExprId, Flags, Function, FunctionId, Module, Span, StmtKind, Storage, Type, Variable};
use glsl_passes::Options;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

const SEEDS: u64 = 64;

/// Enough for any file's loops. Some seeds make a loop endless, and should not take long to do so.
const FUEL: u64 = 10_000;

/// Floats and integers of both signs, and at the edges where rules go wrong.
const AWKWARD: [(f64, i32); 8] =
    [(-2.5, i32::MIN), (-1.0, -1), (-0.0, -6), (0.0, 0), (0.5, 1), (1.0, 4), (3.25, 9), (14.0, i32::MAX)];

/// How far the inexact rules may move a float, relative to its size if that is above 1.
const TOLERANCE: f64 = 1e-5;

pub fn compare(case: &Case, before: &Module, after: &Module, options: &Options) -> Result<(), String> {
    let mut excused: Vec<_> = case.settings("not compared").filter_map(|line| line.split_once(' ')).collect();
    for (id, function) in before.functions.iter() {
        if before.entry.is_some_and(|entry| entry != id) {
            continue;
        }
        let name = &before[function.name];
        let runs = compare_function(name, before, after, options).map_err(|fault| format!("`{name}` {fault}"))?;
        if runs == 0 {
            let excuse = excused.iter().position(|&(function, _)| function == name);
            excused.remove(excuse.ok_or(format!("`{name}` has no defined run, and no `; not compared:` line"))?);
        }
    }
    match excused.first() {
        Some((name, _)) => Err(format!("`{name}` needs no `; not compared:` line")),
        None => Ok(()),
    }
}

/// How many runs were compared.
fn compare_function(name: &str, before: &Module, after: &Module, options: &Options) -> Result<usize, String> {
    let idle = with_driver(before, None);
    let before = with_driver(before, Some(function_named(before, name)?));
    let after = with_driver(after, Some(function_named(after, name)?));
    let mut runs = 0;
    for seed in 0..SEEDS {
        let mut inputs = inputs(&before, seed);
        let expected = match run(&before, &inputs) {
            Ok(outcome) if outcome.undefined.is_none() => outcome,
            Ok(_) | Err(Error::OutOfFuel) => continue,
            Err(error) => return Err(format!("cannot be run: {error}")),
        };
        // Optimized code may burn more fuel, as where `csel` evaluates both sides.
        inputs.fuel = 10 * FUEL;
        let found = run(&after, &inputs).map_err(|error| format!("fails with seed {seed}: {error}"))?;
        if !agrees(&expected, &found, &run(&idle, &inputs).unwrap(), options) {
            return Err(format!("gave with seed {seed}\n{expected}but now gives\n{found}"));
        }
        runs += 1;
    }
    Ok(runs)
}

/// A seed alone gives floats from 0 to 1 and integers from 0 to 3. Odd seeds take [`AWKWARD`] numbers in their place.
fn inputs(module: &Module, seed: u64) -> Inputs {
    let mut inputs = Inputs::default();
    (inputs.seed, inputs.fuel) = (Some(seed), FUEL);
    if seed.is_multiple_of(2) {
        return inputs;
    }
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed as u8; 32]);
    for Variable { name, ty, storage, .. } in module.globals.iter().map(|&id| &module[id]) {
        if matches!(storage, Storage::Input | Storage::Uniform) && ty.is_numeric() {
            let bits = (0..ty.components()).map(|_| {
                let (float, integer) = AWKWARD[random.next_u32() as usize % AWKWARD.len()];
                if ty.scalar().is_float() { Component::from_float(ty.scalar(), float).bits } else { integer as u64 }
            });
            inputs.values.insert(module[*name].to_owned(), bits.collect());
        }
    }
    inputs
}

fn function_named(module: &Module, name: &str) -> Result<FunctionId, String> {
    let named: Vec<_> = module.functions.iter().filter(|(_, function)| &module[function.name] == name).collect();
    match named[..] {
        [(id, _)] => Ok(id),
        _ => Err(format!("names {} functions", named.len())),
    }
}

fn add_global(module: &mut Module, name: &str, ty: Type, storage: Storage) -> ExprId {
    let variable = Variable::new(module.add_name(name), ty, storage);
    let id = module.add_global(variable);
    module.variable(id)
}

/// Adds an entry point that calls `callee`. It sets the arguments and the shared variables from uniforms, which a
/// seed fills, and afterwards copies them and the result to outputs.
fn with_driver(original: &Module, callee: Option<FunctionId>) -> Module {
    let mut module = original.clone();
    let driver = Function::new(module.add_name("driver"), Type::VOID);
    let driver = module.functions.add(driver);
    // The variables to set before the call and to show after it, each with a name that the optimizer cannot change.
    let (mut set, mut shown) = (Vec::new(), Vec::new());
    for &id in original.globals.iter().filter(|&&id| original[id].storage == Storage::Shared) {
        set.push((original[original[id].name].to_owned(), id));
    }
    shown.clone_from(&set);

    let call = callee.map(|function| {
        let mut arguments = Vec::new();
        for (index, &parameter) in original[function].parameters.iter().enumerate() {
            let (name, Variable { ty, storage, .. }) = (format!("argument {index}"), &original[parameter]);
            if *storage == Storage::InParameter {
                arguments.push(add_global(&mut module, &name, *ty, Storage::Uniform));
                continue;
            }
            let local = module.add_temporary(driver, *ty, Flags::empty());
            if *storage == Storage::InOutParameter {
                set.push((name.clone(), local));
            }
            shown.push((name, local));
            arguments.push(module.variable(local));
        }
        let ty = original[function].result;
        let result = (ty != Type::VOID).then(|| module.add_temporary(driver, ty, Flags::empty()));
        shown.extend(result.map(|result| ("result".to_owned(), result)));
        StmtKind::Call { function, arguments: module.add_list(&arguments), result }
    });

    let mut body = Vec::new();
    for (name, id) in set {
        let (ty, target) = (module[id].ty, module.variable(id));
        body.push(StmtKind::assign(target, add_global(&mut module, &format!("first {name}"), ty, Storage::Uniform)));
    }
    body.extend(call);
    for (name, id) in shown {
        let (ty, value) = (module[id].ty, module.variable(id));
        body.push(StmtKind::assign(add_global(&mut module, &format!("last {name}"), ty, Storage::Output), value));
    }
    module.functions[driver].body = body.into_iter().map(|kind| kind.at(Span::default())).collect();
    module.entry = Some(driver);
    module
}

/// `idle` is the outcome of doing nothing. It stands in for the variables that the optimizer dropped.
fn agrees(expected: &Outcome, found: &Outcome, idle: &Outcome, options: &Options) -> bool {
    let all_agree = |expected: &Values, found: &Values, idle: &Values| {
        expected.iter().all(|(name, expected)| {
            found.get(name).or(idle.get(name)).is_some_and(|found| value_agrees(expected, found, options))
        })
    };
    (expected.discarded, &expected.events, &expected.texels) == (found.discarded, &found.events, &found.texels)
        && found.undefined.is_none()
        && all_agree(&expected.outputs, &found.outputs, &idle.outputs)
        && all_agree(&expected.storage, &found.storage, &idle.storage)
}

fn value_agrees(expected: &Value, found: &Value, options: &Options) -> bool {
    let component_agrees = |(&expected, &found): (&Option<Component>, &Option<Component>)| match (expected, found) {
        // An output that was never written may hold anything.
        (None, _) => true,
        (Some(_), None) => false,
        (Some(expected), Some(found)) if expected.scalar.is_float() => {
            let (a, b) = (expected.float(), found.float());
            let is_near = a.is_finite() && (a - b).abs() <= TOLERANCE * a.abs().max(1.0);
            expected.bits == found.bits || (a.is_nan() && b.is_nan()) || (is_near && !options.strict_float)
        }
        (Some(expected), Some(found)) => expected.bits == found.bits,
    };
    expected.0.len() == found.0.len() && expected.0.iter().zip(&found.0).all(component_agrees)
}
