//! Warns of variables that may be read before they are written: definite assignment analysis, part by part.
//!
//! Where it cannot tell, it keeps quiet: a store at an unknown index counts for all elements, a store to a piece of a
//! member for the whole member, and a loop that counts to a constant is taken to run.

use glsl_ir::edit::{Access, Extent, Write, survey, visit_accesses, visit_written_variables};
use glsl_ir::{
    Constant, ExprId, ExprKind, FunctionId, Module, Op, Qualifiers, Span, StageTraits, Stmt, StmtKind, Storage, Type,
    VarId, visit_statements,
};
use glsl_syntax::Code;
use hashbrown::{HashMap, HashSet};

use super::{Checker, source_span};

/// How many variables of one function are followed. Each branch copies the state of all.
const MAX_FOLLOWED: usize = 1024;

/// A set of the lanes, columns, members or elements of a variable. Those from the 64th on share the last bit.
type Parts = u64;

/// For each variable that is followed, the parts that may be unset. Where control cannot be, none is.
type State = Vec<Parts>;

fn part(index: u32) -> Parts {
    1 << index.min(Parts::BITS - 1)
}

fn all_parts(module: &Module, ty: Type) -> Parts {
    let last = part(module.types.part_count(ty).unwrap_or(1).saturating_sub(1));
    last | (last - 1)
}

fn merge(state: &mut State, other: &State) {
    state.iter_mut().zip(other).for_each(|(parts, more)| *parts |= more);
}

impl Checker<'_> {
    #[cold]
    pub(super) fn warn_of_uninitialized(&mut self) {
        let module = &self.module;
        let mut usages = module.variables.side_table(Default::default());
        for (_, function) in module.functions.iter() {
            survey(module, &function.body, &mut usages, &mut ());
        }
        let globals = self.globals_that_only_main_writes();
        let mut reads = Vec::new();
        for (id, function) in module.functions.iter() {
            let is_declared = |&&local: &&VarId| !module[local].name.is_empty() && !usages[local].is_defined_first;
            let locals = function.locals.iter().filter(is_declared);
            let results = function.parameters.iter().filter(|&&it| module[it].storage == Storage::OutParameter);
            let globals = globals.iter().take(MAX_FOLLOWED).filter(|&&it| id == self.startup || usages[it].writes == 0);
            let followed = locals.chain(results).chain(globals).filter(|&&it| !module.types.has_opaque(module[it].ty));
            reads.append(&mut unset_reads(module, id, followed.copied().take(MAX_FOLLOWED).collect()));
        }
        reads.sort_by_key(|&(_, _, statement)| statement.start);
        let mut is_reported = HashSet::new();
        for (variable, node, statement) in reads.into_iter().filter(|read| is_reported.insert(read.0)) {
            let span = self.mentions.get(&node).copied().unwrap_or(source_span(statement));
            let message = format!("`{}` may be read before it is written", self.name_of(self.module[variable].name));
            self.warn(Code::Uninitialized, span, &message);
        }
    }

    /// The globals and outputs that start unset and that no call changes, if all code that could write them is here.
    fn globals_that_only_main_writes(&self) -> Vec<VarId> {
        let module = &self.module;
        if !self.functions.defines_main || module.functions.iter().any(|(_, function)| !function.is_defined) {
            return Vec::new();
        }
        let mut written_elsewhere = HashSet::new();
        let others = module.functions.iter().filter(|&(id, _)| id != self.startup).map(|(_, it)| &it.body);
        for block in others.chain([&self.block]) {
            visit_statements(block, &mut |statement| {
                visit_written_variables(module, &statement.kind, |id| written_elsewhere.extend([id]));
            });
        }
        let starts_unset = |&id: &VarId| {
            let variable = &module[id];
            let is_own_output = variable.storage == Storage::Output
                && !module.stage.has(StageTraits::SHARED_OUTPUTS)
                && !variable.decorations.has(Qualifiers::FRAMEBUFFER_FETCH);
            (variable.storage == Storage::Private || is_own_output)
                && variable.initializer.is_none()
                && !variable.name.is_empty()
        };
        module.globals.iter().copied().filter(starts_unset).filter(|id| !written_elsewhere.contains(id)).collect()
    }
}

/// Each variable that `function` may read unset, with the node and the statement that first do.
fn unset_reads(module: &Module, function: FunctionId, followed: Vec<VarId>) -> Vec<(VarId, ExprId, Span)> {
    let unset = followed.iter().map(|&id| all_parts(module, module[id].ty)).collect();
    let slots = followed.into_iter().zip(0..).collect();
    let (breaks, continues, reads, span) = Default::default();
    let mut walk = Walk { module, slots, unset, breaks, continues, reads, span };
    walk.block(&module[function].body);
    walk.reads
}

/// One pass suffices, since a later round of a loop has no more unset than the first.
struct Walk<'m> {
    module: &'m Module,
    /// The position of each variable in a [`State`].
    slots: HashMap<VarId, usize>,
    unset: State,
    /// What the jumps so far carry to the end of the innermost loop or `switch`, and of the innermost loop's body.
    breaks: State,
    continues: State,
    reads: Vec<(VarId, ExprId, Span)>,
    span: Span,
}

