//! How a module reads and writes each of its variables.

use std::ops::Index;

use glsl_ir::edit::{self, Passing, arguments, visit_accesses};
use glsl_ir::{ExprId, ExprKind, Module, SideTable, StmtKind, VarId, WriteMask, visit_statements};

/// All four lanes, which also stands for the whole of what is no vector.
pub(super) const WHOLE: WriteMask = WriteMask(0xF);

/// The variable that `expr` is, or is an element of, if `expr` is a vector and the variable holds nothing else.
pub(super) fn vector_variable(module: &Module, expr: ExprId) -> Option<VarId> {
    let ty = module.ty(expr);
    module.root_variable(expr).filter(|&root| ty.is_vector() && module.types.without_arrays(module[root].ty) == ty)
}

/// What is done with one variable. The elements of an array count as one.
#[derive(Clone, Copy, Default)]
pub(super) struct Access {
    /// Bit `n` is set if some expression reads the lanes of mask `n` together.
    reads: u16,
    /// The statements that write it, saturating.
    pub writes: u8,
    /// Whether it is passed as a place, as an input is to `interpolateAt`, so that no copy can stand for it.
    pub is_read_in_place: bool,
}

impl Access {
    pub fn is_read(self) -> bool {
        self.reads != 0
    }

    /// Each set of lanes that is read together.
    pub fn reads(self) -> impl Iterator<Item = WriteMask> {
        (1..=WHOLE.0).filter(move |mask| self.reads >> mask & 1 != 0).map(WriteMask)
    }

    pub fn lanes_read(self) -> WriteMask {
        WriteMask(self.reads().fold(0, |all, mask| all | mask.0))
    }
}

pub(super) struct Accesses(SideTable<VarId, Access>);

impl Index<VarId> for Accesses {
    type Output = Access;

    fn index(&self, variable: VarId) -> &Access {
        &self.0[variable]
    }
}

impl Accesses {
    pub fn of(module: &Module) -> Self {
        let mut accesses = Self(module.variables.side_table(Access::default()));
        for (_, function) in module.functions.iter() {
            visit_statements(&function.body, &mut |statement| accesses.statement(module, &statement.kind));
        }
        accesses
    }

    fn statement(&mut self, module: &Module, statement: &StmtKind) {
        visit_accesses(module, statement, |access| match access {
            edit::Access::Read(root) => self.load(module, root),
            edit::Access::Write(write) => {
                if let Some(variable) = write.variable {
                    self.0[variable].writes = self.0[variable].writes.saturating_add(1);
                }
            }
        });
        for (argument, passing) in arguments(module, statement) {
            if passing == Passing::ReadPlace
                && let Some(variable) = module.root_variable(argument)
            {
                self.0[variable].is_read_in_place = true;
            }
        }
    }

    /// Records what is read to find `place`.
    fn load_indices(&mut self, module: &Module, place: ExprId) {
        match module[place].kind {
            ExprKind::Variable(_) => {}
            ExprKind::Member(base, _) => self.load_indices(module, base),
            ExprKind::Element(base, index) => {
                self.load_indices(module, base);
                self.load(module, index);
            }
            _ => self.load(module, place),
        }
    }

    fn load(&mut self, module: &Module, expr: ExprId) {
        match module[expr].kind {
            ExprKind::Variable(variable) => self.0[variable].reads |= 1 << WHOLE.0,
            ExprKind::Swizzle(base, lanes) if let Some(variable) = vector_variable(module, base) => {
                self.0[variable].reads |= 1 << lanes.iter().fold(0, |mask, lane| mask | 1 << lane);
                self.load_indices(module, base);
            }
            ref kind => module.visit_operands(kind, |operand| self.load(module, operand)),
        }
    }
}
