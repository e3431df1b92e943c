//! Finds the greatest uniform values of a shader: constant propagation, with uniforms for constants.
//!
//! One forward walk follows each component of each numeric local. A *site* is a uniform expression whose user is not
//! uniform. Where an `if` on a uniform leaves two uniform values in a local, it holds their selection.

use glsl_ir::edit::{Passing, arguments, ends_in_jump, operands, visit_variables, visit_written_variables};
use glsl_ir::ops::Properties;
use glsl_ir::{Expr, ExprId, ExprKind, Flags, Module, Op, SideTable, Stmt, StmtKind, Storage, VarId, visit_statements};
use hashbrown::HashMap;
use smallvec::{SmallVec, smallvec};

use super::Options;
use super::scalars::{Components, NodeId, Scalars, is_made_of_words};
use super::sources::{Purpose, Sources, constant_index, may_leave};

/// Each component of a numeric value that is uniform. It is empty if none is.
type Known = SmallVec<[Option<NodeId>; 4]>;

pub(super) struct Site {
    /// A node that stands only here.
    pub expr: ExprId,
    pub components: Components,
    /// The components of one column.
    pub rows: usize,
    pub purpose: Purpose,
    /// How many loops are around it.
    pub loops: u32,
    /// The local that it is assigned to, if the walk follows that.
    holder: Option<VarId>,
}

/// The sites of `module`, which is a copy of `original`.
pub(super) fn sites<'m>(
    original: &'m Module,
    module: &mut Module,
    sources: &mut Sources<'m>,
    scalars: &mut Scalars,
    options: &Options<'_>,
) -> Vec<Site> {
    let mut finder = Finder {
        original,
        module,
        sources,
        scalars,
        options,
        locals: original.variables.side_table(Known::new()),
        is_read_by_shader: original.variables.side_table(false),
        evaluated: HashMap::new(),
        sites: Vec::new(),
        purpose: Purpose::Other,
        loops: 0,
        derivatives: 0,
        always_runs: false,
    };
    for function in original.callees_first() {
        let mut body = std::mem::take(&mut finder.module.functions[function].body);
        finder.always_runs = original.entry == Some(function);
        for statement in &mut body {
            let goes_on = finder.always_runs && !may_leave(original, statement);
            finder.statement(statement);
            finder.always_runs = goes_on;
        }
        finder.module.functions[function].body = body;
    }
    // A local whose every read is a site of its own needs no value in the shader.
    finder.sites.retain(|site| site.holder.is_none_or(|local| finder.is_read_by_shader[local]));
    finder.sites
}

struct Finder<'a, 'm> {
    original: &'m Module,
    module: &'a mut Module,
    sources: &'a mut Sources<'m>,
    scalars: &'a mut Scalars,
    options: &'a Options<'a>,
    locals: SideTable<VarId, Known>,
    is_read_by_shader: SideTable<VarId, bool>,
    /// The nodes of the tree at hand.
    evaluated: HashMap<ExprId, Known>,
    sites: Vec<Site>,
    /// That of the tree at hand.
    purpose: Purpose,
    loops: u32,
    /// How many nodes around the one at hand take a derivative.
    derivatives: u32,
    /// Whether every invocation gets to the statement at hand.
    always_runs: bool,
}

fn whole(known: &Known) -> Option<Components> {
    known.iter().copied().collect::<Option<Components>>().filter(|components| !components.is_empty())
}

impl Finder<'_, '_> {
    fn block(&mut self, block: &mut [Stmt]) {
        self.always_runs = false;
        block.iter_mut().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &mut Stmt) {
        let written = self.written_locals(statement);
        match &mut statement.kind {
            StmtKind::Assign { target, mask, value } => {
                let lanes = mask.map(|mask| mask.lanes().map(usize::from).collect());
                return self.assign(target, lanes, value, &written);
            }
            StmtKind::If { condition, then, otherwise, .. } => {
                return self.branch(condition, [then, otherwise], &written);
            }
            StmtKind::Loop { body, continuing, break_if, .. } => {
                self.loops += 1;
                for block in [body, continuing] {
                    self.forget(&written);
                    self.block(block);
                }
                break_if.iter_mut().for_each(|root| _ = self.tree(root, None));
                self.loops -= 1;
            }
            StmtKind::Switch { selector, cases, .. } => {
                self.tree(selector, None);
                for case in cases {
                    self.forget(&written);
                    self.block(&mut case.body);
                }
            }
            StmtKind::Return(value) => value.iter_mut().for_each(|root| _ = self.tree(root, None)),
            call @ (StmtKind::Call { .. } | StmtKind::Intrinsic { .. }) => self.call(call),
            StmtKind::Break | StmtKind::Continue | StmtKind::Discard => {}
        }
        self.forget(&written);
    }

