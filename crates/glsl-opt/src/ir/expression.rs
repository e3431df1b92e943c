//! Expressions: how to read them, and the typed builder.

use glsl_ir::validate::{MAX_TYPE_DEPTH, parts_fit, texture_type};
use glsl_ir::{Component, ExprKind, MAX_EXPRESSION_DEPTH, Swizzle};

use super::{Constant, ExprId, FunctionId, Module, Op, Role, Scalar, TextureOp, Type, VarId, invalid};
use crate::Error;

/// What an expression computes. A *place* is a variable or a `Deref` under any number of `Element`s and `Member`s.
///
/// A node may have several parents, and is then evaluated for each.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expression {
    /// A constant of any type that is not opaque.
    Constant(Constant),
    /// What the variable holds.
    Variable(VarId),
    /// The part of an array, matrix or vector (the first) at an index (the second, any scalar integer).
    /// Past the end, the result is undefined.
    Element(ExprId, ExprId),
    /// A member of a struct or block, by its position.
    Member(ExprId, u32),
    /// One to four lanes of a vector, or copies of a scalar. Lane 0 is `x`.
    Swizzle(ExprId, Vec<u8>),
    /// The block that a reference points to.
    Deref(ExprId),
    /// A vector from two or more scalars and vectors of its own scalar that fill it exactly; a matrix from its columns;
    /// an array or struct from its parts; a combined sampler from a texture and a sampler; a cooperative matrix
    /// from the scalar that fills it; an acceleration structure from its address.
    Construct(Vec<ExprId>),
    /// A unop, binop, triop or quadop. Where GLSL takes a scalar beside a vector or matrix, so does the operation.
    Operation(Op, Vec<ExprId>),
    /// A read of a texture, or a question about an image. The operands are in the order of their roles. A sparse
    /// read gives a struct, of an `int` that tells whether the texels are resident and of the texel.
    Texture(TextureOp, Vec<(Role, ExprId)>),
    /// The name of a function, as an argument of an intrinsic that calls it.
    Function(FunctionId),
}

/// How a value is computed or held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// No rewrite may change a bit of it.
    pub precise: bool,
    /// It is an operation that feeds an `invariant` output. The optimizer finds those itself.
    pub invariant: bool,
    /// It may differ between the invocations that index a resource array with it.
    pub nonuniform: bool,
    /// Its precision, where that has a meaning. A comparison has that of its operands.
    pub precision: Option<Precision>,
}

/// A precision qualifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Precision {
    /// `lowp`.
    Low,
    /// `mediump`.
    Medium,
    /// `highp`.
    High,
}

/// In the order of [`Precision`].
const PRECISIONS: [(Precision, glsl_ir::Flags); 3] = [
    (Precision::Low, glsl_ir::Flags::LOWP),
    (Precision::Medium, glsl_ir::Flags::MEDIUMP),
    (Precision::High, glsl_ir::Flags::HIGHP),
];

impl Flags {
    pub(super) fn of(flags: glsl_ir::Flags) -> Self {
        Self {
            precise: flags.contains(glsl_ir::Flags::PRECISE),
            invariant: flags.contains(glsl_ir::Flags::INVARIANT),
            nonuniform: flags.contains(glsl_ir::Flags::NONUNIFORM),
            precision: PRECISIONS.iter().find(|row| flags.contains(row.1)).map(|row| row.0),
        }
    }

    pub(super) fn internal(self) -> glsl_ir::Flags {
        let mut flags = self.precision.map_or(glsl_ir::Flags::empty(), |precision| PRECISIONS[precision as usize].1);
        flags.set(glsl_ir::Flags::PRECISE, self.precise);
        flags.set(glsl_ir::Flags::INVARIANT, self.invariant);
        flags.set(glsl_ir::Flags::NONUNIFORM, self.nonuniform);
        flags
    }
}

/// # Reading expressions
impl Module {
    /// What an expression computes.
    pub fn expression(&self, expr: ExprId) -> Expression {
        let module = &self.internal;
        match module[expr].kind {
            _ if let Some(function) = module.as_function(expr) => Expression::Function(function),
            ExprKind::Constant(id) => Expression::Constant(Constant(module.constants[id].clone())),
            ExprKind::Variable(variable) => Expression::Variable(variable),
            ExprKind::Element(base, index) => Expression::Element(base, index),
            ExprKind::Member(base, index) => Expression::Member(base, index),
            ExprKind::Swizzle(base, lanes) => Expression::Swizzle(base, lanes.to_vec()),
            ExprKind::Deref(reference) => Expression::Deref(reference),
            ExprKind::Construct(parts) => Expression::Construct(module[parts].to_vec()),
            ExprKind::Operation(op, operands) => Expression::Operation(op.public(), operands.to_vec()),
            ExprKind::Texture(texture) => {
                let roles = texture.roles.iter().map(glsl_ir::Role::public);
                Expression::Texture(texture.op.public(), roles.zip(module[texture.operands].to_vec()).collect())
            }
        }
    }

