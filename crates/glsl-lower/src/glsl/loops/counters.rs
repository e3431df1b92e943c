//! Forward substitution: puts formulas of loop counters back where the optimizer has left a temporary for them.
//!
//! `t = i + 1; a[t] = 0.0; i = t;` hides the step of a `for`, and in ES 1.00, whose Appendix A wants an index made of
//! constants and counters, it may not even compile.

use glsl_ir::edit::{operands, visit_written_variables, with_operands};
use glsl_ir::{
    Block, ExprId, ExprKind, FunctionId, Module, SideTable, Stmt, StmtKind, Storage, VarId, visit_statements,
};

use super::order::straighten;
use super::{has_continue, obeys_appendix_a, tested_locals};
use crate::glsl::trees::{Mentions, as_variable, whole_assignment};

/// The most nodes in a formula that is written more than once. A clamped index holds four copies of the source's.
const MAX_FORMULA_SIZE: usize = 256;

#[derive(Clone, Copy, Default)]
struct Facts {
    writes: u32,
    /// Whether a loop's test names it.
    is_tested: bool,
    /// When it was last written, in statements since the start.
    written_at: u32,
    /// What it holds, in terms of the counters as they were then.
    formula: Option<ExprId>,
    was_replaced: bool,
}

impl Facts {
    fn is_counter(&self) -> bool {
        self.is_tested && self.writes > 1
    }
}

/// Where in a tree temporaries are replaced by their formulas.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Everywhere,
    Indices,
}

/// Rewrites the functions of one module, one after the other.
pub(in crate::glsl) struct Counters {
    facts: SideTable<VarId, Facts>,
    /// The temporaries that have a formula, in the order of their assignments.
    known: Vec<VarId>,
    clock: u32,
}

impl Counters {
    pub fn new(module: &Module) -> Self {
        Self { facts: module.variables.side_table(Facts::default()), known: Vec::new(), clock: 0 }
    }

    pub fn restore(&mut self, module: &mut Module, function: FunctionId, body: &mut Block) {
        let mut mentions = Mentions::of(module, &[body]);
        straighten(module, function, body, &mut mentions);
        self.facts.grow_like(&module.variables, Facts::default());
        visit_statements(body, &mut |statement| {
            visit_written_variables(module, &statement.kind, |variable| self.facts[variable].writes += 1);
            tested_locals(module, statement).into_iter().for_each(|local| self.facts[local].is_tested = true);
        });
        self.block(module, body);
        let mut mentions = Mentions::of(module, &[body]);
        self.sweep(module, body, &mut mentions);
    }

    fn block(&mut self, module: &mut Module, block: &mut Block) {
        let mark = self.known.len();
        block.iter_mut().for_each(|statement| self.statement(module, statement));
        self.forget_since(mark);
    }

    fn forget_since(&mut self, mark: usize) {
        self.known.drain(mark..).for_each(|temporary| self.facts[temporary].formula = None);
    }

    fn statement(&mut self, module: &mut Module, statement: &mut Stmt) {
        self.clock += 1;
        if matches!(statement.kind, StmtKind::Loop { .. }) {
            // A later round sees the writes of this one.
            visit_statements(std::slice::from_ref(statement), &mut |inner| self.note_writes(module, inner));
        } else {
            self.own_operands(module, statement);
        }
        match &mut statement.kind {
            StmtKind::Loop { body, continuing, .. } => {
                let mark = self.known.len();
                // The continuing block can rely only on what comes before the first `continue`.
                let mut first_skippable = None;
                for inner in body {
                    if first_skippable.is_none() && has_continue(inner) {
                        first_skippable = Some(self.known.len());
                    }
                    self.statement(module, inner);
                }
                if let Some(skippable) = first_skippable {
                    self.forget_since(skippable);
                }
                self.block(module, continuing);
                self.forget_since(mark);
            }
            other => other.blocks_mut().for_each(|block| self.block(module, block)),
        }
    }

    fn note_writes(&mut self, module: &Module, statement: &Stmt) {
        visit_written_variables(module, &statement.kind, |variable| self.facts[variable].written_at = self.clock);
    }

    #[inline(never)]
    fn own_operands(&mut self, module: &mut Module, statement: &mut Stmt) {
        let assigned = whole_assignment(module, statement).filter(|&(id, _)| module[id].storage == Storage::Local);
        let is_step = assigned.is_some_and(|(variable, _)| self.facts[variable].is_counter());
        if is_step && let StmtKind::Assign { value, .. } = &mut statement.kind {
            *value = self.substitute(module, *value, Reach::Everywhere);
        } else if obeys_appendix_a(module) {
            statement.kind.map_roots(module, |module, root| self.substitute(module, root, Reach::Indices));
        }
        if let Some((temporary, value)) = assigned.filter(|&(variable, _)| self.facts[variable].writes == 1)
            && self.formula_size(module, value).is_some_and(|size| size <= MAX_FORMULA_SIZE)
        {
            self.facts[temporary].formula = Some(self.substitute(module, value, Reach::Everywhere));
            self.known.push(temporary);
        }
        self.note_writes(module, statement);
    }

    /// The size of `expr` in terms of constants and counters, if that is all that it depends on.
    fn formula_size(&self, module: &Module, expr: ExprId) -> Option<usize> {
        match module[expr].kind {
            ExprKind::Variable(variable) if self.facts[variable].is_counter() => Some(1),
            ExprKind::Variable(variable) => self.formula_size(module, self.formula(module, variable)?),
            ExprKind::Texture(_) | ExprKind::Deref(_) => None,
            ref node if module.takes_derivative(node) => None,
            _ => {
                operands(module, expr).into_iter().try_fold(1, |sum, each| Some(sum + self.formula_size(module, each)?))
            }
        }
    }

    /// The formula of `temporary`, unless one of its counters has changed since.
    fn formula(&self, module: &Module, temporary: VarId) -> Option<ExprId> {
        let Facts { formula, written_at, .. } = self.facts[temporary];
        let mut is_current = true;
        module.visit_tree(formula?, &mut |node| {
            is_current &= as_variable(module, node).is_none_or(|counter| self.facts[counter].written_at < written_at);
        });
        formula.filter(|_| is_current)
    }

    /// `expr` with formulas for the temporaries within `reach`.
    fn substitute(&mut self, module: &mut Module, expr: ExprId, reach: Reach) -> ExprId {
        let kind = module[expr].kind;
        if let ExprKind::Variable(temporary) = kind
            && reach == Reach::Everywhere
            && let Some(formula) = self.formula(module, temporary)
        {
            self.facts[temporary].was_replaced = true;
            return formula;
        }
        let mut replaced = operands(module, expr);
        for (at, operand) in replaced.iter_mut().enumerate() {
            let is_index = at == 1 && matches!(kind, ExprKind::Element(..));
            *operand = self.substitute(module, *operand, if is_index { Reach::Everywhere } else { reach });
        }
        with_operands(module, expr, &replaced)
    }

    /// Removes the temporaries that are no longer read, the last first.
    fn sweep(&self, module: &Module, block: &mut Block, mentions: &mut Mentions) {
        block.reverse();
        block.retain_mut(|statement| {
            statement.kind.blocks_mut().for_each(|inner| self.sweep(module, inner, mentions));
            let is_dead = whole_assignment(module, statement)
                .is_some_and(|(variable, _)| self.facts[variable].was_replaced && mentions.count(variable) == 1);
            if is_dead {
                mentions.add(module, &[std::slice::from_ref(statement)], -1);
            }
            !is_dead
        });
        block.reverse();
    }
}
