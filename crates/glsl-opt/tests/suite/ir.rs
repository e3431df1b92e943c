//! The IR as users see it: the walk, the builder, passes and addresses.

use glsl_opt::ir::{
    Constant, ExprId, Expression, Inputs, Layout, Length, Module, Op, Role, Scalar, StatementKind, Storage, TextureOp,
    Type, TypeKind, Variable,
};
use glsl_opt::{Compiler, Error, FileIncluder, Lacks, Options, Shader, Source, Stage, Target};

fn compile(name: &str, text: &str) -> Shader {
    let mut options = Options::default();
    options.target = Target::Detect;
    let compiler = Compiler::new(options).with_includer(FileIncluder::default());
    compiler.compile(&Source::new(name, text)).unwrap_or_else(|error| panic!("{error}"))
}

fn message(error: Error) -> String {
    error.diagnostics()[0].message.clone()
}

fn rebuild(module: &mut Module, expr: ExprId) -> Result<ExprId, Error> {
    let ty = module.type_of(expr);
    let new = match module.expression(expr) {
        Expression::Constant(value) => module.constant(Constant::from_bits(ty, value.bits())),
        Expression::Variable(variable) => Ok(module.read(variable)),
        Expression::Element(base, index) => module.element(base, index),
        Expression::Member(base, index) => module.member(base, index),
        Expression::Swizzle(base, lanes) => module.swizzle(base, &lanes),
        Expression::Deref(reference) => module.dereference(reference),
        Expression::Construct(parts) => module.construct(ty, &parts),
        Expression::Operation(Op::Convert, operands) => module.convert(operands[0], ty.scalar().unwrap()),
        Expression::Operation(Op::Bitcast, operands) => module.bitcast(operands[0], ty),
        Expression::Operation(op, operands) => module.operation(op, &operands),
        Expression::Texture(op, operands) => module.texture(op, operands[0].1, &operands[1..]),
        other => panic!("{other:?}"),
    }?;
    Ok(module.with_flags(new, module.flags(expr)))
}

/// Describes every part, and puts back what the builder makes of the description.
fn rebuild_all(module: &mut Module) -> Result<(), Error> {
    module.set_modes(module.modes());
    for id in module.globals().to_vec() {
        let variable = module.variable(id);
        let kind = module.type_kind(variable.ty);
        let ty = module.add_type(kind.clone())?;
        assert_eq!(module.type_kind(ty), kind);
        module.set_variable(id, variable);
    }
    module.rewrite_expressions(rebuild)
}

#[test]
fn what_is_described_can_be_built_again() {
    for name in ["mesh.vert", "mesh.frag", "particles.comp", "water.vert", "water.frag"] {
        let path = format!("../../examples/shaders/{name}");
        let shader = compile(&path, &std::fs::read_to_string(&path).unwrap());
        assert_eq!(shader.clone().transform(rebuild_all).unwrap().to_ir_text(), shader.to_ir_text());
    }
}

#[test]
fn stored_text_of_every_form_passes_through_a_pass() {
    let text = std::fs::read("../glsl-ir/tests/data/text/version-1.ir").unwrap();
    let shader = Compiler::default().parse_ir(&Source::new("version-1.ir", &text)).unwrap();
    let copied = shader.clone().transform(|module| {
        module.set_modes(module.modes());
        module.rewrite_expressions(|module, expr| Ok(module.with_flags(expr, module.flags(expr))))
    });
    assert_eq!(copied.unwrap().to_ir_text(), shader.to_ir_text());
}

#[test]
fn the_builder_refuses_what_does_not_fit() {
    let module = &mut Module::new(Stage::Fragment);
    let (int, pair) = (module.constant(1).unwrap(), module.constant([1.0, 2.0]).unwrap());
    let bools = module.add_type(TypeKind::Array(Type::BOOL, Length::Fixed(2))).unwrap();
    assert!(module.constant(Constant::from_bits(bools, &[0, 1])).is_ok());
    let refusals = [
        (module.constant(Constant::from_bits(bools, &[0, 2])), "these bits do not make `bool[2]`"),
        (module.constant(Constant::from_bits(Type::VEC3, &[0])), "these bits do not make `vec3`"),
        (module.constant(Constant::from_bits(Type::BOOL, &[2])), "these bits do not make `bool`"),
        (module.element(int, int), "`int` has no elements"),
        (module.element(pair, pair), "`vec2` is no index"),
        (module.member(pair, 0), "`vec2` has no such member"),
        (module.swizzle(pair, &[2]), "`vec2` does not have these lanes"),
        (module.swizzle(pair, &[0; 5]), "`vec2` does not have these lanes"),
        (module.dereference(int), "`int` is not a reference"),
        (module.construct(Type::VEC3, &[pair, int]), "these parts do not make `vec3`"),
        (module.construct(Type::VOID, &[]), "these parts do not make `void`"),
        (module.operation(Op::Fma, &[pair]), "`fma` takes 3 operands, not 1"),
        (module.operation(Op::Convert, &[int]), "`convert` cannot make `void` from `int`"),
        (module.bitcast(pair, Type::INT), "`bitcast` cannot make `int` from `vec2`"),
        (module.texture(TextureOp::Sample, int, &[(Role::Coordinate, pair)]), "`int` is no image"),
    ];
    for (result, expected) in refusals {
        assert_eq!(result.map_err(message), Err(expected.into()));
    }
    let no_types = [
        TypeKind::Vector(Scalar::F32, 5),
        TypeKind::Matrix(Scalar::I32, 2, 2),
        TypeKind::Array(Type::INT, Length::Fixed(0)),
    ];
    assert!(no_types.into_iter().all(|kind| module.add_type(kind).is_err()));

    let input = module.add_global(Variable::new("a", Type::FLOAT, Storage::Input));
    let leaf = module.read(input);
    let deep = (0..1000).try_fold(leaf, |tree, _| module.operation(Op::Sin, &[tree]));
    assert_eq!(deep.map_err(message), Err("an expression is deeper than 160".into()));

    let main = module.add_function("main", Type::VOID);
    module.set_body(main, vec![StatementKind::Assign { target: leaf, mask: None, value: leaf }.into()]);
    assert_eq!(module.validate().map_err(message), Err("`input` variables cannot be written".into()));
}