    /// The expressions directly below one, whatever its kind.
    pub fn operands(&self, expr: ExprId) -> Vec<ExprId> {
        let mut operands = Vec::new();
        self.internal.visit_operands(&self.internal[expr].kind, |operand| operands.push(operand));
        operands
    }

    /// The type of an expression.
    pub fn type_of(&self, expr: ExprId) -> Type {
        Type(self.internal.ty(expr))
    }

    /// How an expression is computed.
    pub fn flags(&self, expr: ExprId) -> Flags {
        Flags::of(self.internal[expr].flags)
    }
}

/// # Building expressions
///
/// Each builder checks its operands, folds them if all are constants, and gives its node their highest precision. It
/// fails if they have the wrong types, or if the tree would be deeper than 160: put such a value in a local first.
impl Module {
    /// A constant.
    pub fn constant(&mut self, value: impl Into<Constant>) -> Result<ExprId, Error> {
        let (Constant(value), types) = (value.into(), &self.internal.types);
        let (ty, count) = (value.ty, value.bits.len());
        let is_plain = ty != Type::VOID.0 && !types.has_opaque(ty) && !types.has_open_length(ty);
        let is_sized = count == types.components(ty) as usize && types.depth(ty) <= MAX_TYPE_DEPTH;
        if !(is_plain && is_sized && bits_fit(&value, types)) {
            return Err(invalid(format!("these bits do not make `{}`", self.internal.type_name(ty))));
        }
        Ok(self.internal.constant(value))
    }

    /// What a variable holds; also the place to assign to it.
    pub fn read(&mut self, variable: VarId) -> ExprId {
        self.internal.variable(variable)
    }

    /// `base[index]`.
    pub fn element(&mut self, base: ExprId, index: ExprId) -> Result<ExprId, Error> {
        let ty = self.internal.ty(index);
        self.require(ty.is_scalar() && ty.is_integer(), index, "is no index")?;
        self.require(self.internal.types.element(self.internal.ty(base)).is_some(), base, "has no elements")?;
        self.build(|module| module.element(base, index))
    }

    /// A member of a struct or block, by its position.
    pub fn member(&mut self, base: ExprId, index: u32) -> Result<ExprId, Error> {
        let members = self.internal.types.members(self.internal.ty(base));
        self.require((index as usize) < members.len(), base, "has no such member")?;
        self.build(|module| module.member(base, index))
    }

    /// One to four lanes of a vector, or copies of a scalar.
    pub fn swizzle(&mut self, base: ExprId, lanes: &[u8]) -> Result<ExprId, Error> {
        let size = self.type_of(base).lanes().unwrap_or(0);
        let fits = matches!(lanes.len(), 1..=4) && lanes.iter().all(|&lane| lane < size);
        self.require(fits, base, "does not have these lanes")?;
        self.build(|module| module.swizzle(base, Swizzle::new(lanes.iter().copied())))
    }

    /// The block that a reference points to.
    pub fn dereference(&mut self, reference: ExprId) -> Result<ExprId, Error> {
        let is_reference = matches!(self.internal.ty(reference).kind(), glsl_ir::TypeKind::Reference(_));
        self.require(is_reference, reference, "is not a reference")?;
        self.build(|module| module.deref(reference))
    }

    /// A value from its parts, as [`Expression::Construct`] takes them.
    pub fn construct(&mut self, ty: Type, parts: &[ExprId]) -> Result<ExprId, Error> {
        if !parts_fit(&self.internal, ty.0, parts) {
            return Err(invalid(format!("these parts do not make `{}`", self.type_name(ty))));
        }
        self.build(|module| module.construct(ty.0, parts))
    }

    /// The name of a function, for an intrinsic that calls it.
    pub fn function_name(&mut self, function: FunctionId) -> ExprId {
        self.internal.function_name(function)
    }

