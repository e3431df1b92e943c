//! The generator covers the operation table, wastes few programs, and shrinks well.

use glsl_gen::{Baseline, Failure, Profile, Program, check_pass, shrink};
use glsl_ir::{ExprId, ExprKind, Module, Op, StmtKind, visit_statements};
use glsl_opt::{Lacks, ir};

/// The expressions in the functions that the entry point reaches.
pub fn expressions_in(module: &Module) -> Vec<ExprId> {
    let mut found = Vec::new();
    for function in module.callees_first() {
        visit_statements(&module[function].body, &mut |statement| {
            module.visit_roots(&statement.kind, |root| module.visit_tree(root, &mut |expr| found.push(expr)));
        });
    }
    found
}

pub fn operations_in(module: &Module) -> Vec<Op> {
    let operation = |expr: ExprId| if let ExprKind::Operation(op, _) = module[expr].kind { Some(op) } else { None };
    expressions_in(module).into_iter().filter_map(operation).collect()
}

#[test]
fn every_operation_is_generated() {
    let mut missing = Op::ALL.to_vec();
    for seed in 0..20_000 {
        let program = Program::from_seed(Profile::EDGE, seed);
        let shader = Baseline::new(&program).unwrap().shader().clone();
        let mut found = operations_in(&shader.ir().internal);
        // GLSL has no name for a few rows, which only passes make.
        if found.contains(&Op::BitfieldInsert) || missing.contains(&Op::VectorInsert) {
            let lowered = shader.lower(&Lacks::NOTHING.operations(&[ir::Op::BitfieldInsert])).unwrap();
            found.extend(operations_in(&lowered.ir().internal));
        }
        missing.retain(|op| !found.contains(op));
        if missing.is_empty() {
            return;
        }
    }
    panic!("never generated: {missing:?}");
}

/// Whether all that the optimizer left is stores of constants.
fn is_folded_to_nothing(module: &Module) -> bool {
    let body = &module[module.entry.unwrap()].body;
    body.iter().all(
        |statement| matches!(statement.kind, StmtKind::Assign { value, .. } if module.as_constant(value).is_some()),
    )
}

#[test]
fn few_programs_are_wasted() {
    let count = crate::setting("GLSL_GEN_CASES").unwrap_or(100);
    for profile in [Profile::EDGE, Profile::EXACT] {
        let (mut refused, mut undefined, mut folded) = (0, 0, 0);
        for seed in 0..count {
            match Baseline::new(&Program::from_seed(profile, seed.into())).map(|baseline| baseline.shader().clone()) {
                Ok(mut shader) => {
                    shader.optimize();
                    folded += u32::from(is_folded_to_nothing(&shader.ir().internal));
                }
                Err(Failure::Undefined(_)) => undefined += 1,
                Err(_) => refused += 1,
            }
        }
        println!(
            "{:?} floats, {count} programs: {refused} refused, {undefined} undefined, {folded} folded to nothing",
            profile.floats
        );
        assert!(5 * (refused + undefined + folded) < count);
    }
}

#[test]
fn a_faulty_pass_is_caught_and_its_program_shrunk() {
    let shift_the_other_way = |module: &mut ir::Module| {
        module.rewrite_expressions(|module, expr| match module.expression(expr) {
            ir::Expression::Operation(ir::Op::Shl, operands) => module.operation(ir::Op::Shr, &operands),
            _ => Ok(expr),
        })
    };
    let fails = |program: &Program| matches!(check_pass(program, shift_the_other_way), Err(Failure::Differs(_)));
    // A shift that needs one of these would keep their declarations in the program, however far it is shrunk.
    let mut profile = Profile::EXACT;
    (profile.sized_types, profile.references) = (false, false);
    let seed = (0..200).find(|&seed| fails(&Program::from_seed(profile, seed))).unwrap();
    let smallest = shrink(profile, seed, fails);
    assert!(fails(&smallest));
    assert!(smallest.source().lines().count() <= 12, "{smallest}");
}

#[test]
fn any_bytes_are_a_valid_program() {
    let noise: Vec<_> =
        (0..4096_u32).map(|index| (index.wrapping_mul(index).wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    let repeated = (0..=255).step_by(5).map(|byte| vec![byte; 4096]);
    for bytes in repeated.chain(noise.chunks(500).map(Vec::from)).chain([Vec::new()]) {
        let program = Program::from_bytes(Profile::EDGE, &bytes);
        assert_eq!(Baseline::new(&program).err(), None, "{program}");
    }
}

#[test]
fn a_printed_program_is_a_test() {
    for seed in 0..crate::setting("GLSL_GEN_CASES").unwrap_or(40) {
        let program = Program::from_seed(Profile::EXACT, seed.into());
        let text = format!("{program}{}", Baseline::new(&program).unwrap().outcome());
        crate::common::check_text(&format!("seed-{seed}.{}", program.file_ending()), &text);
    }
}
