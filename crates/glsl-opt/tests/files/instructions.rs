//! The instruction that each writer gives for each row of the operation, intrinsic and texture tables.
//!
//! A file is a [template](crate::templates) whose words are types, as in `// row: float int: r = a + b`. The type goes in
//! place of `$T`, and its vector's name without the size in place of `$V`. The file stores a line for each shader:
//! `type: SPIR-V | GLSL | TGSI`, with `-` where a writer refuses it.

use std::collections::{BTreeSet, HashMap};

use file_tests::{Case, Suite};
use glsl_ir::{ExprId, ExprKind, Intrinsic, Module, Op, Role, Scalar, StmtKind, TextureOp, Type};
use glsl_opt::Error;

use crate::templates::{self, Row, outputs, stored_line};

/// The scalars for which every row must have a line. TGSI has instructions of its own for doubles.
const KINDS: [Scalar; 5] = [Scalar::Bool, Scalar::I32, Scalar::U32, Scalar::F32, Scalar::F64];

/// A longer TGSI program is a formula, whose meaning the lowering's tests check. Only its opcodes are stored.
const MAX_SPELLED_OUT: usize = 4;

fn rows(case: &Case) -> impl Iterator<Item = Row<'_>> {
    templates::rows(case, |text, name| {
        let scalar = Scalar::ALL.iter().find(|&&scalar| Type::from(scalar).to_string() == name).expect("a type");
        let vector = Type::vector(*scalar, 2).to_string();
        text.replace("$T", name).replace("$V", &vector[..vector.len() - 1])
    })
}

/// SPIR-V assembly as nested calls, with a load written as the name of what it loads.
struct Assembly<'a> {
    /// The opcode and the operands of each id.
    definitions: HashMap<&'a str, Vec<&'a str>>,
    /// By the ids of a struct and of an index.
    members: HashMap<(&'a str, String), &'a str>,
}

impl<'a> Assembly<'a> {
    /// The instructions of `main` that have no result.
    fn effects(text: &'a str) -> String {
        let (mut assembly, mut effects) = (Self { definitions: HashMap::new(), members: HashMap::new() }, Vec::new());
        for line in text.lines() {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                [_, "=", "OpFunction", ..] => effects.clear(),
                [id, "=", ref words @ ..] => _ = assembly.definitions.insert(id, words.to_vec()),
                ["OpMemberName", ty, index, name] => {
                    assembly.members.insert((ty, format!("%int_{index}")), name.trim_matches('"'));
                }
                ["OpReturn" | "OpFunctionEnd"] => {}
                ref words => effects.push(words.to_vec()),
            }
        }
        effects.iter().map(|words| assembly.call(words[0], &words[1..])).collect::<Vec<_>>().join("; ")
    }

    fn call(&self, opcode: &str, operands: &[&str]) -> String {
        let operands: Vec<_> = operands.iter().map(|operand| self.operand(operand)).collect();
        format!("{}({})", opcode.trim_start_matches("Op"), operands.join(", "))
    }

    fn operand(&self, word: &str) -> String {
        match self.definitions.get(word).map(Vec::as_slice) {
            None | Some(["OpVariable" | "OpConstantTrue" | "OpConstantFalse", ..]) => {
                word.trim_start_matches('%').into()
            }
            Some(["OpConstant" | "OpString" | "OpExtInstImport", .., value]) => (*value).into(),
            Some(["OpLoad", _, place]) => self.operand(place),
            Some(["OpAccessChain", _, block, index]) if let Some(name) = self.member(block, index) => name.into(),
            Some(["OpExtInst", _, "%GLSL_std", name, operands @ ..]) => self.call(name, operands),
            Some(words) => self.call(words[0], &words[2..]),
        }
    }

    fn member(&self, block: &str, index: &str) -> Option<&'a str> {
        let pointer = self.definitions[block][1];
        self.members.get(&(self.definitions[pointer][2], index.into())).copied()
    }
}

fn glsl_statements(text: &str) -> String {
    let body = text.split_once("void main() {").expect("there is a `main`").1;
    body.trim_end().trim_end_matches('}').split_whitespace().collect::<Vec<_>>().join(" ")
}

