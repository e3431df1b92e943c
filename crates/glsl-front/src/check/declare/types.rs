//! Types as written: keywords, names, array sizes and struct definitions.

use glsl_ir::{Decorations, Length, Member, Scalar, Struct, StructId, Type};
use glsl_syntax::Span;
use glsl_syntax::ast::{self, ArraySizes, BaseType, BinaryOp, BuiltinType, List, Name, TypeId, Variables};
use smallvec::SmallVec;

use super::qualifier::Qualified;
use crate::builtins;
use crate::check::advice::Wanted;
use crate::check::scope::Binding;
use crate::check::{Checked, Checker, Reported, feature};
use glsl_dialect::{Site, restriction};

/// How deep arrays and structs may nest in each other.
const MAX_TYPE_DEPTH: u32 = 64;
/// The most scalars in any type.
const MAX_TYPE_COMPONENTS: u32 = 1 << 28;
/// The most members of a struct or block, which is SPIR-V's limit.
const MAX_MEMBERS: usize = 16_383;
/// The size of an array whose operators nest deeper is built like any other expression.
const LITERAL_ARITHMETIC_DEPTH: u32 = 4;

/// The members of a struct or block so far.
#[derive(Default)]
pub struct Members {
    pub list: Vec<Member>,
    pub names: SmallVec<[Name; 8]>,
    /// A bit for the symbol of each name, modulo 64, so that few names need a search for their like.
    pub symbols: u64,
    /// The positions of those of a block that are `row_major`, be they matrices or not.
    pub row_major: Vec<u32>,
}

/// What contexts ask about a type.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    /// How deep structs nest in it, counting itself.
    levels: u32,
    /// Whether it is or holds an array.
    pub has_array: bool,
}

