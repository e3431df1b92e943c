//! How the entry point uses each variable, which decides where the variable lives.

use glsl_ir::edit::{self, Access, Extent, Write, survey, visit_accesses};
use glsl_ir::{ExprId, ExprKind, Module, SideTable, Stmt, VarId, visit_statements};

/// [`Usage::parts`] of a variable that is used whole, or at an index that is no constant.
const ALL_PARTS: u64 = u64::MAX;

/// What is done with one variable.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Whether it is a local that only names one value, and so needs no register of its own.
    pub is_single_value: bool,
    pub is_read: bool,
    /// Whether an array or matrix in it has an index that is no constant.
    pub is_indexed: bool,
    /// A bit for each member of its block, or else for each element, that is used. The last bit stands for all later.
    pub parts: u64,
}

impl Usage {
    pub fn uses_part(self, index: u32) -> bool {
        self.parts & part_bit(index) != 0
    }
}

fn part_bit(index: u32) -> u64 {
    1 << index.min(u64::BITS - 1)
}

pub(super) type Usages = SideTable<VarId, Usage>;

/// The usage of each variable in `body`.
pub(super) fn analyze(module: &Module, body: &[Stmt]) -> Usages {
    let mut general = module.variables.side_table(edit::Usage::default());
    survey(module, body, &mut general, &mut ());
    let usages = general.iter().map(|(_, usage)| Usage {
        is_single_value: usage.is_single_value(),
        is_indexed: usage.is_indexed,
        ..Usage::default()
    });
    let mut analysis = Analysis { module, usages: usages.collect() };
    visit_statements(body, &mut |statement| visit_accesses(module, &statement.kind, |access| analysis.access(access)));
    analysis.usages
}

/// Finds which variables are read, and which of their parts are used.
struct Analysis<'m> {
    module: &'m Module,
    usages: Usages,
}

impl Analysis<'_> {
    fn access(&mut self, access: Access) {
        match access {
            Access::Read(root) => self.read(root),
            Access::Write(Write { extent: Extent::Part(place), .. }) => _ = self.path(place),
            Access::Write(Write { variable: Some(variable), .. }) => self.usages[variable].parts = ALL_PARTS,
            Access::Write(Write { variable: None, .. }) => {}
        }
    }

    fn read(&mut self, expr: ExprId) {
        if let Some(variable) = self.path(expr) {
            self.usages[variable].is_read = true;
        }
    }

    /// Reads all that `expr` is made of, but for the variable that it is a part of.
    fn path(&mut self, mut expr: ExprId) -> Option<VarId> {
        let module = self.module;
        let (mut member, mut element) = (None, None);
        loop {
            expr = match module[expr].kind {
                ExprKind::Member(base, index) => {
                    member = Some(index);
                    base
                }
                ExprKind::Element(base, index) => {
                    element = module.as_constant(index).and_then(|index| index.as_index());
                    self.read(index);
                    base
                }
                ExprKind::Variable(variable) => {
                    let part = if module.types.block(module.ty(expr)).is_some() { member } else { element };
                    self.usages[variable].parts |= part.map_or(ALL_PARTS, part_bit);
                    return Some(variable);
                }
                ref other => {
                    module.visit_operands(other, |operand| self.read(operand));
                    return None;
                }
            };
        }
    }
}
