//! Builds typed expressions, folding those whose operands are constants.
//!
//! Each node, folded or not, gets the highest precision of its operands; set [`Expr::flags`] afterwards for anything else. The
//! builders expect operands of the right types, and [`Module::try_operation`] is for callers that cannot be sure.

use smallvec::SmallVec;

use crate::ops::TypeError;
use crate::{
    Constant, Expr, ExprId, ExprKind, Flags, FunctionId, Id, Module, Op, Operands, Role, Roles, Scalar, Special,
    Swizzle, Texture, TextureOp, Type, TypeKind, VarId,
};

impl Module {
    /// Adds a node exactly as given.
    #[inline]
    pub fn add_expr(&mut self, kind: ExprKind, ty: Type, flags: Flags) -> ExprId {
        let mut depth = 0;
        self.visit_operands(&kind, |operand| depth = depth.max(self.exprs.get(operand).map_or(0, |expr| expr.depth)));
        self.exprs.add(Expr { kind, ty, flags, depth: depth.saturating_add(1) })
    }

    /// A constant, from a [`Constant`], a [`Component`](crate::Component) or a `bool`, `i32`, `u32` or `f32`.
    #[inline]
    pub fn constant(&mut self, value: impl Into<Constant>) -> ExprId {
        let value = value.into();
        let ty = value.ty;
        let id = self.constants.intern(value);
        self.exprs.add(Expr { kind: ExprKind::Constant(id), ty, flags: Flags::empty(), depth: 1 })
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
        let part = |index: &Constant| self.as_constant(base)?.part(index.as_index()?, &self.types);
        if let Some(value) = self.as_constant(index).and_then(part) {
            return self.folded(value, self[base].flags);
        }
        let ty = self.types.element(self.ty(base)).unwrap_or(Type::VOID);
        self.add_expr(ExprKind::Element(base, index), ty, self[base].flags.precision())
    }

    /// Member `index` of a struct or block.
    pub fn member(&mut self, base: ExprId, index: u32) -> ExprId {
        let member = self.types.members(self.ty(base)).get(index as usize);
        let (ty, flags) = member.map_or((Type::VOID, Flags::empty()), |member| (member.ty, member.decorations.flags));
        if let Some(value) = self.as_constant(base).and_then(|base| base.part(index, &self.types)) {
            return self.folded(value, flags);
        }
        self.add_expr(ExprKind::Member(base, index), ty, flags.precision())
    }

    /// Member, element, column or lane `index`.
    pub fn part(&mut self, base: ExprId, index: u32) -> ExprId {
        if self.ty(base).has_lanes() {
            self.swizzle(base, Swizzle::new([index as u8]))
        } else if self.ty(base).as_struct().is_some() {
            self.member(base, index)
        } else {
            let index = self.constant(index as i32);
            self.element(base, index)
        }
    }

    /// Lanes of a scalar or vector. A swizzle of a swizzle is one, and one that changes nothing is none.
    pub fn swizzle(&mut self, base: ExprId, lanes: Swizzle) -> ExprId {
        let Expr { kind, ty, flags, .. } = self[base];
        match kind {
            _ if lanes.is_identity(ty.rows()) => base,
            ExprKind::Constant(id) => self.folded(self.constants[id].swizzle(lanes), flags),
            ExprKind::Swizzle(inner, first) if !flags.contains(Flags::NONUNIFORM) => {
                self.swizzle(inner, Swizzle::new(lanes.iter().map(|&lane| first[usize::from(lane)])))
            }
            _ => self.add_expr(ExprKind::Swizzle(base, lanes), ty.with_size(lanes.len() as u8), flags.precision()),
        }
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
        let flags = if ty.as_struct().is_some() { Flags::empty() } else { self.highest_precision(parts) };
        if !ty.is_opaque() && parts.iter().all(|&part| self.as_constant(part).is_some()) {
            return self.folded(Constant::join(ty, parts.iter().filter_map(|&part| self.as_constant(part))), flags);
        }
        let list = self.add_list(parts);
        self.add_expr(ExprKind::Construct(list), ty, flags)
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
    pub fn try_operation(&mut self, op: Op, operands: &[ExprId], given: Option<Type>) -> Result<ExprId, TypeError> {
        let types: SmallVec<[Type; 4]> = operands.iter().map(|&operand| self.ty(operand)).collect();
        let ty = op.result_type(&types, given)?;
        let flags = self.precision_of_operation(op, operands);
        if operands.iter().all(|&operand| self.as_constant(operand).is_some()) {
            let values: SmallVec<[_; 4]> = operands.iter().filter_map(|&operand| self.as_constant(operand)).collect();
            let folded = op.fold(&values, ty);
            drop(values);
            return Ok(self.folded(folded.value, flags));
        }
        Ok(self.add_expr(ExprKind::Operation(op, Operands::new(operands)), ty, flags))
    }

    /// An operation other than `convert` and `bitcast`. With operands that it does not take, the result is a
    /// `void` node that the validator refuses.
    pub fn operation(&mut self, op: Op, operands: &[ExprId]) -> ExprId {
        self.operation_or_void(op, operands, None)
    }

    /// `value` with each component converted to `scalar`.
    pub fn convert(&mut self, value: ExprId, scalar: Scalar) -> ExprId {
        let ty = self.ty(value).with_scalar(scalar);
        if ty == self.ty(value) { value } else { self.operation_or_void(Op::Convert, &[value], Some(ty)) }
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
        self.try_operation(op, operands, given).unwrap_or_else(|_| {
            self.add_expr(ExprKind::Operation(op, Operands::new(operands)), Type::VOID, Flags::empty())
        })
    }

    /// glslang ignores the precision of a count, and the specification does not. So a count can raise the precision,
    /// but does not relax `1u << count`.
    #[inline]
    fn precision_of_operation(&self, op: Op, operands: &[ExprId]) -> Flags {
        let highest = self.highest_precision(operands);
        if highest.is_relaxed() && self.highest_precision(&operands[..op.deciding_operands()]).is_empty() {
            return Flags::empty();
        }
        highest
    }

    /// The precision of a comparison, or of a conversion to `double`, is that of its work, and does not pass on.
    #[inline]
    fn highest_precision(&self, operands: &[ExprId]) -> Flags {
        let passes_on = |expr: &&Expr| !expr.flags.is_empty() && self.types.has_precision(expr.ty);
        let numbers = operands.iter().map(|&operand| &self[operand]).filter(passes_on);
        numbers.fold(Flags::empty(), |all, expr| all | expr.flags).precision()
    }
}
