//! Every row of every table is compiled at least once, by a file of `tables` or `spirv-extensions`.
//!
//! A file of `tables` goes through each writer, with and without the optimizer, and may have these lines:
//!
//! - `// target:`, as in the SPIR-V writer's files.
//! - `// refused by: SPIR-V TGSI`, for the writers that must say that they cannot express it.
//! - `// runs: no`, if the interpreter cannot run it.
//! - `// adds nothing: EXTENSION REASON`, for an extension that it compiles without. It must need each other one.

use std::collections::BTreeSet;

use file_tests::{Case, Suite};
use glsl_dialect::ExtensionSet;
use glsl_opt::ir::{BuiltIn, Expression, Inputs, Intrinsic, Op, StatementKind, Storage, TextureOp};
use glsl_opt::{Backend, Compiler, Error, ErrorKind, Optimization, Options, Shader, Source, Stage};

use crate::spirv::target;

const LEVELS: [Optimization; 2] = [Optimization::None, Optimization::Speed];

fn compiler(case: &Case, backend: Backend, optimization: Optimization) -> Compiler {
    let mut options = Options::default();
    (options.target, options.backend, options.optimization) = (target(case), backend, optimization);
    // So that every route must give the same bits in the same places.
    (options.strict_float, options.preserve_bindings) = (true, true);
    Compiler::new(options)
}

fn compile(case: &Case, backend: Backend, optimization: Optimization) -> Result<Shader, Error> {
    let (compiler, source) = (compiler(case, backend, optimization), crate::source(case));
    if case.is_ir() { compiler.parse_ir(&source) } else { compiler.compile(&source) }
}

fn unoptimized(case: &Case) -> Shader {
    compile(case, Backend::Spirv, Optimization::None).unwrap_or_else(|error| panic!("{error}"))
}

/// What the interpreter makes of a shader. Of one that it cannot run, the intrinsics that it calls.
fn outcome(case: &Case, shader: &Shader) -> String {
    let outcome = shader.run(Inputs::default().set_seed(1));
    if case.setting("runs") != Some("no") {
        return outcome.unwrap().to_string();
    }
    assert!(outcome.is_err(), "the interpreter runs it after all");
    let rows = rows_in_ir(shader.clone()).unwrap().into_iter();
    format!("{:?}", rows.filter(|&(table, _)| table == "intrinsic").collect::<BTreeSet<_>>())
}

/// The GLSL writer's output compiles again, and has the outcome of the file.
pub fn check_glsl_round_trip(case: &Case) {
    let original = unoptimized(case);
    let expected = outcome(case, &original);
    for level in LEVELS {
        let written = compile(case, Backend::Glsl, level).and_then(|shader| shader.to_glsl());
        let written = written.unwrap_or_else(|error| panic!("{error}"));
        let source = Source::new("written", &written).with_stage(original.stage());
        let again = compiler(case, Backend::Glsl, Optimization::None).compile(&source);
        let again = again.unwrap_or_else(|error| panic!("the GLSL does not compile: {error}\n{written}"));
        assert_eq!(outcome(case, &again), expected, "at {level:?}, this means something else:\n{written}");
    }
}

/// The extensions that a file enables, each with whether the file compiles cleanly without that line.
fn enabled_extensions(case: &Case) -> Vec<(&str, bool)> {
    let mut extensions = Vec::new();
    for line in case.text.lines() {
        let Some((name, _)) = line.strip_prefix("#extension ").and_then(|rest| rest.split_once(' ')) else { continue };
        let without = case.text.replace(line, "");
        let shader = compiler(case, Backend::Spirv, Optimization::None).compile(&Source::new(&case.name, &without));
        extensions.push((name, shader.is_ok_and(|shader| shader.warnings().is_empty())));
    }
    extensions
}

fn is_said_to_add_nothing(case: &Case, extension: &str) -> bool {
    case.settings("adds nothing").any(|line| line.split_once(' ').is_some_and(|(name, _)| name == extension))
}

fn check_file(case: &Case) {
    assert_eq!(unoptimized(case).warnings(), []);
    for (name, is_needless) in enabled_extensions(case) {
        assert_eq!(is_needless, is_said_to_add_nothing(case, name), "whether the file compiles without {name}");
    }
    let refusers: Vec<_> = case.settings("refused by").flat_map(str::split_whitespace).collect();
    for level in LEVELS {
        let spirv = compile(case, Backend::Spirv, level).and_then(|shader| shader.to_spirv()).map(drop);
        let tgsi = compile(case, Backend::Tgsi, level).and_then(|shader| shader.to_tgsi()).map(drop);
        for (writer, result) in [("SPIR-V", spirv), ("TGSI", tgsi)] {
            match result {
                Ok(()) => assert!(!refusers.contains(&writer), "{writer} does not refuse it at {level:?}"),
                Err(error) if error.kind() == ErrorKind::Unsupported && refusers.contains(&writer) => {}
                Err(error) => panic!("{writer} refuses it at {level:?}: {error}"),
            }
        }
    }
    check_glsl_round_trip(case);
}

