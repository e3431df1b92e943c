//! Assignments, `++` and `--`, and what may be written.

use glsl_dialect::restriction;
use glsl_ir::edit::Temporaries;
use glsl_ir::{
    BuiltIn, Component, Constant, ExprId, ExprKind, Mode, Qualifiers, Scalar, Stage, StmtKind, Storage, Swizzle, Type,
    VarId, Variable, WriteMask,
};
use glsl_syntax::ast::{self, BinaryOp, ExprKind as Syntax, UnaryOp};
use glsl_syntax::{Diagnostic, Span, Symbol};

use crate::check::{Checked, Checker, Reported, feature};

impl Checker<'_> {
    /// `target = value` or `target op= value`. The result is its value only if that `is_used`.
    #[inline(never)]
    pub(super) fn assignment(
        &mut self,
        op: Option<BinaryOp>,
        target: ast::ExprId,
        value: ast::ExprId,
        span: Span,
        is_used: bool,
    ) -> Checked<ExprId> {
        let place = self.target(target).map(|place| self.operand(place, target));
        let mut result = self.value(value)?;
        let mut place = self.preserved_place(place?);
        if let Some(op) = op {
            self.check_indirect_read(place, span)?;
            place = self.share_place(place);
            result = self.binary(op, place, result, span)?;
        }
        let ty = self.module.ty(place);
        self.check_whole_value(ty, "assigned", span)?;
        result = self.expect_type(result, ty, self.span_of(value))?;
        if is_used {
            let temporary = self.add_temporary(ty, self.module[place].flags);
            result = self.initialize(temporary, result);
        }
        self.store(place, result);
        Ok(result)
    }

    /// `++` or `--`. The result is its value only if that `is_used`.
    #[inline(never)]
    pub(super) fn step(&mut self, op: UnaryOp, target: ast::ExprId, span: Span, is_used: bool) -> Checked<ExprId> {
        let place = self.target(target)?;
        let ty = self.module.ty(place);
        let is_number = ty.is_float() || ty.is_integer();
        ensure!(self, is_number, span, "`{}` cannot be applied to `{}`", op.text(), self.type_name(ty));
        self.check_indirect_read(place, span)?;
        let place = self.share_place(place);
        let gives_old = matches!(op, UnaryOp::PostIncrement | UnaryOp::PostDecrement);
        let adds = matches!(op, UnaryOp::PreIncrement | UnaryOp::PostIncrement);
        let old = if is_used && gives_old { self.save(place) } else { place };
        let one = self.number(ty.with_size(1), 1.0);
        let new = self.binary(if adds { BinaryOp::Add } else { BinaryOp::Sub }, old, one, span)?;
        let new = if is_used && !gives_old { self.save(new) } else { new };
        self.store(place, new);
        Ok(if gives_old { old } else { new })
    }

    /// Checks that values of type `ty` can be assigned, compared or chosen whole; `verb` says which.
    #[inline]
    pub(in crate::check) fn check_whole_value(&mut self, ty: Type, verb: &str, span: Span) -> Checked {
        if ty.is_numeric() { Ok(()) } else { self.check_other_value(ty, verb, span) }
    }

    #[inline(never)]
    fn check_other_value(&mut self, ty: Type, verb: &str, span: Span) -> Checked {
        let types = &self.module.types;
        let is_value = !types.has_opaque(ty) && types.block(ty).is_none() && !self.is_unsized(ty) && ty != Type::VOID;
        ensure!(self, is_value, span, "`{}` cannot be {verb}", self.type_name(ty));
        self.require_if(ty.is_array(), &feature::ARRAY_VALUES, span)?;
        self.restrict_if(self.shape(ty).has_array, &restriction::ARRAYS_IN_VALUES, span)
    }

    fn target(&mut self, source: ast::ExprId) -> Checked<ExprId> {
        let place = self.access(source)?;
        self.check_writable(place, source)?;
        Ok(place)
    }

    /// Checks that `place`, which was built from `source`, may be written, and notes that it is.
    pub(super) fn check_writable(&mut self, place: ExprId, source: ast::ExprId) -> Checked {
        let span = self.span_of(source);
        let mut root = place;
        loop {
            root = match self.module[root].kind {
                ExprKind::Swizzle(base, lanes) => {
                    let is_distinct = usize::from(mask_of(lanes).count()) == lanes.len();
                    ensure!(self, is_distinct, span, "a swizzle that repeats a component cannot be written");
                    base
                }
                ExprKind::Element(base, index) => {
                    self.check_own_vertex(base, index, span)?;
                    base
                }
                ExprKind::Member(base, index) => {
                    let member = &self.module.types.members(self.module.ty(base))[index as usize];
                    let (name, is_read_only) = (member.name, member.decorations.has(Qualifiers::READONLY));
                    ensure!(self, !is_read_only, span, "`{}` is `readonly`", self.name_of(name));
                    if let Some(usage) = self.interface_member_usage(root) {
                        usage.is_written = true;
                    }
                    base
                }
                ExprKind::Deref(_) if self.is_selection(source) => return Ok(()),
                ExprKind::Variable(variable) if self.root_name(source).is_some() => {
                    return self.note_write(variable, source);
                }
                ExprKind::Constant(_) => return Err(self.report_read_only("a constant", source)),
                _ => bail!(self, span, "only a variable, or a part of one, can be written"),
            };
        }
    }

    fn is_selection(&self, source: ast::ExprId) -> bool {
        matches!(self.ast[source].kind, Syntax::Field(..) | Syntax::Index(..))
    }

    fn root_name(&self, mut source: ast::ExprId) -> Option<Symbol> {
        while let Syntax::Field(base, _) | Syntax::Index(base, _) = self.ast[source].kind {
            source = base;
        }
        if let Syntax::Name(symbol) = self.ast[source].kind { Some(symbol) } else { None }
    }

    fn note_write(&mut self, variable: VarId, source: ast::ExprId) -> Checked {
        let Variable { storage, ty, ref decorations, .. } = self.module[variable];
        if self.context().is_some() {
            let is_early =
                decorations.built_in == Some(BuiltIn::FragDepth) && self.module.modes.has(Mode::EarlyFragmentTests);
            self.restrict_if(is_early, &restriction::EARLY_DEPTH_WRITES, self.span_of(source))?;
            self.check_counter_write(variable, source)?;
        }
        if storage.is_read_only_in(self.env.stage) {
            return Err(self.report_read_only_storage(storage, source));
        }
        if self.usage(variable).is_const {
            return Err(self.report_read_only("a constant", source));
        }
        // Such a parameter is no copy: it stands for its argument.
        if !ty.is_numeric() && self.module.types.has_handle(ty) {
            bail!(
                self,
                self.span_of(source),
                "writing to a parameter that holds a sampler or an image is not supported"
            );
        }
        self.usage_mut(variable).is_written = true;
        Ok(())
    }

    #[cold]
    fn report_read_only_storage(&mut self, storage: Storage, source: ast::ExprId) -> Reported {
        let article = if storage.noun().starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
        self.report_read_only(&format!("{article} {}", storage.noun()), source)
    }

    #[cold]
    fn report_read_only(&mut self, what: &str, source: ast::ExprId) -> Reported {
        let mut error = Diagnostic::error(self.span_of(source), format!("{what} cannot be written"));
        if let Some(symbol) = self.root_name(source) {
            let declared = Some(self.scopes.declared_at(symbol)).filter(|&span| span != Span::NONE);
            error.labels.extend(declared.map(|span| (span, "declared here".into())));
            error.notes.push("to change the value, copy it to a variable".into());
        }
        self.report(error)
    }

    /// A tessellation control shader writes the outputs of its own vertex only.
    fn check_own_vertex(&mut self, array: ExprId, index: ExprId, span: Span) -> Checked {
        if self.env.stage == Stage::TessControl
            && let ExprKind::Variable(output) = self.module[array].kind
            && self.module[output].storage == Storage::Output
            && self.is_per_vertex(&self.module[output])
        {
            let is_own = matches!(self.module[index].kind, ExprKind::Variable(index)
                if self.module[index].decorations.built_in == Some(BuiltIn::InvocationId));
            ensure!(self, is_own, span, "an output of a vertex can only be written at the index `gl_InvocationID`");
        }
        Ok(())
    }

    /// Emits the assignment of `value` to a writable place, or to lanes of one.
    pub(super) fn store(&mut self, place: ExprId, value: ExprId) {
        let (target, mask, value) = match self.module[place].kind {
            ExprKind::Swizzle(vector, lanes) => {
                let mask = mask_of(lanes);
                let position = |lane| lanes.iter().position(|&each| each == lane).unwrap_or(0) as u8;
                let sorted = self.module.swizzle(value, Swizzle::new(mask.lanes().map(position)));
                (vector, Some(mask).filter(|mask| mask.count() < self.module.ty(vector).rows()), sorted)
            }
            ExprKind::Element(base, index) => match self.module[base].kind {
                ExprKind::Swizzle(vector, lanes) => (self.lane_at(vector, lanes, index), None, value),
                _ => (place, None, value),
            },
            _ => (place, None, value),
        };
        self.note_effect(self.module.root_variable(target).is_none_or(|root| !self.module[root].storage.is_local()));
        self.emit(StmtKind::Assign { target, mask, value });
    }

    /// `vector.lanes[index]` as a place.
    #[cold]
    fn lane_at(&mut self, vector: ExprId, lanes: Swizzle, index: ExprId) -> ExprId {
        let bits = lanes.iter().map(|&lane| Component::from(i32::from(lane)).bits).collect();
        let table = self.module.constant(Constant { ty: Type::vector(Scalar::I32, lanes.len() as u8), bits });
        let lane = self.module.element(table, index);
        self.module.element(vector, lane)
    }
}

fn mask_of(lanes: Swizzle) -> WriteMask {
    WriteMask(lanes.iter().fold(0, |mask, lane| mask | 1 << lane))
}