    /// The sparse form of the [texture](Self::texture) expression `read`, which gives the struct `ty`.
    pub fn sparse(&mut self, read: ExprId, ty: Type) -> Result<ExprId, Error> {
        let (kind, texel) = (self.internal[read].kind, self.internal.ty(read));
        let fits = matches!(kind, ExprKind::Texture(_)) && self.internal.sparse_texel(ty.0) == Some(texel);
        self.require(fits, read, "is no read that gives the second member of that struct")?;
        Ok(self.internal.add_expr(kind, ty.0, glsl_ir::Flags::empty()))
    }

    /// Any operation but `convert` and `bitcast`.
    pub fn operation(&mut self, op: Op, operands: &[ExprId]) -> Result<ExprId, Error> {
        self.typed_operation(op, operands, None)
    }

    /// `value` with each component converted to `scalar`.
    pub fn convert(&mut self, value: ExprId, scalar: Scalar) -> Result<ExprId, Error> {
        let from = self.internal.ty(value);
        self.require(from.is_numeric(), value, "cannot be converted")?;
        self.typed_operation(Op::Convert, &[value], Some(from.with_scalar(scalar.internal())))
    }

    /// The bits of `value` as a `ty` of the same size.
    pub fn bitcast(&mut self, value: ExprId, ty: Type) -> Result<ExprId, Error> {
        self.typed_operation(Op::Bitcast, &[value], Some(ty.0))
    }

    /// A texture expression, from an image and at most one operand of each other role. Whether those suit the image is
    /// left to [`Module::validate`].
    pub fn texture(&mut self, op: TextureOp, image: ExprId, operands: &[(Role, ExprId)]) -> Result<ExprId, Error> {
        let Some(image_type) = self.internal.ty(image).as_image() else {
            return Err(self.misfit(image, "is no image"));
        };
        let all: Vec<_> = [(Role::Image, image)].iter().chain(operands).map(|it| (it.0.internal(), it.1)).collect();
        if let Some(at) = (0..all.len()).find(|&at| all[..at].iter().any(|earlier| earlier.0 == all[at].0)) {
            return Err(invalid(format!("the `{}` is given twice", all[at].0.name())));
        }
        let ty = texture_type(op.internal(), image_type, operands.iter().any(|it| it.0 == Role::Reference));
        self.build(|module| module.texture(op.internal(), ty, &all))
    }

    /// The same expression, with other flags on its top node.
    pub fn with_flags(&mut self, expr: ExprId, flags: Flags) -> ExprId {
        let glsl_ir::Expr { kind, ty, .. } = self.internal[expr];
        self.internal.add_expr(kind, ty, flags.internal())
    }

    fn typed_operation(&mut self, op: Op, operands: &[ExprId], ty: Option<glsl_ir::Type>) -> Result<ExprId, Error> {
        let built = self.internal.try_operation(op.internal(), operands, ty);
        self.shallow(built.map_err(|error| invalid(error.to_string()))?)
    }

    fn build(&mut self, node: impl FnOnce(&mut glsl_ir::Module) -> ExprId) -> Result<ExprId, Error> {
        let expr = node(&mut self.internal);
        self.shallow(expr)
    }

    /// Keeps every tree that a caller holds shallow enough to be walked by recursion.
    pub(super) fn shallow(&self, expr: ExprId) -> Result<ExprId, Error> {
        if self.internal[expr].depth > MAX_EXPRESSION_DEPTH {
            return Err(invalid(format!("an expression is deeper than {MAX_EXPRESSION_DEPTH}")));
        }
        Ok(expr)
    }

    fn require(&self, holds: bool, operand: ExprId, otherwise: &str) -> Result<(), Error> {
        if holds { Ok(()) } else { Err(self.misfit(operand, otherwise)) }
    }

    fn misfit(&self, operand: ExprId, fault: &str) -> Error {
        invalid(format!("`{}` {fault}", self.type_name(self.type_of(operand))))
    }
}

/// Whether no component has bits beyond its width.
fn bits_fit(value: &glsl_ir::Constant, types: &glsl_ir::Types) -> bool {
    if value.ty.is_aggregate() && !value.bits.is_empty() {
        let parts = 0..types.part_count(value.ty).unwrap_or(0);
        return parts.filter_map(|index| value.part(index, types)).all(|part| bits_fit(&part, types));
    }
    value.components().all(|each| Component::from_bits(each.scalar, each.bits).bits == each.bits)
}
