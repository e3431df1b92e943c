//! Checks expression trees. Each function gives the type that its node must have.

use super::declaration::{REDEFINED, flags};
use super::{Checked, MAX_SHARING, Owner, Validator};
use crate::ops::Properties;
use crate::{
    Component, ConstId, Expr, ExprId, ExprKind, ExprList, ImageClass, ImageType, MAX_EXPRESSION_DEPTH, Module, Op,
    Scalar, Special, TextureOp, Type, TypeKind, VarId,
};

impl<'m> Validator<'m> {
    /// Checks the tree of a statement or initializer.
    #[inline]
    pub(super) fn root(&mut self, id: ExprId) -> Checked<Type> {
        let expr = self.module.exprs.get(id).ok_or_else(|| fault!("an expression belongs to another module"))?;
        ensure!(expr.depth <= MAX_EXPRESSION_DEPTH, "an expression is deeper than {MAX_EXPRESSION_DEPTH}");
        self.allowance = self.allowance.saturating_add(MAX_SHARING);
        self.expression(id, expr)
    }

    pub(super) fn list(&self, list: ExprList) -> Checked<&'m [ExprId]> {
        self.module.get_list(list).ok_or_else(|| fault!("a list belongs to another module"))
    }

    /// The two orders bound the recursion, and rule out cycles.
    #[inline]
    fn operand(&mut self, id: ExprId, user: ExprId, depth: u8) -> Checked<Type> {
        ensure!(id < user, "an operand does not come before its user");
        let expr = &self.module[id];
        ensure!(expr.depth < depth, "an expression records too small a depth");
        self.expression(id, expr)
    }

    #[inline]
    fn expression(&mut self, id: ExprId, expr: &'m Expr) -> Checked<Type> {
        let ty = match expr.kind {
            ExprKind::Variable(variable) => self.in_scope(variable)?,
            ExprKind::Constant(constant) => self.constant(constant)?,
            _ => self.inner_node(id, expr)?,
        };
        ensure!(ty == expr.ty, "an expression of type `{}` claims to be `{}`", self.type_name(ty), expr.ty);
        flags(expr.flags).map(|()| ty)
    }

    #[inline]
    pub(super) fn in_scope(&self, id: VarId) -> Checked<Type> {
        let is_visible = self.owners.get(id).is_some_and(|&owner| owner == self.scope || owner == Owner::Module);
        ensure!(is_visible, "a variable is neither a global nor declared by this function");
        Ok(self.module[id].ty)
    }

    fn constant(&mut self, id: ConstId) -> Checked<Type> {
        let (types, constant) = (&self.module.types, self.module.constants.get(id));
        let constant = constant.ok_or_else(|| fault!("a constant belongs to another module"))?;
        let (ty, found) = (constant.ty, constant.bits.len());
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
        if ty.is_numeric() {
            let unused = !Component::from_bits(ty.scalar(), u64::MAX).bits;
            ensure!(constant.bits.iter().all(|bits| bits & unused == 0), "a constant has bits beyond its width");
        } else {
            let is_plain = !types.has_opaque(ty) && !types.has_open_length(ty);
            ensure!(is_plain, "a constant cannot be `{}`", self.type_name(ty));
            let mut levels = std::iter::successors(Some(ty), |&outer| Some(types.array(outer)?.0));
            ensure!(levels.all(|level| self.has_its_size(level)), "{REDEFINED}");
        }
        ensure!(
            found == types.components(ty) as usize,
            "a constant of type `{}` has {found} components",
            self.type_name(ty)
        );
        Ok(ty)
    }

    fn inner_node(&mut self, id: ExprId, expr: &'m Expr) -> Checked<Type> {
        ensure!(self.allowance > 0, "expressions are shared so often that their trees are too large");
        self.allowance -= 1;
        let operands: &[ExprId] = match &expr.kind {
            ExprKind::Constant(_) | ExprKind::Variable(_) => &[],
            ExprKind::Element(base, index) => &[*base, *index],
            ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) | ExprKind::Deref(base) => &[*base],
            ExprKind::Operation(_, operands) => operands,
            ExprKind::Construct(list) => self.list(*list)?,
            ExprKind::Texture(texture) => self.list(texture.operands)?,
        };
        let mut types = [Type::VOID; 4];
        for (at, &operand) in operands.iter().enumerate() {
            types[at.min(3)] = self.operand(operand, id, expr.depth)?;
        }
        self.node_type(expr, operands, &types)
    }

    /// `types` starts with those of the operands, which have been checked.
    #[inline(never)]
    fn node_type(&mut self, expr: &Expr, operands: &[ExprId], types: &[Type; 4]) -> Checked<Type> {
        let (table, base) = (&self.module.types, types[0]);
        match expr.kind {
            ExprKind::Operation(op, _) => self.operation(op, &types[..operands.len()], expr.ty),
            ExprKind::Swizzle(_, lanes) => {
                let fits = base.has_lanes() && !lanes.is_empty() && lanes.iter().all(|&lane| lane < base.rows());
                ensure!(fits, "`{}` does not have these lanes", self.type_name(base));
                Ok(base.with_size(lanes.len() as u8))
            }
            ExprKind::Member(_, index) => match table.members(base).get(index as usize) {
                Some(member) => Ok(member.ty),
                None => Err(fault!("`{}` has no member {index}", self.type_name(base))),
            },
            ExprKind::Element(..) => {
                let index = types[1];
                ensure!(index.is_scalar() && index.is_integer(), "an index cannot be `{}`", self.type_name(index));
                table.element(base).ok_or_else(|| fault!("`{}` has no elements", self.type_name(base)))
            }
            ExprKind::Deref(_) => match base.kind() {
                TypeKind::Reference(block) => Ok(Type::structure(block)),
                _ => Err(fault!("`{}` is not a reference", self.type_name(base))),
            },
            ExprKind::Construct(_) => self.construction(expr.ty, operands),
            ExprKind::Texture(texture) => {
                let ty = self.texture(texture, operands)?;
                if expr.ty.as_struct().is_some() {
                    self.ty(expr.ty)?;
                    let may_be_sparse = matches!(texture.op, TextureOp::Sample | TextureOp::Fetch | TextureOp::Gather);
                    return Ok(if may_be_sparse && self.module.sparse_texel(expr.ty) == Some(ty) {
                        expr.ty
                    } else {
                        ty
                    });
                }
                // The comparison of `shadow2D` and its kin fills four lanes.
                Ok(if ty == Type::FLOAT && expr.ty == Type::VEC4 { expr.ty } else { ty })
            }
            ExprKind::Constant(_) | ExprKind::Variable(_) => Ok(expr.ty),
        }
    }

    #[inline]
    fn operation(&mut self, op: Op, operands: &[Type], stated: Type) -> Checked<Type> {
        if op.has(Properties::DERIVATIVE) {
            self.only_in_quads(op.name())?;
        }
        if op.needs_result_type() {
            self.ty(stated)?;
        }
        op.result_type(operands, Some(stated)).map_err(|error| fault!("{error}"))
    }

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