    fn is_followed(&self, id: VarId) -> bool {
        self.original[id].storage == Storage::Local && is_made_of_words(self.original[id].ty)
    }

    /// Those that the walk follows, in and below `statement`.
    fn written_locals(&self, statement: &Stmt) -> Vec<VarId> {
        let mut written = Vec::new();
        visit_statements(std::slice::from_ref(statement), &mut |inner| {
            visit_written_variables(self.original, &inner.kind, |id| written.push(id));
        });
        written.retain(|&id| self.is_followed(id));
        written.sort_unstable();
        written.dedup();
        written
    }

    fn forget(&mut self, locals: &[VarId]) {
        locals.iter().for_each(|&id| self.locals[id].clear());
    }

    /// `lanes` are those of a write mask.
    fn assign(&mut self, target: &mut ExprId, lanes: Option<Vec<usize>>, value: &mut ExprId, written: &[VarId]) {
        let home = written.first().copied().zip(self.first_component(*target));
        let (count, place) = (self.original.ty(*value).components(), *target);
        let known = self.tree(value, home.map(|(local, _)| local));
        *target = self.place(place);
        let Some((local, first)) = home else { return self.forget(written) };
        self.locals[local].resize(self.original[local].ty.components(), None);
        for (at, lane) in lanes.unwrap_or_else(|| (0..count).collect()).into_iter().enumerate() {
            self.locals[local][first + lane] = known.get(at).copied().flatten();
        }
    }

    /// Where `place` starts in its variable, if its indices are constant.
    fn first_component(&self, place: ExprId) -> Option<usize> {
        match self.original[place].kind {
            ExprKind::Variable(_) => Some(0),
            ExprKind::Element(base, index) => {
                let before =
                    constant_index(self.original, base, index)? as usize * self.original.ty(place).components();
                Some(self.first_component(base)? + before)
            }
            _ => None,
        }
    }

    /// Finds the sites in the indices of a place.
    fn place(&mut self, place: ExprId) -> ExprId {
        let mut parts = operands(self.original, place);
        match (self.original[place].kind, &mut parts[..]) {
            (ExprKind::Element(..), [base, index]) => {
                *base = self.place(*base);
                self.tree(index, None);
            }
            (ExprKind::Member(..), [base]) => *base = self.place(*base),
            (_, parts) => parts.iter_mut().for_each(|part| _ = self.tree(part, None)),
        }
        glsl_ir::edit::with_operands(self.module, place, &parts)
    }

    fn call(&mut self, call: &mut StmtKind) {
        let mut passed = Vec::from_iter(arguments(self.original, call));
        for (argument, passing) in &mut passed {
            if *passing == Passing::Value {
                self.tree(argument, None);
            } else {
                visit_variables(self.original, *argument, |id| self.is_read_by_shader[id] = true);
            }
        }
        let mut passed = passed.into_iter();
        call.map_roots(self.module, |_, _| passed.next().expect("the roots are the arguments").0);
    }

    fn branch(&mut self, condition: &mut ExprId, [then, otherwise]: [&mut Vec<Stmt>; 2], written: &[VarId]) {
        let condition = whole(&self.tree(condition, None));
        let mut saved: Vec<Known> = written.iter().map(|&id| self.locals[id].clone()).collect();
        self.block(then);
        written.iter().zip(&mut saved).for_each(|(&id, known)| std::mem::swap(&mut self.locals[id], known));
        self.block(otherwise);
        for (&id, first) in written.iter().zip(saved).filter(|_| !ends_in_jump(then)) {
            let (second, scalar) = (std::mem::take(&mut self.locals[id]), self.original[id].ty.scalar());
            let merge = |(&first, &second): (&Option<NodeId>, &Option<NodeId>)| match (first?, second?) {
                (first, second) if first == second => Some(first),
                (first, second) => {
                    Some(self.scalars.operation(Op::Csel, &[condition.as_ref()?[0], first, second], scalar))
                }
            };
            self.locals[id] =
                if ends_in_jump(otherwise) { first } else { first.iter().zip(&second).map(merge).collect() };
        }
    }

    /// Finds the sites in a tree, and gives what is known of its value.
    fn tree(&mut self, root: &mut ExprId, holder: Option<VarId>) -> Known {
        self.purpose = if self.options.feeds_position[*root] { Purpose::Position } else { Purpose::Other };
        self.evaluated.clear();
        let known = self.evaluate(*root);
        *root = self.mark_sites(*root, holder);
        known
    }

