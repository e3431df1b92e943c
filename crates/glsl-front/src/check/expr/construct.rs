//! Constructors and initializer lists.

use glsl_ir::edit::Temporaries;
use glsl_ir::{Constant, ExprId, Flags, ImageClass, ImageType, Length, Scalar, Special, Swizzle, Type, TypeKind};
use glsl_syntax::ast::{self, ExprKind as Syntax, List};
use glsl_syntax::{Diagnostic, Span, advice};
use smallvec::SmallVec;

use super::reference::{ADDRESS, SPLIT_ADDRESS};
use crate::check::emit::Operand;
use crate::check::{Checked, Checker, feature};

/// The most scalars in a constructed value. Constants are stored flat, so nesting could double them at each step.
pub(super) const MAX_CONSTRUCTED_COMPONENTS: u32 = 1 << 20;

type Parts = SmallVec<[ExprId; 4]>;

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn constructor(&mut self, ty: Type, arguments: List<ast::ExprId>, span: Span) -> Checked<ExprId> {
        if let Some(vector) = self.literal_vector(ty, arguments) {
            return Ok(self.module.constant(vector));
        }
        if ty.is_array()
            && let Some(table) = self.literal_table(ty, arguments)
        {
            return self.constructed_table(table, span);
        }
        let mut arguments = self.operands(arguments, Self::value)?;
        self.preserve(&mut arguments);
        self.construct(ty, &arguments, span)
    }

    #[inline(never)]
    fn constructed_table(&mut self, table: Constant, span: Span) -> Checked<ExprId> {
        self.check_whole_value(table.ty, "constructed", span)?;
        let value = self.module.constant(table);
        self.paid(value, span)
    }

    fn construct(&mut self, ty: Type, arguments: &[Operand], span: Span) -> Checked<ExprId> {
        ensure!(self, !arguments.is_empty(), span, "a constructor needs arguments");
        if let [only] = arguments
            && (ty.is_reference() || self.module.ty(only.expr).is_reference())
            && let Some(converted) = self.convert_reference(only.expr, ty, span)?
        {
            return Ok(converted);
        }
        if ty.is_numeric() {
            self.construct_numeric(ty, arguments, span)
        } else {
            self.construct_other(ty, arguments, span)
        }
    }

    #[inline(never)]
    fn construct_other(&mut self, ty: Type, arguments: &[Operand], span: Span) -> Checked<ExprId> {
        match ty.kind() {
            TypeKind::Array(_) | TypeKind::Struct(_) => self.construct_from_parts(ty, arguments, span),
            TypeKind::Special(Special::CooperativeMatrix) => self.construct_matrix(ty, arguments, span),
            TypeKind::Special(Special::AccelerationStructure)
                if let [address] = arguments
                    && [ADDRESS, SPLIT_ADDRESS].contains(&self.module.ty(address.expr)) =>
            {
                // No temporary can hold the structure, so one holds its address.
                let address = self.snapshot(address.expr);
                let structure = self.module.construct(ty, &[address]);
                Ok(self.with_flags(structure, self.module[address].flags & Flags::NONUNIFORM))
            }
            TypeKind::Image(image) if image.class == ImageClass::Combined && self.is_vulkan() => {
                self.combine_sampler(image, arguments, span)
            }
            _ => {
                let name = self.type_name(ty);
                // Vulkan has made types of `texture2D` and its kin, which once were functions.
                let note = advice::replaced(&name, &self.env.language);
                let reason = match note {
                    Some(_) => "is a type in Vulkan GLSL, not a function",
                    None => "cannot be constructed from these arguments",
                };
                Err(self.report(Diagnostic::error(span, format!("`{name}` {reason}")).with_notes(note)))
            }
        }
    }

    /// The value of an initializer for a `ty`, whose missing array sizes it supplies.
    #[inline]
    pub(in crate::check) fn initializer(&mut self, ty: Type, source: ast::ExprId) -> Checked<ExprId> {
        let ast::Expr { kind, span } = &self.ast[source];
        if let Syntax::InitializerList(list) = *kind {
            return self.initializer_list(ty, list, *span);
        }
        let value = self.value_for(ty, source)?;
        self.expect_type(value, if ty.is_array() { self.sized_like(ty, self.module.ty(value)) } else { ty }, *span)
    }

    #[inline(never)]
    fn initializer_list(&mut self, ty: Type, list: List<ast::ExprId>, span: Span) -> Checked<ExprId> {
        if list.is_empty() {
            return self.check_null_initializer(ty, span).and_then(|()| self.zero(ty, span));
        }
        self.require(&feature::INITIALIZER_LISTS, span)?;
        ensure!(self, !ty.is_cooperative(), span, "a `coopmat` has no list of components");
        if let Some(table) = self.literal_table(ty, list) {
            return self.constructed_table(table, span);
        }
        let mut parts = SmallVec::<[Operand; 2]>::with_capacity(list.len());
        for (index, &part) in self.ast[list].iter().enumerate() {
            let Some(part_type) = self.module.types.part(ty, index as u32) else {
                bail!(self, self.span_of(part), "`{}` has no room for this value", self.type_name(ty));
            };
            let value = self.initializer(part_type, part)?;
            parts.push(self.operand(value, part));
        }

        self.preserve(&mut parts);
        self.construct_from_parts(ty, &parts, span)
    }

    /// `found` if it is `declared` but for the sizes that that leaves out; otherwise `declared`.
    fn sized_like(&self, declared: Type, found: Type) -> Type {
        let (mut left, mut right) = (declared, found);
        while let (Some((element, length)), Some((other, count))) =
            (self.module.types.array(left), self.module.types.array(right))
            && (length == count || length == Length::Unsized)
        {
            (left, right) = (element, other);
        }
        if left == right { found } else { declared }
    }

    /// A value from one argument for each of its elements, members, columns or components.
    fn construct_from_parts(&mut self, mut ty: Type, arguments: &[Operand], span: Span) -> Checked<ExprId> {
        ensure!(self, self.yuv_standard != Some(ty), span, "`yuvCscStandardEXT` has no constructor");
        if let Some((element, length)) = self.module.types.array(ty) {
            let element = self.sized_like(element, self.module.ty(arguments[0].expr));
            let length = if length == Length::Unsized { Length::Fixed(arguments.len() as u32) } else { length };
            self.check_whole_value(element, "an element of a constructed array", span)?;
            ty = self.module.types.array_of(element, length);
        }
        self.check_whole_value(ty, "constructed", span)?;
        let Some(count) = self.module.types.part_count(ty) else {
            bail!(self, span, "an array whose size is a specialization constant cannot be constructed");
        };
        let (found, is_small) = (arguments.len(), self.module.types.components(ty) <= MAX_CONSTRUCTED_COMPONENTS);
        ensure!(self, count as usize == found, span, "`{}` takes {count} values, not {found}", self.type_name(ty));
        ensure!(self, is_small, span, "a value of over {MAX_CONSTRUCTED_COMPONENTS} scalars cannot be constructed");
        let mut parts = Parts::with_capacity(found);
        for (index, argument) in arguments.iter().enumerate() {
            let part_type = self.module.types.part(ty, index as u32).unwrap_or(Type::VOID);
            parts.push(self.expect_type(argument.expr, part_type, self.span_of(argument.source))?);
        }
        let value = self.module.construct(ty, &parts);
        self.paid(value, span)
    }

    fn combine_sampler(&mut self, image: ImageType, arguments: &[Operand], span: Span) -> Checked<ExprId> {
        let texture = Type::image(ImageType { class: ImageClass::Texture, shadow: false, ..image });
        match arguments {
            [first, second] if self.module.ty(first.expr) == texture && self.module.ty(second.expr).is_sampler() => {
                Ok(self.module.construct(Type::image(image), &[first.expr, second.expr]))
            }
            _ => bail!(self, span, "`{image}` is constructed from a `{texture}` and a `sampler`"),
        }
    }

    pub(super) fn construct_numeric(&mut self, ty: Type, arguments: &[Operand], span: Span) -> Checked<ExprId> {
        if !self.fill_exactly(ty, arguments) {
            return self.construct_by_components(ty, arguments, span);
        }
        let mut parts = [arguments[0].expr; 4];
        for (part, argument) in parts.iter_mut().zip(arguments) {
            *part = self.cast(argument.expr, ty.scalar());
        }
        Ok(self.module.construct(ty, &parts[..arguments.len()]))
    }

    /// Whether `arguments` are scalars and vectors with just the lanes of `ty`, and convert freely, as most do.
    fn fill_exactly(&self, ty: Type, arguments: &[Operand]) -> bool {
        let lanes = |ty: Type| (ty.has_lanes() && !ty.scalar().is_narrow_float()).then(|| usize::from(ty.rows()));
        let supplied =
            || arguments.iter().try_fold(0, |sum, argument| Some(sum + lanes(self.module.ty(argument.expr))?));
        lanes(ty).is_some_and(|count| supplied() == Some(count))
    }

    #[inline(never)]
    fn construct_by_components(&mut self, ty: Type, arguments: &[Operand], span: Span) -> Checked<ExprId> {
        let mut supplied = 0;
        for argument in arguments {
            let (found, span) = (self.module.ty(argument.expr), self.span_of(argument.source));
            let scalars = [found.scalar(), ty.scalar()];
            // Vulkan has no instruction that rounds to four bits.
            let rounds = ty.scalar() == Scalar::E2M1 && found.scalar() != Scalar::E2M1;
            let is_constant = self.module.as_constant(argument.expr).is_some();
            ensure!(self, !rounds || is_constant, span, "only a constant can be converted to `{ty}`");
            let converts = !(scalars.contains(&Scalar::Bool) && scalars.iter().any(|scalar| scalar.is_narrow_float()));
            ensure!(
                self,
                found.is_numeric() && converts,
                span,
                "`{ty}` cannot be constructed from `{}`",
                self.type_name(found)
            );
            ensure!(self, supplied < ty.components(), span, "`{ty}` has no room for this argument");
            if found.is_matrix() && ty.is_matrix() {
                self.require(&feature::MATRIX_FROM_MATRIX, span)?;
                ensure!(
                    self,
                    arguments.len() == 1,
                    span,
                    "a matrix that constructs a matrix must be the only argument"
                );
                return Ok(self.resize_matrix(argument.expr, ty));
            }
            supplied += found.components();
        }
        if supplied == 1 {
            let scalar = self.cast(arguments[0].expr, ty.scalar());
            return Ok(if ty.is_matrix() {
                self.diagonal_matrix(scalar, ty)
            } else {
                self.module.splat(scalar, ty.rows())
            });
        }
        ensure!(self, supplied >= ty.components(), span, "`{ty}` takes {} components, not {supplied}", ty.components());
        Ok(self.fill(ty, arguments))
    }

    /// A numeric value from the first components of `arguments`, which have enough.
    #[inline(never)]
    fn fill(&mut self, ty: Type, arguments: &[Operand]) -> ExprId {
        let mut pieces = Parts::new();
        for argument in arguments {
            let found = self.module.ty(argument.expr);
            if found.is_matrix() {
                let matrix = self.share(argument.expr);
                pieces.extend((0..found.columns()).map(|column| self.module.part(matrix, column.into())));
            } else {
                pieces.push(argument.expr);
            }
        }
        let (mut columns, mut column, mut filled) = (Parts::new(), Parts::new(), 0);
        for mut piece in pieces {
            let (size, mut taken) = (self.module.ty(piece).rows(), 0);
            if ty.is_matrix() && filled + size > ty.rows() {
                piece = self.share(piece);
            }
            while taken < size && columns.len() < ty.columns().into() {
                let count = (size - taken).min(ty.rows() - filled);
                let lanes = self.module.swizzle(piece, Swizzle::new(taken..taken + count));
                column.push(self.cast(lanes, ty.scalar()));
                (taken, filled) = (taken + count, (filled + count) % ty.rows());
                if filled == 0 {
                    columns.push(self.module.construct(ty.column(), &column));
                    column.clear();
                }
            }
        }
        self.module.construct(ty, &columns)
    }

    #[inline(never)]
    fn diagonal_matrix(&mut self, scalar: ExprId, ty: Type) -> ExprId {
        let scalar = self.share(scalar);
        let columns: Parts = (0..ty.columns()).map(|index| self.matrix_column(ty, index, None, scalar)).collect();
        self.module.construct(ty, &columns)
    }

    /// What `matrix` and a `ty` have in common, and the identity matrix elsewhere.
    #[inline(never)]
    fn resize_matrix(&mut self, matrix: ExprId, ty: Type) -> ExprId {
        let found = self.module.ty(matrix);
        if found.with_scalar(ty.scalar()) == ty {
            return self.cast(matrix, ty.scalar());
        }
        let (matrix, one) = (self.share(matrix), self.number(ty.with_size(1), 1.0));
        let column = |index: u8| {
            let top = (index < found.columns()).then(|| {
                let column = self.module.part(matrix, index.into());
                let top = self.module.swizzle(column, Swizzle::new(0..found.rows().min(ty.rows())));
                self.cast(top, ty.scalar())
            });
            self.matrix_column(ty, index, top, one)
        };
        let columns: Parts = (0..ty.columns()).map(column).collect();
        self.module.construct(ty, &columns)
    }

    /// Column `index` of a matrix: it starts with `top`, and goes on as that of a matrix with `diagonal` among zeros.
    fn matrix_column(&mut self, ty: Type, index: u8, top: Option<ExprId>, diagonal: ExprId) -> ExprId {
        let zero = self.number(ty.with_size(1), 0.0);
        let rest = top.map_or(0, |top| self.module.ty(top).rows())..ty.rows();
        let parts: Parts = top.into_iter().chain(rest.map(|row| if row == index { diagonal } else { zero })).collect();
        self.module.construct(ty.column(), &parts)
    }
}
