//! Checks expression trees. A function for one kind of node gives the type that it must have.

use super::declaration::{REDEFINED, flags};
use super::{Checked, MAX_SHARING, Owner, Validator};
use crate::ops::Properties;
use crate::{
    Component, ConstId, Constant, Expr, ExprId, ExprKind, ExprList, ImageClass, ImageType, MAX_EXPRESSION_DEPTH,
    Module, Op, Scalar, Special, Texture, TextureOp, Type, TypeKind, VarId,
};

impl<'m> Validator<'m> {
    /// Checks the tree of a statement or initializer.
    #[inline(never)]
    pub(super) fn root(&mut self, id: ExprId) -> Checked<Type> {
        self.inlined_root(id)
    }

    #[inline(always)]
    pub(super) fn inlined_root(&mut self, id: ExprId) -> Checked<Type> {
        let expr = self.module.exprs.get(id).ok_or_else(|| fault!("an expression belongs to another module"))?;
        ensure!(expr.depth <= MAX_EXPRESSION_DEPTH, "an expression is deeper than {MAX_EXPRESSION_DEPTH}");
        self.allowance = self.allowance.saturating_add(MAX_SHARING);
        self.expression(id, expr).map(|()| expr.ty)
    }

    pub(super) fn list(&self, list: ExprList) -> Checked<&'m [ExprId]> {
        self.module.get_list(list).ok_or_else(|| fault!("a list belongs to another module"))
    }

    /// The two orders bound the recursion, and rule out cycles.
    #[inline(always)]
    fn operand(&mut self, id: ExprId, user: ExprId, depth: u8) -> Checked<Type> {
        ensure!(id < user, "an operand does not come before its user");
        let expr = &self.module[id];
        ensure!(expr.depth < depth, "an expression records too small a depth");
        self.expression(id, expr).map(|()| expr.ty)
    }

    /// A third of all nodes are variables, which need no call.
    #[inline(always)]
    fn expression(&mut self, id: ExprId, expr: &'m Expr) -> Checked {
        match expr.kind {
            ExprKind::Variable(variable) => self.has_type(expr, self.in_scope(variable)?),
            ExprKind::Constant(constant) => self.constant(expr, constant),
            ExprKind::Operation(op, ref operands) if let [left, right] = **operands => {
                self.binop(id, expr, op, [left, right])
            }
            _ => self.inner_node(id, expr),
        }
    }

    #[inline(always)]
    fn has_type(&self, expr: &Expr, ty: Type) -> Checked {
        ensure!(ty == expr.ty, "an expression of type `{}` claims to be `{}`", self.type_name(ty), expr.ty);
        flags(expr.flags)
    }

    #[inline]
    pub(super) fn in_scope(&self, id: VarId) -> Checked<Type> {
        match self.claims.get(id) {
            Some(claim) if claim.owner == self.scope || claim.owner == Owner::MODULE => Ok(claim.ty),
            _ => Err(crate::out_of_line(|| fault!("a variable is neither a global nor declared by this function"))),
        }
    }

    /// Most constants are sound scalars without flags, which this finds with no frame.
    #[inline(never)]
    fn constant(&mut self, expr: &Expr, id: ConstId) -> Checked {
        if let Some(Constant { ty, bits }) = self.module.constants.get(id)
            && let [bits] = bits[..]
            && (*ty == expr.ty && ty.is_scalar() && expr.flags.is_empty())
            && Component::from_bits(ty.scalar(), bits).bits == bits
        {
            return Ok(());
        }
        self.any_constant(expr, id)
    }

    #[inline(never)]
    fn any_constant(&mut self, expr: &Expr, id: ConstId) -> Checked {
        let constant = self.module.constants.get(id).ok_or_else(|| fault!("a constant belongs to another module"))?;
        let (ty, found) = (constant.ty, constant.bits.len());
        let wanted = if ty.is_numeric() {
            self.ty(ty)?;
            let unused = !Component::from_bits(ty.scalar(), u64::MAX).bits;
            ensure!(constant.bits.iter().all(|bits| bits & unused == 0), "a constant has bits beyond its width");
            ty.components()
        } else {
            self.other_constant(constant)?;
            self.module.types.components(ty) as usize
        };
        ensure!(found == wanted, "a constant of type `{}` has {found} components", self.type_name(ty));
        self.has_type(expr, ty)
    }

    /// One that is not numeric.
    #[cold]
    fn other_constant(&mut self, constant: &Constant) -> Checked {
        let (types, ty) = (&self.module.types, constant.ty);
        match ty.kind() {
            TypeKind::Special(Special::Function) => {
                let is_known = |&bits: &u64| bits < self.module.functions.len() as u64;
                ensure!(constant.bits.iter().all(is_known), "a function belongs to another module");
            }
            // The intrinsic that takes it looks it up.
            TypeKind::Special(Special::Instruction) => {
                ensure!(types.contains(ty), "a type belongs to another module");
            }
            _ => self.ty(ty)?,
        }
        let is_plain = !types.has_opaque(ty) && !types.has_open_length(ty);
        ensure!(is_plain, "a constant cannot be `{}`", self.type_name(ty));
        let mut levels = std::iter::successors(Some(ty), |&outer| Some(types.array(outer)?.0));
        ensure!(levels.all(|level| self.has_its_size(level)), "{REDEFINED}");
        Ok(())
    }

    #[inline(always)]
    fn count_inner_node(&mut self) -> Checked {
        ensure!(self.allowance > 0, "expressions are shared so often that their trees are too large");
        self.allowance -= 1;
        Ok(())
    }

    /// Half of all inner nodes are these, which need no loop.
    #[inline(never)]
    fn binop(&mut self, id: ExprId, expr: &'m Expr, op: Op, [left, right]: [ExprId; 2]) -> Checked {
        self.count_inner_node()?;
        let types = [self.operand(left, id, expr.depth)?, self.operand(right, id, expr.depth)?];
        match op.plain_result_type(types) {
            Some(ty) if !op.has(Properties::DERIVATIVE) => self.has_type(expr, ty),
            _ => self.operation(op, &types, expr),
        }
    }

    #[inline(never)]
    fn inner_node(&mut self, id: ExprId, expr: &'m Expr) -> Checked {
        self.count_inner_node()?;
        let table = &self.module.types;
        let ty = match expr.kind {
            ExprKind::Operation(op, ref operands) => {
                let mut types = [Type::VOID; 4];
                for (ty, &operand) in types.iter_mut().zip(operands.iter()) {
                    *ty = self.operand(operand, id, expr.depth)?;
                }
                return self.operation(op, &types[..operands.len()], expr);
            }
            ExprKind::Swizzle(base, lanes) => {
                let base = self.operand(base, id, expr.depth)?;
                let fits = base.has_lanes() && !lanes.is_empty() && lanes.highest() < base.rows();
                ensure!(fits, "`{}` does not have these lanes", self.type_name(base));
                base.with_size(lanes.len() as u8)
            }
            ExprKind::Member(base, index) => {
                let (base, index) = (self.operand(base, id, expr.depth)?, index as usize);
                ensure!(index < table.members(base).len(), "`{}` has no member {index}", self.type_name(base));
                table.members(base)[index].ty
            }
            ExprKind::Element(base, index) => {
                self.operands(&[base, index], id, expr.depth)?;
                self.element(self.module.ty(base), self.module.ty(index))?
            }
            ExprKind::Deref(base) => {
                self.operands(&[base], id, expr.depth)?;
                self.pointee(self.module.ty(base))?
            }
            ExprKind::Construct(list) => {
                let parts = self.list(list)?;
                self.operands(parts, id, expr.depth)?;
                self.construction(expr.ty, parts)?
            }
            ExprKind::Texture(texture) => {
                let operands = self.list(texture.operands)?;
                self.operands(operands, id, expr.depth)?;
                self.lookup(texture, operands, expr.ty)?
            }
            ExprKind::Constant(_) | ExprKind::Variable(_) => unreachable!("these are leaves"),
        };
        self.has_type(expr, ty)
    }

    #[inline(never)]
    fn operands(&mut self, operands: &[ExprId], user: ExprId, depth: u8) -> Checked {
        operands.iter().try_for_each(|&operand| self.operand(operand, user, depth).map(drop))
    }

    fn element(&self, base: Type, index: Type) -> Checked<Type> {
        ensure!(index.is_scalar() && index.is_integer(), "an index cannot be `{}`", self.type_name(index));
        self.module.types.element(base).ok_or_else(move || fault!("`{}` has no elements", self.type_name(base)))
    }

    #[inline(never)]
    fn pointee(&self, reference: Type) -> Checked<Type> {
        match reference.kind() {
            TypeKind::Reference(block) => Ok(Type::structure(block)),
            _ => Err(fault!("`{}` is not a reference", self.type_name(reference))),
        }
    }

    #[inline(never)]
    fn lookup(&mut self, texture: Texture, operands: &[ExprId], stated: Type) -> Checked<Type> {
        let ty = self.texture(texture, operands)?;
        if stated.as_struct().is_some() {
            self.ty(stated)?;
            let may_be_sparse = matches!(texture.op, TextureOp::Sample | TextureOp::Fetch | TextureOp::Gather);
            return Ok(if may_be_sparse && self.module.sparse_texel(stated) == Some(ty) { stated } else { ty });
        }
        // The comparison of `shadow2D` and its kin fills four lanes.
        Ok(if ty == Type::FLOAT && stated == Type::VEC4 { stated } else { ty })
    }

    #[inline(never)]
    fn operation(&mut self, op: Op, operands: &[Type], expr: &Expr) -> Checked {
        if op.has(Properties::DERIVATIVE) {
            self.only_in_quads(op.name())?;
        }
        if op.needs_result_type() {
            self.ty(expr.ty)?;
        }
        self.has_type(expr, op.result_type(operands, Some(expr.ty)).map_err(|error| fault!("{error}"))?)
    }

    #[inline(never)]
    fn construction(&mut self, ty: Type, parts: &[ExprId]) -> Checked<Type> {
        self.ty(ty)?;
        ensure!(parts_fit(self.module, ty, parts), "these parts do not make `{}`", self.type_name(ty));
        Ok(ty)
    }
}