impl Walk<'_> {
    fn unreachable(&self) -> State {
        vec![0; self.unset.len()]
    }

    fn block(&mut self, block: &[Stmt]) {
        block.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, Stmt { kind, span }: &Stmt) {
        self.span = *span;
        if let StmtKind::Loop { body, continuing, break_if, .. } = kind {
            return self.breakable(|this| this.rounds(body, continuing, *break_if));
        }
        visit_accesses(self.module, kind, |access| match access {
            Access::Read(root) => self.read(root),
            Access::Write(write) => self.write(write),
        });
        match kind {
            StmtKind::If { condition, then, otherwise, .. } => self.branch(*condition, then, otherwise),
            StmtKind::Switch { cases, .. } => self.breakable(|this| {
                let entry = this.unset.clone();
                if !cases.iter().any(|case| case.is_default) {
                    merge(&mut this.breaks, &entry);
                }
                for case in cases {
                    merge(&mut this.unset, &entry);
                    this.block(&case.body);
                }
            }),
            StmtKind::Break => merge(&mut self.breaks, &self.unset),
            StmtKind::Continue => merge(&mut self.continues, &self.unset),
            _ => {}
        }
        if kind.is_jump() {
            self.unset.fill(0);
        }
    }

    fn branch(&mut self, condition: ExprId, then: &[Stmt], otherwise: &[Stmt]) {
        if let Some(known) = self.module.as_constant(condition) {
            return self.block(if known.component(0).is_true() { then } else { otherwise });
        }
        let before = self.unset.clone();
        self.block(then);
        let after_then = std::mem::replace(&mut self.unset, before);
        self.block(otherwise);
        merge(&mut self.unset, &after_then);
    }

    /// Walks a loop or a `switch`.
    fn breakable(&mut self, walk: impl FnOnce(&mut Self)) {
        let none = self.unreachable();
        let outer = std::mem::replace(&mut self.breaks, none);
        walk(self);
        merge(&mut self.unset, &std::mem::replace(&mut self.breaks, outer));
    }

    fn rounds(&mut self, body: &[Stmt], continuing: &[Stmt], break_if: Option<ExprId>) {
        let none = self.unreachable();
        let outer = std::mem::replace(&mut self.continues, none);
        let counted = body.first().and_then(|first| self.test_against_constant(first));
        if let Some(test) = counted {
            self.read(test);
        }
        self.block(&body[usize::from(counted.is_some())..]);
        merge(&mut self.unset, &std::mem::replace(&mut self.continues, outer));
        self.block(continuing);
        if let Some(test) = break_if {
            self.read(test);
        } else if counted.is_none() {
            self.unset.fill(0);
        }
    }

    /// The condition of a loop's first statement, if that is the test of `for (...; i < 4; ...)` or its like.
    fn test_against_constant(&self, statement: &Stmt) -> Option<ExprId> {
        let module = self.module;
        let StmtKind::If { condition, ref then, ref otherwise, .. } = statement.kind else { return None };
        let ExprKind::Operation(Op::Not, negated) = module[condition].kind else { return None };
        let ExprKind::Operation(_, sides) = module[negated[0]].kind else { return None };
        let is_exit = matches!(then[..], [Stmt { kind: StmtKind::Break, .. }]) && otherwise.is_empty();
        (is_exit && sides.iter().any(|&side| module.as_constant(side).is_some())).then_some(condition)
    }

    /// The variable that `expr` selects from directly, and the parts that it selects if those are known.
    fn selection(&self, expr: ExprId) -> Option<(ExprId, Option<Parts>)> {
        let module = self.module;
        let (base, parts) = match module[expr].kind {
            ExprKind::Swizzle(base, lanes) => (base, Some(lanes.iter().fold(0, |all, &lane| all | part(lane.into())))),
            ExprKind::Member(base, index) => (base, Some(part(index))),
            ExprKind::Element(base, index) => (base, module.as_constant(index).and_then(Constant::as_index).map(part)),
            _ => return None,
        };
        matches!(module[base].kind, ExprKind::Variable(_)).then_some((base, parts))
    }

    fn read(&mut self, expr: ExprId) {
        let module = self.module;
        if let Some((node, parts)) = self.selection(expr) {
            self.read_parts(node, parts);
            if let ExprKind::Element(_, index) = module[expr].kind {
                self.read(index);
            }
        } else if let ExprKind::Variable(_) = module[expr].kind {
            // It does no harm to copy or pass a struct or an array that is only partly filled.
            let ty = module.ty(expr);
            self.read_parts(expr, ty.is_numeric().then(|| all_parts(module, ty)));
        } else {
            module.visit_operands(&module[expr].kind, |operand| self.read(operand));
        }
    }

    /// Notes a read of `parts` if any may be unset, or one of unknown parts if all may be.
    fn read_parts(&mut self, node: ExprId, parts: Option<Parts>) {
        let id = self.module.root_variable(node).expect("the node is a variable");
        let Some(unset) = self.slots.get(&id).map(|&slot| self.unset[slot]) else { return };
        if parts.map_or(unset == all_parts(self.module, self.module[id].ty), |parts| unset & parts != 0) {
            self.slots.remove(&id);
            self.reads.push((id, node, self.span));
        }
    }

    fn write(&mut self, Write { variable, extent }: Write) {
        let Some(&slot) = variable.and_then(|id| self.slots.get(&id)) else { return };
        self.unset[slot] &= !match extent {
            Extent::Whole => Parts::MAX,
            Extent::Lanes(mask) => mask.0.into(),
            Extent::Part(mut place) => loop {
                if let Some((_, parts)) = self.selection(place) {
                    break parts.unwrap_or(Parts::MAX);
                }
                let (ExprKind::Element(base, _) | ExprKind::Member(base, _)) = self.module[place].kind else {
                    unreachable!("the place lies in a variable")
                };
                place = base;
            },
        };
    }
}
