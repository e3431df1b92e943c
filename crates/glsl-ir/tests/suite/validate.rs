//! A test for each rule of the validator: in `tests/data/validate`, or here if text cannot break the rule.

use glsl_ir::text::parse;
use glsl_ir::validate::validate;
use glsl_ir::*;

use crate::on_small_stack;

const SOUND: &str = "
    (struct S (int a)) (private S s) (output int o)
    (function main () (local int x) (assign o (neg x)))
    (function other () (local int y))";

fn id<I: Id>(index: usize) -> I {
    I::from_index(index)
}

fn main_of(module: &mut Module) -> &mut Function {
    &mut module.functions[id(0)]
}

/// Makes `main` assign what `build` makes of the expression `x`.
fn assign(module: &mut Module, build: impl FnOnce(&mut Module, ExprId) -> ExprId) {
    let value = build(module, id(1));
    main_of(module).body[0].kind = StmtKind::assign(id(0), value);
}

fn node(module: &mut Module, kind: ExprKind) {
    assign(module, |module, _| module.exprs.add(Expr { kind, ty: Type::INT, flags: Flags::empty(), depth: 9 }));
}

fn constant(module: &mut Module, bits: &[u64]) {
    assign(module, |module, _| module.constant(Constant { ty: Type::INT, bits: bits.into() }));
}

fn statement(module: &mut Module, kind: StmtKind) {
    main_of(module).body[0].kind = kind;
}

/// A module with more of everything, whose ids mean nothing in a small one.
fn foreign() -> Module {
    parse(include_str!("../data/text/version-1.ir")).unwrap()
}

#[test]
fn modules_built_by_hand_are_refused_without_a_panic() {
    type Damage = fn(&mut Module);
    let cases: &[(&str, Damage)] = &[
        ("a global belongs to another module", |m| m.globals.push(id(99))),
        ("a local belongs to another module", |m| main_of(m).locals.push(id(99))),
        ("the entry point belongs to another module", |m| m.entry = Some(id(99))),
        ("a name belongs to another module", |m| main_of(m).name = foreign().add_name("far")),
        ("a type belongs to another module", |m| m.variables[id(0)].ty = Type::structure(id(99))),
        ("an expression belongs to another module", |m| assign(m, |_, _| id(99))),
        ("a constant belongs to another module", |m| node(m, ExprKind::Constant(id(99)))),
        ("a list belongs to another module", |m| node(m, ExprKind::Construct(foreign().add_list(&[id(0)])))),
        ("a function belongs to another module", |m| {
            statement(m, StmtKind::Call { function: id(99), arguments: ExprList::default(), result: None })
        }),
        ("a variable is declared twice", |m| main_of(m).locals.push(id(3))),
        ("a parameter cannot have the storage `output`", |m| m.functions[id(1)].parameters.push(id(1))),
        ("a variable is neither a global nor declared by this function", |m| assign(m, |m, _| m.variable(id(3)))),
        ("a variable is neither a global nor declared by this function", |m| node(m, ExprKind::Variable(id(99)))),
        ("no type has 1 columns of 5 `int`s", |m| m.variables[id(0)].ty = Type::vector(Scalar::I32, 5)),
        ("types nest deeper than 128, or a struct holds itself", |m| {
            let mut definition = m.types[id::<StructId>(0)].clone();
            definition.members[0].ty = Type::structure(id(0));
            m.types.redefine_struct(id(0), definition);
        }),
        ("a struct has changed its size since another type was made of it", |m| {
            m.variables[id(0)].ty = m.types.array_of(Type::structure(id(0)), Length::Fixed(2));
            m.types.redefine_struct(id(0), Struct::default());
        }),
        ("an operand does not come before its user", |m| m.exprs[id(2)].kind = ExprKind::Deref(id(2))),
        ("an operand does not come before its user", |m| node(m, ExprKind::Deref(id(99)))),
        ("an expression records too small a depth", |m| m.exprs[id(2)].depth = 1),
        ("an expression of type `int` claims to be `float`", |m| m.exprs[id(2)].ty = Type::FLOAT),
        ("`int` does not have these lanes", |m| node(m, ExprKind::Swizzle(id(1), Swizzle::new([])))),
        ("a constant has bits beyond its width", |m| constant(m, &[1 << 32])),
        ("a constant of type `int` has 2 components", |m| constant(m, &[1, 2])),
        ("an expression is deeper than 160", |m| {
            assign(m, |m, x| (0..100_000).fold(x, |x, _| m.operation(Op::Neg, &[x])))
        }),
        ("expressions are shared so often that their trees are too large", |m| {
            assign(m, |m, x| (0..100).fold(x, |x, _| m.operation(Op::Add, &[x, x])))
        }),
        ("a label has bits beyond the width of `int`", |m| {
            let cases = vec![Case { labels: [u64::MAX][..].into(), ..Case::default() }];
            statement(m, StmtKind::Switch { selector: id(1), cases, hint: None })
        }),
        ("blocks nest deeper than 384", |m| {
            let condition = m.constant(true);
            let wrap = |block, _| vec![StmtKind::branch(condition, block, Vec::new()).at(Span::default())];
            main_of(m).body = (0..=MAX_NESTING).fold(Vec::new(), wrap);
        }),
    ];
    on_small_stack(move || {
        assert_eq!(validate(&parse(SOUND).unwrap()), Ok(()));
        for (message, damage) in cases {
            let mut module = parse(SOUND).unwrap();
            damage(&mut module);
            assert_eq!(validate(&module).expect_err(message)[0].message, *message);
        }
    });
}

#[test]
fn a_specialization_constant_sees_only_earlier_ones() {
    let mut module = parse("(spec_constant int a (init 1)) (spec_constant int b (init a))").unwrap();
    module.globals.reverse();
    assert!(validate(&module).unwrap_err()[0].message.ends_with("earlier specialization constants"));
}