/// A table's name, and a row's.
type Row = (&'static str, String);

fn all_rows() -> BTreeSet<Row> {
    let mut rows = BTreeSet::new();
    rows.extend(ExtensionSet::ALL.iter().map(|row| ("extension", row.name().into())));
    rows.extend(glsl_ir::library::all_function_names().into_iter().map(|name| ("GLSL name", name)));
    rows.extend(glsl_ir::built_in::Spelling::all().map(|row| ("GLSL name", row.name.into())));
    rows.extend(BuiltIn::ALL.iter().map(|row| ("built-in", row.name().into())));
    rows.extend(Intrinsic::ALL.iter().map(|row| ("intrinsic", row.name().into())));
    rows.extend(Op::ALL.iter().map(|row| ("operation", row.name().into())));
    rows.extend(TextureOp::ALL.iter().map(|row| ("texture operation", row.name().into())));
    rows.extend(Stage::ALL.iter().map(|row| ("stage", row.name().into())));
    rows.extend(Storage::ALL.iter().map(|row| ("storage class", row.name().into())));
    rows
}

/// The extensions that a file needs, and the words of its code once it is preprocessed.
fn rows_in_source(case: &Case) -> Vec<Row> {
    let mut rows = Vec::new();
    for (name, is_needless) in enabled_extensions(case) {
        if !is_needless || is_said_to_add_nothing(case, name) {
            rows.push(("extension", name.into()));
        }
    }
    let code = compiler(case, Backend::Spirv, Optimization::None).preprocess(&crate::source(case)).unwrap().text;
    rows.extend(code.split(|c: char| !c.is_alphanumeric() && c != '_').map(|word| ("GLSL name", word.into())));
    rows
}

fn rows_in_ir(shader: Shader) -> Result<Vec<Row>, Error> {
    let mut module = shader.into_ir();
    let mut rows = vec![("stage", module.stage().name().into())];
    let mut variables = module.globals().to_vec();
    for function in module.functions().into_iter().map(|id| module.function(id)) {
        variables.extend(function.parameters.into_iter().chain(function.locals));
    }
    let types = &module.internal.types;
    let members = types.struct_ids().flat_map(|id| &types[id].members);
    rows.extend(members.filter_map(|member| Some(("built-in", member.decorations.built_in?.name().into()))));
    for variable in variables.into_iter().map(|id| module.variable(id)) {
        rows.push(("storage class", variable.storage.name().into()));
        rows.extend(variable.decorations.built_in().map(|built_in| ("built-in", built_in.name().into())));
    }
    module.rewrite_expressions(|module, expr| {
        match module.expression(expr) {
            Expression::Operation(op, _) => rows.push(("operation", op.name().into())),
            Expression::Texture(op, _) => rows.push(("texture operation", op.name().into())),
            _ => {}
        }
        Ok(expr)
    })?;
    module.rewrite_statements(|_, _, statement| {
        match statement.kind {
            StatementKind::Intrinsic { intrinsic, .. } => rows.push(("intrinsic", intrinsic.name().into())),
            StatementKind::Terminate => rows.push(("intrinsic", Intrinsic::Terminate.name().into())),
            _ => {}
        }
        Ok(vec![statement])
    })?;
    Ok(rows)
}

fn every_row_is_compiled(cases: &[Case]) {
    let mut missing = all_rows();
    for case in cases {
        let in_source = if case.is_ir() { Vec::new() } else { rows_in_source(case) };
        for row in in_source.into_iter().chain(rows_in_ir(unoptimized(case)).unwrap()) {
            missing.remove(&row);
        }
    }
    let listing: String = missing.iter().map(|(table, row)| format!("\n  the {table} `{row}`")).collect();
    assert!(missing.is_empty(), "no file of tests/data/tables or tests/data/spirv-extensions uses{listing}");
}

pub fn register(suite: &mut Suite) {
    suite.each("tables", check_file);
    suite.test("every_row_of_every_table_is_compiled", &["tables", "spirv-extensions"], every_row_is_compiled);
}