#[test]
fn a_pass_sees_values_and_not_the_places_that_are_written() {
    let text = "#version 450\nlayout(local_size_x = 1) in; layout(binding = 0) buffer B { int at; int all[4]; };
        void main() { all[at] = 7; atomicAdd(at, 1); }";
    let read_two = |module: &mut Module| {
        module.rewrite_expressions(|module, expr| match module.expression(expr) {
            Expression::Member(..) => module.constant(2),
            _ => Ok(expr),
        })
    };
    let outcome = compile("a.comp", text).transform(read_two).unwrap().run(&Inputs::default()).unwrap();
    assert_eq!(outcome.to_string(), "all = 0, 0, 7, 0\nat = 1\n");

    let retype = |module: &mut Module| module.rewrite_expressions(|module, _| module.constant(true));
    let error = compile("a.comp", text).transform(retype).unwrap_err();
    assert_eq!(message(error), "a rewrite puts `bool` in the place of `int`");
}

#[test]
fn a_pass_can_replace_statements_and_move_a_resource() {
    let text = "#version 330\nuniform B { float cut; }; out float x; void main() { x = 1.0; if (cut < 0.5) discard; }";
    let shader = compile("a.frag", text);
    assert!(shader.run(&Inputs::default()).unwrap().is_discarded());
    let changed = shader.transform(|module| {
        let block = *module.globals().iter().find(|&&id| module.variable(id).storage == Storage::Uniform).unwrap();
        let mut variable = module.variable(block);
        variable.decorations.set_layout(Layout::Binding, Some(5));
        module.set_variable(block, variable);
        module.rewrite_statements(|_, _, it| Ok(if it.kind == StatementKind::Discard { vec![] } else { vec![it] }))
    });
    let changed = changed.unwrap();
    assert!(!changed.run(&Inputs::default()).unwrap().is_discarded());
    assert_eq!(changed.reflect().unwrap().stages["frag"].blocks[0].binding, Some(5));
}

/// A `vec2` in a block, and its offset, the strides of its indices, and its row stride.
const ADDRESSES: [(&str, u32, &[u32], u32); 5] = [
    ("pair", 8, &[], 4),
    ("columns[1]", 32, &[], 4),
    ("rows[1]", 52, &[], 16),
    ("rows[n]", 48, &[4], 16),
    ("all[n].pairs[2]", 128, &[64], 4),
];

#[test]
fn addresses_follow_the_layout() {
    for (place, offset, strides, row_stride) in ADDRESSES {
        let text = format!(
            "#version 450\nstruct S {{ float a; vec2 pairs[3]; }}; out vec2 x;
            layout(std140) uniform B {{ int n; vec2 pair; mat2 columns; layout(row_major) mat2 rows; S all[2]; }};
            void main() {{ x = {place}; }}"
        );
        let module = compile("a.frag", &text).into_ir();
        let StatementKind::Assign { target, value, .. } = module.body(module.entry().unwrap())[0].kind else {
            panic!()
        };
        let address = module.address(value).unwrap();
        let found: Vec<_> = address.indices.iter().map(|index| index.1).collect();
        assert_eq!((address.offset, &found[..], address.row_stride), (offset, strides, row_stride), "{place}");
        assert_eq!(module.address(target), None);
    }
}

#[test]
fn a_writer_does_not_bring_back_what_a_driver_lacks() {
    let shader = compile("a.frag", "varying vec4 v; void main() { gl_FragColor = mod(v, v.wzyx); }");
    assert!(shader.to_tgsi().unwrap().contains("FLR"));
    let tgsi = shader.lower(&Lacks::NOTHING.operations(&[Op::Floor])).unwrap().to_tgsi().unwrap();
    assert!(!tgsi.contains("FLR"), "{tgsi}");
}