    fn mark_sites(&mut self, expr: ExprId, holder: Option<VarId>) -> ExprId {
        let Expr { kind, ty, flags, .. } = self.original[expr];
        // The quad's other invocations may not get here, so a local that a derivative is taken of must hold its value.
        let mut must_stay = false;
        if self.derivatives > 0 {
            visit_variables(self.original, expr, |id| must_stay |= self.is_followed(id));
        }
        match (whole(&self.evaluate(expr)).filter(|_| !must_stay), kind) {
            (Some(components), _) if components.iter().all(|&id| self.scalars[id].cost == 0) => expr,
            (Some(components), _) => {
                let expr = self.module.add_expr(kind, ty, flags);
                self.sites.push(Site {
                    expr,
                    components,
                    rows: ty.rows().into(),
                    purpose: self.purpose,
                    loops: self.loops,
                    holder,
                });
                expr
            }
            (None, ExprKind::Variable(id)) => {
                self.is_read_by_shader[id] = true;
                expr
            }
            (None, _) => {
                let (mut parts, own) =
                    (operands(self.original, expr), u32::from(self.original.takes_derivative(&kind)));
                self.derivatives += own;
                parts.iter_mut().for_each(|part| *part = self.mark_sites(*part, None));
                self.derivatives -= own;
                glsl_ir::edit::with_operands(self.module, expr, &parts)
            }
        }
    }

    fn evaluate(&mut self, expr: ExprId) -> Known {
        if let Some(known) = self.evaluated.get(&expr) {
            return known.clone();
        }
        let known = is_made_of_words(self.original.ty(expr)).then(|| self.evaluate_anew(expr)).flatten();
        self.evaluated.entry(expr).or_insert(known.unwrap_or_default()).clone()
    }

    fn evaluate_anew(&mut self, expr: ExprId) -> Option<Known> {
        let (module, all) = (self.original, |components: Components| components.into_iter().map(Some).collect());
        let count = module.ty(expr).components();
        match module[expr].kind {
            ExprKind::Constant(id) => Some(all(self.scalars.constant(&module.constants[id]))),
            ExprKind::Variable(id) if self.is_followed(id) => Some(self.locals[id].clone()),
            ExprKind::Element(base, index) if module.ty(base).is_numeric() => {
                let first = constant_index(module, base, index)? as usize * count;
                self.evaluate(base).get(first..first + count).map(Known::from_slice)
            }
            ExprKind::Variable(_) | ExprKind::Element(..) | ExprKind::Member(..) => {
                self.sources.load(expr, self.purpose, self.scalars).map(all)
            }
            ExprKind::Swizzle(base, lanes) => {
                let known = self.evaluate(base);
                lanes.iter().map(|&lane| known.get(usize::from(lane)).copied()).collect()
            }
            ExprKind::Construct(parts) => {
                let mut known = smallvec![];
                for &part in &module[parts] {
                    let mut own = self.evaluate(part);
                    own.resize(module.ty(part).components(), None);
                    Known::extend(&mut known, own);
                }
                Some(known)
            }
            ExprKind::Operation(op, parts) if self.may_move(expr, op, &parts) => {
                let values = parts.iter().map(|&part| whole(&self.evaluate(part))).collect::<Option<Vec<_>>>()?;
                let typed = values.iter().zip(parts.iter()).map(|(value, &part)| (&value[..], module.ty(part)));
                self.scalars.apply(op, &Vec::from_iter(typed), module.ty(expr)).map(all)
            }
            ExprKind::Operation(..) | ExprKind::Deref(_) | ExprKind::Texture(_) => None,
        }
    }

    fn may_move(&self, expr: ExprId, op: Op, parts: &[ExprId]) -> bool {
        let (module, Expr { ty, flags, .. }) = (self.original, self.original[expr]);
        let has_floats = ty.is_float() || parts.iter().any(|&part| module.ty(part).is_float());
        let is_positive = |part| module.as_constant(part).is_some_and(|it| it.components().all(|each| each.int() > 0));
        let needs_guard =
            op.has(Properties::INDEXES) || op.has(Properties::DIVIDES) && ty.is_integer() && !is_positive(parts[1]);
        // Whether a part of a position runs always can depend on what else uses it.
        let is_unguarded = self.always_runs && self.purpose == Purpose::Other;
        let must_stay = flags.intersects(Flags::EXACT)
            || op.has(Properties::DERIVATIVE)
            || has_floats && self.options.strict_float
            || needs_guard && !is_unguarded;
        !must_stay
    }
}