impl Checker<'_> {
    /// The type that the source spells, which may define a struct.
    pub(super) fn resolve_type(&mut self, id: TypeId) -> Checked<Type> {
        match &self.ast[id] {
            ast::Type { base: BaseType::Builtin(keyword), sizes, .. } if sizes.is_empty() => {
                Ok(self.keyword_type(*keyword))
            }
            written => self.compound_type(written),
        }
    }

    /// The type, if it is spelled as the keyword of a scalar, a vector or a matrix.
    #[inline]
    pub(in crate::check) fn number_type(&self, id: TypeId) -> Option<Type> {
        match self.ast[id] {
            ast::Type { sizes, .. } if !sizes.is_empty() => None,
            ast::Type { base: BaseType::Builtin(BuiltinType::Scalar(scalar)), .. } => Some(scalar.into()),
            ast::Type { base: BaseType::Builtin(BuiltinType::Vector(scalar, size)), .. } => {
                Some(Type::vector(scalar, size))
            }
            ast::Type { base: BaseType::Builtin(BuiltinType::Matrix(scalar, columns, rows)), .. } => {
                Some(Type::matrix(scalar, columns, rows))
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn compound_type(&mut self, &ast::Type { base, sizes, span }: &ast::Type) -> Checked<Type> {
        let base = match base {
            BaseType::Builtin(keyword) => self.keyword_type(keyword),
            BaseType::Named(symbol) => self.named_type(Name { symbol, span })?,
            BaseType::Struct(name, members) => self.struct_definition(name, members, span)?,
            BaseType::Generic(kind, parameters) => self.generic_type(kind, parameters, span)?,
            BaseType::Spirv(operands) => self.spirv_type(operands, span)?,
        };
        self.require_if(!sizes.is_empty(), &feature::ARRAY_TYPES, span)?;
        self.with_sizes(base, sizes, span)
    }

    #[inline]
    fn keyword_type(&mut self, keyword: BuiltinType) -> Type {
        match keyword {
            BuiltinType::Void => Type::VOID,
            BuiltinType::Scalar(scalar) => scalar.into(),
            BuiltinType::Vector(scalar, size) => Type::vector(scalar, size),
            BuiltinType::Matrix(scalar, columns, rows) => Type::matrix(scalar, columns, rows),
            BuiltinType::Image(image) => Type::image(image),
            BuiltinType::Special(special) => Type::special(special),
            BuiltinType::YuvStandard => self.yuv_standard_type(),
        }
    }

    #[inline(never)]
    pub(in crate::check) fn constructor_type(&mut self, id: TypeId) -> Checked<Type> {
        ensure!(self, !self.defines_struct(id), self.ast[id].span, "a constructor cannot define a struct");
        self.resolve_type(id)
    }

    pub(super) fn defines_struct(&self, id: TypeId) -> bool {
        matches!(self.ast[id].base, BaseType::Struct(..))
    }

    fn named_type(&mut self, name: Name) -> Checked<Type> {
        match self.scopes.get(name.symbol) {
            Binding::Type(ty) => Ok(ty),
            Binding::Poison => Err(Reported),
            Binding::Unbound => builtins::declare_struct(self.text(name.symbol), &self.env, &mut self.module)
                .ok_or_else(|| self.report_undeclared(name, Wanted::Type)),
            _ => bail!(self, name.span, "`{}` is not a type", self.text(name.symbol)),
        }
    }

    /// Arrays of `element`, with `sizes` from the outside in.
    #[inline]
    pub(super) fn with_sizes(&mut self, element: Type, sizes: ArraySizes, span: Span) -> Checked<Type> {
        if sizes.is_empty() { Ok(element) } else { self.array_types(element, sizes, span) }
    }

    #[inline(never)]
    fn array_types(&mut self, element: Type, sizes: ArraySizes, span: Span) -> Checked<Type> {
        self.ast[sizes].iter().rev().try_fold(element, |element, &size| self.array_type(element, size, span))
    }

    fn array_type(&mut self, element: Type, size: Option<ast::ExprId>, span: Span) -> Checked<Type> {
        ensure!(self, element != Type::VOID, span, "there are no arrays of `void`");
        self.require_if(element.is_array(), &feature::ARRAYS_OF_ARRAYS, span)?;
        let length = size.map_or(Ok(Length::Unsized), |size| self.array_length(size))?;
        let ty = self.module.types.array_of(element, length);
        self.check_type_size(ty, span)
    }

    fn array_length(&mut self, source: ast::ExprId) -> Checked<Length> {
        match self.literal_arithmetic(source, LITERAL_ARITHMETIC_DEPTH) {
            Some(count @ 1..) => Ok(Length::Fixed(count as u32)),
            _ => self.computed_length(source),
        }
    }

    /// The value of `int` literals and the four basic operators, unless it overflows. Once macros are expanded most sizes
    /// are no more, and those need no IR.
    #[inline]
    fn literal_arithmetic(&self, source: ast::ExprId, depth: u32) -> Option<i32> {
        match self.ast[source].kind {
            ast::ExprKind::Int(Scalar::I32, bits) => bits.try_into().ok(),
            ast::ExprKind::Binary(op, left, right) if depth > 0 => self.literal_operator(op, [left, right], depth - 1),
            _ => None,
        }
    }

    #[inline(never)]
    fn literal_operator(&self, op: BinaryOp, [left, right]: [ast::ExprId; 2], depth: u32) -> Option<i32> {
        let (left, right) = (self.literal_arithmetic(left, depth)?, self.literal_arithmetic(right, depth)?);
        match op {
            BinaryOp::Add => left.checked_add(right),
            BinaryOp::Sub => left.checked_sub(right),
            BinaryOp::Mul => left.checked_mul(right),
            BinaryOp::Div => left.checked_div(right),
            _ => None,
        }
    }

    #[inline(never)]
    fn computed_length(&mut self, source: ast::ExprId) -> Checked<Length> {
        let (value, span) = (self.value(source)?, self.span_of(source));
        let ty = self.module.ty(value);
        if self.module.as_constant(value).is_none() && ty.is_scalar() && ty.is_integer() && self.is_specialized(value) {
            return Ok(Length::Specialized(self.derive_spec_constant(glsl_ir::Name::default(), value)));
        }
        let is_sequence = matches!(self.ast[source].kind, ast::ExprKind::Sequence(_));
        self.require_if(is_sequence, &feature::SEQUENCE_SIZES, span)?;
        let count = self.constant_integer(value, "the size of an array", span)?.int();
        ensure!(self, count > 0, span, "the size of an array must be positive, not {count}");
        Ok(Length::Fixed(count.try_into().unwrap_or(u32::MAX)))
    }

    pub(super) fn check_type_size(&mut self, ty: Type, span: Span) -> Checked<Type> {
        let (depth, components) = (self.module.types.depth(ty), self.module.types.components(ty));
        ensure_limit!(self, depth <= MAX_TYPE_DEPTH, span, "arrays and structs nest more than {MAX_TYPE_DEPTH} deep");
        ensure_limit!(
            self,
            components <= MAX_TYPE_COMPONENTS,
            span,
            "this type holds more than {MAX_TYPE_COMPONENTS} scalars"
        );
        Ok(ty)
    }

    /// Whether `ty` is an array whose outermost dimension has no size.
    #[inline]
    pub(in crate::check) fn is_unsized(&self, ty: Type) -> bool {
        matches!(self.module.types.array(ty), Some((_, Length::Unsized)))
    }

    /// Checks that `ty` is not `void`, and that no dimension of it lacks a size, but the outermost if it `may_be_open`.
    #[inline]
    pub(in crate::check) fn check_complete(&mut self, ty: Type, may_be_open: bool, span: Span) -> Checked {
        ensure!(self, ty != Type::VOID, span, "only a function can be `void`");
        let may_lack_size = ty.is_array() && self.module.types.has_open_length(ty);
        if may_lack_size { self.check_dimensions(ty, may_be_open, span) } else { Ok(()) }
    }

    #[inline(never)]
    fn check_dimensions(&mut self, mut ty: Type, may_be_open: bool, span: Span) -> Checked {
        ensure!(self, may_be_open || !self.is_unsized(ty), span, "this array needs a size");
        while let Some((element, _)) = self.module.types.array(ty) {
            ensure!(self, !self.is_unsized(element), span, "only the outermost dimension of an array may lack a size");
            ty = element;
        }
        Ok(())
    }

    /// Whether `ty` is, or holds, a type other than an array or struct that passes `test`.
    pub(in crate::check) fn holds(&self, ty: Type, test: impl Fn(Type) -> bool) -> bool {
        self.module.types.holds(ty, test)
    }

    #[inline(never)]
    fn struct_definition(&mut self, name: Option<Name>, fields: List<Variables>, span: Span) -> Checked<Type> {
        let ty = self.struct_type(name, fields, span);
        match (name, ty) {
            (Some(name), Ok(ty)) => self.declare(name, Binding::Type(ty))?,
            (Some(name), Err(_)) => self.scopes.poison(name),
            (None, _) => {}
        }
        ty
    }

    fn struct_type(&mut self, name: Option<Name>, fields: List<Variables>, span: Span) -> Checked<Type> {
        let mut members = Members { list: Vec::with_capacity(fields.len()), ..Members::default() };
        let failures = self.ast[fields].iter().filter(|fields| self.struct_fields(fields, &mut members).is_err());
        if failures.count() > 0 {
            return Err(Reported);
        }
        let name = name.map_or(glsl_ir::Name::default(), |name| self.add_name(name));
        let id = self.module.types.add_struct(Struct { name, members: members.list, ..Struct::default() });
        if self.context().is_some() {
            self.record_shape(id, span);
        }
        self.check_type_size(Type::structure(id), span)
    }

    #[cold]
    fn record_shape(&mut self, id: StructId, span: Span) {
        let mut shape = Shape::default();
        for member in &self.module.types[id].members {
            let inner = self.shape(member.ty);
            shape = Shape { levels: shape.levels.max(inner.levels + 1), has_array: shape.has_array || inner.has_array };
        }
        self.struct_shapes.insert(id, shape);
        // Those that are deeper still hold one that has been reported.
        self.restrict_if(shape.levels == restriction::WEBGL_STRUCT_LEVELS + 1, &restriction::DEEP_STRUCTS, span).ok();
    }

    /// Without a context, nothing is known of structs.
    pub(in crate::check) fn shape(&self, ty: Type) -> Shape {
        let element = self.module.types.without_arrays(ty).as_struct();
        let shape = element.and_then(|id| self.struct_shapes.get(&id).copied()).unwrap_or_default();
        Shape { has_array: shape.has_array || ty.is_array(), ..shape }
    }

    /// Most fields are numbers, or arrays of them, with nothing to decorate them.
    fn struct_fields(&mut self, fields: &Variables, members: &mut Members) -> Checked {
        match self.bare_number_type(fields) {
            Some(base) => self.bare_fields(fields, base, members),
            None => self.any_fields(fields, members),
        }
    }

    /// The type that a declaration starts with, if that is a number and neither a qualifier nor a default decorates it.
    #[inline]
    pub(super) fn bare_number_type(&self, fields: &Variables) -> Option<Type> {
        self.number_type(fields.ty).filter(|_| fields.qualifiers.is_empty() && !self.precisions.has_defaults())
    }

    #[inline]
    fn bare_fields(&mut self, fields: &Variables, base: Type, members: &mut Members) -> Checked {
        for &ast::Declarator { name, sizes, .. } in &self.ast[fields.declarators] {
            self.check_not_reserved(name)?;
            let ty = self.with_sizes(base, sizes, name.span)?;
            self.check_complete(ty, false, name.span)?;
            self.add_member(members, name, ty, Decorations::default())?;
        }
        Ok(())
    }

    #[inline(never)]
    fn any_fields(&mut self, fields: &Variables, members: &mut Members) -> Checked {
        self.require_if(self.defines_struct(fields.ty), &feature::NESTED_STRUCTS, self.ast[fields.ty].span)?;
        let base = self.resolve_type(fields.ty)?;
        let mut all = Qualified::default();
        self.gather_qualifiers(fields.qualifiers, &mut all)?;
        self.check_site(&all, Site::Field)?;
        for &ast::Declarator { name, sizes, .. } in &self.ast[fields.declarators] {
            self.check_not_reserved(name)?;
            let ty = self.with_sizes(base, sizes, name.span)?;
            self.check_complete(ty, false, name.span)?;
            let is_counter = self.module.types.without_arrays(base) == Type::ATOMIC_COUNTER;
            ensure!(self, !is_counter, name.span, "a struct cannot hold an atomic counter");
            let decorations = self.decorations(&all, ty, Site::Field, name.span)?;
            self.add_member(members, name, ty, decorations)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn add_member(
        &mut self,
        members: &mut Members,
        name: Name,
        ty: Type,
        decorations: Decorations,
    ) -> Checked {
        ensure_limit!(self, members.list.len() < MAX_MEMBERS, name.span, "there are more than {MAX_MEMBERS} members");
        let bit = 1 << (name.symbol.index() % u64::BITS as usize);
        if members.symbols & bit != 0
            && let Some(earlier) = members.names.iter().find(|each| each.symbol == name.symbol)
        {
            return Err(self.report_repeated_member(name, earlier.span));
        }
        members.symbols |= bit;
        members.list.push(Member { name: self.add_name(name), ty, decorations });
        members.names.push(name);
        Ok(())
    }

    #[cold]
    fn report_repeated_member(&mut self, name: Name, earlier: Span) -> Reported {
        self.report_clash(name.span, format!("there is already a member `{}`", self.text(name.symbol)), earlier)
    }
}