/// Whether [`ExprKind::Construct`] makes a `ty` of these parts.
#[inline]
pub fn parts_fit(module: &Module, ty: Type, parts: &[ExprId]) -> bool {
    let types = &module.types;
    let mut found = parts.iter().map(|&part| module.ty(part));
    match ty.kind() {
        TypeKind::Vector(scalar, size) => {
            let lanes = |part: Type| (part.has_lanes() && part.scalar() == scalar).then(|| usize::from(part.rows()));
            parts.len() > 1 && found.map(lanes).sum::<Option<usize>>() == Some(size.into())
        }
        TypeKind::Image(image) => matches!(*parts, [texture, sampler] if {
            let plain = ImageType { class: ImageClass::Texture, shadow: false, ..image };
            image.class == ImageClass::Combined
                && module.ty(texture) == Type::image(plain)
                && module.ty(sampler).is_sampler()
        }),
        TypeKind::Special(Special::CooperativeMatrix) => found.eq(types.element(ty)),
        TypeKind::Special(Special::AccelerationStructure) => {
            matches!(*parts, [address] if [Scalar::U64.into(), Type::vector(Scalar::U32, 2)].contains(&module.ty(address)))
        }
        _ => {
            types.part_count(ty).is_some_and(|count| count as usize == parts.len())
                && !types.has_opaque(ty)
                && (0..parts.len() as u32).all(|index| types.part(ty, index) == found.next())
        }
    }
}
