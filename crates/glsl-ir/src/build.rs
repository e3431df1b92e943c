//! Builds typed expressions, folding those whose operands are constants.
//!
//! Each node, folded or not, gets the highest precision of its operands; set [`Expr::flags`] afterwards for anything else. The
//! builders expect operands of the right types, and [`Module::try_operation`] is for callers that cannot be sure.

use smallvec::SmallVec;

use crate::ops::{Meaning, TypeError, lane};
use crate::{
    Component, ConstId, Constant, Expr, ExprId, ExprKind, Flags, FunctionId, Id, Module, Op, Operands, Role, Roles,
    Scalar, Special, Swizzle, Texture, TextureOp, Type, TypeKind, VarId,
};

/// What a node takes from its operands.
#[derive(Clone, Copy)]
struct Inherited {
    /// The node's own.
    depth: u8,
    /// The highest. That of a comparison, or of a conversion to `double`, is that of its work, and does not pass on.
    precision: Flags,
    is_constant: bool,
}

impl Module {
    /// Adds a node exactly as given.
    #[inline]
    pub fn add_expr(&mut self, kind: ExprKind, ty: Type, flags: Flags) -> ExprId {
        let mut depth = 0;
        self.visit_operands(&kind, |operand| depth = depth.max(self.exprs.get(operand).map_or(0, |expr| expr.depth)));
        self.exprs.add(Expr { kind, ty, flags, depth: depth.saturating_add(1) })
    }

    /// A constant, from a [`Constant`], a [`Component`] or a `bool`, `i32`, `u32` or `f32`.
    #[inline]
    pub fn constant(&mut self, value: impl Into<Constant>) -> ExprId {
        let value = value.into();
        let ty = value.ty;
        let id = self.constants.intern(value);
        self.exprs.add(Expr { kind: ExprKind::Constant(id), ty, flags: Flags::empty(), depth: 1 })
    }

    /// The same for a scalar, and quicker.
    pub fn literal(&mut self, value: Component) -> ExprId {
        let kind = ExprKind::Constant(self.constants.intern_scalar(value));
        self.exprs.add(Expr { kind, ty: value.scalar.into(), flags: Flags::empty(), depth: 1 })
    }

    /// The constant that an expression of this `precision` has folded to.
    pub fn folded(&mut self, value: Constant, precision: Flags) -> ExprId {
        let expr = self.constant(value);
        if !precision.is_empty() && self.types.has_precision(self.ty(expr)) {
            self.exprs[expr].flags = precision.precision();
        }
        expr
    }

    /// The name of a function, as an argument of an intrinsic that calls it.
    pub fn function_name(&mut self, function: FunctionId) -> ExprId {
        self.constant(Constant { ty: Type::special(Special::Function), bits: [function.index() as u64][..].into() })
    }

    /// What `variable` holds.
    #[inline]
    pub fn variable(&mut self, variable: VarId) -> ExprId {
        let (ty, flags) = (self[variable].ty, self[variable].decorations.flags - Flags::PRECISE);
        self.exprs.add(Expr { kind: ExprKind::Variable(variable), ty, flags, depth: 1 })
    }

    /// `base[index]`.
    pub fn element(&mut self, base: ExprId, index: ExprId) -> ExprId {
        if self.as_constant(base).is_some()
            && let Some(index) = self.as_constant(index).and_then(Constant::as_index)
            && let Some(part) = self.folded_part(base, index, self[base].flags)
        {
            return part;
        }
        let ty = self.types.element(self.ty(base)).unwrap_or(Type::VOID);
        let (flags, depth) = (self[base].flags.precision(), self[base].depth.max(self[index].depth).saturating_add(1));
        self.exprs.add(Expr { kind: ExprKind::Element(base, index), ty, flags, depth })
    }

    /// Member `index` of a struct or block.
    pub fn member(&mut self, base: ExprId, index: u32) -> ExprId {
        let member = self.types.members(self.ty(base)).get(index as usize);
        let (ty, flags) = member.map_or((Type::VOID, Flags::empty()), |member| (member.ty, member.decorations.flags));
        if self.as_constant(base).is_some()
            && let Some(part) = self.folded_part(base, index, flags)
        {
            return part;
        }
        let depth = self[base].depth.saturating_add(1);
        self.exprs.add(Expr { kind: ExprKind::Member(base, index), ty, flags: flags.precision(), depth })
    }

    #[inline(never)]
    fn folded_part(&mut self, base: ExprId, index: u32, precision: Flags) -> Option<ExprId> {
        let value = self.as_constant(base)?.part(index, &self.types)?;
        Some(self.folded(value, precision))
    }

    /// Member, element, column or lane `index`.
    pub fn part(&mut self, base: ExprId, index: u32) -> ExprId {
        if self.ty(base).has_lanes() {
            self.swizzle(base, Swizzle::new([index as u8]))
        } else if self.ty(base).as_struct().is_some() {
            self.member(base, index)
        } else {
            let index = self.literal((index as i32).into());
            self.element(base, index)
        }
    }