fn tgsi_instructions(text: &str) -> String {
    let instructions = text.lines().filter_map(|line| Some(line.split_once(": ")?.1.trim()));
    let mut lines: Vec<_> = instructions.filter(|&line| line != "END").collect();
    if lines.len() > MAX_SPELLED_OUT {
        return lines.iter().filter_map(|line| line.split(' ').next()).collect::<Vec<_>>().join(" ");
    }
    lines.extend(text.lines().filter(|line| line.starts_with("IMM")));
    lines.join("; ").replace("CONST[1]", "C").replace("TEMP", "T").replace("BUFFER", "B").replace(", ", " ")
}

fn listing(case: &Case) -> Result<String, Error> {
    let mut text = String::new();
    for Row { code, shaders } in rows(case) {
        text += &format!("{code}\n");
        for (name, shader) in shaders {
            let [spirv, glsl, tgsi] = outputs(&shader)?;
            let columns = [
                spirv.as_deref().map(Assembly::effects),
                glsl.as_deref().map(glsl_statements),
                tgsi.as_deref().map(tgsi_instructions),
            ];
            text += &stored_line(name, columns);
        }
    }
    Ok(text)
}

fn key(table: &str, name: &str, scalar: Option<Scalar>) -> String {
    format!("the {table} `{name}`{}", scalar.map_or(String::new(), |scalar| format!(" on `{}`", Type::from(scalar))))
}

fn all_rows() -> BTreeSet<String> {
    let mut rows = BTreeSet::new();
    for &op in Op::ALL {
        let kinds = KINDS.into_iter().filter(|&scalar| op.row().signature.domain.contains(scalar));
        rows.extend(kinds.map(|scalar| key("operation", op.name(), Some(scalar))));
    }
    for &intrinsic in Intrinsic::ALL {
        let signatures = || intrinsic.spellings().iter().flat_map(|&(_, signatures)| signatures);
        let kinds = KINDS.into_iter().filter(|&scalar| signatures().any(|each| each.is_offered_for(scalar)));
        rows.extend(kinds.map(Some).chain([None]).map(|scalar| key("intrinsic", intrinsic.name(), scalar)));
    }
    rows.extend(TextureOp::ALL.iter().map(|op| key("texture operation", op.name(), None)));
    rows.extend(Role::ALL.iter().map(|role| key("texture operand", role.name(), None)));
    rows
}

fn rows_in(module: &Module) -> Vec<String> {
    let mut rows = Vec::new();
    let scalar_of = |expr| module.ty(expr).as_image().map_or(module.ty(expr).scalar(), |image| image.scalar);
    glsl_ir::visit_statements(&module[module.entry.expect("there is a `main`")].body, &mut |statement| {
        if let StmtKind::Intrinsic { intrinsic, arguments, .. } = statement.kind {
            let scalar = module[arguments].first().map(|&first| scalar_of(first));
            rows.extend([None, scalar].map(|scalar| key("intrinsic", intrinsic.name(), scalar)));
        }
        let mut visit = |expr: ExprId| match module[expr].kind {
            ExprKind::Operation(op, operands) => {
                let typical = operands[usize::from(op == Op::Csel)];
                rows.push(key("operation", op.name(), Some(scalar_of(typical))));
            }
            ExprKind::Texture(texture) => {
                rows.push(key("texture operation", texture.op.name(), None));
                rows.extend(texture.roles.iter().map(|role| key("texture operand", role.name(), None)));
            }
            _ => {}
        };
        module.visit_roots(&statement.kind, |root| module.visit_tree(root, &mut visit));
    });
    rows
}

fn every_row_is_listed(cases: &[Case]) {
    let mut missing = all_rows();
    for (_, shader) in cases.iter().flat_map(rows).flat_map(|row| row.shaders) {
        rows_in(&shader.ir().internal).iter().for_each(|row| _ = missing.remove(row));
    }
    let listing: String = missing.iter().map(|row| format!("\n  {row}")).collect();
    assert!(missing.is_empty(), "no file of tests/data/instructions has a row for{listing}");
}

pub fn register(suite: &mut Suite) {
    suite.outputs("instructions", listing);
    suite.test("every_row_has_its_instructions_stored", &["instructions"], every_row_is_listed);
}
