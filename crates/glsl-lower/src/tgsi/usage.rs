//! How the entry point uses each variable, which decides where the variable lives.

use glsl_ir::{ExprId, ExprKind, Module, SideTable, Stmt, StmtKind, VarId};

/// How often a variable is assigned.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Assigned {
    #[default]
    Never,
    /// Whole, in the scope of this number, and read only later in that scope.
    Once(u32),
    Otherwise,
}

/// What is done with one variable.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    assigned: Assigned,
    pub is_read: bool,
    /// Whether an array or matrix in it has an index that is no constant.
    pub is_indexed: bool,
    /// A bit for each member of its block, or else for each element, that is used. The last bit stands for all later.
    pub parts: u64,
}

impl Usage {
    /// Whether it is only a name for one value.
    pub fn is_single_value(self) -> bool {
        matches!(self.assigned, Assigned::Once(_)) && !self.is_indexed
    }

    pub fn uses_part(self, index: u32) -> bool {
        self.parts >> index.min(63) & 1 != 0
    }
}

pub(super) type Usages = SideTable<VarId, Usage>;

/// The usage of each variable in `body`, which has no `continue`.
pub(super) fn analyze(module: &Module, body: &[Stmt]) -> Usages {
    let usages = module.variables.side_table(Usage::default());
    let mut analysis = Analysis { module, usages, is_open: vec![true], scope: 0 };
    analysis.block(body);
    analysis.usages
}

struct Analysis<'m> {
    module: &'m Module,
    usages: Usages,
    /// For each scope so far, whether the walk is in it.
    is_open: Vec<bool>,
    scope: u32,
}

impl Analysis<'_> {
    fn scoped(&mut self, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.scope, self.is_open.len() as u32);
        self.is_open.push(true);
        walk(self);
        self.is_open[std::mem::replace(&mut self.scope, outer) as usize] = false;
    }

    fn block(&mut self, block: &[Stmt]) {
        let module = self.module;
        for statement in block {
            match &statement.kind {
                &StmtKind::Assign { target, mask, value } => {
                    self.read(value);
                    if let Some(variable) = self.path(target) {
                        self.assign(variable, mask.is_none() && module.path_root(target) == target);
                    }
                }
                StmtKind::Loop { body, continuing, break_if, .. } => self.scoped(|this| {
                    this.block(body);
                    this.block(continuing);
                    break_if.iter().for_each(|&condition| this.read(condition));
                }),
                other => {
                    module.visit_roots(other, |root| self.read(root));
                    other.blocks().for_each(|inner| self.scoped(|this| this.block(inner)));
                    if let &StmtKind::Intrinsic { result: Some(result), .. } = other {
                        self.assign(result, true);
                    }
                }
            }
        }
    }

    fn assign(&mut self, variable: VarId, is_whole: bool) {
        let assigned = &mut self.usages[variable].assigned;
        let is_first = is_whole && *assigned == Assigned::Never && self.module[variable].initializer.is_none();
        *assigned = if is_first { Assigned::Once(self.scope) } else { Assigned::Otherwise };
    }

    fn read(&mut self, expr: ExprId) {
        let Some(variable) = self.path(expr) else { return };
        let usage = &mut self.usages[variable];
        usage.is_read = true;
        if !matches!(usage.assigned, Assigned::Once(scope) if self.is_open[scope as usize]) {
            usage.assigned = Assigned::Otherwise;
        }
    }

    /// Reads all that `expr` is made of, but for the variable that it is a part of.
    fn path(&mut self, mut expr: ExprId) -> Option<VarId> {
        let module = self.module;
        let (mut is_indexed, mut member, mut element) = (false, None, None);
        loop {
            expr = match module[expr].kind {
                ExprKind::Member(base, index) => {
                    member = Some(index);
                    base
                }
                ExprKind::Element(base, index) => {
                    element = module.as_constant(index).and_then(|index| index.as_index());
                    is_indexed |= module.as_constant(index).is_none() && !module.ty(base).is_vector();
                    self.read(index);
                    base
                }
                ExprKind::Variable(variable) => {
                    let part = if module.types.block(module.ty(expr)).is_some() { member } else { element };
                    self.usages[variable].parts |= part.map_or(u64::MAX, |part| 1 << part.min(63));
                    self.usages[variable].is_indexed |= is_indexed;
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