    /// Lanes of a scalar or vector. A swizzle of a swizzle is one, and one that changes nothing is none.
    pub fn swizzle(&mut self, base: ExprId, lanes: Swizzle) -> ExprId {
        let Expr { ref kind, ty, flags, depth } = self[base];
        match *kind {
            _ if lanes.is_identity(ty.rows()) => base,
            ExprKind::Constant(id) => self.folded_swizzle(id, lanes, flags),
            ExprKind::Swizzle(inner, first) if !flags.contains(Flags::NONUNIFORM) => {
                self.swizzle_twice(inner, first, lanes)
            }
            _ => self.exprs.add(Expr {
                kind: ExprKind::Swizzle(base, lanes),
                ty: ty.with_size(lanes.len() as u8),
                flags: flags.precision(),
                depth: depth.saturating_add(1),
            }),
        }
    }

    #[inline(never)]
    fn folded_swizzle(&mut self, base: ConstId, lanes: Swizzle, precision: Flags) -> ExprId {
        self.folded(self.constants[base].swizzle(lanes), precision)
    }

    #[inline(never)]
    fn swizzle_twice(&mut self, base: ExprId, first: Swizzle, second: Swizzle) -> ExprId {
        self.swizzle(base, Swizzle::new(second.iter().map(|&lane| first[usize::from(lane)])))
    }

    /// A scalar copied to `size` lanes. A vector stays as it is.
    pub fn splat(&mut self, value: ExprId, size: u8) -> ExprId {
        if self.ty(value).is_scalar() { self.swizzle(value, Swizzle::new((0..size).map(|_| 0))) } else { value }
    }

    /// The block that `reference` points to.
    pub fn deref(&mut self, reference: ExprId) -> ExprId {
        let ty = match self.ty(reference).kind() {
            TypeKind::Reference(block) => Type::structure(block),
            _ => Type::VOID,
        };
        self.add_expr(ExprKind::Deref(reference), ty, Flags::empty())
    }

    /// See [`ExprKind::Construct`]. One part that already has the type is the result.
    pub fn construct(&mut self, ty: Type, parts: &[ExprId]) -> ExprId {
        if let [only] = *parts
            && self.ty(only) == ty
        {
            return only;
        }
        let Inherited { depth, precision, is_constant } = self.inherited(parts);
        let flags = if ty.as_struct().is_some() { Flags::empty() } else { precision };
        if is_constant && !ty.is_opaque() {
            return self.folded(Constant::join(ty, parts.iter().filter_map(|&part| self.as_constant(part))), flags);
        }
        let kind = ExprKind::Construct(self.add_list(parts));
        self.exprs.add(Expr { kind, ty, flags, depth })
    }

    /// Like [`construct`](Self::construct), with the precision that [holds](Flags::holding) all the parts.
    pub fn construct_within(&mut self, ty: Type, parts: &[ExprId], declared: Flags) -> ExprId {
        let whole = self.construct(ty, parts);
        if self[whole].flags.is_relaxed() && !parts.contains(&whole) {
            let parts = parts.iter().map(|&part| (self[part].flags, self.as_constant(part)));
            self.exprs[whole].flags = Flags::holding(parts, declared);
        }
        whole
    }

    /// An operation, or what is wrong with its operands. `given` is the result of `convert` and `bitcast`.
    #[inline]
    pub fn try_operation(&mut self, op: Op, operands: &[ExprId], given: Option<Type>) -> Result<ExprId, TypeError> {
        match *operands {
            [a] => self.operation_on(op, [a], given),
            [a, b] => self.operation_on(op, [a, b], given),
            [a, b, c] => self.operation_on(op, [a, b, c], given),
            [a, b, c, d] => self.operation_on(op, [a, b, c, d], given),
            _ => Err(TypeError::Arity(op, operands.len())),
        }
    }

    /// What [`try_operation`](Self::try_operation) gives in the commonest case, and nothing in any other: the operands
    /// are scalars or vectors of one scalar, are not both constants, and have no flag but `highp`.
    #[inline]
    pub fn plain_binop(&mut self, op: Op, operands: [ExprId; 2]) -> Option<ExprId> {
        let (left, right) = (&self[operands[0]], &self[operands[1]]);
        let mut flags = left.flags | right.flags;
        let folds = matches!((&left.kind, &right.kind), (ExprKind::Constant(_), ExprKind::Constant(_)));
        if folds || !Flags::HIGHP.contains(flags) {
            return None;
        }
        let (ty, depth) = (op.plain_result_type([left.ty, right.ty])?, left.depth.max(right.depth).saturating_add(1));
        if !flags.is_empty() && !self.types.has_precision(left.ty) {
            flags = Flags::empty();
        }
        Some(self.exprs.add(Expr { kind: ExprKind::Operation(op, Operands::new(&operands)), ty, flags, depth }))
    }

    /// Each arity has its own copy, which needs no loops.
    #[inline(never)]
    fn operation_on<const N: usize>(
        &mut self,
        op: Op,
        operands: [ExprId; N],
        given: Option<Type>,
    ) -> Result<ExprId, TypeError> {
        let Inherited { depth, precision, is_constant } = self.inherited(&operands);
        let ty = op.result_type_of(operands.map(|operand| self.ty(operand)), given)?;
        let flags =
            if precision.is_relaxed() && !self.may_be_relaxed(op, &operands) { Flags::empty() } else { precision };
        if is_constant {
            return Ok(self.folded_operation(op, &operands, ty, flags));
        }
        Ok(self.exprs.add(Expr { kind: ExprKind::Operation(op, Operands::new(&operands)), ty, flags, depth }))
    }

    #[inline(never)]
    fn folded_operation(&mut self, op: Op, operands: &[ExprId], ty: Type, precision: Flags) -> ExprId {
        let value_of = |operand| self.as_constant(operand).expect("only constants are folded");
        // Sizes and indices are scalars, and those need no `Constant` on the way.
        if let Meaning::Each(each) = op.row().meaning
            && ty.is_scalar()
            && precision.is_empty()
        {
            let bits = each(lane(operands.iter().map(|&operand| value_of(operand)), ty, 0)).bits;
            return self.literal(Component { scalar: ty.scalar(), bits });
        }
        let values: SmallVec<[_; 4]> = operands.iter().map(|&operand| value_of(operand)).collect();
        let value = op.fold(&values, ty).value;
        drop(values);
        self.folded(value, precision)
    }

    /// An operation other than `convert` and `bitcast`. With operands that it does not take, the result is a
    /// `void` node that the validator refuses.
    pub fn operation(&mut self, op: Op, operands: &[ExprId]) -> ExprId {
        self.operation_or_void(op, operands, None)
    }

    /// `value` with each component converted to `scalar`.
    pub fn convert(&mut self, value: ExprId, scalar: Scalar) -> ExprId {
        let Expr { ty: from, flags, .. } = self[value];
        let ty = from.with_scalar(scalar);
        let is_plain =
            || from.is_scalar() && flags.is_empty() && !from.scalar().is_narrow_float() && !scalar.is_narrow_float();
        match self.as_constant(value) {
            _ if ty == from => value,
            // Most conversions are those of literals.
            Some(known) if is_plain() => self.literal(known.component(0).convert(scalar)),
            _ => self.operation_or_void(Op::Convert, &[value], Some(ty)),
        }
    }

    /// The bits of `value` as a `ty`.
    pub fn bitcast(&mut self, value: ExprId, ty: Type) -> ExprId {
        if ty == self.ty(value) { value } else { self.operation_or_void(Op::Bitcast, &[value], Some(ty)) }
    }

    /// A texture expression of type `ty`, with the precision of its image. The operands may come in any order.
    pub fn texture(&mut self, op: TextureOp, ty: Type, operands: &[(Role, ExprId)]) -> ExprId {
        let mut sorted = SmallVec::<[_; 8]>::from_slice(operands);
        sorted.sort_unstable_by_key(|&(role, _)| role);
        let roles = sorted.iter().fold(Roles::default(), |roles, &(role, _)| roles.with(role));
        let ids: SmallVec<[ExprId; 8]> = sorted.iter().map(|&(_, operand)| operand).collect();
        let flags = ids.first().map_or(Flags::empty(), |&image| self[image].flags.precision());
        let operands = self.add_list(&ids);
        self.add_expr(ExprKind::Texture(Texture { op, roles, operands }), ty, flags)
    }

    fn operation_or_void(&mut self, op: Op, operands: &[ExprId], given: Option<Type>) -> ExprId {
        self.try_operation(op, operands, given).unwrap_or_else(|_| self.void_operation(op, operands))
    }

    #[cold]
    fn void_operation(&mut self, op: Op, operands: &[ExprId]) -> ExprId {
        self.add_expr(ExprKind::Operation(op, Operands::new(operands)), Type::VOID, Flags::empty())
    }

    /// glslang ignores the precision of a count, and the specification does not. So a count can raise the precision,
    /// but does not relax `1u << count`.
    #[inline(never)]
    fn may_be_relaxed(&self, op: Op, operands: &[ExprId]) -> bool {
        let deciding = &operands[..op.deciding_operands()];
        deciding.len() == operands.len() || !self.inherited(deciding).precision.is_empty()
    }

    #[inline(always)]
    fn inherited(&self, operands: &[ExprId]) -> Inherited {
        let (mut depth, mut flags, mut is_constant) = (0, Flags::empty(), true);
        for operand in operands.iter().map(|&operand| &self[operand]) {
            depth = operand.depth.max(depth);
            is_constant &= matches!(operand.kind, ExprKind::Constant(_));
            if !operand.flags.is_empty() && self.types.has_precision(operand.ty) {
                flags |= operand.flags;
            }
        }
        Inherited { depth: depth.saturating_add(1), precision: flags.precision(), is_constant }
    }
}
